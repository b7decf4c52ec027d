"""Capital ships move, stop short, push squadrons aside, and meet missiles and terrain."""

import pytest

from sheets.fate import Fate
from sheets.games.battlefleet.engine.orders import (
    MoveShip,
    Pass,
    Place,
)
from sheets.games.battlefleet.engine.state import Choice
from sheets.games.battlefleet.engine.units import Location
from tests.prepared_battle import FLAK, GUN, PreparedBattle, at, blue, craft, red

FAR = red("2818")


def moving(*ships, **keys):
    battle = PreparedBattle(*ships, **keys)
    battle.until(Choice.MOVE_SHIPS, "Colonial")
    return battle


def test_the_loser_of_the_initiative_moves_first_and_the_winner_fires_first():
    battle = PreparedBattle(blue("0505", weapons=[GUN]), red("1005", weapons=[GUN])).load(Cylon_initiative=[12, 3])
    assert (battle.until(Choice.MOVE_SHIPS), battle.until(Choice.FIRE)) == (["2"], ["1"])
    assert len(battle.rolls("Cylon initiative")) == 2


def test_the_rulebooks_battlestar_at_velocity_5_must_move_3_to_7():
    battle = moving(blue("1015", velocity=5, hexes=2), FAR)
    assert {(move.velocity, move.facing) for move in battle.legal("1")} == {
        (v, f) for v in range(3, 8) for f in (11, 12, 1)
    }
    assert len(battle.legal("1")) == 5 + 2 * (5 + 3)
    assert battle.refusal(MoveShip("1", at("1013"), 12, 2)) == "velocity"
    assert battle.refusal(MoveShip("1", at("1413"), 2, 4)) == "velocity"
    assert battle.refusal(MoveShip("1", at("1012"), 12, 4)) == "velocity"
    assert battle.refusal(Pass("1")) == battle.refusal(MoveShip("2", at("2818"), 12, 0)) == "ship-movement"
    battle.order(MoveShip("1", at("1011"), 12, 4))
    assert (battle["1"].covers, battle["1"].velocity) == ((at("1011"), at("1012")), 4)


def test_ships_start_at_velocity_2_and_an_immobile_one_never_moves():
    battle = PreparedBattle(blue("1015", velocity=None), blue("0505", velocity=None, immobile=True), FAR)
    assert battle.until(Choice.MOVE_SHIPS, "Colonial") == ["1"]
    assert (battle["1"].velocity, battle["2"].velocity) == (2, 0)


@pytest.mark.parametrize(("engines", "end"), [({}, "1012"), ({"speed": "Max 4", "turn": "lumbering"}, "1015")])
def test_without_a_bridge_a_ship_holds_its_course_and_a_lumbering_one_stays(engines, end):
    battle = moving(blue("1015", velocity=3, condition={"damaged": "bridge"}, **engines), FAR)
    assert [(str(move.at), move.facing) for move in battle.legal("1")] == [(end, 12)]
    assert battle.refusal(MoveShip("1", at("1013"), 12, 2)) == "bridge"


@pytest.mark.parametrize(
    ("blocker", "end", "velocity"),
    [({"where": "1011"}, "1012", 3), ({"where": "1011", "hexes": 2}, "1013", 2), ({"where": "1012"}, "1011", 4)],
)
def test_a_ship_passes_through_another_but_stops_short_of_its_hex(blocker, end, velocity):
    battle = moving(blue("1015", velocity=4), red(**blocker)).order(MoveShip("1", at("1011"), 12, 4))
    assert (str(battle["1"].at), battle["1"].velocity) == (end, velocity)


def test_a_stern_cannot_swing_into_another_ship():
    battle = moving(blue("1010", hexes=2), red("1009")).order(MoveShip("1", at("1010"), 6, 0))
    assert (battle["1"].facing, battle["1"].covers) == (12, (at("1010"), at("1011")))


def test_the_opponent_picks_where_a_squadron_is_pushed():
    battle = moving(blue("1015", hexes=2), FAR, craft("Wasp", "colonial", "1014")).order(
        MoveShip("1", at("1013"), 12, 2)
    )
    assert battle.state.decision == (Choice.DISPLACE, "Cylon", ["Ws1"])
    assert {str(each.at) for each in battle.legal("Ws1")} == {"0914", "0915", "1114", "1115", "1015"}
    assert battle.refusal(Place("Ws1", at("1013"))) == "sharing-hexes"
    battle.order(Place("Ws1", at("1015")))
    assert (battle.state.occupant[at("1014")], battle.state.occupant[at("1015")]) == (battle["1"], battle["Ws1"])


