"""Victory or Defeat, and the evening's poems beside their prints, to choose from, star and save."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial

from pygame import FRect

from game.haiku.book import Poem
from game.haiku.companions.talk import Saying
from game.haiku.ladder import LADDER, rung_above, rung_below
from game.haiku.model import Event, Move, PastReading, View
from game.haiku.rules import Haiku
from game.match import Match
from game.store.pages import is_starred
from game.words.haiku import OUTCOMES, RUNGS
from scenes import bar
from scenes.app import App
from scenes.haiku import ladder
from scenes.haiku.poem_sheet import draw_poem
from scenes.haiku.prints import mounted
from scenes.haiku.remarks import Remarks
from scenes.haiku.torii import poem_runs
from scenes.haiku.voice import read_aloud
from scenes.keepsakes.poem_card import save_poem_card
from scenes.scene import Scene
from scenes.ui.canvas import Canvas, around
from scenes.ui.drift import drift
from scenes.ui.scroller import BAR, Scroller
from scenes.ui.targets import Action, Target
from scenes.ui.text import Run, abridged, paragraph, write
from scenes.ui.theme import FADED, HIGHLIGHT, LAMP, RED_INK, WASHI
from scenes.ui.widgets import button, hairline, knob

_ROW = 150
_NOT_IN_BOOK = "This poem is not in the book of poems."
_TALES = {
    True: "The travellers are home, and the lamps are lit.\nThe night parade passes by in the dark.",
    False: "The night parade reached the village first.\nThe travellers shelter by the road until dawn.",
}


class Ending(Scene):
    def __init__(self, app: App, match: Match[View, Move, Event], farewells: Sequence[Saying] = ()) -> None:
        super().__init__(app)
        self._match, self._room = match, match.view(None)
        self._won = self._room.tracks.won
        self._scroller = Scroller("poems")
        self._seconds = 0.0
        self._best: PastReading | None = None  # the poem of the evening
        self._remarks = Remarks(match.players)
        self.reload()
        if app.settings.options["companions_talk"]:
            self.playback.play(map(self._remarks.say, farewells))
        app.sound.play("victory" if self._won else "defeat")

    def reload(self) -> None:
        self._pages = self.app.book.of_game(self._match.id, len(self._room.readings))

    def update(self, dt: float) -> bool:
        self._seconds += dt * self.app.motion_allowed
        return super().update(dt) | self._scroller.update(dt, self.app.motion_allowed) | self.app.motion_allowed

    def back(self) -> None:
        self.app.routes.delete_save_and_leave(self._match)

    def draw(self, canvas: Canvas) -> None:
        canvas.ground()
        stage, readings = canvas.centred(1280, 720), self._room.readings
        if self._best:
            self._draw_drift(canvas, stage)
            self._draw_best(canvas, stage, self._best)
        else:
            self._draw_outcome(canvas, stage)
            self._remarks.draw(canvas, FRect(stage.x + 28, stage.y + 540, 600, 112), self._remarks.shown(canvas))
        sheet = FRect(stage.x + 656, 22, 604, canvas.h - bar.HEIGHT - 40)
        canvas.piece("sheet", sheet)
        write(canvas, "The evening’s poems", sheet.x + 30, sheet.y + 38, 32, face="title")
        write(
            canvas,
            "Click the one you like best",
            sheet.right - 30,
            sheet.y + 42,
            18,
            FADED,
            "italic",
            align=1,
            room=230,
        )
        room = FRect(sheet.x + 26, sheet.y + 66, sheet.w - 42, sheet.h - 84)
        with self._scroller.window(canvas, room, len(readings) * _ROW) as top:
            for i in self._scroller.rows(room, _ROW, len(readings)):
                self._draw_poem(canvas, i, FRect(room.x, top + i * _ROW, room.w - BAR, _ROW))
        self._draw_bar(canvas)

    def _draw_drift(self, canvas: Canvas, stage: FRect) -> None:
        if not self.app.settings.reduced_motion:
            falling = "petal" if self._won or self._best else "flame"
            drift(canvas, falling, FRect(0, 0, stage.x + 648, canvas.h), self._seconds, 18)

    def _draw_outcome(self, canvas: Canvas, stage: FRect) -> None:
        title, tale = OUTCOMES[self._won], _TALES[self._won]
        k = 0.8 if self._remarks.said else 1  # the companions' farewells need room beneath
        picture = FRect(stage.x + 328 - 300 * k, stage.y + 36, 600 * k, 400 * k)
        canvas.piece("shadow", picture)
        canvas.piece("victory" if self._won else "defeat", picture)
        self._draw_drift(canvas, stage)
        write(canvas, title, picture.centerx + 40, picture.bottom + 72 * k, 84 * k, LAMP, "title", align=0.5)
        words = FRect(picture.centerx - 200, picture.bottom + 126 * k, 480, 80)
        paragraph(canvas, tale, words, 22, WASHI, "italic", align=0.5)
        doll = (stage.x + 80, picture.bottom + 104 * k)
        canvas.piece_at("kokeshi_glad" if self._won else "kokeshi_sad", doll, 1.1 * k)

    def _draw_best(self, canvas: Canvas, stage: FRect, reading: PastReading) -> None:
        picture = FRect(stage.x + 43, stage.y + 88, 570, 380)
        write(canvas, "The poem of the evening", picture.centerx, stage.y + 44, 44, LAMP, "title", align=0.5)
        canvas.piece("frame", picture)
        mounted(self.app, canvas, reading.secret, picture, shadow=False)
        poet = self._match.players[reading.poet].name
        draw_poem(canvas, around((picture.centerx, picture.bottom + 100), 440, 140), reading.verses, poet, 3, None)

    def _draw_bar(self, canvas: Canvas) -> None:
        bar.desk(canvas)
        readings, rules = self._room.readings, self._match.rules
        assert isinstance(rules, Haiku)
        rung = rung_above(rules.difficulty) if all(each.hit for each in readings) else ""
        place, said = bar.button_place(canvas, canvas.w - 16, 200), "Every poem is kept in the book of poems."
        if rung:
            title, about = RUNGS[rung]
            place, said = bar.button_place(canvas, place.right, 250), "Not one miss! Try something harder?"
            button(
                canvas, f"Next: {title}", place, partial(self._climb, rules, rung), "main", id="next-rung", tip=about
            )
            place = bar.button_place(canvas, place.x - 10, 160)
        again = partial(self.app.routes.play_again, self._match)
        button(canvas, "Play again", place, again, "plain" if rung else "main", id="play-again")
        if not self._won and (easier := rung_below(rules.difficulty)):
            title, about = RUNGS[easier]
            place, said = bar.button_place(canvas, place.x - 10, 220), "Every poem is kept."
            step_down = partial(self._climb, rules, easier)
            button(canvas, "An easier journey", place, step_down, id="easier-rung", tip=f"{title}. {about}")
        place = place.move(-place.w - 10, 0)
        button(canvas, "Main menu", place, self.back, id="main-menu")
        found = f"You found {sum(each.hit for each in readings)} of {len(readings)} prints."
        if not self._won:
            found = f"The demons won. {found}"
        bar.instruction(canvas, None, f"{found} {said}", place.x)

    def _draw_poem(self, canvas: Canvas, index: int, row: FRect) -> None:
        reading = self._room.readings[index]
        choose = Target(f"best:{index + 1}", row, partial(self._choose, index))
        if canvas.target(choose).hovered or reading == self._best:
            canvas.fill(row.inflate(0, -4), HIGHLIGHT, 5)
        hairline(canvas, row.x, row.right, row.y)
        mounted(self.app, canvas, reading.secret, around((row.x + 98, row.centery), 189, 126))
        x, words = row.x + 208, poem_runs(reading.verses)
        paragraph(canvas, words, FRect(x, row.y + 8, row.right - x, 96), 22, middle=True, leading=1.2)
        poet, verdict = self._match.players[reading.poet].name, "found" if reading.hit else "missed"
        room = row.right - x - 124
        signed = [Run(abridged(canvas, poet, room - 70), RED_INK, "bold"), Run(f" · {verdict}", FADED, "italic")]
        write(canvas, signed, x, row.bottom - 24, 17, room=room)
        page, poem = self._pages[index], Poem(reading.verses, reading.secret, poet, date.today())
        star = ("unstar", "star", "Remove the star") if is_starred(page) else ("star", "star_empty", "Star this poem")
        knobs: tuple[tuple[str, str, str, Action], ...] = (
            (*star, partial(self._star, index, not is_starred(page))),
            ("save-poem-card", "save", "Save as a picture", partial(save_poem_card, self.app, poem)),
            ("read-aloud", "speaker", "Read aloud", partial(read_aloud, self.app.sound, reading.verses)),
        )
        for i, (id, icon, label, click) in enumerate(knobs):
            centre, refusal = (row.right - 100 + 40 * i, row.bottom - 24), "" if page or i else _NOT_IN_BOOK
            knob(canvas, icon, label, centre, click, id=id, key=(i, index), refusal=refusal)

    def _star(self, index: int, on: bool) -> None:
        if (page := self._pages[index]) and is_starred(page) != on:
            self._pages[index] = self.app.book.star(page, on)

    def _choose(self, index: int) -> None:
        """It is starred in the book, and read aloud. A second click brings the ending's picture back."""
        reading = self._room.readings[index]
        self._best = None if reading == self._best else reading
        self.app.scenes.dissolve()
        if self._best:
            self._star(index, True)
            self.app.sound.play("flourish")
            read_aloud(self.app.sound, reading.verses)

    def _climb(self, rules: Haiku, rung: str) -> None:
        match, (deal, secret, journey) = self._match, LADDER[rung]
        ladder.remember(self.app.settings, LADDER[rung])
        self.app.save_settings()
        changed = replace(rules, deal=deal, secret=secret, journey=journey)
        self.app.routes.play_again(Match(changed, match.players, match_id=match.id))
