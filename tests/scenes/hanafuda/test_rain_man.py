from game.hanafuda.cards import UMBRELLA
from game.hanafuda.koikoi.rules import KoiKoi


def test_the_scroll_says_that_the_rain_man_needs_a_fourth_bright(player, sit):
    sit("pp", KoiKoi(), open_hands=True, hands=[UMBRELLA], table="willow-ribbon")
    assert not player.sees("Rain Man: need 4")
    player.click(f"hand:{UMBRELLA}")
    assert player.sees("Rain Man: need 4")
