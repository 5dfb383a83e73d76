"""The tall pole and lanterns of a festival float rise over misty roofs at dusk."""

from __future__ import annotations

import numpy as np

from tools.press.motifs.animals import birds
from tools.press.motifs.buildings import carpentry, joinery, roofs, space, town
from tools.press.motifs.buildings.joinery import Finish
from tools.press.motifs.buildings.space import grid, plane
from tools.press.motifs.land import wayside
from tools.press.motifs.land.terrain import band
from tools.press.motifs.people import figures
from tools.press.motifs.people.figures import person
from tools.press.motifs.plants import groves
from tools.press.motifs.sky import lights
from tools.press.motifs.things import bunting
from tools.press.process.blocks import Press
from tools.press.process.geometry import Points, arc, box, curve, oval, poly, resample, ribbon, scatter
from tools.press.process.ink import AI, BENGARA, BENI, MATSU, MURASAKI, ODO, PAPER, SHU, SUMI, TAN, UKON

GOLD, LACQUER, RED = UKON * 0.4 + ODO * 0.3, SUMI * 0.72 + BENGARA * 0.15, SHU * 0.5 + BENGARA * 0.25
MIST = TAN * 0.05 + MURASAKI * 0.04


def pole(p: Press, x: float, foot: float) -> None:
    """A red cone at its foot, then straw knots, a sacred bough, a streamer and a gilt blade."""
    carpentry.beam(p, (x, foot), (x, 95), 4.5, ODO * 0.5 + SUMI * 0.2)
    cone = poly((x - 23, foot), (x - 3, foot - 112), (x + 3, foot - 112), (x + 23, foot))
    p.fill(cone, RED, 0.9)
    for share in (-0.5, 0, 0.5):
        p.line([(x + share * 5, foot - 110), (x + share * 23, foot)], 0.5)
    for y in range(190, 250, 13):
        p.fill(oval(x, y, 6, 3), GOLD, 0.6)
    for side in (-1, 1):
        groves.foliage(p, x + side * 20, 282, 24, 11, MATSU * 0.6, leaf=2)
        for reach in (12, 25, 37):
            p.fill(ribbon(arc((x + side * reach, 288), 80, 17, 20), (2, 4, 3)), PAPER, 0.5)
    for spec, ink in (("0 0, 45 14, 90 8, 140 30, 190 28", RED), ("0 6, 40 28, 85 30, 120 52, 155 58", PAPER)):
        p.fill(ribbon(curve(spec) + (x, 140), (7, 8, 4, 7, 0)), ink, 0.6)
    p.fill(ribbon(arc((x, 100), -92, 50, 28), (4, 7, 6)), GOLD, 0.8)
    p.fill(oval(x, 102, 8, 2.5), GOLD, 0.7)


def wheel(p: Press, x: float, y: float, radius: float) -> None:
    p.fill(oval(x - 4, y, radius * 0.92, radius), LACQUER, 0.8)
    p.fill(oval(x, y, radius * 0.92, radius), LACQUER, 0.8)
    p.fill(oval(x, y, radius * 0.72, radius * 0.79), ODO * 0.4 + SUMI * 0.1, 0.6)
    for turn in np.linspace(0, 2 * np.pi, 16, endpoint=False):
        carpentry.beam(p, (x, y), (x + radius * 0.75 * np.cos(turn), y + radius * 0.82 * np.sin(turn)), 2, LACQUER, 0.4)
    p.fill(oval(x, y, 6, 6.5), GOLD, 0.8)


def great_float(p: Press) -> None:
    view = space.parallel((790, 690), 29, away=(-0.6, -0.1), slope=-0.05)
    sides = ((view.moved(0, 0, 3.2, turn=-90), 3.2), (view, 4.4))
    pole(p, 826, 468)
    p.tint(oval(830, 747, 125, 13), SUMI * 0.2, 4)
    wheel(p, 752, 707, 33)
    for side, length in sides:
        plane(p, side.upright(0, length, -0.9, 0), BENGARA * 0.3 + SUMI * 0.35, 0.8)

    def gallery() -> None:
        for side, length in sides:
            p.fill(side.upright(0, length, 4.3, 6.9), UKON * 0.3 + TAN * 0.15)
            for u in (0.05, length / 2, length - 0.05):
                plane(p, side.upright(u - 0.08, u + 0.08, 4.3, 6.9), LACQUER, 0.6)
            for u in np.arange(0.55, length - 0.3, 0.66):
                with side.stand(p, u, 4.3, 0, height=2.3, flip=u < length / 2), p.shadow(AI * 0.6 + SUMI * 0.25):
                    person(p, "sit", figures.TOWNSMAN, near=(14, -42), tool="pipe")
            plane(p, side.upright(0, length, 6.0, 6.9), RED, 0.7)
            grid(p, side.upright(0, length, 6.0, 6.3), 24, 1, 1, GOLD)

    eaves = roofs.Roof(overhang=0.7, pitch=0.7, sag=0.5, lift=0.25)
    roofs.roof(
        p, view.moved(0, 6.9), 4.4, 3.2, eaves, Finish(roof=SUMI * 0.45 + AI * 0.15, plaster=GOLD, timber=RED), gallery
    )
    for side, length in sides:
        plane(p, side.upright(0, length, 0, 4.3), RED, 0.9)
        brocade = side.upright(0.3, length - 0.3, 0, 3.2)
        plane(p, brocade, BENGARA * 0.45 + SUMI * 0.2, 0.7)
        with p.inside(brocade):
            for x, y in scatter(p.rng, brocade, 26):
                p.fill(ribbon(arc((x, y), p.rng.uniform(0, 360), 34, 520, 24, 1.6), (0.5, 2.6, 1)), GOLD)
            x, y = side(length / 2, 2)
            with p.at(x, y, 0.7):
                birds.heron_flying(p)
        plane(p, side.upright(0, length, 3.4, 4), GOLD, 0.7)
        grid(p, side.upright(0, length, 3.4, 4), 18, 3, 0.8, BENGARA)
        for u in np.linspace(0, length, 4):
            p.fill(ribbon(resample([side(u, 4), side(u, 2.4)]), (1.5, 1.5, 6, 1.5, 5, 7)), UKON * 0.2, 0.6)
        joinery.railing(p, side.moved(0, 4.3), length, GOLD, height=0.5)
    for u in (0.8, 3.7):
        x, y = view(u, -0.8)
        wheel(p, x, y, 35)


