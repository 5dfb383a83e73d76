import pytest

from game.match import NAME_LIMIT
from scenes.selftest.driver import Driver
from tests.support import haiku


def seated(player):
    player.click("start")
    return [(each.name, each.face) for each in player.app.host.match.players]


def test_seats_move_with_their_faces(player):
    haiku.seat(player, 2, 2)
    for id in ("move-seat:1", "move-seat:4", "move-seat:3"):
        player.click(id)
    assert seated(player) == [("Ben", "doll_1"), ("Tanuki", "mask_tanuki"), ("Aiko", "doll_0"), ("Fox", "mask_fox")]


def test_a_face_changes_to_one_not_worn_and_returns_with_its_name(home):
    with Driver(home) as player:
        haiku.seat(player, 2, 1)
        for id in ("face:1", "face:1", "face:3"):
            player.click(id)
        assert seated(player) == [("Aiko", "doll_3"), ("Ben", "doll_1"), ("Tanuki", "mask_tanuki")]
    with Driver(home) as player:
        player.click("haiku")
        player.type("name:1", "Chie")
        player.click("face:1")
        player.type("name:2", "AIKO")
        assert seated(player)[:2] == [("Chie", "doll_4"), ("AIKO", "doll_3")]
        assert "ben = doll_1" in player.app.settings.faces


def test_a_rung_that_moves_by_itself_says_so_and_a_clicked_one_stays(player):
    player.click("haiku")
    assert not player.sees("to suit")
    player.click("add-person")
    assert player.sees("Made easier, to suit a group") and player.sees("The rulebook’s game")
    for id in ("rung:rulebook", "leave:1"):
        player.click(id)
    assert not player.sees("to suit") and player.sees("The rulebook’s game")


def test_a_fault_is_not_written_over_the_prints(player):
    haiku.seat(player, 1, 0)
    (fault,) = (each.rect for each in player.app.canvas.written if "needs two poets" in each.text)
    prints = [rect for _, rect in player.app.canvas.shown]
    assert len(prints) >= 3 and fault.collidelist(prints) < 0


@pytest.mark.parametrize(("order", "letter"), [("all-at-once", "W"), ("in-turn", "花"), ("one-at-a-time", "W")])
def test_the_widest_names_fit_every_screen(player, monkeypatch, order, letter):
    names = [f"{letter * (NAME_LIMIT - 1)}{last}" for last in "WMQOH"]
    monkeypatch.setattr(haiku, "NAMES", names)
    player.app.settings.larger_text = player.app.settings.plain_typeface = True
    player.app.settings.speed = "instant"
    haiku.seat(player, 4, 1)
    for id in (f"order:{order}", *haiku.PERILOUS):
        player.click(id)
    assert [name for name, _ in seated(player)[:4]] == names[:4] and len(names[0]) == 24
    for id in ("menu", "main-menu", "continue"):
        player.click(id)
    haiku.play_out(player, guess="coin")  # each click fails on text that overflows
    for id in ("main-menu", "records", "back", "book"):
        player.click(id)


def test_five_of_the_widest_names_fit_the_list_of_saved_games(player, monkeypatch):
    monkeypatch.setattr(haiku, "NAMES", [f"{'W' * (NAME_LIMIT - 1)}{last}" for last in "WMQOH"])
    player.app.settings.plain_typeface = True
    for people in (2, 5):
        haiku.seat(player, people, 0)
        for id in ("start", "menu", "main-menu"):
            player.click(id)
    player.click("saved-games")
    assert player.text.count("W…") >= 5
    player.click("throw-away")
