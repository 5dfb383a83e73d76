"""A small hall stands on long stilts under an ochre overhang, and two pilgrims climb to it out of the ravine."""

from __future__ import annotations

import numpy as np

from tools.press.motifs.buildings import joinery, space, town
from tools.press.motifs.buildings.joinery import Finish
from tools.press.motifs.land import (
    backdrops,
    rock_faces,
    stippled,
    wayside,
)
from tools.press.motifs.land.terrain import band
from tools.press.motifs.land.wayside import DUST
from tools.press.motifs.people.figures import (
    PILGRIM,
    TRAVELLER,
    put,
)
from tools.press.motifs.plants import trees
from tools.press.motifs.plants.trees import Coat
from tools.press.process.blocks import Press
from tools.press.process.geometry import (
    curve,
)
from tools.press.process.ink import (
    AI,
    ASAGI,
    BENGARA,
    BERO,
    KUSA,
    MATSU,
    ODO,
    PAPER,
    SUMI,
    UKON,
)

MIST = ODO * 0.08
ROCK, SHADE = ODO * 0.32 + UKON * 0.08, BENGARA * 0.16 + SUMI * 0.14
TURF, WOOD = KUSA * 0.5 + MATSU * 0.15, BENGARA * 0.55 + ODO * 0.2


def hall(p: Press) -> None:
    view = space.parallel((680, 350), 19, away=(0.4, -0.06), slope=0.03)
    for z in (3, -1):
        ink = WOOD + SUMI * (0.3 if z > 0 else 0)
        for y in (-2.4, -5.2, -8):
            space.block(p, view, (-1.5, 8.5), (y, y + 0.22), (z + 0.1, z + 0.2), ink)
        for x in np.linspace(8, -1, 5):
            space.block(p, view, (x - 0.14, x + 0.14), (-15, 0), (z, z + 0.26), ink)
    finish = Finish(timber=WOOD, roof=ODO * 0.35 + SUMI * 0.14, plaster=PAPER, paper=ODO * 0.2)
    town.hall(p, view, 7, 5, finish, floor=0.05, front=("window", "lattice", "open", "window"))
    joinery.railing(p, view.moved(-1.2, 0, -1.2), 9.4, WOOD)


def compose(p: Press) -> None:
    wayside.sky(p, BERO * 0.9, PAPER, 420, wash=MIST)
    band(p, BERO * 0.15 + ASAGI * 0.2, 40, 260)
    backdrops.ridge(p, curve("200 400, 330 330, 430 235!, 500 300, 560 285!, 660 370, 800 380"), 500, BERO * 0.75, MIST)
    spur = curve("200 470, 380 520, 520 600, 700 640")
    stippled.firs(p, spur + (0, 8), 52, (BERO * 0.5, BERO * 0.35 + KUSA * 0.2))
    wayside.slope(p, spur, BERO * 0.3, BERO * 0.3)
    band(p, MIST, 690, 560, cover=True)
    p.reseed(1)
    wayside.far_pines(p, curve("90 195, 185 255"), 80)
    rock_faces.cleft(
        p,
        "-20 150!, 110 185, 200 245!, 235 320, 290 390!, 300 560, 400 700, 430 820!, -20 820!",
        "110 185, 120 280!, 190 400, 200 640; 20 260, 50 400!, 110 520, 120 760; 225 380, 250 560!, 330 780",
        ROCK * 0.75 + AI * 0.08,
        BERO * 0.22 + SUMI * 0.06,
        reach=-48,
        turf=TURF * 0.6,
    )
    band(p, MIST, 760, 590, cover=True)
    p.reseed(2)
    recess = rock_faces.cleft(
        p,
        "660 120!, 1220 100!, 1220 820!, 700 820!, 770 560, 790 400, 760 260",
        "900 220, 880 400, 910 600",
        ROCK,
        SHADE,
    )
    band(p, SUMI * 0.3 + BERO * 0.4, 190, 620, recess)
    hall(p)
    rock_faces.cleft(
        p,
        "640 -20!, 1220 -20!, 1220 700!, 1040 600, 985 380, 940 260!, 830 200, 690 185!, 560 140!, 590 60",
        "700 0, 660 80!, 720 170; 860 -10, 830 90!, 960 220, 1030 420; 1030 0, 1010 130!, 1110 300, 1120 560",
        ROCK,
        SHADE,
        reach=70,
        turf=TURF * 0.7,
    )
    wayside.pine(p, curve("610 120, 530 120, 470 160, 380 140"), 15, boughs=4, spread=0.3, wash=MATSU * 0.5)
    wayside.pine(p, curve("1090 590, 1060 450, 1090 350, 1040 260"), 15, spread=0.28, wash=MATSU * 0.5)
    rock_faces.cleft(
        p,
        "380 820!, 500 700, 620 600!, 740 580, 850 535!, 1000 555, 1220 520!, 1220 820!",
        "740 585, 760 680!, 720 800; 860 540, 910 650!, 880 800; 1040 560, 1060 680, 1030 800",
        ROCK,
        SHADE,
        reach=60,
        turf=TURF * 0.7,
    )
    p.reseed(3)
    left, right = curve("690 590, 600 650, 510 715, 330 810"), curve("725 588, 660 660, 600 730, 480 815")
    wayside.paving(p, left, right, 20, 2, (UKON * 0.2, UKON * 0.12 + DUST))
    put(p, 590, 700, 88, "climb", PILGRIM, tool="staff")
    put(p, 520, 752, 96, "walk", TRAVELLER, tool="staff")
    stippled.thicket(p, curve("520 815, 640 740, 720 660"), 40, size=28)
    wayside.copse(p, curve("-10 830, 130 830, 260 860"), 190, BERO * 0.4)
    wayside.slope(p, curve("800 820, 980 745, 1220 690"), TURF * 0.8, BERO * 0.4)
    for x, y, tall in ((1090, 880, 200), (1165, 880, 300)):
        trees.cedar(p, x, y, tall, Coat(leaf=MATSU * 0.6 + SUMI * 0.4, lit=MATSU * 0.4 + BERO * 0.1))
    p.sign(64, 36, UKON * 0.2)
