"""The captains do what a player would expect of them. `make fairness` measures how well."""

from random import Random

import pytest

from sheets.fate import Fate
from sheets.games.battlefleet.captains.bearings import ARC_AT, BEARINGS, sight_of
from sheets.games.battlefleet.captains.captain import play
from sheets.games.battlefleet.engine.corrections import CorrectUnit
from sheets.games.battlefleet.engine.orders import Fire, FireFlak, Launch
from sheets.games.battlefleet.engine.state import Choice
from sheets.games.battlefleet.engine.units import Location
from sheets.games.battlefleet.rules.position import Position
from sheets.games.battlefleet.simulator import CAPTAINS, simulation
from tests.builders import scenario
from tests.prepared_battle import FLAK_GUN, GUN, PreparedBattle, at, blue, craft, launcher, red

VETERAN = CAPTAINS["veteran"]


def advice(battle, choice, team="Colonial", turn=None):
    battle.until(choice, team, turn)
    return VETERAN(battle.state.view(team), battle.state.decision, Random(1))


def played(battle, captain="veteran"):
    for _ in play(battle.state, dict.fromkeys(battle.state.setup.teams, CAPTAINS[captain]), battle.roller, Random(1)):
        continue
    return battle


@pytest.mark.parametrize(
    ("first", "second", "least"), [("veteran", "random", 36), ("cards", "random", 32), ("veteran", "cards", 28)]
)
def test_the_better_captain_wins_a_mirror_match(first, second, least):
    fleets = scenario(*({"ship": "basestar", "side": side} for side in ("Blue", "Red")))
    match = simulation(fleets, {"Blue": first, "Red": second}, 30)
    assert sum(match.play(str(seed)).winner == "Blue" for seed in range(40)) >= least


def test_the_veteran_plays_by_numbers_and_not_by_names():
    def results(name):
        fleets = scenario({"ship": "galactica", "name": name}, {"ship": "basestar"}, turns=8)
        match = simulation(fleets, dict.fromkeys(fleets.teams, "veteran"), 30)
        return [match.play(str(seed)) for seed in range(3)]

    assert results("Galactica") == results("Freighter")


@pytest.mark.parametrize("captain", ["veteran", "cards"])
@pytest.mark.parametrize("facing", range(1, 13))
def test_a_fast_ship_brakes_in_time(captain, facing):
    battle = PreparedBattle(blue("1510", velocity=5, facing=facing, weapons=[GUN]), red("0101", immobile=True), turns=6)
    assert played(battle, captain)["1"].location is Location.ON_THE_MAP


def test_the_veteran_steers_out_of_a_salvos_reach():
    battle = PreparedBattle(blue("1010", weapons=[GUN]), red("1002", weapons=[launcher(count=6)]), turns=2)
    battle.until(Choice.FIRE, "Cylon")
    battle.order(Launch("2", "Dart", 6, at("1003"), 6), CorrectUnit("1", at=at("1013")))
    battle.order(*advice(battle, Choice.MOVE_SHIPS, turn=2))
    assert battle["1"].at.column != 10


def test_the_veteran_turns_its_guns_toward_the_enemy_and_takes_its_blind_side():
    forward = GUN | {"arcs": "F", "count": 4}
    battle = PreparedBattle(blue("1010", weapons=[forward]), red("1510", immobile=True, weapons=[forward]))
    (move,) = advice(battle, Choice.MOVE_SHIPS)
    assert (Position(move.at, move.facing).arc_of(at("1510")), battle["2"].position.arc_of(move.at)) == ("F", "P")


def test_the_veteran_uses_flak_on_boarders_and_guns_on_the_ship_that_scores():
    ships = (
        blue("1010", weapons=[FLAK_GUN | {"flak": "3d10"}, GUN]),
        red("1005"),
        red("1505"),
        craft("Pod", "cylon", "1014"),
    )
    orders = advice(PreparedBattle(*ships, objectives=[{"wreck": "Ship 3", "result": "win"}]), Choice.FIRE)
    assert orders[:2] == [FireFlak("1", (1,), at("1014")), Fire("1", (2,), "3", orders[1].critical)]


