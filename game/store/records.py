"""What each person has played and won, by name."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from typing import NamedTuple

from game import checks
from game.rules import Json
from game.store.document import Document
from game.store.folder import Change, Folder, check_format
from game.store.text import name_key

FORMAT = 2
# Format 1 stored each yaku under its English name. These are all the names that it could hold, and never change.
_YAKU_IDS_IN_FORMAT_1 = {
    "Tsukihana": "tsukihana",
    "Noarashi": "noarashi",
    "Sugawara pictures": "sugawara-pictures",
    "Sugawara ribbons": "sugawara-ribbons",
    "Awo ribbons": "awo-ribbons",
    "Awo pictures": "awo-pictures",
    "Kusa ribbons": "kusa-ribbons",
    "Kusa pictures": "kusa-pictures",
    "Five brights": "five-brights",
    "Four brights": "four-brights",
    "Rainy four brights": "rainy-four-brights",
    "Three brights": "three-brights",
    "Flower viewing": "flower-viewing",
    "Moon viewing": "moon-viewing",
    "Boar, deer, butterflies": "boar-deer-butterflies",
    "Poetry ribbons": "poetry-ribbons",
    "Blue ribbons": "blue-ribbons",
    "Poetry and blue ribbons": "poetry-and-blue-ribbons",
    "Animals": "animals",
    "Ribbons": "ribbons",
    "Plains": "plains",
}
_COUNTERS = ("played", "won", "yaku", "helped", "met", "beaten")  # format 1 had only the first three
_TALLIES = ("poems", "heard", "found")
_PEAKS = ("best", "streak", "longest")
_DAYS = ("first_made", "first_beaten")
_REMEMBERED = 1000  # results, so that one that is added again counts once


class Guesser(NamedTuple):
    id: str  # a person's name, or a companion's face
    is_companion: bool

    def encode(self) -> str:
        return f"{'companion' if self.is_companion else 'person'}/{self.id}"

    @staticmethod
    def decode(stored: str) -> Guesser:
        kind, _, id = stored.partition("/")
        return Guesser(id, kind == "companion")


class Score(NamedTuple):
    """How one person did."""

    name: str
    kind: str  # the game's id, a slash, and then whatever the game tells its results apart by
    won: bool
    yaku: tuple[str, ...] = ()  # ids
    helped: bool = False  # by a hint, a take-back or open hands
    rivals: tuple[str, ...] = ()  # the ids of those played against
    points: int = 0  # of a deal; of a journey, the steps that the demons had still to go
    poems: int = 0  # of theirs that were read
    found: int = 0  # those of them whose print was found
    guessers: tuple[str, ...] = ()  # the others at the table, each an encoded Guesser


@dataclass(frozen=True)
class Result:
    """A journey or a deal that has ended."""

    id: str
    scores: tuple[Score, ...]
    day: date = field(default_factory=date.today)

    def encode(self) -> Json:
        scores = [
            {name: list(value) if isinstance(value, tuple) else value for name, value in score._asdict().items()}
            for score in self.scores
        ]
        return {"id": self.id, "scores": scores, "day": self.day.isoformat()}

    @staticmethod
    def decode(data: Json) -> Result:
        scores = (
            Score(
                checks.field(each, "name", str),
                checks.field(each, "kind", str),
                checks.field(each, "won", bool),
                checks.texts(checks.field(each, "yaku", list), "the yaku"),
                checks.of_type(each.get("helped", False), bool, "“helped”"),
                checks.texts(each.get("rivals", []), "the rivals"),
                checks.of_type(each.get("points", 0), int, "the points"),
                checks.of_type(each.get("poems", 0), int, "the poems"),
                checks.of_type(each.get("found", 0), int, "the poems found"),
                checks.texts(each.get("guessers", []), "the guessers"),
            )
            for each in checks.field(data, "scores", list)
        )
        return Result(checks.field(data, "id", str), tuple(scores), _day(data.get("day", date.today().isoformat())))


@dataclass
class Record:
    name: str
    played: Counter[str] = field(default_factory=Counter)  # by the kind of each score
    won: Counter[str] = field(default_factory=Counter)
    yaku: Counter[str] = field(default_factory=Counter)
    helped: Counter[str] = field(default_factory=Counter)  # those of the wins that had help
    met: Counter[str] = field(default_factory=Counter)  # deals against each rival, by its id
    beaten: Counter[str] = field(default_factory=Counter)  # those of them won without help
    poems: Counter[str] = field(default_factory=Counter)  # how many of theirs were "read", and "found"
    heard: Counter[str] = field(default_factory=Counter)  # their poems, by each guesser
    found: Counter[str] = field(default_factory=Counter)
    best: Counter[str] = field(default_factory=Counter)  # by kind: the most points of a win without help
    streak: Counter[str] = field(default_factory=Counter)  # by kind: such wins in a row, up to now
    longest: Counter[str] = field(default_factory=Counter)
    first_made: dict[str, date] = field(default_factory=dict)  # by yaku; none for one made before days were kept
    first_beaten: dict[str, date] = field(default_factory=dict)  # by rival

    def encode(self) -> Json:
        days = {name: {id: day.isoformat() for id, day in getattr(self, name).items()} for name in _DAYS}
        return vars(self) | days

    @staticmethod
    def decode(data: Json, version: int) -> Record:
        counters = (_counter(data, name) for name in (_COUNTERS if version > 1 else _COUNTERS[:3]))
        record = Record(checks.field(data, "name", str))
        vars(record).update(zip(_COUNTERS, counters, strict=False))
        vars(record).update({name: _counter(data, name) for name in (*_TALLIES, *_PEAKS) if name in data})
        for name in _DAYS:
            days = checks.of_type(data.get(name, {}), dict, name)
            setattr(record, name, {id: _day(day) for id, day in days.items()})
        if version == 1:
            record.yaku = _by_id(record.yaku)
        return record

    def absorb(self, other: Record) -> None:
        """Take in the record of the same person under another spelling."""
        for name in (*_COUNTERS, *_TALLIES):
            getattr(self, name).update(getattr(other, name))
        for name in _PEAKS:
            setattr(self, name, getattr(self, name) | getattr(other, name))
        for name in _DAYS:
            days = getattr(self, name)
            days |= {id: min(day, days.get(id, day)) for id, day in getattr(other, name).items()}

    def count(self, score: Score, day: date) -> None:
        kind = score.kind
        self.played[kind] += 1
        self.won[kind] += score.won
        self.first_made |= {yaku: day for yaku in score.yaku if not self.yaku[yaku]}
        self.yaku.update(score.yaku)
        self.met.update(score.rivals)
        if score.won and not score.helped:
            self.first_beaten |= {rival: day for rival in score.rivals if not self.beaten[rival]}
            self.beaten.update(score.rivals)
            self.best[kind] = max(self.best[kind], score.points)
            self.streak[kind] += 1
            self.longest[kind] = max(self.longest[kind], self.streak[kind])
        else:
            del self.streak[kind]  # a win with help ends it too, or a take-back could keep any streak alive
            if score.won:
                self.helped[kind] += 1
        if score.poems:
            self.poems.update(read=score.poems, found=score.found)
            for guesser in score.guessers:
                known = next((name for name in self.heard if name_key(name) == name_key(guesser)), guesser)
                self.heard[known] += score.poems
                self.found[known] += score.found


class _Ledger(NamedTuple):
    records: dict[str, Record]
    noted: tuple[str, ...]

    def encode(self) -> Json:
        return {"format": FORMAT, "players": [each.encode() for each in self.records.values()], "noted": self.noted}

    @staticmethod
    def decode(data: Json) -> _Ledger:
        version = check_format(data, FORMAT)
        records = [Record.decode(each, version) for each in checks.field(data, "players", list)]
        noted = checks.texts(data.get("noted"), "“noted”")
        merged: dict[str, Record] = {}
        for record in records:
            merged.setdefault(name_key(record.name), Record(record.name)).absorb(record)
        return _Ledger(merged, noted)


def _counter(data: Json, name: str) -> Counter[str]:
    counts = checks.field(data, name, dict).items()
    return Counter({checks.of_type(key, str, name): checks.of_type(count, int, "a count") for key, count in counts})


def _day(data: Json) -> date:
    return date.fromisoformat(checks.of_type(data, str, "a day"))


def _by_id(by_name: Counter[str]) -> Counter[str]:
    """A name that we never wrote is kept as it is."""
    by_id = Counter[str]()
    for name, times in by_name.items():
        by_id[_YAKU_IDS_IN_FORMAT_1.get(name, name)] += times
    return by_id


def _with(result: Result, ledger: _Ledger) -> _Ledger:
    if result.id in ledger.noted:
        return ledger
    records = dict(ledger.records)
    for score in result.scores:
        key = name_key(score.name)
        record = records[key] = deepcopy(records.get(key, Record(score.name)))
        record.count(score, result.day)
    return _Ledger(records, (*ledger.noted, result.id)[-_REMEMBERED:])


def _renamed(old: str, new: str, ledger: _Ledger) -> _Ledger:
    was, now = Guesser(old, False).encode(), Guesser(new, False).encode()
    records: dict[str, Record] = {}
    for key, record in deepcopy(ledger.records).items():
        for counts in (record.heard, record.found):
            for guesser in [each for each in counts if name_key(each) == name_key(was)]:
                counts.update({now: counts.pop(guesser)})
        name = new if key == name_key(old) else record.name
        records.setdefault(name_key(name), Record(name)).absorb(record)
    return _Ledger(records, ledger.noted)


class Records:
    def __init__(self, folder: Folder) -> None:
        path = folder.path / "records.json"
        self._file = Document(folder, path, "the records", _Ledger({}, ()), _Ledger.decode, _Ledger.encode)

    @property
    def everyone(self) -> list[Record]:
        return sorted(self._file.value.records.values(), key=lambda record: -record.played.total())

    def of(self, name: str) -> Record:
        return self._file.value.records.get(name_key(name)) or Record(name)

    def add(self, result: Result, after: Iterable[Change] = ()) -> Change:
        return self._file.edit(partial(_with, result), after)

    def rename(self, old: str, new: str) -> None:
        self._file.edit(partial(_renamed, old, new))
