"""Beyond the cusped window of a temple, a horned owl dozes on a maple bough against the crescent moon."""

from __future__ import annotations

import numpy as np

from tools.press.motifs.animals import birds
from tools.press.motifs.land import resting_places, terrain, wayside
from tools.press.motifs.land.terrain import SHEET, band
from tools.press.motifs.land.wayside import ASH, SLATE
from tools.press.motifs.people.dress import shape
from tools.press.motifs.plants import deciduous, flowers, trees
from tools.press.motifs.plants.trees import Coat
from tools.press.motifs.sky import lights
from tools.press.motifs.things import timber
from tools.press.process.blocks import EVEN, Press
from tools.press.process.geometry import arc, box, curve, poly, resample, ribbon, scallop, unit
from tools.press.process.ink import AI, BENGARA, ODO, PAPER, SUMI

MIST = SUMI * 0.04
DARK = SUMI * 0.78
HALF_WINDOW = (
    "0 38!, 40 62, 120 72, 176 104!, 250 118, 304 176!, 358 214, 380 296!, 396 400, 400 560, 414 660, 446 728!"
)


def owl(p: Press) -> None:
    """130 tall with its toes at the origin. Its back is to us and its head is turned to the right."""
    coat = SUMI * 0.4 + ODO * 0.14
    birds.feathers(p, curve("-22 -16, -10 -10"), curve("-40 24, -31 30, -21 28"), 5, 7, coat, 0.3, DARK)
    body = shape(
        "2 -1, -20 -10, -30 -40, -26 -70, -16 -88, -14 -104!, -17 -127!, -3 -113!, 10 -114!, 19 -131!, 22 -110!, "
        "28 -98, 26 -82, 28 -62, 25 -34, 16 -10"
    )
    p.fill(scallop(p.rng, body, 3, 0.5), coat, 0.4)
    p.edge(body, curve("28 -80, 28 -40, 12 -4"), ODO * 0.1, 8)
    birds.down(p, body, 900, 98, 5, DARK, 0.35)
    birds.feathers(p, curve("-28 -52, 10 -52"), curve("-38 10, -22 4, 4 -16"), 10, 7, coat + SUMI * 0.1, 0.3, DARK)
    for y, drop in ((-58, 26), (-68, 21), (-77, 16), (-85, 12)):
        left = -28 - (y + 58) * 0.42
        roots = curve(f"{left} {y}, 0 {y + 3}, 14 {y}")
        birds.feathers(p, roots, roots + (-4, drop), 8, 5.5, coat, 0.3, DARK * 0.7)
    # Only the edge of the face shows.
    disc = shape("22 -107!, 13 -104, 10 -95, 14 -85, 25 -82!, 28 -95")
    p.fill(disc, coat * 0.85)
    p.line(disc[: len(disc) * 2 // 3], 1.1, DARK)
    p.marks([ribbon(arc((21, -97) + unit(a) * 3, a, 6), (0.35, 0.1)) for a in range(60, 280, 14)], DARK)
    p.line([(17, -99), (21, -97), (25, -97)], 1.1)
    p.marks([shape("27 -96!, 30.5 -92, 28 -86!, 26.5 -91")])
    p.marks([ribbon(arc((x, -4), 70, 9, 50), (2.6, 2.4, 1.6, 0)) for x in (0, 4, 10, 14)], DARK)


def maple(p: Press) -> None:
    wood = Coat(SUMI * 0.6)
    sprays = ("560 420, 660 440, 740 425, 830 445", "272 462, 310 340, 380 270, 420 190", "360 434, 420 490, 500 520")
    for spec in sprays:
        deciduous.branches(p, curve(spec), 7, wood, depth=1)
    trees.limb(p, trees.crook(p, curve("130 540, 280 455, 430 424, 570 420"), 9), 34, 8, wood, plates=False)
    inks = (SUMI * 0.55, SUMI * 0.3, SUMI * 0.42, BENGARA * 0.4 + SUMI * 0.12)
    for spec in sprays:
        for at in resample(curve(spec), 7)[10:]:
            deg = p.rng.normal(90, 55)
            stalk = arc(at, deg, p.rng.uniform(8, 34), 25)
            p.line(stalk, 0.6)
            flowers.maple_leaf(p, stalk[-1], p.rng.uniform(11, 17), deg + 25, inks[p.rng.integers(4)])


def moor(p: Press) -> None:
    wayside.sky(p, SUMI * 0.4, PAPER, 600, wash=SUMI * 0.1)
    band(p, SUMI * 0.5 + AI * 0.06, 40, 440)
    lights.stars(p, box(300, 80, 1000, 330), 40, size=2.1, ink=PAPER)
    lights.moon(p, (600, 272), 108, PAPER, phase=0.17)
    range_ = curve("400 640, 640 590, 810 505!, 880 535, 940 520!, 1100 580")
    terrain.hill(p, range_, 645, SUMI * 0.36, MIST, spurs=5, line=0.9, scrub=DARK)
    terrain.hill(
        p, curve("150 560, 280 575!, 420 615, 620 650"), 665, SUMI * 0.24, MIST, trees=14, line=0.8, scrub=DARK
    )
    band(p, MIST, 664, 625, cover=True)
    wayside.far_pines(p, curve("200 668, 470 660"), 58, SUMI * 0.3)
    wayside.far_pines(p, curve("880 684, 1060 676"), 95, SUMI * 0.7)
    wayside.thatches(p, curve("930 686, 790 696"), 3, (6, 9), (ASH, ASH * 0.5))
    for spec, tall in (("150 680, 400 676, 640 686", 10), ("330 712, 560 706, 850 708, 1100 704", 14)):
        resting_places.rushes(p, curve(spec), tall, SUMI * 0.16, wind=20)
    for x, tall in ((230, 150), (310, 120), (400, 90)):
        flowers.susuki(p, (x, 745), tall, 22, SUMI * 0.7, PAPER)


def compose(p: Press) -> None:
    moor(p)
    p.reseed(1)
    maple(p)
    with p.at(528, 417, 1.25):
        owl(p)
    half = curve(HALF_WINDOW)
    arch = np.vstack([half[::-1] * (-1, 1), half[1:]]) + (620, 0)
    with p.inside(arch, invert=True):
        p.fill(SHEET, ODO * 0.05)
        band(p, SUMI * 0.6, 0, 120)
        for x0, x1 in ((0, 230), (1010, 1200)):
            timber.board(p, poly((x0, 560), (x0, 730), (x1, 730), (x1, 560)), ASH, planks=6)
            timber.board(p, box(x0, 545, x1 + 30, 562)[:4], SLATE)
    p.fill(ribbon(arch, 24), DARK, 1.2)
    p.line((arch - (620, 420)) * 1.05 + (620, 420), 1, taper=EVEN)
    timber.board(p, box(0, 724, 1200, 752)[:4], SUMI * 0.6 + ODO * 0.1)
    timber.board(p, box(0, 752, 1200, 800)[:4], SUMI * 0.3 + ODO * 0.14, planks=2)
    timber.board(p, poly((40, 0), (40, 800), (92, 800), (92, 0)), SUMI * 0.42 + ODO * 0.14)
    p.sign(1136, 42, PAPER)
