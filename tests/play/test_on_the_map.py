from fractions import Fraction

import pytest

from sheets.dice.distribution import decimal, percent
from sheets.games.battlefleet.engine.engine import legal_orders
from sheets.games.battlefleet.engine.orders import Fire, MoveShip, Pass
from sheets.games.battlefleet.play.saved_form import as_saved
from sheets.hexes.grid import Hex
from sheets.saved_battles.history import Conflict
from sheets.saved_battles.open_battle import OpenBattle
from sheets.scenario.in_play import player_orders as orders
from sheets.scenario.in_play.map_screen import SpotKind
from sheets.scenario.in_play.player_orders import Refused
from tests.played_battle import Played

pytestmark = pytest.mark.usefixtures("folder")

DUEL = """
kind: scenario
name: Duel
turns: 3
objectives: [{damage: enemy, points: 1}]
forces:
  - {ship: Gunboat, name: Near, side: colonial, at: 0510, facing: 3, immobile: true}
  - {ship: Gunboat, name: Far, side: cylon, at: 1110, facing: 9, immobile: true}
---
name: Gunboat
hull: 9
armor: 5
speed: 1
turn: 1
weapons: [{name: Gun, arcs: F, to_hit: 1d8, damage: 2d6, count: 2}]
"""


def give(played, *given, side=None, version=None):
    played.give(orders.GiveOrders(list(map(as_saved, given))), side, version)


@pytest.mark.parametrize(("name", "most_taps"), [("first-contact", 10), ("ragnar", 25), ("boarding-action", 25)])
def test_the_suggestions_play_a_battle_to_its_end_in_a_few_taps_a_turn(name, most_taps):
    played, turns = Played(name, captains={"Cylon": "veteran"}), []
    while not played.battle.is_over:
        turns.append(played.battle.turn)
        played.accept()
    assert max(map(turns.count, turns)) <= most_taps
    assert played.told()[-1] == played.battle.ending(None)
    reopened = OpenBattle(played.open.path).history().battle
    assert (reopened.state.units, reopened.command) == (played.battle.state.units, played.battle.command)


def test_ships_go_where_the_suggestion_shows_them():
    played = Played("ragnar", captains={"Cylon": "veteran"})
    played.accept_until("Move ships")
    shown = {piece.label: (piece.at, piece.facing) for piece in played.screen().planned}
    played.accept()
    assert len(shown) == 4
    assert shown == {label: played.battle.state.units[label].position[:2] for label in shown}


def test_a_tapped_ship_offers_every_legal_move_and_marks_those_that_missiles_threaten():
    played = Played("first-contact", captains={"Cylon": "veteran"})
    played.accept_until("Steer missiles")
    played.accept_until("Move ships")
    enemy = next(salvo for salvo in played.battle.state.salvos.values() if salvo.team == "Cylon")
    ship = played.battle.state.units["1"]
    played.give(orders.Correct(enemy.label, {"at": str(ship.at._replace(column=ship.at.column + 7)), "facing": "9"}))
    state = played.battle.state
    spots = played.screen(unit="1").spots
    assert {spot.at for spot in spots} == {move.at for move in legal_orders(state, "1")}
    threatened = [spot for spot in spots if spot.kind is SpotKind.THREATENED]
    assert 0 < len(threatened) < len(spots)
    warnings = [line.text for spot in threatened for line in played.tap(spot).facts if line.is_warning]
    assert any(enemy.label in text for text in warnings)
    chosen = next(spot for spot in spots if spot.kind is SpotKind.OPEN and not spot.is_chosen)
    played.tap(chosen)
    played.accept()
    assert played.battle.state.units["1"].at == chosen.at


def test_a_tapped_target_shows_the_guns_that_bear_and_the_exact_odds():
    played = Played(DUEL, captains={"Cylon": "veteran"})
    guns = played.screen().rows[1]
    hit, penetrates = Fraction(3, 8), 1 - Fraction(4, 6) ** 2
    assert [(pick.text, pick.about) for pick in guns.picks] == [("1 Gun", "38%"), ("2 Gun", "38%")]
    expected = f"{percent(1 - (1 - hit * penetrates) ** 2)} to do damage, {decimal(2 * hit * 1)} on average"
    assert guns.notes[0].lead.startswith(expected)


