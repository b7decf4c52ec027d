import pytest

from sheets.errors import UsageError
from sheets.saved_battles.open_battle import OpenBattle
from sheets.scenario.battle import Battle
from sheets.scenario.in_play import player_orders as orders
from sheets.scenario.in_play.player_orders import Refused
from sheets.scenario.scenario import REFEREE
from tests.played_battle import Played

pytestmark = pytest.mark.usefixtures("folder")

SHIPS = """
kind: scenario
name: Skirmish
turns: 5
objectives: [{damage: enemy, points: 1}, {capture: enemy, points: 10}]
forces:
  - {ship: Gunboat, name: Near, side: colonial}
  - {ship: Gunboat, name: Far, side: cylon}
  - {ship: basestar}
  - {ship: pegasus}
---
name: Gunboat
hull: 9
armor: 5
speed: 1
turn: 1
weapons: [{name: Gun, arcs: F, to_hit: 1d8, damage: 2d6, count: 2}]
"""


@pytest.fixture
def played():
    return Played(SHIPS, sheets_only=True, own_dice=True)


def go_to(played, phase):
    played.give(orders.GoToPhase(phase))


@pytest.mark.parametrize("name", ["ragnar", "boarding-action", "fleet-action", "hold-the-line", "rock-hunt"])
def test_the_sheets_start_as_the_kit_prints_them(name):
    played = Played(name, sheets_only=True)
    now, printed = (
        played.history.battle_after(0).as_it_stands(REFEREE),
        Battle.of(played.history.saved.scenario, REFEREE),
    )
    for live, piece in zip(now.pieces, printed.pieces, strict=True):
        assert piece.design.squadrons_left(live.condition) == piece.design.squadrons_left(piece.condition)
        assert live.condition._asdict() | {"squadrons": ()} == piece.condition._asdict() | {"squadrons": ()}


@pytest.mark.parametrize("name", ["first-contact", "hold-the-line", "rock-hunt"])
def test_every_row_can_be_filled_and_cleared_by_hand(name):
    played = Played(name, sheets_only=True)
    before, sheet = played.battle.as_it_stands(None).pieces[0].condition, played.sheet("1")
    for row in sheet.rows:
        played.mark("1", row.key, row.boxes)
    assert played.marks("1") == {row.key: row.boxes for row in sheet.rows if row.key != "escaped"}
    assert played.battle.as_it_stands(None).pieces[0].condition != before
    for row in sheet.rows:
        played.mark("1", row.key, sheet.marks.get(row.key, 0))
    assert played.battle.as_it_stands(None).pieces[0].condition == before


def test_gunfire_waits_for_the_end_of_the_phase_and_then_brings_its_criticals(played):
    go_to(played, 4)
    played.roll("shot", 8, 6, 6, from_=1, at=2, range=3)
    assert (played.marks("2"), played.told()[-1]) == (
        {},
        "Near fires its Gun at Far, and hits for 4 damage and 1 critical.",
    )
    assert played.battle.waiting_damage(None) == [("Far", "4 damage and 1 critical")]
    go_to(played, 5)
    played.throw(3)
    assert (played.marks("2"), played.battle.phase, played.battle.scores(None)["Colonial"]) == ({"hull": 4}, 5, 4)
    ((choice, _, rows),) = played.battle.open_choices(None)
    assert (choice.team, {row.key for row in rows}) == ("Colonial", {"weapon 1", "weapon 2"})
    with pytest.raises(Refused):
        played.give(orders.Choose("2", "weapon 2"), "Cylon")
    played.give(orders.Choose("2", "weapon 2"), "Colonial")
    assert (played.marks("2"), played.battle.open_choices(None)) == ({"hull": 4, "weapon 2": 1}, [])
    played.roll("volley", 1, from_=2, at=1, range=3, arc="F")
    assert played.told()[-1] == "Far fires its Gun at Near, and misses."


def test_a_ship_that_is_wrecked_in_this_phase_still_fires_in_it(played):
    played.mark("2", "hull", 8)
    go_to(played, 4)
    played.roll("shot", 8, 5, 1, from_=1, at=2, range=3)
    played.roll("shot", 8, 5, 1, from_=2, at=1, range=3)
    go_to(played, 5)
    assert (played.sheet("2").health.troubles, played.marks("1")) == (["wrecked"], {"hull": 1})


