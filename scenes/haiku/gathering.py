"""Between poems: everyone studies the prints, and the table chooses who composes or reads next."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.haiku import companions
from game.haiku.model import Compose
from game.rules import Seat
from scenes import bar
from scenes.haiku import layout
from scenes.haiku.prints import draw_prints, look_closer
from scenes.haiku.tracks import Handscroll
from scenes.manager import Scene
from scenes.pause import pause, standing_knobs
from scenes.ui.canvas import Canvas
from scenes.ui.targets import Target
from scenes.ui.text import write
from scenes.ui.theme import FADED, HIGHLIGHT, RED_INK
from scenes.ui.thinking import Thinking
from scenes.ui.widgets import button, portrait, rule

if TYPE_CHECKING:
    from scenes.haiku.flow import Flow


class Gathering(Scene):
    def __init__(self, flow: Flow) -> None:
        super().__init__(flow.app)
        self._flow, self._match = flow, flow.match
        self._room = self._match.view(None)
        self._scroll = Handscroll(self.app, self._room.tracks)
        self._thinking: Thinking[Compose] | None = None
        self._next_companion()

    @property
    def busy(self) -> bool:
        return self._thinking is not None

    @property
    def _reading_time(self) -> bool:
        return len(self._room.sealed) == len(self._match.players)

    def update(self, dt: float) -> bool:
        return self._scroll.update(dt) | bool(self._thinking and self._thinking.advance(animating=self.animating))

    def back(self) -> None:
        pause(self.app, self._match)

    def draw(self, canvas: Canvas) -> None:
        room = layout.room(canvas.w, canvas.h)
        canvas.ground()
        bar.desk(canvas)
        self._scroll.draw(canvas)
        draw_prints(self.app, canvas, self._room.prints, room.prints)
        due = () if self.busy else self._match.to_act
        self._draw_poets(canvas, room.column.inflate(-16, 0), due)
        enlarge = bar.Knob("zoom", "Enlarge the prints", partial(look_closer, self.app, self._room.prints))
        right = bar.knobs(canvas, [enlarge, *standing_knobs(self.app, self._match)])
        if not due:
            bar.instruction(canvas, None, "The companions are composing…", right)
            return
        name, place = self._match.players[due[0]].name, bar.button_place(canvas, right, 300)
        label = f"Hear {name}’s poem" if self._reading_time else f"{name} composes"
        button(canvas, label, place, partial(self._call_on, due[0]), "main", key="next")
        if self._reading_time:
            words = (
                "Choose whose poem to hear next."
                if self._room.heard
                else "All the poems are sealed. Choose one to hear."
            )
        elif self._room.heard or any(seat in self._room.sealed for seat in self._match.people):
            words = "Everyone may look. Pass the mouse to the next poet."
        else:
            words = "Study the six prints together. Then each of you composes in secret."
        bar.instruction(canvas, None, words, place.x)

    def _draw_poets(self, canvas: Canvas, column: FRect, due: tuple[Seat, ...]) -> None:
        players = self._match.players
        sheet = FRect(column.x, column.y, column.w, 86 + 64 * len(players))
        canvas.piece("note", sheet)
        write(canvas, f"Round {self._room.round}", sheet.centerx, sheet.y + 36, 28, face="bold", align=0.5)
        hits = {each.poet: each.hit for each in self._room.readings if each.round == self._room.round}
        for seat, player in enumerate(players):
            row = FRect(sheet.x + 12, sheet.y + 70 + seat * 64, sheet.w - 24, 64)
            rule(canvas, row.x + 6, row.right - 6, row.y)
            if seat in due:
                if canvas.target(Target(f"Call on {player.name}", row, partial(self._call_on, seat))).hovered:
                    canvas.fill(row.inflate(0, -6), HIGHLIGHT, 5)
                canvas.piece_at("knob", (row.right - 22, row.centery))
                canvas.piece_at("icon_right", (row.right - 22, row.centery))
                state = "ready to read" if self._reading_time else "yet to compose"
            elif seat in hits:
                state = "print found" if hits[seat] else "print missed"
            else:
                state = "poem sealed" if seat in self._room.sealed else "yet to compose"
            portrait(canvas, player.face, (row.x + 28, row.centery), 22)
            write(
                canvas, player.name, row.x + 60, row.centery - 11, 21, face="bold", room=row.w - 60 - 36 * (seat in due)
            )
            write(canvas, state, row.x + 60, row.centery + 14, 17, RED_INK if seat in due else FADED, "italic")

    def _call_on(self, seat: Seat) -> None:
        if self._match.players[seat].computer and not self._reading_time:
            self._compose(seat)
        else:
            self._flow.call_on(seat)

    def _next_companion(self) -> None:
        if not self._reading_time and not self._flow.one_at_a_time:
            for seat in self._match.to_act:
                if self._match.players[seat].computer:
                    self._compose(seat)
                    return

    def _compose(self, seat: Seat) -> None:
        temperament, view = self._match.players[seat].computer, self._match.view(seat)
        self._thinking = Thinking(companions.compose(self._flow.table, temperament, view, self.app.rng), self._seal)

    def _seal(self, poem: Compose) -> None:
        self._match.play(poem)
        self._room, self._thinking = self._match.view(None), None
        if self._room.reader is None:
            self._next_companion()
        else:
            self._flow.go_on()