def test_squadrons_move_as_a_group():
    played = Played("ragnar", captains={"Cylon": "veteran"})
    played.accept_until("Move squadrons")
    vipers = [unit for unit in played.battle.state.squadrons.values() if unit.setup.name == "Viper"]
    aim = max(played.screen(unit="Vp1", group="all").spots, key=lambda spot: (spot.at.row, -abs(spot.at.column - 12)))
    played.tap(aim)
    played.accept()
    ends = [played.battle.state.units[unit.label].at for unit in vipers]
    assert (len(vipers) > 2, len(set(ends)), ends[0]) == (True, len(vipers), aim.at)
    assert all(end.distance(aim.at) < unit.at.distance(aim.at) for end, unit in zip(ends, vipers, strict=True))


def test_an_illegal_order_names_its_rule_and_saves_nothing():
    played = Played("first-contact", captains={"Cylon": "veteran"})
    before = played.open.path.read_bytes()
    with pytest.raises(Refused) as refusal:
        give(played, MoveShip("1", Hex(20, 10), 2, 17))
    assert (refusal.value.rule, played.open.path.read_bytes()) == ("velocity", before)


@pytest.mark.parametrize(
    "order",
    [
        orders.Mark("2", "hull", 3),
        orders.Correct("2", {"facing": "1"}),
        orders.Correct("", {"initiative": "Colonial"}),
        orders.SetCaptain("Cylon", "", "random"),
        orders.SetCaptain("Colonial", "2", "random"),
        orders.AddPoints("Cylon", -5),
        orders.EndBattle("Colonial"),
        orders.EndBattle(None),
        orders.GiveOrders([as_saved(Pass("2"))]),
        orders.GiveOrders([as_saved(Pass())]),
        orders.GiveOrders([{"type": "CorrectUnit", "unit": "1", "velocity": 3}]),
        orders.GiveOrders([{"type": "Docked", "unit": "1"}]),
        orders.GiveOrders([]),
        orders.GoToPhase(5),
    ],
)
def test_a_side_can_order_only_its_own(order):
    played = Played(DUEL)
    for _ in range(2):  # once in each side's decision
        with pytest.raises(Refused):
            played.give(order, "Colonial")
        played.accept()


def test_undo_is_logged_and_gives_the_same_dice_again():
    played = Played(DUEL, captains={"Cylon": "veteran"})
    before = played.battle.state
    played.accept()
    first = played.history.told(None).phases
    played.give(orders.Undo(), "Colonial")
    assert played.battle.state == before
    note = played.history.saved.steps[-1].note
    assert note == "The Colonials took back the last orders for “Ships fire”. The same roll will get the same dice."
    played.open = OpenBattle(played.open.path)
    played.accept()
    assert played.history.told(None).phases == first
    assert played.history.saved.who_played == "Undo was used 1 time."


def test_holding_fire_after_an_undo_does_not_save_the_dice_for_a_later_turn():
    def dice_of_the_next_shot(played):
        played.accept_until("Fire and launch")
        played.accept()
        shots = [
            each for phase in played.history.told(None).phases for each in phase.events if "Near fires" in each.text
        ]
        return [die.face for step in shots[-1].steps for die in step.dice]

    played = Played(DUEL, captains={"Cylon": "veteran"})
    seen = dice_of_the_next_shot(played)
    played.give(orders.Undo())
    give(played, Pass("1"))
    assert dice_of_the_next_shot(played) != seen


def test_the_players_own_dice_are_asked_for_one_by_one_and_used():
    played = Played(DUEL, own_dice=True)
    assert played.history.throw().needs.purpose == "Colonial initiative"
    played.throw(6, 1)
    give(played, Fire("1", (1,), "2"), Pass("1"))
    assert played.history.throw().so_far.text == "Near fires Gun 1 at Far"
    with pytest.raises(Refused, match="still to be thrown"):
        played.mark("1", "hull")
    with pytest.raises(Exception, match="A d8 cannot show 9"):
        played.throw(9)
    played.throw(7, 1)
    played.give(orders.Undo(one_die=True))
    assert played.history.saved.steps[-1].note.endswith("a die, which showed 1.")
    played.throw(6, 5)
    give(played, Pass("2"))
    assert (played.marks("2"), played.battle.scores(None)) == ({"hull": 3}, {"Colonial": 3, "Cylon": 0})


