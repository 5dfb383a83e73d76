"""From a kiln on a steep snowy slope, one scarf of smoke winds away across a dark mountain."""

from __future__ import annotations

import numpy as np

from tools.press.motifs.buildings import carpentry, space
from tools.press.motifs.buildings.carpentry import beam
from tools.press.motifs.land import drifts, terrain
from tools.press.motifs.land.terrain import SHEET, band
from tools.press.motifs.plants import groves, trees
from tools.press.motifs.plants.trees import Coat
from tools.press.motifs.things import timber
from tools.press.motifs.things.timber import BARK, STRAW
from tools.press.process.blocks import Press
from tools.press.process.geometry import (
    between,
    blob,
    curve,
    noise,
    normals,
    oval,
    poly,
    profile,
    resample,
    ribbon,
    scallop,
    under,
)
from tools.press.process.ink import AI, BENGARA, BERO, ODO, PAPER, SHU, SUMI, TAN, UKON

COLD = AI * 0.24 + SUMI * 0.06


def smoke(p: Press) -> None:
    """Long overlapping scarves, wiped thin at their edges."""
    path = resample(curve("742 400, 715 345, 610 305, 450 300, 370 250, 400 190, 340 140, 180 120, -40 90"), n=200)
    width = profile((4, 22, 40, 56, 70, 95, 120), 200)
    p.glow(ribbon(path, width * profile((1, 1, 0.8, 0.3), 200)), COLD, 8, 0.4)
    for share in np.linspace(-0.45, 0.45, 13):
        wisp = path + normals(path) * (width * (share + 0.26 * noise(p.rng, 200, 9)))[:, None]
        end = int(p.rng.integers(70, 200))
        p.glow(ribbon(wisp[:end], width[:end] * profile((0.3, 0.07, 0.14, 0.03, 0.09, 0), end)), COLD * 0.3, 0.8, 0.5)


def kiln(p: Press) -> None:
    """A stone-faced mound under a snowed-on thatch."""
    p.fill(poly((715, 500), (930, 490), (930, 625), (715, 625)), SUMI * 0.7)
    dome = curve("690 640!, 712 570, 780 532, 860 548, 915 630!", True)
    p.fill(dome, SUMI * 0.5, 1.2)
    with p.inside(dome):
        for y in range(535, 650, 14):
            for x in range(685 + y % 4 * 5, 925, 22):
                p.fill(blob(p.rng, x, y, 12, 8, 0.3), ODO * 0.2 + AI * 0.2 + SUMI * p.rng.uniform(0.12, 0.35), 0.8)
    p.glow(oval(765, 615, 55, 40), TAN * 0.6, 16, 0.6)
    mouth = curve("752 645!, 754 612!, 778 610!, 782 645!", True)
    p.fill(mouth, UKON * 0.7, 1.6)
    band(p, SHU * 0.9, 586, 635, mouth)
    timber.poles(p, curve("828 645, 915 632"), 84, width=6, lean=-8, ink=ODO * 0.4 + SUMI * 0.3)
    for x, foot in ((680, 650), (822, 655), (945, 630)):
        beam(p, (x, foot), (x + 4, 490), 7, BARK + SUMI * 0.3)
    eave = curve("640 520, 800 532, 985 505")
    p.fill(between(eave, eave - (0, 20)), STRAW + SUMI * 0.25, 1)
    straws = resample(eave, 4)
    space.rule(p, straws + (-2, 4), straws - (0, 18), 0.8)
    snow = np.vstack(
        [scallop(p.rng, eave - (0, 12), 26, 3), curve("985 493, 950 462, 890 420, 810 414, 735 428, 685 475, 640 508")]
    )
    p.fill(snow, PAPER, 1.1)
    band(p, COLD * 0.8, 530, 440, snow)
    p.fill(blob(p.rng, 770, 446, 13, 6), SUMI * 0.7)


def compose(p: Press) -> None:
    p.fill(SHEET, BERO * 0.4 + SUMI * 0.12)
    band(p, SUMI * 0.6, 0, 190)
    terrain.hill(
        p, curve("-10 260, 90 190!, 200 250, 400 330"), 480, COLD * 0.5, COLD * 1.6, line=0.9, spurs=4, shade=COLD
    )
    mountain = curve("-10 420, 160 330, 330 200, 470 160!, 580 210, 680 190!, 900 290, 1210 330")
    terrain.hill(p, mountain, 720, AI * 0.7 + BERO * 0.1, COLD * 1.3, line=1, spurs=8, shade=AI * 0.3, scrub=COLD)
    band(p, COLD * 1.2, 700, 520, cover=True)
    p.reseed(1)
    for spec, ink in (("-10 560, 140 530, 330 580, 560 560", AI * 0.55), ("-10 650, 200 625, 460 680", AI * 0.75)):
        edge = curve(spec)
        p.fill([under(edge, 810), *terrain.treeline(p, edge, 44, 0.22, 0.5)], ink)
        band(p, COLD, edge[0, 1] + 75, edge[0, 1] - 15, cover=True)
    for x, y, size in ((170, 690, 0.36), (60, 700, 0.42), (115, 712, 0.46)):
        with p.at(x, y, size):
            carpentry.house(p, snow=COLD, lit=1, wall=SUMI * 0.35)
    drifts.bank(p, curve("-10 700, 120 711, 230 690, 420 700"), COLD, tone=0.4)
    groves.pine_row(p, curve("-10 785, 110 790, 220 765"), 80, leaf=SUMI * 0.6, snow=True)
    p.reseed(2)
    coat = Coat(BENGARA * 0.3 + SUMI * 0.4, SUMI * 0.6 + AI * 0.2, snow=COLD)
    for x, y, tall in ((1010, 330, 250), (1150, 230, 260), (930, 380, 170)):
        trees.cedar(p, x, y, tall, coat, 0.3)
    drifts.bank(p, curve("130 810, 380 660, 600 520, 820 390, 1020 265, 1210 130"), COLD, tone=0.3, folds=9)
    trees.pine(p, curve("440 640, 420 570, 375 520, 360 460"), 11, coat, 0.5, 5)
    p.reseed(3)
    with p.at(180, 75, 0.73):
        timber.poles(p, curve("940 622, 1040 600"), 80, width=7, lean=-10, ink=BARK + SUMI * 0.2)
        kiln(p)
    smoke(p)
    drifts.bank(p, curve("290 810, 500 640, 660 556, 800 542, 960 505, 1210 340"), COLD, tone=0.25, folds=7)
    p.glow(oval(730, 562, 52, 12), UKON * 0.3 + TAN * 0.2, 10, 0.8)
    timber.log_pile(p, 790, 610, 3, 15, (60, -16), ODO * 0.4 + SUMI * 0.3)
    drifts.cap(p, curve("805 571, 838 562, 875 554"), 8, COLD)
    trees.pine(p, curve("1100 660, 1085 560, 1110 470, 1080 380"), 18, coat, 0.4, 6, 0.4)
    drifts.bank(p, curve("640 810, 860 720, 1050 640, 1210 540"), COLD, tone=0.35)
    terrain.snowfall(p, 600, 1.7)
    p.sign(64, 42, UKON * 0.2)
