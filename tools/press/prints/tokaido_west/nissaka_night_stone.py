"""Two travellers lift a lantern to the stone that lies in the dark of the pass."""

from __future__ import annotations

from tools.press.motifs.land import (
    backdrops,
    resting_places,
    rock_faces,
    stippled,
    terrain,
    wayside,
)
from tools.press.motifs.land.wayside import ASH
from tools.press.motifs.people.figures import (
    TRAVELLER,
    WAYFARER,
    put,
)
from tools.press.motifs.plants import flowers, groves
from tools.press.motifs.sky import lights
from tools.press.process.blocks import Press
from tools.press.process.geometry import (
    between,
    blob,
    box,
    curve,
    resample,
    rough,
)
from tools.press.process.ink import (
    AI,
    BERO,
    MATSU,
    ODO,
    PAPER,
    SUMI,
    TAN,
    UKON,
)

NIGHT = AI * 0.45 + BERO * 0.2 + SUMI * 0.25
HAZE = AI * 0.12 + BERO * 0.1


def stone(p: Press) -> None:
    p.tint(blob(p.rng, 600, 700, 100, 13), SUMI * 0.35, 2)
    outline = "480 700!, 468 650!, 492 600!, 540 580!, 590 602, 615 655!, 600 702!, 540 712"
    rock_faces.cleft(p, outline, "545 582, 566 630!, 556 706", NIGHT * 0.85, SUMI * 0.3, reach=36)
    lit = rough(p.rng, curve("481 698!, 470 650!, 493 602!, 530 586!, 514 636!, 522 700!", True), 2, 16)
    p.fill(lit, ASH + UKON * 0.35, 1)
    p.bokashi(lit, NIGHT * 0.6, (535, 640), (480, 645))
    stippled.stipple(p, lit, 90, 1, SUMI * 0.7)
    terrain.grass(p, resample(curve("476 704, 540 716, 606 704"), 11), 13)


def compose(p: Press) -> None:
    wayside.sky(p, SUMI * 0.5 + BERO * 0.4, PAPER, 480, wash=HAZE + BERO * 0.1)
    lights.halo(p, (450, 205), 90, UKON * 0.08, 0.3)
    lights.moon(p, (450, 205), 44)
    backdrops.ridge(p, curve("150 440, 330 385!, 430 425, 540 395!, 800 470"), 540, BERO * 0.55, HAZE)
    p.fill(box(0, 538, 1200, 800), HAZE)
    saddle = curve("150 590, 400 560, 600 490, 760 380, 900 220")
    wayside.far_pines(p, saddle + (0, 5), 70, NIGHT)
    wayside.slope(p, saddle, NIGHT * 0.6, SUMI * 0.2, folds=5)
    left, right = (
        curve("770 375, 680 510, 520 610, 320 670, 120 820"),
        curve("800 350, 770 530, 700 660, 640 750, 600 820"),
    )
    road = between(rough(p.rng, left, 3), rough(p.rng, right, 3))
    p.fill(road, HAZE * 0.8 + ODO * 0.1, 1.1)
    stippled.stipple(p, road, 500, 1.1, SUMI * 0.6)
    resting_places.stones(p, road, 24, 6, (NIGHT * 0.5, NIGHT * 0.7))
    bark, needles = ASH + HAZE, NIGHT * 0.7
    wayside.pine(p, curve("140 370, 185 270, 170 180, 230 100"), 18, bark=bark, wash=needles, bare=0.5, spread=0.26)
    wayside.slope(
        p,
        curve("-20 200, 100 300, 220 450, 300 600!, 250 700, 150 820"),
        NIGHT * 0.6 + MATSU * 0.1,
        SUMI * 0.3,
        folds=7,
    )
    # The cutting: a wall of bare earth, gullied by rain.
    rock_faces.cleft(
        p,
        "1220 -20!, 940 -20!, 860 120, 810 290, 770 400!, 775 540, 720 680, 630 820!, 1220 820!",
        "950 60, 890 300, 860 540, 790 760; 1060 20, 1010 260, 985 500, 920 780; 1170 140, 1120 420, 1080 780",
        NIGHT * 0.55,
        NIGHT * 0.4,
        reach=44,
        turf=MATSU * 0.3,
    )
    for spec, girth in (("870 190, 790 170, 730 120, 650 110", 15), ("1010 620, 985 480, 920 390, 900 290", 20)):
        wayside.pine(p, curve(spec), girth, bark=bark, wash=needles, bare=0.45, spread=0.28)
    for spec in ("-20 560, 90 620, 170 720, 190 820", "740 820, 900 680, 1020 605, 1220 540"):
        wayside.slope(p, curve(spec), NIGHT * 0.75 + MATSU * 0.15, SUMI * 0.35, folds=5)
        groves.reed_bed(p, curve(spec), 24, SUMI * 0.85)
    lights.pool(p, (410, 712), 170, strength=0.7)
    lights.halo(p, (432, 650), 56, strength=0.55)
    stone(p)
    with p.dimmed(AI * 0.2):
        hand = put(p, 382, 712, 104, "walk", TRAVELLER, load="pack").near
        put(p, 325, 738, 108, "stand", WAYFARER, tool="staff")
    p.line([hand, hand + (30, -24)], 1.6)
    with p.at(hand[0] + 30, hand[1] - 24, 0.26):
        lights.paper_lantern(p, UKON * 0.6 + TAN * 0.2)
    for x, y in ((60, 810), (900, 820), (1080, 820)):
        flowers.susuki(p, (x, y), 160, ink=SUMI * 0.9, plume=HAZE)
    p.sign(66, 44, UKON * 0.3)
