"""Storing a match after each change, together with the poem, the result and the replay that its last move made.

The game's file is the one point at which a move counts. It is written first, and carries under "unfiled" whatever
still has to go into the book, the records or the replays. Those are written only after it, and it is written without
them, or deleted, only after they are. So whenever the game stops, the next launch can finish the job.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

from game.checks import field, of_type
from game.match import AnyMatch
from game.registry import game_of
from game.rules import Json
from game.saves import Saves, encode
from game.store import disk
from game.store.folder import Change, Folder
from game.store.index import Index, Names
from game.store.pages import Pages
from game.store.records import Records, Result
from game.store.shelf import Shelf

_HAS_UNFILED = b'{"unfiled"'  # how such a file begins, so that a launch need not read every game
_ROAD = "/road"  # its place in the order of the games, under a name that no file can have


class _Unfiled(NamedTuple):
    """What one move made, as the game's file carries it, and the changes that are filing it."""

    data: Json
    changes: list[Change]


class Autosave:
    def __init__(self, folder: Folder, index: Index) -> None:
        self._folder, self._index = folder, index
        self._games, self._finished = Shelf(folder, index, "games"), Shelf(folder, index, "finished")
        self._unfiled: dict[str, list[_Unfiled]] = {}  # by the id of each game that this launch has written
        self._moves_seen: WeakKeyDictionary[AnyMatch, int] = WeakKeyDictionary()
        self.games = Saves(folder, self._games, on_read=self._recover)
        self.finished = Saves(folder, self._finished)  # games up to their last counted deal, for replays
        self.book = Pages(folder, index)
        self.records = Records(folder)
        folder.try_reading(self._games.path, self._recover_all, "recovery")

    def start(self, match: AnyMatch) -> None:
        """Call it on sitting down to a new or a saved game."""
        self._moves_seen[match] = len(match.moves)
        self.book.prepare()
        self.save(match)

    def save(self, match: AnyMatch) -> None:
        """Call it after each move, take-back or change to a draft."""
        moved = len(match.moves) > self._moves_seen.get(match, 0)
        self._moves_seen[match] = len(match.moves)
        game = encode(match)
        made = self._made_by_last_move(match, game) if moved else {}
        self._games.put_first(match.id)
        unfiled = self._still_unfiled(match.id)
        carried = [each.data for each in unfiled] + ([made] if made else [])
        saved = self._games.write(match.id, {"unfiled": carried, **game} if carried else game)
        if made:
            unfiled.append(self._file(match.id, game, made, after=[saved]))
        self._unfiled[match.id] = unfiled
        if carried:
            self._games.write(match.id, game, after=_changes(unfiled))

    def is_saved(self, match: AnyMatch) -> bool:
        """Whether its last move, and all that its moves made, have reached the disk."""
        return not self._folder.has_pending(self._games.path_of(match.id))

    def delete(self, match_id: str) -> None:
        self._games.remove(match_id, after=_changes(self._still_unfiled(match_id)))

    def mark_road(self, bookmark: Names) -> None:
        """A label and a name, with which the menu offers the road without reading it; or nothing."""
        if bookmark != self._index["road"]:
            self._index.edit("road", lambda _: bookmark)
        if bookmark:
            self._games.put_first(_ROAD)

    def road_bookmark(self, newest_game: Path | None) -> Names:
        """Empty unless the road was played after that game."""
        order = (name for name in self._index["games"] if name == _ROAD or (newest_game and name == newest_game.stem))
        return self._index["road"] if next(order, "") == _ROAD else ()

    def _still_unfiled(self, match_id: str) -> list[_Unfiled]:
        return [each for each in self._unfiled.get(match_id, ()) if not all(change.done for change in each.changes)]

    def _made_by_last_move(self, match: AnyMatch, game: Json) -> dict[str, Json]:
        keepsakes, made = game_of(match).load().keepsakes(match), dict[str, Json]()
        if (poem := keepsakes.poem) and (page := self.book.name_for(poem, match.id, keepsakes.poem_number)):
            made |= {"page": page, "poem": poem}
        if keepsakes.result:
            made["result"] = keepsakes.result.encode()
        if keepsakes.replay:
            made["replay"] = {"moves": len(match.moves), "label": game["label"], "taken_back": list(match.taken_back)}
        return made

    def _file(self, match_id: str, game: Json, made: Json, after: list[Change]) -> _Unfiled:
        """Doing it twice does no harm. Raises ValueError if `made` is garbled."""
        changes = []
        if "poem" in of_type(made, dict, "what a move made"):
            page = field(made, "page", str)
            if after or not self.book.holds(page):  # an earlier launch may have filed it
                changes.append(self.book.add(page, field(made, "poem", dict), after))
        if "result" in made:
            changes.append(self.records.add(Result.decode(made["result"]), after))
        if "replay" in made:
            replay = field(made, "replay", dict)
            moves = field(game, "moves", list)[: field(replay, "moves", int)]
            then = {
                "moves": moves,
                "label": field(replay, "label", str),
                "taken_back": field(replay, "taken_back", list),
            }
            self._finished.put_first(match_id)
            changes.append(self._finished.write(match_id, {**game, **then}, after))
        return _Unfiled(made, changes)

    def _recover_all(self) -> None:
        for name in sorted(self._folder.listing(self._games.path)):
            if name.endswith(".json"):
                path = self._games.path / name
                self._folder.try_reading(path, partial(self._recover_if_needed, path), "recovery")

    def _recover_if_needed(self, path: Path) -> None:
        if path.stem not in self._unfiled and disk.starts_with(path, _HAS_UNFILED):
            self.games.summary(path)

    def _recover(self, path: Path, data: Json) -> None:
        """File whatever an earlier launch left unfiled."""
        if "unfiled" in data and path.stem not in self._unfiled:
            game = {name: value for name, value in data.items() if name != "unfiled"}
            unfiled = [self._file(path.stem, game, made, after=[]) for made in field(data, "unfiled", list)]
            self._unfiled[path.stem] = unfiled
            self._games.write(path.stem, game, after=_changes(unfiled))


def _changes(unfiled: Iterable[_Unfiled]) -> list[Change]:
    return [change for each in unfiled for change in each.changes]
