import json

import pygame
import pytest
from pygame.event import Event

from game.haiku.book import read_poem
from game.store.pages import is_starred
from scenes.haiku import layout
from scenes.selftest.driver import Driver
from tests.support import haiku


def begin(player, people, companions=0, *choices):
    haiku.seat(player, people, companions)
    for id in (*choices, "start"):
        player.click(id)


def until(player, scene):
    while player.scene != scene:
        haiku.step(player)


def lines(player):
    return [target for target in player.app.canvas.targets if target.id.startswith("line:")]


def saved(player):
    return player.app.saves.load(player.app.saves.paths()[0])


def pixels(player):
    return pygame.image.tobytes(player.picture(), "RGB")


def texts(targets):
    return [target.dragged.text for target in targets]


@pytest.fixture
def poet(player):
    begin(player, 2, 0, "order:in-turn")
    until(player, "Composing")
    return player


def sealed_lines(poet):
    poet.click("print:fan")
    poet.click("seal")
    return [verse.text for verse in saved(poet).moves[-1].verses]


def test_all_sixteen_lines_and_six_prints_show_at_once(poet):
    assert len(lines(poet)) == 16
    assert all(poet.sees(text) for text in texts(lines(poet)))
    assert len({path for path, _ in poet.app.canvas.shown}) == 6


def test_lines_are_placed_reordered_and_taken_back_by_click(poet):
    hand = lines(poet)
    for index in (0, 2, 4, 1):  # the last is the first token's other face
        poet.click(hand[index])
    poet.click(lines(poet)[6])
    poet.expect("Your poem is full")
    poet.click("slot:2")
    poet.click(hand[6])
    poet.click("move:1")
    assert sealed_lines(poet) == texts([hand[6], hand[1], hand[4]])


def test_lines_are_placed_reordered_and_taken_back_by_drag(poet):
    hand = lines(poet)
    for index, slot in ((0, 3), (2, 1), (4, 2)):
        poet.drag(hand[index], f"slot:{slot}")
    poet.drag("slot:3", "slot:1")
    poet.drag("slot:2", hand[10])
    poet.click(hand[8])
    assert sealed_lines(poet) == texts([hand[0], hand[8], hand[2]])


def test_an_unfinished_poem_says_what_it_lacks(poet):
    poet.click("print:fan")
    poet.click("seal")
    poet.expect("First click three lines")


@pytest.mark.parametrize(
    "hide",
    [
        lambda poet: poet.click("hide", settle=False),
        lambda poet: poet.frame(Event(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0), dt=0),
        lambda poet: poet.frame(Event(pygame.WINDOWFOCUSLOST), dt=0),
    ],
)
def test_hiding_cuts_at_once_and_keeps_the_draft(poet, hide):
    haiku.compose(poet)
    hide(poet)
    assert poet.scene == "Curtain"
    at_once = pixels(poet)
    poet.settle()
    assert pixels(poet) == at_once
    poet.click("lift-curtain")
    assert poet.can("seal")


def test_the_second_half_of_a_double_click_presses_nothing_on_the_next_screen(poet):
    haiku.compose(poet)
    pos = poet.point("seal")
    click = [Event(kind, pos=pos, button=1) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)]
    poet.frame(*click, dt=1)
    poet.frame(*click, dt=0.15)
    assert poet.scene == "Gathering"
    poet.frame(*click, dt=1)
    assert poet.scene == "Curtain"


def test_two_clicks_in_one_frame_count_once(poet):
    pos = poet.point(lines(poet)[0])
    poet.app.controls.tick(1)
    click = [Event(kind, pos=pos, button=1) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)]
    poet.frame(*click, *click)
    assert poet.can("slot:1")


