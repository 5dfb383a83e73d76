"""A deal's review in words."""

from __future__ import annotations

from copy import copy
from typing import NamedTuple

from game.hanafuda.cards import FACTS, KIND_WORTH, Cards
from game.hanafuda.events import YakuMade
from game.hanafuda.moves import Call, Hiki, Play, Stop, Take
from game.hanafuda.players.hint import Advice
from game.hanafuda.players.judge import Prospects
from game.hanafuda.review import DealReview, Luck, Step, TurningPoint
from game.words.english import listed
from game.words.hanafuda import Entry, Words
from game.words.hanafuda_contrast import Line
from game.words.hanafuda_hint import explain, prey, why_play

ABOUT = "See how your chances rose and fell, and where the deal turned."
THINKING = "Looking back over the deal…"
NO_DECISIONS = "This deal was over before there was anything to decide."
NO_TURNING_POINTS = "No move was clearly better than yours, and luck never swung far. A quiet deal."
NOT_WITH_A_TRICK = "A deal played under a demon’s trick cannot be reviewed."
METHOD = "Your chance of winning, by the cards that you could see, against play as good as an Adept’s."
_SLIP = 0.5  # in Master's measure: a mistake that cost less, about ten points of chance
_PLAIN_GAP = 0.02  # between two chances, for it to be the one worth quoting


class Shown(NamedTuple):
    """A move, or a stroke of luck, as cards under a heading."""

    heading: str
    cards: Cards
    label: str = ""  # in place of cards


class Account(NamedTuple):
    """Of a turning point."""

    title: str
    figures: tuple[str, ...]  # one under each move, or one for the whole sheet
    shown: tuple[Shown, ...]
    reason: str


def percent(chance: float) -> str:
    """Only a certainty is rounded to none or all."""
    return f"{chance if chance in (0, 1) else min(max(chance, 0.01), 0.99):.0%}"


def summary(words: Words, review: DealReview) -> str:
    name = words.name(review.seat)
    if not review.steps:
        return NO_DECISIONS
    chance = percent(review.steps[0].before)
    began = f"{name}, your chance of winning this deal began at {chance}, and you {result(review)}."
    verdict = "Red in the chart marks where you had a better move." if review.mistakes else "You made no clear mistake."
    return f"{began} {verdict}"


def _kind_of_error(step: Step) -> str:
    judgement = step.judgement
    assert judgement.better is not None
    return "slip" if judgement.margin < _SLIP and judgement.better.game != 1 else "mistake"


def result(review: DealReview) -> str:
    assert review.end.count is not None
    return "won" if review.won else "lost" if review.end.count.winners else "tied"


def turn_number(step: Step) -> int:
    return (step.view.turns_begun - 1) // len(step.view.playing_from(0)) + 1


def turn_of(step: Step) -> str:
    return f"turn {turn_number(step)}"


def step_note(words: Words, step: Step) -> str:
    move = _move(words, step.judgement.played.choice)
    return f"{turn_of(step).capitalize()}: {move}.\nChance of winning the deal: {percent(step.after)}"


def lesson(words: Words, step: Step) -> str:
    """Said over the table as it then lay."""
    played, better = step.judgement.played.choice, step.judgement.better
    verdict = f"Better: {_move(words, better.choice)}." if better else "No move was clearly better."
    return f"{turn_of(step).capitalize()}, as played: {_move(words, played)}. {verdict}"


def cards_of(step: Step, choice: Advice) -> Cards:
    match choice.move:
        case Play(card):
            return (card, *choice.takes)
        case Take(card) if step.view.pending:
            return (step.view.pending, card)
    return ()


def short_name(choice: Advice) -> str:
    """Of a move that has no cards to show."""
    return {Call: "Koi-koi", Stop: "Stop", Hiki: "Hiki"}.get(type(choice.move), "")


def account(words: Words, point: TurningPoint) -> Account:
    step, judgement = point.step, point.step.judgement
    if point.luck:
        return _luck(words, step, point.luck)
    played = _shown("You played", step, judgement.played.choice)
    if obvious := judgement.obvious:
        shown = (played, _shown("Tempting", step, obvious.choice))
        reason = _reason(words, step, judgement.played.choice, obvious.choice)
        return Account("Well played", _comparison(words, step, judgement.played, obvious), shown, reason)
    assert judgement.better is not None
    reason = _reason(words, step, judgement.better.choice, judgement.played.choice)
    if turns := sorted({turn_number(each) for each in point.again} - {turn_number(step)}):
        reason += (
            f" You missed the better move on {'turns' if turns[1:] else 'turn'} {listed(list(map(str, turns)))} too."
        )
    return Account(
        f"A {_kind_of_error(step)}",
        _comparison(words, step, judgement.played, judgement.better),
        (played, _shown("Better", step, judgement.better.choice)),
        reason,
    )


