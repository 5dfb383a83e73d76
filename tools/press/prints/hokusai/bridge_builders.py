"""A half-built bridge, left for the day, reaches out over a gorge. Printed in blues, but for one cherry."""

from __future__ import annotations

from itertools import pairwise

import numpy as np

from tools.press.motifs.animals import birds
from tools.press.motifs.buildings import carpentry, space
from tools.press.motifs.coordinates import xy
from tools.press.motifs.land import crags, resting_places, stippled, terrain
from tools.press.motifs.land.stippled import BLUE_KEY, BLUES
from tools.press.motifs.land.terrain import band
from tools.press.motifs.things import ropes, timber
from tools.press.process.blocks import Press
from tools.press.process.geometry import between, box, curve, oval, poly, resample
from tools.press.process.ink import AI, ASAGI, BERO, PAPER

MIST = ASAGI * 0.04
PILE = BERO * 0.5 + AI * 0.12
SAWN = ASAGI * 0.16
ROCK = ASAGI * 0.3 + BERO * 0.08
# From the near side of the bridge to the far, as seen from below
ACROSS = np.array((-38.0, 24.0))


def deck(x: float) -> float:
    return 250 + ((x - 480) / 560) ** 2 * 90


def bent(p: Press, x: float, foot: float) -> None:
    """Two splayed piles under a cap, cross-braced all the way down to their rock."""
    top = np.array((x, deck(x) + 10))
    near, far = resample([xy(top), (x + 26, foot)], n=11), resample([xy(top + ACROSS), (x - 60, foot - 10)], n=11)
    carpentry.beam(p, far[0], far[-1], 9, PILE + AI * 0.25)
    for i in (1, 3, 5, 7):
        carpentry.beam(p, far[i], near[i + 2], 4, PILE, 0.6)
        carpentry.beam(p, far[i] - (13, -3), near[i] + (15, -3), 6, SAWN, 0.8)
    carpentry.beam(p, near[0], near[-1], 11, PILE)
    p.fill([box(u - 6, v - 7, u + 6, v + 1) for u, v in near[1:9:2]], SAWN, 0.7)
    carpentry.beam(p, top + ACROSS * 1.35, top - ACROSS * 0.35, 10, SAWN)


def bridge(p: Press) -> None:
    planked = np.array([(x, deck(x)) for x in np.arange(668, 1120, 9.0)])
    p.fill(between(planked, planked + ACROSS), PILE)
    space.rule(p, planked, planked + ACROSS, 0.9)
    for shift, tip, ink in ((1, 450, PILE + AI * 0.25), (0.5, 480, PILE * 0.6)):
        run = [np.array((x, deck(x) - 2)) + ACROSS * shift for x in np.linspace(tip, 1120, 7)]
        for a, b in pairwise(run):
            carpentry.beam(p, a, b, 8, ink)
    for x, foot in ((900, 640), (730, 715), (560, 760)):
        bent(p, x, foot)
    for a, b in ((560, 730), (730, 900), (900, 1060)):
        carpentry.beam(p, (a - 8, deck(a) + 110), (b + 20, deck(a) + 114), 5, SAWN, 0.8)
        for end in (a, b):
            carpentry.beam(p, (end + 4, deck(end) + 85), ((a + b) / 2, deck((a + b) / 2)), 4, PILE, 0.7)
    for a, b in pairwise((520, 640, 730, 820, 900, 1000, 1120)):
        carpentry.beam(p, (a, deck(a)), (b, deck(b)), 12, SAWN)
    for u in np.arange(668, 1120, 9.0):
        p.fill(
            poly((u, deck(u) - 10), (u + 9, deck(u + 9) - 10), (u + 9, deck(u + 9) - 4), (u, deck(u) - 4)),
            SAWN * 0.6,
            0.7,
        )
    for x in range(1110, 700, -44):
        if x > 800:
            for lift in (24, 39):
                carpentry.beam(p, (x + 3, deck(x) - lift), (x - 48, deck(x - 48) - lift), 3.6, SAWN, 0.7)
        carpentry.beam(p, (x, deck(x) - 10), (x, deck(x) - 45), 5, SAWN, 0.7)


def hoist(p: Press) -> None:
    """Sheer legs at the bridge's end, with the next beam still in the sling."""
    head, hook = (478, 275), (478, 345)
    carpentry.beam(p, (560, 441), (472, 262), 5, PILE + AI * 0.1)
    carpentry.beam(p, (596, 431), (467, 264), 5.5, PILE)
    ropes.rope(p, ropes.slack(head, (820, 412), 0), 1.2)
    for end in (head, (442, 381), (512, 374)):
        ropes.rope(p, ropes.slack(hook, end, 0), 1.3)
    p.fill(oval(478, 340, 4, 7), PILE, 0.8)
    timber.baulk(p, (400, 384), (532, 371), 8, (4, -3), SAWN)
    ropes.rope(p, curve("408 384, 406 450, 412 510, 425 545"), 1)


def compose(p: Press) -> None:
    stippled.blue_sky(p, 520, blush=ASAGI * 0.3, reach=150)
    peaks = curve("-20 440, 130 385!, 230 440, 320 415!, 480 490, 700 520, 1000 470")
    terrain.hill(p, peaks, 580, BERO * 0.42, MIST, spurs=6, line=1, scrub=BLUE_KEY)
    stippled.down(
        p, curve("150 640, 330 570, 480 590, 680 545, 950 560, 1080 580"), ASAGI * 0.25, BERO * 0.3, folds=6, depth=30
    )
    band(p, MIST, 680, 600, box(0, 590, 1200, 800), cover=True)
    stippled.far_shore(p, curve("150 690, 330 672, 520 695, 900 660"), 810, BERO * 0.4)
    stippled.firs(p, curve("200 745, 380 725, 560 740"), 60, (BERO * 0.55, BERO * 0.7))
    stippled.down(p, curve("150 715, 330 728, 600 722"), ASAGI * 0.45, BERO * 0.35, folds=4, depth=30)
    stippled.firs(p, curve("0 505, 120 512"), 80, BLUES[:2])
    shore = curve("-20 820!, -20 490, 80 498, 165 512!, 178 590, 225 640!, 240 730, 300 820!", True)
    crags.crag(p, shore, ROCK, BERO * 0.35, size=54, turf=BERO * 0.4)
    p.reseed(1)
    bridge(p)
    with p.at(-20, -180):
        hoist(p)
    resting_places.wild_cherry(p, curve("1175 380, 1155 290, 1170 230, 1120 160"), 12, petal=3.2, spread=16)
    cliff = curve(
        "1220 820!, 1220 345!, 1130 350, 1045 366!, 1020 450, 975 500!, 950 600, 820 622!, 780 690, 650 700!,"
        "620 738, 480 744!, 440 820!",
        True,
    )
    crags.crag(p, cliff, ROCK, BERO * 0.42, size=66, turf=BERO * 0.5)
    stippled.thicket(p, curve("480 770, 620 755, 760 715, 930 650"), 40, BLUES[:2], size=24)
    timber.log_pile(p, 62, 518, 3, 10, (58, -10), SAWN)
    stippled.firs(p, curve("290 850, 450 840"), 105, BLUES[:2])
    stippled.down(p, curve("760 815, 950 755, 1100 725, 1220 660"), ASAGI * 0.4, BERO * 0.7, folds=4)
    birds.far_birds(p, curve("170 330, 240 300, 320 310"), 5, 9, BLUE_KEY)
    p.sign(64, 42, PAPER)
