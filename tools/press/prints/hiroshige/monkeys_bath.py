"""Snow settles on monkeys huddled in a steaming pool, at the bottom of a gorge under an amber sky."""

from __future__ import annotations

import numpy as np

from tools.press.motifs.land import (
    stippled,
    terrain,
    wayside,
)
from tools.press.motifs.land.terrain import band
from tools.press.motifs.people.dress import shape
from tools.press.motifs.plants import trees
from tools.press.motifs.plants.trees import Coat
from tools.press.motifs.sky import lights, vapours
from tools.press.motifs.water import boats, waves
from tools.press.process.blocks import Press
from tools.press.process.geometry import (
    Points,
    arc,
    blob,
    box,
    curve,
    jag,
    oval,
    resample,
    ribbon,
    scallop,
    scatter,
    under,
)
from tools.press.process.ink import (
    AI,
    BENGARA,
    ODO,
    PAPER,
    SHU,
    SUMI,
    TAN,
    UKON,
    Ink,
)

COLD, FUR = SUMI * 0.16 + BENGARA * 0.07, ODO * 0.36 + SUMI * 0.22
ROCK, AMBER = SUMI * 0.5 + BENGARA * 0.14, TAN * 0.28 + UKON * 0.3
# The far limbs, the trunk, the near limbs, and the place and tilt of the head
POSES = {
    "prowl": (
        ("14 -36, 13 -18!, 17 -3!, 21 -2", "-22 -36, -25 -20!, -37 -11!, -35 -2"),
        "-33 -40!, -42 -47!, -30 -47, -8 -45, 14 -49, 29 -48, 28 -32, 10 -25, -12 -29, -28 -28",
        ("-25 -41, -14 -23!, -22 -4!, -14 -2", "17 -42, 21 -22!, 32 -4!, 36 -2"),
        (33, -48, 6),
    ),
    "sit": (
        ("8 -44, 19 -24!, 29 -3",),
        "-20 0!, -22 -16, -15 -38, -4 -53, 10 -54, 14 -40, 8 -20, 8 0!",
        ("-12 -8, 13 -22!, 12 -4!, 19 -2", "0 -46, 4 -30!, 22 -27"),
        (10, -59, 0),
    ),
    "groom": (
        ("8 -46, 25 -41!, 39 -50",),
        "-22 0!, -22 -22, -14 -42, -2 -54, 12 -54, 15 -38, 12 0!",
        ("0 -46, 15 -28!, 37 -35",),
        (13, -59, 14),
    ),
    "soak": (
        ("8 -39, 22 -26!, 38 -20",),
        "-18 0!, -18 -26, -13 -42, 0 -49, 12 -43, 15 -26, 14 0!",
        ("-9 -40, -22 -26!, -36 -19",),
        (1, -53, -8),
    ),
    "doze": ((), "-20 0!, -18 -26, -9 -43, 6 -49, 16 -40, 16 0!", ("0 -40, 8 -26!, 21 -35",), (11, -51, 8)),
}


def furred(p: Press, part: Points, ink: Ink) -> None:
    """A part of the body, its edge cut as hairs instead of a line."""
    r = p.rng
    p.tint(part + (0, 1.8), SUMI * 0.25)
    p.fill(scallop(r, part, 2.5, 0.7), ink)
    middle = part[:, 0].mean()
    for spots in (scatter(r, part, int(np.prod(np.ptp(part, axis=0)) / 16)), resample(part, 0.8)):
        hairs = [arc(q, r.normal(100 - (q[0] - middle) * 1.4, 9), r.uniform(2.5, 5), 15, 4) for q in spots]
        p.marks([ribbon(hair, (0.1, 0.45, 0)) for hair in hairs], SUMI * 0.7 + ODO * 0.2)


def head(p: Press, ink: Ink) -> None:
    """Three-quarter view: a low crown, cheek whiskers, and a long bare face under a heavy brow."""
    furred(p, shape("-15 2, -11 -8, -1 -12, 9 -10, 12 -4, 13 6, 8 13!, -3 13, -13 11!"), ink * 0.8)
    face = shape("-2 -4.5, 2 -6, 6 -4.6!, 10 -5.6, 11.5 -3, 11 1, 14 6, 13 10, 8 11.5, 3 8, -1 2")
    p.fill(face, SHU * 0.42 + BENGARA * 0.25, 0.3)
    p.tint(ribbon(curve("-1 -2.6, 5 -2.4, 11 -2.6", step=0.5), 3), BENGARA * 0.3 + SUMI * 0.15)
    for crease in (
        "-0.5 -3.4, 3 -4, 6 -2.8!, 8.5 -3.8, 11 -3.4",
        "7 -2, 8.4 2, 10.6 4.4!, 8.4 4.8",
        "6 8.4, 10 7.8, 13.4 8",
    ):
        p.line(curve(crease, step=0.5), 0.5)
    p.marks([oval(3.2, -1.7, 1.4, 0.7), oval(9.2, -1.7, 1.1, 0.7)])
    p.fill(oval(-9, -2, 1.4, 2.4), BENGARA * 0.45, 0.25)


def limb(p: Press, spec: str, girth: float, ink: Ink) -> None:
    """An arm or a leg, tapering to dark fingers."""
    bone = resample(curve(spec, step=1), 1)
    run = bone[-1] - bone[-5]
    deg = float(np.degrees(np.arctan2(run[1], run[0])))
    p.fill([ribbon(arc(bone[-2], deg + d, 7, 30), (2.4, 1.5, 0.8)) for d in (-35, -12, 10)], ROCK)
    furred(p, ribbon(bone, (girth, girth * 0.8, girth * 0.55, 4)), ink)


