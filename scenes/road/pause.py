"""The menu within a challenge, which also recalls what is to be done."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from game.road.stations import HELP_AFTER, Place, Station
from game.words import road as words
from game.words.host import saving
from scenes.dialog import Confirm
from scenes.pause import leave_for_menu
from scenes.road.stamps import all_down, draw_aims, draw_hint
from scenes.road.visit import Visit
from scenes.road.walk import RoadContext
from scenes.scene import Scene
from scenes.ui.canvas import Canvas
from scenes.ui.targets import Action
from scenes.ui.text import paragraph, write
from scenes.ui.theme import FADED, RED_INK
from scenes.ui.widgets import button, hairline


class RoadPause(Scene):
    overlay = True

    def __init__(self, walk: RoadContext, place: Place, visit: Visit, start_again: Action) -> None:
        super().__init__(walk.app)
        self._walk, self._place, self._visit, self._start_again = walk, place, visit, start_again
        self._hinted = False
        self.app.sound.hush()
        self.app.retry_storage()

    def draw(self, canvas: Canvas) -> None:
        walk, challenge, sheet = self._walk, self._visit.challenge, canvas.centred(920, 520)
        stay = walk.traveller.stay(self._place.id)
        canvas.piece("sheet", sheet)
        room = FRect(sheet.x + 44, sheet.y + 34, 520, sheet.h - 68)
        write(canvas, words.heading(self._place), room.x, room.y + 10, 19, RED_INK, "bold", room=room.w)
        write(canvas, challenge.title, room.x, room.y + 46, 38, face="title", room=room.w)
        paragraph(canvas, challenge.goal, FRect(room.x, room.y + 78, room.w, 116), 21)
        hairline(canvas, room.x, room.right, room.y + 198)
        draw_aims(canvas, FRect(room.x, room.y + 204, room.w, 144), challenge.aims, all_down(stay.stamps))
        entries = self._entries()
        if self._hinted:
            draw_hint(canvas, FRect(room.x, room.y + 356, room.w, 100), challenge.hint)
        elif stay.tries >= HELP_AFTER:
            entries["hint"] = ("Show a hint", partial(setattr, self, "_hinted", True))
        for i, (id, (label, click)) in enumerate(entries.items()):
            place = FRect(sheet.right - 304, room.y + 12 + i * 56, 260, 44)
            button(canvas, label, place, click, "plain" if i else "main", id=id)
        about = saving(self._is_saved())
        write(canvas, about, sheet.right - 174, sheet.bottom - 46, 18, FADED, "italic", align=0.5, room=290)

    def _entries(self) -> dict[str, tuple[str, Action]]:
        walk, place = self._walk, self._place
        entries: dict[str, tuple[str, Action]] = {"back": ("Back to the game", self.back)}
        if self._visit.attempt.verdict:  # any other way out would miss the stamping
            return entries | {"to-result": ("See the result", self._visit.finish)}
        if isinstance(place, Station):
            entries["start-again"] = ("Start again", self._ask_to_start_again)
            entries["to-map"] = ("The map", partial(walk.to_map, place))
        else:
            entries["to-day"] = ("The day’s page", partial(walk.to_day, place.day))
        entries["settings"] = ("Settings", partial(self.app.routes.open, "settings"))
        entries["main-menu"] = ("Main menu", partial(leave_for_menu, self.app, self._is_saved))
        return entries

    def _is_saved(self) -> bool:
        return not self.app.folder.has_pending(self._walk.progress.path)

    def _ask_to_start_again(self) -> None:
        self.app.scenes.open(Confirm(self.app, words.START_AGAIN, "Start again", self._start_again, "Keep playing"))
