"""Ships declare their fire, and its damage counts from the end of the phase."""

import pytest

from sheets.games.battlefleet.engine.corrections import CorrectUnit
from sheets.games.battlefleet.engine.orders import (
    DestroySpecial,
    DestroyWeapon,
    Fire,
    FireFlak,
    Launch,
    Pass,
)
from sheets.games.battlefleet.engine.state import Choice
from sheets.games.battlefleet.rules.condition import Condition
from sheets.games.battlefleet.rules.criticals import Critical
from tests.prepared_battle import CIWS, FLAK, FLAK_GUN, GUN, PreparedBattle, at, blue, craft, launcher, red

HIT = [10, 10]


def firing(*ships, **keys):
    battle = PreparedBattle(*ships, **keys)
    battle.until(Choice.FIRE, "Colonial")
    return battle


def test_no_die_is_rolled_until_all_of_a_sides_fire_is_declared():
    battle = firing(blue("0505", weapons=[GUN | {"count": 2}]), blue("0507", weapons=[GUN]), red("1005"), red("1007"))
    battle.order(Fire("1", (1,), "3"), Fire("1", (2,), "4"), Pass("1"), Fire("2", (1,), "3"))
    assert battle.rolls("to hit") == []
    assert battle.through(1, 4).rolls("to hit") == ["2d10"] * 3


def test_a_ship_that_is_wrecked_still_fires_and_both_can_go_together():
    battle = firing(blue("0505", hull=5, weapons=[GUN]), red("1005", hull=5, weapons=[GUN]))
    battle.load(to_hit=HIT * 2, damage=[12, 12, 12, 1]).order(Fire("1", (1,), "2"))
    assert (battle.until(Choice.FIRE, "Cylon"), battle["2"].hull_left) == (["2"], 5)
    battle.order(Fire("2", (1,), "1")).through(1, 4)
    assert (battle.state.outcome.winner, battle.state.ships, battle.rolls("critical")) == (None, {}, [])


def test_what_cannot_be_declared():
    forward = GUN | {"arcs": "F", "to_hit": "1d6"}
    ships = blue("1010", weapons=[forward, CIWS, FLAK]), red("1004"), red("1003"), red("1012"), blue("1008")
    battle = firing(*ships, craft("Wasp", "cylon", "1009"))
    assert battle.refusal(Fire("1", (1,), "3")) == battle.refusal(Fire("1", (1,), "4")) == "to-hit"
    assert battle.refusal(Fire("1", (1,), "Ws1")) == "defense"
    assert battle.refusal(Fire("1", (2,), "2")) == battle.refusal(Fire("1", (2,), "Ws1", Critical.REACTOR)) == "ciws"
    assert battle.refusal(Fire("1", (3,), "2")) == "to-hit"
    assert battle.refusal(Fire("1", (1,), "5")) == battle.refusal(Fire("1", (1, 1), "2")) == "ship-shooting"
    assert battle.legal("1") == [Fire("1", (1,), "2"), Fire("1", (2,), "Ws1"), Pass("1")]
    assert battle.order(Fire("1", (1,), "2")).refusal(Fire("1", (1,), "2")) == "ship-shooting"


def test_the_attacker_picks_the_weapon_and_the_special_that_criticals_destroy():
    target = red("1005", weapons=[GUN, FLAK], specials="ccia, tactical net")
    battle = firing(blue("0505", weapons=[GUN | {"damage": "4d12"}]), target).load(
        to_hit=HIT, damage=[8, 8, 9, 9], critical=[3, 1]
    )
    battle.order(Fire("1", (1,), "2"))
    assert battle.until(Choice.DESTROY_SPECIAL, "Colonial") == ["2"]
    assert battle.refusal(DestroySpecial("2", "dogfight")) == "special-system"
    battle.order(DestroySpecial("2", "ccia"))
    assert battle.refusal(DestroyWeapon("2", 3)) == "weapon-system"
    battle.order(DestroyWeapon("2", 2))
    assert battle["2"].condition == Condition(6, weapons_destroyed={2}, specials_destroyed={"ccia"})
    assert (battle["2"].can.reactive_fire, battle["2"].can.infiltrates) == ([], False)


def test_a_ships_ciws_deals_1_and_scores_the_critical_that_it_names():
    battle = firing(blue("0505", weapons=[CIWS]), red("0506", weapons=[FLAK])).load(
        damage=[10, 9], special_critical=[4]
    )
    battle.order(Fire("1", (1,), "2", Critical.BRIDGE)).through(1, 4)
    assert (battle["2"].condition, battle.rolls("flak")) == (Condition(1, bridge_damaged=True), [])


