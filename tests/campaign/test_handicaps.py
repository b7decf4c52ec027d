"""A lopsided battle of a campaign can be given a handicap."""

import json
import time
from pathlib import Path

import pytest

from sheets.balance.even_step import Effort
from sheets.balance.runs import Workers
from sheets.balance.trials import Trials
from sheets.campaign import spending, story
from sheets.campaign.briefing import briefed_scenario
from sheets.campaign.events import Handicap
from sheets.campaign.next_battle import next_scenario
from sheets.campaign.saved_battles import battles_passed_over, battles_under_way
from sheets.catalog.scenario_copy import copy_of, read_copy
from sheets.errors import UsageError
from sheets.saved_battles.folder import BattleFolder
from sheets.saved_battles.restoring import read_battle
from sheets.scenario.battle import Battle
from sheets.web.app import companion
from tests.campaigns import fought, record_of, start
from tests.played_battle import Played
from tests.web_client import Guest, filled, said

DUELS = """
kind: campaign
name: Duels
fleets: [{side: colonial, ships: [Blue]}, {side: cylon, ships: [Red]}]
battles: [{scenario: Duel, win: Duel, draw: Duel, loss: defeat}]
---
kind: scenario
name: Duel
map: kitchen-table
turns: 2
objectives: [{damage: enemy, points: 1}]
starting_points: {Colonial: 12}
forces:
  - {ship: Gunboat, name: Blue, side: colonial, at: 1007, facing: 3}
  - {ship: Gunboat, name: Red, side: cylon, at: 1407, facing: 9}
---
name: Gunboat
hull: 40
armor: 7
speed: 1
turn: 1
weapons: [{name: Gun, count: 2, arcs: turret, to_hit: 2d12, damage: 3d10}]
"""
pytestmark = pytest.mark.usefixtures("folder")
HEAD_START = Handicap("Opening", "Cylon", score=9)


@pytest.fixture
def quick(monkeypatch):
    monkeypatch.setattr("sheets.campaign.handicap_search._EFFORT", Effort(battles=100, for_plans=0, margin=0.08))
    for module in ("sheets.cli.campaign_actions", "sheets.balance.runs"):
        monkeypatch.setattr(f"{module}.available_cores", lambda: 1)


def test_a_lopsided_battle_is_offered_a_handicap_that_makes_it_even(sheets, quick):
    start(DUELS)
    assert "sheets campaign war.yaml handicap" in sheets("kit", "war.yaml", "--no-mat").err
    assert sheets("campaign", "war.yaml", "handicap", "--yes").code == 0
    scenario = next_scenario(record_of().state)
    assert scenario.starting_points == {"Colonial": 12, "Cylon": pytest.approx(12, abs=4)}
    veterans = dict.fromkeys(scenario.teams, "veteran")
    assert Trials(veterans, Workers(1)).share(scenario, "Cylon", 150, 9, "", veterans) == pytest.approx(0.5, abs=0.17)
    assert "As a handicap, the Cylons start" in sheets("campaign", "war.yaml").out
    assert sheets("campaign", "war.yaml", "handicap", "off").code == 0
    assert next_scenario(record_of().state).starting_points == {"Colonial": 12}


def test_the_host_accepts_the_offer_with_one_tap():
    start(DUELS.replace("turns: 2", "turns: 1"))
    host, address = Guest(companion(Path())), "/campaign/?name=my/duels&even=1"
    guest = Guest(host.app)
    guest.client.environ_base["REMOTE_ADDR"] = "192.168.1.21"
    assert said(guest.page(address), ".handicap") == ["The host’s computer can offer a handicap on this page."]
    while (page := host.page(address)).select("meta[http-equiv=refresh]"):
        time.sleep(0.2)
    accept, form = page.select_one(".handicap button")["formaction"], filled(page.select_one("#spend"))
    guest.page(accept, form, 403)
    accepted = host.page(accept, form)
    assert said(accepted, ".handicap strong")[0].removeprefix("As a handicap,") in said(page, ".handicap p")[0]
    assert record_of().state.handicap.team == "Cylon"
    host.page(accepted.select_one(".handicap button")["formaction"], filled(accepted.select_one("#spend")))
    assert record_of().events == ()


def test_an_even_battle_gets_none(sheets, quick):
    start(DUELS.replace("turns: 2", "turns: 1").replace("Colonial: 12", "Colonial: 0").replace("2d12", "1d6"))
    assert "needs no handicap" in " ".join(sheets("campaign", "war.yaml", "handicap", "--yes").out.split())
    assert record_of().events == ()


def test_a_battle_with_secrets_gets_none(sheets):
    start(DUELS.replace("facing: 9}", "facing: 9, hidden: yes}"))
    done = sheets("campaign", "war.yaml", "handicap", "--yes", "--for", "referee")
    assert (done.code, "has secrets" in done.err, record_of().events) == (2, True, ())


def test_it_is_for_one_battle_and_comes_back_with_an_undo():
    record = fought(start().add(HEAD_START), "draw")
    assert next_scenario(record.state).starting_points == {}
    assert (
        story.story(record.history)[0].lines[0] == "As a handicap, the Cylons start with a score 9 higher than usual."
    )
    assert next_scenario(record.undo().state).starting_points == {"Cylon": 9}
    assert next_scenario(record_of().undo().state).starting_points == {}


def test_nobody_can_spend_until_it_is_taken_back():
    record = fought(start(), "draw", Galactica={"damage": 5}).add(HEAD_START)
    with pytest.raises(UsageError, match="Take it back before you spend"):
        spending.computers_spending(record.state, "Colonial")
    record = record.without_handicap()
    state = record.add(spending.computers_spending(record.state, "Colonial")).state
    assert (state.handicap, state.ship_named("Galactica").lost) == (None, {})


def test_the_record_keeps_it_under_a_key_that_older_versions_pass_over():
    record = fought(start().add(HEAD_START), "draw")
    saved = json.loads(record.path.read_text())
    assert (saved["format"], [each["type"] for each in saved["events"]]) == (1, ["result"])
    del saved["handicaps"]
    record.path.write_text(json.dumps(saved))
    assert record_of().events == record.events[1:]


def test_borrowed_ships_fight_in_that_battle_alone(sheets):
    record = start().add(Handicap("Opening", "Cylon", turns=-1, squadrons=2, escorts=2))
    scenario = read_copy(copy_of(briefed_scenario(record.state, "")), Path("copy"))
    names = [piece.design.name for piece in Battle.of(scenario).pieces if piece.design.side == "Cylon"]
    assert (scenario.turns, {"Relief 1", "Relief 2"} <= set(names)) == (2, True)
    assert [force.side for force in scenario.forces if force.ship.IS_CRAFT] == ["Cylon"] * 2
    assert "borrow 2 escorts and 2 fighter squadrons" in scenario.notes
    assert [ship.name for ship in fought(record, "draw").state.fleet("Cylon")] == ["Hunter", "Stalker"]


def test_a_saved_battle_has_it_and_counts_only_while_it_stands():
    start().add(HEAD_START)
    played = Played("war.yaml")
    saved = read_battle(played.folder.path_of(played.name)).scenario
    assert (saved.starting_points, story.handicap_words(HEAD_START) in saved.notes) == ({"Cylon": 9}, True)
    assert len(battles_under_way(record_of(), BattleFolder())) == 1
    (reason,) = battles_passed_over(record_of().without_handicap(), BattleFolder())
    assert reason.endswith("was started before the handicap was taken back.")
