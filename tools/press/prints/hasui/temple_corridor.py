"""A roofed gallery strides over the wet maples, and a woman takes the path beneath it."""

from __future__ import annotations

from itertools import product

import numpy as np

from tools.press.motifs.buildings import carpentry, joinery, roofs, space, town
from tools.press.motifs.buildings.joinery import Finish
from tools.press.motifs.buildings.space import block, plane
from tools.press.motifs.land import resting_places, stippled, terrain, wayside
from tools.press.motifs.land.terrain import SHEET, band
from tools.press.motifs.land.wayside import ASH, NEEDLES, SLATE, VERDIGRIS
from tools.press.motifs.people import figures, travellers
from tools.press.motifs.plants import deciduous, flowers, temple_trees
from tools.press.motifs.sky import lights
from tools.press.process.blocks import Press
from tools.press.process.geometry import curve, resample
from tools.press.process.ink import AI, BENGARA, ODO, SHU, SUMI, TAN, UKON

HAZE = SUMI * 0.06 + ODO * 0.1
WOOD = ODO * 0.4 + BENGARA * 0.14 + SUMI * 0.2
REDS = tuple(ink * 0.85 + SUMI * 0.05 for ink in temple_trees.MAPLE_REDS)
GOLDS = (ODO * 0.8, TAN * 0.4 + ODO * 0.3, UKON * 0.55 + ODO * 0.15)


def gallery(p: Press) -> None:
    view = space.parallel((-60, 330), 44, away=(0.34, 0.1), slope=-0.05)
    for z, ink in ((2.4, WOOD + SUMI * 0.22), (0, WOOD)):
        for x in (1, 5, 9, 19.5, 23.5, 27.5):
            plane(p, view.upright(x - 0.2, x + 0.2, -9.5, 0, z), ink, 1.1)
            for side in (-1.7, 1.7):
                carpentry.beam(p, view(x, -1.8, z), view(x + side, 0, z), 7, ink)
        for (a, b), y in product(((-1, 9.7), (18.8, 31)), (-2.2, -4.2)):
            plane(p, view.upright(a, b, y, y + 0.28, z), ink, 1)
    block(p, view, (-1, 31), (-0.45, 0), (-0.2, 2.6), WOOD)
    for x in np.arange(0, 31, 2.1):
        plane(p, view.upright(x, x + 0.18, 0, 3, 2.4), WOOD + SUMI * 0.2, 0.8)
    for x, look in ((12, figures.MONK), (16.3, figures.LADY), (17.2, figures.MAID)):
        with view.stand(p, x, 0, 0.2, flip=x > 14):
            figures.person(p, "stroll", look)
    for x in np.arange(0, 31, 2.1):
        plane(p, view.upright(x, x + 0.2, 0, 3), WOOD, 1)
    joinery.railing(p, view.moved(-1), 32, WOOD * 0.85)
    plane(p, view.upright(-1, 31, 2.35, 2.9), ODO * 0.12, 1)
    eaves = space.parallel((-104, 205), 44, away=(0.34, -0.1), slope=-0.05)
    roofs.roof(p, eaves, 32, 2.4, roofs.Roof(pitch=0.7), Finish(timber=WOOD, roof=AI * 0.1 + SUMI * 0.28))


def compose(p: Press) -> None:
    r = p.rng
    p.fill(SHEET, HAZE)
    band(p, SUMI * 0.4, 0, 130)
    resting_places.wooded_hill(p, curve("200 440, 420 400, 640 450, 820 390, 1000 420"), 560, SLATE * 0.7, HAZE)
    stippled.thicket(p, curve("380 575, 820 575"), 80, (TAN * 0.3 + HAZE, ODO * 0.4 + HAZE), size=30, leaf=2)
    town.hall(p, space.perspective((600, 600)).moved(-5, 2.2, 76, turn=8), 13, 9, town.VERMILION.under(HAZE))
    wayside.slope(p, curve("300 580, 600 574, 900 580"), ODO * 0.3, ASH, depth=30)
    # The two sides of the ravine, with maples stepping down them.
    for spec in ("-20 350, 180 400, 380 520, 490 660, 470 820", "690 820, 700 650, 800 520, 1000 400, 1220 330"):
        side = curve(spec)
        wayside.slope(p, side, ODO * 0.4 + UKON * 0.1, BENGARA * 0.2 + SUMI * 0.2, folds=6)
        for x, y in resample(side[side[:, 1] < 600], n=7):
            inks = (REDS, GOLDS)[r.integers(2)]
            deciduous.sapling(p, (x, y + 24), -90, r.uniform(70, 110), [ink * 0.7 + HAZE for ink in inks], size=3.4)
    stair = space.perspective((640, 540), eye=3.1).moved(-2.4, 0, 10)
    joinery.steps(p, stair.moved(z=7), 3, 11, SUMI * 0.22 + AI * 0.12, tread=0.5)
    joinery.paving(p, stair, 3, 7, SUMI * 0.08 + AI * 0.12, stone=0.7)
    p.reseed(1)
    gallery(p)
    for x, y, h, inks in ((890, 720, 190, GOLDS), (300, 730, 200, REDS), (1100, 740, 300, REDS), (80, 770, 290, GOLDS)):
        deciduous.sapling(p, (x, y), -90, h, inks, size=5.5)
    for spec in ("-10 700, 200 705, 370 725, 450 810", "710 810, 780 720, 950 700, 1210 690"):
        wayside.slope(p, curve(spec), ODO * 0.3 + VERDIGRIS * 0.5, SUMI * 0.3, depth=40)
        stippled.thicket(p, curve(spec) + (0, 26), 50, (NEEDLES, BENGARA * 0.5, ODO * 0.7), size=26)
    for x, y in r.uniform((460, 710), (690, 790), (34, 2)):
        flowers.maple_leaf(p, (x, y), 6, r.uniform(0, 360))
    lights.glimmer(p, (585, 742), 20, 30, AI * 0.5)
    with p.at(585, 740, 1.0):
        travellers.woman(p, AI * 0.75, SHU * 0.6, UKON * 0.8, pattern="stripe")
    temple_trees.maple_bough(p, curve("1230 30, 1110 50, 1000 30, 890 50"), 13, REDS, leaf=13)
    terrain.rain(p, 97, 120, SUMI * 0.22)
    lights.pale_rain(p, 110, angle=99)
    p.sign(64, 42, UKON * 0.25)
