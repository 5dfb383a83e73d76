"""An ox cart labours up the first hill in the rain, under an amber sky."""

from __future__ import annotations

from dataclasses import replace

from tools.press.motifs.animals import carriers
from tools.press.motifs.buildings.space import plane
from tools.press.motifs.land import fields, long_views, stippled, terrain, wayside
from tools.press.motifs.land.wayside import ASH, DUST, NEEDLES, SALMON, SLATE, VERDIGRIS
from tools.press.motifs.people import gear
from tools.press.motifs.people.figures import IN_RAIN, WAYFARER, person, put
from tools.press.motifs.things import ropes
from tools.press.process.blocks import EVEN, Press
from tools.press.process.geometry import curve, poly, rough, turn
from tools.press.process.ink import AI, SHU, SUMI, TAN, UKON

ROAD = curve("0 715, 300 640, 650 510, 950 385, 1200 320")


def valley(p: Press) -> None:
    wayside.sky(p, SUMI * 0.85, TAN * 0.42 + UKON * 0.25, 400, wash=UKON * 0.14, reach=340)
    terrain.hill(
        p,
        curve("0 370, 130 320, 260 360, 420 300, 640 390, 860 420"),
        440,
        SUMI * 0.3 + AI * 0.1,
        TAN * 0.2,
        line=0.8,
        spurs=3,
    )
    # The flooded fields give back the sky.
    inks = (TAN * 0.22 + UKON * 0.14, UKON * 0.25, DUST)
    fields.paddies(p, curve("0 425, 900 420"), curve("-100 740, 900 640"), 9, inks, bank=NEEDLES * 0.7)
    p.fill(rough(p.rng, curve("-20 470, 200 455, 400 462, 400 485, 230 535, -20 555", True), 4), ASH, 0.8)
    wayside.copse(p, curve("40 490, 130 485"), 120)
    wayside.thatches(p, curve("330 470, 200 495, 90 530"), 6, (7, 11))
    wayside.far_pines(p, curve("380 450, 620 440"), 70)


def team(p: Press) -> None:
    with p.at(128, 2):
        ring = carriers.ox(p, SUMI * 0.66)
    plane(p, poly((-64, -54), (62, -58), (62, -44), (-64, -39)), SALMON, 0.8)
    long_views.yoked_cart(p, 6)
    for x in (-58, 52):
        gear.stick(p, (x, -46), (x, -76), 3, SALMON)
    for x in (-34, 4, 36):
        ropes.rope(p, curve(f"{x - 12} -44, {x - 9} -78, {x} -100"), 1.6)
    caped = replace(IN_RAIN, gaiters=AI)
    with p.at(238, 2, 0.92, tilt=12):
        hand = turn(person(p, "trudge", caped).far * 0.92, 12) + (238, 2)
    p.line([ring + (128, 2), hand], 1.1, taper=EVEN)
    for x, y, look in ((-100, -4, replace(WAYFARER, ink=AI * 0.8)), (-98, 14, caped)):
        with p.at(x + y * 0.8, y, 0.92, tilt=6):
            person(p, "push", look)


def compose(p: Press) -> None:
    valley(p)
    cutting = curve("560 560, 760 400, 930 240, 1080 170, 1200 150")
    wayside.far_pines(p, cutting[90:190] + (0, 6), 70)
    wayside.slope(p, cutting, DUST + UKON * 0.15, NEEDLES, depth=40, folds=8)
    wayside.copse(p, curve("1040 215, 1200 180"), 170)
    wayside.pine(p, curve("1000 380, 985 270, 930 180, 935 85"), 21, boughs=7)
    road = wayside.slope(p, ROAD, DUST * 0.5 + UKON * 0.08, ASH * 0.7, depth=25, folds=0, scrub=0.2)
    with p.inside(road):
        for drop in (52, 60, 84):
            p.line(rough(p.rng, ROAD + (0, drop), 3, 60), 1.1, SLATE)
    stippled.stipple(p, road, 400, 1.1, SLATE)
    wayside.signpost(p, 1120, 356, 110)
    with p.at(560, 612, 1.3, tilt=-20):
        team(p)
    put(p, 130, 745, 118, "trudge", replace(IN_RAIN, gaiters=AI), tool="staff")
    # The bank falls away below.
    bank = wayside.slope(
        p, curve("200 810, 520 725, 850 580, 1200 455"), VERDIGRIS * 0.6 + ASH, SLATE * 0.8, depth=44, folds=5
    )
    fields.stubble(p, bank, 22, 11)
    wayside.thatches(p, curve("960 745, 760 815"), 3, (17, 21))
    wayside.copse(p, curve("1080 830, 1200 810"), 230, NEEDLES)
    terrain.rain(p, 104, 70, SUMI * 0.4)
    terrain.rain(p, 99, 35, SUMI * 0.25)
    p.sign(80, 70, SHU * 0.45)
