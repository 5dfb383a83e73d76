"""The handscroll, along which the travellers walk from Edo to Kyoto."""

from __future__ import annotations

import math
from datetime import date
from functools import partial

from pygame import FRect

from game.road.progress import MOST_STAMPS
from game.road.stations import Station
from game.words import road as words
from scenes import bar
from scenes.road.card import PRINT, BarButton, draw_buttons, draw_print
from scenes.road.scroll import handscroll
from scenes.road.stamps import draw_seals
from scenes.road.travellers import draw_traveller
from scenes.road.walk import RoadContext
from scenes.scene import Scene
from scenes.ui.canvas import Canvas, around
from scenes.ui.controls import Press
from scenes.ui.playback import Beat, Script
from scenes.ui.targets import Target
from scenes.ui.text import paragraph, width_of, write
from scenes.ui.theme import GOLD, IVORY, LAMP, STRAW, SUMI, Point
from scenes.ui.widgets import button, knob, portrait

_HEAD, _STRIP = 62, 44
_NOTCH = 120
_SHORT_OF = 44  # the travellers stop beside a station's marker
_STRIDES = 8  # from one station to the next


class RoadMap(Scene):
    def __init__(self, walk: RoadContext, at: Station | None = None, *, walking: bool = False) -> None:
        """It opens `at` a station. With `walking`, the travellers go from there to the next, and arrive."""
        super().__init__(walk.app)
        self._walk, self._scroll = walk, handscroll()
        self.reload()
        self._goal = self._centre = self._scroll.station((at or self._reached).number)[0]
        self._width = self.app.canvas.w
        self._grip: tuple[Press | None, float] = (None, 0)
        self._stride = 0
        self._seconds = 0.0
        if at and walking:
            self._walked = self._scroll.milestones[at.number - 1]
            self.playback.play(self._walk_on())

    def reload(self) -> None:
        self._traveller = self._walk.traveller
        self._reached = self._walk.road.reached(self._traveller)
        self._walked = self._scroll.milestones[self._reached.number - 1]

    @property
    def busy(self) -> bool:
        return super().busy or self._centre != self._goal

    def update(self, dt: float) -> bool:
        gap = self._goal - self._centre
        gliding = self.app.motion_allowed and abs(gap) > 0.5
        self._centre = self._centre + gap * min(1, dt * 10) if gliding else self._goal
        self._seconds += dt * self.app.motion_allowed
        return super().update(dt) or gap != 0 or self.app.motion_allowed

    def back(self) -> None:
        self.app.routes.to_menu()

    def draw(self, canvas: Canvas) -> None:
        scroll, self._width = self._scroll, canvas.w
        self._centre, self._goal = self._within(self._centre), self._within(self._goal)
        spare = canvas.h - bar.HEIGHT - _HEAD - _STRIP - scroll.height
        window = FRect(0, _HEAD + spare / 2, canvas.w, scroll.height)
        offset = round((self._centre - canvas.w / 2) * canvas.scale) / canvas.scale  # or the markers would tremble
        origin = (-offset, window.y)
        canvas.ground()
        self._draw_bar(canvas)
        self._draw_head(canvas, window.y - _HEAD / 2)
        canvas.target(Target("scroll", window, slide=self._drag, scroll=self._turn))
        with canvas.clipped(window):
            scroll.draw(canvas, window, offset)
            pointed = [each for each in self._walk.road.stations if self._draw_station(canvas, each, origin)]
            self._draw_walkers(canvas, origin)
            if not self._traveller.stays:
                self._draw_prologue(canvas, origin)
            elif not self.playback.busy:
                self._draw_print(canvas, pointed[0] if pointed else self._reached, origin)
        self._draw_strip(canvas, FRect(0, window.bottom, canvas.w, _STRIP))
        canvas.pictures.prefetch([self._reached.picture], canvas.pixels(*PRINT))

    def _draw_head(self, canvas: Canvas, y: float) -> None:
        walk = self._walk
        x = 24 + write(canvas, "The road to Kyoto", 24, y, 40, LAMP, "title") + 40
        canvas.piece_at("road_seal_0", (x, y + 2))
        most = MOST_STAMPS * len(walk.road.stations)
        write(canvas, f"{self._traveller.stamps} of {most} stamps", x + 22, y + 2, 20, STRAW)
        place = FRect(canvas.w - 120, y - 20, 104, 40)
        button(canvas, "Menu", place, self.back, id="main-menu")
        place = FRect(place.x - 150, place.y, 140, 40)
        today = partial(walk.to_day, date.today())
        button(canvas, "Today", place, today, id="today", tip="A new riddle and a new deal, every day")
        draw_traveller(canvas, walk, FRect(place.x - 210, place.y, 200, 40), walk.to_map)

    def _draw_bar(self, canvas: Canvas) -> None:
        walk, station = self._walk, self._reached
        label = f"On to {station.name}" if self._traveller.stays else "Set out"
        main = BarButton("next-station", label, partial(walk.arrive, station))
        if walk.road.is_walked(self._traveller):
            main = BarButton("ending", "The ending", walk.to_ending)
        bar.desk(canvas)
        bar.instruction(canvas, None, words.outlook(walk.road, self._traveller), draw_buttons(canvas, [main]))

    def _draw_station(self, canvas: Canvas, station: Station, origin: Point) -> bool:
        """Whether it is open, and pointed at."""
        x, y = self._on_screen(self._scroll.station(station.number), origin)
        if not -80 < x < canvas.w + 80:
            return False
        stay, is_open = self._traveller.stay(station.id), station.number <= self._reached.number
        refusal = "" if is_open else words.not_open(self._reached)
        arrive = partial(self._walk.arrive, station)
        touch = canvas.target(
            Target(f"station:{station.number}", FRect(x - 36, y - 26, 72, 80), arrive, refusal=refusal)
        )
        if touch.focused and canvas.controls.by_keyboard and not 240 < x < canvas.w - 240:
            self._goal = self._within(x - origin[0])
        if is_open and (touch.hovered or not stay.is_behind):
            pulse = 1 if touch.hovered else 0.75 + 0.25 * math.sin(self._seconds * 3)
            canvas.piece("halo", around((x, y), 50, 50), alpha=pulse)
        kind = "done" if stay.stamps else "open" if is_open else "locked"
        canvas.piece_at(f"road_marker_{kind}", (x, y))
        if station.demon and not stay.stamps:
            portrait(canvas, f"road_face_{station.demon.id}", (x, y - 6), 31)
        else:
            write(canvas, str(station.number), x, y, 20, IVORY if kind == "open" else SUMI, "bold", align=0.5)
        slip = FRect(0, y + 27, max(72, width_of(canvas, station.name, 17) + 18), 48 if stay.is_behind else 26)
        slip.centerx = x
        canvas.piece("note", slip, alpha=1 if is_open else 0.85)
        write(canvas, station.name, x, slip.y + 13, 17, align=0.5)
        if stay.is_behind:
            draw_seals(canvas, (x, slip.y + 34), stay.stamps, 18)
        return touch.hovered and is_open

    def _draw_walkers(self, canvas: Canvas, origin: Point) -> None:
        """The demons that have given way float along behind."""
        scroll, road = self._scroll, self._walk.road
        party = 1 if self._reached.number in road.alone else 2
        demons = [each.demon for each in road.stations if each.demon and self._traveller.stay(each.id).stamps]
        for i, demon in enumerate(demons):
            x, y = self._on_screen(scroll.at(self._walked - _SHORT_OF - 34 * party - 26 - 30 * i), origin)
            portrait(canvas, f"road_face_{demon.id}", (x, y - 58 + 4 * math.sin(self._seconds * 2 + i)), 16)
        for i in reversed(range(party)):
            spot = scroll.at(self._walked - _SHORT_OF - 34 * i)
            x, y = self._on_screen(spot, origin)
            afloat = any(start <= spot[0] <= end for start, end in scroll.afloat)
            pose = "_stride" if self.playback.busy and not afloat and (self._stride + i) % 2 else ""
            canvas.piece(f"traveller_{i}{pose}", around((x, y - 30), 72, 72))
            if afloat:
                canvas.piece_at("road_ferry", (x, y), 0.7)

    def _draw_print(self, canvas: Canvas, station: Station, origin: Point) -> None:
        x, y = self._on_screen(self._scroll.station(station.number), origin)
        picture = around((x, y - 152), 198, 132)
        canvas.fill(FRect(x - 1, picture.bottom, 2, y - 36 - picture.bottom), GOLD)
        draw_print(canvas, station.picture, picture)
        if station == self._reached:
            canvas.target(Target("next-print", picture, partial(self._walk.arrive, station)))

    def _draw_prologue(self, canvas: Canvas, origin: Point) -> None:
        sheet = FRect(origin[0] + 676, origin[1] + 34, 596, 156)  # to the right of Fuji
        canvas.piece("sheet", sheet)
        canvas.piece_at("kokeshi", (sheet.x + 56, sheet.centery), 0.66)
        told = FRect(sheet.x + 104, sheet.y + 14, sheet.w - 132, sheet.h - 28)
        paragraph(canvas, self._walk.road.prologue, told, 22, middle=True)

    def _draw_strip(self, canvas: Canvas, strip: FRect) -> None:
        """The whole road, small, with the part that is in sight."""
        scroll, y, page = self._scroll, strip.centery, canvas.w * 0.6 / _NOTCH
        track = FRect(130, y - 1, canvas.w - 270, 2)
        scale = track.w / scroll.width
        knob(canvas, "left", "Toward Edo", (30, y), partial(self._turn, -page), id="toward-edo")
        knob(canvas, "right", "Toward Kyoto", (canvas.w - 30, y), partial(self._turn, page), id="toward-kyoto")
        write(canvas, "Edo", track.x - 14, y, 19, STRAW, "italic", align=1)
        write(canvas, "Kyoto", track.right + 14, y, 19, STRAW, "italic")

        def slide(point: Point) -> None:
            self._goal = self._centre = self._within((point[0] - track.x) / scale)

        canvas.target(Target("strip", track.inflate(0, 38), slide=slide, nudge=self._turn, scroll=self._turn))
        canvas.fill(around((track.x + self._centre * scale, y), canvas.w * scale, 30), "#ffdc8c30", 6)
        canvas.fill(track, "#8a7a5a")
        for station in self._walk.road.stations:
            spot = (track.x + scroll.station(station.number)[0] * scale, y)
            stamps = len(self._traveller.stay(station.id).stamps)
            if station == self._reached:
                portrait(canvas, self._walk.player().face, spot, 13)
            elif station.demon and not stamps:
                portrait(canvas, f"road_face_{station.demon.id}", spot, 11)
            else:
                size = 6 + 2 * stamps
                canvas.fill(around(spot, size, size), LAMP if stamps else "#8a7a5a", size / 2)

    def _on_screen(self, spot: Point, origin: Point) -> Point:
        return origin[0] + spot[0], origin[1] + spot[1]

    def _within(self, centre: float) -> float:
        return max(self._width / 2, min(self._scroll.width - self._width / 2, centre))

    def _turn(self, notches: float) -> None:
        self._goal = self._within(self._goal + notches * _NOTCH)

    def _drag(self, point: Point) -> None:
        press = self.app.controls.press
        if press is not self._grip[0]:
            self._grip = (press, self._centre + point[0])
            self.hurry()
        self._goal = self._centre = self._within(self._grip[1] - point[0])

    def _walk_on(self) -> Script:
        start, end = self._walked, self._scroll.milestones[self._reached.number - 1]

        def go(stride: int, part: float) -> None:
            self._stride, self._walked = stride, start + (end - start) * (stride + part) / _STRIDES
            self._goal = self._within(self._scroll.at(self._walked)[0])

        for stride in range(_STRIDES):
            if stride % 2 == 0:
                self.app.sound.play("step")
            yield Beat(0.19, partial(go, stride))
        yield Beat(0.3)
        self._walk.arrive(self._reached)
