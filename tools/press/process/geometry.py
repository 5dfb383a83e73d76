"""Curves as (n, 2) arrays. Screen axes: y runs down, headings are degrees clockwise from east."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

Points = NDArray[np.float64]
Rng = np.random.Generator
XY = Sequence[float] | Points


@cache
def _fractions(n: int) -> Points:
    """n numbers from 0 to 1. A print asks for the same few tens of thousands of times."""
    return np.linspace(0, 1, n)


def arclen(pts: Points) -> Points:
    return np.concatenate([[0.0], np.cumsum(np.hypot(*np.diff(pts, axis=0).T))])


def resample(pts: ArrayLike | Sequence[XY], step: float = 2.5, n: int = 0) -> Points:
    a = np.asarray(pts, float)
    s = arclen(a)
    t = np.linspace(0, s[-1], n or max(3, int(s[-1] / step) + 1))
    return np.stack([np.interp(t, s, a[:, 0]), np.interp(t, s, a[:, 1])], 1)


def spline(knots: ArrayLike | Sequence[XY], step: float = 2.5, loop: bool = False) -> Points:
    """A Hermite curve through the knots; tangents scale with each span, so it never overshoots."""
    k = np.asarray(knots, float)
    if loop:
        k = np.vstack([k, k[:1]])
    d = np.diff(k, axis=0)
    span = np.hypot(*d.T)[:, None] + 1e-9
    u = d / span
    m = np.vstack([u[:1], u[:-1] + u[1:], u[-1:]])
    if loop:
        m[0] = m[-1] = u[0] + u[-1]
    m /= np.hypot(*m.T)[:, None] + 1e-9
    if not loop and len(k) > 2:
        m[0], m[-1] = 1.5 * u[0] - 0.5 * m[1], 1.5 * u[-1] - 0.5 * m[-2]
    out = []
    for i, h in enumerate(span[:, 0]):
        t = np.linspace(0, 1, max(4, int(h / step)), endpoint=False)[:, None]
        out.append(k[i] + d[i] * t * t * (3 - 2 * t) + h * t * (1 - t) * (m[i] * (1 - t) - m[i + 1] * t))
    return np.vstack([*out, k[-1:]])


def curve(spec: str, loop: bool = False, step: float = 2.5) -> Points:
    """A curve through given points: "x y, x y!, x y". It is smooth except at points marked "!"."""
    items = [s.strip() for s in spec.split(",")]
    k = np.array([s.rstrip("!").split() for s in items], float)
    cuts = [i for i, s in enumerate(items) if s.endswith("!")]
    if loop and not cuts:
        return spline(k, step, True)
    if loop:
        k = np.roll(k, -cuts[0], 0)
        k, cuts = np.vstack([k, k[:1]]), [c - cuts[0] for c in cuts]
    cuts = sorted({0, len(k) - 1, *cuts})
    return np.vstack([spline(k[a : b + 1], step)[min(a, 1) :] for a, b in itertools.pairwise(cuts)])


def noise(rng: Rng, n: int, cells: float) -> Points:
    """n samples of smooth noise in -1..1 with about `cells` bumps."""
    v = rng.uniform(-1, 1, int(cells) + 3)
    x = np.linspace(0, cells, n) + rng.random()
    i = x.astype(int)
    f = x - i
    return np.asarray(v[i] + (v[i + 1] - v[i]) * f * f * (3 - 2 * f))


def unit(deg: ArrayLike) -> Points:
    a = np.radians(deg)
    return np.stack([np.cos(a), np.sin(a)], -1)


def normals(pts: Points) -> Points:
    """Unit vectors to the traveller's left (up, for a line drawn left to right)."""
    d = np.empty_like(pts)
    d[1:-1], d[0], d[-1] = pts[2:] - pts[:-2], pts[1] - pts[0], pts[-1] - pts[-2]
    return np.asarray(d[:, ::-1] * (1, -1) / (np.hypot(*d.T)[:, None] + 1e-9))


def heading(pts: Points, i: int) -> float:
    d = pts[min(i + 1, len(pts) - 1)] - pts[max(i - 1, 0)]
    return float(np.degrees(np.arctan2(d[1], d[0])))


def profile(values: Sequence[float] | Points, n: int) -> Points:
    return np.interp(_fractions(n), _fractions(len(values)), values)


def ribbon(pts: Points, width: ArrayLike) -> Points:
    """The outline of a stroke: left edge out, right edge back. A short width list is a profile."""
    w = np.atleast_1d(np.asarray(width, float))
    off = normals(pts) * (w if len(w) == len(pts) else profile(w, len(pts)))[:, None] / 2
    return np.vstack([pts + off, (pts - off)[::-1]])


