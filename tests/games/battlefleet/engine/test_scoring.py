"""Objectives score, and battles end."""

import pytest

from sheets.fate import Fate
from sheets.games.battlefleet.engine import events
from sheets.games.battlefleet.engine.corrections import CorrectBattle, CorrectSalvo, CorrectUnit
from sheets.games.battlefleet.engine.orders import (
    Escape,
    Fire,
    MoveShip,
)
from sheets.games.battlefleet.engine.scoring import scores
from sheets.games.battlefleet.engine.state import Choice
from sheets.games.battlefleet.engine.units import Location
from sheets.games.battlefleet.rules.condition import Condition
from tests.prepared_battle import GUN, PreparedBattle, at, blue, craft, red

GATE = {"type": "zone", "at": ["1010", "1012"], "label": "Gate"}


def wrecked(battle, *labels):
    battle.through(1, 1)
    return battle.order(
        *(
            CorrectUnit(label, condition=battle[label].condition._replace(damage=battle[label].stats.hull))
            for label in labels
        )
    )


def test_with_no_objectives_the_last_side_wins_and_time_draws():
    assert PreparedBattle(blue("0505"), red("1010"), turns=2).through(9, 8).state.outcome.winner is None
    battle = wrecked(PreparedBattle(blue("0505"), red("1010"), craft("Wasp", "cylon", "1515")), "2").through(9, 8)
    assert (battle.state.outcome.winner, battle.state.turn, battle.state.phase) == ("Colonial", 1, 2)


def test_allies_move_fire_and_win_as_one_team():
    ships = blue("0505", weapons=[GUN]), blue("0507", side="Civilian"), red("1010")
    battle = PreparedBattle(*ships, allies={"Civilian": "Colonial"})
    assert battle.until(Choice.MOVE_SHIPS, "Colonial") == ["1", "2"]
    battle.until(Choice.FIRE)
    assert battle.refusal(Fire("1", (1,), "2")) == "ship-shooting"
    assert wrecked(battle, "1", "3").through(2, 8).state.outcome.winner == "Colonial"


def test_three_sides_are_ranked_and_those_that_tie_roll_again():
    battle = PreparedBattle(blue("0505"), red("1010"), red("1515", side="Pirate"))
    battle.load(Colonial_initiative=[3, 1], Cylon_initiative=[9], Pirate_initiative=[3, 2]).through(1, 2)
    assert battle.state.initiative == ("Cylon", "Pirate", "Colonial")


def test_points_for_wrecks_captures_and_damage_in_this_battle():
    objectives = [
        {"wreck": "enemy", "points": "hull"},
        {"capture": "enemy", "points": 7},
        {"side": "cylon", "damage": "Ship 1", "points": 2},
    ]
    ships = blue("0505", damage=4), red("1010", hull=30, damage=10), red("1212"), red("1414")
    battle = wrecked(PreparedBattle(*ships, objectives=objectives, starting_points={"Cylon": 1}, turns=2), "2")
    battle.order(
        CorrectUnit("3", condition=Condition(captor="Colonial")), CorrectUnit("1", condition=Condition(9))
    ).through(9, 8)
    assert (scores(battle.state), battle.state.outcome.winner) == ({"Colonial": 37, "Cylon": 11}, "Colonial")


@pytest.mark.parametrize(
    ("objectives", "lost", "winner", "turn"),
    [
        ([{"wreck": "Ship 2", "result": "win"}], "2", "Colonial", 1),
        ([{"wreck": ["Ship 2", "Ship 3"], "result": "win"}], "2", None, 3),
        ([{"wreck": "cylon", "count": 1, "result": "win"}], "2", "Colonial", 1),
        ([{"damage": "cylon", "count": 20, "result": "win"}], "2", "Colonial", 1),
        ([{"wreck": "Ship 2", "result": "win"}, {"wreck": "Ship 3", "result": "draw"}], "23", None, 1),
        ([{"survive": "Ship 2", "result": "win"}], "3", "Cylon", 3),
        ([{"survive": "Ship 2", "turn": 2, "result": "win"}], "3", "Cylon", 2),
        ([{"survive": "Ship 2", "result": "win"}], "2", None, 3),
        ([{"survive": "Ship 2", "result": "win"}], "23", "Colonial", 1),
        ([{"survive": "own", "points": 1}], "2", None, 3),
        ([{"hold": "Gate", "turn": 2, "result": "win"}], "3", "Cylon", 2),
        ([{"hold": "Gate", "points": 1}], "2", None, 3),
    ],
)
def test_an_objective_decides_the_battle(objectives, lost, winner, turn):
    battle = PreparedBattle(blue("0505"), red("1010"), red("1414"), objectives=objectives, turns=3, features=[GATE])
    state = wrecked(battle, *lost).through(9, 8).state
    assert (state.outcome.winner, state.turn) == (winner, turn)


def test_a_zone_with_an_enemy_in_it_is_not_held():
    battle = PreparedBattle(
        blue("1012"), red("1010"), objectives=[{"hold": "Gate", "points": 3}], turns=1, features=[GATE]
    )
    assert scores(battle.through(9, 8).state) == {"Colonial": 0, "Cylon": 0}


