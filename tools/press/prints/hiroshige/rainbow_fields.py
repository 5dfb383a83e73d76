"""A pale rainbow stands on low hills striped with tea, where the pickers have gone back to work."""

from __future__ import annotations

from dataclasses import replace

from tools.press.motifs.animals import birds
from tools.press.motifs.land import (
    fields,
    terrain,
    wayside,
)
from tools.press.motifs.land.stippled import LIME
from tools.press.motifs.people.figures import (
    FARMWIFE,
    anyone,
    put,
)
from tools.press.motifs.sky import rainbow
from tools.press.process.blocks import Press
from tools.press.process.geometry import (
    Points,
    curve,
    oval,
    ribbon,
    scallop,
    under,
    y_at,
)
from tools.press.process.ink import (
    AI,
    ASAGI,
    BENI,
    BERO,
    KUSA,
    MATSU,
    SUMI,
    UKON,
    Ink,
)


def tea_hill(p: Press, crest: Points, rows: int, gap: float, earth: Ink) -> None:
    """Clipped hedges that follow the contour down from the crest."""
    p.fill(under(crest, 820), earth, 1)
    for row in range(rows):
        hedge = crest + (0, gap * (row + 0.5) * (1 + row * 0.04))
        with p.inside(under(crest - (0, 4), 820)):
            p.fill(
                scallop(p.rng, ribbon(hedge, gap * 0.58), gap * 0.7, gap * 0.12),
                MATSU * 0.12 + KUSA * p.rng.uniform(0.6, 0.9),
            )
            terrain.dabs(p, hedge + (0, gap * 0.12), len(hedge), 1 + gap * 0.04, gap * 0.25, MATSU + SUMI * 0.3)


def compose(p: Press) -> None:
    wayside.sky(p, SUMI * 0.45 + AI * 0.35, UKON * 0.22, 580, wash=ASAGI * 0.06)
    for spec, tone in (("0 300, 200 240, 420 150, 700 90, 900 0", 0.1), ("0 180, 180 150, 380 80, 560 0", 0.14)):
        p.tint(under(scallop(p.rng, curve(spec), 70, -14), -20), SUMI * tone + AI * 0.04, 2)
    # Only one limb is left; the rest has already faded.
    rainbow.rainbow(p, 960, 660, 520, 54, 0.3)
    p.bokashi(oval(960, 660, 560, n=120, start=180), ASAGI * 0.06, (1080, 300), (680, 300), cover=True)
    birds.far_birds(p, curve("700 380, 800 345, 900 350"), 7, 9, stray=14)
    range_ = curve("300 610, 520 570, 700 545, 820 485!, 910 530, 1020 515, 1210 560")
    terrain.hill(p, range_, 620, BERO * 0.42, UKON * 0.15)
    wayside.far_pines(p, curve("30 548, 230 546"), 70)
    tea_hill(p, curve("-20 550, 160 535, 380 575, 700 640, 900 700"), 9, 10, LIME)
    tea_hill(p, curve("300 740, 560 650, 820 600, 1000 582, 1260 600"), 8, 12, LIME)
    wayside.copse(p, curve("520 655, 760 645"), 80, KUSA * 0.7)
    wayside.thatches(p, curve("700 660, 520 672"), 3, (8, 10))
    wayside.pine(p, curve("1120 720, 1100 600, 1135 500, 1100 400"), 17, wash=MATSU * 0.5)
    wayside.slope(p, curve("-20 660, 250 665, 600 700, 900 695, 1220 670"), LIME, KUSA * 0.4, folds=0, scrub=0.3)
    for row, (spec, tall) in enumerate(
        (
            ("-20 695, 250 692, 600 728, 900 722, 1220 700", 26),
            ("-20 745, 250 730, 600 768, 900 765, 1220 742", 36),
            ("-20 810, 250 785, 600 822, 900 820, 1220 800", 48),
        )
    ):
        hedge = curve(spec)
        for x in ((), (770, 850), (330,))[row]:
            look = replace(anyone(p.rng, FARMWIFE), head="hat")
            put(p, x, y_at(hedge, x) - 9, 58 + tall * 0.75, "pick", look, flip=x > 800, load="basket")
        fields.tea_row(p, hedge, tall, MATSU * 0.6, KUSA * 0.55 + UKON * 0.15)
    p.sign(1136, 42, BENI * 0.4)
