"""The review of a deal, the truth of its reasons, and the captions of a replay."""

import re
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from game.hanafuda.cards import DECK
from game.hanafuda.games import definition_of, words_for
from game.hanafuda.koikoi.rules import KoiKoi
from game.hanafuda.moves import Call, Play, Stop
from game.hanafuda.players import judge
from game.hanafuda.players.hint import Advice
from game.hanafuda.players.judge import Judgement, Prospects
from game.hanafuda.players.master import search
from game.hanafuda.players.master.playouts import Ends
from game.hanafuda.review import DealReview, Step, decisions, moves_of, review
from game.hanafuda.rules import hauls, targets
from game.hanafuda.sakura.house import ISLAND
from game.hanafuda.sakura.rules import Sakura
from game.rules import ALL_HANDS, conclude
from game.words import hanafuda_review
from game.words.hanafuda_contrast import Line, prize_of, why_not
from game.words.hanafuda_records import caption
from tests.game.hanafuda import positions
from tests.game.hanafuda.positions import label, position
from tests.game.hanafuda.test_computer import threatened
from tests.game.hanafuda.test_match_play import Unmodelled, before_a_viewing
from tools import calibrate

KINDS_OF_TABLE = [KoiKoi(deals=3), Sakura(house=ISLAND), Sakura(players=4, teams=2), Sakura(players=3, oi_bana=True)]


def judged(table, move, takes=(), seed=1):
    rules, view, _ = table.ask()
    return conclude(judge.judge(rules, view, Advice(move, takes), Random(seed)))


@pytest.mark.parametrize("rules", [KoiKoi(deals=3), Unmodelled(deals=3)], ids=["arrays", "plain"])
def test_a_stop_that_loses_the_match_is_a_mistake_and_one_that_wins_it_is_not(rules):
    assert judged(before_a_viewing(rules, (53, 59)).do("play grass-plain-1"), Stop()).better.choice == Advice(Call())
    found = judged(before_a_viewing(rules, (34, 0)).do("play grass-plain-1"), Stop())
    assert (found.better, found.played.chance, found.played.game) == (None, 1, 1)


def test_letting_a_safe_bright_wait_is_a_fine_move_and_taking_it_a_mistake():
    table = position(
        KoiKoi(),
        hands=["pine-plain-1 maple-plain-1 iris-plain-1", "plum-plain-1 plum-plain-2 clover-plain-1"],
        table="pine-crane maple-ribbon",
        captures=["pine-ribbon pine-plain-2", "peony-ribbon chrysanthemum-ribbon"],
    )
    block, grab = Advice(Play("maple-plain-1"), ("maple-ribbon",)), Advice(Play("pine-plain-1"), ("pine-crane",))
    assert judged(table, block.move, block.takes).obvious.choice == grab
    assert judged(table, grab.move, grab.takes).better.choice == block


def test_of_two_twins_neither_is_ever_a_mistake(monkeypatch):
    """Even with so few playouts that the noise is large."""
    monkeypatch.setattr(search, "BATCH", 40)
    monkeypatch.setattr(search, "PLAYOUTS", 40)
    table = position(KoiKoi(), hands=["pine-plain-1 pine-plain-2", "plum-ribbon iris-ribbon"], table="maple-deer")
    twins = (Play("pine-plain-1"), Play("pine-plain-2"))
    assert not any(judged(table, move, seed=seed).better for move in twins for seed in range(5))


@pytest.mark.parametrize(("swing", "lead", "mistake"), [(5, 1.4, False), (5, 1.6, True), (0.005, 0.1, False)])
def test_a_difference_counts_only_beyond_three_standard_errors(monkeypatch, swing, lead, mistake):
    def try_out(rules, view, choices, rng):
        yield
        level, worth = np.zeros((2, len(choices), 100))
        worth[1] = np.array([swing, -swing] * 50) + lead
        return Ends(level, worth, level, level)

    def advise(*_):
        yield
        return Advice(Play("grass-moon"), ("grass-geese",))

    monkeypatch.setattr(judge, "try_out", try_out)
    monkeypatch.setattr(judge, "advise", advise)
    table = position(KoiKoi(), hands=["grass-moon plum-plain-1", "plum-ribbon grass-plain-1"], table="grass-geese")
    assert bool(judged(table, Play("plum-plain-1")).better) == mistake


def test_a_move_is_judged_alike_wherever_the_hidden_cards_lay():
    table, move = threatened(), Advice(Play("clover-plain-1"), ("clover-boar",))
    rules, view, _ = table.ask()
    elsewhere = rules.view(rules.imagine(view, Random(5)), ALL_HANDS)
    assert conclude(judge.judge(rules, elsewhere, move, Random(1))) == judged(table, move.move, move.takes)


