"""From above in the rose of dawn: gravel raked in rings round three stones, and one leaf already fallen."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from tools.press.motifs.buildings import roofs, space, town
from tools.press.motifs.buildings.joinery import Finish
from tools.press.motifs.land import crags, stippled, terrain
from tools.press.motifs.land.terrain import SHEET, band
from tools.press.motifs.plants import deciduous, flowers, temple_trees
from tools.press.motifs.plants.trees import Coat
from tools.press.motifs.sky import clouds
from tools.press.process.blocks import EVEN, Press
from tools.press.process.geometry import (
    Points,
    blob,
    curve,
    noise,
    oval,
    poly,
    resample,
    ribbon,
    rough,
    scallop,
)
from tools.press.process.ink import AI, BENGARA, BENI, MATSU, PAPER, SHU, SUMI, UKON

GRAVEL = SUMI * 0.025 + BENI * 0.015
GREY = SUMI * 0.2 + AI * 0.06
REDS = (BENGARA * 0.6 + BENI * 0.2, SHU * 0.4 + BENI * 0.3, SHU * 0.3 + BENI * 0.14)


def furrow(p: Press, line: Points) -> None:
    line = rough(p.rng, line, 1.1, 70, 2)
    p.tint(ribbon(line + (0, 2), 2.6 + 1.6 * noise(p.rng, len(line), 9)), GREY * 0.36)
    p.line(line, 0.55, SUMI * 0.4, EVEN)


def stone(p: Press, x: float, y: float, width: float, spec: str) -> None:
    """It is sunk in a ragged cushion of moss, and lays a long shadow across the furrows."""
    p.tint(
        ribbon(
            rough(p.rng, curve(f"{x} {y}, {x - width * 1.5} {y + width * 0.6}"), 4),
            np.array((0.5, 0.42, 0.3, 0.04)) * width,
        ),
        GREY * 0.6,
    )
    moss = scallop(p.rng, blob(p.rng, x, y, width * 0.74, width * 0.32, 0.32), 9, 2.5)
    p.fill(moss, MATSU * 0.22 + GREY)
    terrain.dabs(p, moss, int(width * 1.6), 1.4, 3)
    stippled.stipple(p, moss, int(width * 2), 1.1)
    crags.crag(p, curve(spec, True) + (x, y), GREY + BENI * 0.04, SUMI * 0.28, size=width * 0.36, lean=8)
    for dx in (-0.42, -0.1, 0.4):
        stippled.crown(p, x + dx * width, y + 10, width * p.rng.uniform(0.22, 0.4), MATSU * 0.3 + GREY, leaf=1.7)


def compose(p: Press) -> None:
    p.fill(SHEET, GRAVEL)
    for y in range(-100, 800, 13):
        furrow(p, resample([(-10, y), (1210, y + 170)], 5))
    for x, y, radius in ((850, 470, 165), (470, 545, 270)):
        p.fill(oval(x, y, radius + 8, radius * 0.62 + 5, 90), GRAVEL)
        for ring in range(radius, 50, -19):
            furrow(p, oval(x, y, ring, ring * 0.62, 200))
    stippled.stipple(p, SHEET, 1800, 0.8, SUMI * 0.45)
    band(p, BENI * 0.14, 230, 560)
    band(p, GREY * 0.8, 810, 660)
    stone(p, 850, 470, 92, "-46 6!, -40 -30!, -6 -48!, 32 -34!, 48 8!")
    stone(p, 440, 535, 135, "-62 10!, -58 -56!, -30 -122!, 4 -136!, 30 -92!, 48 -48!, 68 12!")
    stone(p, 555, 595, 66, "-34 6!, -26 -24!, 12 -32!, 36 8!")

    # Beyond the wall, roofs and trees stand out of the mist.
    p.reseed(1)
    view = space.parallel((-40, 190), 34, away=(0.5, -0.65), slope=0.14)
    p.fill(poly((-40, 180), (1240, 360), (1240, -10), (-40, -10)), BENI * 0.1 + SUMI * 0.1)
    greys = (GREY * 1.5, GREY + MATSU * 0.2, GREY * 2)
    stippled.thicket(p, curve("-10 130, 150 110"), 130, greys, size=40)
    stippled.thicket(p, curve("560 170, 900 200, 1210 260"), 150, greys, size=40)
    temple = Finish(roof=GREY * 1.3, timber=BENGARA * 0.25 + GREY, plaster=PAPER)
    town.hall(p, space.parallel((190, 150), 17, away=(0.5, -0.5), slope=0.14), 14, 8, temple)
    clouds.mist_bars(
        p, 20, "700 1230, 820 1230, 590 1230, 760 1230, 680 1230", height=15, ink=BENI * 0.12, blush=BENI * 0.3
    )
    p.tint(view.level(0, 38, -1.3, 0), GREY * 0.6)
    town.garden_wall(p, view, 38, replace(temple, plaster=BENI * 0.1), height=1.8)
    twigs = deciduous.branches(p, curve("1110 410, 1095 330, 1040 250, 960 200"), 20, Coat(GREY * 2), 2, 55)
    deciduous.leaves(p, twigs, deciduous.MAPLE, 8, REDS, 12, 22)
    stippled.thicket(p, curve("1040 405, 1210 440"), 40, greys, size=34)

    p.reseed(2)
    roofs.roof(p, space.parallel((-120, 770), 30, away=(0.5, -0.65), slope=0.14), 9, 4, roofs.HIPPED, temple)
    temple_trees.maple_bough(p, curve("1240 790, 1130 730, 990 715"), 9, REDS, leaf=10)
    flowers.maple_leaf(p, (770, 650), 22, -35)
    p.sign(64, 42, UKON * 0.2)
