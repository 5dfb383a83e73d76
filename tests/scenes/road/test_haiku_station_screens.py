from datetime import date

import pygame
import pytest

from game.road.haiku.host import ACROSS, SPOTS
from game.words.haiku import symbol_of
from scenes.selftest import road_haiku
from tests.support.road import open_day, open_station
from tests.support.road_haiku import NUMBERS
from tools.road.haiku import best_poem


@pytest.mark.parametrize("number", NUMBERS)
def test_every_stamp_is_won_by_clicks(player, number):
    attempt = open_station(player, number)
    road_haiku.play_station(player, attempt, best_poem)
    assert attempt.verdict.stamps == {0, 1, 2}
    assert player.scene not in ("Riddle", "Listening", "Writing")


def test_the_prints_of_a_station_count_as_seen(player):
    attempt = open_station(player, 1)
    road_haiku.play_station(player, attempt)
    seen = {each.id for puzzle in attempt.puzzles for each in puzzle.prints}
    player.app.routes.to_menu()
    player.settle()
    player.click("records")
    player.expect(f"{len(seen)}\nof ")


def test_the_days_riddles_are_played_by_clicks(player):
    attempt = open_day(player, date(2026, 12, 2), "haiku")
    road_haiku.play_station(player, attempt)
    assert attempt.verdict.marks == (True, True, True)


@pytest.mark.parametrize("number", [8, 17, 24, 36])
def test_a_veiled_print_is_not_shown_plainly_until_the_guess(player, number):
    host = open_station(player, number).go_on()
    if player.can("turn-over"):
        player.click("turn-over")

    def shown():
        return {path.stem for path, _ in player.app.canvas.shown}

    assert not shown()
    assert not any(target.inspect for target in player.app.canvas.targets)
    assert player.can("zoom") == (number == 36)
    if number == 36:
        player.click("zoom")
        assert not shown()
        player.click("close")
    road_haiku.guess(player, host, host.puzzle.secret)
    assert host.puzzle.secret.id in shown()


@pytest.mark.parametrize(("number", "look"), [(10, "look:more"), (25, "look:1")])
def test_a_hidden_line_shows_once_it_is_paid_for(player, number, look):
    attempt = open_station(player, number)
    line = attempt.go_on().puzzle.poem[1].line.text
    assert not player.sees(line)
    player.click(look)
    assert player.sees(line)
    assert attempt.spent == 1


@pytest.mark.parametrize("number", [1, 3])
def test_the_rules_and_the_roads_menu_open_and_close(player, number):
    attempt = open_station(player, number)
    scene = player.scene
    for knob in ("rules", "menu"):
        player.click(knob)
        assert player.scene != scene
        player.press(pygame.K_ESCAPE)
        assert player.scene == scene
    assert attempt.marks == ()


def test_a_miss_says_which_line_the_print_does_not_suit(player):
    host = open_station(player, 1).go_on()
    player.click(f"print:{symbol_of(host.puzzle.prints, host.rules.box.print_of['rough-shore'])}")
    player.click("guess")
    player.expect("does not suit the first and second lines")
    player.expect("boats (in 2 prints)")


def test_a_covered_poem_gives_three_answers_and_a_miss_names_the_one_that_was_not_heeded(player):
    host = open_station(player, 6).go_on()
    puzzle = host.puzzle
    for at in range(4):
        player.click(f"look:{at}")
    assert host.looks == [0, 1, 2]
    assert not any(player.sees(clue.line.text) for clue in puzzle.poem)
    first = puzzle.questions[0]
    answer = f"{first.means.capitalize()}? {'Yes' if puzzle.secret.id in first.plain else 'No'}."
    player.expect(answer)
    road_haiku.guess(player, host, next(p for p in puzzle.prints if first.weight(p) != first.weight(puzzle.secret)))
    player.expect(f"does not fit “{answer}”")
    player.expect(puzzle.poem[0].line.text)


def test_a_light_is_centred_on_the_click_and_a_second_there_costs_nothing(player):
    host = open_station(player, 8).go_on()
    cell = player.find("look:1-0").rect  # the top left sixth of the second print
    for nudge in (0, 10):
        at = (cell.x + cell.w * 10.5 / 12 + nudge, cell.y + cell.h * 10.5 / 12)
        player.frame(*(pygame.Event(kind, pos=at, button=1) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)))
        player.settle()
    assert host.looks == [SPOTS + 10 * ACROSS + 10]


def test_a_draft_and_a_sealed_poem_are_there_on_returning(player):
    attempt = open_station(player, 3)
    _, poem = best_poem(attempt, attempt.go_on())
    player.click(f"line:{poem[0].line.id}")
    again = open_station(player, 3)
    assert again is not attempt
    for clue in poem[1:]:
        player.click(f"line:{clue.line.id}")
    player.click("seal", settle=False)
    assert open_station(player, 3).marks == (True,)
    player.expect("Found")
