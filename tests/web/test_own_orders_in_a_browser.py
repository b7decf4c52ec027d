"""Battles are played with suggestions off, by real touches on the map of a phone."""

from collections import Counter
from contextlib import ExitStack
from math import dist

import pytest
from playwright.sync_api import expect

from tests.forked_server import playing
from tests.web.touch import gesture, middle, view_of

pytestmark = pytest.mark.usefixtures("folder")

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
LINKS = """(selector) => {
  const frame = document.querySelector("#map").getBoundingClientRect();
  return [...document.querySelectorAll(selector)].map((link) => {
    const { x, y, width, height } = (link.querySelector("circle") ?? link).getBoundingClientRect();
    const at = [x + width / 2, y + height / 2];
    const isInside = at[0] > 8 && at[0] < frame.right - 8 && at[1] > frame.top + 8 && at[1] < frame.bottom - 50;
    return { at, isInside, name: link.getAttribute("aria-label"), label: link.dataset.label };
  });
}"""


class Player:
    def __init__(self, page, enemy):
        self.page, self.enemy, self.taps = page, enemy, 0
        self.most_taps, self.told = Counter(), []

    def links(self, selector):
        return self.page.evaluate(LINKS, selector)

    def touch(self, x, y):
        self.taps += 1
        self.page.touchscreen.tap(x, y)
        self.page.evaluate("new Promise(requestAnimationFrame).then(() => queue)")

    def press(self, selector, text=None):
        control = self.page.locator(selector, has_text=text).first
        control.evaluate("(each) => each.closest('#page') && scrollBy(0, each.getBoundingClientRect().top - 540)")
        self.touch(*middle(control.bounding_box()))

    def tap_on_the_map(self, link):
        self.touch(*link["at"])
        if self.page.locator("#crowd").is_visible():
            self.press("#crowd button", link["name"])

    def nearest_to_the_enemy(self, selector):
        enemies = [each["at"] for each in self.links(f".piece.ship.{self.enemy}")] or [(195, 200)]
        links = [each for each in self.links(selector) if each["isInside"]]
        return min(links, key=lambda each: min(dist(each["at"], at) for at in enemies), default=None)

    def look_closer(self):
        """Pinches, drags, and then brings all the pieces back."""
        width = view_of(self.page)[2]
        gesture(self.page, *([(195 - apart, 200), (195 + apart, 200)] for apart in (30, 40, 45)))
        left, _, pinched, _ = view_of(self.page)
        gesture(self.page, *([(150 + by, 200)] for by in (0, 20, 40)))
        assert (pinched < width, view_of(self.page)[0] < left) == (True, True)
        self.press(".zoom button", "Fit")

    def change_an_order(self, title):
        """Gives the line of the changed order. The taps are counted with the one that will carry it out."""
        self.taps, pieces = 0, self.links(".piece.to-order")
        if pieces[1:] and (piece := self.nearest_to_the_enemy(".piece.to-order")):
            self.tap_on_the_map(piece)
            expect(self.page.locator("#piece .tab")).to_have_text(piece["name"])
        is_moving = title not in ("Fire and launch", "Squadrons attack", "Launch torpedoes")
        aim = self.nearest_to_the_enemy(".spot.open:not(.chosen)" if is_moving else ".piece.target.ship, .piece.target")
        if not aim:
            return None
        self.tap_on_the_map(aim)
        line = self.page.locator(".order.yours span").all_text_contents()
        self.most_taps[title] = max(self.most_taps[title], self.taps + 1)
        assert (
            not line or title == "Steer missiles" or aim["name"].removeprefix("Hex ") in line[0] or "launch" in line[0]
        )
        return line[0] if line else None

    def decide(self):
        page = self.page
        title, version = (
            page.locator("#step .tab").text_content(),
            page.locator("#orders").get_attribute("data-version"),
        )
        line = self.change_an_order(title)
        if page.get_by_role("link", name="All launch").count():  # squadrons that are aboard are not on the map
            self.press("#step a", "All launch")
        self.press("#dock button.main")
        expect(page.locator("#orders")).not_to_have_attribute("data-version", version)
        if line and title == "Move ships":
            name, _, way = line.partition(" to ")
            assert not way or any(
                name in each and way[:4] in each for each in page.locator("#news .event").all_text_contents()
            )
        self.told += [line] if line else []
        page.evaluate("scrollTo(0, 0)")
        page.clock.fast_forward(600)  # past the pause that keeps a double tap from counting twice
        if page.locator("#playback-cover").is_visible():
            self.touch(195, 200)

    def turn(self):
        return int(self.page.locator("#status strong").first.text_content().split()[1])


@pytest.fixture
def player(browser):
    faults = []
    with ExitStack() as stack:

        def sitting_down(battle, enemy):
            address, _ = stack.enter_context(
                playing(battle, "--computer", f"{enemy}=veteran:best-range", "--seed", "3")
            )
            page = stack.enter_context(browser.new_context(**PHONE)).new_page()
            page.on("pageerror", faults.append)
            page.clock.install()
            page.goto(address)
            page.get_by_role("link", name="To the battle").tap()
            page.wait_for_load_state()
            page.get_by_role("link", name="Turn suggestions off").tap()
            page.get_by_role("link", name="Turn suggestions on").wait_for()
            page.evaluate("scrollTo(0, 0)")
            return Player(page, enemy)

        yield sitting_down
    assert faults == []


def test_first_contact_is_played_to_its_end(player):
    colonial = player("first-contact", "cylon")
    colonial.look_closer()
    while not colonial.page.locator("#result").count():
        colonial.decide()
    assert all(2 <= colonial.most_taps[title] <= 3 for title in ("Move ships", "Fire and launch"))
    assert any(" at Stranger" in line for line in colonial.told)
    expect(colonial.page.locator("#result .verdict")).to_contain_text("because")


@pytest.mark.parametrize("enemy", ["cylon", "colonial"])
def test_three_turns_of_ragnar(player, enemy):
    own = player("ragnar", enemy)
    own.look_closer()
    while own.turn() <= 3:
        own.decide()
    assert all(2 <= own.most_taps[title] <= 3 for title in ("Move ships", "Fire and launch"))
    assert own.most_taps["Move squadrons"]


def test_a_change_counts_though_the_button_is_tapped_before_it_is_answered(player):
    colonial = player("first-contact", "cylon")
    page, spot = colonial.page, colonial.nearest_to_the_enemy(".spot.open:not(.chosen)")
    page.context.set_offline(True)
    page.touchscreen.tap(*spot["at"])
    expect(page.locator("#offline")).to_contain_text("offline")
    page.locator("#dock button.main").tap()
    page.context.set_offline(False)
    expect(page.locator("#news")).to_contain_text(f"to {spot['name'].removeprefix('Hex ')}")


def test_a_draft_outlasts_a_reload_and_reaches_a_second_phone_in_the_seat(player):
    colonial = player("first-contact", "cylon")
    page, other = colonial.page, colonial.page.context.new_page()
    other.goto(page.url)
    page.bring_to_front()
    line = colonial.change_an_order("Move ships")
    page.reload()
    for each in (page, other):
        expect(each.locator(".order.yours span")).to_have_text(line)
