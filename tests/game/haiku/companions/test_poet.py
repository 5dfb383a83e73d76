from dataclasses import replace
from random import Random

import pytest

from game.assets import read_manifest
from game.haiku.box import Line, Print
from game.haiku.companions.poet import PLAIN, SUBTLETY, choose, compose, true_only_of
from game.haiku.companions.temperament import TEMPERAMENTS, eyes_of
from game.match import COMPANIONS
from game.rules import conclude

NEEDS = {
    line["text"]: set(line.get("needs", ()))
    for pack in ("base", "kigo")
    for token in read_manifest(f"lines/{pack}.yaml")
    for line in token
}
VOCABULARY = read_manifest("vocabulary.yaml", dict)


def hand_of(*texts):
    return tuple((Line(f"own-{place}", text),) for place, text in enumerate(texts))


def texts_of(poem):
    return [verse.text for verse in poem.verses]


def test_every_kind_of_companion_that_can_be_saved_has_a_temperament():
    assert tuple(TEMPERAMENTS) == COMPANIONS


@pytest.mark.parametrize("temperament", TEMPERAMENTS)
def test_poems_are_legal_and_never_name_something_absent(table, rules, deal, artworks, temperament):
    for seed in range(100):
        state = deal(seed)
        poem = conclude(compose(table, temperament, rules.view(state, 1)))
        assert rules.apply(state, poem)[0].poems[1] == poem
        label = table.labels.get(poem.secret.id)
        named = set().union(*(NEEDS[text] for text in texts_of(poem)))
        assert named - set(VOCABULARY["viewpoints"]) <= artworks[poem.secret.id].tags | (
            label.could_be if label else set()
        ), poem


@pytest.mark.parametrize("temperament", TEMPERAMENTS)
def test_other_hands_and_sealed_poems_change_no_poem(table, rules, deal, temperament):
    for seed in range(5):
        state = deal(seed)
        state, _ = rules.apply(state, next(rules.legal_moves(state, 0)))
        other = rules.imagine(rules.view(state, 1), Random(seed))
        assert other.hands[0] != state.hands[0]
        assert other.poems[0] != state.poems[0]
        one, two = (conclude(compose(table, temperament, rules.view(each, 1))) for each in (state, other))
        assert one == two


def test_a_poet_pauses_often(table, rules, deal):
    assert len(list(compose(table, "literal", rules.view(deal(0), 0)))) > 50


def test_the_scene_comes_first_and_the_feeling_last(table, hearing):
    view = replace(hearing(), hand=hand_of("I think of home", "snow hushes everything", "deep in the night"))
    poem = conclude(compose(table, "literal", view))
    assert poem.secret.id == "snowy-night"
    assert texts_of(poem) == ["deep in the night", "snow hushes everything", "I think of home"]


def test_the_dreamy_poet_uses_more_moods(table, rules, deal):
    def moods(temperament):
        poems = (conclude(compose(table, temperament, rules.view(deal(seed), 0))) for seed in range(30))
        return sum(not NEEDS[text] for poem in poems for text in texts_of(poem))

    assert moods("dreamy") > moods("literal")


def test_a_hand_with_no_true_poem_tells_the_least_lie(table, hearing):
    hand = hand_of("I think of home", "this is enough", "a fox in the bamboo", "a monkey and a deer")
    poem = conclude(compose(table, "literal", replace(hearing(), hand=hand)))
    assert {"I think of home", "this is enough"} < set(texts_of(poem))


def test_own_lines_are_used_when_understood(table, hearing):
    hand = hand_of("zxqv blorp", "the ocean roars", "古池や", "huge waves", "rowing boats", "a fox")
    poem = conclude(compose(table, "literal", replace(hearing(), hand=hand)))
    assert poem.secret.id == "rough-shore"
    assert set(texts_of(poem)) == {"the ocean roars", "huge waves", "rowing boats"}


def test_a_poet_prefers_a_print_that_it_has_seen_but_can_do_without(table, rules, deal):
    strangers = tuple(Print(f"photo-{number}", "A photograph", "holiday") for number in range(6))
    view = rules.view(deal(3), 0)
    mixed = replace(view, prints=(*strangers[:5], view.prints[0]))
    assert conclude(compose(table, "literal", mixed)).secret == view.prints[0]
    poem = conclude(compose(table, "literal", replace(view, prints=strangers)))
    assert poem.secret in strangers


def test_a_subtle_poet_gives_the_print_away_less_often(table, rules, deal):
    def giveaways(subtle):
        for view in (rules.view(deal(seed), 0) for seed in range(30)):
            secret, lines = conclude(choose(table, eyes_of("literal"), view.hand, view.prints, subtle=subtle))
            yield any(true_only_of(table, line, view.prints) == secret for line in lines)

    assert sum(giveaways(SUBTLETY["shuffled"])) < 0.75 * sum(giveaways(PLAIN))


def test_a_poet_keeps_to_its_lot(table, rules, deal):
    view = rules.view(deal(0), 0)
    for lot in view.prints:
        assert conclude(compose(table, "dreamy", replace(view, lot=lot))).secret == lot


def test_nobody_writes_of_heat_for_a_print_of_pouring_rain(table, artworks):
    rain, calm = (artworks[name].print for name in ("bridge-shower", "river-moon"))
    hand = hand_of("the heat leans on us", "almost there", "a promise kept", "it was not so last year")
    _, lines = conclude(choose(table, eyes_of("literal"), hand, (rain, calm), secret=rain, subtle=PLAIN))
    assert "the heat leans on us" not in [line.text for line in lines]


@pytest.mark.parametrize(
    ("secret", "line"),
    [
        ("deer-in-mist", "lanterns warm the dark"),
        ("marsh-sunset", "the sky piles up its clouds"),
        ("herons-in-rain", "willows let down their hair"),
    ],
)
def test_no_line_rests_on_a_thing_that_is_only_faintly_there(table, hearing, artworks, secret, line):
    hand = hand_of(line, "there is no turning back", "no one says a word", "just for a moment")
    prints = (artworks[secret].print, *hearing().prints[:5])
    _, lines = conclude(choose(table, eyes_of("literal", ""), hand, prints, secret=prints[0], subtle=PLAIN))
    assert line not in [each.text for each in lines]
