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
    arc,
    between,
    blob,
    box,
    curve,
    jag,
    oval,
    resample,
    ribbon,
    rough,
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


def furred(p: Press, spec: str, ink: Ink) -> None:
    """A part of the body, its edge cut as hairs instead of a line."""
    r, part = p.rng, shape(spec)
    p.tint(part + (0, 1.8), SUMI * 0.25)
    p.fill(scallop(r, part, 2.5, 0.7), ink)
    middle = part[:, 0].mean()
    for spots in (scatter(r, part, int(np.prod(np.ptp(part, axis=0)) / 16)), resample(part, 0.8)):
        hairs = [arc(q, r.normal(100 - (q[0] - middle) * 1.4, 9), r.uniform(2.5, 5), 15, 4) for q in spots]
        p.marks([ribbon(hair, (0.1, 0.45, 0)) for hair in hairs], SUMI * 0.7 + ODO * 0.2)


def monkey(p: Press, ink: Ink = FUR, *, cheek: bool = False) -> None:
    """Hunched and half turned away, 65 high. With `cheek` its dozing profile shows; without, only an ear."""
    r = p.rng
    furred(p, "-24 0!, -30 -16, -25 -38, -11 -54, 6 -59, 18 -50, 20 -30, 20 0!", ink * 1.15)
    furred(p, "-6 -5, 2 -19, 22 -29, 30 -24, 28 -8, 37 -1!, 10 0", ink)
    furred(p, "0 -47, 10 -50, 18 -37, 35 -31, 38 -20!, 33 -21, 30 -25, 10 -28", ink)
    # The head is small, and sunk below the line of the shoulders' ruff.
    with p.at(9, -1, 0.82, tilt=3):
        furred(p, "-4 -62, 5 -73, 17 -77, 28 -73, 30 -64, 26 -52, 15 -48, 4 -52", ink * 0.95)
        if cheek:
            face = shape("25 -69!, 31.5 -69!, 30.5 -65.5!, 35 -60, 35 -56, 31 -53, 27 -55, 25 -62")
            p.fill(face, SHU * 0.12 + BENGARA * 0.35 + SUMI * 0.05, 0.4)
            for crease in ("25 -67.5, 28 -68, 31 -67.3", "26 -65, 28 -64.4, 29.5 -64.9", "29.5 -56.3, 34.6 -57"):
                p.line(curve(crease, step=0.5), 0.6)
        p.fill(oval(16 if cheek else 22, -64, 1.6, 2.6), BENGARA * 0.45, 0.25)
    for top in ("-24 -41, -11 -55, 4 -59", "14 -60, 25 -64, 34 -60"):
        settled = resample(curve(top), 0.35)
        p.fill([oval(x, y + r.exponential(1.2), r.uniform(0.6, 1.4), n=6) for x, y in settled])


def bather(p: Press, x: float, y: float, size: float, ink: Ink, *, flip: bool = False, cheek: bool = False) -> None:
    """Sunk to the shoulders, with the waterline at (x, y)."""
    lights.glimmer(p, (x, y + 3), size * 50, size * 24, ROCK * 0.7, spread=0.2)
    with p.inside(oval(x, y - 190, 200, 195, 90)), p.at(x, y + size * 24, size, flip):
        monkey(p, ink, cheek=cheek)
    for k in (36, 46, 60):
        p.line(oval(x, y - 1, size * k, size * k * 0.15, 40, -20, 200), 1, ROCK)


def ledge(p: Press, top: str, snow: float) -> None:
    """Dark rock under a brow of snow that is fringed with icicles."""
    r, brow = p.rng, rough(p.rng, curve(top), 3, 40)
    foot = brow[:, 1].max()
    face = under(brow + (0, 4), foot + 6)
    p.fill(face, ROCK, 1.2)
    with p.inside(face):
        p.marks([ribbon(jag(r, arc(q, 95, r.uniform(25, 80)), 3, 14), (2, 0.2)) for q in scatter(r, face, 70)])
        stippled.stipple(p, face, 160, 1.4, SUMI)
    depth = np.outer(np.sin(np.linspace(0, np.pi, len(brow))) ** 0.6, (0, snow))
    hem = scallop(r, rough(r, brow + depth, snow * 0.3, 60), 22, -5)
    with p.inside(face):
        icicles = hem[r.integers(0, len(hem), len(brow) // 5)]
        p.fill([ribbon(arc(q - (0, 3), 90, r.uniform(0.15, 0.7) * snow), (4, 0)) for q in icicles], COLD * 0.5)
    cover = between(brow - (0, 4), hem)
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
    for x, y, size, cheek in ((1050, 574, 1.1, False), (965, 581, 1.35, True)):
        with p.at(x, y, size, True):
            monkey(p, FUR * 0.8, cheek=cheek)
    ledge(p, "800 690, 860 605, 950 578, 1080 570, 1240 530", 40)
    boats.wake(p, 930, 697, 280)
    bather(p, 655, 672, 1.5, FUR + SUMI * 0.08, flip=True)
    bather(p, 495, 700, 1.9, FUR, cheek=True)
    bather(p, 595, 716, 1.15, FUR * 0.85, flip=True, cheek=True)
    ledge(p, "-40 600, 80 620, 220 720, 360 820", 70)
    ledge(p, "780 820, 900 750, 1060 700, 1240 650", 60)
    terrain.snowfall(p, 800, 1.9)
    p.sign(1136, 42, SHU * 0.5)
