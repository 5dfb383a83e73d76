"""The trays that hold each side's captures. The cards in them are drawn by the board."""

from __future__ import annotations

from functools import lru_cache

from pygame import FRect

from game.hanafuda.cards import Cards, by_month
from game.hanafuda.events import Side
from game.hanafuda.rules import Group
from game.words.english import counted
from game.words.hanafuda import Words, number
from scenes.hanafuda.card import TALL, draw_row
from scenes.hanafuda.layout import Layout
from scenes.hanafuda.moment import LOW_TRAY, STRIKE, Moment, tray_floor, tray_groups
from scenes.ui.canvas import Canvas, around
from scenes.ui.targets import Target
from scenes.ui.text import abridged, write
from scenes.ui.theme import IVORY, LAMP, STRAW


@lru_cache(16)
def _standing(moment: Moment, side: Side, words: Words) -> tuple[str, str]:
    """What the side scored, or would if the deal ended now, and why."""
    view = moment.view
    scored = view.count.points[side] if view.count else None
    return number(moment.rules.standing(view, side) if scored is None else scored), words.standing(view, side)


def draw_trays(canvas: Canvas, layout: Layout, moment: Moment, words: Words, *, scores: bool) -> None:
    """Without `scores` while the count is told, or they would give its end away."""
    view = moment.view
    for side in moment.trays:
        tray = moment.tray_place(layout, side)
        if view.turn is not None and view.side_of(view.turn) == side:
            canvas.piece("glow", tray)
        points, why = _standing(moment, side, words) if scores else ("", "")
        if len(moment.trays) == 2:
            canvas.piece("tray_red" if side == min(moment.trays) else "tray_blue", tray)
            _draw_head(canvas, tray, moment, side, words, points, why)
            for group, row in tray_groups(moment, layout, side):
                _draw_group(canvas, row, side, group, moment, words)
        else:
            _draw_compact(canvas, tray, moment, side, words, points, why)


def _draw_group(canvas: Canvas, row: FRect, side: Side, group: Group, moment: Moment, words: Words) -> None:
    terms = words.terms
    if group.id == STRIKE:
        name = words.wild(group.cards[-1])
        tip = f"The {name} took the {terms.cards(group.cards[:-1])}.\n{words.claim(moment.view)}".strip()
    else:
        name, _, about = terms.groups[group.id]
        tip = f"{name}: {counted(len(group.cards), 'card')}\n{about}".strip()
    write(canvas, name, row.x, row.y - 10, 16, STRAW, room=max(row.w, 64) + 4)
    canvas.target(Target(f"group:{side}:{group.id}", row, tip=tip))


def _draw_head(canvas: Canvas, tray: FRect, moment: Moment, side: Side, words: Words, points: str, why: str) -> None:
    y = tray.y + 25
    taken = write(canvas, points, tray.right - 14, y, 34, LAMP, "bold", align=1)
    _draw_name(canvas, FRect(tray.x + 14, y - 10, tray.w - 36 - taken, 20), side, words, 21)
    taken = write(canvas, words.tally_note(moment.view, side), tray.right - 14, y + 27, 16, STRAW, align=1, room=84)
    write(canvas, why, tray.x + 15, y + 27, 16, STRAW, "italic", room=tray.w - 36 - taken)


def _draw_compact(canvas: Canvas, tray: FRect, moment: Moment, side: Side, words: Words, points: str, why: str) -> None:
    view, floor = moment.view, tray_floor(tray)
    canvas.piece("tray_small", tray)
    canvas.fill(floor.inflate(8, 6), "#5c1a0e" if side == moment.trays[0] else "#1a2944", 6)
    tally = words.tally_note(view, side)
    about = " · ".join(filter(None, (why, tally)))
    canvas.target(Target(f"tray:{side}", tray, tip=f"{words.side(side)}\n{about}".strip()))
    if tray.h < LOW_TRAY:
        _draw_name(canvas, FRect(tray.x + 11, tray.centery - 28, floor.x - tray.x - 17, 20), side, words, 17)
        y = tray.centery + (4 if view.counts else 14)
        write(canvas, points, tray.x + 14, y, 24 if view.counts else 30, LAMP, "bold", room=80)
        if view.counts:
            write(canvas, tally, tray.x + 14, y + 20, 16, STRAW, room=84)
    else:
        y, right = tray.y + 21, tray.right - 14
        right -= write(canvas, points, right, y, 28, LAMP, "bold", align=1) + 8
        if view.counts and tally:
            right -= write(canvas, f"({words.tally(view.tally[side])})", right, y, 16, STRAW, align=1, room=52) + 6
        _draw_name(canvas, FRect(tray.x + 14, y - 10, right - tray.x - 14, 20), side, words, 19)
    if view.oya is None:  # at an auction there are no captures yet
        bid = words.role(view, view.sides[side][0])
        write(canvas, bid, floor.centerx, floor.centery, 28, LAMP, "title", align=0.5, room=floor.w)


def _draw_name(canvas: Canvas, room: FRect, side: Side, words: Words, size: float) -> None:
    canvas.piece_at(f"mark_{side}", (room.x + 7, room.centery))
    names = abridged(canvas, " & ".join(map(words.name, words.sides[side])), room.w - 19)
    write(canvas, names, room.x + 19, room.centery, size, IVORY, "bold", room=room.w - 19)


def opened_captures(canvas: Canvas, moment: Moment) -> Cards:
    """Those of the tray, the group or the rubbish pile that is pointed at."""
    for side in moment.trays:
        for group in moment.groups[side]:
            if canvas.pointed(f"group:{side}:{group.id}"):
                return group.cards
        if canvas.pointed(f"tray:{side}"):
            return tuple(card for group in moment.groups[side] for card in group.cards)
    return by_month(moment.rubbish) if canvas.pointed("rubbish") else ()


def draw_spread(canvas: Canvas, layout: Layout, cards: Cards) -> None:
    """On the cushion, where it hides no name and no button."""
    room = layout.field.inflate(-24, -24)
    for rows in (1, 2, 3):
        across = -(-len(cards) // rows)
        width = min(84, room.w / across - 4, (room.h / rows - 6) / TALL)
        if width >= 58:
            break
    pitch = round(width) * TALL + 6
    tray = around(room.center, across * (round(width) + 4) + 24, rows * pitch + 22)
    canvas.fill(layout.cushion.inflate(-20, -20), "#101a30b0", 8)
    canvas.piece("tray_small", tray)
    for i in range(rows):
        row = FRect(tray.x + 14, tray.y + 13 + i * pitch, tray.w - 28, pitch - 6)
        draw_row(canvas, cards[i * across : (i + 1) * across], row)
