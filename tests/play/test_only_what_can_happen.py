"""A battle on sheets only knows what has happened in this turn, and a saved battle gives a ship's whole condition."""

import json
from fractions import Fraction

import pytest

from sheets.errors import UsageError
from sheets.kit.print_jobs import sheets_document
from sheets.scenario.in_play import player_orders as orders
from sheets.scenario.in_play.player_orders import Refused
from sheets.scenario.scenario import REFEREE
from tests.builders import print_settings
from tests.measure import words
from tests.played_battle import Played

pytestmark = pytest.mark.usefixtures("folder")

SHIPS = """
kind: scenario
name: Skirmish
turns: 6
forces:
  - {ship: Ark, side: colonial}
  - {ship: Hive, side: cylon}
  - {ship: Ark, name: Sister, side: colonial}
  - {ship: Hive, name: Lurker, side: cylon, hidden: true}
---
name: Ark
hull: 9
armor: 5
speed: 1
turn: 1
specials: [networked computer systems, nuclear payload (2)]
weapons:
  - {name: Gun, arcs: F, to_hit: 1d8, damage: 2d6, flak: 1d10, count: 2}
  - {name: Short Gun, arcs: F, to_hit: 1d6, damage: 1d6}
  - {name: Tube, launches: nuclear-torpedo}
hangar: [2 Viper, 1 Shuttle]
---
name: Hive
side: cylon
hull: 9
armor: 5
speed: 1
turn: 1
weapons: [{name: Gun, arcs: F, to_hit: 1d8, damage: 2d6, count: 2}]
hangar: [{craft: Raider, command: 4}, 1 Heavy Raider]
---
kind: fighter
name: Shuttle
defense: 7
speed: 6
specials: [boarding party]
"""
ARK, HIVE, SISTER, LURKER = "1", "2", "3", "201"


@pytest.fixture
def played():
    return Played(SHIPS, sheets_only=True, own_dice=True)


def squadrons(played, carrier):
    return played.sheet(carrier).piece.squadrons[0]


def go_to(played, phase):
    played.give(orders.GoToPhase(phase))
    played.give(orders.RollTheRest(to_next_choice=True)) if played.history.throw() else None


def odds(sheets, *arguments):
    return json.loads(sheets("odds", *arguments, "--json").out)["odds"]


def printed(played):
    return words(sheets_document(print_settings(), played.battle.as_it_stands(None), 1, 0, None).pages[:1])


@pytest.mark.parametrize("sheets_only", [True, False])
def test_a_prize_defends_with_its_new_crew_and_can_be_boarded_again(sheets, sheets_only):
    played = Played(SHIPS, sheets_only=sheets_only)
    played.mark(ARK, "captured Cylon")
    prize = f"{played.open.path}:Ark"
    by_name = odds(sheets, "boarding", "--attacker", "marines", "--at", prize)
    assert by_name == odds(sheets, "boarding", "--attacker", "marines", "--defender", "centurions", "--hull", 9)
    assert "d10 centurions" in printed(played)
    assert [row.key for row in played.sheet(ARK).rows if row.key.startswith("boarders")] == ["boarders 8 Colonial"]


def test_boarders_take_a_prize_and_its_owners_take_it_back():
    played = Played(SHIPS.replace(", hidden: true", ""), sheets_only=True, own_dice=True)
    played.mark(ARK, "boarders 10 Cylon", 2)
    played.give(orders.GoToPhase(1))
    played.throw(10, 10, 1, 1)
    played.mark(ARK, "boarders 8 Colonial", 2)
    played.give(orders.GoToPhase(1))
    played.throw(8, 8)
    assert (played.sheet(ARK).team, str(played.history.throw().needs.needs)) == ("Cylon", "2d10")
    played.throw(1, 1)
    assert (played.sheet(ARK).team, played.marks(ARK)) == ("Colonial", {})


def test_a_nuke_that_does_no_damage_still_has_a_blast(played):
    played.roll("salvo", 1, 1, 1, 1, from_=ARK, at=HIVE, weapon="nuke", missiles=1)
    assert (played.marks(ARK), played.marks(HIVE)) == ({"nukes": 1}, {})
    assert played.told()[-1] == "Roll Blast against everything within 2 hexes of Hive."


def test_a_squadron_fires_back_once_in_a_turn(played):
    viper, dice = squadrons(played, ARK)[0], []
    for raider in squadrons(played, HIVE)[:2]:
        version = played.history.version
        played.give(orders.Roll("dogfight", {"from": [raider], "at": [viper]}))
        played.throw_all(1)
        dice.append(played.history.version - version - 1)
    assert dice == [2 + 3, 2]
    go_to(played, 1)
    assert "back against" in played.battle.question(orders.Roll("dogfight", {"from": [raider], "at": [viper]})).title


