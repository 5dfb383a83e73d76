"""Torches lead a palanquin up the paved stair, between tilted cliffs in the violet dusk."""

from __future__ import annotations

from dataclasses import replace
from itertools import pairwise

import numpy as np

from tools.press.motifs.animals import carriers
from tools.press.motifs.land import (
    backdrops,
    rock_faces,
    stippled,
    wayside,
)
from tools.press.motifs.land.terrain import band
from tools.press.motifs.land.wayside import ASH, DUST, NEEDLES, SALMON, SLATE, VERDIGRIS
from tools.press.motifs.people.figures import (
    WORKMAN,
    put,
)
from tools.press.motifs.plants import trees
from tools.press.motifs.plants.trees import Coat
from tools.press.motifs.sky import lights
from tools.press.process.blocks import EVEN, Press
from tools.press.process.geometry import (
    arc,
    between,
    box,
    curve,
    oval,
    resample,
    ribbon,
    rough,
    y_at,
)
from tools.press.process.ink import (
    AI,
    BENGARA,
    BENI,
    MATSU,
    MURASAKI,
    SHU,
    SUMI,
    TAN,
    UKON,
)

HAZE = MURASAKI * 0.24 + AI * 0.03
CEDAR = Coat(BENGARA * 0.3 + SUMI * 0.45, MATSU * 0.3 + SUMI * 0.65, MATSU * 0.3 + SUMI * 0.3)
BEDS = (HAZE * 1.3 + DUST, HAZE * 0.4 + ASH, HAZE * 0.6 + SALMON * 0.4, HAZE * 1.5)
BEARER = replace(WORKMAN, head="hat", gaiters=AI)


def torchbearer(p: Press, x: float, y: float, height: float) -> None:
    lights.pool(p, (x, y), height * 1.1, strength=0.5)
    tip = np.array((x + height * 0.4, y - height * 1.02))
    lights.halo(p, tip, height * 0.42, strength=0.6)
    with p.dimmed(HAZE):
        hand = put(p, x, y, height, "climb", BEARER).near
    p.line([hand, tip], 2.6, taper=EVEN)
    for ink, share in ((SHU * 0.7, 0.3), (UKON * 0.6, 0.17)):
        tongues = [arc(tip, deg, height * share * p.rng.uniform(0.7, 1.2), -60, 10) for deg in (-125, -105, -85)]
        p.fill([ribbon(tongue, (2.5, 4, 2, 0)) for tongue in tongues], ink)
    p.fill([oval(u, v, 0.9, n=6) for u, v in tip + p.rng.normal((-16, -22), 8, (12, 2))], TAN * 0.7)


def compose(p: Press) -> None:
    wayside.sky(p, MURASAKI * 0.9 + AI * 0.3, TAN * 0.2 + BENI * 0.06, 400, wash=HAZE * 0.25, reach=170)
    band(p, HAZE, 40, 260)
    backdrops.ridge(p, curve("250 400, 440 345!, 540 390, 700 420"), 500, HAZE * 2.6, HAZE * 0.5)
    p.fill(box(0, 498, 1200, 800), HAZE * 0.5)
    pass_top = curve("300 580, 560 470, 760 375, 950 340")
    for x, tall in ((570, 120), (625, 190), (690, 150), (845, 210)):
        trees.cedar(p, x, y_at(pass_top, x) + 8, tall, CEDAR, 0.25)
    wayside.slope(p, pass_top, HAZE + NEEDLES * 0.5, SLATE * 0.6, folds=4)
    left, right = (
        curve("770 372, 700 450, 560 560, 400 680, 240 820"),
        curve("820 364, 810 470, 750 590, 680 700, 640 820"),
    )
    road = between(left, right)
    p.fill(road, DUST * 0.7 + UKON * 0.1, 1.1)
    # Each step is a kerb of a few long stones; the treads are left plain so that the climbers show.
    for a, b in zip(resample(left, n=19), resample(right, n=19), strict=True):
        for u, v in pairwise((0, *np.sort(p.rng.random(4)), 1)):
            kerb = ribbon(resample([a + (b - a) * u, a + (b - a) * v]), (a[1] - 290) / 48)
            p.fill(rough(p.rng, resample(kerb), 1.2, 14), (ASH * 0.6 + HAZE * 0.5) * p.rng.uniform(0.6, 1.4), 0.7)
    stippled.stipple(p, road, 300, 1, SLATE)
    p.reseed(1)
    wayside.pine(p, curve("230 260, 300 180, 390 130, 480 120"), 20, boughs=5, bare=0.35, spread=0.28, bark=ASH + HAZE)
    west = "-20 110!, 130 160, 260 235!, 300 330, 385 390!, 410 480, 470 550!, 380 670, 250 820!, -20 820!"
    east = "1220 -20!, 960 -20!, 880 120!, 905 220, 835 340!, 835 480, 790 600!, 730 700, 680 820!, 1220 820!"
    wayside.far_pines(p, curve("130 170, 230 225"), 70)
    for wall, thick in ((west, 52), (east, 66)):
        face = rock_faces.bedded(p, wall, BEDS, SUMI * 0.14 + HAZE * 0.5, dip=32, thick=thick, turf=VERDIGRIS * 0.8)
        band(p, HAZE * 1.2, 820, 380, face)
    p.glow(ribbon(curve("330 500, 480 470, 640 440"), (20, 60, 10)), HAZE * 0.5, 18, 0.8)
    p.reseed(2)
    torchbearer(p, 760, 440, 48)
    torchbearer(p, 690, 550, 72)
    lights.pool(p, (590, 640), 150, strength=0.45)
    with p.dimmed(HAZE), p.at(590, 648, 1.02, tilt=-14):
        carriers.palanquin(p, bearers=BEARER)
    with p.dimmed(HAZE):
        put(p, 535, 765, 110, "trudge", BEARER, load="chest", tool="staff")
    torchbearer(p, 410, 770, 112)
    wayside.pine(p, curve("1070 740, 1090 560, 1030 400, 1050 250"), 26, bark=ASH + SALMON * 0.5, spread=0.24)
    for bank in ("720 820, 900 730, 1060 670, 1220 560", "-20 560, 120 650, 260 820"):
        wayside.slope(p, curve(bank), HAZE + NEEDLES * 0.6, SLATE * 0.7, folds=4)
    p.sign(1130, 44, UKON * 0.35)
