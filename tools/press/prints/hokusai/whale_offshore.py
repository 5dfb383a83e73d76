"""A whale, seen close, heaves itself out of the winter swell between a pine headland and a coaster."""

from __future__ import annotations

import numpy as np

from tools.press.motifs.land import (
    resting_places,
    stippled,
    terrain,
    wayside,
)
from tools.press.motifs.land.stippled import SAND
from tools.press.motifs.land.terrain import band
from tools.press.motifs.land.wayside import ASH
from tools.press.motifs.sky import clouds
from tools.press.motifs.water import boats, currents, waves
from tools.press.process.blocks import EVEN, NAIL, Press
from tools.press.process.geometry import (
    between,
    blob,
    box,
    curve,
    loft,
    oval,
    resample,
    rough,
    scallop,
    scatter,
)
from tools.press.process.ink import (
    AI,
    ASAGI,
    BERO,
    ODO,
    PAPER,
    SUMI,
    UKON,
)

HIDE = SUMI * 0.28 + AI * 0.5


def whale(p: Press) -> None:
    """A humpback rearing to the left, its pleated throat turned toward us."""
    r = p.rng
    back = resample(curve("930 720, 850 520, 710 350, 540 240, 370 182, 290 168, 252 184"), n=120)
    belly = resample(curve("560 760, 480 590, 370 460, 280 320, 247 225, 252 184"), n=120)
    lip = loft(back, belly, np.interp(np.arange(120), (0, 40, 70, 95, 119), (0.9, 0.7, 0.52, 0.4, 0.42)))
    body, flank = between(back, belly), between(back, lip)
    p.fill(body, ODO * 0.12)
    p.edge(body, belly, AI * 0.25, 26)
    for share in np.linspace(0.08, 0.94, 13):
        pleat = loft(lip, belly, share)[int(r.integers(0, 14)) : int(r.integers(108, 117))]
        p.line(rough(r, pleat, 1.2), 3, HIDE, NAIL)
    p.fill(between(back, rough(r, lip, 6, 14)), HIDE)
    with p.inside(body):
        for share in r.uniform(0.03, 0.95, 110):
            first = int(r.integers(0, 100))
            p.line(loft(back, lip, share)[first : first + int(r.integers(6, 20))], 1.1)
        spots = np.vstack([scatter(r, flank, 130), scatter(r, between(loft(back, lip, 0.75), lip), 420)])
        p.fill([blob(r, x, y, k, k * 0.8, 0.3, 9) for x, y in spots for k in [0.7 + 2.6 * r.random() ** 4]], AI * 0.2)
        p.line(curve("250 192, 340 208, 440 262, 500 335, 535 348"), 4, SUMI * 1.3)
    p.fill([blob(r, x, y + 3, 7, 5) for x, y in back[88:117:5]], HIDE, 0.8)
    p.fill(curve("526 326!, 538 326, 548 335!, 535 334", True, 1), AI * 0.4, 1.2)
    p.marks([oval(537, 330, 3.6)])
    p.line(body, 1.8, taper=EVEN)
    leading, trailing = (
        scallop(r, curve("400 655, 450 560, 510 480, 560 420"), 24, 5),
        curve("400 655, 490 600, 570 530, 625 470"),
    )
    flipper = np.vstack([leading, trailing[::-1]])
    p.fill(flipper, HIDE)
    p.edge(flipper, leading, SUMI * 0.2, 10)
    p.fill([blob(r, x, y, 2.4, 1.8, 0.4, 9) for x, y in scatter(r, flipper, 200) if y > r.uniform(480, 640)], AI * 0.1)
    for side in (leading, trailing):
        p.line(side, 2, SUMI * 1.3)


def offing(p: Press) -> None:
    stippled.blue_sky(p, 380, wash=ODO * 0.08, blush=ODO * 0.26)
    clouds.mist_bars(p, 150, "720 1220, 900 1220, 620 1220, 960 1220", height=13)
    peaks = curve("620 385, 790 315, 910 225!, 990 290, 1040 280!, 1210 365")
    terrain.hill(p, peaks, 388, PAPER, AI * 0.25, line=0.9, spurs=6, shade=BERO * 0.4)
    wayside.sea(p, 385, ink=BERO * 0.75, pale=ASAGI * 0.25)
    band(p, BERO * 0.5, 760, 520)
    currents.wavelets(p, box(0, 420, 1200, 700), 220, size=18, ink=BERO * 0.8)
    island = curve("980 428, 1040 400, 1090 355!, 1150 362, 1220 345")
    wayside.far_pines(p, island[20:] + (0, 4), 46, lean=-8)
    stippled.down(p, island, SAND, ODO * 0.5, foot=430, folds=3, dots=160, depth=20)
    resting_places.stones(p, box(970, 424, 1200, 436), 50, 9)
    with p.inside(box(0, 0, 1200, 498)), p.at(1070, 500, 0.28, True):
        boats.junk(p, line=2.2)
    boats.wake(p, 1070, 497, 110)
    for x, y, tall in ((160, 420, 34), (395, 404, 20)):
        boats.far_sail(p, x, y, tall)


def compose(p: Press) -> None:
    offing(p)
    p.reseed(1)
    p.key = SUMI
    with p.at(225, 130, 0.8):
        whale(p)
    p.key = waves.FOAM_LINE
    crest = curve("100 680, 300 640!, 450 690, 620 650!, 760 655, 920 590!, 1040 630, 1130 600!, 1220 630")
    waves.swell(p, crest, 80, 60, 24, ink=BERO * 0.8)
    waves.spume(p, curve("830 650, 915 590, 955 525"), 42, 25, 1)
    waves.spume(p, curve("740 680, 660 645, 600 630"), 38, 23, -1)
    waves.spray(p, curve("520 620, 780 600, 980 510"), 200, 28, 1.8)
    waves.swell(p, curve("250 770, 480 790, 760 730!, 950 770, 1220 715"), 80, 60, 28, ink=BERO * 0.9)
    p.key = SUMI
    p.reseed(2)
    shore = curve("-10 548, 130 556, 270 596, 370 660, 450 745, 540 812")
    stippled.down(p, shore, SAND, ODO * 0.45, folds=3, dots=260, depth=26)
    wayside.pine(p, curve("295 655, 272 555, 305 470, 285 400"), 18, bare=0.6)
    terrain.grass(p, curve("282 657, 308 657", step=5), 14)
    wayside.thatches(p, curve("85 612, 140 655"), 2, (11, 13), (ODO * 0.4, ASH))
    wayside.pine(p, curve("40 680, 70 490, 65 320, 120 170, 180 90"), 34, bare=0.55, spread=0.17)
    stippled.down(p, curve("-10 655, 150 678, 290 712, 390 762, 460 812"), SAND, ODO * 0.6, folds=6)
    p.sign(1136, 42, UKON * 0.2)
