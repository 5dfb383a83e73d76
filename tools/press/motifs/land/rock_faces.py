"""Walls for gorges, each a different stone: cleft into planes, laid in beds, or stood in columns."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from tools.press.motifs.land.stippled import stipple
from tools.press.motifs.land.terrain import dabs
from tools.press.process.blocks import EVEN, NAIL, Press
from tools.press.process.geometry import (
    Points,
    arc,
    between,
    curve,
    jag,
    noise,
    poly,
    resample,
    ribbon,
    rough,
    turn,
    under,
)
from tools.press.process.ink import Ink


def _outline(p: Press, edge: Points) -> None:
    p.line(edge, 1.7, taper=EVEN)
    dabs(p, edge, len(edge) // 4, 2.2, 6)


def _ledge(p: Press, at: Points, side: float, turf: Ink) -> None:
    """A shelf that runs off to one `side` of a seam, with turf hanging from it and scrub on top."""
    r = p.rng
    lip = jag(r, arc(at, 90 - side * r.uniform(55, 80), r.uniform(45, 95), side * 25), 3, 15)
    hem = lip + np.outer(np.sin(np.linspace(0, np.pi, len(lip))), (0, r.uniform(14, 30)))
    p.tint(between(lip, jag(r, hem, 5, 7)), turf)
    p.line(lip, 1.4, taper=NAIL)
    dabs(p, lip - (0, 6), len(lip) * 2, 2.6, 7)


def cleft(
    p: Press, outline: str, seams: str, ink: Ink, shade: Ink, *, reach: float = 40, turf: Ink | None = None
) -> Points:
    """A few large planes. Each of the `seams`, parted by ";", throws an axe-cut shadow `reach` to its right."""
    r = p.rng
    edge = rough(r, jag(r, curve(outline, True), 7, 30), 1.4, 12, 2)
    p.fill(edge, ink)
    p.edge(edge, edge, turf or shade * 0.5, 24)
    with p.inside(edge):
        for spec in seams.split(";"):
            seam = rough(r, jag(r, curve(spec), 9, 30), 1.2, 10, 2)
            n = len(seam)
            deep = np.sin(np.linspace(0.2, np.pi, n)) ** 2 * (0.75 + 0.5 * noise(r, n, n / 22)) + 0.05
            hem = seam + np.outer(deep, (reach, abs(reach) * 0.7))
            p.tint(between(seam, jag(r, hem[::6], 6, 13)), shade)
            cuts = [
                arc(seam[i], r.normal(90 - 42 * np.sign(reach), 5), abs(reach) * deep[i] * r.uniform(0.3, 1.3), 12, 5)
                for i in r.integers(0, n, n // 3)
            ]
            p.marks([ribbon(cut, (1.5, 0.8, 0.1)) for cut in cuts])
            for i in r.integers(0, n, n // 34 + 1):
                crack = jag(r, arc(seam[i], r.normal(90 + 40 * np.sign(reach), 12), r.uniform(40, 100)), 4, 16)
                p.line(crack, 1.2, taper=NAIL)
                dabs(p, crack, 16, 1.9, 5)
                if turf:
                    _ledge(p, seam[i], -np.sign(reach), turf)
            p.line(seam, 2, taper=NAIL)
            dabs(p, seam, n // 2, 2.2, 7)
    stipple(p, edge, int(np.prod(np.ptp(edge, axis=0)) / 500), 1.2)
    _outline(p, edge)
    return edge


def bedded(
    p: Press, outline: str, inks: Sequence[Ink], shade: Ink, *, dip: float, thick: float = 44, turf: Ink | None = None
) -> Points:
    """Layers about `thick` deep that fall to the right by `dip` degrees, each shadowing the next."""
    r = p.rng
    edge = rough(r, jag(r, curve(outline, True), thick * 0.2, thick * 0.55), 1.2, 12, 2)
    (left, top), (right, foot) = turn(edge, -dip).min(0), turn(edge, -dip).max(0)
    p.fill(edge, inks[0])
    with p.inside(edge):
        for y in np.arange(top, foot, thick):
            level = resample([(left, y), (right, y + r.normal(0, thick * 0.45))])
            flat = jag(r, rough(r, level, thick * 0.3, 170, 2), thick * 0.09, 34)
            seam, n = turn(flat, dip), len(flat)
            p.fill(turn(under(flat, y + thick * 3), dip), inks[int(r.integers(len(inks)))])
            drop = np.clip(0.22 + 0.4 * noise(r, n, n / 30), 0, 1) * thick
            p.tint(between(seam, seam + np.outer(drop, (0, 1))), shade)
            joints = [arc(at, r.normal(96 + dip, 7), thick * r.random() ** 2 + 4, 14, 5) for at in seam[::4]]
            p.marks([ribbon(joint, (1.4, 0.8, 0.1)) for joint in joints if r.random() < 0.5])
            p.line(seam, 1.4)
            for i in r.integers(0, n, n // 90 + 1):
                if turf:
                    p.tint(ribbon(seam[max(0, i - 24) : i + 24] - (0, 6), (0, 22, 16, 0)), turf)
                dabs(p, seam[max(0, i - 20) : i + 20] - (0, 7), 60, 2.2, 6)
    _outline(p, edge)
    return edge


def columnar(
    p: Press, outline: str, inks: Sequence[Ink], shade: Ink, *, width: float = 30, turf: Ink | None = None
) -> Points:
    """Basalt: ranks of two-faced pillars about `width` across, snapped off at uneven heights."""
    r = p.rng
    edge = jag(r, curve(outline, True), 4, 30)
    (left, top), (right, foot) = edge.min(0), edge.max(0)
    p.fill(edge, inks[0])
    with p.inside(edge):
        for level in np.arange(top - width * 2, foot, width * 5.5):
            xs = np.arange(left - width, right + width, width)
            for x, rise in zip(xs, noise(r, len(xs), len(xs) / 3), strict=True):
                y, arris = level + (rise * 2 + r.normal(0, 0.4)) * width, width * r.uniform(0.5, 0.75)
                head = np.array([(x, y), (x + arris, y + width * 0.2), (x + width, y - 2)])
                sole = head + (0, width * 11)
                p.fill(between(head, sole), inks[int(r.integers(len(inks)))])
                p.tint(between(head[1:], sole[1:]), shade)
                cap = poly(*head, (x + width * 0.4, y - width * 0.25))
                p.fill(cap, turf or inks[0], 0.9)
                for side, weight in ((0, 1.4), (1, 0.8)):
                    p.line(rough(r, resample([head[side], sole[side]], 8), 1.3, 40), weight, taper=NAIL)
                p.marks([ribbon(head[:2] + (0, down), (1.2, 0.2)) for down in r.uniform(10, width * 6, 3)])
                dabs(p, resample(head) - (0, 4), 12, 1.9, 6)
    _outline(p, edge)
    return edge
