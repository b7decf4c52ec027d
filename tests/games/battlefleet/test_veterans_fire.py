"""The veteran fires, launches and steers as a player would."""

from random import Random

import pytest

from sheets.games.battlefleet.captains.veteran import veteran_captain
from sheets.games.battlefleet.engine.corrections import CorrectUnit
from sheets.games.battlefleet.engine.events import MissilesLost, MissileStruck
from sheets.games.battlefleet.engine.missile_movement import hexes_in_reach
from sheets.games.battlefleet.engine.orders import Fire, FireFlak, Launch, MoveSquadron
from sheets.games.battlefleet.engine.state import Choice
from sheets.games.battlefleet.rules.condition import Boarders
from sheets.games.battlefleet.rules.numbers import TROOP_DIE
from sheets.games.battlefleet.rules.turn import Phase
from sheets.hexes.facings import steps
from tests.prepared_battle import CIWS, FLAK, FLAK_GUN, GUN, PreparedBattle, at, blue, craft, launcher, red

PRIZE = [{"side": "colonial", "capture": "Ship 2", "result": "win"}, {"wreck": "Ship 2", "result": "draw"}]
CYLONS_WIN_ON_TIME = {"side": "cylon", "survive": "Ship 2", "result": "win"}
NUKES = {"weapons": [launcher("Fish")], "specials": "nuclear payload (1)"}


def advice(battle, choice, kind=object, turn=None):
    battle.until(choice, "Colonial", turn)
    orders = veteran_captain(battle.state.view("Colonial"), battle.state.decision, Random(1))
    return [order for order in orders if isinstance(order, kind)]


def fly(battle, turns):
    """The veteran steers what has been launched, and nothing else happens."""
    for turn in turns:
        if any(not salvo.strikes for salvo in battle.state.salvos.values()):
            battle.order(*advice(battle, Choice.MOVE_MISSILES, turn=turn)).through(turn, Phase.MISSILE_MOVEMENT)
    return [event.target for event in battle.events(MissileStruck)]


def launches_nukes(battle):
    return any("Nuclear" in order.missile for order in advice(battle, Choice.FIRE, Launch))


def test_a_torpedo_is_aimed_at_a_ship_that_stands_still_wherever_a_launch_can_reach_it():
    battle = PreparedBattle(blue("0318", weapons=[launcher("Fish")]), red("3001"))
    battle.until(Choice.FIRE, "Colonial")

    def line_of(launch):
        return {each for hexes in steps(launch.at, launch.facing, 12) for each in hexes}

    lines = [line_of(order) for order in battle.legal("1") if isinstance(order, Launch)]
    places = {each for line in lines for each in line if each.is_on(battle.state.board.grid)}
    far = sorted(each for each in places if at("0318").distance(each) > 7)
    assert len(far) > 40
    for place in far:
        (launch,) = advice(battle.order(CorrectUnit("2", at=place)), Choice.FIRE, Launch)
        assert place in line_of(launch)


@pytest.mark.parametrize(("start", "facing"), [("0608", 3), ("1408", 9)])
def test_a_missile_leads_a_moving_target(start, facing):
    battle = PreparedBattle(blue("1019", weapons=[launcher()]), red(start, facing=facing, velocity=4, speed=0, turn=0))
    assert fly(battle.order(*advice(battle, Choice.FIRE)), [1, 2]) == ["2"]


def test_a_launch_fans_out_over_a_ship_that_can_dodge():
    def hexes_covered(count):
        battle = PreparedBattle(blue("1018", weapons=[launcher("Fish", count)]), red("1008", speed=3))
        fly(battle.order(*advice(battle, Choice.FIRE)), [1])
        covered = {each for salvo in battle.state.salvos.values() for each in hexes_in_reach(salvo)}
        return len(covered.intersection(at("1008").within(3)))

    assert hexes_covered(3) >= 2 * hexes_covered(1) > 0


