import pygame
import pytest
from pygame.event import Event

from game.haiku.box import Box, Line
from game.haiku.draft import Draft
from game.haiku.model import Guess
from game.haiku.rules import Haiku
from game.haiku.verse import Verse
from game.match import DOLLS, Match, Player
from scenes import bar
from scenes.selftest.driver import Driver
from tests.support import haiku


def begin(player, people, companions=0, *choices):
    haiku.seat(player, people, companions)
    for id in (*choices, "start"):
        player.click(id)
    haiku.show_lines(player)
    return player.app.host


def lines_of(host, seat):
    return [line for token in host.match.view(seat).hand for line in token]


def hands_shown(player):
    host = player.app.host
    seats = range(len(host.match.players))
    return [seat for seat in seats if all(player.can(f"line:{line.id}") for line in lines_of(host, seat))]


def compose_elsewhere(host, seat):
    host.submit(seat, next(host.match.legal_moves(seat)), host.turn)


def pixels(player):
    return pygame.image.tobytes(player.app.window.surface, "RGB")


@pytest.mark.parametrize(("people", "companions"), [(2, 0), (3, 2), (5, 0)])
def test_it_is_preselected_and_shows_every_person_s_lines_and_no_companion_s(player, people, companions):
    begin(player, people, companions)
    assert hands_shown(player) == list(range(people))
    assert len({path for path, _ in player.app.canvas.shown}) == 6


def test_a_crowd_sees_each_round_s_prints_large_before_any_line(player):
    haiku.seat(player, 3, 0)
    player.click("start")
    for round in (1, 2):
        assert player.sees(f"Round {round}") and not player.targets("line:")
        assert len({path for path, rect in player.app.canvas.shown if rect.w > 380}) == 6
        player.click("first-look")
        assert player.sees("the others would see")
        player.click("show-lines")
        assert hands_shown(player) == [0, 1, 2]
        while not player.can("show-lines"):
            haiku.step(player)


def test_fewer_people_get_larger_prints(player):
    host, widths = begin(player, 5), []
    for seat in (4, 3, 2, 1, 0):
        widths.append(player.app.canvas.shown[0][1].w)
        player.app.host.elsewhere |= {seat}
        player.settle()
        assert hands_shown(player) == list(range(seat))
    widths.append(player.app.canvas.shown[0][1].w)
    assert widths == sorted(widths) and widths[0] < widths[2] < widths[3] < widths[5]
    compose_elsewhere(host, 3)
    player.settle()
    assert (player.text.count("composing…"), player.text.split("\n").count("ready")) == (4, 1)


def test_a_poem_takes_six_clicks_and_one_glance(player, monkeypatch):
    host, frame, clicks, scenes = begin(player, 4), player.frame, [], []

    def counted(*events, **how):
        clicks.extend(event for event in events if event.type == pygame.MOUSEBUTTONDOWN)
        frame(*events, **how)
        if scenes[-1:] != [player.scene]:
            scenes.append(player.scene)

    monkeypatch.setattr(player, "frame", counted)
    for seat in (2, 0, 3, 1):
        haiku.compose_openly(player, seat, "coin")
    assert len(clicks) == 4 * 6
    assert scenes == ["AllAtOnce", "ChoosingPrint"] * 4 + ["Gathering"]
    assert {move.secret for move in host.match.moves[1:]} == {host.match.view(None).prints[2]}


@pytest.mark.parametrize(
    "key", [{"key": pygame.K_5}, {"key": pygame.K_KP_5}, {"key": ord("("), "scancode": pygame.KSCAN_5}]
)
def test_a_key_chooses_for_whoever_last_had_the_mouse_and_a_second_changes_nothing(player, key):
    host = begin(player, 2)
    haiku.lay_lines(player, 0)
    haiku.lay_lines(player, 1)
    player.press(pygame.K_7)
    player.frame(Event(pygame.KEYDOWN, mod=0, **key), Event(pygame.KEYUP, mod=0, **key))
    assert not player.sees("did nothing")
    player.press(pygame.K_2)
    player.expect("That key did nothing")
    player.click("seal:1")
    assert not player.sees("did nothing")
    assert host.match.moves[-1].secret == host.match.view(None).prints[4]
    assert host.draft(0).secret is None


