"""Choosing how hard the game is: a rung of the ladder, or any mixture."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.haiku.ladder import LADDER, LOOK_ALIKES, RULEBOOK, Difficulty, rung_of
from game.store.settings import Settings
from game.words import haiku as words
from scenes.app import App
from scenes.page import heading
from scenes.scene import Scene
from scenes.ui.canvas import Canvas
from scenes.ui.text import paragraph, write
from scenes.ui.theme import FADED, HIGHLIGHT
from scenes.ui.widgets import Kind, button, choice, knob

_PARTS = {"deal": "The six prints", "secret": "Your secret print", "journey": "A miss"}


def remembered(settings: Settings, *, solo: bool) -> Difficulty:
    """Until a deal has been chosen, one person with companions gets look-alikes in place of the rulebook's game."""
    options = settings.options
    stored = Difficulty(options["haiku_deal"] or RULEBOOK.deal, options["haiku_secret"], options["journey"])
    return LOOK_ALIKES if solo and stored == RULEBOOK and not options["haiku_deal"] else stored


def remember(settings: Settings, difficulty: Difficulty) -> None:
    settings.options["haiku_deal"], settings.options["haiku_secret"], settings.options["journey"] = difficulty


def draw_ladder(app: App, canvas: Canvas, room: FRect, chosen: Difficulty, note: str) -> None:
    """A choice goes straight into the settings. `note` says why the rung has moved by itself, if it has."""
    choose, rung = partial(remember, app.settings), rung_of(chosen)
    heading(canvas, "From easy to hard", room.x, room.y + 14)
    if note:
        slip = FRect(room.right - 312, room.y, 268, 30)
        canvas.fill(slip, HIGHLIGHT, 5)
        write(canvas, note, slip.centerx, slip.centery - 1, 17, face="italic", align=0.5, room=slip.w - 12)
    mix = partial(app.scenes.open, Mixing(app, chosen, choose))
    knob(canvas, "brush", "Mix your own", (room.right - 18, room.y + 14), mix, id="mix")
    pitch = (room.w + 5) / len(LADDER)
    for i, (name, difficulty) in enumerate(LADDER.items()):
        place, (title, about) = FRect(room.x + i * pitch, room.y + 40, pitch - 5, 42), words.RUNGS[name]
        kind: Kind = "gilt" if name == rung else "plain"
        button(canvas, title, place, partial(choose, difficulty), kind, id=f"rung:{name}", tip=about, size=17)
    about = words.RUNGS[rung][1] if rung else words.mixture(chosen)
    paragraph(canvas, about, FRect(room.x, room.y + 90, room.w, 42), 18, FADED, "italic", leading=1.1)


class Mixing(Scene):
    overlay = True

    def __init__(self, app: App, chosen: Difficulty, choose: Callable[[Difficulty], None]) -> None:
        super().__init__(app)
        self._chosen, self._choose = chosen, choose

    def draw(self, canvas: Canvas) -> None:
        canvas.cover()
        sheet = canvas.centred(700, 540)
        canvas.piece("sheet", sheet)
        x, w = sheet.x + 44, sheet.w - 88
        write(canvas, "Mix your own", x, sheet.y + 50, 36, face="title")
        for i, (part, title) in enumerate(_PARTS.items()):
            y, value, ways = sheet.y + 104 + i * 122, getattr(self._chosen, part), words.WAYS[part]
            heading(canvas, title, x, y)
            titles = {way: each[0] for way, each in ways.items()}
            choice(canvas, FRect(x, y + 22, w, 42), titles, value, partial(self._set, part), id=part)
            paragraph(canvas, ways[value][1], FRect(x, y + 70, w, 28), 18, FADED, "italic")
        button(canvas, "Done", FRect(sheet.right - 204, sheet.bottom - 72, 160, 44), self.back, "main", id="close")

    def _set(self, part: str, value: str) -> None:
        self._chosen = self._chosen._replace(**{part: value})
        self._choose(self._chosen)
