"""What the road and the day's page say. The tale itself is in assets/road/road.yaml."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date

from game.road.progress import MOST_STAMPS, DayResult, StationRecord, Traveller
from game.road.stations import HELP_AFTER, Place, Road, Station
from game.words.english import counted, dated

GAMES = {"haiku": "Haiku", "hanafuda": "Hanafuda"}
PUZZLES = {"haiku": "riddle", "hanafuda": "deal"}
WEEKDAYS = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")

AFTER_THE_END = "Every station stays open, and each day brings a new riddle and a new deal."
START_AGAIN = "Start this station again? The moves of this try are dropped, and it counts as a failure."
EACH_DAY = "Each day, everyone has the same riddle and the same deal. Any earlier day can be played."
COPIED = "Copied. Paste it into a message: it tells how you did, and gives nothing away."
NO_CLIPBOARD = "This computer has no clipboard to copy to."
FIRST_STANDS = "For pleasure: the first result stands."
GOING_ROUND = "Walk on with no stamp. You can come back at any time."


def heading(place: Place) -> str:
    if isinstance(place, Station):
        return f"{place.number} · {place.name}"
    return f"The {PUZZLES[place.family]} of {place.day.day} {place.day:%B}"


def bookmark(place: Place) -> str:
    return f"The road · station {place.number}, {place.name}" if isinstance(place, Station) else heading(place)


def restarted(place: Place) -> str:
    name = place.name if isinstance(place, Station) else heading(place)
    return f"{name} has changed since you left it, so it begins again. Your stamps are safe."


def standing(road: Road, traveller: Traveller) -> str:
    if not traveller.stays:
        return "has not set out"
    where = "has reached Kyoto" if road.is_walked(traveller) else f"at {road.reached(traveller).name}"
    return f"{where}, with {counted(traveller.stamps, 'stamp')}"


def outlook(road: Road, traveller: Traveller) -> str:
    """The map's one line."""
    station = road.reached(traveller)
    if not traveller.stays:
        return "Each station has a short puzzle, and the first ones teach you both games."
    if road.is_walked(traveller):
        left = MOST_STAMPS * len(road.stations) - traveller.stamps
        waiting = f"{counted(left, 'stamp')} can still be won: click any station."
        return f"The road is walked. {waiting if left > 0 else 'Not one stamp is missing.'}"
    if station.demon:
        return f"Something bars the road at {station.name}."
    if station.is_last:
        return "Kyoto lies below you."
    return (
        f"{counted(len(road.stations) - station.number, 'station')} from Kyoto. Click any behind you to play it again."
    )


def not_open(reached: Station) -> str:
    return f"The road is open as far as {reached.name}."


def before_playing(station: Station, traveller: Traveller) -> str:
    if station.id in traveller.attempts:
        return "You left this one half played."
    return (
        "Stamps are kept from every try."
        if traveller.stay(station.id).tries
        else "Each aim earns a stamp. Only the first is needed to pass."
    )


def after_failing(stay: StationRecord) -> str:
    if stay.is_behind:
        return "Nothing is lost by trying."
    if stay.tries < HELP_AFTER:
        return "Nothing is lost. If the next try fails too, there is a hint and a way round."
    return "Take the hint, or go round and come back later."


def outcome(passed: bool, new: int, missing: int) -> str:
    """`new` and `missing` count stamps."""
    if not passed:
        return "Not this time"
    if not new:
        return "Passed again"
    return "Passed" if missing > 0 else "Every stamp!"


def seal(station: Station, stay: StationRecord) -> str:
    if stay.passed_on:
        return f"The seal of {station.name}, given on {dated(stay.passed_on)}."
    went_round = "You went round this way. " * stay.gone_round
    return f"{went_round}The seal of {station.name} goes here when you pass."


def stamps_held(traveller: Traveller) -> str:
    return f"You have {counted(traveller.stamps, 'stamp')}."


def result_line(day: date, results: Mapping[str, DayResult]) -> str:
    """By family. It tells how it went, and nothing of what was on the table."""
    parts = [f"Hana & Haiku, {dated(day)}"]
    for family, result in results.items():
        stars = "★" * len(result.stamps) + "☆" * (MOST_STAMPS - len(result.stamps))
        marks = "".join("○" if mark else "×" for mark in result.marks)
        if result.over_par is not None:
            marks = f"par {result.over_par:+}" if result.over_par else "par"
        parts.append(" ".join(filter(None, (PUZZLES[family].title(), marks, stars))))
    return " · ".join(parts)


def colophon(road: Road, traveller: Traveller) -> str:
    days = sorted(stay.passed_on for stay in traveller.stays.values() if stay.passed_on)
    arrived = traveller.stay(road.stations[-1].id).passed_on
    stamps = f"{traveller.stamps} of {MOST_STAMPS * len(road.stations)} stamps"
    if not arrived:
        return f"Walked from Edo to Kyoto, with {stamps}."
    return f"Left Edo on {dated(days[0])}, and came to Kyoto on {dated(arrived)}, with {stamps}."
