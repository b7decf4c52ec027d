"""What an iPhone lacks or adds, imitated in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.forked_server import playing
from tests.web.conftest import PHONE

LIKE_IOS_15 = """
delete AbortSignal.timeout;
delete SubmitEvent.prototype.submitter;
delete HTMLFormElement.prototype.requestSubmit;
delete HTMLElement.prototype.inert;
delete window.structuredClone;
delete Object.hasOwn;
for (const name of ["at", "findLast", "findLastIndex", "toSorted", "toReversed"]) delete Array.prototype[name];
"""
CSS_THAT_IOS_15_LACKS = r"(?<=\d)dvh|(?<=:)has\(|(?<=:)focus-visible|anywhere|(?<!-)user-select"


def without_newer_css(route):
    response = route.fetch()
    route.fulfill(response=response, body=re.sub(CSS_THAT_IOS_15_LACKS, r"no-\g<0>", response.text()))


@pytest.fixture
def old_iphone(browser):
    faults = []
    with browser.new_context(**PHONE) as context:
        context.add_init_script(LIKE_IOS_15)
        context.route("**/*.css", without_newer_css)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        yield page
    assert faults == []


def test_a_battle_is_played_on_ios_15(old_iphone, folder):
    with playing("first-contact", "--computer", "cylon=veteran:best-range", "--seed", "3") as (address, _):
        old_iphone.goto(address)
        assert old_iphone.locator(".map").bounding_box()["height"] == pytest.approx(0.45 * PHONE["viewport"]["height"])
        for _ in range(2):
            version = old_iphone.locator("#orders").get_attribute("data-version")
            old_iphone.locator("#dock button.main").tap()
            expect(old_iphone.locator("#orders")).not_to_have_attribute("data-version", version)
        expect(old_iphone.locator("#news")).to_contain_text("Vigilant fires")
        expect(old_iphone.locator("#offline")).to_be_hidden()


def test_a_roll_is_made_on_ios_15(old_iphone, served):
    old_iphone.goto(f"{served}resolve/volley?from=galactica&at=basestar&arc=F&range=8")
    old_iphone.locator("#roll").tap()
    expect(old_iphone.locator(".steps .die").first).to_be_visible()


def test_a_number_that_may_be_negative_gets_a_keyboard_with_a_minus(phone):
    phone.goto("/resolve/test?from=cortex/cygnus")
    modes = phone.locator("input[type=text], input:not([type])").evaluate_all(
        "boxes => Object.fromEntries(boxes.map((box) => [box.name, box.inputMode]))"
    )
    assert (modes["steps"], modes["skill-steps"]) == ("", "")
    phone.goto("/resolve/shot")
    expect(phone.locator("#f-hull")).to_have_attribute("inputmode", "numeric")


@pytest.mark.parametrize(
    ("width", "height", "side", "bottom"), [(390, 844, 0, 34), (844, 390, 47, 21), (932, 430, 59, 21)]
)
def test_nothing_to_tap_lies_under_the_notch_or_the_home_bar(phone, width, height, side, bottom):
    phone.set_viewport_size({"width": width, "height": height})
    insets = {"left": side, "right": side, "bottom": bottom}
    phone.context.new_cdp_session(phone).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    phone.goto("/resolve/volley?from=galactica&at=basestar&arc=F&range=8")
    boxes = [each.bounding_box() for each in phone.locator(".sections a, #roll, h1").all()]
    assert min(box["x"] for box in boxes) >= side
    assert max(box["x"] + box["width"] for box in boxes) <= width - side
    assert max(box["y"] + box["height"] for box in boxes) <= height - bottom
