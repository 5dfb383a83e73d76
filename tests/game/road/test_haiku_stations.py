import json
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from hashlib import sha256

import pytest

from game.assets import read_manifest
from game.haiku.box import Line
from game.haiku.model import Compose
from game.haiku.verse import Verse
from game.packs.ours import our_prints
from game.road.haiku import challenges, judging, questions
from game.road.haiku.host import TRAVELLER as SEAT
from game.road.haiku.puzzle import Puzzle, Step
from game.road.haiku.sights import ABSENT, PLAIN, lines, motifs, prints, sights
from game.road.stations import road
from game.rules import IllegalMove
from game.words import road_haiku as words
from tests.support.road_haiku import NUMBERS
from tools.road import haiku as stand_ins
from tools.road.stand_ins import TRAVELLER

YEAR = [date(2027, 1, 1) + timedelta(days) for days in range(365)]
TAGS = {each.print.id: each.tags for pack in our_prints() for each in pack.artworks}
# Where a motif is not simply the tag of its name. The glow of a sky has no tag.
TAGS_OF = {
    "lamp": {"lantern", "window"},
    "rock": {"rock", "cliff"},
    "field": {"field", "rice"},
    "fire": {"fire", "fireworks"},
    "cloth": {"cloth", "banner"},
    "mountain": {"mountain", "fuji"},
}


@cache
def station(number):
    return road().stations[number - 1].challenge(challenges)


def tagged(motif, id):
    return "people" not in TAGS[id] if motif == "nobody" else bool(TAGS_OF.get(motif, {motif}) & TAGS[id])


def best(puzzle, poem):
    scores = {each: judging.score(puzzle, poem, each) for each in puzzle.prints}
    return {each for each in scores if scores[each] == max(scores.values())}


def test_the_sights_agree_with_the_tags():
    untagged = [(m.id, id) for m in motifs().values() for id in m.plain if m.id != "glow" and not tagged(m.id, id)]
    denied = [(m.id, id) for m in motifs().values() for id in m.absent if m.id != "glow" and tagged(m.id, id)]
    assert (untagged, denied) == ([], [])
    assert {name for plain, faint in sights().values() for name in plain + faint} == motifs().keys()
    assert {id for motif in motifs().values() for id in motif.tokens} <= lines().keys()


@pytest.mark.parametrize("number", NUMBERS)
def test_every_try_can_earn_every_stamp(number):
    for seed in range(3):
        attempt = stand_ins.win(station(number), seed)
        assert attempt.verdict.met == (True, True, True), seed
        assert station(number).resume(json.loads(json.dumps(attempt.encode())), TRAVELLER).verdict == attempt.verdict


@pytest.mark.parametrize("number", NUMBERS)
def test_a_riddle_points_at_one_print(number):
    for seed in range(6):
        puzzles = station(number).begin(seed, TRAVELLER).puzzles
        for i, puzzle in enumerate(puzzles):
            if puzzle.step.task == "guess":
                later = {each.secret for each in puzzles[i + 1 : i + 3 - i % 3]} if number == 14 else set()
                assert best(puzzle, puzzle.poem) - later == {puzzle.secret}, (seed, i)
            if puzzle.advice:
                left = best(puzzle, puzzle.poem[:2])
                assert len(left) == 3
                assert all(each.choice in left for each in puzzle.advice)
                assert all((each.choice == puzzle.secret) != bool(each.fault) for each in puzzle.advice)


@pytest.mark.parametrize("number", NUMBERS)
def test_a_retry_is_dealt_afresh(number):
    tries = [station(number).begin(seed, TRAVELLER).puzzles for seed in range(3)]
    asked = [{(each.secret, each.poem, each.hand) for each in puzzles} for puzzles in tries]
    assert len(set().union(*asked)) == sum(map(len, asked))


@pytest.mark.parametrize("number", [each for each in NUMBERS if each > 7])
def test_random_play_seldom_passes(number):
    assert sum(stand_ins.play(station(number), "random", seed).verdict.passed for seed in range(5)) <= 1


