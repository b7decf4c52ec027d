"""The bundled ships."""

from sheets.games.battlefleet.model.traits import WeaponRule
from sheets.games.battlefleet.rules.numbers import STANDARD_NUKE_DEFENSE
from sheets.games.battlefleet.rules.stats import Special
from sheets.names import fold
from tests.builders import BATTLEFLEET, CAPITALS, bundled

DESIGNS = [bundled(name) for name in BATTLEFLEET]
SHIPS = [bundled(name) for name in CAPITALS]
WEAPONS = [weapon for design in DESIGNS for weapon in getattr(design, "weapons", ())]


def test_the_fleet_uses_every_rule():
    traits = [
        trait for each in (*DESIGNS, *WEAPONS) for key in ("specials", "rules") for trait in getattr(each, key, ())
    ]
    flak_mode = {WeaponRule.FLAK_MODE for weapon in WEAPONS if getattr(weapon, "flak", None)}
    assert {trait.rule for trait in traits} | flak_mode == {*Special, *WeaponRule}
    assert len(SHIPS) >= 10
    assert len(DESIGNS) - len(SHIPS) >= 7


def test_the_rulebooks_numbers_are_kept():
    assert {(each.speed, each.hexes) for each in SHIPS if "Battlestar" in each.class_} == {(2, 2)}
    assert {each.hexes for each in SHIPS if each.side == "cylon"} == {1}
    assert {each.armor for each in SHIPS if each.side == "cylon" and each.hangar} == {8}
    assert {str(each.speed) for each in SHIPS if each.is_lumbering} == {"Max 4"}
    assert {str(each.to_hit) for each in WEAPONS if each.name == "Heavy Rail Gun"} == {"2d12"}
    assert {str(each.damage) for each in WEAPONS if each.name == "Rail Gun"} == {"4d9"}
    assert {str(each.damage) for each in WEAPONS if each.name == "Flak Batteries"} == {"3d10"}


def test_every_design_says_that_it_is_ours():
    assert all(design.source.startswith("Unofficial design") for design in DESIGNS)


def test_craft_are_named_as_their_files_so_that_either_finds_them():
    assert all(fold(bundled(name).name) == fold(name) for name in BATTLEFLEET if name not in CAPITALS)


def test_the_bundled_nuke_is_the_standard_one():
    assert bundled("nuclear-torpedo").defense == STANDARD_NUKE_DEFENSE
