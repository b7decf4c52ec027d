"""On a phone's screen, in Chromium: taps and entered values are kept, and the host's files are handled with care."""

import mimetypes
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from sheets.web.app import companion
from tests.builders import SHIP_TEXT
from tests.forked_server import serving
from tests.secret_battle import owners_in, write_files
from tests.web_client import Guest

SHOT = "/resolve/shot?to-hit=2d12&range=13&damage=4d9&armor=8"


def middle_of(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(phone, control):
    """On one spot, whatever has come to lie there by the second tap."""
    spot = middle_of(control)
    phone.touchscreen.tap(*spot)
    phone.wait_for_timeout(150)
    phone.touchscreen.tap(*spot)


def slow_down(phone):
    link = phone.context.new_cdp_session(phone)
    link.send("Network.enable")
    conditions = {"offline": False, "latency": 700, "downloadThroughput": -1, "uploadThroughput": -1}
    link.send("Network.emulateNetworkConditions", conditions)


def expect_dice(phone, *faces):
    shown = phone.locator(".steps .die text, .dock .die:not(.waiting) text")
    expect(shown).to_have_text(list(map(str, faces)), timeout=10_000)


def test_the_buttons_keep_their_places_through_a_roll(phone):
    places = []
    for dice in ("", "&dice=", "&dice=3", "&dice=3,11", "&dice=3,11,2,5,9,9", "&seed=1"):
        phone.goto(SHOT + dice)
        places.append([each.bounding_box() for each in phone.locator(".dock .buttons > *").all()])
    assert places == [places[0]] * 6
    assert len(places[0]) == 3


@pytest.mark.parametrize("is_slow", [False, True])
def test_undo_twice_after_the_last_die_takes_back_two(phone, is_slow):
    phone.goto(f"{SHOT}&dice=3,11,2,5,9,9")
    if is_slow:
        slow_down(phone)
    double_tap(phone, phone.locator("#undo"))
    expect_dice(phone, 3, 11, 2, 5)


def test_only_an_impossible_face_is_refused(phone):
    phone.goto(f"{SHOT}&dice=3")
    slow_down(phone)
    for face in (11, 12, 4):  # by the time that the 12 arrives, a d9 is wanted
        phone.locator(f"#face-{face}").tap()
    expect(phone.locator(".dock .problem")).to_contain_text("A d9 cannot show 12")
    expect_dice(phone, 3, 11, 4)


def test_an_edit_keeps_the_dice_even_those_on_their_way(phone):
    phone.goto(f"{SHOT}&dice=3,11")
    slow_down(phone)
    phone.locator("#face-9").tap()
    phone.get_by_label("Armor").fill("7")
    expect(phone.locator(".asked")).to_contain_text("armor 7", timeout=10_000)
    expect_dice(phone, 3, 11, 9)


def test_dice_come_back_when_an_edit_is_taken_back(phone):
    phone.goto(f"{SHOT}&dice=3,11,2,5,9,9")
    phone.get_by_role("radio", name="20", exact=True).tap()
    expect(phone.locator(".verdict")).to_contain_text("A miss")
    phone.get_by_role("radio", name="12", exact=True).tap()
    expect_dice(phone, 3, 11, 2, 5, 9, 9)


def test_a_die_never_passes_for_another_after_an_edit(phone):
    phone.goto("/resolve/volley?from=galactica&at=basestar&arc=F&range=9&guns=3,4&dice=1,2,3,4")
    expect(phone.locator(".verdict")).to_contain_text("0 hits")
    phone.get_by_role("radio", name="2", exact=True).tap()
    expect(phone.locator(".throw")).to_contain_text("gun 3 damage")
    expect_dice(phone, 1, 2)


@pytest.mark.parametrize("is_slow", [False, True])
def test_a_double_tap_on_roll_rolls_once(phone, is_slow):
    phone.goto(SHOT)
    rolls = []
    phone.on("request", lambda request: "roll=" in request.url and rolls.append(request.url))
    if is_slow:
        slow_down(phone)
    double_tap(phone, phone.locator("#roll"))
    phone.get_by_role("button", name="Roll again").hover()  # which waits until it takes taps
    phone.get_by_role("radio", name="5", exact=True).tap()  # its answer comes after that of any second roll
    expect(phone.locator(".asked")).to_contain_text("at range 5", timeout=10_000)
    assert len(rolls) == 1


def test_a_double_tap_on_my_own_dice_does_not_cancel_them(phone):
    phone.goto(SHOT)
    double_tap(phone, phone.locator("#own-dice"))
    phone.locator("#cancel").hover()
    expect(phone.locator(".keypad")).to_be_visible()


def test_a_targets_values_stay_with_it(phone):
    phone.goto("/resolve/salvo?from=basestar&at=galactica&hull=7&flak=1d6")
    asked = phone.locator(".asked")
    phone.get_by_label("Attacker").select_option("destroyer")
    expect(asked).not_to_contain_text("Cylon Missile")
    expect(asked).to_contain_text("flak 1d6 and armor 9, hull 7")
    phone.get_by_label("Target").select_option(label="Pegasus")
    expect(asked).to_contain_text("hull 60")
    phone.get_by_label("Target").select_option(label="Galactica")
    expect(asked).to_contain_text("flak 1d6 and armor 9, hull 7")


def test_ticked_guns_and_a_hull_outlast_another_target_and_two_swaps(phone):
    phone.goto("/resolve/volley?from=galactica&at=basestar&arc=F&range=5&guns=1,3")
    asked = phone.locator(".asked")
    phone.get_by_label("Target").select_option(label="Pegasus")
    expect(asked).to_contain_text("Galactica at Pegasus: guns 1,3 at")
    phone.get_by_text("Numbers and options").tap()
    phone.get_by_label("Hull").fill("9")
    expect(asked).to_contain_text("hull 9")
    phone.get_by_role("button", name="Swap the two").tap()
    expect(asked).to_contain_text("Pegasus at Galactica")
    expect(asked).to_contain_text("hull 50")
    phone.reload()
    phone.get_by_role("button", name="Swap the two").tap()
    expect(asked).to_have_text("Galactica at Pegasus: guns 1,3 at range 5 against armor 9, hull 9")


def test_wounds_follow_their_ships_through_a_swap(phone):
    phone.goto("/resolve/attack?from=cortex/cygnus&at=cortex/mk1-basestar&wounds=3&target-wounds=5")
    phone.get_by_role("button", name="Swap the two").tap()
    expect(phone.get_by_label("Attacker’s Wounds")).to_have_value("5")
    expect(phone.get_by_label("Target’s Wounds")).to_have_value("3")


def test_jammed_fire_keeps_its_dice_for_the_damage(phone):
    phone.goto("/resolve/jam-fire?from=cortex/raptor&at=cortex/mk1-basestar&dice=")
    while phone.locator(".keypad").count():
        is_the_attack = "attack" in phone.locator(".throw").inner_text()
        with phone.expect_navigation():
            phone.locator("#face-4" if is_the_attack else "#face-1").tap()
    thrown = phone.locator(".steps > li").last.locator(".die text").all_text_contents()
    phone.get_by_role("link", name="For its damage").tap()
    phone.get_by_label("Target", exact=True).select_option(label="Resolute")
    expect(phone.locator(".throw")).to_contain_text("weapon")
    expect_dice(phone, *thrown)
    phone.get_by_role("button", name="Roll the rest").tap()
    expect(phone.locator(".verdict")).to_contain_text("A hit")
    assert phone.locator(".steps > li").first.locator(".die text").all_text_contents() == thrown == ["4", "4"]


def test_an_attack_starts_on_a_weapon_that_can_hurt(phone):
    phone.goto("/resolve/attack?battle=hold-the-line")
    phone.get_by_label("Attacker", exact=True).select_option(label="Resolute")
    expect(phone.get_by_role("radio", name="Point Defense").first).to_be_checked()
    phone.get_by_label("Target", exact=True).select_option(label="Mk I Basestar")
    expect(phone.locator(".asked")).to_contain_text("at Mk I Basestar")
    expect(phone.locator("#answer")).not_to_contain_text("Point Defense")
    phone.get_by_role("radio", name="Point Defense").first.tap()
    expect(phone.locator("#answer")).to_contain_text("This attack cannot hurt the target")


def test_the_host_sees_a_typing_mistake_where_the_ship_was(browser, folder):
    Path("atlas.yaml").write_text(SHIP_TEXT)
    with serving(".") as address, browser.new_page() as page:
        page.goto(f"{address}resolve/shot?from=galactica&at=my/atlas&range=3")
        Path("atlas.yaml").write_text(SHIP_TEXT.replace("armor: 8", "armor: eight"))
        page.wait_for_timeout(1100)  # the folder is looked at once a second
        page.get_by_role("radio", name="4", exact=True).click()
        expect(page.locator("#file-problems")).to_contain_text("atlas.yaml:3:8: armor: Expected a whole number")


def test_a_hidden_ship_is_in_the_gallery_only_with_its_sides_link(browser, folder):
    write_files(folder)
    with serving(".") as address, browser.new_page() as page:

        def owners_in_the_gallery():
            page.get_by_role("link", name="Print", exact=True).click()
            expect(page.locator(".gallery").first).to_be_visible()
            return owners_in(page.content())

        page.route("**/thumbnail/**", lambda route: route.abort())  # slow to draw, and test_secrets.py reads them
        page.goto(address)
        assert owners_in_the_gallery() == set()
        page.get_by_role("link", name="Trap").click()
        page.get_by_role("link", name="Hand out the sides’ links").click()
        page.get_by_text("For the Cylon side").click()
        page.get_by_role("link", name="Open it on this computer").click()
        assert owners_in_the_gallery() == {"cylon"}
        page.get_by_role("button", name="Leave the side").click()
        assert owners_in_the_gallery() == set()


def test_the_script_runs_where_the_system_takes_it_for_plain_text(browser, monkeypatch):
    mimetypes.init()
    for suffix in (".js", ".css", ".svg"):
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    guest = Guest(companion())

    def answer(route):
        with guest.send(route.request.url) as response:
            route.fulfill(status=response.status_code, headers=dict(response.headers), body=response.data)

    with browser.new_page() as page:
        page.route("**/*", answer)
        page.goto("http://localhost/")
        expect(page.locator("html")).to_have_class("live")
        expect(page.locator(".sections")).to_have_css("position", "fixed")


def test_one_checkbox_repairs_a_bridge_that_the_scenario_damaged(browser, folder):
    placed = "ship: galactica, facing: 3, condition: {damaged: bridge}"
    Path("a.yaml").write_text(
        f"name: A\nforces: [{{name: One, at: 0505, {placed}}}, {{name: Two, at: 0510, {placed}}}]"
    )
    with serving(".") as address, browser.new_page() as page:
        page.goto(f"{address}plot/move?battle=a&ship=a:one")
        bridge, answer = page.get_by_label("Bridge out"), page.locator("#answer")
        expect(page.locator("[type=checkbox][name^=bridge]")).to_have_count(1)
        expect(answer).to_contain_text("bridge")
        bridge.uncheck()
        expect(answer).not_to_contain_text("bridge")
        page.get_by_label("Ship", exact=True).select_option(label="Two")
        expect(bridge).to_be_checked()
        page.get_by_label("Ship", exact=True).select_option(label="One")
        expect(bridge).not_to_be_checked()
        bridge.check()
        expect(answer).to_contain_text("bridge")


@pytest.mark.parametrize("links", [["Missiles"], ["Next:", "Blast"], ["Resolve", "Missiles"]])
def test_a_link_waits_for_the_hull_that_was_just_typed(phone, links):
    phone.goto("/resolve/volley?from=galactica&at=basestar&arc=F&range=5&phase=4")
    phone.get_by_text("Numbers and options").tap()
    phone.get_by_label("Hull").fill("9")
    for name in links:
        phone.get_by_role("link", name=re.compile(f"^{name}")).first.tap()
        phone.wait_for_url(lambda address: "volley" not in address)
    phone.locator("#f-at").select_option(label="Basestar")
    expect(phone.get_by_label("Hull")).to_have_value("9")
