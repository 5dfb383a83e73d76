"""Long narrow bolts of cloth run from a low rail over an empty snowfield, and footprints lead home."""

from __future__ import annotations

import numpy as np

from tools.press.motifs.buildings import carpentry
from tools.press.motifs.land import (
    drifts,
    terrain,
    wayside,
)
from tools.press.motifs.plants import groves, trees
from tools.press.motifs.plants.trees import Coat
from tools.press.process.blocks import Press
from tools.press.process.geometry import (
    Points,
    between,
    box,
    curve,
    resample,
    rough,
)
from tools.press.process.ink import (
    AI,
    BENGARA,
    BERO,
    MATSU,
    ODO,
    PAPER,
    SHU,
    SUMI,
    Ink,
)

GREY = SUMI * 0.2 + AI * 0.08
TIMBER = ODO * 0.4 + SUMI * 0.3


def bolt(p: Press, spine: Points, ink: Ink, pattern: Ink) -> None:
    """It drops from the rail and lies flat, widening toward us and rising over every small drift."""
    spine = rough(p.rng, resample(spine, 4), 2.2, 80, 2)
    near = np.linspace(0, 1, len(spine))
    half = np.column_stack([5 + near * 12, near * 6])
    cloth = between(spine - half, spine + half)
    p.tint(cloth + (2, 2), GREY * 0.6)
    p.fill(cloth, ink, 0.8)
    for number in range(3, len(spine) - 2, 2):
        x, y = spine[number] + half[number] * (0.35 if number % 4 == 1 else -0.35)
        arm = 1 + near[number] * 2.4
        p.fill([box(x - arm, y - 0.5, x + arm, y + 0.5), box(x - 0.6, y - arm / 2, x + 0.6, y + arm / 2)], pattern)
    carpentry.beam(p, spine[-1] - half[-1], spine[-1] + half[-1], 7, ink)


def bleaching_rail(p: Press) -> None:
    for x, y in ((800, 622), (880, 626), (968, 632)):
        for side in (-1, 1):
            carpentry.beam(p, (x + side * 11, y), (x - side * 4, y - 80), 3, TIMBER)
        terrain.grass(p, np.array([(x - 11, y), (x + 11, y)]), 9)
    carpentry.beam(p, (785, 562), (985, 570), 4.5, TIMBER)
    for spec, ink, pattern in (
        ("822 563, 818 600, 795 624, 640 646, 440 672, 270 698", AI * 0.6, PAPER),
        ("858 565, 855 604, 832 630, 690 662, 520 702, 340 748", SUMI * 0.12, AI * 0.8),
        ("905 567, 902 608, 882 636, 770 676, 640 724, 510 772", AI * 0.4 + SUMI * 0.3, PAPER),
        ("942 569, 940 610, 926 640, 860 682, 790 726, 730 764", BENGARA * 0.3 + SUMI * 0.08, PAPER),
    ):
        bolt(p, curve(spec), ink, pattern)


def compose(p: Press) -> None:
    wayside.sky(p, BERO * 0.5 + SUMI * 0.4, SUMI * 0.16 + AI * 0.05, 500, wash=SUMI * 0.04 + AI * 0.01, reach=260)
    peaks = curve("-10 490, 110 455, 270 375!, 350 430, 420 415!, 580 500, 740 515, 860 470!, 960 500, 1210 450")
    terrain.hill(p, peaks, 610, PAPER, GREY * 0.25, line=1.1, spurs=8, shade=GREY * 0.8, scrub=SUMI * 0.7)
    wayside.far_pines(p, curve("360 612, 720 608"), 60, SUMI * 0.55)
    coat = Coat(BENGARA * 0.3 + SUMI * 0.35, SUMI * 0.55 + MATSU * 0.15, snow=GREY)
    for x, tall in ((40, 130), (85, 165), (135, 110)):
        trees.cedar(p, x, 605, tall, coat)
    for x, y, size in ((235, 608, 0.6), (125, 616, 0.9)):
        with p.at(x, y, size):
            carpentry.house(p, snow=GREY)
    trees.pine(p, curve("1120 630, 1135 500, 1085 390, 1100 270"), 22, coat, 0.36)
    trees.cedar(p, 1185, 625, 200, coat)
    drifts.bank(p, curve("-10 600, 220 612, 520 604, 860 598, 1210 606"), GREY, folds=2, tone=0.1)
    bleaching_rail(p)
    drifts.footprints(p, curve("300 740, 205 700, 225 655, 180 622"), 6, 2.5, GREY * 1.5)
    terrain.dabs(p, curve("-10 622, 200 626, 420 618"), 150, 1.7, 9)
    carpentry.fence(p, curve("-10 725, 100 750, 230 805"), 40, 52, TIMBER, GREY)
    drifts.bank(p, curve("-10 735, 140 765, 300 815"), GREY)
    brow = curve("880 812, 1020 750, 1120 725, 1210 730")
    groves.reed_bed(p, brow[len(brow) // 3 :] + (0, 4), 36, SUMI * 0.45 + ODO * 0.3)
    drifts.bank(p, brow, GREY)
    terrain.snowfall(p, 600, 2.2)
    p.sign(1136, 42, SHU * 0.4)
