"""Why one play is preferred to another, in facts that the player can check."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from game.hanafuda.cards import FACTS, Card, Cards, of_suit, suit_of, without
from game.hanafuda.moves import Play
from game.hanafuda.progress import progress
from game.hanafuda.rules import Hanafuda, hauls
from game.hanafuda.view import View
from game.words.hanafuda_terms import Terms

_NUMBERS = ("no", "one", "two", "three")


class Line(NamedTuple):
    """A card from the hand, and what it takes from the table."""

    card: Card
    takes: Cards


def is_trifle(rules: Hanafuda, card: Card) -> bool:
    return FACTS[card].kind == "plain" and not rules.points(card)


def obvious_instead(rules: Hanafuda, view: View, chosen: Line) -> Line | None:
    """The richest legal capture, if it has a better card than any that the chosen play takes.

    A wild card could always take something, so it is the obvious play only for a bright.
    """

    def worths(line: Line) -> list[int]:
        return [rules.worth(view, card) for card in (line.card, *line.takes)] if line.takes else [0]

    legal = rules.legal_moves(rules.imagine(view, Random(0)), view.actor)
    cards = [move.card for move in legal if isinstance(move, Play)]
    lines = [Line(card, takes) for card in cards for takes in hauls(rules, view, card)]
    richer = [
        line
        for line in lines
        if sum(worths(line)) > sum(worths(chosen))
        and not is_trifle(rules, prize := prize_of(rules, view, line))
        and prize not in (chosen.card, *chosen.takes)
        and (not rules.is_wild(line.card) or FACTS[prize].kind == "bright")
    ]
    return max(richer, key=lambda line: (not rules.is_wild(line.card), sum(worths(line))), default=None)


def prize_of(rules: Hanafuda, view: View, line: Line) -> Card:
    return max((*line.takes, line.card), key=lambda card: rules.worth(view, card))


def why_not(terms: Terms, view: View, chosen: Line, other: Line) -> str:
    """What speaks against the other play. Nothing, if no plain fact does."""
    rules, unseen = terms.rules, view.unseen()
    suit, prize = suit_of(other.card), prize_of(rules, view, other)
    rivals = of_suit(unseen, suit)
    if rules.trick:  # a demon may change who holds a card, or what can take it
        return ""
    if other.card == chosen.card or not set(other.takes).isdisjoint(chosen.takes):
        return ""
    if not other.takes:
        if rivals and (yaku := _completes(rules, view, other.card)):
            return f"Discarding the {terms.card(other.card)} could give an opponent {terms.yaku_names[yaku]}."
        if rivals and not is_trifle(rules, other.card):
            return f"If you discard the {terms.card(other.card)}, an opponent may take it."
        return ""
    if rules.is_wild(other.card):
        return f"The {terms.card(other.card)} could take the {terms.card(prize)}, but keeps its power if you wait."
    target = f"the match for your {terms.card(prize)}" if prize == other.card else f"the {terms.card(prize)}"
    if not rivals:
        last = of_suit(view.hand, suit) == (other.card,)
        held = f"the last {terms.suit(suit)} card" if last else f"the rest of the {terms.suit(suit)} cards"
        if wild := next(filter(rules.is_wild, unseen), None):
            return f"Only the {terms.card(wild)} could take {target} first, since you hold {held}."
        return f"T{target[1:]} is safe, since you hold {held}."
    threats = of_suit(without(unseen, rivals), suit_of(chosen.takes[0])) if chosen.takes else ()
    if len(rivals) < len(threats) and not is_trifle(rules, prize):
        fewer, more = _unseen(terms, suit, len(rivals)), _unseen(terms, suit_of(threats[0]), len(threats))
        return (
            f"The {terms.card(prize)} can better wait: there {'are' if rivals[1:] else 'is'} {fewer}, against {more}."
        )
    return ""


def _completes(rules: Hanafuda, view: View, card: Card) -> str:
    """The id of the best set that another side would make by taking the card, if there is one."""
    goals = [
        row.goal
        for side in view.sides_from(view.actor)[1:]
        for row in progress(rules, view, side)
        if row.need == 1 and card in row.missing and {*row.goal.required} <= {card, *row.held} and not row.goal.counting
    ]
    return max(goals, key=lambda goal: goal.points).id if goals else ""


def _unseen(terms: Terms, suit: str, number: int) -> str:
    return f"{_NUMBERS[number]} unseen {terms.suit(suit)} card{'s' * (number > 1)}"
