"""A bride in white rides down a winding road, in a file of shadows and lanterns under misty cherry trees."""

from __future__ import annotations

from dataclasses import replace

from tools.press.motifs.animals import carriers
from tools.press.motifs.land import fields, resting_places, terrain, wayside
from tools.press.motifs.land.terrain import band
from tools.press.motifs.land.wayside import SLATE
from tools.press.motifs.people.figures import LADY, TRAVELLER, Look, person
from tools.press.motifs.plants import deciduous
from tools.press.motifs.sky import lights
from tools.press.process.blocks import EVEN, Press
from tools.press.process.geometry import box, curve, resample, ribbon, rough
from tools.press.process.ink import AI, BENI, ODO, PAPER, SHU, SUMI, TAN, UKON

MIST = SUMI * 0.15 + BENI * 0.06
BEARER = Look(cut="hakama", head="hat")
BRIDE = Look(PAPER, cut="robe", head="round", sash=SHU * 0.7, female=True, hat=PAPER)
ROAD = resample(curve("640 335, 800 362, 760 392, 420 430, 230 490, 330 570, 700 640, 900 720, 860 850"), n=300)


def place(i: int) -> tuple[float, float, float, bool]:
    """Where a walker stands, how large, and whether the road takes him left."""
    x, y = ROAD[i]
    return x, y + 3, (y - 270) / 360, bool(ROAD[i + 3, 0] < x)


def attendant(p: Press, i: int, *, lantern: bool) -> None:
    x, y, size, flip = place(i)
    with p.at(x, y + p.rng.normal(0, 6) * size, size * p.rng.uniform(0.92, 1.04), flip):
        high = p.rng.uniform(125, 150)
        if lantern:
            lights.halo(p, (24, 14 - high), 30, strength=0.4)
        with p.shadow(MIST + SUMI * (0.15 + size * 0.42)):
            if lantern:
                person(p, ("walk", "stroll")[i % 2], BEARER, near=(22, -60))
                p.line([(22, -40), (24, -high - 4)], 1.6, taper=EVEN)
            elif i % 2:
                person(p, "carry", TRAVELLER, load="boxes")
            else:
                person(p, "stroll", replace(LADY, head="cone"))
        if lantern:
            with p.at(24, -high, 0.28):
                lights.paper_lantern(p, UKON * 0.45 + TAN * 0.15, text="寿" if size > 0.9 else "")


def compose(p: Press) -> None:
    wayside.sky(p, SUMI * 0.7, BENI * 0.16, 340, wash=SUMI * 0.2 + AI * 0.04)
    band(p, SUMI * 0.3, 40, 230)
    resting_places.wooded_hill(p, curve("0 250, 220 200, 480 270, 700 300, 950 240, 1200 265"), 350, SLATE * 1.3, MIST)
    moor = box(0, 345, 1200, 800)
    p.fill(moor, MIST)
    band(p, SUMI * 0.3 + AI * 0.06, 640, 330, moor)
    road = rough(p.rng, ribbon(ROAD, (ROAD[:, 1] - 315) * 0.24), 2)
    fields.stubble(p, moor, 60, 11)
    p.fill(road, ODO * 0.1 + BENI * 0.05 + SUMI * 0.08, 0.9)
    terrain.grass(p, road[p.rng.integers(60, len(road) - 60, 150)], 9)
    for left, foot, tall in ((520, 362, 90), (380, 380, 120), (910, 385, 110), (210, 405, 150), (60, 450, 190)):
        deciduous.sapling(p, (left, foot), -90, tall, (BENI * 0.26 + SUMI * 0.1, BENI * 0.2, BENI * 0.08), size=3.4)
        resting_places.tussock(p, left, foot, tall * 0.3, MIST * 1.6)
    wayside.far_pines(p, curve("1000 362, 1210 370"), 60, SLATE)
    for spec in ("480 500, 820 490", "-10 600, 220 610", "330 680, 600 720"):
        resting_places.rushes(p, curve(spec), 24, SUMI * 0.42 + BENI * 0.06)
    p.reseed(1)
    for i in (14, 26, 44, 52, 63, 76, 83, 96, 108, 122, 146, 160, 170, 182):
        attendant(p, i, lantern=i not in (63, 96, 170))
    for i in (177, 192):
        attendant(p, i, lantern=False)
    x, y, size, _ = place(212)
    lights.halo(p, (x, y - 120), 80, UKON * 0.12, 0.35)
    with p.at(x, y + 6, size * 1.1):
        # The horse and groom are shadows like the rest; only the bride takes the light.
        with p.shadow(MIST + SUMI * 0.58):
            carriers.led_horse(p, burden="saddle", rider=None, groom=TRAVELLER)
        with p.at(0, -78, 0.92):
            person(p, "ride", BRIDE)
    p.reseed(2)
    wayside.slope(p, curve("820 590, 980 545, 1220 520"), SUMI * 0.42 + BENI * 0.1, SUMI * 0.2, foot=592, depth=26)
    resting_places.rushes(p, curve("800 594, 1220 598"), 24, SLATE)
    resting_places.wild_cherry(p, curve("1110 570, 1090 450, 1110 350, 1030 230"), 22)
    resting_places.tussock(p, 1110, 570, 70)
    wayside.slope(p, curve("-20 650, 160 690, 400 770, 560 815"), SUMI * 0.45 + BENI * 0.08, SUMI * 0.3)
    for i in (254, 268):
        attendant(p, i, lantern=True)
    p.sign(64, 42, UKON * 0.35)
