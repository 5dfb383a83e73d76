from random import Random

import pytest

from game.hanafuda import events as ev
from game.hanafuda.cards import CUP, DECK, GAJI, of_kind, without
from game.hanafuda.koikoi.house import HouseRule
from game.hanafuda.koikoi.rules import KoiKoi, koikoi_from
from game.match import Player
from game.words.hanafuda import Words
from game.words.hanafuda_koikoi import KoiKoiTerms
from tests.game.hanafuda.positions import cards, dealt, position

STANDARD, HIGH = KoiKoi(), KoiKoi(preset="high-stakes")
THREE_BRIGHTS = "pine-crane cherry-curtain grass-moon"
BEASTS = "clover-boar maple-deer peony-butterflies"
POETRY = "pine-ribbon plum-ribbon cherry-ribbon"
BLUE = "peony-ribbon chrysanthemum-ribbon maple-ribbon"
NINE_PLAINS = " ".join(without(of_kind(DECK, "plain"), [CUP])[:9])
PINE = "pine-crane pine-ribbon pine-plain-1 pine-plain-2"
PAIRS = "plum-warbler plum-ribbon iris-bridge iris-ribbon clover-boar clover-ribbon maple-deer maple-ribbon"


def pays(rules, held, own_calls=0, other_calls=0):
    return sum(
        line.points for line in rules.scoring.stop_lines(0, cards(held), own_calls=own_calls, other_calls=other_calls)
    )


@pytest.mark.parametrize(
    ("held", "standard", "high_stakes"),
    [
        (f"{THREE_BRIGHTS} paulownia-phoenix willow-rainman", 10, 10),
        (f"{THREE_BRIGHTS} paulownia-phoenix", 8, 8),
        (f"{THREE_BRIGHTS} willow-rainman", 7, 7),
        (THREE_BRIGHTS, 5, 5),
        ("pine-crane grass-moon willow-rainman", 0, 0),
        ("plum-warbler iris-bridge grass-geese willow-swallow maple-deer clover-boar", 2, 2),
        ("pine-ribbon iris-ribbon clover-ribbon maple-ribbon willow-ribbon", 1, 1),
        (NINE_PLAINS, 0, 0),
        (f"{NINE_PLAINS} {CUP}", 1, 1),
        (f"{NINE_PLAINS} {GAJI} paulownia-yellow", 2, 2),
        (BEASTS, 5, 5),
        (f"{BEASTS} grass-geese iris-bridge", 7, 6),
        (f"{POETRY} iris-ribbon", 6, 5),
        (f"{BLUE} iris-ribbon pine-ribbon", 7, 6),
        (f"{POETRY} {BLUE}", 10, 22),
        (f"{POETRY} {BLUE} iris-ribbon", 11, 23),
        (f"{CUP} cherry-curtain grass-moon", 10, 2),
    ],
)
def test_yaku(held, standard, high_stakes):
    totals = [
        sum(yaku.points for yaku in rules.scoring.yaku_in(cards(held), called=False)) for rules in (STANDARD, HIGH)
    ]
    assert totals == [standard, high_stakes]


def test_each_viewing_can_be_switched_off():
    assert pays(KoiKoi(flower_viewing=False), f"{CUP} cherry-curtain") == 0
    assert pays(KoiKoi(flower_viewing=False), f"{CUP} grass-moon") == 5
    assert pays(KoiKoi(moon_viewing=False), f"{CUP} grass-moon") == 0


def test_a_standard_score_doubles_at_seven_and_for_the_opponents_call_only():
    seven = f"{THREE_BRIGHTS} willow-rainman"
    assert [pays(STANDARD, THREE_BRIGHTS), pays(STANDARD, seven)] == [5, 14]
    assert [pays(STANDARD, THREE_BRIGHTS, own_calls=1), pays(STANDARD, THREE_BRIGHTS, other_calls=1)] == [5, 10]
    assert pays(STANDARD, seven, other_calls=1) == 28


def test_high_stakes_calls_add_up_to_three_and_then_multiply():
    assert [pays(HIGH, THREE_BRIGHTS, calls, other_calls=1) for calls in range(6)] == [5, 6, 7, 8, 10, 15]
    assert pays(HIGH, f"{CUP} grass-moon", own_calls=1) == 3 + 1


def viewing(
    rules, *, hand="iris-bridge plum-warbler cherry-plain-1", pile="maple-deer clover-boar peony-ribbon", **facts
):
    """Seat 0 makes Moon viewing from the hand."""
    return position(
        rules,
        hands=[f"grass-plain-1 {hand}", "willow-swallow wisteria-cuckoo"],
        table="grass-moon cherry-curtain",
        pile=f"{pile} pine-crane paulownia-phoenix",
        captures=[CUP],
        **facts,
    ).do("play grass-plain-1")


def test_a_yaku_from_the_hand_is_asked_about_once_after_a_draw_that_misses():
    table = viewing(STANDARD)
    assert [type(event) for event in table.events[-3:]] == [ev.Drew, ev.Laid, ev.CallAsked]
    table.do("koikoi", "play willow-swallow", "play iris-bridge")
    assert (len(table.told(ev.CallAsked)), table.view.turn) == (1, 1)


def test_only_the_one_who_stops_scores_and_deals_next():
    standard, high = (viewing(rules, dealer=1).do("stop").view for rules in (STANDARD, HIGH))
    assert (standard.tally, standard.count.next_dealer) == ((5, 0), 0)
    assert high.tally == (31, 29)


