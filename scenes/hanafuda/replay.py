"""A finished deal, played again with every hand open."""

from __future__ import annotations

from typing import NamedTuple

from pygame import FRect

from game.hanafuda.cards import Cards
from game.hanafuda.events import YakuMade
from game.hanafuda.games import words_for
from game.hanafuda.review import moves_of
from game.hanafuda.view import View
from game.match import AnyMatch
from game.rules import ALL_HANDS, Seat
from game.words.hanafuda_records import caption
from scenes import bar
from scenes.app import App
from scenes.hanafuda.animation import Animation
from scenes.hanafuda.board import Board
from scenes.hanafuda.count import CountSheet
from scenes.hanafuda.log import Log
from scenes.scene import Scene
from scenes.ui.canvas import Canvas, around
from scenes.ui.playback import Script
from scenes.ui.targets import Target
from scenes.ui.text import height_of, paragraph, write
from scenes.ui.theme import GOLD, SMALLEST_TEXT, STRAW
from scenes.ui.widgets import button, knob

_READING_PACE = 60  # characters a second, of a caption that has just been acted out
_LEAST_REST = 0.9


class Bookmark(NamedTuple):
    """A moment of the deal, with words in place of its caption and cards to light."""

    moves: int
    text: str
    cards: Cards


class Replay(Scene):
    """Open it over another scene. Deals are numbered from 1; one that is not finished raises ValueError."""

    def __init__(
        self, app: App, match: AnyMatch, deal_number: int, *, bookmark: Bookmark | None = None, home: Seat | None = None
    ) -> None:
        """It plays by itself from the start, unless it opens at a bookmark."""
        super().__init__(app)
        self._words = words_for(match)
        self._views: list[View] = [match.view(ALL_HANDS, made) for made in moves_of(match, deal_number)]
        self._last = len(self._views) - 1
        yaku = [sum(isinstance(event, YakuMade) for event in view.history) for view in self._views]
        self._yaku_steps = [step for step in range(1, len(yaku)) if yaku[step] > yaku[step - 1]]
        self._board = Board(self._words, self._views[0], home=next(iter(match.people), 0) if home is None else home)
        self._playing = self._moving = False
        self._bookmark = bookmark
        self._show(bookmark.moves if bookmark else 0)
        if bookmark is None:
            self._play()

    def update(self, dt: float) -> bool:
        # The rest is no beat of a script, or at instant speed the whole deal would pass in one frame.
        if self._playing and not self.playback.busy:
            self._rested += dt
            if self._rested >= max(_LEAST_REST, len(self._caption) / _READING_PACE):
                self.playback.play(self._next_move())
        return self.playback.update(dt)

    @property
    def busy(self) -> bool:
        return self._playing or self.playback.busy

    def hurry(self) -> None:
        self._rested = float("inf")
        super().hurry()

    def _show(self, step: int) -> None:
        self._step, self._moving, self._rested, view = step, False, 0.0, self._views[step]
        self._playing &= step < self._last
        self._board.show(view)
        self._count = CountSheet(self._board, view) if view.count else None
        self._caption = caption(self._words, self._views[step - 1] if step else None, view)
        if self._bookmark and self._bookmark.moves == step:
            _, self._caption, self._board.raised = self._bookmark

    def _go_to(self, step: int) -> None:
        self.playback.stop()
        self._playing = False
        self._show(max(0, min(self._last, step)))

    def _play(self) -> None:
        if self._step == self._last and not self._moving:
            self._go_to(0)
        self._playing = self._step < self._last

    def _pause(self) -> None:
        self._playing = False

    def _next(self) -> None:
        self._go_to(self._step)
        if self._step < self._last:
            self.playback.play(self._next_move())

    def _next_move(self) -> Script:
        self._step, self._moving = self._step + 1, True
        self._board.raised = ()
        events = self._views[self._step].history[len(self._board.view.history) :]
        yield from Animation(self._board, self.app.sound).of(events)
        self._show(self._step)

    def _open_log(self) -> None:
        self.app.scenes.open(Log(self.app, self._words, self._views[self._step]))

    def draw(self, canvas: Canvas) -> None:
        layout = self._board.draw(canvas, counting=self._count is not None, moving=self._moving)
        if self._count:
            place = self._count.draw(canvas, layout.middle)
            button(canvas, "From the start", place.inflate(220 - place.w, 0), self._play, id="restart")
        self._draw_bar(canvas)
        self._board.draw_over(canvas, layout)

    def _draw_bar(self, canvas: Canvas) -> None:
        bar.desk(canvas)
        self._draw_scrubber(canvas, FRect(16, canvas.h - bar.HEIGHT - 1, canvas.w - 32, 8))
        self._draw_caption(canvas, self._draw_controls(canvas))

    def _draw_controls(self, canvas: Canvas) -> float:
        """Returns the x at which the room to their left ends."""
        y = bar.middle(canvas)
        right = bar.knobs(canvas, [bar.Knob("log", "Log", self._open_log), bar.Knob("close", "Close", self.back)])
        refusal = "The deal is over." if self._step == self._last else ""
        knob(canvas, "right", "Next move", (right - 22, y), self._next, id="next", refusal=refusal)
        place = bar.button_place(canvas, right - 46, 84)
        label, click = ("Pause", self._pause) if self._playing else ("Play", self._play)
        button(canvas, label, place, click, "main", id="play")
        refusal, centre = "This is the start of the deal." if self._step == 0 else "", (place.x - 24, y)
        knob(
            canvas, "left", "Previous move", centre, lambda: self._go_to(self._step - 1), id="previous", refusal=refusal
        )
        write(canvas, f"Move {self._step} of {self._last}", place.x - 52, y, 17, STRAW, "italic", align=1, room=112)
        return place.x - 166

    def _draw_scrubber(self, canvas: Canvas, groove: FRect) -> None:
        """A gold coin marks each move that made a yaku."""
        pitch = groove.w / max(1, self._last)
        scrubber = Target(
            "scrubber",
            groove.inflate(24, 12),
            slide=lambda point: self._go_to(round((point[0] - groove.x) / pitch)),
            nudge=lambda step: self._go_to(self._step + step),
        )
        hovered = canvas.target(scrubber).hovered
        canvas.piece("groove", groove)
        canvas.fill(FRect(groove.x, groove.y + 2, pitch * self._step, 4), GOLD, 2)
        for step in range(self._last + 1):
            centre = (groove.x + pitch * step, groove.centery)
            if step in self._yaku_steps:
                canvas.piece_at("coin_gold", centre, 0.6)
            else:
                canvas.fill(around(centre, 5, 5), STRAW, 2.5)
        canvas.piece_at("thumb", (groove.x + pitch * self._step, groove.centery), 0.7 if hovered else 0.55)

    def _draw_caption(self, canvas: Canvas, right: float) -> None:
        """One too long for the bar goes on a slip above it."""
        text = self._board.caption.text if self._moving else self._caption
        if height_of(canvas, text, right - 30, SMALLEST_TEXT, leading=1.15) <= 46:
            bar.instruction(canvas, None, text, right)
            return
        height = height_of(canvas, text, canvas.w - 64, 18) + 1
        slip = FRect(20, canvas.h - bar.HEIGHT - height - 32, canvas.w - 40, height + 14)
        canvas.piece("note", slip)
        paragraph(canvas, text, slip.inflate(-24, -14), 18)
