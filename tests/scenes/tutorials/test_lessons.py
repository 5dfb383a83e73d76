import pygame
import pytest

from game import registry
from game.haiku.box import SYMBOLS
from game.store.settings import SettingsFile
from scenes.selftest.driver import Driver
from tests.support.tutorials import asked_for, steps, take_lesson

WAYS_IN = {
    "haiku": ("haiku",),
    "sakura": ("hanafuda", "preset:leaflet"),
    "oi-bana": ("hanafuda", "game:oi-bana", "preset:leaflet"),
    "koi-koi": ("hanafuda", "game:koi-koi"),
}
every_game = pytest.mark.parametrize("game", WAYS_IN)


def begin(player, game):
    player.step = 1
    take_lesson(player, *WAYS_IN[game])
    return player.app.scenes.top.coach


def match_of(player):
    scene = player.app.scenes.top
    return scene.match


def go_to(player, words):
    assert any(player.sees(words) for _ in steps(player))


def stored(home):
    return {path.name for path in home.rglob("*") if path.is_file()}


@every_game
@pytest.mark.parametrize(("size", "larger"), [((1024, 640), True), ((1600, 1200), False)])
def test_all_that_a_step_names_is_on_the_screen_and_clear_of_the_note(home, game, size, larger):
    areas = {"own-tray", "own-seat", "rival-tray", "scroll", "tracks", "poem", "talk", "spoken-of", "torii"}
    with Driver(home, size) as player:
        player.app.settings.larger_text = larger
        coach = begin(player, game)
        for _ in steps(player):
            player.expect(coach.step.words)
            for name in {*coach.step.click, *coach.step.show} - areas:
                named = [each.rect for each in player.app.canvas.targets if each.id.startswith(name)]
                assert named or (name in coach.step.click and len(coach.step.click) > 1 and asked_for(player)), name
                assert player.find("coach").rect.collidelist(named) == -1, name


@every_game
def test_a_lesson_is_the_same_every_time_and_keeps_nothing(tmp_path, game):
    played = []
    for seed in (1, 2):
        with Driver(tmp_path / str(seed), seed=seed) as player:
            begin(player, game)
            list(steps(player))
            played.append(match_of(player).moves)
            player.click("menu")
            player.expect("A lesson is not saved.")
            player.click("main-menu")
            assert not player.can("continue")
            assert not player.can("coach-done")
        assert stored(tmp_path / str(seed)) == {"settings.yaml"}
    assert played[0] == played[1]


@every_game
def test_other_moves_are_refused_with_a_reason(player, game):
    coach, tried = begin(player, game), 0
    for _ in steps(player):
        at, moves = coach.at, list(match_of(player).moves)
        kinds = ("hand:", "table:", "line:", "Pass", "Stop", "Put it back", "undo")
        others = [each for each in player.app.canvas.targets if each.id.startswith(kinds)]
        note = player.find("coach").rect
        others = [each for each in others if not each.id.startswith(coach.step.click) and not note.colliderect(each)]
        assert not any(each.click and not each.refusal for each in others)
        for target in [each for each in others if each.refusal][:1]:
            player.click(target)
            player.expect(target.refusal)
            tried += 1
        assert (coach.at, match_of(player).moves) == (at, moves)
    assert tried >= 5


@every_game
def test_the_keyboard_alone_finishes_a_lesson_and_may_pause_at_every_step(player, game):
    coach = begin(player, game)
    for at in range(len(coach.steps)):
        assert coach.at == at
        player.press(pygame.K_ESCAPE)
        player.expect("Paused")
        player.press(pygame.K_ESCAPE)
        player.press(pygame.K_RETURN)
    assert player.scene in ("Composing", "Table")


@every_game
def test_skipping_starts_the_game_that_was_set_up(player, game):
    begin(player, game)
    player.click(asked_for(player)[0], settle=False)
    player.click("skip-lesson")
    assert match_of(player).rules.game == game
    assert not player.can("skip-lesson")
    assert len(player.app.saves.paths()) == 1


@every_game
def test_rules_and_settings_return_to_the_same_step(player, game):
    coach = begin(player, game)
    player.click("rules")
    player.press(pygame.K_ESCAPE)
    for id in ("menu", "settings", "back", "back"):
        player.click(id)
    player.expect(coach.steps[0].words)


