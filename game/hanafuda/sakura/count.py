"""Sakura's card points and eight yaku, and the count at the end of a deal."""

from __future__ import annotations

from functools import lru_cache

from game.hanafuda.cards import FACTS, UMBRELLA, Cards, by_month
from game.hanafuda.events import Count, CountLine, Side
from game.hanafuda.public import Public
from game.hanafuda.sakura.house import HouseRule

_KIND_POINTS = {"bright": 20, "ribbon": 10, "animal": 5, "plain": 0}
POINTS = {card: _KIND_POINTS[facts.kind] for card, facts in FACTS.items()} | {UMBRELLA: 5, "paulownia-yellow": 10}
YAKU_POINTS = 50
YAKU: dict[str, Cards] = {
    "tsukihana": ("cherry-curtain", "grass-moon", "chrysanthemum-cup"),
    "noarashi": ("maple-deer", "grass-geese", "clover-boar"),
    "sugawara-pictures": ("cherry-curtain", "pine-crane", "plum-warbler"),
    "sugawara-ribbons": ("cherry-ribbon", "plum-ribbon", "pine-ribbon"),
    "awo-ribbons": ("chrysanthemum-ribbon", "peony-ribbon", "maple-ribbon"),
    "awo-pictures": ("chrysanthemum-cup", "peony-butterflies", "maple-deer"),
    "kusa-ribbons": ("iris-ribbon", "wisteria-ribbon", "clover-ribbon"),
    "kusa-pictures": ("iris-bridge", "wisteria-cuckoo", "clover-boar"),
}
LARGEST_PRIZE = 3  # BASA


def yaku_in(captures: Cards) -> list[str]:
    held = set(captures)
    return [yaku for yaku, cards in YAKU.items() if held.issuperset(cards)]


def prize_for(lead: int, house: frozenset[HouseRule]) -> int:
    if HouseRule.ROUND_MARGINS in house:
        return 1 + (lead >= 50) + (lead >= 100)
    return 1 + (lead > 50) + (lead > 100)


def count(view: Public, house: frozenset[HouseRule]) -> Count:
    assert view.oya is not None
    seats = view.playing_from(view.oya)
    order = view.sides_from(view.oya)
    lines = _lines(view.captures, order, house)
    points = {side: sum(line.points for line in lines if line.side == side) for side in order}
    winner, runner_up, *_ = sorted(order, key=lambda side: -points[side])  # stable, so a tie goes by order of play
    lead = points[winner] - points[runner_up]

    running = HouseRule.RUNNING_SCORE in house
    size = prize_for(lead, house)
    prize = size * view.multiplier
    paid = points if running else {side: prize * (len(order) - 1) if side == winner else -prize for side in order}
    return Count(
        lines=lines,
        points=tuple(points.get(side) for side in range(len(view.sides))),
        winners=tuple(side for side in order if points[side] == points[winner]) if running else (winner,),
        payments=tuple(paid.get(side, 0) for side in range(len(view.sides))),
        next_dealer=next(seat for seat in seats if view.side_of(seat) == winner),
        prize=None if running else prize,
        prize_size=0 if running else size,
        decided_by="lead" if lead else "tie-to-oya" if winner == order[0] else "tie-to-next",
        lead=lead,
    )


@lru_cache(8)  # the table asks for each side's standing, at each step of a move
def _lines(captures: tuple[Cards, ...], order: tuple[Side, ...], house: frozenset[HouseRule]) -> tuple[CountLine, ...]:
    counting = {side: by_month(card for card in captures[side] if POINTS[card]) for side in order}
    lines = [CountLine(side, "cards", sum(POINTS[card] for card in cards), cards) for side, cards in counting.items()]
    made = [(side, yaku) for side in order for yaku in yaku_in(captures[side])]
    if HouseRule.YAKU_DEDUCT in house:
        for maker, yaku in made:
            lines += [CountLine(side, "rival-yaku", -YAKU_POINTS, YAKU[yaku], yaku) for side in order if side != maker]
        return tuple(lines)
    lines += [CountLine(side, "yaku", YAKU_POINTS, YAKU[yaku], yaku) for side, yaku in made]
    makers = {side for side, _ in made}
    if len(makers) == 1:
        lines += [CountLine(side, "no-yaku", -YAKU_POINTS) for side in order if side not in makers]
    return tuple(lines)
