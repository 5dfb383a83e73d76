"""All six prints at their largest: to study without singling one out, or to choose one unseen."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from game.haiku.box import SYMBOLS, Print
from game.match import Player
from game.words import haiku as words
from scenes import bar
from scenes.app import App
from scenes.haiku import layout
from scenes.haiku.hand import Hand
from scenes.haiku.prints import mounted, plaque
from scenes.scene import Scene
from scenes.ui.canvas import Canvas, around
from scenes.ui.controls import NOWHERE
from scenes.ui.playback import Beat, ease_out
from scenes.ui.targets import Action, Target
from scenes.ui.text import write
from scenes.ui.theme import IVORY, LAMP
from scenes.ui.widgets import button


def draw_numbered(app: App, canvas: Canvas, prints: Sequence[Print], places: Sequence[FRect]) -> None:
    """Each has its Symbol and the number of its key. None answers to the pointer."""
    for number, (one, place, symbol) in enumerate(zip(prints, places, SYMBOLS, strict=True), 1):
        mounted(app, canvas, one, place)
        size = 42 if place.w > 240 else 32
        x, y = place.x + size / 2 + 3, place.bottom - size / 2 + 3
        canvas.piece(f"symbol_{symbol}", around((x, y), size, size))
        canvas.piece("knob", around((x + size / 2 + 12, place.bottom - 9), 23, 23))
        write(canvas, str(number), x + size / 2 + 12, place.bottom - 11, 17, IVORY, "bold", align=0.5, room=14)


def draw_large(app: App, canvas: Canvas, prints: Sequence[Print], title: str) -> Sequence[FRect]:
    """The whole screen, but for what the bar holds. Returns the prints' places."""
    places = layout.six_large(canvas.w, canvas.h)
    canvas.ground()
    bar.desk(canvas)
    write(canvas, title, canvas.w / 2, places[0].y - 40, 38, LAMP, "title", align=0.5)
    draw_numbered(app, canvas, prints, places)
    return places


class SixPrints(Scene):
    overlay = hides_all = True

    def __init__(self, app: App, prints: Sequence[Print]) -> None:
        super().__init__(app)
        self._prints = prints

    def draw(self, canvas: Canvas) -> None:
        self._draw_table(canvas, words.STUDY_TITLE)
        close = bar.button_place(canvas, canvas.w - 16, 140)
        button(canvas, "Close", close, self.back, id="close")
        bar.instruction(canvas, None, words.STUDY, close.x)

    def hurry(self) -> None:
        self.back()

    def _draw_table(self, canvas: Canvas, title: str) -> Sequence[FRect]:
        return draw_large(self.app, canvas, self._prints, title)


class SeeingLot(SixPrints):
    """One poet learns which print they have drawn. Nothing shows until they ask, so the others can look away first."""

    def __init__(self, app: App, prints: Sequence[Print], poet: Player, lot: Print, seen: Action) -> None:
        super().__init__(app, prints)
        self._poet, self._lot, self._seen = poet, lot, seen
        self._shown = False

    def hurry(self) -> None:
        """A click beside a print must not end the glance."""

    def _show(self) -> None:
        self._shown = True

    def focus_lost(self) -> None:
        self._shown = False

    def back(self) -> None:
        if self._shown:
            self._shown = False
            self.app.show_now()  # or else the fade would carry the secret to those who look back
            self.app.sound.play("bell")
            self._seen()
        super().back()

    def draw(self, canvas: Canvas) -> None:
        places, place = self._draw_table(canvas, words.GLANCE_AWAY), bar.button_place(canvas, canvas.w - 16, 200)
        if self._shown:
            drawn = places[self._prints.index(self._lot)]
            canvas.piece("frame", drawn)
            mounted(self.app, canvas, self._lot, drawn, shadow=False)
            plaque(canvas, "You drew this", drawn)
            button(canvas, "I have seen it", place, self.back, "main", id="seen-lot")
        else:
            button(canvas, "Show my print", place, self._show, "main", id="show-lot")
        bar.instruction(canvas, self._poet, words.seeing_lot(self._poet, shown=self._shown), place.x)


class ChoosingPrint(SixPrints):
    """The others glance away, since the pointer shows. Sealing from here takes it off the print before the bell."""

    def __init__(self, app: App, prints: Sequence[Print], poet: Player, hand: Hand, seal: Action) -> None:
        super().__init__(app, prints)
        self._poet, self._hand, self._seal = poet, hand, seal
        self._dropped = 1.0
        self._chosen = False  # since this screen opened; a stray key must not then change the print

    def update(self, dt: float) -> bool:
        if not self._hand.is_open:
            self.back()
        return self._hand.update(dt) | super().update(dt)

    def hurry(self) -> None:
        """A click beside a print must not end the glance."""

    def digit(self, number: int) -> None:
        if number > len(self._prints):
            return
        if self._chosen:
            self.app.tell(words.SECOND_KEY)
        else:
            self._choose(self._prints[number - 1])

    def left(self) -> None:
        """Left by a key, the pointer may still lie where the print was."""
        app, (_, y) = self.app, self.app.controls.pointer
        if 0 <= y < app.canvas.h - bar.HEIGHT:
            app.controls.move(NOWHERE)
            k = app.canvas.scale / app.window.density
            pygame.mouse.set_pos(app.canvas.w / 2 * k, bar.middle(app.canvas) * k)

    def draw(self, canvas: Canvas) -> None:
        places, draft = self._draw_table(canvas, words.GLANCE_AWAY), self._hand.draft
        for one, place, symbol in zip(self._prints, places, SYMBOLS, strict=True):
            canvas.target(Target(f"print:{symbol}", place, partial(self._choose, one)))
        seal = bar.button_place(canvas, canvas.w - 16, 200)
        back = bar.button_place(canvas, seal.x - 8, 110)
        button(canvas, words.SEAL, seal, self._finish, "main", id="seal", refusal=words.why_unsealable(draft))
        button(canvas, "Back", back, self.back, id="back")
        notch = (back.x - 42, back.centery - 3)
        canvas.piece_at("torii_notch", notch)
        if draft.secret:
            canvas.piece_at("print_token", (notch[0], notch[1] - 30 * (1 - ease_out(self._dropped))))
        bar.instruction(canvas, self._poet, words.choosing_print(self._poet, draft), back.x - 76)

    def _choose(self, one: Print) -> None:
        """In silence: a sound would make the others look back while the pointer is on the print."""
        self._hand.choose(one)
        self._chosen = True
        if not self.app.settings.reduced_motion:
            self.playback.stop()
            self.playback.play(iter([Beat(0.25, self._drop)]))

    def _drop(self, t: float) -> None:
        self._dropped = t

    def _finish(self) -> None:
        self.back()
        self._seal()
