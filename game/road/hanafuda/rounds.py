"""The rounds of which a station is made: a set position, or a whole game from chosen shuffles."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TypeAlias

from game.hanafuda import dealing
from game.hanafuda import events as ev
from game.hanafuda.cards import DECK, Cards, by_month, without
from game.hanafuda.moves import Move
from game.hanafuda.rules import Hanafuda
from game.hanafuda.state import State
from game.hanafuda.turn import Change
from game.match import Player
from game.road.chance import PortableRandom
from game.road.hanafuda.needs import HOME, Needs


@dataclass(frozen=True, kw_only=True)
class Position:
    """The last turns of a deal, with the traveller to play. Cards that it does not name are out of play."""

    rules: Hanafuda
    against: tuple[Player, ...]
    goal: str
    needs: Needs
    hands: tuple[Cards, ...]
    table: Cards
    pile: Cards
    captures: tuple[Cards, ...]  # by side
    hidden: bool  # the other hand and the pile lie face down
    tally: tuple[int, ...]
    calls: tuple[int, ...]
    frozen: tuple[str, ...]
    note: str  # a rule or a fact that it turns on; shown all round, so it must stay true as the cards move
    hint: str
    why: str  # said once it is solved
    plan: tuple[Move, ...]  # the traveller's first moves, as is `tempting`; the tools prove both
    tempting: tuple[Move, ...]

    @property
    def cards(self) -> Cards:
        return tuple(card for cards in (*self.hands, self.table, self.pile, *self.captures) for card in cards)

    def start(self) -> State:
        rules, sizes = self.rules, tuple(map(len, self.hands))
        oya = next((seat for seat, size in enumerate(sizes) if size < sizes[HOME]), HOME)
        change = Change(rules.start())
        change.emit(ev.Dealt(1, oya, tuple(map(by_month, self.hands)), sizes[HOME], self.table, len(self.pile)))
        change.public = replace(
            change.public,
            hand_sizes=sizes,
            captures=self.captures,
            tally=self.tally,
            calls=self.calls,
            frozen=self.frozen,
            turns_begun=rules.shape.turns - sum(sizes),
            out_of_play=without(DECK, self.cards),
            shown=(HOME,) if self.hidden else tuple(range(rules.seats)),
            pile_shown=() if self.hidden else self.pile,
        )
        for side, held in enumerate(self.captures):  # or they would be announced as new
            for goal in rules.goals():
                if goal.met_by(held):
                    change.emit(ev.YakuMade(side, goal.id, goal.cards, goal.points))
        change.emit(ev.TurnBegan(HOME))
        return State(change.public, change.hands, self.pile)


@dataclass(frozen=True, kw_only=True)
class Dealt:
    """A whole game, with hands hidden as usual."""

    rules: Hanafuda
    against: tuple[Player, ...]
    goal: str
    needs: Needs
    dealer: int
    shuffles: tuple[int, ...]  # the numbers of those in which good play was seen to matter; each try takes the next

    def chance(self, shuffle: int, made: int) -> Move:
        """The cut, and then each deal. `made` counts those before it."""
        if not made:
            return dealing.cut_for(self.dealer, self.rules.seats)
        return dealing.shuffled(self.rules.shape, PortableRandom(shuffle * 100 + made))


Round: TypeAlias = Position | Dealt
