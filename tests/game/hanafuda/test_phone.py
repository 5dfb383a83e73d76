from random import Random

import pytest

from game.hanafuda.events import Played, YakuMade
from game.hanafuda.games import words_for
from game.hanafuda.host import HanafudaHost
from game.hanafuda.koikoi.rules import KoiKoi
from game.hanafuda.phone import HanafudaRemote
from game.hanafuda.sakura.rules import Sakura
from game.match import DOLLS, Match, Player
from tools.calibrate import first_deal


def table(rules, phones, moves=None):
    """Two people, at the first deal's count unless only so many moves are made."""
    match = Match(rules, [Player("Aiko", DOLLS[0]), Player("Ben", DOLLS[1])])
    for move in first_deal(rules, "beginner", Random(0)).moves[:moves]:
        match.play(move)
    host = HanafudaHost(match, Random(0), {})
    host.elsewhere = frozenset(phones)
    return host, HanafudaRemote(host, words_for(match))


@pytest.mark.parametrize(("phones", "deal"), [((1,), 1), ((0, 1), 2)])
def test_phones_begin_the_next_deal_only_if_nobody_plays_at_the_desktop(phones, deal):
    host, remote = table(KoiKoi(deals=3), phones)
    for seat in phones:
        remote.act(seat, {"do": "go-on"}, host.turn)
    host.advance(0)
    assert host.match.view(None).deal_number == deal
    assert (remote.screens(phones)[1]["say"] == "The next deal waits for Aiko.") == (deal == 1)


def has_an_early_yaku(deal):
    return any(isinstance(event, YakuMade) for event in deal.view(None, len(deal.moves) - 6).history)


def test_every_phone_is_told_of_a_yaku_until_it_plays_again():
    rules = Sakura()
    deal = next(filter(has_an_early_yaku, (first_deal(rules, "beginner", Random(seed)) for seed in range(40))))
    host, remote = table(rules, (0, 1), moves=0)
    told = {0: [], 1: []}
    for move in deal.moves[:-1]:
        host.match.play(move)
        for seat, screen in remote.screens((0, 1)).items():
            told[seat].append(screen["yaku"])
    made = next(each for each in deal.view(None).history if isinstance(each, YakuMade))
    for lists in told.values():
        first = next(filter(None, lists))[0]
        assert f"makes the yaku {words_for(host.match).terms.yaku_names[made.yaku]}" in first["text"]
        assert [card["id"] for card in first["cards"]] == list(made.cards) and first not in lists[-1]


@pytest.mark.parametrize("rules", [Sakura(), KoiKoi()], ids=["sakura", "koi-koi"])
def test_a_card_has_a_coin_for_its_points(rules):
    _, remote = table(rules, (0, 1), moves=4)
    cards = [card for screen in remote.screens((0, 1)).values() for card in screen["hand"]]
    assert cards
    assert [int(card["coin"]["text"]) if card["coin"] else 0 for card in cards] == [
        rules.points(card["id"]) for card in cards
    ]


@pytest.mark.parametrize("rules", [Sakura(), KoiKoi()], ids=["sakura", "koi-koi"])
def test_a_phone_keeps_every_move_from_its_own_last_card_on(rules):
    host, remote = table(rules, (0, 1), moves=1)
    for move in first_deal(rules, "beginner", Random(0)).moves[1:-1]:
        host.match.play(move)
        history = host.match.view(None).history
        for seat, screen in remote.screens((0, 1)).items():
            own = [i for i, each in enumerate(history) if isinstance(each, Played) and each.seat == seat]
            assert screen["log"] == [each.text for each in words_for(host.match).log(history[max(own, default=0) :])]
