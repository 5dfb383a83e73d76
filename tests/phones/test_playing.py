"""Games played by the protocol, against the real scenes."""

import json

import pytest

from game.rules import ALL_HANDS
from game.words.haiku import symbol_of
from scenes.selftest.driver import Driver
from scenes.selftest.phone import Phone, arrive, let_in, letter, listening, some_act
from scenes.ui.canvas import Canvas
from tests.support import haiku
from tests.support.phones import begin, open_lobby, tap
from tools.trials.secrets import Onlooker

pytestmark = pytest.mark.usefixtures("unhurried")


def haiku_secrets(match, seat, view):
    room = match.view(None)
    heard = {verse.line for verses in (room.verses, *(each.verses for each in room.readings)) for verse in verses}
    others = [match.view(other) for other in range(len(match.players)) if other != seat]
    lines = {line for other in others for token in other.hand for line in token} - heard
    if view["screen"] in ("gathering", "reading"):
        assert not view.get("secret")
    spoken = ["".join(span["text"] for span in verse) for verse in view.get("verses", ())]
    assert not {line.text for line in lines} & set(spoken)
    return {line.id for line in lines} | {each.id for each in room.prints}


def hanafuda_secrets(match, seat, view):
    """The other hands, and the pile."""
    return set() if view["screen"] in ("count", "ending") else set(match.view(seat).unseen())


def play_out(player, phones, secrets=lambda *_: ()):
    match, onlooker, shown = player.app.host.match, Onlooker(), set()
    for _ in range(300):
        for phone in phones:
            for seat, view in enumerate(each.view for each in phones):
                shown.add(view["screen"])
                sent = json.dumps(view, ensure_ascii=False)
                assert [each for each in secrets(match, seat, view) if f'"{each}"' in sent] == []
            tap(player, phone)
            onlooker.watch(player)
            assert player.scene != "Composing" and not player.can("lift-curtain")
        if all(phone.view["screen"] == "ending" for phone in phones):
            return shown
    raise AssertionError("the game never ends")


@pytest.mark.parametrize(("phones", "computers"), [(5, 0), (2, 1), (1, 2)])
def test_no_phone_is_sent_another_poet_s_secret(player, phones, computers):
    shown = play_out(player, begin(player, "haiku", phones, computers=computers), haiku_secrets)
    assert shown >= {"composing", "gathering", "reading", "verdict"}
    assert player.scene == "Ending"


@pytest.mark.parametrize(
    ("game", "phones", "computers"), [("sakura", 7, 0), ("sakura", 1, 1), ("oi-bana", 3, 1), ("koi-koi", 2, 0)]
)
def test_no_phone_is_sent_another_hand_and_the_desktop_shows_none(player, game, phones, computers):
    shown = play_out(player, begin(player, game, phones, computers=computers), hanafuda_secrets)
    assert shown >= {"hand", "count"}
    assert player.can("result")


@pytest.mark.parametrize("order", ["in-turn", "one-at-a-time"])
def test_the_curtain_orders_need_no_curtain(player, order):
    player.click("haiku")
    phones = let_in(player, "Aiko", "Ben")
    for id in (f"order:{order}", "rung:perilous", "start"):
        player.click(id)
    play_out(player, phones)


def test_a_poet_s_draft_changes_nothing_on_another_phone(player):
    aiko, ben = begin(player, "haiku", 2)
    before = ben.view
    assert not aiko.act(some_act(aiko.view, player.rng) | {"do": "draft"})
    assert aiko.view["draft"]["symbol"]
    assert ben.view == before


def test_five_poems_sealed_at_once_all_count_and_each_only_once(player):
    phones = begin(player, "haiku", 5)
    letters = [letter(some_act(phone.view, player.rng), phone.view) for phone in phones]
    sent = [(phone, phone.send("/act", each)) for phone, each in zip(phones, letters, strict=True) for _ in range(2)]
    assert [phone.receive(connection)[1]["refusal"] for phone, connection in sent] == [""] * 10
    assert len(player.app.saves.load(player.app.saves.paths()[0]).moves) == 1 + 5


def test_the_kokeshi_goes_when_the_markers_agree_and_the_poet_turns_the_token(player):
    poet, one, other = phones = begin(player, "haiku", 3)
    for phone in (*phones, poet):
        tap(player, phone)
    host = player.app.host
    one.act({"do": "mark", "symbol": "fan"})
    other.act({"do": "mark", "symbol": "bell"})
    player.settle()
    assert [each["name"] for print in poet.view["prints"] for each in print["markers"]] == ["Ben", "Chiyo"]
    assert len([each for each in player.app.canvas.targets if each.id.startswith("choice-of:")]) == 2
    assert host.kokeshi is None
    assert one.act({"do": "agree", "symbol": "fan"}) == "The markers are not all on that print."
    assert poet.act({"do": "mark", "symbol": "fan"}) == "It is not your turn."
    other.act({"do": "mark", "symbol": "fan"})
    assert poet.view["kokeshi"] == "fan"
    assert poet.act({"do": "turn-token"}) and not one.act({"do": "agree", "symbol": "fan"})
    assert one.act({"do": "turn-token"}) and not poet.act({"do": "turn-token"})
    assert host.match.view(None).readings[0].guess == host.match.view(None).prints[0]


