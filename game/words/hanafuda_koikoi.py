"""The words of Koi-Koi."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from game.hanafuda.cards import CUP, DECK, Card
from game.hanafuda.events import CountLine, Side
from game.hanafuda.goal import Goal
from game.hanafuda.koikoi.count import BRIGHT_SETS
from game.hanafuda.koikoi.house import HouseRule
from game.hanafuda.koikoi.rules import KoiKoi
from game.hanafuda.public import Public
from game.words.english import counted
from game.words.hanafuda_terms import Grade, GroupTerms, Terms, YakuRow, yaku_count

ABOUT = "For 2. Race to make a set, then stop and score, or call koi-koi and risk it for more."
PRESET_NAMES = {"standard": "Standard", "high-stakes": "High stakes"}
PRESETS = {
    "standard": "One koi-koi a deal. Seven points or more are doubled, and so is a win after the other’s call.",
    "high-stakes": "Call as often as you dare. Both start with 30 points, and the loser pays the winner.",
}
HOUSE_RULES = {  # each one's label and its explanation
    HouseRule.REPEATED_CALLS: ("Repeated calls", "Koi-koi may be called any number of times in a deal."),
    HouseRule.CALLS_ADD: ("Calls add", "Nothing is doubled. Your own calls add 1 each, and four or more multiply."),
    HouseRule.SETS_ADD: ("Sets add", "A set of animals or ribbons scores on top of their count."),
    HouseRule.SMALL_VIEWINGS: ("Small viewings", "A viewing scores 1, or 3 once you have called koi-koi."),
    HouseRule.LOSER_PAYS: ("Loser pays", "Both start with 30 points. The loser pays the winner, and is out at 0."),
    HouseRule.DEALERS_PRIVILEGE: ("Dealer’s privilege", "If the hands run out, the dealer scores 1 and deals again."),
    HouseRule.NO_LUCKY_HANDS: ("No lucky hands", "No hand wins at once. Four of a suit is dealt again."),
}
VIEWINGS = {  # by option: its label and its explanation
    "flower_viewing": ("Flower viewing", "The Sake Cup with the Curtain is a yaku."),
    "moon_viewing": ("Moon viewing", "The Sake Cup with the Moon is a yaku."),
}

_COUNTS = {"animals": "{} animals", "ribbons": "{} ribbons", "plains": "{} plains"}
_CUP_COUNTS_TWICE = "The Sake Cup counts both as an animal and as a plain."
_RAREST = ("five-brights", "four-brights", "rainy-four-brights", "poetry-and-blue-ribbons")


def about_rules(preset: str, *, changed: int) -> str:
    return f"{PRESET_NAMES[preset]}, with {counted(changed, 'house rule')} changed." if changed else PRESETS[preset]


def unknown_house_rule(name: str) -> str:
    return f"settings.yaml names a Koi-Koi house rule that the game does not know: {name!r:.60}. It is ignored."


class KoiKoiTerms(Terms):
    rules: KoiKoi

    yaku_names: ClassVar[Mapping[str, str]] = {
        "brights": "Brights",
        "five-brights": "Five brights",
        "four-brights": "Four brights",
        "rainy-four-brights": "Rainy four brights",
        "three-brights": "Three brights",
        "flower-viewing": "Flower viewing",
        "moon-viewing": "Moon viewing",
        "boar-deer-butterflies": "Boar, deer, butterflies",
        "poetry-ribbons": "Poetry ribbons",
        "blue-ribbons": "Blue ribbons",
        "poetry-and-blue-ribbons": "Poetry and blue ribbons",
        "animals": "Animals",
        "ribbons": "Ribbons",
        "plains": "Plains",
        "four-of-a-suit": "Four of a suit",
        "four-pairs": "Four pairs",
    }
    groups: ClassVar[Mapping[str, GroupTerms]] = {
        **Terms.groups,
        "plain": Terms.groups["plain"]._replace(about=f"The ordinary cards. {_CUP_COUNTS_TWICE}"),
    }
    lines: ClassVar[Mapping[str, str]] = {
        **Terms.lines,
        "doubled-for-seven": "Doubled for 7 or more",
        "doubled-for-call": "Doubled for the opponent’s koi-koi",
        "dealers-privilege": "Dealer’s privilege",
        "pays": "Pays",
    }
    remarks: ClassVar[Mapping[str, str]] = {
        "lucky-hand": "A lucky hand wins at once.",
        "stopped": "The winner chose to stop, and not to call koi-koi.",
        "yaku-after-call": "After a koi-koi, the next yaku ends the deal.",
        "yaku-on-last-card": "A yaku on a player’s last card ends the deal.",
        "ran-out": "The hands ran out, and nobody scores.",
        "ran-out-dealer-paid": "The hands ran out, so the dealer is paid 1.",
    }
    redeals: ClassVar[Mapping[str, str]] = {
        "suit-on-table": "Four cards of one suit lie on the table.",
        "suit-in-hand": "A hand holds all four cards of one suit.",
        "two-lucky-hands": "Both players were dealt a lucky hand.",
    }
    lucky_hands: ClassVar[Mapping[str, str]] = {
        "four-of-a-suit": "{name} shows a lucky hand: four of a suit.",
        "four-pairs": "{name} shows a lucky hand: four pairs.",
    }
    refusals: ClassVar[Mapping[str, str]] = {**Terms.refusals, "no-hiki": "There is no hiki in Koi-Koi."}

    def card_worth(self, card: Card) -> str:
        return "animal and plain" if card == CUP else super().card_worth(card)

    def yaku_row(self, goal: Goal) -> YakuRow:
        if goal.family == "brights":
            five, four, rainy, three = (each.points for each in BRIGHT_SETS)
            tip = (
                f"Three brights without the Rain Man score {three}. Four score {four}, or {rainy} with him. "
                f"All five score {five}."
            )
            return YakuRow(self.yaku_names[goal.heading], f"{three}–{five} points", tip)
        if goal.counting:
            cards = _COUNTS[goal.id].format(goal.size)
            tip = f"Any {cards} score {goal.points}, and each further one adds 1."
            if CUP in goal.cards:
                tip = f"{tip} {_CUP_COUNTS_TWICE}"
            return YakuRow(cards, counted(goal.points, "point"), tip)
        return super().yaku_row(goal)

    def standing(self, view: Public, side: Side) -> str:
        made = len(self.rules.yaku_held(view, side))
        lost = made and view.count and side not in view.count.winners
        return f"{yaku_count(made)}, unscored" if lost else yaku_count(made)

    def line(self, line: CountLine) -> str:
        if line.id in ("calls", "multiplied-for-calls"):
            return counted(line.number, "call")
        return super().line(line)

    def times(self, line: CountLine) -> int:
        if line.id == "multiplied-for-calls":
            return line.number - 2
        return 2 if line.id in ("doubled-for-seven", "doubled-for-call") else 0

    def grade(self, view: Public, side: Side, yaku: str) -> Grade:
        return Grade.GRAND if yaku in _RAREST else super().grade(view, side, yaku)

    def stop_lines(self, view: Public, side: Side) -> Sequence[CountLine]:
        return self.rules.stop_lines(view, side)

    def call_terms(self, view: Public, rival: str) -> list[str]:
        """Found by scoring the whole deck for each player, so that it is true under any house rules."""
        seat = view.actor
        calls = tuple(made + (each == seat) for each, made in enumerate(view.calls))
        imagined = replace(view, calls=calls, captures=(DECK, DECK))
        own, theirs = ({line.id: line for line in self.stop_lines(imagined, side)} for side in (seat, 1 - seat))
        said = ["You score only with a new or bigger yaku."]
        if "doubled-for-seven" in own:
            said.append("7 or more is doubled.")
        if line := own.get("multiplied-for-calls"):
            said.append(f"Your calls multiply it by {self.times(line)}.")
        elif line := own.get("calls"):
            said.append(f"Calling adds {line.points}.")
        if "doubled-for-call" in theirs:
            return [*said, f"If {rival} scores first, that score is doubled, and you get nothing."]
        return [*said, f"If {rival} scores first, you get nothing."]
