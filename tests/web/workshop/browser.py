"""Works the workshop in a browser."""

import re
from contextlib import contextmanager
from threading import Thread

from playwright.sync_api import expect
from werkzeug.serving import make_server

from sheets.web.app import companion


@contextmanager
def serving_in_a_thread(folder):
    """The address of a companion that sees what the test has patched."""
    server = make_server("127.0.0.1", 0, companion(folder), threaded=True)
    Thread(target=server.serve_forever, args=[0.01]).start()
    try:
        yield f"http://127.0.0.1:{server.port}"
    finally:
        server.shutdown()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def tap_the_map(page, across, down):
    x, y = page.locator("#map-picture").evaluate(
        """(frame, [across, down]) => {
            frame.scrollIntoView({ block: "center" });
            const box = frame.querySelector("g[clip-path]").getBoundingClientRect();
            return [box.x + across * box.width, box.y + down * box.height];
        }""",
        [across, down],
    )
    page.mouse.click(x, y)


def has_text(page, pattern):
    expect(page.locator("#draft")).to_have_attribute("data-text", re.compile(pattern))