def test_a_phone_shows_the_companions_choice_and_words_only_after_its_own(player):
    (phone,) = begin(player, "haiku", 1, computers=2)
    while not any("act" in each for each in phone.view.get("prints", ())):
        tap(player, phone)

    def marked():
        return {each["name"] for print in phone.view["prints"] for each in print["markers"]}

    assert marked() == set() and phone.view["talk"] == []
    phone.act({"do": "mark", "symbol": "fan"})
    assert marked() == {each.name for each in player.app.host.match.players} - {phone.view["poet"]["name"]}
    host = player.app.host
    assert [each["text"] for each in phone.view["talk"]] == [each.text for each in host.conference if each.text] != []
    phone.act({"do": "agree", "symbol": "fan"})
    assert "the one with" in phone.view["say"]
    assert [each["text"] for each in phone.view["talk"]] == [each.text for each in host.reactions if each.text] != []
    assert phone.view["headline"] == ("Found!" if phone.view["secret"] == "fan" else "Missed")


def test_the_desktop_can_settle_a_guess(player):
    poet, one, _ = phones = begin(player, "haiku", 3)
    for phone in (*phones, poet):
        tap(player, phone)
    one.act({"do": "mark", "symbol": "fan"})
    for id in ("print:coin", "guess", "reveal"):
        player.click(id)
    assert (one.view["screen"], one.view["kokeshi"]) == ("verdict", "coin")


@pytest.mark.parametrize(
    ("game", "above"), [("sakura", "rules"), ("sakura", "log"), ("koi-koi", "menu"), ("haiku", "rules")]
)
def test_phones_play_on_beneath_another_screen(player, game, above):
    (phone,) = begin(player, game, 1, computers=1)
    player.click(above)
    scene, match = player.scene, player.app.host.match
    for _ in range(3000):
        if match.outcome:
            break
        tap(player, phone)
    assert match.outcome and player.scene == scene
    player.app.scenes.close()
    player.settle()
    assert player.can("result") or player.scene == "Ending"


def test_a_half_written_poem_moves_to_the_desktop_and_back(player):
    aiko, _ = begin(player, "haiku", 2)
    act = some_act(aiko.view, player.rng) | {"do": "draft"}
    aiko.act(act)
    line, turn = player.app.host.draft(0).verses[0].text, aiko.view
    assert not player.sees(line)
    open_lobby(player)
    player.click("move:0")
    player.click("done")
    player.expect(line)
    assert aiko.view["screen"] == "waiting"
    assert aiko.act(act | {"do": "seal"}, turn) == "This phone is not playing a seat just now."
    open_lobby(player)
    player.click("move:0")
    player.click("done")
    assert not player.sees(line)
    assert aiko.view["draft"]["slots"] == act["slots"]


@pytest.mark.parametrize("computers", [0, 1])
def test_a_hand_moves_to_the_desktop_and_back(player, computers):
    phones = begin(player, "sakura", 2 - computers, computers=computers)
    match = player.app.host.match
    (seat,) = match.to_act
    open_lobby(player)
    player.click(f"move:{seat}")
    player.click("done")
    if not computers:
        player.click("lift-curtain")
    assert player.targets("hand:")
    open_lobby(player)
    player.click(f"move:{seat}")
    player.click("done")
    assert player.scene == "Table" and not player.targets("hand:")
    assert player.app.scenes.top.board.view.hands == (None, None)
    assert [card["id"] for card in phones[seat].view["hand"]] == list(match.view(ALL_HANDS).hands[seat])


def test_a_game_begun_with_the_mouse_can_go_to_a_phone(player):
    for id in ("hanafuda", "game:koi-koi", "start"):
        player.click(id)
    open_lobby(player)
    phone = arrive(player, "Hanako")
    assert not player.can("let-in")
    player.click("give:0")
    player.click("done")
    assert phone.view["me"]["name"] == "Player 1" and tap(player, phone)


def test_people_at_the_desktop_and_on_phones_share_a_table(player):
    (phone,) = begin(player, "sakura", 1, at_desk=1, computers=1)
    match, onlooker = player.app.host.match, Onlooker()
    while not match.outcome:
        onlooker.watch(player)
        if not tap(player, phone):
            player.click(next(filter(None, map(player.targets, ("lift", "table:", "hand:"))))[0])
    assert {match.actors(made) for made in range(len(match.moves))} >= {(0,), (1,), (2,)}


