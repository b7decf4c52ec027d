"""Rolls with known dice. The first tests are the rulebook's own worked examples."""

import pytest

from sheets.actions.answers import command_for, play
from sheets.dice.roller import DiceRoller
from sheets.dice.sources import TypedDice
from sheets.errors import UsageError
from tests.builders import FIGHTER, design, ship
from tests.questions import plotted, question, rolled

SOUND = {
    "flight": False,
    "bridge": False,
    "reactor": False,
    "fires": 0,
    "specials_lost": 0,
    "weapons_lost": 0,
    "explodes": False,
}


def test_the_rulebooks_heavy_rail_gun_hits_at_13_with_3_and_11():
    assert rolled("shot --from galactica --weapon 1 --at cylon-battleship --range 13", 3, 11, 1, 2, 3).result["hit"]


def test_the_rulebooks_rail_gun_against_a_carrier():
    line = "shot --from pegasus --weapon 'rail gun' --at basestar --range 2"
    assert rolled(line, 1, 1, 6, 6, 9, 9).result == {"hit": True, "damage": 4, "criticals": 1, "destroyed": False}
    assert rolled(line, 1, 1, 9, 9, 9, 9).result["criticals"] == 2


def test_the_rulebooks_flak_rolls_3d10_for_each_of_five_missiles():
    steps = rolled("salvo --missiles 5 --from basestar --at galactica", *[9, 1, 1] * 5).steps
    assert [[str(each.die) for each in step.dice] for step in steps] == [["d10"] * 3] * 5


def test_the_rulebooks_battlestar_at_velocity_5_moves_3_to_7():
    moves = plotted("move --ship galactica --at 1010 --facing 12 --velocity 5").answer["moves"]
    assert {move["velocity"] for move in moves} == {3, 4, 5, 6, 7}
    assert {"at": "1006", "facing": 12, "velocity": 4} in moves


def test_the_rulebooks_lumbering_ship_goes_up_to_4_in_one_direction():
    ends = {move["at"] for move in plotted("move --ship freighter --at 1010").answer["moves"]}
    assert {"1009", "1006", "1014", "1408"} <= ends
    assert not {"1005", "1107"} & ends  # too far; and three north, then one north-east


@pytest.mark.parametrize(
    ("line", "dice", "result"),
    [
        ("initiative", [7, 7, 9, 3], {"winner": "colonial"}),
        ("2d8+3", [8, 1], {"total": 12}),
        (
            "shot --damage 3d10 --armor 9 --hull 4",
            [0, 10, 1],
            {"hit": True, "damage": 4, "criticals": 1, "destroyed": True},
        ),
        (
            "shot --damage 2d9 --armor 1 --hull 10",
            [10, 9],
            {"hit": True, "damage": 9, "criticals": 0, "destroyed": False},
        ),
        (
            "volley --from galactica --armor 8 --range 2 --guns 9-10",
            [1, 1, 9, 0, 0, 0] * 2,
            {"hits": 2, "damage": 4, "criticals": 0},
        ),
        ("ciws --damage 3d10 --armor 8 --choose 4", [10, 10, 2, 4], {"damage": 1, "criticals": 1, "special": True}),
        ("ciws --damage 2d10 --armor 8", [8, 1, 4], {"damage": 1, "criticals": 0, "special": False}),
        ("ciws --damage 2d10 --armor 8", [7, 7], {"damage": 0, "criticals": 0, "special": False}),
        ("ciws --from viper --at raider", [1, 7, 1], {"destroyed": True}),
        ("flak --flak d10 --flak d8 --defense 9 --network 2", [7, 1], {"destroyed": True}),
        ("flak --flak 2d10 --defense 9 --network 2", [6, 6], {"destroyed": False}),
        ("flak --from cylon-missile --at galactica", [8, 8, 8], {"destroyed": False}),
        ("flak --from galactica --weapon 3 --at raider", [1, 7], {"destroyed": True}),
        (
            "salvo --missiles 3 --defense 9 --flak d10 --damage d12 --armor 9",
            [1, 9, 8, 12, 12],
            {"through": 2, "damage": 8, "criticals": 0},
        ),
        ("salvo --missiles 1 --from torpedo --armor 9", [1, 9, 9], {"through": 1, "damage": 2, "criticals": 1}),
        (
            "strafe --fighters 2 --defense 7 --damage d10 --armor 9 --flak d10",
            [7, 9, 3, 1, 2],
            {"lost": 1, "damage": 1, "criticals": 0, "specials": 1},
        ),
        (
            "dogfight --from raider --at viper --net",
            [7, 7, 6, 1, 1],
            {"target_destroyed": False, "attacker_destroyed": True},
        ),
        ("dogfight --from viper --at heavy-raider", [8, 1, 1], {"target_destroyed": True, "attacker_destroyed": False}),
        ("blast --distance 1 --armor 8", [12, 12], {"damage": 10, "criticals": 1}),
        ("blast --distance 2 --at viper", [8], {"destroyed": True}),
        ("blast --distance 2 --reactor --armor 8", [9], {"damage": 2, "criticals": 0}),
        ("blast --distance 3 --reactor --defense 1", [], {"destroyed": False}),
        ("critical --count 2", [1, 1], SOUND | {"flight": True, "specials_lost": 1}),
        ("critical --count 3 --at freighter", [1, 2, 3], SOUND | {"weapons_lost": 1, "bridge": True, "fires": 1}),
        ("critical --count 9 --damaged reactor", [6], SOUND | {"reactor": True, "explodes": True}),
        ("effects --damaged flight,bridge", [5, 6], SOUND | {"flight": True}),
        ("effects --damaged reactor --reactor-rolls 9", [6], SOUND),
        ("effects --damaged reactor --reactor-rolls 2", [4], SOUND | {"reactor": True}),
        (
            "effects --damaged reactor --reactor-rolls 2 --fires 2",
            [3],
            SOUND | {"reactor": True, "fires": 2, "explodes": True},
        ),
        ("effects --fires 4", [1, 4, 5, 6, 5], SOUND | {"fires": 4}),
        (
            "boarding --from heavy-raider --at galactica --hull 4",
            [9, 4, 2, 5, 4, 6],
            {"casualties": 4, "boarders": 2, "captured": False},
        ),
        (
            "boarding --attacker marines --defender marines --hull 4 --casualties 4 --boarders 1 --rounds all",
            [3, 3, 4, 3],
            {"casualties": 5, "boarders": 1, "captured": True},
        ),
        ("infiltration --others 2 --targets 2", [5, 5, 4, 4, 4, 6, 4, 1], {"shut_down": 1}),
    ],
)
def test_results(line, dice, result):
    assert rolled(line, *dice).result == result


