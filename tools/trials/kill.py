"""Kill the game at random moments, at a table, with phones and on the road, and check that no move is lost."""

from __future__ import annotations

import argparse
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from tqdm import tqdm

from game.match import AnyMatch
from game.phones import limits
from game.road.saver import AttemptSaver
from game.rules import Json
from game.store import disk
from scenes.selftest.driver import Driver, Fault
from scenes.selftest.phone import Phone, listening
from scenes.selftest.road import walk_of
from tests.support import haiku, hanafuda, phones, road
from tools.trials.caching import cached_drawing

_GAMES = (
    ("haiku", "start"),
    *(("hanafuda", game, "start") for game in ("game:sakura", "game:oi-bana", "game:koi-koi")),
)
_WAYS_ON = ("preset:leaflet", "skip-to-count", "next-deal", "result", "main-menu", "start")
_UNLIMITED = limits.Rate(100_000, 1000)  # it plays far faster than any finger
_WARMING_STEPS = 120
_FORKING = multiprocessing.get_context("fork")
_Send = Callable[[tuple[str, Json]], None]
_Begin = Callable[[Driver, _Send], Callable[[], None]]  # gives what makes each next click


def _tell_of_saves(send: _Send, save: Callable[[Any], None], state: Callable[[Any], Json]) -> Callable[[Any], None]:
    """Tells of each state before and after it is stored. A state of None need not be found again."""

    def watched(game: Any) -> None:
        send(("begun", state(game)))
        save(game)
        send(("finished", state(game)))

    return watched


def _watch_games(player: Driver, send: _Send) -> None:
    def state(match: AnyMatch) -> Json:
        """Before its first move it may not be stored, and after its last it may have been put away."""
        moves = [match.rules.encode(move) for move in match.moves]
        return (match.id, moves) if moves and not match.outcome else None

    autosave = player.app.autosave
    patch.object(autosave, "save", _tell_of_saves(send, autosave.save, state)).start()


def _play_games(player: Driver, send: _Send) -> Callable[[], None]:
    _watch_games(player, send)

    def step() -> None:
        if player.scene == "Menu":
            for id in ("continue",) if player.can("continue") else player.rng.choice(_GAMES):
                player.click(id)
        elif way := next(filter(player.can, _WAYS_ON), None):
            player.click(way)
        elif player.scene in ("Composing", "Gathering", "Reading"):
            haiku.step(player)
        else:
            hanafuda.move(player)

    return step


def _play_on_phones(player: Driver, send: _Send) -> Callable[[], None]:
    """Over loopback, through the real server. Its saves are told of only once every guest has their seat back."""
    held: list[tuple[str, Json]] | None = []
    _watch_games(player, lambda message: send(message) if held is None else held.append(message))
    pockets, guests = player.app.folder.path.with_name("tokens"), list[Phone]()  # what the phones themselves keep
    if player.can("continue"):
        player.click("continue")
        port = listening(player).exchange.status.port
        for name, token in zip(phones.NAMES, pockets.read_text().split(), strict=False):
            guests.append(phone := Phone(port, player.frame))
            phone.token = token
            if "turn" not in (view := phone.view) or view["me"]["name"] != name:
                raise Fault(f"{name} did not get the same seat back, but {view}")
        player.frame()
    for message in held or ():
        send(message)
    held = None

    def step() -> None:
        if player.scene == "Menu":
            game, people, computers = player.rng.choice(phones.TABLES)
            guests[:] = phones.set_up(player, game, people, computers=computers)
            disk.write(pockets, " ".join(phone.token for phone in guests).encode())
            player.click("start")
        elif way := next(filter(player.can, ("result", "main-menu")), None):
            player.click(way)
        else:
            phones.tap(player, player.rng.choice(guests))

    return step


def _walk_the_road(player: Driver, send: _Send) -> Callable[[], None]:
    def state(saver: AttemptSaver) -> Json:
        stays = walk_of(player).traveller.stays
        return None if saver.attempt.verdict else (stays, saver.attempt.encode())

    patch.object(AttemptSaver, "save", _tell_of_saves(send, AttemptSaver.save, state)).start()
    player.click("continue" if player.can("continue") else "road")
    return partial(road.step, player)


