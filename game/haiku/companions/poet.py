"""A companion chooses a print and three lines."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations, permutations, product
from math import log
from typing import NamedTuple

from game.haiku.box import Line, Print, Token
from game.haiku.companions.eyes import Eyes, clashes, salience
from game.haiku.companions.labels import FAINT
from game.haiku.companions.table import AffinityTable
from game.haiku.companions.temperament import TEMPERAMENTS, eyes_of, shares
from game.haiku.model import Compose, View
from game.haiku.verse import LINKS, Verse
from game.rules import Thought
from game.store.text import plain

# What a falsehood costs, by the kind of tag. Each outweighs any gain in clarity, and any three of the kind below.
_FALSE = {"viewpoints": 100.0, "hours": 400.0, "seasons": 400.0, "weather": 1600.0, "things": 1600.0}
_CLASH = 25.0
_UNSHOWN = 0.8  # for a season, hour or weather that the print only allows, or a thing that no detail shows
_SEEN = 1.0  # with no tags to ask, the likeness below which a line's subject may well be absent
_UNSEEN = 0.6  # what each deviation below that costs
_FOREIGN = 1.0
_APT = 0.08  # between poems that are equally clear, the one whose lines all suit the print
_APT_ENOUGH = 2.5
_OPENERS = frozenset({*LINKS, "at", "behind", "between", "before", "deep", "far", "all"}) - {"like", "as", "and", "so"}


class Subtlety(NamedTuple):
    """How far a poet wants the three lines to point together, and no one line to give the print away."""

    clear_enough: float  # it gains nothing from belief beyond this
    telling: float  # the belief that one line may give by itself for nothing
    giveaway: float  # what each share of belief beyond that costs
    alone: float  # the cost of a line that is true of no other print


PLAIN = Subtlety(1.0, 1.0, 0.0, 0.0)
SUBTLETY = {"shuffled": Subtlety(0.92, 0.55, 0.8, 0.11), "look-alike": Subtlety(0.86, 0.5, 1.0, 0.11)}  # by the deal


class _Weighed(NamedTuple):
    """A line, against each print."""

    fits: list[float]
    merits: list[float]  # apart from what it adds to the poem's clarity
    times: dict[str, str]  # the season and the hour that it needs, by their kind


def compose(
    table: AffinityTable, temperament: str, view: View, owner: str = "", deal: str = "shuffled"
) -> Thought[Compose]:
    """On the gentle journey it writes as plainly as it can."""
    if view.seat is None:
        raise ValueError("Only a seat can compose.")
    eyes, moods = eyes_of(temperament, owner), TEMPERAMENTS[temperament].moods
    subtle = PLAIN if view.tracks.journey == "gentle" else SUBTLETY[deal]
    secret, lines = yield from choose(table, eyes, view.hand, view.prints, secret=view.lot, subtle=subtle, moods=moods)
    return Compose(view.seat, secret, tuple(map(Verse, lines)))


def choose(
    table: AffinityTable,
    eyes: Eyes,
    hand: Sequence[Token],
    prints: Sequence[Print],
    *,
    secret: Print | None = None,
    subtle: Subtlety,
    moods: float = 0.0,
) -> Thought[tuple[Print, tuple[Line, ...]]]:
    """A true poem that points at the given `secret`, or at whichever print allows the best one."""
    weighed: dict[Line, _Weighed] = {}
    for line in (line for token in hand for line in token):
        weighed[line] = _weigh(table, eyes, line, prints, subtle, moods)
        yield
    places = [prints.index(secret)] if secret else [place for place, each in enumerate(prints) if table.knows(each)]
    places = places or [eyes.chance(*(each.id for each in prints)).randrange(len(prints))]
    enough, poems = subtle.clear_enough, []
    for tokens in combinations(hand, 3):
        for lines in product(*tokens):
            belief = shares([sum(column) for column in zip(*(weighed[line].fits for line in lines), strict=True)])
            merits = [sum(column) for column in zip(*(weighed[line].merits for line in lines), strict=True)]
            discord = _CLASH * _at_odds([weighed[line].times for line in lines])
            poems += [(log(min(enough, belief[at]) + 1e-9) + merits[at] - discord, at, lines) for at in places]
        yield
    _, place, lines = max(poems, key=lambda poem: poem[0])
    return prints[place], max(permutations(lines), key=lambda order: _flow(table, order))


def true_only_of(table: AffinityTable, line: Line, prints: Sequence[Print]) -> Print | None:
    """The one print of which the tags make the line true, if there is just one."""
    needs = table.sense(line).row.needs
    true_of = [each for each in prints if needs and needs <= table.tags(each)]
    return true_of[0] if len(true_of) == 1 else None


def _weigh(
    table: AffinityTable, eyes: Eyes, line: Line, prints: Sequence[Print], subtle: Subtlety, moods: float
) -> _Weighed:
    fits = [eyes.fit(table, line, each) for each in prints]
    liking, alone = 0.0 if table.sense(line).row.visible else moods, true_only_of(table, line, prints)
    merits = [
        liking
        + _APT * min(fit, _APT_ENOUGH)
        - _fault(table, line, each)
        - subtle.giveaway * max(0.0, belief - subtle.telling)
        - subtle.alone * (each == alone)
        for each, fit, belief in zip(prints, fits, shares(fits), strict=True)
    ]
    kinds = {table.scale.kinds.get(tag, ""): tag for tag in sorted(table.sense(line).row.needs)}
    return _Weighed(fits, merits, {kind: kinds[kind] for kind in ("seasons", "hours") if kind in kinds})


def _at_odds(times: Sequence[dict[str, str]]) -> bool:
    """A print may pass for dawn or for dusk, but one poem cannot speak of both."""
    return any(other.get(kind, tag) != tag for one, other in combinations(times, 2) for kind, tag in one.items())


def _fault(table: AffinityTable, line: Line, print: Print) -> float:
    sense = table.sense(line)
    if sense.foreign:
        return _FOREIGN
    if not table.tags(print):
        return _UNSEEN * max(0.0, _SEEN - table.likeness(line, print)) if sense.row.needs else 0.0
    if absent := table.absent(line, print):
        return max(_FALSE.get(table.scale.kinds.get(tag, ""), 0.0) for tag in absent)
    needs = sense.row.needs
    jars = clashes(table, line, print) or any(salience(table, tag, print) <= FAINT for tag in needs)
    return _CLASH * jars + _UNSHOWN * any(not _is_shown(table, tag, print) for tag in needs)


def _is_shown(table: AffinityTable, tag: str, print: Print) -> bool:
    """Tags are generous, so a thing counts only if the label can point at it."""
    label = table.labels.get(print.id)
    if label and table.scale.kinds.get(tag) == "things":
        return any(tag in detail.tags for detail in label.details)
    return tag in table.tags(print)


def _flow(table: AffinityTable, lines: Sequence[Line]) -> float:
    """A haiku sets its scene, shows something, and ends on a feeling; and its middle line is the longest."""
    first, middle, last = lines

    def sets_scene(line: Line) -> float:
        kinds = {table.scale.kinds.get(tag) for tag in table.sense(line).row.needs}
        opens = plain(line.text).partition(" ")[0] in _OPENERS
        return (bool(kinds) and "things" not in kinds) + 1.5 * opens

    def feels(line: Line) -> float:
        row = table.sense(line).row
        return (not row.visible) + 1.5 * (not row.needs)

    return sets_scene(first) + feels(last) - feels(first) / 2 + len(middle.text) / 10
