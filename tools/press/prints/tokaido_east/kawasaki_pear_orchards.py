"""A pack horse plods past behind the trunks and trellis posts of a pear orchard, under a turquoise sky."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from tools.press.motifs.animals import carriers
from tools.press.motifs.buildings import carpentry
from tools.press.motifs.land import fields, long_views, resting_places, terrain, wayside
from tools.press.motifs.land.terrain import band
from tools.press.motifs.land.wayside import ASH, DUST, VERDIGRIS
from tools.press.motifs.people import gear
from tools.press.motifs.people.figures import FARMER, FARMWIFE, person, put
from tools.press.motifs.people.poses import Pose
from tools.press.motifs.plants import deciduous
from tools.press.motifs.plants.trees import Coat
from tools.press.motifs.things import timber
from tools.press.process.blocks import Press
from tools.press.process.geometry import arc, box, curve, jag, oval, resample, scatter, spline
from tools.press.process.ink import AI, ASAGI, BENGARA, BENI, BERO, KUSA, MATSU, ODO, PAPER, SUMI, TAN, UKON

BARK = SUMI * 0.36 + BENGARA * 0.15
CANE = UKON * 0.25 + ODO * 0.3
ON_RUNGS = Pose((-11, -46), 16, 4, (22, -76), (22, -94), (-2, -25, -6, -3.5, 0), (11, -44, -1, -24, 0))
# Each tree is its foot, the height of its fork, and its girth; the far ones come first.
TREES = (
    (95, 650, 400, 13),
    (480, 648, 410, 12),
    (690, 646, 400, 13),
    (935, 644, 405, 12),
    (1130, 646, 400, 14),
    (230, 715, 330, 20),
    (585, 722, 320, 22),
    (865, 716, 325, 19),
    (135, 800, 250, 32),
    (1045, 795, 245, 30),
)


def beyond(p: Press) -> None:
    wayside.sky(p, BERO * 0.7, BENI * 0.3, 510, reach=150)
    band(p, ASAGI * 0.9 + KUSA * 0.08, 200, 440)
    terrain.hill(p, curve("0 480, 200 455, 380 478, 700 450, 900 475, 1200 455"), 510, ASAGI * 0.6 + SUMI * 0.15, PAPER)
    p.fill(box(0, 505, 1200, 800), DUST * 0.7 + TAN * 0.1)
    resting_places.flats(p, 508, 556, KUSA * 0.3, VERDIGRIS * 0.7, belts=14)
    wayside.slope(
        p, curve("0 574, 500 568, 1200 574"), DUST * 0.6 + TAN * 0.08, ASH * 0.4, depth=10, folds=0, scrub=0.5
    )
    wayside.far_pines(p, curve("620 508, 960 508"), 48)
    wayside.thatches(p, curve("1080 512, 980 518"), 3, (6, 7))
    with p.at(345, 608, 0.72):
        carriers.led_horse(p)
    long_views.party(p, 660, 600, 68, 2)
    green = KUSA * 0.42 + UKON * 0.22
    turf = wayside.slope(p, curve("0 626, 400 630, 800 618, 1200 622"), green, KUSA * 0.4, folds=0, scrub=0.3)
    band(p, KUSA * 0.3 + MATSU * 0.2, 800, 670, turf)
    fields.stubble(p, turf, 36, 10)
    carpentry.fence(p, curve("0 634, 400 638, 800 626, 1200 630"), 26, 26, CANE)
    p.fill([oval(x, y, 3, 1.7, 8) for x, y in scatter(p.rng, turf, 300)], BENI * 0.16)


def pear(p: Press, x: float, foot: float, fork: float, girth: float) -> None:
    """A straight trunk whose limbs are trained out level along the trellis."""
    r = p.rng
    trunk = jag(r, resample([(x, foot), (x + r.normal(0, 12), fork - girth)]), girth * 0.25, 70)
    twigs = []
    for deg, curl in ((-135, -40), (-45, 40), (r.normal(-90, 14), 20)):
        limb = arc(trunk[-3], deg, girth * 7.5, curl, 20)
        twigs += deciduous.branches(p, limb, girth * 0.45, Coat(BARK + SUMI * 0.15), bare=0.3)
    wayside.wood(p, trunk, girth, girth * 0.45, BARK)
    terrain.grass(p, r.normal((x, foot + 2), (girth * 0.5, 2), (8, 2)), 14)
    size = 2.6 + girth * 0.12
    deciduous.leaves(
        p,
        twigs,
        deciduous.CHERRY,
        size,
        (BENI * 0.34, BENI * 0.16, PAPER),
        5,
        size * 2.6,
        0.35,
        BENI * 0.6 + SUMI * 0.2,
    )


def trellis(p: Press, foot: float, top: float, posts: tuple[int, ...]) -> None:
    gear.stick(p, (0, top + 5), (1200, top - 3), (foot - top) / 100, CANE)
    for x in posts:
        gear.stick(p, (x, foot), (x + p.rng.normal(0, 4), top - 12), (foot - top) / 65, CANE)
        terrain.grass(p, p.rng.normal((x, foot + 2), (4, 1), (3, 2)), 12)


def compose(p: Press) -> None:
    beyond(p)
    p.reseed(1)
    trellis(p, 655, 385, (30, 185, 270, 530, 810, 1000))
    for tree in TREES[:5]:
        pear(p, *tree)
    trellis(p, 730, 330, (60, 455, 800, 960, 1165))
    for tree in TREES[5:]:
        pear(p, *tree)
    # The ladder rests on the trellis, and the farmer draws a shoot down to it.
    timber.ladder(p, (690, 738), (770, 322), 26, CANE)
    rung = min(resample([(690, 738), (770, 322)], 26 * 0.85), key=lambda at: abs(at[1] - 455))
    with p.at(rung[0], rung[1], 1.08):
        near, far = np.array(person(p, ON_RUNGS, replace(FARMER, ink=AI * 0.8, pattern=""))) * 1.08 + rung
    shoot = spline(np.array([(850, 318), (800, 322), far, near + (-2, 10)]))
    wayside.wood(p, shoot, 4, 1.5, BARK)
    deciduous.leaves(p, [shoot[: len(shoot) * 2 // 3]], deciduous.CHERRY, 5, (BENI * 0.2, PAPER), 8, 12, 0.35)
    put(p, 668, 752, 108, "away", replace(FARMWIFE, head="hat", cut="robe"))
    terrain.grass(p, p.rng.normal((685, 748), (20, 4), (8, 2)), 12)
    band(p, SUMI * 0.3, 810, 720)
    p.sign(1136, 42, PAPER)
