"""The workshop in Chromium."""

import re
from contextlib import contextmanager

import pypdfium2
import pytest
from playwright.sync_api import expect

from sheets.lookup.arguments import first_in
from tests.builders import SHIP_TEXT
from tests.forked_server import serving
from tests.web.conftest import PHONE
from tests.web.workshop.browser import has_text, press, serving_in_a_thread, tap_the_map

LAPTOP = {"viewport": {"width": 1280, "height": 800}}


@contextmanager
def companion_page(browser, size, server):
    with server as address, browser.new_context(base_url=address, **size) as context:
        page, faults = context.new_page(), []
        page.on("pageerror", faults.append)
        yield page
    assert faults == []


@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_from_nothing_to_a_kit_and_back_the_next_day(browser, tmp_path, monkeypatch, size):
    # The test is stopped at its first results, which would wait a quarter of a minute for the best plans.
    monkeypatch.setattr("sheets.balance.advice.battles_for_plans", lambda *_: 0)
    with companion_page(browser, size, serving_in_a_thread(tmp_path)) as page:
        page.goto("/")
        page.get_by_role("link", name="Design").click()
        page.locator("#name").fill("Atlantia")
        press(page, "Add a missile to this draft")
        expect(page.locator("#name")).to_have_value("New missile")
        page.locator("#name").fill("Lance")
        page.get_by_label("Damage", exact=True).fill("3d10")
        expect(page.locator("#status")).to_contain_text("points a launcher")
        press(page, "Atlantia")
        press(page, "Add: Launcher")
        page.locator(".line[open]").get_by_label("Count").fill("3")
        expect(page.locator("#preview")).to_contain_text("Lance")
        press(page, "Save")
        press(page, "Build a battle with it")

        expect(page.get_by_role("heading", name="Battle", exact=True)).to_be_visible()
        page.locator("#name").fill("Trial by Fire")
        page.get_by_label("A ship for the Cylon side").select_option("cylon-escort")
        press(page, "Add it to the Cylon side")
        has_text(page, "cylon-escort")
        tap_the_map(page, 0.75, 0.25)
        press(page, "Turn left")
        press(page, "Add: Planet")
        expect(page.locator("#instruction")).to_have_text("Tap the hex where it lies.")
        tap_the_map(page, 0.5, 0.82)
        press(page, "Add: Wreck")
        expect(page.locator(".terms")).to_contain_text("wrecked")
        press(page, "Test the balance")
        expect(page.locator("#balance")).to_contain_text(re.compile("Played [0-9]{2,}"), timeout=30_000)
        press(page, "Stop")
        expect(page.locator("#balance .verdict")).to_be_in_viewport(timeout=15_000)
        with page.expect_download() as download:
            press(page, "Kit")
        kit = "".join(each.get_textpage().get_text_range() for each in pypdfium2.PdfDocument(download.value.path()))
        assert [name for name in ("Trial by Fire", "Atlantia", "Lance", "Cylon Escort") if name not in kit] == []
        press(page, "Save")
        expect(page.locator("#status")).to_contain_text("Saved as trial-by-fire.yaml")

    with companion_page(browser, size, serving(str(tmp_path))) as page:
        page.goto("/design")
        page.get_by_text("New or open").click()
        page.get_by_label("What to open").select_option(label="Lance")
        press(page, "Open")
        expect(page.locator("#name")).to_have_value("Lance")
        page.get_by_label("Defense").fill("11")
        press(page, "Atlantia")
        page.get_by_label("Hull").fill("36")
        press(page, "Save")
        expect(page.locator("#status")).to_contain_text("Saved as atlantia.yaml")
        page.get_by_role("link", name="Battles").click()
        page.get_by_text("New or open").click()
        press(page, "Open")
        expect(page.locator("#name")).to_have_value("Trial by Fire")
        page.get_by_role("radio", name="1 Atlantia").click()
        tap_the_map(page, 0.25, 0.75)
        press(page, "Save")
        expect(page.locator("#status")).to_contain_text("It is now on offer")

    battle = first_in(str(tmp_path / "trial-by-fire.yaml"))
    cruiser, escort = battle.forces
    assert (cruiser.ship.hull, cruiser.ship.weapons[0].count, cruiser.ship.weapons[0].launches.defense) == (36, 3, 11)
    assert (str(cruiser.at), str(escort.at), escort.facing) == ("0611", "1804", 8)
    assert list(map(str, battle.map.features[0].at)) == ["1212"]


