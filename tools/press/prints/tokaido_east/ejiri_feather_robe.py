"""A feathered robe, thrown over a high pine bough, streams in the wind at Miho, with Fuji across the bay."""

from __future__ import annotations

import numpy as np

from tools.press.motifs.land import fields, resting_places, stippled, terrain, wayside
from tools.press.motifs.land.terrain import band
from tools.press.motifs.land.wayside import ASH, DUST, SALMON, SLATE, VERDIGRIS
from tools.press.motifs.plants import groves, trees
from tools.press.motifs.water import boats, currents, waves
from tools.press.process.blocks import EVEN, NAIL, Press
from tools.press.process.geometry import Points, arc, between, box, curve, heading, loft, resample, ribbon, rough, under
from tools.press.process.ink import AI, ASAGI, BENGARA, BENI, BERO, KUSA, MATSU, ODO, PAPER, SHU, SUMI, TAN, UKON

GAUZE = BENI * 0.06 + TAN * 0.08
PINE = trees.Coat(SALMON * 0.7 + SUMI * 0.15, MATSU * 0.65 + SUMI * 0.1, MATSU * 0.4 + KUSA * 0.2)


def panel(p: Press, left: Points, right: Points, rows: int, across: int) -> None:
    """Gauze between two edges drawn downwards, gathered in pleats, and feathered over its lower part."""
    left, right = resample(left, n=60), resample(right, n=60)
    cloth = between(left, right)
    p.fill(cloth, GAUZE, 1.1)
    p.edge(cloth, np.array([left[0], right[0]]), BENI * 0.2, 70)
    inks = (UKON * 0.1, UKON * 0.35, KUSA * 0.3, ASAGI * 0.5, BERO * 0.5)
    for row in range(rows):
        start = 54 - row * 34 // rows
        for t in np.linspace(0.04, 0.96, across - row % 2):
            quill = loft(left, right, t)[start : start + 9] + p.rng.normal(0, 1.2, 2)
            if not row:
                quill = arc(quill[0], heading(quill, 4), p.rng.uniform(55, 105), p.rng.normal(-14, 14), 12)
            p.fill(ribbon(quill, (3, 12, 16, 13, 1)), inks[4 - row * 5 // rows], 0.55)
            p.line(quill, 0.45)
    for t in (0.16, 0.38, 0.6, 0.82):
        fold = loft(left, right, t)[: p.rng.integers(24, 50)]
        p.tint(ribbon(fold + (4, 0), (5, 14, 0)), BENGARA * 0.14)
        p.line(fold, 1.2, taper=NAIL)


def robe(p: Press) -> None:
    """Thrown over the bough: the far fall shows its red lining, and the wind has the skirt and one sleeve."""
    panel(p, curve("470 120, 560 190, 660 215, 740 275"), curve("510 90, 610 120, 710 130, 810 185"), 7, 7)
    panel(p, curve("345 105, 270 170, 235 260, 262 380"), curve("400 120, 365 200, 345 290, 375 385"), 7, 8)
    panel(
        p,
        curve("345 78, 340 200, 372 370, 450 510, 580 590"),
        curve("490 84, 510 190, 555 320, 640 410, 735 450"),
        11,
        13,
    )
    # The front edge is blown back on itself.
    lining = curve("490 84!, 510 190, 555 320, 640 410!, 560 385, 505 300!, 482 190, 470 84!", True)
    p.fill(lining, SHU * 0.45, 1)
    p.fill(ribbon(curve("468 82, 480 190, 503 300!, 560 387, 640 410"), (13, 13, 9, 2)), UKON * 0.3, 0.8)
    fold = rough(p.rng, curve("343 125!, 340 85, 365 73, 420 76, 470 75, 492 88, 497 130!"), 3, 25)
    p.fill(fold, GAUZE + BENI * 0.2)
    p.line(fold, 1.2, taper=EVEN)
    for x in (362, 388, 409, 440, 470):
        p.line(curve(f"{x + 6} 77, {x} 95, {x + 1} {p.rng.uniform(130, 200)}"), 1.1, taper=NAIL)
    scarf = curve("520 84, 545 135, 620 255, 720 320, 810 285, 880 230, 980 235, 1050 195")
    p.fill(ribbon(scarf, (10, 14, 3, 14, 4, 13, 3, 10, 1)), SHU * 0.45, 0.7)


def compose(p: Press) -> None:
    wayside.sky(p, BERO * 0.85, UKON * 0.25, 490, wash=ODO * 0.04)
    terrain.fuji(p, 985, 310, 170, SUMI * 0.1 + AI * 0.16, PAPER, SUMI * 0.1)
    band(p, UKON * 0.2, 480, 410, box(0, 400, 1200, 500), cover=True)
    wayside.crags(p, curve("-20 420, 130 385!, 330 445, 560 460, 760 488"), 494, (AI * 0.35, ASH, VERDIGRIS * 0.7))
    wayside.sea(p, 488, ink=BERO * 0.75, pale=ASAGI * 0.3)
    for x, y, tall in ((790, 508, 26), (830, 503, 18)):
        boats.far_sail(p, x, y, tall)
    p.fill(rough(p.rng, curve("1220 530!, 1000 540, 860 560!, 1020 572, 1220 590!", True), 2), DUST, 0.8)
    wayside.far_pines(p, curve("910 557, 1210 552"), 52, gap=0.13)
    groves.pine_row(p, curve("1020 566, 1210 578"), 74)
    shore = curve("-20 625, 300 640, 650 680, 950 745, 1220 775")
    currents.wavelets(p, box(0, 560, 1200, 740), 60, size=13, ink=BERO)
    for rise, ink in ((52, ASAGI * 0.5), (30, ASAGI * 0.15), (12, PAPER)):
        lap = rough(p.rng, shore - (0, rise), 13, 170)
        p.fill(under(lap, 820), ink)
        p.line(lap, 0.8, BERO)
        waves.spray(p, lap, 120, 4, 1.4)
    sand = under(rough(p.rng, shore, 4), 820)
    p.fill(sand, ODO * 0.28 + UKON * 0.14, 0.9)
    p.edge(sand, shore, SUMI * 0.2, 28)
    stippled.stipple(p, sand, 1300, 1.1, SLATE)
    resting_places.stones(p, curve("520 700, 800 735, 1000 790, 600 790", True), 70, 8)
    p.reseed(3)
    wayside.pine(p, curve("70 730, 95 620, 60 520, 100 410"), 17, spread=0.26)
    wayside.pine(p, curve("150 740, 175 660, 215 610, 225 540"), 11, spread=0.28)
    trees.bough(p, curve("120 60, 90 130, 20 170"), 14, 105, 13, PINE)
    trees.bough(p, curve("100 50, 200 30, 300 25"), 14, 125, 13, PINE)
    trees.bough(p, curve("560 100, 680 70, 800 75, 930 60"), 15, 110, 13, PINE)
    trees.limb(p, curve("-20 20, 130 70, 300 96, 450 98, 580 98"), 46, 18, PINE)
    robe(p)
    dune = curve("-20 690, 170 715, 380 750, 580 820")
    fields.stubble(p, wayside.slope(p, dune, VERDIGRIS * 0.8, SLATE, depth=40), 14, 12)
    groves.reed_bed(p, dune, 36, SUMI * 0.65, 30)
    p.sign(1130, 44, BENI * 0.3)
