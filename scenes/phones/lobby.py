"""Where phones are invited and let in, and where a seat moves between a phone and the desktop."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial

from pygame import FRect

from game.match import Player
from game.phones.door import Asker, seat_called
from game.phones.exchange import Address
from game.phones.table import Phones
from game.words import phones as words
from scenes.app import App
from scenes.page import heading, page
from scenes.phones.help import PhoneHelp
from scenes.phones.invitation import draw_invitation
from scenes.scene import Scene
from scenes.seats import Seating
from scenes.ui.canvas import Canvas
from scenes.ui.text import abridged, paragraph, write
from scenes.ui.theme import FADED, HIGHLIGHT, RED_INK
from scenes.ui.widgets import Kind, button, hairline, portrait

_PATIENCE = 30.0  # seconds without a visit, after which help is urged


class Lobby(Scene):
    def __init__(self, app: App, phones: Phones, seating: Seating | None) -> None:
        """With a `seating`, it is opened from a setup page, and a newcomer is given a new seat."""
        super().__init__(app)
        self._phones, self._door, self._seating = phones, phones.door, seating
        self._ip, self._waited = "", 0.0
        self._drawn: Hashable = None

    @property
    def _address(self) -> Address | None:
        addresses = self._phones.exchange.status.addresses
        return next((each for each in addresses if each.ip == self._ip), next(iter(addresses), None))

    @property
    def _nobody_comes(self) -> bool:
        return self._waited > _PATIENCE and not (self._phones.exchange.visited or self._phones.exchange.heard)

    def update(self, dt: float) -> bool:
        self._waited += dt if self._address else 0
        phones, exchange, before = self._phones, self._phones.exchange, self._drawn
        self._drawn = exchange.status, exchange.visited, self._nobody_comes, *map(phones.is_away, phones.door.guests)
        return self._drawn != before

    def draw(self, canvas: Canvas) -> None:
        room = page(
            canvas, "Play with phones", self.back, "Play on your own phones. No app, account or internet is needed."
        )
        left, right = FRect(room.x, room.y, 500, room.h), FRect(room.x + 544, room.y, room.w - 544, room.h)
        draw_invitation(canvas, left, self._phones, self._address)
        self._draw_asker(canvas, FRect(right.x, right.y, right.w, 76))
        self._draw_help(canvas, FRect(left.x, left.bottom - 96, left.w, 96))
        self._draw_table(canvas, right)

    def _draw_table(self, canvas: Canvas, right: FRect) -> None:
        seats = FRect(right.x, right.y + 92, right.w, right.h - 150)
        if self._seating:
            self._seating.seats.draw(canvas, seats, self._seating.sizes, self._seating.usual)
        else:
            for seat, player in enumerate(self._phones.players):
                self._draw_seat(canvas, FRect(seats.x, seats.y + seat * 58, seats.w, 58), seat, player)
        label = "Everyone is in" if self._seating else "Back to the game"
        button(
            canvas, label, FRect(right.right - 260, right.bottom - 52, 260, 48), self.back, "main", id="done", size=23
        )

    def _draw_help(self, canvas: Canvas, room: FRect) -> None:
        exchange, address = self._phones.exchange, self._address
        if exchange.status.state == "failed":
            return
        moved = address is not None and exchange.port not in (0, exchange.status.port)
        warning = words.NOBODY_YET if self._nobody_comes else words.port_moved(exchange.port) if moved else ""
        note = warning or ("" if exchange.visited or (address is None and exchange.status.port) else words.FIREWALL)
        colour = RED_INK if warning else FADED
        paragraph(canvas, note, FRect(room.x, room.y, room.w, 46), 18, colour, align=0.5, middle=True)
        help = partial(PhoneHelp, self.app, self._phones, address.ip if address else "", self._show_address)
        kind: Kind = "gilt" if self._nobody_comes else "plain"
        place = FRect(room.centerx - 150, room.bottom - 48, 300, 42)
        button(canvas, "A phone cannot connect", place, lambda: self.app.scenes.open(help()), kind, id="help")

    def _show_address(self, ip: str) -> None:
        self._ip = ip

    def _draw_asker(self, canvas: Canvas, room: FRect) -> None:
        door = self._door
        if not door.asking:
            heading(canvas, "At the table", room.x, room.y + 20)
            about = words.HOW_TO_JOIN if self._seating else words.HOW_TO_TAKE_A_SEAT
            paragraph(canvas, about, FRect(room.x, room.y + 38, room.w, 48), 18, FADED, "italic")
            return
        asker, players = door.asking[0], self._phones.players
        seat = seat_called(asker.name, players)
        known = seat is not None and not players[seat].computer
        canvas.fill(room, HIGHLIGHT, 8)
        asks, w = words.asks(seat_exists=known, has_phone=known and bool(door.guest_called(asker.name))), room.w - 260
        write(canvas, abridged(canvas, asker.name, w - 60), room.x + 16, room.y + 25, 23, face="bold", room=w)
        write(canvas, asks, room.x + 16, room.y + 53, 18, face="italic", room=w)
        refusal = "" if known else self._why_no_new_seat()
        place = FRect(room.right - 128, room.centery - 22, 116, 44)
        # Keyed by the asker, so that a press begun for one never lets in another.
        let_in, turn_away = partial(self._let_in, asker), partial(door.turn_away, asker)
        button(canvas, "Let in", place, let_in, "main", id="let-in", refusal=refusal, key=("in", asker))
        button(canvas, "Refuse", FRect(place.x - 108, place.y, 100, 44), turn_away, id="refuse", key=("out", asker))

    def _why_no_new_seat(self) -> str:
        if self._seating is None:
            return words.GIVE_A_SEAT
        return "" if self._seating.seats.has_room(self._seating.sizes[-1]) else words.TABLE_FULL

    def _let_in(self, asker: Asker) -> None:
        if self._seating and asker in self._door.asking:
            self._seating.seats.seat(asker.name, self._seating.sizes[-1])
        self._door.let_in(asker, asker.name)

    def _draw_seat(self, canvas: Canvas, row: FRect, seat: int, player: Player) -> None:
        door = self._door
        guest = door.seated(self._phones.players).get(seat)
        on_phone = guest is not None and not guest.at_desk
        away = guest is not None and self._phones.is_away(guest)
        hairline(canvas, row.x, row.right, row.y)
        portrait(canvas, player.face, (row.x + 24, row.centery), 22)
        write(canvas, abridged(canvas, player.name, 250), row.x + 58, row.centery - 11, 21, face="bold", room=250)
        where = "computer" if player.computer else words.whereabouts(on_phone=on_phone, away=away)
        write(canvas, where, row.x + 58, row.centery + 13, 17, RED_INK if on_phone and away else FADED, "italic")
        place = FRect(row.right - 240, row.centery - 21, 240, 42)
        if door.asking and not player.computer and seat_called(door.asking[0].name, self._phones.players) is None:
            asker = door.asking[0]
            label, give = abridged(canvas, f"Give to {asker.name}", 220), partial(door.let_in, asker, player.name)
            button(canvas, label, place, give, "gilt", id=f"give:{seat}", key=(seat, asker))
        elif guest:
            label = "Play at this computer" if on_phone else "Back to the phone"
            button(canvas, label, place, partial(door.move, player.name, to_desk=on_phone), id=f"move:{seat}")
