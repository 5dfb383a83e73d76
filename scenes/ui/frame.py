"""A frame is a list of blits. Only where it differs from the last one is the window painted again."""

from __future__ import annotations

from difflib import SequenceMatcher
from typing import NamedTuple

from pygame import Rect, Surface

from scenes.ui.surfaces import opaque

_MOST_PATCHES = 48


class Blit(NamedTuple):
    surface: Surface  # never changed once made, so that the same surface means the same pixels
    x: int
    y: int
    alpha: int
    clip: tuple[int, int, int, int] | None

    @property
    def area(self) -> Rect:
        area = Rect((self.x, self.y), self.surface.size)
        return area.clip(self.clip) if self.clip else area


class Painter:
    def __init__(self) -> None:
        self._painted: list[Blit] = []
        self._fade = 0.0
        self._backstage: Surface | None = None  # during a fade, the frame itself is patched here

    def forget(self) -> None:
        """The window's pixels have been lost."""
        self._painted = []

    def paint(self, window: Surface, blits: list[Blit], fade: float = 0) -> bool:
        """A fade lowers `fade` from 1 to 0: it is the share that is left of what the window showed before."""
        if not self._painted:  # there is nothing to fade from
            fade = self._fade = 0
        if fade == 1:  # nothing of the new screen shows yet
            self._fade = float(self._fade > 0)
            return False
        if not (fade or self._fade):
            return self._patch(window, blits)
        if self._backstage is None or self._backstage.size != window.size:
            self._backstage, self._fade = opaque(window.size), 0
        if not self._fade:
            self._painted = []
        self._patch(self._backstage, blits)
        kept = fade / self._fade if fade <= self._fade and fade else fade  # the latter if a new fade has begun
        _blit(window, self._backstage, (0, 0), window.get_rect(), round(255 * (1 - kept)))
        self._fade = fade
        return True

    def _patch(self, sheet: Surface, blits: list[Blit]) -> bool:
        whole = sheet.get_rect()
        patches = _patches(whole, _changed(self._painted, blits)) if self._painted else [whole]
        self._painted = blits
        areas = [blit.area for blit in blits] if patches else []
        for patch in patches:
            for index in patch.collidelistall(areas):
                surface, x, y, alpha, _ = blits[index]
                _blit(sheet, surface, (x, y), areas[index].clip(patch), alpha)
        return bool(patches)


def _blit(sheet: Surface, surface: Surface, at: tuple[int, int], part: Rect, alpha: int) -> None:
    if alpha < 255:
        before = surface.get_alpha()
        surface.set_alpha(alpha)
        sheet.blit(surface, part, part.move(-at[0], -at[1]))
        surface.set_alpha(before)
    else:
        sheet.blit(surface, part, part.move(-at[0], -at[1]))


def _changed(before: list[Blit], after: list[Blit]) -> set[Blit]:
    """Those that came, went, or lie at another depth among the rest."""
    if before == after:
        return set()
    old, new = set(before), set(after)
    changed = old ^ new
    stayed = [blit for blit in before if blit in new], [blit for blit in after if blit in old]
    if stayed[0] != stayed[1]:
        for kind, i, j, k, m in SequenceMatcher(None, *stayed, autojunk=False).get_opcodes():
            if kind != "equal":
                changed.update(stayed[0][i:j], stayed[1][k:m])
    return changed


def _patches(whole: Rect, changed: set[Blit]) -> list[Rect]:
    """Two are joined only if that is no more to paint. They may overlap, since each is painted from the ground up."""
    patches: list[Rect] = []
    for patch in sorted(filter(None, (blit.area.clip(whole) for blit in changed)), key=_pixels, reverse=True):
        for other in (patches[index] for index in patch.collidelistall(patches)):
            if _pixels(other.union(patch)) <= _pixels(other) + _pixels(patch):
                other.union_ip(patch)
                break
        else:
            patches.append(patch)
    if not patches:
        return []
    bounds = patches[0].unionall(patches)
    return patches if len(patches) <= _MOST_PATCHES and sum(map(_pixels, patches)) < _pixels(bounds) else [bounds]


def _pixels(rect: Rect) -> int:
    return rect.w * rect.h
