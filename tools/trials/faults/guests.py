"""An evening's guests, who play on phones and expect their seats back."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeAlias
from unittest.mock import patch

from game.phones.addresses import LOOPBACK, own_addresses
from game.phones.exchange import Exchange, Request, Status, key_of
from game.phones.table import USUAL_PORT, Phones
from game.rules import Json
from scenes.selftest.driver import Driver, Fault
from scenes.selftest.phone import Phone, arrive, let_in, listening
from tests.support.phones import open_lobby, tap

Seats: TypeAlias = dict[str, set[str]]  # by name, the keys of which the guest book must hold one


class Guests:
    """Of one game. Each launch has a new `Driver`, so it is passed in."""

    def __init__(self, player: Driver, *names: str) -> None:
        """From a setup page."""
        self._phones = dict(zip(names, let_in(player, *names), strict=True))
        self._shut_out: list[Phone] = []
        self.game = ""
        self.stored: Seats = {}
        self.at_desk = False

    def note_if_stored(self, player: Driver) -> None:
        """Once the game holds them to be saved, no power cut may cost them their seats."""
        if player.app.host:
            self.game = player.app.host.match.id
        if not player.app.folder.has_pending(player.app.folder.path / "phones.json"):
            self.stored = {name: {key_of(phone.token)} for name, phone in self._phones.items()}

    def play(self, player: Driver) -> None:
        for phone in self._phones.values():
            tap(player, phone)

    def move_seat(self, player: Driver) -> None:
        """The first guest goes to the computer, or back."""
        open_lobby(player)
        player.click("move:0")
        player.click("done")
        self.at_desk = not self.at_desk

    def change_phone(self, player: Driver) -> None:
        """The first guest takes up another."""
        name = next(iter(self._phones))
        open_lobby(player)
        self._shut_out.append(self._phones[name])
        self._phones[name] = arrive(player, name)
        self.stored.get(name, set()).add(key_of(self._phones[name].token))
        player.click("let-in")
        player.click("done")
        self.at_desk = False

    def come_back(self, player: Driver) -> None:
        """After Continue, with nothing but their tokens."""
        listening(player)
        for seat, (name, phone) in enumerate(self._phones.items()):
            phone.frame = player.frame
            view = phone.view
            if view.get("me", {}).get("name") != name or ("turn" not in view) != (self.at_desk and seat == 0):
                raise Fault(f"{name} did not get the same seat back, but {view}")
        if any(phone.call("/view")[0] != 401 for phone in self._shut_out):
            raise Fault("A phone that was shut out has its seat again")


@contextmanager
def without_sockets() -> Iterator[None]:
    """Phones reach the table as its server does, but on the frame's thread, so that a seed repeats."""
    exchange = Exchange("", 0, loopback=True, closed=True)

    def listen(phones: Phones) -> None:
        nonlocal exchange
        exchange = phones.exchange
        exchange.status = Status("listening", USUAL_PORT, own_addresses(USUAL_PORT, exchange.code, loopback=True))

    def call(phone: Phone, path: str, body: Json = None) -> tuple[int, Json]:
        key, answers = "" if path == "/join" else key_of(phone.token), list[tuple[int, Json]]()
        if exchange.closed or (key and key not in exchange.snapshots):
            return 410 if exchange.closed else 401, {}
        if key:
            exchange.heard[key] = 0
        if path == "/view":
            return 200, json.loads(exchange.snapshots[key].body)
        exchange.requests.append(Request(key, LOOPBACK, body, lambda *answer: answers.append(answer)))
        phone.frame()
        return answers[0]

    with patch.object(Phones, "listen", listen), patch.object(Phone, "call", call):
        yield
