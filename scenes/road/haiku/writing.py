"""The traveller composes, by the station's rule."""

from __future__ import annotations

from pygame import FRect

from game.haiku.box import Print
from game.haiku.model import Compose
from game.road.haiku.host import TRAVELLER
from game.words import road_haiku as words
from game.words.haiku import SEAL, why_unsealable
from scenes import bar
from scenes.haiku import layout, torii
from scenes.haiku.composing import Composing
from scenes.haiku.prints import draw_prints
from scenes.pause import standing_knobs
from scenes.road.haiku import marks
from scenes.road.haiku.screens import PuzzleScreens
from scenes.ui.canvas import Canvas, around
from scenes.ui.targets import Target
from scenes.ui.text import write
from scenes.ui.theme import LAMP, SUMI
from scenes.ui.widgets import button, note_beside


class Writing(Composing):
    def __init__(self, screens: PuzzleScreens) -> None:
        super().__init__(screens, TRAVELLER)
        self._screens = screens

    def _labels(self) -> dict[Print, str]:
        screens, secret = self._screens, self._hand.draft.secret
        labels = {secret: words.YOURS} if secret else {}
        if screens.puzzle.second:
            labels[screens.puzzle.second] = words.SECOND[screens.step.twist]
        if screens.step.twist == "plan":
            labels |= {each.secret: label for each, label in zip(screens.after, words.PLANNED, strict=False)}
        return labels

    def draw(self, canvas: Canvas) -> None:
        desk, draft = layout.desk(canvas.w, canvas.h, self.app.settings.larger_text), self._hand.draft
        prints, puzzle = self._view.prints, self._screens.puzzle
        canvas.ground()
        bar.desk(canvas, desk.top)
        canvas.target(Target("desk", canvas.rect, drop=self._hand.take_back))
        if puzzle.step.twist == "twin" and puzzle.second:
            canvas.piece("frame", desk.prints[prints.index(puzzle.second)])
        choose = None if self._view.lot else self._choose
        draw_prints(self.app, canvas, prints, desk.prints, framed=draft.secret, choose=choose, overhang=26)
        for one, label in self._labels().items():
            _draw_label(canvas, label, desk.prints[prints.index(one)])
        self._hand.draw_tokens(canvas, list(map(_faces, desk.tokens, map(len, self._hand.tokens))))
        self._hand.draw_torii(canvas, desk.torii)
        if draft.secret:
            torii.draw_print_token(canvas, desk.torii)
        self._draw_tally(canvas, desk)
        self._draw_bar(canvas, desk)
        self._draw_meaning(canvas, desk)
        self._hand.draw_carried(canvas, desk.torii)

    def _draw_meaning(self, canvas: Canvas, desk: layout.Desk) -> None:
        """Above the desk, where it covers no other line."""
        line = self._hand.pointed
        for token, place in zip(self._hand.tokens, desk.tokens, strict=True):
            if line in token and not canvas.controls.dragged:
                text = words.looked_for(self._screens.puzzle, self._screens.puzzle.clue_of[line])
                note_beside(canvas, text, FRect(place.x, desk.top + 12, place.w, 1))

    def _draw_tally(self, canvas: Canvas, desk: layout.Desk) -> None:
        attempt, (x, y) = self._screens.attempt, desk.tally
        if attempt.tracks:
            super()._draw_tally(canvas, desk)
        else:
            middle, pitch = ((x, y + 20), (36, 0)) if self.app.settings.larger_text else ((x, y + 84), (0, 36))
            marks.draw_progress(canvas, middle, pitch, attempt.marks, len(attempt.puzzles), self._screens.number)

    def _draw_bar(self, canvas: Canvas, desk: layout.Desk) -> None:
        screens, draft = self._screens, self._hand.draft
        zoom = bar.Knob("zoom", "Enlarge the prints", self._enlarge)
        seal = bar.button_place(canvas, bar.knobs(canvas, [zoom, *standing_knobs(self.app, self.match)]), 190)
        refusal = why_unsealable(draft)
        if draft.secret and not refusal:
            refusal = words.REFUSALS.get(screens.round.objection(Compose(TRAVELLER, draft.secret, draft.verses)), "")
        button(canvas, SEAL, seal, self._seal, "main", id="seal", refusal=refusal)
        right = seal.x - 8 if desk.torii.bottom < desk.top else desk.torii.x + 24
        bar.instruction(canvas, screens.attempt.challenge.partner, screens.step.say, right)


def _draw_label(canvas: Canvas, text: str, place: FRect) -> None:
    """On the mount, where it hides no figure."""
    tab = around((place.centerx, place.y + 3), 136, 18)
    canvas.fill(tab.inflate(2, 2), SUMI, 7)
    canvas.fill(tab, LAMP, 6)
    write(canvas, text, tab.centerx, tab.centery - 1, 17, SUMI, "bold", align=0.5, room=tab.w - 10)


def _faces(token: FRect, count: int) -> list[FRect]:
    return layout.halves(token) if count == 2 else [token]
