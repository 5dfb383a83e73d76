"""A lone pine and a torii hold on to the long slant of a cape while lightning walks over the sea."""

from __future__ import annotations

from tools.press.motifs.buildings import shrines
from tools.press.motifs.land import backdrops, terrain, wayside
from tools.press.motifs.land.terrain import band
from tools.press.motifs.land.wayside import ASH, DUST, NEEDLES, SLATE
from tools.press.motifs.plants import groves, trees
from tools.press.motifs.plants.trees import Coat
from tools.press.motifs.sky import clouds, lights
from tools.press.motifs.water import currents, waves
from tools.press.process.blocks import Press
from tools.press.process.geometry import box, curve, rough, under
from tools.press.process.ink import AI, BENGARA, KUSA, MATSU, ODO, PAPER, SHU, SUMI, UKON

BROW = curve("-20 215, 130 275, 300 372, 470 470, 560 505, 720 610, 860 715, 960 810")


def storm(p: Press) -> None:
    backdrops.sky(p, 520, SUMI * 0.85, ODO * 0.06, SUMI * 0.09, reach=200)
    lights.halo(p, (1010, 380), 110, PAPER, 0.5)
    band(p, SUMI * 0.25 + AI * 0.08, 150, 500)
    clouds.lightning(p, (960, 130), (1040, 520), width=4.5, ink=PAPER, forks=5)
    # Each bank of cloud is darkest along its torn lower edge.
    for spec, tone in (
        ("-20 40, 300 70, 620 120, 900 195, 1220 270", 0.3),
        ("-20 -10, 600 50, 900 85, 1220 150", 0.46),
    ):
        hem = rough(p.rng, curve(spec), 18, 110, 4)
        p.fill(under(hem, -40), SUMI * tone + AI * 0.06)
        p.edge(under(hem, -40), hem, SUMI * 0.25, 36)
    terrain.hill(p, curve("640 520, 760 492!, 850 508, 930 522"), 524, SUMI * 0.4)
    sea = box(0, 520, 1200, 820)
    p.fill(sea, AI * 0.5 + MATSU * 0.2)
    currents.chop(p, sea, far=36, near=150, ink=AI * 0.75 + MATSU * 0.15, pale=AI * 0.16, foam=0.3)
    band(p, AI * 0.5, 510, 620, sea)


def compose(p: Press) -> None:
    storm(p)
    p.reseed(1)
    foot = curve("600 540, 700 555!, 790 610!, 850 625!, 930 720!, 990 810!, 600 810!", True)
    terrain.cliff(p, foot, NEEDLES, (ASH, SLATE, SLATE * 0.7), SUMI * 0.28, 44, -0.25, bare=1)
    waves.swell(p, curve("820 800, 900 735, 980 700!, 1090 750, 1220 730"), 70, 50, 26, -1, AI * 0.7 + MATSU * 0.3)
    waves.spray(p, curve("850 640, 930 650, 1020 690"), 160, 24)
    with p.at(535, 518, 0.95):
        shrines.torii(p, SHU * 0.6 + SUMI * 0.08)

    # Every bough has been combed the same way.
    coat = Coat(BENGARA * 0.2 + SUMI * 0.3, MATSU * 0.6 + SUMI * 0.2)
    for spec, wide in (
        ("290 290, 380 280, 470 310, 570 310", 11),
        ("320 225, 430 205, 540 235, 670 235", 13),
        ("370 170, 460 135, 560 150, 680 150", 12),
    ):
        trees.bough(p, curve(spec), wide, 74, 10, coat)
    trees.limb(p, trees.crook(p, curve("240 370, 280 300, 315 225, 385 162"), 18), 38, 13, coat)
    p.reseed(2)
    wayside.slope(p, BROW, MATSU * 0.14 + KUSA * 0.1 + DUST, MATSU * 0.4, depth=50, folds=8)
    groves.reed_bed(p, BROW[:330] + (0, 8), 22, MATSU * 0.8 + SUMI * 0.2, 52, 10)
    for spec in ("40 430!, 130 420!, 230 490!, 300 580!, 90 560!", "400 600!, 470 590!, 570 660!, 620 740!, 440 720!"):
        terrain.cliff(p, curve(spec, True), NEEDLES, (ASH, SLATE * 0.7), SUMI * 0.25, 40, -0.3)
    for spec, tone in (("-20 470, 150 530, 340 600, 520 700, 740 810", 0.16), ("-20 640, 170 700, 380 810", 0.34)):
        wayside.slope(p, curve(spec), MATSU * 0.28 + SUMI * tone, SLATE * 0.5, depth=36, folds=4)
        groves.reed_bed(p, curve(spec) + (0, 8), 30, SUMI * 0.75, 52, 12)
    terrain.rain(p, 58, 110, SUMI * 0.38)
    p.sign(64, 42, UKON * 0.3)
