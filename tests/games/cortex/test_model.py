import pytest

from tests.builders import bundled, design, problems
from tests.games.cortex.ships import ATTRIBUTES, CREW, GUN, SHIP, UNIT


def numbers(name):
    ship = bundled(name, "cortex").as_written()
    weapons = [(arm.guns, str(arm.damage), arm.range, arm.scale) for arm in bundled(name, "cortex").weapon_lines]
    return (
        " ".join(ship["attributes"].values()),
        ship["life"],
        ship["initiative"],
        ship["armor"],
        ship["speed"],
        weapons,
    )


def test_the_three_stat_blocks_are_the_authors():
    assert numbers("mk1-basestar") == (
        *("d4 d12+d4 d8 d10 d10 d10", 24, "d4+d10", "5W, 5S", "4 (SL/JC)"),
        [
            (None, "d12W", "skirmish", "vehicle"),
            (80, "d12W", "capital", "spacecraft"),
            (16, "d12+d4W", "capital", "spacecraft"),
            (None, "d12+d8W", "long DRADIS", "spacecraft"),
        ],
    )
    assert numbers("early-raider") == (
        *("d6 d8 d8 d8 d6 d6", 16, "d6+d8", "1W, 2S", "7 (SL)"),
        [(2, "d8W", "skirmish", "vehicle"), (4, "d12W", "capital", "vehicle"), (2, "d6W", "capital", "spacecraft")],
    )
    assert numbers("cygnus") == (
        *("d6 d8 d8 d6 d8 d8", 16, "2d6", "3W, 3S", "6 (SL/JC)"),
        [
            (None, "d8W", "skirmish", "vehicle"),
            (22, "d10W", "capital", "spacecraft"),
            (4, "d12W", "short DRADIS", "spacecraft"),
        ],
    )
    for ship in map(bundled, ("mk1-basestar", "early-raider", "cygnus")):
        assert ship.as_written()["skills"] == {
            "heavy weapons": "d4",
            "mechanical engineering": "d4",
            "perception": "d6",
            "pilot": "d4",
        }
        assert "Black Campbell" in ship.source


def test_our_designs_keep_the_authors_numbers():
    assert bundled("cortex/viper").life == 14
    assert bundled("cortex/raptor").as_written()["attributes"]["alertness"] == "d12"


def test_life_and_initiative_follow_from_the_attributes_unless_printed():
    derived, printed = (design(SHIP | more).as_written() for more in ({}, {"life": 7, "initiative": "2d4"}))
    assert [(each["life"], each["initiative"]) for each in (derived, printed)] == [(18, "d6+d12"), (7, "2d4")]


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({}, (40, "d8W", "spacecraft", "group")),
        ({"style": "Cinematic", "craft": 11}, (22, "d2W", "spacecraft", "flight")),
        ({"life": 100, "damage": "d10B"}, (100, "d10B", "spacecraft", "group")),
        ({"craft": "", "echelon": "platoon", "life": 9, "damage": "d4"}, (9, "d4W", "vehicle", "platoon")),
    ],
)
def test_units(keys, expected):
    unit = design(UNIT | keys)
    assert (unit.life, str(unit.damage), unit.scale, unit.formation) == expected


def test_a_ship_as_people_type_it():
    clean = SHIP | {
        "scale": "vehicle",
        "armor": "3W, 2S",
        "weapons": [GUN | {"range": "short DRADIS"}],
        "traits": ["A", "B"],
    }
    typed = SHIP | {"Scale": "Planetary-scale", "Armour": ["3 wound", "2 stun"], "traits": "A, B"}
    typed |= {"attributes": {key[:3].upper().replace("AGI", "AGL"): die.upper() for key, die in ATTRIBUTES.items()}}
    typed |= {"weapons": GUN | {"damage": "1D8", "range": "Short Dradis-range"}}
    assert design(typed).as_written() == design(clean).as_written()


def test_an_heir_changes_attributes_and_skills_one_by_one():
    heir = {"name": "B", "extends": "cygnus", "attributes": {"AGL": "d10"}, "skills": {"pilot": "d8"}}
    refit = {
        "remove": ["Medium Railgun", "perception", "Mass-Produced"],
        "add": {"Raptors": 2, "skills": {"ECM": "d6"}},
    }
    ship = design(heir | {"refit": refit}).as_written()
    assert (ship["game"], ship["attributes"]["agility"], ship["attributes"]["strength"]) == ("cortex", "d10", "d8")
    assert ship["skills"] == {"heavy weapons": "d4", "mechanical engineering": "d4", "pilot": "d8", "ECM": "d6"}
    assert (len(ship["weapons"]), ship["traits"], ship["craft"]) == (2, ["Past Its Prime"], ["8 Raptors", "2 shuttles"])
    assert (
        design({"name": "C", "extends": "viper-group", "refit": {"add": {"craft": -1}}}).summary()
        == "squadron of 39, life 78, d4W"
    )


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        (SHIP | {"attributes": {"agility": "d6"}}, "Add strength, vitality"),
        (SHIP | {"attributes": ATTRIBUTES | {"agilty": "d6"}}, "Did you mean 'agility'"),
        (SHIP | {"attributes": ATTRIBUTES | {"agl": "d6"}}, "given twice"),
        (SHIP | {"attributes": "d6"}, "Expected something like {agility: d6}"),
        (SHIP | {"attributes": ATTRIBUTES | {"agility": "2d6"}}, "agility: 2d6 is not a die step"),
        (SHIP | {"skills": {"pilot": "d7"}}, "Cortex has no d7"),
        (SHIP | {"skills": {"pilot": 6}}, "Did you mean 'd6'"),
        (SHIP | {"skills": {"heavy wepons": "d6"}}, "Did you mean 'heavy weapons'"),
        (UNIT | {"echelon": "squadron"}, "like 'craft: 12'"),
        (SHIP | {"armor": 3}, "like 5W,5S"),
        (SHIP | {"life": 667}, "from 1 to 666"),
        (SHIP | {"weapons": [GUN | {"range": "far"}]}, "Choose from skirmish"),
        (SHIP | {"weapons": [GUN | {"damage": "5d12"}]}, "the limit is 4"),
        (SHIP | {"weapons": [GUN] * 201}, "the limit is 200"),
        (SHIP | {"hull": 20}, "'life' in place of a hull"),
        (UNIT | {"echelon": "team"}, "either 'craft'"),
        (UNIT | {"craft": "", "echelon": "team", "life": 4}, "needs a value for damage"),
        (UNIT | {"craft": 1001, "style": "cinematic"}, "the limit is 2,000"),
        (UNIT | {"damage": "2d6W"}, "drop at half strength"),
        (UNIT | {"craft": "many"}, "whole number"),
        (CREW | {"plot_points": -1}, "from 0 to 24"),
        ({"name": "B", "extends": "cygnus", "refit": {"add": {"agility": 2}}}, "Give its new value under 'attributes'"),
    ],
)
def test_each_fault_gets_one_message(entry, message):
    (found,) = problems(entry)
    assert message in found
