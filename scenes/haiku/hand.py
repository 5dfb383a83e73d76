"""One poet's eight tokens and Torii, and the clicks and drags that move lines between them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from pygame import FRect

from game.haiku.box import Line, Print, Token
from game.haiku.draft import Draft
from game.haiku.model import Compose
from game.haiku.verse import Verse
from game.rules import Json, Seat
from game.words import haiku as words
from scenes.haiku import torii
from scenes.haiku.adjusting import Adjusting
from scenes.haiku.sitting import Sitting
from scenes.ui.canvas import Canvas, around
from scenes.ui.playback import Beat, Playback, ease_out
from scenes.ui.targets import Action, Target
from scenes.ui.text import Run, write
from scenes.ui.theme import HIGHLIGHT, IVORY, LAMP
from scenes.ui.widgets import knob, lifted

_UNUSED = "#a89a84"


class Hand:
    """The draft is the host's: each change goes there at once, and one made elsewhere shows here."""

    def __init__(self, sitting: Sitting, seat: Seat, *, suffix: str = "", on_edit: Action = lambda: None) -> None:
        """`suffix` ends the ids of the Torii's targets, for a screen that has several."""
        self._app, self._host, self._turn = sitting.app, sitting.host, sitting.host.turn
        self.seat, self._suffix, self._on_edit = seat, suffix, on_edit
        self.tokens = sitting.match.view(seat).hand
        self.pointed: Line | None = None
        self.turned_over = False  # whether the last change put a token's line in place of its other one
        self.playback = Playback(self._app.settings)
        self._token_of = {line: token for token in self.tokens for line in token}
        self._faces: dict[Line, FRect] = {}
        self._flying: tuple[Sequence[Line], float] = ((), 1)
        self._stored: Json = None
        self.draft = Draft(secret=sitting.match.view(seat).lot)
        self._follow_host()

    @property
    def is_open(self) -> bool:
        """False once the poem has been sealed, here or elsewhere."""
        return self._host.turn == self._turn and self._host.is_composing(self.seat)

    def update(self, dt: float) -> bool:
        return self._follow_host() | self.playback.update(dt)

    def choose(self, secret: Print | None) -> None:
        with self._editing() as draft:
            draft.secret = secret

    def take_back(self, line: Line) -> None:
        with self._editing() as draft:
            draft.take_back(line)

    def seal(self) -> None:
        self._follow_host()
        if self.is_open and self.draft.secret and all(self.draft.slots):
            self._host.submit(self.seat, Compose(self.seat, self.draft.secret, self.draft.verses), self._turn)

    def fly(self, lines: Sequence[Line]) -> None:
        """From their tokens to their slots."""
        if not self._app.settings.reduced_motion:
            self.playback.stop()
            self.playback.play(iter([Beat(0.25, partial(self._show_flight, lines))]))

    def draw_tokens(self, canvas: Canvas, places: Sequence[Sequence[FRect]]) -> None:
        """Each token's place is given as that of its two faces."""
        self.pointed = None
        for token, faces in zip(self.tokens, places, strict=True):
            self._draw_token(canvas, token, faces)

    def draw_torii(self, canvas: Canvas, place: FRect) -> None:
        draft, carried = self.draft, self._carried(canvas)
        torii.draw_torii(canvas, place)
        invited = draft.slot_for(self._token_of[self.pointed]) if self.pointed and not carried else None
        for i, (slot, verse) in enumerate(zip(torii.slots(place), draft.slots, strict=True)):
            target = Target(f"slot:{i + 1}{self._suffix}", slot.inflate(0, 6), drop=partial(self._put, i))
            if verse:
                target.click, target.dragged = partial(self._click, verse.line), verse.line
            touch = canvas.target(target)
            if verse and verse.line != carried:
                self._draw_placed(canvas, verse, lifted(slot, touch))
                self._draw_handles(canvas, i, slot)
            elif i == invited and self.pointed:
                canvas.piece("slip_bed_lit", slot)
                torii.inscribe(canvas, self.pointed.text, slot, LAMP)
            elif not verse:
                torii.inscribe(canvas, [Run(f"{('first', 'second', 'third')[i]} line", face="italic")], slot, _UNUSED)
            if carried and slot.inflate(0, 6).collidepoint(canvas.controls.pointer):
                canvas.piece("focus", slot)

    def draw_carried(self, canvas: Canvas, place: FRect) -> None:
        """The line being dragged, at the size of a slot on the Torii in this place."""
        if line := self._carried(canvas):
            verse = next((verse for verse in self.draft.verses if verse.line == line), Verse(line))
            torii.draw_slip(canvas, verse, around(canvas.controls.pointer, *torii.slots(place)[0].size))

    def _carried(self, canvas: Canvas) -> Line | None:
        line: Line | None = canvas.controls.dragged
        return line if line in self._token_of else None

    def _draw_token(self, canvas: Canvas, token: Token, faces: Sequence[FRect]) -> None:
        used, full = self.draft.slot_of(token), self.draft.slot_for(token) is None
        place = faces[0].union(faces[-1])
        lift = -2 * (used is None and any(canvas.pointed(f"line:{line.id}") for line in token))
        # A token's seam would cross a line that has the whole of it.
        unused, trace = ("token", "token_trace") if faces[1:] else ("slip", "slip_bed")
        canvas.piece(unused if used is None else trace, place.move(0, lift))
        for line, face in zip(token, faces, strict=False):
            self._faces[line] = face
            click, refusal = partial(self._click, line), words.TORII_FULL if full else ""
            if canvas.target(Target(f"line:{line.id}", face, click, refusal=refusal, dragged=line)).hovered:
                self.pointed = line
                canvas.fill(face.inflate(-14, -4).move(0, lift), HIGHLIGHT if used is None else "#ffffff18", 4)
            inside = face.move(0, lift).inflate(-4 if faces[1:] else -16, 0)
            if used is None:
                torii.inscribe(canvas, line.text, inside)
            elif self.draft.holds(line):
                torii.inscribe(canvas, line.text, inside, LAMP)
            else:
                torii.inscribe(canvas, [Run(line.text, face="italic")], inside, _UNUSED)
        if used is not None:
            canvas.piece_at("bead", (place.x + 2, place.centery))
            write(canvas, str(used + 1), place.x + 2, place.centery - 1, 16, IVORY, "bold", align=0.5, room=12)

    def _draw_placed(self, canvas: Canvas, verse: Verse, slot: FRect) -> None:
        lines, flown = self._flying
        if verse.line in lines and (start := self._faces.get(verse.line)):
            left = 1 - ease_out(flown)
            slot = slot.move((start.centerx - slot.centerx) * left, (start.centery - slot.centery) * left)
        torii.draw_slip(canvas, verse, slot, 1, self.draft.verses)

    def _draw_handles(self, canvas: Canvas, i: int, slot: FRect) -> None:
        label, other, angle = ("Move up", i - 1, 90) if i else ("Move down", 1, -90)
        swap, left = partial(self._swap, i, other), (slot.x - torii.POST, slot.centery)
        knob(canvas, "right", label, left, swap, id=f"move:{i + 1}{self._suffix}", angle=angle, scale=0.85)
        adjust, right = partial(self._adjust, i), (slot.right + torii.POST, slot.centery)
        knob(canvas, "brush", words.ADJUST, right, adjust, id=f"adjust:{i + 1}{self._suffix}", scale=0.85)

    def _show_flight(self, lines: Sequence[Line], t: float) -> None:
        self._flying = (lines, t)

    def _follow_host(self) -> bool:
        stored = self._host.match.drafts.get(str(self.seat))
        if changed := stored is not self._stored and self.is_open:
            self._stored, self.draft = stored, self._host.draft(self.seat)
        return changed

    @contextmanager
    def _editing(self) -> Iterator[Draft]:
        self._follow_host()
        self.turned_over = False
        yield self.draft
        if self.is_open:
            self._host.set_draft(self.seat, self.draft)
            self._on_edit()

    def _click(self, line: Line) -> None:
        if self.draft.holds(line):
            self._app.sound.play("token")
            self.take_back(line)
        elif (slot := self.draft.slot_for(self._token_of[line])) is not None:
            self.fly([line])
            self._put(slot, line)

    def _put(self, slot: int, line: Line) -> None:
        if line in self._token_of:  # it may have been dragged from a neighbour's hand
            self._app.sound.play("token")
            with self._editing() as draft:
                token = self._token_of[line]
                self.turned_over = draft.slot_of(token) is not None and not draft.holds(line)
                draft.put(slot, token, line)

    def _swap(self, one: int, other: int) -> None:
        with self._editing() as draft:
            draft.swap(one, other)

    def _adjust(self, slot: int) -> None:
        if verse := self.draft.slots[slot]:
            self._app.scenes.open(Adjusting(self._app, verse, self._reword))

    def _reword(self, verse: Verse) -> None:
        with self._editing() as draft:
            draft.slots = [verse if each and each.line == verse.line else each for each in draft.slots]
