"""A clam stall's flag hangs against an amber winter sunset, and its smoke curls out over the moored boats."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from tools.press.motifs.animals import birds
from tools.press.motifs.buildings import roofs, town
from tools.press.motifs.buildings.joinery import Finish
from tools.press.motifs.buildings.space import parallel, plane
from tools.press.motifs.land import long_views, resting_places, stippled, wayside
from tools.press.motifs.land.terrain import band
from tools.press.motifs.land.wayside import ASH, DUST, SALMON, SLATE
from tools.press.motifs.people import gear
from tools.press.motifs.people.figures import FARMWIFE, TRAVELLER, WAYFARER, put
from tools.press.motifs.plants import groves
from tools.press.motifs.sky import lights
from tools.press.motifs.water import boats, currents
from tools.press.process.blocks import EVEN, Press
from tools.press.process.geometry import box, curve, noise, oval, poly, ribbon, rough, under
from tools.press.process.ink import AI, BENGARA, ODO, PAPER, SHU, SUMI, TAN, UKON

STALL = Finish(roof=ODO * 0.45 + SUMI * 0.12, timber=SALMON * 0.6 + SUMI * 0.2)


def harbour(p: Press) -> None:
    wayside.sky(p, SUMI * 0.6 + BENGARA * 0.25, TAN * 0.5, 480, wash=UKON * 0.17 + TAN * 0.05, reach=290)
    peaks = curve("180 482, 330 440, 450 392!, 540 430, 640 405!, 800 455, 1000 420!, 1220 460")
    p.bokashi(wayside.slope(p, peaks, PAPER, PAPER, foot=490, depth=34, folds=7, scrub=0.3), SLATE, (0, 510), (0, 420))
    wayside.sea(p, 486, ink=SUMI * 0.25 + TAN * 0.2, pale=UKON * 0.14 + TAN * 0.1)
    band(p, SUMI * 0.2 + AI * 0.45, 810, 650)
    long_views.spit(p, curve("1220 520, 1050 522, 860 528"), 14, SLATE, SUMI * 0.3, 12)
    for x, y, tall in ((752, 506, 24), (786, 501, 17)):
        boats.far_sail(p, x, y, tall, hull=SUMI * 0.7)
    currents.wavelets(p, box(450, 545, 1200, 800), 80, size=11)
    for x, y, scale in ((600, 580, 0.32), (700, 655, 0.48), (1100, 720, 0.46)):
        with p.at(x, y, scale):
            boats.junk(p, sail=None, wood=SALMON * 0.7 + SUMI * 0.3)
        boats.wake(p, x, y, 330 * scale)


def grill(p: Press, x: float, y: float) -> None:
    lights.halo(p, (x + 30, y - 24), 52, TAN * 0.6, 0.6)
    p.tint(oval(x + 38, y + 3, 46, 7), SUMI * 0.2, 2)
    for dx, dy in ((14, -8), (68, -8), (2, 0), (52, 0)):
        p.fill(box(x + dx, y + dy - 6, x + dx + 6, y + dy + 6), SLATE + SUMI * 0.2, 0.8)
    with p.at(x, y):
        p.fill(poly((60, -18), (76, -31), (76, -15), (60, -2)), SLATE + SUMI * 0.3, 1)
        p.fill(box(0, -18, 60, -2), SLATE * 0.7, 1)
        p.fill(box(21, -13, 39, -5), SHU * 0.7 + UKON * 0.4, 0.7)
        p.fill(poly((0, -18), (16, -31), (76, -31), (60, -18)), ASH, 1)
        p.fill(poly((6, -20), (18, -29), (70, -29), (58, -20)), SHU * 0.7 + UKON * 0.4)
        for dx in range(8, 60, 6):
            p.line([(dx, -19), (dx + 13, -30)], 0.6)
        for left, row in ((24, -29), (16, -23)):
            for dx in range(0, 44, 12):
                p.fill(oval(left + dx, row, 4.2, 2.8), UKON * 0.1, 0.6)


def stall(p: Press) -> None:
    def within() -> None:
        put(p, 300, 676, 78, "pick", replace(FARMWIFE, cut="robe"), tool="fan")
        wayside.bench(p, 165, 690, 95, 19)
        put(p, 185, 694, 80, "bench", replace(WAYFARER, head="cone", hat=ASH))
        put(p, 232, 695, 78, "bench", replace(TRAVELLER, head="cone", hat=ASH), tool="pipe")

    view = parallel((135, 690), 36, away=(0.45, -0.2))
    with p.dimmed(SUMI * 0.08):
        town.pavilion(p, view, 5, 2.4, STALL, height=3.5, roof=roofs.THATCHED, within=within)
    for spec, width in (
        ("362 676, 380 620, 366 570, 410 525, 480 515, 525 460, 520 390, 590 335, 720 315", 13),
        ("375 676, 398 625, 392 578, 440 545, 520 540, 575 490, 640 470, 740 465", 9),
        ("352 676, 368 615, 350 560, 385 505, 440 480, 455 420, 430 360, 470 290", 6),
    ):
        wisp = curve(spec)
        swell = width * np.linspace(0.2, 2.2, len(wisp)) * (1 + 0.6 * noise(p.rng, len(wisp), 9))
        p.bokashi(ribbon(wisp, swell), SUMI * 0.05, wisp[len(wisp) // 3], wisp[-1], cover=True)
    grill(p, 335, 698)
    with p.at(330, 708, 0.8):
        gear.basket(p, filling=ASH)
    put(p, 428, 716, 84, "stand", replace(WAYFARER, head="cone", ink=SUMI * 0.5, hat=ASH), flip=True, tool="staff")


def shop_flag(p: Press) -> None:
    """The stall's sign, slung from a bough: the name of its dish, reserved white on dark cloth."""
    left, right = curve("0 0, -4 150, 8 300, 2 400, 26 470"), curve("190 0, 184 140, 202 290, 198 390, 222 452")
    cloth = np.vstack([left, curve("26 470, 90 474, 160 452, 222 452"), right[::-1], left[:1]])
    p.fill(cloth, SUMI * 0.4 + AI * 0.4, 1.4)
    with p.inside(cloth):
        p.fill(
            [ribbon(curve(f"-10 {y + 14}, 90 {y + 18}, 160 {y - 2}, 230 {y - 4}"), 6) for y in (418, 431)], UKON * 0.3
        )
        for spec in ("22 0, 18 120, 30 260", "168 0, 164 150, 180 330", "50 470, 34 390, 38 320"):
            p.tint(ribbon(curve(spec), (12, 7, 0)), SUMI * 0.25)
    p.write("名物", 156, 26, 36, SHU * 0.5)
    p.write("焼蛤", 92, 96, 132, UKON * 0.06)
    p.line(curve("-10 -8, 95 -95!, 200 -8"), 2.2, taper=EVEN)
    gear.stick(p, (-24, -8), (214, -8), 9, ODO * 0.6)
    for x in range(0, 190, 43):
        plane(p, box(x, -14, x + 17, 8), UKON * 0.08, 0.9)


