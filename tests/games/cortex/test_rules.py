from fractions import Fraction

import pytest

from sheets.dice.dice import Dice
from sheets.dice.sources import enumerate_outcomes
from sheets.errors import UsageError
from sheets.games.cortex.rules.attack import DamageRating, WoundsAndStun, read_armor
from sheets.games.cortex.rules.damage_report import band_of
from sheets.games.cortex.rules.dates import date_stamp, weekday
from sheets.games.cortex.rules.dice_steps import dice_at, stepped, written
from sheets.games.cortex.rules.massed_units import damage_after, damage_of
from tests.questions import question, rolled

LADDER = "d0 d2 d4 d6 d8 d10 d12 d12+d2 d12+d4 d12+d6 d12+d8 d12+d10 d12+d12 2d12+d2"


def result(line, *dice):
    return tuple(rolled(line, *dice).result.values())


def test_the_ladder():
    assert " ".join(written(dice_at(step)) for step in range(14)) == LADDER
    assert [written(stepped(Dice.parse("d4+d12"), steps)) for steps in (-9, -3, 5)] == ["d0", "d10", "2d12+d2"]


@pytest.mark.parametrize(
    ("line", "dice", "expected"),
    [
        ("test --attribute d12 --skill d10 --difficulty formidable", (9, 6), (15, True, False, False)),
        ("test --attribute d12 --skill d10 --difficulty formidable", (9, 5), (14, False, False, False)),
        ("test --attribute d12 --skill d10 --difficulty average", (9, 4), (13, True, False, False)),
        ("test --attribute d12 --skill d10 --difficulty average", (9, 5), (14, True, True, False)),
        ("test --attribute d12+d4 --skill d4 --difficulty easy", (1, 1, 1), (3, False, False, True)),
        ("test --attribute d6 --plot-points 6 --difficulty easy", (1, 12), (13, False, False, True)),
        ("test --attribute d0 --plot-points 1 --difficulty 1", (1,), (1, True, False, False)),
        (
            "test --attribute d12+d2 --steps -2 --skill d6 --plot-points 3 --difficulty 11",
            (10, 5, 1),
            (18, True, True, False),
        ),
        ("contest --attribute d10 --skill d6 --against d8+d4", (2, 3, 8, 1), (-4,)),
        ("contest --attribute d10 --skill d6 --against d2", (1, 1, 1), (1,)),
        ("contest --attribute d10 --against d8+3", (9, 2), (4,)),
        ("clash --attribute d10 --skill d8 --against d6+d4", (9, 5, 3, 3, 6, 4, 2, 5), (8, 3)),
        ("clash --attribute d10 --plot-points 2 --against d6", (1, 1, 6, 2, 5), (0, 0)),
    ],
)
def test_tests_and_contests(line, dice, expected):
    assert result(line, *dice) == expected


@pytest.mark.parametrize(
    ("options", "dice", "expected"),
    [
        ("--difficulty easy --damage d12+d4W --armor 5W,5S", (10, 4, 9, 3), (True, 12, 1)),
        ("--difficulty 3 --damage d8W --scale vehicle", (7, 2, 7), (True, 1, 0)),
        ("--difficulty 3 --damage d8W --scale vehicle", (7, 2, 6), (True, 0, 0)),
        ("--difficulty 3 --damage d8 --scale massive --target-scale personal", (2, 2, 1), (True, 100, 100)),
        ("--against d6+d4 --damage d6B --target-scale vehicle --armor 1W,2S", (5, 3, 3, 2, 5), (True, 29, 48)),
        ("--difficulty 3 --damage d6S", (5, 3, 4), (True, 2, 7)),
        ("--difficulty 3 --damage d0W --target-scale vehicle", (8, 4), (True, 1, 0)),
        ("--difficulty 3 --damage d0W --armor 1W", (8, 4), (True, 0, 0)),
        ("--against d4 --damage d6W", (1, 1, 1), (False, 0, 0)),
        ("--against d8 --damage d6W", (3, 2, 5, 4), (True, 4, 0)),
        ("--difficulty 7 --point-defense --scale vehicle --armor 1W", (9, 3), (True, 4, 0)),
    ],
)
def test_attacks(options, dice, expected):
    assert result(f"attack --attribute d10 --skill d4 {options}", *dice) == expected


def test_the_authors_three_examples_of_jamming():
    raptor = "--attribute d12 --skill d10"
    assert rolled(f"jam-fire {raptor} --against d12+d4", 6, 5, 5, 3).result == {"difficulty": 11, "hit": False}
    assert rolled(f"jam-guidance {raptor} --against d8+d4", 6, 5, 5, 3).result == {"penalty": 3}
    assert rolled("test --attribute d12 --skill d6 --difficulty average", 12, 6).result["success"]
    assert rolled(f"jam-comms {raptor}", 9, 8).result == {"success": True, "penalty": 2, "botch": False}


def test_jamming_never_helps_the_enemy_and_a_botch_jams_friends():
    assert result("jam-fire --attribute d12 --against d12 --difficulty 7", 5, 6) == (7, False)
    assert result("jam-fire --attribute d12 --plot-points 5 --against d12", 1, 10, 3) == (3, True)
    assert result("jam-fire --attribute d2 --against d12+d4+d4", 2, 1, 1, 1) == (3, False)
    assert result("jam-guidance --attribute d12 --against d12", 2, 9) == (0,)
    assert "own side" in rolled("jam-comms --attribute d12 --skill d10", 1, 1).summary.text


