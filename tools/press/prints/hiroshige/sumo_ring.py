"""From the curtained gate of the ground, over the hats of the village, two wrestlers lock in the ring."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from tools.press.motifs.buildings import roofs, rooms, town
from tools.press.motifs.buildings.joinery import Finish
from tools.press.motifs.buildings.space import block, parallel
from tools.press.motifs.land import backdrops, stippled, wayside
from tools.press.motifs.land.stippled import CLAY
from tools.press.motifs.land.terrain import band
from tools.press.motifs.land.wayside import ASH
from tools.press.motifs.people import crowds, figures
from tools.press.motifs.people.dress import shape
from tools.press.motifs.people.figures import Look, put
from tools.press.motifs.things import bunting, timber
from tools.press.process.blocks import NAIL, Press
from tools.press.process.geometry import arc, box, curve, oval, poly, ribbon, under
from tools.press.process.ink import AI, BENGARA, ODO, PAPER, SUMI, TAN, UKON, Ink

GOLD = UKON * 0.45 + ODO * 0.2
RUST = BENGARA * 0.5 + TAN * 0.2
AUTUMN = (RUST, TAN * 0.5, GOLD + TAN * 0.15)
WOOD = ODO * 0.45 + BENGARA * 0.2 + SUMI * 0.12


def wrestler(p: Press, skin: Ink, belt: Ink) -> None:
    """Driving to the right, about 140 high, with his face buried in the other's shoulder."""
    far_leg = (
        "-78 -86, -50 -84, -29 -64, -25 -50, -31 -30, -35 -9!, -22 -3, "
        "-22 0!, -45 0!, -44 -10, -49 -32, -46 -47!, -72 -56"
    )
    p.fill(shape(far_leg), skin + SUMI * 0.07, 1.2)
    trunk = shape("-92 -88, -76 -106, -54 -120, -30 -136, -8 -134, 2 -114, -6 -92, -24 -73, -48 -64, -78 -64")
    leg = shape(
        "-91 -92, -100 -74, -101 -52!, -116 -38, -124 -12!, -130 -2!, -127 2, "
        "-104 2!, -106 -2, -115 -9!, -99 -26, -86 -41, -68 -56, -58 -76"
    )
    p.mass([trunk, leg], skin, 1.3)
    p.fill(shape("-91 -94!, -76 -108!, -62 -88, -46 -63!, -61 -62!, -75 -79"), belt, 1)
    p.marks([ribbon(arc((-58 + i * 3, -62), 104 - i * 5, 24), 1.6) for i in range(5)], belt)
    for crease in ("-99 -50, -93 -46, -87 -47", "-106 -38, -109 -28, -114 -19", "-84 -76, -84 -66, -91 -57"):
        p.line(curve(crease, step=1), 1.2, taper=NAIL)


def grip(p: Press, skin: Ink) -> None:
    """The arm that reaches for the other's belt."""
    arm = curve(
        "-40 -122, -22 -124, -10 -104, 0 -94, 22 -92, 42 -96, 46 -86, 22 -80, -6 -79, -24 -92, -36 -106", step=1
    )
    p.fill(arm, skin)
    p.line(arm, 1.4)


def bout(p: Press) -> None:
    pale, ruddy = TAN * 0.2 + ODO * 0.06, TAN * 0.3 + BENGARA * 0.16
    for x, flip, skin, belt in ((-4, True, ruddy, SUMI * 0.85), (4, False, pale, AI)):
        with p.at(x, 0, flip=flip):
            p.fill(oval(9, -135, 12, 10), SUMI * 0.9)
            p.fill(ribbon(curve("2 -143, 8 -150, 17 -148", step=1), 4.5), SUMI * 0.9)
            wrestler(p, skin, belt)
    with p.at(-4, 12, flip=True):
        grip(p, ruddy)
    with p.at(4, -4):
        grip(p, pale)


