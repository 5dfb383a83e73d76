"""The title screen: both games, just unpacked."""

from __future__ import annotations

from datetime import date
from functools import partial
from pathlib import Path

from pygame import FRect

from game.assets import ASSETS
from game.registry import families
from game.words.english import listed
from scenes.app import App
from scenes.navigator import Page
from scenes.scene import Scene
from scenes.ui.canvas import Canvas, around
from scenes.ui.drift import drift
from scenes.ui.pieces import piece_path
from scenes.ui.targets import Action, Target
from scenes.ui.text import abridged, paragraph, write
from scenes.ui.theme import FADED, HIGHLIGHT, INDIGO, IVORY, LAMP, RED_INK, WASHI
from scenes.ui.widgets import button, hairline, knob, lifted

# The print on top, what drifts over it, and its poem.
_SEASONS = (
    ("river-moon", "leaf", ("geese across the moon", "one lamp on the river", "the journey begins")),
    ("snowy-night", "snowflake", ("snow on every roof", "one lamp still burning", "nearly home")),
    ("castle-in-spring", "petal", ("white castle walls", "only the petals", "cross the moat")),
)
_BENEATH = (("marsh-sunset", 110, -50, -7), ("drum-bridge", -40, -56, 7))
_FAN = [ASSETS / "cards" / f"{card}.webp" for card in ("willow-rainman", "maple-deer", "grass-moon", "pine-crane")]
_SHELF: dict[Page, str] = {
    "gallery": "Gallery",
    "book": "Poems",
    "lore": "Lore",
    "records": "Album",
    "packs": "Packs",
    "settings": "Settings",
}
_HEAVY = [*map(piece_path, ("cloth", "menu_sheet", "kokeshi")), *_FAN]


