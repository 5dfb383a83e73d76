"""The road's stations of Haiku in sentences: what to do, why a print was the one, and how a try went."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.haiku.box import Print
from game.haiku.model import PastReading
from game.road.haiku import judging
from game.road.haiku.puzzle import Advice, Puzzle
from game.road.haiku.sights import ABSENT, FAINT, PLAIN, Clue
from game.words.english import counted, listed

DAILY = (
    "Three riddles",
    "Three poems, of which the last has a twist. For each, find the one print that it is about.",
    "Take one line at a time, and rule out every print that it does not suit. Some lines name a thing in disguise.",
)
DAILY_AIMS = {1: "Find one print", 2: "Find two", 3: "Find all three"}
DAILY_POET = "Fox"
DAILY_RULES = {
    "": "Only one print has all three of the things that I speak of. Which?",
    "memory": "This one is played from memory. The button on a print’s back buys one peep.",
    "stray": "Take care: one line has strayed in from another poem. Find the print that two suit, and the stray.",
    "contrary": "Take care: this time I say only what is NOT so. My print has none of these three things.",
}
REFUSALS = {
    "given-line-unused": "The line that you were given must be in the poem.",
    "chain-broken": "This poem must begin with the last line of the one before.",
    "not-one-change": "Keep two of the poem’s lines, and change the other.",
    "no-farewell": "End on one of the farewells: the lines that name nothing in any print.",
    "stray-unmarked": "First click the line that has strayed in.",
    "prints-face-up": "First turn the prints over.",
    "no-looks-left": "You have none left.",
    "nothing-to-see": "There is nothing more to uncover.",
}
TURN_OVER = "Turn them over"
STUDY = "Study the six prints for as long as you like. They will be face down when the poems come."
LOST_LINE = "(a wet blot)"
UNHEARD_LINE = "· · ·"
PICK = "This one"
PEEP = "Peep at this print"
WISH = "Spend a wish, to see this line whole"
ASK = "Ask: does the print have…"
ASKED = "You have asked that."
POEMS_WAIT = "The poems are still folded."
YOURS = "Your print"
SECOND = {"twin": "And this one", "chain": "The next print"}
PLANNED = ("Next", "After that")
LATER = ("The next poem", "The one after")
ADVISERS = (("The pedlar", "mask_tanuki"), ("The nun", "mask_crane"))
_ORDINALS = ("first", "second", "third")


class Veil(NamedTuple):
    noun: str  # of one look
    action: str  # the button that spends one; empty if it is spent by clicking what is hidden
    instruction: str


VEILS = {
    "dark": Veil("light", "", "Click a dark place to light it. When you know the print, click This one."),
    "mist": Veil("gust", "Wait for a gust", "Click the print that the poem is about, or wait for the air to clear."),
    "lines": Veil("whisper", "Hear another line", "Click the print that the poem is about, or hear more of it."),
    "memory": Veil("peep", "", "Click the place where the poem’s print lies."),
    "worn": Veil("wish", "", "Click the print that the poem is about. Click a line to wish its words back."),
    "questions": Veil("question", "", "That was your last question. Click the print that fits the answers."),
}


def _looks(veil: str, number: int) -> str:
    return f"{number} wishes" if veil == "worn" and number != 1 else counted(number, VEILS[veil].noun)


def looks(veil: str, left: int, spent: int) -> str:
    return f"{_looks(veil, left)} left" + ("" if veil == "questions" else f" · {spent} used")


def question(clue: Clue) -> str:
    return f"{clue.means[0].upper()}{clue.means[1:]}?"


def answered(clue: Clue, *, yes: bool) -> str:
    return f"{question(clue)} {'Yes' if yes else 'No'}."


def clues_to(poet: str) -> str:
    """In place of the poet's name on a sheet that shows answers, and not yet the poem."""
    return f"Clues to {poet}"


def missed_by_asking(answers: Sequence[tuple[Clue, bool]], guess: Print) -> str:
    for clue, yes in answers:
        if bool(clue.weight(guess)) != yes:
            return f"Missed. Your print does not fit “{answered(clue, yes=yes)}”"
    return "Missed. More than one print fitted your answers. Ask what tells them apart."


def needed(found: int, wanted: int) -> str:
    return f"{found} found · {wanted} to pass"


def guessing(puzzle: Puzzle, *, chosen: bool, marked: bool, may_look: bool) -> str:
    step = puzzle.step
    if step.twist == "stray" and not (chosen and marked):
        return "Now click the line that has strayed in." if chosen else "Click the print that two of the lines suit."
    if chosen:
        return "Click My guess, or choose another print."
    if step.twist in ("ahead", "advisers") or (puzzle.questions and may_look):  # the rule's own place is taken
        return step.say
    if step.twist == "contrary":
        return "Click the print that has none of the three things."
    if step.veil in VEILS and (may_look or not VEILS[step.veil].action):
        return VEILS[step.veil].instruction
    return "Click the print that the poem is about."


def looked_for(puzzle: Puzzle, clue: Clue) -> str:
    """What a listener will make of a line in the hand."""
    if clue.means:
        return f"Stands for: {clue.means}"
    return "A farewell" if puzzle.step.twist == "farewell" else "A blank: it points at no print"


def weighing(name: str) -> str:
    return f"{name} tries each line on each print…"


