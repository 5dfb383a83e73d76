import json

import pytest

from tests.browser.phones import Chromium

pytestmark = pytest.mark.browser


def lay_line(phone):
    phone.tap(phone.look()["free"][0])


def saved(home):
    (path,) = (home / "games").glob("*.json")
    return json.loads(path.read_bytes())


def lines_saved(home):
    return sum(map(bool, saved(home).get("drafts", {}).get("0", {}).get("slots", ())))


def test_a_half_written_poem_outlives_every_mishap(browser, open_table, home):
    table = open_table("haiku")
    phone = Chromium(browser, table.address).join("Aiko")
    phone.reach("composing")
    phone.tap("zoom")
    phone.tap("right")
    phone.check("enlarged")
    phone.tap("choose")
    lay_line(phone)
    phone.tap("adjust:0")
    phone.tap("link:beyond")
    phone.check("adjusting")
    phone.tap("done")
    poem = phone.text(".torii")
    assert "beyond" in poem
    phone.until(lambda _: phone.text(".say") == "Choose two more lines.")
    phone.page.reload()
    assert "print:gourd" in phone.reach("composing")["pressed"]
    assert phone.text(".torii") == poem

    phone.context.set_offline(True)
    lay_line(phone)
    poem = phone.text(".torii")
    table.kill()
    phone.page.wait_for_selector(".notice")
    phone.check("offline")
    assert lines_saved(home) == 1
    phone.context.set_offline(False)
    assert open_table("haiku").address == table.address
    phone.until(lambda _: lines_saved(home) == 2)
    phone.page.wait_for_selector(".notice", state="detached")

    phone.run("() => localStorage.clear()")  # its address still holds the token
    phone.page.reload()
    phone.reach("composing")
    assert phone.text(".torii") == poem

    other = Chromium(browser, table.address.partition("#")[0])  # typed, on a phone that remembers nothing
    other.reach("join")
    other.type("name", "aiko")
    other.type("code", "aaaa")
    other.tap("join")
    other.page.wait_for_selector("[role=alert]")
    other.check("wrong-code")
    other.type("code", table.address[-4:].lower())
    other.tap("join")
    other.reach("composing")
    assert other.text(".torii") == poem
    phone.reach("join")
    assert phone.errors == other.errors == []


def test_a_double_tap_or_a_lost_answer_counts_once(browser, open_table, home):
    phone = Chromium(browser, open_table("sakura").address).join("Aiko")
    sent = []

    def lose_the_first_answer(route):
        sent.append(route.request.post_data_json)
        if sent[1:]:
            route.continue_()
        else:
            address = route.request.url.replace("table.test", "127.0.0.1")
            route.fetch(url=address, headers={**route.request.headers, "origin": address.removesuffix("/act")})
            route.abort()

    phone.page.route("**/act", lose_the_first_answer)
    for card in phone.until(lambda seen: any(id.startswith("hand:") for id in seen["able"]))["able"]:
        if card.startswith("hand:") and "play" not in phone.look()["able"]:
            phone.tap(card)
            played = card.removeprefix("hand:")
    phone.tap("play")
    phone.tap("play")
    phone.until(lambda seen: sent[1:] and not seen["busy"])
    assert sent == [sent[0]] * 2
    assert sum(move in sent[0]["act"]["moves"] for move in saved(home)["moves"]) == 1
    assert phone.page.locator(f'[data-id="hand:{played}"], .notice').count() == 0


def test_a_picture_that_cannot_be_fetched_leaves_no_broken_icon(browser, open_table):
    phone = Chromium(browser, open_table("sakura").address)
    phone.reach("join")
    phone.page.route("**/*", lambda route: route.abort())
    phone.page.evaluate(
        """async () => {
            const [{ patch }, { piece }] = await Promise.all([import("/dom.js"), import("/frame.js")]);
            patch(document.body.appendChild(document.createElement("div")), piece("kokeshi", "doll"));
        }"""
    )
    doll = phone.page.locator("img.doll")
    doll.wait_for(state="hidden", timeout=5000)
    assert doll.count() == 1