def test_asking_to_choose_again_lets_one_more_key_choose(player):
    host = begin(player, 2)
    prints = host.match.view(None).prints
    haiku.lay_lines(player, 0)
    player.press(pygame.K_6)
    player.click("choose-print:0")
    player.press(pygame.K_3)
    player.press(pygame.K_2)
    assert host.draft(0).secret == prints[2]
    player.expect("That key did nothing")
    player.click("back")
    player.click("choose-print:0")
    player.click("print:fan")
    player.press(pygame.K_2)
    assert host.draft(0).secret == prints[0]


def test_two_games_that_differ_only_in_secrets_look_and_sound_alike_in_every_frame(tmp_path, monkeypatch):
    def room(symbols, keys):
        seen = []
        with Driver(tmp_path / symbols[0], (1024, 640)) as player:
            host, frame = begin(player, 2, 1), player.frame
            haiku.lay_lines(player, 0)

            def watched(*events, **how):
                frame(*events, **how)
                seen.append(hash(pixels(player)))

            player.painting, player.step = True, 0.125
            player.picture()
            monkeypatch.setattr(player, "frame", watched)
            monkeypatch.setattr(player.app.sound, "play", seen.append)
            player.click("choose-print:0")
            for symbol in symbols:
                player.click(f"print:{symbol}")
            player.press(pygame.K_ESCAPE)  # with the pointer on the print
            seen.append(player.app.controls.pointer)
            player.click("seal:0")
            haiku.lay_lines(player, 1)
            for key in keys:
                player.press(key)
            player.click("seal:1")
            for id in ("call-on:0", "print:coin", "guess"):
                player.click(id)
            return seen, [host.match.view(seat).poem.secret for seat in (0, 1)]

    seen, secrets = room(("fan", "fan"), (pygame.K_1, pygame.K_6))
    seen_too, others = room(("coin", "bell"), (pygame.K_3, pygame.K_3))
    assert all(one != other for one, other in zip(secrets, others, strict=True))
    assert seen == seen_too and len(set(seen)) > 20


def test_no_single_print_answers_to_the_pointer_and_the_glance_ends_away_from_them(player):
    begin(player, 2)
    assert not player.targets("print:")
    player.click("prints", pygame.BUTTON_RIGHT)
    assert len({path for path, rect in player.app.canvas.shown if rect.w > 380}) == 6
    player.click("close")
    haiku.compose_openly(player, 0)
    assert player.app.controls.pointer[1] > player.app.canvas.h - bar.HEIGHT


def test_drafts_with_linking_words_outlive_closing(home):
    with Driver(home) as player:
        host = begin(player, 3)
        player.click(f"line:{lines_of(host, 0)[3].id}")
        haiku.lay_lines(player, 2)
        for id in ("adjust:2:2", "link:through", "done", "move:2:2"):
            player.click(id)
        player.press(pygame.K_4)
        drafts = [host.draft(seat) for seat in range(3)]
    assert drafts[0].verses and drafts[2].secret and drafts[2].verses[0].link == "through"
    with Driver(home) as player:
        player.click("continue")
        assert [player.app.host.draft(seat) for seat in range(3)] == drafts
        assert player.can("seal:2")


def test_a_line_cannot_be_dragged_to_a_neighbour_s_torii(player):
    host = begin(player, 2)
    haiku.lay_lines(player, 0)
    before = host.draft(0)
    player.drag(f"line:{lines_of(host, 1)[0].id}", "slot:1:0")
    assert host.draft(0) == before


def test_the_screens_follow_a_round_played_from_elsewhere(player):
    host = begin(player, 2)
    host.set_draft(1, Draft([Verse(line) for line in lines_of(host, 1)[:6:2]]))
    player.settle()
    player.click("choose-print:1")
    compose_elsewhere(host, 1)
    player.settle()
    assert player.scene == "AllAtOnce" and player.sees("Sealed")
    compose_elsewhere(host, 0)
    player.settle()
    assert player.scene == "Gathering"
    host.submit(0, next(host.match.legal_moves(0)), host.turn)
    player.settle()
    host.agree(1, host.match.view(None).prints[0], host.turn)
    player.settle()
    assert player.can("reveal")
    host.turn_token(0, host.turn)
    player.settle()
    player.expect("Found:")


