"""A phone with Chromium, which can be closed and opened again, and the taps that several tests need."""

import shutil

from playwright.sync_api import expect

from tests.web.conftest import CHROMIUM_OPTIONS, PHONE


class Device:
    def __init__(self, playwright, site, profile):
        self._playwright, self.site, self._profile, self.faults = playwright, site, profile, []

    def __enter__(self):
        self.browser = self._playwright.chromium.launch_persistent_context(
            self._profile, executable_path=shutil.which("chromium"), args=CHROMIUM_OPTIONS, locale="en-US", **PHONE
        )
        self.browser.set_default_timeout(30_000)
        self.browser.on("weberror", lambda each: self.faults.append(str(each.error)))
        self.browser.on("request", self._check)
        self.page = self.browser.pages[0]
        return self

    def __exit__(self, *_):
        self.browser.close()

    def _check(self, request):
        if not request.url.startswith((self.site, "blob:", "data:")):
            self.faults.append(request.url)

    def restart(self):
        self.__exit__()
        self.__enter__()

    def open(self, path="", page=None):
        """Gives the companion's frame, once it shows this page."""
        page = page or self.page
        page.goto(f"{self.site}app/#/{path}")
        return frame_of(page)

    def download(self, control):
        with self.page.expect_download() as download:
            control.click()
        path = self._profile.parent / f"{self._profile.name}-downloads" / download.value.suggested_filename
        download.value.save_as(path)
        return path


def frame_of(page):
    frame = page.frame_locator("iframe")
    expect(frame.locator("main")).to_be_visible()
    expect(page.locator("#cover")).to_be_hidden()
    wait_for_scripts(frame)
    return frame


def wait_for_scripts(frame):
    loaded = "new Promise((resolve) => addEventListener('load', () => resolve()))"
    frame.locator("main").evaluate(f"() => document.readyState === 'complete' || {loaded}")


def go_to(frame, name):
    frame.get_by_role("link", name=name, exact=True).click()


def press(frame, name):
    frame.get_by_role("button", name=name, exact=True).click()


def save_a_ship(frame, name):
    go_to(frame, "Design")
    expect(frame.locator("#name")).to_be_visible()
    wait_for_scripts(frame)
    frame.locator("#name").fill(name)
    press(frame, "Save")


def start_first_contact(frame):
    go_to(frame, "Play")
    frame.locator(".computer").get_by_label("Cylon").check()
    press(frame, "Start First Contact")
    go_to(frame, "To the battle")
    expect(frame.locator(".briefing")).to_have_count(0)
    wait_for_scripts(frame)


def version(frame):
    return frame.locator("#orders").get_attribute("data-version")


def accept_the_suggestion(frame):
    wait_for_scripts(frame)
    before = version(frame)
    frame.locator("#dock button.main").first.dispatch_event("click")
    expect(frame.locator("#orders")).not_to_have_attribute("data-version", before)


def own_files(frame):
    go_to(frame, "Files")
    expect(frame.locator("#upload")).to_be_visible()
    wait_for_scripts(frame)
    return [each.splitlines()[0].strip() for each in frame.locator(".file > summary").all_inner_texts()]
