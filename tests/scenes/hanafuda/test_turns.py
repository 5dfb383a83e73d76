"""What has gone wrong in other hanafuda programs, tried through the table for a person and for a computer."""

from random import Random

import pytest

from game.hanafuda import dealing
from game.hanafuda import events as ev
from game.hanafuda.cards import DECK, GAJI
from game.hanafuda.koikoi.rules import KoiKoi
from game.hanafuda.moves import Call, Deal
from game.hanafuda.sakura.rules import Sakura
from tests.support.hanafuda import move, play_deal

either = pytest.mark.parametrize("who", ["pp", "cp"], ids=["person", "computer"])

# Neither this hand nor the next matches TABLE, so that each position has one sensible move.
IDLE = "iris-plain-1 iris-plain-2 iris-ribbon peony-plain-1 peony-plain-2 peony-ribbon clover-plain-1"
OTHER = "wisteria-plain-1 wisteria-plain-2 wisteria-ribbon wisteria-cuckoo"
TABLE = "maple-plain-1 paulownia-plain-1 plum-plain-1 willow-ribbon"


def clicks(player, who, *labels):
    for label in labels * (who[0] == "p"):
        player.click(label)


def told(match, kind):
    return [event for event in match.view(None).history if isinstance(event, kind)]


@either
def test_the_fourth_card_takes_all_three(player, sit, who):
    three = "pine-ribbon pine-plain-1 pine-plain-2"
    match = sit(who, open_hands=True, hands=[f"pine-crane {IDLE}"], table=f"{three} {TABLE} cherry-plain-1")
    clicks(player, who, "hand:pine-crane")
    assert set(match.view(None).captures[0]) >= {"pine-crane", *three.split()}
    assert not any(target.id.startswith("table:pine") for target in player.app.canvas.targets)


@either
def test_play_goes_on_after_a_gaji_capture(player, sit, who):
    table = f"grass-moon grass-plain-1 pine-plain-1 cherry-plain-1 {TABLE}"
    match = sit(who, open_hands=True, hands=[f"{GAJI} {IDLE}"], table=table, pile="wisteria-plain-1")
    clicks(player, who, f"hand:{GAJI}", "table:grass-moon")
    assert match.view(None).captures[0] == (GAJI, "grass-moon")
    assert player.find("table:wisteria-plain-1") and player.sees("Ben, ") and player.targets("hand:")


@either
def test_play_goes_on_after_a_choice_of_two_on_the_draw(player, sit, who):
    table = f"grass-moon grass-plain-1 pine-plain-1 cherry-plain-1 {TABLE}"
    match = sit(who, open_hands=True, hands=[f"pine-crane {IDLE}"], table=table, pile="grass-plain-2")
    clicks(player, who, "hand:pine-crane", "table:grass-moon")
    assert match.view(None).captures[0][2:] == ("grass-plain-2", "grass-moon")
    assert player.sees("Ben, ") and player.targets("hand:")


@pytest.mark.parametrize("who", ["ccp", "pcc"])
def test_the_third_of_three_players_can_win(player, sit, who):
    hand = "pine-crane pine-ribbon cherry-curtain cherry-ribbon grass-moon grass-geese paulownia-phoenix"
    plains = " ".join(f"{suit}-plain-{n}" for suit in ("pine", "cherry", "grass") for n in (1, 2))
    match = sit(who, hands=["", "", hand], table=plains, pile=GAJI)
    play_deal(player)
    assert match.outcome.winners == (2,)
    player.expect("Chie wins the deal.")
    player.click("result")
    player.expect("Chie wins the evening")


# The cup from the hand takes a plain, the draw misses, and the moon was taken the turn before.
VIEWING = {
    "hands": [
        "grass-moon chrysanthemum-cup iris-plain-1 iris-plain-2 iris-ribbon peony-plain-1 peony-plain-2 peony-ribbon",
        "wisteria-plain-1 wisteria-plain-2 wisteria-ribbon clover-plain-1 clover-plain-2 clover-ribbon "
        "maple-plain-2 paulownia-plain-2",
    ],
    "table": f"grass-plain-1 chrysanthemum-plain-1 pine-plain-1 pine-plain-2 {TABLE}",
    "pile": "plum-plain-2 willow-swallow cherry-plain-1 maple-ribbon",
}
OPENING = ("play grass-moon", "play paulownia-plain-2")


def test_a_yaku_from_the_hand_is_asked_about_once_after_a_draw_that_misses(player, sit):
    match = sit("pp", KoiKoi(deals=3), OPENING, open_hands=True, **VIEWING)
    player.click("hand:chrysanthemum-cup")
    assert player.find("table:cherry-plain-1") and player.can("stop")
    player.expect("Ben’s nearest yaku is")
    player.click("koi-koi")
    assert not player.can("koi-koi") and player.sees("Ben, ")
    assert len(told(match, ev.CallAsked)) == 1


