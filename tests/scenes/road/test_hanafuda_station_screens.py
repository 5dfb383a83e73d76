"""Every hanafuda station, played by clicks."""

import re
from dataclasses import replace

import pytest

from game.hanafuda.cards import GAJI
from game.road.hanafuda.rounds import Position
from game.road.stations import road
from game.words.road_hanafuda import words_at
from scenes.selftest.road_hanafuda import id_of, play_round, play_station
from tests.support.road import open_station

NUMBERS = [station.number for station in road().stations if station.family == "hanafuda"]


def play_anyhow(player, host):
    while host.met is None:
        kinds = ("next-deal", "table:", "stop", "bid:", "hand:")
        player.click(next(filter(None, map(player.targets, kinds)))[0])


@pytest.mark.parametrize("number", NUMBERS)
def test_a_station_shows_its_goals_and_says_why(player, number):
    player.app.settings.speed = "instant"
    attempt = open_station(player, number)
    while isinstance(round := attempt.host.round, Position):
        player.expect(round.goal)
        play_round(player, attempt.host)
        player.expect(round.why)
        ended = attempt.verdict
        player.click("go-on")
        if ended:
            assert all(ended.met[:2]) and player.scene != "PositionTable"
            return
    player.expect(round.goal)
    host = attempt.host
    play_anyhow(player, host)
    player.expect("You have reached the goal." if host.met else "Not this time.")
    player.click("go-on")
    assert attempt.verdict or attempt.host.match.view(0).hand != host.match.view(0, 2).hand


def test_a_miss_says_what_went_wrong_and_the_position_is_laid_out_again(player):
    attempt = open_station(player, 2)
    start = attempt.host.match.view(0)
    player.click(id_of(*attempt.host.round.tempting))
    player.expect("Mimi took the Moon.")
    assert not player.targets("hand:")
    player.click("go-on")
    player.expect("Round 1 of 4 · 3 misses spare")
    assert attempt.host.match.view(0) == start


@pytest.mark.parametrize("finished", [False, True])
def test_a_position_is_taken_up_where_it_was_left(player, finished):
    attempt = open_station(player, 35)
    for move in attempt.host.round.plan[: 1 + finished]:
        player.click(id_of(move))
    view = attempt.host.match.view(0)
    assert open_station(player, 35).host.match.view(0) == view
    assert (player.can("go-on"), bool(player.targets("hand:"))) == (finished, not finished)


def test_an_extra_stamp_is_offered_in_its_own_round_only(player):
    attempt = open_station(player, 2)
    for number in (1, 2, 3, 4):
        assert player.sees("For a stamp:") == (number == 3)
        play_round(player, attempt.host)
        player.click("go-on")


def test_a_score_carried_into_the_deal_is_called_the_match_s(player):
    open_station(player, 7)
    assert player.sees("Match: you 0, Mimi 3") and player.sees("Match 3")


@pytest.mark.parametrize("number", [2, 4, 11])
def test_an_early_table_shows_no_word_that_is_yet_to_be_explained(player, number):
    def unexplained(*more):
        return [word for word in ("Tally", "Match 0", "Oya", "Deal 1 of 1", *more) if player.sees(word)]

    player.app.settings.speed = "instant"
    attempt = open_station(player, number)
    assert not unexplained(*["No yaku yet"] * (number < 5))
    while isinstance(attempt.host.round, Position) and number > 2:
        play_round(player, attempt.host)
        player.click("go-on")
    assert not unexplained()
    play_anyhow(player, attempt.host)
    assert not unexplained()


def test_on_the_road_a_gaji_that_is_not_wild_is_labelled_as_any_card(player):
    host = open_station(player, 4).host
    words, view = words_at(host.match, host.round), host.match.view(0)
    assert words.label(view, GAJI) == ("Gaji", "wild")
    assert words.label(replace(view, table=(GAJI,)), GAJI) == ("Nov", words.terms.value_badge(GAJI))


def test_no_tip_shows_from_under_the_note_that_ends_a_round(player):
    attempt = open_station(player, 2)
    play_round(player, attempt.host)
    assert not player.find("hand:wisteria-plain-1").tip


def test_the_album_knows_the_yaku_made_and_the_rival_met_on_the_road(player):
    player.app.settings.speed = "instant"
    play_station(player, open_station(player, 5))
    player.app.routes.to_menu()
    player.settle()
    player.click("records")
    player.expect("5\nof 23 yaku")
    player.click("tab:rivals")
    player.expect("You met on the road.")


def test_a_frozen_card_says_why_it_cannot_be_taken(player):
    open_station(player, 16)
    player.expect("Frost on Jul–Sep, next Oct–Dec")
    assert player.find("table:grass-moon").refusal == "No August card can be taken until the frost moves on."


@pytest.mark.parametrize("number", NUMBERS)
def test_a_note_stays_up_all_round_so_it_never_says_where_a_card_is_now(player, number):
    now = re.compile(r"\b(is|are|lies?) (in|on) (the table|the pile|his|her|your|Jul)|\bholds?\b|You have|plays next")
    rounds = open_station(player, number).series.rounds
    notes = [round.note for round in rounds if isinstance(round, Position)]
    assert not [note for note in notes if now.search(note) and not note.startswith("When ")]


def test_a_month_and_its_points_do_not_read_as_a_date(player):
    open_station(player, 4)
    assert {"Oct +5", "Oct +10", "May"} <= set(player.text.splitlines())
    player.app.settings.card_names = False
    player.picture()
    assert {"5", "10"} <= set(player.text.splitlines())
