"""Stand-ins for a traveller at the stations of Haiku. None is told a riddle's secret.

They cannot see pictures. Each is told whether a line suits a print, as the station has it, but is told wrongly now and
then, and more often while the print is veiled. So their figures measure a station's logic, and a blind trial its poems.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, permutations, product
from random import Random

from game.haiku.box import Print
from game.haiku.model import Compose
from game.haiku.verse import Verse
from game.road.haiku import dealing, judging, questions
from game.road.haiku.attempt import HaikuAttempt, HaikuChallenge
from game.road.haiku.host import LOOKS, SPOTS, PuzzleHost
from game.road.haiku.host import TRAVELLER as SEAT
from game.road.haiku.puzzle import Puzzle
from game.road.haiku.sights import PLAIN, Clue
from tools.road.stand_ins import TRAVELLER, Skill

_MISTAKES = {"random": 0.5, "middling": 0.1, "strong": 0.01}  # the chance of misjudging one line on one print
_VEILED = 0.2  # what is added to that by a whole veil
_CONSIDERED = 60  # poems, by the middling poet
_ORDERED = ("chain", "farewell")


def play(challenge: HaikuChallenge, skill: Skill, seed: int) -> HaikuAttempt:
    attempt, rng = challenge.begin(seed, TRAVELLER), Random(f"{challenge.id} {skill} {seed}")
    while not attempt.verdict:
        host = attempt.go_on()
        if host.is_riddle:
            _guess(attempt, host, skill, rng)
        else:
            seal(host, *_compose(attempt, host, skill, rng))
    return attempt


def win(challenge: HaikuChallenge, seed: int = 0) -> HaikuAttempt:
    attempt = challenge.begin(seed, TRAVELLER)
    while not attempt.verdict:
        host = attempt.go_on()
        if host.is_riddle:
            _choose(host, host.puzzle.secret, host.puzzle.poem)
        else:
            seal(host, *best_poem(attempt, host))
    return attempt


def best_poem(attempt: HaikuAttempt, host: PuzzleHost) -> tuple[Print, Sequence[Clue]]:
    """For a poet who sees truly."""
    return _best(attempt, host, host.puzzle, list(poems(host.puzzle, attempt.challenge)), plans=True)


def seal(host: PuzzleHost, secret: Print, poem: Sequence[Clue]) -> None:
    host.submit(SEAT, Compose(SEAT, secret, tuple(Verse(clue.line) for clue in poem)), host.turn)
    host.let_companions_agree()
    host.turn_token(SEAT, host.turn)


def poems(puzzle: Puzzle, challenge: HaikuChallenge) -> Iterator[tuple[Print, Sequence[Clue]]]:
    """All that may be sealed; in every order only where that matters."""
    ordered = puzzle.step.twist in _ORDERED or any(aim.polish == "narrowing" for aim in challenge.targets)
    for tokens in permutations(puzzle.hand, 3) if ordered else combinations(puzzle.hand, 3):
        for poem in product(*tokens):
            if not judging.objection(puzzle, poem):
                yield from ((secret, poem) for secret in (puzzle.prints if puzzle.step.free else [puzzle.secret]))


def _seen(clue: Clue, mistakes: dict[Print, float], rng: Random) -> Clue:
    plain = (each.id for each, odds in mistakes.items() if (clue.weight(each) == PLAIN) != (rng.random() < odds))
    return replace(clue, plain=frozenset(plain), faint=frozenset()) if clue.means else clue


def _compose(attempt: HaikuAttempt, host: PuzzleHost, skill: Skill, rng: Random) -> tuple[Print, Sequence[Clue]]:
    puzzle = host.puzzle
    if skill == "random":
        return rng.choice(list(poems(puzzle, attempt.challenge)))
    mistakes = dict.fromkeys(puzzle.prints, _MISTAKES[skill])
    seen = {clue: _seen(clue, mistakes, rng) for clue in puzzle.clue_of.values()}
    hand = tuple(tuple(seen[clue] for clue in token) for token in puzzle.hand)
    believed = replace(puzzle, hand=hand, poem=tuple(seen[clue] for clue in puzzle.poem))
    choices = list(poems(believed, attempt.challenge))
    rng.shuffle(choices)
    if skill == "middling":  # it thinks first of the lines that suit its print
        choices.sort(key=lambda each: -judging.score(believed, each[1], each[0]))
        del choices[_CONSIDERED:]
    return _best(attempt, host, believed, choices, plans=skill == "strong")


def _best(
    attempt: HaikuAttempt,
    host: PuzzleHost,
    puzzle: Puzzle,
    choices: Sequence[tuple[Print, Sequence[Clue]]],
    *,
    plans: bool,
) -> tuple[Print, Sequence[Clue]]:
    def merits(choice: tuple[Print, Sequence[Clue]]) -> list[bool]:
        return [judging.polished(puzzle, choice[1], choice[0], aim.polish) for aim in attempt.challenge.targets]

    found = sorted((each for each in choices if _is_found(puzzle, *each)), key=merits, reverse=True)
    later = attempt.sharing_the_table(host)[1] if plans and puzzle.step.twist == "plan" else []
    if later:  # the fewer telling lines are spent, the sooner a plan is found
        found.sort(key=lambda each: sum(bool(clue.means) for clue in each[1]))
    lasting = (each for each in found if _leaves_enough(attempt.challenge, puzzle, each[1], later))
    return next(lasting, (found or choices)[0])


def _is_found(puzzle: Puzzle, secret: Print, poem: Sequence[Clue]) -> bool:
    return judging.guess(puzzle, poem, secret) == secret


def _leaves_enough(challenge: HaikuChallenge, puzzle: Puzzle, poem: Sequence[Clue], later: Sequence[Puzzle]) -> bool:
    if not later:
        return True
    after = dealing.carried_on(later[0], puzzle, poem)
    found = (each for secret, each in poems(after, challenge) if _is_found(after, secret, each))
    by_tokens = {frozenset(token for token in after.hand if set(token) & set(each)): each for each in found}
    return any(_leaves_enough(challenge, after, each, later[1:]) for each in by_tokens.values())


def _guess(attempt: HaikuAttempt, host: PuzzleHost, skill: Skill, rng: Random) -> None:
    puzzle = host.puzzle
    if skill == "random":
        _choose(host, rng.choice(puzzle.prints), rng.sample(puzzle.poem, 3))
        return
    if puzzle.questions:
        _ask(host, skill, rng)
        return
    share = host.looks_left // (len(attempt.puzzles) - len(attempt.marks))
    for at in range(min(share, LOOKS.get(host.step.veil, 0))):
        host.look(at % 6 * SPOTS + at // 6 if host.step.veil == "dark" else at)
    mistakes = {each: _MISTAKES[skill] + _veiled(host, skill) for each in puzzle.prints}
    poem = [_seen(clue, mistakes, rng) for clue, shown in zip(puzzle.poem, host.lines_shown, strict=True) if shown]
    scores = {each: judging.score(puzzle, poem, each) + rng.random() / 2 for each in puzzle.prints}
    for advice in puzzle.advice:
        scores[advice.choice] += 1 if bool(advice.fault) == (rng.random() < 2 * _MISTAKES[skill]) else -1
    if host.step.twist == "ahead":
        _eliminate(attempt, host, scores, mistakes, rng)
    _choose(host, max(scores, key=scores.__getitem__), poem)


def _ask(host: PuzzleHost, skill: Skill, rng: Random) -> None:
    """It asks what best halves the prints that it believes are left. The strong player also looks ahead."""
    prints = host.puzzle.prints
    seen = [_seen(each, dict.fromkeys(prints, _MISTAKES[skill]), rng) for each in host.puzzle.questions]

    def likeliest() -> list[Print]:
        told = [(seen[at], yes) for at, (_, yes) in zip(host.looks, host.answers, strict=True)]
        fits = {each: sum(bool(clue.weight(each)) == yes for clue, yes in told) for each in prints}
        return [each for each in prints if fits[each] == max(fits.values())]

    def cost(at: int) -> tuple[bool, int]:
        sides = questions.sides(seen[at], likeliest())
        risky = skill == "strong" and not all(questions.settle(seen, each, host.looks_left - 1) for each in sides)
        return risky, max(map(len, sides))

    while host.looks_left:
        host.look(min((at for at in range(len(seen)) if at not in host.looks), key=cost))
    _choose(host, rng.choice(likeliest()), ())


def _veiled(host: PuzzleHost, skill: Skill) -> float:
    """A strong player makes twice as much of a glimpse."""
    enough = {"dark": 12, "mist": 4, "memory": 6, "worn": 3, "indigo": 1}.get(host.step.veil)
    hidden = max(0, 1 - len(host.looks) / enough) if enough else 0
    return _VEILED * hidden / 2 / (2 if skill == "strong" else 1)


def _eliminate(
    attempt: HaikuAttempt, host: PuzzleHost, scores: dict[Print, float], mistakes: dict[Print, float], rng: Random
) -> None:
    """Add to each print's score the best that the poems still to come could do without it."""
    before, after = attempt.sharing_the_table(host)
    for each in before:  # these have been revealed
        del scores[each.secret]
    later = [[_seen(clue, mistakes, rng) for clue in each.poem] for each in after]
    for one in scores:
        ways = permutations([each for each in scores if each != one], len(later))
        scores[one] += max(
            sum(judging.score(host.puzzle, *pair) for pair in zip(later, way, strict=True)) for way in ways
        )


def _choose(host: PuzzleHost, one: Print, poem: Sequence[Clue]) -> None:
    if host.step.veil == "memory":
        host.turn_prints_over()
    if host.step.twist == "stray":
        host.mark_stray(min(range(3), key=lambda i: poem[i].weight(one)))
    host.agree(SEAT, one, host.turn)
