"""Reading `name: value` lines as people type them. Each is read alone, so a slip spoils no other line."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from game.rules import Json

_NAMED = re.compile(r"""\s*["']?(?P<name>[^\W\d][\w -]*?)["']?\s*[:=：＝]+\s*(?P<value>.*)""")
_SPACED = re.compile(r"\s*(?P<name>\w+)\s+(?P<value>.*)")
_ITEM = re.compile(r"\s*[-–—•*]\s*(.*)")
_PLAIN = re.compile(r"(\w+(( = |[ -])\w+)*)?")
_IGNORED = re.compile(r"\s*(#.*|%YAML.*|---|\.\.\.)?\s*")


@dataclass
class _Entry:
    number: int
    name: str
    value: str
    items: list[tuple[int, str]] = field(default_factory=list)


def parse(text: str, known: Collection[str], faults: list[str]) -> dict[str, Json]:
    """Every value stays text, or a list of texts, so that a player called No or 007 keeps that name."""
    text = text.replace("\t", "  ").replace("\xa0", " ").replace("\ufeff", "")
    if text.lstrip().startswith("{"):
        whole = _load(1, text, faults)
        return {_name(str(name)): value for name, value in whole.items()} if isinstance(whole, dict) else {}
    found: dict[str, Json] = {}
    for entry in _entries(text, known, faults):
        value = _load(entry.number, entry.value, faults)
        if entry.items:
            items = (_load(number, item, faults) for number, item in entry.items)
            first = value if isinstance(value, list) else [value]
            value = [item for item in (*first, *items) if item]
        if value is not None:
            found[entry.name] = value
    return found


def dump(values: Json) -> bytes:
    """With no folded lines and no aliases, which `parse` would not follow."""
    import yaml

    lists = {name: list(value) if isinstance(value, tuple) else value for name, value in values.items()}
    return yaml.safe_dump(lists, sort_keys=False, allow_unicode=True, width=10**6).encode()


def _name(typed: str) -> str:
    return re.sub(r"[ -]+", "_", typed.strip().lower())


def _entries(text: str, known: Collection[str], faults: list[str]) -> list[_Entry]:
    entries: list[_Entry] = []
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        last = entries[-1] if entries else None
        if _IGNORED.fullmatch(line):
            continue
        if (named := _NAMED.fullmatch(line)) or ((named := _SPACED.fullmatch(line)) and _name(named["name"]) in known):
            entries.append(_Entry(number, _name(named["name"]), named["value"]))
        elif last and last.value.startswith("[") and "]" not in last.value:
            last.value += f"\n {line}"
        elif last and (item := _ITEM.fullmatch(line)):
            last.items.append((number, item[1]))
        elif last and not last.value and not last.items and line[0] == " ":
            last.value = line.strip()
        else:
            faults.append(f"line {number} is garbled")
    return entries


def _load(number: int, text: str, faults: list[str]) -> Json:
    """None if it is garbled."""
    if _PLAIN.fullmatch(text):  # most are, and importing PyYAML would be a tenth of the launch
        return text
    if text in ("''", "[]"):
        return ""
    import yaml

    try:
        return yaml.load(text, yaml.BaseLoader) or ""
    except (yaml.YAMLError, RecursionError):
        faults.append(f"line {number} is garbled")
        return None
