"""The finished prints: their files, and that no two are one composition."""

from itertools import combinations
from math import dist, sqrt

from PIL import Image

from game.assets import ASSETS
from game.packs.ours import our_prints

PATHS = [artwork.path for pack in our_prints() for artwork in pack.artworks]


def thumbnail(path):
    with Image.open(path) as picture:
        return tuple(picture.convert("RGB").resize((12, 8), Image.Resampling.BOX).tobytes())


def test_the_pictures_are_those_of_the_manifests():
    assert sorted((ASSETS / "prints").glob("*.webp")) == sorted(PATHS)


def test_every_picture_is_three_by_two_and_large_enough():
    for path in PATHS:
        with Image.open(path) as picture:
            assert picture.width * 2 == picture.height * 3 >= 3000, path.name


def test_the_set_is_under_64_megabytes():
    assert sum(path.stat().st_size for path in PATHS) < 64e6


def test_no_two_prints_look_alike_from_across_the_room():
    # One composition with another seed differs from itself by about 6.
    small = {path.stem: thumbnail(path) for path in PATHS}
    differences = {(a, b): dist(small[a], small[b]) / sqrt(len(small[a])) for a, b in combinations(small, 2)}
    assert {pair: difference for pair, difference in differences.items() if difference < 20} == {}
