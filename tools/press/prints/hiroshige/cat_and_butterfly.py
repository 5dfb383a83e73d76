"""A black cat sits with its back to us under great wind-blown peonies, watching a swallowtail."""

from __future__ import annotations

from tools.press.motifs.animals import birds, small_animals
from tools.press.motifs.buildings import carpentry
from tools.press.motifs.land import (
    backdrops,
    resting_places,
    stippled,
    terrain,
    wayside,
)
from tools.press.motifs.land.terrain import band
from tools.press.motifs.land.wayside import VERDIGRIS
from tools.press.motifs.people.dress import shape
from tools.press.motifs.plants import flowers
from tools.press.process.blocks import Press
from tools.press.process.geometry import (
    arc,
    blob,
    box,
    curve,
    oval,
    resample,
    ribbon,
    scallop,
    scatter,
    turn,
    unit,
)
from tools.press.process.ink import (
    AI,
    ASAGI,
    BENGARA,
    BENI,
    BERO,
    KUSA,
    MATSU,
    MURASAKI,
    ODO,
    SHU,
    SUMI,
    UKON,
    Ink,
)


def peony(p: Press, x: float, y: float, size: float, ink: Ink, tilt: float) -> None:
    """A ragged bowl of petals, dark at the heart, seen from the side."""
    r = p.rng
    with p.at(x, y, size / 50, tilt=tilt):
        for angles, reach in (
            ((160, 20, 115, 65), 44),
            ((-165, -15, -130, -50, -90), 54),
            ((-150, -105, -70, -30), 38),
            ((185, -5, 140, 45, 90), 27),
        ):
            if reach == 27:
                p.fill([oval(u, v, 1.8, n=7) for u, v in r.normal((0, -12), (6, 3), (30, 2))], UKON, 0.3)
            for deg in angles:
                tip = unit(deg + r.normal(0, 8)) * reach * r.uniform(0.85, 1.1) * (1, 0.8)
                petal = scallop(
                    r, resample(blob(r, tip[0] * 0.62, tip[1] * 0.62, reach * 0.46, reach * 0.36), 1), 7, 1.8
                )
                p.fill(petal, ink * 0.14, 0.4, BENGARA + ink * 0.3)
                p.bokashi(petal, ink, tip * 0.1, tip)
                with p.inside(petal):
                    veins = [arc(tip * 0.2, deg + fan, reach * 0.6, fan) for fan in r.uniform(-26, 26, 9)]
                    p.marks([ribbon(vein, (0.3, 0.25, 0)) for vein in veins], BENGARA * 0.3 + ink * 0.7)


def bush(p: Press, x: float, y: float, size: float, ink: Ink) -> None:
    """One bloom and its divided leaves, all blown to the right."""
    stem = curve(f"{x * 0.45 - 40} 830, {x * 0.7 - 30} {(y + 800) / 2}, {x} {y}")
    p.fill(ribbon(stem, (8, 4)), KUSA * 0.5 + BENGARA * 0.25, 0.8)
    for at in resample(stem, 46)[1:-1]:
        deg, green = p.rng.normal(0, 48), MATSU * p.rng.uniform(0.3, 0.7) + AI * 0.1
        for fork in (-34, 34, 0):
            flowers.leaf(p, at, deg + fork, p.rng.uniform(85, 125), green, 0.33)
    peony(p, x, y, size, ink, p.rng.normal(30, 12))


def cat(p: Press) -> None:
    """From behind, its head lifted to the left; 200 high, the origin beneath it."""
    r, coat = p.rng, SUMI * 0.66 + ODO * 0.1
    body = shape(
        "-38 0, -52 -18, -50 -52, -47 -90, -50 -122, -46 -146!, -57 -156, -63 -168!, -59 -175, -55 -184!, -55 -203!,"
        "-41 -192!, -28 -191!, -12 -200!, -12 -181, -10 -164, -2 -146, 20 -122, 46 -88, 62 -48, 58 -14, 36 2"
    )
    tail = ribbon(curve("40 -8, 76 -4, 104 -12, 118 -32", step=1), (17, 14, 12, 10, 3))
    for part, deg, hairs in ((tail, -15, 260), (body, 80, 2200)):
        p.fill(part, coat)
        birds.ruffle(p, part, deg, 5, 0.8)
        # The coat parts along the spine, and its sheen is cut out of the block.
        strokes = [
            arc(q, deg + r.normal(0, 7) - (q[0] * 0.4 if part is body else 0), 6, 14, 4)
            for q in scatter(r, part, hairs)
        ]
        with p.inside(part):
            p.fill([ribbon(hair, (0.1, 0.4, 0)) for hair in strokes[::3]], SUMI * 0.36)
            p.marks([ribbon(hair, (0.2, 0.5, 0)) for hair in strokes[1::3] + strokes[2::3]])
    for crease in ("-22 -150, 4 -110, 26 -60, 32 -14", "-16 -74, -36 -54, -40 -18", "-40 -136, -28 -118, -28 -96"):
        p.line(curve(crease), 1.4, SUMI * 1.2)
    p.fill(ribbon(curve("-46 -147, -28 -148, -8 -159", step=1), (2.4, 3.6, 2.4)), SHU * 0.6)
    for deg in (160, 178, 196):
        p.line(arc((-60, -164), deg, 22, -20), 0.3)


def compose(p: Press) -> None:
    wayside.sky(p, BERO * 0.5 + ASAGI * 0.5, BENI * 0.12, 540, wash=ASAGI * 0.06, reach=220)
    terrain.hill(
        p,
        curve("-10 500, 300 520, 600 480, 800 420, 930 345!, 1010 395, 1070 380!, 1210 450"),
        560,
        ASAGI * 0.6 + AI * 0.12,
        ODO * 0.1,
        line=0.8,
        spurs=6,
        scrub=AI,
    )
    ground = backdrops.ground(p, 556, ODO * 0.14, VERDIGRIS * 0.7)
    wayside.far_pines(p, curve("640 562, 1210 560"), 58, AI * 0.4 + SUMI * 0.15)
    band(p, ODO * 0.12, 600, 560, box(0, 550, 1200, 610), cover=True)
    carpentry.fence(p, curve("-20 690, 300 660, 640 622"), 190, 60, ODO * 0.45 + KUSA * 0.1)
    with p.inside(box(0, 620, 1200, 800)):
        stippled.stipple(p, ground, 900, 1.1, MATSU)
    terrain.grass(p, scatter(p.rng, box(420, 640, 1200, 740), 50), 15, MATSU * 0.8)
    wayside.pine(p, curve("1130 625, 1150 520, 1115 440, 1140 370"), 15)
    resting_places.tussock(p, 1130, 628, 70, VERDIGRIS)
    with p.at(900, 768, 1.15):
        cat(p)
    terrain.grass(p, scatter(p.rng, box(620, 765, 1200, 800), 50), 40, MATSU * 0.9)
    for x, y, size, ink in (
        (170, 220, 100, BENI * 0.7),
        (420, 330, 138, BENI * 0.42),
        (120, 450, 118, MURASAKI * 0.2),
        (590, 600, 108, BENI * 0.7 + SHU * 0.15),
        (290, 630, 138, BENI * 0.22),
    ):
        bush(p, x, y, size, ink)
    for x, y in ((750, 640), (720, 740), (800, 725)):
        p.fill(turn(blob(p.rng, 0, 0, 15, 8), x) + (x, y), BENI * 0.25, 0.6, BENGARA)
    with p.at(730, 340, 1.4, False, -20):
        small_animals.butterfly(p, UKON * 0.35, 0.45)
    p.sign(1136, 42, UKON * 0.3)
