"""A poem beside its print, as a picture to send."""

from __future__ import annotations

import io
import re
import sys
import webbrowser
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count
from pathlib import Path

import pygame
from PIL import Image
from pygame import FRect, Surface

from game.haiku.book import Poem
from game.store.settings import Settings
from game.words.english import dated
from scenes.app import App
from scenes.dialog import Confirm
from scenes.haiku.prints import mounted
from scenes.scene import Scene
from scenes.ui.canvas import Canvas
from scenes.ui.frame import Painter
from scenes.ui.pictures import Pictures
from scenes.ui.surfaces import opaque
from scenes.ui.text import paragraph, write
from scenes.ui.theme import FADED, RED_INK, STRAW
from scenes.ui.widgets import hairline

SIZE = (1920, 1080)
_FILLING_IN = 0.008  # seconds of each frame


def file_stem(poem: Poem) -> str:
    """Only letters and digits pass, after a prefix, so it is no path and no reserved name on any system."""
    encoding = sys.getfilesystemencoding()  # an 8-bit locale cannot spell every letter in a file's name
    spellable = poem.verses[0].text.lower().encode(encoding, "ignore").decode(encoding)
    return "-".join(["haiku", *re.findall(r"[^\W_]+", spellable)])[:48]


def _draw_card(app: App, canvas: Canvas, poem: Poem) -> None:
    canvas.ground()
    picture, paper = FRect(44, 84, 798, 532), FRect(870, 84, 366, 532)
    mounted(app, canvas, poem.print, picture)
    canvas.piece("note", paper)
    canvas.piece_at("tile_haiku", (paper.centerx, paper.y + 70), 1.2)
    for i, verse in enumerate(poem.verses):
        row = FRect(paper.x + 20, paper.y + 150 + i * 64, paper.w - 40, 62)
        paragraph(canvas, verse.text, row, 28, face="italic", align=0.5, middle=True, leading=1.05)
    hairline(canvas, paper.centerx - 50, paper.centerx + 50, paper.bottom - 136)
    write(canvas, poem.poet, paper.centerx, paper.bottom - 98, 25, RED_INK, "bold", align=0.5, room=paper.w - 30)
    write(canvas, dated(poem.day), paper.centerx, paper.bottom - 64, 19, FADED, "italic", align=0.5)
    artwork = app.library.artwork(poem.print)
    credit = " · ".join(filter(None, (poem.print.title, artwork.credit if artwork else "")))
    paragraph(canvas, credit, FRect(picture.x, picture.bottom + 18, 1000, 66), 18, STRAW, "italic")
    write(canvas, "Hana & Haiku", paper.right, picture.bottom + 30, 24, STRAW, "title", align=1)


def _encoded(card: Surface) -> bytes:
    picture = io.BytesIO()
    image = Image.frombytes("RGB", SIZE, pygame.image.tobytes(card, "RGB"))
    image.save(picture, "png", compress_level=1)  # pygame's own way holds the interpreter for a second
    return picture.getvalue()


class SavingCard(Scene):
    """It draws the card over several frames, and a worker encodes it, so that the window keeps answering."""

    overlay = True

    def __init__(self, app: App, poem: Poem) -> None:
        super().__init__(app)
        self._poem, self._pictures = poem, Pictures(app.tell, not app.stepped)
        self._worker = ThreadPoolExecutor(1, "poem-card")
        self._steps = self._save()

    @property
    def busy(self) -> bool:
        return True

    def update(self, dt: float) -> bool:
        next(self._steps, None)
        return True

    def draw(self, canvas: Canvas) -> None:
        canvas.cover()
        canvas.piece("note", note := canvas.centred(360, 90))
        write(canvas, "Making the card…", *note.center, 24, face="italic", align=0.5)

    def left(self) -> None:
        self._pictures.close()
        self._worker.shutdown(wait=False)

    def _save(self) -> Iterator[None]:
        app, pictures = self.app, self._pictures
        canvas = Canvas(pictures, app.controls, Settings())
        while not canvas.blits or canvas.left_out or pictures.pending:
            pictures.collect()
            canvas.begin(SIZE, _FILLING_IN if pictures.in_background else None)
            _draw_card(app, canvas, self._poem)
            yield
        Painter().paint(card := opaque(SIZE), canvas.blits)
        encoding = self._worker.submit(_encoded, card)
        while pictures.in_background and not encoding.done():
            yield
        app.scenes.close()
        _store(app, self._poem, encoding.result())


def save_poem_card(app: App, poem: Poem) -> None:
    app.scenes.open(SavingCard(app, poem))


def _store(app: App, poem: Poem, picture: bytes) -> None:
    """Write the card as a PNG, and offer to open its folder, or say why that failed."""
    stem, shelf = file_stem(poem), app.folder.cards_path
    try:
        places = (shelf / (f"{stem}-{n}.png" if n > 1 else f"{stem}.png") for n in count(1))
        path: Path = next(place for place in places if not app.folder.exists(place))
    except OSError as error:
        app.tell(f"Cannot save the poem card in {shelf}: {error.strerror}.")
    else:
        if app.folder.write(path, picture, "the poem card").done:
            saved = f"The poem card is saved as {path}"
            app.scenes.open(Confirm(app, saved, "Open its folder", partial(_open_folder, app, shelf), "Close"))


def _open_folder(app: App, folder: Path) -> None:
    if not webbrowser.open(folder.absolute().as_uri()):
        app.tell(f"This computer has nothing to open folders with. The card is in {folder}")
