"""An avenue of stone lanterns runs through the dark town to a hill that is climbed by lines of fire."""

from __future__ import annotations

import numpy as np

from tools.press.motifs.buildings import carpentry, joinery, shrines, space, town
from tools.press.motifs.buildings.joinery import Finish
from tools.press.motifs.land import stippled, wayside
from tools.press.motifs.land.terrain import band
from tools.press.motifs.land.wayside import DUST, SALMON
from tools.press.process.blocks import Press
from tools.press.process.geometry import Points, arc, box, curve, noise, oval, ribbon, rough, scallop
from tools.press.process.ink import BENGARA, SHU, SUMI, TAN, UKON

CHAR = SUMI * 0.6 + BENGARA * 0.08
SOOT = SUMI * 0.18
SMOKE = SUMI * 0.16 + TAN * 0.12


def fire_line(p: Press, front: Points, tall: float) -> None:
    """Tongues about `tall` along a front, dying out here and there where the grass is thin."""
    r = p.rng
    heights = tall * (0.45 + noise(r, len(front), len(front) / 14)) * np.sin(np.linspace(0.2, 2.9, len(front))) ** 0.5
    alight = [(at, h) for at, h in zip(front[::2], heights[::2], strict=True) if h > 2]
    for share, ink in ((1.5, SHU * 0.8), (0.95, TAN * 0.7), (0.5, UKON * 0.45)):
        tongues = [arc(at, r.normal(-78, 12), h * share * r.uniform(0.6, 1.4), -55) for at, h in alight]
        p.fill([ribbon(tongue, (4, 7, 3, 0)) for tongue in tongues], ink)
    embers = front[r.integers(len(front), size=90)] + r.normal((0, 9), 6, (90, 2))
    p.fill([oval(x, y, 1.5, 0.9, 6) for x, y in embers], SHU * 0.7)


def hill(p: Press) -> None:
    skyline = curve("-10 470, 150 400, 290 315, 400 285, 540 195, 680 160, 800 200, 930 290, 1060 330, 1210 400")
    turf = stippled.down(p, skyline, TAN * 0.42 + SUMI * 0.08, BENGARA * 0.4 + SUMI * 0.15, foot=570, dots=1100)
    fronts = (
        ("400 300, 500 275, 580 290, 680 240, 800 255, 880 262", 20, SUMI * 0.4 + BENGARA * 0.3),
        ("170 400, 300 385, 420 400, 560 350, 680 375, 800 335, 960 372, 1100 352", 32, CHAR * 0.85),
        ("300 490, 430 465, 560 478, 690 440, 830 462, 950 440", 25, CHAR),
    )
    for (spec, tall, burnt), smokes in zip(fronts, ((0.3, 0.75), (0.22, 0.9), (0.5,)), strict=True):
        front = rough(p.rng, curve(spec), 10, 55)
        behind = np.vstack([front[:1] + (-700, 260), front, front[-1:] + (700, 260)])
        with p.inside(turf):
            p.glow(ribbon(front - (0, tall), (0, tall * 3, tall * 3, 0)), SHU * 0.35 + TAN * 0.3, tall * 0.6, 0.7)
            p.fill(behind, burnt)
            stippled.stipple(p, behind, 700, 1.5)
        for share in smokes:
            plume = arc(front[int(share * len(front))], -105, tall * p.rng.uniform(8, 12), -55, 20)
            p.glow(scallop(p.rng, ribbon(plume, (8, tall * 1.5, tall * 3, tall * 3.5, tall)), 22, 6), SMOKE, 3, 0.5)
        fire_line(p, front, tall)


def compose(p: Press) -> None:
    wayside.sky(p, SUMI * 0.6, SHU * 0.3, 470, wash=SUMI * 0.36, reach=330)
    for spec, width in (("880 330, 800 170, 620 80, 300 30", 150), ("520 300, 400 200, 220 150, -60 110", 130)):
        drift = scallop(p.rng, rough(p.rng, ribbon(curve(spec), (20, width, width, width * 0.6)), 18, 90), 34, 8)
        p.bokashi(drift, SMOKE + SHU * 0.1, (600, 260), (300, -120), cover=True)
    hill(p)
    p.reseed(1)
    view = space.perspective((610, 515), eye=7, focal=800)
    band(p, SUMI * 0.25 + TAN * 0.2, 556, 495, box(0, 490, 1200, 570), cover=True)
    p.fill(box(0, 556, 1200, 800), SUMI * 0.52)
    wayside.far_pines(p, curve("-10 562, 1210 562"), 52, SUMI * 0.8)
    avenue = view.level(-7, 7, 18, 135)
    p.fill(avenue, TAN * 0.18 + DUST * 0.5)
    joinery.paving(p, view.moved(-2, 0, 18), 4, 70, DUST, stone=1.3)
    band(p, SUMI * 0.36, 820, 580, avenue)
    stippled.stipple(p, avenue, 400, 1.1)
    with p.at(215, 640, 1.25):
        carpentry.pagoda(p, 5, BENGARA * 0.5 + SUMI * 0.25, SUMI * 0.6)
    wayside.copse(p, curve("-10 660, 330 640"), 120, SUMI * 0.55)
    wayside.copse(p, curve("860 620, 1210 650"), 130, SUMI * 0.55)
    finish = Finish(roof=SUMI * 0.2, timber=SALMON * 0.8, cloth=SUMI * 0.4).under(SOOT, lit=0.55)
    for z in (110, 96, 84, 73, 63, 54, 45, 36, 27, 18):
        for side in (-1, 1):
            plot = view.moved(side * p.rng.uniform(7.4, 8.2), 0, z + 7.5 * (side > 0), turn=-90 * side)
            town.house(p, plot, 7.5, p.rng.uniform(6, 9), finish, storeys=1 + int(z in (84, 54 + side * 9)))
    for z in (80, 62, 49, 39, 31, 25, 21):
        for x in (-4.2, 4.2):
            with view.stand(p, x, 0, z, height=2.4):
                shrines.lantern(p, SUMI * 0.45)
    wayside.pine(p, curve("1150 820, 1120 640, 1160 500, 1110 380"), 30, bark=SALMON + SOOT, wash=SUMI * 0.6)
    p.sign(1136, 42, UKON * 0.3)