class Menu(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.reload()
        self._print, self._drifting, self._poem = _SEASONS[app.menus_shown % len(_SEASONS)]
        # At launch the words can be clicked at once, and the pictures fade in behind them when they are ready.
        self._laid = app.menus_shown > 0 or app.stepped
        app.menus_shown += 1
        self._seconds = 0.0

    @property
    def busy(self) -> bool:
        return self.app.once_loaded is not None

    def reload(self) -> None:
        paths = self.app.saves.paths()
        game, routes = next(filter(None, map(self.app.saves.summary, paths)), None), self.app.routes
        self._latest: tuple[str, str, Action] | None = None  # its label, its players, and the way back to it
        self._others = len(paths) > 1
        if road := self.app.autosave.road_bookmark(game.path if game else None):
            self._latest, self._others = (road[0][:80], road[-1][:80], routes.resume_road), bool(paths)
        elif game:
            self._latest = game.label, listed([each.name for each in game.players]), partial(routes.resume, game.path)

    def update(self, dt: float) -> bool:
        self._seconds += dt * self.app.motion_allowed
        if not self._laid and dt and self.app.pictures.ready(_HEAVY):  # decoding would slow the very first frame
            self._laid = True
            self.app.scenes.dissolve()
        return self.app.motion_allowed or not self._laid

    def dropped(self, paths: list[Path]) -> bool:
        self.app.when_loaded(partial(self.app.routes.drop_on_packs, paths))
        return True

    def draw(self, canvas: Canvas) -> None:
        stage = canvas.centred(1280, 720)
        sheet = FRect(stage.x + 44, 0, 392, canvas.h)
        if self._laid:
            canvas.ground()
            self._draw_still_life(canvas, stage)
            if not self.app.settings.reduced_motion:
                drift(canvas, self._drifting, canvas.rect, self._seconds, 22)
            canvas.piece("menu_sheet", sheet)
            if canvas.left_out:  # the words must not stand on the cloth meanwhile
                canvas.fill(sheet, WASHI)
            knob(canvas, "close", "Quit", (canvas.w - 26, 26), self.app.quit, id="quit")
        else:
            canvas.fill(canvas.rect, INDIGO)
            canvas.fill(sheet, WASHI)
        self._draw_entries(canvas, stage.x + 78, stage.y / 2)
        if self._laid:
            self._draw_today(canvas, FRect(stage.x + 466, stage.y + 18, 236, 60))

    def _draw_still_life(self, canvas: Canvas, stage: FRect) -> None:
        x, y = stage.x + 860, stage.y + 322
        for name, dx, dy, angle in _BENEATH:
            canvas.picture(ASSETS / "prints" / f"{name}.webp", around((x + dx, y + dy), 640, 427), angle=angle)
        top = around((x, y), 720, 480)
        canvas.piece("shadow", top)
        canvas.fill(top, WASHI)
        canvas.picture(ASSETS / "prints" / f"{self._print}.webp", top)
        for i, line in enumerate(self._poem):
            write(canvas, line, x - 366 + (0, 30, 12)[i], y + 278 + i * 34, 25, LAMP, "italic", room=290)
        for i, card in enumerate(_FAN):
            centre = (x + 140 + i * 62, y + 278 + 5 * (i - 1.5) ** 2)
            canvas.sprite(card, around(centre, 112, 179), angle=17 - i * 11.5, radius=7)
        canvas.piece_at("kokeshi", (x + 6, y + 272), 1.2)

    def _draw_entries(self, canvas: Canvas, x: float, drop: float) -> None:
        app = self.app
        write(canvas, "Hana", x + 2, 104, 92, face="title", room=204)
        write(canvas, "Haiku", x + 2, 186, 92, face="title", room=250)
        if self._laid:  # the italics come with the pictures
            write(canvas, "&", x + 208, 110, 62, RED_INK, "italic")
            write(canvas, "Two quiet games from the floating world", x + 4, 256, 19, FADED, "italic", room=320)
        y = 284 + drop
        if self._latest:
            label, tip, resume = self._latest
            self._draw_continue(canvas, FRect(x, y, 324, 70), label, tip, self._leave(resume))
            if self._others:
                others = FRect(x, y + 72, 324, 32)
                open_them = self._leave(partial(app.routes.open, "saved-games"))
                if canvas.target(Target("saved-games", others, open_them)).hovered:
                    canvas.fill(others, HIGHLIGHT, 5)
                write(canvas, "Other unfinished games…", others.centerx, others.centery, 18, RED_INK, align=0.5)
        elif self._laid:
            welcome = "New here? Choose any of these,\nand it will teach you as you play."
            if app.settings.lessons_offered:
                welcome = "Welcome back.\nWhat shall we play?"
            paragraph(canvas, welcome, FRect(x, y + 8, 324, 80), 21, RED_INK, "italic", align=0.5, middle=True)
        y, pitch = y + 104, 58  # the entries stay where they are, whatever is saved
        entries: list[tuple[str, str, str, Action]] = [
            ("road", "The road to Kyoto", "A tale in 48 puzzles, from both games", app.routes.to_road)
        ]
        for family, games in families().items():
            about = family.about.format(games=", ".join(game.title for game in games))
            entries.append((family.id, family.title, about, partial(app.routes.set_up, family)))
        for i, (id, title, about, click) in enumerate(entries):
            row = FRect(x - 4, y + i * pitch, 332, pitch)
            self._entry(canvas, row, id, click)
            write(canvas, title, row.x + 62, row.centery - 11, 30, face="title")
            if self._laid:
                write(canvas, abridged(canvas, about, 266), row.x + 63, row.centery + 15, 17, FADED, "italic", room=266)
            hairline(canvas, row.x + 8, row.right - 8, row.bottom)
        self._draw_shelf(canvas, x - 4, y + len(entries) * pitch + 6, 44)

    def _draw_continue(self, canvas: Canvas, rect: FRect, label: str, tip: str, resume: Action) -> None:
        if self._laid:
            button(canvas, "Continue", rect, resume, "main", id="continue", size=28, caption=label, tip=tip)
        else:
            canvas.target(Target("continue", rect, resume))
            canvas.fill(rect, RED_INK)
            write(canvas, "Continue", rect.centerx, rect.centery - 11, 28, IVORY, "bold", align=0.5)

    def _draw_today(self, canvas: Canvas, slip: FRect) -> None:
        """A leaf from a calendar, lying on the prints."""
        today = date.today()
        touch = canvas.target(Target("today", slip, self._leave(self.app.routes.to_today)))
        slip = lifted(slip, touch)
        if touch.hovered:
            canvas.piece("glow", slip)
        canvas.piece("note", slip)
        canvas.piece_at("tile_day", (slip.x + 32, slip.centery), 0.84)
        write(canvas, f"{today.day} {today:%B}", slip.x + 60, slip.centery - 10, 24, face="title", room=slip.w - 68)
        write(canvas, "Today’s riddle and deal", slip.x + 60, slip.centery + 14, 17, FADED, "italic", room=slip.w - 68)

    def _draw_shelf(self, canvas: Canvas, x: float, y: float, pitch: float) -> None:
        for i, (page, name) in enumerate(_SHELF.items()):
            row = FRect(x + i % 2 * 168, y + i // 2 * pitch, 164, pitch)
            self._entry(canvas, row, page, partial(self.app.routes.open, page), 0.84)
            write(canvas, name, row.x + 58, row.centery, 24, face="title", room=102)

    def _leave(self, click: Action) -> Action:
        return partial(self.app.when_loaded, click)

    def _entry(self, canvas: Canvas, row: FRect, tile: str, click: Action, scale: float = 1) -> None:
        if canvas.target(Target(tile, row, self._leave(click))).hovered:
            canvas.fill(row.inflate(0, -4), HIGHLIGHT, 5)
        if self._laid:
            canvas.piece_at(f"tile_{tile}", (row.x + 29, row.centery), scale)
