import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from sheets.web.app import companion
from tests.forked_server import serving
from tests.web_client import Guest

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
# Chromium would load its address bar's pop-ups for every window, which doubles the cost of a short test.
# This list takes the place of Playwright's own, so it also has those that could swallow a tap or reach the network.
_UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    "PaintHolding,HttpsUpgrades,Translate,MediaRouter,OptimizationHints,"
    "NetworkTimeServiceQuerying,PreconnectToSearch,AimEnabled"
)
CHROMIUM_OPTIONS = [f"--disable-features={_UNWANTED}", "--font-render-hinting=none"]  # text is as wide as on a phone
_CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")
"""The first is the same engine with no window round it, which makes the tests a good deal quicker."""


@pytest.fixture(scope="session")
def guest():
    return Guest(companion())


@pytest.fixture
def host(guest):
    """A browser with no cookies yet, on the computer that runs the companion."""
    return Guest(guest.app)


@pytest.fixture
def visitor(guest):
    """A browser with no cookies yet, on another device."""
    visitor = Guest(guest.app)
    visitor.client.environ_base["REMOTE_ADDR"] = "192.168.1.21"
    return visitor


@pytest.fixture(scope="session")
def served():
    with serving() as address:
        yield address


@pytest.fixture(scope="session")
def browser():
    if not (chromium := next(filter(None, map(shutil.which, _CHROMIUMS)), None)):
        give_up = pytest.fail if os.environ.get("NEEDS_BROWSER") else pytest.skip
        give_up("These tests need Chromium, and there is none on the PATH. On Debian: apt-get install chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_OPTIONS)


@pytest.fixture
def phone(browser, served):
    """A page that may neither complain nor ask anything of another host."""
    with browser.new_context(base_url=served, **PHONE) as context:
        page, faults = context.new_page(), []
        page.on("console", lambda message: message.type in ("error", "warning") and faults.append(message.text))
        page.on("pageerror", faults.append)
        context.on("request", lambda request: request.url.startswith(served) or faults.append(request.url))
        yield page
    assert faults == []
