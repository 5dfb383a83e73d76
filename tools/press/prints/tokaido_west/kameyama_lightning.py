"""Lightning whitens the castle's turret and its long wall."""

from __future__ import annotations

from tools.press.motifs.buildings import joinery, town
from tools.press.motifs.buildings.joinery import Finish
from tools.press.motifs.buildings.space import parallel
from tools.press.motifs.coordinates import xy
from tools.press.motifs.land import resting_places, stippled, terrain, wayside
from tools.press.motifs.land.terrain import band
from tools.press.motifs.land.wayside import ASH, NEEDLES, SALMON, SLATE
from tools.press.motifs.sky import clouds, lights
from tools.press.process.blocks import Press
from tools.press.process.geometry import curve, oval, rough, under
from tools.press.process.ink import AI, PAPER, SHU, SUMI, TAN, UKON

WHITE = Finish(roof=SUMI * 0.26 + AI * 0.12, plaster=PAPER, timber=ASH * 0.6)


def storm(p: Press) -> None:
    wayside.sky(p, SUMI * 0.7, SHU * 0.6, 600, wash=TAN * 0.4 + UKON * 0.1, reach=300)
    band(p, SUMI * 0.6, 130, 480)
    terrain.hill(p, curve("0 570, 130 535!, 260 580, 380 555!, 600 620"), 640, SUMI * 0.7, TAN * 0.3)
    resting_places.flats(p, 625, 790, ASH + TAN * 0.15, SLATE, belts=14)
    wayside.far_pines(p, curve("150 630, 420 628"), 44, lean=-10)
    wayside.thatches(p, curve("150 645, 30 668"), 4, (5, 8))
    clouds.lightning(p, (400, 120), (230, 555), width=6, ink=UKON * 0.25, forks=5)
    for spec, tone in (
        ("-20 250, 250 205, 520 225, 800 150, 1220 200", 0.56),
        ("-20 120, 400 110, 800 60, 1220 90", 0.7),
    ):
        hem = rough(p.rng, curve(spec), 17, 120, 4)
        bank = under(hem, -20)
        p.fill(bank, SUMI * (tone - 0.18))
        p.edge(bank, hem, SUMI * 0.28, 46)


def compose(p: Press) -> None:
    storm(p)
    wayside.copse(p, curve("1080 470, 1200 440"), 230, NEEDLES)
    for x, y in ((200, 715), (320, 655), (440, 590), (560, 520), (680, 450)):
        view = parallel((x, y), 19, away=(0.5, 0.1), slope=-0.16)
        joinery.masonry(p, view, 8, 9, ASH, batter=1.5, stone=0.95)
        town.garden_wall(p, view, 7.5, WHITE, height=2.6)
        p.marks([oval(*xy(view(along, 1.3)), 2.6) for along in (1.2, 3, 4.8)])
    town.castle(p, parallel((790, 350), 19, away=(0.62, 0.1), slope=-0.14), 11, 10, WHITE, tiers=2, base=14, stone=ASH)
    wayside.copse(p, curve("20 830, 230 770"), 130, NEEDLES)
    bank = curve("60 810, 380 690, 700 590, 1000 500, 1200 400")
    wayside.slope(p, bank, ASH * 1.4, SLATE * 0.8, depth=36, folds=6)
    wayside.pine(p, curve("640 670, 610 570, 550 490, 530 380"), 19, boughs=5)
    road = wayside.slope(
        p,
        curve("250 810, 600 715, 950 605, 1200 500"),
        TAN * 0.35 + UKON * 0.12,
        ASH * 0.5,
        depth=12,
        folds=0,
        scrub=0.3,
    )
    stippled.stipple(p, road, 200, 1.1, SUMI * 0.6)
    resting_places.rushes(p, curve("700 668, 950 590, 1200 486"), 18, SLATE, wind=-25)
    resting_places.tussock(p, 640, 670, 56)
    wayside.slope(p, curve("560 810, 900 700, 1200 570"), SLATE, SUMI * 0.4, folds=4)
    wayside.pine(p, curve("1140 830, 1120 700, 1060 600, 1050 500"), 28, bark=ASH + SALMON * 0.5, boughs=5)
    terrain.rain(p, 112, 120, SUMI * 0.5)
    lights.pale_rain(p, 70, angle=108)
    p.sign(80, 55, SHU * 0.5)
