"""The site in Chromium: its sizes, its start against bare Pyodide's, and its taps against the installed program's."""

import shutil
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from benchmarks.timing import report
from sheets import bundled
from tests.server import playing
from website import SOURCE
from website.tests.device import Device, go_to
from website.tests.host import hosting
from website.tests.sizes import APP_BYTES, FRONT_PAGE_BYTES, app_bytes, front_page_bytes

ROUNDS = 7
BARE_PAGE = (
    "<script>new Worker('bare.js', {type: 'module'}).onmessage = () => (window.ready = performance.now())</script>"
)
BARE_WORKER = "import { loadPyodide } from './pyodide.mjs'; (await loadPyodide()).runPython('1'); postMessage(1);"
WHEN_USABLE = "document.querySelector('#cover')?.hidden && performance.now()"
# The pause that keeps a double tap from counting twice is not waited for.
TAP = """(main) => new Promise((resolve) => {
    const button = main.querySelector("#dock button.main");
    if (!button) return resolve(null);
    const start = performance.now();
    const stop = () => setTimeout(() => resolve(performance.now() - start));
    document.addEventListener("battle-shown", stop, { once: true });
    button.click();
})"""


def main():
    with TemporaryDirectory() as name, sync_playwright() as playwright, hosting() as host:
        folder = Path(name)
        with Device(playwright, host.address, folder / "small") as phone:
            verdicts = [_within("site, front page", front_page_bytes(phone, host), FRONT_PAGE_BYTES)]
        verdicts.append(_within("site, all of it for offline use", app_bytes(), APP_BYTES))
        with Device(playwright, host.address, folder / "profile") as phone:
            verdicts += [verdict for battle in ("first-contact", "ragnar") for verdict in _taps(phone, battle, folder)]
            _upload(phone, bundled.SHIPS / "battlefleet" / "pegasus.yaml")
            return [*verdicts, _later_visit(phone, folder)]


def _within(name, size, most):
    print(
        f"{name:34} {size / 1000:18,.0f} kB           target {most // 1000:,}   {'met' if size <= most else 'MISSED'}"
    )
    return size <= most


def _upload(phone, path):
    frame = phone.open("files")
    frame.locator("#files").set_input_files(path)
    expect(frame.locator("#report")).to_contain_text("Opened")


def _taps(phone, battle, folder):
    """Both play the same saved battle to its end, so they have the same dice. Each time ends when the page is drawn."""
    with playing(battle, "--computer", "cylon", "--seed", "1", cwd=folder) as (address, _):
        _upload(phone, saved := max(folder.glob("output/*.battle"), key=lambda path: path.stat().st_mtime))
        here, installed = phone.open(f"play/{saved.stem}/"), phone.browser.new_page()
        installed.goto(address)
        pairs = []
        for screen in (here, installed):
            go_to(screen, "To the battle")
            expect(screen.locator("#dock button.main")).to_be_visible()
        while all(pair := [screen.locator("main").evaluate(TAP) for screen in (here, installed)]):
            pairs.append([each / 1000 for each in pair])
        installed.close()
    ours, theirs = zip(*pairs, strict=True)
    return [
        report(f"site {battle}, {name} tap", of(ours), of(theirs), 3)
        for name, of in {"median": median, "slowest": max}.items()
    ]


def _later_visit(phone, folder):
    """The player has a ship and two battles. Each start is in a browser that has just been opened."""
    bare = shutil.copytree(SOURCE / "node_modules" / "pyodide", folder / "bare")
    (bare / "index.html").write_text(BARE_PAGE)
    (bare / "bare.js").write_text(BARE_WORKER)

    def seconds(address, when):
        phone.restart()
        phone.page.goto(address)
        return phone.page.wait_for_function(when, polling=20).json_value() / 1000

    with hosting(bare, knows_new_types=True) as host:
        starts = ((f"{phone.site}app/", WHEN_USABLE), (host.address, "window.ready"))
        pairs = [[seconds(*each) for each in starts] for _ in range(ROUNDS + 1)][1:]
    return report("site, a later start", *map(median, zip(*pairs, strict=True)), 1.8)


if __name__ == "__main__":
    sys.exit(not all(main()))
