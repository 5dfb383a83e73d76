import pygame
import pytest
from pygame.event import Event

from game.hanafuda.cards import DECK, GAJI
from game.hanafuda.koikoi.rules import KoiKoi
from game.hanafuda.sakura.rules import Sakura
from game.match import NAME_LIMIT
from game.words.hanafuda_fanfare import Fanfare
from game.words.hanafuda_japanese import JAPANESE, brush_piece
from game.words.hanafuda_koikoi import KoiKoiTerms
from game.words.hanafuda_sakura import SakuraTerms
from game.words.hanafuda_terms import Grade
from scenes.ui.pieces import piece_called
from tests.support.hanafuda import play_to_result
from tests.support.moments import BRIGHTS, STRIKE, deal, watch

WIDEST = ("W" * NAME_LIMIT, "M" * NAME_LIMIT)


def widest(player, card):
    return max(rect.w for path, rect in player.app.canvas.shown if path.stem == card)


def to_the_question(player, rules=None):
    match = deal(player, rules or KoiKoi(deals=3), BRIGHTS)
    player.click("hand:pine-crane")
    player.click("hand:grass-moon")
    return match


def to_five_brights(player):
    to_the_question(player)
    player.click("koi-koi")
    player.click("hand:paulownia-phoenix", settle=False)


@pytest.fixture
def heard(player, monkeypatch):
    sounds = []
    monkeypatch.setattr(player.app.sound, "play", lambda name, *_, **__: sounds.append(name))
    return sounds


def test_every_yaku_has_its_japanese_brushed():
    assert {*KoiKoiTerms.yaku_names, *SakuraTerms.yaku_names} - {"brights"} <= set(JAPANESE)
    assert all(piece_called(brush_piece(id)).width > 0 for id in JAPANESE)


def test_a_rarer_yaku_is_larger_and_has_its_own_sound(player, heard):
    deal(player, KoiKoi(deals=3), BRIGHTS)
    player.click("hand:pine-crane")
    player.click("hand:grass-moon", settle=False)
    watch(player, "Three brights  Sankō", "", after=1)
    assert widest(player, "pine-crane") > 130
    player.settle()
    player.click("koi-koi")
    player.click("hand:paulownia-phoenix", settle=False)
    watch(player, "Five brights  Gokō", "", after=1.5)
    three, call, four, five = (name for name in heard if name in ("yaku", "call", "grand"))
    assert (three, call, four, five) == ("yaku", "call", "grand", "grand")


def test_a_click_hurries_a_big_moment(player):
    to_five_brights(player)
    watch(player, "Gokō", "")
    player.frame(dt=0.4)
    assert player.sees("Gokō")
    player.frame(
        *(Event(kind, pos=(640, 20), button=1) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)), dt=0
    )
    player.frame(dt=0.4)
    assert not player.sees("Gokō")


@pytest.mark.parametrize("reduced", [True, False])
def test_with_reduced_motion_a_big_moment_stands_still(player, reduced):
    player.app.settings.reduced_motion = reduced
    to_five_brights(player)
    watch(player, "Gokō", "")
    before = pygame.image.tobytes(player.picture(), "RGB")
    player.frame(dt=0.5)
    assert (pygame.image.tobytes(player.picture(), "RGB") == before) == reduced


def test_the_count_builds_multiplies_and_does_not_give_its_end_away(player):
    to_five_brights(player)
    watch(player, "The count", "")
    totals = []
    while not player.can("replay"):
        totals += [
            int(each.text) for each in player.app.canvas.written if each.text.isdecimal() and 780 < each.rect.x < 900
        ]
        assert "20" not in player.text.split("\n") or player.sees("×2")
        player.frame(dt=0.15)
    own = [total for total in totals if total]
    assert own == sorted(own)
    assert {10, 20} < set(own)
    player.expect("Doubled for 7 or more  ×2")


def test_the_question_adds_up_and_leaves_every_card_in_view(player, overlaps):
    to_the_question(player)
    for text in (
        "Three brights\n+5\nYour score\n5",
        "Stop and score 5",
        "5 to 0",
        "that score is doubled",
        "Tama’s near",
    ):
        assert text in player.text or text in " ".join(player.text.split())
    panel = player.find("stakes").rect
    cards = [each for each in player.app.canvas.targets if each.id.startswith(("table:", "hand:", "group:"))]
    assert len(cards) > 12
    assert not [each.id for each in cards if each.rect.colliderect(panel)]
    assert not overlaps()


