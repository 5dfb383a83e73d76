"""A string of porters fords the Oi, which comes winding down from the mountains over its wide bed of shingle."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from tools.press.motifs.animals import carriers
from tools.press.motifs.land import resting_places, stippled, terrain, wayside
from tools.press.motifs.land.terrain import band
from tools.press.motifs.land.wayside import ASH, DUST, SALMON, SLATE, VERDIGRIS
from tools.press.motifs.people import gear
from tools.press.motifs.people.figures import LADY, WAYFARER, Look, anyone, person, put
from tools.press.motifs.things import timber
from tools.press.motifs.water import currents
from tools.press.process.blocks import Press
from tools.press.process.geometry import Points, arc, blob, box, curve, jag, resample, ribbon, rough
from tools.press.process.ink import AI, BERO, ODO, PAPER, SHU, SUMI, TAN, UKON

SHINGLE = DUST * 0.8 + UKON * 0.1
# Each bank from the mountains down to our feet
LEFT = "560 264!, 420 284!, 580 312, 750 345, 700 378, 400 420, 270 490, 370 600, 520 700, 560 830"
RIGHT = "590 264!, 510 281!, 700 298, 910 345, 870 400, 620 445, 580 485, 800 545, 1060 650, 1230 780"
WADER = Look(AI * 0.75, head="cone")


def wader(p: Press, x: float, y: float, *, trunk: bool = False) -> None:
    """Upright and in to the waist, with a hand up to steady the load."""

    def load(_: object) -> None:
        with p.at(8, -110, 1.1):
            gear.trunk_box(p)

    with p.at(x, y, 0.8 * p.rng.uniform(0.95, 1.05)), p.inside(box(-80, -120, 80, 0)), p.at(0, 46 if trunk else 50):
        if trunk:
            person(p, "stand", Look(AI * 0.75, head="topknot"), near=(-7, -100), far=(23, -96), holding=load)
        else:
            person(p, "carry", WADER, near=(12, -84))
    for dy in (0, 4):
        p.fill(ribbon(rough(p.rng, arc((x - 13 + dy, y + dy - 1), 12, 28 + dy * 4, -10), 1, 9), (0, 2.6, 0)), PAPER)


def platform(p: Press, x: float, y: float) -> None:
    """Two poles on six shoulders, with the lady well clear of the water."""
    for dx in (-38, 52):
        wader(p, x + dx, y - 8)
    timber.baulk(p, (x - 66, y - 25), (x + 66, y - 25), 4, (12, -8), SALMON)
    put(p, x + 4, y - 28, 80, "kneel", replace(LADY, ink=SHU * 0.6, head="hat"))
    for dx in (-58, -32, 28, 54):
        wader(p, x + dx, y)


def walkers(p: Press, height: float, *spots: tuple[int, int], flip: bool = False) -> None:
    for i, (x, y) in enumerate(spots):
        pose = ("stand", "walk", "stroll")[i % 3]
        put(p, x, y, height, pose, anyone(p.rng, WAYFARER), flip=flip, tool="staff", load="pack" if i % 2 else "")


def cut_bank(p: Press, shore: Points, side: int) -> None:
    """The step of bare earth from the shingle down to the water, which lies on the other side from `side`."""
    shore = resample(shore, 3)
    reach = np.outer((shore[:, 1] - 235) ** 0.5, (side * 0.8, -0.62))
    brink = jag(p.rng, shore + reach, 4, 26)
    p.fill(np.vstack([brink, shore[::-1]]), ODO * 0.35 + SUMI * 0.3)
    p.line(brink, 1.1)
    terrain.dabs(p, brink, 260, 1.6, 5)
    for i in range(len(brink) // 4, len(brink) - 14, 46):
        resting_places.rushes(p, brink[i : i + 14], brink[i, 1] / 45, VERDIGRIS)


def compose(p: Press) -> None:
    wayside.sky(p, SUMI * 0.45 + BERO * 0.4, TAN * 0.25, 240, wash=ODO * 0.06)
    terrain.hill(p, curve("-20 190, 130 150!, 300 185, 470 128!, 640 175, 900 200, 1220 190"), 262, AI * 0.4, SHINGLE)
    far = curve("380 264, 560 205, 690 160!, 780 178, 900 105!, 1010 150, 1090 135!, 1220 185")
    wayside.crags(p, far, 266, (SLATE, VERDIGRIS, ASH * 1.3), size=52, mist=SHINGLE)
    p.fill(box(0, 262, 1200, 800), SHINGLE)
    band(p, SUMI * 0.16, 262, 340, box(0, 262, 1200, 800))
    wayside.far_pines(p, curve("0 266, 420 268"), 30)
    stippled.stipple(p, box(0, 300, 1200, 800), 2600, 1.1, SLATE)
    for spec, wide in (("850 380, 1000 420, 1100 470, 1230 490", 20), ("530 300, 300 335, 180 385, -20 410", 14)):
        braid = rough(p.rng, curve(spec), 4, 70)
        currents.stream(p, braid, braid + np.outer(np.linspace(0.4, 1, len(braid)), (0, wide)), lines=3)
    one, other = (rough(p.rng, curve(bank), 5, 60) for bank in (LEFT, RIGHT))
    for bank in (one, other):
        p.tint(ribbon(resample(bank, 12), (6, 50)), ODO * 0.25, 7)
    cut_bank(p, one, -1)
    cut_bank(p, other, 1)
    river = currents.stream(p, one, other, ink=BERO * 0.45, lines=20)
    p.edge(river, other, BERO * 0.6, 26)
    for bank in (one, other):
        shore = resample(bank, 3)
        for x, y in shore[p.rng.integers(len(shore) // 3, len(shore), 90)] + p.rng.normal(0, 3, (90, 2)):
            size = y / 95 * p.rng.uniform(0.5, 1.4)
            p.fill(blob(p.rng, x, y, size, size * 0.5), ASH * p.rng.uniform(0.5, 1.2), 0.6)
    resting_places.stones(p, curve("700 470, 1200 500, 1200 700, 950 570", True), 190, 7)
    resting_places.rushes(p, curve("960 330, 1210 338"), 14, VERDIGRIS)
    resting_places.rushes(p, curve("150 318, 380 312"), 12, VERDIGRIS)
    p.reseed(2)
    wayside.thatches(p, curve("1020 385, 1130 400"), 3, (5, 6.5))
    walkers(p, 46, (900, 468), (945, 474), (995, 484), flip=True)
    walkers(p, 62, (915, 545), (975, 556), (1035, 563), (1105, 578), flip=True)
    for x, y, trunk in ((775, 572, True), (742, 584, False), (690, 590, True)):
        wader(p, x, y, trunk=trunk)
    platform(p, 585, 618)
    wader(p, 470, 622, trunk=True)
    resting_places.stones(p, curve("0 480, 220 520, 330 630, 500 790, 0 800", True), 260, 9)
    with p.at(215, 625, 0.66):
        carriers.horse(p, gait="stand", burden="trunks")
    walkers(p, 72, (385, 680), (322, 686), (258, 694))
    p.reseed(3)
    wayside.pine(p, curve("130 760, 150 600, 105 450, 160 300"), 26, boughs=6, bare=0.55, spread=0.25)
    wayside.pine(p, curve("60 730, 40 560, 50 410"), 19, boughs=4, bare=0.6)
    wayside.slope(p, curve("-20 670, 120 695, 300 750, 480 815"), VERDIGRIS, SUMI * 0.4, depth=40)
    p.sign(66, 44, UKON * 0.3)
