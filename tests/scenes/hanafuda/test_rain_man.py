from game.hanafuda.cards import UMBRELLA
from game.hanafuda.koikoi.rules import KoiKoi


def test_the_scroll_says_that_the_rain_man_needs_a_fourth_bright(player, sit):
    sit("pp", KoiKoi(), open_hands=True, hands=[UMBRELLA], table="willow-ribbon")
    assert not player.sees("Rain Man: need 4")
    player.click(f"hand:{UMBRELLA}")
    assert player.sees("Rain Man: need 4")


def test_the_rain_man_is_counted_toward_four_brights(player, sit):
    sit("pp", KoiKoi(), open_hands=True, hands=[UMBRELLA], table="willow-ribbon pine-crane", pile="pine-plain-1")
    player.click(f"hand:{UMBRELLA}")
    assert player.sees("Rain Man: need 4") and player.sees("2 of 4")


def test_the_rain_man_is_not_held_against_the_other_side(player, sit):
    hands = [UMBRELLA, "pine-plain-1"]
    sit(
        "pp", KoiKoi(), open_hands=True, hands=hands, table="willow-ribbon pine-crane", pile="iris-plain-1 iris-plain-2"
    )
    player.click(f"hand:{UMBRELLA}")
    player.click("hand:pine-plain-1")
    assert player.sees("1 of 3") and not player.sees("Rain Man: need 4")
