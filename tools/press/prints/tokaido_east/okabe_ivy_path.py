"""A pilgrim climbs between overlapping banks of rust and gold, under trunks hung with red ivy."""

from __future__ import annotations

from dataclasses import replace

from tools.press.motifs.land import (
    resting_places,
    stippled,
    terrain,
    wayside,
)
from tools.press.motifs.land.wayside import ASH, DUST, NEEDLES, SLATE
from tools.press.motifs.people.figures import (
    PILGRIM,
    put,
)
from tools.press.motifs.plants import deciduous, flowers, temple_trees
from tools.press.process.blocks import Press
from tools.press.process.geometry import (
    Points,
    arc,
    between,
    box,
    curve,
    resample,
    rough,
    scatter,
    turn,
)
from tools.press.process.ink import (
    AI,
    BENGARA,
    BERO,
    ODO,
    PAPER,
    SHU,
    SUMI,
    TAN,
    UKON,
)

REDS = (SHU * 0.7, BENGARA * 0.7, SHU * 0.45 + UKON * 0.3)
GOLD, RUST = UKON * 0.28 + ODO * 0.26, BENGARA * 0.34 + TAN * 0.14
MIST = UKON * 0.12 + DUST * 0.4


def ivy(p: Press, stem: Points, leaf: float) -> None:
    stem = rough(p.rng, resample(stem), leaf * 0.7, 50)
    p.line(stem, 1.2)
    spots = resample(stem, leaf * 0.75)
    for i, spot in enumerate(spots):
        size = leaf * (1.15 - 0.6 * i / len(spots))
        outline = turn(deciduous.MAPLE, p.rng.normal(180, 35)) * size + spot + p.rng.normal(0, size * 0.6, 2)
        p.fill(outline, REDS[int(p.rng.integers(3))], 0.5)


def compose(p: Press) -> None:
    wayside.sky(p, BERO * 0.85, TAN * 0.25, 330, wash=UKON * 0.06)
    terrain.hill(p, curve("300 300, 520 255, 640 190!, 760 255, 1000 300"), 400, BERO * 0.5, MIST)
    p.fill(box(0, 398, 1200, 800), MIST)
    wayside.copse(p, curve("480 440, 720 440"), 95, RUST * 0.7)
    wayside.slope(
        p, curve("500 520, 680 410, 800 285, 940 150, 1220 40"), GOLD, RUST * 0.5 + SUMI * 0.15, depth=80, folds=6
    )
    left, right = (
        curve("540 470, 640 510, 590 570, 490 630, 460 710, 400 820"),
        curve("570 462, 720 505, 700 570, 650 635, 720 710, 740 820"),
    )
    path = rough(p.rng, between(left, right), 3)
    p.fill(path, UKON * 0.2 + DUST * 0.6, 1)
    stippled.stipple(p, path, 260, 1.8, SHU * 0.7)
    resting_places.stones(p, path, 40, 7)
    spur = curve("-20 20, 240 120, 420 290, 540 420, 620 510!, 590 565, 500 630, 440 820")
    wayside.slope(p, spur, RUST * 0.3 + ASH * 0.8, SLATE * 0.9, depth=90, folds=7)
    for at, deg in (((470, 345), -65), ((775, 318), -110), ((400, 282), -70)):
        deciduous.sapling(p, at, deg, 105, REDS, bark=SUMI * 0.85)
    put(p, 590, 690, 112, "walk", replace(PILGRIM, gaiters=AI, sash=AI), tool="staff", load="pack")
    wayside.pine(p, curve("1010 250, 960 170, 880 130, 800 95"), 18, spread=0.3)
    p.reseed(3)
    wall = curve("1230 120!, 1040 210, 930 330!, 850 400, 760 500!, 720 600, 690 690!, 660 830!, 1230 830!", True)
    terrain.cliff(p, wall, ODO * 0.45 + SUMI * 0.22, (SLATE, ASH * 1.3, SLATE * 0.7), SUMI * 0.3, 72, 0.25, bare=0.6)
    for x, y in ((1120, 190), (1030, 225), (1000, 260), (925, 340), (860, 400), (1080, 420)):
        for _ in range(2):
            ivy(p, arc((x + p.rng.normal(0, 14), y), 110, p.rng.uniform(90, 230), -20), 8)
    wayside.copse(p, curve("0 470, 200 520, 400 620"), 210, RUST + SUMI * 0.12)
    wayside.slope(
        p, curve("-20 440, 200 500, 400 600, 490 700, 520 820"), GOLD + ASH * 0.4, BENGARA * 0.3 + SUMI * 0.2, folds=5
    )
    for x, y, girth, lean in ((285, 720, 40, 40), (125, 800, 76, -20)):
        temple_trees.column(p, (x, y), girth, BENGARA * 0.25 + SUMI * 0.36, lean=lean)
        for top in (-20, 40, 200, 330):
            ivy(
                p,
                curve(
                    f"{x + lean + girth / 3} {top}, {x + lean / 2 - girth / 3} {top + 130}, {x + girth / 4} {top + 290}"
                ),
                8 + girth * 0.08,
            )
        resting_places.tussock(p, x, y, girth * 3)
    for x, y in scatter(p.rng, box(0, 750, 430, 820), 12):
        flowers.frond(p, (x, y), p.rng.normal(-80, 28), 70, NEEDLES)
    p.sign(1130, 44, PAPER)
