"""Surfaces kept within a budget of memory."""

from __future__ import annotations

import ctypes
import sys
from collections import OrderedDict
from collections.abc import Hashable
from contextlib import suppress

from pygame import Surface


def return_freed_memory() -> None:
    """Left to itself, glibc keeps what large pictures have freed: a heap for each thread, of any size."""
    if sys.platform == "linux":
        trim_threshold, mmap_threshold, arena_max = -1, -3, -8
        with suppress(OSError, AttributeError):  # another C library
            mallopt = ctypes.CDLL(None).mallopt
            mallopt(trim_threshold, 2**23)  # a little is kept, since fresh pages are slow
            mallopt(mmap_threshold, 2**20)
            mallopt(arena_max, 1)


def trim_heap() -> None:
    """Give back the holes that small pictures have left. It takes a few milliseconds."""
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            ctypes.CDLL(None).malloc_trim(0)


def _weight(surface: Surface) -> int:
    return surface.get_pitch() * surface.height + 400  # a small one costs more than its pixels


class SurfaceCache:
    """The one that has gone longest unused is dropped first."""

    def __init__(self, megabytes: float) -> None:
        self.megabytes = megabytes
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._bytes = 0
        self.dropped = 0  # bytes, for its owner to reset

    def get(self, key: Hashable) -> Surface | None:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
        return surface

    def put(self, key: Hashable, surface: Surface) -> Surface:
        if key in self._surfaces:
            self._bytes -= _weight(self._surfaces.pop(key))
        self._surfaces[key] = surface
        self._bytes += _weight(surface)
        while self._bytes > self.megabytes * 2**20 and len(self._surfaces) > 1:
            weight = _weight(self._surfaces.popitem(last=False)[1])
            self._bytes -= weight
            self.dropped += weight
        return surface
