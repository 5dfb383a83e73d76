"""Picture files, decoded and scaled to the pixel. Large ones are made ready away from the frame loop."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import TypeAlias

import pygame
from pygame import Surface

from game.assets import AssetError, half_of
from scenes.ui.cache import SurfaceCache, trim_heap
from scenes.ui.surfaces import as_opaque

Size: TypeAlias = tuple[int, int]
Order: TypeAlias = tuple[Path, Size | None]  # no size: the picture as it is in its file
_FULL_HD = 1920 * 1080
_SCALED_MEGABYTES, _ORIGINAL_MEGABYTES = 40, 24  # up to full HD
_WORTH_TRIMMING = 12 * 2**20  # bytes dropped from the caches


def _decode(path: Path) -> Surface:
    try:
        with path.open("rb") as file:
            return pygame.image.load(file, path.suffix)
    except (OSError, pygame.error) as error:
        raise AssetError(path, error) from error


def _converted(loaded: Surface) -> Surface:
    return loaded.convert_alpha() if loaded.get_flags() & pygame.SRCALPHA else as_opaque(loaded)


def _fitted(original: Surface, size: Size) -> Surface:
    """Whole and unstretched, unless it is so near the shape that a mount would be a sliver."""
    fit = original.get_rect().fit((0, 0, *size))
    near = fit.w > size[0] * 0.97 and fit.h > size[1] * 0.97
    return pygame.transform.smoothscale(original, size if near else (max(1, fit.w), max(1, fit.h)))


def _prepare(path: Path, size: Size | None, halved: bool = False) -> Surface:
    if size:
        whole = _decode(path)  # converted only once it is small, since converting holds up the frame's thread
        return _converted(_fitted(whole if whole.get_bitsize() >= 24 else _converted(whole), size))
    return _converted(_decode(half_of(path) if halved and half_of(path).exists() else path))


def _give_way() -> None:
    """On two cores, the workers and the display would leave the frame's thread half of one."""
    if sys.platform == "linux":  # elsewhere this would slow the whole process
        os.nice(5)


class Pictures:
    def __init__(self, tell: Callable[[str], None], in_background: bool = True) -> None:
        self.scaled = SurfaceCache(_SCALED_MEGABYTES)
        self.broken: set[Path] = set()
        self._tell = tell
        self._originals = SurfaceCache(_ORIGINAL_MEGABYTES)  # a deck of cards, and the furniture in use
        self._halved = True
        self.in_background = in_background
        # Two queues, so that what is on show never waits behind what a later screen will want.
        self._now, self._later = (ThreadPoolExecutor(1, name, _give_way) for name in ("pictures", "pictures-ahead"))
        self._pending: dict[Order, Future[Surface]] = {}
        self._asked: set[Order] = set()
        self._ahead: set[Order] = set()
        self._last_size: dict[Path, Size] = {}

    @property
    def pending(self) -> bool:
        return bool(self._pending)

    @property
    def awaited(self) -> bool:
        """Whether a picture that the screen has asked for is still on its way."""
        return not self._ahead.issuperset(self._pending)

    def set_window_size(self, size: Size, scale: float) -> None:
        """Adapt the caches to the window. Pictures are made for 4K, so a smaller window loads half-size copies."""
        self.scaled.megabytes = _SCALED_MEGABYTES * max(1, size[0] * size[1] / _FULL_HD)
        if self._halved != (scale <= 1.5):
            self._halved = not self._halved
            self._originals = SurfaceCache(_ORIGINAL_MEGABYTES * (1 if self._halved else 3))
            self._pending = {order: work for order, work in self._pending.items() if order[1]}

    def original(self, path: Path) -> Surface | None:
        """None for a missing or broken file, about which the player is told once."""
        surface = self._originals.get((path, None))
        if surface is not None or path in self.broken:
            return surface
        self._ahead.discard((path, None))
        work = self._pending.pop((path, None), None)
        if work and not work.cancel():  # the worker has begun it
            return self._keep((path, None), work.result)
        return self._keep((path, None), lambda: _prepare(path, None, self._halved))

    def large(self, path: Path, size: Size) -> Surface | None:
        """A print, fitted within `size`. None while it is on its way; its original is never kept."""
        surface = self.scaled.get((path, size))
        if surface is not None or path in self.broken:
            return surface
        if not self.in_background:
            return self._keep((path, size), lambda: _prepare(path, size))
        self._ask((path, size))
        stale = self.scaled.get((path, self._last_size.get(path)))
        if stale is None:
            return None
        rough = self.scaled.get((path, size, "rough"))
        return rough or self.scaled.put(
            (path, size, "rough"), pygame.transform.scale(stale, stale.get_rect().fit((0, 0, *size)).size)
        )

    def prefetch(self, paths: Iterable[Path], size: Size | None = None) -> None:
        for path in paths:
            if self._lacks(order := (path, size)) and order not in self._pending:
                self._pending[order] = self._later.submit(_prepare, *order, self._halved)
                self._ahead.add(order)

    def ready(self, paths: Sequence[Path]) -> bool:
        """Whether these can be drawn without a wait. Those that cannot are queued for decoding."""
        lacking = [(path, None) for path in paths if self._lacks((path, None))]
        for order in lacking:
            self._ask(order)
        return not lacking

    def drop_unasked(self) -> None:
        """After a frame: forget orders for what has scrolled out of sight."""
        for order, work in list(self._pending.items()):
            if order not in self._asked and order not in self._ahead and work.cancel():
                del self._pending[order]
        self._asked.clear()

    def collect(self) -> bool:
        """Take in what the worker has finished, and say whether there was anything."""
        done = [order for order, work in self._pending.items() if work.done()]
        for order in done:
            self._ahead.discard(order)
            self._keep(order, self._pending.pop(order).result)
        return bool(done)

    def trim(self) -> None:
        """Give the system back the memory of what has been dropped, once there is enough of it."""
        if self.scaled.dropped + self._originals.dropped > _WORTH_TRIMMING:
            self.scaled.dropped = self._originals.dropped = 0
            trim_heap()

    def close(self) -> None:
        for worker in (self._now, self._later):
            worker.shutdown(cancel_futures=True)

    def _lacks(self, order: Order) -> bool:
        """Whether a worker has yet to make it."""
        path, size = order
        return (
            self.in_background and path not in self.broken and not (self.scaled if size else self._originals).get(order)
        )

    def _ask(self, order: Order) -> None:
        self._asked.add(order)
        if order not in self._pending or (order in self._ahead and self._pending[order].cancel()):
            self._pending[order] = self._now.submit(_prepare, *order, self._halved)
        self._ahead.discard(order)

    def _keep(self, order: Order, make: Callable[[], Surface]) -> Surface | None:
        path, size = order
        try:
            surface = make()
        except AssetError as error:
            self.broken.add(path)
            self._tell(str(error))
            return None
        if size:
            self._last_size[path] = size
        return (self.scaled if size else self._originals).put(order, surface)
