"""Prints that are hard to see: in the dark, in mist, dipped in indigo, or face down."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Hashable
from functools import partial

import pygame
from pygame import FRect, Surface

from game.haiku.box import Print
from game.road.haiku.host import ACROSS, DOWN
from scenes.app import App
from scenes.haiku.prints import CloserLook
from scenes.ui.canvas import Canvas
from scenes.ui.theme import INDIGO, WASHI, Point

_ACROSS, _DOWN = 3, 2  # a dark print's cells, among which the keys move
_BRIGHT = 4  # spots from the middle of a light, within which another would be wasted
_GLOOM = (84, 76, 84)  # what is left of white in the dark
_MISTS = ((8, 85), (14, 75), (25, 60), (52, 40))  # by gusts: the width in blurs, and the opacity of the haze
_HAZE = (226, 230, 232)
_DYE, _DYED_PAPER = (0, 24, 68), (236, 220, 180)  # black becomes the first, and white their sum


def cells(place: FRect) -> list[FRect]:
    w, h = place.w / _ACROSS, place.h / _DOWN
    return [FRect(place.x + i % _ACROSS * w, place.y + i // _ACROSS * h, w, h) for i in range(_ACROSS * _DOWN)]


def spot_at(place: FRect, point: Point) -> int:
    return int((point[1] - place.y) / place.h * DOWN) * ACROSS + int((point[0] - place.x) / place.w * ACROSS)


def is_bright(spot: int, lit: Collection[int]) -> bool:
    return any(math.dist(divmod(spot, ACROSS), divmod(each, ACROSS)) < _BRIGHT for each in lit)


def _blurred(picture: Surface, across: int) -> Surface:
    small = pygame.transform.smoothscale(picture, (across * 3, across * 2))
    return pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, 2), picture.size)


def _misted(gusts: int, picture: Surface) -> Surface:
    across, opacity = _MISTS[gusts]
    misted, haze = _blurred(picture, across), Surface(picture.size)
    haze.fill(_HAZE)
    haze.set_alpha(opacity)
    misted.blit(haze)
    return misted


def _dyed(picture: Surface) -> Surface:
    dyed, wash = pygame.transform.grayscale(picture), Surface(picture.size)
    for colour, blend in ((_DYED_PAPER, pygame.BLEND_RGB_MULT), (_DYE, pygame.BLEND_RGB_ADD)):
        wash.fill(colour)  # a blit blends far more quickly than a fill
        dyed.blit(wash, special_flags=blend)
    return dyed


def _darkened(lit: Collection[int], picture: Surface) -> Surface:
    dark, gloom = _blurred(picture, 12), Surface(picture.size)
    gloom.fill(_GLOOM)
    dark.blit(gloom, special_flags=pygame.BLEND_RGB_MULT)
    if lit:
        pools = Surface((2 * ACROSS, 2 * DOWN), pygame.SRCALPHA)
        pools.fill((255, 244, 220, 0))
        for spot in lit:
            pygame.draw.circle(pools, (255, 244, 220), (spot % ACROSS * 2 + 1, spot // ACROSS * 2 + 1), 16)
        light = pygame.transform.smoothscale(pygame.transform.gaussian_blur(pools, 2), picture.size)
        light.blit(picture, special_flags=pygame.BLEND_RGB_MULT)
        dark.blit(light)
    return dark


def _draw(
    app: App, canvas: Canvas, one: Print, place: FRect, key: Hashable, veil: Callable[[Surface], Surface]
) -> None:
    canvas.piece("shadow", place)
    canvas.fill(place, INDIGO)
    artwork = app.library.artwork(one)
    picture = artwork and canvas.pictures.large(artwork.path, canvas.pixels(place.w, place.h))
    if picture and (veiled := canvas.when_ready((picture, key), partial(veil, picture))):
        canvas.blit(veiled, place.x, place.y)


def draw_dark(app: App, canvas: Canvas, one: Print, place: FRect, lit: frozenset[int]) -> None:
    _draw(app, canvas, one, place, ("dark", lit), partial(_darkened, lit))


def draw_mist(app: App, canvas: Canvas, one: Print, place: FRect, gusts: int) -> None:
    _draw(app, canvas, one, place, ("mist", gusts), partial(_misted, gusts))


def draw_indigo(app: App, canvas: Canvas, one: Print, place: FRect) -> None:
    _draw(app, canvas, one, place, "indigo", _dyed)


class DyedLook(CloserLook):
    def _draw_print(self, canvas: Canvas, one: Print, place: FRect) -> None:
        draw_indigo(self.app, canvas, one, place)


def draw_back(canvas: Canvas, place: FRect, symbol: str) -> None:
    canvas.piece("shadow", place)
    canvas.fill(place, WASHI)
    canvas.piece("sheet", place.inflate(-10, -10))
    canvas.piece_at(f"symbol_{symbol}", place.center, 1.5)
