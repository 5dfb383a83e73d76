"""What the album says, and the cards by which it shows each yaku."""

from __future__ import annotations

from datetime import date
from typing import NamedTuple

from game.hanafuda.cards import BLUE_RIBBONS, DECK, POETRY_RIBBONS, Cards, of_suit
from game.hanafuda.games import definition_of
from game.registry import GAMES, HAIKU, Family
from game.road.progress import Traveller
from game.road.rewards import Reward, next_reward
from game.road.standing import Standing
from game.road.stations import road
from game.store.records import Guesser, Record
from game.store.settings import PLAIN
from game.words.english import counted

HELP = "A win with a hint, a take-back or open hands is counted apart, and makes no best score or streak."
TOGETHER = "From finished journeys. The table guesses together, so a poem counts for all who were guessing."
NO_GAMES = "Choose Haiku or Hanafuda on the menu, and your games will be written here, with your best scores."
NO_POEMS = "Finish a journey of Haiku, and see how often your poems are found, and by whom."
THINGS = {"card_back": "Card backs", "cushion": "Cushions", "doll": "Kokeshi dolls"}
_NOUNS = {"card_back": "card back", "cushion": "cushion", "doll": "doll"}
_PAIRED = ("plum", "iris", "grass", "maple")
_NOT_AIMED_FOR = {  # the yaku that are no game's goal
    "poetry-and-blue-ribbons": (POETRY_RIBBONS + BLUE_RIBBONS, "Take both sets of ribbons."),
    "four-of-a-suit": (of_suit(DECK, "cherry"), "Be dealt all four cards of any suit."),
    "four-pairs": (tuple(card for suit in _PAIRED for card in of_suit(DECK, suit)[:2]), "Be dealt any four pairs."),
}


class Specimen(NamedTuple):
    yaku: str
    name: str
    cards: Cards
    how: str


def specimens(game: str) -> list[Specimen]:
    """Every yaku of a hanafuda game."""
    definition = definition_of(game)
    terms = definition.terms(rules := definition.rules_from({}))
    shown = {
        goal.id: (tuple(dict.fromkeys((*goal.required, *goal.cards)))[: goal.size], terms.yaku_row(goal).tip)
        for goal in rules.goals()
    } | _NOT_AIMED_FOR
    return [Specimen(yaku, name, *shown[yaku]) for yaku, name in terms.yaku_names.items() if yaku in shown]


def short_date(day: date) -> str:
    return f"{day.day} {day:%b} {day.year}"


def kind_title(kind: str) -> str:
    game, _, level = kind.partition("/")
    return GAMES[game].load().record_kind(GAMES[game].title, level) if game in GAMES else kind


def wins(record: Record, kind: str) -> str:
    return f"won {record.won[kind] - record.helped[kind]:,} of {record.played[kind]:,}"


def feats(record: Record, kind: str) -> str:
    best, streak, longest = record.best[kind], record.streak[kind], record.longest[kind]
    journey = family_of(kind) == HAIKU
    parts = (
        best and (f"best: {counted(best, 'step')} to spare" if journey else f"best: {counted(best, 'point')}"),
        longest > 1 and f"streak: {longest:,}{f' (now {streak:,})' if streak else ''}",
        record.helped[kind] and f"{record.helped[kind]:,} more with help",
    )
    return " · ".join(part for part in parts if isinstance(part, str))


def made(record: Record, yaku: str, on_road: date | None) -> str:
    times, day = record.yaku[yaku], record.first_made.get(yaku)
    if on_road and (not times or (day and on_road < day)):
        return f"On the road, {short_date(on_road)}"
    if not times:
        return "Still to make"
    often = {1: "once", 2: "twice"}.get(times, f"{times:,} times")
    return f"First on {short_date(day)} · {often}" if day else f"Made {often}, first in an older game"


def first_beaten(standing: Standing) -> str:
    if standing.first_beaten:
        return f"First beaten on {short_date(standing.first_beaten)}"
    return "Beaten" if standing.is_beaten else "Still to beat"


def guesser_name(guesser: Guesser) -> str:
    return guesser.id.removeprefix("mask_").title() if guesser.is_companion else guesser.id


def whereabouts(traveller: Traveller) -> str:
    if road().is_walked(traveller):
        return "has walked the whole road to Kyoto"
    if traveller.stays:
        return f"has come as far as {road().reached(traveller).name}"
    return "The road to Kyoto begins at this bridge"


def days_played(traveller: Traveller) -> str:
    days = len(traveller.days_played)
    return f"and the puzzles of {counted(days, 'day')}" if days else ""


def family_of(kind: str) -> Family | None:
    """None for a game that this release does not have."""
    game = GAMES.get(kind.partition("/")[0])
    return game.family if game else None


def poems_found(record: Record) -> str:
    read = record.poems["read"]
    return f"{record.poems['found']:,} of {counted(read, 'poem')} found" if read else "Who will understand you best?"


def reward_name(reward: Reward) -> str:
    return "Classic" if reward.style == PLAIN else reward.style.title()


def reward_title(reward: Reward) -> str:
    return f"the {reward_name(reward)} {_NOUNS[reward.thing]}"


def reward_earned(reward: Reward) -> str:
    return f"A new {_NOUNS[reward.thing]}: {reward_name(reward)}"


def reward_wanting(reward: Reward, stamps: int) -> str:
    return f"{counted(reward.stamps - stamps, 'more stamp')} will earn {reward_title(reward)}."


def coming(stamps: int) -> str:
    return reward_wanting(reward, stamps) if (reward := next_reward(stamps)) else "Every gift of the road is yours."
