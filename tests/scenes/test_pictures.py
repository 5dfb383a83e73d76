import pytest

from game.assets import ASSETS
from scenes.ui import pictures
from scenes.ui.pictures import Pictures

CARD = ASSETS / "cards" / "pine-crane.webp"


@pytest.mark.usefixtures("player")
def test_a_card_is_whole_only_in_a_window_larger_than_full_hd():
    shelf = Pictures(pytest.fail, in_background=False)
    for window, card in (((1920, 1080), (200, 320)), ((3840, 2160), (400, 640)), ((1024, 640), (200, 320))):
        shelf.suit(window, window[0] / 1280)
        assert shelf.original(CARD).size == card


@pytest.mark.usefixtures("player")
def test_what_was_sent_for_is_decoded_once_however_soon_it_is_needed(monkeypatch):
    decoded, decode = [], pictures._decode
    monkeypatch.setattr(pictures, "_decode", lambda path: decoded.append(path) or decode(path))
    shelf, deck = Pictures(pytest.fail), sorted((ASSETS / "cards").glob("*.webp"))[:6]
    shelf.prefetch(deck)
    assert all(shelf.original(card) for card in reversed(deck))
    assert not shelf.pending
    shelf.close()
    assert sorted(path.name for path in decoded) == [card.name for card in deck]
