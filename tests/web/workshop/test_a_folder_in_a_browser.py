"""The host changes the ships and battles of a folder, in Chromium."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from sheets.lookup.arguments import first_in
from sheets.web import served_catalog
from tests.web.workshop.browser import has_text, press, serving_in_a_thread, tap_the_map

ATLAS = """\
name: Atlas
class: “Old Bucket”
hull: 20
armor: 8
speed: 2
turn: 2
weapons:
  - {name: Tube, launches: Lance}
---
{kind: missile, name: Lance, defense: 9, damage: 2d12}
"""
CONVOY = """\
name: Convoy
map: Convoy map
turns: 10
objectives:
  - {escape: Freighter, by: east edge, points: 5}
forces:
  - {ship: freighter, side: colonial, at: 0402, facing: 3}
  - {ship: freighter, side: colonial, at: 0404, facing: 3}
  - {ship: destroyer, at: 0406, facing: 3}
  - {ship: destroyer, at: 0408, facing: 3}
  - {ship: cylon-escort, at: 2002, facing: 9}
  - {ship: cylon-escort, at: 2004, facing: 9}
  - {ship: cylon-escort, at: 1804, facing: 9}
---
{kind: map, name: Convoy map, columns: 23, rows: 14}
"""
# Safari has these only from iOS 15.4 or later.
AS_ON_IOS_15 = """
delete Array.prototype.at; delete Array.prototype.findLast; delete Object.hasOwn; delete window.structuredClone;
delete SubmitEvent.prototype.submitter; delete HTMLElement.prototype.inert; delete AbortSignal.timeout;
delete HTMLFormElement.prototype.requestSubmit;
"""


@pytest.fixture(scope="module")
def laptop(browser):
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        yield context.new_page()


@pytest.fixture
def page(laptop, folder, monkeypatch):
    """Each test has a companion of its own, and so no drafts."""
    monkeypatch.setattr(served_catalog, "_FRESH_SECONDS", 0)
    Path("atlas.yaml").write_text(ATLAS, "utf-8")
    Path("convoy.yaml").write_text(CONVOY, "utf-8")
    faults = []
    with serving_in_a_thread(folder) as laptop.address:
        laptop.on("pageerror", note := lambda error: faults.append(error))
        yield laptop
        laptop.remove_listener("pageerror", note)
    assert faults == []


@pytest.fixture
def ship(page):
    page.goto(f"{page.address}/design?from=my/atlas")
    return page


@pytest.fixture
def battle(page):
    page.goto(f"{page.address}/design/battle?from=my/convoy")
    return page


def part(page, name):
    return page.locator(f"[id='{name}']")


def open_line(page, name):
    part(page, name).locator("> summary").click()


def says(page, words, where="status"):
    expect(part(page, where)).to_contain_text(words)


def test_a_pause_in_a_ships_name_does_not_change_an_objective(battle):
    open_line(battle, "forces.0")
    for name in ("Freighter", "Freighter Alpha"):
        part(battle, "forces.0.name").fill(name)
        has_text(battle, f"name: {name},")
    has_text(battle, "escape: Freighter,")
    expect(battle.locator(".terms")).to_contain_text("each Freighter")


def test_a_taken_name_and_an_emoji_are_shown_at_their_fields_and_not_saved(battle):
    part(battle, "name").fill("First Contact")
    says(battle, "There is already a scenario called 'First Contact'", "name-problem")
    part(battle, "name").fill("Convoy")
    part(battle, "briefing").fill("Run 🚀")
    says(battle, "does not have 🚀", "briefing-problem")
    expect(battle.get_by_role("button", name="Kit", exact=True)).to_be_disabled()
    press(battle, "Save")
    says(battle, "Mend the mistakes first")
    assert Path("convoy.yaml").read_text("utf-8") == CONVOY


def test_a_file_that_has_changed_or_gone_is_not_called_saved(ship):
    Path("atlas.yaml").write_text(ATLAS.replace("20", "44"), "utf-8")
    ship.reload()
    says(ship, "atlas.yaml has changed")
    expect(part(ship, "status")).not_to_contain_text("Saved as")
    press(ship, "Open it as it is now")
    expect(ship.get_by_label("Hull")).to_have_value("44")
    Path("atlas.yaml").unlink()
    ship.evaluate("dispatchEvent(new Event('focus'))")
    says(ship, "atlas.yaml is no longer in your folder")


def test_a_tap_on_the_map_moves_the_ship_whose_line_is_in_use(battle):
    battle.get_by_role("radio", name="1 Freighter").click()
    open_line(battle, "forces.4")
    tap_the_map(battle, 0.5, 0.82)
    expect(part(battle, "forces.4.at")).to_have_value("1212")
    open_line(battle, "forces.5")
    part(battle, "forces.4.at").focus()
    tap_the_map(battle, 0.25, 0.75)
    expect(part(battle, "forces.4.at")).to_have_value("0611")
    expect(part(battle, "forces.0.at")).to_have_value("0402")


def test_with_seven_ships_the_map_and_its_buttons_can_be_tapped_without_scrolling(battle):
    battle.get_by_role("radio", name="7 Cylon Escort").dispatch_event("click")
    expect(battle.get_by_role("button", name="Turn left")).to_be_visible()
    covered = """buttons => buttons.filter((each) => {
        const box = each.getBoundingClientRect();
        return document.elementFromPoint(box.x + box.width / 2, box.bottom - 2) !== each;
    }).map((each) => each.textContent)"""
    assert battle.locator("#map button").evaluate_all(covered) == []
    picture = battle.locator("#map-picture > svg")
    width = picture.bounding_box()["width"]
    battle.get_by_label("Zoom in").check()
    assert picture.bounding_box()["width"] == pytest.approx(2 * width, abs=2)


def test_a_ship_with_its_own_missile_is_saved_as_a_new_file(ship):
    part(ship, "name").fill("Titan")
    press(ship, "Save as a new file")
    says(ship, "Saved as titan.yaml")
    assert (first_in("titan.yaml").weapons[0].launches.name, first_in("atlas.yaml").name) == ("Lance", "Atlas")


def test_a_ship_is_renamed_only_if_no_battle_needs_its_name_which_is_then_free(ship):
    Path("fight.yaml").write_text("name: Fight\nforces: [{ship: Atlas}]")
    part(ship, "name").fill("Titan")
    press(ship, "Save")
    says(ship, "fight.yaml would no longer work")
    Path("fight.yaml").unlink()
    ship.wait_for_timeout(500)  # or else it is a double tap
    press(ship, "Save")
    says(ship, "Saved as titan.yaml")
    assert sorted(each.name for each in Path().glob("*.yaml")) == ["convoy.yaml", "titan.yaml"]


def test_a_new_hull_changes_only_its_own_line(ship):
    ship.get_by_label("Hull").fill("25")
    press(ship, "Save")
    says(ship, "It is now on offer")
    assert Path("atlas.yaml").read_text("utf-8") == ATLAS.replace("20", "25")


def test_a_planet_on_a_ship_is_a_mistake_until_it_is_moved(battle):
    press(battle, "Add: Planet")
    says(battle, "Tap the hex where it lies", "instruction")
    tap_the_map(battle, 0.75, 0.25)
    says(battle, "which destroys it", "forces.6.at-problem")
    expect(battle.get_by_role("button", name="Test the balance")).to_be_disabled()
    tap_the_map(battle, 0.5, 0.82)
    expect(battle.get_by_role("button", name="Test the balance")).to_be_enabled()


def test_a_ship_gets_its_player_and_the_saved_battle_is_played(battle):
    open_line(battle, "forces.0")
    expect(part(battle, "forces.0.player")).to_be_in_viewport()
    part(battle, "forces.0.player").fill("Sam")
    says(battle, "Not saved")
    expect(part(battle, "forces.0").locator("> summary")).to_contain_text("Sam")
    press(battle, "Save")
    link = battle.get_by_role("link", name="Play it")
    expect(link).to_be_in_viewport()
    link.click()
    expect(battle.locator("#new [aria-current]")).to_have_text("Convoy")


def test_with_what_ios_15_has_a_draft_is_made_and_said_to_need_a_download(phone):
    phone.add_init_script(AS_ON_IOS_15)
    phone.goto("/design")
    press(phone, "Add: Gun")
    has_text(phone, "name: Gun")
    press(phone, "Undo")
    expect(phone.locator("#weapons .line")).to_have_count(0)
    expect(phone.get_by_text("Download it, or it may be lost")).to_be_in_viewport()
    says(phone, "Safari does so after a week", "keeping")
    with phone.expect_download() as download:
        press(phone, "Download")
    assert download.value.suggested_filename == "new-ship.yaml"
