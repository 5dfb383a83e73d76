"""The Player and Demon decks. The eleventh card of each is Victory or Defeat."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

import skia

from tools.press.pieces import gathering, road_home
from tools.press.pieces.materials import (
    GOLD,
    LAMP,
    SUMI,
    washi,
)
from tools.press.pieces.piece import Piece
from tools.press.pieces.stage import (
    Stage,
    moved,
    rect,
)
from tools.press.process.blocks import Press

LAST = 11


def _stock(demon: bool) -> skia.Image:
    return washi("221a1e") if demon else washi()


def blank(stage: Stage, demon: bool) -> None:
    card = rect(0, 0, stage.w, stage.h, 6)
    stage.fill(moved(card, 0.6, 1.4), "08040458", blur=2)  # light, because ten of them pile up
    stage.fill(moved(card, 0.2, 0.6), "1a1214" if demon else "8c7a58")
    stage.fill(card, _stock(demon))
    stage.stroke(card, GOLD if demon else "00000060", 0.6)


def track_card(stage: Stage, demon: bool, number: int) -> None:
    blank(stage, demon)
    lettering = LAMP if demon else SUMI
    height = 108 if demon or number == LAST else 76  # the cost of a miss goes under a short picture
    window = rect(5, 27, 90, height, 3)
    with stage.inside(window):
        p = Press(number, 360, height * 4, scale=1.25)
        (gathering if demon else road_home).PICTURES[number - 1](p)
        stage.picture(p.pull(), 5, 27, 90, height)
    stage.stroke(window, GOLD if demon else SUMI, 0.7)
    if number == LAST:
        stage.text("Defeat" if demon else "Victory", 50, 14.5, 19, lettering, "bold", align=0.5)
        return
    stage.text("Demons" if demon else "Travellers", 50, 14.5, 16, lettering, "bold", align=0.5)


def pieces() -> Iterator[Piece]:
    for deck, demon in (("player", False), ("demon", True)):
        yield Piece(f"{deck}_card_edge", (100, 140), partial(blank, demon=demon), pad=8)
        for number in range(1, LAST + 1):
            yield Piece(f"{deck}_card_{number}", (100, 140), partial(track_card, demon=demon, number=number), pad=8)