def ring(p: Press) -> None:
    view = parallel((405, 560), 58, away=(0.3, -0.3))
    finish = Finish(roof=GOLD + SUMI * 0.08, timber=RUST)
    block(p, view, (-0.5, 6.3), (-0.6, 0), (-0.5, 3.7), CLAY + SUMI * 0.1, top=ODO * 0.2)
    for start in range(0, 360, 20):
        p.fill(ribbon(oval(602, 533, 150, 24, 8, start, start + 19), 5), GOLD, 0.6)

    def within() -> None:
        put(p, 490, 522, 84, "stand", Look(AI * 0.8, cut="hakama", head="cone", hat=SUMI * 0.8), tool="fan")
        with p.at(615, 542, 0.66):
            bout(p)

    town.pavilion(p, view, 5.8, 3.2, finish, height=3.5, roof=replace(roofs.THATCHED, pitch=0.55), within=within)


def gate(p: Press) -> None:
    for x0, x1 in ((0, 120), (1080, 1200)):
        rooms.blind(p, x0, x1, 0, 810, GOLD + ODO * 0.3)
    for x in (120, 1080):
        timber.board(p, poly((x - 22, 0), (x - 22, 810), (x + 22, 810), (x + 22, 0)), WOOD)
    hem = curve("98 260!, 200 190, 330 108!, 470 132, 600 100!, 730 132, 870 108!, 1000 190, 1102 260!")
    cloth = under(hem, 40)
    p.fill(cloth, RUST + SUMI * 0.1, 1.2)
    for share in (0.35, 0.6, 0.82):
        p.line((hem - (0, 50)) * (1, share) + (0, 50), 0.8, RUST + SUMI * 0.4)
    for x, y in ((190, 120), (470, 90), (730, 90), (1010, 120)):
        p.fill([oval(u, v, 7) for u, v in oval(x, y, 12, n=6)[:5]], PAPER)
    timber.board(p, box(0, 0, 1200, 56)[:4], WOOD)


def compose(p: Press) -> None:
    wayside.sky(p, AI * 0.8, UKON * 0.4, 380, reach=260)
    band(p, AI * 0.5, 90, 190)
    skyline = curve("-10 330, 200 270, 330 300, 560 250, 760 265, 900 200!, 1210 300")
    backdrops.ridge(p, skyline, 430, BENGARA * 0.25 + SUMI * 0.15, UKON * 0.2)
    backdrops.ground(p, 425, GOLD * 0.6, BENGARA * 0.3)
    stippled.thicket(p, curve("100 440, 380 430"), 70, AUTUMN, size=30)
    stippled.thicket(p, curve("830 430, 1100 440"), 70, AUTUMN, size=30)
    stippled.tree(p, curve("230 480, 250 370, 215 250"), 16, AUTUMN, bark=ASH)
    for x, tall, ink, text in ((905, 230, PAPER, "大相撲"), (985, 200, RUST, "奉納")):
        bunting.banner(p, x, 490, tall, ink, text)
    straw = ODO * 0.12
    crowds.throng(p, box(380, 446, 820, 462), 70, 28, 34, tone=straw)
    for area in (box(100, 480, 390, 600), box(800, 480, 1100, 600)):
        crowds.throng(p, area, 110, 42, 62, tone=straw)
    p.reseed(1)
    ring(p)
    # The nearer rows sit, so that we see little but their hats.
    for y, size, step in ((640, 92, 36), (680, 108, 44), (728, 126, 54), (786, 148, 66), (840, 165, 80)):
        for x in p.rng.permutation(np.arange(130, 1090, step)):
            look = replace(
                figures.anyone(p.rng),
                cut="robe",
                head=("hat", "round", "cone")[p.rng.integers(3)],
                hat=GOLD * p.rng.uniform(0.6, 1.3),
            )
            dx, dy = p.rng.normal(0, step * 0.17, 2)
            with p.dimmed(BENGARA * 0.1):
                put(p, x + dx, y + dy, size, "sit-behind", look, flip=bool(x > 600))
    gate(p)
    p.sign(1146, 80, PAPER)
