"""From far above, flooded terraces ring a mountain spur down to the lake, and one after another holds the moon."""

from __future__ import annotations

from itertools import pairwise

import numpy as np

from tools.press.motifs.buildings import roofs, space, town
from tools.press.motifs.buildings.joinery import Finish
from tools.press.motifs.land import overlooks, stippled, terrain, wayside
from tools.press.motifs.land.terrain import SHEET, band
from tools.press.motifs.sky import clouds, lights
from tools.press.motifs.water import boats, currents
from tools.press.process.blocks import Press
from tools.press.process.geometry import Points, arc, between, blob, box, curve, loft, oval, resample, ribbon, rough
from tools.press.process.ink import AI, ASAGI, BERO, KUSA, MATSU, ODO, SUMI, UKON

NIGHT = AI * 0.3 + BERO * 0.1
TURF = AI * 0.6 + MATSU * 0.28
MIST = AI * 0.1 + BERO * 0.04


def reflected_moon(p: Press, x: float, y: float, radius: float) -> None:
    lights.halo(p, (x, y), radius * 2.6, ASAGI * 0.2, 0.4)
    p.fill(oval(x, y, radius), UKON * 0.12)
    for drop in (0.25, 0.62):
        start = (x + p.rng.uniform(-1.5, -0.3) * radius, y + drop * radius)
        p.fill(ribbon(arc(start, 0, radius * 1.8), (0, 1.8, 1.8, 0)), ASAGI * 0.3 + NIGHT * 0.4)


def terrace(p: Press, lip: Points, behind: Points, moon_at: int | None) -> None:
    """One level of water between its own `lip` and the next one up. Lay the lowest first."""
    r, corner = p.rng, [(-60, lip[-1, 1]), (-60, -60), (lip[0, 0], -60)]
    foot = lip + (7, 15)
    p.fill(np.vstack([foot, corner]), TURF)
    p.line(foot, 1)
    terrain.grass(p, resample(foot, 8), 8, AI + SUMI * 0.3)
    p.fill(np.vstack([lip, corner]), NIGHT)
    cuts = np.linspace(0, 299, 7).astype(int) + np.pad(r.integers(-18, 18, 5), 1)
    for a, b in pairwise(cuts):
        top, edge = behind[a : b + 1], lip[a : b + 1]
        water = AI * 0.14 + BERO * r.uniform(0.14, 0.3) + AI * (abs(a - 150) / 700)
        if r.random() < 0.55 and not a <= (moon_at or -1) <= b:
            overlooks.plot(p, top, edge, water, AI * 0.9, 6)
        else:
            p.fill(between(top, edge), water)
            p.edge(between(top, edge), top + (0, 10), BERO * 0.3, 12)
    for i in cuts[1:-1]:
        p.fill(ribbon(rough(r, resample([behind[i], lip[i]]), 3, 50), 4), TURF * 0.8, 0.6)
    if moon_at:
        x, y = (lip[moon_at] + behind[moon_at] + (0, 11)) / 2
        with p.inside(between(behind, lip)):
            reflected_moon(p, x, y, 11 + y * 0.018)
    p.fill(ribbon(lip, 4.5), NIGHT + KUSA * 0.25, 0.7)


def compose(p: Press) -> None:
    p.key = SUMI * 0.6 + AI * 0.5
    p.fill(SHEET, BERO * 0.3 + AI * 0.1)
    band(p, BERO * 0.7, 0, 260)
    band(p, BERO * 0.6, 800, 480)
    currents.wavelets(p, box(650, 0, 1200, 800), 190, size=15, ink=AI * 1.1)
    for x, y, tall in ((1085, 330, 58), (1010, 215, 40)):
        boats.far_sail(p, x, y, tall, ink=MIST * 0.4, hull=SUMI * 0.7)
        boats.wake(p, x, y + 2, tall)
    p.reseed(1)
    shore = resample(curve("760 -20, 900 130, 860 270, 1010 440, 1030 610, 850 760, 600 800, 330 900, -40 860"), n=300)
    crown = resample(curve("430 -20, 470 70, 440 140, 480 200, 450 262, 350 290, 230 270, 110 310, -40 290"), n=300)
    lips = [rough(p.rng, loft(shore, crown, share), 15, 150, 2) for share in np.linspace(0, 1, 9) ** 0.9]
    moons = {0: 164, 2: 176, 4: 186, 6: 190}
    for level, (lip, behind) in enumerate(pairwise(lips)):
        terrace(p, lip, behind, moons.get(level))

    # The spur's top, with its farm, runs back into the mountain.
    p.reseed(2)
    top = np.vstack([lips[-1] + (0, 10), [(-40, -20)]])
    p.fill(top, TURF * 0.5, 1)
    stippled.stipple(p, top, 500)
    for ridge, foot in (("170 150, 260 70, 330 40!, 420 90, 520 150", 160), ("-20 70, 90 25!, 180 80, 330 190", 200)):
        overlooks.peak(p, curve(ridge), foot, NIGHT * 1.2, AI * 0.6, MIST)
    clouds.mist_bars(p, 140, "300 600, 250 520, 120 680, -30 430, -30 480, -30 250", height=11, ink=MIST, line=0.6)
    woods = (TURF * 1.2, TURF + BERO * 0.15, TURF * 0.9)
    stippled.thicket(p, curve("-10 280, 120 280, 250 245"), 60, woods, size=30)
    view, farm = space.parallel((300, 272), 11, away=(0.5, -0.55)), Finish(roof=ODO * 0.3).under(NIGHT * 0.4, lit=1)
    town.house(p, view, 9, 6, farm, roof=roofs.THATCHED)
    town.house(p, view.moved(-8, 0, 0, scale=0.75), 7, 5, farm, roof=roofs.THATCHED)

    for x, y, reach in ((900, 160, 115), (955, 530, 105)):  # dry ground for the pines and the lakeside hamlet
        spit = rough(p.rng, resample(blob(p.rng, x, y, reach, reach * 0.36, 0.14)), 3, 30)
        p.fill(spit, TURF * 0.55, 1)
        terrain.dabs(p, spit, 160, 1.8, 3)
    stippled.thicket(p, curve("800 150, 900 165, 990 150"), 34, woods, size=24)
    wayside.far_pines(p, curve("830 150, 970 142"), 78, AI + SUMI * 0.2)
    stippled.thicket(p, curve("880 470, 1030 500"), 56, woods, size=28)
    with p.dimmed(NIGHT * 0.5):
        stippled.hamlet(p, curve("900 505, 1000 535"), 3, 76, (ODO * 0.3 + NIGHT * 0.6, NIGHT))
    stippled.thicket(p, curve("880 535, 1020 565"), 18, woods, size=22)

    # We look down past the pines of a nearer ridge.
    p.reseed(3)
    clouds.mist_bars(p, 690, "1010 1230, 1090 1230, 900 1230, 1040 1230, 960 1230", height=12, ink=MIST, line=0.6)
    for gesture, girth in (("70 800, 105 660, 70 540, 135 400", 24), ("190 820, 215 730, 280 640", 15)):
        wayside.pine(p, curve(gesture), girth, spread=0.28, bark=NIGHT * 0.6 + ODO * 0.3, wash=TURF * 1.2)
    stippled.thicket(p, curve("-20 770, 150 810, 400 840"), 90, woods, size=44)
    p.sign(1136, 42, UKON * 0.3)