def test_a_draft_outlasts_the_browser_with_its_mistake_and_its_last_letters(browser, served):
    with browser.new_context(base_url=served, **PHONE) as context:
        page = context.new_page()
        page.goto("/design?from=pegasus")
        page.route("**/design", lambda route: route.abort())
        page.get_by_label("Armor").fill("thick")
        kept = context.storage_state()
    with browser.new_context(base_url=served, storage_state=kept, **PHONE) as context:
        page = context.new_page()
        page.goto("/design")
        expect(page.locator("#name")).to_have_value("Pegasus")
        expect(page.get_by_label("Armor")).to_have_accessible_description(re.compile("found 'thick'"))
        expect(page.locator("#preview svg")).to_have_count(0)


def test_undo_takes_back_a_field_or_a_line_at_a_time(phone):
    phone.goto("/design?from=destroyer")
    phone.get_by_label("Hull").press_sequentially("12", delay=400)
    phone.get_by_label("Armor").fill("9")
    press(phone, "Add: Flak")
    lines = phone.locator("#weapons .line")
    expect(phone.locator("#weapons .line[open]")).to_have_count(1)
    count = lines.count()
    press(phone, "Undo")
    expect(lines).to_have_count(count - 1)
    press(phone, "Undo")
    expect(phone.get_by_label("Armor")).to_have_value("7")
    press(phone, "Undo")
    expect(phone.get_by_label("Hull")).to_have_value("30")
    expect(phone.locator("#undo")).to_be_disabled()
    press(phone, "Redo")
    expect(phone.get_by_label("Hull")).to_have_value("1230")


def test_whatever_replaces_a_draft_leaves_a_way_back(phone):
    phone.goto("/design")
    phone.locator("#name").fill("Mine")
    phone.get_by_text("New or open").click()
    press(phone, "Cortex")
    has_text(phone, "game: cortex")
    press(phone, "Undo")
    expect(phone.locator("#name")).to_have_value("Mine")
    phone.goto("/design?from=pegasus")
    phone.reload()
    expect(phone.locator("#name")).to_have_value("Pegasus")
    phone.get_by_text("New or open").click()
    phone.locator("#earlier").get_by_role("button", name="Mine").click()
    expect(phone.locator("#name")).to_have_value("Mine")


def test_a_double_click_on_remove_takes_one_weapon(phone):
    phone.goto("/design?from=galactica")
    for line in ("weapons.1", "weapons.2"):
        phone.locator(f"[id='{line}'] > summary").click()
    phone.locator("[id='weapons.1']").get_by_role("button", name="Remove").dblclick(delay=100)
    phone.get_by_label("Hull").fill("51")
    has_text(phone, "hull: 51")
    expect(phone.locator("#weapons .line")).to_have_count(5)


def test_what_is_typed_while_a_line_is_on_its_way_is_kept_and_focus_follows(phone):
    phone.goto("/design")
    held = []
    phone.route("**/design", lambda route: held.append(route), times=1)
    press(phone, "Add: Gun")
    phone.locator("#name").fill("Mine")
    held[0].continue_()
    has_text(phone, r"name: Mine[\s\S]*name: Gun")
    expect(phone.locator("#name")).to_be_focused()
    press(phone, "Add: Flak")
    expect(phone.locator("[id='weapons.1.name']")).to_be_focused()
    press(phone, "Remove Flak")
    expect(phone.get_by_role("button", name="Add: Gun")).to_be_focused()


def test_an_oversized_upload_is_refused_and_the_next_one_opens(phone):
    phone.goto("/design")
    upload = phone.get_by_label("Open a file")
    upload.set_input_files({"name": "big.yaml", "mimeType": "", "buffer": b"#" * 2_000_000})
    expect(phone.get_by_role("alert")).to_contain_text("big.yaml is too large")
    upload.set_input_files({"name": "a.yaml", "mimeType": "", "buffer": SHIP_TEXT.encode()})
    expect(phone.locator("#preview")).to_contain_text("Atlas")
    expect(phone.get_by_role("alert")).to_be_hidden()


def test_a_tab_catches_up_with_another_and_never_silently_replaces_its_work(phone):
    phone.goto("/design")
    other = phone.context.new_page()
    other.goto("/design")
    other.locator("#name").fill("Second")
    has_text(other, "Second")
    phone.get_by_label("Hull").fill("44")
    has_text(phone, "hull: 44")
    expect(phone.locator("#earlier")).to_contain_text("Second")
    other.evaluate("dispatchEvent(new Event('focus'))")
    expect(other.get_by_label("Hull")).to_have_value("44")


def test_the_field_that_is_typed_in_stays_in_view(phone):
    phone.goto("/design/battle?from=ragnar")
    phone.get_by_label("Columns").fill("3")
    expect(phone.locator("#status")).to_contain_text("off the map")
    expect(phone.get_by_label("Columns")).to_be_in_viewport()
