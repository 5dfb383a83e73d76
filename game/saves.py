"""A match as it is stored: its options and every move."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict
from datetime import date
from pathlib import Path
from typing import NamedTuple

from game.checks import field, of_type, one_of
from game.match import FACES, NAME_LIMIT, RIVALS, AnyMatch, Match, Player
from game.registry import describe, game_called, refusal
from game.rules import IllegalMove, Json, Thought, conclude
from game.store.folder import Folder, check_format
from game.store.shelf import Shelf

FORMAT = 1


class Summary(NamedTuple):
    path: Path
    label: str
    players: tuple[Player, ...]
    day: date  # of its last move
    game: str  # its id


def encode(match: AnyMatch) -> Json:
    return {
        "format": FORMAT,
        "label": describe(match),  # lets the menu name a game without replaying it
        "game": match.rules.game,
        "players": [_encode_player(player) for player in match.players],
        "open_hands": match.open_hands,
        "taken_back": match.taken_back,
        "options": match.rules.options(),
        "moves": [match.rules.encode(move) for move in match.moves],
        **({"drafts": match.drafts} if match.drafts else {}),
        **({"hints": [{"seat": seat, "after": made} for seat, made in match.hints]} if match.hints else {}),
    }


def _encode_player(player: Player) -> Json:
    return {name: value for name, value in asdict(player).items() if value or name != "rival"}


def decode(data: Json, match_id: str = "") -> AnyMatch:
    """Every move is replayed through the rules. Raises ValueError."""
    return conclude(_decoding(data, match_id))


def _decoding(data: Json, match_id: str) -> Thought[AnyMatch]:
    players = _players(data)
    rules = game_called(field(data, "game", str)).load().rules_from(field(data, "options", dict))
    match = Match(rules, players, match_id=match_id, open_hands=field(data, "open_hands", bool))
    for number, move in enumerate(field(data, "moves", list), 1):
        try:
            match.play(rules.decode(move))
        except IllegalMove as error:
            raise ValueError(f"move {number} cannot be played: {refusal(match, error)}") from error
        except ValueError as error:
            raise ValueError(f"move {number} cannot be played: {error}") from error
        yield
    match.taken_back = [of_type(count, int, "a turn taken back") for count in field(data, "taken_back", list)]
    match.drafts = of_type(data.get("drafts", {}), dict, "“drafts”")
    hints = of_type(data.get("hints", []), list, "“hints”")
    match.hints = [(field(hint, "seat", int), field(hint, "after", int)) for hint in hints]
    return match


def _players(data: Json) -> tuple[Player, ...]:
    check_format(data, FORMAT)
    kinds = ("", *game_called(field(data, "game", str)).family.computers)
    players = tuple(
        Player(
            field(each, "name", str),
            one_of(field(each, "face", str), FACES, "a player’s face"),
            one_of(field(each, "computer", str), kinds, "a computer player"),
            one_of(of_type(each.get("rival", ""), str, "a rival"), ("", *RIVALS), "a rival"),
        )
        for each in field(data, "players", list)
    )
    if not all(0 < len(player.name) <= NAME_LIMIT for player in players):
        raise ValueError(f"a name has from 1 to {NAME_LIMIT} characters")
    return players


class Saves:
    """Reads the games on one shelf. `on_read` is shown each file's data first, and may raise as `decode` does."""

    def __init__(self, folder: Folder, shelf: Shelf, on_read: Callable[[Path, Json], None] = lambda *_: None) -> None:
        self._folder, self._shelf, self._on_read = folder, shelf, on_read

    def paths(self) -> list[Path]:
        """The game played last comes first."""
        return self._shelf.paths()

    def summary(self, path: Path) -> Summary | None:
        def summarise(data: Json) -> Summary:
            players = _players(data)
            self._on_read(path, data)
            return Summary(path, field(data, "label", str)[:80], players, self._shelf.day(path), data["game"])

        return self._folder.read(path, summarise)

    def load(self, path: Path) -> AnyMatch | None:
        def replay(data: Json) -> AnyMatch:
            match = decode(data, path.stem)  # the id is the file's name, so nothing in it chooses where it is written
            self._on_read(path, data)
            return match

        return self._folder.read(path, replay)

    def preview(self, path: Path) -> Thought[AnyMatch | None]:
        """Replays a game a move at a time, for a list that must not stall. None if it cannot be replayed."""
        data = self._folder.read(path, lambda data: data)
        try:
            return (yield from _decoding(data, path.stem))
        except ValueError:
            return None
