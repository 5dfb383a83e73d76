"""From above, red silks stream in the pale shallows below a vermilion bridge, and more lie drying on the stones."""

from __future__ import annotations

import numpy as np

from tools.press.motifs.buildings import carpentry, space, town
from tools.press.motifs.buildings.joinery import Finish
from tools.press.motifs.land import long_views, resting_places, stippled, wayside
from tools.press.motifs.land.terrain import SHEET, band
from tools.press.motifs.land.wayside import ASH, SLATE
from tools.press.motifs.people import figures
from tools.press.motifs.people.figures import FARMER, TRAVELLER, anyone, put
from tools.press.motifs.plants import deciduous, groves
from tools.press.motifs.sky import clouds
from tools.press.motifs.water import boats, currents
from tools.press.process.blocks import Press
from tools.press.process.geometry import (
    Points,
    arc,
    between,
    blob,
    box,
    curve,
    heading,
    loft,
    noise,
    normals,
    oval,
    profile,
    resample,
    ribbon,
    rough,
    scatter,
)
from tools.press.process.ink import ASAGI, BENGARA, BENI, BERO, KUSA, MATSU, MURASAKI, ODO, PAPER, SHU, SUMI, UKON, Ink

RED, PURPLE = SHU * 0.82, MURASAKI * 0.7 + BENI * 0.15
LEAF = (MATSU * 0.6 + SUMI * 0.1, KUSA * 0.6)


def silk(p: Press, spine: Points, width: float, ink: Ink) -> None:
    """A bolt gathered at the head of `spine`, that spreads, turns over, and sinks at its end."""
    spine = resample(spine, n=140)
    spine = (
        spine
        + normals(spine) * (np.sin(np.linspace(0, 19, 140) + p.rng.uniform(0, 6)) * np.linspace(0, 9, 140))[:, None]
    )
    half = normals(spine) * profile((0.15, 0.8, 1, 0.9, 0.4, 1, 1.1, 0.6, 1.1, 1.2), 140)[:, None] * width / 2
    one, other = spine + half, spine - half
    cloth = between(one, other)
    p.fill(cloth, ink, 0.8)
    p.tint(between(one[62:108], other[62:108]), BENGARA * 0.22)
    with p.inside(cloth):
        p.fill([deciduous.CHERRY * 2.8 + at for at in scatter(p.rng, cloth, 18)], PAPER)
        for share in (0.3, 0.65):
            p.line(loft(one, other, share)[: p.rng.integers(30, 70)], 0.6)
    p.bokashi(cloth, ASAGI * 0.5, spine[-1], spine[95])
    for i in (45, 80, 115):
        p.fill(ribbon(arc(one[i] + (16, -4), heading(spine, i) - 22, 60, 25), (0, 2, 0)), ASAGI * 0.15)


def drying(p: Press, bolt: Points, width: float, ink: Ink) -> None:
    """A length laid over the stones, and weighted with two of them."""
    cloth = ribbon(bolt, width * (1 + 0.16 * noise(p.rng, len(bolt), 9)))
    p.fill(cloth, ink, 0.8)
    space.rule(p, bolt[4:-4:5] - (1, width * 0.4), bolt[4:-4:5] + (1, width * 0.1), 0.5)
    for x, y in bolt[[3, -4]]:
        p.fill(blob(p.rng, x, y, width * 0.4, width * 0.26), ASH, 0.8)


def dyer(p: Press, x: float, y: float, pose: str, spec: str, ink: Ink) -> None:
    """He stands shin-deep at (x, y), and his silk runs from his hands along `spec`."""
    for ring in (17, 27, 38):
        p.line(oval(x, y, ring, ring * 0.3, 30, -60, 230), 0.8, BERO * 0.7)
    with p.inside(box(0, 0, 1200, y)):
        hands = put(p, x, y + 9, 84, pose, anyone(p.rng, TRAVELLER), flip=True)
    silk(p, curve(f"{hands.near[0]} {hands.near[1]}, {x - 55} {y - 2}, {spec}"), 27, ink)


