"""A scenario's events bring forces on, make ships jump, and score. Objectives may be about a squadron or a special."""

import pytest

from sheets.fate import Fate
from sheets.games.battlefleet.engine import events
from sheets.games.battlefleet.engine.corrections import CorrectUnit
from sheets.games.battlefleet.engine.orders import Escape, MoveShip, MoveSquadron, Place
from sheets.games.battlefleet.engine.scoring import scores
from sheets.games.battlefleet.engine.state import Choice
from sheets.games.battlefleet.engine.units import Location
from tests.prepared_battle import PreparedBattle, at, blue, craft, red

GATE = {"type": "zone", "at": ["1010", "1012"], "label": "Gate"}
DRIVE = {"specials": [{"name": "Drive", "text": "It jumps."}]}
FOR_WRECKS = [{"wreck": "enemy", "points": 1}]


def change(battle, label, **values):
    return battle.order(CorrectUnit(label, condition=battle[label].condition._replace(**values)))


def with_a_reserve(event, **keys):
    ships = blue("0505", **DRIVE), blue("0510"), red("2010"), blue("0515")
    return PreparedBattle(*ships, events=[event | {"arrive": "Ship 4"}], **keys).through(1, 3)


@pytest.mark.parametrize(
    ("event", "too_little", "enough"),
    [
        ({"damaged": "Ship 1"}, {"fires": 0}, {"damage": 1}),
        ({"damaged": "colonial", "count": 8}, {"damage": 7}, {"damage": 8}),
        ({"wrecked": "Ship 1"}, {"damage": 19}, {"damage": 20}),
        ({"wrecked": "Ship 1", "special": "drive"}, {"damage": 19}, {"specials_destroyed": frozenset(["Drive"])}),
        ({"captured": "Ship 1"}, {"casualties": 3}, {"captor": "Cylon"}),
    ],
)
def test_a_force_arrives_in_the_game_effects_after_its_event(event, too_little, enough):
    battle = change(with_a_reserve(event), "1", **too_little).through(2, 3)
    assert change(battle, "1", **enough).through(2, 7)["4"].location is Location.TO_ARRIVE
    assert (battle.through(3, 1)["4"].at, len(battle.events(events.CalledIn))) == (at("0515"), 1)


def test_damage_from_before_the_battle_sets_nothing_off():
    battle = PreparedBattle(blue("0505", damage=9), red("2010"), events=[{"damaged": "Ship 1", "jump": "Ship 2"}])
    assert battle.through(3, 8)["2"].location is Location.ON_THE_MAP


def test_a_force_that_is_called_still_waits_for_its_own_turn():
    ships = blue("0505"), red("2010"), red("2015", arrives=4)
    battle = PreparedBattle(*ships, events=[{"turn": 2, "arrive": "Ship 3"}])
    assert battle.through(3, 7)["3"].location is Location.TO_ARRIVE
    assert battle.through(4, 1)["3"].location is Location.ON_THE_MAP


@pytest.mark.parametrize(("trigger", "winner"), [("Ship 1", None), ("Ship 2", "Cylon")])
def test_a_reserve_keeps_its_side_in_the_battle_only_once_it_is_called(trigger, winner):
    ships = blue("0505"), red("2010"), blue("0515")
    battle = PreparedBattle(*ships, events=[{"wrecked": trigger, "arrive": "Ship 3"}], turns=3).through(1, 3)
    assert change(battle, "1", damage=20).through(9, 8).state.outcome.winner == winner


def test_entering_a_zone_scores_once_and_at_once_even_in_the_last_turn():
    event = {"entered": "Gate", "by": "colonial", "side": "colonial", "points": 3}
    ships = blue("1014"), blue("1011"), red("2010")
    battle = PreparedBattle(*ships, features=[GATE], events=[event], objectives=FOR_WRECKS, turns=1)
    battle.until(Choice.MOVE_SHIPS, "Colonial")
    assert scores(battle.state) == {"Colonial": 0, "Cylon": 0}
    battle.order(MoveShip("2", at("1010"), 12, 1), MoveShip("1", at("1012"), 12, 2)).through(1, 3)
    assert scores(battle.state) == {"Colonial": 3, "Cylon": 0}
    assert battle.through(1, 8).state.outcome.winner == "Colonial"
    assert battle.events(events.Scored) == [events.Scored("Colonial", 3)]


def test_the_last_side_plays_on_while_it_can_still_score_for_a_zone():
    event = {"entered": "Gate", "by": "Ship 1", "side": "colonial", "points": 3}
    battle = PreparedBattle(blue("0505"), red("2010"), features=[GATE], events=[event], objectives=FOR_WRECKS, turns=3)
    assert change(battle.through(1, 3), "2", damage=20).through(9, 8).state.turn == 3


def test_a_turn_scores_when_it_comes():
    event = {"turn": 2, "side": "cylon", "points": 4}
    battle = PreparedBattle(blue("0505"), red("2010"), events=[event], objectives=FOR_WRECKS)
    assert [scores(battle.through(turn, 1).state)["Cylon"] for turn in (1, 2, 3)] == [0, 4, 4]


