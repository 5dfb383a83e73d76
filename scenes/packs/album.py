"""One pack of pictures laid out: a master's series, or the player's own."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from pygame import FRect

from game.haiku.companions import sight
from game.packs.albums import NAME_LIMIT, UNNAMED, is_own
from game.packs.importing import split_by_kind
from game.packs.jobs import Job
from game.packs.masters import masters
from game.packs.model import Artwork, PrintPack
from game.words.english import counted
from scenes.app import App
from scenes.dialog import Confirm
from scenes.packs.asking import ask_to_fetch, ask_to_look, fetch_refusal, tell_how_to_look
from scenes.packs.choosing import choose
from scenes.packs.dropping import import_lines
from scenes.packs.parts import BUSY, progress, thumbnail
from scenes.packs.report import Report
from scenes.packs.titling import Titling
from scenes.page import heading, page
from scenes.scene import Scene
from scenes.ui.canvas import Canvas
from scenes.ui.editor import Editor
from scenes.ui.scroller import BAR, Scroller
from scenes.ui.targets import Target
from scenes.ui.text import abridged, paragraph, write
from scenes.ui.theme import FADED, RED_INK
from scenes.ui.widgets import button, knob, text_field

_SIDE = 290  # the column of buttons
_CELL = 190  # at least
_UNSEEN = "For people only, until the companions have looked."


class Album(Scene):
    def __init__(self, app: App, pack: str) -> None:
        super().__init__(app)
        self._id = pack
        self._albums = app.library.albums
        self._series = None if is_own(pack) else masters()[pack]
        self._name = Editor(self._pack.title, NAME_LIMIT, self._rename)
        self._scroller = Scroller()
        self._sighted = sight.available()
        self._seen = self._albums.seen(pack)
        self._counted: Job | None = None  # the last job whose results are in `_seen`
        self._naming = False

    @property
    def _pack(self) -> PrintPack:
        return self._albums.packs[self._id]

    @property
    def _job(self) -> Job | None:
        return self.app.library.working.get(self._id)

    def update(self, dt: float) -> bool:
        self._naming = self.app.controls.editor is self._name
        job = self.app.library.jobs.get(self._id)
        if ended := job is not None and job.over and job is not self._counted:
            self._counted, self._seen = job, self._albums.seen(self._id)
        return self._scroller.update(dt, self.app.motion_allowed) or ended

    def dropped(self, paths: list[Path]) -> bool:
        if self._series:  # the shelf will make a pack of them
            self.back()
            return self.app.scenes.top.dropped(paths)
        texts, pictures = split_by_kind(paths)
        if pictures and self._job:
            self.app.tell(BUSY)
        elif pictures:
            self.app.library.add_pictures(self._id, pictures)
        import_lines(self.app, texts)
        return True

    def back(self) -> None:
        self._rename()
        super().back()

    def left(self) -> None:
        """If the game closes while the name is being typed, the fragment replaces no name of the player's."""
        if not self._naming or self._pack.title.startswith(UNNAMED):
            self._rename()

    def draw(self, canvas: Canvas) -> None:
        pack, series, size = self._pack, self._series, (max(1200, canvas.w - 160), canvas.h - 40)
        if series:
            about = f"{series.title} · {len(pack.artworks)} of {len(series.designs)} prints"
            room = page(canvas, series.master, self.back, about, size)
        else:
            room = page(canvas, "Your own pictures", self.back, counted(len(pack.artworks), "picture"), size)
        side = FRect(room.x, room.y, _SIDE, room.h)
        if series:
            self._draw_fetching(canvas, side)
        else:
            self._draw_adding(canvas, side)
        self._draw_work(canvas, FRect(side.x, side.bottom - 182, side.w, 120))
        if pack.artworks:
            place = FRect(side.x, side.bottom - 50, side.w, 42)
            button(
                canvas,
                "Remove this pack",
                place,
                self._ask_to_remove,
                refusal=BUSY if self._job else "",
                id="remove-this-pack",
            )
        self._draw_pictures(canvas, pack, FRect(side.right + 20, room.y, room.w - _SIDE - 20, room.h))

    def _draw_fetching(self, canvas: Canvas, side: FRect) -> None:
        assert self._series
        heading(canvas, self._series.artist, side.x, side.y + 14)
        about = f"Woodblock prints of {self._series.date}, from museums that give them freely to everyone."
        paragraph(canvas, f"{about}\n\nPoint at one for its credit.", FRect(side.x, side.y + 38, side.w, 190), 19)
        if len(self._pack.artworks) < len(self._series.designs) and not self._job:
            fetch, place = partial(ask_to_fetch, self.app, self._series), FRect(side.x, side.y + 240, side.w, 44)
            button(canvas, "Fetch the rest", place, fetch, "main", refusal=fetch_refusal(self.app), id="fetch-the-rest")

    def _draw_adding(self, canvas: Canvas, side: FRect) -> None:
        busy, artworks = BUSY if self._job else "", self._pack.artworks
        heading(canvas, "The pack’s name", side.x, side.y + 14)
        text_field(canvas, "pack-name", FRect(side.x, side.y + 36, side.w, 42), self._name, "Give it a name")
        place = FRect(side.x, side.y + 94, side.w, 42)
        button(
            canvas,
            "Add pictures…",
            place,
            partial(choose, self.app, "pictures", self.dropped),
            refusal=busy,
            id="add-pictures",
        )
        folder = partial(choose, self.app, "folder", self.dropped)
        button(canvas, "Add a folder…", place.move(0, 52), folder, refusal=busy, id="add-a-folder")
        if not artworks:
            return
        heading(canvas, "Companions", side.x, side.y + 222)
        seen, words = len(self._seen & self._pack.artwork_of.keys()), FRect(side.x, side.y + 240, side.w, 54)
        if seen == len(artworks):
            paragraph(canvas, "They have seen these pictures, and can play with them.", words, 18, FADED)
            return
        state = f"They can play with the {seen:,} that they have seen." if seen else _UNSEEN
        paragraph(canvas, state, words, 18, FADED)
        look = partial(ask_to_look, self.app, self._id) if self._sighted else partial(tell_how_to_look, self.app)
        button(canvas, "Show the companions", place.move(0, 206), look, refusal=busy, id="show-the-companions")

    def _draw_work(self, canvas: Canvas, room: FRect) -> None:
        job, place = self.app.library.jobs.get(self._id), FRect(room.x, room.bottom - 42, room.w, 42)
        if job and not job.over:
            progress(canvas, job, room.move(0, 22))
            button(canvas, "Stop", place, job.stop, id="stop")
        elif paths := self.app.library.unfinished.get(self._id):
            words = FRect(room.x, room.y + 16, room.w, 54)
            paragraph(canvas, "Not all of its pictures were added.", words, 19, RED_INK, align=0.5, middle=True)
            button(
                canvas,
                "Add the rest",
                place,
                partial(self.app.library.add_pictures, self._id, paths),
                "main",
                id="add-the-rest",
            )
        elif job and job.kind != "look":
            added = f"{counted(job.added, 'print' if self._series else 'picture')} added"
            about = f"{added}, {len(job.skipped):,} left out." if job.skipped else f"{added}."
            words = FRect(room.x, room.y + (16 if job.skipped else 58), room.w, 54)
            paragraph(canvas, f"Stopped. {about}" if job.stopped else about, words, 19, align=0.5, middle=True)
            if job.skipped:
                report = partial(Report, self.app, about, job.skipped)
                button(
                    canvas,
                    "See what was left out",
                    place,
                    lambda: self.app.scenes.open(report()),
                    "gilt",
                    id="see-what-was-left-out",
                )

    def _draw_pictures(self, canvas: Canvas, pack: PrintPack, room: FRect) -> None:
        if not pack.artworks:
            words = "No pictures yet." if self._job or self._series else "Drop pictures or a folder on this window."
            write(canvas, words, room.centerx, room.centery, 22, FADED, "italic", align=0.5, room=room.w)
        across = int((room.w - BAR) / _CELL)
        w, rows = (room.w - BAR) / across, -(-len(pack.artworks) // across)
        h = (w - 18) / 1.5 + 46
        with self._scroller.window(canvas, room, rows * h) as top:
            for row in self._scroller.rows(room, h, rows):
                for column, artwork in enumerate(pack.artworks[row * across : (row + 1) * across]):
                    self._draw_picture(
                        canvas, artwork, FRect(room.x + column * w + 10, top + row * h + 8, w - 18, h - 46)
                    )

    def _draw_picture(self, canvas: Canvas, artwork: Artwork, place: FRect) -> None:
        one = artwork.print
        thumbnail(canvas, artwork, place)
        room = place.w - (0 if self._series else 36)
        write(canvas, abridged(canvas, one.title, room), place.x, place.bottom + 18, 16, FADED, room=room)
        if self._series:
            canvas.target(Target(f"print:{one.id}", place, tip=f"{one.title}\n{artwork.credit}"))
        else:
            with_title, give = FRect(place.topleft, (place.w, place.h + 32)), partial(self._give_title, artwork)
            canvas.target(Target(f"title:{one.id}", with_title, give, tip="Click to give it a title"))
            ask, corner = partial(self._ask_to_take_out, artwork), (place.right - 15, place.bottom + 18)
            knob(
                canvas,
                "trash",
                "Take out",
                corner,
                ask,
                refusal=BUSY if self._job else "",
                id=f"take-out:{one.id}",
                scale=0.8,
            )

    def _rename(self) -> None:
        if not self._series:
            self._albums.rename(self._id, self._name.text)
            self._name.set(self._pack.title)

    def _give_title(self, artwork: Artwork) -> None:
        self.app.scenes.open(Titling(self.app, artwork))

    def _ask_to_take_out(self, artwork: Artwork) -> None:
        question = f"Take “{artwork.print.title}” out of this pack?\nYour original is not touched."
        self.app.scenes.open(Confirm(self.app, question, "Take it out", partial(self._albums.take_out, artwork)))

    def _ask_to_remove(self) -> None:
        self._rename()
        safe = "You can fetch it again." if self._series else "Your originals are not touched."
        question = f"Remove “{self._pack.title}”?\n{safe} Saved games and kept poems will show titles for its pictures."
        self.app.scenes.open(Confirm(self.app, question, "Remove it", self._remove))

    def _remove(self) -> None:
        self._albums.remove(self._id)
        self.app.library.jobs.pop(self._id, None)
        self.back()
