"""Sharing pictures and letters between the many launches of a trial, which would spend most of their time on them."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from unittest.mock import patch

import pygame
from PIL import Image
from pygame import Rect, Surface

from game.assets import ASSETS
from scenes.ui import mixer, pictures
from scenes.ui.cache import SurfaceCache
from scenes.ui.canvas import Canvas
from scenes.ui.pictures import Size

_MEGABYTES, _MOST_DRAWINGS = 1000, 30_000
_BLACK = memoryview(bytearray(4 * 2000 * 1200))  # enough for any picture in a trial's window
_begin, _prepare = Canvas.begin, pictures._prepare
_original, _sound, _shared_cache = lru_cache(400)(_prepare), lru_cache(400)(mixer._sound), cache(SurfaceCache)


@cache
def _size_of(path: Path) -> Size:
    with Image.open(path) as image:
        return image.size


@lru_cache(20_000)
def _blank(size: Size) -> Surface:
    return pygame.image.frombuffer(_BLACK[: 4 * size[0] * size[1]], size, "RGBX")


def _prepare_cheaply(path: Path, size: Size | None, halved: bool = False) -> Surface:
    """No trial looks at pixels, so each of our prints is a blank of the right shape."""
    if not path.is_relative_to(ASSETS):
        return _prepare(path, size, halved)
    if size is None:
        return _original(path, None, halved)
    fit = Rect((0, 0), _size_of(path)).fit((0, 0, *size))
    return _blank((max(1, fit.w), max(1, fit.h)))


def _begin_and_remember(canvas: Canvas, size: Size, allowance: float | None = None) -> None:
    """What is memoised is kept for more than one frame, since a trial flits between screens."""
    _begin(canvas, size, allowance)
    if len(canvas.drawn_before) < _MOST_DRAWINGS:
        canvas.drawn = canvas.drawn_before


@contextmanager
def cached_drawing() -> Iterator[None]:
    gc.set_threshold(20_000)  # as the game does once its menu is up
    with (
        patch.multiple(pictures, _prepare=_prepare_cheaply, SurfaceCache=_shared_cache, _SCALED_MEGABYTES=_MEGABYTES),
        patch.object(Canvas, "begin", _begin_and_remember),
        patch.object(mixer, "_sound", _sound),
        patch("scenes.routes.trim_heap", lambda: None),
    ):
        yield
