import pytest
from PIL import Image

from game.assets import ASSETS, half_of
from tools.press.halves import halved


@pytest.mark.parametrize("family", ["cards", "pieces"])
def test_every_bulky_picture_has_its_half_and_none_is_stale(family):
    wanted = {half_of(path): half for path in (ASSETS / family).glob("*.webp") if (half := halved(path))}
    assert wanted
    assert set((ASSETS / family / "half").iterdir()) == set(wanted)
    assert [path.name for path, half in wanted.items() if Image.open(path).tobytes() != half.tobytes()] == []
