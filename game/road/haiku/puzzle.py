"""One poem of a station: the plan for it, and what is dealt."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from game.haiku.box import Line, Print, Token
from game.road.haiku.sights import Clue, Motif

VEILS = ("", "dark", "mist", "lines", "memory", "indigo", "worn", "questions")
TWISTS = {
    "guess": ("", "stray", "contrary", "ahead", "advisers"),
    "compose": ("", "given", "contrary", "sky", "wiped", "plan", "chain", "twin", "mend", "farewell"),
}


@dataclass(frozen=True)
class Step:
    """docs/road-haiku.md explains each field."""

    task: str
    say: str
    veil: str = ""
    twist: str = ""
    deal: str = ""
    among: tuple[str, ...] = ()
    secret: str = ""
    secrets: tuple[str, ...] = ()
    again: bool = False
    faces: int = 2
    giveaways: int = 0
    free: bool = False


@dataclass(frozen=True)
class Advice:
    choice: Print
    reason: str
    fault: str  # what is untrue in the reason; empty if nothing is


@dataclass(frozen=True)
class Puzzle:
    step: Step
    prints: tuple[Print, ...]
    secret: Print  # where the poet is free to choose, one for which there is a poem
    poem: tuple[Clue, ...] = ()  # a riddle, or the lines that lie on the Torii at the start
    hand: tuple[tuple[Clue, ...], ...] = ()
    second: Print | None = None  # the secret's twin, or the next print in a chain
    key: frozenset[Motif] = frozenset()  # what it was dealt round, unless it was written
    worn: tuple[str, ...] = ()  # the riddle with words wiped from it
    advice: tuple[Advice, ...] = ()
    questions: tuple[Clue, ...] = ()  # that may be asked, while the riddle is covered

    @property
    def tokens(self) -> tuple[Token, ...]:
        return tuple(tuple(clue.line for clue in token) for token in self.hand)

    @cached_property
    def clue_of(self) -> dict[Line, Clue]:
        return {clue.line: clue for token in (self.poem, *self.hand) for clue in token}
