"""Playing an evening twice, and comparing what is left."""

from __future__ import annotations

import traceback
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from PIL import Image

from game.packs.jobs import Job
from game.rules import Json
from tools.trials.caching import cached_drawing
from tools.trials.faults.checks import disagreements, holdings, lost_seats
from tools.trials.faults.disk import FaultyDisk
from tools.trials.faults.evening import Evening
from tools.trials.faults.guests import without_sockets

PER_SCRIPT = 10  # evenings on which the player does the same, and only the faults differ
_RATES = (0.003, 0.01, 0.03)  # outages to an operation
_POWER_CUTS = 0.1  # the share of renames and deletions before which the folder is checked


@dataclass
class Tally:
    faults: list[str] = field(default_factory=list)
    failed: Counter[str] = field(default_factory=Counter)  # operations, by kind
    counts: Counter[str] = field(default_factory=Counter)


def trial(seeds: Sequence[int]) -> Tally:
    tally, sound = Tally(), dict[int, dict[str, Json]]()
    with TemporaryDirectory() as scratch, cached_drawing(), _jobs_in_turn(), without_sockets():
        pictures = _pictures(Path(scratch, "Holiday"))
        for seed in seeds:
            script = seed // PER_SCRIPT
            try:
                if script not in sound:
                    sound[script] = _play(pictures, seed, 0, Tally(tally.faults))
                found = _play(pictures, seed, _RATES[seed % len(_RATES)], tally)
            except Exception:
                tally.faults.append(f"evening {seed} stopped:\n{traceback.format_exc()}")
                continue
            for name in sorted(found.keys() | sound[script].keys()):
                if (got := found.get(name)) != (wanted := sound[script].get(name)):
                    tally.faults.append(f"evening {seed}: {name} holds {got!s:.900}, not {wanted!s:.900}")
    return tally


def _play(pictures: list[Path], seed: int, rate: float, tally: Tally) -> dict[str, Json]:
    with TemporaryDirectory() as scratch:
        home, rng = Path(scratch).resolve() / "home", Random(seed)
        disk = FaultyDisk(home, rng, rate)
        evening = Evening(home, pictures, seed // PER_SCRIPT, disk.mend)

        def check() -> None:
            seats = {guests.game: guests.stored for guests in evening.guests}
            faults = disagreements(home, evening.poems_deleted) + lost_seats(home, seats)
            tally.faults += [f"evening {seed}: {each}" for each in faults]

        def cut_the_power(operation: str, _: str) -> None:
            if rate and operation in ("replace", "unlink") and rng.random() < _POWER_CUTS:
                tally.counts["power cuts"] += 1
                check()

        disk.before_each = cut_the_power
        with disk.installed():
            evening.play()
        check()
        if not rate:
            tally.faults += [f"evening {seed}, on a sound disk: {message}" for message in evening.told]
        tally.failed += disk.failed
        tally.counts += evening.counts
        return holdings(home)


def _pictures(folder: Path) -> list[Path]:
    folder.mkdir()
    paths = [folder / f"{colour}.png" for colour in ("red", "green", "blue")]
    for path in paths:
        Image.new("RGB", (90, 60), path.stem).save(path)
    return paths


@contextmanager
def _jobs_in_turn() -> Iterator[None]:
    """A job runs to its end on the thread that starts it, so that a seed always gives the same faults."""

    def start(job: Job, work: Callable[[Job], None]) -> None:
        job.run(work)
        real(job, lambda _: None)
        job.ended(within=60)

    real = Job.start
    with patch.object(Job, "start", start):
        yield
