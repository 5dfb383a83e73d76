"""Haiku in sentences: what to do next, how a guess went, and why a move is refused."""

from __future__ import annotations

from collections.abc import Sequence

from game.haiku.box import SYMBOLS, Print
from game.haiku.draft import Draft
from game.haiku.ladder import Difficulty
from game.haiku.model import PastReading, Tracks, View
from game.match import Player
from game.words.english import counted, listed

SEAL = "Seal the poem"
CHOOSE_PRINT = "Choose my print"
TURN_TOKEN = "Reveal my print"
OUTCOMES = {True: "Victory", False: "Defeat"}  # by whether the travellers won
REFUSALS = {
    "journey-over": "The journey is over.",
    "cannot-read": "That poem cannot be read now.",
    "poems-unheard": "This round’s poems have not all been heard.",
    "prints-repeat": "A round has six different prints, and none returns until all have been used.",
    "wrong-draw": "Each player draws up to eight tokens.",
    "token-not-in-bag": "That token is not in the bag.",
    "not-composing": "It is not this player’s turn to compose.",
    "secret-not-on-table": "Choose one of the six prints on the table.",
    "wrong-lots": "When secrets are drawn by lot, each player draws one of the six prints.",
    "not-your-lot": "In this game your print is drawn by lot. Compose for the one that you drew.",
    "not-three-tokens": "A haiku has three lines, from three different tokens of your own.",
    "addition-not-allowed": "Only a linking word, or a word’s number or tense, may change a line.",
    "no-reading": "No poem is being read.",
    "guess-not-on-table": "The Kokeshi stands on one of the six prints.",
    "guess-agreed": "The guess has been agreed.",
    "not-agreed": "The markers are not all on that print.",
    "not-your-token": "Only the poet turns the Print token over.",
    "no-guess-yet": "The others have not yet agreed on a print.",
}
SECOND_KEY = "That key did nothing: a print is already chosen. If it may be the wrong one, choose again with the mouse."
RUNGS = {
    "gentle": ("Gentle", "A miss costs one step, and companions write plainly. For children."),
    "rulebook": ("Rulebook", "The rulebook’s game: any six prints, so they are easier to tell apart."),
    "look-alikes": ("Look-alikes", "Six prints that resemble each other, so one word seldom tells."),
    "by-lot": ("By lot", "Look-alikes, and you cannot choose your print: it is drawn by lot."),
    "perilous": ("Perilous", "Look-alikes, drawn by lot, and a miss costs four to six steps."),
}
WAYS = {  # by the fields of a Difficulty
    "deal": {
        "shuffled": ("Shuffled", "Any six, as in the rulebook."),
        "look-alike": ("Look-alikes", "Six that the same lines suit: all rain, say, or all blossom."),
    },
    "secret": {
        "chosen": ("Freely chosen", "You pick the one that suits your lines, as in the rulebook."),
        "by-lot": ("Drawn by lot", "You make do with the one that you draw."),
    },
    "journey": {
        "gentle": ("Gentle", "Every miss costs one step."),
        "rulebook": ("Standard", "A miss costs one step, later up to three, as in the rulebook."),
        "perilous": ("Perilous", "A miss costs four to six steps."),
    },
}
LOT_UNSEEN = "Each of you in turn: click See my print, while the others look away."
ADJUST = "Add a linking word, or change a word"
TAKE_BACK = "Click a line to take it back."
STUDY_TITLE = "The six prints"
STUDY = "Choose one in your head, and do not point."
FIRST_LOOK_TITLE = "Everyone, pick a print in your head"
FIRST_LOOK = "Tell nobody. Next you hint at it in a poem, and may still change your mind."
NO_POINTING = "Not yet: the others would see. Just keep it in mind."
GLANCE_AWAY = "Everyone else, look away until the bell"
COMPANIONS_COMPOSING = "The companions are composing…"
TORII_FULL = "Your poem is full. Click one of its lines to take it back."
TURNED_OVER = "Only one line from each pair: this one replaced the other."
NO_GUESS_YET = "First click a print, to stand the Kokeshi doll on it."

