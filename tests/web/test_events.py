"""Events and drifting terrain on a battle's pages, and what the lists say of each battle."""

import json

import pytest

from sheets import bundled
from sheets.saved_battles.folder import key_of
from sheets.web.app import companion
from tests.eventful_battle import EVENTFUL
from tests.forked_server import serving
from tests.played_battle import Played
from tests.web.conftest import PHONE
from tests.web_client import Guest, said

pytestmark = pytest.mark.usefixtures("folder")


def seated(played, side):
    guest = Guest(companion())
    guest.page(f"/play/{played.name}/seat/{key_of(played.seat(side), played.history.saved)}")
    return lambda path="": guest.page(f"/play/{played.name}/{path}")


@pytest.mark.parametrize(("side", "number"), [("Colonial", 4), ("Cylon", 5)])
def test_the_briefing_and_the_goal_give_the_events_that_the_seat_knows(side, number):
    look = seated(Played(EVENTFUL), side)
    events = said(look("goal"), "#known-events li")
    assert (len(events), "Lurker" in "".join(events)) == (number, side == "Cylon")
    assert events[0].startswith("The long jump. In Game Effects of turn 2, Vigil jumps to Landing")


def test_an_event_is_marked_on_the_map_until_it_is_set_off():
    played = Played(EVENTFUL, captains={"Cylon": "cards"})
    look = seated(played, "Colonial")
    assert "★ Event: Beacon" in said(look(), ".map-label.place")
    played.tap(next(each for each in played.screen(unit="2").spots if str(each.at) == "0605"))
    played.accept_until("Move squadrons")
    assert "★ Event: Beacon" not in said(look(), ".map-label.place")
    assert said(look("goal"), "#known-events em") == [
        "This has just been set off. Its ships act at the start of turn 2."
    ]
    played.accept_until("Come out of the jump")
    assert said(look("goal"), "#known-events em") == ["This happened in turn 2.", "This was set off in turn 1."]


def test_terrain_drifts_on_an_open_page_and_back_again_in_the_playback(browser, folder):
    played = Played(EVENTFUL, captains={"Cylon": "cards"})
    played.accept_until("Move squadrons")
    with serving(cwd=folder) as address, browser.new_context(base_url=address, **PHONE) as context:
        page = context.new_page()
        page.goto(f"/play/{played.name}/begin")

        def height_of_the_shoal(turn):
            label = page.locator(f'.mat[data-turn="{turn}"] text', has_text="Shoal")
            return label.evaluate("label => label.getCTM().f + label.getCTM().d * label.getBBox().y")

        first = height_of_the_shoal(1)
        page.locator("#dock button.main").click()
        assert height_of_the_shoal(2) > first
        page.locator("#playback-cover").wait_for(state="hidden")
        page.locator("#play-again").click()
        assert height_of_the_shoal(1) == pytest.approx(first, abs=0.5)


def test_terrain_that_has_drifted_off_the_map_is_not_drawn():
    played = Played(EVENTFUL.replace("at: 1602", "at: 1601"), captains={"Cylon": "cards"})
    played.accept_until("Come out of the jump")
    look = seated(played, "Colonial")
    assert ["Stray" in look(f"plain-mat?turn={turn}").text for turn in (1, 2)] == [True, False]


def test_play_and_print_say_whom_a_battle_suits(folder):
    (folder / "narrows.yaml").write_text(EVENTFUL)
    host = Guest(companion(folder))
    for address, selector in (("/play", "#battles a"), ("/print", ".of-battles a")):
        (words,) = [each for each in said(host.page(address), selector) if "The Narrows" in each]
        assert "3 to 5 players, about 2.5 hours Teaches escorts and escapes." in words


def test_the_list_says_whom_a_battle_suits_within_100_columns(sheets, folder, monkeypatch):
    (folder / "narrows.yaml").write_text(EVENTFUL.replace("escorts and escapes", "escorts and escapes " * 5))
    monkeypatch.setattr(bundled, "SCENARIOS", folder)
    lines = sheets("list").out.splitlines()
    assert "  narrows  The Narrows  3 to 5 players, about 2.5 hours" in lines
    assert max(map(len, lines)) <= 100
    (listed,) = json.loads(sheets("list", "--json").out)["scenarios"]
    assert (listed["players"], listed["minutes"], listed["teaches"][:7]) == ("3 to 5", 150, "escorts")
