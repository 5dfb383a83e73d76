"""Typefaces, with a system font wherever ours lack a glyph."""

from __future__ import annotations

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, TypeAlias

import pygame
from pygame import Surface, freetype

from game.assets import AssetError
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
_SET_AT = 72  # pixels, for all small text, so that each letter is drawn only once
_MEASURED_AT = 250  # pixels; to measure a letter is to draw it, so a larger size slows the launch
_SYSTEM_FONTS = (
    *("yumincho", "yugothic", "meiryo", "msgothic", "hiraginominchopron", "hiraginosans", "hiraginokakugothicpron"),
    *("notoserifcjkjp", "notosanscjkjp", "notosansjp", "ipaexmincho", "ipaexgothic", "ipamincho", "ipagothic"),
    *("takaopgothic", "vlgothic", "droidsansfallback", "malgungothic", "microsoftyahei", "arialunicodems"),
    *("segoeui", "segoeuisymbol", "dejavusans", "notosans"),
)


def _open(path: str, instance: int = 0) -> freetype.Font:
    freetype.init(cache_size=256)  # four times the usual, to hold each letter both as measured and as set
    font = freetype.Font(path, 20, font_index=instance << 16)
    font.origin = True
    return font


@cache
def _ours(typeface: Typeface) -> freetype.Font:
    package, name, instance = typeface
    found = find_spec(package)  # importing it would only slow the launch
    path = Path(found.origin).parent / "files" / name if found and found.origin else Path(package, name)
    try:
        return _open(str(path), instance)
    except OSError as error:
        raise AssetError(path, error) from error


@cache
def _system(name: str) -> freetype.Font | None:
    path = pygame.font.match_font(name)
    try:
        font = _open(path) if path else None
    except (OSError, ValueError, pygame.error):
        return None
    return font if font and font.scalable else None


@lru_cache(8192)
def _width(font: freetype.Font, character: str) -> float | None:
    """In ems, or None if the font lacks it. Unhinted widths make a row measure the same at every window size."""
    metrics = font.get_metrics(character, size=_MEASURED_AT)[0]
    return metrics[4] / _MEASURED_AT if metrics else None


def _has(font: freetype.Font, character: str) -> bool:
    return _width(font, character) is not None


@lru_cache(4096)
def font_for(typeface: Typeface, character: str) -> freetype.Font:
    for each in (typeface, FACES["text"]):
        if _has(_ours(each), character):
            return _ours(each)
    for name in (*_SYSTEM_FONTS, *sorted(pygame.font.get_fonts())[:200]):
        if (found := _system(name)) and _has(found, character):
            return found
    return _ours(typeface)


@lru_cache(8192)
def _advance(typeface: Typeface, character: str) -> float:
    width = _width(font_for(typeface, character), character)
    return 0.5 if width is None else width


@lru_cache(8192)
def measure(text: str, typeface: Typeface) -> float:
    """In ems."""
    return sum(_advance(typeface, character) for character in text)


def render(text: str, typeface: Typeface, pixels: float, colour: Colour) -> Surface:
    """Set large and reduced, since small hinted letters are spaced unevenly. It begins a quarter em in."""
    em = _SET_AT if pixels < _SET_AT / 1.5 else pixels
    fine = em / pixels
    size = (round((measure(text, typeface) + 0.5) * pixels) + 1, round(HEIGHT * pixels) + 1)
    ink = pygame.Color(colour)
    sheet = Surface((round(size[0] * fine), round(size[1] * fine)), pygame.SRCALPHA)
    x, baseline = em / 4, round(round(ASCENT * pixels) * fine)
    for character in text:
        font_for(typeface, character).render_to(sheet, (round(x), baseline), character, "white", size=em)
        x += _advance(typeface, character) * em
    row = pygame.transform.smoothscale(sheet, size)
    row.fill(
        (255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX
    )  # or the clear black around would darken the edges
    row.fill(ink, special_flags=pygame.BLEND_RGBA_MULT)
    return row
