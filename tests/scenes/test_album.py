import json
from contextlib import closing
from dataclasses import replace
from datetime import date
from http.client import HTTPConnection

import pytest

from game.assets import ASSETS
from game.haiku.book import read_poem
from game.hanafuda.games import rows, yaku_names
from game.road.challenge import Verdict
from game.road.progress import MOST_STAMPS, StationRecord
from game.road.rewards import REWARDS, earned_between
from game.road.stations import road
from game.store.folder import Folder
from game.store.records import Guesser, Records, Result, Score
from game.store.settings import STYLES, pictures_of
from game.words.album import specimens
from scenes.keepsakes.album import PlayersAlbum
from scenes.road.result import Stamping
from scenes.selftest.driver import Driver
from scenes.selftest.phone import listening
from scenes.ui.pieces import pieces
from tests.fuzzing import spoilt
from tests.scenes.test_keepsakes import SAVES
from tests.support import haiku
from tests.support.keepsakes import stock_album
from tools.trials.faults.disk import FaultyDisk, Outage

KIND = "sakura/adept/2"
WIN = Score("Lani", KIND, True, ("tsukihana",), rivals=("tama",), points=100)


def clicks(player, *ids):
    for id in ids:
        player.click(id)


def after(home, *scores):
    """One a day, and then read back from the disk."""
    records = Records(Folder(home, pytest.fail))
    for n, score in enumerate(scores):
        records.add(Result(str(n), (score,), date(2027, 1, n + 1)))
    return Records(Folder(home, pytest.fail)).of(scores[0].name)


def test_a_win_with_help_sets_no_best_beats_no_rival_and_ends_a_streak(home):
    helped = WIN._replace(helped=True, points=200)
    record = after(home, helped, WIN, WIN._replace(points=120), helped, WIN)
    assert (record.best[KIND], record.longest[KIND], record.streak[KIND], record.helped[KIND]) == (120, 2, 1, 2)
    assert record.first_beaten == {"tama": date(2027, 1, 2)}
    assert record.first_made == {"tsukihana": date(2027, 1, 1)}


def test_a_loss_ends_only_the_streak_of_its_own_kind_of_table(home):
    partners = WIN._replace(kind="sakura/adept/partners", won=False, points=300)
    record = after(home, WIN, partners, WIN, WIN._replace(won=False))
    assert (record.longest, record.streak, record.best) == ({KIND: 2}, {}, {KIND: 100})


def test_a_yaku_from_an_older_game_is_never_given_a_later_first_day(home):
    home.mkdir(exist_ok=True)
    (home / "records.json").write_bytes((SAVES / "records-1.json").read_bytes())
    record = after(home, WIN._replace(name="Kōji", yaku=("blue-ribbons", "plains")))
    assert record.first_made == {"plains": date(2027, 1, 1)} and record.yaku["blue-ribbons"] == 3


def test_a_result_that_a_game_carries_keeps_its_day_and_figures():
    result = Result("id", (WIN._replace(poems=3, found=2, guessers=("Fox",)),), date(2020, 2, 3))
    assert Result.decode(json.loads(json.dumps(result.encode()))) == result


def test_the_poems_counted_are_those_of_the_journey(player):
    haiku.seat(player, people=2, companions=0)
    clicks(player, *haiku.PERILOUS, "start")
    haiku.play_out(player, guess="fan")
    readings = player.app.host.match.view(None).readings
    hits = [each.hit for each in readings if each.poet == 0]
    record = player.app.records.of("Aiko")
    assert sum(hits) and record.poems == {"read": len(hits), "found": sum(hits)}
    assert (record.heard, record.found) == ({"person/Ben": len(hits)}, {"person/Ben": sum(hits)})
    assert len(hits) == sum(read_poem(player.app.book, page).poet == "Aiko" for page in player.app.book.names())
    clicks(player, "main-menu", "records", "tab:haiku")
    player.expect(f"found {sum(hits)} of {len(hits)}")


def test_every_yaku_is_shown_with_cards():
    shown = {each.yaku: each.cards for game in rows() for each in specimens(game)}
    assert shown.keys() == yaku_names().keys() - {"brights"} and all(shown.values())
    assert "willow-rainman" in shown["rainy-four-brights"] and len(shown["rainy-four-brights"]) == 4


def test_every_style_can_be_earned_one_at_a_time_and_has_its_pictures():
    assert {(each.thing, each.style) for each in REWARDS} == {(t, s) for t in STYLES for s in STYLES[t]}
    most = MOST_STAMPS * len(road().stations)
    assert len(earned_between(0, most)) == 16
    assert all(len(earned_between(stamps, stamps + MOST_STAMPS)) <= 1 for stamps in range(most))
    for name in (name for each in REWARDS for name in pictures_of(each.thing, each.style)):
        assert name in pieces() or (ASSETS / "cards" / f"{name}.webp").exists()