@pytest.mark.parametrize(
    ("line", "dice", "summary", "commands"),
    [
        (
            "shot --damage 4d9 --at basestar",
            [9] * 4,
            "Cross off 8 hull boxes at the end",
            ["critical --count 2 --at basestar"],
        ),
        ("shot --damage 4d9 --at basestar --hull 8", [9] * 4, "8 damage destroys the ship", []),
        ("ciws --damage 2d10 --armor 8 --choose 4", [8, 8, 4], "Tick the bridge.", ["critical --damaged bridge"]),
        ("ciws --damage d10 --at freighter --choose 1", [8, 1], "The attacker ticks 1 weapon.", []),
        (
            "critical --at destroyer --count 2",
            [5, 1],
            "The attacker ticks 1 special.",
            ["effects --fires 1 --at destroyer --specials 0 --weapons 5 --no-hangar"],
        ),
        (
            "effects --damaged reactor --reactor-rolls 1",
            [5],
            "Tick a reactor roll.",
            ["effects --damaged reactor --reactor-rolls 2"],
        ),
        (
            "effects --damaged reactor --reactor-rolls 3 --fires 1",
            [6, 1, 6],
            "Erase the reactor's rolls.",
            ["effects --damaged reactor --fires 2"],
        ),
        ("effects --damaged reactor", [1], "explodes", ["blast --reactor --distance 1 --armor N"]),
        (
            "salvo --missiles 1 --from nuclear-torpedo --armor 12",
            [1, 2, 3, 4],
            "No damage.",
            ["blast --distance 1 --armor N", "blast --distance 2 --armor N"],
        ),
    ],
)
def test_what_to_mark_and_what_comes_next(line, dice, summary, commands):
    after = rolled(line, *dice).summary
    assert summary in after.text
    assert [command_for(each.action, each.inputs) for each in after.follow_ups] == [
        f"sheets roll {each}" for each in commands
    ]


def test_an_option_overrides_the_ships_value():
    assert (
        rolled("shot --from galactica --weapon 1 --at basestar --range 1 --damage d6 --armor 2", 1, 1, 6).result[
            "damage"
        ]
        == 5
    )


def test_each_gun_of_a_squadron_makes_its_own_roll_and_each_reactive_weapon_fires():
    twin = design(FIGHTER | {"weapons": {"name": "Guns", "count": 2, "damage": "d10"}})
    wall = ship(weapons={"name": "Flak", "count": 2, "damage": "d6", "rules": "reactive fire"})
    roll = rolled("strafe --fighters 1 --from twin --at wall", 1, 2, 9, 1, 9, 1, twin=twin, wall=wall)
    assert roll.result == {"lost": 0, "damage": 2, "criticals": 0, "specials": 0, "destroyed": False}


