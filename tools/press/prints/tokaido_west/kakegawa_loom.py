"""Among the gold fields below the castle, two women rinse kudzu fibre in a winding stream."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from tools.press.motifs.buildings import town
from tools.press.motifs.buildings.space import parallel
from tools.press.motifs.coordinates import xy
from tools.press.motifs.land import fields, resting_places, stippled, terrain, wayside
from tools.press.motifs.land.terrain import band
from tools.press.motifs.land.wayside import ASH, SALMON, SLATE
from tools.press.motifs.people import gear
from tools.press.motifs.people.figures import FARMWIFE, put
from tools.press.motifs.plants import deciduous, flowers
from tools.press.motifs.water import boats, currents
from tools.press.process.blocks import Press
from tools.press.process.geometry import (
    Points,
    arc,
    between,
    box,
    curve,
    normals,
    oval,
    resample,
    ribbon,
    rough,
    spline,
)
from tools.press.process.ink import AI, ASAGI, BENGARA, ODO, SHU, SUMI, TAN, UKON

FIBRE = UKON * 0.14


def hank(p: Press, spine: Points, width: float) -> None:
    """Wet fibre, gathered at the head of `spine` and fraying toward its end."""
    spine = resample(spine, n=30)
    fan = normals(spine) * np.linspace(0.3, 1, 30)[:, None] * width / 2
    for t in np.linspace(-1, 1, 6):
        p.fill(ribbon((spine + fan * t)[: p.rng.integers(25, 31)], (2, width / 4, width / 5, 0)), FIBRE, 0.4)


def drying_pole(p: Press, x: float, y: float, scale: float) -> None:
    with p.at(x, y, scale):
        for post in (0, 210):
            gear.stick(p, (post, 0), (post, -125), 5, SLATE)
        gear.stick(p, (-14, -115), (224, -115), 4, SLATE)
        for peg in range(18, 200, 19):
            hank(p, arc((peg + p.rng.normal(0, 2), -118), 90, p.rng.uniform(75, 98), -14), 17)


def compose(p: Press) -> None:
    wayside.sky(p, BENGARA * 0.55, UKON * 0.35, 400, wash=ODO * 0.05)
    terrain.hill(
        p, curve("-20 350, 140 280!, 270 330, 400 305!, 640 390"), 410, SUMI * 0.25 + BENGARA * 0.08, ODO * 0.08
    )
    town.castle(p, parallel((870, 235), 5.4, away=(0.5, -0.1)), 14, 10, tiers=3, base=9)
    hill = curve("520 420, 680 345, 800 278, 980 272, 1100 300, 1220 290")
    wayside.far_pines(p, curve("990 285, 1210 305"), 66)
    wayside.far_pines(p, curve("670 355, 800 286"), 48)
    wayside.slope(p, hill, TAN * 0.3 + ODO * 0.3, BENGARA * 0.4 + SUMI * 0.15, foot=430, folds=6)
    band(p, ODO * 0.1, 415, 335, box(0, 330, 1200, 800), cover=True)
    resting_places.flats(p, 410, 800, ODO * 0.28 + UKON * 0.16 + SUMI * 0.03, ODO * 0.3 + TAN * 0.06)
    wayside.far_pines(p, curve("720 418, 1210 424"), 44)
    wayside.thatches(p, curve("980 436, 1130 452"), 3, (7, 9))
    stippled.stipple(p, box(0, 480, 1200, 800), 1200, 1.1, SLATE)
    wayside.copse(p, curve("20 450, 200 445"), 100)
    wayside.thatches(p, curve("300 445, 90 478"), 4, (8, 12))
    one = rough(p.rng, curve("560 412!, 470 428!, 590 456, 585 492, 370 540, 260 610, 330 700, 250 830"), 3)
    other = rough(p.rng, curve("590 412!, 540 426!, 690 452, 730 500, 570 555, 560 605, 770 690, 820 830"), 3)
    river = between(one, other)
    p.fill(river, ASAGI * 0.22)
    band(p, AI * 0.5 + ASAGI * 0.15, 830, 560, river)
    with p.inside(river):
        currents.wavelets(p, river, 70, size=12, ink=AI * 0.8)
        # The far side of each bend shows its cut bank.
        for bank in (one, other):
            p.fill(between(bank, rough(p.rng, bank + np.outer(bank[:, 1] - 390, (0, 0.05)), 2)), SALMON + ASH, 0.9)
    for bank in (one, other):
        p.line(bank, 1)
        terrain.grass(p, resample(bank[120:], 14), 9)
    resting_places.stones(p, oval(790, 715, 60, 40), 60, 11)
    fields.rice_rack(p, (150, 545), (270, 522), 44)
    drying_pole(p, 800, 520, 0.6)
    drying_pole(p, 880, 635, 1)
    put(p, 935, 648, 104, "behind", replace(FARMWIFE, head="cone"))
    for x, y, tall, pose in ((500, 632, 108, "pick"), (610, 738, 128, "bow")):
        # They stand in the stream to the shins.
        with p.inside(box(0, 0, 1200, y)):
            hand = put(p, x, y + tall * 0.14, tall, pose, replace(FARMWIFE, head="hat"), flip=True).near
        boats.wake(p, x + 4, y, 50)
        hank(p, spline([xy(hand), (hand[0] - 22, y - 2), (x - 110, y + 14), (x - 190, y + 46)]), 30)
    with p.at(790, 672, 1.1):
        gear.tub(p)
    for x, y, tall in ((760, 440, 90), (930, 425, 80), (1170, 560, 170)):
        deciduous.sapling(p, (x, y), -90, tall, (BENGARA * 0.7, SHU * 0.55, TAN * 0.5), size=3.4)
        resting_places.tussock(p, x, y, tall * 0.25)
    p.reseed(2)
    deciduous.sapling(p, (330, 520), -92, 180, (BENGARA * 0.6, SHU * 0.5, TAN * 0.5))
    resting_places.tussock(p, 330, 522, 50)
    wayside.pine(p, curve("95 650, 70 480, 120 330, 100 190"), 26, boughs=7, bare=0.55)
    resting_places.tussock(p, 95, 652, 70)
    wayside.slope(p, curve("780 820, 980 740, 1220 700"), SALMON, SLATE)
    for x, y in ((960, 810), (1080, 790), (1160, 810)):
        flowers.susuki(p, (x, y), 150, ink=SUMI * 0.7, plume=UKON * 0.15)
    p.sign(1130, 44, SHU * 0.4)
