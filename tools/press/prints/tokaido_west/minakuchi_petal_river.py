"""Petals from the cherry groves drift round the bends of a turquoise river, under a pink evening sky."""

from __future__ import annotations

import numpy as np

from tools.press.motifs.animals import birds
from tools.press.motifs.land import resting_places, terrain, wayside
from tools.press.motifs.land.terrain import band
from tools.press.motifs.land.wayside import DUST, SLATE, VERDIGRIS
from tools.press.motifs.plants import deciduous, groves
from tools.press.motifs.water import currents
from tools.press.process.blocks import Press
from tools.press.process.geometry import arc, between, box, curve, oval, ribbon, rough, turn
from tools.press.process.ink import AI, ASAGI, BENI, BERO, KUSA, ODO, PAPER

HAZE = BENI * 0.15


def eddy(p: Press, x: float, y: float, reach: float) -> None:
    """Petals gathered on a curl of the current, and straggling off its tail."""
    r = p.rng
    curl = (arc((0, 0), r.normal(170, 15), reach * 2.6, r.choice((-1, 1)) * 300, 60, 2.2) + (reach, 0)) * (1, 0.3) + (
        x,
        y,
    )
    p.line(curl + (0, 4), 0.7, BERO * 0.7)
    for ink in (BENI * 0.42, BENI * 0.24, BENI * 0.06):
        spots = curl[r.integers(0, 60, int(reach * 1.3))]
        spots = spots + r.normal(0, (0.1, 0.03), spots.shape) * reach
        p.fill([turn(deciduous.DAB, r.normal(0, 30)) * (1.2 + reach * 0.028) + q for q in spots], ink)


def compose(p: Press) -> None:
    r = p.rng
    wayside.sky(p, ASAGI * 0.8 + BERO * 0.15, BENI * 0.3, 240, wash=PAPER, reach=150)
    terrain.hill(p, curve("380 230, 560 170!, 680 195, 800 150!, 1000 220"), 260, ASAGI * 0.5 + AI * 0.12, HAZE)
    resting_places.flats(p, 252, 700, ASAGI * 0.1 + KUSA * 0.1, VERDIGRIS * 0.45, belts=60)
    band(p, VERDIGRIS * 0.5, 800, 560)
    band(p, HAZE, 270, 350, box(0, 250, 1200, 360), cover=True)
    resting_places.wooded_hill(p, curve("0 170, 120 135, 260 200, 350 195, 560 275"), 285, VERDIGRIS + AI * 0.2, HAZE)
    resting_places.wooded_hill(p, curve("800 275, 960 215, 1080 160, 1200 185"), 290, VERDIGRIS * 1.5, HAZE)
    left = curve("650 253, 610 280, 720 315, 690 350, 430 400, 340 470, 520 560, 560 630, 400 720, 180 810")
    right = curve("675 253, 655 278, 790 312, 775 368, 560 420, 530 465, 790 535, 920 640, 890 740, 830 810")
    left, right = (rough(r, bank, 5, 60) for bank in (left, right))
    p.fill(
        between(left - np.outer(left[:, 1] - 250, (0.12, 0)), right + np.outer(right[:, 1] - 250, (0.1, 0))),
        DUST * 0.5,
    )
    river = between(left, right)
    p.fill(river, ASAGI * 0.45, 1)
    band(p, HAZE, 250, 370, river, cover=True)
    band(p, ASAGI * 0.5 + BERO * 0.25, 800, 480, river)
    with p.inside(river):
        currents.wavelets(p, river, 50, size=12, ink=BERO * 0.7)
        for x, y in (
            (690, 366),
            (560, 398),
            (450, 440),
            (470, 490),
            (600, 525),
            (720, 570),
            (800, 640),
            (660, 665),
            (700, 735),
            (480, 765),
        ):
            eddy(p, x, y, (y - 230) * 0.19)
    for spec, wide in (("520 612, 600 606, 680 612", 22), ("900 712, 830 706, 770 712", 26), ("560 452, 490 462", 10)):
        spit = rough(r, ribbon(curve(spec), (wide, wide * 0.8, 1)), 2)
        p.fill(spit, DUST * 0.5, 0.8)
        resting_places.stones(p, spit, 35, wide * 0.3)
    for x, y, tall in (
        (600, 335, 60),
        (520, 352, 75),
        (440, 372, 90),
        (830, 372, 80),
        (680, 462, 110),
        (770, 492, 130),
    ):
        deciduous.sapling(p, (x, y), -90, tall, (BENI * 0.38, BENI * 0.24, BENI * 0.1), size=3.2)
        resting_places.tussock(p, x, y, tall * 0.25, VERDIGRIS)
    for run, tall in (
        ("230 500, 370 505", 24),
        ("360 610, 530 600", 32),
        ("640 480, 800 500", 22),
        ("900 690, 1060 700", 26),
    ):
        resting_places.rushes(p, curve(run), tall, VERDIGRIS)
    wayside.far_pines(p, curve("20 385, 380 370"), 60)
    wayside.copse(p, curve("880 420, 1190 435"), 130, VERDIGRIS)
    for path in ("900 410, 895 360, 850 325, 760 305", "1030 425, 1025 360, 980 310, 880 280"):
        plume = rough(r, curve(path), 5, 50)
        p.glow(ribbon(plume, (4, 12, 24, 10)), ODO * 0.04, 3, 0.9)
    wayside.thatches(p, curve("860 432, 980 452, 1130 490"), 5, (7, 11))
    p.glow(oval(660, 258, 190, 24), HAZE, 12)
    for at, tall in (((1120, 740), 290),):
        groves.weeping_willow(p, at, tall, wind=-0.15, lean=-8)
        resting_places.tussock(p, *at, 60, VERDIGRIS * 1.4)
    wayside.slope(p, curve("0 610, 130 660, 260 760, 290 810"), VERDIGRIS, SLATE)
    resting_places.wild_cherry(p, curve("50 720, 80 590, 150 500, 280 450"), 22)
    resting_places.tussock(p, 50, 720, 70)

    birds.far_birds(p, curve("400 130, 560 90, 720 105"), 9, 10)
    p.sign(1125, 45, PAPER)
