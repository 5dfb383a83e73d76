"""Send random clicks, drags, keys, resizes and focus changes through every scene."""

from __future__ import annotations

import argparse
import os
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, as_completed
from importlib import import_module
from itertools import count
from pathlib import Path
from pkgutil import walk_packages
from random import Random
from tempfile import TemporaryDirectory
from time import process_time
from typing import NamedTuple
from unittest.mock import patch

import pygame
from pygame.event import Event

import scenes
from game import host
from game.assets import ASSETS
from game.phones import limits
from game.phones.exchange import key_of
from game.road.stations import road
from scenes.scene import Scene
from scenes.selftest.driver import Driver, Fault
from scenes.selftest.phone import Phone, letter, listening, some_act
from scenes.ui import thinking
from tests.support import packs
from tests.support import phones as with_phones
from tests.support.keepsakes import stock_album, stock_book
from tests.support.road import reach, win_as_recorded
from tools.trials.caching import cached_drawing
from tools.trials.secrets import Onlooker, check_phone

RUN_LENGTH = 5000  # actions with one data folder; each run has its own seed, and can be repeated alone
_UNLIMITED = limits.Rate(3 * RUN_LENGTH, 0)  # what is refused must not depend on the clock
_MILESTONES = (48, 33)  # the last station, and a demon's
_SIZES = ((1024, 640), (1280, 720), (1100, 900), (1700, 640))
_KEYS = [getattr(pygame, f"K_{name}") for name in "TAB TAB RETURN RETURN SPACE LEFT RIGHT UP DOWN".split()]  # noqa: SIM905
_KEYS += [pygame.K_ESCAPE, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_HOME, pygame.K_PAGEDOWN, pygame.K_a]
_KEYS += [pygame.K_1, pygame.K_6, pygame.K_7]
_TYPED = ("a", "Kō", "WWWWWWW", "花と俳句", " ", "{0}%s", "../", "\t", "😀", "שלום", "سلام", "e\u0301")
_SHEET = f'No,Line,Who\n1,wet socks,Zoë\n2,"rain, then sun",Ben\n3,{"W" * 40},Ben\n'
_WAYS_OUT = ("dismiss", "main-menu", "to-result", "back", "close", "done", "cancel", "menu")
# In a game some are pressed less often, or none would get far, and some more often, or none would end.
_SELDOM = (
    *("quit", "menu", "main-menu", "rules", "back", "give-up", "leave:", "enlarge:", "zoom", "hide", "undo"),
    *("lore", "gallery", "hint", "settings", "replay", "review", "packs", "seen", "rubbish"),
)
_PLAYING = (
    "LessonTable",
    "LessonComposing",
    "LessonReading",
    "Menu",
    "Composing",
    "AllAtOnce",
    "ChoosingPrint",
    "Gathering",
    "Reading",
    "Table",
    "Curtain",
    "HaikuSetup",
    "HanafudaSetup",
    *("RoadMap", "Card", "Stamping", "Entrance", "Kyoto", "PositionTable", "DealtTable"),
    *("Riddle", "Listening", "Writing"),
)
_OFTEN = (
    *("next-station", "play", "walk-on", "go-round", "face-it", "next-page", "turn-over"),
    *("start", "continue", "preset:leaflet", "lift-curtain", "coach-next"),
    *("show-lines", "seal", "choose-print:", "guess", "reveal", "go-on", "hand:", "koi-koi", "next-deal", "result"),
)


