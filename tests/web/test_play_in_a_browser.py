from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

from sheets.saved_battles.open_battle import OpenBattle
from tests.forked_server import playing
from tests.web.conftest import PHONE

pytestmark = pytest.mark.usefixtures("folder")


@pytest.fixture
def phones(browser):
    """Opens pages, each on a phone of its own. None may raise an error."""
    faults = []
    with ExitStack() as contexts:

        def phone(address):
            page = contexts.enter_context(browser.new_context(**PHONE)).new_page()
            page.on("pageerror", faults.append)
            page.goto(address)
            return page

        yield phone
    assert faults == []


def version(page):
    return page.locator("#orders").get_attribute("data-version")


def order(page, button="#dock button.main"):
    """It does not wait out the pause that keeps a double tap from counting twice."""
    before = version(page)
    page.locator(button).first.dispatch_event("click")
    page.wait_for_selector(f"#orders:not([data-version='{before}'])", state="attached")


def turn(page):
    return int(page.locator("#status strong").first.text_content().split()[1])


def tap_on_the_map(page, piece):
    box = piece.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_first_contact_is_played_to_its_end_against_the_computer(phones):
    with playing("first-contact", "--computer", "cylon=veteran:best-range", "--seed", "3") as (address, _):
        page, taps = phones(address), Counter()
        page.get_by_role("link", name="To the battle").tap()
        tap_on_the_map(page, page.get_by_role("link", name="Hex 0409"))
        expect(page.locator("#dock")).to_contain_text("Vigilant to 0409")
        page.get_by_role("button", name="Move", exact=True).dblclick(delay=60)
        expect(page.locator("#news")).to_contain_text("Vigilant moves 1 hex to 0409")
        assert version(page) == "2"
        while not page.locator("#result").count():
            taps[turn(page)] += 1
            order(page)
        assert max(taps.values()) <= 10
        expect(page.locator("#result .verdict")).to_contain_text(", because ")
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
        with page.expect_download() as report:
            page.get_by_role("link", name="Print the report").tap()
        assert Path(report.value.path()).read_bytes().startswith(b"%PDF")


def test_two_phones_play_two_turns_of_ragnar_and_one_that_was_offline_catches_up(phones):
    with playing("ragnar", "--seed", "5") as (address, _):
        host = phones(f"{address}players")
        links = host.locator("a[href*='/seat/']").evaluate_all("links => links.map((each) => each.href)")
        colonial, cylon = sides = list(map(phones, links[:2]))
        taps = Counter()
        while turn(colonial) < 3:
            (active,) = (page for page in sides if page.locator("#dock button.main").count())
            taps[active is colonial, turn(active)] += 1
            order(active)
            for page in sides:
                page.wait_for_selector(f"#orders[data-version='{version(active)}']", state="attached")
        assert 5 <= min(taps.values()) <= max(taps.values()) <= 25

        (active,) = (page for page in sides if page.locator("#dock button.main").count())
        other, before = cylon if active is colonial else colonial, int(version(active))
        for page in sides:
            page.context.set_offline(True)
            expect(page.locator("#offline")).to_contain_text("offline")
        active.locator("#dock button.main").tap()
        expect(active.locator("#offline")).to_contain_text("will be sent")
        for page in (active, other):
            page.context.set_offline(False)
            expect(page.locator("#orders")).to_have_attribute("data-version", str(before + 1))
            expect(page.locator("#offline")).to_be_hidden()


@pytest.mark.parametrize(
    ("name", "roll", "form", "marked"),
    [
        ("first-contact", "volley", {"from": "Vigilant", "at": "Stranger", "arc": "forward", "range": "1"}, "hull"),
        ("hold-the-line", "attack", {"from": "Resolute", "at": "Mk I Basestar"}, "wounds"),
        ("rock-hunt", "cannon", {"range": "1", "energy": "9", "type": "pegasus", "at": "Galactica"}, "armor"),
    ],
)
def test_a_fight_is_kept_on_sheets_only(phones, name, roll, form, marked):
    def target():
        sheets = OpenBattle(next(Path("output").glob("*.battle"))).history().battle.sheets(None)
        return next(sheet for sheet in sheets if sheet.piece.design.name == form["at"])

    with playing(name, "--sheets-only", "--seed", "2") as (address, _):
        page = phones(address)
        while not page.locator(f"#step > .tiles a[href$='/{roll}']").count():
            order(page)
        page.locator(f"#step > .tiles a[href$='/{roll}']").tap()
        page.locator("#roll").wait_for()
        for fold in page.get_by_text("Numbers and options").all():
            fold.tap()
        for field, value in form.items():
            with page.expect_response("**/roll/*"):
                if page.locator(f"select[name={field}]").count():
                    page.select_option(f"select[name={field}]", label=value)
                elif page.locator(f"#f-{field}-{value}").count():
                    page.locator(f"#f-{field}-{value}").check()
                else:
                    page.fill(f"#f-{field}", value)
        page.locator("#roll").tap()
        expect(page.locator("#news")).to_contain_text(form["at"])
        order(page)
        damage = target().marks[marked]
        assert damage > 0
        page.goto(f"{address}ships/{target().piece.tag}")
        boxes = page.locator(".boxes").first.locator("button")
        expect(boxes.and_(page.locator("[aria-pressed=true]"))).to_have_count(damage)
        boxes.first.tap()
        expect(boxes.first).to_have_attribute("aria-pressed", "false")
        assert not target().marks.get(marked)
        page.goto(f"{address}players")
        order(page, "#end button")
        page.get_by_role("link", name="Battle", exact=True).tap()
        expect(page.locator("#result .verdict")).to_contain_text("The Colonials win, because the players agreed")
