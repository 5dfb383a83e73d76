"""Under an earthen bridge, where two men carry rice, a flume spills over the dark wheel of a thatched mill."""

from __future__ import annotations

import numpy as np

from tools.press.motifs.buildings import joinery, roofs, space
from tools.press.motifs.buildings.carpentry import beam
from tools.press.motifs.buildings.joinery import Finish
from tools.press.motifs.land import fields, stippled, terrain
from tools.press.motifs.land.stippled import CLAY, DEEP, JADE, LIME, SAND
from tools.press.motifs.land.terrain import band
from tools.press.motifs.people.figures import FARMER, TRAVELLER, put
from tools.press.motifs.plants import groves
from tools.press.motifs.things import timber
from tools.press.motifs.water import boats, currents, waves
from tools.press.process.blocks import Press
from tools.press.process.geometry import (
    arc,
    between,
    box,
    curve,
    loft,
    oval,
    poly,
    resample,
    ribbon,
    rough,
    scallop,
    y_at,
)
from tools.press.process.ink import AI, ASAGI, BENGARA, BERO, MATSU, ODO, PAPER, SUMI, TAN, UKON

WET_WOOD = BENGARA * 0.2 + AI * 0.25 + SUMI * 0.28
PILE = CLAY * 0.45 + ODO * 0.2 + SUMI * 0.08
STONE = SUMI * 0.1 + AI * 0.12 + ODO * 0.1
DECK = resample(curve("-20 275, 270 185, 600 152, 930 182, 1220 265"), n=130)


def mill(p: Press) -> None:
    view = space.parallel((680, 590), 40, away=(0.4, -0.2))
    finish = Finish(roof=SAND, timber=SAND * 0.7 + CLAY * 0.4)

    def walls() -> None:
        joinery.wall(p, view, 8, 3.6, ("plaster", "plaster", "boards", "window", "plaster"), finish)

    roofs.roof(p, view.moved(0, 3.6, 0), 8, 4, roofs.THATCHED, finish, walls)
    joinery.masonry(p, view.moved(-1, 0, 0), 15, 2.2, STONE, stone=0.5)


def wheel(p: Press) -> None:
    """Turned so that its buckets show, each one tipping into the next."""
    x, y, radius = 690, 522, 165
    with p.at(x, y, flip=True):
        timber.waterwheel(p, 0, 0, radius, squash=0.8, depth=0.3, ink=WET_WOOD)
    currents.stream(p, curve("516 520, 512 620, 500 704"), curve("554 520, 560 620, 570 704"), lines=7)
    for lip in oval(x - 4, y, radius * 0.8, radius, 11, 160, 262):
        reach = 8 + (y - lip[1]) * 0.2
        for across in np.linspace(0, -46, 7):
            fall = arc(lip + (across, p.rng.normal(0, 3)), 100 + reach * 1.5, p.rng.uniform(40, 62), -reach - 12)
            p.fill(ribbon(fall, (5, 8, 6, 0)), (PAPER, ASAGI * 0.5, BERO * 0.6)[p.rng.integers(3)], 0.6)
    # The axle rests on a pier of its own.
    joinery.masonry(p, space.parallel((686, 622), 40), 2, 2.4, STONE, batter=0.3, stone=0.45)
    for foot in (698, 754):
        beam(p, (foot, 624), (726 + (foot - 726) * 0.4, 540), 10, PILE)
    timber.baulk(p, (696, 534), (754, 534), 12, (8, -4), PILE)
    boats.wake(p, 730, 718, 130)


def flume(p: Press) -> None:
    """It comes in from the hill on the right, and ends just over the wheel."""
    for x in (890, 1140):
        beam(p, (x, 592), (x, 345 - (x - 680) * 0.05), 8, WET_WOOD)
    currents.stream(p, curve("676 326, 1220 298"), curve("680 340, 1220 312"), lines=3)
    currents.stream(p, curve("678 326, 642 336, 616 368"), curve("682 350, 668 354, 660 366"), lines=5)
    timber.board(p, poly((680, 338), (1220, 310), (1220, 328), (680, 356)), WET_WOOD * 0.7, planks=2)
    for x in range(690, 1200, 56):
        top = 334 - (x - 680) * 0.052
        beam(p, (x, top), (x, top + 25), 4, WET_WOOD)


