"""Browsers and unseen tables. Where one is missing its tests are skipped, unless HANA_HAIKU_NO_SKIPS is set."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from importlib.util import find_spec

import pytest

from tests.browser.phones import Table

_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
_ONLY_THE_TABLE = "--host-resolver-rules=MAP table.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


def need(thing, why_not):
    if not thing:
        (pytest.fail if os.environ.get("HANA_HAIKU_NO_SKIPS") else pytest.skip)(why_not)
    return thing


@pytest.fixture(scope="module")
def chromium():
    program = need(shutil.which("chromium"), "no browser: chromium is not on the PATH")
    need(find_spec("playwright"), "no browser: pip install -r tests/browser/requirements.txt")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=[*_QUIET, _ONLY_THE_TABLE])
        yield browser
        browser.close()


@pytest.fixture
def browser(chromium):
    yield chromium
    for context in chromium.contexts:
        context.close()


@pytest.fixture
def webkit():
    program = need(shutil.which("WebKitWebDriver"), "no browser: WebKitWebDriver is not on the PATH")
    need(shutil.which("Xvfb"), "no browser: WebKit needs Xvfb")
    need(find_spec("selenium"), "no browser: pip install -r tests/browser/requirements.txt")
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "600x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen, ExitStack() as stack:
        stack.callback(screen.terminate)
        environment = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
        driver = WebKitGTK(WebKitGTKOptions(), WebKitGTKService(program, env=environment))
        stack.callback(driver.quit)
        driver.set_window_size(450, 900)
        yield driver


@pytest.fixture
def frozen():
    return need(os.environ.get("HANA_HAIKU_FROZEN"), "no frozen build: HANA_HAIKU_FROZEN should name its program")


@pytest.fixture
def open_table(home):
    """Each is a process of its own. Opening one again continues its game."""
    tables = []

    def open_table(game, *arguments, program=None):
        command = [program, "--phone-table"] if program else [sys.executable, "-m", "tests.browser.table"]
        tables.append(Table([*command, game, "--short", "--home", home, *map(str, arguments)]))
        return tables[-1]

    yield open_table
    for table in tables:
        table.kill()
