"""Writing lines of one's own."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from pygame import FRect

from game.packs.importing import split_by_kind
from game.packs.jobs import in_background
from game.packs.lines import find_lines, read_texts
from game.packs.model import PackError
from game.packs.own_lines import LONGEST, MOST_LINES
from game.packs.syllables import syllables
from game.store.text import tidy
from game.words.english import counted
from scenes.app import App
from scenes.dialog import Confirm
from scenes.haiku.torii import inscribe
from scenes.packs.choosing import choose
from scenes.packs.fitting import fits
from scenes.packs.tick_list import Source, TickList
from scenes.page import heading, page
from scenes.scene import Scene
from scenes.ui.canvas import Canvas
from scenes.ui.editor import Editor
from scenes.ui.scroller import BAR, Scroller
from scenes.ui.targets import Target
from scenes.ui.text import abridged, paragraph, write
from scenes.ui.theme import FADED, HIGHLIGHT, RED_INK
from scenes.ui.widgets import button, knob, text_field

_Read = tuple[list[Source], list[str]]  # and why the other files gave no lines
_SIDE = 380
_TOKEN = (280, 84)
_PITCH = 100
_BLANKS = 10  # the rulebook's
_PASTED = "What you pasted"
_ADVICE = (
    "A good line could belong to many pictures. Five or seven syllables is the custom, but not a rule.\n"
    "Your lines go into the bag for your next game of Haiku. Click one to change it."
)


class _LineField(Editor):
    """A paste of several rows is a list, and not one long line."""

    def __init__(self, submit: Callable[[], object], take_list: Callable[[str], object]) -> None:
        super().__init__(submit=submit)
        self._take_list = take_list

    def insert(self, typed: str) -> None:
        if len(typed.splitlines()) > 1:
            self._take_list(typed)
        else:
            super().insert(typed)


def _read_files(paths: Sequence[Path]) -> _Read:
    """On a thread, since telling a file's encoding takes several frames."""
    sources, errors = [], []
    for path in paths:
        try:
            texts = read_texts(path)
            find_lines(texts[0], path.name)
        except PackError as error:
            errors.append(str(error))
        else:
            sources.append(Source(path.name, texts))
    return sources, errors


