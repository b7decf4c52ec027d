import pytest

from sheets.games.battlefleet.rules.stats import Special
from tests.builders import FIGHTER, GUN, SHIP, design, problems, ship

TUBE = {"name": "Tube", "launches": "nuclear-torpedo"}
MISSILE = {"kind": "missile", "name": "Dart", "defense": 9, "damage": "3d12"}


def without(keys, *unwanted):
    return {key: value for key, value in keys.items() if key not in unwanted}


def armed(*weapons, **keys):
    return SHIP | {"weapons": list(weapons)} | keys


def test_a_ship_as_a_player_types_it():
    typed = design(
        "Name: Étoile\nSide: Colonial\nHull: 14.0\nArmour: 5\nSpeed: Max 4\nTurn Rate: Lumbering\n"
        "Weapons:\n  Name: Light Gun\n  Arcs: P/S/A\n  To Hit: 2D8\n  Damage: 2 d 9\n"
        "  Rules: Reroll Damage, Re-Roll To-Hit\n"
    ).as_written()
    assert [typed[key] for key in ("name", "hull", "armor", "speed", "turn")] == ["Étoile", 14, 5, "Max 4", "lumbering"]
    gun = {"arcs": ["P", "S", "A"], "to_hit": "2d8", "damage": "2d9", "rules": ["re-roll damage", "re-roll to hit"]}
    assert typed["weapons"] == [{"name": "Light Gun", "count": 1} | gun]


@pytest.mark.parametrize(
    ("typed", "arcs"),
    [
        ("F/P/S", "FPS"),
        ("fps", "FPS"),
        ("port, forward", "FP"),
        (["Aft", "S"], "SA"),
        ("turret", "FPSA"),
        (360, "FPSA"),
    ],
)
def test_arcs(typed, arcs):
    assert "".join(ship(weapons=[GUN | {"arcs": typed}]).weapons[0].arcs) == arcs


@pytest.mark.parametrize(
    "typed", ["Nuclear Payload (3)", "nuclear payload 3", "nuclear_payload x3", {"nuclear payload": 3}]
)
def test_a_payload_has_its_number(typed):
    assert ship(weapons=[TUBE], specials=[typed]).payload == 3


def test_defaults_follow_side_and_class():
    assert (ship(side="The Cylons.").troops, ship(side="Pirate").troops) == ("centurions", "marines")
    assert (ship(**{"class": "Battlestar Cruiser"}).hexes, ship().hexes) == (2, 1)


def test_a_house_rule_is_never_interpreted():
    assert not ship(specials=[{"name": "Respawn", "text": "Ours is different."}]).has(Special.RESPAWN)


@pytest.mark.parametrize(
    "sound",
    [
        FIGHTER | {"specials": ["nuclear payload (2)"]},
        FIGHTER | {"weapons": [{"name": "Guns", "damage": "2d10"}]},
        armed({"name": "Tube", "launches": "torpedo"}, specials=["nuclear payload (2)"]),
        armed(GUN | {"flak": "2d10", "rules": ["flak mode"]}),
    ],
)
def test_what_the_rules_allow_is_accepted(sound):
    assert problems(sound) == []


