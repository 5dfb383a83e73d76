"""Choosing a hanafuda game, its players and its rules. Every choice is kept in the settings."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.assets import ASSETS
from game.hanafuda.cards import DECK
from game.hanafuda.form import Form, keep
from game.hanafuda.games import definition_of, rows
from game.match import Match
from game.registry import Game
from game.words.english import listed
from game.words.hanafuda import LEVELS, level_name
from game.words.hanafuda_rivals import CHARACTERS, player_for
from scenes import start_buttons
from scenes.app import App
from scenes.hanafuda.card import card_path, card_rect, draw_card
from scenes.hanafuda.house_rules import HouseRules, PresetQuestion
from scenes.hanafuda.rivals import Rivals
from scenes.page import heading, page
from scenes.phones.button import phones_button
from scenes.scene import Scene
from scenes.seats import PERSON, Guest, Seating, Seats
from scenes.ui.canvas import Canvas
from scenes.ui.pieces import piece_path
from scenes.ui.text import abridged, paragraph, write
from scenes.ui.theme import FADED, GOLD, IVORY
from scenes.ui.widgets import button, choice, portrait, switch

_TABLE = ("tatami", "cushion", "yaku_scroll", "tray_red", "tray_blue", "desk")  # decoded while the players choose
_BANNERS = (("castle-in-spring", 0.3), ("chiryu-iris-planks", 0.75), ("moon-over-pampas", 0.4))  # and how far down
_ORNAMENT = ("pine-crane", "cherry-curtain", "grass-moon", "willow-rainman", "paulownia-phoenix")


class HanafudaSetup(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._options = options = app.settings.options
        self._seats = _seats_for(options["hanafuda_seats"] or (PERSON, "adept"), app.settings.names)
        self._asked = self._filled = self._seats.remembered  # before and after computers made up the numbers
        self._fit()
        notices = (definition_of(game).form(options, len(self._seats)).notice for game in rows())
        for notice in dict.fromkeys(filter(None, notices)):
            app.tell(notice)
        chosen = app.settings.stand_ins
        table = (piece_path(chosen.get(piece, piece)) for piece in _TABLE)
        app.pictures.prefetch([*table, *map(card_path, (chosen["back"], *DECK))])

    @property
    def _game(self) -> Game:
        return rows()[self._options["hanafuda_game"]]

    def left(self) -> None:
        self._options["hanafuda_seats"], self.app.settings.names = self._own_seating(), self._seats.names
        self.app.save_settings_soon()

    def draw(self, canvas: Canvas) -> None:
        room, game = page(canvas, "Hanafuda", self.back, "Flower cards"), self._game
        players, fault = self._seats.players, self._fault()
        start_buttons.draw_start(self.app, canvas, room, game.id, players, label="Deal", start=self._deal, fault=fault)
        heading(canvas, "Who is playing?", room.x, room.y + 14)
        self._seats.draw(canvas, FRect(room.x, room.y + 40, 570, 440), game.seats, "adept")
        phones_button(self.app, canvas, room.x + 570, room.y + 12, Seating(self._seats, game.seats, "adept"))
        self._draw_rivals(canvas, FRect(room.x + 54, room.y + 40, 466, 440))
        top = room.y + 106 + (len(self._seats) + 1) * min(60, 440 / (game.seats[-1] + 1))
        _draw_cushion(canvas, FRect(room.x + 12, top, 546, room.bottom - 78 - top))
        on, about = self._options["open_hands"], "Everyone’s cards lie face up, for all to see. Good for teaching."
        place, flip = FRect(room.x, room.bottom - 58, 570, 52), partial(keep(self._options, "open_hands"), not on)
        switch(canvas, "Open hands", place, on, flip, about, id="open-hands")
        self._draw_form(canvas, FRect(room.x + 630, room.y, room.w - 630, room.h), self._form())

    def _draw_rivals(self, canvas: Canvas, room: FRect) -> None:
        """A plaque with their faces, beneath the seats' own buttons."""
        pitch = min(60, room.h / (self._game.seats[-1] + 1))
        place = FRect(room.x, room.y + (len(self._seats) + 1) * pitch, room.w, 42)
        if place.bottom > room.bottom + 24:
            place = FRect(room.x + 130, room.y - 48, 110, 40)
            button(canvas, "Rivals", place, self._open_rivals, id="rivals", size=19)
            return
        tip = "Six opponents with names, and ways of their own."
        button(canvas, "", place, self._open_rivals, id="rivals", tip=tip)
        write(canvas, "Meet the rivals", place.x + 112, place.centery, 19, IVORY, align=0.5, room=190)
        for i, rival in enumerate(CHARACTERS):
            portrait(canvas, player_for(rival).face, (place.x + 240 + 36 * i, place.centery), 15)

    def _open_rivals(self) -> None:
        name = next((player.name for player in self._seats.players if not player.computer), "")
        self.app.scenes.open(Rivals(self.app, name, self._seats.invite, self._cannot_invite))

    def _cannot_invite(self, rival: str) -> str:
        if rival in self._seats.taken:
            return f"{CHARACTERS[rival].name} is at the table already."
        most = self._game.seats[-1]
        return f"This game seats {most} at most." if self._seats.taken.count(PERSON) >= most else ""

    def _draw_form(self, canvas: Canvas, room: FRect, form: Form) -> None:
        heading(canvas, "Game", room.x, room.y + 14)
        row, titles = FRect(room.x, room.y + 40, room.w, 42), {game.id: game.title for game in rows().values()}
        choice(canvas, row, titles, self._game.id, self._choose_game, id="game")
        _explain(canvas, form.about, row)
        row = FRect(room.x, room.y + 184, room.w * 2 / 3 - 3, 42)
        more = FRect(row.right + 8, row.y, room.right - row.right - 8, row.h)
        if form.presets or form.switches:
            heading(canvas, "Rules", room.x, room.y + 160)
        if form.presets:
            choice(canvas, row, *form.presets, id="preset")
        if form.switches:
            button(canvas, "House rules", more, self._open_switches, id="house-rules", size=19)
        _explain(canvas, form.about_rules, row.union(more))
        row = FRect(room.x + 80, room.y + 300, room.w - 80, 42)
        if form.deals:
            heading(canvas, "Deals", room.x, row.centery)
            choice(canvas, row, *form.deals, id="deals")
        if form.sides:
            row = row.move(0, 62)
            heading(canvas, "Sides", room.x, row.centery)
            choice(canvas, row, *form.sides, id="sides")
            self._name_teams(canvas, FRect(room.x, row.bottom + 8, room.w, 82), form.sides.chosen)
        else:
            top = row.bottom + 20 if form.deals else row.y
            banner = _BANNERS[list(rows()).index(self._game.id) % len(_BANNERS)]
            _draw_banner(canvas, banner, FRect(room.x, top, room.w, room.bottom - 82 - top))

    def _name_teams(self, canvas: Canvas, place: FRect, teams: int) -> None:
        players = self._seats.players
        if teams < len(players):
            names = [abridged(canvas, player.name, place.w * 2 / len(players) - 24) for player in players]
            sides = (listed(names[side::teams]) for side in range(teams))
            paragraph(canvas, f"{', against '.join(sides)}.", place, 18, FADED, "italic")

    def _form(self) -> Form:
        return definition_of(self._game.id).form(self._options, len(self._seats))

    def _open_switches(self) -> None:
        self.app.scenes.open(HouseRules(self.app, self._form))

    def _choose_game(self, game: str) -> None:
        self._options["hanafuda_game"] = game
        self._fit()

    def _own_seating(self) -> tuple[str, ...]:
        """Without computers that only made up the numbers, unless the player has changed the seating since."""
        return self._asked if self._seats.remembered == self._filled else self._seats.remembered

    def _fit(self) -> None:
        self._asked = self._own_seating()
        if self._asked != self._seats.remembered:
            self._seats = _seats_for(self._asked, self._seats.names)
        self._seats.fit(self._game.seats, "adept")
        self._filled = self._seats.remembered

    def _fault(self) -> str:
        game = self._game
        if len(self._seats) not in game.seats:
            return f"{game.title} needs {game.seats[0]} players. Add a person or a computer."
        return self._seats.fault

    def _deal(self) -> None:
        app, form = self.app, self._form()
        if form.question and form.presets:
            taught = app.host is not None and app.host.match.is_lesson
            app.scenes.open(PresetQuestion(app, form.question, form.presets, self._deal, taught=taught))
        else:
            app.routes.play(Match(form.rules(), self._seats.players, open_hands=self._options["open_hands"]))