def monkey(p: Press, pose: str, ink: Ink = FUR) -> None:
    """A macaque about 65 high, facing right."""
    far, body, near, (x, y, tilt) = POSES[pose]
    for spec in far:
        limb(p, spec, 11, ink * 1.35)
    furred(p, shape(body), ink)
    for spec in near:
        limb(p, spec, 14, ink * 0.9)
    with p.at(x, y, 0.9, tilt=tilt):
        head(p, ink)


def bather(p: Press, x: float, y: float, size: float, pose: str, ink: Ink, *, flip: bool = False) -> None:
    """Sunk to the shoulders, with the waterline at (x, y)."""
    lights.glimmer(p, (x, y + 3), size * 50, size * 24, ROCK * 0.7, spread=0.2)
    with p.inside(oval(x, y - 190, 200, 195, 90)), p.at(x, y + size * 19, size, flip):
        monkey(p, pose, ink)
    for k in (36, 46, 60):
        p.line(oval(x, y - 1, size * k, size * k * 0.15, 40, -20, 200), 1, ROCK)


def ledge(p: Press, top: str, snow: float) -> None:
    """Dark rock split into facets, with snow lodged along its broken top."""
    r, brow = p.rng, jag(p.rng, curve(top), snow * (0.1 if snow <= 40 else 0.32), 52)
    foot = brow[:, 1].max()
    face = under(brow + (0, 4), foot + 6)
    p.fill(face, ROCK, 1.2)
    with p.inside(face):
        for q in brow[10::26]:
            crack = jag(r, arc(q, r.uniform(70, 115), r.uniform(140, 260)), 10, 40)
            p.tint(np.vstack([crack, crack[len(crack) // 2] + (r.uniform(30, 65), 20)]), SUMI * 0.25)
            p.line(crack, 1.5)
        stippled.stipple(p, face, 160, 1.4, SUMI)
    depth = np.outer(np.sin(np.linspace(0, np.pi, len(brow))) ** 0.6, (0, snow))
    hem = jag(r, brow + depth * 0.75, snow * 0.36, 30)
    cover = np.vstack([brow - (0, 4), hem[::-1]])
    p.fill(cover, PAPER, 1)
    p.edge(cover, hem, COLD * 0.7, snow * 0.3)
    terrain.dabs(p, brow, len(brow) // 2, 2, 12)


def compose(p: Press) -> None:
    wayside.sky(p, SUMI * 0.5 + BENGARA * 0.4, UKON * 0.3, 420, wash=AMBER)
    band(p, SHU * 0.14, 60, 300)
    peak = curve("330 470, 520 430, 620 385!, 700 400, 850 290!, 1000 360")
    terrain.hill(p, peak, 500, TAN * 0.08, AMBER * 0.7, line=1.1, spurs=5, shade=COLD * 1.3, scrub=SUMI * 0.7)
    band(p, AMBER * 0.6, 520, 440, cover=True)
    wayside.far_pines(p, curve("430 545, 860 545"), 75, ROCK * 0.8)
    ledge(p, "380 556, 500 530, 640 540, 760 528, 900 556", 14)
    pool = box(0, 558, 1200, 800)
    p.fill(pool, AMBER * 0.75)
    band(p, AI * 0.25 + SUMI * 0.2, 820, 620, pool)
    waves.ripples(p, pool, 60, 70, BENGARA * 0.25)
    coat = Coat(SUMI * 0.5 + BENGARA * 0.15, SUMI * 0.7, snow=COLD)
    p.reseed(2)
    trees.pine(p, curve("170 170, 270 150, 350 110, 450 120"), 17, coat, 0.34, 5)
    wayside.far_pines(p, curve("960 275, 1060 160, 1120 135"), 90)
    for top, snow in (
        ("-40 30, 90 60, 210 130, 275 250, 290 420!, 330 570", 62),
        ("-40 250, 120 270, 290 340, 380 440, 410 500!, 470 580", 56),
        ("-40 430, 90 450, 230 520, 330 620", 52),
        ("880 570, 930 420!, 945 290, 1050 160, 1240 90", 64),
        ("800 580, 850 460, 960 390, 1100 370, 1240 300", 50),
    ):
        ledge(p, top, snow)
    for x, y, w in ((430, 580, 150), (800, 578, 150), (230, 628, 170), (620, 560, 130)):
        steam = scallop(p.rng, blob(p.rng, x, y, w, 20), 34, 10)
        p.glow(steam, UKON * 0.12, 7, 0.85)
    for x, y in ((470, 600), (760, 600)):
        vapours.steam(p, curve(f"{x} {y}, {x + 30} {y - 60}, {x} {y - 120}, {x + 40} {y - 190}"), 110, strength=0.4)
    p.reseed(1)
    ledge(p, "800 690, 860 605, 950 578, 1080 570, 1240 530", 40)
    for x, y, size, pose in ((1075, 576, 1.35, "sit"), (965, 584, 1.4, "prowl")):
        with p.at(x, y, size, True):
            monkey(p, pose, FUR * 0.8)
    boats.wake(p, 930, 697, 280)
    bather(p, 700, 668, 1.6, "soak", FUR + SUMI * 0.08, flip=True)
    bather(p, 575, 706, 1.35, "doze", FUR * 0.85)
    bather(p, 482, 704, 1.9, "groom", FUR)
    ledge(p, "-40 600, 80 620, 220 720, 360 820", 70)
    ledge(p, "780 820, 900 750, 1060 700, 1240 650", 60)
    terrain.snowfall(p, 800, 1.9)
    p.sign(1136, 42, SHU * 0.5)
