"""Scenarios with phones, which reach the table over loopback."""

from __future__ import annotations

from game.registry import GAMES
from scenes.seats import PERSON
from scenes.selftest.driver import Driver, Fault
from scenes.selftest.phone import Phone, arrive, let_in, listening, some_act

NAMES = ("Aiko", "Ben", "Chiyo", "Dai", "Emi", "Fumi", "Goro")
TABLES = (("haiku", 2, 1), ("haiku", 3, 0), ("sakura", 2, 1), ("oi-bana", 3, 1), ("koi-koi", 2, 0))  # people, computers


def begin(player: Driver, game: str, phones: int, *, at_desk: int = 0, computers: int = 0) -> list[Phone]:
    seated = set_up(player, game, phones, at_desk=at_desk, computers=computers)
    player.click("start")
    return seated


def set_up(player: Driver, game: str, phones: int, *, at_desk: int = 0, computers: int = 0) -> list[Phone]:
    """The shortest game. The phones have the first seats."""
    settings, family = player.app.settings, GAMES[game].family
    settings.options.update(journey="perilous", sakura_deals=1, koikoi_deals=3, sakura_preset="leaflet")
    settings.options[f"{family.id}_seats"] = (PERSON,) * (phones + at_desk) + (family.computers[1],) * computers
    settings.names = NAMES
    player.click(family.id)
    if player.can(f"game:{game}"):
        player.click(f"game:{game}")
    return let_in(player, *NAMES[:phones])


def tap(player: Driver, phone: Phone) -> bool:
    """Does something that the phone offers, if it offers anything."""
    view = phone.view
    if (act := some_act(view, player.rng)) and (refusal := phone.act(act, view)):
        raise Fault(f"{act} was offered, and then refused: {refusal}")
    player.settle()
    return bool(act)


def open_lobby(player: Driver) -> None:
    player.click("menu")
    player.click("phones")
    listening(player)


def phones_in_haiku(player: Driver) -> None:
    player.click("haiku")
    player.click("phones")
    listening(player)
    player.shot("phones-lobby")
    player.click("help")
    player.shot("phones-help")
    player.click("address:0")
    phones = []
    for name in ("Aiko", "W" * 24, "Chiyo", "Dai"):
        phones.append(arrive(player, name))
        if phones[1:]:
            player.shot("phones-asking")
        player.click("let-in")
    player.click("done")
    player.shot("phones-setup")
    player.click("start")
    tap(player, phones[0])
    player.shot("phones-composing")
    for phone in (*phones[1:], phones[0]):
        tap(player, phone)
    player.shot("phones-guessing")
    for phone, symbol in zip(phones[1:], ("fan", "bell", "fan"), strict=True):
        phone.act({"do": "mark", "symbol": symbol})
    player.settle()
    player.expect("The markers are split")
    player.shot("phones-markers")


def phones_in_sakura(player: Driver) -> None:
    phones = begin(player, "sakura", 3, computers=1)
    for phone in phones:
        tap(player, phone)
    player.shot("phones-table")
    open_lobby(player)
    player.click("move:1")
    player.shot("phones-seats")
    arrive(player, "Hanako")
    player.shot("phones-stranger")
    player.click("give:2")
    player.click("done")


SCENARIOS = (phones_in_haiku, phones_in_sakura)