# By what a draft lacks: the instruction, and why it cannot be sealed.
_COMPOSING = {
    "everything": (
        "{name}, click a print, then three lines that evoke it.",
        "First click a print, then three lines that evoke it.",
    ),
    "print": ("{name}, click the print that your poem is about.", "First click the print that your poem is about."),
    "3-lines": ("{name}, click three lines that evoke your print.", "First click three lines that evoke your print."),
    "2-lines": ("{name}, choose two more lines.", "First choose two more lines."),
    "1-lines": ("{name}, choose one more line.", "First choose one more line."),
    "0-lines": ("{name}, seal your poem when it feels right.", ""),
}


def symbol_of(prints: Sequence[Print], one: Print) -> str:
    return SYMBOLS[prints.index(one)]


def mixture(difficulty: Difficulty) -> str:
    deal, secret, journey = (WAYS[part][way][0].lower() for part, way in difficulty._asdict().items())
    return f"Your own mixture: {deal}, your print {secret}, and the {journey} journey."


def progress(room: View) -> str:
    return f"round {max(1, room.round)} · {counted(room.tracks.steps_home, 'step')} from home"


def _lack(draft: Draft) -> str:
    if draft.secret:
        return f"{3 - len(draft.verses)}-lines"
    return "print" if draft.verses else "everything"


def composing(poet: Player, draft: Draft) -> str:
    return _COMPOSING[_lack(draft)][0].format(name=poet.name)


def why_unsealable(draft: Draft) -> str:
    """Empty if it can be sealed."""
    return _COMPOSING[_lack(draft)][1]


def composing_on_phones(poets: Sequence[Player]) -> str:
    if poets[1:]:
        return "On your phones, compose a poem for one of these prints. They are read when all are sealed."
    return f"{poets[0].name} is composing on a phone. The poems are read when all are sealed."


def thinking(at_desk: Sequence[Player], *, by_lot: bool = False) -> str:
    """To those at this screen who have yet to seal a poem, when none of them has begun."""
    if not at_desk:
        return "The poems will be read when everyone is ready."
    if by_lot:
        return "Click three of your lines that evoke the print that you drew."
    if at_desk[1:]:
        return "Keep a secret print in mind. Under your name, click three lines that evoke it."
    return f"{at_desk[0].name}, think of a print, and click three of your lines that evoke it."


def agreement(symbol: str = "", *, alone: bool) -> str:
    label = "My guess" if alone else "We agree"
    return f"{label}: the {symbol}" if symbol else label


def all_laid(drafts: Sequence[Draft]) -> str:
    """To several poets, each with three lines on the Torii."""
    label = SEAL if all(draft.secret for draft in drafts) else CHOOSE_PRINT
    return f"The lines are laid. One at a time, click {label}."


def composing_openly(poet: Player, draft: Draft, *, by_lot: bool = False) -> str:
    if by_lot:
        return composing(poet, draft)
    if lacking := 3 - len(draft.verses):
        return thinking([poet]) if lacking == 3 else _COMPOSING[f"{lacking}-lines"][0].format(name=poet.name)
    if draft.secret:
        return f"{poet.name}, your print is chosen. Seal the poem, or choose again."
    return f"{poet.name}, click Choose my print, or secretly press that print’s number, 1 to 6."


def choosing_print(poet: Player, draft: Draft) -> str:
    if draft.secret:
        return f"{poet.name}, your print is chosen. Seal the poem, or click another print."
    return f"{poet.name}, click the print that your poem is about. It will not light up."


def seeing_lot(poet: Player, *, shown: bool) -> str:
    if shown:
        return f"{poet.name}, this is your print. Remember it, and do not stare at it later."
    return f"{poet.name}, when nobody else is looking, click Show my print."


def readiness(poet: Player, *, sealed: bool) -> str:
    return f"{poet.name} is ready." if sealed else f"{poet.name} is composing."


def tallies(tracks: Tracks, *, two_rows: bool = False) -> tuple[tuple[str, str, str], ...]:
    """For each track: whose portrait stands for it, the distance left, and the whole sentence."""

    def distance(steps: int, where: str) -> str:
        return f"{counted(steps, 'step')}\n{where}" if two_rows else f"{steps} {where}"

    return (
        ("pilgrim", distance(tracks.steps_home, "to home"), travellers(tracks)),
        ("oni", distance(tracks.demons_away, "away"), demons(tracks)),
    )