def compose(p: Press) -> None:
    harbour(p)
    shore = rough(p.rng, curve("-20 560, 200 580, 420 625, 500 665!, 480 690, 590 745, 660 820"), 4)
    sand = under(shore, 820)
    p.fill(sand, DUST + TAN * 0.06, 1)
    p.edge(sand, shore, SUMI * 0.25, 26)
    band(p, SUMI * 0.45, 810, 700, sand)
    stippled.stipple(p, sand, 1000, 1.1, SLATE)
    resting_places.stones(p, ribbon(shore[-110:] - (20, -4), 36), 50, 8)
    wayside.far_pines(p, curve("0 572, 230 592"), 120, SUMI * 0.6)
    wayside.pine(p, curve("90 680, 105 540, 70 440, 115 330"), 19, boughs=6, bare=0.55, bark=SLATE)
    resting_places.tussock(p, 90, 684, 60)
    stall(p)
    groves.reed_bed(p, curve("480 815, 640 805, 780 820"), 62, SUMI * 0.7, 18)
    birds.far_birds(p, curve("260 240, 360 200, 460 205"), 7, 8)
    p.reseed(1)
    with p.at(800, 128, 0.98, tilt=-2):
        shop_flag(p)
    wayside.wood(p, curve("1230 70, 1080 30, 900 30, 760 50, 620 40"), 30, 7, SLATE)
    for x, y, width in ((640, 48, 130), (735, 28, 120), (1060, 22, 140), (1160, 70, 150), (1120, 115, 100)):
        wayside.pad(p, (x, y), width)
    p.sign(66, 44, UKON * 0.1)