def test_missiles_go_round_terrain():
    wall = {"type": "asteroids", "at": ["0909", "1009", "1109"], "destroys": "missiles"}
    ships = blue("1018", weapons=[launcher(count=2)]), red("1003", immobile=True)
    battle = PreparedBattle(*ships, features=[wall], missile_life=3)
    assert fly(battle.order(*advice(battle, Choice.FIRE)), [1, 2, 3]) == ["2", "2"]
    assert not battle.events(MissilesLost)


@pytest.mark.parametrize(("life", "wall", "launches"), [(3, False, True), (2, False, False), (3, True, False)])
def test_nothing_is_launched_that_cannot_arrive(life, wall, launches):
    features = [{"type": "asteroids", "from": "0108", "to": "3009", "destroys": "missiles"}] * wall
    ships = blue("1018", weapons=[launcher()]), red("1003", immobile=True)
    assert bool(advice(PreparedBattle(*ships, features=features, missile_life=life), Choice.FIRE, Launch)) == launches


def test_a_missile_does_not_stop_in_its_own_ships_way():
    def stop(*friend):
        battle = PreparedBattle(blue("1019", weapons=[launcher()]), red("1006", immobile=True), *friend)
        fly(battle.order(*advice(battle, Choice.FIRE)), [1])
        (salvo,) = battle.state.salvos.values()
        return salvo.at

    usual = stop()
    start = usual._replace(row=usual.row - 4)
    assert stop(blue(str(start), facing=6, velocity=2, speed=0)).distance(usual) > 1


def prize_battle(damage, boarders=0, on_time=CYLONS_WIN_ON_TIME, **keys):
    battle = PreparedBattle(
        blue("1010", weapons=[GUN, launcher(count=6)]), red("1005", damage=damage), objectives=[*PRIZE, on_time], **keys
    )
    battle.until(Choice.FIRE, "Colonial")
    if boarders:
        party = Boarders("Colonial", TROOP_DIE["centurions"], boarders)
        battle["2"].condition = battle["2"].condition._replace(boarders=(party,))
    return battle


def test_a_prize_is_weakened_but_not_wrecked_when_its_capture_is_likely():
    assert advice(prize_battle(0, boarders=3, turns=6), Choice.FIRE, Fire)
    assert not advice(prize_battle(17, boarders=3, turns=6), Choice.FIRE, Fire | Launch)


def test_it_plays_for_the_draw_when_a_capture_is_out_of_reach():
    orders = advice(prize_battle(12, boarders=3, turns=1), Choice.FIRE)
    assert {Fire, Launch} <= set(map(type, orders))


def test_it_does_not_play_for_the_draw_when_it_will_win_on_time():
    battle = prize_battle(12, on_time={"side": "colonial", "survive": "Ship 1", "result": "win"}, turns=1)
    assert not advice(battle, Choice.FIRE, Fire | Launch)


def test_the_rest_of_a_salvo_turns_away_from_a_prize_that_has_had_enough():
    battle = prize_battle(13, boarders=2, turns=6)
    battle.order(Launch("1", "Dart", 6, at("1009"), 12))
    assert 0 < len(fly(battle, [1])) < 6


@pytest.mark.parametrize(("weapon", "is_shelled"), [(CIWS, False), (GUN, True)])
def test_a_captured_ship_that_scores_nothing_is_shelled_only_if_it_can_fight(weapon, is_shelled):
    ships = blue("1010", weapons=[GUN]), blue("1005", weapons=[weapon]), red("3020")
    battle = PreparedBattle(*ships, objectives=[{"side": "colonial", "wreck": "Ship 3", "points": 1}])
    battle.until(Choice.MOVE_SHIPS)
    battle["2"].condition = battle["2"].condition._replace(captor="Cylon")
    battle["2"].update()
    assert any(order.target == "2" for order in advice(battle, Choice.FIRE, Fire)) == is_shelled


@pytest.mark.parametrize(("friend", "launches"), [("1005", False), ("1505", True)])
def test_a_nuke_is_not_set_off_beside_a_friend(friend, launches):
    battle = PreparedBattle(blue("1010", **NUKES), red("1004"), blue(friend, damage=15))
    assert launches_nukes(battle) == launches