def bridge(p: Press) -> None:
    far = curve("690 70, 850 105, 1030 230, 1170 420")
    near = far + (-52, 36)
    for x, y in resample(near, n=7)[1:-1]:
        for dx, dy in ((22, -14), (0, 0)):
            carpentry.beam(p, (x + dx, y + dy), (x + dx, y + dy + 62), 7, RED + SUMI * 0.15)
        boats.wake(p, x, y + 61, 34, BERO * 0.7)
    p.fill(between(near, near + (0, 12)), RED, 0.9)
    p.fill(between(far, near), ODO * 0.14, 0.9)
    space.rule(p, resample(far, n=70), resample(near, n=70), 0.6)
    for rail in (far, near):
        if rail is near:
            figures.crowd(p, resample(loft(far, near, 0.5), n=24)[[4, 5, 11, 12, 13, 19]], 52, hats=1)
        for x, y in resample(rail, n=15):
            carpentry.beam(p, (x, y), (x, y - 25), 4.5, RED, 0.6)
        p.mass([ribbon(rail - (0, 20), 5), ribbon(rail - (0, 9), 3)], RED, 0.6)


def compose(p: Press) -> None:
    p.fill(SHEET, SUMI * 0.02)
    stippled.stipple(p, SHEET, 2600, 1.2, SUMI * 0.55)
    one = curve("900 -40, 760 130, 560 270, 300 330, -40 370")
    other = curve("1300 60, 1090 370, 860 560, 560 690, -40 790")
    river = currents.stream(
        p, rough(p.rng, one, 9, 150), rough(p.rng, other, 9, 150), ink=ASAGI * 0.3, pale=ASAGI * 0.1, lines=20
    )
    for bank in (one, other):
        p.edge(river, bank, BERO * 0.28, 22)
        resting_places.stones(p, ribbon(bank, 44), 260, 8)
    p.reseed(1)
    knoll = curve("-20 60, 90 30, 200 48, 330 105, 430 150")
    wayside.far_pines(p, knoll[50:150] + (0, 6), 44)
    band(p, PAPER, 160, 110, wayside.slope(p, knoll, ASH * 0.6, foot=160, depth=36), cover=True)
    clouds.mist_bars(p, 125, "300 500, -30 420, -30 460, -30 200", height=11, blush=SHU * 0.14, line=0.6)
    stippled.thicket(p, curve("440 90, 720 50"), 60, (wayside.NEEDLES, SLATE * 0.7), size=28)
    works = Finish(roof=SUMI * 0.22, plaster=PAPER, timber=RED * 0.8, cloth=RED)
    for x, y in ((470, 105), (545, 165)):
        town.house(p, space.parallel((x, y), 11, away=(0.5, -0.55)), 8, 6, works)
    for number in range(5):
        start = np.array((70 + number * 14, 225 + number * 21))
        bolt = rough(p.rng, resample([start, start + (330 - number * 40, -42 + number * 6)]), 2.5, 90)
        drying(p, bolt, 13, (RED, RED * 0.7, PAPER, RED, RED)[number])
    bridge(p)
    groves.weeping_willow(p, (455, 275), 130, LEAF, -0.15)
    resting_places.tussock(p, 455, 277, 40)
    p.reseed(2)
    dyer(p, 690, 315, "pick", "520 365, 380 385, 170 420", RED)
    dyer(p, 850, 360, "fish", "640 435, 480 460, 300 470", PURPLE)
    dyer(p, 800, 470, "sweep", "600 530, 380 545, 60 560", RED)
    dyer(p, 610, 610, "pick", "420 640, 260 650, 30 690", RED)
    for number in range(5):
        start = np.array((640 + number * 58, 735 + number * 12))
        bolt = rough(p.rng, resample([start, start + (330, -175)]), 3, 90)
        drying(p, bolt, 20, (RED, PAPER, RED, RED * 0.65, RED)[number])
    put(p, 600, 755, 80, "squat", FARMER)
    wayside.slope(p, curve("-20 730, 120 745, 300 810"), ASH * 0.5, depth=30)
    long_views.party(p, 480, 765, 76, 3)
    put(p, 1030, 535, 78, "carry", FARMER, load="tubs", flip=True)
    groves.weeping_willow(p, (1135, 770), 250, LEAF, -0.2)
    resting_places.tussock(p, 1135, 772, 70)
    p.sign(1136, 42, UKON * 0.2)
