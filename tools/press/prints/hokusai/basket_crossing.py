"""A traveller hangs in a basket between a high blue crag and a low one, with only mist below."""

from __future__ import annotations

from dataclasses import replace

from tools.press.motifs.animals import birds
from tools.press.motifs.land import (
    crags,
    stippled,
    terrain,
)
from tools.press.motifs.land.stippled import BLUE_KEY, BLUES, CLAY, JADE
from tools.press.motifs.land.terrain import band
from tools.press.motifs.people.figures import (
    TRAVELLER,
    WAYFARER,
    WORKMAN,
    put,
)
from tools.press.motifs.plants import groves, trees
from tools.press.motifs.plants.trees import Coat
from tools.press.motifs.things import ropes, timber
from tools.press.motifs.things.timber import STRAW
from tools.press.motifs.water import boats
from tools.press.process.blocks import Press
from tools.press.process.geometry import (
    curve,
)
from tools.press.process.ink import (
    BERO,
    MATSU,
    ODO,
    TAN,
    UKON,
)


def basket(p: Press, x: float, y: float) -> None:
    """Hung from a ring on the rope at (x, y)."""
    ropes.rope(p, ropes.slack((x, y), (x - 36, y + 88), 0), 2.2)
    put(p, x - 6, y + 112, 112, "sit", replace(WAYFARER, head="hat", ink=BERO * 0.8))
    ropes.rope(p, ropes.slack((x, y), (x + 34, y + 88), 0), 2.2)
    bowl = curve(
        f"{x - 40} {y + 84}!, {x} {y + 90}, {x + 38} {y + 84}!, {x + 28} {y + 122}, {x} {y + 130}, {x - 30} {y + 122}",
        True,
    )
    p.fill(bowl, STRAW, 1.2)
    with p.inside(bowl):
        boats.net(
            p, curve(f"{x - 42} {y + 82}, {x + 42} {y + 82}"), curve(f"{x - 42} {y + 132}, {x + 42} {y + 132}"), mesh=5
        )
    ropes.rope(p, curve(f"{x - 40} {y + 84}, {x} {y + 90}, {x + 38} {y + 84}"), 4)


def compose(p: Press) -> None:
    stippled.blue_sky(p, 600, blush=TAN * 0.1)
    band(p, TAN * 0.04, 600, 520, cover=True)
    for ridge, foot, ink in (
        ("120 600, 270 550, 400 470, 480 500, 600 570, 760 640", 640, BERO * 0.3),
        ("440 690, 590 620, 720 500, 790 430!, 860 480, 1000 540, 1100 560", 690, BERO * 0.62),
    ):
        terrain.hill(p, curve(ridge), foot, ink, TAN * 0.04, spurs=3, scrub=BLUE_KEY, line=0.8)
    valley = curve("150 640, 330 665, 480 640, 640 690, 820 660, 1050 630")
    terrain.hill(p, valley, 810, BERO * 0.4 + JADE * 0.5, BERO * 0.15, trees=30, spurs=4, scrub=BLUE_KEY)
    groves.wooded_slope(p, curve("150 700, 400 745, 600 790, 800 740, 1050 700"), 830, BLUES)
    band(p, TAN * 0.04, 830, 715, cover=True)
    birds.far_birds(p, curve("330 220, 450 180, 590 160"), 9, 11, BLUE_KEY, 10)

    stone, shade = BERO * 0.05 + ODO * 0.1, BERO * 0.36
    pine = Coat(CLAY * 0.7, BERO * 0.7 + MATSU * 0.15, JADE, BLUE_KEY)
    trees.pine(p, curve("70 410, 90 320, 60 240"), 15, pine, reach=0.5, boughs=5)
    trees.pine(p, curve("1140 190, 1125 120, 1080 60"), 15, pine, reach=0.6, boughs=5)
    for outline, lean in (
        ("-20 820!, -20 390!, 120 385, 290 400!, 320 450, 265 520!, 300 600, 280 680!, 400 820!", 12),
        (
            "1220 820!, 1220 150!, 1070 195!, 880 205!, 860 260, 940 370!, 915 470, 960 560, 860 690, 780 820!",
            -10,
        ),
    ):
        crags.crag(p, curve(outline, True), stone, shade, size=80, lean=lean, turf=BERO * 0.4)
    for scrub in (
        "-10 560, 130 590",
        "1060 440, 1210 400",
        "980 680, 1210 620",
        "-10 760, 220 780",
        "1090 215, 1210 200",
    ):
        stippled.thicket(p, curve(scrub), 60, BLUES, size=36)
    # The rope, the basket, and the men who work it
    for x, y in ((255, 402), (915, 208)):
        timber.log(p, (x, y - 52), (x, y), 12)
    ropes.rope(p, curve("255 362, 420 358, 585 332!, 760 262, 915 168"), 3.6)
    basket(p, 585, 332)
    hands = put(p, 985, 202, 84, "haul", replace(WORKMAN, head="hat"), flip=True)
    ropes.rope(p, ropes.slack((620, 420), hands.far, 40), 1.1)
    put(p, 205, 396, 82, "stand", WAYFARER, tool="staff")
    put(p, 160, 392, 82, "rest", TRAVELLER, load="pack")
    p.sign(60, 36, UKON * 0.2, seal_at=(100, 44))
