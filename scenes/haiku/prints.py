"""Prints on the table, each with its Symbol, and the closer look that any of them allows."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.haiku.box import SYMBOLS, Print
from game.store.text import tidy
from scenes.app import App
from scenes.scene import Scene
from scenes.ui.canvas import Canvas, around
from scenes.ui.targets import Target
from scenes.ui.text import paragraph, write
from scenes.ui.theme import FADED, IVORY, LAMP, STRAW, SUMI, WASHI
from scenes.ui.widgets import button, knob


def mounted(app: App, canvas: Canvas, one: Print, rect: FRect, shadow: bool = True) -> None:
    """Whole, on a paper mount. One whose picture has gone shows its title instead."""
    if shadow:
        canvas.piece("shadow", rect)
    canvas.fill(rect, WASHI)
    artwork = app.library.artwork(one)
    if artwork and (canvas.picture(artwork.path, rect) or artwork.path not in canvas.pictures.broken):
        return
    title = tidy(one.title, 60)
    paragraph(canvas, title, rect.inflate(-16, -40).move(0, -8), 22, face="italic", align=0.5, middle=True)
    write(canvas, "picture missing", rect.centerx, rect.bottom - 16, 16, FADED, align=0.5, room=rect.w - 8)


def prefetch(app: App, prints: Sequence[Print], like: FRect) -> None:
    paths = [artwork.path for artwork in map(app.library.artwork, prints) if artwork]
    app.pictures.prefetch(paths, app.canvas.pixels(like.w, like.h))


def draw_prints(
    app: App,
    canvas: Canvas,
    prints: Sequence[Print],
    places: Sequence[FRect],
    *,
    framed: Print | None = None,
    choose: Callable[[Print], object] | None = None,
    overhang: float = 0,
) -> None:
    """Where there is nothing to choose, a click enlarges. Symbols stand out to the left by `overhang`."""
    for index, (one, place, symbol) in enumerate(zip(prints, places, SYMBOLS, strict=True)):
        enlarge = partial(look_closer, app, prints, index)
        touch = canvas.target(
            Target(f"print:{symbol}", place, partial(choose, one) if choose else enlarge, inspect=enlarge)
        )
        if one == framed:
            canvas.piece("frame", place)
        elif touch.hovered:
            canvas.piece("glow", place, alpha=0.8)
        mounted(app, canvas, one, place, shadow=one != framed)
        canvas.piece_at(f"symbol_{symbol}", (place.x + 26 - overhang, place.bottom - 20), 0.92)
        if choose:  # its knob shows only on the print pointed at, to leave the others clear
            corner, id = (place.right - 24, place.bottom - 24), f"enlarge:{symbol}"
            if touch.hovered or canvas.pointed(id):
                knob(canvas, "zoom", "Enlarge", corner, enlarge, id=id)
            else:
                canvas.target(Target(id, around(corner, 38, 38), enlarge))


def plaque(canvas: Canvas, text: str, place: FRect, width: float = 130, *, red: bool = False) -> None:
    """A label on a print's lower edge."""
    rect = around((place.centerx, place.bottom - 8), width, 26)
    canvas.piece("button_main" if red else "button_gilt", rect)
    write(canvas, text, rect.centerx, rect.centery, 17, IVORY if red else SUMI, "bold", align=0.5, room=width - 10)


def look_closer(app: App, prints: Sequence[Print], index: int = 0) -> None:
    app.scenes.open(CloserLook(app, prints, index))


class CloserLook(Scene):
    """Titles stay hidden: a poem is about the picture."""

    overlay = True

    def __init__(self, app: App, prints: Sequence[Print], index: int) -> None:
        super().__init__(app)
        self._prints, self._index = prints, index

    def draw(self, canvas: Canvas) -> None:
        canvas.cover("#080a14d0")
        h = min(canvas.h - 92, (canvas.w - 150) / 1.5)
        place = around((canvas.w / 2, canvas.h / 2 - 28), h * 1.5, h)
        one, y = self._prints[self._index], place.bottom + 36
        self._draw_print(canvas, one, place)
        canvas.piece_at(f"symbol_{SYMBOLS[self._index]}", (place.x + 24, y))
        x = place.x + 58
        x += write(canvas, f"Print {self._index + 1} of {len(self._prints)}", x, y, 23, LAMP, "bold") + 18
        if artwork := self.app.library.artwork(one):
            credit = tidy(artwork.credit, 150)
            paragraph(canvas, credit, FRect(x, y - 24, place.right - x - 136, 48), 17, STRAW, "italic", middle=True)
        knob(
            canvas,
            "left",
            "Previous print",
            (place.x - 38, place.centery),
            partial(self._turn, -1),
            id="previous",
            scale=1.4,
        )
        knob(
            canvas,
            "right",
            "Next print",
            (place.right + 38, place.centery),
            partial(self._turn, 1),
            id="next",
            scale=1.4,
        )
        button(canvas, "Close", FRect(place.right - 120, y - 20, 120, 40), self.back, id="close")

    def hurry(self) -> None:
        self.back()

    def _draw_print(self, canvas: Canvas, one: Print, place: FRect) -> None:
        mounted(self.app, canvas, one, place)

    def _turn(self, step: int) -> None:
        self._index = (self._index + step) % len(self._prints)
