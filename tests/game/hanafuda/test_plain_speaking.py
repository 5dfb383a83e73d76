"""Sentences that a newcomer could misread."""

from dataclasses import replace
from random import Random

from game.hanafuda import events as ev
from game.hanafuda.cards import CUP, DECK, GAJI
from game.hanafuda.games import words_for
from game.hanafuda.koikoi.rules import KoiKoi
from game.hanafuda.review import decisions
from game.hanafuda.sakura.rules import Sakura
from game.words.hanafuda_contrast import Line, why_not
from game.words.hanafuda_hint import why_play
from game.words.hanafuda_prompt import prompt_for
from tools.calibrate import first_deal


def played(rules, seed=0):
    match = first_deal(rules, "beginner", Random(seed))
    return match, words_for(match), next(iter(decisions(match, 1, 0)))[1]


def test_a_cards_note_says_nothing_twice():
    assert played(KoiKoi())[1].notes["cherry-plain-1"].startswith("March plain · Cherry")
    assert played(Sakura())[1].notes["maple-deer"].count("Deer") == 1


def test_a_plain_takes_its_twin():
    match, words, _ = played(KoiKoi())
    capture = next(event for event in match.view(None).history if isinstance(event, ev.Captured))
    twins = replace(capture, seat=0, card="grass-plain-1", taken=("grass-plain-2",))
    (entry,) = words.log([ev.Drew(0, twins.card), twins])
    assert entry.text == "Seat 0 draws the August plain and takes its twin."


def test_a_drawn_gaji_says_that_it_is_not_wild():
    _, words, view = played(Sakura())
    view = replace(view, pending=GAJI, drawn=True, hands=((), None))
    assert "the Gaji is not wild when drawn" in prompt_for(words, view, []).instruction


def test_a_discard_that_could_finish_an_opponents_yaku_names_it():
    _, words, view = played(KoiKoi())
    view = replace(view, hands=((CUP, DECK[0]), None), table=(), captures=((), ("grass-moon",)))
    said = why_not(words.terms, view, Line(DECK[0], ()), Line(CUP, ()))
    assert said == "Discarding the Sake Cup could give an opponent Moon viewing."


def test_a_koi_koi_called_in_vain_is_explained():
    match, words, _ = played(KoiKoi())
    end = match.view(None)
    count = replace(end.count, winners=(0,))
    view = replace(end, counts=(count,), calls=(0, 1), captures=((), ("grass-moon", CUP)))
    assert words.lost_calls(view, count) == "Seat 1 called koi-koi, and lost the gamble."
    assert words.terms.standing(view, 1) == "1 yaku, unscored"
    assert words.lost_calls(view, replace(count, winners=(1,))) == ""


def test_a_discard_that_could_be_taken_says_so():
    _, words, view = played(KoiKoi())
    view = replace(view, hands=(("pine-crane", CUP), None), table=(), captures=((), ()))
    said = why_not(words.terms, view, Line(CUP, ()), Line("pine-crane", ()))
    assert said == "If you discard the Crane, an opponent may take it."


def test_a_score_is_shown_by_every_card_of_its_yaku():
    match, words, _ = played(KoiKoi())
    plains = tuple(card for card in DECK if "plain" in card)[:11]
    count = replace(match.view(None).count, lines=(ev.CountLine(0, "yaku", 2, plains, "plains"),))
    assert words.best_cards(count, 0) == plains


def test_being_a_plain_is_no_reason_to_prefer_one_plain_to_another():
    _, words, view = played(KoiKoi())
    june, march, crane = (Line(card, ()) for card in ("peony-plain-1", "cherry-plain-1", "pine-crane"))
    view = replace(view, hands=((june.card, march.card, crane.card), None), table=(), captures=((), ()))
    assert why_play(words.terms, view, june, crane).startswith("It is only a plain.")
    assert why_play(words.terms, view, june, march) == "It did best when the computer tried out your choices."
