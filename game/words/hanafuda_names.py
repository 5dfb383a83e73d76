"""What the suits and cards are called."""

from __future__ import annotations

from typing import NamedTuple

from game.hanafuda.cards import BLUE_RIBBONS, CUP, FACTS, GAJI, POETRY_RIBBONS, UMBRELLA, Card, suit_of


class SuitNames(NamedTuple):
    plant: str
    month: str
    short_month: str
    leaflet: str
    nickname: str = ""  # as heard in Hawaii


SUIT_NAMES = {
    "pine": SuitNames("Pine", "January", "Jan", "Matsu"),
    "plum": SuitNames("Plum", "February", "Feb", "Ume"),
    "cherry": SuitNames("Cherry", "March", "Mar", "Sakura"),
    "wisteria": SuitNames("Wisteria", "April", "Apr", "Fuji", "Black beans"),
    "iris": SuitNames("Iris", "May", "May", "Ayame"),
    "peony": SuitNames("Peony", "June", "Jun", "Botan", "Rose"),
    "clover": SuitNames("Clover", "July", "Jul", "Hagi", "Red beans"),
    "grass": SuitNames("Grass", "August", "Aug", "Tsuki", "Moon"),
    "chrysanthemum": SuitNames("Chrysanthemum", "September", "Sep", "Kiku"),
    "maple": SuitNames("Maple", "October", "Oct", "Shika", "Deer"),
    "willow": SuitNames("Willow", "November", "Nov", "Ame", "Rain"),
    "paulownia": SuitNames("Paulownia", "December", "Dec", "Kiri", "Chicken"),
}
CARD_NICKNAMES = {CUP: "Rice bowl", UMBRELLA: "Umbrella", "paulownia-phoenix": "The Chicken"}

_FIGURES = {
    "pine-crane": "Crane",
    "plum-warbler": "Warbler",
    "cherry-curtain": "Curtain",
    "wisteria-cuckoo": "Cuckoo",
    "iris-bridge": "Bridge",
    "peony-butterflies": "Butterflies",
    "clover-boar": "Boar",
    "grass-moon": "Moon",
    "grass-geese": "Geese",
    CUP: "Sake Cup",
    "maple-deer": "Deer",
    UMBRELLA: "Rain Man",
    "willow-swallow": "Swallow",
    GAJI: "Lightning",
    "paulownia-phoenix": "Phoenix",
}


def is_named_by_kind(card: Card) -> bool:
    """Whether its name already says that it is a ribbon or a plain."""
    return card not in _FIGURES and card != "paulownia-yellow"


def card_name(card: Card, suit: str = "") -> str:
    """A card with no figure of its own is named after its suit: by the plant, unless another name is given."""
    suit = suit or SUIT_NAMES[suit_of(card)].plant
    if card in _FIGURES:
        return _FIGURES[card]
    if card in POETRY_RIBBONS:
        return f"{suit} poetry ribbon"
    if card in BLUE_RIBBONS:
        return f"{suit} blue ribbon"
    if FACTS[card].kind == "ribbon":
        return f"{suit} red ribbon"
    return f"{suit} yellow" if card == "paulownia-yellow" else f"{suit} plain"
