"""What the road says at a hanafuda table, beyond each station's own sentences."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from game.hanafuda.cards import Card, Cards
from game.hanafuda.events import Side
from game.hanafuda.games import definition_of
from game.hanafuda.progress import Progress, progress
from game.hanafuda.public import Public
from game.match import AnyMatch, Player
from game.road.hanafuda.needs import HOME, Needs, plays
from game.road.hanafuda.rounds import Position, Round
from game.rules import Seat
from game.words.english import counted
from game.words.hanafuda import Words, number, signed
from game.words.hanafuda_terms import Terms

DEMONS = {
    "yuki-onna": Player("Yuki-onna", "road_face_yuki-onna", "adept"),
    "tengu": Player("Tengu", "road_face_tengu", "adept"),
    "raiju": Player("Raijū", "road_face_raiju", "adept"),
}

NO_MISS = "Win every round at the first try."
UNAIDED = "Ask for no hint at the table."
FLAWLESS = "Miss no round, and ask for no hint."
HINT_COSTS = "With a hint you can still pass, but one stamp must wait for another try."
DAILY_TITLE = "Against par"
DAILY_HINT = "Par always grabs the richest card. Take first what both of you can reach, and let safe cards wait."
MAKE_PAR = "Make par."
PILE_SHOWN = "The pile, in order"
UNSEEN = "Unseen, in hand or pile"


class RoundWords(Words):
    """The road is a newcomer's way in, so its tables leave out what no station has explained."""

    def __init__(self, terms: Terms, players: Sequence[Player], *, in_a_match: bool) -> None:
        """`in_a_match` if the score of other deals counts too."""
        super().__init__(terms, players)
        self._in_a_match = in_a_match

    def tally_note(self, view: Public, side: Side) -> str:
        return f"Match {self.tally(view.tally[side])}" if self._in_a_match else ""

    def deal_note(self, view: Public) -> str:
        return super().deal_note(view) if view.deals > 1 else ""

    def role(self, view: Public, seat: Seat) -> str:
        """Only an auction, which explains the word, parts the Oya from the dealer."""
        role = super().role(view, seat)
        return Terms.oya if role == self.terms.oya and all(bid is None for bid in view.bids) else role

    def label(self, view: Public, card: Card, *, joined: bool = False) -> tuple[str, str]:
        if self.is_spent(view, card):
            return self.terms.suit_badge(card), self.terms.value_badge(card, joined=joined)
        return super().label(view, card, joined=joined)


class PositionWords(RoundWords):
    def standing(self, view: Public, side: Side) -> str:
        """The first puzzles come before any yaku."""
        scored = any(row.made for each in range(len(view.sides)) for row in progress(self.rules, view, each))
        return super().standing(view, side) if scored else ""

    def role(self, view: Public, seat: Seat) -> str:
        """It does not matter who dealt."""
        return "" if seat == view.oya and not view.calls[seat] else super().role(view, seat)


class Watched(NamedTuple):
    """Cards on which a goal turns."""

    id: str
    label: str
    cards: Cards
    held: Cards  # those of them that the side in question has
    state: str = ""
    side: Side = HOME


def words_at(match: AnyMatch, round: Round) -> Words:
    """The road plays Sakura and Koi-Koi by turns, so it calls a suit by its month in both."""
    terms = definition_of(round.rules.game).terms(round.rules, by_month=True)
    if isinstance(round, Position):
        return PositionWords(terms, match.players, in_a_match=any(round.tally))
    return RoundWords(terms, match.players, in_a_match=round.rules.deals > 1)


def watched(words: Words, needs: Needs, view: Public, start: Public) -> list[Watched]:
    """What the goal names, and any set that was one card short at the start."""
    rules, own, rows = words.rules, view.captures[HOME], []
    for side in range(len(view.sides)):
        named = needs.make if side == HOME else needs.stop
        near = [row.goal for row in progress(rules, start, side) if row.need == 1 and row.possible]
        shown = named or [goal.id for goal in near if side == HOME or not goal.counting]
        rows += [_yaku(words, row, side) for row in progress(rules, view, side) if row.goal.id in shown]
    if needs.take:
        held = tuple(card for card in needs.take if card in own)
        rows.append(Watched("take", "To take", needs.take, held, f"{len(held)} of {len(needs.take)}"))
    if needs.deny:
        rows.append(Watched("deny", f"Keep from {words.side(HOME + 1)}", needs.deny, (), side=HOME + 1))
    return rows


