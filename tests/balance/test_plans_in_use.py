"""Every command that has the veteran play lets it choose a plan. Most battles here are decided by a table."""

import json
import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from sheets.balance.computer_plans import with_plans
from sheets.balance.runs import Workers
from sheets.balance.trials import Trials
from sheets.campaign import simulation as campaign_simulation
from sheets.catalog.loader import Loader
from sheets.games.battlefleet import simulator
from sheets.games.battlefleet.captains import by_name
from sheets.games.battlefleet.captains.veteran import helm
from sheets.games.battlefleet.captains.veteran.plans import USUAL_PLAN, ShipPlan
from sheets.lookup.arguments import first_of_kind
from sheets.saved_battles.restoring import read_battle
from sheets.scenario.in_play.player_orders import SetCaptain
from sheets.scenario.scenario import Scenario
from sheets.scenario.simulator import BattleResult
from sheets.web.app import companion
from sheets.web.play.battle_page import order_text
from tests.campaigns import record_of
from tests.played_battle import Played
from tests.web_client import Guest

USUAL, CLOSING = f"veteran:{USUAL_PLAN.name}", "veteran:close-in"
VETERANS = {"Colonial": "veteran", "Cylon": "veteran"}
AMBUSH = """
name: Ambush
turns: 3
forces: [{ship: destroyer, hidden: %s}, {ship: cylon-escort},
  {ship: monitor, hidden: true}, {ship: raider, hidden: true}]
"""


@pytest.fixture
def played(monkeypatch):
    """The Cylons must close in, and the Colonials must keep to the usual plan. It lists every battle."""
    battles = []

    def play(simulation, seed, entries=None):
        captains = simulation.captains
        battles.append((seed, captains, simulation.setups[0]))
        cylon = {CLOSING: 0.6, "veteran:stand-off": 0.0, "cards": 0.95}.get(captains["Cylon"], 0.25)
        cylon += 0 if captains["Colonial"] in (USUAL, "cards") else 0.35
        chance = Random(f"{seed} {captains}")
        return BattleResult("Cylon" if chance.random() < cylon else "Colonial", chance.randint(1, 9), [], {})

    monkeypatch.setattr(by_name, "captain_named", str)
    monkeypatch.setattr(simulator.BattlefleetSimulation, "play", play)
    return battles


def named(name):
    return first_of_kind(name, Loader(), Scenario)


def balance(sheets, *arguments):
    done = sheets("balance", "first-contact", "--seed", 1, "--jobs", 1, *arguments)
    assert done.code == 0, done.err
    return json.loads(done.out) if "--json" in arguments else " ".join(done.out.split())


def test_balance_says_what_to_do_what_a_wrong_plan_costs_and_that_skill_matters(sheets, played):
    said = balance(sheets)
    assert (
        "The Cylons should close in on the enemy. If they stand off at long range, their share falls to almost" in said
    )
    assert "The Colonials should fight at the range that suits their weapons." in said
    assert re.search("The result depends on how well the sides play.* the Colonials get (about 10%|almost)", said)


def test_the_report_is_from_fresh_battles_with_the_chosen_plans(sheets, played):
    result = balance(sheets, "--json")
    choosing, reported = played[:-1000], played[-1000:]
    assert 0 < len(choosing) <= 900
    assert not {seed for seed, *_ in choosing} & {seed for seed, *_ in reported}
    assert all(captains == {"Colonial": USUAL, "Cylon": CLOSING} for _, captains, _ in reported)
    cylon = result["plans"]["Cylon"]
    assert (cylon["chosen"], cylon["tried"]["stand-off"], result["battles"]) == ("close-in", 0, 1000)
    assert sorted(cylon["tried"]) == sorted(simulator.plan_parts(named("first-contact"), "Cylon")[0])
    assert result["shares"]["Cylon"]["share"] == pytest.approx(0.6, abs=0.05)


def test_a_side_with_a_fixed_plan_or_another_captain_does_not_choose(sheets, played):
    plans = balance(sheets, "--json", "--captain", "Colonial=Veteran:GUARD")["plans"]
    assert {captains["Colonial"] for _, captains, _ in played} == {f"{USUAL}+guard"}
    assert list(plans["Colonial"]["tried"]) == [plans["Colonial"]["chosen"]] == [f"{USUAL_PLAN.name}+guard"]
    plans = balance(sheets, "--json", "--captain", "colonial=cards")["plans"]
    assert {team: each["chosen"] for team, each in plans.items()} == {"Cylon": "close-in"}


def test_a_short_run_says_that_it_compared_no_plans(sheets, played):
    assert "too few battles to compare plans" in balance(sheets, "--battles", 10)
    assert len(played) == 10


