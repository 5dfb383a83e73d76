"""The road winds in eight bends up the white mountain, with a few walkers on it."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from tools.press.motifs.animals import carriers
from tools.press.motifs.buildings import roofs, town
from tools.press.motifs.buildings.joinery import Finish
from tools.press.motifs.buildings.space import parallel
from tools.press.motifs.coordinates import xy
from tools.press.motifs.land import resting_places, terrain, wayside
from tools.press.motifs.land.terrain import band
from tools.press.motifs.land.wayside import ASH, DUST, SLATE
from tools.press.motifs.people.figures import IN_RAIN, WAYFARER, put
from tools.press.motifs.plants import groves, trees
from tools.press.process.blocks import NAIL, Press
from tools.press.process.geometry import arc, curve, jag, oval, resample, ribbon, rough
from tools.press.process.ink import AI, BENGARA, PAPER, SHU, SUMI

ROAD = resample(
    curve(
        "120 840, 520 742, 900 690, 960 650, 860 618, 540 580, 480 545, 560 515, 880 478, 930 448, 860 425, 640 398,"
        "610 372, 670 352, 860 325, 890 303, 840 287, 720 268, 708 250, 750 237, 845 218, 855 203, 795 185, 800 170,"
        "850 150"
    ),
    n=700,
)
SNOWED = trees.Coat(bark=SLATE, leaf=SUMI * 0.72, lit=SLATE, snow=SUMI * 0.2)


def road(p: Press) -> None:
    """Trodden grey, with scrub breaking through the snow of the bank under it."""
    width = (ROAD[:, 1] - 70) * 0.05
    track = rough(p.rng, ribbon(ROAD, width), 2.2, 22)
    p.fill(track, ASH * 0.9, 1)
    p.tint([oval(x, y, 2, 1, 7) for x, y in ROAD[:400] + p.rng.normal(0, 3, (400, 2))], ASH)
    lip = ROAD + np.outer(width, (0, 0.7))
    with p.inside(track, invert=True):
        for start in range(10, 640, 48):
            run = lip[start : start + 26]
            terrain.dabs(p, run, int(width[start] * 5), 2.8, width[start] * 0.5, SUMI * 0.75)
            fold = arc(run[8], 128, width[start] * 2.6, 22, 30)
            p.line(rough(p.rng, fold, 2.5, 20), 1.2, taper=NAIL)


def compose(p: Press) -> None:
    wayside.sky(p, SUMI * 0.7, SHU * 0.06, 430, wash=DUST * 0.6, reach=170)
    band(p, SUMI * 0.26, 40, 400)
    peaks = curve("0 370, 130 305!, 230 355, 350 320!, 600 420")
    terrain.hill(p, peaks, 520, AI * 0.3 + SUMI * 0.15, DUST)
    wayside.slope(p, curve("0 440, 110 425, 260 490, 620 520"), PAPER, ASH * 0.3, depth=30, folds=4, scrub=0.5)
    groves.pine_row(p, curve("20 585, 300 590"), 70, leaf=SUMI * 0.7, snow=True)
    for x, y, metre in ((170, 600, 7), (95, 618, 9), (15, 635, 8)):
        town.house(p, parallel((x, y), metre), finish=Finish(timber=SLATE, snow=ASH), roof=roofs.THATCHED)
    ridge = curve(
        "-10 720, 200 660, 330 540, 470 420, 560 300, 680 210, 780 135, 880 115, 1000 190, 1100 230, 1210 330"
    )
    for gesture, girth in (("590 290, 560 225, 570 150", 9), ("1040 220, 1060 160, 1050 105", 7)):
        trees.pine(p, curve(gesture), girth, SNOWED, boughs=4)
    body = wayside.slope(p, jag(p.rng, ridge, 8, 45), PAPER, SUMI * 0.08, depth=50, folds=12, scrub=0.5)
    band(p, SUMI * 0.16, 830, 640, body)
    road(p)
    p.reseed(1)
    for x, y, tall in (
        (935, 300, 56),
        (960, 312, 44),
        (560, 420, 70),
        (985, 470, 90),
        (1020, 455, 70),
        (420, 590, 110),
    ):
        trees.cedar(p, x, y, tall, SNOWED)
        resting_places.tussock(p, x, y, tall * 0.4, PAPER)
    for i, ink in ((100, AI * 0.6), (106, SLATE), (215, BENGARA * 0.45), (300, AI * 0.6), (430, SLATE)):
        x, y = ROAD[i]
        look = replace(WAYFARER, ink=ink, pattern="", head="cone", hat=DUST)
        put(p, x, y + 3, y * 0.105 + 4, "trudge", look, flip=bool(ROAD[i + 3, 0] < x), tool="staff")
    with p.at(*xy(ROAD[62] + (0, 6)), 0.7, tilt=-8), p.dimmed(SUMI * 0.08):
        carriers.led_horse(p, carriers.GREY * 2, "bales", rider=None, groom=IN_RAIN)
    cliff = curve("1220 330!, 1140 365!, 1110 470, 1075 540!, 1060 680, 1000 820!, 1220 820!", True)
    terrain.cliff(p, cliff, PAPER, (SLATE, ASH, ASH * 1.5), SUMI * 0.22, 48, line=1.2)
    for x, y, height in ((1000, 840, 170), (1130, 860, 270)):
        trees.cedar(p, x, y, height, SNOWED)
    trees.pine(p, curve("270 690, 245 570, 265 470, 215 350"), 19, SNOWED, boughs=6)
    resting_places.tussock(p, 270, 690, 50, PAPER)
    wayside.slope(p, curve("600 820, 780 765, 960 770, 1100 815"), PAPER, ASH * 0.4, depth=30)
    terrain.snowfall(p, 800, 1.8)
    p.sign(85, 55, SHU * 0.5)
