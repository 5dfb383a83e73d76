"""Across a lagoon left as white paper, a red ferry nears the red gate of the barrier and its queue."""

from __future__ import annotations

from dataclasses import replace

from tools.press.motifs.animals import carriers
from tools.press.motifs.buildings import roofs, town
from tools.press.motifs.buildings.joinery import Finish
from tools.press.motifs.buildings.space import parallel
from tools.press.motifs.coordinates import xy
from tools.press.motifs.land import long_views, resting_places, stippled, terrain, wayside
from tools.press.motifs.land.terrain import band
from tools.press.motifs.land.wayside import ASH, DUST, SLATE
from tools.press.motifs.people.figures import FARMER, TRAVELLER, anyone, put
from tools.press.motifs.things import bunting
from tools.press.motifs.water import boats, currents
from tools.press.process.blocks import Press
from tools.press.process.geometry import box, curve, resample, rough
from tools.press.process.ink import AI, BERO, ODO, PAPER, SHU, SUMI

RED = SHU * 0.8
OFFICE = Finish(roof=SUMI * 0.42, timber=RED, cloth=PAPER, plaster=PAPER)


def shore(p: Press) -> None:
    terrain.hill(p, curve("-20 195, 150 160!, 330 185, 500 140!, 700 170, 900 200"), 218, SUMI * 0.25, DUST * 0.4)
    ridge = curve("460 240, 620 180, 740 140, 850 85!, 950 120, 1050 100!, 1220 150")
    wayside.crags(p, ridge, 270, (SLATE * 0.8, ASH, ASH * 0.6), size=70, mist=DUST * 0.5)
    wayside.sea(p, 216, pale=DUST * 0.15, ink=AI * 0.3)
    band(p, BERO * 0.5 + SUMI * 0.1, 810, 660)
    edge = rough(p.rng, curve("1220 225!, 640 232, 450 270, 300 326!, 470 362, 800 386, 1220 404!"), 2)
    p.fill(edge, DUST * 0.6, 1)
    stippled.stipple(p, edge, 400, 1.1)
    wayside.copse(p, curve("640 280, 1200 285"), 100, gap=0.35)
    wayside.far_pines(p, curve("350 318, 470 280, 600 258"), 74, gap=0.18)
    town.house(
        p, parallel((915, 315), 17), 15, 6, OFFICE, front=("plaster", "open", "shop", "plaster"), roof=roofs.HIPPED
    )
    for run in ("410 330, 650 338", "780 342, 1210 356"):
        resting_places.palings(p, curve(run), 46, RED)
    town.pavilion(p, parallel((645, 344), 29), 4.6, 2, OFFICE, height=4, roof=roofs.TILED)
    for x, y in ((455, 346), (520, 348), (585, 350), (850, 360), (1160, 372)):
        bunting.banner(p, x, y, 185, RED, "御関所")
    quay = curve("470 361, 800 386, 1220 404")
    wayside.paving(p, quay, quay + (0, 16), 46, 2)
    for x, y in resample(quay + (0, 16), 130):
        boats.wake(p, x, y, 130)
    long_views.party(p, 660, 364, 46, 5, rise=-0.06)
    long_views.party(p, 770, 374, 48, 4, flip=True, rise=0.05)
    with p.at(930, 385, 0.5, flip=True):
        carriers.horse(p, gait="stand", burden="trunks")
    long_views.party(p, 1010, 388, 50, 3, flip=True, rise=0.05)


def ferry(p: Press, x: float, y: float, scale: float, seats: tuple[float, ...], *, official: bool) -> None:
    """An `official` boat has a mat cabin and flies a banner."""

    def aboard(spot: boats.Spot) -> None:
        if official:
            bunting.banner(p, *xy(spot(-0.5)), 150, RED, "御用", tilt=-4)
            boats.awning(p, *xy(spot(-0.3)), 64, 42, DUST * 0.5)
        for i, along in enumerate(seats):
            look = replace(anyone(p.rng, TRAVELLER), head="hat" if i % 2 else "cone")
            put(p, *xy(spot(along) + (0, i % 2 * 5)), 64, ("rest", "sit-behind", "sit")[i % 3], look, flip=i % 3 == 2)
        put(p, *xy(spot(-0.8)), 64, "pole", FARMER, tool="pole")

    boats.wake(p, x - 190 * scale, y + 6 * scale, 200 * scale)
    with p.at(x, y, scale):
        boats.skiff(p, aboard, wood=RED * 0.9, yaw=-6, above=0.3, prow=34, line=0.8)


def compose(p: Press) -> None:
    wayside.sky(p, SHU * 0.7, PAPER, 218, wash=ODO * 0.04)
    shore(p)
    currents.wavelets(p, box(0, 400, 1200, 800), 130, size=18, ink=AI * 0.8)
    for x, y, tall in ((50, 232, 24), (300, 228, 20)):
        boats.far_sail(p, x, y, tall)
    with p.at(170, 345, 0.44):
        boats.junk(p, wood=RED * 0.8)
    ferry(p, 950, 510, 0.8, (0.45, 0.25, -0.1), official=False)
    ferry(p, 490, 675, 1.7, (0.58, 0.42, 0.3, 0.12), official=True)
    for x, top in ((1090, 690), (1122, 660), (1160, 705)):
        wayside.wood(p, curve(f"{x} 820, {x + 5} {top}"), 17, 14, ASH)
    long_views.spit(p, curve("-20 770, 150 778, 360 800"), 60, SLATE * 0.8, SLATE, 50)
    p.sign(70, 44, PAPER)