class LinesEditor(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._lines = app.library.own_lines
        self._field = _LineField(self._keep, self._add_pasted)
        self._changing = ""  # the line whose new wording is in the field
        self._at_first = set(self._lines.texts)
        self._removed = ""
        self._news = ""
        self._scroller = Scroller()
        self._scroll_to_end = False
        self._focus_field = True
        self._reading: list[Future[_Read]] = []

    @property
    def busy(self) -> bool:
        return bool(self._reading)

    @property
    def _fault(self) -> str:
        return self._lines.fault(tidy(self._field.text), fits, self._changing)

    @property
    def _unsaved_fault(self) -> str:
        """The fault in a line that is written nowhere but in the field."""
        text = tidy(self._field.text)
        return self._fault if text and not self._lines.holds(text) else ""

    @property
    def _reworded(self) -> bool:
        """Whether the field holds a change to a line that has not been kept yet."""
        return bool(self._changing) and tidy(self._field.text) not in ("", self._changing)

    def update(self, dt: float) -> bool:
        if self._focus_field:
            self._focus_field, self.app.controls.focus = False, (self, "line")
        if self._reading and self._reading[0].done():
            self._show(*self._reading.pop(0).result())
        return self._scroller.update(dt, self.app.motion_allowed)

    def back(self) -> None:
        if self._changing:
            self._change("")
        else:
            self._leave()

    def left(self) -> None:
        # A new line that was not yet added is kept. A change may be half made, so it never replaces its original.
        if not self._changing and not self._fault:
            self._lines.put(tidy(self._field.text))
        settings = self.app.settings
        if set(self._lines.texts) - self._at_first and self._lines.pack.id not in settings.options["line_packs"]:
            settings.options["line_packs"] += (self._lines.pack.id,)  # whoever writes a line means to play with it
            self.app.save_settings()

    def dropped(self, paths: list[Path]) -> bool:
        texts, others = split_by_kind(paths)
        if others:
            self.app.tell("This page takes text files. To add pictures, go back to Packs and drop them there.")
        self.add_files(texts)
        return True

    def add_files(self, paths: Sequence[Path]) -> None:
        """Show their lines in the tick list, and say why any file has none."""
        self._reading.append(in_background(partial(_read_files, paths)))
        if self.app.stepped:
            self._show(*self._reading.pop().result())

    def _show(self, sources: list[Source], errors: list[str]) -> None:
        if errors:
            more = f" Nor could {counted(len(errors) - 3, 'more file')} be read." if errors[3:] else ""
            self.app.tell(" ".join(errors[:3]) + more)
        if sources:
            self.app.scenes.open(TickList(self.app, sources, self._add_all))

    def draw(self, canvas: Canvas) -> None:
        count = len(self._lines.texts)
        about = f"{counted(count, 'line')}, two to a token" if count else ""
        room = page(canvas, "Your own lines", self._leave, about, (1200, canvas.h - 40))
        self._draw_field(canvas, FRect(room.x, room.y, _SIDE, room.h))
        tray = FRect(room.x + _SIDE + 20, room.y + 2, room.w - _SIDE - 20, room.h - 8)
        canvas.piece("tray_small", tray)
        self._draw_tokens(canvas, tray.inflate(-20, -24))

    def _draw_field(self, canvas: Canvas, side: FRect) -> None:
        text, fault = tidy(self._field.text), self._fault
        heading(canvas, "Change the line" if self._changing else "Write a line", side.x, side.y + 14)
        text_field(canvas, "line", FRect(side.x, side.y + 36, side.w, 48), self._field, "rain on the old bridge", 22)
        if text and (beats := syllables(text)):
            write(
                canvas, f"about {counted(beats, 'syllable')}", side.x + 2, side.y + 102, 18, FADED, "italic", room=190
            )
        letters = f"{len(text)} of {LONGEST} characters"
        write(canvas, letters, side.right - 2, side.y + 102, 18, FADED, "italic", align=1, room=170)
        place = FRect(side.x, side.y + 126, side.w / 2 - 5 if self._changing else side.w, 44)
        button(
            canvas,
            "Keep the change" if self._changing else "Add the line",
            place,
            self._keep,
            "main",
            refusal=fault,
            id="keep-line",
        )
        if self._changing:
            button(canvas, "Cancel", place.move(place.w + 10, 0), partial(self._change, ""), id="cancel")
        words = FRect(side.x, side.y + 184, side.w, 78)
        if text and fault:
            paragraph(canvas, fault, words, 19, RED_INK)
        elif self._removed:
            write(canvas, f"Removed “{abridged(canvas, self._removed, 260)}”", words.x, words.y + 12, 19, room=words.w)
            button(canvas, "Put it back", FRect(side.x, words.y + 34, 160, 40), self._put_back, id="put-it-back")
        else:
            paragraph(canvas, self._news, words, 19)
        paragraph(canvas, _ADVICE, FRect(side.x, side.y + 278, side.w, 150), 18, FADED)
        hint = (
            f"Or bring up to {MOST_LINES:,} from a text file or a sheet saved as CSV. You can also drop the file here."
        )
        paragraph(canvas, hint, FRect(side.x, side.bottom - 116, side.w, 56), 18, FADED, middle=True)
        place = FRect(side.x, side.bottom - 50, side.w, 42)
        button(
            canvas,
            "Import a text file…",
            place,
            partial(choose, self.app, "text", self.add_files),
            id="import-a-text-file",
        )

    def _draw_tokens(self, canvas: Canvas, room: FRect) -> None:
        texts = self._lines.texts
        refusal = (
            f"First mend or clear the line that you are writing. {fault}" if (fault := self._unsaved_fault) else ""
        )
        tokens = max(_BLANKS, min(MOST_LINES, len(texts) + 1) + 1) // 2
        rows, across = (tokens + 1) // 2, (room.w - BAR) / 2
        with self._scroller.window(canvas, room, rows * _PITCH + 12) as top:
            for row in self._scroller.rows(room, _PITCH, rows):
                for token in range(2 * row, min(tokens, 2 * row + 2)):
                    place = FRect((room.x + 12 + token % 2 * across, top + 10 + row * _PITCH), _TOKEN)
                    canvas.piece("token", place, alpha=1 if texts[2 * token :] else 0.8)
                    for side, text in enumerate(texts[2 * token : 2 * token + 2]):
                        face = FRect(place.x, place.y + side * place.h / 2, place.w, place.h / 2)
                        self._draw_face(canvas, text, face, refusal)
        if self._scroll_to_end:
            self._scroll_to_end = False
            self._scroller.scroll(MOST_LINES)

    def _draw_face(self, canvas: Canvas, text: str, face: FRect, refusal: str) -> None:
        touch = canvas.target(Target(f"change:{text}", face, partial(self._pick, text), refusal=refusal))
        if touch.hovered or text == self._changing:
            canvas.fill(face.inflate(-14, -6), HIGHLIGHT, 4)
        inscribe(canvas, text, face)
        centre = (face.right + 20, face.centery)
        knob(canvas, "trash", "Remove", centre, partial(self._remove, text), id=f"remove:{text}", scale=0.8)

    def _leave(self) -> None:
        if fault := self._unsaved_fault:
            question = f"The line that you are writing cannot be kept as it is. {fault}"
            self.app.scenes.open(Confirm(self.app, question, "Throw it away", super().back, no="Mend it"))
        elif self._reworded:
            self._ask_about_change(super().back)
        else:
            super().back()

    def _keep(self) -> None:
        if not self._fault:
            self._lines.put(tidy(self._field.text), self._changing)
            self._scroll_to_end, self._removed, self._news = not self._changing, "", ""
            self._changing, self._focus_field = "", True
            self._field.set("")
            self.app.sound.play("token")

    def _ask_about_change(self, then: Callable[[], object]) -> None:
        question = f"You have not kept your change to “{self._changing}”."
        self.app.scenes.open(Confirm(self.app, question, "Leave it as it was", then, no="Go on changing it"))

    def _pick(self, text: str) -> None:
        """Begin to change a line."""
        if text == self._changing:
            self._focus_field = True
        elif self._reworded:
            self._ask_about_change(partial(self._change, text))
        else:
            if not self._changing:
                self._keep()
            self._change(text)

    def _change(self, text: str) -> None:
        self._changing, self._focus_field, self._scroll_to_end = text if text in self._lines.texts else "", True, False
        self._field.set(self._changing)

    def _remove(self, text: str) -> None:
        if text == self._changing:
            self._change("")
        self._lines.remove(text)
        self._removed = text

    def _put_back(self) -> None:
        if not self._lines.fault(self._removed, lambda _: True):
            self._lines.put(self._removed)
        self._removed, self._scroll_to_end = "", True

    def _add_pasted(self, text: str) -> None:
        try:
            find_lines(text, _PASTED)
        except PackError as error:
            self.app.tell(str(error))
        else:
            self.app.scenes.open(TickList(self.app, [Source(_PASTED, [text])], self._add_all))

    def _add_all(self, texts: list[str]) -> None:
        self._lines.add_all(texts)
        self._news, self._removed, self._scroll_to_end = f"{counted(len(texts), 'line')} added.", "", True
        self.app.sound.play("token")
