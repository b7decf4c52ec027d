"""The veteran carries out its plans, finds its way, and plays for the result."""

from random import Random

import pytest

from sheets.fate import Fate
from sheets.games.battlefleet.captains.by_name import captain_named
from sheets.games.battlefleet.captains.captain import play
from sheets.games.battlefleet.engine.events import Boarded, GunFired, MissilesLaunched, SquadronLaunched
from sheets.games.battlefleet.simulator import plan_parts
from tests.prepared_battle import FLAK_GUN, GUN, PreparedBattle, blue, craft, launcher, prepared_scenario, red

WALL = {"type": "asteroids", "from": "1501", "to": "1616", "destroys": "all"}
GATE = {"type": "zone", "label": "Gate", "from": "2502", "to": "2704"}
BATTLESTAR = {"hexes": 2, "speed": 2, "turn": 1, "facing": 3, "weapons": [GUN]}


def played(battle, plan="best-range"):
    """The Cylons do nothing that they need not."""

    def idle(view, decision, chance):
        return [battle._idle_order(decision.waiting[0])]

    captains = {"Colonial": captain_named(f"veteran:{plan}"), "Cylon": idle}
    for _ in play(battle.state, captains, battle.roller, Random(1)):
        continue
    return battle


def last_range(battle):
    return battle["1"].at.distance(battle["2"].at)


def test_each_plan_for_ships_ends_at_its_own_range():
    def duel(plan):
        return played(PreparedBattle(blue("1010", weapons=[GUN]), red("2010", weapons=[GUN]), turns=8), plan)

    assert last_range(duel("close-in")) <= 3
    assert last_range(duel("stand-off")) >= 13
    assert str(duel("hold-ground")["1"].at) == "1010"


def test_going_for_the_objective_means_blocking_the_enemys():
    ships = blue("0510", weapons=[GUN]), red("0515", name="Runner")
    goal = {"side": "cylon", "escape": "Runner", "by": "Gate"}
    battle = played(PreparedBattle(*ships, features=[GATE], objectives=[goal | {"points": 1}], turns=10), "objective")
    assert battle["1"].at in battle.state.setup.objectives[0].zone


@pytest.mark.parametrize(("plan", "near"), [("strike", "2"), ("guard", "1")])
def test_fighters_strike_or_guard(plan, near):
    ships = blue("0510", immobile=True), red("2010", immobile=True, armor=4)
    battle = PreparedBattle(*ships, craft("Wasp", "colonial", "1210"), craft("Pod", "cylon", "0710"), turns=3)
    (wasp,) = (unit for unit in played(battle, f"best-range+{plan}").state.units.values() if unit.setup.name == "Wasp")
    assert wasp.at.distance(battle[near].at) <= 3


def test_a_side_is_offered_only_the_plans_that_can_matter_to_it():
    scenario = prepared_scenario(blue("0510"), red("2010", immobile=True), craft("Wasp", "cylon", "1210"))
    assert plan_parts(scenario, "Colonial") == [["best-range", "close-in", "stand-off", "hold-ground"]]
    assert plan_parts(scenario, "Cylon") == [["best-range"], ["", "strike", "guard"]]


@pytest.mark.parametrize("way_out", ["Gate", "east edge"])
def test_a_battlestar_goes_through_the_gap_at_the_end_of_a_wall(way_out):
    ships = blue("0503", name="Runner", **BATTLESTAR), red("0101", immobile=True)
    goal = {"side": "colonial", "escape": "Runner", "by": way_out, "result": "win"}
    battle = played(PreparedBattle(*ships, features=[WALL, GATE], objectives=[goal], turns=20))
    assert battle["1"].condition.fate is Fate.ESCAPED


def test_a_battlestar_goes_round_a_wall_to_reach_its_enemy():
    ships = blue("0503", **BATTLESTAR), red("2603", immobile=True)
    battle = played(PreparedBattle(*ships, features=[WALL | {"blocks_fire": True}], turns=20))
    assert (battle["1"].at.column > 16, battle["1"].condition.fate) == (True, Fate.SURVIVED)


