"""Rakers work the sand between flooded salt pans that hold the evening sky."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from tools.press.motifs.coordinates import xy
from tools.press.motifs.land import backdrops, stippled, terrain, wayside
from tools.press.motifs.land.terrain import band
from tools.press.motifs.land.wayside import ASH, DUST, SLATE, VERDIGRIS
from tools.press.motifs.people import figures, gear
from tools.press.motifs.people.figures import FARMER, FARMWIFE, WORKMAN, Look, person, put
from tools.press.motifs.sky import vapours
from tools.press.motifs.water import boats
from tools.press.process.blocks import EVEN, Press
from tools.press.process.geometry import (
    Points,
    between,
    curve,
    noise,
    profile,
    resample,
    ribbon,
    rough,
    spline,
    under,
)
from tools.press.process.ink import (
    AI,
    ASAGI,
    BENI,
    BERO,
    ODO,
    PAPER,
    SUMI,
    TAN,
    UKON,
)

SAND = ODO * 0.3 + UKON * 0.1 + SUMI * 0.03


def spot(along: float, back: float) -> Points:
    """A place on the flats, which narrow toward the sea."""
    shrink = 1 / (1 + back / 900)
    return np.array((1150 + (along - 1150) * shrink, 60 + (740 + along * 0.09) * shrink))


def channel(p: Press, knots: tuple[tuple[float, float], ...], width: float) -> None:
    """A long shallow pan of sea water, wandering across the flats between low banks."""
    run = rough(p.rng, spline([spot(along, back) for along, back in knots]), 3, 120)
    girth = width * profile((0.7, 1, 0.8, 1, 0.05), len(run)) * (1 + 0.35 * noise(p.rng, len(run), 7))
    water = ribbon(run, girth)
    p.fill(water, ASAGI * 0.35, 0.9)
    p.edge(water, water[: len(run)], BERO * 0.5, width * 0.35)
    terrain.dabs(p, water, len(run), 1.5, 3, SUMI * 0.7)
    terrain.grass(p, water[p.rng.integers(0, len(water), 24)], 5 + width * 0.15)


def furrows(p: Press, along: float, back: float, length: float) -> None:
    """A patch of damp sand, combed in curving strokes of the rake."""
    sweep = np.linspace(0, 1, 24)
    bow = p.rng.uniform(-40, 40)
    rows = [
        np.array([spot(along + t * length + slip, back + b + bow * np.sin(t * 3.6)) for t in sweep])
        for b, slip in zip(range(0, 110, 9), p.rng.normal(0, 22, 13), strict=True)
    ]
    p.tint(between(rows[0], rows[-1]), ODO * 0.14 + SUMI * 0.04, 3)
    for row in rows:
        p.line(row, 0.8, SLATE)


def raker(p: Press, at: Points, height: float, look: Look, flip: bool = False) -> None:
    """The rake's head lies on the sand, across the furrows that it leaves."""
    with p.at(at[0], at[1], height / 100, flip):
        head = resample([(64, 7), (84, -13)], n=8)
        for tooth in head:
            p.line(resample([tooth, tooth + (0, 6)], n=3), 1.5, taper=EVEN)
        gear.stick(p, head[0], head[-1], 3.4)
        person(
            p, "sweep", look, near=(14, -54), far=(27, -43), holding=lambda _: gear.stick(p, (2, -64), (74, -3), 2.2)
        )


def heap(p: Press, at: Points, size: float) -> None:
    cone = rough(p.rng, curve("-1 0, -0.4 -0.55, 0 -0.85, 0.45 -0.5, 1 0!, 0 0.16", True, 0.05) * size + at, 1, 12)
    p.fill(cone, PAPER, 0.9)
    p.bokashi(cone, SUMI * 0.25, at + (size, 0), at)


def compose(p: Press) -> None:
    wayside.sky(p, BERO * 0.85, TAN * 0.34 + BENI * 0.05, 235, reach=140)
    terrain.hill(
        p, curve("520 238, 700 195, 830 150!, 930 190, 1050 170!, 1210 215"), 240, AI * 0.4, TAN * 0.1, spurs=4
    )
    wayside.sea(p, 236, 420, BERO * 0.85)
    for x, y, tall in ((690, 280, 36), (745, 268, 26), (1010, 300, 44)):
        boats.far_sail(p, x, y, tall)
    backdrops.ridge(p, curve("-10 150, 90 135, 220 200, 360 240, 520 300"), 310, VERDIGRIS + SUMI * 0.15, DUST)
    beach = rough(p.rng, curve("-10 290, 500 300, 640 330, 900 352, 1210 392"), 4, 70)
    p.fill(ribbon(beach[beach[:, 0] > 480] - (0, 4), (0, 12, 12, 12)), PAPER)
    p.fill(under(beach, 810), SAND, 0.9)
    band(p, ODO * 0.2 + SUMI * 0.14, 820, 660)
    stippled.stipple(p, under(beach, 810), 1800, 1.1, SLATE)
    wayside.far_pines(p, curve("0 312, 480 318, 640 342"), 74, lean=6)
    for along, back, length in (
        (120, 70, 520),
        (760, 40, 440),
        (-260, 330, 420),
        (640, 340, 560),
        (300, 610, 520),
        (880, 720, 400),
    ):
        furrows(p, along, back, length)
    channel(p, ((1300, 1000), (800, 930), (400, 900), (0, 800)), 17)
    channel(p, ((1300, 620), (850, 580), (400, 530), (-50, 560), (-500, 500)), 27)
    channel(p, ((1300, 260), (900, 225), (500, 262), (100, 235), (-250, 250)), 40)
    p.reseed(1)
    wayside.copse(p, curve("20 400, 200 385"), 150)
    for x, y in ((385, 330), (175, 372)):
        vapours.steam(
            p, curve(f"{x} {y}, {x + 14} {y - 70}, {x + 70} {y - 140}, {x + 170} {y - 200}"), 26, strength=0.8
        )
    wayside.thatches(p, curve("350 385, 240 412, 110 440"), 3, (12, 16), (ASH, ODO * 0.4, ASH * 0.7))
    for along, back, size in ((230, 440, 18), (285, 435, 22), (700, 150, 26), (745, 140, 19), (860, 670, 15)):
        heap(p, spot(along, back), size)
    for along, back, height, look, flip in (
        (500, 650, 52, FARMER, False),
        (850, 400, 64, FARMER, False),
        (1090, 380, 68, replace(FARMWIFE, head="hat"), True),
        (370, 110, 92, replace(WORKMAN, head="cone"), False),
        (1040, 165, 84, replace(FARMWIFE, head="hat", cut="robe"), True),
    ):
        raker(p, spot(along, back), height, look, flip)
    put(p, *xy(spot(625, 135)), 88, "squat", replace(FARMER, ink=AI * 0.8))
    for along, back in ((-60, 370), (130, 350)):
        put(p, *xy(spot(along, back)), 72, "carry", figures.anyone(p.rng), load="tubs", flip=True)
    p.reseed(2)
    wayside.pine(p, curve("70 790, 95 680, 60 590, 110 500"), 24, spread=0.3)
    wayside.slope(p, curve("-10 720, 130 742, 330 812"), VERDIGRIS, SLATE, folds=2)
    p.sign(1136, 42, UKON * 0.2)
