"""Phones in a browser, which play by what the page shows.

Every new state of the page is checked at each of `SIZES`. Set HANA_HAIKU_SHOTS to a folder to keep pictures of them.
"""

import os
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from random import Random

ROOT = Path(__file__).parents[2]
SIZES = {"narrow": (320, 568), "sideways": (750, 340), "tablet": (820, 1100), "upright": (390, 740)}
_FAULTS = (Path(__file__).parent / "faults.js").read_text("utf-8").partition("\n")[2].rstrip().rstrip(";")
_LOOK = """() => {
  const screen = document.querySelector(".screen");
  const ids = (selector) => [...document.querySelectorAll(selector)].map((each) => each.dataset.id);
  return {
    screen: screen?.dataset.screen,
    busy: screen?.hasAttribute("data-busy"),
    able: ids('[data-id]:not([aria-disabled="true"])'),
    pressed: ids('[aria-pressed="true"]'),
    free: ids(".line-token:not(.used) button"),
    matching: ids(".card.matches"),
    marked: ids(".print:has(.markers img)"),
    drawn: document.querySelector(".pending") ? ["drawn"] : [],
    marking: Boolean(document.querySelector('[data-id="agree"]')),
  };
}"""
_PATIENCE = 60


class Table:
    def __init__(self, command):
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=ROOT)
        self.address = self.process.stdout.readline().strip()
        assert self.address.startswith("http://127.0.0.1:")

    def comes_to(self, scene):
        """Waits until the desktop shows it."""
        return f"{scene}\n" in self.process.stdout

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


class Phone:
    checked = set()  # noqa: RUF012

    def look(self):
        return self.run(_LOOK)

    def until(self, holds):
        deadline = time.monotonic() + _PATIENCE
        while not holds(seen := self.look()):
            assert time.monotonic() < deadline, seen
            time.sleep(0.05)
        return seen

    def reach(self, screen):
        return self.until(lambda seen: seen["screen"] == screen and not seen["busy"])

    def join(self, name):
        self.reach("join")
        self.check("join")
        self.type("name", name)
        self.tap("join")
        self.until(lambda seen: seen["screen"] not in ("join", "connecting"))
        return self

    def check(self, state):
        if (key := (type(self), state)) in self.checked:
            return
        self.checked.add(key)
        for size in self.sizes():
            if folder := os.environ.get("HANA_HAIKU_SHOTS"):
                time.sleep(0.2)
                self.photograph(f"{folder}/{state}.{size}.png")
            assert self.run(_FAULTS) == [], (state, size)

    def step(self, rng):
        """One tap, if the page asks for any. Returns the screen that it was on, and what could be tapped."""
        seen = self.look()
        choices = [] if seen["busy"] else _choices(seen)
        if not seen["busy"]:
            self.check("-".join([seen["screen"], *seen["drawn"], *(each.partition(":")[0] for each in choices[:1])]))
        if choices and self.look() == seen:
            self.tap(rng.choice(choices))
        return seen["screen"], choices


def _choices(seen):
    def able(*kinds):
        return [id for id in seen["able"] if id.startswith(kinds)]

    if able("close"):  # a second tap on a print that was just chosen has enlarged it
        return able("close")
    if seen["screen"] == "composing":
        if not any(id.startswith("print:") for id in seen["pressed"]):
            return able("print:")
        return able("seal") if able("slot:2") else seen["free"]
    if seen["marking"] and not able("agree"):
        return [id for id in seen["marked"][:1] or able("print:") if id not in seen["pressed"]]
    buttons = able(
        "go-on", "agree", "turn-token", "let-them-guess", "read", "call-on", "play", "bid:", "stop", "koi-koi"
    )
    return buttons or able("table:") or seen["matching"] or able("hand:")


def play_out(phones, seed=1):
    """Returns every screen that was shown, and every kind of thing that was offered."""
    rng, shown, last_tap = Random(seed), set(), time.monotonic()
    while True:
        screens, tapped = zip(*(phone.step(rng) for phone in phones), strict=True)
        shown.update(screens, (id.partition(":")[0] for ids in tapped for id in ids))
        if set(screens) == {"ending"}:
            assert [error for phone in phones for error in phone.errors] == []
            return shown
        if any(tapped):
            last_tap = time.monotonic()
        else:
            assert time.monotonic() - last_tap < _PATIENCE, screens
            time.sleep(0.08)


class Chromium(Phone):
    """With a touch screen, and at a name that the browser trusts no more than it would a home network."""

    def __init__(self, browser, address, host="table.test"):
        width, height = SIZES["upright"]
        self.context = browser.new_context(
            viewport={"width": width, "height": height},
            has_touch=True,
            is_mobile=True,
            reduced_motion="reduce",
        )
        self.page, self.errors = self.context.new_page(), []
        self.page.on("pageerror", self.errors.append)
        self.page.goto(address.replace("127.0.0.1", host))
        self.run = self.page.evaluate
        assert self.run("() => isSecureContext") is (host == "127.0.0.1")

    def tap(self, id):
        """Where the thing is now, as a finger would. If it has just gone, nothing is tapped."""
        spot = self.run(
            """(id) => {
              const thing = document.querySelector(`[data-id="${id}"]`);
              thing?.scrollIntoView({ block: "nearest" });
              const box = thing?.getBoundingClientRect();
              return box && [box.x + box.width / 2, box.y + box.height / 2];
            }""",
            id,
        )
        if spot:
            self.page.touchscreen.tap(*spot)

    def type(self, name, text):
        self.page.fill(f"[name={name}]", text)

    def text(self, selector):
        return self.page.inner_text(selector)

    def sizes(self):
        for name, (width, height) in SIZES.items():
            self.page.set_viewport_size({"width": width, "height": height})
            yield name

    def photograph(self, path):
        self.run("() => document.querySelector('main').scrollTo(0, 0)")
        self.page.screenshot(path=path)


class WebKit(Phone):
    """Its driver has no touch screen, so this one clicks."""

    errors = ()

    def __init__(self, driver, address):
        self.driver = driver
        driver.get(address)

    def run(self, function):
        return self.driver.execute_script(f"return ({function})()")

    def tap(self, id):
        """A click returns before the page has answered it. If the thing has since gone, nothing is tapped."""
        from selenium.common import exceptions as gone

        with suppress(
            gone.ElementNotInteractableException, gone.NoSuchElementException, gone.StaleElementReferenceException
        ):
            self.driver.find_element("css selector", f'[data-id="{id}"]').click()

    def type(self, name, text):
        self.driver.find_element("name", name).send_keys(text)

    def sizes(self):
        yield "webkit"

    def photograph(self, path):
        self.driver.save_screenshot(path)
