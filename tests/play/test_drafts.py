"""A draft is changed piece by piece, and its button carries out exactly what it lists."""

import pytest

from sheets.saved_battles.drafts import drafts_path
from sheets.saved_battles.open_battle import OpenBattle
from sheets.scenario.in_play import player_orders as orders
from sheets.scenario.in_play.map_screen import SpotKind
from tests.played_battle import Played

pytestmark = pytest.mark.usefixtures("folder")

DESIGNS = """
---
name: Gunboat
hull: 30
armor: 5
speed: 2
turn: 2
weapons:
  - {name: Gun, arcs: F, to_hit: 2d8, damage: 2d6, count: 2}
  - {name: Flak Gun, arcs: all, to_hit: 2d8, damage: 1d6, flak: 2d8}
---
{name: Target, hull: 30, armor: 5, speed: 1, turn: 1}
---
{name: Arsenal, extends: Target, weapons: [{name: Rack, launches: cylon-missile, count: 6}]}
"""


def battle(*forces):
    lines = "".join(f"\n  - {{{each}}}" for each in forces)
    return Played(f"kind: scenario\nname: Drafts\nturns: 3\nforces:{lines}{DESIGNS}", captains={"Cylon": "cards"})


def still(ship, name, side, at, facing=3):
    return f"ship: {ship}, name: {name}, side: {side}, at: '{at}', facing: {facing}, immobile: true"


HOME, FAR = still("Target", "Home", "colonial", "0202"), still("Target", "Far", "cylon", "2010")


@pytest.fixture
def gunboat():
    return battle(
        still("Gunboat", "Near", "colonial", "0510"),
        still("Target", "Left", "cylon", "0809"),
        still("Target", "Right", "cylon", "0911"),
    )


def pick(screen, text, row=""):
    picks = [each for one in screen.rows if one.title.startswith(row) for each in one.picks] + screen.for_all
    return next(each for each in picks if each.text.startswith(text))


def piece(screen, name):
    return next(each for each in screen.pieces if each.name == name)


def listed(screen):
    return [f"{line.lead} {line.text}".replace("\xa0", " ") for line in screen.orders]


def done_by_the_button(played, *kinds):
    """Gives the events of these kinds that one tap leads to."""
    played.accept()
    return [event for entry in played.history.last.entries for event in entry.events if event["type"] in kinds]


def shots(played):
    return [(each["weapon"], each["target"]) for each in done_by_the_button(played, "GunFired")]


def test_a_held_gun_stays_held_even_for_another_target(gunboat):
    screen = gunboat.tap(piece(gunboat.screen(), "Left"))
    screen = gunboat.tap(pick(screen, "2 Gun"))
    screen = gunboat.tap(piece(screen, "Right"))
    assert listed(screen) == ["Near fires guns 1, 3 at Right and holds gun 2"]
    assert shots(gunboat) == [(1, "3"), (3, "3")]
    assert gunboat.screen().summary == "Turn 1 is over."


def test_held_guns_can_take_a_second_target(gunboat):
    screen = gunboat.tap(piece(gunboat.screen(), "Left"))
    screen = gunboat.tap(pick(screen, "2 Gun"))
    gunboat.tap(pick(screen, "Right", row="Or turn the held guns"))
    assert sorted(shots(gunboat)) == [(1, "2"), (2, "3"), (3, "2")]


def test_the_button_that_says_hold_fire_fires_nothing(gunboat):
    screen = gunboat.tap(pick(gunboat.screen(), "Hold fire"))
    assert (screen.buttons[0].text, screen.summary, screen.orders) == ("Hold fire", "Near holds fire", [])
    assert shots(gunboat) == []