def test_game_effects_rolls_all_that_is_due(played):
    played.mark("1", "bridge")
    played.mark("1", "fires", 2)
    played.mark("2", "reactor")
    played.mark("2", "fires", 1)
    played.give(orders.GoToPhase(1))
    played.throw(6, 6, 3, 4, 3)
    assert (played.battle.turn, played.battle.phase, played.history.throw()) == (2, 1, None)
    assert (played.marks("1"), played.marks("2")) == ({"fires": 1}, {"reactor": 1, "reactor rolls": 1, "fires": 1})


def test_an_explosion_holds_the_phase_open_for_its_blast(played):
    played.mark("2", "reactor")
    go_to(played, 4)
    played.roll("shot", 8, 5, 5, from_=1, at=2, range=3)
    go_to(played, 5)
    played.throw(6)
    assert (played.battle.phase, played.marks("2")["hull"]) == (4, 9)
    assert played.told()[-1].startswith("Roll Blast")
    played.roll("blast", 7, at=1, distance=2, reactor="on")
    go_to(played, 5)
    assert played.marks("1") == {"hull": 3}


def test_boarders_fight_in_each_game_effects_until_they_take_the_ship(played):
    played.mark("1", "boarders 10 Cylon", 3)
    go_to(played, 1)
    played.throw(9, 5, 1, 1, 5, 4)
    assert played.marks("1") == {"casualties": 8, "boarders 10 Cylon": 2}
    go_to(played, 1)
    played.throw(3, 1, 1, 2)
    assert (played.marks("1"), played.sheet("1").team) == ({"captured Cylon": 1}, "Cylon")
    assert played.battle.scores(None) == {"Colonial": 0, "Cylon": 10}
    played.mark("1", "fires", side="Cylon")


def test_boarders_are_printed_on_the_sheet(played):
    played.mark("1", "boarders 10 Cylon", 2)
    assert played.battle.as_it_stands(None).pieces[0].condition.boarding_dice == 2


def test_a_strafe_loses_squadrons_of_the_attackers_own_carrier():
    played = Played("ragnar", sheets_only=True, own_dice=True)
    played.give(orders.Roll("strafe", {"from": ["Rd3"], "at": ["1"], "fighters": ["3"]}))
    played.throw_all(12)
    assert any(text.endswith("Flak destroys Rd3, Rd1 and Rd2.") for text in played.told())


@pytest.mark.parametrize(
    ("action", "inputs", "refusal"),
    [
        ("shot", {"from_": 1, "at": 4, "range": 3}, "No side fires on its own ships"),
        ("flak", {"from_": 4, "at": "Rd1"}, "needs --guns"),
        ("infiltration", {"from_": 3}, "needs --at"),
    ],
)
def test_a_roll_that_the_battle_cannot_use_is_refused(played, action, inputs, refusal):
    with pytest.raises(UsageError, match=refusal):
        played.roll(action, **inputs)


def test_a_ship_that_is_shut_down_has_no_flak_until_the_end_of_the_next_turn(played):
    def flak_of_pegasus():
        return "no flak" not in played.battle.question(orders.Roll("salvo", {"from": ["3"], "at": ["4"]})).title

    played.give(orders.Roll("infiltration", {"from": ["3"], "at": ["4"]}))
    played.throw(8, 8, 1, 1, 1)
    seen = [flak_of_pegasus()]
    for _ in range(2):
        go_to(played, 1)
        seen.append(flak_of_pegasus())
    assert (seen, played.marks("4")) == ([False, False, True], {"immune": 1})


def test_a_dogfight_crosses_off_the_right_squadron_and_a_raider_respawns(played):
    viper = played.sheet("4").piece.squadrons[0][2]
    played.give(orders.Roll("dogfight", {"from": ["Rd2"], "at": [viper]}))
    played.throw_all(12)
    assert (played.marks("4"), played.marks("3")) == ({f"lost {viper}": 1}, {})
    assert viper not in played.battle.ships(None)


