"""An open book under a row of buttons, whose leaves turn."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from pygame import FRect

from scenes.app import App
from scenes.scene import Scene
from scenes.ui.canvas import Canvas
from scenes.ui.notices import KEEP_CLEAR
from scenes.ui.playback import Beat, Script, ease
from scenes.ui.targets import Action, Target
from scenes.ui.text import write
from scenes.ui.theme import FADED, LAMP
from scenes.ui.widgets import button, hairline, knob

Leaf: TypeAlias = Callable[[Canvas, FRect], None]  # draws one page, within its margins
Spread: TypeAlias = tuple[Leaf, Leaf]
_W, _H = 600, 624
_TURN = 0.45  # seconds


class OpenBook(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._turning: tuple[Spread, bool] | None = None  # the spread that is being left, and whether forwards
        self._turned = 0.0

    def turn_from(self, spread: Spread, *, forwards: bool) -> None:
        self.playback.stop()
        self._turning = None
        self.app.sound.play("page")
        if self.app.motion_allowed:
            self._turning, self._turned = (spread, forwards), 0
            self.playback.play(self._turn())

    def _turn(self) -> Script:
        yield Beat(_TURN, partial(setattr, self, "_turned"))
        self._turning = None

    def draw_head(self, canvas: Canvas, title: str) -> FRect:
        """Returns the room between the title and Back."""
        canvas.ground()
        stage = canvas.centred(1280, 720)
        write(canvas, title, stage.x + 28, stage.y + 30, 40, LAMP, "title", room=130)
        button(canvas, "Back", FRect(stage.right - 112, stage.y + 10, 92, 40), self.back, id="back")
        room = FRect(stage.x + 164, stage.y + 10, 988, 40)
        canvas.target(Target(KEEP_CLEAR, room))
        return room

    def draw_book(self, canvas: Canvas, spread: Spread, previous: Action | None, next: Action | None) -> None:
        cover = cover_of(canvas)
        canvas.piece("book_cover", cover)
        left, right = (FRect(cover.x + 20 + side * _W, cover.y + 12, _W, _H) for side in (0, 1))
        if self._turning:
            targets, written = len(canvas.targets), len(canvas.written)
            old, forwards = self._turning
            early, late, t = (old, spread, self._turned) if forwards else (spread, old, 1 - self._turned)
            _draw_turn(canvas, early, late, left, right, ease(t))
            del canvas.targets[targets:], canvas.written[written:]  # nothing on a moving page can be clicked
        else:
            _draw_leaf(canvas, spread, 0, left)
            _draw_leaf(canvas, spread, 1, right)
        if previous:
            knob(canvas, "left", "", (left.x - 6, left.centery), previous, id="previous", scale=1.4)
        if next:
            knob(canvas, "right", "", (right.right + 6, left.centery), next, id="next", scale=1.4)


def cover_of(canvas: Canvas) -> FRect:
    return canvas.centred(1240, 650).move(0, 25)


def _draw_leaf(canvas: Canvas, spread: Spread, side: int, place: FRect) -> None:
    canvas.piece(("book_left", "book_right")[side], place)
    spread[side](canvas, FRect(place.x + 34 + 6 * side, place.y + 26, _W - 74, _H - 54))


def _draw_turn(canvas: Canvas, early: Spread, late: Spread, left: FRect, right: FRect, t: float) -> None:
    """The right-hand leaf is folded over, and the fold runs to the spine. So no page is ever scaled."""
    fold = right.right - _W * t
    flap = FRect(fold - _W * t, left.y, _W * t, _H)
    for spread, side, place, seen in (
        (early, 0, left, FRect(left.x, left.y, min(_W, flap.x - left.x), _H)),
        (early, 1, right, FRect(right.x, left.y, flap.x - right.x, _H)),
        (late, 1, right, FRect(fold, left.y, flap.w, _H)),
        (late, 0, FRect(flap.topleft, left.size), flap),
    ):
        if seen.w >= 1:
            with canvas.clipped(seen):
                _draw_leaf(canvas, spread, side, place)
    with canvas.clipped(left.union(right)):
        for width in (3, 8, 15, 24, 36):
            for x in (flap.x - width, fold):
                canvas.fill(FRect(x, left.y, width, _H), "#2a1c10", alpha=0.4 * t * (1 - t))


def titled(canvas: Canvas, room: FRect, title: str, about: str = "") -> FRect:
    """A page's heading. Returns the room beneath it."""
    used = write(canvas, title, room.x, room.y + 20, 34, face="title", room=room.w * 0.6)
    write(canvas, about, room.right, room.y + 24, 19, FADED, "italic", align=1, room=room.w - used - 16)
    hairline(canvas, room.x, room.right, room.y + 46)
    return FRect(room.x, room.y + 56, room.w, room.h - 56)


def cells(room: FRect, columns: int, rows: int) -> list[FRect]:
    w, h = room.w / columns, room.h / rows
    return [FRect(room.x + column * w, room.y + row * h, w, h) for row in range(rows) for column in range(columns)]