def test_on_the_last_card_the_stop_is_automatic():
    table = viewing(STANDARD, hand="")
    assert (table.view.count.points, table.told(ev.CallAsked)) == ((5, 0), [])


def test_after_a_standard_call_by_either_player_the_next_rise_stops():
    assert viewing(STANDARD).do("koikoi", "play willow-swallow", "play cherry-plain-1").view.count.points == (20, 0)
    assert viewing(STANDARD, calls=(0, 1)).view.count.points == (10, 0)


@pytest.mark.parametrize(
    ("facts", "reason"), [({"hand": ""}, "has no card left"), ({"calls": (0, 1)}, "A deal has only one koi-koi")]
)
def test_a_forced_stop_gives_its_reason(facts, reason):
    words = Words(KoiKoiTerms(STANDARD), [Player("Aya", "doll_0"), Player("Ben", "doll_1")])
    (entry,) = words.log(viewing(STANDARD, **facts).told(ev.Stopped))
    assert reason in entry.text


def test_at_high_stakes_one_may_call_again_but_a_call_is_no_rise():
    assert viewing(HIGH).do("koikoi", "play willow-swallow", "play cherry-plain-1").moves == ["stop", "koikoi"]
    assert viewing(HIGH).do("koikoi", "play willow-swallow", "play iris-bridge").view.turn == 1


def test_any_card_may_be_played_and_the_lightning_is_not_wild():
    table = position(STANDARD, hands=[f"pine-ribbon {GAJI}", "plum-ribbon"], table="pine-crane", pile="iris-bridge")
    assert GAJI in table.do(f"play {GAJI}").view.table


@pytest.mark.parametrize(("rules", "points", "next_dealer"), [(STANDARD, (0, 0), 0), (HIGH, (-1, 1), 1)])
def test_when_the_hands_run_out(rules, points, next_dealer):
    table = position(rules, hands=["iris-bridge", ""], captures=[THREE_BRIGHTS], calls=(1, 0), dealer=1)
    count = table.do("play iris-bridge").view.count
    assert (count.points, count.winners, count.next_dealer) == (points, (), next_dealer)


@pytest.mark.parametrize("hand", [PINE, PAIRS])
def test_a_lucky_hand_wins_six_at_once(hand):
    count = dealt(STANDARD, hands=["", hand]).view.count
    assert (count.points, count.next_dealer) == ((0, 6), 1)


@pytest.mark.parametrize(
    ("rules", "hands", "laid"), [(STANDARD, [PINE, PAIRS], ""), (STANDARD, [PAIRS], PINE), (HIGH, [PINE], "")]
)
def test_a_redeal_keeps_the_dealer_and_does_not_count(rules, hands, laid):
    table = dealt(rules, hands=hands, table=laid, dealer=1)
    assert table.view.phase == "redeal"
    view = table.do(rules.encode(rules.chance(table.state, Random(1)))).view
    assert (view.dealer, view.deal_number, view.counts) == (1, 1, ())


def test_four_pairs_play_on_at_high_stakes():
    assert dealt(HIGH, hands=[PAIRS]).view.phase == "play"


def test_a_match_ends_after_its_deals_or_at_ruin_and_may_be_drawn():
    assert (STANDARD.deals, HIGH.deals) == (12, 8)
    drawn = viewing(KoiKoi(deals=1), tally=(0, 5)).do("stop").view
    assert (drawn.phase, drawn.winners) == ("over", ())
    assert viewing(HIGH, tally=(59, 1)).do("stop").view.winners == (0,)
    assert viewing(HIGH, tally=(58, 2)).do("stop").view.phase == "counted"


def with_only(name):
    return koikoi_from({"house_rules": [name]})


def test_repeated_calls_go_with_standard_scoring():
    table = viewing(with_only("repeated-calls")).do("koikoi", "play willow-swallow", "play cherry-plain-1")
    assert table.moves == ["stop", "koikoi"]
    assert table.do("stop").view.tally == (20, 0)
    assert pays(with_only("repeated-calls"), THREE_BRIGHTS, own_calls=4, other_calls=3) == 10


def test_each_scoring_switch_changes_only_its_own_part():
    held = f"{BEASTS} {CUP} grass-moon"  # 6 and 5, doubled, and doubled again
    found = {rule.value: pays(with_only(rule.value), held, own_calls=1, other_calls=1) for rule in HouseRule}
    assert found == {**dict.fromkeys(found, 44), "calls-add": 12, "sets-add": 40, "small-viewings": 36}


@pytest.mark.parametrize(
    ("name", "stopped", "ran_out", "lucky"),
    [
        ("loser-pays", (35, 25), (30, 30), "counted"),
        ("dealers-privilege", (5, 0), (1, 0), "counted"),
        ("no-lucky-hands", (5, 0), (0, 0), "redeal"),
    ],
)
def test_the_switches_for_payment_and_dealing_stand_alone(name, stopped, ran_out, lucky):
    rules = with_only(name)
    assert viewing(rules).do("stop").view.tally == stopped
    assert position(rules, hands=["iris-bridge", ""]).do("play iris-bridge").view.tally == ran_out
    assert dealt(rules, hands=[PINE]).view.phase == lucky


def test_a_preset_alone_means_what_it_did_and_switches_are_kept():
    assert koikoi_from({"preset": "high-stakes"}).house == set(HouseRule)
    assert "house_rules" not in HIGH.options()
    for rules in (with_only("sets-add"), KoiKoi(preset="high-stakes", switched=frozenset(HouseRule))):
        assert koikoi_from(rules.options()) == rules
    with pytest.raises(ValueError, match="'hiki'"):
        with_only("hiki")
