"""One poem of a station, as a real match of Haiku between the traveller and whoever they have met."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256
from random import Random

from game.checks import field, of_type, one_of
from game.haiku.box import HAND, SYMBOLS, Box, Print, Token
from game.haiku.draft import Draft
from game.haiku.host import HaikuHost
from game.haiku.model import Compose, Guess, Move, NewRound, PastReading, State, Tracks, View
from game.haiku.rules import Haiku
from game.haiku.verse import Verse
from game.match import Match, Player
from game.packs.ours import our_lines
from game.road.haiku import judging, questions
from game.road.haiku.puzzle import Puzzle
from game.road.haiku.sights import Clue
from game.rules import IllegalMove, Json, Seat, Thought

TRAVELLER, PARTNER = 0, 1
ACROSS, DOWN = 36, 24  # the spots of a dark print, on any of which a light may be centred
SPOTS = ACROSS * DOWN
# How many different things there are to spend a look on, by the veil.
LOOKS = {
    "dark": len(SYMBOLS) * SPOTS,
    "mist": 4,
    "lines": 2,
    "memory": len(SYMBOLS),
    "worn": 3,
    "questions": questions.OFFERED,
}
_IN_ORDER = ("mist", "lines")


@dataclass(frozen=True)
class HaikuFromTracks(Haiku):
    """Haiku from part of the way home."""

    tracks: Tracks | None = None

    def start(self) -> State:
        state = super().start()
        return State(self.tracks or state.tracks, state.hands, state.poems, state.bag, state.unseen)


def _hands(puzzle: Puzzle) -> tuple[tuple[Token, ...], ...]:
    """Whatever the puzzle does not need is filled from the game's own tokens."""
    ids = {line.id for line in puzzle.clue_of}
    bag = (token for token in our_lines()[0].tokens if ids.isdisjoint(line.id for line in token))
    riddle = tuple((clue.line,) for clue in puzzle.poem if not puzzle.hand)
    return tuple(hand + tuple(next(bag) for _ in range(HAND - len(hand))) for hand in (puzzle.tokens, riddle))


