"""Each of these runs in a process of its own, so that none inherits another's memory or caches."""

from __future__ import annotations

import io
import json
import time
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from statistics import median

import pygame
from PIL import Image
from pygame.event import Event

from game.haiku.book import Poem
from game.haiku.verse import Verse
from game.hanafuda.koikoi.rules import KoiKoi
from game.library import Library
from game.packs.ours import our_lines, our_prints
from game.road.stations import road
from game.store.folder import Folder
from game.store.index import Index
from scenes.scene import Scene
from scenes.selftest.driver import Driver
from scenes.selftest.road import play_visit
from scenes.ui.pictures import Size
from tests.support import haiku, hanafuda, moments, phones
from tests.support.keepsakes import stock_album
from tests.support.road import open_station
from tools.bench.bare import megabytes
from tools.bench.entering import FULL_HD

USUAL = {"saves": 5, "poems": 1000, "prints": 176, "players": 2}


class Watched(Driver):
    """Plays at a real 60 frames a second, and keeps the time of the work in every frame that was redrawn."""

    def __init__(self, home: Path, size: Size) -> None:
        self.redrawn: list[float] = []
        self.animated: defaultdict[str, list[float]] = defaultdict(list)
        self._clock = pygame.Clock()
        super().__init__(home, size, stepped=False)
        self.step, self.painting = 1 / 60, True
        self.app.load_ahead()
        self.wait(1)
        self.redrawn.clear()

    def frame(self, *events: Event, dt: float | None = None) -> None:
        began = time.perf_counter()
        pygame.event.get()
        if self.app.frame(events, 1 / 60):
            self.redrawn.append(time.perf_counter() - began)
            if isinstance(top := self.app.scenes.top, Scene) and top.playback.busy:
                self.animated[self.scene].append(self.redrawn[-1])
        self._clock.tick(60)

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds * 60)):
            self.frame()


def _begin_haiku(player: Driver, ladder: Iterable[str] = ("rung:rulebook",)) -> None:
    for id in ("haiku", *ladder, "start"):
        player.click(id)


def _begin_sakura(player: Driver, *choices: str) -> None:
    for id in ("hanafuda", "game:sakura", "deals:1", *choices, "start"):
        player.click(id)
    if player.can("preset:leaflet"):
        player.click("preset:leaflet")


def _play_big_moments(player: Driver) -> None:
    """Three brights, koi-koi, all five, and the count."""
    speed = player.app.settings.speed
    moments.deal(player, KoiKoi(deals=3), moments.BRIGHTS)
    for id in ("hand:pine-crane", "hand:grass-moon", "koi-koi", "hand:paulownia-phoenix"):
        player.click(id)
    assert hanafuda.at_count(player)
    player.app.settings.speed = speed
    player.app.routes.to_menu()
    player.settle()


def _walk_the_road(player: Driver, first: int) -> None:
    """From the map through two stations, with their stamps."""
    player.click("road")
    for station in road().stations[first : first + 2]:
        open_station(player, station.number)
        play_visit(player, station.family)
    player.app.routes.to_menu()
    player.settle()


def _play_with_phones(player: Driver) -> None:
    options, names = dict(player.app.settings.options), player.app.settings.names
    guests = phones.begin(player, "sakura", 3)
    while player.app.host and not player.app.host.match.outcome:
        for guest in guests:
            phones.tap(player, guest)
    player.app.routes.to_menu()
    player.settle()
    player.app.settings.options.update(options)
    player.app.settings.names = names


def busiest_frames(home: Path, size: Size) -> dict[str, float]:
    """The median animated frame of a Haiku reading with companions, and of a Sakura table for seven."""
    with Watched(home, size) as player:
        _begin_haiku(player, haiku.PERILOUS)
        for _ in range(3):
            haiku.step(player)
        for id in ("menu", "main-menu"):
            player.click(id)
        _begin_sakura(player, *["add-computer"] * 5)
        for _ in range(2):
            hanafuda.move(player)
        return {"Haiku": median(player.animated["Reading"]), "hanafuda": median(player.animated["Table"])}


def whole_games(home: Path) -> list[float]:
    with Watched(home, FULL_HD) as player:
        _begin_haiku(player)
        haiku.play_out(player)
        player.click("main-menu")
        _begin_sakura(player, "seat-2:master")
        hanafuda.play_to_result(player, "")
        player.click("main-menu")
        _play_big_moments(player)
        _walk_the_road(player, 0)
        return player.redrawn


