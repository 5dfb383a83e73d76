"""The host's refusals, and the word on saving, which are the same in every game."""

REFUSALS = {
    "stale-turn": "The game has moved on since then. Look again.",
    "not-your-turn": "It is not your turn.",
    "not-your-move": "That move is not yours to make.",
    "no-take-backs": "A move cannot be taken back at this table.",
}


def saving(is_saved: bool) -> str:
    return "Every move is saved as you make it." if is_saved else "The last moves could not be saved."
