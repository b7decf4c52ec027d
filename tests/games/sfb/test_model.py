from fractions import Fraction

import pytest

from tests.builders import bundled, design, problems
from tests.games.sfb.ships import CRAFT, PHASER, SHIP


def changes(refitted, base):
    new, old = (bundled(name, "sfb").as_written() for name in (refitted, base))
    return {key: new.get(key) for key in (new | old).keys() - {"name", "source"} if new.get(key) != old.get(key)}, old


def test_the_refits_are_exactly_the_conversions():
    changed, base = changes("galactica", "battlestar")
    assert base["weapons"][0]["name"] == "Phaser-1"
    assert changed == {"armor": base["armor"] + 10, "weapons": base["weapons"][1:]}
    changed, base = changes("pegasus", "battlestar")
    systems = base["systems"] | {"flag": base["systems"]["flag"] + 2, "battery": base["systems"]["battery"] + 4}
    assert systems.pop("missile")
    assert changed == {"cannon": "pegasus", "systems": systems}
    assert changes("baseship", "old-baseship")[0] == {"cannon": "baseship"}


def test_the_small_craft_are_the_conversions():
    keys = ("speed", "turbo", "weapons", "damage", "points", "dfr", "year")
    assert [tuple(getattr(bundled(f"sfb/{name}"), key) for key in keys) for name in ("viper", "raider", "shuttle")] == [
        (20, 30, "Special", 4, 4, "4§", ">7350"),
        (18, None, "Special", 4, 3, "3§", ">7350"),
        (12, None, "None", 6, 1, "1§", ">7350"),
    ]


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({}, (None, False)),
        ({"class": "Light Battlestar"}, ("overdrive", True)),
        ({"class": "Base Ship"}, ("corridor", True)),
        ({"class": "Battlestar", "tunnel": "none", "x_ship": "no"}, (None, False)),
        ({"tunnel": "Warp Corridor"}, ("corridor", False)),
    ],
)
def test_the_class_gives_the_tunnel_and_the_x_rules(keys, expected):
    ship = design(SHIP | keys)
    again = design(ship.as_written())
    assert (ship.tunnel, ship.x_ship) == (again.tunnel, again.x_ship) == expected


@pytest.mark.parametrize(
    ("typed", "cost"), [("1", "1"), ("1,5", "3/2"), ("1 1/2", "3/2"), ("2/3", "2/3"), (".75", "3/4")]
)
def test_move_costs(typed, cost):
    assert design(SHIP | {"move_cost": typed}).move_cost == Fraction(cost)


def test_a_ship_as_people_type_it():
    clean = SHIP | {"armor": [1, 2, 3, 4, 5, 6], "weapons": [PHASER | {"arcs": "RF+R"}], "craft": ["2 raider"]}
    typed = SHIP | {
        "armor": "1, 2, 3, 4, 5, 6",
        "weapons": PHASER | {"arcs": "rf, r"},
        "craft": {"name": "Upgraded Raiders", "count": 2},
    }
    typed |= {"systems": {"Hull": "10.0", "Warp Engines": 21, "Batteries": 2}}
    assert design(typed).as_written() == design(clean).as_written()


def test_a_refit_adds_to_systems_and_banks_and_brings_new_systems():
    refit = {
        "remove": ["Missiles"],
        "add": {"batteries": 4, "flag": 2, "armor": 5, "Raiders": -2, "systems": {"brig": 1}},
    }
    ship = design({"name": "B", "extends": "asteroid-ship", "systems": {"APR": 9}, "refit": refit})
    assert [ship.boxes(each) for each in ("missile", "battery", "flag", "brig", "reactor", "hull")] == [
        0,
        8,
        2,
        1,
        9,
        12,
    ]
    assert (ship.armor, ship.craft[0].count) == ((55, 45, 45, 35, 45, 45), 10)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"armor": [1, 2, 3]}, "or 6 for the banks"),
        ({"systems": {"battry": 2}}, "Did you mean 'battery'"),
        ({"systems": {"wrap": 2}}, "Did you mean 'warp'"),
        ({"systems": {"left warp": 2}}, "Write all such boxes as 'warp'"),
        ({"systems": {"transporters": 2}}, "no transporters"),
        ({"systems": {"apr": 2, "reactor": 2}}, "given twice"),
        ({"systems": {"hull": 0}}, "needs some boxes"),
        ({"systems": {"hull": 2}, "tunnel": "overdrive"}, "needs warp boxes"),
        ({"systems": {"hull": 2}, "cannon": "pegasus"}, "needs engine power"),
        ({"systems": {"hull": 1990}}, "the limit is 2,000"),
        ({"shields": 20}, "no shields"),
        ({"weapons": [PHASER | {"arcs": "F"}]}, "Choose from FA"),
        ({"weapons": [PHASER | {"name": "Pegasus cannon"}]}, "Write 'cannon: pegasus'"),
        ({"craft": ["4 raptors"]}, "no small craft named"),
        ({"move_cost": "0"}, "not a movement cost"),
        ({"turn_mode": "G"}, "Choose from AA"),
        ({"cannon": "pegasis"}, "Did you mean 'pegasus'"),
        ({"tracks": {"sensor": []}}, "1 to 20 numbers"),
        ({"craft": ["6 Raidors"]}, "Did you mean 'raider'"),
        ({"craft": ["2 galactica"]}, "not a small craft"),
    ],
)
def test_each_fault_gets_one_message(keys, message):
    (found,) = problems(SHIP | keys)
    assert message in found


def test_turbos_are_a_whole_speed():
    assert "must be over 10" in problems(CRAFT | {"turbo": 5})[0]
