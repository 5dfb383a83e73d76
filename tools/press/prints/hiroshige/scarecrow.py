"""From above, clapper ropes run out over the ripe rice from a leaning scarecrow, and the sparrows sit on his arms."""

from __future__ import annotations

import numpy as np

from tools.press.motifs.animals import birds
from tools.press.motifs.buildings import space
from tools.press.motifs.land import overlooks, stippled
from tools.press.motifs.land.stippled import CLAY, SAND
from tools.press.motifs.land.terrain import SHEET, band
from tools.press.motifs.land.wayside import ASH
from tools.press.motifs.people import gear
from tools.press.motifs.sky import clouds
from tools.press.motifs.things import ropes, timber
from tools.press.process.blocks import NAIL, Press
from tools.press.process.geometry import Points, arc, box, curve, jag, loft, oval, resample, ribbon, rough, turn, under
from tools.press.process.ink import AI, BENGARA, BENI, MATSU, ODO, SHU, SUMI, TAN, UKON

STRAW = UKON * 0.22 + ODO * 0.34
GOLDS = (UKON * 0.45 + ODO * 0.1, UKON * 0.3 + TAN * 0.2, ODO * 0.4 + UKON * 0.15, UKON * 0.2)
REDS = (SHU * 0.5 + ODO * 0.2, BENGARA * 0.6, TAN * 0.6, MATSU * 0.5 + ODO * 0.3)
MIST = UKON * 0.08 + TAN * 0.05
GRAIN = oval(0, 0, 1, 0.55, 7)


def rice(p: Press, rank: Points, tall: float) -> None:
    """A rank of stalks along a curve: dry blades below, and ears bowed over them."""
    r, blades, stalks, grains = p.rng, [], [], []
    p.tint(ribbon(rank, tall * 0.4), BENGARA * r.uniform(0.06, 0.18) + ODO * 0.2, tall * 0.14)
    for at in resample(rank, tall * 0.2):
        foot = at + r.normal(0, tall * 0.1, 2)
        blades += [ribbon(arc(foot, r.normal(-84, 9), tall * r.uniform(0.5, 1), 22, 4), (1.2, 0.1)) for _ in range(2)]
        if r.random() < 0.5:
            stalk = arc(foot, r.normal(-80, 9), tall * r.uniform(1, 1.4), 125, 16, 2.6)
            stalks.append(ribbon(stalk, (0.8, 0.6, 0.4)))
            grains += [turn(GRAIN, r.uniform(30, 110)) * tall * 0.055 + q for q in stalk[10:]]
    p.marks(blades + stalks, ODO * 0.8 + SUMI * 0.3)
    p.marks(grains, BENGARA * 0.55 + ODO * 0.6)


def scarecrow(p: Press) -> None:
    """The pole's foot is at the origin, and the hat 230 above it."""
    r = p.rng
    gear.stick(p, (0, 0), (0, -200), 7, BENGARA * 0.3 + SUMI * 0.3)
    gear.stick(p, (-128, -160), (138, -186), 5)
    for side, y in ((-1, -166), (1, -180)):
        hem = jag(r, curve(f"{side * 88} {y + 50}, {side * 60} {y + 68}, {side * 14} {y + 62}"), 4, 5)
        sleeve = np.vstack([[(0, -182), (side * 84, y - 3)], hem])
        p.fill(sleeve, AI * 0.62 + SUMI * 0.1, 1)
        for x in (40, 56, 72):
            p.line(arc((side * x, y - 2), 90, r.uniform(30, 52), side * 22), 1, taper=NAIL)
    for top, spread in ((-128, 44), (-156, 48), (-184, 40)):
        for u in r.uniform(-1, 1, 60):
            blade = arc((u * spread, top + abs(u) * 5), 90 - u * 30, r.uniform(42, 68), u * 22 - 10)
            p.fill(ribbon(blade, (3, 3, 0.3)), (STRAW + BENGARA * 0.16) * r.uniform(0.7, 1.5), 0.45)
    rim, tip = rough(r, oval(4, -198, 58, 36, 60), 1.2, 20), np.array((8.0, -218))
    p.fill(rim, STRAW * 0.5, 1.3)
    p.bokashi(rim, ODO * 0.35, (-45, -170), (10, -215))
    space.rule(p, tip, rim, 0.5, SUMI * 0.6)
    for share in (0.1, 0.5, 0.85):
        p.line(loft(rim, rim * 0 + tip, share), 0.8)
    for x, y, flip, tilt in ((-112, -164, True, 8), (100, -185, False, 24), (127, -188, False, -8)):
        with p.at(x, y, 0.33, flip, tilt):
            birds.perched(p, line=1.2)


