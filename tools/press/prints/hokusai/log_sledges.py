"""Two woodmen hold back their sledges of logs down the floor of a steep, snowbound valley."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from tools.press.motifs.buildings import carpentry
from tools.press.motifs.land import (
    drifts,
    rock_faces,
    stippled,
    terrain,
    wayside,
)
from tools.press.motifs.land.terrain import band
from tools.press.motifs.land.wayside import SLATE
from tools.press.motifs.people.figures import (
    IN_RAIN,
    person,
)
from tools.press.motifs.plants import trees
from tools.press.motifs.plants.trees import Coat
from tools.press.motifs.things import ropes, timber
from tools.press.motifs.water import waves
from tools.press.process.blocks import Press
from tools.press.process.geometry import (
    box,
    curve,
    oval,
    resample,
    ribbon,
    rough,
)
from tools.press.process.ink import (
    AI,
    ODO,
    PAPER,
    SUMI,
    UKON,
)

COLD = SUMI * 0.22 + AI * 0.05
SLOPE = 22


def sledge(p: Press, x: float, y: float, scale: float, tiers: int) -> None:
    """It runs down to the right. The man goes in front, leaning back between its two horns."""
    with p.at(x, y, scale, tilt=SLOPE):
        p.tint(oval(10, 2, 150, 8), COLD * 0.8, 2)
        horn = curve("-112 -3, 30 -3, 66 -10, 92 -34, 122 -44")
        p.fill(ribbon(horn + (12, -7), (6, 5, 3)), SLATE, 0.9)
        for post in (-80, -25, 30):
            p.fill(box(post - 5, -20, post + 5, -4), SLATE, 0.9)
        for row in range(tiers):
            for across in range(3 - row):
                butt = np.array((56 - across * 15 - row * 8, -30 + across * 5 - row * 15))
                timber.log(
                    p, butt, butt - (p.rng.uniform(150, 175), 0), 17, ODO * 0.25 + SUMI * p.rng.uniform(0.2, 0.4)
                )
        top = -21 - tiers * 15
        drifts.cap(p, curve(f"-116 {top}, -40 {top}, 34 {top}"), 7, COLD)
        for post in (-80, 0):
            ropes.rope(p, curve(f"{post} {top}, {post - 6} -30, {post} -6"), 3)
        with p.at(122, 1, 0.95, tilt=-6):
            person(p, "haul", replace(IN_RAIN, gaiters=SUMI * 0.7))
        p.fill(ribbon(horn, (7, 6, 3)), ODO * 0.4 + SUMI * 0.2, 1)
        waves.spray(p, curve("130 -2, 155 -6, 175 0"), 40, 6, 1.6)


def spur(p: Press, crest: str, tone: float, tall: float) -> None:
    """A snowy flank with cedars showing over it, and scrub down its gullies."""
    line = curve(crest)
    stippled.firs(p, line[: len(line) * 3 // 4] + (0, 8), tall, (SUMI * 0.4, SUMI * 0.25, COLD * 0.3), gap=0.3)
    flank = wayside.slope(p, line, COLD * 0.08, COLD * tone, folds=9, scrub=0.3, depth=70)
    band(p, COLD * tone, 700, 380, flank)


def compose(p: Press) -> None:
    wayside.sky(p, SUMI * 0.8, PAPER, 400, wash=SUMI * 0.36)
    peak = curve("380 330, 500 275!, 580 335, 660 320!, 800 390, 1000 420")
    terrain.hill(p, peak, 520, PAPER, COLD, line=1.1, spurs=6, shade=COLD, scrub=SUMI * 0.7)
    p.fill(box(0, 518, 1200, 800), COLD)
    spur(p, "1220 130, 1020 280, 860 430, 680 560", 0.9, 34)
    spur(p, "-20 60, 220 150, 420 330, 600 490, 760 590", 0.6, 46)
    drifts.bank(p, curve("500 620, 720 585, 1000 590"), COLD, folds=0)
    for x, y, size in ((740, 600, 0.42), (830, 612, 0.5), (775, 640, 0.56)):
        with p.at(x, y, size):
            carpentry.house(p, snow=COLD)
        terrain.dabs(p, curve(f"{x - 10} {y}, {x + 80} {y}"), 40, 1.6, 4)
    coat = Coat(SUMI * 0.45, SUMI * 0.7, snow=COLD)
    p.reseed(1)
    trees.pine(p, curve("1060 330, 980 280, 930 200, 850 170"), 16, coat, 0.36, 5)
    rock_faces.cleft(
        p,
        "1220 -20!, 1130 -20!, 1085 130, 1040 230!, 1025 400, 950 520!, 915 680, 840 820!, 1220 820!",
        "1150 40, 1120 230!, 1090 420; 1030 420, 1010 580!, 950 760; 1190 330, 1130 520!, 1100 760",
        COLD * 0.1,
        SUMI * 0.24,
        reach=60,
        turf=SUMI * 0.4,
    )
    for x, y, tall in ((200, 470, 200), (110, 440, 300), (15, 400, 350)):
        trees.cedar(p, x, y, tall, coat)
    drifts.bank(p, curve("-10 370, 250 475, 520 600, 760 700, 1000 815"), COLD * 0.65, folds=6)
    fall = np.tan(np.radians(SLOPE))
    for x, y, scale, tiers in ((215, 515, 0.68, 2), (470, 660, 1.05, 3)):
        for offset in (0, -6):
            track = resample([(-10, y - (x + 10) * fall + offset), (x, y + offset)])
            p.tint(ribbon(rough(p.rng, track, 1, 80), (2, 3, 4)), COLD * 1.2)
        sledge(p, x, y, scale, tiers)
    p.reseed(2)
    crest = curve("-10 660, 150 710, 320 760, 460 812")
    drifts.bank(p, crest, COLD)
    terrain.grass(p, resample(crest, 37), 16, SUMI * 0.7)
    terrain.snowfall(p, 1000, 1.9, PAPER, 0.2)
    p.sign(1136, 42, UKON * 0.2)
