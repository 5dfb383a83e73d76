"""Between the stepped walls of a quarry, masons drive wedges into a great block."""

from __future__ import annotations

from dataclasses import replace

from tools.press.motifs.buildings import shrines
from tools.press.motifs.land import (
    backdrops,
    resting_places,
    rock_faces,
    stippled,
    terrain,
    wayside,
)
from tools.press.motifs.land.terrain import band
from tools.press.motifs.land.wayside import ASH, DUST, SLATE, VERDIGRIS
from tools.press.motifs.people.figures import (
    FARMER,
    WORKMAN,
    person,
    put,
)
from tools.press.motifs.things import timber
from tools.press.process.blocks import NAIL, Press
from tools.press.process.geometry import (
    XY,
    arc,
    blob,
    box,
    curve,
    jag,
    poly,
    resample,
    ribbon,
    rough,
    under,
)
from tools.press.process.ink import (
    AI,
    ODO,
    SUMI,
    TAN,
    UKON,
    Ink,
)

GRANITE, SHADE = SUMI * 0.15 + ODO * 0.12, SUMI * 0.24 + AI * 0.05
MASON = replace(WORKMAN, head="cone", gaiters=AI)


def ashlar(p: Press, x: float, y: float, width: float, height: float, back: XY, ink: Ink = GRANITE) -> None:
    """A hewn block whose front has its top left corner at (x, y); `back` leads along its top."""
    r = p.rng
    a, b, c, d = box(x, y, x + width, y + height)[:4] + r.normal(0, 2.5, (4, 2))
    top, foot = (b, c) if back[0] > 0 else (a, d)
    for corners, tone in (
        ((top, top + back, foot + back, foot), ink + SHADE),
        ((a, b, b + back, a + back), ink * 0.5),
        ((a, b, c, d), ink),
    ):
        face = rough(r, resample(poly(*corners)), 1.8, 30)
        p.fill(face, tone, 1.3)
        stippled.stipple(p, face, int(width * height / 170), 1, SUMI * 0.7)
    p.bokashi(face, VERDIGRIS * r.uniform(0.1, 0.8), (x, y + height), (x, y + height * 0.3))
    # The wedges leave a row of half sockets under every split edge.
    p.marks([ribbon(arc(at, 92, r.uniform(5, 15), n=3), (2.2, 0.3)) for at in resample([a, b], 11)], SUMI * 0.7)
    terrain.moss(p, resample([d, c, b]), 4)


def walls(p: Press) -> None:
    wayside.pine(p, curve("215 290, 285 190, 390 140, 470 125"), 20, spread=0.32)
    wayside.far_pines(p, curve("770 540, 850 415, 930 338, 1050 262"), 95)
    west = curve("-20 120!, 110 150, 210 220!, 300 265, 345 360!, 420 430, 470 520!, 540 620!, -20 700!", True)
    terrain.cliff(p, west, VERDIGRIS, (GRANITE, ASH, DUST), SHADE, 62, 0.15)
    hill = wayside.slope(
        p, curve("730 620, 820 450, 930 330, 1050 255, 1220 150"), VERDIGRIS * 0.8, SLATE * 0.8, folds=6
    )
    with p.inside(hill):
        for x, y in ((1110, 345), (1040, 405), (985, 465), (915, 525), (870, 580)):
            for left in range(x + (1200 - x) // 78 * 78, x - 1, -78):
                stone = (GRANITE, ASH, ASH * 1.25)[p.rng.integers(3)]
                ashlar(p, left, y + p.rng.uniform(-24, 14), 80, 120, (-24, -14), stone)
            resting_places.tussock(p, x - 26, y + 44, 60)
    timber.ladder(p, (985, 530), (1003, 455), 14)
    put(p, 1075, 398, 58, "pick", MASON)


def compose(p: Press) -> None:
    stippled.blue_sky(p, 420, blush=TAN * 0.14)
    p.key = SUMI * 0.75 + AI * 0.25
    backdrops.ridge(p, curve("330 430, 560 415, 700 385, 790 335!, 900 385"), 450, AI * 0.5)
    backdrops.ground(p, 445, ODO * 0.1, far=AI * 0.15)
    resting_places.wooded_hill(p, curve("350 480, 560 465, 700 490, 900 465"), 570, VERDIGRIS, ODO * 0.1)
    walls(p)
    p.reseed(1)
    shore = rough(p.rng, curve("-10 640, 300 600, 620 585, 820 628, 1210 650"), 5, 70)
    sand = under(shore, 810)
    p.fill(sand, ODO * 0.18 + SUMI * 0.03, 1)
    p.edge(sand, shore, VERDIGRIS, 26)
    band(p, SUMI * 0.28, 810, 700)
    stippled.stipple(p, sand, 900, 1.2, SLATE)
    wayside.thatches(p, curve("250 625, 130 655"), 2, (15, 19))
    p.fill(blob(p.rng, 590, 706, 215, 30), ASH * 1.3)
    rock = rock_faces.cleft(
        p,
        "420 715!, 415 620!, 450 560!, 520 528!, 690 535!, 735 590!, 755 705!, 600 728!",
        "690 537, 655 580!, 672 650!, 650 724",
        GRANITE,
        SHADE * 1.2,
        reach=90,
    )
    top = poly((450, 560), (520, 528), (690, 535), (655, 580))
    p.fill(rough(p.rng, resample(top), 2, 30), GRANITE * 0.4, 1.2)
    with p.inside(rock):
        p.line(jag(p.rng, curve("590 532, 560 571!, 552 640, 564 730"), 3, 16), 3, taper=NAIL)
    p.marks([poly((x - 3, y - 10), (x + 3, y - 10), (x, y + 3)) for x, y in ((562, 570), (572, 557), (582, 544))])
    with p.at(515, 558, 0.98):
        maul = [ribbon(curve("8 -60, 56 -24"), 2.6), ribbon(curve("61 -33, 51 -15"), 9)]
        person(p, "sweep", MASON, near=(14, -56), far=(27, -46), holding=lambda _: p.fill(maul, timber.BARK, 0.8))
    put(p, 622, 562, 94, "squat", FARMER, flip=True)
    timber.ladder(p, (385, 722), (440, 575), 20)
    resting_places.stones(p, box(390, 705, 790, 750), 110, 13)
    for x, y, size in ((905, 690, 0.85), (960, 708, 1)):
        with p.at(x, y, size):
            shrines.lantern(p, GRANITE, lit=False)
    put(p, 815, 740, 106, "carry", MASON, flip=True, load="baskets", gear_ink=ASH)
    put(p, 270, 740, 108, "trudge", MASON, load="chest", tool="staff", flip=True)
    wayside.pine(p, curve("1130 760, 1160 580, 1105 420, 1120 300"), 25, spread=0.24, bare=0.55)
    wayside.slope(p, curve("880 815, 1050 750, 1220 720"), VERDIGRIS * 0.8, VERDIGRIS, folds=0)
    terrain.boulder(p, 60, 815, 150, (ASH, GRANITE), SHADE, VERDIGRIS)
    p.sign(1136, 42, UKON * 0.25)