def waiting(home: Path, seconds: float, in_focus: bool) -> float:
    """The share of one core used while a poem waits to be guessed: with reduced motion, or out of focus."""
    with Driver(home, stepped=False) as player:
        player.app.settings.reduced_motion = in_focus
        _begin_haiku(player)
        while player.scene != "Reading":
            haiku.step(player)
        for length in (2, seconds):  # the first lets pictures and music arrive
            player.app.running = True
            player.frame(Event(pygame.WINDOWFOCUSGAINED if in_focus else pygame.WINDOWFOCUSLOST))
            pygame.time.set_timer(pygame.QUIT, round(length * 1000), 1)
            began = time.process_time()
            player.app.run()
        return (time.process_time() - began) / seconds


def _pictures_arrive(player: Driver) -> None:
    while player.app.pictures.pending:
        time.sleep(0.002)
        player.frame()


def memory(home: Path, games: int) -> tuple[float, list[float]]:
    """The peak after the whole gallery and ten games, and the size after every ten.

    Each ten are followed by the big moments, two stations of the road and a deal with phones.
    """
    with Driver(home, FULL_HD, stepped=False) as player:
        player.painting, player.app.settings.speed = True, "instant"
        player.app.load_ahead()
        player.click("gallery")
        for room in [target for target in player.targets() if target.rect.right < 290 and target.id != "back"]:
            player.click(room)
            seen = None
            while seen != (seen := [target.id for target in player.targets()]):
                _pictures_arrive(player)
                player.click("scroll-down:pictures")
        player.click("back")
        peak, sizes = 0.0, []
        for game in range(1, games + 1):
            if game % 2:
                _begin_haiku(player)
                while player.scene != "Ending":
                    _pictures_arrive(player)
                    haiku.step(player)
            else:
                _begin_sakura(player)
                hanafuda.play_to_result(player, "")
            player.click("main-menu")
            if game % 10 == 0:
                _play_big_moments(player)
                _walk_the_road(player, game // 10 % 2 * 2)
                _play_with_phones(player)
                peak = peak or megabytes("VmHWM")
                sizes.append(megabytes("VmRSS"))
        return peak, sizes


def stock(home: Path, times: int) -> None:
    """A data folder with so many times the usual content."""
    with Driver(home) as player:
        _begin_haiku(player)
        for _ in range(8):
            haiku.step(player)
        (save,) = player.app.saves.paths()
        for number in range(USUAL["players"] * times):
            stock_album(player, f"Player {number}")
    for number in range(USUAL["saves"] * times - 1):
        save.with_stem(f"copy{number}").write_bytes(save.read_bytes())
    prints = our_prints()[0].artworks
    _stock_poems(home, USUAL["poems"] * times)
    albums, jpeg = Library(Folder(home, print)).albums, io.BytesIO()
    Image.open(prints[0].path).resize((150, 100)).save(jpeg, "jpeg")
    for pack in [albums.begin(f"Pack {number}") for number in range(times - 1)]:
        for number in range(USUAL["prints"]):
            albums.add(pack, f"{number:016x}", f"Picture {number}", "", jpeg.getvalue())


def _stock_poems(home: Path, count: int) -> None:
    """Named, and known to the index, as the game would have left them."""
    prints, pages = our_prints()[0].artworks, [f"20260101-{number:06}-stock-01.json" for number in range(count)]
    poem = Poem(tuple(Verse(token[0]) for token in our_lines()[0].tokens[:3]), prints[0].print, "Aiko", date.today())
    (home / "poems").mkdir(parents=True, exist_ok=True)
    for number, page in enumerate(pages):
        (home / "poems" / page).write_text(json.dumps(replace(poem, print=prints[number % len(prints)].print).encode()))
    Index(Folder(home, print)).edit("poems", lambda known: (*known, *pages[:-100:-1]))


def search(home: Path, poems: int) -> tuple[float, float]:
    """The longest frame while a book of so many poems is listed and searched, and the time of all those frames."""
    _stock_poems(home, poems)
    with Driver(home, FULL_HD, stepped=False) as player:
        player.painting, frames = True, list[float]()
        player.app.load_ahead()
        player.app.when_loaded(partial(player.app.routes.open, "book"))
        while player.scene == "Menu":
            player.frame()
        while len(frames) <= 30 or player.app.scenes.busy:
            began = time.perf_counter()
            player.frame(dt=1 / 60)
            frames.append(time.perf_counter() - began)
            if len(frames) == 30:
                player.type("search", "moon")
        player.expect("poems found")
        return max(frames), sum(frames)