@pytest.mark.parametrize(("face", "salvos", "squadrons"), [(7, 1, 1), (8, 1, 0), (9, 0, 0)])
def test_one_flak_roll_is_compared_with_everything_in_the_hex_friend_or_foe(face, salvos, squadrons):
    ships = (
        blue("0505", weapons=[FLAK_GUN]),
        red("0520", weapons=[launcher(count=5)]),
        craft("Wasp", "colonial", "0518"),
    )
    battle = PreparedBattle(*ships).load(flak=[face])
    battle.until(Choice.FIRE, "Cylon")
    battle.order(Launch("2", "Dart", 5, at("0519"), 12)).until(Choice.FIRE, "Colonial", turn=2)
    battle.order(CorrectUnit("Ws1", at=at("0513")), FireFlak("1", (1,), at("0513"))).through(2, 4)
    assert (len(battle.salvos()), len(battle.state.squadrons), battle.rolls("flak")) == (salvos, squadrons, ["1d10"])


def test_a_ships_flak_goes_to_one_hex_in_arc_and_in_reach():
    guns = FLAK_GUN | {"count": 2, "arcs": "F", "to_hit": "1d8"}
    battle = firing(blue("1010", weapons=[guns, GUN]), red("2818"))
    assert (
        battle.refusal(FireFlak("1", (1,), at("1001"))) == battle.refusal(FireFlak("1", (1,), at("1012"))) == "to-hit"
    )
    assert battle.refusal(FireFlak("1", (3,), at("1005"))) == "flak-mode"
    battle.order(FireFlak("1", (1,), at("1002")))
    assert battle.refusal(FireFlak("1", (2,), at("1005"))) == "flak-mode"


def test_a_ciws_rolls_against_one_missile_at_a_time():
    ships = blue("1010", weapons=[CIWS | {"count": 2}]), red("1002", weapons=[launcher(count=5)])
    battle = PreparedBattle(*ships).load(CIWS=[9, 9, 1, 10])
    battle.until(Choice.FIRE, "Cylon")
    battle.order(Launch("2", "Dart", 5, at("1003"), 6)).until(Choice.FIRE, "Colonial", turn=2)
    assert battle.order(Fire("1", (1, 2), "Dr1")).through(2, 4).salvos() == [("1009", 3)]


def test_missiles_cannot_be_shot_in_the_phase_that_launches_them():
    battle = firing(blue("1010", weapons=[launcher()]), red("1008", weapons=[CIWS, FLAK_GUN])).load(flak=[10])
    battle.order(Launch("1", "Dart", 1, at("1009"), 12)).until(Choice.FIRE, "Cylon")
    assert battle.refusal(Fire("2", (1,), "Dr1")) == "ship-shooting"
    assert battle.order(FireFlak("2", (2,), at("1009"))).through(1, 4).salvos() == [("1009", 1)]


def test_of_two_attackers_each_chooses_for_its_own_criticals():
    ships = blue("0505", weapons=[GUN]), red("1005", weapons=[GUN]), red("1007", side="Pirate", weapons=[GUN])
    battle = firing(*ships).load(to_hit=HIT * 2, damage=[8, 9, 8, 8], critical=[3])
    battle.order(Fire("1", (1,), "2")).until(Choice.FIRE, "Pirate")
    battle.order(Fire("3", (1,), "2")).until(Choice.DESTROY_WEAPON)
    assert battle.state.decision.team == "Pirate"


@pytest.mark.parametrize(
    ("feature", "target", "can_fire"),
    [
        ({"at": "1007", "blocks_fire": True}, "1004", False),
        ({"at": "1004", "blocks_fire": True}, "1004", True),
        ({"at": "1110", "blocks_fire": True}, "1210", True),
        ({"at": ["1110", "1111"], "blocks_fire": True}, "1210", False),
        ({"at": "1007", "shelters": True}, "1004", True),
        ({"at": "1004", "shelters": True}, "1004", False),
    ],
)
def test_terrain_blocks_fire_or_shelters(feature, target, can_fire):
    battle = firing(blue("1010", weapons=[GUN]), red(target), features=[{"type": "nebula"} | feature])
    assert (Fire("1", (1,), "2") in battle.legal("1")) == can_fire


def test_a_sheltered_ship_cannot_fire():
    ships = blue("1010", weapons=[GUN]), blue("1210", weapons=[GUN]), red("1004")
    assert firing(*ships, features=[{"type": "nebula", "at": "1010", "shelters": True}]).state.decision.waiting == ["2"]
