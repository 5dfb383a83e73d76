"""The menu within a game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.host import AnyHost
from game.match import AnyMatch
from game.registry import describe
from game.words.host import saving
from scenes.app import App
from scenes.bar import Knob
from scenes.dialog import Confirm
from scenes.scene import Scene
from scenes.ui.canvas import Canvas
from scenes.ui.targets import Action
from scenes.ui.text import write
from scenes.ui.theme import FADED
from scenes.ui.widgets import button


class Pause(Scene):
    overlay = True

    def __init__(self, app: App, match: AnyMatch, *, saved: bool) -> None:
        super().__init__(app)
        self._match, self._saved = match, saved
        app.sound.hush()
        app.retry_storage()

    def draw(self, canvas: Canvas) -> None:
        app, lesson = self.app, not self._saved
        sheet = canvas.centred(440, 414 if lesson else 526)
        canvas.piece("sheet", sheet)
        write(canvas, "Paused", sheet.centerx, sheet.y + 50, 42, face="title", align=0.5)
        write(canvas, describe(self._match), sheet.centerx, sheet.y + 90, 19, FADED, "italic", align=0.5, room=400)
        entries: dict[str, tuple[str, Action]] = {
            "back": ("Back to the game", self.back),
            "rules": ("Rules", partial(app.routes.open_rules, self._match)),
            "settings": ("Settings", partial(app.routes.open, "settings")),
        }
        if not lesson:
            entries["phones"] = ("Phones", self._open_phones)
        entries["main-menu"] = ("Main menu", self._leave)
        if not lesson:
            entries["give-up"] = ("Give up this game", self._give_up)
        for i, (id, (label, click)) in enumerate(entries.items()):
            place = FRect(sheet.x + 60, sheet.y + 124 + i * 56, 320, 44)
            button(canvas, label, place, click, "plain" if i else "main", id=id)
        about = "A lesson is not saved." if lesson else saving(app.autosave.is_saved(self._match))
        write(canvas, about, sheet.centerx, sheet.bottom - 42, 18, FADED, "italic", align=0.5)

    def _open_phones(self) -> None:
        self.back()
        self.app.routes.invite_phones()

    def _leave(self) -> None:
        leave_for_menu(self.app, partial(self.app.autosave.is_saved, self._match))

    def _give_up(self) -> None:
        question = "Give up this game? It cannot be continued afterwards."
        delete = partial(self.app.routes.delete_save_and_leave, self._match)
        self.app.scenes.open(Confirm(self.app, question, "Give it up", delete))


def run_game(app: App, host: AnyHost) -> None:
    """It is stored after every change, and phones may join it."""
    app.run_match(host, lambda: app.scenes.open(Pause(app, host.match, saved=True)))
    host.listen(app.autosave.save)
    if app.phones:  # first, so that no game can be continued without its guests
        app.phones.sit_down(host)
    app.autosave.start(host.match)


def run_lesson(app: App, host: AnyHost) -> None:
    app.run_match(host, lambda: app.scenes.open(Pause(app, host.match, saved=False)))


def leave_for_menu(app: App, is_saved: Callable[[], bool]) -> None:
    app.retry_storage()
    if is_saved():
        app.routes.to_menu()
    else:
        question = "This game cannot be saved just now. Its last moves are kept only while Hana & Haiku stays open."
        app.scenes.open(Confirm(app, question, "Leave anyway", app.routes.to_menu, "Stay"))


def standing_knobs(app: App, match: AnyMatch) -> list[Knob]:
    """The two that end every game's bar."""
    return [
        Knob("rules", "Rules", partial(app.routes.open_rules, match)),
        Knob("menu", "Menu", app.pause),
    ]
