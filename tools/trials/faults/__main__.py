"""Play seeded evenings while the disk fails at random, and check that each leaves what a faultless one does."""

from __future__ import annotations

import argparse
import os
import sys
from concurrent.futures import ProcessPoolExecutor

from tqdm import tqdm

from tools.trials.faults.trial import PER_SCRIPT, Tally, trial


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.trials.faults", description=__doc__)
    parser.add_argument("--evenings", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0, help="the first evening's; each can be repeated alone")
    parser.add_argument("--jobs", "--workers", type=int, default=2, help="each takes a core and up to 2 GB")
    args = parser.parse_args()
    if min(args.evenings, args.jobs) < 1:
        parser.error("--evenings and --jobs should be at least 1")
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SDL_NO_SIGNAL_HANDLERS="1")
    seeds, total = range(args.seed, args.seed + args.evenings), Tally()
    batches = [seeds[start : start + PER_SCRIPT] for start in range(0, len(seeds), PER_SCRIPT)]
    with ProcessPoolExecutor(args.jobs) as pool:
        for tally in tqdm(pool.map(trial, batches), total=len(batches), unit="batch", disable=None):
            total = Tally(total.faults + tally.faults, total.failed + tally.failed, total.counts + tally.counts)
    print(*total.faults, sep="\n")
    print("Failed on purpose:", ", ".join(f"{count:,} {name}" for name, count in total.failed.most_common()))
    counts = "".join(f", {count:,} {name}" for name, count in total.counts.items())
    print(f"{args.evenings:,} evenings{counts}: {len(total.faults)} faults")
    sys.exit(bool(total.faults))


if __name__ == "__main__":
    main()
