from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.forked_server import playing
from tests.played_battle import Played
from tests.web.conftest import PHONE
from tests.web.test_own_dice import TWO_AGAINST_ONE

pytestmark = pytest.mark.usefixtures("folder")


def test_taps_wait_while_offline_and_start_after_back_is_a_new_battle(browser):
    played = Played(TWO_AGAINST_ONE, sheets_only=True, own_dice=True)
    with playing(str(played.open.path)) as (address, _), browser.new_context(**PHONE) as context:
        page = context.new_page()

        def tap_offline(control, message):
            context.set_offline(True)
            control.tap()
            expect(page.locator("#offline")).to_contain_text(message)
            context.set_offline(False)

        page.goto(f"{address}roll/volley?from=1&at=3&arc=F&range=6")
        tap_offline(page.get_by_role("button", name="Throw my dice"), "will be sent")
        page.get_by_role("button", name="1", exact=True).tap()
        expect(page.locator(".last-throw")).to_contain_text("a miss")
        expect(page.locator(".last-throw")).to_be_in_viewport(ratio=1)

        page.get_by_role("button", name="Undo").tap()
        expect(page.locator("#notices .note")).to_be_visible()
        page.evaluate("document.getAnimations().forEach((each) => each.finish())")
        expect(page.locator("#notices .note")).to_be_hidden()

        tap_offline(page.get_by_role("link", name="Leave"), "That page will open")
        start = page.get_by_role("button", name="Start")
        start.evaluate("(button) => { button.click(); button.click(); }")
        page.wait_for_url("**/first-contact/")
        page.go_back()
        start.tap()
        page.wait_for_url("**/first-contact-2/")
        assert len(list(Path("output").glob("first-contact*"))) == 2
