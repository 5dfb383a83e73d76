"""What a model wrote down on looking at each of our prints: what it is called, how it feels, and its details."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from game.checks import field
from game.haiku.companions import rows
from game.haiku.companions.english import roots
from game.haiku.companions.rows import Vector
from game.rules import Json

FAINT = 0.3  # the salience of a thing that is there, but too slight to carry a line


class Detail(NamedTuple):
    phrase: str  # finishes "Look at"
    x: float  # of its middle, as fractions of the picture
    y: float
    radius: float  # as a fraction of the width
    tags: tuple[str, ...]  # first what it is, then what it has to do with


@dataclass(frozen=True)
class Label:
    called: str  # finishes "the one with"
    description: str
    salience: Mapping[str, float]  # how much each of its tags and moods strikes the eye; about 1
    could_be: frozenset[str]  # seasons, hours and weathers that it does not show, and does not contradict
    details: tuple[Detail, ...]
    meaning: Vector = ()  # of the description, by the sentence model

    @cached_property
    def words(self) -> frozenset[str]:
        return roots(" ".join((self.called, self.description, *(detail.phrase for detail in self.details))))


def _detail(row: Json) -> Detail:
    place = (field(row, name, int) / 100 for name in ("x", "y", "radius"))
    x, y, radius = place
    return Detail(field(row, "phrase", str), x, y, radius, tuple(field(row, "tags", str).split()))


def _label(row: Json) -> Label:
    salience = field(row, "salience", dict)
    return Label(
        field(row, "called", str),
        field(row, "description", str),
        {tag: field(salience, tag, int) / 100 for tag in salience},
        frozenset(field(row, "could_be", str).split()),
        tuple(map(_detail, field(row, "details", list))),
        rows.decode_vector(field(row, "meaning", str)),
    )


def read_labels(path: Path) -> dict[str, Label]:
    return rows.read(path, lambda data: {name: _label(row) for name, row in field(data, "labels", dict).items()})
