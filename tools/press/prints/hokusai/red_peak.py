"""A bare red summit on green shoulders stands above the morning clouds, seen from a pine ridge."""

from __future__ import annotations

import numpy as np

from tools.press.motifs.animals import birds
from tools.press.motifs.buildings import shrines
from tools.press.motifs.land import stippled, terrain, wayside
from tools.press.motifs.land.stippled import DEEP, JADE, LIME
from tools.press.motifs.land.terrain import band
from tools.press.motifs.land.wayside import ASH, DUST
from tools.press.process.blocks import EVEN, NAIL, Press
from tools.press.process.geometry import arc, between, curve, jag, resample, ribbon, rough, scallop, under
from tools.press.process.ink import AI, ASAGI, BENGARA, BENI, BERO, KUSA, MATSU, SHU, SUMI, TAN, UKON

DAWN = BENI * 0.04 + TAN * 0.05


def peak(p: Press) -> None:
    outline = (
        "250 560, 400 440!, 450 432, 560 300!, 600 285, 670 165!, 715 120!, "
        "760 160, 800 240!, 850 228!, 950 360, 1020 385!, 1220 520"
    )
    skyline = jag(p.rng, curve(outline), 5, 24)
    body = under(skyline, 620)
    p.fill(body, SHU * 0.3 + BENGARA * 0.12)
    band(p, BENGARA * 0.3 + SUMI * 0.2, 110, 220, body)
    band(p, LIME + KUSA * 0.25, 370, 250, body, cover=True)
    band(p, KUSA * 0.5, 520, 380, body)
    with p.inside(body):
        # Each spur has a lit side and a shaded one.
        for spec, width in (
            ("715 120, 700 230, 745 330, 720 450, 760 580", 80),
            ("850 228, 865 330, 920 420, 930 540", 56),
            ("600 285, 590 370, 540 460, 545 570", 48),
            ("450 432, 440 490, 400 560", 34),
            ("1020 385, 1040 450, 1100 530", 36),
        ):
            spur = jag(p.rng, curve(spec), 8, 26)
            flank = spur + np.outer(np.linspace(0.15, 1.2, len(spur)), (width, 12))
            p.tint(between(spur, jag(p.rng, flank, 7, 18)), AI * 0.16 + MATSU * 0.06)
            p.line(spur, 1.4, taper=NAIL)
            for at in resample(spur, 9):
                p.line(arc(at, p.rng.normal(52, 5), p.rng.uniform(0.2, 0.8) * width, 14), 0.7, taper=NAIL)
            terrain.dabs(p, spur, 140, 1.7, 12)
        stippled.stipple(p, under(curve("330 520, 520 360, 930 350, 1200 520"), 560), 1900, 1.5)
    for spec in ("380 500, 520 470, 640 505", "700 520, 850 480, 1080 480"):
        stippled.firs(p, curve(spec), 24, (KUSA * 0.9, DEEP))
    p.line(skyline, 1.4, taper=EVEN)


def cloud_bank(p: Press, spec: str, deep: float, lobe: float) -> None:
    """Only the top is cut; the underside is wiped away."""
    top = scallop(p.rng, rough(p.rng, curve(spec), lobe * 0.7, 110), lobe, lobe * 0.28)
    bank = under(top, 820)
    p.fill(bank, DAWN * 0.4)
    p.glow(ribbon(top[len(top) // 2 :], (0, lobe, 0, lobe, 0)), DAWN * 0.4, lobe * 0.4, 0.8)
    level = float(top[:, 1].mean())
    band(p, AI * 0.1 + ASAGI * 0.08, level + deep, level + 15, bank)
    p.line(top[: len(top) * 3 // 5], 0.8, BERO * 0.7)


def compose(p: Press) -> None:
    stippled.blue_sky(p, 440, blush=UKON * 0.35)
    stippled.far_shore(p, curve("-20 420, 80 370!, 170 400, 260 380!, 420 450"), 470, JADE, size=3)
    cloud_bank(p, "-20 435, 200 440, 500 462, 1220 440", 90, 14)
    peak(p)
    cloud_bank(p, "-20 500, 250 485, 480 535, 760 560, 980 505, 1220 480", 110, 24)
    ridge = curve("620 700, 800 620, 930 575!, 1060 605, 1220 560")
    stippled.firs(p, ridge[40:] + (0, 8), 40)
    stippled.down(p, ridge, LIME, KUSA * 0.8)
    cloud_bank(p, "-20 610, 300 620, 600 670, 900 750, 1220 740", 130, 32)
    wayside.pine(p, curve("110 640, 90 500, 140 380, 120 270"), 24, boughs=7, bare=0.5, spread=0.25, wash=KUSA * 0.9)
    brow = curve("-20 570, 120 600, 280 650, 400 660, 520 730, 700 820")
    with p.at(345, 668, 0.78):
        shrines.torii(p, SHU * 0.6)
    stippled.down(p, brow, LIME, KUSA * 0.9, folds=7)
    terrain.boulder(p, 190, 690, 80, (ASH, DUST), SUMI * 0.2, KUSA * 0.7)
    stippled.down(p, curve("-20 720, 150 735, 330 770, 460 820"), KUSA * 0.6, KUSA * 0.6, folds=3)
    stippled.firs(p, curve("470 790, 600 830, 760 850"), 100)
    birds.far_birds(p, curve("280 260, 380 220, 480 230"), 7, 8)
    p.sign(1136, 42, UKON * 0.2)
