"""We are up in the gale with the umbrella. Far below, its owner runs along a dyke through the flattened reeds."""

from __future__ import annotations

import numpy as np

from tools.press.motifs.buildings import carpentry, space
from tools.press.motifs.land import resting_places, stippled, terrain
from tools.press.motifs.land.terrain import SHEET, band
from tools.press.motifs.land.wayside import ASH, SLATE
from tools.press.motifs.people.figures import IN_RAIN, WAYFARER, Look, put
from tools.press.motifs.plants import deciduous
from tools.press.motifs.plants.trees import Coat
from tools.press.motifs.sky import clouds
from tools.press.process.blocks import Press
from tools.press.process.geometry import arc, between, curve, loft, oval, resample, ribbon, rough, turn
from tools.press.process.ink import AI, BENGARA, BENI, BERO, KUSA, MATSU, ODO, SHU, SUMI, UKON, Ink

MIST = SUMI * 0.03 + ODO * 0.05
REEDS = (MATSU * 0.4 + SUMI * 0.1, SUMI * 0.3 + AI * 0.1, MATSU * 0.22 + SUMI * 0.2)


def umbrella(p: Press) -> None:
    """Seen from over its crown, 100 across, with the handle trailing."""
    carpentry.beam(p, (0, 0), (0, 84), 3, ODO * 0.7)
    carpentry.beam(p, (0, 68), (0, 85), 3.8, SUMI * 0.7)
    rim, hub = oval(0, 0, 50, 36, 37), np.array([0.0, -20])
    for share, ink in ((0, AI * 0.85), (0.24, UKON * 0.16), (0.6, AI * 0.85)):
        p.fill(loft(rim, rim * 0 + hub, share), ink, 0 if share else 1)
    space.rule(p, hub, rim * 1.04, 0.55)
    p.fill(oval(0, -22, 4, 4.5), SHU * 0.7, 0.7)


def reeds(p: Press, spec: str, tall: float, ink: Ink, ranks: int) -> None:
    """Belts of reeds, the first along `spec`: dark at their bent heads, and wiped pale at the foot."""
    r = p.rng
    for rank in range(ranks):
        run = rough(r, curve(spec), tall * 0.8, 170, 1) + (r.normal(0, 44), rank * tall * 1.45)
        depth = np.sin(np.linspace(0, np.pi, len(run))) ** 0.4
        belt = between(run - np.outer(depth, (0, tall * 0.6)), run + np.outer(depth, (0, tall * 1.2)))
        p.edge(belt, run - (0, tall * 0.6), ink * 0.75, tall)
        spots = run[r.integers(0, len(run), len(run) * 2)] + r.normal(0, (2, tall * 0.26), (len(run) * 2, 2))
        blades = [arc(at, r.normal(-78, 6), tall * r.uniform(0.6, 1.3), 48, 5) for at in spots]
        p.marks([ribbon(blade, (0.9, 0.7, 0.1)) for blade in blades], SUMI * 0.45 + MATSU * 0.4)


def willow(p: Press, x: float, y: float, tall: float) -> None:
    """It streams the way the umbrella went."""
    with p.at(x, y, tall / 200):
        bark = Coat(SUMI * 0.34 + ODO * 0.2)
        twigs = deciduous.branches(p, curve("0 0, 10 -60, 4 -115, 40 -180"), 17, bark, 1, 46, 0.3, 0.4)
        with p.at(0, 0, tilt=-52):
            inks = (MATSU * 0.9, MATSU * 0.55 + SUMI * 0.2, SUMI * 0.6)
            deciduous.willow(p, [turn(twig, 52) for twig in twigs], 110, inks, -0.3, 8, 7)
        resting_places.tussock(p, 0, 3, 50)


def compose(p: Press) -> None:
    p.fill(SHEET, MIST * 1.3)
    for x, y, width, depth in ((170, 590, 300, 130), (880, 470, 380, 80), (170, 230, 240, 70), (900, 770, 420, 70)):
        p.tint(oval(x, y, width, depth), MATSU * 0.2 + KUSA * 0.1, 30)
    stippled.stipple(p, SHEET, 900, 1.1, SLATE)
    for spec, tall, ink, ranks in (
        ("-60 30, 250 40, 540 20", 12, REEDS[1], 5),
        ("640 40, 900 60, 1260 50", 12, REEDS[0] * 0.7, 5),
        ("-60 190, 200 200, 400 160", 16, REEDS[2], 5),
        ("480 300, 700 350, 1000 440, 1260 430", 20, REEDS[0], 5),
        ("-60 490, 200 470, 440 540", 26, REEDS[0], 6),
        ("520 720, 800 700, 1260 720", 34, REEDS[0] + SUMI * 0.1, 3),
    ):
        reeds(p, spec, tall, ink, ranks)
    p.reseed(1)
    dykes = [
        (rough(p.rng, curve(spec), 3, 90), np.array(widths))
        for spec, widths in (
            ("620 -10, 520 140, 390 260, 335 365", (14, 20, 30)),
            ("-20 410, 170 378, 330 372, 470 480, 620 565, 900 615, 1220 625", (30, 36, 46, 46)),
            ("590 555, 500 660, 300 820", (36, 46, 56)),
        )
    ]
    p.tint([ribbon(line + (0, 9), widths + 24) for line, widths in dykes], REEDS[2], 5)
    for line, widths in dykes:
        terrain.grass(p, resample(line + (0, widths.mean() / 2 + 16), 9), 12, wind=40)
    p.mass([ribbon(line, widths) for line, widths in dykes], ODO * 0.12, 0.8)
    for line, widths in dykes:
        stippled.stipple(p, ribbon(line, widths), 130, 1, SLATE)
    band(p, SUMI * 0.5, 10, 85)
    clouds.mist_bars(
        p,
        165,
        "900 1230, 990 1230, 720 1230, 830 1230, 650 1230, 800 1230, 760 1230, 980 1230, 880 1230",
        height=19,
        ink=MIST * 0.6,
        blush=SUMI * 0.14,
        line=0.6,
    )
    stippled.thicket(p, curve("130 135, 380 120"), 58, (REEDS[0] * 1.5, REEDS[1] * 1.5), size=26)
    stippled.hamlet(p, curve("170 150, 350 140"), 4, 66, (ASH, ODO * 0.35))
    clouds.mist_bars(p, 146, "-30 400, -30 200, -30 280", height=13, ink=MIST, line=0.6)
    p.reseed(2)
    for x, y, tall in ((520, 180, 95), (70, 378, 170), (195, 360, 200), (330, 760, 250)):
        willow(p, x, y, tall)
    put(p, 385, 412, 76, "trudge", WAYFARER, load="pack", flip=True)
    put(p, 420, 442, 80, "trudge", IN_RAIN, tool="staff", flip=True)
    put(p, 715, 598, 96, "run", Look(BERO * 0.7, "stripe", "cape", gaiters=AI))
    clouds.gusts(p, curve("520 520, 700 480, 830 380, 1000 330, 1200 350"), 6, 22, SUMI * 0.45)
    for x, y in resample(curve("400 260, 620 340, 850 350, 1160 240"), n=44) + p.rng.normal(0, 42, (44, 2)):
        leaf = ribbon(arc((x, y), p.rng.normal(-15, 35), 14, 40), (0, 5, 4, 0))
        p.fill(leaf, (ODO * 0.8, BENGARA * 0.6)[int(x) % 2], 0.5)
    with p.at(915, 262, 1.1, tilt=42):
        umbrella(p)
    band(p, SUMI * 0.25, 800, 700)
    p.sign(1136, 42, BENI * 0.45)
