"""What must be true of the data folder, during an evening and after it."""

from __future__ import annotations

import json
import re
from hashlib import sha256
from pathlib import Path

import yaml

from game.autosave import Autosave
from game.rules import Json
from game.store.folder import Folder
from game.store.index import Index
from tools.trials.faults.guests import Seats

_BOOKKEEPING = re.compile(r"open\.\w+|index\.json|.*\.part")
_RANDOM_ID = re.compile(r"[0-9a-f]{32}|(?<=own-)[0-9a-f]{8}(?![0-9a-f])")


def holdings(home: Path) -> dict[str, Json]:
    """Every file, read without the game's readers, and less what differs between runs: ids and dates."""
    found: dict[str, Json] = {}
    order = json.loads((home / "index.json").read_bytes())["lists"]
    for path in sorted(home.rglob("*")):
        place = path.relative_to(home)
        if path.is_dir() or _BOOKKEEPING.fullmatch(path.name):
            continue
        name, shelf = _RANDOM_ID.sub("ID", place.as_posix()), place.parts[0]
        if shelf in ("games", "finished"):
            name = f"{shelf}/{[*order.get(shelf, ()), path.stem].index(path.stem)}"
        elif shelf == "poems":
            name = f"poems/{sum(each.startswith('poems/') for each in found)}{path.suffixes[:-1]}"
        while name in found:
            name += " again"
        if path.suffix == ".jpg":
            found[name] = sha256(path.read_bytes()).hexdigest()
        elif name == "phones.json":  # the code is random, and a finished game's guests may be forgotten later
            book = json.loads(path.read_bytes())
            tables = [book["tables"].get(game, ()) for game in order["games"]]
            found[name] = [book["port"], [[(each["name"], each["at_desk"]) for each in table] for table in tables]]
        else:
            text = re.sub(r"\d{4}-\d\d-\d\d", "DAY", _RANDOM_ID.sub("ID", path.read_text("utf-8")))
            found[name] = json.loads(text) if path.suffix == ".json" else yaml.safe_load(text)
    return found


def disagreements(home: Path, poems_deleted: int = 0) -> list[str]:
    """If the power failed now: how the moves, the poems and the records would disagree at the next launch."""
    faults: list[str] = []
    folder = Folder(home, faults.append, read_only=True)
    autosave = Autosave(folder, Index(folder))
    played = [kind for record in autosave.records.everyone for kind in record.played.elements()]
    replays = {path.stem for path in autosave.finished.paths()}
    for path in autosave.games.paths():
        game = json.loads(path.read_bytes())
        over, poems = game["label"].endswith("the result"), sum(path.stem[:8] in page for page in autosave.book.names())
        guesses = sum(isinstance(move, dict) and move.get("move") == "guess" for move in game["moves"])
        results = sum(kind.startswith(game["game"]) for kind in played)
        people = sum(not player["computer"] for player in game["players"])
        if not guesses - poems_deleted <= poems <= guesses:
            faults.append(f"{game['label']} has {guesses} guesses and {poems} poems")
        if results != people * over:
            faults.append(f"{game['label']} has {results} records")
        counted = sum(record.poems["read"] for record in autosave.records.everyone)
        if guesses and people == len(game["players"]) and counted != guesses * over:
            faults.append(f"{game['label']} has {guesses} guesses, and the album counts {counted} poems")
        if (path.stem in replays) != (over and not guesses):
            faults.append(f"{game['label']} disagrees with the replays")
    return faults


def lost_seats(home: Path, stored: dict[str, Seats]) -> list[str]:
    """If the power failed now: the games, of those given by id, whose guests would not each have their one seat."""
    path, faults = home / "phones.json", []
    tables = json.loads(path.read_bytes())["tables"] if path.exists() else {}
    for game, seats in stored.items():
        if seats and (home / "games" / f"{game}.json").exists():
            found = [(each["name"], each["key"] in seats.get(each["name"], ())) for each in tables.get(game, ())]
            if sorted(found) != [(name, True) for name in sorted(seats)]:
                faults.append(f"the guest book has {found}, and not the phones of {[*seats]}")
    return faults
