"""Composing on the Torii. Everything on this screen is the poet's secret."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from game.haiku.box import Line, Print
from game.rules import Seat
from game.words import haiku as words
from scenes import bar
from scenes.haiku import layout, torii
from scenes.haiku.hand import Hand
from scenes.haiku.prints import draw_prints, look_closer, plaque
from scenes.haiku.sitting import HaikuScene, Sitting
from scenes.haiku.voice import read_aloud
from scenes.pause import standing_knobs
from scenes.ui.canvas import Canvas, around
from scenes.ui.targets import Action, Target
from scenes.ui.text import paragraph, write
from scenes.ui.theme import STRAW, WASHI
from scenes.ui.widgets import button, portrait


class Composing(HaikuScene):
    def __init__(self, sitting: Sitting, seat: Seat) -> None:
        super().__init__(sitting)
        self._seat, self._hand, self._view = seat, Hand(sitting, seat), self.match.view(seat)
        self.playback = self._hand.playback
        self._spoken: Line | None = None

    def update(self, dt: float) -> bool:
        hand = self._hand
        if (self.sitting.feed.take() and not hand.is_open) or self._seat not in self.sitting.at_desk:
            self.sitting.go_on(cut=True)
            return True
        if self.sitting.alone and hand.pointed != self._spoken:
            self._spoken = hand.pointed
            if hand.pointed:
                read_aloud(self.app.sound, [hand.pointed])
        return hand.update(dt)

    def back(self) -> None:
        if self.sitting.alone:
            self.app.pause()
        else:
            self._hide()

    def focus_lost(self) -> None:
        if not self.sitting.alone:
            self._hide()

    def draw(self, canvas: Canvas) -> None:
        desk, draft = layout.desk(canvas.w, canvas.h, self.app.settings.larger_text), self._hand.draft
        canvas.ground()
        bar.desk(canvas, desk.top)
        canvas.target(Target("desk", canvas.rect, drop=self._hand.take_back))
        prints = self._view.prints
        choose = None if self._view.lot else self._choose
        draw_prints(self.app, canvas, prints, desk.prints, framed=draft.secret, choose=choose, overhang=26)
        if draft.secret:
            plaque(
                canvas, "You drew this" if self._view.lot else "Your secret", desk.prints[prints.index(draft.secret)]
            )
        self._hand.draw_tokens(canvas, list(map(layout.halves, desk.tokens)))
        self._hand.draw_torii(canvas, desk.torii)
        if draft.secret:
            torii.draw_print_token(canvas, desk.torii)
        self._draw_tally(canvas, desk)
        self._draw_bar(canvas, desk)
        self._hand.draw_carried(canvas, desk.torii)

    def _draw_tally(self, canvas: Canvas, desk: layout.Desk) -> None:
        x, y = desk.tally
        for i, (face, count, tip) in enumerate(words.tallies(self._view.tracks, two_rows=True)):
            centre, w = ((x - 50 + i * 100, y), 98) if self.app.settings.larger_text else ((x, y + i * 100), 68)
            portrait(canvas, f"portrait_{face}", centre, 20)
            paragraph(canvas, count, FRect(centre[0] - w / 2, centre[1] + 25, w, 46), 17, WASHI, align=0.5)
            canvas.target(Target(f"tally:{face}", around(centre, 44, 44), tip=tip))

    def _draw_bar(self, canvas: Canvas, desk: layout.Desk) -> None:
        draft = self._hand.draft
        standing = [
            each._replace(click=partial(self._leave_for, each.click)) for each in standing_knobs(self.app, self.match)
        ]
        right = bar.knobs(canvas, [bar.Knob("zoom", "Enlarge the prints", self._enlarge), *standing])
        seal = bar.button_place(canvas, right, 190)
        button(canvas, words.SEAL, seal, self._seal, "main", id="seal", refusal=words.why_unsealable(draft))
        right = seal.x - 8
        if self.sitting.alone:
            right -= (
                write(canvas, f"Round {self._view.round}", right - 8, seal.centery, 17, STRAW, "italic", align=1) + 8
            )
        else:
            button(canvas, "Hide", bar.button_place(canvas, right, 96), self._hide, id="hide")
            right -= 104
        player = self.match.players[self._seat]
        say = words.TURNED_OVER if self._hand.turned_over else words.composing(player, draft)
        bar.instruction(canvas, player, say, right if desk.torii.bottom < desk.top else desk.torii.x + 24)

    def _choose(self, one: Print) -> None:
        self.app.sound.play("token")
        self._hand.choose(None if one == self._hand.draft.secret else one)

    def _enlarge(self) -> None:
        prints, secret = self._view.prints, self._hand.draft.secret
        look_closer(self.app, prints, prints.index(secret) if secret else 0)

    def _hide(self) -> None:
        self.sitting.hide(self._seat)

    def _leave_for(self, errand: Action) -> None:
        """Someone else may be holding the mouse when the rules or the menu are closed."""
        if not self.sitting.alone:
            self._hide()
            self.app.show_now()
        errand()

    def _seal(self) -> None:
        self._hand.seal()
        self.app.sound.play("token" if self.sitting.alone else "bell")
        self.sitting.go_on(cut=not self.sitting.alone)