class Monkey:
    def __init__(self, player: Driver, seed: int) -> None:
        self.player, self.rng, self.onlooker = player, Random(seed), Onlooker()
        self.visited: Counter[str] = Counter()
        self.phone_acts = 0
        self._tokens: list[str] = []
        if seed % 2:  # the game's own file chooser, kept to a few of our own files
            player.app.library.gateway.dialog = None
            player.app.library.gateway.places = lambda: {"Lines": ASSETS / "lines", "Cards": ASSETS / "cards"}

    def act(self) -> None:
        self.visited[self.player.scene] += 1
        acts = (self._click, self._drag, self._key, self._type, self._wheel, self._focus, self._resize, self._drop)
        self.rng.choices(acts, (6500, 800, 2000, 200, 350, 140, 2, 3))[0]()
        app = self.player.app
        if app.phones:
            self._use_a_phone()
        self.onlooker.watch(self.player)
        app.running = True
        if not app.scenes.busy and not self.player.targets() and self.player.scene != "Choosing":
            raise Fault(f"{self.player.scene} offers nothing to click")

    def find_the_menu(self) -> None:
        """From anywhere, the plainly labelled ways out must lead home."""
        player = self.player
        for _ in range(40):
            player.frame(Event(pygame.MOUSEBUTTONUP, pos=(0, 0), button=1))
            player.settle()
            if player.scene == "Menu":
                return
            if way := next(filter(player.can, _WAYS_OUT), None):
                player.click(way)
            else:
                player.press(pygame.K_ESCAPE)
        raise Fault(f"{player.scene} is a dead end")

    def seat_phones(self) -> None:
        """From the menu into a game with phones, which chance alone seldom begins."""
        game, people, computers = self.rng.choice(with_phones.TABLES)
        at_desk = self.rng.randrange(2)
        seated = with_phones.set_up(self.player, game, people - at_desk, at_desk=at_desk, computers=computers)
        self._tokens += [phone.token for phone in seated]
        self.player.click("start")

    def win_a_station(self, number: int) -> None:
        """From the menu to what follows a win, such as a demon's defeat or Kyoto, which chance never earns."""
        reach(self.player, number)
        for id in ("road", "next-station"):
            self.player.click(id)
        win_as_recorded(self.player, number)

    def bring_pictures(self) -> None:
        """From the menu into a new pack, and to the list of what was left out of it."""
        packs.drop(self.player, ASSETS / "icon.png", ASSETS / "cards" / "back.webp", ASSETS / "nothing.jpg")
        packs.wait(self.player)
        self.player.click("see-what-was-left-out")

    def bring_lines(self) -> None:
        """From the menu to the tick list."""
        packs.drop(self.player, self._sheet())

    def _use_a_phone(self) -> None:
        """Now and then one asks for a seat, or does something that it is offered."""
        phones, rng = self.player.app.phones, self.rng
        assert phones
        if phones.exchange.status.state != "listening":
            listening(self.player)
        phone = Phone(phones.exchange.status.port, phones.answer)
        if self.player.scene == "Lobby" and rng.random() < 0.1:
            name = rng.choice((*_TYPED, *(each.name for each in phones.players)))
            if token := phone.call("/join", {"name": name, "code": phones.exchange.code})[1].get("token"):
                self._tokens.append(token)
        elif (
            seated := [each for each in self._tokens if key_of(each) in phones.exchange.snapshots]
        ) and rng.random() < 0.3:
            phone.token = rng.choice(seated)
            view, playing = phone.view, self.player.app.host
            for seat, guest in phones.door.seated(phones.players).items():
                if playing and phones.in_game and guest.key == key_of(phone.token):
                    check_phone(playing.match, seat, view)
            if act := some_act(view, rng):
                phone.get("/act", letter(act, view))
                self.phone_acts += 1
        self.player.frame(dt=0)

    def _send(self, *events: Event) -> None:
        self.player.frame(*events, dt=self.rng.choice((0, 0.016, 0.1, 0.5, 0.5, 0.5, 3)))

    def _spot(self) -> tuple[float, float]:
        canvas, rng = self.player.app.canvas, self.rng
        targets = [target for target in canvas.targets if target.focusable or target.slide or target.drop]
        area = canvas.rect
        if targets and rng.random() < 0.9:
            weights = [self._weight(target.id) for target in targets]
            area = rng.choices(targets, weights)[0].rect
        return rng.uniform(area.left, area.right) * canvas.scale, rng.uniform(area.top, area.bottom) * canvas.scale

    def _weight(self, id: str) -> float:
        if id in ("save-poem-card", "full_screen"):  # each takes as long as a hundred other actions
            return 0.05
        if id.startswith(("let-in", "give:")):  # or few games would have a phone
            return 20
        if self.player.scene not in _PLAYING:
            return 4 if id in _WAYS_OUT else 1
        return 0.12 if id.startswith(_SELDOM) else 8 if id.startswith(_OFTEN) else 1

    def _click(self) -> None:
        pos, button = self._spot(), self.rng.choices((1, 2, 3), (40, 1, 1))[0]
        click = [Event(kind, pos=pos, button=button) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)]
        self._send(*click * self.rng.choices((1, 2), (20, 1))[0])

    def _drag(self) -> None:
        """The button may stay down through whatever comes next."""
        end = self._spot()
        events = [Event(pygame.MOUSEBUTTONDOWN, pos=self._spot(), button=1), Event(pygame.MOUSEMOTION, pos=end)]
        self._send(*events, *[Event(pygame.MOUSEBUTTONUP, pos=end, button=1)] * (self.rng.random() < 0.8))

    def _key(self) -> None:
        key, mod = self.rng.choice(_KEYS), self.rng.choice((0, 0, 0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL))
        self._send(Event(pygame.KEYDOWN, key=key, mod=mod), Event(pygame.KEYUP, key=key, mod=mod))

    def _type(self) -> None:
        self._send(
            Event(self.rng.choices((pygame.TEXTINPUT, pygame.TEXTEDITING), (9, 1))[0], text=self.rng.choice(_TYPED))
        )

    def _wheel(self) -> None:
        self._send(Event(pygame.MOUSEMOTION, pos=self._spot()), Event(pygame.MOUSEWHEEL, y=self.rng.randint(-6, 6)))

    def _focus(self) -> None:
        kind = self.rng.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE))
        if kind == pygame.WINDOWFOCUSLOST:
            self.onlooker.look_away()
        self._send(Event(kind))

    def _resize(self) -> None:
        self.player.resize(self.rng.choice(_SIZES))

    def _drop(self) -> None:
        path = ASSETS / self.rng.choice(("icon.png", "cards/back.webp", "vocabulary.yaml", "nothing.jpg"))
        if self.rng.random() < 0.4:
            path = self._sheet()
        self._send(Event(pygame.DROPFILE, file=str(path)), Event(pygame.DROPCOMPLETE))

    def _sheet(self) -> Path:
        path = self.player.app.folder.path / "dropped.csv"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_SHEET.encode(self.rng.choice(("utf-8", "cp1252"))))
        return path