@pytest.mark.parametrize(
    ("life", "last_wounds"), [(24, [6, 12, 18, 24, 47]), (14, [4, 7, 11, 14, 27]), (5, [2, 3, 4, 5, 9])]
)
def test_each_bands_limit_is_rounded_up_and_belongs_to_the_lower_band(life, last_wounds):
    bands = ["cosmetic", "light", "serious", "crippled", "dying", "destroyed"]
    assert [band_of(life, wounds) for wounds in last_wounds] == bands[:-1]
    assert [band_of(life, wounds + 1) for wounds in last_wounds] == bands[1:]


@pytest.mark.parametrize(
    ("wounds", "dice", "expected"),
    [
        (6, (), ("cosmetic", False, [])),
        (12, (1, 1, 4), ("light", True, ["alertness"])),
        (7, (2, 1, 2), ("light", False, ["strength"])),
        (13, (6, 6), ("serious", False, ["willpower", "agility"])),
        (13, (3, 3), ("serious", False, ["vitality", "alertness"])),
        (24, (3, 4, 1, 2), ("crippled", False, ["agility", "strength"])),
        (19, (3, 3, 5, 2), ("crippled", True, ["intelligence", "strength"])),
        (25, (5, 5), ("dying", True, [])),
        (25, (5, 6), ("dying", False, [])),
        (48, (), ("destroyed", False, [])),
    ],
)
def test_the_damage_report(wounds, dice, expected):
    assert result(f"damage-report --life 24 --wounds {wounds} --endurance d8+d10", *dice) == expected


def test_a_units_die_follows_its_size_and_drops_at_half():
    sizes = {1: "d2W", 11: "d2W", 12: "d4W", 39: "d4W", 40: "d8W", 199: "d8W", 200: "d12W"}
    assert {craft: str(damage_of(craft)) for craft in sizes} == sizes
    assert [str(damage_after(damage_of(40), 41, wounds)) for wounds in (20, 21)] == ["d8W", "d4W"]


@pytest.mark.parametrize(
    "line",
    [
        "test --attribute d12 --steps 1 --skill d2 --plot-points 3 --difficulty hard",
        "test --attribute d0 --difficulty 0",
        "contest --attribute d6 --plot-points 2 --against d4+d2+1",
        "clash --attribute d4 --plot-points 1 --against d4",
        "attack --attribute d6 --skill d4 --against d4+d2 --damage d6B --armor 1W,2S",
        "attack --attribute d12 --plot-points 2 --difficulty 2 --damage d12+d2W --scale vehicle",
        "attack --attribute d8 --difficulty 1 --point-defense",
        "jam-fire --attribute d6 --plot-points 2 --against d4+d4 --difficulty 2",
        "jam-guidance --attribute d8 --against d6+d2",
        "jam-comms --attribute d12 --skill d10",
        "damage-report --life 8 --wounds 3 --endurance d2+d2+d2",
        "damage-report --life 8 --wounds 5",
    ],
)
def test_odds_equal_playing_every_outcome(line):
    asked = question(line)
    for key, table in asked.odds().items():
        assert enumerate_outcomes(lambda at, key=key: asked.roll(at)[key]) == table


def test_known_odds():
    assert question("test --attribute d8 --skill d6 --difficulty average").odds()["success"].chance() == Fraction(
        11, 16
    )
    assert question("damage-report --life 16 --wounds 17 --endurance 2d8").odds()["failed"].chance() == Fraction(43, 64)


@pytest.mark.parametrize("text", ["d12+d4W", "D12 + D4 w", "d12W+d4W", "d12+d4", "1d12+1d4 wounds"])
def test_damage_as_typed(text):
    assert str(DamageRating.parse(text)) == "d12+d4W"


@pytest.mark.parametrize(
    "text", ["3W,2S", "3w 2s", "2S, 3W", "3 wound, 2 stun", "3 Wounds and 2 Stun", "3W/2S", "Wound 3, Stun: 2"]
)
def test_armor_as_typed(text):
    assert read_armor(text) == WoundsAndStun(3, 2)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("test --attribute 2d6 --steps 1 --difficulty 3", "not a die step"),
        ("test --attribute d9 --difficulty 3", "Cortex has no d9"),
        ("test --attribute d8+2 --difficulty 3", "adds a number"),
        ("test --attribute agility --difficulty 3", "--from"),
        ("test --attribute d8 --difficulty tricky", "Choose from easy"),
        ("test --attribute d12 --steps 360 --difficulty 3", "the limit is 60"),
        ("test --attribute d8 --wounds 3 --difficulty 3", "--wounds needs a ship"),
        ("attack --attribute d8 --damage d6", "either a --difficulty"),
        ("attack --attribute d8 --damage d6 --difficulty 3 --against d4", "either a --difficulty"),
        ("attack --attribute d8 --damage d6 --point-defense --difficulty 3", "either the weapon's"),
        ("attack --attribute d8 --damage d6W+d4S --difficulty 3", "mixes kinds"),
        ("attack --attribute d8 --damage d6 --difficulty 3 --armor 3", "like 5W,5S"),
        ("attack --attribute d8 --damage d6 --difficulty 3 --armor 3W,4W", "like 5W,5S"),
    ],
)
def test_refusals(line, message):
    with pytest.raises(UsageError, match=message):
        question(line)


def test_dates():
    assert [weekday(*date) for date in ((1, 1, 1), (1, 1, 7), (1, 3, 1), (2, 1, 1), (5, 3, 1), (8, 1, 1))] == [
        0,
        6,
        3,
        1,
        0,
        0,
    ]
    assert (date_stamp(1, 1, 1), date_stamp(1942, 12, 31)) == ("01:01:01", "42:12:31")