@pytest.mark.parametrize(
    ("faulty", "says"),
    [
        (armed(without(GUN, "to_hit")), "'Gun' can never hit"),
        (armed(GUN | {"to_hit": "d6-6"}), "cannot reach range 1"),
        (armed(GUN | {"arcs": []}), "no arc can never hit"),
        (armed(without(GUN, "arcs")), "needs arcs"),
        (armed(without(GUN, "damage")), "needs damage dice"),
        (armed(GUN | {"arcs": "starbord"}), "Did you mean 'starboard'?"),
        (armed(GUN | {"damage": "4d7"}), "Unknown die d7 in '4d7'. The game uses d6, d8, d9, d10 and d12."),
        (armed(GUN | {"damage": "4d9+1"}), "take no +1"),
        (armed(GUN | {"rules": ["ciws"]}), "rolls no to_hit"),
        (armed(GUN | {"rules": ["flak mode"]}), "needs its dice"),
        (armed(GUN | {"rules": ["nuclear detonation"]}), "not a gun"),
        (armed(GUN | {"rules": ["re-roll damge"]}), "Did you mean 're-roll damage'?"),
        (armed(GUN | {"rules": ["dogfight"]}), "belongs under the ship's specials"),
        (armed({"name": "G", "damage": "d6", "rules": ["ciws"], "flak": "d6"}), "Flak mode is for a gun with to_hit"),
        (armed({"name": "G", "damage": "d6", "rules": ["ciws", "re-roll to hit"]}), "needs to_hit dice"),
        (armed({"name": "T", "launches": "torpedo", "damage": "d6"}), "does no damage itself"),
        (armed({"name": "T", "launches": "torpedo", "to_hit": "d6"}), "rolls no to_hit"),
        (armed({"name": "T", "launches": "torpedo", "rules": ["ciws"]}), "not for a launcher"),
        (armed({"name": "T", "launches": "viper"}), "is a fighter, not a missile or a torpedo"),
        (armed(TUBE), "carries no nuclear torpedoes"),
        (armed(GUN | {"count": 150}, GUN | {"count": 51}), "201 weapons: the limit is 200"),
        (SHIP | {"specials": ["nuclear payload (2)"]}, "nothing to launch it"),
        (armed({"name": "T", "launches": "cylon-missile"}, specials=["nuclear payload (2)"]), "nothing to launch it"),
        (armed(TUBE, specials=["nuclear payload"]), "Say how many"),
        (SHIP | {"specials": ["respawn"]}, "for fighters only"),
        (SHIP | {"specials": ["boarding party"]}, "for fighters only"),
        (SHIP | {"specials": ["ccia", "CCIA"]}, "listed twice"),
        (SHIP | {"specials": ["ccia 2"]}, "takes no number"),
        (SHIP | {"specials": ["tacticl net"]}, "Did you mean 'tactical net'?"),
        (SHIP | {"specials": [{"name": "Jump"}]}, "needs a value for text"),
        (SHIP | {"hangar": [{"craft": "raider", "squadrons": 4}]}, "needs a command rating"),
        (SHIP | {"hangar": [{"craft": "raider", "squadrons": 9, "command": 4}]}, "never runs out"),
        (SHIP | {"hangar": [{"craft": "viper", "command": 4}]}, "has no Respawn"),
        (SHIP | {"hangar": [{"craft": "viper"}]}, "Say how many squadrons"),
        (SHIP | {"hangar": [{"craft": "vipr", "squadrons": 4}]}, "Did you mean 'Viper'?"),
        (SHIP | {"hull": 1999, "hangar": [{"craft": "viper", "squadrons": 2}]}, "2,001 boxes: the limit is 2,000"),
        (SHIP | {"hull": 0}, "from 1 to 2,000, but found '0'"),
        (SHIP | {"defense": 8}, "never defense"),
        (SHIP | {"speed": "Max 4"}, "Write 'turn: lumbering'"),
        (SHIP | {"turn": "lumbering"}, "Write 'speed: Max 2'"),
        (SHIP | {"troops": "marine"}, "Did you mean 'marines'?"),
        (SHIP | {"kind": "figter"}, "Did you mean 'fighter'?"),
        (SHIP | {"game": "batlefleet"}, "Did you mean 'battlefleet'?"),
        (SHIP | {"picture": "absent.png"}, "There is no picture"),
        (SHIP | {"picture": "fleet.yaml"}, "Cannot read 'fleet.yaml' as a PNG"),
        (FIGHTER | {"armor": 8}, "neither armor nor hull"),
        (FIGHTER | {"weapons": [without(GUN, "arcs")]}, "CIWS"),
        (FIGHTER | {"weapons": [{"name": "T", "launches": "cylon-missile"}]}, "not missiles"),
        (without(MISSILE, "damage"), "needs damage dice"),
        (MISSILE | {"rules": ["nuclear detonation"]}, "always does 4d12"),
        (MISSILE | {"rules": ["ciws"]}, "is for guns"),
    ],
)
def test_each_fault_gets_exactly_one_message(faulty, says):
    (problem,) = problems(faulty)
    assert says in problem


def test_every_problem_of_one_ship_is_found_at_once_and_at_its_place():
    found = problems(
        "name: Wreck\nhul: 20\narmor: eight\nspeed: 2\nturn: 1\n"
        "weapons:\n"
        "  - {name: A, arcs: F, damage: 4d9}\n"
        "  - {name: B, arcs: F, to_hit: 2d7, damage: 4d9}\n"
        "specials: [tacticl net, nuclear payload (2)]\n"
        "hangar:\n"
        "  - {craft: raider, squadrons: 2}\n"
        "  - {craft: ghost, squadrons: 2}\n"
    )
    assert [problem.split(": ")[0] for problem in found] == [
        "2:1",
        "3:8",
        "7:5",
        "8:32",
        "9:12",
        "9:25",
        "11:13",
        "12:13",
    ]


def test_a_misspelt_key_causes_no_second_complaint():
    assert problems(armed(without(GUN, "to_hit") | {"to_hti": "2d12"})) == [
        "10:3: Unknown key 'to_hti'. Did you mean 'to_hit'?"
    ]
