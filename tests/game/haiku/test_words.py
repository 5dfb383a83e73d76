from types import SimpleNamespace

import pytest

from game.haiku.model import LAST_CARD, Tracks
from game.words import haiku, haiku_phone


@pytest.mark.parametrize(
    ("away", "warning", "verdict"),
    [
        (2, "A miss brings the demons 1 step nearer.", "The demons come 1 step nearer."),
        (1, "One more miss, and the demons reach the village.", "The demons reach the village."),
    ],
)
def test_the_miss_that_loses_the_game_is_told_apart(away, warning, verdict):
    tracks = Tracks(1, LAST_CARD - away, "gentle")
    assert haiku_phone.cost_of_a_miss(tracks) == warning
    said = haiku.verdict(SimpleNamespace(hit=False), SimpleNamespace(tracks=tracks), "the bridge")
    assert said == f"Missed: it was the bridge. {verdict}"
