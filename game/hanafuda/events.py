"""What happens at a hanafuda table, in steps small enough to animate, and who may know of each."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias, assert_never

from game.hanafuda.cards import Card, Cards
from game.rules import ALL_HANDS, Seat, Watcher

Side: TypeAlias = int  # an index into View.sides


@dataclass(frozen=True)
class CountLine:
    """One line of a count. A side's lines add up to its points."""

    side: Side
    id: str  # such as "cards", "yaku" or "no-yaku"
    points: int
    cards: Cards = ()
    yaku: str = ""  # the id of the yaku that it is about
    number: int = 0  # what it counts, such as calls of koi-koi

    @property
    def row(self) -> tuple[str, str]:
        """The sides' lines that have the same row are shown side by side."""
        return self.id, self.yaku


@dataclass(frozen=True)
class Count:
    lines: tuple[CountLine, ...]  # in the order they are shown
    points: tuple[int | None, ...]  # by side; None sat out
    winners: tuple[Side, ...]  # none when Koi-Koi hands ran out; several share a tie under a running score
    payments: tuple[int, ...]  # by side: the change in its tally
    next_dealer: Seat
    prize: int | None = None  # paid by each loser, the bid included; None in Koi-Koi and with a running score
    prize_size: int = 0  # before any bid: 1, or 2 for CHU, or 3 for BASA
    decided_by: str = ""  # an id, such as "lead" or "stopped"
    lead: int = 0  # of the winner's points over the next side's


@dataclass(frozen=True)
class CutMade:
    seats: tuple[Seat, ...]
    cards: Cards
    earliest: tuple[Seat, ...]  # one is the dealer; several cut again


@dataclass(frozen=True)
class Dealt:
    number: int  # from 1; a redeal keeps its number
    dealer: Seat
    hands: tuple[Cards | None, ...]  # None is hidden from the witness
    hand_size: int
    table: Cards
    pile_size: int


@dataclass(frozen=True)
class UmbrellaLaid:
    """In Oi-Bana for six, this hand becomes the table and its holder sits out."""

    seat: Seat
    cards: Cards


@dataclass(frozen=True)
class GajiLost:
    """The Gaji leaves the table, and the deal."""

    card: Card


@dataclass(frozen=True)
class BidAsked:
    seat: Seat


@dataclass(frozen=True)
class BidMade:
    seat: Seat
    amount: int  # 0 passes


@dataclass(frozen=True)
class AuctionEnded:
    players: tuple[Seat, ...]  # the top two, by rank
    oya: Seat
    multiplier: int


@dataclass(frozen=True)
class HandsFolded:
    """These hands are shuffled into the pile."""

    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class FourTaken:
    """Four of a suit dealt to the table go to the Oya."""

    seat: Seat
    side: Side
    cards: Cards


@dataclass(frozen=True)
class TurnBegan:
    seat: Seat


@dataclass(frozen=True)
class FrostMoved:
    """Table cards of these suits cannot be taken, until it moves again."""

    suits: tuple[str, ...]


@dataclass(frozen=True)
class HandsBlown:
    """Two hands have changed places. Each player knows both, so they now lie face up."""

    hands: tuple[Cards, ...]


@dataclass(frozen=True)
class Played:
    seat: Seat
    card: Card


@dataclass(frozen=True)
class Drew:
    seat: Seat
    card: Card


@dataclass(frozen=True)
class ChoiceAsked:
    seat: Seat
    card: Card
    choices: Cards


@dataclass(frozen=True)
class Laid:
    """The card played or drawn took nothing, and stays on the table."""

    seat: Seat
    card: Card


@dataclass(frozen=True)
class Captured:
    seat: Seat
    side: Side
    card: Card  # the one played or drawn
    taken: Cards  # one or three from the table
    wild: bool = False  # the Gaji used its power


@dataclass(frozen=True)
class HikiTaken:
    seat: Seat
    side: Side
    from_hand: Cards
    from_table: Cards


@dataclass(frozen=True)
class LeftoversTaken:
    """At the end, what the Gaji left on the table goes to the side that used it."""

    seat: Seat
    side: Side
    cards: Cards


@dataclass(frozen=True)
class YakuMade:
    side: Side
    yaku: str  # its id
    cards: Cards
    points: int
    grew: bool = False  # a Koi-Koi yaku already held is now worth more


@dataclass(frozen=True)
class CallAsked:
    seat: Seat
    stopping_pays: int


@dataclass(frozen=True)
class Called:
    seat: Seat


@dataclass(frozen=True)
class Stopped:
    seat: Seat
    reason: str  # what the count will say decided the deal


@dataclass(frozen=True)
class HandShown:
    """A Koi-Koi hand that wins at once or forces a redeal."""

    seat: Seat
    cards: Cards
    yaku: str  # the id of the lucky hand


@dataclass(frozen=True)
class Redealt:
    """The deal is void, and the same dealer's next shuffle is due."""

    reason: str  # an id


@dataclass(frozen=True)
class Counted:
    count: Count


@dataclass(frozen=True)
class Ended:
    """The evening or match is over."""

    winners: tuple[Seat, ...]


Event: TypeAlias = (
    CutMade
    | Dealt
    | UmbrellaLaid
    | GajiLost
    | BidAsked
    | BidMade
    | AuctionEnded
    | HandsFolded
    | FourTaken
    | TurnBegan
    | FrostMoved
    | HandsBlown
    | Played
    | Drew
    | ChoiceAsked
    | Laid
    | Captured
    | HikiTaken
    | LeftoversTaken
    | YakuMade
    | CallAsked
    | Called
    | Stopped
    | HandShown
    | Redealt
    | Counted
    | Ended
)


def witness(event: Event, watcher: Watcher) -> Event:
    """The event without whatever the watcher may not know. A new event reaches nobody until it is named here."""
    match event:
        case Dealt():
            hands = tuple(hand if watcher in (seat, ALL_HANDS) else None for seat, hand in enumerate(event.hands))
            return Dealt(event.number, event.dealer, hands, event.hand_size, event.table, event.pile_size)
        case TurnBegan() | Played() | Drew() | ChoiceAsked() | Laid() | Captured() | YakuMade():
            return event
        case CutMade() | UmbrellaLaid() | GajiLost() | FourTaken() | HikiTaken() | LeftoversTaken() | HandShown():
            return event
        case BidAsked() | BidMade() | AuctionEnded() | HandsFolded() | FrostMoved() | HandsBlown():
            return event
        case CallAsked() | Called() | Stopped() | Redealt() | Counted() | Ended():
            return event
    assert_never(event)


def haul(event: Event) -> Cards:
    """The cards that it adds to a side's captures."""
    match event:
        case Captured(card=card, taken=taken):
            return (card, *taken)
        case HikiTaken(from_hand=from_hand, from_table=from_table):
            return from_hand + from_table
        case FourTaken(cards=cards) | LeftoversTaken(cards=cards):
            return cards
    return ()
