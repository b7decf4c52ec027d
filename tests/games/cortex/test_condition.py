"""A scenario states a ship's or unit's damage, and its sheet, its counter and every roll follow."""

import copy
import pickle
from pathlib import Path

import jsonschema
import pytest
import yaml

from sheets.catalog.schema import json_schema
from sheets.errors import UsageError
from sheets.games.cortex.guide import FORMS
from sheets.games.cortex.rules.condition import Condition
from sheets.games.cortex.rules.numbers import SYSTEMS, Attribute
from sheets.kit.tables_and_counters import counters_for
from sheets.scenario.battle import Battle
from tests.builders import design, kit, problems, scenario
from tests.measure import faults, find, marked, words
from tests.questions import question, rolled

BATTERED = {"stun": 4, "steps_lost": {"DRADIS": 1, "agility": 2}, "systems_failed": ["int"]}


def battle(ship="cygnus", damage=0, **condition):
    return scenario({"ship": ship, "name": "Own", "damage": damage, "condition": condition}, game="cortex")


def page_with(role, stated, paper="letter"):
    (page,) = [[page] for page in kit(stated, paper=paper).pages if find([page], role)]
    return page


def crossed(pages, role):
    return sum(bool(find(mark, "cross")) for mark in find(pages, role))


def own_counters(stated):
    return [each.front for each in counters_for(Battle.of(stated).pieces, stated) if each.front.caption == "Own"]


def test_the_sheet_shows_stun_the_log_and_the_dice_that_are_left():
    sheet = page_with("stun box", battle(damage=6, **BATTERED))
    assert [crossed(sheet, role) for role in ("stun box", "wound box cosmetic", "wound box light")] == [0, 4, 2]
    assert marked(sheet, "stun box", "mark to trace") == 4
    assert [words(entry) for entry in find(sheet, "logged system")] == [
        "Earlier Thrusters (Agility) 2",
        "Earlier DRADIS and communications (Alertness) 1",
        "Earlier Computers and fire control (Intelligence) Failed",
    ]
    assert [words(die) for die in find(sheet, "circled die")] == ["d2", "d4"]
    assert "Heavy Weapons, now 2d4." in words(sheet)
    assert faults(sheet) == []


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_a_crippled_ship_with_every_system_damaged_keeps_to_one_page(paper):
    steps = {system.value: 1 for system in SYSTEMS} | {"strength": 3}
    sheet = page_with("logged system", battle("mk1-basestar", 19, steps_lost=steps), paper)
    assert [words(die) for die in find(sheet, "circled die")] == ["d0", "d2", "d4", "d4", "d4"]
    assert "Strength, now d6" in words(sheet)
    assert faults(sheet) == []


def test_a_roster_shows_a_units_wounds_stun_and_halved_die():
    roster = page_with("life box", battle("viper-group", 41, stun=3))
    assert (crossed(roster, "life box"), words(find(roster, "Stun")[0])) == (41, "3")
    assert "d4W half strength" in words(roster)
    assert faults(roster) == []


@pytest.mark.parametrize(
    ("ship", "wounds", "shown"),
    [
        ("viper-group", 39, [("d8W", "80", False)]),
        ("viper-group", 40, [("d4W", "½", True)]),
        ("viper-group", 80, []),
        ("cygnus", 12, [("", "16", False)]),
        ("cygnus", 13, [("Crippled", "16", True)]),
        ("cygnus", 32, []),
    ],
)
def test_the_front_of_a_counter_tells_its_state(ship, wounds, shown):
    assert [
        (face.detail, face.badge or face.rating, face.faded) for face in own_counters(battle(ship, wounds))
    ] == shown


