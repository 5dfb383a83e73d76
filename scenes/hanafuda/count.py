"""The count at the end of a deal: each line's cards come forward, and the score builds from them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from game.hanafuda.cards import Cards
from game.hanafuda.events import Count, CountLine, Side
from game.hanafuda.view import View
from game.words.english import counted
from game.words.hanafuda import Entry, number, signed
from game.words.hanafuda_fanfare import big_win
from game.words.hanafuda_japanese import brush_piece
from game.words.hanafuda_remarks import on_count
from game.words.hanafuda_terms import Grade
from scenes.hanafuda.board import Board
from scenes.hanafuda.card import draw_tag
from scenes.hanafuda.chips import CHIP, Chip, draw_chips, wrapped
from scenes.hanafuda.fanfare import DEEP_RED, SCREENS, draw_brush, draw_screen, sweep_in
from scenes.ui.canvas import Canvas, around
from scenes.ui.playback import Beat, Script, ease_out
from scenes.ui.sound import Sound
from scenes.ui.targets import Target
from scenes.ui.text import abridged, paragraph, write
from scenes.ui.theme import IVORY, LAMP, STRAW, SUMI, WASHI
from scenes.ui.widgets import portrait

_HEAD, _FOOT = 54, 146  # above the screen, and below the sides' rows
_LEAST_SCREEN, _MOST_SCREEN = 124, 290
_NAME, _TOTAL = 168, 176  # the room either side of a row's chips
_NOTES = 6  # count0 to count5 rise in pitch
_SECONDS = 12  # a long count is told faster


class Shown(NamedTuple):
    """What is on the screen above the rows."""

    label: str
    cards: Cards
    figure: str = ""  # if it is not the current line's
    yaku: str = ""
    multiplies: bool = False


class CountSheet:
    def __init__(self, board: Board, view: View, turns_taken_back: int = 0) -> None:
        assert view.count is not None
        self._board, self._words, self._view = board, board.words, view
        self._count: Count = view.count
        notes = self._words.count_notes(view.count, turns_taken_back)
        self._remark = f"{notes} {self._words.lost_calls(view, view.count)}".strip()
        self._sides = [side for side, points in enumerate(self._count.points) if points is not None]
        self._told = len(self._count.lines)  # the last of them may be only partly added
        self._swept = self._added = 1.0
        self._shown = self._best()
        self.finished = True

    def animate(self, sound: Sound) -> Script:
        self._told, self._shown, self.finished = 0, Shown("", ()), False
        return self._script(sound)

    def _best(self) -> Shown:
        if not self._count.winners:
            return Shown("", ())
        side = self._count.winners[0]
        return Shown(self._words.side(side), self._words.best_cards(self._count, side), number(self._total(side)))

    def _script(self, sound: Sound) -> Script:
        board, words, lines = self._board, self._words, self._count.lines
        board.caption, board.remark = Entry(None, "The deal is over. Now the count."), None
        yield Beat(0.4)
        pace = min(1, _SECONDS / (1.3 * len(lines) + 1))
        for line in lines:
            self._told, self._added, board.raised = self._told + 1, 0, line.cards
            board.caption = Entry(self._view.sides[line.side][0], f"{words.side(line.side)}: {words.terms.line(line)}.")
            yield from (Beat(beat.seconds * pace, beat.show) for beat in self._tell(line, sound))
        board.raised, board.caption = (), Entry(None, words.verdict(self._count))
        if fanfare := big_win(words, self._count):
            board.remark = on_count(words, self._view)
            yield from board.announce(fanfare, sound)
            board.remark = None
        for name, times in words.terms.prize_factors(self._count):
            self._shown, self._swept = Shown(f"{name}: the prize", self._best().cards, f"×{times}", multiplies=True), 1
            sound.play("multiply")
            yield Beat(0.9)
        board.show(self._view)
        self._shown, self._swept, self.finished = self._best(), 1, True
        sound.play("bell")

    def _tell(self, line: CountLine, sound: Sound) -> Script:
        words, before = self._words, self._shown.cards
        if words.terms.times(line):
            cards = words.best_cards(self._count, line.side)
            self._shown = Shown(words.terms.line(line), cards, words.figure(line), multiplies=True)
            sound.play("multiply")
            yield Beat(0.7, self._add)
            yield Beat(0.7)
            return
        self._shown = Shown(words.terms.line(line), line.cards, yaku=line.yaku)
        if line.id == "cards":
            yield from self._tell_cards(line.cards, sound)
        else:
            if line.cards and line.cards != before:
                sound.play("deal")
                yield Beat(0.5, self._sweep)
            sound.play(f"count{min(self._told, _NOTES) - 1}" if line.points > 0 else "drum")
            yield Beat(0.3, self._add)
        self._added = self._swept = 1
        yield Beat(0.6)

    def _tell_cards(self, cards: Cards, sound: Sound) -> Script:
        """Each card adds its points as it lands, a little higher in pitch than the last."""
        steps, points = len(cards) + 1, [self._words.rules.points(card) for card in cards]
        for step in range(steps):
            yield Beat(0.13, lambda share, step=step: self._sweep((step + share) / steps))  # type: ignore[misc]
            if step:
                self._added = sum(points[:step]) / max(1, sum(points))
                sound.play(f"count{step * _NOTES // steps}")

    def _sweep(self, share: float) -> None:
        self._swept = share

    def _add(self, share: float) -> None:
        self._added = ease_out(share)

    def _lines(self) -> list[CountLine]:
        """Those told so far, with as much of the last as has been added."""
        lines = list(self._count.lines[: self._told])
        if lines and self._added < 1:
            lines[-1] = replace(lines[-1], points=round(lines[-1].points * self._added))
        return lines

    def _total(self, side: Side) -> int:
        return sum(line.points for line in self._lines() if line.side == side)

    def draw(self, canvas: Canvas, room: FRect) -> FRect:
        """Returns the room for buttons."""
        inside = room.inflate(-48, -20)
        write(canvas, "The count", inside.x + 4, inside.y + 26, 34, LAMP, "title")
        write(canvas, self._words.deal_note(self._view), inside.right - 4, inside.y + 28, 19, STRAW, "italic", align=1)
        spare = inside.h - _HEAD - _FOOT
        labelled = sum(self._heights(canvas, inside.w, labelled=True)) <= spare - _LEAST_SCREEN
        heights = self._heights(canvas, inside.w, labelled=labelled)
        screen = FRect(inside.x, inside.y + _HEAD - 4, inside.w, min(_MOST_SCREEN, spare - sum(heights)))
        y, extra = screen.bottom + 8, min(30, (spare - screen.h - sum(heights)) / len(heights))
        for side, height in zip(self._sides, heights, strict=True):
            self._draw_side(canvas, FRect(inside.x, y, inside.w, height + extra - 4), side, labelled=labelled)
            y += height + extra
        self._draw_shown(canvas, screen)
        if self.finished:
            verdict = abridged(canvas, self._words.verdict(self._count), inside.w)
            write(canvas, verdict, inside.centerx, y + 17, 28, LAMP, "bold", align=0.5, room=inside.w)
            paragraph(canvas, self._remark, FRect(inside.x, y + 37, inside.w, 42), 18, WASHI, "italic", align=0.5)
        return FRect(inside.x, inside.bottom - 54, inside.w, 44)

    def _chips(self, lines: Sequence[CountLine], side: Side) -> tuple[Chip, ...]:
        words = self._words
        return tuple(Chip(words.terms.line(line), words.figure(line)) for line in lines if line.side == side)

    def _heights(self, canvas: Canvas, width: float, *, labelled: bool) -> list[float]:
        """Of the sides' rows once every line is told, so that nothing moves meanwhile."""
        least = 42 if len(self._sides) > 4 else max(58, 17 * len(self._view.sides[0]) + 16)
        width -= _NAME + _TOTAL
        rows = (wrapped(canvas, self._chips(self._count.lines, side), width, labelled) for side in self._sides)
        return [max(least, len(each) * CHIP + 14) for each in rows]

    def _draw_side(self, canvas: Canvas, row: FRect, side: Side, *, labelled: bool) -> None:
        words, count, lines = self._words, self._count, self._lines()
        lit = side in count.winners if self.finished else bool(lines) and lines[-1].side == side
        if lit:
            canvas.piece("glow", row)
        canvas.piece("plate", row)
        x, seats = row.x + 6, self._view.sides[side]
        for seat in seats:
            portrait(canvas, words.players[seat].face, (x + 20, row.centery), min(20, row.h / 2 - 3))
            x += 20
        room = row.x + _NAME - x - 32
        for i, seat in enumerate(seats):
            name, y = abridged(canvas, words.name(seat), room), row.centery + (i - (len(seats) - 1) / 2) * 17
            write(canvas, name, x + 26, y, 16 if seats[1:] else 20, LAMP if lit else IVORY, "bold", room=room)
        chips = FRect(row.x + _NAME, row.y, row.w - _NAME - _TOTAL, row.h)
        draw_chips(canvas, self._chips(lines, side), chips, labelled)
        size = 40 if row.h > 50 else 30
        write(canvas, number(self._total(side)), row.right - 102, row.centery, size, LAMP, "bold", align=1, room=72)
        if not self.finished:
            return
        notes = [tally] if (tally := words.tally_note(self._view, side)) else []
        if words.rules.for_prizes:
            paid = count.payments[side]
            notes.insert(0, f"{signed(paid)} {counted(abs(paid), 'prize').partition(' ')[2]}")
            place = FRect(row.right - 96, row.y, 96, row.h)
            canvas.target(Target("about:prizes", place, key=("prizes", side), tip=words.terms.about_prizes()))
        for i, note in enumerate(notes):
            y = row.centery + (i - (len(notes) - 1) / 2) * 17
            write(canvas, note, row.right - 12, y, 16, STRAW, align=1, room=82)

    def _draw_shown(self, canvas: Canvas, screen: FRect) -> None:
        shown, terms = self._shown, self._words.terms
        factors = terms.prize_factors(self._count) if self.finished else []
        multiplied = factors or any(map(terms.times, self._lines())) or shown.multiplies
        canvas.piece("shadow", screen)
        draw_screen(canvas, SCREENS[Grade.GRAND if multiplied else Grade.FINE], screen)
        inside = screen.inflate(-28, -screen.h * 0.2)
        text = FRect(inside.x, inside.y, 190 if shown.cards else inside.w, inside.h)
        if shown.label:
            self._draw_figure(canvas, text, tuple(Chip(name, f"×{times}") for name, times in factors))
        elif self.finished:
            write(canvas, "No score", inside.centerx, inside.centery, 56, SUMI, "title", align=0.5)
        room = around(((text.right + inside.right) / 2 + 4, inside.centery), inside.w - text.w - 8, min(196, inside.h))
        lines = self._lines()
        one_by_one = not (self.finished or shown.figure) and bool(lines) and lines[-1].id == "cards"
        if one_by_one:
            room = room.inflate(0, -16).move(0, -8)
        places = sweep_in(canvas, shown.cards, room, self._board.homes(canvas), self._swept)
        if one_by_one and places:
            last = shown.cards[len(places) - 1]
            draw_tag(canvas, signed(self._words.rules.points(last)), (places[-1].centerx, room.bottom + 12), "tag_lit")

    def _draw_figure(self, canvas: Canvas, room: FRect, factors: tuple[Chip, ...]) -> None:
        shown, tall = self._shown, room.h > 150
        if factors:
            draw_chips(canvas, factors, FRect(room.x, room.bottom - CHIP, room.w, CHIP), True, align=0.5)
            room = FRect(room.x, room.y, room.w, room.h - CHIP)
        if tall and brush_piece(shown.yaku):
            draw_brush(canvas, shown.yaku, FRect(room.x, room.y + 4, room.w, 56), self._swept)
            room = FRect(room.x, room.y + 60, room.w, room.h - 60)
        size, label = (88, 54) if room.h > 150 else (64, 44) if tall else (44, 24 if factors else 42)
        top = room.centery - (size * 0.9 + label) / 2
        text = abridged(canvas, shown.label, room.w * (1.6 if label > 30 else 0.95))
        paragraph(
            canvas, text, FRect(room.x, top, room.w, label), 24, SUMI, "bold", align=0.5, middle=True, leading=1.1
        )
        figure, at = (
            shown.figure or self._words.figure(self._lines()[-1]),
            (room.centerx, top + label + size * (0.52 if shown.multiplies else 0.42)),
        )
        if shown.multiplies:
            if not canvas.settings.reduced_motion:  # it is struck, and rings
                at = (at[0], at[1] + round(math.sin(self._added * 4 * math.pi) * 14 * (1 - self._added)))
            canvas.piece("button_main", around(at, size * 1.5, size * 0.9))
        write(canvas, figure, *at, size, IVORY if shown.multiplies else DEEP_RED, "bold", align=0.5, room=room.w)
