"""In a green gorge the fall leaps from a brow of pillared rock, and two travellers stop on the path behind it."""

from __future__ import annotations

import numpy as np

from tools.press.motifs.land import (
    crags,
    rock_faces,
    stippled,
    wayside,
)
from tools.press.motifs.land.stippled import DEEP, JADE, LIME
from tools.press.motifs.land.terrain import band
from tools.press.motifs.land.wayside import ASH, DUST, SLATE
from tools.press.motifs.people.figures import (
    FARMER,
    PILGRIM,
    WAYFARER,
    put,
)
from tools.press.motifs.water import waves
from tools.press.process.blocks import Press
from tools.press.process.geometry import (
    between,
    blob,
    curve,
    loft,
    oval,
    resample,
    ribbon,
    rough,
    scallop,
    under,
)
from tools.press.process.ink import (
    AI,
    ASAGI,
    BENI,
    BERO,
    KUSA,
    MATSU,
    ODO,
    PAPER,
    SUMI,
    UKON,
)

STONES = (ASH + KUSA * 0.1, DUST * 1.2, ASH + KUSA * 0.25)
LEAVES = (KUSA * 0.6 + UKON * 0.3, LIME * 1.1, KUSA * 0.75, DEEP * 0.8)
TURF = KUSA * 0.45 + UKON * 0.25


def fall(p: Press) -> None:
    """It leaps clear of the hollow, and frays into threads at either edge."""
    left = resample(curve("880 104, 795 122, 720 190, 668 400, 650 745"), n=120)
    right = resample(curve("900 142, 852 158, 812 215, 785 400, 785 745"), n=120)
    waves.waterfall(p, left, right, BERO * 0.8)
    for t in (*p.rng.uniform(-0.25, 0.05, 7), *p.rng.uniform(0.95, 1.25, 9)):
        thread = loft(left, right, np.linspace(np.clip(t, 0.05, 0.95), t, 120))[: p.rng.integers(70, 120)]
        p.fill(ribbon(thread, np.array((0.5, 1, 1, 0.1)) * p.rng.uniform(2, 5)), ASAGI * p.rng.uniform(0, 0.3))
    p.glow(oval(715, 738, 125, 36), PAPER, 14, 1)
    for x, y, w in ((650, 750, 60), (780, 752, 62), (715, 768, 75)):
        p.fill(scallop(p.rng, blob(p.rng, x, y, w, 15), 13, 6), PAPER, 0.8, BERO * 0.7)
    waves.spray(p, curve("630 540, 600 720, 830 720, 820 560"), 380, 22, 1.7)


def compose(p: Press) -> None:
    wayside.sky(p, BERO * 0.9, UKON * 0.2, 420, wash=ODO * 0.04)
    for spec, ink in (("250 400, 420 350, 560 270, 760 230", AI * 0.25), ("200 330, 380 440, 560 560", JADE * 0.7)):
        wayside.far_pines(p, curve(spec) + (0, 4), 40, SUMI * 0.45)
        wayside.slope(p, curve(spec), ink, ink * 0.7, scrub=0.4)
    band(p, UKON * 0.08, 640, 470, cover=True)
    p.reseed(1)
    hollow = rock_faces.columnar(
        p,
        "680 240!, 1220 240!, 1220 620!, 520 620!, 590 500, 610 370",
        (SLATE * 0.7 + MATSU * 0.2,),
        SUMI * 0.14,
        width=26,
    )
    band(p, SUMI * 0.45, 300, 560, hollow)
    jamb = "632 270!, 700 280!, 664 380, 640 490, 630 620!, 515 620!, 545 520!, 580 505!, 590 400!, 618 385!"
    rock_faces.columnar(p, jamb, STONES, SUMI * 0.2, width=26, turf=TURF)
    rock_faces.columnar(
        p, "280 670!, 480 615!, 1220 570!, 1220 820!, 280 820!", STONES, SUMI * 0.2, width=26, turf=TURF
    )
    ledge = curve("280 660, 480 600, 660 572, 900 566, 1220 545")
    path = between(rough(p.rng, ledge, 3), rough(p.rng, ledge + (0, 42), 5))
    p.fill(path, UKON * 0.35, 1.2)
    stippled.stipple(p, path, 160, 1)
    put(p, 850, 592, 108, "stand", WAYFARER, flip=True, tool="staff")
    put(p, 915, 596, 108, "walk", PILGRIM, flip=True, tool="staff", load="pack")
    put(p, 545, 614, 100, "carry", FARMER, load="boxes")
    brow = (
        "640 175!, 720 130, 800 120!, 1000 90, 1220 20!, 1220 550!, 1150 552!, 1148 470!, 1098 462!, 1096 405!, "
        "1044 398!, 1042 358!, 966 352!, 964 322!, 888 326!, 886 300!, 760 300!, 630 290!"
    )
    rock_faces.columnar(p, brow, STONES, SUMI * 0.2, width=26, turf=TURF)
    wayside.pine(p, curve("690 160, 620 125, 560 130, 480 95"), 15, spread=0.3, wash=KUSA * 0.7)
    for run, tall in (("640 200, 770 150", 60), ("890 190, 1040 230, 1220 260", 210)):
        stippled.thicket(p, curve(run), tall, LEAVES, size=52)
    pool = under(rough(p.rng, curve("300 735, 500 722, 800 718, 1100 735"), 4), 830)
    p.fill(pool, ASAGI * 0.6, 1)
    band(p, BERO * 0.7, 800, 720, pool)
    waves.ripples(p, pool, 40, 60, PAPER, over=False)
    # The stream comes out between two rocks and over a bare lip.
    lip = "730 190!, 742 110!, 790 72, 860 58!, 920 80, 930 200!, 880 232!, 800 236!"
    crags.crag(p, curve(lip, True), STONES[0], SUMI * 0.25, size=48)
    fall(p)
    crags.crag(
        p, curve("868 170!, 858 120!, 874 80!, 925 72, 956 120!, 950 182!", True), STONES[1], SUMI * 0.2, size=44
    )
    stippled.thicket(p, curve("925 195, 990 190"), 60, LEAVES, size=44)
    p.reseed(2)
    wayside.pine(p, curve("150 290, 185 210, 250 160, 270 90"), 17, spread=0.28, wash=KUSA * 0.7)
    wayside.slope(p, curve("-20 90, 100 190, 220 370, 320 560, 420 700, 530 820"), TURF, MATSU * 0.4, folds=8)
    wayside.slope(p, curve("860 820, 980 700, 1090 600, 1220 430"), TURF, MATSU * 0.4, folds=4)
    stippled.tree(p, curve("90 800, 110 660, 170 560, 190 470"), 18, LEAVES, size=64, spread=0.3)
    stippled.thicket(p, curve("-20 810, 300 830"), 100, LEAVES, size=50)
    p.sign(1136, 42, BENI * 0.45)
