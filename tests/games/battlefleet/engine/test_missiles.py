"""Missiles and torpedoes are launched, fly, strike whatever is in the way, and run out of fuel."""

import pytest

from sheets.games.battlefleet.engine.blasts import blast
from sheets.games.battlefleet.engine.orders import (
    Fire,
    Launch,
    MoveMissiles,
    Pass,
)
from sheets.games.battlefleet.engine.state import Choice
from sheets.games.battlefleet.engine.units import Source
from sheets.games.battlefleet.log import sentences
from sheets.games.battlefleet.log.names import Names
from sheets.games.battlefleet.log.summary import happenings
from tests.prepared_battle import FLAK, GUN, PreparedBattle, at, blue, craft, launcher, red


def launched(*ships, launch, **keys):
    battle = PreparedBattle(*ships, **keys)
    battle.until(Choice.FIRE, "Colonial")
    battle.order(launch).until(Choice.MOVE_MISSILES)
    return battle


def test_a_launch_is_next_to_the_ship_in_arc_and_never_into_it():
    battle = PreparedBattle(blue("1010", weapons=[launcher(count=2, arcs="F")]), red("1011"))
    battle.until(Choice.FIRE)
    assert [(str(each.at), each.facing) for each in battle.legal("1")[:-1]] == [
        ("1009", hour) for hour in range(1, 13) if hour != 6
    ]
    for count, where, facing in ((1, "1009", 6), (1, "1008", 12), (1, "1110", 12), (3, "1009", 12), (0, "1009", 12)):
        assert battle.refusal(Launch("1", "Dart", count, at(where), facing)) == "launching"
    battle.order(Launch("1", "Dart", 1, at("1009"), 12), Launch("1", "Dart", 1, at("1009"), 5))
    assert battle.legal("1") == [Pass("1")]
    battle.until(Choice.MOVE_MISSILES)
    assert battle.refusal(MoveMissiles("Dr2", 6)) == "launching"


@pytest.mark.parametrize(("missile", "later_facings"), [("Dart", {1, 2, 12}), ("Fish", {1})])
def test_a_missile_turns_on_every_move_and_a_torpedo_on_its_first(missile, later_facings):
    battle = launched(
        blue("0519", weapons=[launcher(missile)]), red("2818"), launch=Launch("1", missile, 1, at("0518"), 12)
    )
    (label,) = battle.state.salvos
    assert {each.facing for each in battle.legal(label)} == {11, 12, 1}
    assert battle.order(MoveMissiles(label, 1)).salvos() == [("0813", 1)]
    battle.until(Choice.MOVE_MISSILES, turn=2)
    assert {each.facing for each in battle.legal(label)} == later_facings


def test_a_missile_strikes_the_first_ship_in_its_way_even_a_friend_and_passes_squadrons():
    ships = blue("1015", weapons=[launcher()]), blue("1011"), red("1009"), craft("Wasp", "cylon", "1013")
    battle = launched(*ships, launch=Launch("1", "Dart", 1, at("1014"), 12)).load(damage=[10]).through(1, 5)
    assert ([battle[each].hull_left for each in "23"], list(battle.state.squadrons), battle.salvos()) == (
        [17, 20],
        ["Ws1"],
        [],
    )


@pytest.mark.parametrize(("via", "hull"), [((), 20), (("1310",), 15)])
def test_on_a_line_the_player_picks_the_hex(via, hull):
    battle = launched(blue("0910", weapons=[launcher()]), red("1310"), launch=Launch("1", "Dart", 1, at("1010"), 3))
    battle.load(damage=[12]).order(MoveMissiles("Dr1", 3, tuple(map(at, via)))).through(1, 5)
    assert battle["2"].hull_left == hull


def test_a_salvo_can_split():
    battle = launched(
        blue("1015", weapons=[launcher(count=5)]), red("2818"), launch=Launch("1", "Dart", 5, at("1014"), 12)
    )
    assert battle.refusal(MoveMissiles("Dr1", 12, count=6)) == "missile"
    battle.order(MoveMissiles("Dr1", 1, count=2), MoveMissiles("Dr1", 12))
    assert {str(each.at): each.labels for each in battle.state.salvos.values()} == {
        "1008": ["Dr1", "Dr2", "Dr3"],
        "1310": ["Dr4", "Dr5"],
    }


@pytest.mark.parametrize(("life", "target", "hull"), [(2, "1510", 19), (2, "1710", 20), (None, "1710", 19)])
def test_a_missile_burns_out_after_its_last_move(life, target, hull):
    ships = blue("0209", weapons=[launcher()]), red(target)
    battle = launched(*ships, launch=Launch("1", "Dart", 1, at("0310"), 3), **({"missile_life": life} if life else {}))
    assert (battle.load(damage=[8]).through(3, 5)["2"].hull_left, battle.salvos()) == (hull, [])


