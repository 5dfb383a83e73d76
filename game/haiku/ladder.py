"""How hard a game is: the deal, the secret and the journey, and the ladder of their usual mixtures."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple


class Difficulty(NamedTuple):
    deal: str = "shuffled"
    secret: str = "chosen"
    journey: str = "rulebook"


RULEBOOK = Difficulty()
LOOK_ALIKES = Difficulty("look-alike")
LADDER = {  # easiest first
    "gentle": Difficulty(journey="gentle"),
    "rulebook": RULEBOOK,
    "look-alikes": LOOK_ALIKES,
    "by-lot": Difficulty("look-alike", "by-lot"),
    "perilous": Difficulty("look-alike", "by-lot", "perilous"),
}


def rung_of(difficulty: Difficulty) -> str:
    """Empty for a mixture that is not on the ladder."""
    return next((name for name, each in LADDER.items() if each == difficulty), "")


def rung_below(difficulty: Difficulty) -> str:
    """Empty at the bottom, and for a mixture."""
    return {upper: lower for lower, upper in pairwise(LADDER)}.get(rung_of(difficulty), "")


def rung_above(difficulty: Difficulty) -> str:
    """The lowest rung that is harder in some way and easier in none. Empty at the top."""

    def height(each: Difficulty) -> tuple[int, ...]:
        return each.deal != "shuffled", each.secret != "chosen", ("gentle", "rulebook", "perilous").index(each.journey)

    harder = (name for name, each in LADDER.items() if each != difficulty)
    return next((name for name in harder if all(map(int.__ge__, height(LADDER[name]), height(difficulty)))), "")
