"""What scenes draw on. They work in design units, and it lists blits at the window's real size."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial, wraps
from itertools import pairwise, product
from math import ceil
from pathlib import Path
from time import perf_counter
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar, cast

import pygame
from pygame import FRect, Rect, Surface

from game.store.settings import Settings
from scenes.ui.controls import Controls
from scenes.ui.frame import Blit
from scenes.ui.pictures import Pictures, Size
from scenes.ui.pieces import piece_called, piece_path, stretched
from scenes.ui.surfaces import as_opaque, opaque
from scenes.ui.targets import Target, Touch
from scenes.ui.theme import DESIGN_HEIGHT, DESIGN_WIDTH, DUSK, INDIGO, Colour, Point

P = ParamSpec("P")
T = TypeVar("T")
_UNHASHABLE = (FRect, list)
_BAND_PIXELS = 200_000


class Written(NamedTuple):
    """A piece of text on the screen, recorded for tests and automatic play."""

    text: str
    rect: FRect
    overflows: bool


class _Drawn(NamedTuple):
    blits: list[Blit]
    written: list[Written]
    shown: list[tuple[Path, FRect]]
    result: Any


def memoised(draw: Callable[Concatenate[Canvas, P], T]) -> Callable[Concatenate[Canvas, P], T]:
    """Memoise a drawing function: a call that was also made in the last frame reuses that call's blits.

    Only for drawing that depends on its arguments alone, and declares no target.
    """

    @wraps(draw)
    def again(canvas: Canvas, /, *args: P.args, **kwargs: P.kwargs) -> T:
        key = (draw, canvas.clip, *[tuple(a) if type(a) in _UNHASHABLE else a for a in args], *kwargs.items())  # type: ignore[arg-type]
        if drawn := canvas.drawn_before.get(key):
            canvas.blits += drawn.blits
            canvas.written += drawn.written
            canvas.shown += drawn.shown
        else:
            blits, written, shown = len(canvas.blits), len(canvas.written), len(canvas.shown)
            targets, left_out = len(canvas.targets), canvas.left_out
            result = draw(canvas, *args, **kwargs)
            assert len(canvas.targets) == targets, f"{draw.__name__} is memoised, so its target would be lost"
            if canvas.left_out > left_out:
                return result
            drawn = _Drawn(canvas.blits[blits:], canvas.written[written:], canvas.shown[shown:], result)
        canvas.drawn[key] = drawn
        return cast(T, drawn.result)

    return again


class Canvas:
    def __init__(self, pictures: Pictures, controls: Controls, settings: Settings) -> None:
        self.pictures, self.controls, self.settings = pictures, controls, settings
        self.drawn: dict[Hashable, _Drawn] = {}
        self._look: object = None
        self.begin((DESIGN_WIDTH, DESIGN_HEIGHT))

    def begin(self, size: Size, allowance: float | None = None) -> None:
        """With an `allowance`, in seconds, new surfaces that it does not cover are left out, for a later frame."""
        self._allowance, self.left_out = allowance, 0
        self.stand_ins = self.settings.stand_ins
        look = (size, self.settings.larger_text, self.settings.plain_typeface, self.stand_ins)
        self.drawn_before = self.drawn if look == self._look else {}
        self.drawn, self._look = {}, look
        self.size = size
        self.scale = min(size[0] / DESIGN_WIDTH, size[1] / DESIGN_HEIGHT)
        self.w, self.h = size[0] / self.scale, size[1] / self.scale
        self.pictures.set_window_size(size, self.scale)
        self.blits: list[Blit] = []
        self.targets: list[Target] = []
        self.written: list[Written] = []
        self.shown: list[tuple[Path, FRect]] = []
        self.owner: Hashable = None  # the scene being drawn
        self._window: FRect | None = None
        self.clip: tuple[int, int, int, int] | None = None  # in pixels

    @property
    def rect(self) -> FRect:
        return FRect(0, 0, self.w, self.h)

    def centred(self, w: float, h: float) -> FRect:
        return FRect((self.w - w) / 2, (self.h - h) / 2, w, h)

    def pixels(self, w: float, h: float) -> Size:
        return max(1, round(w * self.scale)), max(1, round(h * self.scale))

    def cached(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        return self.pictures.scaled.get(key) or self.pictures.scaled.put(key, make())

    def when_ready(self, key: Hashable, make: Callable[[], Surface | None], *files: Path) -> Surface | None:
        """Like `cached`, but None while it is left out. `files` are the pictures that it is made from."""
        if (surface := self.pictures.scaled.get(key)) is not None:
            return surface
        if self._allowance is not None and not (self.pictures.ready(files) and self._allowance > 0):
            self.left_out += 1
            return None
        began, surface = perf_counter(), make()
        if self._allowance is not None:
            self._allowance -= perf_counter() - began
        return None if surface is None else self.pictures.scaled.put(key, surface)

    def blit(self, surface: Surface, x: float, y: float, alpha: float = 1) -> None:
        """With its top left corner at (x, y)."""
        if alpha > 0:
            opacity = round(255 * min(1, alpha))
            self.blits.append(Blit(surface, round(x * self.scale), round(y * self.scale), opacity, self.clip))

    @memoised
    def piece(self, name: str, rect: FRect, *, alpha: float = 1, angle: float = 0, as_is: bool = False) -> None:
        """A piece of furniture with its body on `rect`. The angle is in degrees, anticlockwise.

        The cushion and the doll are drawn in the style that has been chosen, unless asked for `as_is`.
        """
        name = name if as_is else self.stand_ins.get(name, name)
        piece = piece_called(name)
        if piece.borders:
            size = self.pixels(rect.w + 2 * piece.pad, rect.h + 2 * piece.pad)
        else:
            size = self.pixels(rect.w * (1 + 2 * piece.pad / piece.width), rect.h * (1 + 2 * piece.pad / piece.height))

        def make(band: Rect) -> Surface | None:
            original = self.pictures.original(piece.path)
            if original and piece.borders:
                return stretched(piece, original, size, self.scale, band)
            return original and pygame.transform.smoothscale(original, size)

        bands = _bands(size) if piece.borders and not angle else [Rect((0, 0), size)]
        made = [self.when_ready((name, size, self.scale, *band), partial(make, band), piece.path) for band in bands]
        if made[1:] and all(made):
            self._stack(filter(None, made), *self._corner(size, rect.center), alpha)
        elif made[0] and not made[1:]:
            self._place(made[0], rect.center, alpha, angle)

    @memoised
    def piece_at(self, name: str, centre: Point, scale: float = 1, *, alpha: float = 1, angle: float = 0) -> None:
        piece = piece_called(name)
        self.piece(name, around(centre, piece.width * scale, piece.height * scale), alpha=alpha, angle=angle)

    @memoised
    def sprite(self, path: Path, rect: FRect, *, alpha: float = 1, angle: float = 0, radius: float = 0) -> bool:
        """A small picture such as a card, stretched to `rect`. False if its file cannot be read."""
        size, corner = self.pixels(rect.w, rect.h), round(radius * self.scale)

        def make() -> Surface | None:
            if (original := self.pictures.original(path)) is None:
                return None
            surface = pygame.transform.smoothscale(original, size).convert_alpha()
            surface.blit(self.cached(*_plate(size, corner, "white")), special_flags=pygame.BLEND_RGBA_MULT)
            return surface

        if surface := self.when_ready((path, size, corner), make, path):
            self.shown.append((path, rect))
            self._place(surface, rect.center, alpha, angle)
        return path not in self.pictures.broken

    def picture(self, path: Path, rect: FRect, *, alpha: float = 1, angle: float = 0) -> bool:
        """A large picture, whole within `rect`. False until it has been decoded, and if it cannot be."""
        surface = self.pictures.large(path, self.pixels(rect.w, rect.h))
        if surface:
            self.shown.append((path, rect))
            self._place(surface, rect.center, alpha, angle)
        return surface is not None

    @memoised
    def fill(self, rect: FRect, colour: Colour, radius: float = 0, alpha: float = 1) -> None:
        size, corner = self.pixels(rect.w, rect.h), round(radius * self.scale)
        if not corner:
            self._stack([self.cached(*_plate(band.size, 0, colour)) for band in _bands(size)], rect.x, rect.y, alpha)
        elif plate := self.when_ready(*_plate(size, corner, colour)):
            self.blit(plate, rect.x, rect.y, alpha)

    def ground(self, material: str = "cloth") -> None:
        piece, shade = piece_called(material), piece_path("vignette")
        tile_size = self.pixels(piece.width, piece.height)

        def scale_tile() -> Surface | None:
            original = self.pictures.original(piece.path)
            return original and as_opaque(pygame.transform.smoothscale(original, tile_size))

        def weave(band: Rect) -> Surface | None:
            tile = self.when_ready(("tile", material, tile_size), scale_tile)
            if tile is None and piece.path not in self.pictures.broken:
                return None
            return _woven(band, self.size[1], tile, self.pictures.original(shade))

        woven = [
            self.when_ready(("ground", material, self.size, band.y), partial(weave, band), piece.path, shade)
            for band in _bands(self.size)
        ]
        if all(woven):
            self._stack(filter(None, woven), 0, 0)
        else:
            self.fill(self.rect, INDIGO)

    def cover(self, colour: Colour = DUSK) -> None:
        """Dim what has been drawn so far, and remove its targets."""
        self.fill(self.rect, colour)
        self.targets.clear()
        self.written.clear()

    def target(self, target: Target) -> Touch:
        target.key = (self.owner, target.key or target.id)
        if self._window:
            target.rect = target.rect.clip(self._window)
        if target.rect:
            self.targets.append(target)
        return self.controls.touch(target.key)

    def pointed(self, key: Hashable) -> bool:
        """Whether a target of this scene is hovered, for what must know before that target is drawn."""
        return self.controls.pointed == (self.owner, key)

    def record(self, text: str, rect: FRect, overflows: bool) -> None:
        if seen := rect.clip(self._window) if self._window else rect:
            self.written.append(Written(text, seen, overflows))

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before = self._window, self.clip
        self._window = rect.clip(self._window) if self._window else rect
        x, y, w, h = (round(value * self.scale) for value in self._window)
        self.clip = (x, y, w, h)
        try:
            yield
        finally:
            self._window, self.clip = before

    def _stack(self, bands: Iterable[Surface], x: float, y: float, alpha: float = 1) -> None:
        top = round(y * self.scale)
        for band in bands:
            self.blit(band, x, top / self.scale, alpha)
            top += band.height

    def _place(self, upright: Surface, centre: Point, alpha: float, angle: float) -> None:
        turn = round(angle * 2) / 2  # half degrees, so that turns can be kept
        if placed := self.when_ready((upright, turn), lambda: _turned(upright, turn)) if turn else upright:
            self.blit(placed, *self._corner(placed.size, centre), alpha)

    def _corner(self, size: Size, centre: Point) -> Point:
        return centre[0] - size[0] / self.scale / 2, centre[1] - size[1] / self.scale / 2


def _plate(size: Size, radius: int, colour: Colour) -> tuple[Hashable, Callable[[], Surface]]:
    """Its key in the cache, and how it is made."""
    return ("fill", size, radius, colour), partial(_filled, size, radius, colour)


def _filled(size: Size, radius: int, colour: Colour) -> Surface:
    if not radius:
        sheet = Surface(size, pygame.SRCALPHA) if pygame.Color(colour).a < 255 else opaque(size)
        sheet.fill(colour)
        return sheet
    sheet = Surface((size[0] * 2, size[1] * 2), pygame.SRCALPHA)
    sheet.fill((*pygame.Color(colour)[:3], 0))
    pygame.draw.rect(sheet, colour, sheet.get_rect(), border_radius=radius * 2)
    return pygame.transform.smoothscale(sheet, size)


def _bands(size: Size) -> list[Rect]:
    """A surface as large as the window takes a frame or two just to get its memory, so none is made whole."""
    (w, h), count = size, min(size[1], ceil(size[0] * size[1] / _BAND_PIXELS))
    return [Rect(0, top, w, bottom - top) for top, bottom in pairwise(h * i // count for i in range(count + 1))]


def _woven(band: Rect, whole_height: int, tile: Surface | None, vignette: Surface | None) -> Surface:
    ground = opaque(band.size)
    ground.fill(INDIGO)
    if tile:
        across, down = range(0, band.w, tile.width), range(-(band.y % tile.height), band.h, tile.height)
        ground.fblits((tile, spot) for spot in product(across, down))
    if vignette:
        first, last = (y * vignette.height // whole_height for y in (band.top, band.bottom - 1))
        rows = vignette.subsurface(0, first, vignette.width, last - first + 1)
        ground.blit(pygame.transform.scale(rows, band.size))  # too gentle for its steps to show
    return ground


def _turned(surface: Surface, angle: float) -> Surface:
    framed = Surface((surface.width + 4, surface.height + 4), pygame.SRCALPHA)  # a clear rim smooths the edges
    framed.blit(surface, (2, 2))
    return pygame.transform.rotozoom(framed, angle, 1)


def around(centre: Point, w: float, h: float) -> FRect:
    return FRect(centre[0] - w / 2, centre[1] - h / 2, w, h)
