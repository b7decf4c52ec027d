"""A player's own objectives score for that player alone, and the veteran leans toward them."""

from random import Random

import pytest

from sheets.fate import Fate
from sheets.games.battlefleet.captains.secrets import knowing_secrets
from sheets.games.battlefleet.captains.veteran import veteran_captain
from sheets.games.battlefleet.engine.corrections import CorrectUnit
from sheets.games.battlefleet.engine.orders import Attack, Escape, Fire, MoveSquadron
from sheets.games.battlefleet.engine.scoring import player_points, scores
from sheets.games.battlefleet.engine.state import Choice
from sheets.games.battlefleet.rules.criticals import Critical
from tests.prepared_battle import GUN, PreparedBattle, at, blue, craft, red

GATE = {"type": "zone", "at": ["1010", "1012"], "label": "Gate"}


def cains(**keys):
    return {"player": "cain", "points": 3} | keys


def two_admirals(*objectives, cain="0505", adama="0510", **keys):
    ships = blue(cain, player="Cain"), blue(adama, player="Adama"), red("2005", specials="ccia"), red("2010")
    return PreparedBattle(*ships, craft("Wasp", "cylon", "2515"), objectives=list(objectives), features=[GATE], **keys)


def changed(battle, label, **condition):
    battle.through(1, 1)
    return battle.order(CorrectUnit(label, condition=battle[label].condition._replace(**condition)))


@pytest.mark.parametrize(
    ("objective", "label", "change", "points"),
    [
        (cains(wreck="Ship 3"), "3", {"damage": 20}, 3),
        (cains(wreck="Ship 3"), "4", {"damage": 20}, 0),
        (cains(wreck="enemy", points="hull"), "4", {"damage": 20}, 20),
        (cains(wreck="Ship 3", special="ccia"), "3", {"specials_destroyed": frozenset({"ccia"})}, 3),
        (cains(damage="Ship 3"), "3", {"damage": 4}, 12),
        (cains(capture="Ship 3"), "3", {"captor": "Colonial"}, 3),
        (cains(survive="own"), "3", {}, 3),
        (cains(survive="own"), "1", {"damage": 20}, 0),
        (cains(survive="colonial"), "3", {}, 6),
    ],
)
def test_the_points_are_the_players_and_decide_nothing(objective, label, change, points):
    battle, without = (changed(two_admirals(*each, turns=2), label, **change) for each in ([objective], []))
    state = battle.through(2, 8).state
    assert (player_points(state), scores(state)) == ({"Cain": points}, {})
    assert state.outcome == without.through(2, 8).state.outcome


def test_a_squadron_can_be_a_players_target():
    battle = two_admirals(cains(wreck="Wasp"), turns=2).through(1, 1)
    (wasp,) = battle.state.squadrons
    assert player_points(battle.state) == {"Cain": 0}
    assert player_points(battle.order(CorrectUnit(wasp, Fate.WRECKED)).state) == {"Cain": 3}


def test_a_side_that_loses_on_points_is_not_saved_by_its_players():
    battle = two_admirals(cains(survive="own", points=99), {"side": "cylon", "survive": "own", "points": 1}, turns=1)
    state = battle.through(1, 8).state
    assert (state.outcome.winner, scores(state)) == ("Cylon", {"Colonial": 0, "Cylon": 2})


def test_a_ship_has_survived_a_battle_that_ends_early_and_no_player_can_prolong_it():
    battle = two_admirals(cains(survive="own"), cains(hold="Gate"), turns=5)
    assert player_points(changed(battle, "3", damage=20).state) == {"Cain": 0}
    state = changed(battle, "4", damage=20).through(5, 8).state
    assert (state.turn, player_points(state)) == (1, {"Cain": 3})


@pytest.mark.parametrize(("places", "points"), [({"cain": "1010"}, 3), ({"adama": "1010"}, 0)])
def test_a_player_holds_a_zone_with_a_ship_of_their_own(places, points):
    battle = two_admirals(cains(hold="Gate", turn=1), turns=3, **places)
    assert player_points(battle.through(1, 8).state) == {"Cain": points}