def _yaku(words: Words, row: Progress, side: Side) -> Watched:
    name, need = words.terms.yaku_names[row.goal.id], "need" if side == HOME else f"{words.side(side)} needs"
    if row.goal.counting:
        return Watched(row.goal.id, f"{name}: {len(row.held)} of {row.goal.size}", (), ())
    state = "made" if row.made else f"{need} {row.need}" if row.possible else "spoilt"
    return Watched(f"{side}:{row.goal.id}", name, row.goal.cards, row.held, state, side)


def score(words: Words, needs: Needs, view: Public) -> str:
    """How a goal that is not a matter of certain cards stands."""
    if needs.capture:
        return f"Captures: {sum(plays(view))} of {len(plays(view)) + view.hand_sizes[HOME]}"
    if needs.tally is not None:
        return f"Your prizes: {words.tally(view.tally[HOME])}"
    if not needs.win and (needs.points, needs.lead, needs.trail) == (None,) * 3:
        return ""
    sides = range(len(view.sides))
    if not words.rules.for_prizes and (view.count or any(view.tally)):
        own, *others = view.tally
        you = "Match: you" if words.tally_note(view, HOME) else "You"  # a tray's large figure is this deal's alone
    else:
        own, *others = (words.rules.standing(view, side) for side in sides)
        you = "You"
    them = words.side(1) if view.seats == 2 else "they" if len(sides) == 2 else "best other"
    return f"{you} {number(own)}, {them} {number(max(others))}"


def failure(words: Words, needs: Needs, view: Public) -> str:
    """What went wrong."""
    for side in range(HOME + 1, len(view.sides)):
        if lost := tuple(card for card in (*needs.take, *needs.deny) if card in view.captures[side]):
            return f"{words.side(side)} took the {words.terms.cards(lost)}."
    if made := [row for row in needs.to_stop(words.rules, view) if row.made]:
        return f"{words.side(HOME + 1)} made {words.terms.yaku_names[made[0].goal.id]}."
    if needs.capture and not all(plays(view)):
        return "That card caught nothing."
    if missing := tuple(card for card in needs.take if card not in view.captures[HOME]):
        return f"The deal ended before you took the {words.terms.cards(missing)}."
    if needs.make and not any(row.made for row in needs.to_make(words.rules, view)):
        wanted = [card for row in needs.to_make(words.rules, view) if not row.goal.counting for card in row.lost]
        if lost := tuple(dict.fromkeys(card for card in wanted if card not in view.out_of_play)):
            return f"{words.side(HOME + 1)} took the {words.terms.cards(lost)}."
        return "The yaku is out of reach now."
    return f"{score(words, needs, view)}."


def round_of(round: int, rounds: int, spare: int) -> str:
    misses = f"{_misses(spare)} spare" if spare > 0 else "no miss spare"
    return f"Round {round} of {rounds} · {misses}" if rounds > 1 else misses.capitalize() * (spare > 0)


def _misses(number: int) -> str:
    return "1 miss" if number == 1 else f"{number} misses"


def aims(each: Sequence[str]) -> str:
    return " ".join(each)


def extra_stamp(aim: str) -> str:
    return f"For a stamp: {aim}"


def will_draw(name: str) -> str:
    return f"{name} will draw this card."


def outcome(met: bool) -> str:
    return "Solved" if met else "Not this time"


def game_outcome(met: bool) -> str:
    return "You have reached the goal." if met else "Not this time."


def way_on(met: bool, *, ended: bool, solved: bool) -> str:
    return "See the result" if ended else "Next round" if met else "Try it again" if solved else "Deal again"


def remark(won: int, rounds: int, missed: int) -> str:
    if won < rounds:
        return f"You won {won} of {counted(rounds, 'round')}."
    return f"You came through with {_misses(missed)}." if missed else "Not one miss."


def par_goal(par: int) -> str:
    if par > 0:
        return f"Make par: finish at least {par} ahead."
    return f"Make par: finish no more than {-par} behind." if par else "Make par: finish level, or ahead."


def daily_goal(rival: str, par: int) -> str:
    return f"One deal of Sakura against {rival}. Par is what a steady player made of your cards. {par_goal(par)}"


def beat_par(points: int) -> str:
    return f"Beat par by {points} or more."


def against_par(over: int) -> str:
    return f"{signed(over)} against par." if over else "Level with par."
