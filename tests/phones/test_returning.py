"""Guests get their seats back, whatever the disk did meanwhile."""

import pytest

from scenes.selftest.driver import Driver
from scenes.selftest.phone import listening
from tests.support.phones import begin, set_up, tap
from tools.trials.faults.disk import FaultyDisk, Outage


@pytest.mark.parametrize("game", ["haiku", "sakura"])
def test_phones_return_once_their_seats_can_be_read(home, game):
    with Driver(home) as first:
        aiko, ben = begin(first, game, 2)
        before = aiko.view
    with FaultyDisk(home).installed() as disk, Driver(home) as second:
        disk.outages.append(Outage(within="phones.json"))
        second.click("continue")
        second.expect("Cannot read")
        disk.mend()
        second.frame(dt=3)
        aiko.port = ben.port = listening(second).exchange.status.port
        aiko.frame = ben.frame = second.frame
        assert (aiko.view["me"], aiko.view["hand"]) == (before["me"], before["hand"])
        assert tap(second, aiko) or tap(second, ben)
        assert second.app.host.elsewhere == {0, 1} and not second.can("lift-curtain")


def test_a_game_is_never_stored_ahead_of_its_guests(home):
    renamed = []
    with Driver(home) as player:
        set_up(player, "sakura", 2)
        with FaultyDisk(home).installed() as disk:
            disk.before_each = lambda operation, path: operation == "replace" and renamed.append(path)
            player.click("start")
    assert "phones.json" in next(path for path in renamed if "phones.json" in path or "games" in path[len(str(home)) :])


def test_guests_are_not_forgotten_while_their_game_cannot_be_deleted(home):
    with FaultyDisk(home).installed() as disk, Driver(home) as player:
        begin(player, "sakura", 2)
        match = player.app.host.match
        disk.outages.append(Outage(within=f"{match.id}.json"))
        player.app.routes.delete_save_and_leave(match)
        player.app.routes.invite_phones()
        disk.mend()
        assert (home / "games" / f"{match.id}.json").exists()
        assert match.id in (home / "phones.json").read_text()