def test_a_gun_fires_once_in_a_turn_unless_it_could_not_reach(played):
    played.roll("volley", 1, 1, 1, from_=ARK, at=HIVE, range=7, arc="F")
    assert played.this_turn(ARK) == {"acted 1": "It has fired weapons 1-2"}
    for action, inputs in (("shot", {"weapon": 1, "at": HIVE, "range": 1}), ("flak", {"guns": 2, "at": "Rd1"})):
        with pytest.raises(UsageError, match="has fired in this turn already"):
            played.roll(action, from_=ARK, **inputs)
    played.roll("volley", 1, from_=ARK, at=HIVE, range=2, arc="F")
    with pytest.raises(UsageError, match="Guns 1-3 have fired in this turn"):
        played.roll("volley", from_=ARK, at=HIVE, range=2, arc="F")
    played.mark(ARK, "acted 1", 0)
    assert played.told()[-1] == "Ark: “It has fired weapons 1-3” is cleared by hand."
    played.roll("shot", 1, from_=ARK, at=HIVE, range=2, weapon=1)
    go_to(played, 1)
    assert played.this_turn(ARK) == {}


def test_one_infiltration_roll_serves_each_target_once(played):
    first, second, third, _ = squadrons(played, HIVE)
    played.roll("infiltration", 5, 4, 6, 3, 1, from_=first, at=ARK, others=1)
    for raider in (first, second):
        with pytest.raises(Refused, match="after what it has done"):
            played.roll("strafe", from_=raider, at=ARK, fighters=1)
    with pytest.raises(Refused, match="has held out"):
        played.roll("infiltration", from_=third, at=ARK)
    question = played.battle.question(orders.Roll("infiltration", {"from": [first], "at": [SISTER]}))
    assert question.odds()["shut_down"].chance(bool) == Fraction(56, 216)
    played.roll("infiltration", 6, 1, 1, from_=first, at=SISTER)
    assert (played.marks(ARK), played.marks(SISTER)) == ({}, {"shut down": 2, "immune": 1})
    for _ in range(2):
        go_to(played, 1)
    with pytest.raises(Refused, match="is immune"):
        played.roll("infiltration", from_=third, at=SISTER)


def test_a_raider_that_is_destroyed_waits_for_the_next_launch(played):
    viper, raider = squadrons(played, ARK)[0], squadrons(played, HIVE)[0]
    go_to(played, 8)
    played.give(orders.Roll("dogfight", {"from": [viper], "at": [raider], "no-return-fire": ["on"]}))
    played.throw_all(10)
    is_offered = []
    for phase in (1, 5, 6):
        is_offered.append(raider in played.battle.ships(None))
        go_to(played, phase)
    assert (is_offered, raider in played.battle.ships(None)) == ([False] * 3, True)


def test_no_squadron_attacks_itself_or_twice_or_in_greater_numbers_than_are_left(played):
    first, second = squadrons(played, ARK)
    with pytest.raises(Refused, match="its own ships"):
        played.roll("dogfight", from_=first, at=first)
    for label in (second, *squadrons(played, SISTER)):
        played.mark(ARK if label == second else SISTER, f"lost {label}")
    with pytest.raises(Refused, match="1 such squadron can take part now, not 4"):
        played.roll("strafe", from_=first, at=HIVE, fighters=4)
    played.give(orders.Roll("strafe", {"from": [first], "at": [HIVE], "fighters": ["1"]}))
    played.throw_all(1)
    with pytest.raises(Refused, match="after what it has done"):
        played.roll("dogfight", from_=first, at="Rd1")


def test_a_hidden_carriers_squadrons_strafe_together_and_reveal_it():
    played = Played(SHIPS, sheets_only=True)
    raiders = squadrons(played, LURKER)
    played.roll("strafe", from_=raiders[0], at=ARK, fighters=4, side="Cylon")
    assert (played.marks(LURKER), list(played.this_turn(LURKER))) == (
        {"found": 1},
        [f"acted {each}" for each in raiders],
    )
    assert played.told()[0] == "Lurker is revealed."


def test_every_gun_in_flak_mode_rolls_and_a_raider_marked_as_shot_down_launches_again(played):
    played.roll("flak", 10, 1, from_=ARK, at="Rd1", guns="1-2")
    assert played.told()[-1] == "Ark fires 2 guns in flak mode, and destroys Raider Rd1."
    played.mark(HIVE, "aboard Rd2")
    assert played.battle.ships(None).keys().isdisjoint({"Rd1", "Rd2"})
    go_to(played, 6)
    assert played.told()[-2:] == ["Raider Rd1 launches again.", "Raider Rd2 launches again."]


