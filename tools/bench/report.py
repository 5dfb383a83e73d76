"""Measure the game beside a bare pygame program, and print the ratios. Needs Linux, a screen and a quiet machine."""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any, NamedTuple, TypeVar

from tools.bench import bare

T = TypeVar("T")
ROOT = Path(__file__).resolve().parents[2]
_IDLE_SECONDS = 10


class Row(NamedTuple):
    what: str
    ours: float
    beside: float
    unit: str
    most: float  # times `beside`

    def __str__(self) -> str:
        ratio = self.ours / self.beside
        verdict = "holds" if ratio <= self.most else "MISSES"
        figures = f"{self.ours:7.2f} {self.unit:2} beside {self.beside:7.2f}"
        return f"{self.what:52} {figures}  {ratio:5.2f}x  {verdict} {self.most:.3g}x"


def alone(work: Callable[..., T], *args: Any) -> T:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(work, *args).result()


def _call(module: str, name: str, *args: Any) -> Any:
    return getattr(import_module(f"tools.bench.{module}"), name)(*args)


def measure(function: str, *args: Any) -> Any:
    """Calls MODULE.NAME alone. Importing it here would put the game into the bare program's processes too."""
    return alone(_call, *function.split("."), *args)


def _bare_idle() -> float:
    window = bare.open_window((1280, 720))
    began = time.process_time()
    bare.idle(_IDLE_SECONDS)
    window.destroy()
    return (time.process_time() - began) / _IDLE_SECONDS


def _bare_megabytes() -> float:
    window = bare.open_window((1920, 1080))
    peak = bare.megabytes("VmHWM")
    window.destroy()
    return peak


