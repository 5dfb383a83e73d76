"""A computer player's thought, advanced a slice at a time so that no frame stalls."""

from __future__ import annotations

from collections.abc import Callable
from time import perf_counter
from typing import Generic, TypeVar

from game.rules import Thought

T = TypeVar("T")
_SLICE, _SHARED_SLICE = 0.006, 0.003  # seconds of each frame


class Thinking(Generic[T]):
    """A scene that is left is no longer updated, so its thinking stops with it."""

    def __init__(self, thought: Thought[T], then: Callable[[T], object]) -> None:
        self._thought, self._then = thought, then
        self.done = False

    def advance(self, *, animating: bool = False) -> bool:
        """Whether it has just finished. An animation leaves it less of the frame."""
        until = perf_counter() + (_SHARED_SLICE if animating else _SLICE)
        while not self.done and perf_counter() < until:
            try:
                next(self._thought)
            except StopIteration as finished:
                self.done = True
                self._then(finished.value)
                return True
        return False
