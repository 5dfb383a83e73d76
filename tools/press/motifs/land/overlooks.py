"""Country seen steeply from above: a quilt of fields, and mountains that stand out of the mist below us."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from tools.press.motifs.land import terrain, wayside
from tools.press.process.blocks import Press
from tools.press.process.geometry import Points, arclen, between, loft, noise, resample, ribbon, rough, scallop
from tools.press.process.ink import Ink

_BLADE = np.array([(-0.55, 0), (1.3, -1), (0.55, 0)])


def plot(p: Press, top: Points, foot: Points, ink: Ink, crop: Ink, tall: float) -> None:
    """One field between two edges drawn the same way, its `crop` in rows that follow them."""
    r, field = p.rng, between(top, foot)
    p.fill(field, ink)
    p.bokashi(field, ink * 0.55, top[len(top) // 2], foot[len(foot) // 2])
    count = int(arclen(top)[-1] / (tall * r.uniform(0.26, 0.4))) + 3
    top, foot = resample(top, n=count), resample(foot, n=count)
    rows = int(np.hypot(*(foot - top).mean(0)) / (tall * r.uniform(0.95, 1.3))) + 1
    spots = np.vstack([loft(top, foot, (row + 0.9) / rows) for row in range(rows)])
    spots = spots[noise(r, len(spots), len(spots) / 30) > r.uniform(-0.6, 0.3)]
    blades = _BLADE * r.uniform((0.7, tall * 0.6), (1.3, tall * 1.4), (len(spots), 1, 2))
    p.marks(list(blades + r.normal(spots, (0.6, tall * 0.14))[:, None]), crop)


def quilt(
    p: Press,
    far: Points,
    near: Points,
    rows: int,
    inks: Sequence[Ink],
    *,
    plots: int,
    crop: Ink,
    bank: Ink,
    tall: float,
) -> None:
    """`rows` of about `plots` banked fields between two curves drawn left to right, their crop up to `tall`."""
    r, far, near = p.rng, resample(far, n=200), resample(near, n=200)
    shares = np.linspace(0, 1, rows + 1) + np.pad(r.uniform(-0.22, 0.22, rows - 1), 1) / rows
    dykes = [rough(r, loft(far, near, share), 15 * np.sin(np.pi * share), 190, 2) for share in shares]
    for share, (upper, lower) in zip(shares[1:], pairwise(dykes), strict=True):
        cuts = (np.linspace(0, 199, plots + 1) + np.pad(r.uniform(-75, 75, plots - 1), 1) / plots).astype(int)
        for a, b in pairwise(cuts):
            ink = inks[int(r.integers(len(inks)))]
            plot(p, upper[a : b + 1], lower[a : b + 1], ink, crop, tall * (0.6 + 0.4 * share))
        paths = [rough(r, resample([upper[i], lower[i]]), 2.5, 60, 2) for i in cuts[1:-1]]
        p.mass([ribbon(path, tall * 0.55) for path in (upper, *paths)], bank, 0.6)
        terrain.dabs(p, upper + (0, 3), 70, 1.5, 2)


def peak(p: Press, ridge: Points, foot: float, ink: Ink, crest: Ink, mist: Ink) -> None:
    """Wooded shoulders that fade into `mist` at the level `foot`. Lay bars of mist over that level afterwards."""
    ridge = scallop(p.rng, ridge, 70, 9)
    p.fill(terrain.treeline(p, ridge + (0, 5), 20, 0.5), crest + p.key * 0.3)
    wayside.crags(p, ridge, foot, (crest, ink, ink * 0.6, crest * 0.7), size=52, mist=mist)
