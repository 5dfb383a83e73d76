"""Both tracks on one handscroll. Stone n is card n, and the pagoda is the last card of either deck."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.haiku.model import LAST_CARD, Tracks
from game.words import haiku as words
from game.words.english import counted
from scenes.app import App
from scenes.ui.canvas import Canvas, around
from scenes.ui.pieces import piece_path
from scenes.ui.playback import Beat, Script, ease
from scenes.ui.targets import Target
from scenes.ui.text import Run, write
from scenes.ui.theme import LAMP, RED_INK, STRAW
from scenes.ui.widgets import portrait

_ROAD = 143
_DAY, _NIGHT = -1, 1  # the two sides of home
# For each demon: how far behind the leader, how high it flies, and its size.
_PARADE = (
    (0, 0, 1.08),
    (74, 0, 0.96),
    (120, 40, 0.76),
    (168, 0, 0.92),
    (212, 52, 0.7),
    (262, 0, 0.9),
    (316, 40, 0.72),
    (364, 0, 0.92),
)


class Handscroll:
    """It shows the tracks as far as their events have played, which may be behind the game."""

    def __init__(self, app: App, tracks: Tracks) -> None:
        self._app = app
        self.tracks = tracks
        self._at = {_DAY: float(tracks.player_card), _NIGHT: float(tracks.demon_card)}
        self._leaving: tuple[int, int, float] | None = None  # a side, its discarded card, and how far that has gone
        self._seconds = 0.0

    def prefetch(self) -> None:
        """The cards that the next guess may turn up."""
        tracks = self.tracks
        demons = range(tracks.demon_card + 1, min(LAST_CARD, tracks.demon_card + tracks.cost) + 1)
        names = [f"player_card_{min(LAST_CARD, tracks.player_card + 1)}", *(f"demon_card_{card}" for card in demons)]
        self._app.pictures.prefetch(map(piece_path, names))

    def update(self, dt: float) -> bool:
        before = int(self._seconds * 12)
        self._seconds += dt * self._app.motion_allowed
        return int(self._seconds * 12) != before

    def travellers_walk(self, to_card: int) -> Script:
        yield from self._step(_DAY, replace(self.tracks, player_card=to_card), "step")

    def demons_advance(self, to_card: int) -> Script:
        for card in range(self.tracks.demon_card + 1, to_card + 1):
            yield from self._step(_NIGHT, replace(self.tracks, demon_card=card), "drum")

    def _step(self, side: int, after: Tracks, sound: str) -> Script:
        card = round(self._at[side])
        self.tracks = after
        self._app.sound.play("deal")
        yield Beat(0.4, partial(self._discard, side, card))
        self._app.sound.play(sound)
        yield Beat(0.45, partial(self._walk, side, card))

    def _discard(self, side: int, card: int, t: float) -> None:
        self._leaving = (side, card, t) if t < 1 else None

    def _walk(self, side: int, card: int, t: float) -> None:
        self._at[side] = card + (round(t) if self._app.settings.reduced_motion else ease(t))

    def draw(self, canvas: Canvas) -> None:
        picture = FRect(canvas.w / 2 - 500, 16, 1000, 144)
        canvas.piece("scroll_mount", FRect(picture.x - 14, picture.y - 6, 1028, 180))
        canvas.piece("handscroll", picture)
        canvas.fill(picture, "#0c1030", alpha=0 if self.tracks.won else 0.5 * ((self._at[_NIGHT] - 1) / 10) ** 1.5)
        with canvas.clipped(picture):
            self._draw_stones(canvas)
            self._draw_travellers(canvas, picture)
            self._draw_parade(canvas, picture)
        self._draw_words(canvas, picture)
        self._draw_deck(canvas, _DAY, FRect(picture.x - 128, 12, 100, 140))
        self._draw_deck(canvas, _NIGHT, FRect(picture.right + 25, 12, 100, 140))

    def _draw_stones(self, canvas: Canvas) -> None:
        tracks = self.tracks
        at_risk = range(tracks.demon_card + 1, tracks.demon_card + tracks.cost + 1) if self._at_rest else range(0)
        for side, ahead in ((_DAY, "day"), (_NIGHT, "night")):
            here = round(self._at[side])
            for card in range(1, LAST_CARD + 1):
                x, risky = _stone(canvas, side, card), side == _NIGHT and card in at_risk
                if card < LAST_CARD:
                    state = "past" if card < here else "lit" if card == here else "risk" if risky else ahead
                    canvas.piece_at(f"stone_{state}", (x, _ROAD + 2))
                if risky:
                    canvas.piece_at("flame", (x, _ROAD - 14 + 1.6 * math.sin(self._seconds * 2.2 + card)))

    @property
    def _at_rest(self) -> bool:
        return not self.tracks.over and self._at[_NIGHT] == self.tracks.demon_card

    def _draw_travellers(self, canvas: Canvas, picture: FRect) -> None:
        at = self._at[_DAY]
        for back in (2, 1, 0):
            x = max(_stone(canvas, _DAY, at) - back * 41, picture.x + 76 - back * 26)  # nobody starts off the scroll
            stride = "_stride" if int(at % 1 * 4 + back) % 2 and at % 1 else ""
            canvas.piece_at(f"traveller_{back}{stride}", (x, _ROAD - 40 - 2 * back - 2 * abs(math.sin(at * math.tau))))

    def _draw_parade(self, canvas: Canvas, picture: FRect) -> None:
        at = self._at[_NIGHT]
        for number, (behind, aloft, size) in reversed(list(enumerate(_PARADE))):
            x = min(_stone(canvas, _NIGHT, at) + 8, picture.right - 48) + behind
            bob = 2 * math.sin(self._seconds * 1.3 + number) if aloft else -4 * abs(math.sin(at * math.tau))
            first_card = 1 + math.ceil((behind + 24) / 44) if behind else 0  # from which there is room for it
            joined = at - first_card + 1
            canvas.piece_at(f"demon_{number}", (x, _ROAD + 4 - aloft - 55 * size + bob), size, alpha=joined)

    def _draw_words(self, canvas: Canvas, picture: FRect) -> None:
        tracks, y = self.tracks, picture.bottom + 15
        home = "are home" if tracks.won else f"{counted(tracks.steps_home, 'step')} from home"
        write(canvas, [Run("The travellers  ", face="bold"), Run(home)], picture.x + 14, y, 18, room=440)
        write(canvas, "Home", picture.centerx, y, 18, RED_INK, "bold", align=0.5)
        away, left = f"{counted(tracks.demons_away, 'step')} away", tracks.demons_away - tracks.cost
        if not tracks.demons_away:
            away = "have come"
        elif self._at_rest:
            away += f"; a miss leaves {left}" if left > 0 else "; a miss ends the game"
        write(canvas, [Run("The demons  ", face="bold"), Run(away)], picture.right - 14, y, 18, align=1, room=440)

    def _draw_deck(self, canvas: Canvas, side: int, place: FRect) -> None:
        tracks = self.tracks
        deck, card = ("player", tracks.player_card) if side == _DAY else ("demon", tracks.demon_card)
        for depth in range(min(3, LAST_CARD - card), 0, -1):
            canvas.piece(f"{deck}_card_edge", place.move(depth, depth * 2))
        canvas.piece(f"{deck}_card_{card}", place)
        if side == _DAY:
            size = min(28, 88 / max(1, tracks.cost))
            for i in range(tracks.cost):
                centre = (place.centerx + (i - (tracks.cost - 1) / 2) * size, place.y + 120)
                canvas.piece("oni_mark", around(centre, size, size))
        if self._leaving and self._leaving[0] == side:
            gone = self._leaving[2]
            slide = 0 if self._app.settings.reduced_motion else ease(gone)
            canvas.piece(
                f"{deck}_card_{self._leaving[1]}", place.move(side * 50 * slide, -110 * slide), alpha=1 - gone**3
            )
        if not tracks.over:
            away = f"{counted(tracks.demons_away, 'step')} away"
            caption = f"A miss costs {tracks.cost}" if side == _DAY else away
            write(canvas, caption, place.centerx + 1, place.bottom + 26, 17, LAMP, align=0.5, room=116)
        tip = "A right guess discards one Player card. The masks on the top card are the Demon cards that a miss costs."
        if side == _NIGHT:
            tip = "A wrong guess discards Demon cards. The last one is Defeat."
        canvas.target(Target(f"deck:{deck}", place, tip=tip))


def draw_small(canvas: Canvas, tracks: Tracks, plate: FRect) -> None:
    """Both tracks as rows of stones, for when the prints need the handscroll's room."""
    canvas.piece("plate", plate)
    at_risk = range(tracks.demon_card + 1, tracks.demon_card + tracks.cost + 1)
    ends_it = tracks.cost >= tracks.demons_away
    rows = (
        (tracks.player_card, "day", f"{counted(tracks.steps_home, 'step')} from home"),
        (tracks.demon_card, "night", f"{counted(tracks.demons_away, 'step')} away"),
    )
    for i, ((face, _, tip), (here, ahead, count)) in enumerate(zip(words.tallies(tracks), rows, strict=True)):
        y = plate.y + 30 + i * 52
        portrait(canvas, f"portrait_{face}", (plate.x + 31, y), 20)
        write(canvas, count, plate.x + 60, y - 8, 19, LAMP, room=plate.w - 68)
        for card in range(1, LAST_CARD):
            x, risky = plate.x + 52 + card * 16.5, i == 1 and card in at_risk
            state = "past" if card < here else "lit" if card == here else "risk" if risky else ahead
            canvas.piece(f"stone_{state}", around((x, y + 14), 14, 9))
        canvas.target(Target(f"tally:{face}", FRect(plate.x, y - 24, plate.w, 48), tip=tip))
    if not tracks.over:
        cost = "A miss ends the game" if ends_it else f"A miss costs {counted(tracks.cost, 'step')}"
        row = FRect(plate.x, plate.bottom - 32, plate.w, 32)
        canvas.target(Target("miss-cost", row, tip=words.why_it_costs(tracks)))
        colour, room = LAMP if ends_it else STRAW, plate.w - 16
        write(
            canvas,
            cost,
            plate.centerx,
            plate.bottom - 18,
            18,
            colour,
            "bold" if ends_it else "italic",
            align=0.5,
            room=room,
        )


def _stone(canvas: Canvas, side: int, card: float) -> float:
    return canvas.w / 2 + side * (66 + (10 - card) * 44)