def test_the_last_turn_ends_the_battle_by_its_points(played):
    played.mark("2", "hull", 2)
    for _ in range(5):
        go_to(played, 1)
    assert played.battle.ending(None).endswith("the higher score at the end of turn 5: Colonial 2 and Cylon 0.")
    assert OpenBattle(played.open.path).history().told(None).winner == "Colonial"


def test_a_side_rolls_only_for_its_own_ships(played):
    with pytest.raises(Refused, match="another side"):
        played.roll("shot", from_=2, at=1, range=3, side="Colonial")
    with pytest.raises(Refused, match="another side"):
        played.mark("2", "hull", side="Colonial")


def test_undo_gives_game_effects_the_same_dice_by_any_route():
    played = Played(SHIPS, sheets_only=True)
    played.mark("1", "fires", 6)
    go_to(played, 1)
    first = played.history.told(None).phases[-1].events
    played.give(orders.Undo())
    go_to(played, 7)
    go_to(played, 1)
    assert played.history.told(None).phases[-1].events == first


def test_a_cortex_hit_marks_wounds_and_then_the_damage_report():
    played = Played("hold-the-line", sheets_only=True, own_dice=True)
    target = next(sheet for sheet in played.battle.sheets(None) if sheet.piece.design.name == "Latecomer")
    label, life = target.piece.tag, target.health.full
    assert label not in played.battle.ships(None)
    played.mark(label, "arrived")
    played.mark(label, "wounds", life // 2)
    played.roll(
        "attack", 3, 2, 2, 4, 4, attribute="d4", skill="d4", difficulty=5, damage="d4W", armor="0W,0S", at=label
    )
    assert played.history.throw() is None
    assert played.marks(label) == {"arrived": 1, "wounds": life // 2 + 2, "steps alertness": 2, "steps intelligence": 2}


def test_a_cortex_ship_that_is_breaking_up_takes_wounds_each_round():
    played = Played("hold-the-line", sheets_only=True)
    played.mark("1", "breaking up")
    go_to(played, 1)
    go_to(played, 1)
    assert played.marks("1")["wounds"] == 4


def test_a_cannon_takes_armor_first_and_reveals_a_hidden_ship():
    played = Played("rock-hunt", sheets_only=True)
    (hidden,) = (sheet for sheet in played.battle.sheets("Cylon") if sheet.team == "Cylon")
    assert [sheet.team for sheet in played.battle.sheets("Colonial")] == ["Colonial"]
    label, bank = hidden.piece.tag, hidden.row("bank 2").boxes
    with pytest.raises(Refused, match="No ship named"):
        played.roll("cannon", from_=1, at=label, range=1, energy=20, type="pegasus", side="Colonial")
    played.roll("cannon", from_=1, at=label, range=1, energy=20, type="pegasus", side=REFEREE)
    damage = played.battle.open_choices("Colonial")[0][0].boxes
    played.give(orders.Choose(label, "bank 2"), "Colonial")
    assert played.marks(label) == {"found": 1, "bank 2": min(bank, damage)}
    played.roll("cannon", at=1, range=1, energy=2, type="pegasus", side="Cylon")
    assert played.marks("1") == {"armor": damage // 10}


@pytest.mark.parametrize(("side", "told"), [(REFEREE, [1, 0, 0, 0]), ("Colonial", [1, 1, 0, 0])])
def test_a_scan_is_told_only_to_who_rolls_it_and_the_referee(side, told):
    played = Played("rock-hunt", sheets_only=True, own_dice=True)
    played.roll("scan", from_=1, side=side)
    assert [len(played.told(each)) for each in (REFEREE, "Colonial", "Cylon", None)] == told


def test_a_side_cannot_undo_what_may_be_another_sides_secret():
    played = Played("rock-hunt", sheets_only=True)
    (label,) = (sheet.piece.tag for sheet in played.battle.sheets("Cylon") if sheet.team == "Cylon")
    played.mark(label, "bank 2", 7, "Cylon")
    for side in ("Colonial", None):
        with pytest.raises(Refused, match="only the Cylons or the referee"):
            played.give(orders.Undo(), side)
    played.give(orders.Undo(), "Cylon")
    assert played.marks(label) == {}
    assert played.history.saved.steps[-1].note.startswith("The Cylons took back the last tap in ")
