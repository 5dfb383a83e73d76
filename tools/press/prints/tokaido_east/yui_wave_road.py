"""The road creeps along a ledge of mossy cliff, above a slate-grey winter sea that fills the sheet."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from tools.press.motifs.animals import birds
from tools.press.motifs.land import terrain, wayside
from tools.press.motifs.land.terrain import band
from tools.press.motifs.land.wayside import ASH, DUST, SLATE
from tools.press.motifs.people.figures import IN_RAIN, WAYFARER, put
from tools.press.motifs.plants import groves
from tools.press.motifs.water import boats, currents, waves
from tools.press.process.blocks import Press
from tools.press.process.geometry import between, box, curve, ribbon, rough, scallop
from tools.press.process.ink import AI, BENGARA, KUSA, MATSU, ODO, PAPER, SUMI, UKON

STONES = (ASH, ODO * 0.15 + SUMI * 0.16, SLATE * 0.8, DUST)
MOSS = MATSU * 0.4 + KUSA * 0.15 + SUMI * 0.1
SEA, SHALLOW = SUMI * 0.26 + MATSU * 0.14 + AI * 0.36, SUMI * 0.1 + AI * 0.1


def compose(p: Press) -> None:
    wayside.sky(p, SUMI * 0.75, UKON * 0.12, 190, wash=ODO * 0.06)
    range_ = curve("-20 172, 110 140!, 200 160, 310 112!, 420 155, 500 148!, 700 190")
    terrain.hill(p, range_, 194, PAPER, SUMI * 0.25, line=1, spurs=8, shade=SUMI * 0.35)
    wayside.sea(p, 190, ink=SEA, pale=SHALLOW)
    currents.wavelets(p, box(0, 215, 1200, 560), 220, size=20)
    band(p, SEA * 0.6, 700, 380)
    for x, y, tall in ((150, 250, 36), (215, 268, 48), (420, 222, 24)):
        boats.far_sail(p, x, y, tall, hull=SUMI * 0.7)
    cape = curve("700 292, 745 262!, 800 252, 850 212!, 950 195, 1050 160!, 1220 150")
    wayside.far_pines(p, curve("800 256, 850 216, 950 198, 1050 164"), 42, lean=-12)
    with p.inside(box(0, 0, 1200, 292)):
        wayside.crags(p, cape, 330, (MOSS * 0.8, SLATE * 0.7, ASH), size=42, mist=ASH)
    p.fill(scallop(p.rng, ribbon(curve("660 293, 850 294, 1220 292"), (1, 9, 9)), 12, 4), PAPER, 0.6)
    p.reseed(1)
    # Each swell runs from the edge of the sheet to the cliff, so that neither end shows.
    for spec in (
        "-90 580, 100 560, 230 525!, 340 565, 490 590, 620 560!, 730 605, 930 640",
        "-90 690, 110 672, 270 630!, 390 680, 560 700, 700 670!, 930 720",
    ):
        waves.swell(p, curve(spec), 46, 50, 16, 1, SEA)
    p.reseed(2)
    wayside.pine(p, curve("1090 330, 1010 300, 950 310, 880 290"), 13, spread=0.22, bark=ASH, boughs=4)
    # The road doubles back round the point, and goes behind the cliff.
    beyond = curve("802 482, 835 452, 900 432, 1010 420")
    terrain.cliff(p, np.vstack([beyond, curve("1010 520!, 802 520!, 802 482")]), MOSS, STONES, SUMI * 0.3, 30, -0.2)
    p.fill(ribbon(beyond, (20, 15, 10)), DUST * 0.6, 1)
    put(p, 955, 427, 52, "trudge", IN_RAIN, tool="staff")
    upper = curve("1230 200!, 1130 225!, 1080 280, 1030 320!, 1010 400, 960 440!, 950 490!, 1230 600!", True)
    terrain.cliff(p, upper, MOSS, STONES, SUMI * 0.28, 48, -0.15, bare=0.6)
    back = curve("800 476, 880 466, 970 476, 1080 510, 1230 535")
    lip = curve("796 484, 870 490, 950 508, 1060 548, 1230 582")
    lower = np.vstack([lip, curve("1230 830!, 740 830!, 770 730, 820 670!, 795 590, 820 540!, 796 484")])
    terrain.cliff(p, lower, MOSS + SUMI * 0.1, STONES, SUMI * 0.36, 60, -0.2, bare=0.65)
    p.fill(rough(p.rng, between(back, lip), 2), DUST * 0.6, 1.1)
    for x, y, ink, pose in (
        (850, 484, AI * 0.9, "trudge"),
        (905, 490, BENGARA * 0.6, "walk"),
        (935, 498, AI * 0.8, "trudge"),
    ):
        put(p, x, y, 72, pose, replace(WAYFARER, ink=ink, pattern="", head="hat"), flip=True, tool="staff")
    p.fill(scallop(p.rng, ribbon(lip + (0, 6), (6, 18, 24)), 12, 4), MOSS)
    for x, y in lip[[85, 140, 160]]:
        groves.foliage(p, x, y + 14, 44, 20, MATSU * 0.6)
    terrain.grass(p, lip[::2] + (0, 5), 12, wind=-25)
    p.reseed(3)
    waves.swell(p, curve("380 850, 620 755, 710 715, 790 665!, 860 730, 960 775, 1140 860"), 70, 60, 28, 1, SEA)
    waves.swell(p, curve("-90 790, 150 765, 330 715!, 420 765, 600 810, 740 860"), 60, 60, 26, 1, SEA)
    waves.spray(p, curve("700 700, 790 630, 890 720"), 220, 24)
    birds.far_birds(p, curve("560 120, 660 100, 760 125"), 7, 8, stray=14)
    p.sign(66, 44, UKON * 0.3)