def _until_ready(command: Sequence[str | Path], home: Path) -> float:
    began, environment = time.perf_counter(), {**os.environ, "HANA_HAIKU_HOME": str(home)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as program:
        if not program.stdout or "ready\n" not in program.stdout:
            sys.exit(f"{command[0]} never became ready.")
        return time.perf_counter() - began


def _ticks() -> tuple[int, int]:
    """How long the processors have worked, and how long the host of a virtual machine has kept them waiting."""
    user, nice, system, _, _, _, _, stolen = map(int, Path("/proc/stat").read_text().split()[1:9])
    return user + nice + system, stolen


def launch(scratch: Path) -> Iterator[Row]:
    freeze = [sys.executable, "-m", "PyInstaller", "-y", "--log-level=ERROR", f"--distpath={scratch}"]
    freeze.append(f"--workpath={scratch / 'work'}")
    subprocess.run([*freeze, "build.spec"], cwd=ROOT, check=True)
    lean = [f"--exclude-module={name}" for name in ("numpy", "setuptools", "pkg_resources")]
    subprocess.run([*freeze, *lean, f"--specpath={scratch}", bare.__file__], check=True)
    (scratch / "home").mkdir()
    (scratch / "home" / "settings.yaml").write_text("window_width: 1280\nwindow_height: 720\n")  # as the bare one
    ours: list[str | Path] = [scratch / "hana-haiku" / "hana-haiku", "--quit-at-menu"]
    runs = [
        [_until_ready(command, scratch / "home") for command in (ours, [scratch / "bare" / "bare"])] for _ in range(15)
    ]
    launched, beside = map(median, zip(*runs, strict=True))
    yield Row("Launch to a clickable menu", launched * 1e3, beside * 1e3, "ms", 1.6)


def frames(scratch: Path) -> Iterator[Row]:
    for size in ((1920, 1080), (3840, 2160)):
        beside = median(alone(bare.frames, size))
        for name, seconds in measure("measures.busiest_frames", Path(mkdtemp(dir=scratch)), size).items():
            yield Row(f"Median frame, {name}, {size[0]}x{size[1]}", seconds * 1e3, beside * 1e3, "ms", 1.5)


def games(scratch: Path) -> Iterator[Row]:
    redrawn = measure("measures.whole_games", scratch)
    yield Row(f"99th percentile of {len(redrawn)} redrawn frames", quantiles(redrawn, n=100)[-1] * 1e3, 16.7, "ms", 1)


def idle(scratch: Path) -> Iterator[Row]:
    beside = alone(_bare_idle)
    for what, in_focus in (("with reduced motion", True), ("out of focus", False)):
        share = measure("measures.waiting", Path(mkdtemp(dir=scratch)), _IDLE_SECONDS, in_focus)
        yield Row(f"Processor use while waiting, {what}", share * 100, beside * 100, "%", 2)


def memory(scratch: Path) -> Iterator[Row]:
    beside, (peak, sizes) = alone(_bare_megabytes), measure("measures.memory", scratch, 100)
    yield Row("Peak memory after the gallery and ten games", peak, beside, "MB", 1 + 200 / beside)
    yield Row("Memory after 100 games, beside after ten", sizes[-1], sizes[0], "MB", 1.1)


def content(scratch: Path) -> Iterator[Row]:
    homes = {times: scratch / str(times) for times in (10, 1)}
    for times, home in homes.items():
        measure("measures.stock", home, times)
    for id, most in {"continue": 1.2, "book": 1.2, "records": 1.2, "gallery": 2}.items():
        runs = [[measure("entering.enter", home, id)[1] for home in homes.values()] for _ in range(7)]
        tenfold, usual = map(median, zip(*runs, strict=True))
        yield Row(f"Opening {id}, with ten times the usual content", tenfold * 1e3, usual * 1e3, "ms", most)
    longest, whole = measure("measures.search", scratch / "search", 100_000)
    yield Row(f"Longest frame searching 100,000 poems ({whole:.0f} s)", longest * 1e3, 50, "ms", 1)


def screens(scratch: Path) -> Iterator[Row]:
    """Each figure is the median of three runs, since the host of a virtual machine can stall any one frame."""
    measure("measures.stock", home := scratch / "home", 1)
    for id in measure("entering.entries", home):
        longest, whole = map(median, zip(*(measure("entering.enter", home, id) for _ in range(3)), strict=True))
        yield Row(f"Longest frame entering {id} (whole in {whole * 1e3:.0f} ms)", longest * 1e3, 50, "ms", 1)


def changes(scratch: Path) -> Iterator[Row]:
    """Likewise the median of three, for each screen that a scenario enters."""
    for name in measure("changing.scenario_names"):
        runs = [measure("changing.changes", Path(mkdtemp(dir=scratch)), name) for _ in range(3)]
        found = {scene: median(run[scene] for run in runs if scene in run) for scene in set().union(*runs)}
        scene = max(found, key=found.__getitem__)
        yield Row(f"Longest frame of a change in {name} ({scene})", found[scene] * 1e3, 50, "ms", 1)


def phones(scratch: Path) -> Iterator[Row]:
    starts = [frame for _ in range(5) for frame in measure("phones.starting", Path(mkdtemp(dir=scratch)))]
    played = measure("phones.play", scratch / "play")
    for what, seconds, percentile, most in (
        ("taps, until shown on the desktop", played.to_desktop, 95, 100),
        ("moves, until on all seven phones", played.to_phones, 95, 100),
        ("frames with seven phones", played.frames, 99, 16.7),
        ("frames as the server starts", starts, 99, 16.7),
    ):
        found = quantiles(seconds, n=100, method="inclusive")[percentile - 1]
        yield Row(f"{percentile}th percentile of {len(seconds)} {what}", found * 1e3, most, "ms", 1)


def main() -> None:
    parts = {part.__name__: part for part in (launch, screens, changes, frames, games, idle, memory, content, phones)}
    parser = argparse.ArgumentParser(prog="python -m tools.bench", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    chosen = parser.parse_args().only
    if not Path("/proc/self/status").exists() or not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        parser.error("this needs Linux and a screen. Try: xvfb-run -s '-screen 0 3840x2160x24' python -m tools.bench")
    # Without a graphics card, SDL would otherwise emulate one at 30 ms a frame.
    os.environ.update(SDL_FRAMEBUFFER_ACCELERATION="0", PYGAME_HIDE_SUPPORT_PROMPT="1")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")  # the music is mixed even where there is no device
    for name in chosen:
        before = _ticks()
        with TemporaryDirectory() as scratch:
            for row in parts[name](Path(scratch)):
                print(row, flush=True)
        worked, stolen = (now - then for now, then in zip(_ticks(), before, strict=True))
        if stolen:
            print(f"  (the host took {stolen / (worked + stolen):.0%} of the processor time asked for)", flush=True)