def test_a_year_of_riddles_is_fair_by_the_tags():
    name_of = {motif.means: motif.id for motif in motifs().values()}
    poems = set()
    for day in YEAR:
        for puzzle in challenges.daily(day).begin(0, TRAVELLER).puzzles:
            about = [name_of[clue.means] for clue in puzzle.poem]

            def shows(motif, id):
                return id in motifs()[motif].plain if motif == "glow" else tagged(motif, id)

            counts = {each: sum(shows(motif, each.id) for motif in about) for each in puzzle.prints}
            own = counts.pop(puzzle.secret)
            if puzzle.step.twist == "contrary":
                assert own == 0 < min(counts.values()), day
            else:
                assert own == (2 if puzzle.step.twist == "stray" else 3) > max(counts.values()), day
            poems.add((puzzle.secret, puzzle.poem))
    assert len(poems) > 3 * len(YEAR) * 0.95  # few come twice


def test_an_answer_seldom_returns_within_a_fortnight():
    secrets = [each.secret for day in YEAR[:42] for each in challenges.daily(day).begin(0, TRAVELLER).puzzles]
    assert sum(secret in secrets[max(0, i - 42) : i] for i, secret in enumerate(secrets)) <= 2


def test_the_days_riddles_never_change():
    dealt = [
        (puzzle.secret.id, [each.id for each in puzzle.prints], [clue.line.text for clue in puzzle.poem])
        for day in YEAR[:30]
        for puzzle in challenges.daily(day).begin(0, TRAVELLER).puzzles
    ]
    assert sha256(json.dumps(dealt).encode()).hexdigest()[:12] == "d2c17bf6514b"


def test_a_tie_goes_against_the_poet_and_the_miss_says_why():
    host = station(44).begin(0, TRAVELLER).go_on()
    puzzle = host.puzzle
    secret, poem = next(
        (secret, poem)
        for secret, poem in stand_ins.poems(puzzle, station(44))
        if secret in best(puzzle, poem) != {secret} and any(clue.weight(secret) == ABSENT for clue in poem)
    )
    stand_ins.seal(host, secret, poem)
    assert not host.result.hit
    assert host.result.guess in best(puzzle, poem)
    false = next(clue for clue in poem if clue.weight(secret) == ABSENT)
    assert f"“{false.line.text}” is not true of your print" in words.poem_verdict(puzzle, poem, host.result, ())


@pytest.mark.parametrize(("twist", "counted"), [("", 3), ("sky", 2), ("wiped", 2)])
def test_the_boatman_hears_only_the_sky_and_the_faceless_one_wipes_the_best_line(twist, counted):
    ids = ("river-moon", "shoji-shadows", "milky-way", "snow-pass", "red-peak", "bamboo-light")
    six = tuple(prints()[id] for id in ids)
    poem = [motifs()[name].clue(Line(name, name)) for name in ("night", "moon", "boat")]
    puzzle = Puzzle(Step("compose", "", twist=twist), six, six[0])
    assert judging.heard(puzzle, poem, six[0]) == poem[:counted]
    assert judging.guess(puzzle, poem, six[0]) == (six[1] if twist else six[0])


@pytest.mark.parametrize(
    ("number", "refusal"), [(12, "given-line-unused"), (42, "not-one-change"), (48, "no-farewell")]
)
def test_a_poem_that_breaks_the_stations_rule_is_refused(number, refusal):
    host = station(number).begin(0, TRAVELLER).go_on()
    own = [token[0] for token in host.puzzle.hand if token[0] not in host.puzzle.poem and token[0].means]
    with pytest.raises(IllegalMove, match=refusal):
        host.submit(SEAT, Compose(SEAT, host.puzzle.secret, tuple(Verse(clue.line) for clue in own[:3])), host.turn)


@pytest.mark.parametrize(("number", "refusal"), [(24, "prints-face-up"), (27, "stray-unmarked")])
def test_a_guess_that_breaks_the_stations_rule_is_refused(number, refusal):
    host = station(number).begin(0, TRAVELLER).go_on()
    with pytest.raises(IllegalMove, match=refusal):
        host.agree(SEAT, host.puzzle.secret, host.turn)
    assert (host.suits(host.puzzle.secret), host.secrets) == ([], [])


def test_looks_are_shared_by_the_whole_station_and_survive_a_restart():
    attempt = station(8).begin(0, TRAVELLER)
    host = attempt.go_on()
    for at in range(29):
        host.look(at)
    host.agree(SEAT, host.puzzle.secret, host.turn)
    attempt.go_on().look(5)
    host = station(8).resume(attempt.encode(), TRAVELLER).go_on()
    assert host.looks == [5]
    with pytest.raises(IllegalMove, match="no-looks-left"):
        host.look(6)