def _play(begin: _Begin, home: Path, seed: int, report: Connection) -> None:
    player = Driver(home, seed=seed)
    player.app.settings.speed = "instant"
    step = begin(player, report.send)
    while not player.app.notices.waiting:
        step()
    report.send(("notice", player.app.notices.waiting[0]))


def _warm_up(begin: _Begin, home: Path) -> None:
    """Each game is forked from this process, and then starts with its screens imported and its pictures scaled."""
    with Driver(home) as player:
        player.app.settings.speed = "instant"
        step = begin(player, lambda _: None)
        for _ in range(_WARMING_STEPS):
            step()
    patch.stopall()


def _listen_and_kill(game: BaseProcess, heard: Connection, rng: Random) -> list[Any]:
    messages = []
    with suppress(EOFError, OSError):
        messages.append(heard.recv())
        # Half the kills are timed from the start of a move, or hardly any would fall within one.
        aimed, until = rng.random() < 0.5, time.monotonic() + rng.uniform(0, 0.6)
        while time.monotonic() < until or (aimed and messages[-1][0] != "begun"):
            if heard.poll(0.001):
                messages.append(heard.recv())
        time.sleep(rng.uniform(0, 0.003))
        game.kill()
        while True:
            messages.append(heard.recv())
    game.join()
    return messages


def _kill_often(begin: _Begin, home: Path, kills: int, rng: Random, label: str) -> tuple[list[str], int]:
    faults, mid_move = list[str](), 0
    allowed: list[Json] = [None]  # what may be found on resuming
    for number in tqdm(range(kills + 1), label, unit="kill", disable=None):
        heard, report = multiprocessing.Pipe(duplex=False)
        game = _FORKING.Process(target=_play, args=(begin, home, rng.getrandbits(30), report))
        game.start()
        report.close()
        messages = _listen_and_kill(game, heard, rng)
        faults += [text for what, text in messages if what == "notice"]
        if game.exitcode != -signal.SIGKILL:
            return [*faults, f"run {number} ended by itself: {messages[-1:]}"], mid_move
        if None not in allowed and messages[0][1] not in allowed:
            faults.append(f"run {number} resumed at {messages[0][1]}, not {allowed[-1]}")
        what, state = messages[-1]
        mid_move += what == "begun" and number < kills
        before = [earlier for _, earlier in messages[-2:-1]] or allowed
        allowed = [*before, state] if what == "begun" else [state]
    return faults, mid_move


_PLACES = {"at a table": _play_games, "with phones": _play_on_phones, "on the road": _walk_the_road}


def trial(place: str, kills: int, seed: int) -> tuple[list[str], int]:
    """The faults, and how many of the kills fell while a move was being stored."""
    with (
        TemporaryDirectory() as scratch,
        cached_drawing(),
        patch.multiple(limits, REQUESTS=_UNLIMITED, ACTS=_UNLIMITED),
    ):
        _warm_up(_PLACES[place], Path(scratch, "warming"))
        return _kill_often(_PLACES[place], Path(scratch, "home"), kills, Random(seed), place)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.trials.kill", description=__doc__)
    parser.add_argument("--kills", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=2, help="each takes a core")
    args = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SDL_NO_SIGNAL_HANDLERS="1")
    quarter, faults, mid_move = args.kills // 4, 0, 0
    shares = (args.kills - 2 * quarter, quarter, quarter)
    with ProcessPoolExecutor(args.workers) as pool:
        results = pool.map(partial(trial, seed=args.seed), _PLACES, shares)
        for place, kills, (found, within) in zip(_PLACES, shares, results, strict=True):
            print(*found, f"{kills} {place}: {len(found)} faults", sep="\n", flush=True)
            faults, mid_move = faults + len(found), mid_move + within
    print(f"{args.kills} kills, {mid_move} while a move was being stored: {faults} faults")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