@pytest.mark.parametrize("features", [[], [{"type": "asteroids", "at": "1003", "destroys": "missiles"}]])
def test_a_missile_is_lost_off_the_map_and_in_terrain(features):
    ships = blue("1006", weapons=[launcher()]), red("1002" if features else "2818")
    battle = launched(*ships, launch=Launch("1", "Dart", 1, at("1005"), 12), features=features).through(1, 5)
    assert (battle.salvos(), battle.rolls("damage")) == ([], [])


@pytest.mark.parametrize(
    ("friend", "hull"),
    [
        (red("1405"), 15),
        (red("1405", specials="networked"), 20),
        (red("1505", specials="networked"), 15),
        (blue("1405", specials="networked"), 15),
    ],
)
def test_a_networked_ally_within_4_adds_to_reactive_fire(friend, hull):
    ships = blue("1010", weapons=[launcher()]), red("1005", weapons=[FLAK], specials="networked"), friend
    battle = launched(*ships, launch=Launch("1", "Dart", 1, at("1009"), 12)).load(flak=[8], damage=[12])
    assert battle.through(1, 5)["2"].hull_left == hull


def test_missiles_in_flight_do_nothing_once_their_side_has_no_ship():
    battle = PreparedBattle(blue("1010", weapons=[GUN]), red("1005", hull=1, weapons=[launcher()])).load(
        to_hit=[9, 9], damage=[12, 1]
    )
    battle.until(Choice.FIRE, "Colonial")
    battle.order(Fire("1", (1,), "2")).until(Choice.FIRE, "Cylon")
    battle.order(Launch("2", "Dart", 1, at("1006"), 6)).through(1, 8)
    assert (battle.state.outcome.winner, battle.state.phase, battle["1"].hull_left) == ("Colonial", 4, 20)


def test_a_payload_is_launched_one_from_each_tube_until_it_is_spent():
    battle = PreparedBattle(blue("1015", weapons=[launcher("Fish", 2)], specials="nuclear payload (3)"), red("2818"))
    nukes = Launch("1", "Nuclear Torpedo", 2, at("1014"), 12)
    battle.until(Choice.FIRE)
    assert battle.refusal(Launch("1", "Nuclear Torpedo", 3, at("1014"), 12)) == "nuclear-payload"
    assert battle.order(nukes).refusal(Launch("1", "Fish", 1, at("1014"), 12)) == "launching"
    battle.until(Choice.FIRE, turn=2)
    assert (battle.refusal(nukes), battle["1"].condition.nukes_spent) == ("nuclear-payload", 2)


@pytest.mark.parametrize(("flak", "dice"), [(7, ["4d12", "2d12", "1d12"]), (8, [])])
def test_a_nuke_strikes_all_within_2_hexes_once_unless_it_is_shot_down(flak, dice):
    carrier = blue("1015", weapons=[launcher("Fish")], specials="nuclear payload (1)")
    ships = (
        carrier,
        red("1010", facing=6, hexes=2, weapons=[FLAK]),
        blue("1008", facing=6, hexes=2),
        red("1210"),
        red("1310"),
    )
    battle = launched(
        *ships, craft("Wasp", "colonial", "0810"), launch=Launch("1", "Nuclear Torpedo", 1, at("1014"), 12)
    )
    battle.load(flak=[flak], blast=[8]).through(1, 5)
    assert (battle.rolls("damage"), bool(battle.state.squadrons)) == (dice, not dice)


@pytest.mark.parametrize(("faces", "told"), [([1, 1, 1], "spares Darts Dr1–3"), ([9, 1, 12], "destroys Darts Dr2–3")])
def test_a_blast_names_each_missile_of_a_salvo_once(faces, told):
    ships = blue("1010", weapons=[launcher(count=3)]), red("1012")
    battle = PreparedBattle(*ships)
    battle.until(Choice.FIRE, "Colonial")
    battle.order(Launch("1", "Dart", 3, at("1011"), 3)).load(blast=faces).roller.log.clear()
    blast(battle.state, battle["2"], Source.REACTORS, None, battle.roller)
    names = Names(battle.state.setup, str)
    texts = [sentences.told(each, names).text for each in happenings(battle.events(object), names)]
    assert [text for text in texts if "explosion" in text and "Dart" in text] == [f"The explosion {told}."]


def test_a_squadron_can_shoot_a_missile_in_its_own_hex():
    battle = PreparedBattle(
        blue("0101"), red("2020"), craft("Wasp", "colonial", "1005"), craft("Fish", "cylon", "1011", facing=12)
    )
    battle.until(Choice.ATTACK, "Colonial")
    assert (battle.salvos(), battle.legal("Ws1")[0].target) == ([("1005", 1)], next(iter(battle.state.salvos)))
