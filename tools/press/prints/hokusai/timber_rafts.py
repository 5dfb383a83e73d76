"""From above, a jointed raft snakes through the rapids under wild cherries."""

from __future__ import annotations

from dataclasses import replace
from itertools import pairwise

import numpy as np

from tools.press.motifs.land import crags, stippled
from tools.press.motifs.land.stippled import BLUE_KEY, JADE, SAND
from tools.press.motifs.land.terrain import SHEET
from tools.press.motifs.people import figures, gear
from tools.press.motifs.people.figures import TRAVELLER, person, put
from tools.press.motifs.sky import clouds
from tools.press.motifs.things import ropes
from tools.press.motifs.water import boats, currents, waves
from tools.press.process.blocks import Press
from tools.press.process.geometry import curve, oval, resample, ribbon, scallop, turn
from tools.press.process.ink import AI, ASAGI, BENGARA, BENI, BERO, ODO, PAPER, SUMI


def poleman(p: Press, x: float, y: float, height: float, *, flip: bool) -> None:
    """His pole runs through both hands and on down into the river beside the raft."""

    def pole(hands: figures.Hands) -> None:
        run = hands.far - hands.near
        foot = hands.near - run * 3.3
        gear.stick(p, hands.far + run * 1.6, foot, 2.2)
        p.line(oval(foot[0], foot[1], 9, 3.5, 20, -50, 230), 1.6)

    with p.at(x, y, height / 100, flip):
        look = replace(TRAVELLER, head="round" if flip else "cone")
        person(p, "pole", look, near=(26, -54), far=(12, -70), holding=pole)


def compose(p: Press) -> None:
    p.key = BLUE_KEY
    p.fill(SHEET, JADE * 0.6)
    one = curve("860 -20, 640 90, 400 190, 290 340, 340 520, 420 680, 380 840")
    other = curve("1150 -20, 900 150, 720 270, 720 380, 930 500, 1130 660, 1200 840")
    currents.stream(p, one - (50, 20), other + (90, -10), ink=BERO * 0.45, pale=ASAGI * 0.55, lines=52)
    joints = np.array([(900, 10), (775, 85), (650, 160), (535, 250), (500, 365), (600, 490), (800, 640)], float)
    for number, (stern, bow) in enumerate(pairwise(joints)):
        run = bow - stern
        across = turn(run / np.hypot(*run), -90) * (36 + number * 6)
        wash = resample([stern + across * 0.5, bow + across * 0.56])
        p.fill(scallop(p.rng, ribbon(wash, (4, 16, 26, 8)), 14, 4), PAPER, 0.6)
        waves.spray(p, wash, 40, 12, 1.6)
        ropes.rope(p, np.array([bow - run * 0.2, bow + run * 0.1]), 3)
        boats.raft(p, stern - across / 2 + run * 0.03, bow - across / 2 - run * 0.04, across, wood=SAND * 0.7)
    waves.spume(p, curve("730 690, 820 672, 860 610"), 30, 22, 1)
    stone, shade = ODO * 0.14 + ASAGI * 0.2, ASAGI * 0.5 + AI * 0.15
    for outline in (
        "-20 -20!, 800 -20!, 640 70!, 520 90, 390 180!, 320 230, 280 350!, "
        "330 470, 300 560!, 400 680, 370 820!, -20 820!",
        "1220 -20!, 1130 -20!, 1000 90, 900 150!, 790 250, 750 350!, 850 420, 960 480!, 1080 540, 1220 660!",
    ):
        crags.crag(p, curve(outline, True), stone, shade, size=82, turf=JADE * 1.2)
    crags.crag(p, curve("1000 820!, 1030 735, 1110 700!, 1220 760!, 1220 820!", True), stone, shade, size=60)
    waves.spume(p, curve("940 810, 990 740, 1080 690"), 38, 28, 1)
    waves.spume(p, curve("330 560, 410 660, 420 790"), 36, 28, 1)
    for x, y, height, flip in ((700, 128, 66, False), (510, 320, 80, True), (745, 596, 92, False)):
        poleman(p, x, y, height, flip=flip)
    put(p, 650, 532, 80, "squat", replace(TRAVELLER, ink=BENGARA * 0.5))
    for foot in ("-10 110, 330 50", "-10 430, 150 450", "980 260, 1210 200", "1050 470, 1210 500", "-10 800, 260 810"):
        stippled.thicket(p, curve(foot), 95, size=44)
    pinks = (BENI * 0.3, BENI * 0.16, BENI * 0.07)
    for spec in (
        "110 400, 130 320, 200 230",
        "420 130, 440 80, 480 30",
        "90 770, 140 660, 240 590",
        "1040 470, 1000 390, 920 320",
    ):
        trunk = curve(spec)
        size = 34 + trunk[0, 1] * 0.035
        stippled.tree(
            p, trunk, size * 0.24, pinks, bark=SUMI * 0.45 + BENGARA * 0.2, size=size, limbs=9, leaf=2.2, spread=0.5
        )
        stippled.thicket(p, resample([trunk[0] + (-36, 10), trunk[0] + (36, 10)]), 24, size=28)
    clouds.mist_bars(p, 20, "-30 330, -30 210, -30 270, -30 110", height=16, blush=BENI * 0.22)
    clouds.mist_bars(p, 450, "-30 170, -30 110, -30 290, -30 200, -30 240", height=16, blush=BENI * 0.22)
    p.sign(1136, 42, BENI * 0.14)
