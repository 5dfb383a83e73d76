"""Finding a print by asking yes or no."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from game.haiku.box import Line, Print
from game.road.chance import PortableRandom
from game.road.haiku.sights import Clue, motifs

OFFERED, ASKED = 6, 3
_UNASKED = ("nobody", "glow", "hat", "load", "road", "roof")  # a double negative, or too easily disputed


def offer(six: Sequence[Print], rng: PortableRandom) -> tuple[Clue, ...]:
    """Questions with no doubtful answer, by which any of the six can be found for certain. Empty if there are none."""
    ids = {each.id for each in six}
    clear = [m for m in motifs().values() if m.id not in _UNASKED and m.faint.isdisjoint(ids) and m.plain & ids]
    clear = sorted(rng.shuffled(clear), key=lambda m: abs(len(m.plain & ids) - len(six) / 2))[:OFFERED]
    offered = tuple(m.clue(Line(f"road-ask-{m.id}", m.means)) for m in rng.shuffled(clear))
    return offered if len(offered) == OFFERED and settle(offered, six, ASKED) else ()


def sides(question: Clue, prints: Collection[Print]) -> tuple[list[Print], list[Print]]:
    """Those of which the answer is yes, and the rest."""
    return [each for each in prints if question.weight(each)], [each for each in prints if not question.weight(each)]


def settle(questions: Sequence[Clue], prints: Collection[Print], left: int) -> bool:
    """Whether `left` questions, well chosen, tell these prints apart whatever the answers are."""
    if len(prints) <= 1 or len(prints) > 2**left:
        return len(prints) <= 1
    return any(all(settle(questions, side, left - 1) for side in sides(each, prints)) for each in questions)