class Run(NamedTuple):
    visited: Counter[str]  # the actions made in each scene
    phone_acts: int
    seconds: float  # of processor time
    fault: str  # that ended it, if one did


def _prepare(monkey: Monkey, seed: int) -> None:
    """Each run begins with a history of its own, or none would see what takes hours to reach."""
    player, stations = monkey.player, road().stations
    if seed % 3 == 2:
        stock_album(player)
        stock_book(player, 11)
    if seed % 9 == 4:
        monkey.win_a_station(_MILESTONES[seed // 9 % len(_MILESTONES)])
    elif seed % 3 == 1:
        reach(player, monkey.rng.choice(stations).number)
    if seed % 9 in (0, 5):
        monkey.seat_phones()
    if seed % 18 == 8:
        monkey.bring_pictures()
    if seed % 18 == 17:
        monkey.bring_lines()
    if seed % 5 == 1:
        player.app.settings.lessons_offered = ()


def run(seed: int, actions: int = RUN_LENGTH) -> Run:
    ticks, began, fault = count(), process_time(), ""
    # Thinking goes by a clock that repeats, so that a seed does.
    with (
        patch.object(thinking, "perf_counter", lambda: next(ticks) / 2000),
        patch.object(host, "perf_counter", lambda: next(ticks) / 2000),
        patch.multiple(limits, REQUESTS=_UNLIMITED, ACTS=_UNLIMITED, JOINS=_UNLIMITED),
        cached_drawing(),
        TemporaryDirectory() as home,
        Driver(Path(home), _SIZES[seed % len(_SIZES)], seed) as player,
    ):
        monkey = Monkey(player, seed)
        try:
            _prepare(monkey, seed)
            for done in range(1, actions + 1):
                monkey.act()
                if done % 1250 == 0 or done == actions:
                    monkey.find_the_menu()
        except Exception:
            fault = f"After {monkey.visited.total()} actions:\n{traceback.format_exc()}"
    return Run(monkey.visited, monkey.phone_acts, process_time() - began, fault)


def never_reached(visited: Counter[str]) -> list[str]:
    """A scene that others are made from is reached with any of them."""
    for module in walk_packages(scenes.__path__, "scenes."):
        import_module(module.name)

    def family(scene: type) -> set[type]:
        return {scene}.union(*map(family, scene.__subclasses__()))

    unseen = (scene for scene in family(Scene) if not any(visited[each.__name__] for each in family(scene)))
    return sorted(scene.__name__ for scene in unseen)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.trials.monkey", description=__doc__)
    parser.add_argument("--actions", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0, help="of the first run")
    parser.add_argument("--workers", type=int, default=2, help="each takes a core and up to 2 GB")
    args = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SDL_NO_SIGNAL_HANDLERS="1")
    lengths = [min(RUN_LENGTH, args.actions - done) for done in range(0, args.actions, RUN_LENGTH)]
    visited, phone_acts, seconds, faults = Counter[str](), 0, 0.0, 0
    with ProcessPoolExecutor(args.workers) as pool:
        runs = {pool.submit(run, *each): each for each in enumerate(lengths, args.seed)}
        for ended in as_completed(runs):
            (seed, length), error = runs[ended], ended.exception()  # in opening or closing the game
            result = Run(Counter(), 0, 0, "".join(traceback.format_exception(error))) if error else ended.result()
            visited += result.visited
            phone_acts, seconds = phone_acts + result.phone_acts, seconds + result.seconds
            if result.fault:
                faults += 1
                print(f"{result.fault}To repeat it: {parser.prog} --seed {seed} --actions {length}")
            so_far = f"{visited.total():,} actions, {seconds:.0f} processor seconds, {faults} faults"
            print(f"After seed {seed}: {so_far}", flush=True)
    print(*(f"{actions:8} {scene}" for scene, actions in visited.most_common()), sep="\n")
    print("Never reached:", ", ".join(never_reached(visited)) or "none")
    print(f"{visited.total():,} actions in {len(visited)} scenes, and {phone_acts:,} acts from phones: {faults} faults")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