def test_no_curtain_is_offered_to_someone_who_plays_elsewhere(player):
    begin(player, 3, 0, "order:in-turn")
    player.app.host.elsewhere |= {1}
    player.settle()
    assert [target.id for target in player.targets("call-on:")] == ["call-on:0", "call-on:2"]


@pytest.mark.parametrize("order", ["all-at-once", "in-turn", "one-at-a-time"])
def test_the_poet_turns_the_token_even_after_closing(home, order):
    with Driver(home) as player:
        host = begin(player, 2, 0, f"order:{order}")
        while player.scene != "Reading":
            haiku.step(player)
        player.click("print:bell")
        player.click("guess")
        assert not host.match.view(None).readings and not player.targets("guess")
    with Driver(home) as player:
        player.click("continue")
        player.click("print-token")
        match = player.app.host.match
        assert match.moves[-1] == Guess(match.view(None).prints[4]) and not match.drafts
        player.expect("Missed")


@pytest.mark.parametrize("size", [(1024, 640), (1700, 640), (1100, 900), (3840, 2160)])
@pytest.mark.parametrize("larger", [False, True])
def test_every_number_of_hands_fits(home, size, larger):
    with Driver(home, size) as player:
        player.app.settings.larger_text = player.app.settings.plain_typeface = larger
        begin(player, 5)
        haiku.lay_lines(player, 0)
        player.press(pygame.K_1)
        for seat in (4, 3, 2, 1):
            for id in (target.id for target in player.targets("line:")[:1] + player.targets("choose-print")):
                player.point(id)
            prints = [rect for _, rect in player.app.canvas.shown]
            assert all(target.rect.collidelist(prints) < 0 for target in player.targets("line:"))
            player.app.host.elsewhere |= {seat}
            player.settle()  # which fails on text that overflows


def test_five_hands_of_two_row_lines_fit(player):
    text = "MY GRANDMOTHER HUMS ALL WEEK"
    tokens = tuple(tuple(Line(f"own-{number}-{side}", text) for side in range(2)) for number in range(40))
    box = Box(tokens, player.app.library.box({"base"}, {"base"}).prints)
    players = [Player(name, face) for name, face in zip(haiku.NAMES, DOLLS, strict=False)]
    player.app.routes.play(Match(Haiku(5, box, all_at_once=True), players))
    player.settle()
    player.click("show-lines")
    assert hands_shown(player) == list(range(5))
    haiku.lay_lines(player, 0)
    for id in ("adjust:1:0", "link:through", "done"):
        player.click(id)
    assert all(rect.top > 0 and rect.w >= 40 for _, rect in player.app.canvas.shown)


def test_a_family_of_four_needs_only_add_a_person(player):
    player.click("haiku")
    for id in ("add-person", "add-person", "add-person", "start"):
        player.click(id)
    assert [each.computer or "person" for each in player.app.host.match.players] == [
        "person",
        "literal",
        *["person"] * 3,
    ]


def test_poets_whose_lines_are_all_laid_are_told_to_choose_their_prints(player):
    begin(player, 3)
    for seat in range(3):
        haiku.lay_lines(player, seat)
    for id in ("choose-print:0", "print:fan", "seal"):
        player.click(id)
    assert player.sees("One at a time, click Choose my print.")


def test_the_screen_sends_poets_to_their_phones(player):
    host = begin(player, 2)
    host.elsewhere |= {0, 1}
    player.settle()
    assert player.sees("On your phones, compose")
    compose_elsewhere(host, 0)
    player.settle()
    assert player.sees("Ben is composing on a phone.")


def test_next_poem_brings_the_next_poem_to_one_who_plays_alone(player):
    host = begin(player, 1, 2)
    haiku.compose(player)
    for id in ("seal", "call-on:0", "reveal", "go-on"):
        player.click(id)
    assert (player.scene, host.match.view(None).reader) == ("Reading", 1)