@pytest.mark.parametrize(("damage", "turns", "launches"), [(0, 9, False), (19, 9, True), (0, 2, True)])
def test_nukes_are_kept_for_a_sure_hit_until_it_is_nearly_too_late(damage, turns, launches):
    battle = PreparedBattle(
        blue("1015", damage=damage, **NUKES), red("1005", weapons=[GUN | {"count": 2}]), turns=turns
    )
    assert launches_nukes(battle) == launches


@pytest.mark.parametrize("facing", [2, 3, 6, 9])
def test_a_bomber_lays_its_torpedoes_across_the_course_of_a_moving_ship(facing):
    ships = blue("0119"), red("1510", facing=facing, velocity=2, speed=0, turn=0), craft("Hornet", "colonial", "0101")
    battle = PreparedBattle(*ships)
    battle.until(Choice.LAUNCH_TORPEDOES)
    bomber = battle.state.decision.waiting[0]
    battle.order(CorrectUnit(bomber, at=battle["2"].at._replace(row=battle["2"].at.row - 2)))
    assert set(fly(battle.order(*advice(battle, Choice.LAUNCH_TORPEDOES)), [2])) == {"2"}


def test_bombers_cover_different_hexes():
    bombers = craft("Hornet", "colonial", "1507"), craft("Hornet", "colonial", "1607")
    battle = PreparedBattle(blue("0119"), red("1511", speed=4), *bombers)
    for _ in bombers:
        battle.order(*advice(battle, Choice.LAUNCH_TORPEDOES))
    first, second = (hexes_in_reach(salvo).intersection(at("1511").within(4)) for salvo in battle.state.salvos.values())
    assert len(first | second) >= len(first) + 3


@pytest.mark.parametrize(("enemy", "fires"), [("1001", False), ("1014", True)])
def test_a_hidden_ship_shows_itself_only_for_a_good_shot(enemy, fires):
    battle = PreparedBattle(blue("1019", weapons=[GUN], hidden=True), red(enemy, weapons=[GUN]), turns=6)
    assert bool(advice(battle, Choice.FIRE, Fire)) == fires


@pytest.mark.parametrize(("facing", "uses_flak"), [(6, True), (3, False)])
def test_flak_is_kept_for_missiles_that_can_strike(facing, uses_flak):
    battle = PreparedBattle(blue("1013", weapons=[FLAK_GUN]), red("1001", weapons=[launcher("Fish", 6)]))
    battle.until(Choice.FIRE, "Cylon")
    battle.order(Launch("2", "Fish", 6, at("1002"), facing))
    assert bool(advice(battle, Choice.FIRE, FireFlak, turn=2)) == uses_flak


@pytest.mark.parametrize(("turns", "target"), [(9, "2"), (1, "3")])
def test_on_the_last_turn_it_fires_on_the_ship_that_it_can_still_wreck(turns, target):
    enemies = red("1005", weapons=[GUN | {"count": 6}]), red("1505", hull=60, damage=56)
    battle = PreparedBattle(
        blue("1010", weapons=[GUN]), *enemies, objectives=[{"wreck": "enemy", "points": 1}], turns=turns
    )
    assert [order.target for order in advice(battle, Choice.FIRE, Fire)] == [target]


@pytest.mark.parametrize(("damage", "is_strafed"), [(0, True), (19, False)])
def test_fighters_strafe_a_prize_before_any_other_ship_until_that_could_wreck_it(damage, is_strafed):
    ships = blue("0102"), red("1005", damage=damage, weapons=[FLAK]), red("1014", armor=7, weapons=[GUN])
    boarders = Boarders("Colonial", TROOP_DIE["centurions"], 3)
    battle = PreparedBattle(*ships, craft("Wasp", "colonial", "1010"), objectives=[*PRIZE, CYLONS_WIN_ON_TIME], turns=6)
    battle.until(Choice.MOVE_SQUADRONS, "Colonial")
    battle["2"].condition = battle["2"].condition._replace(boarders=(boarders,))
    (move,) = advice(battle, Choice.MOVE_SQUADRONS, MoveSquadron)
    assert (move.at.distance(battle["2"].at) == 1) == is_strafed
