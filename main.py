"""Hana & Haiku: two Japanese table games."""

from __future__ import annotations

import argparse
import gc
import os
import sys

from game import __version__


def main() -> int:
    parser = argparse.ArgumentParser(prog="hana-haiku", description=__doc__)
    parser.add_argument("--version", action="version", version=f"Hana & Haiku {__version__}")
    parser.add_argument("--seed", type=int, metavar="N", help="shuffle the same way each time")
    parser.add_argument("--self-test", action="store_true", help="play every game unseen, and report any fault")
    parser.add_argument("--quit-at-menu", action="store_true", help="open the menu and quit, to time the launch")
    parser.add_argument("--phone-table", nargs=argparse.REMAINDER, help=argparse.SUPPRESS)  # see docs/phones.md
    args = parser.parse_args()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if args.self_test:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        from scenes.selftest.run import self_test

        return self_test(1 if args.seed is None else args.seed)
    if args.phone_table is not None:
        from scenes.selftest import table

        return table.main("hana-haiku --phone-table", args.phone_table)
    gc.disable()  # a launch makes no garbage; `scenes/routes.py` turns it on once the other parts have loaded
    from scenes.start import start

    return start(args.seed, args.quit_at_menu)


if __name__ == "__main__":
    sys.exit(main())
