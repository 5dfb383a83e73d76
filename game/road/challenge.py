"""What the road asks of a station's challenge, whichever game it is played in."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Protocol

from game.match import Player
from game.rules import Json


@dataclass(frozen=True)
class Verdict:
    """How an attempt ended."""

    met: tuple[bool, ...]  # for each of the challenge's aims
    remark: str = ""  # a sentence on what happened: "You found four of the five."
    marks: tuple[bool, ...] = ()  # how each part went, for the day's line
    rivals: tuple[str, ...] = ()  # the ids of any who were beaten in a match
    over_par: int | None = None  # where there is a par, the day's line gives this in place of the marks
    yaku: frozenset[str] = frozenset()  # the ids of those that the traveller made
    opponents: frozenset[str] = frozenset()  # of the rivals played
    prints: frozenset[str] = frozenset()  # and of the prints that were laid out

    @property
    def passed(self) -> bool:
        return self.met[0]

    @property
    def stamps(self) -> frozenset[int]:
        """The aims that earn one. None does unless the first is met."""
        return frozenset(aim for aim, met in enumerate(self.met) if met and self.passed)


class Attempt(Protocol):
    """One try at a challenge: a match, or a series of them."""

    @property
    def verdict(self) -> Verdict | None:
        """None until it has ended."""

    @property
    def poems(self) -> Sequence[Json]:
        """What the traveller has written so far, each encoded for the book. The list only grows."""

    def listen(self, listener: Callable[[], object]) -> None:
        """It is called after every change to what `encode` gives."""

    def encode(self) -> Json:
        """Its seed and its moves, never its verdict. It does not name the traveller."""


class Challenge(Protocol):
    @property
    def title(self) -> str:
        """A few words: "Yes or no"."""

    @property
    def goal(self) -> str:
        """What is to be done, and any rule that is bent, in a sentence or two."""

    @property
    def aims(self) -> tuple[str, ...]:
        """From one to three short sentences, with a stamp for each. The first passes the station."""

    @property
    def hint(self) -> str:
        """Offered after two failures."""

    def begin(self, seed: int, traveller: Player) -> Attempt:
        """The seed counts the traveller's earlier tries here, so everyone's first try is the same."""

    def resume(self, data: Json, traveller: Player) -> Attempt:
        """Replays what `Attempt.encode` gave through the rules. Raises ValueError if it no longer fits."""


class Challenges(Protocol):
    """The module `challenges` of each family."""

    def load(self, data: Json, /) -> Challenge:
        """From a station's YAML. Raises ValueError, naming the cause."""

    def daily(self, day: date, /) -> Challenge:
        """The same on every machine."""