class PuzzleHost(HaikuHost):
    def __init__(self, puzzle: Puzzle, players: tuple[Player, Player], tracks: Tracks | None, allowance: int) -> None:
        """`allowance` is how many looks the traveller has left."""
        self.puzzle, self.step, self._allowance = puzzle, puzzle.step, allowance
        self.looks: list[int] = []
        self.stray: int | None = None  # the line that the traveller has marked
        self.studied = False  # the prints have been turned face down
        self.is_riddle = puzzle.step.task == "guess"
        hands, by_lot = _hands(puzzle), not (self.is_riddle or self.step.free)
        box, secret = Box(sum(hands, ()), puzzle.prints), "by-lot" if by_lot else "chosen"
        match = Match(HaikuFromTracks(2, box, "gentle", one_at_a_time=True, secret=secret, tracks=tracks), players)
        dealt = NewRound(puzzle.prints, hands, (puzzle.secret,) * 2 * by_lot)
        super().__init__(match, Random(0), lambda: None, [dealt])
        self.settle()
        if self.is_riddle:
            self.cue(PARTNER)
            self.settle()
        elif puzzle.poem:
            laid: list[Verse | None] = [Verse(clue.line) for clue in puzzle.poem]
            self.set_draft(TRAVELLER, Draft([*laid, None, None][:3], puzzle.secret))
        self._dealt = len(self.match.moves)

    @property
    def result(self) -> PastReading | None:
        return next(iter(self.match.view(None).readings), None)

    @property
    def poem(self) -> list[Clue]:
        """Empty until one has been read."""
        return self.clues(self.result.verses if self.result else self.match.view(None).verses)

    def clues(self, verses: Iterable[Verse]) -> list[Clue]:
        return [self.puzzle.clue_of[verse.line] for verse in verses]

    @property
    def heard(self) -> list[bool]:
        """For each line that has been read, whether it counts."""
        own = self.match.view(TRAVELLER).poem
        counted = judging.heard(self.puzzle, self.poem, own.secret) if own else self.poem
        return [clue in counted for clue in self.poem]

    def suits(self, one: Print) -> list[int | None]:
        """How well each line suits a print, or None if it does not count. Empty while a riddle is unanswered."""
        lines = zip(self.poem, self.heard, strict=True) if self.result or not self.is_riddle else ()
        return [judging.suits(self.puzzle, clue, one) if heard and clue.means else None for clue, heard in lines]

    @property
    def secrets(self) -> list[Print]:
        """Empty until the token has been turned."""
        return judging.meant(self.puzzle, self.result.secret) if self.result else []

    @property
    def lines_shown(self) -> list[str | None]:
        """A riddle as far as it has been paid for, whatever the result. None is a line that cannot be read at all."""
        whole = [clue.line.text for clue in self.puzzle.poem]
        if self.puzzle.questions:
            return [None] * len(whole)
        if self.puzzle.worn:
            return [whole[i] if i in self.looks else worn for i, worn in enumerate(self.puzzle.worn)]
        count = 1 + len(self.looks) if self.step.veil == "lines" else 2 if self.puzzle.advice else 3
        return [text if i < count else None for i, text in enumerate(whole)]

    @property
    def answers(self) -> list[tuple[Clue, bool]]:
        """The questions that have been asked, each with its yes or no."""
        asked = [self.puzzle.questions[at] for at in self.looks] if self.puzzle.questions else []
        return [(each, bool(each.weight(self.puzzle.secret))) for each in asked]

    def objection(self, move: Move) -> str:
        """The id of the station's rule that this move breaks, if it breaks one."""
        if isinstance(move, Guess) and self.is_riddle:
            if self.step.veil == "memory" and not self.studied:
                return "prints-face-up"
            return "stray-unmarked" if self.step.twist == "stray" and self.stray is None else ""
        if isinstance(move, Compose) and all(verse.line in self.puzzle.clue_of for verse in move.verses):
            return judging.objection(self.puzzle, self.clues(move.verses))
        return ""

    def earns(self, polish: str) -> bool:
        """Whether the print was found, with that merit."""
        result = self.result
        if result is None or not result.hit:
            return False
        return judging.polished(self.puzzle, self.poem, result.secret, polish, self.stray)

    @property
    def looks_left(self) -> int:
        allowed = min(self._allowance, questions.ASKED) if self.puzzle.questions else self._allowance
        return allowed - len(self.looks)

    def look(self, at: int) -> None:
        """Spend a look on one of the veil's `LOOKS`. Raises IllegalMove."""
        veil = self.step.veil
        in_turn = veil not in _IN_ORDER or at == len(self.looks)
        if self.result or at in self.looks or at not in range(LOOKS.get(veil, 0)) or not in_turn:
            raise IllegalMove("nothing-to-see")
        if not self.looks_left:
            raise IllegalMove("no-looks-left")
        self.looks.append(at)
        self._notify()

    def turn_prints_over(self) -> None:
        self.studied = True
        self._notify()

    def mark_stray(self, line: int) -> None:
        if not self.result:
            self.stray = line
            self._notify()

    def submit(self, seat: Seat, move: Move, turn: str) -> None:
        if broken := self.objection(move):
            raise IllegalMove(broken)
        super().submit(seat, move, turn)

    @property
    def companions_guess(self) -> Print:
        """The secret is used only to turn a tie against the poet, and by the demon who wipes a line."""
        sealed = self.match.view(TRAVELLER).poem
        assert sealed
        return judging.guess(self.puzzle, self.poem, sealed.secret)

    def _compose(self, view: View) -> Thought[Compose]:
        yield
        return Compose(PARTNER, self.puzzle.secret, tuple(Verse(clue.line) for clue in self.puzzle.poem))

    def _waits_for_cue(self, seat: Seat | None) -> bool:
        return bool(self.match.moves)  # the match ends with its one poem

    def _fingerprint(self) -> str:
        puzzle = self.puzzle
        parts = (puzzle.secret.id, *(each.id for each in puzzle.prints), *(line.id for line in puzzle.clue_of))
        return sha256(" ".join(parts).encode()).hexdigest()[:8]

    def encode(self) -> Json:
        notes = {"looks": self.looks[:], "studied": self.studied, "draft": self.match.drafts.get(str(TRAVELLER))}
        return {
            "deal": self._fingerprint(),
            "moves": list(map(self.rules.encode, self.match.moves[self._dealt :])),
            **{name: value for name, value in notes.items() if value},
            **({} if self.stray is None else {"stray": self.stray}),
        }

    def replay(self, data: Json) -> None:
        """Raises ValueError."""
        if field(data, "deal", str) != self._fingerprint():
            raise ValueError("this station is now dealt differently")
        self.studied = of_type(data.get("studied", False), bool, "“studied”")
        if "stray" in data:
            self.stray = one_of(field(data, "stray", int), range(3), "the stray line")
        if "draft" in data and not self.is_riddle:
            self.match.drafts[str(TRAVELLER)] = data["draft"]
        try:
            for at in of_type(data.get("looks", []), list, "“looks”"):
                self.look(of_type(at, int, "a look"))
            for move in map(self.rules.decode, field(data, "moves", list)):
                self._repeat(move)
        except IllegalMove as error:
            raise ValueError(f"a move is not allowed here ({error.id})") from error

    def _repeat(self, move: Move) -> None:
        if self.result:
            raise ValueError("there are moves after the guess")
        if isinstance(move, Guess) and self.match.view(None).reader == TRAVELLER:
            if move.choice != self.companions_guess:
                raise ValueError("the listener would now choose another print")
            self.submit(PARTNER, move, self.turn)
        else:
            self.submit(TRAVELLER, move, self.turn)
