"""The puzzles of one try: those that were written for it, and the rest dealt from the motifs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, permutations, product, takewhile

from game.haiku.box import Line, Print
from game.road.chance import PortableRandom
from game.road.haiku import hands, questions, tables
from game.road.haiku.puzzle import Puzzle, Step
from game.road.haiku.sights import PLACES, Clue, Motif, prints, sights
from game.road.haiku.tables import Table

_TRIES = 12  # at a table that is wished for, before a plainer one will do
_WITHOUT_PEOPLE = 0.7  # of deals. Every print has people or none, so left alone they would be in half the poems.


def deal(name: str, steps: Sequence[Step], written: Sequence[Sequence[Puzzle]], seed: int) -> list[Puzzle]:
    """`written` holds the riddles of the first tries. Where nothing can be dealt, they come round again."""
    puzzles: list[Puzzle] = []
    riddles = iter(written[seed % len(written)] if written else ())
    while len(puzzles) < len(steps):
        step, rng = steps[len(puzzles)], PortableRandom(seed).about(name, len(puzzles))
        riddle = next(riddles, None) if step.task == "guess" else None
        if riddle and (seed < len(written) or not step.deal):
            puzzles.append(replace(riddle, step=step))
        elif step.twist == "plan":
            puzzles += _three(step, puzzles, rng)
        else:
            puzzles.append(_dealt(step, puzzles, rng, last=len(puzzles) == len(steps) - 1))
    return [replace(each, prints=_laid_out(each.prints, name, seed)) for each in puzzles]


def _laid_out(six: Sequence[Print], name: str, seed: int) -> tuple[Print, ...]:
    """The same six lie in the same places throughout a try."""
    ids = sorted(each.id for each in six)
    return _prints(PortableRandom(seed).about(name, *ids).shuffled(ids))


def _prints(ids: Sequence[str]) -> tuple[Print, ...]:
    return tuple(prints()[id] for id in ids)


def _tables(step: Step, before: Sequence[Puzzle], rng: PortableRandom) -> Iterator[Table]:
    used = {each.secret.id for each in before}
    if step.again:
        six = [each.id for each in before[-1].prints]
        for secret in rng.shuffled(each for each in six if each not in used):
            for key in rng.shuffled(tables.keys_to(secret, six, 3, giveaways=True)):
                yield Table((secret, *(each for each in six if each != secret)), key)
    pool = frozenset(step.among or sights())
    usable = [each for each in hands.speakable(step) if each.sky or step.twist != "sky"]
    following = before[-1].second if before and step.twist == "chain" else None
    if named := following.id if following else step.secret:
        for again in range(_TRIES):
            yield from tables.lay(step.deal, [named], pool, rng.about(again), usable)
    sparse = {id for id in pool if len(sights()[id][0]) < tables.ROOMY}
    preferred = step.secrets or pool
    secrets = sorted(pool, key=lambda id: (id in used, id not in preferred, id in sparse, rng.rank(id, "secret")))
    keys = [each.key for each in before]
    fresh = [each for each in usable if not any(each in key for key in keys[-2:])]
    if rng.rank("people") < _WITHOUT_PEOPLE:
        fresh = [each for each in fresh if each.id not in ("people", "nobody")]
    lively = tables.lay(step.deal, [id for id in secrets[:_TRIES] if id not in used], pool, rng, fresh, commonplaces=1)
    yield from (each for each in lively if frozenset(each.key) not in keys)
    yield from tables.lay(step.deal, secrets, pool, rng, usable)
    raise ValueError(f"these prints allow no deal of the kind “{step.deal}”")


def _dealt(step: Step, before: Sequence[Puzzle], rng: PortableRandom, *, last: bool) -> Puzzle:
    choices = _tables(step, before, rng)
    table = next(choices)
    asks: tuple[Clue, ...] = ()
    while step.veil == "questions" and not (asks := questions.offer(_prints(table.prints), rng)):
        table = next(choices)
    if step.twist == "chain" and not last:
        others = takewhile(lambda each: each.prints[0] == table.prints[0], islice(choices, _TRIES))
        table = next((each for each in chain([table], others) if _leads_on(each, before)), table)
    six = _prints(table.prints)
    if step.task == "guess":
        riddle = _riddle(rng.shuffled(table.key), rng)
        return Puzzle(step, six, six[0], riddle, key=frozenset(table.key), questions=asks)
    hand, key = hands.deal(step, table, rng)
    laid = {"given": key[:1], "mend": rng.shuffled([*key[:2], *key[3:]])}.get(step.twist, [])
    paired = step.twist == "twin" or (step.twist == "chain" and not last)
    return Puzzle(step, six, six[0], tuple(laid), hand, six[1] if paired else None, frozenset(table.key))


def _leads_on(table: Table, before: Sequence[Puzzle]) -> bool:
    """Whether a chain's next print is new, and has enough in it for a poem that does not repeat the link."""
    following, old_link = table.prints[1], before[-1].secret.id if before else ""
    fresh = all(each.secret.id != following for each in before) and not any(old_link in m.plain for m in table.key[1:])
    return fresh and len(tables.shown_by(following)) >= tables.ROOMY


def _riddle(key: Sequence[Motif], rng: PortableRandom) -> tuple[Clue, ...]:
    return tuple(
        motif.clue(Line(f"road-{place}", rng.choice(motif.wordings[place])))
        for motif, place in zip(key, PLACES, strict=True)
    )


def _three(step: Step, before: Sequence[Puzzle], rng: PortableRandom) -> list[Puzzle]:
    """Three secrets on one table, and one hand for them all."""
    for table in _tables(step, before, rng):
        first, *others = table.prints
        pairs = {id: tables.keys_to(id, table.prints, 2) for id in others}
        for second, third in permutations(others, 2):
            for keys in product([table.key], pairs[second], pairs[third]):
                if len({motif for key in keys for motif in key}) == 6:
                    secrets = (first, second, third)
                    hand = hands.deal_for_three(table.prints, keys, secrets, rng)
                    return [Puzzle(step, _prints(table.prints), each, hand=hand) for each in _prints(secrets)]
    raise AssertionError("the tables end by raising")


def carried_on(puzzle: Puzzle, before: Puzzle, poem: Sequence[Clue]) -> Puzzle:
    """The puzzle as the last poem leaves it."""
    if puzzle.step.twist == "plan" and puzzle.prints == before.prints:
        blanks = (each for each in hands.sighs() if each.line not in before.clue_of)
        return replace(puzzle, hand=tuple((next(blanks),) if set(t) & set(poem) else t for t in before.hand))
    if puzzle.step.twist == "chain":
        link = poem[-1]
        hand = [
            tuple(clue for clue in token if (clue.means or clue.line) != (link.means or link.line))
            for token in puzzle.hand
        ]
        idle = min(hand, key=lambda token: (sum(clue.weight(puzzle.secret) for clue in token), len(token)))
        hand[hand.index(idle)] = (link,)
        return replace(puzzle, poem=(link,), hand=tuple(hand))
    return puzzle