def test_one_ship_can_be_given_to_a_captain_and_taken_back():
    played = Played("ragnar", captains={"Cylon": "veteran"})
    played.give(orders.SetCaptain("Colonial", "1", "cards"))
    assert [line.lead for line in played.screen().orders] == ["Long Haul", "Pilgrim", "Last Light"]
    assert played.battle.state.units["1"].moved_in == 1
    played.give(orders.SetCaptain("Colonial", "1", ""))
    played.accept_until("Fire and launch")
    assert played.screen().title == "Fire and launch"


def test_with_captains_on_every_side_it_stops_after_each_turn():
    played = Played("first-contact", captains={"Colonial": "cards", "Cylon": "veteran"})
    for turn in (1, 2):
        assert (played.battle.turn, played.screen().summary) == (turn, f"Turn {turn} is over.")
        played.accept()


def test_corrections_move_a_ship_and_mark_its_sheet():
    played = Played(DUEL, captains={"Cylon": "veteran"})
    played.give(orders.Correct("2", {"at": "0712", "facing": "9", "velocity": "0", "status": "on the map"}))
    played.mark("2", "weapon 2")
    far = played.battle.state.units["2"]
    assert (far.at, list(far.can.guns)) == (Hex(7, 12), [1])
    assert played.told()[-2:] == ["Far is corrected by hand: hex 0712.", "Far: “Gun 2” is marked by hand."]
    for values, message in (({"at": "9999"}, "not on the map"), ({"at": "0510"}, "Sharing hexes"), ({}, "Nothing")):
        with pytest.raises(Refused, match=message):
            played.give(orders.Correct("2", values))


def test_orders_against_the_same_state_both_count_unless_they_conflict():
    played = Played("ragnar", captains={"Cylon": "veteran"})
    played.accept_until("Move ships")
    version = played.history.version
    whole = played.screen().buttons[0].order
    first, second = (orders.GiveOrders([each]) for each in whole.orders[:2])
    for order in (first, second, orders.Mark("1", "fires", 1), orders.Mark("1", "hull", 4)):
        played.give(order, version=version)
    for order in (whole, first, orders.Mark("1", "hull", 2), orders.Undo()):
        with pytest.raises(Conflict):
            played.give(order, version=version)
    assert played.history.version == version + 4


def test_an_order_from_an_earlier_turn_is_refused_though_it_is_legal_again():
    played = Played(DUEL, captains={"Cylon": "veteran"})
    order, version = played.screen().buttons[0].order, played.history.version
    played.give(order)
    played.accept_until("Fire and launch")
    assert played.screen().buttons[0].order == order
    with pytest.raises(Conflict):
        played.give(order, version=version)


def test_a_look_at_the_enemy_keeps_the_move_that_was_changed():
    played = Played("first-contact", captains={"Cylon": "veteran"})
    played.accept_until("Move ships")
    other = next(spot for spot in played.screen(unit="1").spots if not spot.is_chosen)
    changed = played.tap(other)
    (enemy,) = (shown for shown in changed.pieces if shown.name == "Stranger")
    looking = played.tap(enemy)
    assert (looking.in_hand, looking.buttons) == ("Stranger", changed.buttons[:1])


def test_a_correction_into_a_hidden_ship_finds_it_as_a_move_would():
    played = Played(DUEL.replace("at: 1110,", "at: 1110, hidden: true,"))
    assert "This gives Far away." in played.screen("Cylon").warnings
    played.give(orders.Correct("1", {"at": "1110"}), "Colonial")
    assert played.told()[-1] == "Far is in the way, so the correction is not made."
    assert (played.battle.state.units["1"].at, played.battle.state.hidden) == (Hex(5, 10), {})
