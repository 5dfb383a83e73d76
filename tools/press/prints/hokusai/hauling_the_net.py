"""From above at daybreak, a seine lies in a great loop on the violet sea, and two teams walk its ropes up the beach."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from tools.press.motifs.land import stippled
from tools.press.motifs.land.stippled import BLUE_KEY, CLAY, DEEP, JADE, SAND
from tools.press.motifs.land.terrain import SHEET, band
from tools.press.motifs.people.figures import IN_RAIN, TRAVELLER, anyone, put
from tools.press.motifs.plants import trees
from tools.press.motifs.plants.trees import Coat
from tools.press.motifs.sky import clouds
from tools.press.motifs.things import ropes
from tools.press.motifs.water import boats, currents
from tools.press.process.blocks import Press
from tools.press.process.geometry import (
    XY,
    Points,
    arc,
    box,
    curve,
    heading,
    loft,
    oval,
    resample,
    ribbon,
    rough,
    scallop,
    turn,
    under,
)
from tools.press.process.ink import AI, BENI, BERO, MURASAKI, TAN, UKON

VIOLET = MURASAKI * 0.55 + BERO * 0.16
MIST = BENI * 0.1 + MURASAKI * 0.07
WOODS = (DEEP + MURASAKI * 0.25, AI * 0.55 + MURASAKI * 0.25, DEEP)


def seine(p: Press, rope: Points) -> None:
    """A line of floats, with the netting sinking away inside it."""
    rope = resample(rope, n=200)
    sunk = loft(rope, rope * 0 + rope.mean(0), 0.26 * np.sin(np.linspace(0.1, 3.04, 200)) ** 0.6)
    p.glow(sunk, MURASAKI * 0.14 + BENI * 0.08, 14, 0.7)
    boats.net(p, rope, sunk, mesh=9, ink=p.key * 0.75, wash=MURASAKI * 0.16)
    for x, y in p.rng.normal(rope.mean(0), (52, 22), (46, 2)):
        p.fill(ribbon(arc((x, y), p.rng.normal(200, 25), 13, 40), (0.5, 3.6, 2, 0.3, 3)), AI * 0.6)
    ropes.rope(p, rope, 2.2)
    for i in range(3, 198, 5):
        p.fill(turn(oval(0, 0, 6, 3.2, 12), heading(rope, i)) + rope[i + p.rng.integers(2)], UKON * 0.35, 0.7)


def team(p: Press, wet_end: XY, spec: str, count: int) -> None:
    """Haulers bent to one rope, trudging up the sand along a curve."""
    track = resample(curve(spec), n=count) + p.rng.normal(0, (5, 2), (count, 2))
    ropes.rope(p, np.vstack([wet_end, track + (14, -36), track[-1] + (70, 12)]), 2.2)
    for number, (x, y) in enumerate(track):
        p.tint(ribbon(arc((x - 14, y), 14, 56), (6, 9, 0)), MURASAKI * 0.22)
        look = IN_RAIN if number % 3 == 1 else replace(anyone(p.rng, TRAVELLER), head="round")
        with p.dimmed(MURASAKI * 0.12):
            put(p, x, y, p.rng.uniform(76, 86), "tow" if number % 3 else "trudge", look)


def compose(p: Press) -> None:
    p.key = BLUE_KEY * 0.8 + MURASAKI * 0.3
    currents.chop(p, box(0, 0, 1200, 720), far=62, near=110, ink=VIOLET * 1.15, pale=MURASAKI * 0.2, foam=0.12)
    p.bokashi(SHEET, VIOLET * 0.8, (0, 0), (160, 260))
    shore = resample(curve("-60 720, 200 650, 450 560, 660 430, 800 270, 980 150, 1260 90"), n=260)
    currents.surf(p, shore, shore - (52, 76), rows=2, size=22, ink=VIOLET)
    p.reseed(1)
    edge = scallop(p.rng, rough(p.rng, shore, 9, 90), 26, -6)
    beach = under(edge, 830)
    p.fill(beach, MURASAKI * 0.04 + TAN * 0.08, 0.7)
    p.edge(beach, shore, MURASAKI * 0.34, 46)
    band(p, MURASAKI * 0.3, 810, 660, beach)
    stippled.stipple(p, beach, 2400, 1.3)
    seine(p, curve("450 530, 300 470, 170 370, 170 250, 320 185, 500 230, 610 320, 700 385"))

    def sculler(spot: boats.Spot) -> None:
        x, y = spot(-0.5)
        put(p, x, y, 105, "pole", IN_RAIN, tool="pole")

    for x, y, scale in ((150, 200, 0.62), (560, 190, 0.55)):
        with p.at(x, y, scale, tilt=-10), p.dimmed(MURASAKI * 0.04):
            boats.skiff(p, sculler, above=0.65, line=1.7)
    team(p, (700, 385), "765 440, 930 500", 6)
    team(p, (450, 530), "510 590, 700 680", 7)

    # The village keeps behind its pines.
    p.reseed(2)
    for x, y, yaw in ((905, 290, -20), (965, 335, -14)):
        with p.at(x, y, 0.42, flip=True), p.dimmed(MURASAKI * 0.14):
            boats.skiff(p, yaw=yaw, above=0.7, line=1.8)
    for x, y, tall in ((1050, 235, 78), (1110, 260, 90)):
        boats.drying_net(p, x, y, tall, wash=MURASAKI * 0.3)
    stippled.down(
        p,
        curve("800 820, 930 690, 1020 560, 1050 420, 1220 340"),
        MURASAKI * 0.14 + JADE * 0.3,
        MURASAKI * 0.35,
        depth=30,
    )
    stippled.thicket(p, curve("1080 400, 1220 370"), 60, WOODS, size=30)
    stippled.hamlet(p, curve("1110 440, 1170 490, 1090 560"), 3, 120, (SAND * 0.6 + MURASAKI * 0.2, MURASAKI * 0.35))
    coat = Coat(CLAY + MURASAKI * 0.2, WOODS[0], JADE * 0.7 + MURASAKI * 0.2, p.key)
    for gesture, girth in (("1150 760, 1130 660, 1160 570", 12), ("1010 800, 1000 710, 950 630", 13)):
        trees.pine(p, curve(gesture), girth, coat, reach=0.46, boughs=6)
    stippled.thicket(p, curve("860 820, 1050 800, 1220 760"), 60, WOODS, size=36)
    clouds.mist_bars(
        p,
        10,
        "380 1230, 700 1230, 600 1230, 900 1230, 800 1230",
        height=16,
        ink=MIST * 0.5,
        blush=BENI * 0.25,
        line=0.6,
    )
    clouds.mist_bars(p, 730, "-30 260, -30 170, -30 480, -30 380", height=15, ink=MIST * 0.5, line=0.6)
    p.sign(64, 42, UKON * 0.2)
