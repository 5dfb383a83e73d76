"""Beyond a screen of masts in white fog, passengers wait by the lantern and the red torii of the landing."""

from __future__ import annotations

from dataclasses import replace

from tools.press.motifs.buildings import joinery, shrines
from tools.press.motifs.buildings.space import parallel, plane
from tools.press.motifs.land import resting_places, stippled, terrain, wayside
from tools.press.motifs.land.terrain import band
from tools.press.motifs.land.wayside import ASH, DUST, SALMON, SLATE
from tools.press.motifs.people.figures import LADY, WAYFARER, anyone, put
from tools.press.motifs.sky import lights
from tools.press.motifs.things import ropes
from tools.press.motifs.water import boats, currents
from tools.press.process.blocks import EVEN, Press
from tools.press.process.geometry import box, curve, resample, ribbon, rough
from tools.press.process.ink import AI, BERO, ODO, PAPER, SHU, SUMI, Ink

FOG = DUST * 0.3
RED = SHU * 0.8


def ship(p: Press, x: float, y: float, scale: float, mast: float, *, flip: bool, wood: Ink = ASH) -> None:
    """A coaster at her moorings, with a mast `mast` high, stayed fore and aft, and mats over her hold."""
    with p.at(x, y, scale, flip):
        top = (p.rng.normal(0, 7), -mast / scale)
        for end in (-135, 150):
            p.line(ropes.slack(top, (end, -48), 8), 0.6 / scale, taper=EVEN)

        def aboard(_: boats.Spot) -> None:
            spar = resample([(0, -10), top], n=40)
            p.fill(ribbon(spar, (12, 10, 6)), wood + SUMI * 0.12, 1 / scale)
            p.line(spar[2:30] + (1.5, 0), 0.5 / scale)
            p.marks([box(u - 5, v - 1.2, u + 5, v + 1.2) for u, v in spar[6:32:6]])
            boats.awning(p, -62, -14, 84, 34, DUST)

        boats.skiff(p, aboard, wood=wood, above=0.2, width=80, line=1 / scale)


def compose(p: Press) -> None:
    wayside.sky(p, SHU * 0.7, PAPER, 480, wash=FOG)
    terrain.hill(p, curve("-20 450, 250 430, 430 385!, 560 420, 700 395!, 1000 470, 1220 480"), 490, SUMI * 0.17, FOG)
    band(p, AI * 0.3 + BERO * 0.25, 830, 600)
    p.reseed(1)
    for x, y, scale, mast in (
        (60, 505, 0.4, 330),
        (470, 505, 0.36, 300),
        (585, 512, 0.42, 380),
        (720, 506, 0.36, 290),
        (930, 510, 0.4, 350),
        (1150, 512, 0.42, 330),
    ):
        with p.shadow(FOG + SUMI * 0.2):
            ship(p, x, y, scale, mast, flip=x % 20 == 0)
    band(p, FOG, 525, 440, box(0, 400, 1200, 530), cover=True)
    sea = box(0, 496, 1200, 800)
    band(p, AI * 0.16 + BERO * 0.14, 545, 480, sea)
    currents.wavelets(p, box(0, 512, 1200, 600), 60, size=11, ink=AI * 0.5)
    p.key = SUMI * 0.65
    with p.at(850, 560, 0.85, flip=True):
        boats.junk(p, wood=ASH * 0.8)
    ship(p, 640, 580, 0.7, 510, flip=True)
    ship(p, 1090, 575, 0.6, 400, flip=False)
    for x, y, length in ((880, 559, 270), (645, 579, 190), (1085, 574, 170)):
        lap = rough(p.rng, resample([(x - length / 2, y), (x + length / 2, y)], 2), 1.4, 16)
        p.fill(ribbon(lap + (0, 3), (2, 10, 11, 10, 2)), FOG + AI * 0.3 + BERO * 0.16)
        boats.wake(p, x, y, length, AI * 0.8)
    p.key = SUMI
    currents.wavelets(p, box(0, 600, 1200, 800), 70, size=16, ink=AI * 0.7)
    p.reseed(2)
    quay = parallel((-160, 668), 52, away=(0.7, -0.4))
    plane(p, quay.level(0, 11.6, 0, 4.6, 0), DUST * 0.7, 1)
    stippled.stipple(p, quay.level(0, 11.6, 0, 4.6, 0), 400, 1.1)
    joinery.masonry(p, quay.moved(11.6, turn=90), 4.6, 0.7, SLATE * 0.7, stone=0.35)
    joinery.masonry(p, quay, 11.6, 0.7, ASH, stone=0.35)
    for x, y in ((80, 704), (240, 704), (390, 704), (500, 672), (570, 632)):
        boats.wake(p, x, y, 150)
    wayside.pine(p, curve("70 585, 55 470, 85 360, 70 250"), 16, bark=ASH)
    resting_places.palings(p, curve("0 584, 400 584"), 44, RED)
    with p.at(235, 622, 3.3):
        shrines.torii(p, RED, line=0.35, recede=0.0012)
    lights.halo(p, (440, 492), 40)
    with p.at(440, 612, 1.8):
        shrines.lantern(p, ASH)
    put(p, 520, 612, 78, "behind", anyone(p.rng, WAYFARER), load="pack")
    put(p, 494, 620, 76, "behind", replace(LADY, head="hat", ink=RED, pattern=""), tool="staff")
    for x, y in ((455, 642), (395, 646)):
        resting_places.trunk(p, x - 3, y, 24, ODO * 0.6)
        put(p, x, y, 84, "bench", anyone(p.rng, WAYFARER))
    put(p, 425, 656, 86, "sit-behind", WAYFARER)
    resting_places.bundle(p, 362, 654, 26, RED)
    p.reseed(3)
    for x, y, scale, mast, flip in (
        (985, 665, 0.95, 690, True),
        (760, 715, 1.05, 740, False),
        (1125, 770, 1.3, 800, True),
        (590, 812, 1.35, 850, True),
        (75, 800, 1.2, 850, False),
    ):
        ship(p, x, y, scale, mast, flip=flip, wood=RED * 0.85 if x in (760, 1125) else ASH + SALMON * 0.5)
    p.sign(1045, 55, PAPER)
