"""Everyone composes together, with all hands open. Only the Print tokens are secret, and nothing here shows one."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from game.haiku.box import Line, Print
from game.rules import Seat
from game.words import haiku as words
from scenes import bar
from scenes.haiku import layout, torii
from scenes.haiku.hand import Hand
from scenes.haiku.sitting import HaikuScene, Sitting
from scenes.haiku.six_prints import ChoosingPrint, SeeingLot, SixPrints, draw_large, draw_numbered
from scenes.pause import standing_knobs
from scenes.ui.canvas import Canvas, around
from scenes.ui.playback import Beat, ease_out
from scenes.ui.targets import Target
from scenes.ui.text import abridged, paragraph, write
from scenes.ui.theme import LAMP, STRAW, WASHI
from scenes.ui.widgets import button, knob, portrait

_CROWD = 3  # so many hands leave the prints small


class AllAtOnce(HaikuScene):
    """Each person at the desktop has a column: their tokens, and once three lines are picked, their Torii."""

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._room, self._turn = self.match.view(None), self.host.turn
        self._hands = {
            seat: Hand(sitting, seat, suffix=f":{seat}", on_edit=partial(self._edited, seat))
            for seat in self.match.people
        }
        self._shown = self._hands_to_show()
        self._poet: Seat | None = None  # who last used the mouse, and so whose token a key lays
        self._on_torii = {seat for seat, hand in self._hands.items() if all(hand.draft.slots)}
        self._by_lot = self.host.rules.secret == "by-lot"
        self._yet_to_look = {seat for seat, hand in self._hands.items() if self._by_lot and not hand.draft.verses}
        self._dropping: tuple[Seat | None, float] = (None, 1)
        self._lines_wanted = self._by_lot

    @property
    def _first_look(self) -> bool:
        """A crowd meets each round's prints at their largest, before its lines fill the screen."""
        hands = [self._hands[seat] for seat in self._shown]
        begun = any(hand.draft.verses or not hand.is_open for hand in hands)
        return len(hands) >= _CROWD and not (self._lines_wanted or begun)

    @property
    def busy(self) -> bool:
        return super().busy or any(hand.playback.busy for hand in self._hands.values())

    def update(self, dt: float) -> bool:
        changed = bool(self.sitting.feed.take())
        if self.host.turn != self._turn:
            self.sitting.go_on()
            return True
        if changed:
            self._room = self.match.view(None)
        if (shown := self._hands_to_show()) != self._shown:
            self._shown, changed = shown, True
            self.app.scenes.dissolve()
        for hand in self._hands.values():
            changed |= hand.update(dt)
        return super().update(dt) or changed

    def back(self) -> None:
        self.app.pause()

    def digit(self, number: int) -> None:
        """A chosen print stays, since nothing would show that a stray key had changed it."""
        hand = self._hand_at_mouse()
        if not hand or self._by_lot or not all(hand.draft.slots) or number > len(self._room.prints):
            return
        if hand.draft.secret:
            self.app.tell(words.SECOND_KEY)
        else:
            self._lay_token(hand, self._room.prints[number - 1])

    def draw(self, canvas: Canvas) -> None:
        if self._first_look:
            self._draw_first_look(canvas)
            return
        hands = [self._hands[seat] for seat in self._shown]
        rows = [[torii.rows_of(canvas, token, layout.NARROWEST_TOKEN) for token in hand.tokens] for hand in hands]
        table = layout.open_table(canvas.w, canvas.h, rows)
        canvas.ground()
        bar.desk(canvas, table.desk_top)
        canvas.target(Target("desk", canvas.rect, drop=self._take_back))
        canvas.target(Target("prints", table.prints[0].union(table.prints[-1]), self._enlarge, inspect=self._enlarge))
        draw_numbered(self.app, canvas, self._room.prints, table.prints)
        for hand, column, hand_rows in zip(hands, table.columns, rows, strict=True):
            self._draw_column(canvas, hand, column, layout.column_faces(column, hand_rows))
        if not hands:
            self._draw_roster(canvas, table.prints[-1].bottom + 12)
        self._draw_bar(canvas)
        for hand, column in zip(hands, table.columns, strict=True):
            hand.draw_carried(canvas, layout.column_torii(column))

    def _draw_first_look(self, canvas: Canvas) -> None:
        places = draw_large(self.app, canvas, self._room.prints, words.FIRST_LOOK_TITLE)
        canvas.target(Target("first-look", places[0].union(places[-1]), refusal=words.NO_POINTING))
        place = bar.button_place(canvas, bar.knobs(canvas, standing_knobs(self.app, self.match)), 220)
        button(canvas, "Show our lines", place, self._show_lines, "main", id="show-lines")
        x = place.x - 14
        x -= write(canvas, f"Round {self._room.round}", x, bar.middle(canvas), 17, STRAW, "italic", align=1)
        bar.instruction(canvas, None, words.FIRST_LOOK, x - 10)

    def _show_lines(self) -> None:
        self._lines_wanted = True
        self.app.scenes.dissolve()

    def _hands_to_show(self) -> tuple[Seat, ...]:
        """They stay in place until the last is sealed; then the prints have the screen."""
        at_desk = self.sitting.at_desk
        return at_desk if any(self._hands[seat].is_open for seat in at_desk) else ()

    def _hand_at_mouse(self) -> Hand | None:
        unsealed = [self._hands[seat] for seat in self._shown if self._hands[seat].is_open]
        laid = [hand for hand in unsealed if all(hand.draft.slots)]
        return next((hand for hand in unsealed if hand.seat == self._poet), laid[0] if len(laid) == 1 else None)

    def _draw_column(self, canvas: Canvas, hand: Hand, column: FRect, faces: list[list[FRect]]) -> None:
        player, active = self.match.players[hand.seat], hand is self._hand_at_mouse()
        if active:
            canvas.piece("glow", column, alpha=0.8)
        canvas.piece("plate", column)
        portrait(canvas, player.face, (column.x + 28, column.y + 22), 17, active)
        name, room = player.name, column.w - 64 - 36 * self._by_lot
        write(canvas, abridged(canvas, name, room), column.x + 52, column.y + 21, 22, LAMP, "bold", room=room)
        if not hand.is_open:
            self._draw_sealed(canvas, hand.seat, layout.column_torii(column))
            return
        look = partial(self._see_lot, hand)
        if hand.seat in self._yet_to_look:
            canvas.piece_at("print_token", (column.centerx, column.centery - 50), 1.6)
            place = around((column.centerx, column.centery + 20), min(260, column.w - 28), 44)
            button(canvas, "See my print", place, look, "main", id=f"see-lot:{hand.seat}")
            return
        if self._by_lot:
            knob(canvas, "zoom", "See my print again", (column.right - 24, column.y + 22), look, id=f"lot:{hand.seat}")
        if all(hand.draft.slots):
            self._draw_unsealed(canvas, hand, column)
        else:
            hand.draw_tokens(canvas, faces)

    def _draw_unsealed(self, canvas: Canvas, hand: Hand, column: FRect) -> None:
        place, seat = layout.column_torii(column), hand.seat
        hand.pointed = None
        hand.draw_torii(canvas, place)
        note = FRect(column.x + 12, place.bottom + 6, column.w - 24, 28)
        paragraph(canvas, words.TAKE_BACK, note, 17, STRAW, "italic", align=0.5, middle=True)
        first = around((column.centerx, note.bottom + 26), min(260, column.w - 28), 44)
        choose = partial(self._choose_print, hand)
        if hand.draft.secret:
            left = 1 - ease_out(self._dropping[1]) if self._dropping[0] == seat else 0
            torii.draw_print_token(canvas, place.move(0, -24 * left))
            button(canvas, words.SEAL, first, partial(self._seal, hand), "main", id=f"seal:{seat}")
            again = FRect(first.x, first.bottom + 8, first.w, 40)
            if not self._by_lot:
                button(canvas, "Choose the print again", again, choose, id=f"choose-print:{seat}", size=18)
        else:
            button(canvas, words.CHOOSE_PRINT, first, choose, "main", id=f"choose-print:{seat}")

    def _draw_sealed(self, canvas: Canvas, seat: Seat, place: FRect) -> None:
        torii.draw_torii(canvas, place)
        torii.draw_print_token(canvas, place)
        poem = self.match.view(seat).poem
        verses = poem.verses if poem else ()
        for slot, verse in zip(torii.slots(place), verses, strict=False):
            torii.draw_slip(canvas, verse, slot, 1, verses)
        label = around((place.centerx, place.bottom + 36), 130, 36)
        self._draw_tick(canvas, (label.x + 16, label.centery), 30)
        write(canvas, "Sealed", label.x + 40, label.centery, 23, LAMP, "italic", room=90)

    def _draw_tick(self, canvas: Canvas, centre: tuple[float, float], size: float) -> None:
        for piece in ("knob", "icon_check"):
            canvas.piece(piece, around(centre, size, size))

    def _draw_roster(self, canvas: Canvas, top: float) -> None:
        players = self.match.players
        for seat, player in enumerate(players):
            plate = around((canvas.w / 2 + 250 * (seat - (len(players) - 1) / 2), top + 29), 240, 58)
            sealed, x = seat in self._room.sealed, plate.x + 60
            canvas.piece("plate", plate)
            portrait(canvas, player.face, (plate.x + 31, plate.centery), 22, active=not sealed)
            write(canvas, abridged(canvas, player.name, 170), x, plate.centery - 11, 20, LAMP, "bold", room=170)
            write(canvas, "ready" if sealed else "composing…", x, plate.centery + 13, 17, STRAW, "italic")
            if sealed:
                self._draw_tick(canvas, (plate.x + 47, plate.centery + 14), 20)

    def _draw_bar(self, canvas: Canvas) -> None:
        players, tracks, y = self.match.players, self._room.tracks, bar.middle(canvas)
        enlarge = bar.Knob("zoom", "Enlarge the prints", self._enlarge)
        right = bar.knobs(canvas, [enlarge, *standing_knobs(self.app, self.match)])
        for face, count, tip in reversed(words.tallies(tracks)):
            right -= write(canvas, count, right - 4, y, 17, WASHI, align=1) + 46
            portrait(canvas, f"portrait_{face}", (right + 22, y), 15)
            canvas.target(Target(f"tally:{face}", around((right + 22, y), 40, 40), tip=tip))
        right -= write(canvas, f"Round {self._room.round}", right - 6, y, 17, STRAW, "italic", align=1) + 16
        for seat in reversed([seat for seat in range(len(players)) if self._shown and seat not in self._shown]):
            right -= 42
            sealed, centre = seat in self._room.sealed, (right + 21, y)
            portrait(canvas, players[seat].face, centre, 17)
            if sealed:
                self._draw_tick(canvas, (right + 33, y + 11), 19)
            tip = words.readiness(players[seat], sealed=sealed)
            canvas.target(Target(f"ready:{seat}", around(centre, 40, 40), tip=tip))
        if (hand := self._hand_at_mouse()) and hand.turned_over:
            bar.instruction(canvas, players[hand.seat], words.TURNED_OVER, right)
        elif any(self._hands[seat].is_open for seat in self._yet_to_look.intersection(self._shown)):
            bar.instruction(canvas, None, words.LOT_UNSEEN, right)
        elif hand:
            poet = players[hand.seat]
            bar.instruction(canvas, poet, words.composing_openly(poet, hand.draft, by_lot=self._by_lot), right)
        else:
            bar.instruction(canvas, None, self._to_everyone(), right)

    def _to_everyone(self) -> str:
        players, sealed = self.match.players, self._room.sealed
        waiting = [seat for seat in self._shown if seat not in sealed]
        drafts = [self._hands[seat].draft for seat in waiting]
        if drafts and all(all(draft.slots) for draft in drafts):
            return words.all_laid(drafts)
        if not waiting and (away := [players[seat] for seat in self.host.elsewhere if seat not in sealed]):
            return words.composing_on_phones(away)
        return words.thinking([players[seat] for seat in waiting], by_lot=self._by_lot)

    def _edited(self, seat: Seat) -> None:
        self._poet, hand, self._lines_wanted = seat, self._hands[seat], True
        if not all(hand.draft.slots):
            self._on_torii.discard(seat)
        elif seat not in self._on_torii:
            self._on_torii.add(seat)
            hand.fly([verse.line for verse in hand.draft.verses])

    def _take_back(self, line: Line) -> None:
        for hand in self._hands.values():
            if hand.draft.holds(line):
                hand.take_back(line)

    def _enlarge(self) -> None:
        self.app.scenes.open(SixPrints(self.app, self._room.prints))

    def _choose_print(self, hand: Hand) -> None:
        self._poet = hand.seat
        self.app.notices.withdraw(words.SECOND_KEY)
        poet = self.match.players[hand.seat]
        self.app.scenes.open(ChoosingPrint(self.app, self._room.prints, poet, hand, partial(self._seal, hand)))

    def _see_lot(self, hand: Hand) -> None:
        poet, lot = self.match.players[hand.seat], self.match.view(hand.seat).lot
        if lot and hand.is_open:
            seen = partial(self._yet_to_look.discard, hand.seat)
            self.app.scenes.open(SeeingLot(self.app, self._room.prints, poet, lot, seen))

    def _lay_token(self, hand: Hand, one: Print) -> None:
        hand.choose(one)
        self.app.sound.play("token")
        if not self.app.settings.reduced_motion:
            self.playback.stop()
            self.playback.play(iter([Beat(0.25, partial(self._drop, hand.seat))]))

    def _drop(self, seat: Seat, t: float) -> None:
        self._dropping = (seat, t)

    def _seal(self, hand: Hand) -> None:
        hand.seal()
        self.app.notices.withdraw(words.SECOND_KEY)
        self.app.sound.play("bell")