@pytest.mark.parametrize("order", ["order:in-turn", "order:one-at-a-time"])
def test_two_games_that_differ_only_in_a_secret_show_the_room_the_same_pixels(tmp_path, order):
    def room(secret):
        seen = []
        with Driver(tmp_path / secret) as player:
            player.app.settings.reduced_motion = True
            begin(player, 2, 1, order)
            player.click("call-on:0")
            player.click("lift-curtain")
            haiku.compose(player, secret)
            player.painting = True
            private = pixels(player)
            player.click("rules", settle=False)
            seen.append(pixels(player))
            player.press(pygame.K_ESCAPE)
            player.click("lift-curtain")
            player.click("seal", settle=False)
            seen.append(pixels(player))
        with Driver(tmp_path / secret) as player:
            player.click("continue")
            seen.append(pixels(player))
            if player.scene == "Gathering":
                while not player.sees("All the poems are sealed"):
                    haiku.step(player)
                player.click("call-on:0")
            player.click("print:coin")
            seen.append(pixels(player))
        return private, seen

    (fan, seen), (bell, seen_too) = room("fan"), room("bell")
    assert fan != bell
    assert [one == other for one, other in zip(seen, seen_too, strict=True)] == [True] * 4


def test_the_cost_shows_first_and_the_track_moves_only_after_the_token_turns(player):
    begin(player, 2, 0, *haiku.PERILOUS)
    until(player, "Reading")
    player.expect("A miss costs 4")
    player.click("print:coin")
    player.click("guess")
    player.click("reveal", settle=False)
    while not player.sees("Missed"):
        player.expect("8 steps away")
        player.frame(dt=0.05)
    player.expect("8 steps away")
    player.settle()
    player.expect("4 steps away")


def test_a_companion_advises_only_after_the_people_have_chosen(player):
    begin(player, 2, 1, "order:one-at-a-time")
    player.click("call-on:0")
    until(player, "Reading")
    assert not player.sees("Fox")
    player.click("print:coin")
    assert player.sees("Fox") and player.sees("he one with")
    player.click("print:bell")
    player.click("guess")
    player.click("reveal")
    match = saved(player)
    assert match.moves[-1].choice == match.view(None).prints[4]


def test_a_save_outlives_its_lines_and_pictures(home):
    with Driver(home) as player:
        begin(player, 1, 1)
        line, gone = texts(lines(player))[0], saved(player).view(None).prints[0]
        path = player.app.saves.paths()[0]
    text = path.read_text().replace(f'"{gone.id}"', '"withdrawn"').replace(json.dumps(line), '"a line since cut"')
    path.write_text(text)
    with Driver(home) as player:
        player.click("continue")
        for expected in ("a line since cut", gone.title, "picture missing"):
            player.expect(expected)
        haiku.step(player)
        assert player.scene == "Gathering"


def test_a_turn_can_be_played_by_keyboard_alone(poet):
    def activate(label):
        for _ in range(80):
            poet.press(pygame.K_TAB)
            if poet.app.controls.find(poet.app.controls.focus).id == label:
                return poet.press(pygame.K_RETURN)
        pytest.fail(f"Tab never reaches {label}")

    for id in ("print:gourd", *(target.id for target in lines(poet)[0:6:2]), "seal"):
        activate(id)
    assert poet.scene == "Gathering"


def test_setup_refuses_two_players_of_one_name(player):
    haiku.seat(player, 2, 0)
    player.type("name:1", "ben")
    player.expect("Two players are called ben")
    assert not player.can("start")


def test_on_a_companion_s_poem_the_other_advises_and_then_the_poet_explains(player):
    begin(player, 1, 2)
    haiku.step(player)
    player.click("call-on:1")
    assert not player.sees("Tanuki")
    player.click("print:coin")
    player.expect(player.app.host.conference[0].text[:20])
    player.click("guess")
    assert len(player.targets("remark:")) == len(player.app.host.reactions) >= 4


def test_companions_can_be_turned_down_to_the_bare_choice(player):
    begin(player, 1, 2)
    haiku.step(player)
    for id in ("call-on:1", "speech", "print:coin"):
        player.click(id)
    assert not player.sees("Tanuki")
    assert "choice-of:2" in [target.id for target in player.app.canvas.targets]


@pytest.mark.parametrize("size", [(1280, 720), (1280, 800), (1280, 960), (1280, 1024)])
def test_the_prints_fill_half_the_window_while_guessing(size):
    place = layout.hearing(*size)
    assert sum(each.w * each.h for each in place.prints) >= size[0] * size[1] / 2
    assert all(each.collidelist(place.prints) == -1 for each in (place.tracks, place.poem, place.talk))