def _reason(words: Words, step: Step, better: Advice, worse: Advice) -> str:
    if not isinstance(better.move, Play):
        return explain(words.terms, step.view, better.move)
    instead = Line(worse.move.card, worse.takes) if isinstance(worse.move, Play) else None
    why = why_play(words.terms, step.view, Line(better.move.card, better.takes), instead)
    return f"{'Better' if step.judgement.better else 'Right'}: {_move(words, better)}. {why}"


def _shown(heading: str, step: Step, choice: Advice) -> Shown:
    return Shown(heading, cards_of(step, choice), short_name(choice))


def _comparison(words: Words, step: Step, played: Prospects, other: Prospects) -> tuple[str, str]:
    """In the measure in which the better move is better. The move played comes first, as its cards do."""
    worse, better = (played, other) if step.judgement.better else (other, played)
    if step.view.deals > 1 and worse.game is not None and better.game is not None and better.game > worse.game:
        measure, figures = "Wins the match", [percent(each.game or 0) for each in (played, other)]
    elif better.chance - worse.chance >= _PLAIN_GAP or better.gain <= worse.gain:
        measure, figures = "Wins the deal", [percent(each.chance) for each in (played, other)]
    else:
        measure = f"Average {'prizes' if words.rules.for_prizes else 'points'}"
        figures = [f"{each.gain:.1f}".replace("-", "−") for each in (played, other)]
    return f"{measure}: {figures[0]}", f"{measure}: {figures[1]}"


def _luck(words: Words, step: Step, luck: Luck) -> Account:
    """What follows a mistake may be its result, and so is not called luck."""
    good, played = luck.swing > 0, step.judgement.played.choice
    told = _what_happened(words, step, luck)
    sound = [] if good or step.judgement.better else ["No move was clearly better than yours."]
    cards = tuple(dict.fromkeys(card for each in told for card in each.cards))
    return Account(
        "What followed" if step.judgement.better else "Good luck" if good else "Bad luck",
        (f"Your chance went from {percent(luck.start)} to {percent(luck.end)}",),
        (_shown("You played", step, played), Shown("Then", cards[:5])),
        " ".join([*(each.text for each in told), *sound]),
    )


def _what_happened(words: Words, step: Step, luck: Luck) -> list[Entry]:
    """A yaku for the side that luck favoured, or else its richest capture, made or left open."""
    good, own = luck.swing > 0, step.view.sides[step.view.side_of(step.view.actor)]
    words = copy(words)
    words.you = step.view.actor
    entries = [each for each in words.log(luck.events) if each.cards and each.seat is not None]
    yaku = words.log([event for event in luck.events if isinstance(event, YakuMade)])
    gains = [each for each in entries if each.cards[1:] and (each.seat in own) == good]
    if made := next((each for each in gains if each in yaku), None):
        return [*gains[: gains.index(made)][-1:], made]
    if good and luck.opening and luck.opening.takes and isinstance(move := luck.opening.move, Play):
        text = f"The {words.terms.cards(luck.opening.takes)} lay open to your {words.terms.card(move.card)}."
        gains.append(Entry(step.view.actor, text, (move.card, *luck.opening.takes)))
    if rich := [each for each in gains if any(FACTS[card].kind != "plain" for card in each.cards)]:
        return [max(rich, key=lambda each: sorted((KIND_WORTH[FACTS[card].kind] for card in each.cards), reverse=True))]
    return [*entries[-1:], Entry(None, "No harm came." if good else "Nothing came your way.")]


def _move(words: Words, choice: Advice) -> str:
    terms = words.terms
    match choice.move:
        case Play(card) if choice.takes:
            return f"the {terms.card(card)} takes {prey(terms, Line(card, choice.takes))}"
        case Play(card):
            return f"discarding the {terms.card(card)}"
        case Take(card):
            return f"the card drawn takes the {terms.card(card)}"
    return short_name(choice).lower()
