import errno
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pygame
import pytest
from fasteners import InterProcessLock

from game import assets
from game.haiku.box import Box
from game.haiku.rules import Haiku
from game.match import Match, Player
from scenes import start
from scenes.app import App
from scenes.menu import Menu
from scenes.routes import Routes
from scenes.selftest.driver import Driver
from scenes.ui import pieces
from tests.support import haiku


@pytest.fixture
def shown(monkeypatch):
    messages = []
    monkeypatch.setattr(start, "show", messages.append)
    return messages


def test_an_unexpected_error_writes_a_log_and_says_where(home, shown, monkeypatch):
    monkeypatch.setattr(Menu, "draw", lambda *_: 1 / 0)
    assert start.start(seed=1) == 1
    assert str(home / "errors.log") in shown[0]
    assert "ZeroDivisionError" in (home / "errors.log").read_text()


def test_a_second_copy_stops_before_it_touches_anything(home):
    command = [sys.executable, assets.ASSETS.parent / "main.py", "--quit-at-menu"]
    with InterProcessLock(home / "open.lock"):
        second = subprocess.run(command, capture_output=True, text=True, timeout=120)
        assert [path.name for path in home.iterdir()] == ["open.lock"]
    assert second.returncode == 1
    assert "already open" in second.stderr
    assert subprocess.run(command, capture_output=True, text=True, timeout=120).stdout == "ready\n"


def test_a_missing_manifest_is_named(home, tmp_path, shown, monkeypatch):
    monkeypatch.setattr(App, "load_ahead", lambda app: None)  # it would cache paths into the empty folder
    pieces.pieces.cache_clear()
    monkeypatch.setattr(assets, "ASSETS", tmp_path)
    assert start.start(seed=1) == 1
    assert f"{tmp_path / 'pieces.yaml'} is missing" in shown[0]


def test_a_broken_picture_is_named_once_and_play_goes_on(player, tmp_path):
    broken = tmp_path / "cut-off.webp"
    broken.write_bytes((assets.ASSETS / "prints" / "fuji-at-dawn.webp").read_bytes()[:40])
    for _ in range(2):
        assert player.app.pictures.large(broken, (300, 200)) is None
    player.frame()
    player.expect(f"{broken} cannot be read")
    player.click("dismiss")
    assert player.app.notices.waiting == []


def test_play_goes_on_when_the_data_folder_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()
    with Driver(tmp_path / "file" / "home") as player:
        player.click("haiku")
        player.click("start")
        player.expect("Cannot save your game")
        while player.can("dismiss"):
            player.click("dismiss")
        haiku.step(player)
        assert player.scene == "Gathering"


def test_the_menu_opens_past_a_garbled_save(home):
    (home / "games").mkdir(parents=True)
    shutil.copy(assets.ASSETS.parent / "tests" / "saves" / "game-1-haiku.json", home / "games")
    (home / "games" / "later.json").write_text('{"format": 1, "lab')
    with Driver(home) as player:
        assert player.sees("later.json could not be used")
        assert player.sees("Haiku · round 2")


def test_settings_names_and_the_window_s_size_persist(home):
    with Driver(home) as player:
        haiku.seat(player, 2, 0)
        player.click("back")
        player.click("settings")
        player.click("larger_text")
        player.resize((960, 640))
    app = App(home, Routes)
    assert (app.settings.larger_text, app.settings.names) == (True, ("Aiko", "Ben"))
    assert app.window.surface.size == (960, 640)
    app.close()


def test_patched_frames_equal_a_frame_painted_whole(player):
    player.painting = True
    player.click("haiku")
    player.click("start")
    haiku.compose(player)
    patched = pygame.image.tobytes(player.picture(), "RGB")
    player.app.window.surface.fill("magenta")
    player.frame(pygame.event.Event(pygame.WINDOWEXPOSED), dt=0)
    assert pygame.image.tobytes(player.app.window.surface, "RGB") == patched


def fail(*_):
    raise OSError(errno.EIO, "Input/output error")


def test_what_could_not_be_saved_is_saved_once_the_disk_recovers(player, monkeypatch):
    player.click("haiku")
    player.click("start")
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", fail)
        player.app.folder.tell = print
        for _ in range(3):
            haiku.step(player)
        player.click("menu")
        player.expect("could not be saved")
        player.click("main-menu")
        player.click("no")
    player.click("main-menu")
    assert len(player.app.book.names()) == 1
    assert len(player.app.saves.load(player.app.saves.paths()[0]).view(None).readings) == 1


def test_a_passing_read_error_leaves_a_save_where_it_is(player, monkeypatch):
    for id in ("haiku", "start", "menu"):
        player.click(id)
    (path,) = player.app.saves.paths()
    with monkeypatch.context() as disk:
        disk.setattr(Path, "read_bytes", fail)
        assert player.app.saves.load(path) is None
    assert "left as it is" in player.app.notices.waiting.pop()
    player.click("main-menu")
    player.click("continue")
    assert player.scene == "Composing"
    assert player.app.notices.waiting == []


def test_a_guess_made_again_after_a_kill_is_in_the_book_once(player):
    player.click("haiku")
    player.click("start")
    while player.scene != "Reading":
        haiku.step(player)
    (path,) = player.app.saves.paths()
    before = path.read_bytes()
    for _ in range(2):
        haiku.step(player)
        path.write_bytes(before)
        player.app.routes.resume(path)
        player.settle()
    assert len(player.app.book.names()) == 1


def test_a_draft_outlives_the_game_being_closed(home):
    with Driver(home) as player:
        player.click("haiku")
        player.click("start")
        haiku.compose(player, "bell")
        for id in ("adjust:1", "link:under", "done", "slot:2"):
            player.click(id)
        player.point("menu")
        before = player.text
    with Driver(home) as player:
        player.click("continue")
        player.point("menu")
        assert player.text == before
        assert player.sees("Your secret")
        assert player.sees("\nunder ")


def test_play_again_goes_to_setup_when_its_prints_have_gone(player):
    box = player.app.library.box(["base"], ["base"])
    gone = Box(box.tokens, tuple(replace(each, pack="removed") for each in box.prints))
    player.app.routes.play_again(Match(Haiku(2, gone), [Player("Aiko", "doll_0"), Player("Ben", "doll_1")]))
    assert player.scene == "HaikuSetup"


def test_no_card_moves_until_the_table_has_faded_in(player):
    player.app.settings.speed = "normal"
    for id in ("hanafuda", "start"):
        player.click(id)
    player.click("preset:leaflet", settle=False)
    player.frame(dt=0.1)
    player.frame(dt=0.1)
    board = player.app.scenes.top.board
    assert player.app.scenes.fade > 0
    assert not player.app.host.match.moves
    player.frame(dt=0.1)
    player.frame(dt=0)
    player.app.scenes.dissolve()
    player.frame(dt=0.1)
    player.frame(dt=0.1)
    assert board.flight
    assert board.flown == 0
    player.frame(dt=0.1)
    assert board.flown > 0
