"""What a hanafuda table says about its players and what they do. All of it is public."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.hanafuda import events as ev
from game.hanafuda.cards import DECK, GAJI, Card, Cards, suit_of
from game.hanafuda.events import Count, CountLine, Event, Side
from game.hanafuda.public import DECISIONS, Public
from game.hanafuda.view import View
from game.match import Player
from game.rules import IllegalMove, Seat
from game.words.english import listed
from game.words.hanafuda_terms import Terms
from game.words.hanafuda_tricks import BLOWN, frost_moved

LEVELS = {  # each one's name, and a line about it
    "beginner": ("Beginner", "Makes the mistakes that a learner would."),
    "adept": ("Adept", "Takes the best card in sight."),
    "master": ("Master", "Thinks the whole deal through, and never peeks."),
}


# A card played or drawn shares its sentence with what became of it.
_TURNS = {
    ("play", "waits"): "{name} plays the {card}.",
    ("play", "stays"): "{name} plays the {card}, which stays on the table.",
    ("play", "takes"): "{name} plays the {card} and takes the {taken}.",
    ("play", "takes-twin"): "{name} plays the {card} and takes its twin.",
    ("play", "takes-three"): "{name} plays the {card} and takes all three {suit} cards.",
    ("play", "strikes"): "{name} strikes with the {card} and takes the {taken}.",
    ("draw", "strikes"): "{name} draws the {card}, which strikes and takes the {taken}.",
    ("draw", "waits"): "{name} draws the {card}.",
    ("draw", "stays"): "{name} draws the {card}, which stays on the table.",
    ("draw", "takes"): "{name} draws the {card} and takes the {taken}.",
    ("draw", "takes-twin"): "{name} draws the {card} and takes its twin.",
    ("draw", "takes-three"): "{name} draws the {card} and takes all three {suit} cards.",
}
_OWN_TURNS = {
    ("play", "waits"): "You play the {card}.",
    ("play", "stays"): "You play the {card}, which stays on the table.",
    ("play", "takes"): "You play the {card} and take the {taken}.",
    ("play", "takes-twin"): "You play the {card} and take its twin.",
    ("play", "takes-three"): "You play the {card} and take all three {suit} cards.",
    ("play", "strikes"): "You strike with the {card} and take the {taken}.",
    ("draw", "strikes"): "You draw the {card}, which strikes and takes the {taken}.",
    ("draw", "waits"): "You draw the {card}.",
    ("draw", "stays"): "You draw the {card}, which stays on the table.",
    ("draw", "takes"): "You draw the {card} and take the {taken}.",
    ("draw", "takes-twin"): "You draw the {card} and take its twin.",
    ("draw", "takes-three"): "You draw the {card} and take all three {suit} cards.",
}


class Entry(NamedTuple):
    """A line of the log."""

    seat: Seat | None
    text: str
    cards: Cards = ()


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def level_name(player: Player) -> str:
    return LEVELS[player.computer][0] if player.computer else ""


def taken_back(turns: int) -> str:
    return "" if not turns else "1 turn was taken back." if turns == 1 else f"{turns:,} turns were taken back."


def deal_of(view: Public) -> str:
    return f"Deal {max(1, view.deal_number)} of {view.deals}"


def _counted_cards(count: Count, side: Side) -> Cards:
    return tuple(card for line in count.lines if line.side == side and line.id == "cards" for card in line.cards)


class Words:
    you: Seat | None = None  # whose turns are told in the second person

    def __init__(self, terms: Terms, players: Sequence[Player]) -> None:
        self.terms, self.rules, self.players = terms, terms.rules, players
        self._empty = self.rules.start().public
        self.sides = self._empty.sides
        self.notes = {card: terms.card_note(card) for card in DECK}

    def name(self, seat: Seat) -> str:
        return self.players[seat].name

    def names(self, seats: Sequence[Seat]) -> str:
        return listed([self.name(seat) for seat in seats])

    def side(self, side: Side) -> str:
        return self.names(self.sides[side])

    def suit(self, card: Card) -> str:
        return self.terms.suit(suit_of(card))

    def tally(self, value: int) -> str:
        return signed(value) if self.rules.for_prizes else number(value)

    def tally_note(self, view: Public, side: Side) -> str:
        """Beside a side's score in this deal."""
        return f"Tally {self.tally(view.tally[side])}"

    def deal_note(self, view: Public) -> str:
        return deal_of(view)

    def standing(self, view: Public, side: Side) -> str:
        return self.terms.standing(view, side)

    def figure(self, line: CountLine) -> str:
        """Of a line of the count."""
        if times := self.terms.times(line):
            return f"×{times}"
        return number(line.points) if line.id == "cards" else signed(line.points)

    def yaku_of(self, count: Count, side: Side) -> list[CountLine]:
        """The lines about yaku that a side made, the best first. Some are charged to its rivals."""
        held = _counted_cards(count, side)
        made = (
            line
            for line in count.lines
            if line.yaku and (line.side == side if line.points > 0 else held and set(line.cards) <= set(held))
        )
        return sorted(made, key=lambda line: -abs(line.points))

    def best_cards(self, count: Count, side: Side) -> Cards:
        """Those that a side's score is best shown by: its yaku, or else its most valuable."""
        in_yaku = tuple(dict.fromkeys(card for line in self.yaku_of(count, side) for card in line.cards))
        by_worth = sorted(_counted_cards(count, side), key=lambda card: -self.rules.points(card))
        return in_yaku or tuple(by_worth[:5])

    def is_spent(self, view: Public, card: Card) -> bool:
        """Whether a wild card is in play without its power."""
        drawn = card == view.pending and not self.rules.is_wild(card, drawn=view.drawn)
        return self.rules.is_wild(card) and (drawn or card in view.table)

    def wild(self, card: Card) -> str:
        """What a wild card is called while it is one. In the storm, every rain card is a Gaji."""
        return self.terms.card(GAJI if self.rules.trick else card)

    def label(self, view: Public, card: Card, *, joined: bool = False) -> tuple[str, str]:
        """The name and the value that are written beneath a card. They are `joined` if they share one row."""
        if self.is_spent(view, card):
            return self.terms.suit_badge(card), "spent"
        if self.rules.is_wild(card):
            return self.wild(card), "wild"
        return self.terms.suit_badge(card), self.terms.value_badge(card, joined=joined)

    def note(self, view: Public, card: Card) -> str:
        """What is said of a card that is pointed at, as things stand."""
        head = self.notes[card].partition("\n")[0]
        if self.is_spent(view, card):
            return f"{head}\nHere it is not wild, but an ordinary {self.suit(card)} card."
        if suit_of(card) in view.frozen:
            return f"{head}\n{self.terms.refusal(IllegalMove('frozen', card=card))}"
        if suit_of(card) in self.terms.claimed(view):
            return f"{head}\n{self.claim(view)}"
        return self.notes[card]

    def claim(self, view: Public) -> str:
        if not (view.gaji_capture and (suits := self.terms.claimed(view))):
            return ""
        named = listed([*map(self.terms.suit, suits)])
        return f"Any {named} left at the end goes to {self.side(view.gaji_capture.side)}."

    def claim_tip(self, view: Public) -> str:
        return f"A wild capture leaves a card without its pair.\n{self.claim(view)}"

    def claim_tag(self, view: Public) -> str:
        if not (view.gaji_capture and (suits := self.terms.claimed(view))):
            return ""
        return f"The {self.wild(view.gaji_capture.card)} claims leftover {listed([*map(self.terms.suit, suits)])}"

    def prospects(self, side: Side, name: str) -> str:
        """`name` is the side's, cut to fit. Partners' names never would."""
        return f"Lit: what {'your team' if self.sides[side][1:] else name} could make"

    def whereabouts(self, view: View, card: Card) -> str:
        """In a word, for a card that the viewer has seen."""
        struck = ev.haul(view.gaji_capture) if view.gaji_capture else ()
        for side, captures in enumerate(view.captures):
            if card in captures:
                return "rubbish" if self.rules.is_rubbish(card) and card not in struck else self.side(side)
        if card in view.out_of_play:
            return "rubbish"
        return "in hand" if any(card in (hand or ()) for hand in view.hands) else "table"

    def strike(self, capture: ev.Captured) -> str:
        return f"{self.name(capture.seat)} takes the {self.terms.cards(capture.taken)}."

    def role(self, view: Public, seat: Seat) -> str:
        """The tag on a seat's name plate, if it has one."""
        bid = view.bids[seat]
        if seat in view.sitting_out:
            return "sits out"
        if view.oya is None and bid is not None:
            return f"bids {bid}" if bid else "passes"
        if view.calls[seat]:
            return "koi-koi" if view.calls[seat] == 1 else f"koi-koi ×{view.calls[seat]}"
        if view.oya is None:
            return "dealer" if seat == view.dealer else ""
        if seat == view.oya:
            return self.terms.oya
        order = () if view.turn is None else view.playing_from(view.turn)
        return "next" if len(order) > 2 and seat == order[1] else ""

    def waiting(self, view: Public, seat: Seat) -> str:
        """To someone whose turn it is not."""
        if view.turn is None or view.phase not in DECISIONS:
            return "The cards are being dealt."
        turn = f"It is {self.name(view.turn)}’s turn."
        return f"You sit this deal out. {turn}" if seat in view.sitting_out else turn

    def last_turn(self, view: Public) -> str:
        """The latest thing that the room saw."""
        return self.log(view.history[-8:])[-1].text

    def last_card(self, seat: Seat) -> str:
        return f"{self.name(seat)} has one card left, so it plays itself."

    def pass_the_mouse(self, seat: Seat) -> str:
        return f"{self.name(seat)}, take the mouse. Lift the curtain once the others have looked away."

    def next_deal(self, unready: Sequence[Seat]) -> str:
        if unready:
            return f"The next deal waits for {self.names(unready)}."
        return "The cards are being gathered."

    def verdict(self, count: Count) -> str:
        seats = [seat for side in count.winners for seat in self.sides[side]]
        if not seats:
            return "Nobody wins the deal."
        if len(count.winners) > 1:
            return f"{self.names(seats)} share the deal."
        won = f"{self.name(seats[0])} wins the deal." if len(seats) == 1 else f"{self.names(seats)} win the deal."
        return f"{cry.text} {won}" if (cry := self.terms.cry(count)) else won

    def count_notes(self, count: Count, turns_taken_back: int = 0) -> str:
        """What is written beneath the verdict."""
        prizes = "Each loser pays the winner; whoever ends with most prizes wins." if self.rules.for_prizes else ""
        return " ".join(filter(None, (self.terms.remark(count), prizes, taken_back(turns_taken_back))))

    def lost_calls(self, view: Public, count: Count) -> str:
        """Why a yaku that was made scores nothing."""
        callers = [seat for seat, calls in enumerate(view.calls) if calls and view.side_of(seat) not in count.winners]
        return f"{self.names(callers)} called koi-koi, and lost the gamble." if callers else ""

    def yaku_effect(self, view: Public, made: ev.YakuMade) -> str:
        return self.terms.yaku_effect(view, made, [[self.name(seat) for seat in side] for side in self.sides])

    def auction_result(self, view: Public, ended: ev.AuctionEnded) -> str:
        """Who plays, and why they do."""
        passed = [seat for seat in ended.players if not view.bids[seat]]
        why = "They bid highest."
        if len(passed) == 2:
            why = "Nobody bid, but two must play: the last two to pass."
        elif passed:
            why = f"Only one bid, but two must play, so {self.name(passed[0])} does, as the last to pass."
        return f"{self._auction(ended)} {why} The Oya plays first."

    def ending(self, view: Public) -> str:
        sides, endings = {view.side_of(seat) for seat in view.winners}, self.terms.endings
        if len(sides) in (0, len(view.sides)):
            return endings.drawn
        won = endings.shared if len(sides) > 1 else endings.partners_win if view.winners[1:] else endings.one_wins
        return won.format(names=self.names(view.winners))

    def log(self, events: Sequence[Event]) -> list[Entry]:
        entries: list[Entry] = []
        source = ""  # of the card that waits to be settled
        for event in events:
            match event:
                case ev.Played(seat, card) | ev.Drew(seat, card):
                    source = "play" if isinstance(event, ev.Played) else "draw"
                    entries.append(self._turn(seat, source, "waits", card))
                case ev.Captured(seat, _, card, taken, wild=True) if source:
                    strike = self._turn(seat, source, "strikes", card, taken)
                    entries[-1] = strike._replace(text=f"{strike.text} {self._claim_by(event)}".strip())
                case ev.Captured(seat, _, card, taken) if source:
                    entries[-1] = self._turn(seat, source, "takes-three" if len(taken) == 3 else "takes", card, taken)
                case ev.Laid(seat, card) if source:
                    entries[-1] = self._turn(seat, source, "stays", card)
                case _ if entry := self._entry(event):
                    entries.append(entry)
        return entries

    def _turn(self, seat: Seat, source: str, result: str, card: Card, taken: Cards = ()) -> Entry:
        names = {"name": self.name(seat), "card": self.terms.card(card), "taken": self.terms.cards(taken)}
        if result == "takes" and names["taken"] == names["card"]:
            result = "takes-twin"
        template = _TURNS[source, result]
        if seat == self.you:
            template = _OWN_TURNS[source, result]
        text = template.format(**names, suit=self.suit(card))
        if self.rules.is_wild(card) and not self.rules.is_wild(card, drawn=source == "draw"):
            text += " Drawn from the pile, it has no power."
        return Entry(seat, text, (card, *taken))

    def _claim_by(self, strike: ev.Captured) -> str:
        return self.claim(replace(self._empty, gaji_capture=strike))

    def _entry(self, event: Event) -> Entry | None:
        name, suit = self.name, self.suit
        match event:
            case ev.CutMade(_, _, (dealer,)):
                return Entry(dealer, f"{name(dealer)} cuts the earliest month, and deals.")
            case ev.CutMade(earliest=tied):
                return Entry(None, f"{self.names(tied)} cut the same month, and cut again.")
            case ev.Dealt(dealer=dealer):
                return Entry(dealer, f"{name(dealer)} deals.")
            case ev.UmbrellaLaid(seat):
                return Entry(seat, f"{name(seat)} holds the umbrella, lays that hand down as the table, and sits out.")
            case ev.GajiLost(card):
                return Entry(None, "The Gaji was dealt to the table, and leaves the deal.", (card,))
            case ev.BidMade(seat, amount):
                return Entry(seat, f"{name(seat)} bids {amount}." if amount else f"{name(seat)} passes.")
            case ev.AuctionEnded(oya=oya):
                return Entry(oya, self._auction(event))
            case ev.FrostMoved(suits):
                return Entry(None, frost_moved(suits))
            case ev.HandsBlown():
                return Entry(None, BLOWN)
            case ev.FourTaken(seat, _, cards):
                return Entry(seat, f"{name(seat)} plays first, and takes the four {suit(cards[0])} cards dealt.", cards)
            case ev.HikiTaken(seat):
                cards = ev.haul(event)
                return Entry(seat, f"{name(seat)} calls hiki, and takes all four {suit(cards[0])} cards.", cards)
            case ev.LeftoversTaken(seat, _, cards):
                leftovers = self.terms.cards(cards)
                return Entry(seat, f"{name(seat)} used the Gaji, and so takes the leftover {leftovers}.", cards)
            case ev.YakuMade(side, _, cards):
                return Entry(self.sides[side][0], self._yaku(event), cards)
            case ev.Called(seat):
                return Entry(seat, f"{name(seat)} calls koi-koi, and plays on.")
            case ev.Stopped(seat, "yaku-after-call"):
                return Entry(seat, f"A deal has only one koi-koi, so {name(seat)} must stop and score.")
            case ev.Stopped(seat, "yaku-on-last-card"):
                return Entry(seat, f"{name(seat)} has no card left, so the deal ends and the yaku scores.")
            case ev.Stopped(seat):
                return Entry(seat, f"{name(seat)} stops, and scores.")
            case ev.HandShown(seat, cards, yaku):
                return Entry(seat, self.terms.lucky_hands[yaku].format(name=name(seat)), cards)
            case ev.Redealt(reason):
                return Entry(None, f"{self.terms.redeals[reason]} The cards are dealt again.")
            case ev.Counted(count):
                return Entry(self.sides[count.winners[0]][0] if len(count.winners) == 1 else None, self.verdict(count))
        return None

    def _auction(self, ended: ev.AuctionEnded) -> str:
        if ended.multiplier > 1:
            return f"{self.names(ended.players)} play for the prize times {ended.multiplier}."
        return f"{self.names(ended.players)} play for the usual prize."

    def _yaku(self, made: ev.YakuMade) -> str:
        side, yaku, alone = self.side(made.side), self.terms.yaku_names[made.yaku], len(self.sides[made.side]) == 1
        if self.sides[made.side] == (self.you,):
            side, alone = "You", False
        if not made.grew:
            return f"{side} makes the yaku {yaku}." if alone else f"{side} make the yaku {yaku}."
        if alone:
            return f"{side} raises the yaku {yaku} to {made.points}."
        return f"{side} raise the yaku {yaku} to {made.points}."
