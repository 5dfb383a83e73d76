from dataclasses import replace
from datetime import date, timedelta

import pygame
import pytest
from pygame.event import Event

from game.road.challenge import Verdict
from game.road.progress import MOST_STAMPS, StationRecord
from game.road.rewards import earned_between
from game.road.stations import road
from game.store.records import Result, Score
from game.words.album import reward_earned
from scenes.road.result import Stamping
from scenes.selftest.driver import Driver
from tests.support import riddler
from tests.support.road import reach

WIN, LOSS = ("right",) * 3, ("wrong",) * 3


@pytest.fixture
def walker(player):
    return riddler.install(player)


def clicks(player, *ids):
    for id in ids:
        player.click(id)


def traveller(player):
    return player.app.routes.road.traveller


def in_sight(player):
    return [int(each.id.partition(":")[2]) for each in player.app.canvas.targets if each.id.startswith("station:")]


def test_a_newcomer_plays_after_three_clicks_and_walks_on_to_the_next_card(walker):
    clicks(walker, "road", "next-station", "play", *WIN)
    walker.expect("Every stamp!")
    walker.click("walk-on")
    walker.expect("Station 2 of 48")
    walker.click("back")
    assert [each.id for each in walker.targets("station:")] == ["station:1", "station:2"]


def test_the_hint_and_the_way_round_come_after_two_failures_and_the_station_stays_open(walker):
    clicks(walker, "road", "next-station", "play", *LOSS)
    assert not (walker.can("hint") or walker.can("go-round"))
    clicks(walker, "play", *LOSS, "hint")
    walker.expect(riddler.Questions.hint)
    walker.click("go-round")
    walker.expect("Station 2 of 48")
    assert traveller(walker).stamps == 0
    clicks(walker, "back", "station:1", "play")
    assert walker.app.routes.road.visit.attempt.seed == 2
    clicks(walker, *WIN)
    assert traveller(walker).stamps == 3


def test_continue_returns_to_the_move_and_then_to_the_next_station(home):
    with Driver(home) as player:
        clicks(riddler.install(player), "road", "next-station", "play", "right", "wrong")
    with Driver(home) as player:
        player.expect("station 1, Nihonbashi")
        clicks(riddler.install(player), "continue", "right")
        assert traveller(player).stay(road().stations[0].id).stamps == {0, 2}
    with Driver(home) as player:
        player.expect("station 2, Shinagawa")
        riddler.install(player).click("continue")
        player.expect("Station 2 of 48")
        assert player.app.saves.paths() == []


def test_continue_offers_whichever_was_played_last(walker):
    clicks(walker, "road", "next-station", "play", "menu", "main-menu", "haiku", "start", "menu", "main-menu")
    assert not walker.sees("Nihonbashi")
    assert len(walker.app.saves.paths()) == 1
    clicks(walker, "road", "next-station", "play", "menu", "main-menu")
    walker.expect("Nihonbashi")
    assert walker.can("saved-games")


def test_an_attempt_that_no_longer_fits_begins_again_and_no_stamp_is_lost(walker):
    reach(walker, 3)
    stamps, walk = traveller(walker).stamps, walker.app.routes.road
    walk.progress.edit("Player 1", lambda each: replace(each, attempts={road().stations[2].id: "garbled"}))
    clicks(walker, "road", "next-station", "play")
    assert "Kawasaki has changed" in walker.app.notices.waiting[0]
    assert (walker.scene, traveller(walker).stamps) == ("Asking", stamps)


def test_each_traveller_has_their_own_road_and_naming_yourself_keeps_yours(walker):
    clicks(walker, "road", "next-station", "play", *WIN, "back", "traveller")
    walker.type("name", "Aiko")
    walker.press(pygame.K_RETURN)
    walker.expect("3 of 144")
    walker.click("traveller")
    walker.type("name", "Ben")
    walker.press(pygame.K_RETURN)
    walker.expect("0 of 144")
    walker.click("traveller")
    walker.type("name", "AIKO")
    assert not walker.can("rename")
    walker.click("walker:2")
    walker.expect("3 of 144")
    assert walker.app.settings.names == ("Aiko", "Ben")


def test_a_demon_enters_once_and_gives_way_once(walker):
    reach(walker, 8)
    clicks(walker, "road", "next-station", "play", "face-it", *LOSS, "play", "right", "wrong", "wrong")
    walker.expect("gives way")
    clicks(walker, "to-stamps", "play", *WIN)
    assert walker.scene == "Stamping"


def test_the_ending_keeps_the_poem_for_kyoto_and_can_be_seen_again(walker):
    reach(walker, 48)
    clicks(walker, "road", "next-station", "play", *WIN, "walk-on", "back", "main-menu")
    assert not walker.can("continue")
    clicks(walker, "road", "ending", "next-page")
    walker.expect(traveller(walker).poem["verses"][0]["line"]["text"])


