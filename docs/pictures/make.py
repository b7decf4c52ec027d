"""Makes the manual's pictures from the product itself. Run by `make pictures`."""

import subprocess
import sys
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from shutil import copy, which
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

from tests.server import playing, serving

GAP = 24
SIDES = "width", "height"
CAMPAIGN = Path(__file__).parents[2] / "tests/play/released/format-1.campaign"


def pages(*arguments):
    with TemporaryDirectory() as folder:
        path = Path(folder, "pages.pdf")
        Path(folder, "output").mkdir()
        copy(CAMPAIGN, Path(folder, "output", "long-retreat.campaign"))
        subprocess.run([sys.executable, "-m", "sheets", *arguments, "-o", path], check=True, cwd=folder)
        return [page.render(scale=1.6).to_pil() for page in pypdfium2.PdfDocument(path.read_bytes())]


def screens(*addresses):
    with serving() as served, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=which("chromium"))
        page = browser.new_page(base_url=served, viewport={"width": 360, "height": 740}, device_scale_factor=1.5)
        for address in addresses:
            page.goto(address, wait_until="networkidle")
            yield Image.open(BytesIO(page.screenshot())).convert("RGB")


@contextmanager
def battle(name, size=(360, 740), **options):
    with (
        TemporaryDirectory() as folder,
        playing(name, "--computer", "cylon", "--seed", "5", cwd=folder) as (address, _),
        sync_playwright() as playwright,
    ):
        browser, viewport = (
            playwright.chromium.launch(executable_path=which("chromium")),
            dict(zip(SIDES, size, strict=True)),
        )
        page = browser.new_page(base_url=address, viewport=viewport, device_scale_factor=1.5, **options)
        page.goto("")
        yield page


def accept(page):
    version = page.get_attribute("#orders", "data-version")
    page.dispatch_event("#dock button.main", "click")
    page.wait_for_selector(f"#orders:not([data-version='{version}'])", state="attached")


def play_until(page, turn, title):
    while f"Turn {turn}" not in page.text_content("#status") or page.text_content("#step .tab") != title:
        accept(page)


def picture(page, is_playing_back=False):
    if not is_playing_back:
        page.wait_for_selector("#playback-cover", state="hidden")
    page.wait_for_timeout(400)
    return Image.open(BytesIO(page.screenshot())).convert("RGB")


def battle_screens():
    with battle("first-contact") as page:
        yield picture(page)
        page.goto("?unit=1")
        yield picture(page)
    with battle("ragnar", reduced_motion="reduce") as page:
        play_until(page, 3, "Fire and launch")
        yield picture(page)
        accept(page)
        yield picture(page, is_playing_back=True)


def sideways_screen():
    with battle("ragnar", (844, 390), color_scheme="dark") as page:
        play_until(page, 2, "Move ships")
        return picture(page)


def save(name, images):
    framed = [ImageOps.expand(image, 1, "#b0b0b0") for image in images]
    width = sum(image.width + GAP for image in framed) - GAP
    strip = Image.new("RGB", (width, max(image.height for image in framed)), "white")
    left = 0
    for image in framed:
        strip.paste(image, (left, 0))
        left += image.width + GAP
    strip.quantize(128).save(Path(__file__).with_name(name), optimize=True)


kit = pages("kit", "ragnar")
save("kit.png", [kit[0], kit[2], kit[9]])
save("example.png", [pages("kit", "first-contact")[3]])
cortex = pages("kit", "hold-the-line")
save("cortex.png", [cortex[4], cortex[10], cortex[6]])
sfb = pages("print", "sfb/pegasus", "asteroid-ship")
save("sfb.png", [sfb[0], sfb[2], *pages("counters", "rock-hunt")])
next_kit = pages("kit", "long-retreat", "--no-mat")
save("campaign.png", [*pages("campaign", "long-retreat", "print"), next_kit[0], next_kit[5]])
volley = "/resolve/volley?from=galactica&at=basestar&arc=F&range=8"
save("companion.png", list(screens(volley, f"{volley}&dice=4,10,9,3,6,10,8,11#answer", "/rules?q=arcs", "/print")))
save("play.png", list(battle_screens()))
save("play-sideways.png", [sideways_screen()])