def test_a_shot_out_of_range_is_a_sure_miss_that_names_its_rule():
    asked = question("shot --to-hit 2d12 --range 25 --damage d6 --armor 1")
    assert asked.odds()["hit"].chances() == {False: 1}
    assert "is 24 at most (rule: to hit)" in asked.notes[0]


@pytest.mark.parametrize(
    ("line", "says"),
    [
        (
            "shot --from galactica --weapon 1 --at viper --range 3",
            "only CIWS, flak and blasts can touch it (rule: defense)",
        ),
        (
            "shot --from galactica --weapon 1 --at basestar --range 3 --arc A",
            "fires only into F, and the target is in A (rule: arcs)",
        ),
        ("shot --from galactica --weapon 'flak batteries' --at basestar", "(rule: reactive fire)"),
        ("shot --from galactica --at basestar --range 3", "--weapon 1 (Heavy Rail Gun), 3 (Rail Gun) or 9"),
        ("shot --from galactica --weapon 'hevy rail gun'", "Did you mean 'Heavy Rail Gun'?"),
        ("shot --from ragnar", "is a scenario, not a ship"),
        ("shot --damage 4d9", "needs --armor N"),
        ("shot --damage 4d9 --armor 8 --to-hit 2d12", "needs --range N"),
        ("shot --damage 4d9+1 --armor 8", "take no +1"),
        ("shot --damage 4d20 --armor 8", "no d20"),
        ("volley --from cylon-battleship --at galactica --range 3 --arc A", "no gun that fires into arc A"),
        (
            "volley --from galactica --at basestar --range 3 --arc P --guns 1-3",
            "Weapon 1, 'Heavy Rail Gun', fires only into F",
        ),
        ("volley --from galactica --at basestar --range 3 --guns 12", "a launcher"),
        ("volley --from galactica --at basestar --range 3 --guns 13", "has no weapon 13"),
        ("ciws --damage d6 --armor 8 --defense 7", "Give either --armor"),
        ("ciws --damage d6 --armor 8 --choose 6", "the limit is 5"),
        ("flak --from galactica --weapon 3 --at raider --network 1", "only reactive fire"),
        ("flak --from basestar --at viper", "no reactive fire"),
        ("salvo --missiles 201 --damage d6 --armor 8", "the limit is 200"),
        ("salvo --missiles 1 --from basestar --at viper", "only capital ships"),
        ("dogfight --from viper --at basestar", "'strafe'"),
        ("critical --damaged helm", "Choose from flight, bridge or reactor"),
        ("boarding --from viper --at basestar", "no Boarding Party"),
        ("infiltration --from raider --at galactica", "is not networked"),
    ],
)
def test_what_cannot_be_done_says_why(line, says):
    with pytest.raises(UsageError) as refusal:
        question(line)
    assert says in str(refusal.value)


@pytest.mark.parametrize(
    ("line", "limit"),
    [
        ("salvo --missiles 126 --damage 4d9 --armor 8", "500"),
        ("salvo --missiles 1 --defense 9 --flak 25d6 --damage d6 --armor 1", "24"),
        ("strafe --fighters 61 --defense 9 --flak 20d6 --damage d6 --armor 1", "1,200"),
        ("shot --damage 7d12+6d10 --armor 8", "12"),
        ("critical --count 31", "30"),
        ("effects --fires 21", "20"),
        ("boarding --attacker marines --defender marines --hull 301", "300"),
        ("boarding --attacker marines --defender marines --hull 9 --boarders 10", "9"),
        ("boarding --attacker marines --defender marines --hull 9 --rounds 21", "20"),
    ],
)
def test_odds_have_limits_that_rolls_do_not(line, limit):
    posed = question(line)
    with pytest.raises(UsageError, match=f"the limit is {limit}\\."):
        posed.odds()


@pytest.mark.parametrize("line", ["flak", "salvo --missiles 1 --damage 1d6 --armor 8"])
def test_each_flak_weapon_is_told_by_its_own_dice(line):
    roll = rolled(f"{line} --flak 2d10,2d10 --defense 9", 10, 1, 2, 3)
    assert [step.outcome for step in roll.steps] == ["destroyed", "a miss"]


@pytest.mark.parametrize(("dice", "rolls"), [([5, 3], 3), ([6, 1, 6], 0)])
def test_the_reactors_rolls_are_counted_whoever_the_dice_are_named_for(dice, rolls):
    action = question("effects --damaged reactor --reactor-rolls 2 --fires 1")
    roll = play(action, DiceRoller(TypedDice(dice)).for_("ship", "Galactica"))
    assert roll.steps[0].purpose == "ship Galactica reactor"
    assert (roll.summary.follow_ups[0].inputs["reactor-rolls"] or 0) == rolls
