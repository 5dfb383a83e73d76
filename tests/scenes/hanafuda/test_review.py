"""The Review, the Replay's own controls and the rivals' page."""

import json
from random import Random

import pygame
import pytest

from game.hanafuda.koikoi.rules import KoiKoi
from game.hanafuda.sakura.rules import Sakura
from game.match import DOLLS, Player
from scenes import bar
from scenes.hanafuda.replay import Bookmark, Replay
from scenes.hanafuda.review import Review
from tests.scenes.hanafuda.conftest import NAMES
from tests.support.hanafuda import play_to_result
from tools.calibrate import first_deal
from tools.trials.monkey import Monkey


def finished(rules, seed=4):
    match = first_deal(rules, "beginner", Random(seed))
    match.players = tuple(map(Player, NAMES[: rules.seats], DOLLS))
    return match


def test_a_turning_point_opens_the_table_as_it_lay_with_the_better_move(player, overlaps):
    player.app.scenes.open(Review(player.app, finished(KoiKoi(deals=3)), 1))
    player.settle()
    assert (
        player.sees("Aiko, your chance of winning this deal") and player.sees("A mistake") and player.sees("Bad luck")
    )
    assert not overlaps()
    player.click("turning-point:1")
    assert player.scene == "Replay" and player.sees("Move 0 of")
    player.expect("Better: the January poetry ribbon takes the Crane.")
    player.click("next")
    assert not player.sees("Better:")
    player.click("close")
    player.click("review-seat:1")
    player.expect("Ben, your chance of winning this deal")


def test_a_review_opens_from_a_matchs_ending_and_leads_back(player, sit):
    sit(rules=Sakura(deals=1))
    play_to_result(player, "review")
    player.click("review:1")
    player.expect("Aiko, your chance of winning this deal")
    player.click("close")
    assert player.scene == "Result"


def test_a_replay_plays_itself_to_the_count_and_can_be_scrubbed(player):
    match = finished(Sakura())
    last = len(match.moves) - 2
    player.step = 10
    player.app.scenes.open(Replay(player.app, match, 1))
    player.settle()
    player.expect(f"Move {last} of {last}")
    player.click("scrubber")
    assert player.sees(f"Move {last // 2} of") or player.sees(f"Move {last // 2 + 1} of")
    while player.can("previous"):
        player.click("previous")
    player.expect("Every hand is open.")


def test_a_rival_takes_the_computers_seat_once_and_is_remembered(player):
    for id in ("hanafuda", "rivals", "invite:otsuru", "rivals"):
        player.click(id)
    assert not player.can("invite:otsuru")
    player.press(pygame.K_ESCAPE)
    for id in ("back", "hanafuda", "game:koi-koi", "start"):
        player.click(id, settle=id != "start")
    assert [each.rival for each in player.app.host.match.players] == ["", "otsuru"]


def test_a_hint_is_on_disk_before_the_move_is_made(player, sit, home):
    match = sit()
    player.click("hint")
    (path,) = home.rglob(f"{match.id}.json")
    assert json.loads(path.read_bytes())["hints"] == [{"seat": 0, "after": len(match.moves)}]


@pytest.mark.parametrize(
    ("screen", "rules"),
    [(Review, Sakura(players=7)), (Replay, Sakura(players=6, oi_bana=True))],
    ids=["review", "replay"],
)
def test_the_monkey_finds_no_fault_in_looking_back(player, screen, rules):
    match, monkey = finished(rules), Monkey(player, seed=2)
    for _ in range(50):
        if player.scene == "Menu":
            player.app.scenes.open(screen(player.app, match, 1))
            player.frame()
        monkey.act()
    monkey.find_the_menu()
    assert monkey.visited[screen.__name__] > 5


def test_a_deal_won_by_a_lucky_hand_has_a_review_and_a_replay(player, stacked):
    match = stacked(rules=KoiKoi(), hands=["pine-crane pine-ribbon pine-plain-1 pine-plain-2"])
    player.app.scenes.open(Review(player.app, match, 1))
    player.settle()
    player.expect("before there was anything to decide")
    player.click("watch")
    player.expect("Move 0 of 0")


def test_a_replays_knob_is_clear_of_the_cards_labels(player, monkeypatch):
    canvas, tops = player.app.canvas, []
    piece_at = type(canvas).piece_at

    def noting(canvas, name, centre, scale=1, **more):
        if name == "thumb":
            tops.append(centre[1] - 12 * scale)
        return piece_at(canvas, name, centre, scale, **more)

    monkeypatch.setattr(type(canvas), "piece_at", noting)
    player.app.scenes.open(Replay(player.app, finished(KoiKoi(deals=3)), 1, bookmark=Bookmark(0, "Paused.", ())))
    player.settle()
    assert tops[-1] >= canvas.h - bar.HEIGHT - 4  # where the labels end
