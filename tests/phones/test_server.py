"""What the server refuses. Every request here goes to the test's own table, on loopback."""

import json
import socket
from contextlib import ExitStack, suppress
from random import Random

import pytest

from game.phones import limits, site
from scenes.selftest.phone import Phone, letter, some_act
from tests.support.phones import begin, tap

JUNK = (None, True, -1, 0, 1, 7, 10**30, 1.5, "", "fan", "seal", "play", "\ud800", "\0", "{0}", [], [[]], [None], {})


@pytest.fixture
def phone(player):
    return begin(player, "haiku", 1, computers=1)[0]


def raw(phone, request):
    with socket.create_connection(("127.0.0.1", phone.port), timeout=20) as connection:
        connection.sendall(request)
        return connection.recv(4096)


def test_what_is_refused(phone):
    port, act = phone.port, letter({"do": "read"}, phone.view)
    refused = [
        ("/", None, {"Host": "table.example"}, 403),
        ("/", None, {"Host": f"table.test:{port}"}, 403),
        ("/view", None, {"Host": f"table.example:{port}"}, 403),
        ("/view", None, {"Host": "127.0.0.1:1"}, 403),
        ("/act", act, {"Origin": "http://table.example"}, 403),
        ("/act", act, {"Origin": "null"}, 403),
        ("/view", None, {"X-Token": ""}, 401),
        ("/view", None, {"X-Token": "é" * 32}, 401),
        ("/act", act, {"X-Token": phone.token[::-1]}, 401),
        ("/act", act, {"Content-Type": "text/plain"}, 415),
        ("/act", act, {"Content-Encoding": "gzip"}, 415),
        ("/act", b" " * (limits.BODY + 1), {}, 413),
        *(("/act", body, {}, 400) for body in (b"{", b"\xff", b"[" * 4000, b"[]", b'{"id": 1}', b"")),
        *(("/join", body, {}, 400) for body in ([], {"code": 1}, {"code": "\ud800"})),
        ("/view", {}, {}, 404),
        *(
            (path, None, {}, 404)
            for path in ("/act", "/types.d.ts", "/../pieces.yaml", "/pieces/../lore.yaml", "/%2e%2e/icon.ico")
        ),
        *((path, None, {}, 404) for path in ("/pieces/", "/prints/aqueduct.webp", "/pictures/0", "/phones.json")),
    ]
    assert [(*each[:3], phone.call(*each[:3])[0]) for each in refused] == refused
    assert phone.call("/act", act, {"Origin": f"http://127.0.0.1:{port}"})[0] == 200


def test_a_huge_body_is_refused_before_it_is_sent(phone):
    head = f"POST /join HTTP/1.1\r\nHost: 127.0.0.1:{phone.port}\r\nContent-Type: application/json\r\n".encode()
    assert b" 413 " in raw(phone, head + b"Content-Length: 9999999999\r\n\r\n")
    assert b" 411 " in raw(phone, head + b"Transfer-Encoding: chunked\r\n\r\n")


def test_garbled_requests_are_refused_quietly(phone, capfd, caplog):
    rng, good = Random(1), f"GET /view?after=x HTTP/1.1\r\nHost: 127.0.0.1:{phone.port}\r\nX-Token: x".encode()
    for _ in range(200):
        garbled = bytearray(good)
        for _ in range(rng.randint(1, 4)):
            garbled[rng.randrange(len(garbled))] = rng.randrange(256)
        assert raw(phone, garbled + b"\r\n\r\n").split()[1].startswith(b"4"), garbled
    assert (capfd.readouterr().err, caplog.text) == ("", "")


def test_only_the_pictures_in_play_are_served(player, phone):
    first = [each["picture"] for each in phone.view["prints"]]
    assert (
        phone.get(first[0]) == player.app.library.artwork(player.app.host.match.view(None).prints[0]).path.read_bytes()
    )
    while phone.view["title"] == "Round 1":
        tap(player, phone)
    assert phone.call(first[0])[0] == 404