def test_turning_points_tell_luck_from_error_and_give_one_lesson_once(monkeypatch):
    monkeypatch.setattr(hanafuda_review, "why_play", lambda *_: "")  # the better move is made up
    match = calibrate.first_deal(Sakura(), "adept", Random(1))
    made, end = list(decisions(match, 1, 0))[:5], match.view(0)
    lost = replace(end, counts=(replace(end.count, winners=(1,)),))
    missed = Advice(Play("pine-crane"))
    chances = [(0.5, 0.6), (0.4, 0.6), (0.8, None), (0.75, None), (0.7, None)]
    steps = tuple(
        Step(
            number,
            view,
            Judgement(Prospects(played, own, 0, None), best and Prospects(missed, best, 0, None), None, 1 - own),
        )
        for (number, view, played), (own, best) in zip(made, chances, strict=True)
    )
    found = DealReview(0, steps, lost)
    told = [(steps.index(each.step), each.luck and round(each.luck.swing, 2)) for each in found.turning_points()]
    assert told == [(1, None), (1, 0.4), (4, -0.7)]
    assert found.turning_points()[0].again == steps[:1]
    error, sequel, luck = (hanafuda_review.account(words_for(match), each) for each in found.turning_points())
    assert (error.title, sequel.title, luck.title) == ("A mistake", "What followed", "Bad luck")
    assert error.reason.endswith("You missed the better move on turn 1 too.")
    fall = replace(found.turning_points()[2], step=steps[1])
    assert hanafuda_review.account(words_for(match), fall).title == "What followed"
    assert hanafuda_review.summary(words_for(match), found) == (
        "Seat 0, your chance of winning this deal began at 60%, and you lost. "
        "Red in the chart marks where you had a better move."
    )
    tied = replace(end, count=replace(end.count, winners=()))
    assert hanafuda_review.summary(words_for(match), DealReview(0, steps[2:], tied)).endswith(
        "and you tied. You made no clear mistake."
    )


@pytest.mark.parametrize("rules", KINDS_OF_TABLE, ids=label)
def test_every_kind_of_table_is_reviewed_in_words(rules):
    match = calibrate.first_deal(rules, "beginner", Random(0))
    seat = match.view(None).playing_from(0)[0]
    found = conclude(review(match, 1, seat))
    assert 1 <= len(found.turning_points()) <= 3
    assert all(step.view.hands[seat] and step.view.hands.count(None) == rules.seats - 1 for step in found.steps[:-2])
    for point in found.turning_points():
        account = hanafuda_review.account(words_for(match), point)
        assert account.reason.endswith(".")
        assert ("luck" in account.title) == bool(point.luck and not point.step.judgement.better)
        assert len(account.figures) == (1 if point.luck else len(account.shown))
        assert not re.search(rf"Seat {seat} (plays|draws|strikes)", account.reason)
        assert point.again or "You missed" not in account.reason


def test_a_deal_that_is_not_finished_has_no_review():
    with pytest.raises(ValueError, match="deal 2 has not been played"):
        moves_of(calibrate.first_deal(KoiKoi(), "adept", Random(0)), 2)


@pytest.mark.parametrize("rules", KINDS_OF_TABLE, ids=label)
def test_a_replays_captions_hold_every_line_of_the_log(rules):
    for seed in range(15):
        match = calibrate.first_deal(rules, "beginner", Random(seed))
        words, views = words_for(match), [match.view(ALL_HANDS, made) for made in moves_of(match, 1)]
        rest = " ".join(caption(words, before, view) for before, view in zip([None, *views], views, strict=False))
        for entry in words.log(views[-1].history):
            rest = rest[rest.index(entry.text) + len(entry.text) :]


def called_safe(table):
    """The table cards that a reason would call safe here."""
    rules, view, moves = table.ask()
    terms, cards = definition_of(rules.game).terms(rules), [move.card for move in moves if isinstance(move, Play)]
    for line in (Line(card, takes) for card in cards for takes in hauls(rules, view, card)):
        if " is safe" in why_not(terms, view, Line(next(each for each in DECK if each != line.card), ()), line):
            assert prize_of(rules, view, line) in (line.card, *line.takes)
            yield from line.takes


@pytest.mark.parametrize("rules", KINDS_OF_TABLE, ids=label)
def test_no_unseen_card_could_take_a_card_that_is_called_safe(rules):
    tables = [each for seed in range(6) for each in positions.decisions(rules, seed) if each.view.phase == "play"]
    claims = [(table.ask()[1], card) for table in tables for card in called_safe(table)]
    assert len(claims) > 5
    assert not any(card in targets(rules, view, other) for view, card in claims for other in view.unseen())


def test_nothing_is_called_safe_where_the_hands_may_change_places():
    tables = [each for seed in range(6) for each in positions.decisions(Sakura(trick="wind"), seed)]
    assert not [card for table in tables for card in called_safe(table)]


def test_the_calibration_compares_what_was_said_with_what_happened():
    deals = [[calibrate.Forecast(0.7, won)] for won in (True, False, True, False)]
    (line,) = calibrate.band_lines(deals)
    assert line.startswith("  60% to 80%: 4 positions, said 70.0%, won 50.0%, off by -20.0")
