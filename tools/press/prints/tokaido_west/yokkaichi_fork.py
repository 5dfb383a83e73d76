"""Through the great torii the road divides, and two who have walked together take different ways."""

from __future__ import annotations

import numpy as np

from tools.press.motifs.animals import birds
from tools.press.motifs.buildings import shrines
from tools.press.motifs.buildings.space import plane
from tools.press.motifs.land import resting_places, stippled, terrain, wayside
from tools.press.motifs.land.terrain import band
from tools.press.motifs.land.wayside import ASH, DUST, SALMON, SLATE
from tools.press.motifs.people.figures import TRAVELLER, WAYFARER, put
from tools.press.motifs.plants import flowers, groves
from tools.press.motifs.sky import lights
from tools.press.process.blocks import Press
from tools.press.process.geometry import Points, between, box, curve, rough
from tools.press.process.ink import AI, BENI, ODO, PAPER, SUMI, TAN


def road(p: Press, ways: list[Points]) -> None:
    shapes = []
    for way in ways:
        off = np.outer((way[:, 1] - 490) * 0.62, (1, 0))
        shapes.append(rough(p.rng, between(way - off, way + off), 1.5))
    p.mass(shapes, BENI * 0.05 + ODO * 0.05, 0.9)
    for shape in shapes:
        stippled.stipple(p, shape, 350, 1.1, SLATE)
        terrain.grass(p, shape[(shape[:, 1] < 630) & (p.rng.random(len(shape)) < 0.3)], 7)


def compose(p: Press) -> None:
    wayside.sky(p, SUMI * 0.8, BENI * 0.3 + TAN * 0.1, 490, wash=SUMI * 0.04, reach=300)
    for x, y, length in ((900, 190, 700), (700, 250, 520), (1050, 305, 420)):
        p.tint(terrain.streak(p, x, y, length, 26), SUMI * 0.11, 1)
    range_ = curve("-20 450, 250 425, 480 440, 680 385!, 780 410, 920 345!, 1040 400, 1220 380")
    terrain.hill(p, range_, 500, PAPER, AI * 0.3, line=1, spurs=8, shade=AI * 0.45)
    resting_places.flats(p, 496, 800, DUST * 0.7, ASH, belts=60)
    band(p, SUMI * 0.34, 810, 600)
    wayside.copse(p, curve("0 510, 400 505"), 130)
    wayside.thatches(p, curve("470 528, 320 538"), 3, (6, 8))
    wayside.thatches(p, curve("1010 584, 1090 596"), 2, (8, 10))
    road(
        p,
        [
            curve("620 820, 590 680, 450 600, 260 562, -40 545"),
            curve("620 820, 650 670, 800 590, 860 545, 790 512, 740 496"),
        ],
    )
    band(p, SUMI * 0.2, 810, 690)
    wayside.far_pines(p, curve("690 506, 770 530"), 40)
    wayside.far_pines(p, curve("880 512, 1040 545, 1200 556"), 76)
    for spec, girth in (("780 562, 800 470, 775 370", 11), ("400 566, 420 450, 385 320", 14)):
        wayside.pine(p, curve(spec), girth, boughs=4, bark=ASH)
    groves.bare_tree(p, (600, 606), 220, 6)
    resting_places.tussock(p, 600, 610, 100)
    wayside.signpost(p, 622, 630, 78, "伊勢道")
    put(p, 485, 626, 92, "walk", TRAVELLER, flip=True, tool="staff", load="pack")
    put(p, 735, 640, 100, "walk", WAYFARER, tool="staff")
    birds.far_birds(p, curve("520 290, 660 245, 800 235"), 11, 9)
    with p.at(600, 800, 10.6):
        shrines.torii(p, ASH * 0.6 + SALMON * 0.3, 0.13, 0.0006)
    plane(p, box(564, -10, 688, 112), SLATE, 1.4)
    plane(p, box(574, -10, 678, 102), ODO * 0.2, 1)
    p.write("伊勢", 626, 24, 34)
    wayside.pine(p, curve("1140 700, 1120 540, 1150 430, 1120 330"), 20, bark=ASH)
    resting_places.tussock(p, 1140, 704, 90)
    lights.halo(p, (95, 600), 80, strength=0.4)
    with p.at(95, 765, 2.3):
        shrines.lantern(p, ASH * 1.3)
    wayside.slope(p, curve("-20 745, 200 752, 390 756, 480 815"), SLATE * 0.8, SUMI * 0.3, depth=26)
    wayside.slope(p, curve("760 815, 830 756, 1000 748, 1220 730"), SLATE * 0.8, SUMI * 0.3, depth=26)
    for x, y, tall in ((50, 800, 170), (380, 815, 110), (1090, 830, 200), (1170, 820, 260)):
        flowers.susuki(p, (x, y), tall, ink=SUMI * 0.65, plume=ODO * 0.15)
    p.sign(1146, 44, PAPER)