def test_a_ship_that_was_given_a_target_is_not_listed_as_holding_fire(gunboat):
    screen = gunboat.tap(pick(gunboat.screen(), "Turn suggestions off"))
    assert (screen.buttons[0].text, [each.text for each in screen.idle.picks]) == ("Hold fire", ["Near"])
    screen = gunboat.tap(piece(screen, "Left"))
    assert (screen.buttons[0].text, screen.idle) == ("Fire", None)
    assert shots(gunboat) == [(1, "2"), (2, "2"), (3, "2")]


def test_flak_is_aimed_at_a_named_squadron_and_a_gun_that_is_switched_off_stays_off():
    played = battle(still("Gunboat", "Near", "colonial", "0510"), FAR, "ship: raider, at: '0710', immobile: true")
    screen = played.tap(pick(played.screen(), "Hold fire"))
    screen = played.tap(pick(screen, "Raider", row="Fire flak at"))
    assert listed(screen) == ["Near fires gun 3 as flak at Raider Rd1 in 0710"]
    assert played.tap(pick(screen, "3 Flak Gun")).buttons[0].text == "Hold fire"
    assert done_by_the_button(played, "FlakFired") == []


def launching_six():
    played = battle(still("Arsenal", "Near", "colonial", "0510"), FAR)
    return played, played.tap(piece(played.tap(pick(played.screen(), "Turn suggestions off")), "Far"))


def test_a_smaller_launch_is_not_topped_up():
    played, screen = launching_six()
    played.tap(pick(screen, "2", row="How many"))
    assert [each["count"] for each in done_by_the_button(played, "MissilesLaunched")] == [2]


def test_two_missiles_are_split_from_a_salvo_of_six():
    played, _ = launching_six()
    played.accept()
    screen = played.tap(next(spot for spot in played.screen().spots if not spot.is_chosen))
    screen = played.tap(pick(screen, "2", row="How many"))
    flights = done_by_the_button(played, "MissilesMoved")
    assert [each["count"] for each in flights] == [2, 4]
    hexes = [f"{each['at'][0]:02}{each['at'][1]:02}" for each in flights]
    assert [part.split(", facing")[0] for part in screen.orders[0].text.split("; ")] == [
        f"split up: 2 of them to {hexes[0]}",
        f"4 of them to {hexes[1]}",
    ]


def test_all_three_vipers_stay_put():
    played = battle(*(f"ship: viper, at: '051{row}'" for row in range(3)), HOME, FAR)
    played.accept_until("Move squadrons")
    screen = played.tap(played.screen().orders[0])
    screen = played.tap(pick(screen, "All 3 Vipers"))
    screen = played.tap(pick(screen, "Stay put"))
    assert (screen.buttons[0].text, len(screen.idle.picks)) == ("Stay put", 3)
    assert done_by_the_button(played, "SquadronMoved") == []


def test_a_squadron_takes_the_hex_that_another_was_to_have_and_that_one_goes_elsewhere():
    played = battle(*(f"ship: viper, at: '051{row}'" for row in range(2)), HOME, FAR)
    played.accept_until("Move squadrons")
    wanted = next(each.at for each in played.screen().planned if each.label == "Vp1")
    screen = played.tap(next(spot for spot in played.screen(unit="Vp2").spots if spot.at == wanted))
    planned = {each.label: each.at for each in screen.planned}
    played.accept()
    assert planned == {label: unit.at for label, unit in played.battle.state.squadrons.items()}
    assert planned["Vp2"] == wanted != planned["Vp1"]


@pytest.fixture
def ragnar():
    played = Played("ragnar", captains={"Cylon": "cards"})
    played.accept_until("Move ships")
    return played


def change_a_move(played, label, side=None):
    screen = played.tap(next(spot for spot in played.screen(side, unit=label).spots if not spot.is_chosen), side)
    return next(line for line in screen.orders if line.leads_to == {"unit": label})


