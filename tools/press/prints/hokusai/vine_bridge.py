"""Monkeys cross a bridge of vines slung between white limestone walls that blaze with maples."""

from __future__ import annotations

import numpy as np

from tools.press.motifs.animals import birds
from tools.press.motifs.buildings import carpentry
from tools.press.motifs.land import (
    backdrops,
    rock_faces,
    stippled,
    wayside,
)
from tools.press.motifs.land.terrain import band
from tools.press.motifs.land.wayside import ASH, SLATE
from tools.press.motifs.plants import deciduous, flowers
from tools.press.motifs.plants.trees import Coat
from tools.press.motifs.things import ropes
from tools.press.motifs.things.timber import DEAL
from tools.press.process.blocks import EVEN, Press
from tools.press.process.geometry import (
    Points,
    arc,
    curve,
    heading,
    oval,
    resample,
    ribbon,
    rough,
    scallop,
)
from tools.press.process.ink import (
    BENGARA,
    BENI,
    ODO,
    SHU,
    SUMI,
    UKON,
)

MIST = ODO * 0.03
FUR = ODO * 0.42 + SUMI * 0.26
CHALK = SUMI * 0.02
VINE = BENGARA * 0.4 + SHU * 0.3
MAPLES = (SHU * 0.95, SHU * 0.78, SHU * 0.58)


def walking_monkey(p: Press) -> None:
    """On all fours, 110 long, its hands and feet at the origin."""
    far = [ribbon(curve(limb), (17, 11, 7, 6)) for limb in ("-22 -40, -2 -25, -14 -3", "16 -54, 10 -28, 16 -2")]
    p.mass(far, FUR * 1.25, 0.6)
    body = curve("-38 -38, -32 -57, -10 -70, 14 -73, 30 -62, 26 -44, 6 -40, -12 -34, -28 -28", True, 1)
    near = (
        ("-27 -44, -18 -23, -38 -3", (25, 16, 8, 6)),
        ("18 -60, 28 -32, 50 -3", (19, 12, 8, 6)),
        ("-34 -50, -42 -51, -46 -45", (7, 6, 3)),
    )
    parts = [scallop(p.rng, part, 2.6, 0.7) for part in (body, *(ribbon(curve(limb), wide) for limb, wide in near))]
    p.mass(parts, FUR, 0.6)
    birds.down(p, body, 120, 125, 5, w=0.4)
    p.fill([oval(x + 4, -1, 8, 2.6, 10) for x in (-38, -14, 16, 50)], SUMI * 0.45 + BENI * 0.2)
    # The round head is turned to us: a bare red face in a pale ruff.
    p.fill([oval(x, -75, 4, 5) for x in (18, 52)], SHU * 0.45, 0.6)
    p.fill(scallop(p.rng, oval(35, -72, 16, 16), 3, 0.8), FUR * 0.6, 0.7)
    p.mass([oval(32, -74, 6, 6), oval(41, -74, 6, 6), oval(37, -66, 7, 7)], SHU * 0.5 + BENI * 0.1, 0.3)
    p.marks(
        [
            oval(32.5, -74, 1.6, 1.4, 8),
            oval(41, -74, 1.6, 1.4, 8),
            oval(37, -68, 1.6, 0.8, 8),
            ribbon(curve("33 -64, 41 -64"), 0.8),
        ]
    )


def gorge(p: Press) -> None:
    wayside.sky(p, SHU * 0.65, MIST, 520, wash=MIST)
    backdrops.ridge(p, curve("380 560, 480 480!, 600 530, 720 505!, 850 560, 1050 580"), 640, SUMI * 0.3, MIST)
    for spec, tall, foot in (("560 690, 760 620, 1000 540", 34, 700), ("380 660, 600 740, 900 800", 52, 830)):
        stippled.firs(p, curve(spec), tall, (SUMI * 0.4, SUMI * 0.25), gap=0.2)
        wayside.slope(p, curve(spec), SUMI * 0.08, SUMI * 0.15, scrub=0.5)
        band(p, MIST, foot, foot - 90, cover=True)


