"""Terrain drifts and pulls in Game Effects, from the second turn on."""

import pytest

from sheets.fate import Fate
from sheets.games.battlefleet.engine.orders import Launch
from sheets.games.battlefleet.engine.state import Choice
from tests.prepared_battle import PreparedBattle, at, blue, craft, launcher, prepared_scenario, red

ROCKS = {"type": "asteroids", "at": ["1008", "1109"], "drifts": 6, "damage": "1d12"}
STAR = {"type": "planet", "at": "1010", "pulls": 3, "destroys": "all"}


def test_terrain_drifts_one_hex_a_turn_and_is_gone_at_the_edge():
    battle = PreparedBattle(blue("0505"), red("2010"), features=[ROCKS | {"at": ["1002", "1103"], "drifts": 2}])
    places = [sorted(map(str, battle.through(turn, 1).state.board.hits)) for turn in (1, 2, 3, 5)]
    assert places == [["1002", "1103"], ["1102", "1202"], ["1201", "1302"], ["1501"]]


@pytest.mark.parametrize("place", [{"at": "1008", "radius": 1}, {"from": "1008", "to": "1209"}])
@pytest.mark.parametrize("hour", [2, 4, 6, 8, 10, 12])
def test_a_map_shows_drifting_terrain_where_the_engine_has_it(place, hour):
    feature = {"type": "nebula", "blocks_fire": True, "drifts": hour} | place
    ships = blue("0505"), red("2010")
    (drawn,) = prepared_scenario(*ships, features=[feature]).map.features
    assert drawn.in_turn(4).hexes == PreparedBattle(*ships, features=[feature]).through(4, 1).state.board.blocks_fire


def test_a_ship_is_hit_each_time_that_terrain_drifts_onto_its_bow():
    battle = PreparedBattle(blue("1010"), red("2010"), features=[ROCKS | {"at": ["1007", "1008"]}])
    battle.load(damage=[10, 9])
    assert [battle.through(turn, 1)["1"].condition.damage for turn in (2, 3, 4, 5)] == [0, 3, 5, 5]


def test_deadly_terrain_destroys_all_that_it_drifts_onto():
    ships = blue("1009"), blue("1313", weapons=[launcher()]), red("2010"), craft("Wasp", "cylon", "1110")
    battle = PreparedBattle(*ships, features=[ROCKS | {"at": ["1008", "1109", "1305"], "destroys": "all"}])
    battle.until(Choice.FIRE, "Colonial")
    assert battle.order(Launch("2", "Dart", 1, at("1312"), 12)).through(1, 7).salvos() == [("1306", 1)]
    assert (battle.through(2, 1)["1"].condition.fate, battle.state.squadrons, battle.salvos()) == (Fate.WRECKED, {}, [])


def test_a_ship_in_reach_is_pulled_in_and_one_beyond_it_stays():
    battle = PreparedBattle(blue("1013", facing=3, immobile=True), blue("1006"), red("2010"), features=[STAR])
    places = [str(battle.through(turn, 1)["1"].at) for turn in (1, 2, 3)]
    assert (places, battle["1"].facing, battle["1"].velocity) == (["1013", "1012", "1011"], 3, 0)
    assert (battle.through(4, 1)["1"].condition.fate, battle["2"].at) == (Fate.WRECKED, at("1006"))


def test_of_two_nearer_hexes_a_ship_is_pulled_into_the_upper_one():
    assert PreparedBattle(blue("1210"), red("2010"), features=[STAR]).through(2, 1)["1"].at == at("1110")


def test_the_nearest_ship_is_pulled_first_and_none_into_another():
    star = STAR | {"destroys": "missiles"}
    battle = PreparedBattle(blue("1012"), red("1011"), features=[star])
    assert [str(battle.through(turn, 1)[label].at) for turn in (2, 3) for label in "12"] == ["1011", "1010"] * 2
