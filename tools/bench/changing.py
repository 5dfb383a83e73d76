"""The frames in which one screen gives way to another, over the tour's scenarios."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import pygame
from pygame.event import Event

from scenes.selftest.driver import Driver
from tests.support.scenarios import scenarios
from tools.bench.entering import FULL_HD

_EMPTY_FRAME = 0.0002  # seconds


class Changing(Driver):
    """Hurries through a scenario, but plays the first entry to each screen at a real 60 frames a second."""

    def __init__(self, home: Path) -> None:
        self.longest: defaultdict[str, float] = defaultdict(float)  # by the scene that was entered
        self._clock = pygame.Clock()
        self._shown: object = None  # a scenario may also change the screen between frames
        super().__init__(home, FULL_HD, stepped=False)
        self.app.load_ahead()
        for _ in range(60):
            self._timed((), 1 / 60)
            self._clock.tick(60)
        self.longest.clear()

    def frame(self, *events: Event, dt: float | None = None) -> None:
        scenes = self.app.scenes
        seconds = self._timed(events, self.step if dt is None else dt)
        if seconds < _EMPTY_FRAME:  # a scenario that waits for a thread must not run out of frames
            time.sleep(_EMPTY_FRAME)
        before, self._shown = self._shown, scenes.top
        first = self.scene not in self.longest
        while scenes.top is not before:
            self.longest[self.scene] = max(self.longest[self.scene], seconds)
            if not (first and (scenes.fade or scenes.arriving or self.app.pictures.awaited)):
                break
            self._clock.tick(60)
            seconds = self._timed((), 1 / 60)

    def _timed(self, events: Iterable[Event], dt: float) -> float:
        pygame.event.clear()
        began = time.perf_counter()
        self.app.frame(events, dt)
        return time.perf_counter() - began


def scenario_names() -> list[str]:
    return list(scenarios())


def changes(home: Path, scenario: str) -> dict[str, float]:
    """The longest frame on entering each scene of one of the tour's scenarios."""
    with Changing(home) as player:
        scenarios()[scenario](player)
        return dict(player.longest)
