"""A poem is read, the others guess, and the token turns. This screen sees only what the room may."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Literal

from pygame import FRect

from game.haiku import model
from game.haiku.box import Print
from game.haiku.companions.talk import Saying
from game.match import Player
from game.rules import Seat
from game.words import haiku as words
from game.words.haiku import symbol_of
from scenes import bar
from scenes.haiku import layout, poem_sheet, spotlight, torii
from scenes.haiku.kokeshi import Kokeshi
from scenes.haiku.prints import draw_prints, look_closer, plaque
from scenes.haiku.remarks import Remarks, face_of
from scenes.haiku.sitting import HaikuScene, Sitting
from scenes.haiku.tracks import Handscroll, draw_small
from scenes.haiku.voice import read_aloud, voiced
from scenes.pause import standing_knobs
from scenes.ui.canvas import Canvas, around
from scenes.ui.pieces import piece_path
from scenes.ui.playback import Beat, Script
from scenes.ui.targets import Target
from scenes.ui.text import write
from scenes.ui.theme import STRAW
from scenes.ui.widgets import button, portrait

Stage = Literal["reading", "guessing", "conferring", "agreed", "turning", "revealed", "walking", "done"]


class Reading(HaikuScene):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._room = room = self.match.view(None)  # kept, since the next round is dealt while this one still shows
        assert room.reader is not None
        players, self._turn = self.match.players, self.host.turn
        self._reader, self._poet = room.reader, players[room.reader]
        self._people = [seat for seat in self.match.to_act if not players[seat].computer]
        self._companions = [players[seat] for seat in self.match.to_act if players[seat].computer]
        self._scroll = Handscroll(self.app, room.tracks)
        self._kokeshi, self._remarks = Kokeshi(self.app.settings), Remarks(players)
        self._stage: Stage = "reading"
        self._lines_shown = self._turned = 0.0
        self._markers: dict[Seat, Print] = {}  # kept through the reveal, when the host has cleared them
        self._choices: dict[Seat, Saying] = {}  # of the companions who have spoken
        self._clicked: Print | None = None
        self._advised = False
        self._result: model.PastReading | None = None
        if not self.host.agreed:
            self.playback.play(self._read())
        self._follow()

    @property
    def _is_outdated(self) -> bool:
        """Whether the phones have gone on. People at the desktop keep the verdict until another poem is read."""
        if self._stage != "done" or not self.host.elsewhere:
            return False
        room, number = self.match.view(None), len(self._room.readings) + 1
        unattended = not self.sitting.at_desk and self.host.gone_on >= number and not self.playback.busy
        return unattended or room.reader is not None or len(room.readings) > number

    def update(self, dt: float) -> bool:
        if self._is_outdated:
            self.sitting.go_on()
            return True
        return super().update(dt) | self._follow() | self._scroll.update(dt) | self._kokeshi.update(dt)

    def back(self) -> None:
        self.app.pause()

    def _follow(self) -> bool:
        """Show whatever has been done at the host, here or elsewhere. Returns whether anything has."""
        updates = self.sitting.feed.take()
        for update in updates:
            match update.events:
                case (model.Revealed(reading), *_) if self._result is None:
                    self._result, self._stage, self._lines_shown = reading, "turning", len(reading.verses)
                    self._kokeshi.on = self._room.prints.index(reading.guess)
                    self.playback.stop()
                    self.playback.play(self._reveal(update.events, self.host.reactions))
                case (model.RoundBegan(), *_):
                    self.sitting.prefetch()
        current = self.host.turn == self._turn
        if current and self.host.markers != self._markers:
            self._markers = dict(self.host.markers)
            self.app.sound.play("token")
            self.app.redraw()
        stood = self.host.kokeshi if current else None
        if stood and self._stage != "agreed" and self.host.agreed:
            self._await_poet(stood)
            return True
        if self._stage == "guessing" and not self._advised and current and self.host.conference:
            self._advised = True
            self.playback.play(self._advise(self.host.conference))
        if self._stage == "guessing" and stood and self._room.prints.index(stood) != self._kokeshi.on:
            self._hop(stood)
            return True
        return bool(updates)

    def _await_poet(self, guess: Print) -> None:
        if self._stage == "reading":
            self.playback.stop()
        self._stage, self._lines_shown = "agreed", len(self._room.verses)
        if self._room.prints.index(guess) != self._kokeshi.on or self._kokeshi.mood:
            self._hop(guess)

    def _read(self) -> Script:
        yield Beat(0.5)
        self._scroll.prefetch()
        dolls = self.app.settings.stand_ins
        self.app.pictures.prefetch(piece_path(dolls[f"kokeshi_{mood}"]) for mood in ("wonder", "glad", "sad"))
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

    @property
    def _talkative(self) -> bool:
        return bool(self.app.settings.options["companions_talk"])

    def _hush_or_ask(self) -> None:
        self.app.settings.options["companions_talk"] = not self._talkative
        self.app.save_settings()

    def _speak(self, sayings: Sequence[Saying]) -> Script:
        for saying in sayings:
            if saying.chooses and saying.about:
                self._choices[saying.speaker] = saying
                if not self._people:
                    self._hop(saying.about, "wonder" if saying.mood == "wonder" else "")
            reading = self._remarks.say(saying) if saying.text else Beat(0.4)
            yield reading if self._talkative else Beat(0.4 * saying.chooses)

    def _advise(self, sayings: Sequence[Saying]) -> Script:
        """The people decide with a reason before them, and a dissenting one if there is any."""
        yield from self._speak(sayings)
        reasons = [each for each in sayings if each.chooses and each.verse]
        if reasons:
            self._remarks.recall(min(reasons, key=lambda each: each.about == self.host.kokeshi))

    def _confer(self) -> Script:
        self._stage = "conferring"
        yield from self._speak(self.host.conference)
        self.host.let_companions_agree()

    def _hop(self, to: Print, mood: str = "") -> None:
        self.app.sound.play("hop")
        self._kokeshi.hop(self._room.prints.index(to), mood)

    def _choose(self, one: Print) -> None:
        if self._stage == "reading":
            self.hurry()
        elif self.host.turn == self._turn and not self.host.agreed:
            self.host.stand_kokeshi(self._people[0], one, self._turn)
            self._clicked = one
            self._follow()

    def _agree(self) -> None:
        host = self.host
        if host.turn == self._turn and host.kokeshi:  # or else the guess has just come from elsewhere
            host.agree(self._people[0], host.kokeshi, self._turn)
        self._follow()

    def _turn_over(self) -> None:
        """The desktop may do it for a poet who sits elsewhere, so that no game is ever stuck."""
        if self.host.turn == self._turn:
            self.host.turn_token(self._reader, self._turn)
        self._follow()

    def _turn_token(self, t: float) -> None:
        self._turned = t

    def _reveal(self, events: tuple[model.Event, ...], reactions: Sequence[Saying]) -> Script:
        for event in events:
            match event:
                case model.Revealed(reading):
                    self._kokeshi.mood = "wonder"
                    self.app.sound.play("flip")
                    yield Beat(0.35, self._turn_token)
                    self._stage = "revealed"
                    self._kokeshi.hop(self._kokeshi.on, "glad" if reading.hit else "sad")
                    if reading.hit:
                        self.app.sound.play("flourish")
                    yield Beat(0.9)
                    self.app.scenes.dissolve()
                    self._stage = "walking"
                    yield Beat(0.3)
                case model.TravellersAdvanced(to_card):
                    yield from self._scroll.travellers_walk(to_card)
                case model.DemonAdvanced(to_card):
                    yield from self._scroll.demons_advance(to_card)
        yield Beat(0.7)
        self.app.scenes.dissolve()
        self._stage, self._remarks = "done", Remarks(self.match.players)
        yield from self._speak(reactions)

    def draw(self, canvas: Canvas) -> None:
        place, prints = layout.hearing(canvas.w, canvas.h), self._room.prints
        canvas.ground()
        bar.desk(canvas)
        secret = self._result.secret if self._result and self._stage != "turning" else None
        guess = None if self._kokeshi.on is None else prints[self._kokeshi.on]
        choose = self._choose if self._people and self._stage in ("reading", "guessing") else None
        saying = self._saying(canvas)
        if saying and saying.about:
            canvas.piece("glow", place.prints[prints.index(saying.about)])
        draw_prints(self.app, canvas, prints, place.prints, framed=secret or guess, choose=choose, overhang=-10)
        if saying and saying.about and saying.spot:
            shade = self.playback.busy or place.talk.union(place.poem).collidepoint(canvas.controls.pointer)
            spotlight.light(canvas, saying.spot, place.prints[prints.index(saying.about)], shade=shade)
        self._draw_masks(canvas, place.prints, secret)
        if secret:
            plaque(canvas, "Found!" if guess == secret else "The secret", place.prints[prints.index(secret)], 116)
            if guess and guess != secret:
                plaque(canvas, "Missed", place.prints[prints.index(guess)], 116, red=True)
        if self._stage == "walking":
            canvas.piece("plate", FRect(-20, -20, canvas.w + 40, 218))
            self._scroll.draw(canvas)
        else:
            draw_small(canvas, self._scroll.tracks, place.tracks)
            self._draw_poem(canvas, self._sheet(place), saying)
            self._remarks.draw(canvas, place.talk, saying)
        if guess or not saying:  # she waits where a companion's words go
            self._kokeshi.draw(canvas, place.prints, (place.talk.right - 60, place.talk.bottom - 14))
        self._draw_bar(canvas)

    def _sheet(self, place: layout.Hearing) -> FRect:
        """With nobody to talk beside it, the poem has the middle."""
        alone = len(self.match.people) == len(self.match.players) or not self._talkative
        return place.poem.move(174, 0) if alone else place.poem

    def _saying(self, canvas: Canvas) -> Saying | None:
        """Pointing at a mask on a print, or at a line, brings back what was said of it."""
        if not self._talkative or self._stage == "walking":
            return None
        for each in reversed(self._remarks.said):
            line = self._room.verses.index(each.verse) + 1 if each.verse else 0
            if canvas.pointed(f"verse:{line}") or (each.chooses and canvas.pointed(f"choice-of:{each.speaker}")):
                return each
        return self._remarks.shown(canvas)

    def _draw_masks(self, canvas: Canvas, places: Sequence[FRect], secret: Print | None) -> None:
        """Each guesser's face, on the print that they point to."""
        players = self.match.players
        faces = [(seat, on, players[seat].face) for seat, on in self._markers.items()]
        for seat, said in self._choices.items():
            mood = said.mood if secret is None else "glad" if said.about == secret else "sad"
            faces += [(seat, said.about, face_of(players[seat], mood))] if said.about else []
        for one, place in zip(self._room.prints, places, strict=True):
            for i, (seat, _, face) in enumerate(each for each in faces if each[1] == one):
                centre = (place.x + 14 + i * 40, place.y + 12)
                portrait(canvas, face, centre, 19)
                canvas.target(Target(f"choice-of:{seat}", around(centre, 40, 40), tip=f"{players[seat].name}’s choice"))

    def _draw_poem(self, canvas: Canvas, sheet: FRect, saying: Saying | None) -> None:
        verses, token = self._room.verses, poem_sheet.token_place(sheet)
        poem_sheet.draw_poem(
            canvas, sheet, verses, self._poet.name, self._lines_shown, saying.verse if saying else None
        )
        for i, (row, verse) in enumerate(zip(poem_sheet.rows(sheet), verses, strict=True)):
            if said := [each for each in self._remarks.said if each.verse == verse]:
                canvas.target(Target(f"verse:{i + 1}", row, partial(self._remarks.recall, said[-1])))
            if self._lines_shown >= i + 1 and not voiced(self.app.sound, verse.line):
                mark = around((sheet.right - 4, row.centery), 27, 27)
                for piece in ("knob", "icon_speaker"):
                    canvas.piece(piece, mark)
                canvas.piece("icon_minus", mark.inflate(14, 14), angle=45)
                canvas.target(Target(f"unvoiced:{i + 1}", mark, tip="Unvoiced: read this line out yourself."))
        if self._stage == "agreed":
            canvas.target(Target("print-token", around(token, 48, 48), self._turn_over))
            canvas.piece("halo", around(token, 48, 48))
        symbol = symbol_of(self._room.prints, self._result.secret) if self._result else ""
        torii.draw_turning_token(canvas, token, symbol, self._turned)

    def _draw_bar(self, canvas: Canvas) -> None:
        room, on = self._room, self._kokeshi.on
        knobs = [
            bar.Knob("speaker", "Read the poem aloud", self._read_aloud),
            bar.Knob("zoom", "Enlarge the prints", partial(look_closer, self.app, room.prints, on or 0)),
        ]
        if len(self.match.people) < len(self.match.players):
            label = "Companions: just show your choices" if self._talkative else "Companions: give your reasons"
            knobs.append(bar.Knob("talk" if self._talkative else "talk_off", label, self._hush_or_ask, id="speech"))
        place = bar.button_place(canvas, bar.knobs(canvas, [*knobs, *standing_knobs(self.app, self.match)]), 190)
        self._draw_main_button(canvas, place)
        bar.instruction(canvas, *self._instruction(), self._draw_count(canvas, place.x - 16))

    def _draw_main_button(self, canvas: Canvas, place: FRect) -> None:
        if self._stage == "done":
            label = words.way_on(self._room, len(self.match.players), over=bool(self.match.outcome))
            button(canvas, label, place, self.sitting.next_poem, "main", id="go-on")
        elif self._stage == "agreed":
            button(canvas, words.TURN_TOKEN, place, self._turn_over, "main", id="reveal")
        elif self._stage == "guessing":
            refusal = words.NO_GUESS_YET if self._kokeshi.on is None else ""
            label = words.agreement(alone=not self._people[1:])
            button(canvas, label, place, self._agree, "main", id="guess", refusal=refusal)

    def _draw_count(self, canvas: Canvas, right: float) -> float:
        """Returns where the instruction must end."""
        count = f"Round {self._room.round} · poem {len(self._room.heard) + 1} of {len(self.match.players)}"
        return right - write(canvas, count, right, bar.middle(canvas), 17, STRAW, "italic", align=1, room=190)

    def _instruction(self) -> tuple[Player | None, str]:
        poet = self._poet
        if self._stage == "reading":
            return poet, words.reading(poet)
        if self._stage == "guessing":
            host, players = self.host, self.match.players
            people = [players[seat] for seat in self._people]
            if host.elsewhere.issuperset(self._people):
                clicked = self._clicked if self._clicked == host.kokeshi else None
                return words.guessing_on_phones(poet, people, list(self._markers.values()), clicked)
            if host.elsewhere and host.kokeshi and (late := host.undecided):
                return players[late[0]], words.first_choice(poet, players[late[0]], on_phone=late[0] in host.elsewhere)
            has_mouse = self._reader in self.sitting.at_desk
            return words.guessing(poet, people, chosen=self._kokeshi.on is not None, has_mouse=has_mouse)
        if self._stage == "conferring":
            return None, words.conferring(self._companions)
        if self._stage == "agreed":
            return poet, words.reveal_due(poet)
        if self._result is None or self._stage == "turning":
            return poet, words.revealing(poet)
        return None, words.verdict(self._result, self._room, self.host.called(self._result.secret))
