"""The stack of scenes, and the fade from one to the next."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import ClassVar, Protocol

from game.store.settings import Settings
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Controls

_FADE = 0.22
_LONGEST_ARRIVAL = 0.6


class Screen(Protocol):
    """What the frame loop needs of a scene. `scenes/scene.py` explains each, and gives the defaults."""

    overlay: ClassVar[bool]
    hides_all: ClassVar[bool]

    @property
    def busy(self) -> bool: ...
    @property
    def ready_for_move(self) -> bool: ...
    @property
    def animating(self) -> bool: ...
    def draw(self, canvas: Canvas) -> None: ...
    def update(self, dt: float) -> bool: ...
    def hurry(self) -> None: ...
    def back(self) -> None: ...
    def digit(self, number: int) -> None: ...
    def dropped(self, paths: list[Path]) -> bool: ...
    def focus_lost(self) -> None: ...
    def reload(self) -> None: ...
    def covered(self) -> None: ...
    def left(self) -> None: ...
    def __hash__(self) -> int: ...


class SceneManager:
    def __init__(self, settings: Settings, controls: Controls, redraw: Callable[[], None]) -> None:
        self._settings, self._controls, self._redraw = settings, controls, redraw
        self.stack: list[Screen] = []
        self.fade = 0.0  # during a fade, the share that is left of the screen before
        self.arriving = 0.0  # seconds for which a new screen may still fill in, a little each frame
        self._begun = True

    @property
    def top(self) -> Screen:
        return self.stack[-1]

    @property
    def busy(self) -> bool:
        return self.fade > 0 or self.top.busy

    @property
    def just_cut(self) -> bool:
        """Whether this is the first frame of a screen that came with no fade."""
        return self.arriving == _LONGEST_ARRIVAL and not self.fade

    def go(self, scene: Screen, *, cut: bool = False) -> None:
        """Replace every scene. Leave a secret with a `cut`: a fade would show it."""
        self._change([scene], cut)

    def open(self, scene: Screen, *, cut: bool = False) -> None:
        if not scene.overlay:
            for beneath in self.stack:
                beneath.covered()
        self._change([*self.stack, scene], cut=cut or scene.overlay)

    def close(self) -> None:
        if len(self.stack) > 1:
            self._change(self.stack[:-1], cut=self.top.overlay)

    def dissolve(self) -> None:
        """From what the window shows now to whatever is drawn next."""
        if self._settings.speed != "instant":
            self.fade = 1
        self.arriving = _LONGEST_ARRIVAL
        self._redraw()

    def update(self, dt: float) -> bool:
        fading = self.fade > 0
        passed, self._begun = dt * self._begun, True  # the time before a change is no part of its fade
        self.fade, self.arriving = max(0, self.fade - passed / _FADE), max(0, self.arriving - passed)
        return self.top.update(0 if self.fade else dt) or fading  # what moved during a fade would be smeared

    def draw(self, canvas: Canvas) -> None:
        first = max(i for i, scene in enumerate(self.stack) if scene.hides_all or not scene.overlay or i == 0)
        for scene in self.stack[first:]:
            canvas.owner = scene
            if scene.overlay and not scene.hides_all:
                canvas.cover()
            scene.draw(canvas)

    def _change(self, stack: list[Screen], cut: bool) -> None:
        self.fade, self.arriving = 0, _LONGEST_ARRIVAL * bool(self.stack)
        if self.stack and not cut:
            self.dissolve()
        self._begun = False
        gone, self.stack = [scene for scene in self.stack if scene not in stack], stack
        for scene in gone:
            scene.left()
        self._controls.forget()
        self._redraw()
