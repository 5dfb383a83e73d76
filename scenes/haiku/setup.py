"""Setting out a game of Haiku."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from game.haiku.box import Box
from game.haiku.companions.table import AffinityTable
from game.haiku.companions.temperament import TEMPERAMENTS
from game.haiku.ladder import Difficulty
from game.haiku.rules import Haiku
from game.match import Match
from game.packs.model import PrintPack
from game.words.english import counted
from scenes import start_buttons
from scenes.app import App
from scenes.haiku import ladder
from scenes.haiku.still_life import draw_chase, draw_unpacked
from scenes.page import heading, page
from scenes.phones.button import phones_button
from scenes.scene import Scene
from scenes.seats import PERSON, Seating, Seats
from scenes.ui.canvas import Canvas
from scenes.ui.pieces import piece_path
from scenes.ui.scroller import BAR, Scroller
from scenes.ui.text import abridged, paragraph
from scenes.ui.theme import FADED, RED_INK
from scenes.ui.widgets import choice, switch

_SIZES = range(2, 6)
_TABLE = ("desk", "torii", "token", "scroll_mount", "handscroll", "curtain")  # decoded while the players choose
_ORDERS = {
    "all-at-once": ("All at once", "All think together. Lines on this screen are open, but your print is secret."),
    "in-turn": ("In turn, in secret", "Each composes behind a curtain. The poems are read once all are sealed."),
    "one-at-a-time": ("One poem at a time", "Compose behind a curtain, read, guess, and on to the next poet."),
}
_PEOPLE_ONLY = "Companions cannot see these pictures. To play with them, seat only people."
_ROW = 50


class HaikuSetup(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        settings = app.settings
        kinds = {name: (each.title, each.about) for name, each in TEMPERAMENTS.items()}
        self._seats = Seats(
            kinds, "companion", settings.options["haiku_seats"][:5] or (PERSON, "literal", "dreamy"), settings.names
        )
        self._order = "all-at-once"  # it matters only to two or more people
        self._print_packs = set(settings.options["print_packs"]) & {pack.id for pack in app.library.print_packs()} or {
            "base"
        }
        self._line_packs = set(settings.options["line_packs"]) & {pack.id for pack in app.library.line_packs()} or {
            "base"
        }
        self._first_difficulty = self._difficulty
        self._count_packs()
        self._scroller = Scroller("packs")
        app.pictures.prefetch(map(piece_path, _TABLE))

    def _count_packs(self) -> None:
        library = self.app.library
        self._packs, self._working = library.print_packs(), library.working
        self._table = AffinityTable.load(library.sight())
        self._known = {pack.id: sum(self._table.knows(each.print) for each in pack.artworks) for pack in self._packs}

    @property
    def _people(self) -> int:
        return self._seats.taken.count(PERSON)

    @property
    def _companions(self) -> bool:
        return self._people < len(self._seats)

    @property
    def _difficulty(self) -> Difficulty:
        return ladder.remembered(self.app.settings, solo=self._people == 1)

    @property
    def _rung_note(self) -> str:
        if self.app.settings.options["haiku_deal"] or self._difficulty == self._first_difficulty:
            return ""
        return "Made harder, to suit one person" if self._people == 1 else "Made easier, to suit a group"

    @property
    def _dealt_packs(self) -> list[PrintPack]:
        return [pack for pack in self._packs if pack.id in self._print_packs and not self._is_barred(pack.id)]

    def _is_barred(self, pack: str) -> bool:
        """It is for people only, and a companion plays. It stays chosen for when none does."""
        return self._companions and not self._known[pack]

    def update(self, dt: float) -> bool:
        library = self.app.library
        if grown := library.print_packs() is not self._packs or library.working != self._working:
            self._count_packs()
        return self._scroller.update(dt, self.app.motion_allowed) or grown

    def left(self) -> None:
        settings = self.app.settings
        settings.names, options = self._seats.names, settings.options
        options["haiku_seats"] = self._seats.taken
        for name, chosen, packs in (
            ("print_packs", self._print_packs, self._packs),
            ("line_packs", self._line_packs, self.app.library.line_packs()),
        ):
            absent = set(options[name]) - {pack.id for pack in packs}  # it may be back at the next launch
            options[name] = tuple(sorted(chosen | absent))
        self.app.save_settings_soon()

    def draw(self, canvas: Canvas) -> None:
        room = page(canvas, "Haiku", self.back, "Evoke a secret print in three lines. You all win or lose together.")
        heading(canvas, "The poets", room.x, room.y + 14)
        usual = next((kind for kind in TEMPERAMENTS if kind not in self._seats.taken), "literal")
        self._seats.draw(canvas, FRect(room.x, room.y + 40, 560, 324), _SIZES, usual)
        phones_button(self.app, canvas, room.x + 560, room.y + 12, Seating(self._seats, _SIZES, usual))
        fault = self._fault()
        top, bottom = room.y + 48 + 54 * (len(self._seats) + 1), room.bottom - (64 if fault else 4)
        if self._people > 1:
            heading(canvas, "The order", room.x, top + 12)
            titles = {order: title for order, (title, _) in _ORDERS.items()}
            place = FRect(room.x, top + 34, 560, 42)
            choice(canvas, place, titles, self._order, self._choose_order, id="order")
            paragraph(canvas, _ORDERS[self._order][1], FRect(room.x, top + 84, 590, 30), 18, FADED, "italic")
            top += 122
        self._draw_taste(canvas, FRect(room.x, top, 566, bottom - top))
        x, w = room.x + 620, room.w - 620
        ladder.draw_ladder(self.app, canvas, FRect(x, room.y, w, 130), self._difficulty, self._rung_note)
        heading(canvas, "Prints and lines", x, room.y + 146)
        self._draw_packs(canvas, FRect(x - 8, room.y + 168, w + 8, 6 * _ROW + 20))
        place = FRect(room.x, room.bottom - 56, room.w - start_buttons.WIDTH - 20, 52)
        paragraph(canvas, fault, place, 19, RED_INK, align=1, middle=True)
        players = self._seats.players
        start_buttons.draw_start(
            self.app, canvas, room, "haiku", players, label="Begin", start=self._begin, fault=fault
        )

    def _choose_order(self, order: str) -> None:
        self._order = order

    def _draw_taste(self, canvas: Canvas, room: FRect) -> None:
        """Three prints from the chosen packs, if the seats leave room."""
        chosen = [pack.artworks for pack in self._dealt_packs if pack.artworks]
        packs = [chosen[-1 - i % len(chosen)] for i in range(3 if chosen else 0)]
        if room.h >= 90:
            draw_unpacked(canvas, room, [pack[(i * len(pack) // 3 + 1) % len(pack)] for i, pack in enumerate(packs)])

    def _draw_packs(self, canvas: Canvas, room: FRect) -> None:
        library = self.app.library
        rows = [(p.id, p.title, self._print_packs, self._about(p.id, len(p.artworks))) for p in self._packs]
        for pack in library.line_packs():
            rows.append((pack.id, pack.title, self._line_packs, counted(sum(map(len, pack.tokens)), "line")))
        if len(rows) <= 4:
            draw_chase(canvas, FRect(room.x + 8, room.y + 4 * _ROW + 12, room.w - 8, 104))
        right = room.right - BAR * (len(rows) * _ROW > room.h)
        with self._scroller.window(canvas, room, len(rows) * _ROW) as top:
            for i in self._scroller.rows(room, _ROW, len(rows)):
                name, title, chosen, about = rows[i]
                barred = chosen is self._print_packs and self._is_barred(name)
                flip = partial(chosen.symmetric_difference_update, {name})
                switch(
                    canvas,
                    abridged(canvas, title, right - room.x - 190),
                    FRect(room.x + 8, top + i * _ROW, right - room.x - 8, _ROW),
                    name in chosen and not barred,
                    flip,
                    about,
                    _PEOPLE_ONLY if barred else "",
                    id=f"{'prints' if chosen is self._print_packs else 'lines'}:{name}",
                    key=i,
                )
                self._draw_sample(canvas, i, FRect(right - 66, top + i * _ROW + 3, 66, 44))

    def _draw_sample(self, canvas: Canvas, row: int, place: FRect) -> None:
        if row >= len(self._packs):
            canvas.piece("token", place.inflate(0, -10))
            canvas.piece_at("tile_haiku", place.center, 0.55)
        elif artworks := self._packs[row].artworks:
            canvas.picture(artworks[0].path, place)

    def _about(self, pack: str, size: int) -> str:
        about, known = counted(size, "print"), self._known[pack]
        if known == size:
            return about
        return f"{about}; companions can play with {known}" if known else f"{about}; for people only"

    def _fault(self) -> str:
        if fault := self._seats.fault:
            return fault
        if len(self._seats) < _SIZES[0]:
            return "Haiku needs two poets. Add a person or a companion."
        packs = [pack for pack in self._packs if pack.id in self._print_packs]
        prints = sum(len(pack.artworks) for pack in packs)
        known = sum(self._known[pack.id] for pack in packs)
        if self._companions and known < 6 <= prints:
            return (
                f"A round needs 6 prints, and companions know {known} of these. Add a pack, or play without companions."
            )
        tokens = [
            token for pack in self.app.library.line_packs() if pack.id in self._line_packs for token in pack.tokens
        ]
        return Haiku.shortage(len(self._seats), prints, tokens)

    def _begin(self) -> None:
        box = self.app.library.box(self._print_packs, self._line_packs)
        if self._companions:
            box = Box(box.tokens, tuple(filter(self._table.knows, box.prints)))
        if shortage := Haiku.shortage(len(self._seats), len(box.prints), box.tokens):  # files may have gone missing
            self.app.tell(shortage)
        else:
            order = self._order if self._people > 1 else "in-turn"
            deal, secret, journey = self._difficulty
            rules = Haiku(
                len(self._seats), box, journey, order == "one-at-a-time", order == "all-at-once", deal, secret
            )
            self.app.routes.play(Match(rules, self._seats.players))
