"""A ring of hatted dancers turns round the drum tower, and the lanterns throw their shadows out like spokes."""

from __future__ import annotations

from dataclasses import replace
from itertools import product

import numpy as np

from tools.press.motifs.buildings import carpentry, roofs, rooms, space, town
from tools.press.motifs.buildings.joinery import Finish
from tools.press.motifs.buildings.space import block, plane
from tools.press.motifs.land import stippled
from tools.press.motifs.land.terrain import SHEET
from tools.press.motifs.people import crowds, figures
from tools.press.motifs.people.figures import put
from tools.press.motifs.sky import clouds, lights
from tools.press.motifs.things import bunting
from tools.press.process.blocks import EVEN, Press
from tools.press.process.geometry import blob, curve, oval, resample, ribbon, unit
from tools.press.process.ink import AI, ASAGI, BENGARA, BERO, MATSU, ODO, SHU, SUMI, TAN, UKON

CENTRE = np.array((620.0, 545))
WOOD = ODO * 0.6 + TAN * 0.15
YUKATA = (ASAGI * 0.25, BERO * 0.75, AI * 0.1, AI * 0.85, BERO * 0.45)
STEPS = ("sway", "stroll", "cast", "away", "sway", "carry", "behind")


def drum_tower(p: Press) -> None:
    view = space.parallel(CENTRE + (-88, 22), 46, away=(0.45, -0.4))
    for x, z in product((0, 2.6), (2.4, 0)):
        block(p, view, (x, x + 0.16), (0, 3), (z, z + 0.16), WOOD)
    for _, side, length in view.walls(2.76, 2.56):
        for a, b in ((0, length), (length, 0)):
            carpentry.beam(p, side(a, 0.2), side(b, 2), 4, WOOD)
        for k in range(8):
            plane(
                p,
                side.upright(k * length / 8, (k + 1) * length / 8, 1.7, 2.9),
                SHU * 0.7 if k % 2 else UKON * 0.12,
                0.7,
            )
    deck = view.moved(y=2.9)
    rooms.planks(p, deck, 2.76, 2.56, WOOD * 0.7)

    def drummer() -> None:
        x, y = deck(1.9, 0.75, 1.1)
        p.fill(ribbon(resample([(x - 14, y), (x + 24, y)]), (38, 48, 38)), BENGARA * 0.8, 1)
        p.fill(oval(x - 14, y, 9, 19), ODO * 0.25, 1.2)
        with deck.stand(p, 0.7, 0, 0.9), p.shadow(AI + SUMI * 0.2):
            hands = figures.person(p, "strike", figures.WORKMAN)
            for hand in hands:
                p.line([hand, hand + (16, -10)], 2.4, taper=EVEN)

    town.pavilion(
        p,
        deck,
        2.76,
        2.56,
        Finish(timber=WOOD, roof=AI * 0.4 + ODO * 0.3),
        height=2.9,
        roof=roofs.Roof(overhang=0.35, hip=1),
        within=drummer,
    )


def dancer(p: Press, x: float, y: float, step: int) -> None:
    """Those beyond the tower catch its light; those on our side stand dark against it."""
    cloth = YUKATA[p.rng.integers(len(YUKATA))]
    look = replace(figures.anyone(p.rng, figures.LADY), ink=cloth, head="cone" if step % 3 else "hat")
    with p.dimmed(AI * float(np.interp(y, (480, 680), (0.03, 0.4)))):
        put(p, x, y, 40 + y * 0.075, STEPS[step % len(STEPS)], look, flip=y < CENTRE[1])


def compose(p: Press) -> None:
    r = p.rng
    woods = (AI * 0.8 + MATSU * 0.3, AI * 0.6 + MATSU * 0.3, AI * 0.7 + BERO * 0.25)
    p.fill(SHEET, AI * 0.55 + BERO * 0.26)
    p.glow(oval(620, 540, 440, 225), ODO * 0.36 + UKON * 0.12, 55, 0.95)
    lights.pool(p, CENTRE, 440)
    stippled.stipple(p, SHEET, 1700, 1.2, AI * 0.9)
    for foot in ("-10 90, 600 70, 1210 80", "430 190, 800 170, 1210 230"):
        stippled.thicket(p, curve(foot), 110, woods, size=50, leaf=3.2)
    town.hall(p, space.parallel((110, 270), 19, away=(0.5, -0.5)), 13, 8, town.VERMILION.under(AI * 0.35, lit=0.8))
    clouds.mist_bars(p, 50, "700 1230, 820 1230, 560 1230, 900 1230, 780 1230", height=14, ink=AI * 0.42 + BERO * 0.12)
    stall = Finish(roof=ODO * 0.3).under(AI * 0.4, lit=1)
    for x, y in ((880, 290), (1030, 345)):
        town.house(p, space.parallel((x, y), 15, away=(0.5, -0.5), slope=0.12), 7, 4, stall, roof=roofs.SHINGLED)
    for x, y, ink in ((780, 285, AI * 0.1), (835, 300, SHU * 0.6)):
        bunting.banner(p, x, y, 150, ink + AI * 0.1, "盆踊")
    for x, y in ((1040, 420), (190, 350), (130, 560), (1090, 590)):
        crowds.throng(p, blob(r, x, y, 85, 26), 17, 34 + y * 0.055, 40 + y * 0.055, tone=AI * 0.25)
    spots = CENTRE + unit(np.arange(0, 360, 12) + r.normal(0, 2.6, 30)) * (315, 172) + r.normal(0, 5, (30, 2))
    for spot in spots:
        away = (spot - CENTRE) / np.hypot(*((spot - CENTRE) / (1, 0.55)))
        p.tint(ribbon(resample([spot, spot + away * 120], n=12), (9, 14, 15, 10, 5, 12, 2)), AI * 0.3, soft=1)
    for behind in (True, False):
        for step in np.argsort(spots[:, 1]):
            if (spots[step, 1] < CENTRE[1]) == behind:
                dancer(p, spots[step, 0], spots[step, 1], int(step))
        if behind:
            drum_tower(p)
    for spec in ("545 275, 300 290, -20 200", "700 255, 960 230, 1220 130"):
        lights.lantern_string(p, curve(spec), 12, (22, 30), (lights.RED_PAPER, UKON * 0.4))
    for foot in ("-20 760, 120 790, 300 850", "940 850, 1080 800, 1220 760"):
        stippled.thicket(p, curve(foot), 130, woods, size=56, leaf=3.6)
    p.sign(64, 42, UKON * 0.3)