@either
def test_a_yaku_is_noticed_again_in_the_next_deal_and_nothing_doubles(player, sit, who, monkeypatch):
    rules = KoiKoi(deals=3)
    match = sit(who, rules, OPENING, open_hands=True, **VIEWING)
    clicks(player, who, "hand:chrysanthemum-cup", "stop")
    kinds = [type(event) for event in match.view(None).this_turn()]
    assert kinds.count(ev.CallAsked) == 1 and kinds.index(ev.Drew) < kinds.index(ev.CallAsked)
    assert player.sees("Moon viewing") and not player.sees("Doubled") and match.view(None).tally == (5, 0)

    same = next(made for made in match.moves if isinstance(made, Deal))
    monkeypatch.setattr(dealing, "shuffled", lambda *_: same)
    player.click("next-deal")
    clicks(player, who, "hand:grass-moon")
    player.click("hand:paulownia-plain-2")
    clicks(player, who, "hand:chrysanthemum-cup", "stop")
    assert match.view(None).tally == (10, 0)


def deal_that_ends(rules, wanted):
    """The moves of the first random playing of VIEWING that ends as wanted. Nobody stops by choice."""
    hands, table, pile = [hand.split() for hand in VIEWING["hands"]], VIEWING["table"].split(), VIEWING["pile"].split()
    start, rng = rules.start(), Random(0)
    for chance in dealing.stack(rules.shape, hands=hands, table=table, pile=pile):
        start, _ = rules.apply(start, chance)
    for _ in range(500):
        state, moves = start, []
        while seats := rules.to_act(state):
            legal = list(rules.legal_moves(state, seats[0]))
            moves.append(Call() if Call() in legal else rng.choice(legal))
            state, _ = rules.apply(state, moves[-1])
        if wanted(state.public):
            return [rules.encode(made) for made in moves]
    raise AssertionError("no such deal was found")


@pytest.mark.parametrize("caller", [0, 1], ids=["the other's call", "one's own call"])
def test_only_the_other_players_call_doubles_a_win(player, sit, caller):
    rules = KoiKoi(deals=1)
    moves = deal_that_ends(rules, lambda view: view.calls[0] and view.count.winners == (1 - caller,))
    sit("pc", rules, moves, **VIEWING)
    assert player.sees("Doubled for the opponent’s koi-koi") == (caller == 0)


@either
def test_a_yaku_on_the_last_card_is_not_asked_about(player, sit, who):
    def on_last_card(view):
        turn = view.this_turn()
        no_choice = not any(isinstance(event, ev.ChoiceAsked) for event in turn)
        return view.count.winners == (0,) and view.hand_sizes[0] == 0 and not any(view.calls) and no_choice

    rules = KoiKoi(deals=3)
    moves = deal_that_ends(rules, on_last_card)
    match = sit(who, rules, moves[:-1], open_hands=True, **VIEWING)
    player.expect("A yaku on a player’s last card ends the deal.")
    assert not told(match, ev.CallAsked)


@pytest.mark.parametrize("who", ["pc", "cp"])
def test_no_move_is_taken_after_the_end(player, sit, who):
    match = sit(who)
    play_deal(player)
    made = len(match.moves)
    assert not player.targets("hand:") and not player.targets("table:")
    for knob in ("undo", "hint"):
        player.click(knob)
    assert len(match.moves) == made and player.can("result") and not player.can("next-deal")


def test_the_computer_plays_on_when_a_game_is_resumed_on_its_turn(player, stacked):
    player.app.autosave.start(stacked("pc", dealer=1))
    player.app.routes.to_menu()
    player.settle()
    player.click(player.targets("continue")[0])
    assert player.app.scenes.top.match.view(None).hand_sizes == (8, 7)
    assert player.targets("hand:")


def test_two_seats_show_after_leaving_a_three_player_game(player):
    player.step = 10
    for label in ("hanafuda", "add-computer", "preset:leaflet", "start"):
        player.click(label)
    assert player.sees("Tanuki")
    for label in ("menu", "main-menu", "hanafuda", "game:koi-koi", "start"):
        player.click(label)
    assert [t.id for t in player.app.canvas.targets if t.id.startswith("seat:")] == ["seat:1"]
    assert not player.sees("Tanuki")


def test_each_card_shows_the_picture_of_its_id(player, sit):
    seen = set()
    for start in range(3):
        cards = DECK[start::3]
        sit("pc", hands=[" ".join(cards[::2])], table=" ".join(cards[1::2]))
        for target in player.app.canvas.targets:
            if target.id.startswith(("hand:", "table:")):
                under = [path for path, rect in player.app.canvas.shown if rect.collidepoint(target.rect.center)]
                assert under[-1].name == f"{target.id.partition(':')[2]}.webp"
                seen.add(under[-1].stem)
    assert seen == set(DECK)


def test_a_person_who_sits_out_may_skip_to_the_count(player, sit):
    match = sit("pcc", Sakura(players=3, oi_bana=True), ["bid 2", "bid 3"])
    player.step = 0.25
    player.click("pass", settle=False)
    while not player.can("skip-to-count"):
        player.frame()
    assert match.view(None).count is None
    player.click("skip-to-count")
    assert match.view(None).count.points[0] is None
    player.expect("times the bid of 3")


def test_the_umbrella_sits_a_person_out_and_the_deal_plays_itself(player, sit):
    match = sit("pccccc", Sakura(players=6, oi_bana=True), hands=["willow-rainman"])
    assert player.can("result") and 0 in match.view(None).sitting_out


@pytest.mark.parametrize("who", ["pcp", "ppcc", "pcccc", "pcpcpc"])
def test_any_table_is_played_to_its_count(player, sit, who):
    match = sit(who)
    while not player.can("replay"):
        move(player)
    player.expect(" the deal.")
    assert match.outcome
