"""The scroll of yaku: who holds which of their cards, and how near each is. Only the nearest are unfolded."""

from __future__ import annotations

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.hanafuda.cards import Card, Cards
from game.hanafuda.events import Side
from game.hanafuda.progress import Progress, progress
from game.words.hanafuda import Words
from game.words.hanafuda_terms import YakuRow, yaku_caveat
from scenes.hanafuda.card import draw_card, row_of
from scenes.hanafuda.moment import Moment
from scenes.ui.canvas import Canvas, memoised
from scenes.ui.targets import Target
from scenes.ui.text import abridged, write
from scenes.ui.theme import BLUE_INK, FADED, HIGHLIGHT, RED_INK, SUMI
from scenes.ui.widgets import hairline

_HEAD = 64
_OPEN, _FOLDED, _COUNTING = 108, 28, 40  # a row's height
_MOST_OPEN, _OPEN_AT_FIRST = 4, 3
_INKS = {0: RED_INK, 1: BLUE_INK}  # as those sides' marks


class Row(NamedTuple):
    id: str
    text: YakuRow
    cards: Cards
    by_side: dict[Side, Progress]
    leader: Side | None  # of the sides that have begun it and can still make it, the nearest
    blocked: bool
    holders: tuple[Side | None, ...]  # of each card
    unfolded: bool = False

    @property
    def counting(self) -> bool:
        return next(iter(self.by_side.values())).goal.counting

    @property
    def held(self) -> Cards:
        """The leader's cards, or anybody's while nobody leads."""
        pairs = zip(self.cards, self.holders, strict=True)
        return tuple(card for card, holder in pairs if holder is not None and self.leader in (None, holder))


@lru_cache(4)
def rows_of(moment: Moment, words: Words, over: bool = False) -> list[Row]:
    rows, holder = [], {card: side for side in moment.trays for card in moment.view.captures[side]}
    goals = moment.rules.goals()
    for each in zip(*(progress(moment.rules, moment.view, side) for side in moment.trays), strict=True):
        goal, by_side = each[0].goal, dict(zip(moment.trays, each, strict=True))
        listed_with = [other for other in goals if other.heading == goal.heading]
        if goal != listed_with[-1]:  # they share a row, with the cards of the best and the progress of the easiest
            continue
        begun = [side for side, own in by_side.items() if own.held and own.possible]
        leader = min(begun, key=lambda side: by_side[side].need, default=None)
        blocked = not any(own.possible for own in each)
        text, cards = words.terms.yaku_row(goal), listed_with[0].cards
        if blocked:
            text = text._replace(tip=f"{text.tip} Nobody can make it now: its cards are split.")
        rows.append(Row(goal.heading, text, cards, by_side, leader, blocked, tuple(map(holder.get, cards))))
    sets = [row for row in rows if not (row.counting or row.blocked)]
    nearest = sorted((row for row in sets if row.leader is not None), key=_urgency)
    made = [row for row in nearest if any(own.made for own in row.by_side.values())]
    unfolded = {row.id for row in (made if over else nearest or sets[:_OPEN_AT_FIRST])[:_MOST_OPEN]}
    return [row._replace(unfolded=row.id in unfolded) for row in rows]


def _urgency(row: Row) -> float:
    """One that is made matters less than one that is a card away."""
    assert row.leader is not None
    return row.by_side[row.leader].need or 1.5


def opened_yaku(canvas: Canvas, moment: Moment, words: Words) -> Cards:
    """The cards of the folded row that is pointed at."""
    folded = (row for row in rows_of(moment, words) if not (row.unfolded or row.counting))
    return next((row.cards for row in folded if canvas.pointed(f"yaku:{row.id}")), ())


def draw_yaku_scroll(
    canvas: Canvas, room: FRect, moment: Moment, words: Words, at_stake: Collection[Card], *, over: bool
) -> None:
    """It lights what the near side could make with the cards `at_stake`. Once the deal is `over`, nobody is near."""
    over, side = over or moment.view.count is not None, moment.view.side_of(moment.near)
    rows = rows_of(moment, words, over)
    low = [_COUNTING if row.counting else 0 if row.unfolded else _FOLDED for row in rows]
    tall = min(_OPEN, (room.h - _HEAD - 14 - sum(low)) / max(1, low.count(0)))
    scroll = FRect(room.x, room.y, room.w, _HEAD + 14 + sum(height or tall for height in low))
    canvas.piece("yaku_scroll", scroll)
    canvas.piece_at("kanji_yaku", (scroll.x + 28, scroll.y + 30))
    write(canvas, "Yaku", scroll.x + 46, scroll.y + 30, 24, face="bold", room=60)
    write(canvas, words.terms.scroll_caption, scroll.right - 16, scroll.y + 32, 16, FADED, "italic", align=1, room=122)
    possible = [row for row in rows if side in row.by_side and row.by_side[side].possible]
    lit = [row for row in possible if any(card in at_stake for card in row.cards)]
    if lit:
        text = words.prospects(side, abridged(canvas, words.side(side), 84))
        write(canvas, text, scroll.centerx, scroll.y + 53, 16, RED_INK, "italic", align=0.5, room=scroll.w - 24)
    y = scroll.y + _HEAD
    for row, height in zip(rows, low, strict=True):
        place = FRect(scroll.x + 6, y, scroll.w - 12, height or tall)
        y = place.bottom
        if canvas.target(Target(f"yaku:{row.id}", place, tip=row.text.tip)).hovered or row in lit:
            canvas.fill(place, HIGHLIGHT)
        elif row.leader is not None and row.by_side[row.leader].made:
            canvas.fill(place, "#7a5a2a26")
        hairline(canvas, place.x + 8, place.right - 8, place.y)
        if row.counting:
            _draw_counting(canvas, place, row, over)
        elif row.unfolded:
            _draw_unfolded(canvas, place, row, words, _status(row, over))
        else:
            _draw_folded(canvas, place, row, words, _status(row, over))


