"""Sharing pictures and letters between the many launches of a trial, which would spend most of their time on them."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from unittest.mock import patch

from scenes.ui import pictures
from scenes.ui.cache import SurfaceCache
from scenes.ui.canvas import Canvas

_MEGABYTES, _MOST_DRAWINGS = 1500, 30_000
_begin = Canvas.begin
_decoded, _shared_cache = lru_cache(600)(pictures._decode), cache(SurfaceCache)


def _begin_and_remember(canvas: Canvas, size: pictures.Size, allowance: float | None = None) -> None:
    """What is memoised is kept for more than one frame, since a trial flits between screens."""
    _begin(canvas, size, allowance)
    if len(canvas.drawn_before) < _MOST_DRAWINGS:
        canvas.drawn = canvas.drawn_before


@contextmanager
def cached_drawing() -> Iterator[None]:
    """Every picture is still really decoded and scaled, but only once. It takes up to 3 GB for each process."""
    gc.set_threshold(20_000)  # as the game does once its menu is up
    with (
        patch.multiple(pictures, _decode=_decoded, SurfaceCache=_shared_cache, _SCALED_MEGABYTES=_MEGABYTES),
        patch.object(Canvas, "begin", _begin_and_remember),
        patch("scenes.routes.trim_heap", lambda: None),
    ):
        yield
