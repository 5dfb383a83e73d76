"""Prints that look alike: those that the same lines suit."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from random import Random
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.haiku.box import SYMBOLS, Print
from game.haiku.companions.eyes import salience
from game.haiku.companions.rows import WIDTH
from game.haiku.companions.table import AffinityTable

_Matrix: TypeAlias = NDArray[np.float64]
POOL = 200  # prints that are compared for one deal, so that a huge pack deals as quickly as ours
_NEAREST = 3  # each print is drawn from this many
_STALE = 0.06  # how much likeness is given up for a print that has not been seen
_WEIGHTS = {"weather": 1.6, "hours": 1.6, "seasons": 1.3, "things": 1.0, "moods": 0.6}


def _unit(rows: _Matrix) -> _Matrix:
    lengths = np.linalg.norm(rows, axis=1, keepdims=True)
    return rows / np.where(lengths, lengths, 1)


def _pictures(table: AffinityTable, prints: Sequence[Print]) -> _Matrix:
    """A row for each: its direction from the average picture, or noughts."""
    vectors = {i: row.vector for i, one in enumerate(prints) if (row := table.prints.get(one.id)) and row.vector}
    rows = np.zeros((len(prints), WIDTH))
    if vectors:
        known = np.array(list(vectors.values()), float)
        rows[list(vectors)] = known - known.mean(axis=0)
    return _unit(rows)


def _tags(table: AffinityTable, prints: Sequence[Print]) -> _Matrix:
    """A row for each, in which rare and striking tags count most."""
    columns = {tag: i for i, tag in enumerate(table.scale.kinds)}
    rows, counts = np.zeros((len(prints), len(columns))), np.zeros(len(columns))
    for row, one in zip(rows, prints, strict=True):
        label = table.labels.get(one.id)
        tags = list(columns.keys() & table.tags(one).union(label.salience if label else ()))
        places = [columns[tag] for tag in tags]
        row[places] = [salience(table, tag, one) for tag in tags]
        counts[places] += 1
    weights = [_WEIGHTS.get(kind, 0.0) for kind in table.scale.kinds.values()]
    return _unit(rows * weights * np.log(1 + len(prints) / (counts + 8)))


def _likeness(table: AffinityTable, prints: Sequence[Print]) -> Callable[[Print], _Matrix]:
    """Gives how like each of the prints is to one of them."""
    pictures, tags = _pictures(table, prints), _tags(table, prints)
    tagged: NDArray[np.bool_] = np.count_nonzero(tags, axis=1) > 0

    def to(one: Print) -> _Matrix:
        at = prints.index(one)
        by_picture: _Matrix = pictures @ pictures[at]
        by_tags: _Matrix = tags @ tags[at]
        return np.where(tagged & tagged[at], (by_picture + 2 * by_tags) / 3, by_picture)

    return to


def look_alikes(
    table: AffinityTable,
    prints: Sequence[Print],
    rng: Random,
    *,
    beside: Collection[Print] = (),
    seen: Callable[[Print], bool] = lambda _: False,
    count: int = len(SYMBOLS),
) -> tuple[Print, ...]:
    """`count` prints in random order: any that are given in `beside`, and the rest from `prints`.

    A print that is not `seen` is taken before one that is about as alike. Prints that the table lacks are alike in
    nothing, and so are simply shuffled.
    """
    others = [each for each in prints if each not in beside]
    pool = sorted(rng.sample(others, len(others)), key=seen)[:POOL]
    chosen = list(beside) or [pool.pop(0)]
    compared = [*chosen, *pool]
    likeness_to = _likeness(table, compared)
    while len(chosen) < count:
        nearness = dict(zip(compared, np.mean([likeness_to(one) for one in chosen], axis=0).tolist(), strict=True))
        pool.sort(key=lambda each: _STALE * seen(each) - nearness[each])
        chosen.append(pool.pop(rng.randrange(min(_NEAREST, len(pool)))))
    return tuple(rng.sample(chosen, count))