@pytest.mark.parametrize(
    ("wounds", "named", "plain"),
    [
        (0, "test --from b:own --difficulty 7", "--attribute d8 --skill d6 --difficulty 7"),
        (0, "test --from b:own --attribute vit --difficulty 7", "--attribute d8 --difficulty 7"),
        (19, "test --from b:own --difficulty 7", "--attribute d4 --skill d6 --difficulty 7"),
        (19, "test --from b:own --wounds 0 --difficulty 7", "--attribute d8 --skill d6 --difficulty 7"),
        (0, "test --from b:own --wounds 19 --steps 1 --difficulty 7", "--attribute d6 --skill d6 --difficulty 7"),
        (0, "test --from b:own --attribute d12 --difficulty 7", "--attribute d12 --difficulty 7"),
        (0, "contest --from b:own --against d8", "--attribute d10 --skill d6 --against d8"),
        (0, "jam-fire --attribute d12 --at b:own", "--attribute d12 --against d8+d4"),
        (19, "jam-fire --attribute d12 --at b:own", "--attribute d12 --against d4+d4"),
        (19, "jam-fire --attribute d12 --at b:own --target-wounds 3", "--attribute d12 --against d8+d4"),
        (19, "damage-report --at b:own", "--life 24 --wounds 19 --endurance d8+d10"),
        (19, "damage-report --from b:own --wounds 25", "--life 24 --wounds 25 --endurance d8+d10"),
    ],
)
def test_wounds_and_lost_steps_come_to_these_dice(wounds, named, plain):
    stated = battle("mk1-basestar", wounds, steps_lost={"alertness": 1, "willpower": 3})
    assert question(named, b=stated).odds() == question(f"{named.split()[0]} {plain}").odds()


def test_a_unit_at_half_strength_attacks_with_the_lower_die():
    named = question("attack --from b:own --difficulty 3", b=battle("viper-group", 40))
    assert named.odds() == question("attack --attribute d6 --skill d6 --difficulty 3 --damage d4").odds()


def test_the_damage_report_follows_with_the_true_total():
    roll = rolled("attack --from cygnus --weapon 3 --at b:own", 6, 4, 10, b=battle("mk1-basestar", 5))
    assert tuple(roll.summary.follow_ups[0]) == ("Then", "damage-report", {"at": "b:own", "wounds": 13})


def test_a_roll_that_needs_a_failed_system_says_so():
    notes = question("test --from b:own --attribute int --difficulty 7", b=battle(**BATTERED)).notes
    assert any("no working computers and fire control" in note for note in notes)


@pytest.mark.parametrize(
    ("ship", "wounds", "rule"), [("cygnus", 32, "double life points"), ("viper-group", 80, "half strength")]
)
@pytest.mark.parametrize("line", ["test --from b:own --difficulty 7", "attack --from viper-flight --at b:own"])
def test_what_is_out_of_the_fight_is_refused_with_the_rule(ship, wounds, rule, line):
    stated = battle(ship, wounds)
    with pytest.raises(UsageError, match=rf"out of the fight \(rule: {rule}\)"):
        question(line, b=stated)
    assert not FORMS["test"].prompts[0].can_act(Battle.of(stated).ship_named("own"))


@pytest.mark.parametrize(
    ("ship", "condition", "says"),
    [
        ("cygnus", {"stun": 17}, "Stun is at most 16."),
        ("cygnus", {"wounds": 3}, "Write its Wounds as 'damage'"),
        ("cygnus", {"steps_lost": {"agilty": 1}}, "Did you mean 'agility'?"),
        ("cygnus", {"steps_lost": {"agility": 1, "thrusters": 1}}, "given twice"),
        ("cygnus", {"steps_lost": {"agility": -1}}, "from 0 to 99"),
        ("cygnus", {"systems_failed": ["galley"]}, "galley"),
        ("viper-group", {"steps_lost": {"agility": 1}}, "A unit has no systems"),
        ("cygnus", {"craft_lost": {"Raider": 1}}, "carries no 'Raider'. It has"),
        ("cygnus", {"craft_lost": {"Raptors": 99}}, "has only"),
        ("viper-group", {"craft_lost": {"Viper": 1}}, "lost craft are its Wounds"),
        ("cag", {"stun": 1}, "cannot have a 'condition'"),
    ],
)
def test_an_impossible_condition_gets_one_message(ship, condition, says):
    (message,) = problems({"game": "cortex", "name": "T", "forces": [{"ship": ship, "condition": condition}]})
    assert says in message


