"""A painted kite as big as a house strains above a crowd on the green spring flats."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from tools.press.motifs.animals import birds
from tools.press.motifs.land import fields, resting_places, stippled
from tools.press.motifs.land.stippled import DEEP, JADE, LIME
from tools.press.motifs.land.terrain import band
from tools.press.motifs.people import figures
from tools.press.motifs.people.figures import FARMER, LADY, TRAVELLER, anyone, person, put
from tools.press.motifs.people.poses import POSES
from tools.press.motifs.plants import groves, trees
from tools.press.motifs.things import ropes
from tools.press.motifs.things.timber import BARK
from tools.press.motifs.water import waves
from tools.press.process.blocks import EVEN, Press
from tools.press.process.geometry import box, curve, oval, ribbon, scatter, turn
from tools.press.process.ink import AI, BENGARA, KUSA, MATSU, ODO, SHU, SUMI, UKON


def painted_kite(p: Press) -> None:
    """A hawk over a breaking wave, on paper 480 by 600 that bellies between its ribs."""
    paper = curve("-240 -300!, 0 -318, 240 -300!, 228 0, 240 300!, 0 286, -240 300!, -252 0", True)
    p.fill(paper + (7, 5), BARK, 1)
    p.fill(paper, UKON * 0.14)
    with p.inside(paper):
        p.bokashi(paper, SHU * 0.5 + BENGARA * 0.16, (0, -90), (0, 190))
        waves.swell(p, curve("-260 215, -170 165!, -60 205, 70 140!, 170 190, 260 150"), 70, 50, 24, 1)
        waves.swell(p, curve("-260 270, -100 235!, 20 262, 160 222!, 260 250"), 60, 50, 20, 1)
        with p.at(-5, -25, 2.25, flip=True, tilt=35):
            birds.hawk(p, SUMI * 0.3 + ODO * 0.25)
        p.tint([ribbon(curve(f"-260 {y}, 0 {y - 14}, 260 {y}"), 4) for y in range(-200, 300, 100)], SUMI * 0.09)
        p.tint(ribbon(paper, 22), AI * 0.6)
    p.line(paper, 1.8, taper=EVEN)


def compose(p: Press) -> None:
    stippled.blue_sky(p, 540, blush=UKON * 0.2, reach=150)
    far = curve("-20 470, 130 420!, 250 450, 400 400!, 540 455, 700 480!, 950 530, 1220 520")
    stippled.down(p, far, LIME * 0.3, JADE * 1.2, foot=560, folds=4, dots=900)
    resting_places.wooded_hill(p, curve("700 552, 900 510, 1050 480, 1220 495"), 558, DEEP * 0.7, LIME * 0.6)
    flats = box(0, 552, 1200, 800)
    p.fill(flats, KUSA * 0.17 + UKON * 0.16)
    band(p, JADE * 0.8, 552, 620, flats)
    band(p, KUSA * 0.4, 810, 720, flats)
    stippled.thicket(p, curve("-10 566, 490 560"), 34, size=20, leaf=2)
    groves.pine_row(p, curve("480 562, 800 570"), 40)
    stippled.thicket(p, curve("800 590, 1210 610"), 62, size=28)
    stippled.hamlet(p, curve("860 605, 1160 625"), 7, 58)
    p.reseed(1)
    fields.stubble(p, box(0, 590, 1200, 780), 26, ink=MATSU * 0.8)
    stippled.stipple(p, flats, 600)
    figures.crowd(p, scatter(p.rng, oval(700, 622, 110, 8), 22), 30)
    knot = (620, 470)
    # The rope is laid first, so that the haulers' hands close over it.
    ropes.rope(p, curve("620 470, 560 580, 505 640!, 180 692!, 150 740, 110 748"), 2.6)
    for x, lean, hip in (
        (500, -34, -8),
        (462, -20, -4),
        (405, -38, -10),
        (380, -14, -3),
        (312, -30, -8),
        (246, -12, 0),
    ):
        stance = replace(POSES["haul"], lean=lean, hip=(hip, -37 - (lean + 38) * 0.2))
        look = anyone(p.rng, replace((FARMER, TRAVELLER)[x % 4 // 2], gaiters=AI))
        with p.at(x - 6, 684 + (505 - x) * 0.16, 0.8):
            person(p, stance, look, near=(-2, -54), far=(10, -56))
    p.reseed(2)
    middle, scale = (830, 195), 0.54
    for tail in ("764 391, 840 430, 940 415, 1060 440, 1160 420", "1007 303, 1080 340, 1150 330, 1220 350"):
        ropes.rope(p, curve(tail), 3.5)
    with p.at(*middle, scale, tilt=-20):
        painted_kite(p)
    for x in (-235, 0, 230):
        for level in (-290, 0, 290):
            tie = turn(np.array([(x, level)]) * scale, -20)[0] + middle
            p.line(ropes.slack(knot, tie, 6), 0.7, SUMI * 0.7, EVEN)
    trees.pine(p, curve("50 790, 75 620, 50 470, 100 340"), 22, reach=0.26, boughs=7)
    stippled.thicket(p, curve("-10 805, 130 810"), 55)
    p.reseed(3)
    stippled.down(p, curve("380 810, 620 755, 860 715, 1210 690"), LIME, DEEP, folds=4)
    put(p, 850, 748, 90, "away", TRAVELLER, flip=True, tool="staff", load="pack")
    put(p, 882, 756, 90, "behind", replace(figures.CHILD, cut="robe"), flip=True)
    put(p, 905, 754, 88, "behind", LADY, flip=True, tool="umbrella")
    groves.reed_bed(p, curve("140 810, 420 820"), 50, MATSU * 0.8, wind=28)
    stippled.thicket(p, curve("1000 810, 1210 770"), 95, size=46)
    p.sign(64, 42, UKON * 0.2)
