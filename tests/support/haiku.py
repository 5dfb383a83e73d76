"""Scenarios through Haiku."""

from __future__ import annotations

import pygame

from game.haiku.host import HaikuHost
from scenes.selftest.driver import Driver, Fault

NAMES = ("Aiko", "Ben", "Grandma Noelle", "Kōji", "Lani")
PERILOUS = ("mix", "journey:perilous", "close")  # the shortest game in which people choose their prints


def seat(player: Driver, people: int, companions: int) -> None:
    """From the menu to a setup with that table."""
    player.click("haiku")
    while player.can("leave:1"):
        player.click("leave:1")
    for number in range(people):
        player.click("add-person")
        player.type(f"name:{number + 1}", NAMES[number])
    for _ in range(companions):
        player.click("add-computer")


def compose(player: Driver, symbol: str = "fan") -> None:
    """A poem on the Torii, not yet sealed."""
    while placed := player.targets("slot:"):  # a resumed game may hold a draft
        player.click(placed[0])
    player.click(f"print:{symbol}")
    if not player.sees("Your secret"):
        player.click(f"print:{symbol}")
    for token in player.rng.sample(range(8), 3):
        lines = [target for target in player.app.canvas.targets if target.id.startswith("line:")]
        player.click(lines[2 * token + player.rng.randrange(2)])


def show_lines(player: Driver) -> None:
    if player.can("show-lines"):
        player.shot("haiku-first-look")
        player.click("show-lines")


def lay_lines(player: Driver, seat: int) -> None:
    """With all hands open: three more clicks at most put this poet's lines on the Torii."""
    host = player.app.host
    assert isinstance(host, HaikuHost)
    show_lines(player)
    draft = host.draft(seat)
    unused = [token for token in host.match.view(seat).hand if draft.slot_of(token) is None]
    for token in player.rng.sample(unused, 3 - len(draft.verses)):
        player.click(f"line:{player.rng.choice(token).id}")


def compose_openly(player: Driver, seat: int, symbol: str = "fan") -> None:
    if player.can(f"see-lot:{seat}"):
        for id in (f"see-lot:{seat}", "show-lot"):
            player.click(id)
        player.shot("haiku-lot")
        player.click("seen-lot")
    lay_lines(player, seat)
    if not player.can(f"choose-print:{seat}"):
        player.click(f"seal:{seat}")
        return
    player.shot("haiku-all-at-once-torii")
    player.click(f"choose-print:{seat}")
    player.click(f"print:{symbol}")
    player.shot("haiku-choose-print")
    player.click("seal")


def step(player: Driver, guess: str = "fan") -> None:
    """Whatever the game is waiting for. People always choose the fan print, so a guess is right or wrong at will."""
    match player.scene:
        case "Curtain":
            player.shot("haiku-curtain")
            player.click("lift-curtain")
        case "Composing":
            compose(player)
            player.click("seal")
        case "AllAtOnce":
            host = player.app.host
            assert isinstance(host, HaikuHost)
            show_lines(player)
            player.shot("haiku-all-at-once")
            compose_openly(player, next(filter(host.is_composing, host.match.people)))
        case "Gathering":
            player.shot("haiku-who-reads" if player.sees("Hear ") else "haiku-study")
            player.click(player.rng.choice(player.targets("call-on:")))
        case "Reading":
            _guess(player, guess)
        case other:
            raise Fault(f"{other} is no part of a game of Haiku")


def _guess(player: Driver, guess: str) -> None:
    if player.can("reveal"):
        player.shot("haiku-companions-confer")
    else:
        player.shot("haiku-reading")
        player.click(f"print:{guess}")
        player.shot("haiku-advice" if player.targets("remark:") else "haiku-guess")
        player.click("guess")
    if player.can("reveal"):
        player.shot("haiku-poet-turns-token")
        player.click("reveal")
    player.shot(
        f"haiku-{'found' if player.sees('Found') else 'missed'}{'-explained' if player.targets('remark:') else ''}"
    )
    player.click("go-on")


def play_out(player: Driver, guess: str = "fan") -> None:
    for _ in range(200):
        if player.scene == "Ending":
            return
        step(player, guess)
    raise Fault("the journey never ends")


def haiku_to_victory(player: Driver) -> None:
    seat(player, people=3, companions=0)
    player.shot("haiku-setup")
    player.click("order:in-turn")
    player.click("start")
    while player.scene != "Composing":
        step(player)
    player.shot("haiku-compose")
    compose(player)
    player.click("adjust:1")
    player.click("link:through")
    player.shot("haiku-adjust")
    player.click("done")
    player.shot("haiku-compose-ready")
    player.click("print:bell", pygame.BUTTON_RIGHT)
    player.shot("haiku-closer-look")
    player.click("close")
    player.click("seal")
    play_out(player)
    player.expect("Victory")
    player.shot("haiku-victory")
    player.click("main-menu")


def haiku_to_defeat(player: Driver) -> None:
    seat(player, people=4, companions=1)
    for id in PERILOUS:
        player.click(id)
        player.shot("haiku-mix" if id == PERILOUS[1] else "haiku-setup")
    player.click("order:one-at-a-time")
    player.click("start")
    player.click("call-on:1")
    player.click("menu")
    player.shot("pause")
    player.click("main-menu")
    player.click("continue")
    play_out(player, guess="coin")
    player.expect("Defeat")
    player.shot("haiku-defeat")
    player.click("play-again")
    player.expect("Round 1")


def haiku_all_at_once(player: Driver) -> None:
    seat(player, people=4, companions=1)
    player.click("start")
    show_lines(player)
    player.click("prints")
    player.shot("haiku-six-prints")
    player.click("close")
    lay_lines(player, 2)
    player.press(pygame.K_1)
    player.shot("haiku-all-at-once-token")
    player.click("seal:2")
    play_out(player)
    player.expect("Victory")
    player.click("main-menu")


def haiku_with_companions(player: Driver) -> None:
    player.click("haiku")
    player.shot("haiku-setup-alone")
    player.click("start")
    play_out(player)
    player.click("main-menu")


def haiku_by_lot(player: Driver) -> None:
    seat(player, people=2, companions=2)
    for id in ("rung:by-lot", "start"):
        player.click(id)
    player.shot("haiku-lots-unseen")
    play_out(player)
    player.shot("haiku-farewells")
    player.click("best:1")
    player.shot("haiku-poem-of-the-evening")
    player.click("main-menu")


def several_saved_games(player: Driver) -> None:
    for people in (2, 5):
        seat(player, people, companions=0)
        player.click("start")
        player.click("menu")
        player.click("main-menu")
    player.shot("menu-continue")
    player.click("saved-games")
    player.expect("Aiko and Ben")
    player.shot("saved-games")
    player.click("throw-away")
    player.shot("throw-away")
    player.click("yes")
    player.click("continue")
    player.expect("Round 1")


SCENARIOS = (
    haiku_to_victory,
    haiku_to_defeat,
    haiku_all_at_once,
    haiku_with_companions,
    haiku_by_lot,
    several_saved_games,
)
