"""What the tables are made from, and whether it has changed since. Needs no model."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from game.assets import read_manifest
from game.haiku.companions import sight
from game.haiku.companions.labels import FAINT, Detail, Label
from game.haiku.companions.rows import LineRow
from game.haiku.companions.table import AffinityTable
from game.packs.model import Artwork
from game.packs.ours import our_lines, our_prints

SERIES = ("hokusai", "hiroshige", "hasui", "tokaido_east", "tokaido_west")


def artworks() -> dict[str, Artwork]:
    return {each.print.id: each for pack in our_prints() for each in pack.artworks}


def _read(name: str) -> Any:
    return yaml.load(Path(__file__).with_name(name).read_bytes(), yaml.CSafeLoader)


def glosses() -> dict[str, list[str]]:
    return dict(_read("glosses.yaml"))


def labels() -> dict[str, Label]:
    """Each print's label, without its vector."""
    things = {entry["id"]: entry["things"] for name in SERIES for entry in read_manifest(f"prints/{name}.yaml")}
    return {name: _label(entry, things[name]) for name, entry in _read("labels.yaml").items()}


def _label(entry: Mapping[str, Any], things: Sequence[str]) -> Label:
    """`things` and the moods are listed with the most striking first."""
    details = tuple(Detail(phrase, x, y, r, tuple(tags.split())) for phrase, x, y, r, tags in entry["details"])
    salience = {tag: 0.4 for detail in details for tag in detail.tags if kinds()[tag] == "moods"}
    salience |= {mood: 1.2 - 0.12 * place for place, mood in enumerate(entry["moods"])}
    salience |= {thing: max(0.45, 1.05 - 0.04 * place) for place, thing in enumerate(things)}
    salience |= dict.fromkeys(entry["main"], 1.3)
    salience |= dict.fromkeys(entry.get("faint", ()), FAINT)
    rounded = {tag: round(share, 2) for tag, share in salience.items()}
    return Label(entry["called"], entry["description"], rounded, frozenset(entry.get("could_be", ())), details)


def claims() -> dict[str, LineRow]:
    """Each line's row, by its text, without its vector. A line with no gloss stands for itself."""
    glossed, claimed = glosses(), {}
    current = (entry for pack in our_lines() for token in read_manifest(f"lines/{pack.id}.yaml") for entry in token)
    for entry in (*current, *_read("former.yaml")):
        gloss, hints = glossed.get(entry["text"], (entry["text"], ""))
        needs, visible = frozenset(entry.get("needs", ())), entry.get("visible", False)
        claimed[entry["text"]] = LineRow((), needs, visible, frozenset(hints.split()), gloss)
    return claimed


@cache
def kinds() -> dict[str, str]:
    return {tag: kind for kind, tags in read_manifest("vocabulary.yaml", dict).items() for tag in tags}


def stale(table: AffinityTable, prints: Mapping[str, Artwork], lines: Mapping[str, LineRow]) -> Iterator[str]:
    """The prints and lines that have changed since the table was built, or have no row."""
    labelled = labels()
    for name, artwork in prints.items():
        row = table.prints.get(name)
        digest = sight.digest(artwork.path) if artwork.path.exists() else ""
        label = table.labels.get(name)
        relabelled = (label and replace(label, meaning=())) != labelled.get(name)
        if row is None or (row.digest, row.tags) != (digest, artwork.tags) or relabelled:
            yield name
    built = {text: replace(row, vector=(), meaning=()) for text, row in table.lines.items()}
    yield from (text for text in {**built, **lines} if built.get(text) != lines.get(text))