def meaning(puzzle: Puzzle, clue: Clue, *, heard: bool) -> str:
    """What a line stood for, and how many prints have that."""
    if not heard:
        return "wiped away" if puzzle.step.twist == "wiped" else "he took no notice of this line"
    if not clue.means:
        return "a feeling, which points at no print"
    count = sum(clue.weight(each) == PLAIN for each in puzzle.prints)
    return f"{clue.means} ({('in no print', 'in one print')[count] if count < 2 else f'in {count} prints'})"


def answer(puzzle: Puzzle) -> str:
    return "The answer" if puzzle.step.task == "guess" else "Your print"


def key(puzzle: Puzzle) -> str:
    if puzzle.step.twist == "contrary":
        return "On each print, a tick for each thing that it does NOT have."
    return "A tick: the line suits that print. A dash: only a little."


def adviser_shown(name: str, advice: Advice) -> tuple[str, str]:
    """A heading, and what lies under it."""
    return (f"{name} was wrong", advice.fault) if advice.fault else (f"{name} was right", advice.reason)


def _lines(numbers: Sequence[int]) -> str:
    return f"the {listed([_ORDINALS[each] for each in numbers])} line{'s' if numbers[1:] else ''}"


def riddle_verdict(puzzle: Puzzle, result: PastReading, stray: int | None) -> str:
    poem, twist = puzzle.poem, puzzle.step.twist
    if twist == "stray":
        true_stray = _ORDINALS[min(range(3), key=lambda i: poem[i].weight(result.secret))]
        if not result.hit:
            return f"Missed. Two lines suit the framed print, and the {true_stray} was the stray."
        caught = judging.polished(puzzle, poem, result.secret, "stray", stray)
        return "Found, and the stray as well!" if caught else f"Found! But the stray was the {true_stray} line."
    if result.hit:
        return "Found! It alone has none of the three." if twist == "contrary" else "Found! That is the one."
    failed = [i for i, clue in enumerate(poem) if judging.suits(puzzle, clue, result.guess) == ABSENT]
    if twist == "contrary":
        return f"Missed. Your print does have what {_lines(failed)} spoke of."
    if failed:
        return f"Missed. Your print does not suit {_lines(failed)}."
    if twist == "ahead":
        return "Missed. Your print suits this poem too, but another poem needs it."
    return "Missed. Yours comes near, but the framed print suits the poem better."


def poem_verdict(puzzle: Puzzle, poem: Sequence[Clue], result: PastReading, polishes: Collection[str]) -> str:
    if not result.hit:
        return f"Missed. {_why_missed(puzzle, poem, result)}"
    lacking = [each for each in polishes if not judging.polished(puzzle, poem, result.secret, each)]
    if lacking:
        return f"Found, but {_unpolished(puzzle, poem, result, lacking[0])}"
    if "narrowing" in polishes:
        return "Found! Six prints, then {}, then {}, then yours.".format(*judging.standing(puzzle, poem))
    return "Found! No other print suits it as well."


def _why_missed(puzzle: Puzzle, poem: Sequence[Clue], result: PastReading) -> str:
    heard, wanted = judging.heard(puzzle, poem, result.secret), judging.meant(puzzle, result.secret)
    whose = "both your prints" if wanted[1:] else "your print"
    if not any(clue.means for clue in heard):
        return "Nothing that was heard points at any print."
    weakest = min(
        (clue for clue in heard if clue.means), key=lambda c: min(judging.suits(puzzle, c, p) for p in wanted)
    )
    fit = min(judging.suits(puzzle, weakest, each) for each in wanted)
    if fit != PLAIN and puzzle.step.twist == "contrary":
        return f"You spoke of {weakest.means}, and your print has some."
    if fit == ABSENT:
        return f"“{weakest.line.text}” is not true of {whose}, so the Kokeshi went astray."
    if fit == FAINT:
        return f"“{weakest.line.text}” is only faintly true of {whose}, so the Kokeshi went astray."
    if puzzle.step.twist == "contrary":
        return "The Kokeshi’s print has none of those things either."
    return "All that was heard is just as true of the Kokeshi’s print. Say what that one lacks."


def _unpolished(puzzle: Puzzle, poem: Sequence[Clue], result: PastReading, polish: str) -> str:
    if polish == "link":
        return "the last line does not suit the next print."
    if not judging.polished(puzzle, poem, result.secret, "true"):
        return (
            "one of the lines does not suit your print." if puzzle.step.twist != "twin" else "one line suits only one."
        )
    if polish == "narrowing":
        return "every line must put a print away. Yours left {}, then {}, then {}.".format(
            *judging.standing(puzzle, poem)
        )
    return "one line gave it away by itself."


def remark(tasks: Collection[str], found: int, played: int, counting: int, veil: str, spent: int) -> str:
    """`counting` is how many of those found had the merit that the first aim asks for."""
    if "compose" not in tasks:
        said = f"You found {found} of {counted(played, 'print')}"
    elif "guess" not in tasks:
        said = f"Of your {counted(played, 'poem')}, {found} {'was' if found == 1 else 'were'} understood"
    else:
        said = f"Between you, you found {found} of {counted(played, 'print')}"
    if counting != found:
        said += f", and {counting} kept the station’s rule"
    return f"{said}, with {_looks(veil, spent)}." if veil in VEILS else f"{said}."
