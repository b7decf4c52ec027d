"""On a phone's screen, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

PAGES = [
    "/",
    "/resolve/volley?from=galactica&at=basestar&arc=F&range=8",
    "/resolve/volley?from=galactica&at=basestar&arc=F&range=8&seed=3",
    "/resolve/test?from=cortex/cygnus&dice=",
    "/resolve/critical?at=galactica&count=3&phase=4",
    "/resolve/effects?at=galactica&damaged=bridge&fires=2",
    "/plot/move?ship=galactica&at=1010&facing=3",
    "/rules?q=arcs",
    "/turn/sfb/4",
    "/print?game=sfb",
    "/print/scenarios/ragnar",
    "/print/ships/galactica?shape=round",
    "/print/mat",
    "/design",
    "/design?from=galactica",
    "/design/battle?from=ragnar",
]
CONTROLS = "button, select, textarea, input:not([type=hidden], .flag *, .zoom *), .button, .tiles a, .keypad a, nav a"


def tap_in(phone, *faces):
    for face in faces:
        before = phone.url
        phone.locator(".keypad").get_by_role("link", name=str(face), exact=True).tap()
        expect(phone).not_to_have_url(before)


def test_the_rulebooks_shot_with_dice_from_the_table_and_its_critical(phone):
    phone.goto("/")
    phone.get_by_role("link", name="One gun").tap()
    phone.get_by_label("Target").select_option(label="Basestar")
    phone.get_by_role("radio", name="13", exact=True).tap()
    phone.get_by_text("Numbers and options").tap()
    phone.get_by_label("To hit", exact=True).fill("2d12")
    phone.get_by_label("Damage", exact=True).fill("4d9")
    expect(phone.locator(".asked")).to_contain_text("2d12 at range 13, 4d9 against armor 8")
    expect(phone.locator(".named")).to_contain_text("54.2%")

    phone.get_by_role("button", name="My own dice").tap()
    expect(phone.locator(".throw")).to_have_text("Throw 2d12 to hit")
    tap_in(phone, 3, 11)
    expect(phone.locator(".throw")).to_have_text("Throw 4d9 damage")
    tap_in(phone, 2, 5, 9, 9)
    for _ in range(2):
        expect(phone.locator(".verdict")).to_contain_text("4 hull boxes")
        expect(phone.locator(".steps .die text")).to_have_text(["3", "11", "2", "5", "9", "9"])
        phone.reload()

    phone.get_by_role("link", name="1 critical").tap()
    expect(phone.locator(".asked")).to_contain_text("Basestar")
    tap_in(phone, 4)
    expect(phone.locator(".verdict")).to_have_text("Tick the bridge.")


def test_the_next_phase_is_in_reach_after_a_roll(phone):
    phone.goto("/resolve/volley?from=galactica&at=basestar&arc=F&range=3&phase=4")
    phone.get_by_role("button", name="Roll", exact=True).tap()
    expect(phone.locator(".verdict")).to_be_in_viewport()
    expect(phone.locator("h1")).not_to_be_in_viewport()
    expect(phone.locator(".guide a").last).to_be_in_viewport(ratio=1)
    phone.locator(".guide a").last.tap()
    expect(phone).to_have_url(re.compile("/turn/battlefleet/5"))


def test_a_typed_question_goes_along_to_another_game(phone):
    phone.goto("/rules")
    phone.get_by_label("Search the rules").fill("armor")
    expect(phone.locator(".rule").first).to_be_visible()
    phone.locator(".games a").last.tap()
    expect(phone).to_have_url(re.compile("game=sfb"))
    expect(phone.get_by_label("Search the rules")).to_have_value("armor")


def test_a_shot_between_picked_ships_takes_three_taps(phone):
    phone.goto("/resolve/volley?from=galactica&at=basestar")
    phone.get_by_role("radio", name="Forward").tap()
    phone.get_by_role("radio", name="6", exact=True).tap()
    phone.get_by_role("button", name="Roll", exact=True).tap()
    expect(phone.locator(".asked")).to_contain_text("Galactica at Basestar: guns 1-8 at range 6")
    expect(phone.locator(".verdict")).to_be_in_viewport()


def test_a_shot_by_keyboard_is_announced(phone):
    phone.goto("/resolve/shot?from=galactica&at=basestar&range=1")
    phone.get_by_role("radio", name="1", exact=True).focus()
    phone.keyboard.press("ArrowRight")
    expect(phone.locator(".asked")).to_contain_text("at range 2")
    expect(phone.get_by_role("radio", name="2", exact=True)).to_be_focused()
    phone.get_by_role("button", name="Roll", exact=True).press("Enter")
    expect(phone.get_by_role("status")).to_have_text(phone.locator(".verdict").inner_text())


def test_a_rule_is_found_while_typing(phone):
    phone.goto("/")
    phone.get_by_role("link", name="Rules").tap()
    phone.get_by_role("searchbox").press_sequentially("firing arc")
    first = phone.locator(".rule").first
    expect(first.get_by_role("heading")).to_have_text("Arcs")
    expect(first.get_by_role("img", name="Diagram")).to_be_visible()
    expect(phone.get_by_role("searchbox")).to_be_focused()


def test_no_tap_is_lost_while_an_answer_is_on_its_way(phone):
    phone.goto("/resolve/volley?from=galactica&at=basestar&arc=F&range=3")
    held = []
    phone.route("**/resolve/*", lambda route: held.append(route), times=1)
    phone.get_by_role("radio", name="Port").tap()
    phone.get_by_role("radio", name="9", exact=True).tap()
    phone.get_by_role("button", name="Roll", exact=True).tap()
    held[0].continue_()
    expect(phone.locator(".asked")).to_contain_text("guns 3-5,9-10 at range 9")
    expect(phone.locator(".verdict")).to_be_visible()


def test_back_returns_to_a_roll_that_a_stray_tap_left(phone):
    phone.goto("/resolve/shot?from=galactica&at=basestar&range=3&seed=1")
    verdict = phone.locator(".verdict").inner_text()
    phone.get_by_role("radio", name="5", exact=True).tap()
    expect(phone.locator(".asked")).to_contain_text("at range 5")
    phone.go_back()
    expect(phone.locator(".verdict")).to_have_text(verdict)


@pytest.mark.parametrize("address", PAGES)
def test_a_page_fits_the_phone_and_its_controls_are_large_and_named(phone, address):
    phone.goto(address)
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    faults = phone.locator(CONTROLS).evaluate_all(
        """all => all.filter(each => each.checkVisibility() && !each.ariaHidden).filter(each =>
            Math.min(each.offsetWidth, each.offsetHeight) < 44
            || !(each.ariaLabel || each.labels?.length || each.matches("a, button") && each.innerText)
        ).map(each => each.outerHTML)"""
    )
    assert faults == []