def test_a_changed_move_outlasts_the_next_ship_another_players_order_and_the_companion(ragnar):
    suggested, saved = ragnar.screen().orders, ragnar.open.path.read_bytes()
    changed = change_a_move(ragnar, "1")
    assert ragnar.open.path.read_bytes() == saved
    ragnar.tap(piece(ragnar.screen(unit="1"), "Pilgrim"))
    ragnar.give(orders.AddPoints("Cylon", 1), "Cylon")
    ragnar.open = OpenBattle(ragnar.open.path)
    assert ragnar.screen().orders == [changed, *suggested[1:]] != suggested
    assert [line.mark for line in ragnar.screen().orders] == ["Yours", *["Suggested"] * 3]


def test_each_seat_has_its_own_draft(ragnar):
    suggested = ragnar.screen().orders
    change_a_move(ragnar, "1", "Colonial")
    assert ragnar.screen().orders == suggested != ragnar.screen("Colonial").orders


def test_an_undo_brings_the_draft_back(ragnar):
    changed = change_a_move(ragnar, "1")
    ragnar.accept()
    ragnar.give(orders.Undo())
    assert ragnar.screen().orders[0] == changed


def test_a_late_tap_from_the_last_turn_changes_nothing(gunboat):
    late = pick(gunboat.screen(), "Hold fire")
    gunboat.accept()
    gunboat.accept_until("Fire and launch")
    assert gunboat.tap(late).buttons[0].text == "Fire"


def test_without_suggestions_ships_hold_their_course_in_every_turn(ragnar):
    ragnar.tap(pick(ragnar.screen(), "Turn suggestions off"))
    ships = [ship for ship in ragnar.battle.state.ships.values() if ship.team == "Colonial"]
    while ragnar.battle.turn < 3:
        ragnar.accept()
    now = ragnar.battle.state.units
    assert [(now[each.label].facing, now[each.label].velocity) for each in ships] == [
        (each.facing, each.velocity) for each in ships
    ]
    assert not any(told.startswith("Galactica fires") for told in ragnar.told())


def test_an_order_that_a_correction_has_spoilt_is_pointed_out(gunboat):
    gunboat.tap(piece(gunboat.screen(), "Left"))
    gunboat.mark("1", "weapon 2")
    screen = gunboat.screen()
    assert screen.warnings == ["Near can no longer do what you chose. The list shows what it will do."]
    assert listed(screen) == ["Near fires guns 1, 3 at Left"]


def test_a_damaged_draft_or_that_of_an_earlier_battle_is_not_used(gunboat):
    gunboat.tap(pick(gunboat.screen(), "Hold fire"))
    other = battle(still("Gunboat", "Near", "colonial", "0510"), still("Target", "Left", "cylon", "0809"))
    for text in (drafts_path(gunboat.open.path).read_text(), '[1, {"x": 2}]', "["):
        drafts_path(other.open.path).write_text(text)
        other.open = OpenBattle(other.open.path)
        assert other.screen().buttons[0].text == "Fire"


def test_a_hex_from_which_a_ship_cannot_stop_is_grey_and_says_why():
    played = battle("ship: Gunboat, name: Near, side: colonial, at: '1010', facing: 9, velocity: 6", FAR)
    played.accept_until("Move ships")
    ahead = {spot.at.column: spot for spot in played.screen().spots if spot.at.row == 10}
    assert (ahead[6].kind, ahead[2].kind) == (SpotKind.OPEN, SpotKind.LOST)
    assert [line.text[:24] for line in played.tap(ahead[2]).facts if line.is_warning] == ["It will be too fast to s"]


@pytest.mark.parametrize("at", ["0910", "0911", "1009", "1010", "0908", "1112", "0812"])
def test_without_suggestions_missiles_that_were_aimed_at_a_near_ship_strike_it(at):
    played = battle(still("Arsenal", "Near", "colonial", "0510"), still("Target", "Far", "cylon", at))
    played.tap(piece(played.tap(pick(played.screen(), "Turn suggestions off")), "Far"))
    played.accept()
    assert [line.text for line in played.screen().orders] == ["at Far"]
