"""Seen from an upper window at sunrise, persimmons and radishes are sold from mats down a street of shingled shops."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from itertools import cycle

import numpy as np

from tools.press.motifs.buildings import roofs, space, town
from tools.press.motifs.buildings.joinery import Finish
from tools.press.motifs.buildings.space import View, grid, plane
from tools.press.motifs.land import backdrops, stippled
from tools.press.motifs.land.wayside import SALMON
from tools.press.motifs.people import figures, gear
from tools.press.motifs.people.figures import FARMER, FARMWIFE, LADY, TRAVELLER, WAYFARER, Look, anyone, person
from tools.press.motifs.plants import flowers
from tools.press.motifs.things import bunting, timber
from tools.press.process.blocks import Press
from tools.press.process.geometry import arc, curve, ribbon, scallop
from tools.press.process.ink import AI, BENGARA, KUSA, ODO, PAPER, SHU, SUMI, TAN, UKON


def radishes(p: Press) -> None:
    """A heap of long white roots, 60 wide, lying on the origin."""
    for row in range(3):
        for x in range(-24 + row * 5, 14 - row * 4, 8):
            root = arc((x + 14, -12 - row * 5), 150, 30, p.rng.normal(0, 12))
            p.fill([scallop(p.rng, ribbon(arc(root[0], a, 16, 30), (1, 4, 0)), 3, 1) for a in (-80, -45, -10)], KUSA)
            p.fill(ribbon(root, (5, 7, 6, 4, 0.5)), PAPER, 0.5)


def persimmons(p: Press) -> None:
    """A heaped basket, 40 wide, standing on the origin."""
    for row in (2, 1, 0):
        for x in range(-14 + row * 4, 16 - row * 4, 7):
            flowers.persimmon(p, (x, -26 - row * 5), 4)
    with p.at(0, -19, 1.35):
        gear.basket(p, filling=None)


def greens(p: Press) -> None:
    with p.at(0, -19, 1.35):
        gear.basket(p)


def tubs(p: Press) -> None:
    with p.at(0, -25, 1.3):
        gear.tub(p)


def bales(p: Press) -> None:
    timber.bale(p, 0, 0)


def pitch(p: Press, view: View, x: float, z: float, wares: Callable[[Press], None]) -> None:
    """A seller under her hat, on a mat at the gutter."""
    r, side = p.rng, np.sign(x)
    mat = view.level(x - 1.3, x + 1.3, z - 0.9, z + 0.8)
    plane(p, mat, UKON * r.uniform(0.3, 0.5) + ODO * 0.25, 0.8)
    grid(p, mat, 1, 12, 0.4)
    look = replace(anyone(r, FARMWIFE), head=("hat", "cone", "round")[r.integers(3)])
    with view.stand(p, x + side * 0.7, 0, z + 0.3, flip=side > 0):
        person(p, ("offer", "sit", "kneel", "squat")[r.integers(4)], look)
    for shift, nearer in ((-side * 0.7, -0.2), (-side * 0.2, 0.55)):
        with view.stand(p, x + shift, 0, z - nearer, height=1.5):
            wares(p)


def compose(p: Press) -> None:
    x: float
    z: float
    view = space.perspective((500, 225), eye=6.4, focal=800)
    backdrops.sky(p, 240, BENGARA * 0.6 + TAN * 0.2, UKON * 0.4)
    backdrops.ridge(p, curve("-10 190, 160 150, 330 195, 560 130, 720 175, 1210 200"), 270, BENGARA * 0.4 + SUMI * 0.2)
    earth = backdrops.ground(p, 262, UKON * 0.08 + ODO * 0.08, ODO * 0.35 + SUMI * 0.14)
    stippled.stipple(p, earth, 900, 1.1, BENGARA + SUMI * 0.3)
    autumn = (BENGARA * 0.55, TAN * 0.55, UKON * 0.65, SHU * 0.4 + ODO * 0.3)
    stippled.thicket(p, curve("-10 290, 400 268, 620 268, 1210 300"), 55, autumn, size=26)
    stippled.tree(p, curve("90 480, 110 340, 80 230, 120 130"), 18, (UKON * 0.7, UKON * 0.5 + TAN * 0.2))
    stippled.tree(p, curve("960 420, 940 300, 975 200, 950 140"), 15, autumn[:2])
    shops = Finish(roof=SUMI * 0.4 + ODO * 0.25, timber=SALMON * 0.6 + UKON * 0.2, cloth=BENGARA * 0.8)
    for z in (96, 84, 73, 63, 54, 45, 37, 29, 21, 13):
        for x in (-7.5, 8.5):
            plot = view.moved(x + p.rng.normal(0, 0.25), 0, z + 7.4 * (x > 0), turn=-90 * np.sign(x))
            inks = replace(shops, roof=shops.roof if z % 3 else ODO * 0.5 + BENGARA * 0.2)
            tall = x > 0 and z in (21, 37, 63)
            town.house(p, plot, 7.4, 7, inks, storeys=1 + tall, front=town.SHOP, roof=roofs.SHINGLED)
    for x, z, ink, text in ((6.6, 38, UKON * 0.5, ""), (-6.3, 27, PAPER, "朝市"), (7.2, 19.5, SHU * 0.6, "名物")):
        foot = view(x, 0, z)
        bunting.banner(p, foot[0], foot[1], view.size(z=z) * 6, ink, text)
    for z in np.geomspace(85, 30, 7):
        figures.crowd(p, view(p.rng.uniform(-5, 5.5, 4), 0, z * p.rng.uniform(0.95, 1.05, 4)), view.size(z=z) * 1.7)
    p.reseed(1)
    stalls = cycle(
        (
            bales,
            persimmons,
            greens,
            tubs,
            radishes,
            persimmons,
            greens,
            radishes,
            persimmons,
            radishes,
            radishes,
            persimmons,
        )
    )
    for z in (27, 22, 18, 14.8, 12.2, 10.2):
        for x in (-4.5, 4.9):
            pitch(p, view, x, z + p.rng.normal(0, 0.3), next(stalls))
    buyer = replace(LADY, head="hat", ink=BENGARA * 0.6, sash=SUMI * 0.7)
    buyers: tuple[tuple[float, float, str, Look, gear.Load], ...] = (
        (1.8, 24, "away", WAYFARER, ""),
        (1.1, 23, "away", TRAVELLER, "pack"),
        (-2, 20, "stroll", buyer, ""),
        (-1.4, 19.4, "carry", FARMER, "sheaves"),
        (2.6, 15, "pick", replace(FARMWIFE, head="cone"), "basket"),
        (2, 14.4, "behind", replace(buyer, ink=ODO * 0.7), ""),
        (-1.3, 12.6, "away", TRAVELLER, "pack"),
        (-2.1, 11.9, "stand", buyer, ""),
        (-1.5, 11.4, "behind", replace(buyer, ink=SUMI * 0.5), ""),
        (1.1, 10.4, "carry", replace(FARMER, ink=AI * 0.7), "baskets"),
    )
    for x, z, pose, look, load in buyers:
        with view.stand(p, x, 0, z, flip=x < 0):
            person(p, pose, look, load=load)
    p.sign(1136, 42, UKON * 0.3)
