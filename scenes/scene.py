"""The base of every screen."""

from __future__ import annotations

from abc import ABC, abstractmethod
from pathlib import Path
from typing import ClassVar

from scenes.app import App
from scenes.ui.canvas import Canvas
from scenes.ui.playback import Playback


class Scene(ABC):
    overlay: ClassVar[bool] = False  # the scene beneath shows through, dimmed
    hides_all: ClassVar[bool] = False  # an overlay that fills the window, so that nothing beneath need be drawn

    def __init__(self, app: App) -> None:
        self.app = app
        self.playback = Playback(app.settings)

    @property
    def busy(self) -> bool:
        """Something will happen without the player."""
        return self.playback.busy

    @property
    def ready_for_move(self) -> bool:
        """Whether the host may now shuffle, or let a computer move. They think on either way."""
        return False

    @property
    def animating(self) -> bool:
        return self.playback.busy or self.app.scenes.fade > 0

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def update(self, dt: float) -> bool:
        """Only the top scene is updated. Returns whether it must be drawn again."""
        return self.playback.update(dt)

    def hurry(self) -> None:
        """A click on nothing."""
        self.playback.hurry()

    def back(self) -> None:
        """The Escape key."""
        self.app.scenes.close()

    def digit(self, number: int) -> None:  # noqa: B027
        """A number key, outside any text field."""

    def dropped(self, paths: list[Path]) -> bool:
        """Files dropped on the window; returns whether it took them."""
        return False

    def focus_lost(self) -> None:  # noqa: B027
        """Told to every scene in the stack."""

    def reload(self) -> None:  # noqa: B027
        """A stored file that could not be read before has now been read."""

    def covered(self) -> None:  # noqa: B027
        """A full screen is about to open above it. Anyone may be holding the mouse when that closes."""

    def left(self) -> None:  # noqa: B027
        """It has been taken off the stack."""