def _draw_folded(canvas: Canvas, place: FRect, row: Row, words: Words, status: str) -> None:
    right = place.right - 9
    if status:
        right -= write(canvas, status, right, place.centery, 16, _ink(row), align=1, room=66) + 4
    if status and row.leader is not None:
        canvas.piece_at(f"mark_{row.leader}", (right - 6, place.centery + 1), 0.9)
        right -= 16
    room = right - place.x - 9
    name = abridged(canvas, words.terms.yaku_names[row.id], room)
    write(canvas, name, place.x + 9, place.centery, 17, FADED if row.blocked else SUMI, room=room)


def _draw_unfolded(canvas: Canvas, place: FRect, row: Row, words: Words, status: str) -> None:
    name, x = words.terms.yaku_names[row.id], place.x + 9
    room = place.w - 18
    room -= write(canvas, name, x, place.y + 15, 19, face="bold", room=room) + 6
    if (caveat := yaku_caveat(row.id, row.held)) and not any(own.made for own in row.by_side.values()):
        write(canvas, caveat, place.right - 9, place.y + 16, 16, RED_INK, "italic", align=1, room=room)
    y = place.y + 38
    if words.terms.yaku_differ:
        write(canvas, row.text.subtitle, x, y, 16, FADED, "italic", room=84)
        y += 21
    if status and row.leader is not None:
        canvas.piece_at(f"mark_{row.leader}", (x + 6, y + 1), 0.9)
        for seat in words.sides[row.leader][:2]:
            write(canvas, abridged(canvas, words.name(seat), 70), x + 16, y, 16, _ink(row), room=70)
            y += 18
        write(canvas, status, x, y + 1, 16, _ink(row), "bold", room=82)
    _draw_cards(canvas, FRect(place.x + 98, place.y + 29, place.w - 104, place.h - 38), row.cards, row.holders)


def _ink(row: Row) -> str:
    if row.leader is None:
        return FADED
    return _INKS.get(row.leader, SUMI) if row.by_side[row.leader].need <= 1 else SUMI


def _status(row: Row, over: bool) -> str:
    if row.leader is None:
        return "blocked" if row.blocked and not over else ""
    own = row.by_side[row.leader]
    if over and not own.made:
        return ""
    held = len(row.held)  # the Rain Man counts too, toward a set of four
    return "made it!" if own.made else "one more" if own.need == 1 else f"{held} of {held + own.need}"


@memoised
def _draw_cards(canvas: Canvas, room: FRect, cards: Cards, holders: tuple[Side | None, ...]) -> None:
    """A card is faint until somebody has it, and then has that side's mark at its foot."""
    for card, holder, rect in zip(cards, holders, row_of(len(cards), room, align=1), strict=True):
        canvas.fill(rect, "#f3ead6", 2)
        draw_card(canvas, card, rect, alpha=0.6 if holder is None else 1)
        if holder is not None:
            canvas.piece_at(f"mark_{holder}", (rect.centerx - 10 * (len(cards) > 3), rect.bottom + 1), 0.9)


def _draw_counting(canvas: Canvas, place: FRect, row: Row, over: bool) -> None:
    write(canvas, row.text.title, place.x + 9, place.centery - 9, 18, face="bold", room=102)
    write(canvas, row.text.subtitle, place.x + 9, place.centery + 10, 16, FADED, "italic", room=102)
    for i, (side, own) in enumerate(row.by_side.items()):
        x = place.right - 112 + i * 116 / len(row.by_side)
        canvas.piece_at(f"mark_{side}", (x, place.centery), 0.9)
        urgent = own.made or (own.need == 1 and not over)
        colour = _INKS.get(side, SUMI) if urgent else SUMI
        write(canvas, str(len(own.held)), x + 13, place.centery, 20, colour, "bold" if urgent else "text", room=32)
