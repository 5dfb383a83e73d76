"""Haiku with two people on phones, and Chiyo at the computer."""

import pytest

from tests.support import haiku
from tests.support.phones import begin, tap

pytestmark = pytest.mark.usefixtures("unhurried")


@pytest.fixture
def phones(player):
    """Both have sealed their poems."""
    phones = begin(player, "haiku", 2, at_desk=1)
    for phone in phones:
        tap(player, phone)
    return phones


def read_first(player, poet):
    haiku.compose_openly(player, 2)
    tap(player, poet)


def test_phones_say_to_look_away_only_while_someone_composes_at_the_computer(player):
    aiko, _ = begin(player, "haiku", 2, at_desk=1)
    tap(player, aiko)
    assert aiko.view["say"] == "Ben and Chiyo are still composing. Do not look at the computer."
    haiku.compose_openly(player, 2)
    assert aiko.view["say"] == "Ben is still composing."


def test_a_guesser_at_the_computer_has_a_marker_and_phones_cannot_take_the_kokeshi_from_it(player, phones):
    poet, ben = phones
    read_first(player, poet)
    player.click("print:coin")
    ben.act({"do": "mark", "symbol": "fan"})
    player.settle()
    marked = {each["name"]: print["symbol"] for print in ben.view["prints"] for each in print["markers"]}
    assert marked == {"Ben": "fan", "Chiyo": "coin"}
    assert "choice-of:2" in [each.id for each in player.app.canvas.targets]
    assert ben.view["kokeshi"] == "coin"
    for id in ("print:fan", "guess", "reveal"):
        player.click(id)
    assert (ben.view["screen"], ben.view["kokeshi"]) == ("verdict", "fan")


def test_the_poet_is_said_to_reveal_the_print(player, phones):
    poet, ben = phones
    read_first(player, poet)
    for id in ("print:coin", "guess"):
        player.click(id)
    assert ben.view["say"] == "The guess is made. Aiko now reveals the secret print."


def test_the_tracks_say_who_is_away(phones):
    assert phones[0].view["tracks"][1]["count"].startswith("Demons ")
