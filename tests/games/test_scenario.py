import pytest

from tests.builders import SHIP, design, problems, scenario

BATTLE = {"kind": "scenario", "name": "Test", "map": "open-space", "turns": 8}
STAR = {"ship": "galactica", "at": "1010", "facing": 12}


@pytest.mark.parametrize(
    ("forces", "says"),
    [
        ([STAR | {"at": "3610"}], "3610 is off the map, which is 35 by 21 hexes"),
        ([STAR | {"at": "1021"}], "The stern of 'Galactica' is off the map"),
        ([STAR, {"ship": "freighter", "at": "1010"}], "are both in 1010."),
        ([STAR, {"ship": "freighter", "at": "1011"}], "both in 1011, counting the stern of 'Galactica'"),
        ([{"ship": "viper", "at": "0910"}, STAR | {"facing": 3}], "both in 0910, counting the stern"),
        ([STAR | {"damage": 51}], "has 50 hull"),
        ([{"ship": "viper", "damage": 1}], "has no hull"),
        ([{"ship": "galactica", "zone": "Wset"}], "Did you mean 'West'?"),
        ([{"ship": "galactica", "zone": "West", "count": 38}], "75 hexes, too few"),
        ([STAR | {"zone": "West"}], "not both"),
        ([STAR | {"count": 2}], "cannot share 1010"),
        ([{"ship": "galactica", "at": "1010"}], "needs a facing"),
        ([STAR | {"facing": 13}], "from 1 to 12"),
        ([STAR | {"launched": {"Vipr": 1}}], "Did you mean 'Viper'?"),
        ([STAR | {"launched": {"viper": 6}}], "only 5 squadrons"),
        ([STAR | {"arrives": 9}], "ends with turn 8"),
        ([STAR | {"hidden": "maybe"}], "yes or no"),
        ([{"ship": "galatica"}], "There is no ship named 'galatica'"),
        ([], "at least one force"),
    ],
)
def test_each_fault_gets_one_message(forces, says):
    (problem,) = problems(BATTLE | {"forces": forces})
    assert says in problem


@pytest.mark.parametrize(
    ("keys", "says"),
    [
        ({"map": "ragner"}, "There is no map named 'ragner'"),
        ({"map": "", "forces": [{"ship": "viper", "zone": "West"}]}, "has no map"),
        ({"special_rules": [{"name": "A", "text": "B", "for": "cylon"}]}, "No force is on the side 'cylon'"),
    ],
)
def test_faults_of_the_whole(keys, says):
    (problem,) = problems(BATTLE | {"forces": [STAR]} | keys)
    assert says in problem


def test_one_unreadable_force_hides_no_other_problem():
    forces = [{"ship": "ghost", "at": "0101"}, STAR | {"at": "9999"}, {"ship": "viper", "zone": "North"}]
    assert len(problems(BATTLE | {"forces": forces})) == 3


def test_a_later_arrival_may_use_the_same_hex_and_no_map_is_needed():
    assert scenario(STAR, STAR | {"arrives": 2}).map is None


def test_a_scenario_may_hold_its_own_map_and_ships_and_omit_its_kind():
    battle = design(
        {"name": "Here", "map": "Here", "forces": {"ship": "Atlas"}}, {"name": "Here", "columns": 3, "rows": 3}, SHIP
    )
    assert (battle.map.grid, battle.forces[0].ship.hull) == ((3, 3), 20)


def test_a_scenario_or_a_map_can_extend_the_bundled_one_of_its_kind():
    assert design({"kind": "map", "name": "Mine", "extends": "ragnar", "hex": "30mm"}).grid == (35, 21)
    shorter = design(
        {
            "kind": "scenario",
            "name": "Mine",
            "extends": "first-contact",
            "refit": {"remove": "cylon-escort", "add": {"turns": -2}},
        }
    )
    assert (shorter.turns, len(shorter.forces)) == (8, 1)


def test_missiles_may_share_a_hex():
    assert problems(BATTLE | {"forces": [{"ship": "cylon-missile", "at": "0505", "count": 3, "facing": 3}]}) == []