def test_a_ship_that_jumps_to_a_zone_keeps_its_velocity_and_picks_its_hex_and_facing():
    ships = blue("2018", velocity=1, speed=0, hangar=[{"craft": "Wasp", "squadrons": 1}]), red("2505")
    battle = PreparedBattle(*ships, features=[GATE], events=[{"turn": 2, "jump": "Ship 1", "to": "Gate"}])
    assert battle.until(Choice.PLACE, "Colonial", turn=2) == ["1"]
    assert {(str(each.at), each.facing) for each in battle.legal("1")} == {
        (where, hour) for where in GATE["at"] for hour in range(1, 13)
    }
    assert battle.refusal(Place("1", at("2018"), 12)) == "set-up"
    ship = battle.order(Place("1", at("1012"), 5))["1"]
    assert (ship.at, ship.facing, ship.velocity, len(battle.state.aboard(ship))) == (at("1012"), 5, 1, 1)


def test_a_ship_that_jumps_to_a_taken_hex_comes_out_next_to_it():
    battle = PreparedBattle(blue("0505"), red("2010"), events=[{"turn": 2, "jump": "Ship 1", "to": "2010"}])
    assert battle.through(2, 1)["1"].at.distance(at("2010")) == 1


@pytest.mark.parametrize(
    ("trouble", "escapes"),
    [({}, True), ({"specials_destroyed": frozenset(["Drive"])}, False), ({"captor": "Cylon"}, False)],
)
def test_a_ship_that_jumps_away_has_escaped(trouble, escapes):
    event, goal = {"damaged": "Ship 3", "jump": "Ship 1", "needs": "Drive"}, {"escape": "Ship 1", "points": 5}
    battle = PreparedBattle(blue("0505", **DRIVE), blue("0510"), red("2010"), events=[event], objectives=[goal])
    change(change(battle.through(1, 3), "1", **trouble), "3", damage=1).through(3, 1)
    assert (battle["1"].condition.fate is Fate.ESCAPED, scores(battle.state)["Colonial"]) == (escapes, 5 * escapes)
    assert len(battle.events(events.JumpMissed)) == (not escapes)


def test_a_ship_that_is_shut_down_misses_its_jump_for_good():
    battle = PreparedBattle(blue("0505"), red("2010"), events=[{"turn": 2, "jump": "Ship 1"}]).through(1, 6)
    change(battle, "1", is_shut_down=True, down_through=2)
    assert battle.through(4, 1)["1"].location is Location.ON_THE_MAP


@pytest.mark.parametrize(("reserve_is_hidden", "is_revealed"), [(True, False), (False, True)])
def test_a_hidden_ship_shows_itself_only_by_an_event_that_all_can_see(reserve_is_hidden, is_revealed):
    ships = blue("0505"), red("2010"), red("1010", hidden=True), red("2015", hidden=reserve_is_hidden)
    battle = PreparedBattle(*ships, features=[GATE], events=[{"entered": "Gate", "by": "cylon", "arrive": "Ship 4"}])
    scout = next(unit for unit in battle.through(2, 1).state.units.values() if unit.setup.name == "Ship 3")
    assert (scout.is_hidden, len(battle.state.ships)) == (not is_revealed, 4)


@pytest.mark.parametrize("loss", [{"specials_destroyed": frozenset(["Drive"])}, {"damage": 20}])
def test_an_objective_about_a_special_counts_when_that_or_its_ship_is_lost(loss):
    goals = [
        {"wreck": "Ship 1", "special": "Drive", "points": 3},
        {"survive": "Ship 1", "special": "Drive", "turn": 2, "points": 2},
    ]

    def battle():
        return PreparedBattle(blue("0505", **DRIVE), blue("0510"), red("2010"), objectives=goals).through(1, 3)

    assert scores(battle().through(3, 1).state) == {"Colonial": 2, "Cylon": 0}
    assert scores(change(battle(), "1", **loss).through(3, 1).state) == {"Colonial": 0, "Cylon": 3}


def test_a_squadron_can_be_the_one_to_get_away_or_to_shoot_down():
    goals = [{"escape": "Wasp", "by": "Gate", "result": "win"}, {"wreck": "Wasp", "result": "win"}]

    def battle():
        prepared = PreparedBattle(
            blue("0505"), red("2010"), craft("Wasp", "colonial", "1014"), features=[GATE], objectives=goals
        )
        return prepared, prepared.until(Choice.MOVE_SQUADRONS, "Colonial")[0]

    escaping, label = battle()
    assert escaping.order(MoveSquadron(label, at("1012"))).until(Choice.ESCAPE) == [label]
    assert escaping.order(Escape(label)).through(2, 1).state.outcome.winner == "Colonial"
    hunted, label = battle()
    assert hunted.order(CorrectUnit(label, Fate.WRECKED)).through(1, 8).state.outcome.winner == "Cylon"
