from collections import Counter

import pytest

from game.rules import ALL_HANDS
from scenes.haiku.composing import Composing
from scenes.selftest.driver import Fault
from tests.support import haiku, phones, road
from tools.trials.monkey import Monkey, never_reached
from tools.trials.secrets import check_phone


def test_the_onlooker_sees_a_hand_left_face_up(player):
    onlooker = Monkey(player, 1).onlooker
    for id in ("hanafuda", "start", "preset:leaflet"):
        player.click(id)
    onlooker.watch(player)
    player.app.scenes.top.board.show(onlooker.match.view(ALL_HANDS))
    player.picture()
    with pytest.raises(Fault, match="hidden cards"):
        onlooker.watch(player)


def test_the_onlooker_sees_lines_shown_without_a_curtain(player):
    onlooker = Monkey(player, 1).onlooker
    haiku.seat(player, 2, 0)
    player.click("order:in-turn")
    player.click("start")
    onlooker.watch(player)
    player.app.scenes.go(Composing(player.app.scenes.top.sitting, 1))
    player.picture()
    with pytest.raises(Fault, match="another poet’s line"):
        onlooker.watch(player)


@pytest.mark.parametrize("game", ["haiku", "sakura"])
def test_a_phone_that_is_sent_another_s_screen_is_noticed(player, game):
    screen = phones.begin(player, game, 2)[0].view
    check_phone(player.app.host.match, 0, screen)
    with pytest.raises(Fault, match="seat 1 is sent"):
        check_phone(player.app.host.match, 1, screen)


def test_the_monkey_names_the_scenes_that_it_never_reached():
    unseen = never_reached(Counter(["Menu", "Lore"]))
    assert {"Lobby", "Kyoto"} <= set(unseen) and not {"Menu", "Lore", "Reader"} & set(unseen)


def test_the_monkey_finds_its_way_home_from_a_station_that_is_over(player):
    attempt = road.open_station(player, 2)
    while not attempt.verdict:
        road.step(player)
    assert player.can("menu")
    Monkey(player, 1).find_the_menu()