def bridge(p: Press) -> None:
    deck = resample(ropes.slack((340, 235), (1050, 350), 70), n=61)
    behind = np.array((10, -17))

    def rail(foot: Points, tall: float) -> None:
        top = foot - np.outer(tall + 45 * np.linspace(-1, 1, 61) ** 2, (0, 1))
        for i in range(0, 61, 3):
            p.line(rough(p.rng, resample([top[i], foot[i]]), 1.5, 30), 1.1, VINE + SUMI * 0.3, EVEN)
        ropes.rope(p, rough(p.rng, resample(top), 2, 70), 4, VINE)
        ropes.rope(p, resample(foot), 5, VINE)

    rail(deck + behind, 50)
    for at in resample(deck, 9):
        carpentry.beam(p, at + (-2, 4), at + behind, 7, DEAL + SUMI * p.rng.uniform(0, 0.12), 0.5)
    for i, size, tilt in ((13, 0.8, 0), (22, 0.48, 0), (34, 0.92, 0), (43, 0.52, 0)):
        with p.at(deck[i, 0], deck[i, 1] - 8, size, tilt=heading(deck, i) + tilt):
            walking_monkey(p)
    rail(deck, 30)
    for i in (9, 14, 15, 27, 41, 42, 50):
        creeper = arc(deck[i], 88, p.rng.uniform(40, 110), p.rng.normal(0, 25), 20)
        flowers.tendril(p, creeper, VINE + SUMI * 0.2, 1.4, 3)
        deciduous.leaves(p, [creeper], deciduous.MAPLE, 4, MAPLES, 1, 5)


def posts(p: Press) -> None:
    """Each hand rope is lashed to a post whose foot is sunk behind the brow of the cliff."""
    for x, knot, foot in ((350, 123, 260), (340, 160, 260), (1060, 238, 370), (1050, 275, 370)):
        carpentry.beam(p, (x, foot), (x, knot - 14), 11, FUR, 1)
        for turn in (-4, 0, 4):
            ropes.rope(p, resample([(x - 8, knot + turn - 1), (x + 8, knot + turn + 1)]), 4, VINE)


def compose(p: Press) -> None:
    gorge(p)
    bridge(p)
    p.reseed(1)
    wayside.pine(p, curve("1085 370, 1088 260, 1045 185, 1040 115"), 20, bare=0.6, spread=0.28, bark=ASH)
    posts(p)
    rock_faces.cleft(
        p,
        "1220 820!, 1220 290!, 1110 315, 1005 350!, 985 450, 1010 530!, 940 650, 900 820!",
        "1060 340, 1050 500, 1075 600!, 1020 800; 1150 310, 1135 520, 1160 780",
        CHALK,
        SUMI * 0.15,
        reach=30,
        turf=SUMI * 0.25,
    )
    wayside.pine(p, curve("305 240, 290 160, 325 90, 410 55"), 21, bare=0.55, spread=0.32, bark=ASH)
    wall = rock_faces.cleft(
        p,
        "-20 820!, -20 60!, 90 85, 170 160!, 270 185, 385 245!, 360 400, 410 500!, 420 640, 520 820!",
        "290 200, 270 330!, 330 480, 340 760; 165 165, 130 330!, 210 480, 190 720; 60 90, 30 300!, 80 520",
        CHALK,
        SUMI * 0.17,
        reach=-70,
        turf=SUMI * 0.2,
    )
    band(p, SUMI * 0.2, 820, 500, wall)
    for at, deg, tall in (((110, 105), -80, 110), ((220, 180), -95, 100), ((1140, 320), -90, 120)):
        deciduous.sapling(p, at, deg, tall, MAPLES, bark=SUMI * 0.85)
    for gesture in ("-20 720, 150 590, 400 570", "1220 660, 1080 570, 900 570"):
        twigs = deciduous.branches(p, curve(gesture), 12, Coat(SUMI * 0.7))
        deciduous.leaves(p, twigs, deciduous.MAPLE, 8, MAPLES, 13, 20, line=0.3)
    wayside.slope(p, curve("-20 720, 200 760, 420 820"), ASH, SLATE * 0.6)
    p.sign(1136, 42, UKON * 0.2)