def _seats_for(taken: Sequence[str], names: Sequence[str]) -> Seats:
    players = {rival: player_for(rival) for rival in CHARACTERS}
    guests = {rival: Guest(each, f"{level_name(each)}: {CHARACTERS[rival].style}") for rival, each in players.items()}
    return Seats(LEVELS, "computer", taken, names, guests)


def _draw_cushion(canvas: Canvas, room: FRect) -> None:
    """The pile and the five brights, if the seats leave room."""
    if room.h < 100:
        return
    canvas.piece("cushion", room)
    width = min(92, round((room.h - 50) / 1.6))
    for depth in range(3):
        draw_card(canvas, None, card_rect((room.x + 78 - depth * 2, room.centery - depth * 2), width * 0.86), angle=4)
    for i, card in enumerate(_ORNAMENT):
        centre = (room.x + 330 + (i - 2) * 66, room.centery - 8 + (i - 2) ** 2 * width / 22)
        draw_card(canvas, card, card_rect(centre, width), angle=(2 - i) * 7)


def _draw_banner(canvas: Canvas, banner: tuple[str, float], room: FRect) -> None:
    """A band across a print, within its margins."""
    name, level = banner
    w, h = room.w * 1.26, room.w * 1.26 / 1.5
    whole = FRect(room.centerx - w / 2, room.y - (h - room.h) * level, w, h)
    canvas.piece("shadow", room)
    canvas.fill(room, GOLD)
    with canvas.clipped(room.inflate(-3, -3)):
        canvas.picture(ASSETS / "prints" / f"{name}.webp", whole)


def _explain(canvas: Canvas, text: str, under: FRect) -> None:
    paragraph(canvas, text, FRect(under.x, under.bottom + 8, under.w, 52), 18, FADED, "italic")
