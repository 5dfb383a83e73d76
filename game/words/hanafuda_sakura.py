"""The words of Sakura and Oi-Bana, which use the leaflet's names for the suits."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import ClassVar

from game.hanafuda.cards import GAJI, Card, suit_of
from game.hanafuda.events import Count, Side, YakuMade
from game.hanafuda.goal import Goal
from game.hanafuda.public import Public
from game.hanafuda.rules import points_of
from game.hanafuda.sakura.count import LARGEST_PRIZE, YAKU_POINTS, yaku_in
from game.hanafuda.sakura.house import HouseRule
from game.hanafuda.sakura.rules import Sakura
from game.words.english import counted, listed
from game.words.hanafuda_names import CARD_NICKNAMES, SUIT_NAMES
from game.words.hanafuda_terms import Cry, Endings, Grade, GroupTerms, Terms, YakuRow, yaku_count

ABOUT = "For 2 to 7. Match cards by suit, and gather the most points. The best one to begin with."
ABOUT_OI_BANA = "For 3 to 6. Look at your hand and bid: the two highest bidders play a deal of Sakura."
PRESET_NAMES = {"leaflet": "Leaflet", "island": "Island"}
PRESETS = {
    "leaflet": "As in the box: you must match if able; a yaku earns 50, and if only you have one, the others lose 50.",
    "island": "As many play it in Hawaii: play any card you like, and each yaku costs the others 50.",
}
QUESTION = "Which Sakura do you play?"
QUESTION_ADVICE = "New to the game? Choose Leaflet. You can change it before any game."
NO_RUNNING_SCORE = "Oi-Bana is played for prizes."
HOUSE_RULES = {  # each one's label and explanation
    HouseRule.FREE_DISCARD: ("Free discard", "Play any card you like, even when another would match."),
    HouseRule.YAKU_DEDUCT: ("Yaku deduct", "A yaku earns no bonus, but costs every other side 50."),
    HouseRule.ROUND_MARGINS: ("Round margins", "A lead of exactly 50 is already CHU, and exactly 100 is BASA."),
    HouseRule.HIKI: ("Hiki", "Claim a whole suit at once when your hand and the table hold all four."),
    HouseRule.DRAWN_GAJI_WILD: ("Drawn Gaji is wild", "The Gaji takes any card even when it comes off the pile."),
    HouseRule.RUNNING_SCORE: ("Running score", "Points add up from deal to deal, and no prizes are paid."),
    HouseRule.LOST_GAJI_LEAVES: ("Lost Gaji leaves", "A Gaji dealt to the table is put aside for the deal."),
    HouseRule.LEFTOVER_RAIN: ("Leftover rain", "Ame (rain) cards left at the end go to the side that used the Gaji."),
}

_YAKU = {  # each one's name, and its two lines on the scroll
    "tsukihana": ("Tsukihana", "Tsukihana", "moon, flowers"),
    "noarashi": ("Noarashi", "Noarashi", "wild things"),
    "sugawara-pictures": ("Sugawara pictures", "Sugawara", "pictures"),
    "sugawara-ribbons": ("Sugawara ribbons", "Sugawara", "ribbons"),
    "awo-ribbons": ("Awo ribbons", "Awo", "ribbons"),
    "awo-pictures": ("Awo pictures", "Awo", "pictures"),
    "kusa-ribbons": ("Kusa ribbons", "Kusa", "ribbons"),
    "kusa-pictures": ("Kusa pictures", "Kusa", "pictures"),
}
_CRIES = {2: Cry("chu", "CHU, a big win!", Grade.FINE), 3: Cry("basa", "BASA, a huge win!", Grade.GRAND)}
_REMARKS = {  # by what decided the deal, and the size of its prize; 0 is a running score
    ("lead", 0): "A lead of {lead}.",
    ("tie-to-oya", 0): "A tie is shared, and the next deal goes to the Oya.",
    ("tie-to-next", 0): "A tie is shared, and the next deal goes to whoever plays first after the Oya.",
    ("lead", 1): "A lead of {lead}: a single prize{bid}.",
    ("lead", 2): "A lead of {lead} is CHU: a double prize{bid}.",
    ("lead", 3): "A lead of {lead} is BASA: a triple prize{bid}.",
    ("tie-to-oya", 1): "A tie goes to the Oya, who played first: a single prize{bid}.",
    ("tie-to-next", 1): "A tie goes to whoever plays first after the Oya: a single prize{bid}.",
}


def about_rules(preset: str, changed: int) -> str:
    if changed:
        name = PRESET_NAMES[preset or "leaflet"].lower()
        return f"Your own mix: the {name} rules, with {changed} of the house rules changed."
    return PRESETS.get(preset, "Families play in two ways. You will be asked which is yours.")


def sides(teams: int, players: int) -> str:
    return "Each alone" if teams == players else f"{teams} teams"


def unknown_house_rule(name: str) -> str:
    return f"The settings name a house rule that does not exist, and it is ignored: {name:.60}"


class SakuraTerms(Terms):
    rules: Sakura

    yaku_names: ClassVar[Mapping[str, str]] = {yaku: name for yaku, (name, _, _) in _YAKU.items()}
    groups: ClassVar[Mapping[str, GroupTerms]] = {
        "worth-20": GroupTerms("20 each", "20"),
        "worth-10": GroupTerms("10 each", "10"),
        "worth-5": GroupTerms("5 each", "5"),
    }
    lines: ClassVar[Mapping[str, str]] = {**Terms.lines, "rival-yaku": "Against {yaku}", "no-yaku": "No yaku"}
    refusals: ClassVar[Mapping[str, str]] = {
        **Terms.refusals,
        "no-hiki": "Hiki is a house rule, and this table is not playing it.",
        "hiki-needs-four": "Hiki needs all four cards of a suit between your hand and the table.",
    }
    endings = Endings(
        "The evening is drawn", "{names} wins the evening", "{names} win the evening", "{names} share the evening"
    )
    oya = "Oya"
    suit_word = "suit"
    wild_id = "gaji"
    scroll_caption = f"sets worth {YAKU_POINTS}"
    yaku_differ = False

    @property
    def _deducts(self) -> bool:
        return HouseRule.YAKU_DEDUCT in self.rules.house

    def suit(self, suit: str) -> str:
        return super().suit(suit) if self.by_month else SUIT_NAMES[suit].leaflet

    def card(self, card: Card) -> str:
        return "Gaji" if card == GAJI else super().card(card)

    def suit_badge(self, card: Card) -> str:
        return super().suit_badge(card) if self.by_month else self.suit(suit_of(card))

    def claimed(self, view: Public) -> tuple[str, ...]:
        return self.rules.claimed_suits(view)

    def card_worth(self, card: Card) -> str:
        return counted(points, "point") if (points := self.rules.points(card)) else "no points"

    def card_family(self, card: Card) -> str:
        names = SUIT_NAMES[suit_of(card)]
        family, nickname = (
            f"{names.leaflet} ({names.plant.lower()}), {names.month}",
            CARD_NICKNAMES.get(card, names.nickname),
        )
        return f"{family}, “{nickname}”" if nickname and nickname != self.card(card) and card != GAJI else family

    def yaku_row(self, goal: Goal) -> YakuRow:
        tip = super().yaku_row(goal).tip
        if self._deducts:
            tip = f"Take the {self.cards(goal.cards)}, and this yaku costs every other side {goal.points}."
        _, title, subtitle = _YAKU[goal.id]
        return YakuRow(title, subtitle, tip)

    def yaku_effect(self, view: Public, made: YakuMade, names: Sequence[Sequence[str]]) -> str:
        if self._deducts:
            return f"Every other side loses {made.points}"
        gain = super().yaku_effect(view, made, names)
        others = [side for side in view.sides_from(0) if side != made.side]
        makers = [side for side in others if yaku_in(view.captures[side])]
        if len(makers) == 1 and len(yaku_in(view.captures[made.side])) == 1:
            return f"{gain}. Two sides have a yaku now, so nobody loses {YAKU_POINTS}."
        if makers:
            return gain
        if len(others) > 1:
            return f"{gain}. The others lose {YAKU_POINTS} for having no yaku."
        if len(losers := names[others[0]]) > 1:
            return f"{gain}. {listed(losers)} lose {YAKU_POINTS} for having no yaku."
        return f"{gain}. {losers[0]} loses {YAKU_POINTS} for having no yaku."

    def standing(self, view: Public, side: Side) -> str:
        if view.oya is None:
            return ""
        cards, points = points_of(self.rules, view.captures[side]), self.rules.standing(view, side)
        if points == cards:
            return yaku_count(len(yaku_in(view.captures[side])))
        if points > cards:
            return f"{cards} + {points - cards} for yaku"
        return f"{cards} − {cards - points}: rival yaku" if self._deducts else f"{cards} − {cards - points}: no yaku"

    def remark(self, count: Count) -> str:
        bid = count.prize // count.prize_size if count.prize else 1
        times = f", times the bid of {bid}" if bid > 1 else ""
        return _REMARKS[count.decided_by, count.prize_size].format(lead=count.lead, bid=times)

    def cry(self, count: Count) -> Cry | None:
        return _CRIES.get(count.prize_size)

    def prize_factors(self, count: Count) -> list[tuple[str, int]]:
        factors = [(cry.id.upper(), count.prize_size)] if (cry := self.cry(count)) else []
        bid = count.prize // count.prize_size if count.prize else 1
        return [*factors, ("Bid", bid)] if bid > 1 else factors

    def grade(self, view: Public, side: Side, yaku: str) -> Grade:
        """All eight are alike, but a second in one deal is rare."""
        made = [event for event in view.history if isinstance(event, YakuMade) and event.side == side]
        return Grade.GRAND if len(made) > 1 else Grade.FINE

    def about_prizes(self) -> str:
        by = "at least" if HouseRule.ROUND_MARGINS in self.rules.house else "more than"
        return (
            "Prizes are the evening’s score. A win earns one from each loser. "
            f"Winning by {by} 50 is called CHU, and earns two; by {by} 100, BASA, and earns three."
        )

    def bid_risk(self, stake: int, *, may_rise: bool) -> str:
        if may_rise:
            return f"Losing would cost {stake} to {stake * LARGEST_PRIZE} prizes, or more if outbid."
        return f"Losing would cost {stake} to {stake * LARGEST_PRIZE} prizes."
