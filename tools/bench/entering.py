"""The first click into each part of the game. Like a launch, this imports no game's code."""

from __future__ import annotations

import time
from contextlib import closing
from pathlib import Path

import pygame
from pygame.event import Event

from scenes.app import App
from scenes.routes import Routes

FULL_HD = (1920, 1080)


def entries(home: Path) -> list[str]:
    """The menu's targets."""
    with closing(App(home, Routes, 1, FULL_HD, stepped=True)) as app:
        app.routes.to_menu()
        app.frame([], 0)
        return [target.id for target in app.canvas.targets if target.id != "quit"]


def enter(home: Path, id: str) -> tuple[float, float]:
    """From a menu that has stood for a second: the longest frame, and the time until the new screen is whole."""
    with closing(App(home, Routes, 1, FULL_HD)) as app:
        clock, frames, whole = pygame.Clock(), list[float](), 0.0

        def frame(*events: Event) -> None:
            pygame.event.get()
            began = time.perf_counter()
            app.frame(events, min(0.1, clock.get_time() / 1000))
            frames.append(time.perf_counter() - began)

        app.routes.to_menu()
        frame()
        app.load_ahead()
        shown = time.perf_counter()
        while time.perf_counter() < shown + 1:
            clock.tick(60)
            frame()
        (target,) = (target for target in app.canvas.targets if target.id == id)
        pos = tuple(round(each * app.canvas.scale) for each in target.rect.center)
        frames.clear()
        menu, clicked = app.scenes.top, time.perf_counter()
        frame(*(Event(kind, pos=pos, button=1) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)))
        while not whole or time.perf_counter() < clicked + 1:
            assert app.scenes.top is not menu or time.perf_counter() < clicked + 5, f"{id} opened nothing"
            drawn = app.scenes.top is not menu and app.canvas.targets  # a busy frame draws nothing
            if drawn and not (whole or app.canvas.left_out or app.pictures.awaited):
                whole = time.perf_counter() - clicked
            clock.tick(60)
            frame()
        return max(frames), whole