def test_an_escape_counts_by_the_sides_way_and_opens_no_other():
    way = {"side": "colonial", "escape": "Ship 1", "by": "Gate", "points": 1}
    battle = two_admirals(way, cains(escape="colonial"), cain="1010", adama="1012", turns=3)
    assert battle.until(Choice.ESCAPE) == ["1"]
    state = battle.order(Escape("1")).state
    assert (player_points(state), scores(state)["Colonial"]) == ({"Cain": 3}, 1)


def test_a_prize_scores_once_for_a_player_whatever_the_side_gets():
    objectives = cains(wreck="Ship 3"), cains(capture="Ship 3", points=5), cains(wreck="Ship 3", player="Adama")
    battle = changed(changed(two_admirals(*objectives, turns=2), "3", captor="Colonial"), "3", damage=20)
    assert player_points(battle.through(2, 8).state) == {"Cain": 5, "Adama": 3}


def advice(battle, choice, kind=object, captain=veteran_captain):
    battle.until(choice, "Colonial")
    orders = captain(battle.state.view("Colonial"), battle.state.decision, Random(1))
    return [order for order in orders if isinstance(order, kind)]


def targets(*objectives, captain=veteran_captain, **third):
    ships = blue("1009", weapons=[GUN], player="Cain"), blue("1011", weapons=[GUN], player="Adama")
    battle = PreparedBattle(*ships, red("0710", **third), red("1310"), objectives=list(objectives), turns=9)
    return [order.target for order in advice(battle, Choice.FIRE, Fire, captain)]


@pytest.mark.parametrize(("cain", "adama"), [("3", "4"), ("4", "3")])
def test_each_ship_fires_at_its_own_players_target(cain, adama):
    assert targets(cains(wreck=f"Ship {cain}"), cains(wreck=f"Ship {adama}", player="Adama")) == [cain, adama]


def test_no_ship_leaves_the_target_that_wins_the_battle():
    assert targets(cains(wreck="Ship 4"), {"side": "colonial", "wreck": "Ship 3", "result": "win"}) == ["3", "3"]


def test_a_secret_changes_the_orders_only_of_a_captain_that_has_been_told_it():
    secrets = [cains(wreck=f"Ship {label}", hidden=True) for label in "34"]
    assert [targets(each) for each in secrets] == [targets(), targets()]
    assert [targets(each, captain=knowing_secrets(veteran_captain))[0] for each in secrets] == ["3", "4"]


@pytest.mark.parametrize(("label", "where"), [("2", "0610"), ("3", "1410")])
def test_a_squadron_follows_its_carriers_player(label, where):
    carrier = blue("1010", player="Cain", hangar=[{"craft": "Wasp", "squadrons": 1}], launched={"Wasp": 1})
    battle = PreparedBattle(carrier, red("0610"), red("1410"), objectives=[cains(wreck=f"Ship {label}")])
    (move,) = advice(battle, Choice.MOVE_SQUADRONS, MoveSquadron)
    assert move.at.distance(at(where)) == 1
    assert advice(battle.order(move), Choice.ATTACK, Attack)[0].target == label


def test_it_aims_for_the_special_that_a_player_wants():
    ships = blue("1010", weapons=[GUN], player="Cain"), red("1310", specials="ccia")
    battle = PreparedBattle(*ships, objectives=[cains(wreck="Ship 2", special="ccia")])
    assert advice(battle, Choice.FIRE, Fire)[0].critical is Critical.SPECIAL_SYSTEM


def test_a_ship_that_its_player_must_keep_stays_further_off():
    def distance(*objectives):
        ships = blue("1010", facing=3, speed=4, weapons=[GUN], player="Cain"), red("1710", weapons=[GUN], immobile=True)
        (move,) = advice(PreparedBattle(*ships, objectives=list(objectives), turns=9), Choice.MOVE_SHIPS)
        return move.at.distance(at("1710"))

    assert distance(cains(survive="own")) > distance()
