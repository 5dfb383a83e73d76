"""A game that shared code has never heard of needs only its module and its row."""

import pytest

from game import registry
from game.hanafuda.events import YakuMade
from game.hanafuda.players import plain
from scenes.selftest.driver import Driver
from tests.support import harvest
from tests.support.hanafuda import move, play_deal
from tests.support.tutorials import steps, take_lesson


@pytest.fixture(autouse=True)
def row(monkeypatch):
    monkeypatch.setitem(registry.GAMES, harvest.ROW.id, harvest.ROW)
    monkeypatch.setattr(plain, "EFFORT", 200)


def click(player, *ids):
    player.step = 10
    for each in ids:
        player.click(each)


def test_it_is_set_up_played_saved_resumed_and_recorded(home):
    with Driver(home) as player:
        player.app.settings.names, player.app.settings.options["hanafuda_seats"] = ("Aiko",), ("person", "master")
        click(player, "hanafuda", "game:harvest", "deals:2", "start")
        match = player.app.host.match
        assert match.rules == harvest.Harvest(deals=2)
        assert [each.computer for each in match.players] == ["", "master", "adept"]
        click(player, "hint")
        player.expect("Hint: ")
        click(player, "rules", "shelf:1")
        player.expect("How to play Harvest")
        click(player, "back")
        move(player)
        moves = list(match.moves)

    with Driver(home) as player:
        assert player.app.settings.options["harvest_deals"] == 2
        player.expect("Harvest · deal 1 of 2")
        click(player, "continue")
        match, yaku = player.app.host.match, []
        assert match.moves == moves
        for way_on in ("next-deal", "result"):
            play_deal(player)
            yaku += [each.yaku for each in match.view(0).history if isinstance(each, YakuMade) and each.side == 0]
            click(player, way_on)
        player.expect("Harvest, 2 deals")
        click(player, "main-menu")

    with Driver(home) as player:
        (record,) = player.app.records.everyone
        assert record.played == {"harvest/master/3": 2}
        assert yaku and sorted(record.yaku.elements()) == sorted(yaku)
        click(player, "records")
        player.expect("Harvest for 3, against Master")
        click(player, "tab:yaku", "next", "next")
        player.expect(harvest.HarvestTerms.yaku_names[yaku[0]])
        click(player, "tab:replays")
        player.expect("Harvest, ")
        click(player, "replay:0", "replay-deal:2")
        assert player.scene == "Replay" and not player.can("next")


def test_its_lesson_leads_into_it(player):
    take_lesson(player, "hanafuda", "game:harvest")
    assert list(steps(player)) == [1, 2]
    player.expect("made it!")
    click(player, "coach-done")
    assert player.app.host.match.rules == harvest.Harvest() and not player.app.host.match.is_lesson
