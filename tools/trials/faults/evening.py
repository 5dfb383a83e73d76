"""One seeded evening, played through the real scenes. All of the trial's clicking is here."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from random import Random
from unittest.mock import patch

import pygame
from pygame.event import Event

from game.store.lock import only_copy
from scenes.selftest.driver import Driver, Fault
from scenes.selftest.road import walk_of
from scenes.ui.targets import Target
from tests.support import haiku, hanafuda, road
from tools.trials.faults.guests import Guests

_ON_PHONES = 0.4  # the share of games
_MOST_TRIES = 2000
_LONG_WAIT = 200  # tries. Outages can follow one another for ever, so after this the disk is mended.


class _Player(Driver):
    """Dismisses each message as soon as it appears."""

    mend_disk: Callable[[], None]

    def __init__(self, home: Path, seed: int, told: list[str]) -> None:
        self._told = told
        super().__init__(home, seed=seed)
        self.app.settings.speed, self.app.settings.reduced_motion = "instant", True

    def frame(self, *events: Event, dt: float | None = None) -> None:
        super().frame(*events, dt=dt)
        while self.app.notices.waiting:
            self._told.append(self.app.notices.waiting.pop(0))
            self.app.redraw()
            super().frame(dt=0)

    def settle(self) -> None:
        """Only the frame in which the game comes to rest is drawn, to save time."""
        if self.app.scenes.busy:
            with patch.object(self.app, "_draw", lambda: None):
                self.until(lambda: not self.app.scenes.busy, seconds=self.step)
            self.app.redraw()
        super().settle()

    def click(self, id: str | Target, button: int = pygame.BUTTON_LEFT, *, settle: bool = True) -> None:
        """Nor are the frames drawn in which the pointer comes and presses."""
        with patch.object(self.app, "_draw", lambda: None):
            super().click(id, button, settle=False)
        self.app.redraw()
        if settle:
            self.settle()

    def clicks(self, *ids: str) -> None:
        for id in ids:
            self.click(id)

    def drop(self, path: Path) -> None:
        self.frame(Event(pygame.DROPFILE, file=str(path)), Event(pygame.DROPCOMPLETE))
        self.settle()

    def until(
        self, done: Callable[[], object], attempt: Callable[[], object] = lambda: None, seconds: float = 2
    ) -> None:
        for tries in range(_MOST_TRIES):
            if done():
                return
            if tries >= _LONG_WAIT:
                self.mend_disk()
            self.frame(dt=seconds)
            attempt()
        raise Fault(f"the disk has long recovered, and {self.scene} has not. Unread: {self.app.folder.unread}")

    def wait_for_files(self) -> None:
        """Before a choice that depends on what is stored, such as which game to continue."""
        self.until(lambda: not self.app.folder.unread)


class Evening:
    """Its player makes the same choices whatever the disk does, and never chooses to lose anything."""

    def __init__(self, home: Path, pictures: list[Path], seed: int, mend_disk: Callable[[], None]) -> None:
        self._mend_disk = mend_disk
        self.told: list[str] = []
        self.poems_deleted = 0
        self.counts: Counter[str] = Counter()
        self.guests: list[Guests] = []
        self._home, self._pictures, self._rng = home, pictures, Random(seed)
        self._open = ExitStack()
        self._switches = self._rng.sample(("larger_text", "mark_matches", "card_names"), 2)
        self._lines = ["wet socks", "the ferry to Ōshima", "nobody has the map"]

    def play(self) -> None:
        parts = [self._settings, self._settings, self._write_lines, self._write_lines, self._import]
        parts += [self._haiku, self._hanafuda, self._road, self._today, self._album]
        self._rng.shuffle(parts)
        with self._open:
            self._launch()
            for part in parts:
                part()
                if self._rng.random() < 0.3:
                    self._reopen()
            self._quit()

    def _launch(self) -> None:
        self.counts["launches"] += 1
        self._open.enter_context(only_copy(self._home))
        self._player = self._open.enter_context(_Player(self._home, self._rng.randrange(2**30), self.told))
        self._player.mend_disk = self._mend_disk

    def _quit(self) -> None:
        player = self._player

        def close_window() -> None:
            player.frame(Event(pygame.QUIT), dt=0)
            if player.app.running:
                self.counts["questions on closing"] += 1
                player.click("no")
                player.until(lambda: not player.app.folder.unsaved)

        close_window()
        player.until(lambda: not player.app.running, close_window)
        self._open.close()

    def _reopen(self) -> None:
        self._quit()
        self._launch()

    def _settings(self) -> None:
        self._player.clicks("settings", self._switches.pop(), "back")

    def _write_lines(self) -> None:
        player = self._player
        player.click("packs")
        player.click("write-lines")
        for _ in range(min(2, len(self._lines))):
            player.type("line", self._lines.pop())
            player.press(pygame.K_RETURN)
        player.clicks("back", "back")

    def _import(self) -> None:
        player, library = self._player, self._player.app.library
        player.drop(self._pictures[0].parent)
        (pack,) = library.jobs
        player.until(lambda: pack not in library.unfinished, lambda: player.drop(self._pictures[0].parent))
        player.clicks("back", "back")

    def _haiku(self) -> None:
        player = self._player
        player.app.library.line_packs()
        player.app.library.print_packs()
        player.wait_for_files()
        haiku.seat(player, people=2, companions=0)
        player.clicks(*haiku.PERILOUS)
        self._play(lambda: self._player.scene == "Ending", self._haiku_step, *haiku.NAMES[:2])
        self._leave(finished=self._player.scene == "Ending")
        self._tidy_the_book()

    def _haiku_step(self) -> None:
        haiku.step(self._player, "fan" if self._rng.random() < 0.15 else "coin")

    def _tidy_the_book(self) -> None:
        player = self._player
        player.click("book")
        player.wait_for_files()
        if player.can("star"):
            player.click("star")
            player.wait_for_files()
            self.poems_deleted += 1
            player.click(self._rng.choice(player.targets("delete-poem")[:2]))
            player.click("yes")
        player.click("back")

    def _hanafuda(self) -> None:
        player = self._player
        player.wait_for_files()
        player.clicks("hanafuda", "add-computer", "add-computer", "preset:leaflet", "deals:1")
        player.type("name:1", "Lani")
        self._play(lambda: hanafuda.at_count(self._player), lambda: hanafuda.move(self._player), "Lani")
        if finished := hanafuda.at_count(self._player):
            self._player.click("result")
        self._leave(finished)

    def _road(self) -> None:
        """It starts where poems are written, and stops wherever its clicks run out."""
        self._find_the_road()
        road.reach(self._player, 3)
        self._player.click("road")
        for _ in range(2):
            for _ in range(16):
                road.step(self._player)
            self._reopen()
            self._find_the_road()
            self._player.click("road")
        self._player.click("main-menu")

    def _today(self) -> None:
        """One of the day's two puzzles, with the game closed in the middle of it."""
        puzzle = self._rng.choice(("play:haiku", "play:hanafuda"))
        for clicks in (2, 40):
            self._find_the_road()
            self._player.clicks("today", puzzle)
            for _ in range(clicks):
                if self._player.scene != "DayPage":
                    road.step(self._player)
            self._reopen()

    def _album(self) -> None:
        """It is opened whether or not its files can be read just then."""
        self._player.clicks("records", "back")

    def _find_the_road(self) -> None:
        walk_of(self._player).progress.knows("")
        self._player.wait_for_files()

    def _play(self, over: Callable[[], bool], step: Callable[[], None], *people: str) -> None:
        """From its setup page. Now and then it leaves or closes the window, and continues, or stops halfway."""
        guests = Guests(self._player, *people) if self._rng.random() < _ON_PHONES else None
        self._player.click("start")
        if guests:
            self.guests.append(guests)
            self.counts["games on phones"] += 1
        while not over():
            if guests:
                self._guests_step(guests, step, alone=len(people) == 1)
            else:
                step()
            chance = self._rng.random()
            if over() or chance > (0.25 if guests else 0.07):
                continue
            if chance < 0.01:
                return
            if chance < (0.2 if guests else 0.04):
                self._reopen()
            else:
                self._leave(finished=False)
            self._player.until(lambda: self._player.scene != "Menu", self._continue)
            if guests:
                self._player.wait_for_files()
                guests.come_back(self._player)
                self.counts["returns of guests"] += 1

    def _guests_step(self, guests: Guests, at_desk: Callable[[], None], *, alone: bool) -> None:
        chance = self._rng.random()
        if chance < 0.08:
            guests.change_phone(self._player)
        elif chance < 0.2 and alone:
            guests.move_seat(self._player)
        elif guests.at_desk:
            at_desk()
        else:
            guests.play(self._player)
        guests.note_if_stored(self._player)

    def _continue(self) -> None:
        self._player.wait_for_files()
        self._player.click("continue")

    def _leave(self, finished: bool) -> None:
        player = self._player
        if not finished:
            player.click("menu")
        player.click("main-menu")
        if player.can("yes"):
            player.click("yes")