def test_the_scroll_moves_by_drag_wheel_buttons_and_keys(walker):
    walker.click("road")
    moves = (
        lambda: walker.drag("scroll", "toward-edo"),
        lambda: (walker.point("station:9"), walker.frame(Event(pygame.MOUSEWHEEL, y=-3)), walker.settle()),
        lambda: walker.click("toward-kyoto"),
        lambda: walker.press(pygame.K_PAGEDOWN),
    )
    for move in moves:
        before = max(in_sight(walker))
        move()
        assert max(in_sight(walker)) > before


def test_a_missed_day_can_be_played_and_copied_and_tomorrow_cannot(walker, monkeypatch):
    copied, today = [], date.today()
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    walker.click("today")
    assert not (walker.can("later") or walker.can(f"day:{today.day + 1}") or walker.can("copy"))
    clicks(walker, "earlier", "day:3", "play:hanafuda", "right", "menu", "main-menu", "continue", "right", "wrong")
    clicks(walker, "copy", "main-menu")
    missed = (today.replace(day=1) - timedelta(1)).replace(day=3)
    assert copied == [f"Hana & Haiku, 3 {missed:%B %Y} · Deal ○○× ★★☆"]
    assert not walker.can("continue")


@pytest.mark.parametrize("look", ["larger_text", "plain_typeface"])
def test_every_story_goal_aim_and_hint_fits_its_card(player, look):
    setattr(player.app.settings, look, True)
    player.app.settings.speed = "instant"
    player.app.canvas.picture = lambda *_, **__: False  # decoding 48 prints would take most of the time
    walk, passed = player.app.routes.road, Verdict((True,) * MOST_STAMPS)
    for station in road().stations:
        walk.progress.edit("Player 1", lambda each, id=station.id: each.with_stay(id, StationRecord(tries=2)))
        walk.arrive(station)
        player.settle()
        player.click("hint")
        assert len(player.app.scenes.top.challenge.aims) == MOST_STAMPS
        player.app.scenes.go(Stamping(walk, station, passed, walk.traveller))
        player.settle()
        player.expect(station.after)


def test_starting_again_asks_first_and_counts_as_a_failure(walker):
    clicks(walker, "road", "next-station", "play", "right", "menu", "start-again", "no")
    first = road().stations[0].id
    assert traveller(walker).attempts[first]["answers"] == [True]
    clicks(walker, "start-again", "yes")
    assert (traveller(walker).attempts[first]["answers"], traveller(walker).stay(first).tries) == ([], 1)


def test_a_pause_after_the_last_move_leads_only_to_the_demon_s_defeat(walker):
    reach(walker, 8)
    clicks(walker, "road", "next-station", "play", "face-it", "right", "right")
    walker.app.scenes.top.visit.attempt.answer(True)
    walker.click("menu")
    assert [each.id for each in walker.targets()] == ["back", "to-result"]
    walker.click("to-result")
    walker.expect("gives way")


def test_leaving_asks_first_while_a_move_cannot_be_saved(walker, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    clicks(walker, "road", "next-station", "play")
    monkeypatch.setattr("game.store.disk.write", full)
    clicks(walker, "right", "menu", "main-menu")
    walker.expect("cannot be saved just now")


def test_a_new_name_takes_the_records_prints_and_face_along_so_the_album_has_one_owner(walker):
    app = walker.app
    app.settings.names, app.settings.faces = ("Aiko",), ("aiko = doll_3",)
    app.records.add(Result("one", (Score("Aiko", "sakura/people", True),)))
    app.library.seen.add(["Aiko"], ["river-moon"])
    clicks(walker, "road", "next-station", "play", *WIN, "back", "traveller")
    walker.type("name", "Noa")
    walker.click("rename")
    assert [(each.name, each.won.total()) for each in app.records.everyone] == [("Noa", 1)]
    assert (app.library.seen.by(["Noa"]), app.library.seen.by(["Aiko"])) == ({"river-moon"}, set())
    assert (app.routes.road.player().face, traveller(walker).stamps) == ("doll_3", 3)
    clicks(walker, "main-menu", "records")
    assert walker.sees("Noa") and not walker.sees("Aiko")


@pytest.mark.parametrize("way_in", ["continue", "road"])
def test_a_result_cut_off_by_closing_the_window_is_shown_once_on_return(home, way_in):
    with Driver(home) as player:
        reach(riddler.install(player), 16)
        before = traveller(player).stamps
        clicks(player, "road", "next-station", "play", "face-it", "right", "right")
        player.app.scenes.top.visit.attempt.answer(True)
    with Driver(home) as player:
        riddler.install(player).click(way_in)
        player.expect("gives way")
        player.click("to-stamps")
        player.expect("Every stamp!")
        player.expect(reward_earned(earned_between(before, before + 3)[-1]))
    with Driver(home) as player:
        riddler.install(player).click("road")
        assert (player.scene, traveller(player).stamps) == ("RoadMap", before + 3)