def test_a_poll_waits_for_a_change(player, phone, monkeypatch):
    view = phone.view
    path = f"/view?after={view['run']}.{view['serial']}"
    waiting = phone.send(path)
    phone.act(some_act(view, player.rng), view)
    assert phone.receive(waiting)[1]["screen"] == "gathering"
    player.settle()
    view = phone.view
    monkeypatch.setattr(site, "POLL_SECONDS", 0.05)
    assert phone.call(f"/view?after={view['run']}.{view['serial']}")[0] == 204


def test_guessing_the_code_is_soon_stopped(player, phone):
    assert [phone.call("/join", {"name": "A", "code": "AAAA"})[0] for _ in range(11)] == [403] * 10 + [429]
    assert phone.call("/join", {"name": "A", "code": player.app.phones.exchange.code})[0] == 429
    assert tap(player, phone)


def test_one_phone_cannot_fill_the_queue(player):
    busy, other = begin(player, "haiku", 2)
    view = busy.view
    sent = [busy.send("/act", letter({"do": "read"}, view)) for _ in range(30)]
    assert other.view["screen"] == "composing"
    assert len(player.app.phones.exchange.requests) <= limits.QUEUED_EACH
    assert {busy.receive(each)[0] for each in sent} == {200, 429}


def test_a_flood_is_turned_away(player, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS", limits.Rate(20, 0.01))
    monkeypatch.setattr(limits, "ACTS", limits.Rate(3, 0.01))
    (phone,) = begin(player, "haiku", 1, computers=1)
    act = letter({"do": "read"}, phone.view)
    assert [phone.call("/act", act)[0] for _ in range(4)] == [200, 200, 200, 429]
    statuses = []
    for _ in range(40):
        with suppress(ConnectionError):
            statuses.append(phone.call("/")[0])
    assert statuses.count(200) == 14 and statuses[-1] == 429


def test_silent_connections_are_limited_and_dropped(player, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS_EACH", 4)
    (phone,) = begin(player, "haiku", 1, computers=1)
    monkeypatch.setattr(limits, "CONNECTION_SECONDS", 1)
    with ExitStack() as stack:
        silent = [stack.enter_context(socket.create_connection(("127.0.0.1", phone.port), 20)) for _ in range(5)]
        assert [each.recv(12) for each in silent] == [b""] * 4 + [b"HTTP/1.1 429"]
    assert phone.view["screen"] == "composing"


def spoiled(value, rng):
    if isinstance(value, dict | list) and value and rng.random() < 0.8:
        value = value.copy()
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value[key] = spoiled(value[key], rng)
        return value
    return rng.choice(JUNK)


@pytest.mark.usefixtures("unhurried")
@pytest.mark.parametrize("game", ["haiku", "oi-bana", "koi-koi"])
def test_spoiled_and_stolen_acts_never_crash_or_move_another_seat(player, game):
    phones, rng, offered = begin(player, game, 2, computers=int(game != "koi-koi")), Random(2), []
    match = player.app.host.match
    for _ in range(20):
        offered += filter(None, (some_act(phone.view, rng) for phone in phones))
        for _ in range(25 if offered else 0):
            seat = rng.randrange(2)
            sent = letter(rng.choice(offered), phones[seat].view)
            made = len(match.moves)
            stranger = Phone(phones[seat].port, player.app.phones.answer)  # so that no computer moves meanwhile
            stranger.token = phones[seat].token
            body = json.dumps(spoiled(sent, rng) if rng.random() < 0.8 else sent).encode()
            status, answer = stranger.call("/act", body)
            assert status in (200, 400), body
            assert answer["view"]["me"]["name"] == match.players[seat].name
            for each in range(made, len(match.moves)):
                turns_token = match.view(None, each).reader == seat if game == "haiku" else False
                assert turns_token or (seat in match.actors(each) and match.rules.may(seat, match.moves[each]))
        for phone in phones:
            tap(player, phone)
    assert len(match.moves) > 8