def lantern_frame(p: Press, x: float, top: float, rows: tuple[int, ...]) -> None:
    lights.halo(p, (x, top + 115), 125, strength=0.25)
    carpentry.beam(p, (x, 738), (x, top - 22), 3.5, LACQUER)
    for row, count in enumerate(rows):
        y, half = top + row * 31, count * 10
        carpentry.beam(p, (x - half, y - half * 0.12), (x + half, y + half * 0.12), 1.6, LACQUER)
        for u in (np.arange(count) - (count - 1) / 2) * 20:
            with p.at(x + u, y + u * 0.12, 0.27, tilt=p.rng.normal(2, 3)):
                lights.paper_lantern(p, SHU * 0.55 if abs(u) < 1 else UKON * 0.25, text="" if abs(u) < 1 else "祭")


def street(p: Press, run: Points, metre: float, pitch: float = 9) -> None:
    """Tiled houses along `run`, `pitch` metres apart."""
    finish = Finish(roof=SUMI * 0.24 + AI * 0.08).under(AI * 0.05, lit=0.7)
    for x, y in resample(run, metre * pitch):
        view = space.parallel((x, y + p.rng.normal(0, metre * 0.6)), metre, away=(-0.5, -0.3), slope=0.02)
        town.house(p, view, p.rng.uniform(6.5, 9), 6, finish, storeys=1 + int(p.rng.random() < 0.3), front=town.SHOP)


def mist(p: Press, full: float, gone: float) -> None:
    """It thickens down to `full`, and hides all below."""
    band(p, MIST, full, gone, cover=True)
    p.fill(box(0, full - 1, 1200, 800), MIST)


def compose(p: Press) -> None:
    wayside.sky(p, AI * 0.65 + SUMI * 0.2, TAN * 0.12 + BENI * 0.22, 560, wash=BENI * 0.03 + SUMI * 0.05, reach=230)
    hills = curve("-10 480, 120 425!, 260 470, 380 460, 600 540, 900 550, 1210 490")
    wayside.slope(p, hills, AI * 0.16, AI * 0.35, foot=625, depth=44, folds=7, scrub=0.6)
    with p.shadow(AI * 0.3 + SUMI * 0.4), p.at(215, 612, 0.42):
        carpentry.pagoda(p)
    wayside.far_pines(p, curve("40 618, 400 622"), 52, SUMI * 0.6)
    wayside.far_pines(p, curve("1000 625, 1210 615"), 66, SUMI * 0.6)
    mist(p, 622, 570)
    street(p, curve("610 648, 200 646"), 5.5, 14)
    mist(p, 662, 622)
    street(p, curve("500 694, 300 686, 60 690"), 7.5, 14)
    street(p, curve("1180 690, 940 686"), 7.5, 13)
    mist(p, 708, 662)
    street(p, curve("190 730, -30 725"), 9)
    mist(p, 748, 700)
    # The street opens in front of the float.
    p.bokashi(box(0, 680, 1200, 800), ODO * 0.2 + SUMI * 0.14, (0, 770), (0, 690))
    for x, tall, ink in ((975, 175, PAPER), (1025, 150, RED)):
        bunting.banner(p, x, 735, tall, ink, "御祭礼")
    with p.at(80, 70, 0.9):
        lantern_frame(p, 672, 385, (1, 3, 5, 5, 5, 5, 5))
        great_float(p)
    street(p, curve("580 738, 480 738"), 9.5)
    lights.lantern_string(p, curve("600 708, 642 716, 685 690"), 5, (9, 10))
    for x, y in ((640, 752), (668, 760), (700, 750), (728, 762), (925, 756), (950, 762)):
        figures.put(p, x, y, 42, "stand", figures.TOWNSMAN, flip=x > 800)
    street(p, curve("1200 790, 1090 795"), 12.5)
    street(p, curve("290 775, 120 768"), 11)
    wayside.pine(p, curve("440 830, 425 770, 450 715, 435 675"), 11, boughs=6, bare=0.35, spread=0.3)
    street(p, curve("110 835, -50 805"), 15)
    wayside.pine(p, curve("1150 830, 1120 680, 1160 540, 1125 410"), 22, spread=0.22)
    birds.far_birds(p, curve("300 330, 390 295, 480 300"), 5, 7)
    p.sign(64, 42, UKON * 0.3)
