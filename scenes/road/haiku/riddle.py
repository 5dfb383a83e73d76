"""The traveller guesses, through whatever the station has put between them and the prints or the poem."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.haiku.box import SYMBOLS, Print
from game.haiku.model import Guess
from game.haiku.verse import Verse
from game.match import Player
from game.road.haiku.host import LOOKS, SPOTS
from game.road.haiku.sights import ABSENT, PLAIN
from game.words import road_haiku as words
from game.words.haiku import NO_GUESS_YET
from scenes import bar
from scenes.haiku import layout, poem_sheet
from scenes.haiku.prints import mounted, plaque
from scenes.road.haiku import marks, veils
from scenes.road.haiku.hearing import Hearing, draw_note
from scenes.ui.canvas import Canvas, around
from scenes.ui.targets import Action, Target
from scenes.ui.text import paragraph, write
from scenes.ui.theme import FADED, HIGHLIGHT, RED_INK, Point
from scenes.ui.widgets import button, knob


class Riddle(Hearing):
    @property
    def _veil(self) -> str:
        return self._puzzle.step.veil

    @property
    def _studying(self) -> bool:
        return self._veil == "memory" and not self._round.studied

    @property
    def _guessing(self) -> bool:
        return self._stage in ("reading", "guessing") and not self._studying

    @property
    def _enlarge(self) -> Action | None:
        if self._unveiled:
            return super()._enlarge
        if self._veil == "indigo":
            return lambda: self.app.scenes.open(veils.DyedLook(self.app, self._room.prints, self._kokeshi.on or 0))
        return None

    @property
    def _unveiled(self) -> bool:
        if self._veil == "memory":
            return self._studying or bool(self._secret and not self._screens.after)
        cleared = self._veil == "mist" and len(self._round.looks) == LOOKS["mist"]
        return bool(self._secret) or cleared or self._veil not in ("dark", "mist", "indigo")

    @property
    def _no_looks(self) -> str:
        return "" if self._round.looks_left else words.REFUSALS["no-looks-left"]

    def _look(self, at: int) -> None:
        if at not in self._round.looks and self._round.looks_left and not self._round.result:
            self.app.scenes.dissolve()
            turns_a_print = self._veil == "memory"
            self.app.sound.play("flip" if turns_a_print else "page")
            self._round.look(at)

    def _turn_prints_over(self) -> None:
        self.app.scenes.dissolve()
        self.app.sound.play("flip")
        self._round.turn_prints_over()
        self._stage, self._lines_shown = "reading", 0
        self.playback.stop()
        self.playback.play(self._read())

    def _mark_stray(self, line: int) -> None:
        self.app.sound.play("token")
        self._round.mark_stray(line)

    def _draw_table(
        self, canvas: Canvas, places: Sequence[FRect], choose: Callable[[Print], object] | None = None
    ) -> None:
        if self._unveiled:
            super()._draw_table(canvas, places, self._choose if self._guessing else None)
        else:
            for index, place in enumerate(places):
                self._draw_veiled(canvas, index, place)
        if self._puzzle.step.twist == "ahead":
            for each in self._screens.before:
                plaque(canvas, "Taken", places[self._room.prints.index(each.secret)], 90)
        for advice, (_, face) in zip(self._puzzle.advice, words.ADVISERS, strict=False):
            place = places[self._room.prints.index(advice.choice)]
            canvas.piece(face, around((place.x + 2, place.y + 10), 40, 40))

    def _draw_veiled(self, canvas: Canvas, index: int, place: FRect) -> None:
        one, symbol, looks = self._room.prints[index], SYMBOLS[index], self._round.looks
        choose: Action | None = partial(self._choose, one) if self._guessing else None
        hovered = self._veil != "dark" and canvas.target(Target(f"print:{symbol}", place, choose)).hovered
        if one == self._framed:
            canvas.piece("frame", place)
        elif hovered and choose:
            canvas.piece("glow", place, alpha=0.8)
        if self._veil == "dark":
            self._draw_dark(canvas, index, place, choose)
        elif self._veil == "mist":
            veils.draw_mist(self.app, canvas, one, place, len(looks))
        elif self._veil == "indigo":
            veils.draw_indigo(self.app, canvas, one, place)
        elif self._result and self._secret and one in (self._secret, self._result.guess):
            mounted(self.app, canvas, one, place)
            self._draw_suits(canvas, one, place)
        elif index in looks:
            mounted(self.app, canvas, one, place)
        else:
            veils.draw_back(canvas, place, symbol)
            if choose:
                corner, peep = (place.right - 30, place.bottom - 30), partial(self._look, index)
                knob(canvas, "zoom", words.PEEP, corner, peep, id=f"look:{index}", refusal=self._no_looks)
            return
        canvas.piece_at(f"symbol_{symbol}", (place.x + 36, place.bottom - 20), 0.92)

    def _draw_dark(self, canvas: Canvas, index: int, place: FRect, choose: Action | None) -> None:
        lit = frozenset(at % SPOTS for at in self._round.looks if at // SPOTS == index)
        veils.draw_dark(self.app, canvas, self._room.prints[index], place, lit)
        if not choose:
            return
        for cell, rect in enumerate(veils.cells(place)):
            light = partial(self._light, index, place, rect, lit)
            target = Target(f"look:{index}-{cell}", rect, light, refusal=self._no_looks)
            if canvas.target(target).hovered and not self._no_looks:
                aim = self._aim(rect)
                with canvas.clipped(place):
                    canvas.fill(around(aim, rect.h, rect.h), "#ffdc8c26", rect.h / 2)
                canvas.piece_at("flame", aim)
        pick = around((place.centerx, place.y + 8), 104, 30)
        button(canvas, words.PICK, pick, choose, id=f"print:{SYMBOLS[index]}", size=17)

    def _aim(self, cell: FRect) -> Point:
        """The keys move a cell at a time, and light its middle."""
        controls = self.app.controls
        return controls.pointer if cell.collidepoint(controls.pointer) and not controls.by_keyboard else cell.center

    def _light(self, index: int, place: FRect, cell: FRect, lit: frozenset[int]) -> None:
        spot = veils.spot_at(place, self._aim(cell))
        if not veils.is_bright(spot, lit):
            self._look(index * SPOTS + spot)

    def _verses_shown(self) -> list[Verse]:
        """With what is hidden of them taken out."""
        if self._secret:
            return list(self._room.verses)
        blank = words.LOST_LINE if self._puzzle.advice else words.UNHEARD_LINE
        answers = [words.answered(clue, yes=yes) for clue, yes in self._round.answers]
        shown = zip(self._room.verses, answers + self._round.lines_shown[len(answers) :], strict=True)
        return [Verse(replace(verse.line, text=text or blank)) for verse, text in shown]

    def _draw_sheet(self, canvas: Canvas, sheet: FRect) -> None:
        verses, stray = self._verses_shown(), self._round.stray
        shown, lit = 0 if self._studying else self._lines_shown, None if stray is None else verses[stray]
        poet = words.clues_to(self._poet.name) if self._puzzle.questions and not self._secret else self._poet.name
        poem_sheet.draw_poem(canvas, sheet, verses, poet, shown, lit)
        self._draw_token(canvas, sheet)
        if self._studying:
            write(canvas, words.POEMS_WAIT, sheet.centerx, sheet.y + 58, 21, FADED, "italic", align=0.5, room=360)
        for row, (_, yes) in zip(poem_sheet.rows(sheet), [] if self._secret else self._round.answers, strict=False):
            marks.sign(canvas, (sheet.x + 4, row.centery), PLAIN if yes else ABSENT)
        for i, row in enumerate(poem_sheet.rows(sheet)):
            if i == stray:
                marks.sign(canvas, (sheet.x + 4, row.centery), ABSENT)
            if self._stage != "guessing":
                continue
            if self._puzzle.step.twist == "stray":
                target = Target(f"stray:{i}", row, partial(self._mark_stray, i))
            elif self._veil == "worn" and verses[i] != self._room.verses[i]:
                target = Target(f"look:{i}", row, partial(self._look, i), refusal=self._no_looks, tip=words.WISH)
            else:
                continue
            if canvas.target(target).hovered:
                canvas.fill(row, HIGHLIGHT, 6, alpha=0.5)

    def _draw_rule(self, canvas: Canvas, place: FRect) -> None:
        halves = [FRect(place.x + i * (place.w / 2 + 4), place.y, place.w / 2 - 4, place.h) for i in range(2)]
        if self._puzzle.advice:
            for half, advice, (name, face) in zip(halves, self._puzzle.advice, words.ADVISERS, strict=True):
                draw_note(canvas, half, face, name, advice.reason, 20)
        elif self._puzzle.step.twist == "ahead" and self._screens.after:
            for half, later, heading in zip(halves, self._screens.after, words.LATER, strict=False):
                canvas.piece("note", half)
                write(canvas, heading, half.x + 16, half.y + 22, 17, RED_INK, "italic", room=half.w - 30)
                poem = "\n".join(clue.line.text for clue in later.poem)
                paragraph(canvas, poem, FRect(half.x + 16, half.y + 38, half.w - 26, half.h - 46), 20, middle=True)
        elif self._puzzle.questions:
            self._draw_questions(canvas, place)
        else:
            super()._draw_rule(canvas, place)

    def _draw_questions(self, canvas: Canvas, place: FRect) -> None:
        canvas.piece("note", place)
        write(canvas, words.ASK, place.x + 18, place.y + 20, 19, RED_INK, "bold", room=place.w - 36)
        w, h = (place.w - 24) / 3, (place.h - 46) / 2
        for at, clue in enumerate(self._puzzle.questions):
            rect = FRect(place.x + 12 + at % 3 * w, place.y + 37 + at // 3 * h, w, h).inflate(-6, -6)
            refusal = words.ASKED if at in self._round.looks else self._no_looks
            button(
                canvas, words.question(clue), rect, partial(self._look, at), id=f"look:{at}", refusal=refusal, size=19
            )

    def _draw_meanings(self, canvas: Canvas, place: layout.Hearing) -> None:
        if self._puzzle.advice:
            halves = (FRect(place.talk.x + i * 291, place.talk.y, 283, place.talk.h) for i in range(2))
            for half, advice, (name, face) in zip(halves, self._puzzle.advice, words.ADVISERS, strict=True):
                mood = "sad" if advice.fault else "glad"
                draw_note(canvas, half, f"{face}_{mood}", *words.adviser_shown(name, advice), 20)
        else:
            super()._draw_meanings(canvas, place)

    def _draw_buttons(self, canvas: Canvas, place: FRect) -> float:
        if self._studying:
            button(canvas, words.TURN_OVER, place, self._turn_prints_over, "main", id="turn-over")
        elif self._stage == "guessing":
            stood = self.host.kokeshi
            refusal = words.REFUSALS.get(self._round.objection(Guess(stood)), "") if stood else NO_GUESS_YET
            button(canvas, "My guess", place, self._agree, "main", id="guess", refusal=refusal)
            veil, at = words.VEILS.get(self._veil), len(self._round.looks)
            if veil and veil.action and at < LOOKS[self._veil]:
                place = bar.button_place(canvas, place.x - 8, 196)
                button(canvas, veil.action, place, partial(self._look, at), id="look:more", refusal=self._no_looks)
        return place.x

    def _prompt(self) -> tuple[Player | None, str]:
        if self._studying:
            return None, words.STUDY
        if self._result and self._secret:
            if self._puzzle.questions and not self._result.hit:
                return None, words.missed_by_asking(self._round.answers, self._result.guess)
            return None, words.riddle_verdict(self._puzzle, self._result, self._round.stray)
        chosen, marked = self._kokeshi.on is not None, self._round.stray is not None
        may_look = not self._no_looks and len(self._round.looks) < LOOKS.get(self._veil, 0)
        return None, words.guessing(self._puzzle, chosen=chosen, marked=marked, may_look=may_look)
