"""The furniture that the press baked, as assets/pieces.yaml describes it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.assets import ASSETS, AssetError, read_manifest

_Cut = tuple[int, int, int, int]  # where it starts and how long it is, in the original and in the result


class Piece(NamedTuple):
    path: Path
    width: float
    height: float
    pad: float  # room for its shadow, on every side of the body
    borders: tuple[float, ...]  # left, top, right and bottom, which keep their size when it is stretched


def piece_path(name: str) -> Path:
    return ASSETS / f"pieces/{name}.webp"


@cache
def pieces() -> dict[str, Piece]:
    try:
        return {
            name: Piece(
                piece_path(name),
                width=float(entry["size"][0]),
                height=float(entry["size"][1]),
                pad=float(entry.get("pad", 0)),
                borders=tuple(map(float, entry.get("slice", ()))),
            )
            for name, entry in read_manifest("pieces.yaml", dict).items()
        }
    except (LookupError, TypeError, ValueError) as error:
        raise AssetError(ASSETS / "pieces.yaml", f"a piece is described wrongly ({error})") from error


def piece_called(name: str) -> Piece:
    try:
        return pieces()[name]
    except KeyError:
        raise AssetError(ASSETS / "pieces.yaml", f"it has no piece called {name}") from None


def stretched(piece: Piece, original: Surface, size: tuple[int, int], scale: float, band: Rect) -> Surface:
    """One band of it at `size`. The corners keep their shape, and the edges and the middle take up the difference."""
    baked = original.width / (piece.width + 2 * piece.pad)

    def cuts(near: float, far: float, source: int, length: int, shown: tuple[int, int]) -> Iterator[_Cut]:
        near, far = near + piece.pad, far + piece.pad
        k = min(scale, length / (near + far)) if near + far else scale
        old = (0, round(near * baked), source - round(far * baked), source)
        new = (0, round(near * k), max(round(near * k), length - round(far * k)), length)
        for (a, b), (c, d) in zip(pairwise(old), pairwise(new), strict=True):
            start, end = max(c, shown[0]), min(d, shown[1])
            if b > a and end > start:
                first, last = (a + (edge - c) * (b - a) // (d - c) for edge in (start, end))
                yield first, max(1, last - first), start - shown[0], end - start

    left, top, right, bottom = piece.borders
    source = original if original.get_flags() & pygame.SRCALPHA else original.convert_alpha()
    result = Surface(band.size, pygame.SRCALPHA)
    for x, w, new_x, new_w in cuts(left, right, source.width, size[0], (band.left, band.right)):
        for y, h, new_y, new_h in cuts(top, bottom, source.height, size[1], (band.top, band.bottom)):
            part = result.subsurface(new_x, new_y, new_w, new_h)
            pygame.transform.smoothscale(source.subsurface(x, y, w, h), part.size, part)
    return result