def test_ctrl_c_while_plans_are_tried_gives_one_line(sheets, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(simulator.BattlefleetSimulation, "play", interrupted)
    done = sheets("balance", "first-contact", "--jobs", 1)
    assert (done.code, done.out, done.err.count("\n"), "chosen their plans" in done.err) == (130, "", 1, True)


def test_a_seed_gives_the_same_plans_on_any_number_of_cores(sheets):
    alone, shared = (balance(sheets, "--json", "--battles", 30, "--jobs", jobs) for jobs in (1, 2))
    assert alone == shared
    assert len(alone["plans"]["Cylon"]["tried"]) > 1


def test_a_kept_battle_records_the_plans(sheets):
    balance(sheets, "--battles", 1, "--keep", "kept", "--captain", f"cylon={CLOSING}")
    [kept] = Path("kept").iterdir()
    assert read_battle(kept).about["captains"] == {"Colonial": USUAL, "Cylon": CLOSING}


def test_trials_choose_plans_unless_they_are_given_some(played):
    trials, duel = Trials(VETERANS, Workers(1)), named("first-contact")
    assert trials.share(duel, "Cylon", 400, 1, "") == pytest.approx(0.6, abs=0.08)
    played.clear()
    assert (trials.share(duel, "Cylon", 50, 1, "", VETERANS | {"Cylon": "veteran:stand-off"}) < 0.6, len(played)) == (
        True,
        50,
    )
    start = {"Colonial": "veteran:hold-ground", "Cylon": CLOSING}
    assert trials.plans(duel, 0, 1, "", start) == start


def test_a_campaign_is_played_with_the_plans_of_each_battle(folder, monkeypatch):
    state = record_of("long-retreat").state
    first, followed = state.next_battle().scenario.name, steering(monkeypatch)
    campaign_simulation.play_to_the_end(state, "1", {first: {"Cylon": CLOSING}})
    assert followed["Cylon", ShipPlan.CLOSE_IN] > 0 == followed["Colonial", ShipPlan.CLOSE_IN]
    assert followed["Cylon", USUAL_PLAN.ships] > 0


def steering(monkeypatch):
    """Counts the plans by which each team's ships are steered."""
    followed, move_ships = Counter(), helm.move_ships

    def watched(view, decision, plan):
        followed[decision.team, plan] += 1
        return move_ships(view, decision, plan)

    monkeypatch.setattr(helm, "move_ships", watched)
    return followed


def test_the_computer_chooses_a_plan_unless_it_has_one(played):
    duel = named("first-contact")
    assert with_plans(duel, {"Cylon": "veteran", "Colonial": "cards"}, 1) == {"Cylon": CLOSING, "Colonial": "cards"}
    played.clear()
    assert (with_plans(duel, {"Cylon": USUAL}, 1), played) == ({"Cylon": USUAL}, [])


def test_the_computer_plans_without_the_enemys_hidden_ships(folder, played):
    Path("ambush.yaml").write_text(AMBUSH % "false")
    with_plans(named("ambush.yaml"), {"Cylon": "veteran"}, 1)
    assert Counter(unit.side for unit in played[0][2].units if unit.type.stats.is_capital) == {
        "Colonial": 1,
        "Cylon": 1,
    }
    assert any(unit.side == "Cylon" and not unit.type.stats.is_capital for unit in played[0][2].units)
    played.clear()
    Path("ambush.yaml").write_text(AMBUSH % "true")
    assert (with_plans(named("ambush.yaml"), {"Cylon": "veteran"}, 1), played) == ({"Cylon": "veteran"}, [])


def test_a_large_battle_starts_without_a_search(folder, played):
    Path("large.yaml").write_text("name: Large\nforces: [{ship: galactica, count: 9}, {ship: basestar, count: 9}]")
    assert (with_plans(named("large.yaml"), {"Cylon": "veteran"}, 1), played) == ({"Cylon": USUAL}, [])


def test_the_computer_follows_its_saved_plan_and_no_page_tells_it(folder, monkeypatch):
    followed = steering(monkeypatch)
    battle = Played("first-contact", captains={"Cylon": CLOSING})
    while battle.battle.turn < 2:
        battle.accept()
    assert set(followed) == {("Cylon", ShipPlan.CLOSE_IN), ("Colonial", USUAL_PLAN.ships)}
    host = Guest(companion(Path()))
    pages = {page: host.page(f"/play/first-contact/{page}") for page in ("", "players", "log", "ships/2")}
    assert not [name for name, page in pages.items() if "close-in" in str(page)]
    assert "Computer: veteran" in [each.text for each in pages["ships/2"].select("[aria-pressed=true]")]


def test_the_computer_chooses_when_a_battle_starts_in_the_browser_or_a_side_is_handed_to_it(folder, played):
    host = Guest(companion(Path()))
    played_before = Played("first-contact")
    order = order_text(SetCaptain("Cylon", "", "veteran"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("sheets.web.play.battle_page.IN_A_REPLY", 10_000)
        host.client.post("/play/first-contact/players?page=1&version=1", data={"order": order})
    assert played_before.battle.command.plans == {"Cylon": "close-in"}
    assert not [told for told in played_before.told() if "close-in" in told]
    played.clear()
    form = {"battle": "first-contact", "way": "map", "computer": "Cylon", "page": "1"}
    assert len({host.client.post("/play", data=form).location for _ in range(2)}) == 1
    captains = read_battle(Path("output/first-contact-2.battle")).about["starting_captains"]
    assert (captains["Cylon"].startswith("veteran:"), bool(played)) == (True, True)