def bridge(p: Press) -> None:
    """Turf on a mat of logs, which we see from underneath."""
    far = DECK + (-22, 52)
    p.fill(between(DECK, far), PILE + AI * 0.4, 1.2)
    space.rule(p, DECK, far, 1)
    p.fill(ribbon(loft(DECK, far, 0.85), 9), PILE + AI * 0.25, 1)
    for i, foot, lean in ((24, (190, 765), -46), (111, (1075, 775), -46)):
        top, base, back = DECK[i] + (0, 20), np.array(foot), np.array((lean, -62))
        beam(p, top + (lean, 26 if i < 65 else 4), base + back, 20, PILE + AI * 0.2, 1.1)
        for share in (0.3, 0.66):
            at = top + (base - top) * share
            beam(p, at + (26, 8), at + (lean - 24, -14), 11, PILE * 0.8, 1)
        timber.board(p, poly(base - (16, 0), top - (13, 0), top + (13, 0), base + (16, 0))[:4], PILE)
        for end in (base, base + back):
            boats.wake(p, end[0], end[1], 60)
    for x, look in ((430, FARMER), (372, TRAVELLER)):
        put(p, x, y_at(DECK, x) - 4, 104, "trudge", look, load="bale")
    p.fill(ribbon(DECK + (0, 22), 14), PILE, 1.2)
    p.fill([oval(x, y + 9, p.rng.uniform(4.5, 6), n=12) for x, y in resample(DECK, 11)], SAND, 0.9)
    turf = between(rough(p.rng, DECK - (0, 12), 2), scallop(p.rng, DECK + (0, 2), 14, -4))
    p.fill(turf, JADE + LIME * 0.5, 1)
    terrain.moss(p, DECK - (0, 5), 110, 1.5)
    terrain.grass(p, DECK[p.rng.integers(0, 130, 50)] - (0, 10), 9)


def compose(p: Press) -> None:
    stippled.blue_sky(p, 440, blush=TAN * 0.12)
    stippled.far_shore(p, curve("-10 420, 150 395, 330 425, 700 410"), 470, BERO * 0.5)
    stippled.down(p, curve("250 470, 430 425, 600 345, 800 290, 1220 270"), foot=600, folds=7)
    p.fill(box(0, 466, 700, 800), LIME * 0.8)
    fields.paddies(p, curve("-10 470, 720 466"), curve("-10 590, 720 570"), 6, (LIME, JADE, LIME * 0.6), shoots=4)
    stippled.thicket(p, curve("-10 472, 330 468"), 34, size=18, leaf=2)
    stippled.hamlet(p, curve("270 478, 400 474"), 3, 38)
    p.reseed(1)
    stippled.thicket(p, curve("720 345, 1220 330"), 70, size=34)
    stippled.thicket(p, curve("960 590, 1220 590"), 230, (JADE, DEEP, LIME + JADE), size=50)
    stippled.down(p, curve("-10 590, 200 585, 400 600, 680 590"), LIME, JADE, folds=3, depth=24)
    stippled.thicket(p, curve("500 610, 700 600"), 90, size=34)
    bank = rough(p.rng, curve("-20 640, 200 628, 430 650, 700 668, 1220 672"), 3)
    mill(p)
    river = currents.stream(p, bank, curve("-20 830, 500 830, 1220 830"), ink=BERO * 0.3, pale=ASAGI * 0.25, lines=16)
    band(p, BERO * 0.5, 810, 720, river)
    groves.reed_bed(p, bank[:190], 20, DEEP)
    p.reseed(2)
    wheel(p)
    flume(p)
    waves.spume(p, curve("560 708, 520 698, 470 700"), 24, 13, -1)
    waves.spume(p, curve("520 712, 580 700, 670 698"), 24, 13, 1)
    waves.spray(p, curve("500 560, 490 690, 600 690"), 90, 14, 1.6)
    p.reseed(3)
    bridge(p)
    stippled.down(p, curve("-10 690, 110 725, 260 785, 400 812"), LIME, JADE, folds=3)
    stippled.down(p, curve("860 812, 1040 775, 1220 715"), LIME, JADE, folds=3)
    stippled.tree(p, curve("50 740, 70 620, 40 520, 60 410"), 20, (DEEP, JADE + LIME, JADE), size=46, spread=0.24)
    stippled.thicket(p, curve("-10 760, 110 765"), 60, (JADE, DEEP), size=30)
    groves.reed_bed(p, curve("900 812, 1200 775"), 60, MATSU * 0.8)
    p.sign(1136, 42, UKON * 0.2, seal_at=(1096, 44))