@pytest.mark.parametrize(
    ("people", "clicks", "expected"),
    [
        (1, (), ("look-alike", "chosen", "rulebook")),
        (2, (), ("shuffled", "chosen", "rulebook")),
        (1, ("rung:rulebook",), ("shuffled", "chosen", "rulebook")),
        (1, ("rung:gentle", "mix", "secret:by-lot", "close"), ("shuffled", "by-lot", "gentle")),
    ],
)
def test_the_ladder_sets_the_rules(player, people, clicks, expected):
    begin(player, people, 1, *clicks)
    assert saved(player).rules.difficulty == expected


def test_a_lot_shows_only_when_its_poet_asks(player):
    begin(player, 2, 0, "rung:by-lot")
    assert not lines(player)
    player.click("see-lot:0")
    assert not player.sees("You drew this")
    player.click("show-lot")
    player.expect("You drew this")
    player.click("seen-lot")
    assert not player.sees("You drew this")
    haiku.lay_lines(player, 0)
    player.click("seal:0")
    match = saved(player)
    assert match.moves[-1].secret == match.moves[0].lots[0]


def test_the_ending_stars_the_poem_of_the_evening_and_offers_the_next_rung(player, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", lambda address: opened.append(address) or True)
    player.app.settings.speed = "instant"
    begin(player, 2, 0)
    haiku.play_out(player)
    player.click("best:2")
    player.expect("The poem of the evening")
    player.click("save-poem-card")
    player.click("yes")
    assert opened == [player.app.folder.cards_path.as_uri()]
    (starred,) = filter(is_starred, player.app.book.names())
    assert read_poem(player.app.book, starred).verses == saved(player).view(None).readings[1].verses
    player.click("next-rung")
    assert len(player.app.saves.paths()) == 1
    assert saved(player).rules.deal == player.app.settings.options["haiku_deal"] == "look-alike"


def test_a_miss_is_marked_on_the_print_and_a_defeat_offers_an_easier_rung(player):
    player.app.settings.speed = "instant"
    begin(player, 2, 0)
    until(player, "Reading")
    for id in ("print:bell", "guess"):
        player.click(id)
    if player.can("reveal"):
        player.click("reveal")
    assert {"Missed", "The secret"} <= {each.text for each in player.app.canvas.written}
    player.click("go-on")
    haiku.play_out(player, "bell")
    player.expect("Defeat")
    assert player.sees("The demons won.") and player.sees("An easier journey")
    player.click("easier-rung")
    assert saved(player).rules.journey == player.app.settings.options["journey"] == "gentle"


def test_the_demons_deck_counts_steps_and_not_misses(player):
    begin(player, 3, 0, "order:one-at-a-time")
    assert [each.text for each in player.app.canvas.written].count("9 steps away") == 1
    assert not player.sees("Defeat in")


@pytest.mark.parametrize("people", [1, 2])
def test_the_bar_says_when_a_line_replaces_the_other_of_its_token(player, people):
    begin(player, people, 2)
    assert player.scene == ("Composing" if people == 1 else "AllAtOnce")
    hand = player.app.host.match.view(0).hand
    first, other, third = (f"line:{line.id}" for line in (*hand[0], hand[1][0]))
    player.click(first)
    assert not player.sees("replaced")
    player.click(other)
    player.expect("replaced")
    player.click(third)
    assert not player.sees("replaced")


@pytest.mark.parametrize(("rung", "reason"), [("rulebook", "nearer"), ("gentle", "Every miss")])
def test_the_cost_of_a_miss_gives_its_reason(player, rung, reason):
    begin(player, 1, 2, f"rung:{rung}")
    until(player, "Reading")
    (cost,) = (each for each in player.app.canvas.targets if each.id == "miss-cost")
    assert reason in cost.tip


@pytest.mark.parametrize(("larger", "plain"), [(False, False), (False, True), (True, False), (True, True)])
def test_the_tracks_beside_the_desk_read_as_distances_and_are_set_alike(player, larger, plain):
    player.app.settings.larger_text, player.app.settings.plain_typeface = larger, plain
    begin(player, 3, 0, "order:in-turn")
    until(player, "Composing")
    tracks = player.app.host.match.view(None).tracks
    home, away = f"{tracks.steps_home} steps\nto home", f"{tracks.demons_away} steps\naway"
    for size in ((900, 506), (1024, 768), (1920, 1080)):
        player.resize(size)
        player.settle()
        places = {each.text: each.rect for each in player.app.canvas.written}
        assert places[home].h == pytest.approx(places[away].h)
