"""The host of a game of Haiku. Besides moves, it holds the drafts, the Kokeshi, an agreed guess and the talk."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from random import Random

from game.haiku import dealing
from game.haiku.box import Print
from game.haiku.companions import guesser, poet, pointing
from game.haiku.companions.eyes import Eyes
from game.haiku.companions.guesser import Opinion
from game.haiku.companions.phrasebook import Phrasebook
from game.haiku.companions.table import AffinityTable
from game.haiku.companions.talk import Saying, Talk
from game.haiku.companions.temperament import eyes_of
from game.haiku.draft import Draft
from game.haiku.model import Compose, Event, Guess, Move, NewRound, Read, View
from game.haiku.rules import Haiku
from game.haiku.seen import SeenPrints
from game.haiku.verse import Verse
from game.host import Host
from game.match import Match
from game.rules import IllegalMove, Json, Seat, Thought

_AGREED, _TALK = "agreed", "talk"  # keys of the match's drafts, beside the seats'


class HaikuHost(Host[View, Move, Event]):
    def __init__(
        self,
        match: Match[View, Move, Event],
        rng: Random,
        load_table: Callable[[], AffinityTable | None] = AffinityTable.load,
        shuffles: Sequence[Move] = (),
        seen: SeenPrints | None = None,
    ) -> None:
        """`load_table` is called only for companions or look-alikes. The prints that are dealt are added to `seen`."""
        assert isinstance(match.rules, Haiku)
        companions = [seat for seat, player in enumerate(match.players) if player.computer]
        super().__init__(match, rng, dict.fromkeys(companions, self._companion), shuffles)
        self.rules = match.rules
        self.kokeshi = self.agreed  # where the guessers have stood it so far
        self.markers: dict[Seat, Print] = {}  # the print that each guesser points to, at a table with phones
        self._desk_chose = False  # those who guess at the desktop share one mouse, and so one first choice
        self.gone_on = 0  # the number of the last reading that someone on a phone has finished with
        self.desk_gone_on = 0  # the same for the desktop, which takes the phones with it
        self.reactions: list[Saying] = []  # to the last token that was turned
        self._seen, self._names = seen, [match.players[seat].name for seat in match.people]
        self._table = table = load_table() if companions or self.rules.deal == "look-alike" else None
        # Its generator is apart, since talk overlaps the next round's shuffle and poems.
        phrasebook = Phrasebook(Random(rng.random()), str(self._stored(_TALK, "said") or "").split())
        self._talk = Talk(table, match.players, phrasebook) if table and companions else None
        self.conference: list[Saying] = []  # of the guessing companions; empty until all guessing people have chosen
        self._confer_if_alone()

    def called(self, one: Print) -> str:
        """Such as "the one with the great bell". Empty for a print that has no label."""
        return pointing.called(self._table or AffinityTable.load(), one)

    def is_composing(self, seat: Seat) -> bool:
        room = self.match.view(None)
        return room.reader is None and seat in self.match.to_act and seat not in room.sealed

    def draft(self, seat: Seat) -> Draft:
        """A copy: give it back with `set_draft`."""
        return Draft.decode(self.match.drafts.get(str(seat)), self.rules.box, self.match.view(seat))

    def set_draft(self, seat: Seat, draft: Draft) -> None:
        """Raises IllegalMove."""
        if not self.is_composing(seat):
            raise IllegalMove("not-composing")
        if draft != self.draft(seat):
            self.match.drafts[str(seat)] = draft.encode()
            self._notify()

    def stand_kokeshi(self, seat: Seat, on: Print, turn: str) -> None:
        """Raises IllegalMove."""
        self._check_guess(seat, on, turn)
        self.kokeshi, self._desk_chose = on, True
        if self.elsewhere:
            self.markers |= dict.fromkeys(self.due_at_desk, on)
        if not self.undecided:
            self._confer(on)

    @property
    def due_at_desk(self) -> list[Seat]:
        """The people at the desktop who are to act."""
        return [seat for seat in self.match.to_act if seat in self.match.people and seat not in self.elsewhere]

    @property
    def undecided(self) -> list[Seat]:
        """The guessing people who have made no first choice. Companions wait for them, since all see the desktop."""
        people = (seat for seat in self.match.to_act if seat in self.match.people and seat not in self.markers)
        return [seat for seat in people if seat in self.elsewhere or not self._desk_chose]

    def _check_guess(self, seat: Seat, on: Print, turn: str) -> None:
        self._check_turn(seat, turn)
        room = self.match.view(None)
        if room.reader is None:
            raise IllegalMove("no-reading")
        if on not in room.prints:
            raise IllegalMove("guess-not-on-table")
        if self.agreed not in (None, on):
            raise IllegalMove("guess-agreed")

    def put_marker(self, seat: Seat, on: Print, turn: str) -> None:
        """The Kokeshi follows once all who guess on phones point to one print, unless a desktop guesser has stood it.

        Raises IllegalMove.
        """
        self._check_guess(seat, on, turn)
        self.markers[seat] = on
        marked = [self.markers.get(each) for each in self.match.to_act if each in self.elsewhere]
        if all(each == on for each in marked) and not (self._desk_chose and self.due_at_desk):
            self.kokeshi = on
        if not self.undecided:
            self._confer(Counter(self.markers.values()).most_common(1)[0][0])

    def agree(self, seat: Seat, on: Print, turn: str) -> None:
        """Settle the guess. A person's token then waits for `turn_token`; a companion's turns at once.

        Raises IllegalMove.
        """
        self.stand_kokeshi(seat, on, turn)
        self._confer(on)
        if self.match.view(None).reader in self.match.people:
            self._agree(on)
        else:
            self.submit(seat, Guess(on), turn)

    def let_companions_agree(self) -> None:
        """On a person's poem, when no other person plays."""
        if self.match.people == (self.match.view(None).reader,) and not self.agreed:
            self._agree(self.companions_guess)

    @property
    def agreed(self) -> Print | None:
        """The guess that waits for the poet."""
        room = self.match.view(None)
        guess = self._stored(_AGREED, "guess")
        return next((each for each in room.prints if each.id == guess), None)

    def turn_token(self, seat: Seat, turn: str) -> None:
        """Raises IllegalMove."""
        if turn != self.turn:
            raise IllegalMove("stale-turn")
        if seat != self.match.view(None).reader:
            raise IllegalMove("not-your-token")
        if (guess := self.agreed) is None:
            raise IllegalMove("no-guess-yet")
        self._play(Guess(guess))

    def _stored(self, draft: str, name: str) -> Json:
        stored = self.match.drafts.get(draft)
        return stored.get(name) if isinstance(stored, dict) else None

    def _agree(self, guess: Print) -> None:
        self.kokeshi = guess
        self.match.drafts[_AGREED] = {"guess": guess.id}
        self._notify()

    @property
    def opinions(self) -> dict[Seat, Opinion]:
        """Of the companions who are guessing, from the room's view."""
        room = self.match.view(None)
        return {} if room.reader is None else self._opinions(room.reader, room.verses, room.prints)

    @property
    def companions_guess(self) -> Print:
        """What they agree on when no person is guessing."""
        return guesser.confer(list(self.opinions.values()))

    @property
    def farewells(self) -> list[Saying]:
        """What the companions say of the ending."""
        if not self._table:
            return []
        return Talk(self._table, self.match.players, Phrasebook(Random(0))).farewells(self.match.view(None))

    def eyes(self, seat: Seat, poet: Seat) -> Eyes:
        """How the companion in this seat sees that poet's poem."""
        players = self.match.players
        return eyes_of(players[seat].computer, players[seat].face, on_companion=bool(players[poet].computer))

    def _opinions(self, poet: Seat, verses: Sequence[Verse], prints: Sequence[Print]) -> dict[Seat, Opinion]:
        table, seats = self._table, [seat for seat in self._computers if seat != poet]
        return {seat: guesser.consider(table, self.eyes(seat, poet), verses, prints) for seat in seats if table}

    def _confer_if_alone(self) -> None:
        if self.match.people == (self.match.view(None).reader,):
            self._confer(None)

    def _confer(self, people: Print | None) -> None:
        if not self.conference and self._talk and (opinions := self.opinions):
            self.conference = self._talk.conference(self.match.view(None).verses, opinions, people)
            self._remember_talk(self._talk)

    def _remember_talk(self, talk: Talk) -> None:
        """With the save, so that nothing is said twice in a game that is reopened."""
        self.match.drafts[_TALK] = {"said": " ".join(sorted(talk.phrasebook.used))}

    def _compose(self, view: View) -> Thought[Compose]:
        assert self._table and view.seat is not None
        player = self.match.players[view.seat]
        return poet.compose(self._table, player.computer, view, player.face, self.rules.deal)

    def _shuffle(self, rng: Random) -> Move | None:
        shuffle = super()._shuffle(rng)
        assert isinstance(shuffle, NewRound)
        seen = self._seen.by(self._names) if self._seen else ()
        return dealing.deal(self.rules, self.match.view(None), shuffle, self._table, rng, seen)

    def _companion(self, view: View, _: Iterable[Move], rng: Random) -> Thought[Move]:
        if view.reader is not None:
            return Guess(self.companions_guess)
        if view.poem:
            return Read(view.poem.seat)
        return (yield from self._compose(view))

    def _waits_for_cue(self, seat: Seat | None) -> bool:
        """Companions compose unasked, unless the poem would be read at once. The people choose all else."""
        return seat is not None and (self.rules.one_at_a_time or not self.is_composing(seat))

    def _decision_began(self) -> int:
        moves, began = self.match.moves, len(self.match.moves)
        if began and isinstance(moves[-1], Compose) and any(map(self.is_composing, self.match.to_act)):
            while began and isinstance(moves[began - 1], Compose):
                began -= 1
        return began

    def _moved(self, move: Move) -> None:
        self.markers, self._desk_chose = {}, False
        self.kokeshi, self.conference = None, []
        if isinstance(move, NewRound) and self._seen:
            self._seen.add(self._names, [each.id for each in move.prints])
        elif isinstance(move, Compose):
            self.match.drafts.pop(str(move.seat), None)
        elif isinstance(move, Guess):
            room = self.match.view(None)
            last = room.readings[-1]
            self.match.drafts.pop(_AGREED, None)
            if self._talk:
                self.reactions = self._talk.reactions(last, self._opinions(last.poet, last.verses, room.prints), room)
                self._remember_talk(self._talk)
        self._confer_if_alone()
