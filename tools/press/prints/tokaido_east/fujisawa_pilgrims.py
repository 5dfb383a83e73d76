"""Red parasols pass a great vermilion gate, and wind out along the white sand bar to Enoshima."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from tools.press.motifs.buildings import shrines, town
from tools.press.motifs.buildings.space import parallel
from tools.press.motifs.land import stippled, terrain, wayside
from tools.press.motifs.land.terrain import band
from tools.press.motifs.land.wayside import ASH, NEEDLES, SLATE
from tools.press.motifs.people.figures import LADY, PILGRIM, put
from tools.press.motifs.water import boats, currents
from tools.press.process.blocks import Press
from tools.press.process.geometry import between, box, curve, oval, resample, rough, scallop
from tools.press.process.ink import AI, ODO, PAPER, SHU, SUMI

RED = SHU * 0.78
SAND = ODO * 0.06
TRACK = resample(curve("850 318, 700 345, 640 372, 800 420, 850 470, 660 545, 420 620, 340 700, 420 830"), n=240)


def island(p: Press) -> None:
    ridge = curve("690 305, 730 250, 800 200, 880 178, 950 196, 1020 175, 1090 215, 1140 300")
    wayside.far_pines(p, ridge[25:-22] + (0, 5), 42)
    wayside.slope(p, ridge, ASH, NEEDLES, foot=306, depth=40, folds=7)
    town.pagoda(p, parallel((900, 240), 6), tiers=3)
    wayside.copse(p, curve("860 268, 1060 262"), 46, NEEDLES)
    town.hall(p, parallel((785, 290), 4.2))
    for x, wide in ((700, 34), (980, 30), (1050, 44), (1125, 52)):
        terrain.boulder(p, x, 310, wide, (ASH, SLATE * 0.7), SUMI * 0.2, NEEDLES, 1)
    surf = scallop(p.rng, curve("665 310, 900 308, 1175 310"), 16, 4)
    p.fill(between(surf, rough(p.rng, surf + (0, 8), 2)), PAPER, 0.7)


def bar(p: Press) -> None:
    """It widens into the beach we stand above, with two lines of spent waves on each side."""
    half = np.outer(TRACK[:, 1] - 290, (0.6, 0))
    for reach, ink in ((1.5, AI * 0.07), (1.22, PAPER)):
        foam = between(*(scallop(p.rng, TRACK + half * side * reach, 22, 3 * side) for side in (-1, 1)))
        p.fill(foam, ink, 0.8)
    shores = [rough(p.rng, TRACK + half * side, 2) for side in (-1, 1)]
    sand = between(*shores)
    p.fill(sand, SAND, 0.9)
    for shore in shores:
        p.edge(sand, shore, ASH * 0.6, 10)
    stippled.stipple(p, sand, 900, 1.1, SUMI * 0.6)
    steps = resample(TRACK[130:] + (30, 8), 12)
    p.tint([oval(x, y + i % 2 * 6, (y - 280) / 120, (y - 280) / 240) for i, (x, y) in enumerate(steps)], SLATE)


def compose(p: Press) -> None:
    r = p.rng
    wayside.sky(p, SHU * 0.7, SHU * 0.14, 262, reach=90)
    terrain.hill(p, curve("0 225, 90 200!, 200 235, 300 215!, 520 262"), 266, SUMI * 0.25 + AI * 0.1)
    sea = box(0, 262, 1200, 800)
    p.fill(sea, AI * 0.09 + SUMI * 0.07)
    band(p, AI * 0.3 + SUMI * 0.12, 262, 330, sea)
    band(p, AI * 0.2 + SUMI * 0.1, 800, 520, sea)
    for x, y, height in ((440, 300, 46), (495, 290, 34), (600, 278, 24)):
        boats.far_sail(p, x, y, height, hull=SUMI * 0.85)
    currents.wavelets(p, box(0, 330, 1200, 800), 170, ink=SUMI * 0.6)
    island(p)
    bar(p)
    with p.at(835, 324, 0.4):
        shrines.torii(p, RED)
    p.reseed(1)
    for i in (20, 23, 38, 58, 61, 65, 84, 102, 106, 126, 131, 135, 158, 163, 184):
        x, y = TRACK[i] + r.normal(0, 0.03, 2) * (TRACK[i, 1] - 290) * (2, 0.4)
        robe = replace(LADY, ink=(SUMI * 0.03, AI * 0.6, RED * 0.8, ASH)[r.integers(4)], pattern="", head="cone")
        look, tool = (replace(PILGRIM, cut="robe"), "staff") if i % 5 == 1 else (robe, "umbrella")
        flip = bool(TRACK[i - 3, 0] < TRACK[i, 0])
        put(p, x, y, (y - 255) * 0.24, ("away", "stroll")[i % 2], look, flip=flip, tool=tool, gear_ink=RED)
    with p.at(345, 742, 3.7):
        shrines.torii(p, RED, 0.35, recede=0.12)
    p.reseed(2)
    wayside.pine(p, curve("1130 780, 1110 680, 1140 600, 1090 510"), 17, bark=ASH * 1.5)
    wayside.slope(p, curve("900 815, 1020 765, 1130 745, 1220 720"), ASH * 0.7, SLATE)
    p.sign(80, 50, PAPER)
