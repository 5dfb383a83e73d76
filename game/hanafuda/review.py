"""A finished deal looked back on by one seat: its chance of winning at each decision, and the turning points."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import dropwhile
from random import Random
from typing import cast

from game.hanafuda.events import Captured, Drew, Event, Played, TurnBegan
from game.hanafuda.moves import Deal, Play
from game.hanafuda.players.hint import Advice
from game.hanafuda.players.judge import Judgement, judge
from game.hanafuda.rules import Hanafuda
from game.hanafuda.view import View
from game.match import AnyMatch
from game.rules import Seat, Thought

MOST_POINTS = 3
LEAST_SWING = 0.15  # of the chance of winning, for luck to be a turning point
DECISIVE_SWING = 0.3  # and for it to come before a third mistake


@dataclass(frozen=True)
class Step:
    """One of the seat's decisions. A card and the choice of what it takes are one."""

    number: int  # of moves since the cards were dealt
    view: View  # as the seat knew the table
    judgement: Judgement

    @property
    def best(self) -> Advice:
        """The move played, unless another was clearly better."""
        return (self.judgement.better or self.judgement.played).choice

    @property
    def after(self) -> float:
        return self.judgement.played.chance

    @property
    def before(self) -> float:
        """The chance that the seat could have had. Whoever may stop has the deal in hand."""
        better = self.judgement.better
        return 1 if self.view.phase == "call" else max(self.after, better.chance if better else 0)


@dataclass(frozen=True)
class Luck:
    """What happened between a decision and the next, or the end."""

    start: float
    end: float
    events: tuple[Event, ...]
    opening: Advice | None  # the best move at the next decision

    @property
    def swing(self) -> float:
        return self.end - self.start


@dataclass(frozen=True)
class TurningPoint:
    step: Step
    luck: Luck | None = None  # without it, the step was a mistake or a fine move
    again: tuple[Step, ...] = ()  # others at which the same better move was missed


@dataclass(frozen=True)
class DealReview:
    seat: Seat
    steps: tuple[Step, ...]
    end: View

    @property
    def won(self) -> bool:
        assert self.end.count is not None
        return self.end.side_of(self.seat) in self.end.count.winners

    @property
    def mistakes(self) -> list[Step]:
        """The worst first."""
        return [step for step in self._weightiest_first() if step.judgement.better]

    def turning_points(self) -> list[TurningPoint]:
        """The worst mistakes, the widest swings of luck and the finest move, in order of play."""
        missed: dict[Advice, list[Step]] = {}
        for step in self.mistakes:
            missed.setdefault(step.best, []).append(step)
        errors = [TurningPoint(worst, again=tuple(others)) for worst, *others in missed.values()]
        fine = [TurningPoint(step) for step in self._weightiest_first() if step.judgement.obvious]
        swings = sorted(self._luck(), key=lambda pair: -abs(pair[1].swing))
        lucky = [TurningPoint(step, luck) for step, luck in swings if abs(luck.swing) >= LEAST_SWING]
        decisive = any(abs(luck.swing) >= DECISIVE_SWING for _, luck in swings)
        points = [*errors[:2], *lucky[:decisive], *fine[:1], *errors[2:], *lucky[decisive:], *fine[1:]][:MOST_POINTS]
        return sorted(points, key=lambda point: (point.step.number, point.luck is not None))

    def _weightiest_first(self) -> list[Step]:
        return sorted(self.steps, key=lambda step: -step.judgement.margin)

    def _luck(self) -> Iterator[tuple[Step, Luck]]:
        for step, then in zip(self.steps, (*self.steps[1:], None), strict=False):
            since = (then.view if then else self.end).history[len(step.view.history) :]
            unforeseen = tuple(dropwhile(lambda event: not isinstance(event, Drew | TurnBegan), since))
            chance, opening = (then.before, then.best) if then else (float(self.won), None)
            yield step, Luck(step.after, chance, unforeseen, opening)


def moves_of(match: AnyMatch, deal_number: int) -> range:
    """How many moves had been made at each moment of a deal, from the shuffle that counted to the count.

    Raises ValueError unless the deal has been played to its end.
    """
    if not 1 <= deal_number <= len(match.view(None).counts):
        raise ValueError(f"deal {deal_number} has not been played to its end")
    shuffles = [made for made, move in enumerate(match.moves, 1) if isinstance(move, Deal)]
    first = max(made for made in shuffles if match.view(None, made).deal_number == deal_number)
    return range(first, next((made for made in shuffles if made > first), len(match.moves) + 1))


def decisions(match: AnyMatch, deal_number: int, seat: Seat) -> Iterator[tuple[int, View, Advice]]:
    """Each with its number in the deal, what the seat knew, and what it chose. Bids are left out."""
    moments = moves_of(match, deal_number)
    history = match.view(None, moments[-1]).history
    for number, made in enumerate(moments[:-1]):
        if match.actors(made) != (seat,):
            continue
        view, move = match.view(seat, made), match.moves[made]
        if isinstance(move, Play):
            later = history[history.index(Played(seat, move.card)) :]
            taken = (event.taken for event in later if isinstance(event, Captured) and event.card == move.card)
            yield number, view, Advice(move, next(taken, ()))
        elif view.phase != "bid" and (view.phase != "take" or view.drawn):
            yield number, view, Advice(move)


def review(match: AnyMatch, deal_number: int, seat: Seat) -> Thought[DealReview]:
    """The same deal always gets the same review."""
    rules, steps = cast(Hanafuda, match.rules), []
    for number, view, played in decisions(match, deal_number, seat):
        steps.append(Step(number, view, (yield from judge(rules, view, played, Random(number)))))
    return DealReview(seat, tuple(steps), match.view(seat, moves_of(match, deal_number)[-1]))
