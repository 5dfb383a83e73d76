"""Printed in blues: a long rack of sheaves runs away toward the mountains, and two egrets glean the stubble."""

from __future__ import annotations

import numpy as np

from tools.press.motifs.animals import birds
from tools.press.motifs.land import (
    backdrops,
    fields,
    stippled,
    wayside,
)
from tools.press.motifs.land.stippled import BLUE_KEY, BLUES
from tools.press.motifs.land.terrain import band
from tools.press.motifs.people import gear
from tools.press.motifs.plants import groves
from tools.press.process.blocks import Press
from tools.press.process.geometry import (
    Points,
    arc,
    box,
    curve,
    oval,
    poly,
    resample,
    ribbon,
    rough,
    scallop,
    scatter,
    under,
)
from tools.press.process.ink import (
    BERO,
    ODO,
    SHU,
    UKON,
)

GOLD = UKON * 0.16 + ODO * 0.1
HAZE = BERO * 0.03


def sheaf(p: Press, x: float, y: float, long: float) -> None:
    """Hung ears down astride a rail at (x, y)."""
    with p.at(x, y, long / 100, tilt=p.rng.normal(0, 3)):
        r = p.rng
        p.fill(
            curve("-8 -15!, 8 -15!, 4 0, 13 50, 15 84!, -15 84!, -13 50, -4 0", True), GOLD + BERO * r.uniform(0, 0.14)
        )
        p.tint(poly((-4, 0), (-15, 84), (-9, 84)), BERO * 0.2)
        straws = [
            arc((t * 3, 0), 90 - t * 10, r.uniform(70, 104), t * r.uniform(-4, 14))
            for t in np.linspace(-1, 1, 3 + int(long / 20))
        ]
        butts = [arc((t * 3, 0), -90 + t * 22, r.uniform(12, 19)) for t in np.linspace(-1, 1, 6)]
        p.marks([ribbon(straw, (0.6, 0.8, 0.3)) for straw in straws + butts])
        ears = np.vstack([resample(straw[-3:], 4) for straw in straws])
        p.marks([oval(u, v, 1, 1.9, 6) for u, v in r.normal(ears, 1.1)], BERO * 0.85)
        p.fill(box(-5, -2, 5, 2), BERO * 0.7)


def rack(p: Press) -> None:
    """Drawn from the far end to the near, where the rail is still bare."""

    def spot(size: float, lift: float) -> tuple[float, float]:
        return 330 + size * 540, 598 + size * (112 - lift)

    sizes = np.geomspace(0.16, 1.36, 72)
    for size in (*sizes[::10], 1.52):
        x, foot = spot(size, 0)
        for side in (-1, 1):
            gear.stick(
                p,
                (x + side * 40 * size, foot + side * 6 * size),
                (x - side * 11 * size, foot - 185 * size),
                5 * size,
                BERO * 0.3,
            )
    gear.stick(p, spot(0.9, 146), spot(1.7, 146), 6, BERO * 0.3)
    for size in sizes:
        sheaf(p, *spot(size, 146), 105 * size)
    with p.at(*spot(1.44, 149), 0.5, flip=True):
        birds.crow(p)


def standing_rice(p: Press, edge: Points) -> None:
    crop = under(rough(p.rng, edge, 5, 12), 820)
    p.fill(crop, GOLD * 0.8)
    band(p, BERO * 0.7, 810, 690, crop)
    for x, y in scatter(p.rng, under(edge + (0, 22), 860), 170):
        tall = (y - 600) * p.rng.uniform(0.28, 0.42)
        stem = arc((x, y), p.rng.normal(-86, 6), tall * 1.3, p.rng.uniform(110, 165), 22, 3.5)
        p.marks(
            [ribbon(stem, (1.1, 0.5)), ribbon(arc((x, y), p.rng.normal(-98, 9), tall, -22), (0.6, 1.8, 0))],
            BLUE_KEY,
        )
        p.fill(scallop(p.rng, ribbon(stem[14:], np.array((0.02, 0.06, 0.02)) * tall), 3, 1), GOLD * 1.4, 0.45)


def compose(p: Press) -> None:
    stippled.blue_sky(p, 560, blush=BERO * 0.06, reach=115)
    ridge = curve("-20 520, 90 490!, 150 502, 240 455!, 290 476, 350 440!, 450 505, 530 492!, 720 545, 940 590")
    backdrops.ridge(p, ridge, 596, BERO * 0.85, BERO * 0.12)
    p.fill(box(0, 594, 1200, 810), HAZE)
    for spec in (
        "-10 596, 1210 598",
        "-10 636, 500 622, 1210 640",
        "-10 668, 400 682, 1210 690",
        "200 740, 600 712, 1210 760",
    ):
        dyke = rough(p.rng, curve(spec), 4, 110)
        plot = under(dyke, dyke[:, 1].max() + 100)
        p.fill(plot, HAZE + GOLD * 0.3)
        p.edge(plot, dyke, BERO * 0.4, 11)
        p.line(dyke, 0.9)
        groves.reed_bed(p, dyke, (dyke[0, 1] - 560) / 13, BLUE_KEY, deep=3)
        fields.stubble(p, plot, 26, 10, BLUE_KEY)
    wayside.far_pines(p, curve("400 600, 620 598"), 52, BLUE_KEY)
    stippled.thicket(p, curve("10 604, 340 602"), 62, BLUES, size=24)
    stippled.hamlet(p, curve("250 618, 370 612"), 3, 70, (GOLD, BERO * 0.15))
    for gesture, girth in (("120 650, 100 540, 140 430, 110 310", 19), ("175 652, 200 560, 190 490, 230 420", 13)):
        wayside.pine(p, curve(gesture), girth, bark=GOLD + BERO * 0.1, wash=BERO * 0.6, spread=0.24)
    stippled.thicket(p, curve("70 660, 230 662"), 26, BLUES, size=24)
    p.tint(poly((415, 614), (1100, 742), (1020, 772), (410, 619)), BERO * 0.12, 3)
    rack(p)
    band(p, BERO * 0.45, 810, 700)
    for x, y, stalking in ((470, 750, True), (610, 765, False)):
        with p.at(x, y, 0.95, flip=not stalking):
            birds.heron(p, stalking, line=0.8)
    groves.reed_bed(p, curve("700 805, 950 795, 1210 780"), 22, BLUE_KEY)
    standing_rice(p, curve("-20 715, 120 732, 260 770, 380 815"))
    birds.far_birds(p, curve("620 270, 740 215, 860 220"), 9, 7, BLUE_KEY)
    p.sign(1130, 44, SHU * 0.4)
