"""The names and sentences that differ from one hanafuda game to another."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from enum import IntEnum
from typing import ClassVar, NamedTuple

from game.hanafuda.cards import FACTS, UMBRELLA, Card, Cards, suit_of
from game.hanafuda.events import Count, CountLine, Side, YakuMade
from game.hanafuda.goal import Goal
from game.hanafuda.moves import HIGHEST_BID
from game.hanafuda.progress import progress, yaku_of
from game.hanafuda.public import Public
from game.hanafuda.rules import Hanafuda
from game.rules import IllegalMove
from game.words.english import counted, listed
from game.words.hanafuda_names import SUIT_NAMES, card_name, is_named_by_kind


class Grade(IntEnum):
    """How much is made of a moment."""

    NOTICE = 0
    SMALL = 1
    FINE = 2
    GRAND = 3


class Cry(NamedTuple):
    """What is exclaimed at a big win."""

    id: str
    text: str
    grade: Grade


class GroupTerms(NamedTuple):
    """Of a group of cards in a tray."""

    name: str
    value: str  # on each card's label
    about: str = ""


class YakuRow(NamedTuple):
    """Of a row on the scroll of yaku."""

    title: str
    subtitle: str
    tip: str


class Endings(NamedTuple):
    drawn: str
    one_wins: str
    partners_win: str
    shared: str


KIND_GROUPS = {
    "bright": GroupTerms("Brights", "bright", "The five grandest cards, such as the Crane and the Moon."),
    "animal": GroupTerms("Animals", "animal", "Birds and beasts, and also the Bridge and the Sake Cup."),
    "ribbon": GroupTerms("Ribbons", "ribbon", "The cards with a strip of paper."),
    "plain": GroupTerms("Plains", "", "The ordinary cards, most with only a plant."),
}
KIND_NAMES = {"bright": "bright", "animal": "animal", "ribbon": "ribbon", "plain": "plain"}

_NOT_DUE = {
    "cut": "The players must first cut for dealer.",
    "deal": "The cards have not been dealt yet.",
    "redeal": "The cards must be dealt again.",
    "counted": "This deal is over.",
    "bid": "The bidding comes first: bid, or pass.",
    "play": "It is time to play a card from your hand.",
    "take": "First choose which card to take from the table.",
    "call": "First choose: stop and score, or call koi-koi and play on.",
    "over": "The game is over.",
}


class Terms:
    """What is said here follows from the rules, so it is true of any game. A game adds its own words in a subclass."""

    yaku_names: ClassVar[Mapping[str, str]] = {}  # by the id of a yaku, or of a heading
    groups: ClassVar[Mapping[str, GroupTerms]] = KIND_GROUPS  # by the id of a group
    lines: ClassVar[Mapping[str, str]] = {"cards": "Cards", "yaku": "{yaku}"}  # by the id of a line of the count
    remarks: ClassVar[Mapping[str, str]] = {}  # by what decided a deal
    redeals: ClassVar[Mapping[str, str]] = {}  # by reason
    lucky_hands: ClassVar[Mapping[str, str]] = {}  # by yaku: the log's sentence
    refusals: ClassVar[Mapping[str, str]] = {  # by id
        "bad-cut": "The cut needs {cards} different cards.",
        "bad-deal": "That is no deal for this game: {fault}.",
        "bad-bid": f"Bid from 1 to {HIGHEST_BID}, or pass.",
        "not-held": "That card is not in your hand.",
        "not-on-table": "That card is not on the table.",
        "wrong-suit": "The {card} can only take a card of its own suit, {suit}.",
        "must-match": "You must match if you can. The table has no {suit} card, but your {instead} has a match.",
        "frozen": "No {suit} card can be taken until the frost moves on.",
        "no-hiki": "There is no hiki in this game.",
        "nothing-to-take-back": "You have not played yet.",
    }
    endings = Endings(
        "The match is drawn", "{names} wins the match", "{names} win the match", "{names} share the match"
    )
    oya = "dealer"  # the title of whoever plays first
    suit_word = "month"  # what the cards' labels name
    wild_id = ""  # of the wild card's Japanese name
    scroll_caption = "sets that score"
    yaku_differ = True  # in their points, which the scroll then shows

    def __init__(self, rules: Hanafuda, *, by_month: bool = False) -> None:
        """`by_month` calls a suit a month, and by its month, whatever the game's own custom."""
        self.rules, self.by_month = rules, by_month
        if by_month:
            self.suit_word = Terms.suit_word

    def suit(self, suit: str) -> str:
        return SUIT_NAMES[suit].month

    def card(self, card: Card) -> str:
        return card_name(card, self.suit(suit_of(card)))

    def cards(self, cards: Cards) -> str:
        return listed([self.card(card) for card in cards])

    def suit_badge(self, card: Card) -> str:
        return SUIT_NAMES[suit_of(card)].short_month

    def value_badge(self, card: Card, *, joined: bool = False) -> str:
        """Points that are `joined` to a month take a sign, or “Aug 20” would read as a date."""
        value = next((self.groups[group.id].value for group in self.rules.groups((card,)) if group.cards), "")
        return f"+{value}" if joined and self.by_month and self.rules.points(card) else value

    def claimed(self, view: Public) -> tuple[str, ...]:
        """The suits whose leftovers will go to the side that used the wild card."""
        return ()

    def card_worth(self, card: Card) -> str:
        points = self.rules.points(card)
        return counted(points, "point") if points else KIND_NAMES[FACTS[card].kind]

    def card_family(self, card: Card) -> str:
        names = SUIT_NAMES[suit_of(card)]
        return f"{names.plant}, {names.month}"

    def card_note(self, card: Card) -> str:
        """What is said of a card that is pointed at."""
        name, worth, family = self.card(card), self.card_worth(card), self.card_family(card)
        head = name if is_named_by_kind(card) and not self.rules.points(card) else f"{name}: {worth}"
        lines = ["From the hand, it takes any table card"] if self.rules.is_wild(card) else []
        if yaku := yaku_of(self.rules, card):
            lines.append(f"Yaku: {' · '.join(self.yaku_names[each] for each in yaku)}")
        return "\n".join([f"{head} · {family}", ". ".join(lines)] if lines else [head, family])

    def yaku_row(self, goal: Goal) -> YakuRow:
        tip = f"Take the {self.cards(goal.cards)}, and this yaku scores {goal.points}."
        if goal.size < len(goal.cards):
            tip = f"Any {goal.size} of its cards score {goal.points}."
        return YakuRow(self.yaku_names[goal.id], counted(goal.points, "point"), tip)

    def yaku_effect(self, view: Public, made: YakuMade, names: Sequence[Sequence[str]]) -> str:
        """What a yaku does to everybody's score. `names` are the players', by side."""
        points, side = counted(made.points, "point"), listed(names[made.side])
        return f"Now {points} for {side}" if made.grew else f"{points} for {side}"

    def standing(self, view: Public, side: Side) -> str:
        """A few words on how the side's standing comes about."""
        return yaku_count(sum(row.made for row in progress(self.rules, view, side)))

    def line(self, line: CountLine) -> str:
        return self.lines[line.id].format(yaku=line.yaku and self.yaku_names[line.yaku], number=line.number)

    def remark(self, count: Count) -> str:
        """How the deal was decided."""
        return self.remarks[count.decided_by] if count.decided_by else ""

    def times(self, line: CountLine) -> int:
        """By how much a line multiplies those before it; 0 if it only adds."""
        return 0

    def prize_factors(self, count: Count) -> list[tuple[str, int]]:
        """What multiplies the prize, each with its name."""
        return []

    def grade(self, view: Public, side: Side, yaku: str) -> Grade:
        """Of a yaku that has just been made: the rarer, the grander."""
        counting = any(goal.id == yaku and goal.counting for goal in self.rules.goals())
        return Grade.SMALL if counting else Grade.FINE

    def cry(self, count: Count) -> Cry | None:
        return None

    def stop_lines(self, view: Public, side: Side) -> Sequence[CountLine]:
        """In a game where one may stop, what that would score."""
        return ()

    def call_terms(self, view: Public, rival: str) -> list[str]:
        """What calling koi-koi would do to the score of whoever is to act, and to the rival's."""
        return []

    def about_prizes(self) -> str:
        return "Prizes are the evening’s score."

    def bid_risk(self, stake: int, *, may_rise: bool) -> str:
        return f"The prize would be multiplied by {stake}{', or more if outbid' if may_rise else ''}."

    def refusal(self, error: IllegalMove) -> str:
        facts = dict(error.facts)
        if error.id == "not-due":
            return _NOT_DUE[facts["phase"]]
        if "card" in facts:
            facts["suit"] = self.suit(suit_of(facts["card"]))
        facts |= {name: self.card(facts[name]) for name in ("card", "instead") if name in facts}
        return self.refusals[error.id].format(**facts)


def yaku_caveat(heading: str, held: Collection[Card]) -> str:
    """Why cards that look like a yaku may not be one."""
    return "Rain Man: need 4" if heading == "brights" and UMBRELLA in held else ""


def yaku_count(made: int) -> str:
    return f"{made} yaku" if made else "No yaku yet"