def test_the_veteran_holds_its_fire_when_a_wreck_would_only_draw():
    objectives = [{"capture": "Ship 2", "result": "win"}, {"wreck": "Ship 2", "result": "draw"}]
    battle = PreparedBattle(blue("1010", weapons=[GUN]), red("1005", damage=15), objectives=objectives)
    assert not [order for order in advice(battle, Choice.FIRE) if isinstance(order, Fire)]


@pytest.mark.parametrize("captain", ["veteran", "cards"])
@pytest.mark.parametrize(
    "goal", [{"escape": "own", "by": "Gate"}, {"escape": "own", "by": "west edge"}, {"hold": "Gate"}]
)
@pytest.mark.parametrize("engines", [{}, {"speed": "Max 4", "turn": "lumbering"}])
def test_a_ship_goes_where_the_objective_wants_it(captain, goal, engines):
    gate = {"type": "zone", "from": "0302", "to": "0504", "label": "Gate"}
    ships = blue("1515", facing=4, velocity=2, **engines), red("2818", immobile=True)
    battle = PreparedBattle(
        *ships, objectives=[goal | {"side": "colonial", "result": "win"}], turns=11, features=[gate]
    )
    assert played(battle, captain).state.outcome.winner == "Colonial"


def test_a_captains_bearings_agree_with_the_rules_arcs():
    centre = at("1010")
    for facing in range(1, 13):
        for target in (each for each in centre.within(7) if each != centre):
            distance, bearing = sight_of(centre, target)
            arc = ARC_AT[(bearing - 2 * facing) % BEARINGS]
            assert (distance, arc) == (centre.distance(target), Position(centre, facing).arc_of(target))


def test_in_a_corner_the_veteran_leaves_by_the_right_edge():
    freighter = blue("3001", facing=3, speed="Max 4", turn="lumbering")
    battle = PreparedBattle(
        freighter, red("2505", weapons=[GUN]), objectives=[{"escape": "colonial", "by": "east", "points": 1}]
    )
    assert played(battle)["1"].status is Fate.ESCAPED


def test_a_runner_with_little_hull_goes_round_the_rocks():
    rocks = {"type": "asteroids", "at": ["1009", "1008"], "damage": "3d10"}
    freighter = blue("1010", damage=17, speed="Max 4", turn="lumbering")
    battle = PreparedBattle(
        freighter, red("2818"), objectives=[{"escape": "colonial", "by": "north", "points": 1}], features=[rocks]
    )
    assert (played(battle)["1"].status, battle.rolls("damage")) == (Fate.ESCAPED, [])


def test_the_weaker_side_closes_in_when_time_is_against_it():
    ships = blue("0310", weapons=[GUN]), red("2510", immobile=True, weapons=[GUN | {"to_hit": "2d12", "count": 2}])
    battle = PreparedBattle(*ships, objectives=[{"survive": "Ship 2", "result": "win"}], turns=5)
    assert played(battle)["1"].at.distance(at("2510")) <= 10


@pytest.mark.parametrize("captain", ["cards", "veteran"])
def test_a_new_torpedo_is_not_steered_into_its_launcher_once_that_is_captured(captain):
    battle = PreparedBattle(blue("1007", facing=3, weapons=[launcher("Fish")]), blue("0303"), red("2515"))
    battle.until(Choice.FIRE, "Colonial")
    battle.order(Launch("1", "Fish", 1, at("1008"), 1))
    battle.until(Choice.MOVE_MISSILES, "Colonial")
    battle["1"].team = "Cylon"
    battle.order(*CAPTAINS[captain](battle.state, battle.state.decision, Random(1)))
    assert [salvo.strikes for salvo in battle.state.salvos.values()] == [None]
