"""A poem is read, the others guess, and the token turns. This screen sees only what the room may."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Literal

from pygame import FRect

from game.catalogue import counted
from game.haiku import companions, model
from game.haiku.box import SYMBOLS, Print
from game.match import Player
from scenes import bar
from scenes.haiku import layout, torii
from scenes.haiku.kokeshi import Kokeshi
from scenes.haiku.prints import draw_prints, look_closer, plaque, symbol_of
from scenes.haiku.remarks import Remarks
from scenes.haiku.tracks import Handscroll
from scenes.haiku.voice import read_aloud, voiced
from scenes.manager import Scene
from scenes.page import listed
from scenes.pause import pause, standing_knobs
from scenes.ui.canvas import Canvas, around
from scenes.ui.pieces import piece_path
from scenes.ui.playback import Beat, Script, ease_out
from scenes.ui.targets import Target
from scenes.ui.text import write
from scenes.ui.theme import LAMP, STRAW
from scenes.ui.widgets import button, portrait

if TYPE_CHECKING:
    from scenes.haiku.flow import Flow

Stage = Literal["reading", "guessing", "conferring", "conferred", "turning", "revealed", "done"]


class Reading(Scene):
    def __init__(self, flow: Flow) -> None:
        super().__init__(flow.app)
        self._flow, self._match = flow, flow.match
        self._room = room = self._match.view(None)  # kept, since the next round is dealt while this one still shows
        assert room.reader is not None
        self._poet = self._match.players[room.reader]
        guessers = [self._match.players[seat] for seat in self._match.to_act]
        self._people = [player for player in guessers if not player.computer]
        self._opinions = {player: flow.opinion(player, room) for player in guessers if player.computer}
        self._scroll = Handscroll(self.app, room.tracks)
        self._kokeshi, self._remarks = Kokeshi(self.app.settings), Remarks()
        self._stage: Stage = "reading"
        self._lines_shown = self._turned = 0.0
        self._spoken: list[Player] = []  # the companions whose masks stand on their choices
        self._result: model.PastReading | None = None
        self.playback.play(self._read())

    def update(self, dt: float) -> bool:
        return super().update(dt) | self._scroll.update(dt) | self._kokeshi.update(dt)

    def back(self) -> None:
        pause(self.app, self._match)

    def _read(self) -> Script:
        yield Beat(0.5)
        self._scroll.prefetch()
        self.app.pictures.prefetch(piece_path(f"kokeshi_{mood}") for mood in ("wonder", "glad", "sad"))
        for i, verse in enumerate(self._room.verses):
            aloud = self._poet.computer and self.playback.unhurried
            speech = read_aloud(self.app.sound, [verse]) if aloud else 0
            self.app.sound.play("token")
            yield Beat(0.3, partial(self._show_line, i))
            yield Beat(max(0.4, speech))
        if self._poet.computer and self.app.settings.speed != "normal":  # the voice cannot keep that pace
            self._read_aloud()
        if self._people:
            self._stage = "guessing"
        else:
            yield from self._confer()

    def _show_line(self, i: int, t: float) -> None:
        self._lines_shown = i + t

    def _read_aloud(self) -> None:
        read_aloud(self.app.sound, self._room.verses)

    def _advise(self) -> Script:
        for companion, opinion in self._opinions.items():
            self._spoken.append(companion)
            if not self._people:
                self._hop(opinion.choice, "wonder" if opinion.doubtful else "")
            yield self._remarks.say(companion, opinion.remark)

    def _confer(self) -> Script:
        self._stage = "conferring"
        yield from self._advise()
        self._hop(companions.confer(list(self._opinions.values())))
        self._stage = "conferred"

    def _hop(self, to: Print, mood: str = "") -> None:
        self.app.sound.play("hop")
        self._kokeshi.hop(self._room.prints.index(to), mood)

    def _choose(self, one: Print) -> None:
        if self._stage == "reading":
            self.hurry()
            return
        if self._kokeshi.on is None and not self._poet.computer:  # on a companion's poem, they would give it away
            self.playback.play(self._advise())
        self._hop(one)

    def _agree(self) -> None:
        assert self._kokeshi.on is not None
        events = self._match.play(model.Guess(self._room.prints[self._kokeshi.on]))
        self._flow.deal()
        self._stage = "turning"
        self.playback.stop()
        self.playback.play(self._reveal(events))

    def _reveal(self, events: tuple[model.Event, ...]) -> Script:
        for event in events:
            match event:
                case model.Revealed(reading):
                    self._result, self._kokeshi.mood = reading, "wonder"
                    self.app.sound.play("flip")
                    yield Beat(0.35, partial(setattr, self, "_turned"))
                    self._stage = "revealed"
                    self._kokeshi.hop(self._kokeshi.on, "glad" if reading.hit else "sad")
                    if reading.hit:
                        self.app.sound.play("flourish")
                    yield Beat(0.6)
                case model.TravellersAdvanced(to_card):
                    yield from self._scroll.travellers_walk(to_card)
                case model.DemonAdvanced(to_card):
                    yield from self._scroll.demons_advance(to_card)
        self._stage = "done"
        if self._poet.computer and self._result:
            yield self._remarks.say(self._poet, self._flow.meaning(self._result))
            for companion, opinion in self._opinions.items():
                self._spoken.append(companion)
                yield self._remarks.say(companion, opinion.afterthought)

    def draw(self, canvas: Canvas) -> None:
        room, prints = layout.room(canvas.w, canvas.h), self._room.prints
        canvas.ground()
        bar.desk(canvas)
        self._scroll.draw(canvas)
        secret = self._result.secret if self._result and self._stage != "turning" else None
        guess = None if self._kokeshi.on is None else prints[self._kokeshi.on]
        choose = self._choose if self._people and self._stage in ("reading", "guessing") else None
        draw_prints(self.app, canvas, prints, room.prints, framed=secret or guess, choose=choose)
        self._draw_masks(canvas, room)
        board = layout.board(room)
        self._draw_poem(canvas, board)
        note = FRect(room.column.x + 6, board.bottom + 32, room.column.w - 12, 148)
        self._remarks.draw(canvas, note)
        self._kokeshi.draw(canvas, room.prints, (note.centerx, note.bottom - 14))
        if secret:
            plaque(canvas, "The secret", room.prints[prints.index(secret)].move(30, 0), 116)
        self._draw_bar(canvas)

    def _draw_masks(self, canvas: Canvas, room: layout.Room) -> None:
        for index, (one, place) in enumerate(zip(self._room.prints, room.prints, strict=True)):
            for i, companion in enumerate(each for each in self._spoken if self._opinions[each].choice == one):
                centre = (place.x + 22 + i * 40, place.y + 18)
                portrait(canvas, companion.face, centre, 18)
                tip = f"{companion.name}’s choice: the {SYMBOLS[index]} print"
                canvas.target(Target(f"{companion.name}’s choice", around(centre, 40, 40), tip=tip))

    def _draw_poem(self, canvas: Canvas, board: FRect) -> None:
        torii.draw_torii(canvas, board)
        symbol = symbol_of(self._room.prints, self._result.secret) if self._result else ""
        torii.draw_print_token(canvas, board, symbol, self._turned)
        for i, (slot, verse) in enumerate(zip(torii.slots(board), self._room.verses, strict=True)):
            shown = min(1, self._lines_shown - i)
            if shown > 0:
                drop = 0 if self.app.settings.reduced_motion else 10 * (1 - ease_out(shown))
                torii.draw_slip(canvas, verse, slot.move(0, -drop), shown, self._room.verses)
            if shown == 1 and not voiced(self.app.sound, verse.line):
                mark = around((slot.right + torii.POST, slot.centery), 27, 27)
                for piece in ("knob", "icon_speaker"):
                    canvas.piece(piece, mark)
                canvas.piece("icon_minus", mark.inflate(14, 14), angle=45)
                canvas.target(
                    Target("Unvoiced", mark, key=("unvoiced", i), tip="Unvoiced: read this line out yourself.")
                )
        plate = around((board.centerx, board.bottom + 9), 236, 30)
        canvas.piece("plate", plate)
        write(
            canvas, f"{self._poet.name}’s poem", plate.centerx, plate.centery, 18, LAMP, "italic", align=0.5, room=226
        )

    def _draw_bar(self, canvas: Canvas) -> None:
        room, on = self._room, self._kokeshi.on
        knobs = [
            bar.Knob("speaker", "Read the poem aloud", self._read_aloud),
            bar.Knob("zoom", "Enlarge the prints", partial(look_closer, self.app, room.prints, on or 0)),
        ]
        place = bar.button_place(canvas, bar.knobs(canvas, [*knobs, *standing_knobs(self.app, self._match)]), 250)
        poem, poems = len(room.heard) + 1, len(self._match.players)
        if self._stage == "done":
            self._draw_way_on(canvas, place, round_over=poem == poems)
        elif self._stage == "conferred":
            button(canvas, "Reveal my print", place, self._agree, "main")
        elif self._stage == "guessing":
            label = "We agree" if self._people[1:] else "My guess"
            refusal = "First click a print, to stand the Kokeshi doll on it." if on is None else ""
            button(
                canvas,
                label if on is None else f"{label}: the {SYMBOLS[on]}",
                place,
                self._agree,
                "main",
                refusal=refusal,
            )
        count = f"Round {room.round} · poem {poem} of {poems}"
        right = place.x - 16 - write(canvas, count, place.x - 16, place.centery, 17, STRAW, "italic", align=1, room=190)
        bar.instruction(canvas, *self._instruction(), right)

    def _draw_way_on(self, canvas: Canvas, place: FRect, *, round_over: bool) -> None:
        label = "See the ending" if self._match.outcome else "Next round" if round_over else "Next poem"
        button(canvas, label, place, self._flow.go_on, "main")

    def _instruction(self) -> tuple[Player | None, str]:
        poet, result = self._poet, self._result
        if self._stage == "reading":
            return poet, f"{poet.name} reads…" if poet.computer else f"{poet.name}, read your poem aloud."
        if self._stage == "guessing" and self._people[1:]:
            if self._kokeshi.on is None and not poet.computer:
                return poet, f"{poet.name}, read aloud and pass the mouse. The rest of you: click the print it evokes."
            return None, f"Move the Kokeshi doll until you all agree on {poet.name}’s print."
        if self._stage == "guessing":
            guesser = self._people[0]
            step = (
                f"click the print that {poet.name}’s poem evokes."
                if self._kokeshi.on is None
                else "confirm your guess, or click another print."
            )
            return guesser, f"{guesser.name}, {step}"
        if self._stage == "conferring":
            verb = "are" if len(self._opinions) > 1 else "is"
            return None, f"{listed([each.name for each in self._opinions])} {verb} guessing…"
        if self._stage == "conferred":
            return poet, f"{poet.name}, the guess is made. Reveal your print."
        if result is None or self._stage == "turning":
            return poet, f"{poet.name} reveals the print…"
        secret = symbol_of(self._room.prints, result.secret)
        if result.hit:
            return None, f"Found! It was the {secret} print. The travellers take a step towards home."
        steps = min(self._room.tracks.cost, self._room.tracks.demons_away)
        return None, f"Missed: it was the {secret} print. The demons come {counted(steps, 'step')} nearer."