def arc(at: XY, deg: float, length: float, curl: float = 0, n: int = 8, power: float = 1) -> Points:
    """Walk from a point, turning by `curl` degrees. A power above 1 saves the turn for a hook."""
    steps = unit(deg + curl * _fractions(n - 1) ** power) * length / (n - 1)
    return np.asarray(np.asarray(at, float) + np.vstack([[0, 0], np.cumsum(steps, 0)]))


def rough(rng: Rng, pts: Points, amp: float, wave: float = 30, octaves: int = 3) -> Points:
    cells = arclen(pts)[-1] / wave
    d = np.asarray(sum(noise(rng, len(pts), cells * 2.2**o) * 0.5**o for o in range(octaves)))
    return np.asarray(pts + normals(pts) * (amp * d)[:, None])


def jag(rng: Rng, pts: Points, amp: float, step: float) -> Points:
    """Break a curve into straight runs of unequal length with sharp elbows: rock and old wood."""
    p = resample(pts, 1.5)
    idx = np.cumsum(np.maximum(2, rng.uniform(0.35, 1.65, len(p)) * step / 1.5)).astype(int)
    k = p[np.concatenate([[0], idx[idx < len(p) - 3], [len(p) - 1]])]
    side = (-1.0) ** np.arange(len(k)) * rng.uniform(0.1, 1, len(k)) * rng.choice([-1, 1])
    side[[0, -1]] = 0
    return resample(k + normals(k) * (amp * side)[:, None], 2)


def scallop(rng: Rng, pts: Points, size: float, depth: float) -> Points:
    """Round lobes of unequal size meeting in cusps: cloud, foam, foliage, snow."""
    p = resample(pts, max(0.6, size / 10))
    s = arclen(p)
    w = rng.uniform(0.45, 1.55, int(s[-1] / size * 2.3) + 3)
    phase = np.interp(s, np.concatenate([[0], np.cumsum(w * size)]), np.arange(len(w) + 1))
    return np.asarray(p + normals(p) * (depth * w[phase.astype(int)] * np.abs(np.sin(np.pi * phase)) ** 0.75)[:, None])


def oval(x: float, y: float, rx: float, ry: float = 0, n: int = 40, start: float = 0, end: float = 360) -> Points:
    return unit(np.linspace(start, end, n)) * (rx, ry or rx) + (x, y)


def blob(rng: Rng, x: float, y: float, rx: float, ry: float, lump: float = 0.2, n: int = 28) -> Points:
    a = np.linspace(0, 2 * np.pi, n)
    r = 1 + lump * sum(np.sin(k * a + rng.uniform(0, 7)) * 1.3 / k for k in (2, 3, 5))
    return np.stack([x + rx * r * np.cos(a), y + ry * r * np.sin(a)], 1)


def box(x0: float, y0: float, x1: float, y1: float) -> Points:
    return np.array([[x0, y0], [x1, y0], [x1, y1], [x0, y1], [x0, y0]], float)


def poly(*pts: XY) -> Points:
    return np.array([*pts, pts[0]], float)


def under(ridge: Points, y: float) -> Points:
    """Close a skyline down to the level y."""
    return np.vstack([ridge, [[ridge[-1, 0], y], [ridge[0, 0], y]]])


def between(a: Points, b: Points) -> Points:
    return np.vstack([a, b[::-1], a[:1]])


def loft(a: Points, b: Points, t: ArrayLike) -> Points:
    return np.asarray(a + (b - a) * np.reshape(t, (-1, 1)))


def turn(pts: Points, deg: float) -> Points:
    c, s = unit(deg)
    return np.asarray(pts @ np.array([[c, s], [-s, c]]))


def y_at(ridge: Points, x: float) -> float:
    return float(ridge[np.argmin(np.abs(ridge[:, 0] - x)), 1])


def scatter(rng: Rng, shape: Points, n: int) -> Points:
    """Up to n random points inside a shape, sorted from the top down."""
    q = rng.uniform(shape.min(0), shape.max(0), (n * 4, 2))
    a = shape[:: max(1, len(shape) // 120)]
    b = np.roll(a, -1, 0)
    x, y = q[:, :1], q[:, 1:]
    cross = ((a[:, 1] > y) != (b[:, 1] > y)) & (x < a[:, 0] + (y - a[:, 1]) * (b - a)[:, 0] / ((b - a)[:, 1] + 1e-9))
    q = q[cross.sum(1) % 2 == 1][:n]
    return np.asarray(q[np.argsort(q[:, 1])])
