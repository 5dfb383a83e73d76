"""What is said about joining with a phone, on the phone and at the desktop."""

from __future__ import annotations

REFUSALS = {
    "foreign": "Open the address that the computer shows.",
    "not-found": "There is no such page at this table.",
    "malformed": "The table could not understand that. Reload the page.",
    "too-large": "That is more than the table takes at once.",
    "too-many": "Too much at once. Wait a moment.",
    "too-many-tries": "Too many tries. Wait a minute, then try again.",
    "busy": "The computer is busy. Trying again.",
    "closed": "The game was closed at the computer.",
    "unknown-phone": "This phone has no seat. Give your name to ask for one.",
    "wrong-code": "That is not the code. The computer shows it beside the address.",
    "bad-name": "A name has from 1 to {limit} characters.",
    "computer-s-name": "A computer player has that name. Choose another.",
    "queue-full": "Others are waiting to be let in. Try again when they have been.",
    "not-playing": "This phone is not playing a seat just now.",
}
ASKING = "Someone at the computer will let you in."
SEATED = "You are in. Watch the computer until the game begins."
AT_DESK = "Your seat is being played at the computer. It can be handed back there: Menu, then Phones."
NO_SEAT = "The table has no seat in your name just now. You may ask again."

STARTING = "Opening the table to phones…"
FIREWALL = "If the computer asks whether to allow connections, allow them."
SCAN = "Join the same Wi-Fi, and point the camera here."
OR_TYPE = "Or type this into the browser, and then the code:"
NO_NETWORK = (
    "This computer is on no network. Join the Wi-Fi that the phones use, or a phone’s hotspot. "
    "No internet is needed. The code will appear here by itself."
)
NOBODY_YET = "No phone has reached this computer yet."
HOW_TO_JOIN = "Whoever scans the code and gives a name will ask here to be let in."
HOW_TO_TAKE_A_SEAT = "To play a seat from a phone, scan the code and give that seat’s name."
GIVE_A_SEAT = "No seat has that name. Give one of those below."
TABLE_FULL = "The table is full. Someone must leave it first."
UNREACHABLE = "No phone has found the table yet. If they are awake, open the menu and choose Phones."
OTHER_ADDRESSES = "The code holds the one in gold. If that is not on the phones’ network, choose another."
ONE_ADDRESS = "It has only this one. The phones’ own addresses should begin in the same way."
HELP = (
    ("The same Wi-Fi", "A guest network keeps devices apart. Use the main one, or put all on one phone’s hotspot."),
    ("No VPN", "Switch off any VPN, on the phone and on this computer."),
    (
        "Plain http",
        "If the browser warns that the site is not secure, go on. The address begins http://, not https://.",
    ),
    ("Or pass the mouse", "Every game can also be played at this computer alone."),
)
_FIREWALLS = {
    "win32": "In Windows Security, choose Allow an app through firewall, and tick this game. "
    "In the Wi-Fi’s settings, make the network Private.",
    "darwin": "In System Settings, open Network, Firewall, Options, and allow this game’s incoming connections.",
}


def firewall_help(platform: str, port: int) -> tuple[str, str]:
    return "The firewall", _FIREWALLS.get(platform, f"If this computer runs a firewall, let TCP port {port} in.")


def cannot_listen(first_port: int, cause: str) -> str:
    return (
        f"Neither port {first_port} nor those after it could be opened ({cause}). "
        "Close any other program that shares things on the network, then try again."
    )


def port_moved(usual: int) -> str:
    return f"Another program has port {usual}, so the address is new. Phones must scan it again."


def asks(*, seat_exists: bool, has_phone: bool) -> str:
    """Written beneath the name."""
    if has_phone:
        return "asks for the seat. Its old phone will lose it."
    return "asks to play from a phone." if seat_exists else "asks to join."


def asks_in_game(name: str) -> str:
    return f"{name} asks for a seat. To answer, open the menu and choose Phones."


def whereabouts(*, on_phone: bool, away: bool) -> str:
    if on_phone:
        return "on a phone that is asleep or out of reach" if away else "on a phone"
    return "at this computer"