def test_the_gaji_lies_with_its_catch_and_its_claim_is_shown(player):
    deal(player, Sakura(deals=1), STRIKE)
    player.click(f"hand:{GAJI}")
    player.click("table:grass-moon")
    group = player.find("group:0:strike").rect
    assert {path.stem for path, rect in player.app.canvas.shown if group.collidepoint(rect.center)} >= {
        GAJI,
        "grass-moon",
    }
    player.expect("The Gaji claims leftover Tsuki")
    assert player.find("about:claim").tip.endswith("Any Tsuki left at the end goes to Aiko.")
    player.click("log")
    assert "Any Tsuki left at the end goes to Aiko." in " ".join(player.text.split())
    player.click("close")
    player.click("seen")
    place = player.find(f"seen:{GAJI}").rect.move(0, 24)
    assert [each.text for each in player.app.canvas.written if each.rect.colliderect(place)][-1] == "Aiko"


def test_a_gaji_on_the_table_says_that_it_is_spent(player, sit):
    sit(table=GAJI)
    player.expect("Ame spent")
    player.point(f"table:{GAJI}")
    player.expect("Here it is not wild")


def test_the_seen_cards_are_just_those_that_the_player_may_know(player, sit):
    match = sit()
    player.click("seen")
    unseen = sum(int(line.split()[-2]) for line in player.text.split("\n") if line.endswith(" unseen"))
    assert unseen == len(match.view(0).unseen()) == 32
    assert len([each for each in player.app.canvas.targets if each.id.startswith("seen:")]) == len(DECK)


@pytest.mark.parametrize("who", ["pc", "pccccc"])
def test_no_note_on_the_table_covers_a_button_or_a_name(player, sit, who):
    sit(who, Sakura(players=len(who), oi_bana=len(who) > 2))
    canvas = player.app.canvas
    player.frame(Event(pygame.WINDOWLEAVE))
    before, names = {each.text for each in canvas.written}, [each.name for each in player.app.scenes.top.match.players]
    kept = [each.rect for each in canvas.written if each.text in names]
    kept += [each.rect for each in player.targets() if each.rect.h <= 60]
    tips = [each for each in canvas.targets if each.tip and not each.id.startswith("fan:")]
    assert len(tips) > 20
    for target in tips:
        player.point(target)
        note = [each.rect for each in canvas.written if each.text not in before]
        assert not [rect for rect in note if rect.collidelist(kept) >= 0], target.id


@pytest.mark.parametrize("rules", [KoiKoi(), Sakura()], ids=["koi-koi", "sakura"])
def test_every_name_fits_every_size_of_moment(player, sit, rules):
    player.app.settings.larger_text = player.app.settings.plain_typeface = player.app.settings.reduced_motion = True
    sit("pc", rules, names=WIDEST)
    board = player.app.scenes.top.board
    terms = board.words.terms
    for id, name in terms.yaku_names.items():
        for grade in {Grade.SMALL, Grade.GRAND if rules.game == "sakura" else terms.grade(board.view, 0, id)}:
            about = f"50 points for {WIDEST[0]}. {WIDEST[1]} loses 50 for having no yaku."
            board.fanfare = Fanfare(grade, name, about, id, (0,), DECK[:3])
            player.app.redraw()
            player.frame(dt=0)
            assert player.sees(name)
            assert not [each.text for each in player.app.canvas.written if each.overflows]


def test_a_rival_speaks_at_the_start_at_big_moments_and_at_the_end(player):
    deal(player, KoiKoi(deals=3), BRIGHTS)
    player.expect("Did that ribbon just move?")
    player.click("hand:pine-crane")
    assert not player.sees("“")
    player.click("hand:grass-moon", settle=False)
    watch(player, "I did not want those anyway.", "")
    player.settle()
    player.click("stop")
    player.expect("Tama: “")
    play_to_result(player, "")
    player.expect("Your cushion is mine" if player.sees("Defeat") else "I am going to sit on the cards.")
    player.expect("The best hand: ")
    player.click("review:1")
    player.expect("Review of deal 1")


def test_a_hint_is_noted_for_the_records(player, sit):
    match = sit()
    assert not match.hints
    player.click("hint")
    assert match.hints == [(0, 2)]