def travellers(tracks: Tracks) -> str:
    return f"The travellers are {counted(tracks.steps_home, 'step')} from home."


def demons(tracks: Tracks) -> str:
    return f"The demons are {counted(tracks.demons_away, 'step')} away. A miss costs {counted(tracks.cost, 'step')}."


def why_it_costs(tracks: Tracks) -> str:
    if tracks.journey == "gentle":
        return "Every miss costs one step."
    return "The nearer the travellers are to home, the more a miss costs."


def between_poems(room: View, players: Sequence[Player]) -> str:
    if len(room.sealed) == len(players):
        return "Choose whose poem to hear next." if room.heard else "All the poems are sealed. Choose one to hear."
    if room.heard or any(not players[seat].computer for seat in room.sealed):
        return "Everyone may look. Pass the mouse to the next poet."
    return "Study the six prints together. Then each of you composes in secret."


def hear(poet: str) -> str:
    return f"Hear {poet}’s poem"


def way_on(before: View, poets: int, *, over: bool) -> str:
    """After a verdict. `before` is the room while that poem was being guessed."""
    return "See the ending" if over else "Next round" if len(before.heard) + 1 == poets else "Next poem"


def reading(poet: Player) -> str:
    return f"{poet.name} reads…" if poet.computer else f"{poet.name}, read your poem aloud."


def guessing(poet: Player, people: Sequence[Player], *, chosen: bool, has_mouse: bool) -> tuple[Player | None, str]:
    """Whom it addresses, and what it says. `chosen`: the Kokeshi stands on a print. `has_mouse`: the poet has."""
    if people[1:]:
        if not chosen and has_mouse:
            return poet, f"{poet.name}, read aloud and pass the mouse. The rest: click the print it evokes."
        return None, f"Move the Kokeshi doll until you all agree on {poet.name}’s print."
    if chosen:
        return people[0], f"{people[0].name}, confirm your guess, or click another print."
    return people[0], f"{people[0].name}, click the print that {poet.name}’s poem evokes."


def guessing_on_phones(
    poet: Player, people: Sequence[Player], markers: Sequence[Print], clicked: Print | None
) -> tuple[Player | None, str]:
    """Whom it addresses, and what it says, when all the `people` guess on phones. `clicked` was chosen here."""
    if clicked and list(markers) != [clicked] * len(people):
        return None, f"Click {agreement(alone=not people[1:])} to settle on the Kokeshi’s print, or click another."
    if not people[1:]:
        if markers:
            return people[0], f"{people[0].name}, confirm your guess on your phone or here, or tap another print."
        return people[0], f"{people[0].name}, tap {poet.name}’s print on your phone, or click it here."
    if len(markers) < len(people):
        return None, f"On your phones, tap the print that {poet.name}’s poem evokes, or click it here."
    if len(set(markers)) > 1:
        return None, "The markers are split. Move them to one print, or click a print here to decide."
    return None, "All the markers are on one print. Confirm it on a phone, or here."


def first_choice(poet: Player, guesser: Player, *, on_phone: bool) -> str:
    """To someone who has yet to choose, where phones and the desktop both guess."""
    return f"{guesser.name}, {'on your phone, tap' if on_phone else 'click'} the print that {poet.name}’s poem evokes."


def conferring(companions: Sequence[Player]) -> str:
    names = listed([each.name for each in companions])
    return f"{names} {'are' if companions[1:] else 'is'} guessing… Click to hurry."


def reveal_due(poet: Player) -> str:
    return f"{poet.name}, the guess is made. Reveal your print."


def revealing(poet: Player) -> str:
    return f"{poet.name} reveals the print…"


def verdict(result: PastReading, before: View, called: str = "") -> str:
    """`called` names the secret by what it shows, if it has such a name."""
    secret = called or f"the one marked with the {symbol_of(before.prints, result.secret)}"
    if result.hit:
        return f"Found: {secret}! The travellers take a step towards home."
    if before.tracks.cost >= before.tracks.demons_away:
        return f"Missed: it was {secret}. The demons reach the village."
    return f"Missed: it was {secret}. The demons come {counted(before.tracks.cost, 'step')} nearer."