@pytest.mark.parametrize(
    "clicks",
    [("haiku", "start"), ("hanafuda", "start", "preset:leaflet"), ("hanafuda", "game:koi-koi", "start")],
)
def test_the_offer_is_made_once_and_costs_no_click(player, clicks):
    player.app.settings.lessons_offered = ()
    for id in clicks:
        player.click(id)
    assert SettingsFile(player.app.folder, registry.options()).settings.lessons_offered == (
        match_of(player).rules.game,
    )
    for id in ("menu", "main-menu", clicks[0]):
        player.click(id)
    assert not player.sees("Teach me")
    player.click("learn")
    assert player.can("skip-lesson")


def test_a_card_may_be_dragged_but_only_the_one_asked_for(player):
    coach = begin(player, "sakura")
    player.drag("hand:cherry-curtain", "table:cherry-plain-1")
    assert coach.at == 0
    player.drag("hand:pine-crane", "table:pine-ribbon")
    player.expect("Both cards are yours")
    assert "pine-ribbon" in match_of(player).view(None).captures[0]


@pytest.mark.parametrize(("game", "points"), [("sakura", (180, 25)), ("koi-koi", (6, 0))])
def test_the_count_is_as_the_coach_says(player, game, points):
    begin(player, game)
    list(steps(player))
    assert match_of(player).view(None).count.points == points


@pytest.mark.parametrize("ribbons", [("pine", "cherry"), ("cherry", "pine")])
def test_either_poetry_ribbon_may_come_first(player, ribbons):
    begin(player, "koi-koi")
    go_to(player, "either of the others")
    for suit in ribbons:
        player.click(f"hand:{suit}-ribbon")
    list(steps(player))
    assert match_of(player).view(None).count.points == (6, 0)


def test_the_preset_that_was_taught_is_marked(player):
    take_lesson(player, "hanafuda")
    player.click("skip-lesson")
    player.expect("as in your lesson")


def test_the_auction_ends_as_the_coach_says(player):
    begin(player, "oi-bana")
    go_to(player, "Tanuki sits out")
    view = match_of(player).view(None)
    assert (view.oya, tuple(view.sitting_out), view.multiplier) == (1, (2,), 3)


@pytest.mark.parametrize(("off_by", "words"), [(0, "You found it"), (1, "Never mind")])
def test_the_guess_is_the_learners_own(player, off_by, words):
    begin(player, "haiku")
    go_to(player, "Now you guess")
    view = match_of(player).view(1)
    guess = SYMBOLS[view.prints.index(view.poem.secret) - off_by]
    for id in ("print:coin", "coach-next", f"print:{guess}", "guess"):
        player.click(id)
    player.expect(words)


def test_next_stays_under_the_pointer_to_the_end_of_the_haiku_lesson(player):
    begin(player, "haiku")
    go_to(player, "Now you guess")
    for id in ("print:arrow", "coach-next", "guess"):
        player.click(id)
    place = player.find("coach-next").rect
    player.click("coach-next")
    assert player.find("coach-next").rect == place
    player.click("coach-next")
    assert player.find("coach-done").rect == place


def test_the_haiku_lesson_shows_no_button_that_it_would_refuse(player):
    begin(player, "haiku")
    go_to(player, "Now you guess")
    player.click("print:arrow", settle=False)
    player.frame(dt=0.01)
    assert player.app.scenes.top.busy
    assert not player.sees("My guess") and not player.sees("confirm")
    player.expect("Listen to Tanuki, or click to hurry.")
    player.settle()
    player.expect("Once you have chosen")
    assert not player.sees("My guess")


@pytest.mark.parametrize("line", [1, 2, 3])
def test_pointing_at_a_line_tells_what_fox_meant(player, line):
    begin(player, "haiku")
    go_to(player, "Point at a line")
    before = player.text
    player.point(f"verse:{line}")
    player.frame()
    assert player.text != before


def test_a_lesson_does_not_promise_more_deals(player):
    begin(player, "koi-koi")
    assert player.sees("Lesson") and not player.sees("Deal 1 of")


def test_the_bar_says_that_a_click_hurries_the_companions_and_it_does(player):
    begin(player, "haiku")
    player.expect("9 steps\nto home")
    player.expect("9 steps\naway")
    go_to(player, "Now seal it")
    player.click("seal", settle=False)
    for _ in range(200):
        player.frame()
        if player.sees("are guessing"):
            break
    assert player.sees("Fox and Tanuki are guessing… Click to hurry.")
    assert player.app.scenes.top.playback.unhurried
    player.click("print:arrow", settle=False)
    assert not player.app.scenes.top.playback.unhurried