def compose(p: Press) -> None:
    p.fill(SHEET, GOLDS[3])
    dyke = curve("-40 250, 250 300, 600 300, 900 370, 1240 520")
    overlooks.quilt(
        p, curve("60 -110, 700 -60, 1400 60"), dyke, 6, GOLDS, plots=5, crop=ODO + SUMI * 0.3, bank=MIST, tall=9
    )
    overlooks.peak(
        p,
        curve("-20 110, 70 60, 170 28!, 250 75, 310 70!, 400 130, 480 180"),
        190,
        CLAY,
        BENGARA * 0.3 + SUMI * 0.15,
        MIST,
    )
    stippled.thicket(p, curve("-10 175, 160 160, 380 180"), 52, REDS, size=26)
    clouds.mist_bars(p, 172, "-30 560, -30 420, -30 480, -30 230, -30 300", height=12, ink=MIST, line=0.6)
    clouds.mist_bars(
        p,
        10,
        "520 1230, 760 1230, 660 1230, 940 1230, 860 1230, 1040 1230",
        height=16,
        ink=MIST,
        blush=BENGARA * 0.35,
        line=0.6,
    )
    stippled.thicket(p, curve("800 215, 1070 240"), 74, REDS, size=30)
    stippled.hamlet(p, curve("840 235, 1040 262"), 4, 84, (SAND, ASH))
    for x, y, tall in ((820, 338, 40), (865, 352, 46), (925, 372, 38)):
        timber.stack(p, x, y, tall, STRAW + BENGARA * 0.15)

    # The near field lies in swathes, as the wind left it.
    p.reseed(1)
    field = under(dyke, 820)
    p.fill(field, UKON * 0.36)
    band(p, ODO * 0.3 + BENGARA * 0.14, 810, 620, field)
    p.fill(ribbon(rough(p.rng, dyke, 2), 16), MIST + ODO * 0.1, 0.9)
    top, foot = resample(dyke + (0, 36), n=200), resample(curve("-40 800, 300 860, 700 820, 1240 900"), n=200)
    for share in np.linspace(0, 1, 15) ** 1.2:
        rice(p, rough(p.rng, loft(top, foot, share), 8 + share * 26, 300, 1), 20 + share * 26)

    p.reseed(2)
    for end in ((-20, 420), (1000, 400), (1220, 660), (130, 820)):
        cord = ropes.slack((478, 560), end, 26)
        ropes.rope(p, cord, 2.2, MIST)
        for x, y in resample(cord, 105)[1:-1]:
            with p.at(x, y, y / 620, tilt=p.rng.normal(0, 12)):
                p.fill(box(-8, 2, 8, 22), MIST, 0.8)
                space.rule(p, np.array([(-4, 1), (0, 1), (4, 1)]), np.array([(-6, 19), (0, 20), (6, 19)]), 1.6)
    gear.stick(p, (1000, 425), (1000, 392), 3.5)
    with p.at(462, 668, 1.25, tilt=8):
        scarecrow(p)
    rice(p, curve("420 678, 505 682"), 30)
    for beat, (x, y) in enumerate(((735, 425), (800, 400), (835, 475), (700, 320))):
        with p.at(x, y, 0.3, flip=True, tilt=p.rng.normal(0, 18)):
            birds.flying(p, beat=beat, line=1.2)
    birds.far_birds(p, curve("540 230, 680 150, 820 120"), 14, 7, stray=20)
    p.sign(1136, 42, BENI * 0.45)