def test_a_ship_may_jump_from_a_zone_once_those_before_it_have():
    objectives = [
        {"escape": "Ship 1", "by": "Gate", "after": "Ship 2", "points": 4},
        {"escape": "Ship 2", "by": "Gate", "points": 1},
    ]
    battle = PreparedBattle(blue("1010"), blue("1012"), red("2818"), objectives=objectives, features=[GATE])
    assert battle.until(Choice.ESCAPE) == ["2"]
    assert battle.refusal(Escape("1")) == "game-effects"
    battle.order(Escape("2"), Escape("1")).through(1, 1)
    assert (scores(battle.state), battle.state.outcome.winner) == ({"Colonial": 5, "Cylon": 0}, "Colonial")


@pytest.mark.parametrize(
    ("edge", "points"), [("north edge", {"Colonial": 2, "Cylon": 0}), ("west", {"Colonial": 0, "Cylon": 5})]
)
def test_leaving_by_any_other_edge_counts_as_wrecked(edge, points):
    objectives = [{"escape": "colonial", "by": edge, "points": 2}, {"wreck": "colonial", "points": 5}]
    battle = PreparedBattle(blue("1001"), red("2818"), objectives=objectives)
    battle.until(Choice.MOVE_SHIPS, "Colonial")
    assert scores(battle.order(MoveShip("1", at("1001")._replace(row=0), 12, 1)).through(1, 3).state) == points


@pytest.mark.parametrize(("lost", "status"), [([], Fate.ESCAPED), (["FTL Drive"], Location.ON_THE_MAP)])
def test_a_ship_jumps_at_the_end_of_its_turn_unless_the_drive_is_lost(lost, status):
    runner = red("1010", specials=[{"name": "FTL Drive", "text": "It jumps."}], condition={"specials_destroyed": lost})
    battle = PreparedBattle(
        blue("0505"), runner, objectives=[{"escape": "cylon", "turn": 2, "needs": "ftl drive", "points": 5}]
    )
    assert (battle.through(2, 7)["2"].status, battle.through(2, 8)["2"].status) == (Location.ON_THE_MAP, status)


def test_the_last_side_plays_on_while_it_has_ships_to_get_away():
    objectives = [{"escape": "colonial", "by": "Gate", "points": 2}]
    battle = PreparedBattle(
        blue("0505"), red("2818"), objectives=objectives, starting_points={"cylon": 1}, turns=4, features=[GATE]
    )
    state = wrecked(battle, "2").through(9, 8).state
    assert (state.turn, state.outcome.winner) == (4, "Cylon")


def test_corrections_set_values_by_hand_but_never_put_two_ships_in_one_hex():
    battle = PreparedBattle(
        blue("0505"), red("1010"), craft("Dart", "cylon", "2010", facing=12, count=1), turns=1
    ).through(1, 2)
    assert battle.refusal(CorrectUnit("1", at=at("1010"))) == "sharing-hexes"
    assert battle.refusal(CorrectUnit("1", condition=Condition(21))) == "armor"
    assert battle.refusal(CorrectSalvo("Dr1", at=at("1010"))) == "missiles-in-the-way"
    assert battle.refusal(CorrectBattle(initiative=("Cylon",))) == "battle"
    battle.order(CorrectUnit("1", at=at("0707"), facing=3, velocity=1), CorrectSalvo("Dr1", count=0))
    battle.order(CorrectBattle(extra_points={"Cylon": 1}))
    assert (battle.state.occupant.keys(), battle.salvos(), len(battle.events(events.Corrected))) == (
        {at("0707"), at("1010")},
        [],
        3,
    )
    assert battle.through(1, 8).state.outcome.winner == "Cylon"


@pytest.mark.parametrize(("prize", "points"), [("Ship 2", 5), ("Ship 3", 1)])
def test_a_prize_that_is_wrecked_scores_once(prize, points):
    objectives = [{"capture": prize, "points": 5}, {"wreck": "Ship 2", "points": 1}]
    battle = PreparedBattle(blue("0505"), red("1010"), red("1414"), objectives=objectives).through(1, 1)
    assert (
        scores(
            wrecked(battle.order(CorrectUnit("2", condition=Condition(captor="Colonial"))), "2").through(1, 3).state
        )["Colonial"]
        == points
    )


def test_ships_that_jump_in_one_turn_may_be_listed_in_any_order():
    objectives = [
        {"escape": "Ship 1", "turn": 1, "after": "Ship 2", "points": 4},
        {"escape": "Ship 2", "turn": 1, "points": 2},
    ]
    assert (
        scores(PreparedBattle(blue("0505"), blue("0707"), red("1010"), objectives=objectives).through(1, 8).state)[
            "Colonial"
        ]
        == 6
    )


def test_a_correction_takes_an_escape_back_and_reopens_the_battle():
    battle = PreparedBattle(
        blue("1010"), red("2818"), objectives=[{"escape": "colonial", "by": "Gate", "points": 2}], features=[GATE]
    )
    battle.until(Choice.ESCAPE)
    assert battle.order(Escape("1")).through(1, 8).state.outcome.winner == "Colonial"
    battle.order(CorrectUnit("1", at=at("0505"))).through(1, 8)
    assert (battle.state.outcome, battle.state.turn, scores(battle.state)["Colonial"]) == (None, 2, 0)
    assert scores(battle.order(CorrectUnit("1", status=Fate.ESCAPED)).state)["Colonial"] == 2