def test_three_good_questions_find_any_print_and_no_answer_is_in_doubt():
    for seed in range(20):
        for puzzle in station(6).begin(seed, TRAVELLER).puzzles:
            assert all(clue.weight(each) in (PLAIN, ABSENT) for clue in puzzle.questions for each in puzzle.prints)
            assert questions.settle(puzzle.questions, puzzle.prints, 3)
    six = puzzle.prints
    one_at_a_time = [replace(puzzle.questions[0], plain=frozenset([each.id])) for each in six]
    assert [questions.settle(one_at_a_time, six[:count], 3) for count in (4, 5)] == [True, False]


def test_a_chain_can_always_be_carried_on():
    assert all(all(stand_ins.win(station(34), seed).verdict.met) for seed in range(3, 9))


def test_a_spent_token_does_not_come_back():
    attempt = station(31).begin(0, TRAVELLER)
    host = attempt.go_on()
    secret, poem = stand_ins.best_poem(attempt, host)
    stand_ins.seal(host, secret, poem)
    gone = {token for token in host.puzzle.hand if set(token) & set(poem)}
    assert set(host.puzzle.hand) - set(attempt.go_on().puzzle.hand) == gone
    assert len(attempt.poems) == 1


def test_the_parade_catches_a_traveller_at_the_second_miss():
    attempt = replace(station(44), demons=2).begin(0, TRAVELLER)
    host = attempt.go_on()
    poems = stand_ins.poems(host.puzzle, station(44))
    stand_ins.seal(host, *next(each for each in poems if judging.guess(host.puzzle, each[1], each[0]) != each[0]))
    assert attempt.verdict is None
    host = attempt.go_on()
    host.agree(SEAT, next(each for each in host.puzzle.prints if each != host.puzzle.secret), host.turn)
    assert host.match.outcome.winners == ()
    assert not attempt.verdict.passed


def test_most_true_poems_are_found_at_the_teaching_station():
    for puzzle in station(3).begin(0, TRAVELLER).puzzles:
        true = [p for _, p in stand_ins.poems(puzzle, station(3)) if all(c.weight(puzzle.secret) == PLAIN for c in p)]
        assert sum(judging.guess(puzzle, poem, puzzle.secret) == puzzle.secret for poem in true) > 0.6 * len(true)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data.update(seed=1),
        lambda data: data["poems"].append(data["poems"][0]),
        lambda data: data["poems"][0].update(looks=[99]),
        lambda data: data["poems"][0].update(stray="x"),
        lambda data: data["poems"][0]["moves"].append(data["poems"][0]["moves"][0]),
        lambda data: data["poems"][0]["moves"].reverse(),
        lambda data: data["poems"].insert(0, None),
    ],
)
def test_an_attempt_that_no_longer_fits_is_refused(spoil):
    data = stand_ins.win(station(3)).encode()
    spoil(data)
    with pytest.raises(ValueError, match=r"\w+"):
        station(3).resume(data, TRAVELLER)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"every": {"task": "sing"}}, "a task should be"),
        ({"every": {"task": "guess", "colour": 1}}, "a poem’s field"),
        ({"every": {"task": "guess", "among": ["atlantis"]}}, "no print called 'atlantis'"),
        ({"every": {"task": "compose"}, "poems": [{"say": ""}]}, "neither a written riddle nor"),
    ],
)
def test_a_faulty_station_names_its_fault(change, cause):
    with pytest.raises(ValueError, match=cause):
        challenges.load(read_manifest("road/haiku/01-first-riddles.yaml", dict) | change)


def test_a_draft_whose_lines_were_all_taken_back_resumes_exactly():
    emptied = 0
    for challenge in map(station, NUMBERS):
        attempt = challenge.begin(0, TRAVELLER)
        if (host := attempt.go_on()).is_riddle:
            continue
        draft, token = host.draft(SEAT), host.puzzle.tokens[0]
        draft.put(0, token, token[0])
        host.set_draft(SEAT, draft)
        host.set_draft(SEAT, replace(draft, slots=[None] * 3))
        resumed = challenge.resume(attempt.encode(), TRAVELLER)
        assert resumed.go_on().draft(SEAT) == host.draft(SEAT)
        assert resumed.encode() == attempt.encode()
        emptied += 1
    assert emptied
