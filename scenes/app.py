"""The frame loop, and the things that every scene shares."""

from __future__ import annotations

import gc
import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path
from random import Random
from time import perf_counter
from typing import TYPE_CHECKING, Protocol

import pygame
from pygame.event import Event

from game import registry
from game.autosave import Autosave
from game.saves import Saves
from game.store.folder import Folder
from game.store.index import Index
from game.store.pages import Pages
from game.store.records import Records
from game.store.settings import SettingsFile
from scenes.inputs import Inputs
from scenes.manager import SceneManager
from scenes.navigator import Navigator
from scenes.ui.cache import return_freed_memory
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Controls
from scenes.ui.frame import Painter
from scenes.ui.notices import Notices
from scenes.ui.pictures import Pictures, Size
from scenes.ui.sound import Sound
from scenes.window import Window

if TYPE_CHECKING:
    from game.host import AnyHost
    from game.library import Library
    from game.phones.table import Phones

_DOZE_AFTER = 0.5  # seconds in which nothing has changed; then it looks for events less often
_RETRY_EVERY = 2.0  # seconds between tries at whatever could not be read or saved
_THINKING, _THINKING_WHILE_ANIMATING = 0.006, 0.003  # seconds of each frame for the computer players
_FILLING_IN, _FILLING_IN_A_FADE = 0.003, 0.008  # seconds of each frame for scaling a new screen's pictures and text
_BUSY_FRAME = 0.01  # seconds
_SWITCH_INTERVAL = 0.0005  # seconds for which another thread may keep the interpreter from the frame; usually 0.005
_LONGEST_STEP = 0.1  # a stall must not skip an animation


class PhoneUsher(Protocol):
    """What the frame loop needs of `scenes/phones/usher.py`, which is imported only when phones are asked for."""

    phones: Phones

    @property
    def ready_for_move(self) -> bool: ...
    def update(self, dt: float) -> None: ...
    def close(self) -> None: ...


