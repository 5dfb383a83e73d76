"""The keep above the town, and a procession's plumes between the roofs."""

from __future__ import annotations

import itertools

from tools.press.motifs.animals import birds, carriers
from tools.press.motifs.buildings import joinery, roofs, town
from tools.press.motifs.buildings.joinery import Finish
from tools.press.motifs.buildings.space import parallel
from tools.press.motifs.land import wayside
from tools.press.motifs.land.terrain import band
from tools.press.motifs.land.wayside import ASH, DUST, SALMON, SLATE, VERDIGRIS
from tools.press.motifs.people import gear
from tools.press.motifs.people.figures import Look, put
from tools.press.motifs.sky import clouds
from tools.press.motifs.things import bunting
from tools.press.process.blocks import Press
from tools.press.process.geometry import arc, box, curve, oval, ribbon, under, y_at
from tools.press.process.ink import AI, BERO, ODO, PAPER, SHU, SUMI, UKON

STREET = curve("-20 725, 1220 570")


def keep(p: Press) -> None:
    wayside.sky(p, BERO, UKON * 0.28, 330)
    ridge = curve("0 250, 110 175!, 200 205, 330 115!, 420 170, 520 150!, 700 260, 900 300")
    wayside.crags(p, ridge, 370, (AI * 0.4, ASH, VERDIGRIS * 0.8, SALMON * 0.6), size=75)
    p.fill(box(0, 368, 1200, 800), DUST)
    band(p, PAPER, 368, 420, box(0, 360, 1200, 430), cover=True)
    wayside.copse(p, curve("660 400, 1200 380"), 130, VERDIGRIS + SUMI * 0.12)
    view = parallel((790, 318), 13.5, away=(0.5, -0.22))
    town.castle(p, view, finish=Finish(plaster=PAPER, roof=SLATE * 0.7 + AI * 0.1))
    wayside.pine(p, curve("680 430, 660 350, 610 290"), 12, boughs=4)
    wayside.pine(p, curve("1140 430, 1160 340, 1130 260"), 12, boughs=5)
    town.garden_wall(p, parallel((560, 440), 12), 56, Finish(plaster=PAPER))
    joinery.masonry(p, parallel((560, 440), 12), 56, 3, ASH, batter=0.8, stone=1)
    wayside.far_pines(p, curve("20 410, 540 420"), 55)


def row(p: Press, drop: float, metre: float, end: float = 1200) -> None:
    """Houses along the street's line, `drop` below it."""
    x = -70 - p.rng.uniform(0, 50)
    while x < end:
        width = p.rng.uniform(5.5, 9)
        tiled = p.rng.random() < 0.6
        cover = (
            (AI * 0.3 + SUMI * 0.12, ASH + AI * 0.15)[x % 2 < 1]
            if tiled
            else ODO * p.rng.uniform(0.2, 0.45) + UKON * 0.15
        )
        view = parallel((x, 722 - x * 0.125 + drop), metre, away=(-0.5, -0.34), slope=-0.125)
        storeys = 1 + int(drop < 0 and tiled and p.rng.random() < 0.4)
        finish = Finish(roof=cover, timber=ODO * 0.4 + SUMI * 0.08)
        town.house(
            p, view, width, 5, finish, storeys=storeys, front=town.SHOP, roof=roofs.TILED if tiled else roofs.SHINGLED
        )
        x += (width + 1.6) * metre


def procession(p: Press) -> None:
    """Companies in pairs, each in its own livery behind the men who carry its standard."""
    for lead, pairs, ink, standard in (
        (70, 3, BERO * 0.85, "plume"),
        (240, 4, SUMI * 0.55, "flag"),
        (430, 2, BERO * 0.55, "plume"),
        (720, 4, BERO * 0.85, "flag"),
        (915, 3, SUMI * 0.55, "plume"),
        (1080, 4, BERO * 0.55, "flag"),
    ):
        livery = Look(ink, cut="hakama", sash=ASH + AI * 0.2, swords=True)
        for file, rank in itertools.product((0, 1), range(pairs)):
            x = lead + rank * 27 + file * 10 + p.rng.normal(0, 2)
            y = y_at(STREET, x) - 8 + file * 15
            hand = put(p, x, y, 62, "stroll", livery, flip=True).near
            if not rank and standard == "plume":
                tip = hand + (6, -88 - file * 14)
                gear.stick(p, hand + (-1, 14), tip, 1.8, SUMI * 0.7)
                p.fill(ribbon(arc(tip - (0, 22), 92, 34), (1, 7, 10, 11, 7)), PAPER if file else SUMI * 0.6, 0.6)
                birds.down(p, oval(tip[0], tip[1] - 4, 5, 13), 40, 90, 8)
            elif not rank and file:
                bunting.banner(p, hand[0], hand[1] + 10, 115, SHU * 0.6 if lead < 900 else PAPER, "大久保")
    with p.at(605, 655, 0.66, flip=True):
        carriers.palanquin(p, None, bearers=Look(BERO * 0.85, gaiters=AI), closed=SUMI * 0.75)


def compose(p: Press) -> None:
    keep(p)
    row(p, -235, 8, 420)
    wayside.copse(p, curve("0 545, 130 535"), 90, VERDIGRIS)
    row(p, -175, 10, 560)
    wayside.copse(p, curve("760 520, 1200 495"), 60, VERDIGRIS)
    clouds.mist_bars(
        p,
        478,
        "380 1250, 200 1250, 300 1250, -50 1250, -50 1250, -50 500",
        height=19,
        ink=SHU * 0.04,
        blush=SHU * 0.24,
        line=0.9,
    )
    p.fill(under(STREET - (0, 60), 820), UKON * 0.14 + ODO * 0.08)
    wayside.copse(p, curve("240 625, 340 612"), 110, VERDIGRIS)
    row(p, -58, 14)
    procession(p)
    row(p, 140, 20)
    wayside.pine(p, curve("1080 830, 1060 770, 1090 700"), 14, spread=0.45)
    wayside.copse(p, curve("700 850, 900 840"), 110, VERDIGRIS + SUMI * 0.1)
    p.sign(70, 42, SHU * 0.4)
