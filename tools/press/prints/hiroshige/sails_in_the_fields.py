"""From a mountain top a blue river shows between its reeds, and white sails cross the quilt of green rice."""

from __future__ import annotations

from functools import partial

import numpy as np

from tools.press.motifs.buildings import carpentry
from tools.press.motifs.land import long_views, overlooks, resting_places, stippled, wayside
from tools.press.motifs.land.stippled import SAND
from tools.press.motifs.land.terrain import SHEET, band
from tools.press.motifs.land.wayside import ASH, DUST, SLATE
from tools.press.motifs.people.figures import FARMER, WAYFARER, put
from tools.press.motifs.plants import groves
from tools.press.motifs.sky import clouds
from tools.press.motifs.water import boats
from tools.press.process.blocks import EVEN, Press
from tools.press.process.geometry import arc, curve, ribbon, rough, scallop, y_at
from tools.press.process.ink import ASAGI, BENI, BERO, KUSA, MATSU, ODO, UKON

RICE = (KUSA * 0.36 + UKON * 0.2, KUSA * 0.14 + UKON * 0.26, KUSA * 0.45 + ASAGI * 0.3, KUSA * 0.14 + UKON * 0.08)
MIST = UKON * 0.07 + ODO * 0.04


def barge(p: Press, x: float, y: float, scale: float, belly: float) -> None:
    """Its waterline is at (x, y)."""
    with p.at(x, y, scale, tilt=-9):
        boats.skiff(
            p, lambda spot: boats.awning(p, spot(-0.5)[0], spot(-0.5)[1], 70, 38), length=270, above=0.55, line=1.6
        )
    with p.at(x, y, scale):
        for end in ((-125, -5), (135, -60)):
            p.line(np.array([(5, -240), end]), 1.1, taper=EVEN)
        carpentry.beam(p, (5, -10), (5, -250), 6, ODO * 0.7, 1.4)
        boats.square_sail(p, (5, -222), 135, 180, belly=belly, line=1.7)


def compose(p: Press) -> None:
    p.fill(SHEET, RICE[3])
    river = curve("-40 470, 250 450, 560 370, 860 330, 1240 190")
    road = curve("-40 640, 300 690, 620 630, 900 600, 1240 490")
    fields = partial(overlooks.quilt, p, inks=RICE, crop=MATSU * 0.9, bank=UKON * 0.2 + ODO * 0.15)
    fields(curve("-260 40, 300 -20, 1100 -160"), river, 7, plots=5, tall=8)
    fields(river, road + (60, 0), 4, plots=5, tall=10)
    fields(road, curve("60 900, 700 900, 1400 800"), 3, plots=4, tall=12)
    p.reseed(1)
    for street, count, width in (("90 215, 200 195, 300 215", 6, 58), ("640 105, 800 95", 5, 44)):
        stippled.thicket(p, curve(street) - (8, 14), width, size=26)
        stippled.hamlet(p, curve(street), count, width, (SAND, ASH))
        stippled.thicket(p, curve(street) + (20, 20), 14, size=18)
    clouds.mist_bars(
        p, 0, "-30 1230, -30 1230, -30 520, -30 600, -30 330, -30 450, -30 170, -30 240", height=17, ink=MIST, line=0.6
    )
    clouds.mist_bars(p, 118, "900 1230, 980 1230, 700 1230, 830 1230, 780 1230", height=15, ink=MIST, line=0.6)
    band(p, BERO * 0.5, 10, 60)

    # An open channel, fringed with reeds on both banks.
    p.reseed(2)
    half = np.outer(np.linspace(56, 32, len(river)), (0, 1))
    far_bank, near_bank = rough(p.rng, river - half, 3), rough(p.rng, river + half, 3)
    groves.reed_bed(p, far_bank, 18, MATSU * 0.9, 12)
    water = np.vstack([far_bank, near_bank[::-1]])
    p.fill(water, BERO * 0.2 + ASAGI * 0.15, 1)
    p.edge(water, far_bank, BERO * 0.45, 30)
    with p.inside(water):
        for drop in (-0.4, 0.1, 0.45, 0.7):
            for first in p.rng.integers(0, int(len(river) * 0.92), 7):
                lap = (river + half * drop)[first : first + len(river) // 14]
                p.line(rough(p.rng, lap, 1.5, 20), 0.9, BERO * 0.8)
    for x, scale, belly in ((1040, 0.36, 0.1), (915, 0.46, 0.2), (610, 0.62, 0.12), (340, 0.8, 0.2)):
        barge(p, x, y_at(river, x) + 10, scale, belly)
    p.fill(ribbon(scallop(p.rng, near_bank + (0, 4), 9, 3), 11), KUSA * 0.6 + MATSU * 0.12)
    groves.reed_bed(p, near_bank + (0, 9), 15, MATSU * 0.9, 12)

    p.reseed(3)
    way = ribbon(rough(p.rng, road, 2), (46, 42, 32))
    p.fill(way, UKON * 0.14 + DUST * 0.5, 1)
    stippled.stipple(p, way, 260, 1.1, SLATE)
    for x, tall, lean in ((985, 150, 14), (1040, 115, -10), (1150, 140, 20), (520, 105, -14)):
        y = y_at(road, x) - 16
        wayside.pine(p, arc((x, y), -90 + lean, tall, -lean * 2, 30), tall / 15, spread=0.3, wash=MATSU * 0.6)
        resting_places.tussock(p, x, y + 2, 34, MATSU * 0.6)
    long_views.party(p, 720, 624, 70, 3, rise=0.1)
    put(p, 850, 614, 70, "carry", FARMER, load="baskets", flip=True)
    put(p, 890, 610, 68, "walk", WAYFARER, tool="staff", flip=True)
    for foot, height in (("-60 715, 90 720, 230 745", 125), ("-50 810, 180 805, 400 815", 115)):
        stippled.thicket(p, curve(foot), height, size=38)
    clouds.mist_bars(p, 756, "300 760, 260 640, -30 860", height=17, ink=MIST, line=0.6)
    stippled.thicket(p, curve("940 800, 1210 770"), 110, size=36)
    stippled.hamlet(p, curve("960 790, 1160 775"), 3, 110, (SAND, ASH))
    p.sign(1136, 42, BENI * 0.4)