def test_the_squadrons_that_join_a_strafe_are_named_before_the_roll(played):
    question = played.battle.question(orders.Roll("strafe", {"from": ["Rd3"], "at": [ARK], "fighters": ["3"]}))
    assert question.notes == ["It is joined by Raiders Rd1 and Rd2."]


def test_a_critical_reads_the_sheet_and_marks_only_its_own_result(played):
    played.mark(HIVE, "bridge")
    played.mark(HIVE, "fires", 2)
    with pytest.raises(Refused):
        played.roll("critical", at=HIVE, damaged="reactor", fires=0, side="Colonial")
    played.roll("critical", 4, at=HIVE, side="Colonial")
    assert played.marks(HIVE) == {"bridge": 1, "fires": 3}


def test_a_weapon_critical_on_a_hidden_ship_can_be_settled():
    for seed in range(1, 40):
        played = Played(SHIPS, seed, sheets_only=True)
        played.roll("critical", at=LURKER, side=REFEREE)
        if played.battle.state.open_choices:
            break
    played.give(orders.Choose(LURKER, "weapon 2"), "Colonial")
    assert played.marks(LURKER) == {"found": 1, "weapon 2": 1}


@pytest.mark.parametrize("sheets_only", [True, False])
def test_a_saved_battle_keeps_a_shutdown_and_an_escape(sheets, sheets_only):
    played = Played(SHIPS, sheets_only=sheets_only)
    played.mark(ARK, "shut down", 2)
    file = played.open.path
    shot = ("odds", "volley", "--at", f"{file}:Hive", "--range", 1, "--arc", "F", "--from", f"{file}:Ark")
    assert "is shut down" in sheets(*shot).err
    assert "is shut down" in sheets("plot", "launch", "--ship", f"{file}:Ark", "--target", 1005).err
    moves = ("plot", "move", "--at", 1010, "--facing", 12, "--velocity", 2, "--json")
    assert sheets(*moves, "--ship", f"{file}:Ark").out == sheets(*moves, "--speed", 0, "--turn", 0).out
    assert "Down through turn 2" in printed(played)
    played.mark(ARK, "escaped")
    assert "has escaped" in sheets(*shot).err
    assert "No. 1, escaped" in printed(played).replace("\xa0", " ")


def test_a_cortex_ship_that_is_breaking_up_does_nothing_more(sheets):
    played = Played("hold-the-line", sheets_only=True)
    played.mark("1", "breaking up")
    with pytest.raises(Refused, match="breaking up"):
        played.roll("attack", from_=1, at=named(played, "Mk I Basestar"), weapon=2)
    assert "breaking up" in sheets("roll", "test", "--from", f"{played.open.path}:Resolute", "--difficulty", 3).err


def named(played, name):
    return next(sheet.piece.tag for sheet in played.battle.sheets(None) if sheet.piece.design.name == name)


def test_a_cortex_damage_report_reads_the_wounds_on_the_sheet():
    played = Played("hold-the-line", sheets_only=True)
    with pytest.raises(Refused, match="Only a ship with Wounds"):
        played.roll("damage-report", at=1)
    played.mark("1", "wounds", 9)
    with pytest.raises(Refused):
        played.roll("damage-report", at=1, wounds=1)
    played.roll("damage-report", at=1)
    assert played.marks("1")["wounds"] == 9


def test_a_clash_marks_the_craft_that_each_unit_loses():
    played = Played("hold-the-line", sheets_only=True, own_dice=True)
    blue, raiders = named(played, "Blue Squadron"), named(played, "Raider Group")
    with pytest.raises(Refused, match="between fighters"):
        played.roll("clash", from_=1, at=raiders)
    played.roll("clash", 6, 4, 2, 2, 4, 4, 3, 3, from_=blue, at=raiders, attribute="d6", skill="d6", against="d4+d4")
    assert (played.marks(raiders), played.marks(blue)) == ({"wounds": 6}, {"wounds": 4})  # a Viper has 2 Life Points


def test_a_basestar_has_one_nuclear_salvo():
    played = Played("hold-the-line", sheets_only=True)
    basestar = named(played, "Mk I Basestar")
    played.roll("attack", from_=basestar, at=1, weapon="nuclear")
    assert played.marks(basestar) == {"shots 4": 1}
    with pytest.raises(UsageError, match="no shot left"):
        played.roll("attack", from_=basestar, at=1, weapon="nuclear")


def test_a_scan_knows_of_recent_combat(sheets):
    played = Played("rock-hunt", sheets_only=True)
    question = played.battle.question(orders.Roll("scan", {"from": ["1"]}))
    assert question.odds()["detected"].chance(bool) == Fraction(1, 6)
    assert odds(sheets, "scan", "--from", "rock-hunt:galactica")["detected"]["true"] == "1/6"
    assert odds(sheets, "scan", "--from", "sfb/galactica")["detected"]["true"] == "1/18"
