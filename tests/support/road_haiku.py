"""Scenarios through the road's stations of Haiku."""

from __future__ import annotations

from game.assets import ASSETS
from scenes.selftest import road_haiku
from scenes.selftest.driver import Driver
from tests.support.road import open_station
from tools.road.haiku import best_poem

NUMBERS = sorted(int(path.name[:2]) for path in (ASSETS / "road" / "haiku").glob("[0-9]*.yaml"))


def road_haiku_riddles(player: Driver) -> None:
    """The first riddle of each kind, missed or found as it may be."""
    for number in (6, 8, 10, 14, 17, 24, 25, 27, 36, 39, 47):
        host = open_station(player, number).go_on()
        if player.can("turn-over"):
            player.shot("road-haiku-study")
            player.click("turn-over")
        for look in player.targets("look:")[:1]:
            player.click(look)
        player.shot(f"road-haiku-{number}")
        road_haiku.guess(player, host, host.puzzle.prints[0])
        player.shot(f"road-haiku-{number}-why")


def road_haiku_poems(player: Driver) -> None:
    for number in (3, 15, 31, 38, 42):
        attempt = open_station(player, number)
        host = attempt.go_on()
        player.shot(f"road-haiku-{number}")
        road_haiku.compose(player, host, *best_poem(attempt, host))
        player.shot(f"road-haiku-{number}-why")


SCENARIOS = (road_haiku_riddles, road_haiku_poems)
