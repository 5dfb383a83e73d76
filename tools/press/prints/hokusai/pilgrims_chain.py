"""White pilgrims climb a path cut along a knife-edge ridge, out of the mist toward a torii."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from tools.press.motifs.buildings import shrines
from tools.press.motifs.land import stippled, terrain
from tools.press.motifs.land.stippled import BLUE_KEY, BLUES
from tools.press.motifs.people.figures import PILGRIM, put
from tools.press.motifs.sky import clouds
from tools.press.process.blocks import Press
from tools.press.process.geometry import box, curve, jag, resample, ribbon, rough
from tools.press.process.ink import ASAGI, BERO, ODO, PAPER, SHU, TAN, UKON

MIST = ASAGI * 0.1
PATH = curve("-20 760, 160 690, 330 610, 470 510, 610 445, 730 345, 840 270, 915 185, 990 160")
WHITE = replace(PILGRIM, cut="robe", sash=BERO * 0.6)


def compose(p: Press) -> None:
    stippled.blue_sky(p, 400, wash=ASAGI * 0.1, blush=TAN * 0.14)
    terrain.hill(p, curve("-10 340, 130 270!, 240 330, 350 305!, 540 400, 700 450"), 470, BERO * 0.35, MIST, spurs=4)
    p.fill(box(0, 465, 1200, 800), MIST)
    terrain.kasumi(p, 520, -100, 395, 13, PAPER)
    far = curve("-10 520, 110 470!, 250 505, 400 440!, 560 470")
    terrain.hill(p, far, 620, BERO * 0.6, MIST, trees=14, line=0.8, spurs=4, scrub=BLUE_KEY)
    clouds.mist_bars(p, 545, "-40 300, -40 190, -40 380", height=17, line=0.7)

    # The dark crest behind the path shows off the white robes.
    crest = curve(
        "-20 700, 130 620, 290 500, 420 410!, 540 370, 660 255!, 780 205, 880 140, 990 150!, 1060 250, 1220 330"
    )
    stippled.down(p, jag(p.rng, crest, 8, 44), BERO * 0.5, BERO * 0.4, folds=16, dots=900)
    with p.at(945, 172, 0.8):
        shrines.torii(p, SHU * 0.8, line=0.8)
    p.fill(rough(p.rng, ribbon(PATH, (46, 34, 24, 14)), 2), ODO * 0.25 + BERO * 0.14, 1)
    trail = resample(PATH, n=101)
    for at, pose in ((80, "away"), (66, "trudge"), (61, "away"), (44, "trudge"), (30, "away"), (25, "walk")):
        x, y = trail[at]
        put(p, x, y + 6, 126 - at * 0.85, pose, replace(WHITE, head="hat" if at % 4 else "round"), tool="staff")
    p.reseed(1)
    face = np.vstack([PATH + (8, 14), curve("1000 174, 1030 290!, 1100 370, 1130 470!, 1220 560!, 1220 820!, -20 820")])
    terrain.cliff(p, face, ASAGI * 0.4, (ASAGI * 0.2, ODO * 0.08, BERO * 0.22), BERO * 0.45, 64, 0.3, bare=0.62)
    for spec in ("420 820, 600 680, 780 600, 900 480, 1010 520, 1220 660", "760 820, 960 720, 1100 690, 1220 720"):
        stippled.firs(p, curve(spec)[40:] + (0, 10), 52, BLUES, gap=0.4)
        stippled.down(p, curve(spec), ASAGI * 0.2, BERO * 0.5, folds=8)
    terrain.kasumi(p, 240, 1500, 722, 20, PAPER)
    p.sign(66, 42, UKON * 0.2)
