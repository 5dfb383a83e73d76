"""Woodcutters boil their kettle among the roots of a cedar forest, whose rusty trunks stand against golden mist."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from tools.press.motifs.land import stippled, terrain, wayside
from tools.press.motifs.land.terrain import band
from tools.press.motifs.land.wayside import SLATE
from tools.press.motifs.people import gear
from tools.press.motifs.people.figures import FARMER, TRAVELLER, put
from tools.press.motifs.sky import clouds
from tools.press.motifs.things import timber
from tools.press.process.blocks import Press
from tools.press.process.geometry import arc, blob, curve, noise, oval, poly, resample, ribbon, rough, spline, under
from tools.press.process.ink import AI, BENGARA, MATSU, ODO, SHU, SUMI, TAN, UKON, Ink

MIST = UKON * 0.12 + ODO * 0.08
BARK = BENGARA * 0.42 + TAN * 0.14 + SUMI * 0.06
LITTER = ODO * 0.34 + UKON * 0.12 + SUMI * 0.03
MAPLE = (BENGARA * 0.7, SHU * 0.45 + ODO * 0.25, TAN * 0.3 + ODO * 0.35)


def cedar(p: Press, x: float, foot: float, girth: float, ink: Ink) -> None:
    """A stringy trunk that runs out of the sheet, and parts below into roots that grip the ground."""
    r = p.rng
    spine = resample([(x, foot), (x + r.normal(0, 14), -10)], n=120)
    width = girth * (np.linspace(1, 0.7, 120) + 0.5 * np.exp(-np.arange(120) / 9) + 0.05 * noise(r, 120, 12))
    roots = [
        spline(
            np.array([(side * 0.22, -1.7), (side * 0.5, -0.4), (side * reach * 0.55, 0), (side * reach, drop)]) * girth
        )
        + (x, foot)
        for side, reach, drop in zip((-1, 1), r.uniform(1.5, 2.5, 2), r.uniform(0.2, 0.4, 2), strict=True)
    ]
    roots = [rough(r, root, girth * 0.08, 40) for root in roots]
    body = ribbon(spine[1:], width[1:])
    p.mass([body, *(ribbon(root, np.multiply((0.5, 0.5, 0.25, 0.04), girth)) for root in roots)], ink, 1)
    with p.inside(body):
        p.bokashi(body, SUMI * 0.3, (x, 0), (x, 380))
    for root in roots:
        for shift in (-0.1, 0, 0.1):
            p.line(root[: -len(root) // 4] + (shift * girth, 0), 0.9)
    for first in r.integers(2, 112, int(girth * 1.9)):
        run = slice(first, first + int(r.integers(6, 24)))
        shred = spine[run] + np.outer(width[run], (0.48 * np.sin(r.uniform(-1.1, 1.9)), 0))
        p.marks([ribbon(rough(r, shred, 1.2, 30, 1), (0.2, 1.4, 0.2))], SUMI * 0.8)
    # A drift of fallen needles buries the foot.
    drift = rough(r, spline(np.array([(-1.7, 0.42), (-0.6, 0), (0.3, -0.1), (1.8, 0.42)]) * girth + (x, foot - 3)), 3)
    p.bokashi(under(drift, foot + girth), LITTER + MATSU * 0.3, (x, foot + girth * 0.1), (x, foot + girth * 0.6), True)
    terrain.dabs(p, drift, int(girth * 2.5), 1.8, girth * 0.1)
    terrain.grass(p, drift[::4] + (0, 3), 7 + girth * 0.12)


def camp(p: Press) -> None:
    """Three hatted men round a kettle slung from a tripod, whose feet stand about the origin."""
    p.tint(blob(p.rng, 0, 2, 44, 9), SUMI * 0.2)
    clouds.smoke(p, curve("0 -40, -8 -120, 22 -220, 4 -310, 50 -420"), 20, ink=ODO * 0.05, shade=SUMI * 0.06)
    timber.log(p, (128, -16), (40, -26), 24, BARK * 0.7)
    put(p, 68, -10, 128, "bench", replace(FARMER, ink=AI * 0.7, pattern=""), flip=True, tool="pipe")
    put(p, -66, 0, 132, "squat", replace(TRAVELLER, head="cone", pattern="stripe"))
    for foot in (-26, 10, 30):
        gear.stick(p, (foot, 4), (-foot * 0.15, -74), 1.8, SLATE)
    clouds.fire(p, 0, 2, 24, sparks=0)
    p.marks([ribbon(arc((x, 5), p.rng.uniform(-30, 10), 20), 2.2) for x in range(-22, 8, 6)])
    p.marks([oval(0, -28, 9, 7), ribbon(curve("0 -64, 0 -34"), 1), ribbon(curve("6 -27, 13 -34"), 2.2)])
    put(p, 98, 36, 136, "rest", replace(TRAVELLER, ink=MATSU * 0.6, pattern=""), flip=True)


def stump(p: Press) -> None:
    side = curve("-40 4!, -27 -8, -23 -30!, 23 -27!, 27 -8, 42 5!, 14 4, 2 10, -14 4", True)
    p.fill(rough(p.rng, side, 1.5, 12), BARK, 1.1)
    for across in p.rng.uniform(-22, 22, 14):
        p.line(curve(f"{across} -25, {across * 1.1} -10, {across * 1.5} 3"), 0.8)
    for radius in (23, 15, 8):
        p.fill(blob(p.rng, 0, -29, radius, radius * 0.28, 0.08), timber.DEAL, 0.6)
    gear.stick(p, (-3, -40), (44, -62), 2.2)
    p.marks([poly((-7, -43), (-1, -46), (9, -29), (-2, -28))])
    terrain.grass(p, p.rng.normal((0, 7), (22, 2), (9, 2)), 11)


def compose(p: Press) -> None:
    wayside.sky(p, AI * 0.7, UKON * 0.22, 560, wash=MIST, reach=300)
    skyline = curve("200 470, 450 370, 650 225!, 740 280, 830 262!, 1000 370, 1210 420")
    terrain.hill(p, skyline, 500, BENGARA * 0.3 + SUMI * 0.22, MIST, spurs=6, line=0.9, scrub=SUMI * 0.7)
    far = curve("-10 545, 300 520, 640 560, 950 530, 1210 500")
    stippled.firs(p, far, 110, (ODO * 0.4 + SUMI * 0.2, ODO * 0.4 + SUMI * 0.32))
    stippled.firs(p, far + (0, 48), 105, (ODO * 0.4 + SUMI * 0.26, ODO * 0.4 + SUMI * 0.32), gap=0.16)
    stippled.thicket(p, curve("-150 590, 300 572, 640 600, 950 580, 1350 555"), 70, MAPLE)
    wayside.slope(p, curve("-10 570, 400 580, 750 592, 1210 560"), LITTER, BENGARA * 0.3, folds=2, depth=30, scrub=0.6)
    p.reseed(1)
    for x, foot, girth in (
        (40, 600, 20),
        (205, 596, 17),
        (415, 604, 22),
        (530, 600, 15),
        (800, 610, 18),
        (935, 600, 21),
        (1100, 592, 16),
    ):
        cedar(p, x, foot, girth, BARK * 0.5 + SUMI * 0.1)
    floor = wayside.slope(p, curve("-10 650, 350 632, 750 646, 1210 622"), LITTER * 0.7, ODO * 0.4, folds=0, scrub=0.4)
    stippled.stipple(p, floor, 900, 1.7, BENGARA * 0.8)
    band(p, BENGARA * 0.4 + SUMI * 0.15, 810, 700)
    timber.log_pile(p, 895, 668, 3, 17, (100, -14), BARK * 0.8)
    p.reseed(3)
    # Boughs go down first, so that each grows out from the flank of its trunk.
    for spec in (
        "125 275, 220 195, 340 170",
        "470 145, 580 75, 720 60",
        "1040 225, 950 145, 830 130",
        "125 135, 40 75, -10 80",
    ):
        wayside.wood(p, curve(spec) + (0, 12), 19, 2, BARK + SUMI * 0.1)
        for hub in resample(curve(spec), 42)[2:]:
            wayside.pad(p, hub + p.rng.normal(0, 6, 2), p.rng.uniform(80, 120), ODO * 0.5 + MATSU * 0.3)
    p.reseed(2)
    for x, foot, girth in (
        (290, 680, 38),
        (470, 690, 58),
        (865, 690, 40),
        (1185, 700, 44),
        (125, 755, 66),
        (1040, 765, 60),
    ):
        cedar(p, x, foot, girth, BARK)
    p.reseed(3)
    with p.at(650, 706):
        camp(p)
    with p.at(860, 768):
        stump(p)
    p.sign(1122, 42, UKON * 0.2)
