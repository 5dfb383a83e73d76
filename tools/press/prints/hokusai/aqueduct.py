"""A wooden aqueduct wades across a valley of mist at violet dusk, with the moon rising under it."""

from __future__ import annotations

import numpy as np

from tools.press.motifs.land import resting_places, terrain, wayside
from tools.press.motifs.land.terrain import band
from tools.press.motifs.land.wayside import ASH, VERDIGRIS
from tools.press.motifs.plants import flowers
from tools.press.process.blocks import Press
from tools.press.process.geometry import between, box, curve, loft, oval, resample, ribbon, rough, y_at
from tools.press.process.ink import ASAGI, BENI, BERO, MURASAKI, ODO, PAPER, SUMI, UKON

WEATHERED = ODO * 0.2 + SUMI * 0.32
MIST = MURASAKI * 0.04
DUSK = MURASAKI * 0.36 + SUMI * 0.12
FLUME = curve("150 232, 480 262, 800 292, 1110 320")


def trestle(p: Press, x: float, girth: float) -> None:
    """Two raked poles, braced and lashed in tiers, that go down through the mist to the valley floor."""
    top = float(y_at(FLUME, x))
    legs = [
        resample([(x + side * girth * 1.8, top - 3), (x + side * girth * 6, 610 + girth * 18)], n=21)
        for side in (-1, 1)
    ]
    for i in range(2, 17, 5):
        for one, other in (legs, legs[::-1]):
            p.fill(ribbon(resample([one[i], other[i + 5 if i < 15 else 20]]), girth * 0.35), WEATHERED * 1.4, 0.6)
    for leg in legs:
        p.fill(ribbon(rough(p.rng, resample(leg), 2.6, 60), (girth, girth * 1.25, girth, girth * 1.5)), WEATHERED, 0.9)
    for i in range(2, 18, 5):
        tilt = p.rng.normal(0, 2.5)
        rail = resample([legs[0][i] - (girth * 2.4, tilt), legs[1][i] + (girth * 2.1, tilt)])
        p.fill(ribbon(rough(p.rng, rail, 1.3, 30), (girth * 0.85, girth * 0.55)), WEATHERED * 0.8, 0.8)
        for leg in legs:
            for side in (-1, 1):
                lap = np.array((0.45, 0.45 * side)) * girth
                p.line(resample([leg[i] - lap, leg[i] + lap]), 1.3)


def flume(p: Press) -> None:
    """A trough of planks, cleated at each joint and leaking at some."""
    lip = FLUME - np.outer(np.linspace(30, 16, len(FLUME)), (0, 1))
    p.fill(between(lip - (0, 7), lip), ASAGI * 0.4, 0.7)
    p.fill(between(lip, FLUME), WEATHERED * 0.8, 1.1)
    for share in (0.35, 0.68):
        p.line(rough(p.rng, loft(lip, FLUME, share), 0.8), 0.6)
    for top, foot in zip(resample(lip, n=13), resample(FLUME, n=13), strict=True):
        p.fill(ribbon(resample([top - (p.rng.normal(0, 2), 10), foot + (0, 6)]), 5), WEATHERED * 1.6, 0.6)
    for x, drop in ((310, 120), (318, 60), (550, 95), (558, 45), (710, 60), (870, 70)):
        y = float(y_at(FLUME, x))
        p.fill(ribbon(resample([(x, y - 8), (x, y + drop * 0.55)]), (5, 3, 1.2)), ASAGI * 0.45, 0.5)
        for share in (0.64, 0.8, 1):
            drip = resample([(x, y + drop * share), (x, y + drop * share + 7)], n=9)
            p.fill(ribbon(drip, (0.3, 2, 3.6, 1.5)), ASAGI * 0.45, 0.5)


def compose(p: Press) -> None:
    wayside.sky(
        p, MURASAKI * 0.6 + BERO * 0.4, MURASAKI * 0.25 + BENI * 0.1, 520, wash=ODO * 0.05 + MURASAKI * 0.05, reach=230
    )
    band(p, MURASAKI * 0.25, 40, 220)
    moon = oval(610, 440, 52, n=120)
    p.fill(moon, PAPER)
    p.line(moon, 0.6, SUMI * 0.35)
    peaks = curve("150 470, 300 440!, 480 505, 640 480, 760 490, 900 410!, 1000 450, 1210 430")
    p.fill(box(0, 570, 1200, 800), MIST)
    terrain.hill(p, peaks, 580, DUSK + BERO * 0.12, MIST, spurs=6, line=1, scrub=SUMI * 0.6)
    resting_places.wooded_hill(p, curve("150 530, 330 545, 520 590, 760 560, 1050 520"), 660, DUSK * 1.5, MIST)
    p.fill(box(0, 655, 1200, 800), MIST)
    floor = curve("150 690, 500 700, 800 670, 1100 660")
    wayside.thatches(p, curve("600 692, 660 690"), 2, (5, 6), (ASH, DUSK))
    wayside.far_pines(p, floor + (0, 4), 46, DUSK + SUMI * 0.15)
    wayside.slope(p, floor, DUSK * 0.55, DUSK * 0.6, depth=30, folds=5)
    for x, girth in ((930, 5.6), (760, 6.8), (450, 8.4)):
        trestle(p, x, girth)
        for side in (-1, 1):
            resting_places.tussock(p, x + side * girth * 6, 610 + girth * 18, girth * 6, DUSK)
    flume(p)
    # The mist lies in thin bars, so that the legs come out again below it.
    for x, y, length in ((430, 610, 460), (860, 590, 420), (700, 632, 380)):
        p.fill(terrain.streak(p, x, y, length, 13), MIST)
    far = curve("900 800, 990 660, 1030 480, 1065 325, 1140 298, 1220 285")
    wayside.far_pines(p, curve("1090 314, 1210 292"), 70, SUMI * 0.5 + MURASAKI * 0.3)
    wayside.crags(p, far, 810, (DUSK * 1.3, VERDIGRIS * 0.6 + DUSK * 0.5, DUSK * 0.6), size=70, mist=DUSK * 0.6)
    p.reseed(1)
    wayside.pine(p, curve("60 220, 80 160, 70 115, 135 65"), 14, spread=0.34)
    near = curve("-20 190, 90 194, 175 215!, 205 330, 215 450!, 265 590, 290 700!, 360 820")
    wayside.crags(p, near, 830, (DUSK * 1.5, DUSK * 0.7, VERDIGRIS * 0.7 + DUSK * 0.5), size=90, mist=DUSK)
    wayside.pine(p, curve("130 790, 165 680, 150 590, 230 500"), 22, spread=0.3)
    wayside.slope(p, curve("-20 720, 140 755, 380 815"), DUSK, SUMI * 0.35)
    brow = curve("520 815, 760 778, 980 745, 1220 690")
    wayside.slope(p, brow, DUSK * 0.8, DUSK + SUMI * 0.1, folds=2)
    terrain.grass(p, resample(brow, 22), 12, SUMI * 0.7)
    for x, tall in ((850, 90), (1010, 120), (1090, 170), (1170, 150)):
        flowers.susuki(p, (x, 810), tall, ink=SUMI * 0.7, plume=ODO * 0.15)
    p.sign(1136, 42, UKON * 0.2)