def test_a_ship_that_runs_over_missiles_is_struck_at_once_after_its_flak():
    darts = craft("Dart", "colonial", "1013", facing=3, count=2)
    battle = moving(blue("1015", velocity=4, weapons=[FLAK]), blue("0202"), FAR, darts).load(flak=[9, 8], damage=[12])
    battle.order(MoveShip("1", at("1011"), 12, 4))
    assert battle.until(Choice.MOVE_SHIPS) == ["2"]
    assert (battle["1"].hull_left, battle.salvos(), len(battle.rolls("damage"))) == (15, [], 1)


@pytest.mark.parametrize(("hexes", "via", "left"), [(1, (), 1), (1, ("1110",), 0), (2, (), 0)])
def test_along_a_line_a_short_ship_can_pass_a_missile_and_a_long_one_cannot(hexes, via, left):
    battle = moving(blue("1010", facing=3, hexes=hexes), FAR, craft("Dart", "cylon", "1110", facing=12))
    assert len(battle.order(MoveShip("1", at("1210"), 3, 2, tuple(map(at, via)))).salvos()) == left


def test_a_ship_that_leaves_the_map_has_left_the_battle_with_the_squadrons_aboard():
    battle = (
        moving(blue("1001", hangar="2 Wasp"), FAR).order(MoveShip("1", at("1001")._replace(row=0), 12, 1)).through(1, 3)
    )
    assert ([battle[each].status for each in ("1", "Ws1")], battle.state.outcome.winner) == (
        [Fate.LEFT] * 2,
        "Cylon",
    )


def test_terrain_hits_a_ship_in_each_hex_that_its_bow_enters():
    rocks = {"type": "asteroids", "at": ["1015", "1014", "1013"], "damage": "2d10"}
    battle = moving(blue("1015", velocity=3), FAR, features=[rocks]).load(damage=[10, 1, 9, 8])
    assert battle.order(MoveShip("1", at("1012"), 12, 3)).through(1, 3)["1"].hull_left == 20 - 3 - 3
    assert battle.rolls("damage") == ["2d10"] * 2


@pytest.mark.parametrize(
    ("rule", "end", "status"),
    [
        ({"destroys": "ships"}, "1013", Fate.WRECKED),
        ({"destroys": "missiles, squadrons"}, "1011", Location.ON_THE_MAP),
        ({"bars": "colonial"}, "1014", Location.ON_THE_MAP),
        ({"bars": "cylon"}, "1011", Location.ON_THE_MAP),
    ],
)
def test_terrain_destroys_or_bars_what_it_names(rule, end, status):
    battle = moving(blue("1015", velocity=4), FAR, features=[{"type": "nebula", "at": "1013"} | rule])
    battle.order(MoveShip("1", at("1011"), 12, 4))
    assert (str(battle["1"].at), battle["1"].status) == (end, status)


def test_missiles_strike_a_ship_where_it_meets_them_and_a_wreck_goes_no_further():
    storm = {"type": "nebula", "at": "1011", "shelters": True}
    darts = (craft("Dart", "cylon", each, facing=3) for each in ("1014", "1012"))
    battle = moving(blue("1015", velocity=4, hull=5), FAR, *darts, features=[storm]).load(damage=[12])
    battle.order(MoveShip("1", at("1011"), 12, 4))
    assert (battle["1"].status, str(battle["1"].at), battle.salvos()) == (Fate.WRECKED, "1014", [("1012", 1)])


def test_a_ship_can_explode_on_its_way_off_the_map():
    rocks = {"type": "asteroids", "at": "1001", "damage": "2d10"}
    escape = [{"escape": "colonial", "by": "north", "result": "win"}]
    battle = moving(blue("1002", condition={"damaged": "reactor"}), FAR, features=[rocks], objectives=escape)
    battle.load(damage=[8, 8], critical=[6]).order(MoveShip("1", at("1001")._replace(row=0), 12, 2))
    assert battle.through(1, 3).state.outcome.winner == "Cylon"


def test_the_other_side_of_a_line_is_offered_when_it_holds_something():
    battle = moving(blue("1010", facing=3), FAR, craft("Dart", "cylon", "1110", facing=12))
    assert [move for move in battle.legal("1") if move.via] == [MoveShip("1", at("1210"), 3, 2, (at("1110"),))]


def test_a_push_into_a_hidden_friend_finds_it_and_is_chosen_again():
    squadrons = craft("Wasp", "colonial", "0101"), craft("Wasp", "colonial", "0201", hidden=True)
    battle = moving(blue("0103", hexes=2), FAR, *squadrons).order(MoveShip("1", at("0101"), 12, 2))
    assert battle.legal("Ws1") == [Place("Ws1", at("0201"))]
    assert battle.order(Place("Ws1", at("0201"))).through(1, 3)["Ws1"].at.distance(at("0101")) == 2
