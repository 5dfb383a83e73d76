"""The Kokeshi and her note. She draws over a real screen, and lets through only the move that she asks for."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial

import pygame
from pygame import FRect, Surface

from game.words.steps import Step
from scenes import bar
from scenes.app import App
from scenes.ui.canvas import Canvas
from scenes.ui.targets import Action, Target
from scenes.ui.text import height_of, paragraph
from scenes.ui.theme import LAMP, WASHI
from scenes.ui.widgets import button

# Targets that change nothing in the game, by how their ids begin.
_HARMLESS = (
    *("rules", "menu", "log", "seen", "tally", "enlarge:", "zoom"),
    *("speaker", "speech", "remark:", "verse:", "about:"),
)
_SHADE = "#080a1470"
_BUTTON = (148, 40)
_TEXT = 22


class Coach:
    """She belongs to a lesson's scenes, and goes when they do."""

    def __init__(self, app: App, steps: Sequence[Step], then: Action) -> None:
        self._app, self.steps, self.finish = app, list(steps), then
        self.at = 0
        self._focused = -1
        self._read_at: FRect | None = None  # where the last note lay, if it had a Next button

    @property
    def step(self) -> Step:
        return self.steps[self.at]

    @property
    def way_on(self) -> str:
        return "Start my game" if self.at == len(self.steps) - 1 else "Next"

    @property
    def refusal(self) -> str:
        return self.step.why or f"Not just yet. Read my note, then click {self.way_on}."

    def draw(
        self, canvas: Canvas, places: Sequence[FRect], *, watching: bool, areas: Mapping[str, FRect] | None = None
    ) -> None:
        """After the scene. The note takes the first of the `places` that hides nothing lit,
        but stays put from one Next to another if it can, so that the button is still under the pointer.

        While `watching` the game move, only the way out is drawn. `areas` name what has no target.
        """
        step = self.step
        wanted = [] if watching else [each for each in canvas.targets if each.id.startswith(step.click)]
        self._guard(canvas, wanted, watching)
        if watching:
            self._draw_skip(canvas, places[0])
            return
        named = [*((each.id, each.rect) for each in canvas.targets), *(areas or {}).items()]
        shown = [rect.inflate(14, 14) for id, rect in named if id.startswith(step.show)]
        rings = [each.rect.inflate(_margin(each), _margin(each)) for each in wanted]
        _spotlight(canvas, shown, rings)
        stay = None if step.click else self._read_at
        place = min(places, key=lambda place: (len(place.collidelistall([*shown, *rings])), place != stay))
        self._read_at = None if step.click else place
        first = len(canvas.targets)
        self._draw_note(canvas, place)
        ahead = wanted or [each for each in canvas.targets[first:] if each.id.startswith("coach-")]
        if ahead and (self._focused != self.at or canvas.controls.focus is None):  # Enter does what is asked
            self._focused, canvas.controls.focus = self.at, ahead[0].key

    def _guard(self, canvas: Canvas, wanted: Sequence[Target], watching: bool) -> None:
        step = self.step
        for target in canvas.targets:
            if target.drop:  # wherever it lands, a drag does what a click would
                target.drop = partial(_dropped, wanted)
            if not target.id.startswith((*_HARMLESS, *step.click, *step.show)):
                target.tip = ""  # one voice at a time
            if target in wanted and target.click:
                target.click = partial(self._obeyed, target.click)
            elif target.click and not target.id.startswith(_HARMLESS + step.allow):
                target.dragged = None
                if watching:
                    target.click, target.refusal = None, ""  # so that a click hurries things
                else:
                    target.refusal = self.refusal

    def _obeyed(self, click: Action) -> None:
        self.at += 1
        click()

    def _turn_page(self) -> None:
        self._app.sound.play("page")
        self.at += 1

    def _draw_note(self, canvas: Canvas, note: FRect) -> None:
        """A wide place has the Kokeshi, the words and the buttons in a row; a narrow one, in a column."""
        step, last = self.step, self.at == len(self.steps) - 1
        if note.w > note.h:
            doll, words = (note.x + 40, note.centery), FRect(note.x + 78, note.y + 6, note.w - 256, note.h - 12)
        else:
            tall = min(note.h - 236, height_of(canvas, step.words, note.w - 36, _TEXT, leading=1.15) + 8)
            note = FRect(note.x, note.bottom - tall - 236, note.w, tall + 236)
            doll, words = (note.centerx, note.y + 66), FRect(note.x + 18, note.y + 126, note.w - 36, tall)
        canvas.target(Target("coach", note, slide=lambda _: None))  # what it hides cannot be clicked
        canvas.piece("glow", note, alpha=0.6)
        canvas.piece("note", note)
        canvas.piece_at(f"kokeshi_{step.mood}" if step.mood else "kokeshi", doll, 0.56)
        paragraph(canvas, step.words, words, _TEXT, middle=True, leading=1.15)
        if not step.click:
            go: Action = self.finish if last else self._turn_page
            place = _skip_place(note).move(0, -48)
            key = ("coach", self.at)  # a double click turns one page
            button(canvas, self.way_on, place, go, "main", id="coach-done" if last else "coach-next", key=key)
        if not last:
            self._draw_skip(canvas, note)

    def _draw_skip(self, canvas: Canvas, note: FRect) -> None:
        button(canvas, "Skip the lesson", _skip_place(note), self.finish, id="skip-lesson", size=17)


def _skip_place(note: FRect) -> FRect:
    place = FRect((0, 0), _BUTTON)
    if note.w > note.h:
        place.midright = (note.right - 14, note.centery + 24)
    else:
        place.midbottom = (note.centerx, note.bottom - 14)
    return place


def _dropped(wanted: Sequence[Target], dragged: object) -> None:
    for target in wanted:
        if target.dragged == dragged and target.click:
            target.click()


def _margin(target: Target) -> float:
    return 16 if target.rect.h > 60 else 8


def _spotlight(canvas: Canvas, shown: Sequence[FRect], rings: Sequence[FRect]) -> None:
    """All else is shaded. What is to be clicked has a thick ring and an arrow; what is only shown, a thin line."""
    on_the_bar = [rect for rect in shown if rect.centery > canvas.h - bar.HEIGHT]  # which is never shaded

    def pixels(rect: FRect) -> list[int]:
        return [round(value * canvas.scale) for value in rect]

    def make() -> Surface:
        shade, radius = Surface(canvas.size, pygame.SRCALPHA), round(9 * canvas.scale)
        if rings or shown != on_the_bar:
            shade.fill(_SHADE, pixels(FRect(0, 0, canvas.w, canvas.h - bar.HEIGHT)))
        for rect in (*shown, *rings):
            pygame.draw.rect(shade, (0, 0, 0, 0), pixels(rect), border_radius=radius)
        for rects, colour, width in ((shown, WASHI, 1.5), (rings, LAMP, 4)):
            for rect in rects:
                pygame.draw.rect(shade, colour, pixels(rect), max(1, round(width * canvas.scale)), radius)
        return shade

    if shown or rings:
        key = ("spotlight", canvas.size, tuple(map(tuple, shown)), tuple(map(tuple, rings)))
        if shade := canvas.when_ready(key, make):
            canvas.blit(shade, 0, 0)
    arrows = rings or on_the_bar
    if len(arrows) == 1:
        canvas.piece_at("pointer", (arrows[0].centerx, arrows[0].y - 8), 1.7, angle=180)
