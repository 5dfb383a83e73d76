"""What a phone says to its owner in a game of Haiku."""

from __future__ import annotations

from collections.abc import Sequence

from game.haiku.draft import Draft
from game.haiku.model import Tracks, View
from game.match import Player
from game.rules import Seat
from game.words.english import counted, listed
from game.words.haiku import OUTCOMES, demons, travellers

READ = "Read my poem"
LET_THEM_GUESS = "Let them guess"
TORII_FULL = "Your poem is full. Tap one of its lines to take it back."
PAIRS = "Scroll for all eight pairs. Use only one line from each."
READ_ALOUD = "Read your poem aloud, and give nothing away."
TURN_YOUR_TOKEN = "The guess is made."
_LINES_LACKING = {3: "Tap three lines that evoke your print.", 2: "Choose two more lines.", 1: "Choose one more line."}


def title(view: View) -> str:
    return f"Round {max(1, view.round)}"


def why_unsealable(draft: Draft) -> str:
    """Empty if it can be sealed."""
    if draft.secret:
        return _LINES_LACKING.get(3 - len(draft.verses), "")
    return "Tap the print that your poem is about." if draft.verses else "Tap a print, then three lines that evoke it."


def composing(draft: Draft, *, drawn: bool) -> str:
    if drawn and not draft.verses:
        return "You drew the print marked Secret. Tap three lines that evoke it."
    return why_unsealable(draft) or "Seal your poem when it feels right."


def gathering(due: Sequence[Player], *, all_sealed: bool, may_read: bool) -> str:
    if not due:
        return "The prints are being laid out."
    names = listed([each.name for each in due])
    if not all_sealed:
        return f"{names} are still composing." if due[1:] else f"{names} is still composing."
    if may_read:
        return "All are sealed. Anyone may read next." if due[1:] else "Yours is the last poem."
    return f"{names} have yet to read." if due[1:] else f"{names} reads next."


def looking_away(say: str) -> str:
    return f"{say} Do not look at the computer."


def tallies(tracks: Tracks) -> tuple[tuple[str, str, str], ...]:
    """As on the desktop, but a phone has no tip to say who is away."""
    return (
        ("pilgrim", f"{tracks.steps_home} to home", travellers(tracks)),
        ("oni", f"Demons {tracks.demons_away} away", demons(tracks)),
    )


def poet_state(view: View, seat: Seat) -> dict[str, str | bool]:
    hits = {each.poet: each.hit for each in view.readings if each.round == view.round}
    state = ("found" if hits[seat] else "missed") if seat in hits else "ready" if seat in view.sealed else "composing"
    return {"state": state, "ready": seat in view.sealed}


def guessing(poet: Player, *, marked: bool, agreed: bool, at_desk: bool, alone: bool) -> str:
    """`at_desk` is whether someone guesses at the desktop, and `alone` whether only one person guesses."""
    if not marked:
        return f"Tap the print that {poet.name}’s poem evokes."
    if at_desk:
        return "Talk it over. The guess is settled at the computer."
    if alone:
        return "Confirm your guess, or tap another print."
    return "All the markers are on one print." if agreed else "Talk it over, until all the markers are on one print."


def cost_of_a_miss(tracks: Tracks) -> str:
    if tracks.cost >= tracks.demons_away:
        return "One more miss, and the demons reach the village."
    return f"A miss brings the demons {counted(tracks.cost, 'step')} nearer."


def headline(*, hit: bool) -> str:
    return "Found!" if hit else "Missed"


def awaiting_token(poet: Player) -> str:
    return f"The guess is made. {poet.name} now reveals the secret print."


def ending(tracks: Tracks) -> tuple[str, str]:
    """A title, and a line beneath it."""
    if tracks.won:
        return OUTCOMES[True], "The travellers are home. Your poems are on the computer’s screen."
    return OUTCOMES[False], "The demons have caught up. Your poems are on the computer’s screen."