def test_a_condition_is_a_plain_value():
    condition = battle(damage=3, **BATTERED).forces[0].starting_condition
    steps = ((Attribute.AGILITY, 2), (Attribute.ALERTNESS, 1))
    assert condition == Condition(3, 4, steps, frozenset({Attribute.INTELLIGENCE}))
    assert len({condition, copy.deepcopy(condition), pickle.loads(pickle.dumps(condition))}) == 1


def test_the_briefing_tells_it():
    told = " ".join(words(kit(battle(damage=3, **BATTERED)).pages[:1]).split())
    assert "3 Wounds, 4 Stun, Alertness down 1 step, Agility down 2 steps, computers and fire control not" in told


def test_show_writes_it_back_as_the_schema_describes_it(sheets):
    stated = {"game": "cortex", "kind": "scenario", "name": "T", "forces": [{"ship": "cygnus", "condition": BATTERED}]}
    Path("a.yaml").write_text(yaml.safe_dump(stated))
    shown = next(yaml.safe_load_all(sheets("show", "a.yaml").out))
    condition = shown["forces"][0]["condition"]
    assert condition == {"stun": 4, "steps_lost": {"alertness": 1, "agility": 2}, "systems_failed": ["intelligence"]}
    schema = jsonschema.Draft202012Validator(json_schema())
    assert schema.is_valid(shown)
    condition["stunned"] = 1
    assert not schema.is_valid(shown)


@pytest.mark.parametrize(
    ("ship", "wounds", "says"),
    [
        ("cygnus", 12, "S. 12 Wounds."),
        ("cygnus", 13, "Crippled, which takes 2 extra steps off every attribute. 13 Wounds."),
        ("cygnus", 17, "Dying and crippled"),
        ("cygnus", 32, "Destroyed, and out of the fight."),
        ("viper-group", 39, "d8W. 39 Wounds."),
        ("viper-group", 40, "At half strength, so its damage is now d4W. 40 Wounds."),
        ("viper-group", 80, "Out of the fight. 80 Wounds."),
    ],
)
def test_the_briefing_tells_what_the_wounds_amount_to(ship, wounds, says):
    assert says in " ".join(words(kit(battle(ship, wounds)).pages[:1]).split())


@pytest.mark.parametrize(
    ("wounds", "steps", "shown"),
    [
        (0, {"strength": 2}, "INITIATIVE 2d6 dice"),
        (0, {"agility": 2}, "INITIATIVE d2+d6 was 2d6"),
        (13, {}, "INITIATIVE 2d2 was 2d6"),
        (13, {"agility": 2, "alertness": 1}, "INITIATIVE d0 was 2d6"),
    ],
)
def test_the_headers_initiative_drops_with_agility_and_alertness(wounds, steps, shown):
    assert shown in words(page_with("stun box", battle(damage=wounds, steps_lost=steps)))


def test_an_initiative_of_its_own_is_marked_as_undamaged():
    force = {"ship": "Own", "condition": {"steps_lost": {"agility": 1}}}
    own = {"game": "cortex", "extends": "cygnus", "name": "Own", "initiative": "d12"}
    stated = design({"game": "cortex", "name": "T", "forces": [force]}, own)
    assert "INITIATIVE d12 if undamaged" in words(page_with("stun box", stated))


def test_lost_craft_are_crossed_off_or_counted_and_told_in_the_briefing():
    force = {"ship": "Own", "condition": {"craft_lost": {"Raptor": 2, "vipers": 15}}}
    own = {"game": "cortex", "extends": "cygnus", "name": "Own", "craft": ["6 Raptors", "40 Vipers", "2 shuttles"]}
    stated = design({"game": "cortex", "name": "T", "forces": [force]}, own)
    sheet = page_with("stun box", stated)
    assert (crossed(sheet, "craft box"), "40 Vipers (15 lost)" in words(sheet), faults(sheet)) == (2, True, [])
    assert "2 × Raptor lost" in words(kit(stated).pages[:1])


def test_the_header_says_that_endurance_keeps_its_dice():
    assert "ENDURANCE 2d8 never drops" in words(page_with("stun box", battle(steps_lost={"vitality": 2})))
