"""Words in scripts whose letters join, stack or change places. SDL_ttf shapes them."""

from __future__ import annotations

import os
import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from scenes.ui.direction import has_rtl
from scenes.ui.system_fonts import font_with

# The first word of a letter's Unicode name, and its script's ISO 15924 tag.
_SCRIPTS = {
    **{"ARABIC": "Arab", "HEBREW": "Hebr", "SYRIAC": "Syrc", "THAANA": "Thaa", "NKO": "Nkoo", "ADLAM": "Adlm"},
    **{"DEVANAGARI": "Deva", "BENGALI": "Beng", "GURMUKHI": "Guru", "GUJARATI": "Gujr", "ORIYA": "Orya"},
    **{"TAMIL": "Taml", "TELUGU": "Telu", "KANNADA": "Knda", "MALAYALAM": "Mlym", "SINHALA": "Sinh"},
    **{"THAI": "Thai", "LAO": "Laoo", "TIBETAN": "Tibt", "MYANMAR": "Mymr", "KHMER": "Khmr", "MONGOLIAN": "Mong"},
}
_FIRST_SHAPED = "\u0590"
_MEASURED_AT = 250  # pixels


class Word(NamedTuple):
    text: str
    script: str
    font: Path

    def width(self) -> float:
        """In ems."""
        return _font(self.font, self.script, has_rtl(self.text), _MEASURED_AT).size(self.text)[0] / _MEASURED_AT

    def draw(self, sheet: Surface, x: float, baseline: int, em: float) -> None:
        """In white, from `x` rightwards."""
        font = _font(self.font, self.script, has_rtl(self.text), round(em))
        if font.size(self.text)[0]:  # SDL_ttf refuses to draw what has no width
            ink = font.render(self.text, True, "white")
            at = (round(x + (self.width() * em - ink.width) / 2), baseline - font.get_ascent())
            sheet.blit(ink, at, special_flags=pygame.BLEND_RGBA_MAX)


@lru_cache(24)
def _font(path: Path, script: str, rtl: bool, pixels: int) -> pygame.Font:
    pygame.font.init()
    font = pygame.Font(os.fsencode(path), pixels)
    font.set_script(_SCRIPTS[script])
    font.set_direction(pygame.DIRECTION_RTL if rtl else pygame.DIRECTION_LTR)
    return font


def is_invisible(character: str) -> bool:
    """Joiners, variation selectors and the like, which guide shaping and have no shape of their own."""
    if character.isprintable():
        return unicodedata.name(character, "").startswith("VARIATION SELECTOR")
    return unicodedata.category(character) in ("Cf", "Cc")


def _script(character: str) -> str:
    name = unicodedata.name(character, "").partition(" ")[0]
    return name if name in _SCRIPTS and unicodedata.category(character)[0] in "LM" else ""


def split(text: str) -> list[str | Word]:
    """The words that need shaping, and every other visible character by itself."""
    if text.isascii() and text.isprintable():
        return list(text)
    if max(text, default="") < _FIRST_SHAPED:
        return [ch for ch in text if not is_invisible(ch)]
    groups: list[tuple[str, str]] = []
    for character in text:
        script, before = _script(character), groups[-1][1] if groups else ""
        if before and (script == before or unicodedata.category(character) in ("Mn", "Cf")):
            groups[-1] = (groups[-1][0] + character, before)
        else:
            groups.append((character, script))
    parts: list[str | Word] = []
    for group, script in groups:
        letters = "".join(ch for ch in group if not is_invisible(ch))
        font = font_with(letters, script.lower()) if script else None
        parts += [Word(group, script, font)] if font else letters
    return parts