def test_an_earned_gift_is_kept_and_used_and_one_not_yet_earned_is_refused(home, monkeypatch):
    with Driver(home) as player:
        stock_album(player, stations=15)  # 30 stamps
        clicks(player, "records", "tab:gifts", "card_back:fuji", "cushion:pine", "doll:pilgrim")
        assert player.find("doll:snow").refusal == "7 more stamps will earn the Snow doll."
    with Driver(home) as player:
        read, original = set(), player.app.pictures.original
        monkeypatch.setattr(player.app.pictures, "original", lambda path: read.add(path.stem) or original(path))
        clicks(player, "hanafuda", "preset:leaflet", "start", "menu", "main-menu", "haiku", "start")
        while player.scene != "Reading":
            haiku.step(player)
        assert {"back-fuji", "cushion_pine", "kokeshi_pilgrim"} <= read
        assert not read & {"back", "cushion", "kokeshi"}


def test_phones_are_sent_the_gifts_in_use_and_do_not_keep_them(player):
    player.app.settings.card_back, player.app.settings.doll = "waves", "fox"
    player.app.routes.invite_phones()
    listening(player)
    for address, file in (("cards/back", "cards/back-waves"), ("pieces/kokeshi_sad", "pieces/kokeshi_fox_sad")):
        with closing(HTTPConnection("127.0.0.1", player.app.phones.exchange.status.port)) as phone:
            phone.request("GET", f"/{address}.webp")
            answer = phone.getresponse()
            assert answer.read() == (ASSETS / f"{file}.webp").read_bytes()
            assert answer.headers["Cache-Control"] == "no-cache"


@pytest.mark.parametrize(("had", "announced"), [((), True), ((0, 1), True), ((0, 1, 2), False)])
def test_the_road_announces_a_gift_only_as_it_is_earned(player, had, announced):
    walk, station = player.app.routes.road, road().stations[0]
    before = walk.traveller.with_stay(station.id, StationRecord(frozenset(had)))
    player.app.scenes.go(Stamping(walk, station, Verdict((True,) * MOST_STAMPS), before))
    player.settle()
    assert player.sees("A new card back: Waves") == announced
    if announced:
        player.click("use-gift")
        assert player.app.settings.card_back == "waves"


def test_someone_who_has_only_walked_the_road_has_an_album(player):
    player.app.routes.road.progress.edit(
        "Noa", lambda each: each.with_stay("nihonbashi-fish-boats", StationRecord({0, 2}))
    )
    clicks(player, "records", "tab:stamps")
    player.expect("2 of 144 stamps")


def test_a_rival_beaten_on_the_road_is_beaten_in_setup_too(player):
    player.app.routes.progress.edit("Player 1", lambda each: replace(each, rivals={"tama": date(2027, 1, 1)}))
    for way in (("records", "tab:rivals"), ("back", "hanafuda", "rivals")):
        clicks(player, *way)
        player.expect("You won on the road.")


def test_stamps_that_cannot_yet_be_saved_are_in_the_album(home, player):
    with FaultyDisk(home).installed() as disk:
        disk.outages = [Outage(operations={"create", "write"}, within="road.json")]
        player.app.routes.road.progress.edit(
            "Noa", lambda each: each.with_stay("nihonbashi-fish-boats", StationRecord({0}))
        )
        assert player.app.folder.unsaved
        clicks(player, "records", "count:stamps")  # the notice lies over the tabs
        player.expect("1 of 144 stamps")


@pytest.mark.parametrize("names", [("Weiß", "WEISS"), ("\uff2b\uff45\uff4e", "ken")])
def test_two_spellings_of_a_name_are_one_person_everywhere(player, names):
    app, (one, other) = player.app, names
    app.records.add(Result("id", (WIN._replace(name=one),)))
    app.routes.progress.edit(other, lambda each: each.with_stay("nihonbashi-fish-boats", StationRecord({0})))
    app.library.seen.add([other], ["river-moon"])
    assert app.records.of(other).played and app.routes.progress.of(one).stamps and app.library.seen.by([one])
    player.click("records")
    assert not player.can("owner:right")


def test_a_person_called_fox_is_not_the_companion(home):
    guessers = (Guesser("Fox", False).encode(), Guesser("mask_fox", True).encode())
    record = after(home, WIN._replace(poems=2, found=1, guessers=guessers))
    assert [*map(Guesser.decode, record.heard)] == [("Fox", False), ("mask_fox", True)]


def test_fuzzed_records_are_set_aside_or_can_be_leafed_through(player):
    player.app.settings.speed, sample = "instant", json.loads((SAVES / "records-2.json").read_bytes())
    folder, opened = Folder(player.app.folder.path, lambda _: None), 0
    folder.path.mkdir(exist_ok=True)
    for data in spoilt(sample, 60):
        (folder.path / "records.json").write_text(json.dumps(data))
        player.app.autosave.records = Records(folder)
        if player.app.records.everyone:
            opened += 1
            player.app.routes.open("records")
            for tab in ("tab:rivals", "tab:haiku", "back"):
                player.frame(dt=1)
                player.frame(dt=1)
                player.find(tab).click()
    assert 0 < opened < 60


@pytest.mark.parametrize("size", [(900, 506), (1024, 768)])
def test_a_notice_leaves_the_album_s_tabs_in_reach(player, size):
    player.resize(size)
    player.app.scenes.open(PlayersAlbum(player.app))
    player.app.tell("A file could not be read. " * 24)
    player.settle()
    tabs, notice = [tab.rect for tab in player.targets("tab:")], player.find("message").rect
    assert tabs and notice.collidelist(tabs) == -1
    player.click("tab:yaku")
    player.click("dismiss")