class App:
    def __init__(
        self,
        home: Path,
        routes: Callable[[App], Navigator],
        seed: int | None = None,
        size: Size | None = None,
        *,
        stepped: bool = False,
    ) -> None:
        """A `stepped` app is driven frame by frame. So that runs repeat, it waits for workers and ignores the clock."""
        return_freed_memory()
        sys.setswitchinterval(_SWITCH_INTERVAL)
        self.stepped = stepped
        self.notices = Notices()
        self.folder = Folder(home, self.tell)
        self._settings_file = SettingsFile(self.folder, registry.options())
        self.settings = self._settings_file.settings
        self.index = Index(self.folder)
        self.autosave = Autosave(self.folder, self.index)
        self.rng = Random(seed)
        self.window = Window(self.settings, size)
        self.sound = Sound(self.settings, self.tell)
        self.pictures = Pictures(self.tell, in_background=not stepped)
        self.controls = Controls(lambda: self.scenes.top.hurry())
        self.canvas = Canvas(self.pictures, self.controls, self.settings)
        self.scenes = SceneManager(self.settings, self.controls, self.redraw)
        self.host: AnyHost | None = None  # of the match in play
        self.pause: Callable[[], object] = lambda: None  # opens the menu within that match
        self.usher: PhoneUsher | None = None  # while phones may join
        self.loopback_only = False  # whether the phones' server is kept from the network
        self.running = True
        self.in_focus = True
        self.menus_shown = 0
        self._painter = Painter()
        self._stale = True
        self._frame_began = 0.0
        self._settings_due = False
        self._since_retry = 0.0
        self._given_up: list[str] = []
        self._library: Library | None = None
        self._loading: Iterator[object] | None = None
        self.once_loaded: Callable[[], object] | None = None
        self.routes = routes(self)
        self.inputs = Inputs(self)

    @property
    def library(self) -> Library:
        if self._library is None:
            self._library = self.routes.load_library()
        return self._library

    @property
    def phones(self) -> Phones | None:
        return self.usher.phones if self.usher else None

    @property
    def saves(self) -> Saves:
        return self.autosave.games

    @property
    def book(self) -> Pages:
        return self.autosave.book

    @property
    def records(self) -> Records:
        return self.autosave.records

    @property
    def motion_allowed(self) -> bool:
        """Whether petals and flames may move, and lists may glide."""
        return self.in_focus and not self.settings.reduced_motion

    def tell(self, message: str) -> None:
        self.notices.tell(message)
        self.redraw()

    def redraw(self) -> None:
        self._stale = True

    def repaint(self) -> None:
        """Paint the whole window next time, not only what has changed."""
        self._painter.forget()

    def run_match(self, host: AnyHost, pause: Callable[[], object]) -> None:
        """From now on it is advanced every frame. Whoever sits down sees to storing it."""
        self.host, self.pause = host, pause

    def close_phones(self) -> None:
        if usher := self.usher:
            self.usher = None
            usher.close()

    def save_settings(self) -> None:
        self._settings_file.save()

    def save_settings_soon(self) -> None:
        """Once the next screen has faded in, since a new game's first frame has files enough to write."""
        self._settings_due = True

    def toggle_full_screen(self) -> None:
        self.window.set_full_screen(not self.settings.full_screen)
        self.save_settings()

    def retry_storage(self) -> None:
        self._since_retry, unsaved = 0, self.folder.unsaved
        if self.folder.retry():
            self.routes.readmit_phones()
            for scene in list(self.scenes.stack):
                scene.reload()
            self.redraw()
        if self.folder.unsaved != unsaved:
            self.redraw()

    def quit(self) -> None:
        """Asks first, if anything would be lost."""
        self.save_settings()
        self.retry_storage()
        if not self.folder.unsaved:
            self._stop()
        else:
            self.routes.confirm_quit(list(self.folder.unsaved), self._stop)

    def _stop(self) -> None:
        self.running, self._given_up = False, self.folder.unsaved

    @property
    def lost_unasked(self) -> list[str]:
        """After `close`: what only closing changed, such as a line still in its field, and could not be saved."""
        return [what for what in self.folder.unsaved if what not in (*self._given_up, SettingsFile.WHAT)]

    def load_ahead(self) -> None:
        gc.set_threshold(20_000)  # collecting as often as usual jolts frames
        self._loading = self.routes.load_ahead()

    def when_loaded(self, action: Callable[[], object]) -> None:
        """For a click on the menu in its first moment: the frames go on until the other parts are there."""
        if self._loading:
            self.once_loaded = action
        else:
            action()

    def run(self) -> None:
        clock, dt, still = pygame.Clock(), 0.0, 0.0
        while self.running:
            still = 0 if self.frame(self.inputs.fetch(), dt) else still + dt
            awake = self.scenes.busy or self.usher or (self.in_focus and still < _DOZE_AFTER)
            dt = min(_LONGEST_STEP, clock.tick(60 if awake else 15) / 1000)

    def frame(self, events: Iterable[Event], dt: float, paint: bool = True) -> bool:
        """One turn of the loop. Nothing is drawn unless something changed; returns whether it did."""
        self._frame_began = perf_counter()
        if self._settings_due and not self.scenes.fade:
            self._settings_due = False
            self.save_settings()
        self.controls.tick(dt)
        for event in events:
            self.inputs.handle(event)
            self._stale = True
        self._since_retry += dt
        if self._since_retry >= _RETRY_EVERY:
            self.retry_storage()
        self.sound.update(dt)
        self._load_more()
        if self.usher:
            self.usher.update(dt)
        if self.host and not self._busy_frame:
            top = self.scenes.top
            may_move = top.ready_for_move or bool(self.usher and self.usher.ready_for_move)
            may_move &= not self.scenes.fade  # saving it would jolt the fade
            self.host.advance(_THINKING_WHILE_ANIMATING if top.animating else _THINKING, may_move=may_move)
        if self.phones:
            self.phones.publish()
        changed = self.scenes.update(dt) | self.pictures.collect() | bool(self._library and self._library.poll())
        if not (changed or self._stale):
            return False
        if self._busy_frame and self.scenes.fade == 1:  # nothing of the new screen would show yet
            self._stale, self.canvas.targets = True, []
            self.controls.take([])
            return True
        self._stale = False
        self._draw()
        if self.controls.take(self.canvas.targets):  # something else has come under the pointer
            self._draw()
            self.controls.take(self.canvas.targets)
        self.pictures.drop_unasked()
        self.inputs.follow_typing()
        if paint:
            self.paint()
        if not self._busy_frame:
            self.pictures.trim()
        return True

    def paint(self) -> None:
        if self._painter.paint(self.window.surface, self.canvas.blits, self.scenes.fade):
            self.window.flip()

    def show_now(self) -> None:
        """Put the present scene on the window at once, so that a fade cannot start from the one before."""
        self.scenes.fade = 0
        self._draw()
        self.paint()

    def close(self) -> None:
        try:
            self.close_phones()
            for scene in self.scenes.stack:
                scene.left()
            if self._library:
                self._library.close()
        finally:
            self._settings_file.save(create=True)
            self.folder.retry()
        self.pictures.close()
        self.sound.close()
        self.window.close()

    def _load_more(self) -> None:
        if self._loading and not list(islice(self._loading, 1)):
            action, self.once_loaded, self._loading = self.once_loaded, None, None
            if action:
                action()

    @property
    def _busy_frame(self) -> bool:
        """A new screen has taken long to open, as when a game is dealt and saved. What can wait for a frame, does."""
        return self._filling_in and perf_counter() > self._frame_began + _BUSY_FRAME

    @property
    def _filling_in(self) -> bool:
        return bool(self.scenes.arriving) and not self.stepped

    def _draw(self) -> None:
        if self.window.surface.size != self.canvas.size:
            self._painter.forget()
        allowance = _FILLING_IN_A_FADE if self.scenes.fade else _FILLING_IN
        if self._busy_frame or self.scenes.just_cut:  # a cut has the whole window to paint
            allowance = 0
        self.canvas.begin(self.window.surface.size, allowance if self._filling_in else None)
        self.scenes.draw(self.canvas)
        self.notices.draw(self.canvas)
        if self.canvas.left_out:
            self._stale = True
        else:
            self.scenes.arriving = 0
