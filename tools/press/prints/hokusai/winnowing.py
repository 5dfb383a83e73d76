"""A farmyard from above: chaff blows across the threshing mats, between thatched roofs and walls of drying rice."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from tools.press.motifs.animals import birds
from tools.press.motifs.buildings import carpentry, roofs, space, town
from tools.press.motifs.buildings.joinery import Finish
from tools.press.motifs.land import overlooks, stippled
from tools.press.motifs.land.stippled import BLUE_KEY, CLAY, SAND
from tools.press.motifs.land.terrain import SHEET
from tools.press.motifs.people import gear
from tools.press.motifs.people.dress import SEDGE, shape
from tools.press.motifs.people.figures import FARMER, FARMWIFE, TRAVELLER, person, put
from tools.press.motifs.plants import trees
from tools.press.motifs.plants.trees import Coat
from tools.press.motifs.sky import clouds
from tools.press.motifs.things import timber
from tools.press.process.blocks import Press
from tools.press.process.geometry import XY, blob, box, curve, oval, poly, resample
from tools.press.process.ink import AI, ASAGI, BENGARA, BERO, MATSU, ODO, PAPER, SUMI, TAN, UKON

MIST = ASAGI * 0.3 + BERO * 0.04


def rack(p: Press, start: XY, end: XY, tall: float) -> None:
    """A wall of sheaves standing from `start` to `end`, each of its three tiers thatching the one below."""
    r = p.rng
    p.tint(poly(start, end, np.add(end, (30, 16)), np.add(start, (30, 16))), BERO * 0.16)
    posts = resample([start, end], tall * 0.7)
    for x, y in posts:
        carpentry.beam(p, (x, y), (x, y - tall * r.uniform(1.12, 1.28)), 3.4, timber.BARK, 0.6)
    for height in (0.5, 0.75, 1):
        for x, y in resample([start, end], tall * 0.11):
            with p.at(x, y - tall * height + r.normal(0, 1), tall / 85, tilt=r.normal(0, 3)):
                gear.sheaf(p, UKON * r.uniform(0.25, 0.5) + ODO * r.uniform(0.15, 0.55))
    for x, y in posts[::2]:
        carpentry.beam(p, (x - 16, y + 16), (x, y - tall * 0.8), 2.8, timber.BARK, 0.6)


def mat(p: Press, x: float, y: float) -> None:
    quad = space.parallel((x, y), 30, away=(0.55, -0.62), slope=0.14).level(0, 3.6, 0, 2.4)
    p.fill(quad, UKON * 0.3 + ODO * 0.25, 0.9)
    space.grid(p, quad, 26, 3, 0.45)
    u, v = quad[:4].mean(0)
    heap = blob(p.rng, u, v, 34, 13, 0.12)
    p.fill(heap, UKON * 0.7 + TAN * 0.1, 0.5)
    stippled.stipple(p, heap, 130, 0.9, BENGARA)


def winnower(p: Press, x: float, y: float) -> None:
    with p.at(x, y, 1.08):
        lip = person(p, "cast", replace(FARMER, ink=BERO * 0.8, pattern="kasuri", gaiters=AI)).near + (22, 2)
        p.fill(shape("-28 -15!, 0 -2!, -3 4, -27 3") + lip, SEDGE + ODO * 0.2, 0.8)
        fall, blown = p.rng.random(900), p.rng.exponential(85, 900)
        # Grain drops at his feet, and the lighter chaff carries.
        stray = p.rng.normal(0, 1 + blown / 14)
        specks = lip + np.column_stack([fall * (8 + blown), fall * (66 - blown * 0.4) + stray])
        p.marks([oval(u, v, 1.1, 0.6, 6) for u, v in specks], ODO + SUMI * 0.2)


def compose(p: Press) -> None:
    p.key = BLUE_KEY
    p.fill(SHEET, SAND * 0.32)
    inks = (SAND * 0.8, SAND * 0.4, ODO * 0.4, ASAGI * 0.3 + ODO * 0.1)
    overlooks.quilt(
        p,
        curve("300 -90, 1400 -20"),
        curve("100 240, 700 300, 1260 420"),
        6,
        inks,
        plots=5,
        crop=BLUE_KEY * 0.6,
        bank=PAPER,
        tall=8,
    )
    overlooks.peak(p, curve("-20 70, 130 25!, 260 85, 380 55!, 500 110, 620 165"), 185, BERO * 0.25, BERO * 0.6, MIST)
    clouds.mist_bars(
        p, 145, "440 720, 380 620, -30 680, -30 470, -30 540, -30 260", height=13, ink=MIST, blush=BERO * 0.14, line=0.6
    )
    clouds.mist_bars(p, 10, "640 1230, 860 1230, 780 1230, 1000 1230", height=16, ink=MIST, blush=BERO * 0.7)
    for x, y, tall in ((850, 190, 36), (895, 204, 40), (1060, 250, 42)):
        timber.stack(p, x, y, tall)
    stippled.stipple(p, resample(box(0, 380, 1200, 800)), 2000, 1.2)
    p.reseed(1)
    stippled.thicket(p, curve("1030 345, 1210 390"), 90, stippled.BLUES, size=32)
    stippled.thicket(p, curve("-10 350, 200 310, 470 330"), 105, stippled.BLUES, size=38)
    farm = Finish(roof=ODO * 0.5 + UKON * 0.2)
    town.storehouse(p, space.parallel((385, 375), 15, away=(0.55, -0.62), slope=0.14), 5, 6, Finish(roof=BERO * 0.55))
    town.house(p, space.parallel((60, 490), 23, away=(0.55, -0.62), slope=0.14), 10, 6, farm, roof=roofs.THATCHED)
    rack(p, (560, 365), (880, 412), 84)
    rack(p, (930, 440), (1220, 530), 92)
    p.reseed(2)
    stippled.thicket(p, curve("-10 520, 90 525"), 44, stippled.BLUES, size=28)
    carpentry.fence(p, curve("960 610, 1080 625, 1210 665"), 34, 40, SAND)
    for x, y in ((440, 510), (575, 530), (375, 585), (510, 604), (720, 600)):
        mat(p, x, y)
    put(p, 445, 492, 90, "sweep", FARMWIFE, tool="broom")
    put(p, 870, 510, 94, "walk", replace(FARMER, gaiters=AI), load="bale", flip=True)
    winnower(p, 520, 600)
    put(p, 385, 580, 96, "squat", replace(TRAVELLER, head="round"))
    for x, y in ((300, 590), (262, 584), (282, 566)):
        timber.bale(p, x, y, 36)
    for x, y in p.rng.normal((800, 625), (50, 16), (9, 2)):
        with p.at(x, y, 0.2, flip=bool(x > 780), tilt=p.rng.uniform(0, 35)):
            birds.perched(p, line=1.6)
    birds.far_birds(p, curve("760 540, 860 545, 980 590"), 12, 8, stray=16)

    # The nearest roof and pine are cut by the frame.
    p.reseed(3)
    stippled.down(p, curve("-10 650, 250 690, 520 740, 800 745, 1210 700"), SAND * 0.7, BERO * 0.4, depth=30, folds=4)
    for x, y, tall in ((700, 770, 80), (620, 790, 92)):
        timber.stack(p, x, y, tall)
    town.house(p, space.parallel((850, 880), 27, away=(0.55, -0.62), slope=0.14), 9, 6, farm, roof=roofs.THATCHED)
    coat = Coat(CLAY + SUMI * 0.1, BERO * 0.75 + MATSU * 0.15, ASAGI * 0.7, BLUE_KEY)
    trees.pine(p, curve("110 820, 130 720, 95 650, 140 580"), 17, coat, reach=0.46, bare=0.4)
    stippled.thicket(p, curve("-10 810, 200 820, 420 830"), 76, stippled.BLUES, size=40)
    p.sign(1136, 42, UKON * 0.2)
