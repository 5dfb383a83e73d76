"""The order in which a row is drawn when some of it reads from right to left."""

from __future__ import annotations

import unicodedata
from functools import lru_cache
from typing import NamedTuple

_FIRST_RTL = "\u0590"
_RTL = ("R", "AL")
_ORDINARY = {"L", *_RTL, "EN", "ES", "ET", "AN", "CS", "NSM", "WS", "ON"}


class Place(NamedTuple):
    at: int  # the character's index in the text
    rtl: bool


def has_rtl(text: str) -> bool:
    if text.isascii() or max(text) < _FIRST_RTL:
        return False
    return any(unicodedata.bidirectional(ch) in _RTL for ch in text)


def reads_rtl(paragraph: str) -> bool:
    """Most of its words decide. Unicode's rule, the first letter, would reverse a sentence that opens with a name."""
    if not has_rtl(paragraph):
        return False
    words = [word for word in paragraph.split() if any(map(str.isalpha, word))]
    return 2 * sum(map(has_rtl, words)) > len(words)


@lru_cache(1024)
def visual_order(row: str, rtl: bool) -> tuple[Place, ...]:
    """Every character of a row, from left to right. `rtl` is the direction of the row's paragraph."""
    if not (rtl or has_rtl(row)):
        return tuple(Place(at, False) for at in range(len(row)))
    from bidi import algorithm

    # The library's get_display() gives only the reordered string, and shaping and the caret need the indices.
    storage = algorithm.get_empty_storage() | {"base_level": int(rtl), "base_dir": "R" if rtl else "L"}
    # It drops joiners and rejects newer control codes. Given as accents, they stay with the letter before.
    known = "".join(ch if unicodedata.bidirectional(ch) in _ORDINARY else "\u0300" for ch in row)
    algorithm.get_embedding_levels(known, storage)
    for at, character in enumerate(storage["chars"]):
        character.update(at=at, ch="x")  # or, from 0.7, it keeps accents unreversed, which is the shaper's job
    algorithm.explicit_embed_and_overrides(storage, False)
    algorithm.resolve_weak_types(storage, False)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    algorithm.reorder_resolved_levels(storage, False)
    return tuple(Place(character["at"], character["level"] % 2 == 1) for character in storage["chars"])


def mirrored(character: str) -> str:
    """A bracket faces the other way in right-to-left text."""
    from bidi.mirror import MIRRORED

    return str(MIRRORED.get(character, character))


def caret_stops(row: str) -> list[int]:
    """The caret's indices from left to right. It follows the letter before it, and never parts one from its accent."""
    rtl = reads_rtl(row)
    stops = [place.at + 1 for place in visual_order(row, rtl)]
    stops = [*stops, 0] if rtl else [0, *stops]
    return [at for at in stops if at in (0, len(row)) or not unicodedata.category(row[at]).startswith("M")]
