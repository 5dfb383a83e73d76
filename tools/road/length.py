"""Estimates how long a station takes, from what its recorded win asks. No person has been timed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from game.hanafuda.moves import Cut, Deal
from game.road.challenge import Attempt
from game.road.haiku.attempt import HaikuAttempt
from game.road.hanafuda.needs import HOME
from game.road.hanafuda.rounds import Position
from game.road.hanafuda.series import HanafudaAttempt
from game.road.stations import Station

# Assumed before anything was counted. Change a station to change its time, and leave these alone.
SECONDS = {
    "words": 60 / 200,
    "riddles": 20,  # looking over six prints
    "poems": 45,  # looking over six prints, and choosing three lines
    "positions": 20,  # taking in the cards
    "set moves": 10,
    "deal moves": 6,
    "others’ moves": 2,
    "results": 5,  # of a poem or a round
}
SHORTEST, LONGEST = 3, 8  # the minutes that a station is meant to take


def minutes(asked: Counter[str]) -> float:
    return sum(SECONDS[kind] * number for kind, number in asked.items()) / 60


def asked_by(station: Station, attempt: Attempt) -> Counter[str]:
    if isinstance(attempt, HaikuAttempt):
        asked = _at_haiku(attempt)
    else:
        assert isinstance(attempt, HanafudaAttempt)
        asked = _at_cards(attempt)
    demon = (station.demon.entrance, station.demon.defeat) if station.demon else ()
    return asked + Counter(words=_words((station.story, station.after, *demon)))


def _at_haiku(attempt: HaikuAttempt) -> Counter[str]:
    asked, read = Counter(results=len(attempt.hosts)), [attempt.challenge.goal, *attempt.challenge.aims]
    for host in attempt.hosts:
        asked["riddles" if host.is_riddle else "poems"] += 1
        read += [host.step.say, *(advice.reason for advice in host.puzzle.advice)]
        read += [line.text for line in host.puzzle.clue_of]
        read += [clue.means for clue in host.puzzle.questions]
    return asked + Counter(words=_words(read))


def _at_cards(attempt: HanafudaAttempt) -> Counter[str]:
    asked, read = Counter(results=len(attempt.tries)), [attempt.series.goal, *attempt.series.aims]
    for host in attempt.tries:
        round, own = host.round, "deal moves"
        read.append(round.goal)
        if isinstance(round, Position):
            read += [round.note, round.why]
            asked["positions"] += 1
            own = "set moves"
        for made, move in enumerate(host.match.moves):
            if not isinstance(move, Cut | Deal):
                asked[own if HOME in host.match.actors(made) else "others’ moves"] += 1
    return asked + Counter(words=_words(read))


def _words(texts: Iterable[str]) -> int:
    """A text that is shown again is read only once."""
    return sum(len(text.split()) for text in set(texts))
