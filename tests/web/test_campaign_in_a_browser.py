from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import expect

from sheets.scenario.in_play.player_orders import GoToPhase
from sheets.web.server import Server
from tests.campaigns import WAR, fought, record_of, start
from tests.played_battle import Played
from tests.web.conftest import PHONE

CAMPAIGN = "/campaign/?name=my/small-war"
LURKER = "  - {ship: cylon-battleship, name: Lurker, at: 2202, facing: 9, hidden: yes}\n"
AMBUSH = (
    WAR.replace("[Hunter, Stalker], budget", "[Hunter, Stalker, Lurker], budget")
    .replace("forces:\n", f"forces:\n{LURKER}")
    .replace("{damage: enemy, points: 1}", "{survive: own, points: 1}")
)


@pytest.fixture
def host(browser, folder):
    """Opens a page on the computer that serves the working folder."""
    faults, servers = [], []
    with browser.new_context(**PHONE) as context:

        def opened(path):
            servers.append(server := Server(Path(), 0, False))
            Thread(target=server.run, daemon=True).start()
            page = context.new_page()
            page.on("pageerror", faults.append)
            page.goto(server.address() + path.lstrip("/"))
            return page

        yield opened
    for server in servers:
        server._server.close()
    assert faults == []


def tap(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).click()


def panel(page, ship):
    return page.locator(".ship-result").filter(has=page.get_by_role("heading", name=ship, exact=True))


def test_a_result_is_doubted_recorded_taken_back_and_mended(host):
    start(WAR.replace("{damage: enemy, points: 1}", "{wreck: Vigilant, result: win}"))
    page = host(CAMPAIGN)
    tap(page, "Fill in the form")
    page.get_by_label("Colonial", exact=True).check()
    panel(page, "Vigilant").get_by_label("Lost", exact=True).check()
    panel(page, "Stalker").get_by_label("Captured").check()
    panel(page, "Stalker").get_by_label("By", exact=True).select_option("Galactica")
    panel(page, "Galactica").get_by_label("how many are left").fill("38")
    page.keyboard.press("Enter")
    expect(page.locator("main")).to_contain_text("Vigilant was lost, which wins it for the Cylons.")
    tap(page, "The Colonials won")
    tap(page, "Record it")
    expect(page.locator(".fleet li").first).to_contain_text("1 battle · captures: Stalker")
    page.get_by_text("Take back the last change").click()
    tap(page, "Take it back")
    tap(page, "Fill in the form")
    expect(panel(page, "Vigilant").get_by_label("Lost", exact=True)).to_be_checked()
    expect(panel(page, "Stalker").get_by_label("By", exact=True)).to_have_value("Galactica")
    expect(hull := panel(page, "Galactica").get_by_label("hull lost")).to_have_value("12")
    hull.fill("13")
    tap(page, "See what changes")
    tap(page, "The Cylons won")
    tap(page, "Record it")
    expect(page.locator("main")).to_contain_text("The Cylons win the campaign.")
    assert record_of().state.ship_named("galactica").lost == {"hull": 13}


def test_a_finished_campaign_starts_again_and_keeps_its_story(host):
    events = fought(start(), "cylon", Galactica="lost").events
    page = host(CAMPAIGN)
    page.get_by_role("button", name="Start again").dblclick()
    expect(page.locator(".heading")).to_contain_text("Next is battle 1, Opening.")
    with page.expect_download() as download:
        tap(page, "Print its story")
    assert download.value.suggested_filename == "small-war-run-1-roster.pdf"
    assert [run.events for run in record_of().saved.earlier_runs] == [events]


def test_the_form_names_a_hidden_ship_only_when_asked_and_keeps_what_was_typed(host):
    start(AMBUSH)
    page = host(CAMPAIGN)
    tap(page, "Fill in the form")
    panel(page, "Galactica").get_by_label("hull lost").fill("12")
    assert "Lurker" not in page.content()
    tap(page, "Cylon")
    page.get_by_label("A draw").check()
    panel(page, "Lurker").get_by_label("Revealed").check()
    tap(page, "See what changes")
    tap(page, "Record it")
    tap(page, "Hide them")
    expect(page.locator(".fleet strong").last).to_have_text("Lurker")
    assert record_of().state.ship_named("galactica").lost == {"hull": 12}


def test_a_host_who_takes_a_side_is_offered_no_other_sides_secrets(host):
    start(AMBUSH)
    page = host("/print/scenarios/my/opening")
    address = page.url.partition("/print")[0]
    expect(page.get_by_role("button", name="Cylon secrets (PDF)")).to_be_visible()
    tap(page, "Hand out the sides’ links")
    page.get_by_text("For the Colonial side").click()
    tap(page, "Open it on this computer")
    expect(page.get_by_role("button", name="Colonial secrets (PDF)")).to_be_visible()
    assert [
        each
        for each in page.locator(".buttons > *").all_inner_texts()
        if "Cylon" in each or "Referee" in each or "links" in each
    ] == []
    for path in (
        "/pdf/scenarios/my/opening?what=Cylon secrets",
        "/join/my/opening",
        "/pdf/campaigns/my/small-war?what=Cylon secrets",
    ):
        assert not page.request.get(address + path).ok
    assert "Lurker" not in page.request.get(f"{address}{CAMPAIGN}&for=Cylon").text()


def test_a_host_in_a_sides_seat_is_offered_no_other_and_sees_one_final_score(host):
    start(AMBUSH)
    played = Played("war.yaml", sheets_only=True)
    while not played.battle.is_over:
        played.give(GoToPhase(1))
    page = host("/play/opening/players")
    page.get_by_text("For the Colonials").click()
    tap(page, "Take this seat here")
    expect(page.locator(".scores strong")).to_have_text(["4", "3"])
    expect(page.locator(".verdict")).to_contain_text("Colonial 4 and Cylon 3")
    tap(page, "Players")
    expect(page.locator("details[name=seat] summary")).to_contain_text(["For the Colonials", "For the shared screen"])
    expect(page.locator("details[name=seat]")).to_have_count(2)
