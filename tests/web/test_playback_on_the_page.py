import json

import pytest
from playwright.sync_api import expect

from sheets.scenario.in_play.player_orders import Undo
from sheets.web.app import companion
from tests.forked_server import playing
from tests.played_battle import Played
from tests.web.conftest import PHONE
from tests.web_client import Guest, said

pytestmark = pytest.mark.usefixtures("folder")
POSITIONS = "[...document.querySelectorAll('#playback g[transform]')].map((each) => each.getAttribute('transform'))"


def page_of(played):
    return Guest(companion()).page(f"/play/{played.name}/")


def scenes_of(played):
    scenes = page_of(played).select_one("#scenes data")
    return json.loads(scenes["value"])["scenes"] if scenes else []


def test_an_undo_brings_no_new_scene_and_the_order_given_again_does():
    played = Played("first-contact", seed=3, captains={"Cylon": "veteran"})
    played.accept()
    played.accept()
    seen = scenes_of(played)[-1]["version"]
    played.give(Undo())
    assert scenes_of(played)[-1]["version"] < seen
    played.accept()
    assert scenes_of(played)[-1]["version"] > seen


def test_own_dice_are_played_back_together_when_the_last_is_thrown():
    played = Played("first-contact", seed=3, captains={"Cylon": "veteran"}, own_dice=True)
    while not ((throw := played.history.throw()) and "fires" in throw.so_far.text):
        played.throw(1 + played.history.version % 3) if throw else played.accept()
    start = played.history.version
    while (throw := played.history.throw()) and "fires" in throw.so_far.text:
        assert not any(scene["shots"] for scene in scenes_of(played) if scene["version"] > start)
        played.throw(1)
    while played.history.throw():
        played.throw(1 + played.history.version % 3)
    assert any(scene["shots"] for scene in scenes_of(played) if scene["version"] > start)


def test_on_sheets_the_last_step_stands_apart_and_those_before_it_are_in_order():
    played = Played("first-contact", sheets_only=True)
    for boxes in (1, 2, 3):
        played.mark("1", "hull", boxes)
    *_, first, second, third = played.told()
    page = page_of(played)
    assert (said(page, "#news > .event"), said(page, "#just-before .event")) == ([third], [first, second])


def test_a_step_is_played_back_skipped_seen_again_and_kept_still(browser):
    with (
        playing("first-contact", "--computer", "cylon=veteran:best-range", "--seed", "3") as (address, _),
        browser.new_context(**PHONE) as context,
    ):
        page, faults = context.new_page(), []
        page.on("pageerror", lambda error: faults.append(error))
        page.clock.install(time=0)
        page.goto(address)
        page.clock.pause_at(60)
        playback, pieces = page.locator("#playback"), page.locator("#pieces")

        def moves():
            before = page.evaluate(POSITIONS)
            page.clock.run_for(400)
            return page.evaluate(POSITIONS) != before

        expect(playback).to_have_count(0)
        page.locator("#dock button.main").tap()
        expect(pieces).to_be_hidden()
        assert moves()
        page.get_by_role("button", name="Skip").tap()
        expect(playback).to_have_count(0)

        page.reload()
        expect(playback).to_have_count(0)
        ship, asked = page.locator("#pieces .piece").first.bounding_box(), []
        page.on("request", lambda request: "?" in request.url and asked.append(request.url))
        page.locator("#play-again").tap()
        assert moves()
        page.touchscreen.tap(ship["x"] + ship["width"] / 2, ship["y"] + ship["height"] / 2)
        expect(page.locator("#playback-cover")).to_be_hidden()
        assert (playback.count(), asked) == (0, [])

        page.emulate_media(reduced_motion="reduce")
        page.locator("#play-again").tap()
        assert not moves()
        assert page.locator(".played-track").count()
        page.locator("#dock button.main").tap()
        expect(page.locator(".headlines")).to_contain_text("Vigilant misses")
        assert page.locator(".played-shot").count()
        page.clock.fast_forward(4000)
        expect(pieces).to_be_visible()
        assert faults == []
