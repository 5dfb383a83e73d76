"""Whole games, against the real scenes in another process."""

from random import Random

import pytest

from tests.browser.phones import Chromium, WebKit, play_out

pytestmark = pytest.mark.browser
NAMES = ("Aiko", "Ben", "Grandmother Wilhelmina", "<b>Dai</b>", "Émile")
_WITH_A_YAKU = """{
  const text = Response.prototype.text;
  Response.prototype.text = async function () {
    const answer = JSON.parse((await text.call(this)) || "{}");
    const view = answer.view ?? answer;
    if (view.yaku) view.yaku = [{ id: "1", text: "Ben makes the yaku Red Ribbons.", cards: view.hand.slice(0, 3) }];
    return JSON.stringify(answer);
  };
}"""


def seated(browser, table, phones):
    return [Chromium(browser, table.address).join(name) for name in NAMES[:phones]]


def test_haiku_for_five(browser, open_table):
    table = open_table("haiku", "--seats", 5)
    phones = seated(browser, table, 4)
    phones[0].until(lambda _: "<b>Dai</b>" in phones[0].text(".company"))
    phones[0].check("waiting")
    phones.append(Chromium(browser, table.address).join(NAMES[4]))
    assert play_out(phones) >= {"composing", "gathering", "reading", "verdict"}
    phones[0].check("ending-haiku")
    assert table.comes_to("Ending")


@pytest.mark.parametrize(
    ("game", "phones", "asked"), [("sakura", 4, "play"), ("oi-bana", 3, "bid"), ("koi-koi", 2, "stop")]
)
def test_hanafuda(browser, open_table, game, phones, asked):
    table = open_table(game, "--seats", phones)
    phones = seated(browser, table, phones)
    assert play_out(phones) >= {"hand", "count", asked}
    phones[0].check(f"ending-{game}")
    if game == "sakura":
        assert "Aiko and Grandmother Wilhelmina" in phones[0].text("main")
    assert table.comes_to("Result")


def test_a_verdict_brings_the_companions_words_into_view(browser, open_table):
    (phone,) = seated(browser, open_table("haiku", "--seats", 1), 1)
    rng = Random(1)
    while not phone.look()["marking"]:
        phone.step(rng)
    phone.tap("print:fan")
    phone.until(lambda seen: "agree" in seen["able"] and not seen["busy"])
    phone.page.set_viewport_size({"width": 390, "height": 600})
    phone.tap("agree")
    phone.reach("verdict")

    def hidden():
        news, bar = (phone.page.locator(each).bounding_box() for each in (".news", ".bar"))
        return news["y"] + news["height"] > bar["y"]

    top = phone.page.locator(".prints").bounding_box()["y"]
    assert top > -1 and (top < 1 or not hidden())
    phone.run("() => document.querySelector('main').scrollBy(0, 1000)")
    assert not hidden()


def test_the_companions_words_are_shown(browser, open_table):
    phone, rng = Chromium(browser, open_table("haiku", "--computers", 2).address).join("Aiko"), Random(1)
    while not (seen := phone.until(lambda seen: not seen["busy"]))["marking"]:
        if "call-on" in seen["able"]:
            phone.tap("call-on")
            phone.reach("reading")
        elif seen["screen"] == "composing":
            phone.step(rng)
    phone.tap("print:fan")
    assert phone.text(".remark")
    phone.check("reading-talk")
    phone.reach("reading")
    phone.tap("agree")
    phone.reach("verdict")
    phone.check("verdict-talk")
    assert phone.text(".headline") in ("Found!", "Missed")


def test_the_page_explains_pairs_and_misses_and_offers_the_prints_large(browser, open_table):
    phone, rng = Chromium(browser, open_table("haiku", "--computers", 2).address).join("Aiko"), Random(1)
    phone.reach("composing")
    assert "Use only one line from each" in phone.text(".tokens")
    assert "See the prints large" in phone.text(".prints")
    phone.tap("enlarge")
    assert phone.page.locator(".mount").bounding_box()["width"] > 350
    phone.tap("close")
    while phone.until(lambda seen: not seen["busy"])["screen"] != "reading":
        phone.step(rng)
    assert "A miss brings the demons 4 steps nearer." in phone.text("main")
    phone.check("reading-cost")


def test_the_moves_since_a_phone_s_last_turn_can_all_be_read(browser, open_table):
    phone, rng = Chromium(browser, open_table("sakura", "--computers", 2).address).join("Aiko"), Random(1)
    phone.reach("hand")
    while not (phone.page.locator(".your-turn").count() and "Aiko plays" in phone.text(".moves")):
        phone.step(rng)
    assert phone.text(".moves").count(" draws ") == 3
    phone.check("hand-moves")


def test_a_yaku_is_announced_for_a_moment(browser, open_table):
    phone = Chromium(browser, open_table("sakura").address)
    phone.page.add_init_script(_WITH_A_YAKU)
    phone.page.reload()
    assert "Ben makes the yaku" in phone.join("Aiko").text(".yaku")
    phone.check("hand-yaku")
    phone.until(lambda _: not phone.page.locator(".yaku").count())


def test_haiku_in_webkit(webkit, open_table):
    table = open_table("haiku")
    assert play_out([WebKit(webkit, table.address).join("Aiko")]) >= {"composing", "reading", "verdict"}
    assert table.comes_to("Ending")


@pytest.mark.frozen
def test_haiku_against_the_frozen_build(frozen, browser, open_table):
    table = open_table("haiku", "--seats", 2, "--computers", 1, program=frozen)
    phones = [Chromium(browser, table.address, "127.0.0.1").join(name) for name in NAMES[:2]]
    assert play_out(phones) >= {"composing", "reading", "verdict"}
    assert table.comes_to("Ending")