def test_continue_brings_the_phones_back_and_nothing_else_does(home):
    with Driver(home) as first:
        aiko, _ = begin(first, "haiku", 2)
        aiko.act(some_act(aiko.view, first.rng) | {"do": "draft"})
        before = aiko.view
        left = {path: path.read_bytes() for path in home.rglob("*.json")}  # as a kill would leave them
    assert aiko.token.encode() not in b"".join(left.values())
    for path, data in left.items():
        path.write_bytes(data)
    with Driver(home) as second:
        again = Phone(aiko.port, second.frame)
        again.token = aiko.token
        with pytest.raises(ConnectionRefusedError):
            again.call("/view")
        second.click("continue")
        listening(second)
        second.frame(dt=30)
        second.expect("No phone has found the table yet")
        assert (again.view["draft"], again.view["turn"]) == (before["draft"], before["turn"])
        assert again.view["run"] != before["run"]
        second.frame()
        assert not second.app.notices.waiting


def test_the_phones_stay_for_another_game(player):
    (phone,) = begin(player, "sakura", 1, computers=1)
    play_out(player, [phone])
    player.click("result")
    player.click("play-again")
    assert phone.view["screen"] == "hand" and tap(player, phone)


def until_guessing(player, phones, guessers):
    """Returns the phones that guess, once that many do."""
    for _ in range(100):
        for phone in phones:
            due = [each for each in phones if any("act" in one for one in each.view.get("prints", ()))]
            if len(due) == guessers:
                return due
            tap(player, phone)
    raise AssertionError("they never guess together")


def test_the_waiting_kokeshi_does_not_stand_on_a_companion_s_words(player, monkeypatch):
    one, other = until_guessing(player, begin(player, "haiku", 3, computers=1), 2)
    drawn, piece_at = [], Canvas.piece_at

    def watched(canvas, name, *args, **how):
        drawn.append(name)
        piece_at(canvas, name, *args, **how)

    def doll_shows():
        player.settle()
        drawn.clear()
        player.app.redraw()
        player.frame()
        return "kokeshi" in drawn

    monkeypatch.setattr(Canvas, "piece_at", watched)
    one.act({"do": "mark", "symbol": "fan"})
    assert doll_shows()
    other.act({"do": "mark", "symbol": "bell"})
    assert not doll_shows() and one.view["talk"]
    other.act({"do": "mark", "symbol": "fan"})
    assert doll_shows()


@pytest.mark.parametrize("desk_first", [True, False])
def test_no_screen_gives_a_companion_s_answer_until_everyone_has_picked(player, desk_first):
    (phone,) = begin(player, "haiku", 1, at_desk=1, computers=2)
    haiku.compose_openly(player, 1)
    tap(player, phone)
    player.click("call-on:2")
    picks = [lambda: phone.act({"do": "mark", "symbol": "fan"}), lambda: player.click("print:coin")]

    def answered():
        player.settle()
        marked = {each["name"] for print in phone.view["prints"] for each in print["markers"]} - {"Aiko", "Ben"}
        return [
            any(each.id == "choice-of:3" for each in player.app.canvas.targets),
            bool(marked),
            bool(phone.view["talk"]),
        ]

    picks.pop(desk_first)()
    assert answered() == [False] * 3
    player.expect("Aiko, on your phone, tap" if desk_first else "Ben, click the print")
    picks.pop()()
    assert answered() == [True] * 3


def test_a_click_at_the_desktop_sets_no_companion_talking_while_phones_have_yet_to_pick(player):
    one, other = until_guessing(player, begin(player, "haiku", 3, computers=1), 2)
    player.click("print:coin")
    one.act({"do": "mark", "symbol": "fan"})
    assert not player.app.host.conference
    other.act({"do": "mark", "symbol": "fan"})
    assert player.app.host.conference


def test_the_desktop_says_that_it_can_guess_too_and_how_a_split_ends(player):
    one, other = until_guessing(player, begin(player, "haiku", 3), 2)
    player.expect("or click it here")
    for phone, symbol in ((one, "fan"), (other, "bell")):
        phone.act({"do": "mark", "symbol": symbol})
    player.settle()
    player.expect("The markers are split")
    player.click("print:coin")
    player.expect("Click We agree to settle on the Kokeshi’s print")
    other.act({"do": "mark", "symbol": "fan"})
    player.settle()
    player.expect("All the markers are on one print")


def test_the_phones_follow_when_the_desktop_goes_on(player):
    phones = begin(player, "haiku", 2)
    for _ in phones:
        if not player.can("guess"):
            until_guessing(player, phones, 1)
        match = player.app.host.match
        poet = match.view(match.view(None).reader)
        for id in (f"print:{symbol_of(poet.prints, poet.poem.secret)}", "guess", "reveal"):
            player.click(id)
        assert [each.view["screen"] for each in phones] == ["verdict"] * 2
        player.click("go-on")
        assert "verdict" not in [each.view["screen"] for each in phones]
    assert [(each.view["screen"], each.view["title"]) for each in phones] == [("composing", "Round 2")] * 2
