import subprocess
import sys

import pygame
import pytest

from game.assets import ASSETS
from scenes.dialog import Confirm
from scenes.selftest.driver import Driver
from scenes.ui import canvas, pictures
from scenes.ui.cache import SurfaceCache
from scenes.ui.pictures import Pictures

CARD = ASSETS / "cards" / "pine-crane.webp"


@pytest.mark.usefixtures("player")
def test_a_card_is_whole_only_in_a_window_larger_than_full_hd():
    shelf = Pictures(pytest.fail, in_background=False)
    for window, card in (((1920, 1080), (200, 320)), ((3840, 2160), (400, 640)), ((1024, 640), (200, 320))):
        shelf.set_window_size(window, window[0] / 1280)
        assert shelf.original(CARD).size == card


@pytest.mark.usefixtures("player")
def test_what_was_sent_for_is_decoded_once_however_soon_it_is_needed(monkeypatch):
    decoded, decode = [], pictures._decode
    monkeypatch.setattr(pictures, "_decode", lambda path: decoded.append(path) or decode(path))
    shelf, deck = Pictures(pytest.fail), sorted((ASSETS / "cards").glob("*.webp"))[:6]
    shelf.prefetch(deck)
    assert all(shelf.original(card) for card in reversed(deck))
    assert not shelf.pending
    shelf.close()
    assert sorted(path.name for path in decoded) == [card.name for card in deck]


def test_a_new_screen_fills_in_to_the_same_pixels_as_one_drawn_at_once(tmp_path, monkeypatch):
    monkeypatch.setattr("scenes.app._BUSY_FRAME", 99)

    def settings_page(stepped):
        with Driver(tmp_path / str(stepped), stepped=stepped) as player:
            player.app.settings.reduced_motion = True
            player.click("settings", settle=False)
            left_out = player.app.canvas.left_out
            while player.app.canvas.left_out:
                player.frame(dt=0)
            player.settle()
            return left_out, pygame.image.tobytes(player.picture(), "RGB")

    (none, at_once), (some, filled_in) = settings_page(True), settings_page(False)
    assert (none, some > 0) == (0, True)
    assert filled_in == at_once


def test_every_part_can_be_loaded_ahead_of_its_first_click(home):
    code = "import sys, pathlib; from scenes.start import App, Routes; app = App(pathlib.Path(sys.argv[1]), Routes)"
    code += "\nfor _ in app.routes.load_ahead(): pass\nprint(*sys.modules)"
    command = [sys.executable, "-c", code, home]
    done = subprocess.run(command, cwd=ASSETS.parent, capture_output=True, text=True, check=True)
    assert not done.stderr
    assert {"scenes.haiku.flow", "scenes.hanafuda.table", "scenes.packs.shelf"} <= set(done.stdout.split())


def test_a_click_that_comes_before_the_parts_are_loaded_is_answered_once_they_are(player, monkeypatch):
    monkeypatch.setattr(player.app.routes, "load_ahead", lambda: iter(range(20)))
    player.app.load_ahead()
    player.click("settings", settle=False)
    assert player.scene == "Menu"
    player.settle()
    assert player.scene == "SettingsPage"


@pytest.mark.parametrize("size", [(1024, 640), (1366, 768), (1920, 1080)])
def test_what_is_made_in_bands_has_no_seams(player, monkeypatch, size):
    def page():
        player.app.pictures.scaled = SurfaceCache(99)
        player.app.canvas.drawn.clear()
        return pygame.surfarray.array3d(player.picture()).astype(int)

    player.resize(size)
    player.click("settings")
    banded = page()
    monkeypatch.setattr(canvas, "_BAND_PIXELS", 10**9)
    assert abs(banded - page()).mean(axis=(0, 2)).max() < 3  # the worst row, out of 255


def test_a_returning_player_gets_the_first_frame_without_the_slow_libraries(home):
    with Driver(home) as player:
        player.app.settings.names = ("Aunt Mary-Ann",)
        for id in ("hanafuda", "game:koi-koi", "start"):
            player.click(id)
    code = "import sys, pathlib; from scenes.start import App, Routes; app = App(pathlib.Path(sys.argv[1]), Routes)"
    code += "\napp.routes.to_menu(); app.frame([], 0); print(*sys.modules, *(each.id for each in app.canvas.targets))"
    done = subprocess.run([sys.executable, "-c", code, home], cwd=ASSETS.parent, capture_output=True, text=True)
    assert {"continue", "yaml", "numpy", "PIL"}.intersection(done.stdout.split()) == {"continue"}


def test_a_setup_is_remembered_once_its_game_has_faded_in(home):
    with Driver(home) as player:
        for id in ("hanafuda", "game:koi-koi", "start"):
            player.click(id)
        player.frame()
        assert "hanafuda_game: koi-koi" in (home / "settings.yaml").read_text()


def test_a_cut_makes_nothing_new_until_its_second_frame(home, monkeypatch):
    monkeypatch.setattr("scenes.app._BUSY_FRAME", 99)
    monkeypatch.setattr("scenes.app._FILLING_IN", 99)
    with Driver(home, stepped=False) as player:
        player.app.scenes.open(Confirm(player.app, "A question never asked before?", "Yes", print), cut=True)
        player.frame(dt=0.01)
        lacking = player.app.canvas.left_out
        player.frame(dt=0.01)
        assert player.app.canvas.left_out < lacking


def test_the_memory_of_dropped_pictures_is_given_back_once(player, monkeypatch):
    trims = []
    monkeypatch.setattr(pictures, "trim_heap", lambda: trims.append(True))
    player.click("settings")
    trims.clear()
    for number in range(12):
        player.app.pictures.scaled.put(number, pygame.Surface((1200, 1000), pygame.SRCALPHA))
    player.picture()
    assert trims == [True]
    player.app.pictures.scaled.put("small", pygame.Surface((10, 10)))
    player.app.pictures.trim()
    assert trims == [True]
