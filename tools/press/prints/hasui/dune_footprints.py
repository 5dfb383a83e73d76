"""One line of footprints crosses the rippled dunes, violet with dusk, toward a new moon."""

from __future__ import annotations

import numpy as np

from tools.press.motifs.buildings import carpentry
from tools.press.motifs.land import stippled, terrain, wayside
from tools.press.motifs.land.terrain import SHEET, band
from tools.press.motifs.plants import flowers
from tools.press.motifs.sky import lights
from tools.press.motifs.water import waves
from tools.press.process.blocks import NAIL, Press
from tools.press.process.geometry import arc, blob, box, curve, normals, resample, ribbon, rough, turn, under
from tools.press.process.ink import AI, BENGARA, BENI, BERO, MATSU, MURASAKI, ODO, PAPER, SUMI, UKON, Ink

SAND = MURASAKI * 0.24 + ODO * 0.06 + BENI * 0.03
SHADE = MURASAKI * 0.42 + AI * 0.12


def dune(p: Press, skyline: str, spur: str, ripples: int, haze: Ink = PAPER) -> None:
    """The lee face lies right of `spur`, which runs down from the summit."""
    r, crest, edge = p.rng, curve(skyline), curve(spur)
    body, top = under(crest, 810), crest[:, 1].min()
    p.fill(body, SAND + haze)
    p.glow(ribbon(crest[crest[:, 0] < edge[0, 0]] + (0, 14), (6, 20, 14)), ODO * 0.12 + BENI * 0.06, 7, 0.7)
    stippled.stipple(p, under(crest, top + 190), ripples * 26, 1.2, SHADE + SUMI * 0.4)
    with p.inside(body):
        for drop in np.linspace(0.06, 1, ripples) ** 1.5 * ripples * 9:
            wave = rough(r, resample(crest * (1, 0.75) + (0, top * 0.25 + drop), 3), 2.5 + drop / 60, 34, 1)
            for start in range(int(r.integers(30)), len(wave) - 8, 44):
                run = wave[start : start + r.integers(12, 38)]
                p.tint(ribbon(run, np.array((0, 1, 0.6, 1, 0)) * (1 + drop / 110)), SHADE * 0.45)
        lee = np.vstack([edge, [(1220, edge[-1, 1]), (1220, top - 5), (edge[0, 0], top - 5)]])
        p.tint(lee, SHADE * 0.7)
        p.edge(lee, edge, SHADE * 0.6, 34)
    p.line(crest, 1.3, SHADE + SUMI * 0.6)
    terrain.dabs(p, crest, 130, 1.5, 5, SHADE + SUMI * 0.5)
    p.line(edge, 0.9, SHADE + SUMI * 0.3, NAIL)


def compose(p: Press) -> None:
    p.fill(SHEET, MURASAKI * 0.32)
    band(p, AI * 0.4 + MURASAKI * 0.4, 10, 100)
    band(p, UKON * 0.14 + BENI * 0.12, 245, 130, cover=True)
    lights.moon(p, (400, 100), 34, phase=0.2, tilt=130)
    for x, y in ((760, 170), (180, 196)):
        p.fill(terrain.streak(p, x, y, 380, 7), MURASAKI * 0.25 + BENI * 0.15)
    sea = box(0, 240, 1200, 420)
    p.fill(sea, BERO * 0.3 + MURASAKI * 0.4)
    waves.ripples(p, sea, 80, 40, MURASAKI * 0.1, 1.4, over=False)
    terrain.hill(p, curve("0 205, 90 195, 240 242"), 243, AI * 0.45 + MURASAKI * 0.3, trees=8)
    wayside.far_pines(p, curve("0 208, 90 198, 200 232"), 34)
    dune(
        p,
        "380 350, 640 272, 800 228, 900 218, 1060 244, 1220 255",
        "900 218, 890 258, 960 310, 1220 400",
        12,
        MURASAKI * 0.1,
    )
    dune(
        p,
        "-20 370, 200 320, 370 286, 450 284, 560 312, 700 370, 960 430, 1220 440",
        "450 284, 510 350, 660 430, 900 500, 1220 560",
        26,
    )
    dune(p, "-20 480, 250 500, 600 560, 900 540, 1220 610", "900 540, 960 590, 1080 640, 1220 700", 36)
    band(p, SHADE * 0.7, 830, 620)
    for spec, near, far in (
        ("700 800, 620 690, 500 620, 455 552", 26, 15),
        ("330 490, 290 435, 330 370, 390 325, 410 290", 11, 4),
    ):
        track = resample(curve(spec), n=15)
        sizes = np.linspace(near, far, 15)
        track += normals(track) * (sizes * 0.5 * (-1) ** np.arange(15))[:, None]
        for (x, y), size in zip(track, sizes, strict=True):
            dent = turn(blob(p.rng, 0, 0, size * 0.52, size * 0.24, 0.12), 30) + (x, y)
            p.tint(dent, SHADE * 0.75, 0.7)
            p.line(dent[13:], 0.5 + size * 0.05, SHADE + SUMI * 0.4)
    p.reseed(1)
    for x, y, tall in ((90, 640, 130), (1010, 770, 170), (1120, 800, 240), (40, 800, 260), (170, 810, 180)):
        p.tint([ribbon(arc((x, y), deg, tall * 0.9, -8), (4, 2, 0)) for deg in p.rng.uniform(2, 26, 9)], SHADE * 0.6)
        flowers.susuki(p, (x, y), tall, wind=46, ink=MATSU * 0.5 + SHADE, plume=BENGARA * 0.3 + SHADE * 0.4)
    wayside.far_pines(p, curve("1020 568, 1200 606"), 110, SUMI * 0.6 + SHADE * 0.5, lean=8)
    carpentry.fence(p, curve("-10 500, 90 492, 210 500"), 50, 26, BENGARA * 0.3 + SHADE)
    wayside.slope(p, curve("820 812, 980 765, 1220 735"), SHADE + SAND, SHADE, folds=2)
    wayside.slope(p, curve("-20 745, 130 765, 300 812"), SHADE + SAND, SHADE, folds=2)
    p.sign(1136, 42, UKON * 0.25)
