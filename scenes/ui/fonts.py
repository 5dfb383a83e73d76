"""Measures and draws a row in our typefaces, with a system font wherever they lack a glyph."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache, partial
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from string import ascii_letters, digits
from typing import Literal, TypeAlias

import pygame
from pygame import Surface, freetype

from game.assets import AssetError
from scenes.ui.direction import mirrored
from scenes.ui.shaping import Word, is_invisible, split
from scenes.ui.system_fonts import font_with, open_font, system_font
from scenes.ui.theme import Colour

Face: TypeAlias = Literal["text", "bold", "italic", "title"]
Typeface: TypeAlias = tuple[str, str, int]  # package, file, and which named weight of a variable font

_GARAMOND, _PLAIN = "fontpkg_eb_garamond", "fontpkg_atkinson_hyperlegible"
FACES: dict[Face, Typeface] = {
    "text": (_GARAMOND, "EBGaramond[wght].ttf", 2),
    "bold": (_GARAMOND, "EBGaramond[wght].ttf", 3),
    "italic": (_GARAMOND, "EBGaramond-Italic[wght].ttf", 2),
    "title": ("fontpkg_cormorant_garamond", "CormorantGaramond[wght].ttf", 5),
}
PLAIN_FACES: dict[Face, Typeface] = {
    "text": (_PLAIN, "AtkinsonHyperlegible-Regular.ttf", 0),
    "bold": (_PLAIN, "AtkinsonHyperlegible-Bold.ttf", 0),
    "italic": (_PLAIN, "AtkinsonHyperlegible-Regular.ttf", 0),
    "title": (_PLAIN, "AtkinsonHyperlegible-Bold.ttf", 0),
}
PLAIN_SCALE = 0.86  # at this size its letters are as tall as Garamond's, and take the same room
ASCENT, HEIGHT = 1.05, 1.42  # of a rendered row, in ems
_ALPHABET = f"{ascii_letters}{digits} .,:;!?'’“”-–—−+×%·…()ōūéŌ"
_SET_AT = 72  # pixels, for all small text, so that each letter is drawn only once
_MEASURED_AT = 250  # pixels wide. To measure a letter is to draw it, so it is drawn only a few pixels high


@cache
def _ours(typeface: Typeface) -> freetype.Font:
    package, name, instance = typeface
    found = find_spec(package)  # importing it would only slow the launch
    path = Path(found.origin).parent / "files" / name if found and found.origin else Path(package, name)
    try:
        return open_font(BytesIO(path.read_bytes()), instance)
    except OSError as error:
        raise AssetError(path, error) from error


@lru_cache(8192)
def _width(font: freetype.Font, character: str) -> float | None:
    """In ems, or None if the font lacks it. Unhinted widths make a row measure the same at every window size."""
    metrics = font.get_metrics(character, size=(_MEASURED_AT, 8))[0]  # type: ignore[arg-type]
    return metrics[4] / _MEASURED_AT if metrics else None


def _has(font: freetype.Font, character: str) -> bool:
    return _width(font, character) is not None


@lru_cache(4096)
def font_for(typeface: Typeface, character: str) -> freetype.Font:
    for each in (typeface, FACES["text"]):
        if _has(_ours(each), character):
            return _ours(each)
    path = font_with(character)
    return (system_font(path) if path else None) or _ours(typeface)


def undrawable(text: str) -> str:
    """The letters of a text that no font on this computer has, once each."""
    letters = (ch for ch in dict.fromkeys(text) if not (ch.isascii() or ch.isspace() or is_invisible(ch)))
    return "".join(ch for ch in letters if not _has(font_for(FACES["text"], ch), ch))


def undrawable_note(text: str) -> str:
    """A sentence for the player, or none if every letter can be drawn. It names the letter, since it cannot show it."""
    if not (letters := undrawable(text)):
        return ""
    name = unicodedata.name(letters[0], "").lower() or f"U+{ord(letters[0]):04X}"
    if len(letters) == 1:
        return f"No font on this computer has the character “{name}”, so it will show as a box."
    return (
        f"No font on this computer has {len(letters)} of these characters, such as “{name}”. They will show as boxes."
    )


@lru_cache(8192)
def _advance(typeface: Typeface, part: str | Word) -> float:
    width = part.width() if isinstance(part, Word) else _width(font_for(typeface, part), part)
    return 0.5 if width is None else width


@lru_cache(8192)
def measure(text: str, typeface: Typeface) -> float:
    """In ems."""
    return sum(map(partial(_advance, typeface), split(text)))


def setting_alphabets(plain: bool) -> Iterator[Surface]:
    """A typeface a step, ahead of need. pygame keeps only two open, and a new letter in another costs 3 ms."""
    for typeface in (PLAIN_FACES if plain else FACES).values():
        for letter in _ALPHABET:
            _advance(typeface, letter)
        yield _ours(typeface).render(_ALPHABET, "white", size=_SET_AT)[0]


def render(text: str, typeface: Typeface, pixels: float, colour: Colour, rtl: bool = False) -> Surface:
    """Text of one direction, beginning a quarter em in. It is set large and reduced, as small hinting is uneven."""
    em = _SET_AT if pixels < _SET_AT / 1.5 else pixels
    fine = em / pixels
    size = (round((measure(text, typeface) + 0.5) * pixels) + 1, round(HEIGHT * pixels) + 1)
    ink = pygame.Color(colour)
    sheet = Surface((round(size[0] * fine), round(size[1] * fine)), pygame.SRCALPHA)
    x, baseline = em / 4, round(round(ASCENT * pixels) * fine)
    for part in reversed(split(text)) if rtl else split(text):
        if isinstance(part, Word):
            part.draw(sheet, x, baseline, em)
        else:
            glyph = mirrored(part) if rtl else part
            font_for(typeface, glyph).render_to(sheet, (round(x), baseline), glyph, "white", size=em)
        x += _advance(typeface, part) * em
    row = pygame.transform.smoothscale(sheet, size)
    row.fill(
        (255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX
    )  # or the clear black around would darken the edges
    row.fill(ink, special_flags=pygame.BLEND_RGBA_MULT)
    return row