def test_in_the_last_turns_the_side_that_is_behind_closes_in_and_the_leader_keeps_away():
    def range_with(points, plan="best-range"):
        ships = blue("1010", weapons=[GUN], speed=3), red("1910", weapons=[GUN], immobile=True)
        objectives = [{"damage": "enemy", "points": 1}]
        return last_range(played(PreparedBattle(*ships, objectives=objectives, starting_points=points, turns=3), plan))

    assert range_with({"Cylon": 5}) < 9 < range_with({"Colonial": 5})
    assert range_with({"Cylon": 5}, "hold-ground") < 9 == range_with({"Colonial": 5}, "hold-ground")


def test_good_boarders_stay_aboard_until_they_can_board_at_once():
    carrier = blue("0510", facing=3, hangar=[{"craft": "Pod", "squadrons": 1}])
    battle = played(PreparedBattle(carrier, red("2010", weapons=[FLAK_GUN], troops="marines"), turns=10))
    told = [type(event) for _, event in battle.roller.log]
    (launched,), (boarded,) = (
        [index for index, each in enumerate(told) if each is kind] for kind in (SquadronLaunched, Boarded)
    )
    assert boarded - launched == 2  # only the start of the next phase lies between


def test_a_ship_that_scores_for_damage_is_shot_at_though_its_capture_would_score_too():
    objectives = [{"damage": "enemy", "points": 1}, {"capture": "enemy", "points": 5}]
    ships = blue("1010", weapons=[GUN]), red("1310", immobile=True, damage=17)
    assert played(PreparedBattle(*ships, objectives=objectives, turns=1)).events(GunFired)


@pytest.mark.parametrize("target", [{"speed": 0}, {"immobile": True}])
def test_missiles_are_not_fanned_out_at_a_ship_that_cannot_dodge(target):
    ships = blue("1815", weapons=[launcher(count=5)], immobile=True), red("1803", **target)
    first = played(PreparedBattle(*ships, turns=2)).events(MissilesLaunched)[0]
    assert (first.count, str(first.at)) == (5, "1814")


@pytest.mark.parametrize(
    "runner", [blue("0510", name="Runner"), craft("Wasp", "colonial", "0510") | {"name": "Runner"}]
)
def test_it_goes_to_the_zone_that_sets_off_a_helpful_event(runner):
    event = {"entered": "Gate", "by": "Runner", "arrive": "Relief"}
    ships = runner, blue("0118", immobile=True), red("0101", immobile=True), blue("0120", name="Relief")
    battle = played(PreparedBattle(*ships, features=[GATE], events=[event], turns=11))
    assert "Relief" in {ship.setup.name for ship in battle.state.ships.values()}


def test_fighters_go_for_the_special_that_an_objective_names():
    ships = blue("0101"), red("1005", specials="ccia, tactical net", name="Hub"), red("1014", armor=7, weapons=[GUN])
    goal = {"side": "colonial", "wreck": "Hub", "special": "tactical net", "result": "win"}
    battle = PreparedBattle(*ships, craft("Wasp", "colonial", "1010"), objectives=[goal], turns=2)
    battle.load(damage=[10], special_critical=[2])
    assert (played(battle).state.outcome.winner, battle["2"].condition.damage) == ("Colonial", 1)


@pytest.mark.parametrize(
    "danger",
    [{"at": "1012", "radius": 1, "pulls": 4}, {"from": "0906", "to": "1106", "drifts": 6}],
    ids=["pull", "drift"],
)
def test_a_ship_that_holds_its_ground_still_gets_out_of_the_way_of_terrain(danger):
    feature = {"type": "asteroids", "destroys": "all"} | danger
    battle = played(PreparedBattle(blue("1009"), red("2810"), features=[feature], turns=8), "hold-ground")
    assert battle["1"].condition.fate is Fate.SURVIVED


def test_a_squadron_goes_on_to_its_zone_though_fighters_wait_there():
    guards = [craft("Wasp", "cylon", where) for where in ("2806", "2805", "2804", "2803")]
    ships = blue("0118"), red("0101", immobile=True), craft("Pod", "colonial", "1005"), *guards
    goal = {"side": "colonial", "escape": "Pod", "by": "Gate", "result": "win"}
    assert (
        played(PreparedBattle(*ships, features=[GATE], objectives=[goal], turns=6)).state.outcome.winner == "Colonial"
    )
