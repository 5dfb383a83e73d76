"""How near a side is to each yaku, judged from the captures that everyone can see."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache

from game.hanafuda.cards import Card, Cards, without
from game.hanafuda.events import Side
from game.hanafuda.goal import Goal
from game.hanafuda.public import Public
from game.hanafuda.rules import Hanafuda


@dataclass(frozen=True)
class Progress:
    goal: Goal
    held: Cards
    missing: Cards  # not captured by anyone yet
    lost: Cards  # captured by another side
    need: int  # more cards; 0 once made
    possible: bool

    @property
    def made(self) -> bool:
        return self.need == 0


def yaku_of(rules: Hanafuda, card: Card) -> list[str]:
    """The headings of the yaku in which a card can serve."""
    return list(dict.fromkeys(goal.heading for goal in rules.goals() if card in goal.cards))


def progress(rules: Hanafuda, view: Public, side: Side) -> list[Progress]:
    return list(_towards(rules.goals(), view.captures[side], (*view.captures, view.out_of_play)))


@lru_cache(32)  # most steps of a move capture nothing
def _towards(goals: tuple[Goal, ...], captured: Cards, out: tuple[Cards, ...]) -> tuple[Progress, ...]:
    own = set(captured)
    gone = {card for cards in out for card in cards} - own
    return tuple(_progress(goal, own, gone) for goal in goals)


def nearest_yaku(rules: Hanafuda, view: Public, side: Side) -> Progress | None:
    """What the side could score with the fewest further cards. A made yaku that can grow needs one more."""
    captured = [card for captures in view.captures for card in captures]
    rows = [
        replace(row, need=1, missing=without(row.goal.grows_with, captured)) if row.made else row
        for row in progress(rules, view, side)
    ]
    within_reach = [row for row in rows if row.possible and row.missing]
    return min(within_reach, key=lambda row: (row.need, -row.goal.points), default=None)


def nearest_threat(rules: Hanafuda, view: Public) -> tuple[Side, Progress] | None:
    """Of the rivals of whoever is to act, the one nearest to a yaku."""
    _, *rivals = view.sides_from(view.actor)
    threats = [(side, row) for side in rivals if (row := nearest_yaku(rules, view, side))]
    return min(threats, key=lambda threat: (threat[1].need, -threat[1].goal.points), default=None)


def _progress(goal: Goal, own: set[Card], gone: set[Card]) -> Progress:
    held = tuple(card for card in goal.cards if card in own)
    lost = tuple(card for card in goal.cards if card in gone)
    missing = without(goal.cards, held + lost)
    need = max(goal.size - len(held), len(without(goal.required, held)))
    return Progress(goal, held, missing, lost, need, possible=need <= len(missing) and gone.isdisjoint(goal.required))
