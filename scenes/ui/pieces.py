"""The furniture that the press baked, as assets/pieces.yaml describes it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

import pygame
from pygame import Surface

from game.assets import ASSETS, AssetError, read_manifest


@dataclass(frozen=True)
class Piece:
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


def stretched(piece: Piece, original: Surface, size: tuple[int, int], scale: float) -> Surface:
    """The corners keep their shape, and the edges and the middle take up the difference."""
    baked = original.width / (piece.width + 2 * piece.pad)

    def cuts(near: float, far: float, source: int, length: int) -> list[tuple[int, int, int, int]]:
        near, far = near + piece.pad, far + piece.pad
        k = min(scale, length / (near + far)) if near + far else scale
        old = (0, round(near * baked), source - round(far * baked), source)
        new = (0, round(near * k), max(round(near * k), length - round(far * k)), length)
        spans = zip(pairwise(old), pairwise(new), strict=True)
        return [(a, b - a, c, d - c) for (a, b), (c, d) in spans if b > a and d > c]

    left, top, right, bottom = piece.borders
    source = original if original.get_flags() & pygame.SRCALPHA else original.convert_alpha()
    result = Surface(size, pygame.SRCALPHA)
    for x, w, new_x, new_w in cuts(left, right, source.width, size[0]):
        for y, h, new_y, new_h in cuts(top, bottom, source.height, size[1]):
            part = result.subsurface(new_x, new_y, new_w, new_h)
            pygame.transform.smoothscale(source.subsurface(x, y, w, h), part.size, part)
    return result
