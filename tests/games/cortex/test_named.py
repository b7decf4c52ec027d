"""Actions with ships, units and crew in place of dice."""

import pytest

from sheets.errors import UsageError
from tests.questions import question, rolled


@pytest.mark.parametrize(
    ("named", "plain"),
    [
        ("test --from cygnus --difficulty 7", "--attribute d6 --skill d6 --difficulty 7"),
        ("test --from cygnus --attribute int --skill mech --difficulty 7", "--attribute d8 --skill d4 --difficulty 7"),
        ("test --from cygnus --attribute strength --difficulty 7", "--attribute d8 --difficulty 7"),
        (
            "test --from raptor --crew eco --skill communications --difficulty 7",
            "--attribute d12 --skill d6 --difficulty 7",
        ),
        ("contest --from commander --at mk1-basestar", "--attribute d10 --skill d8 --against d10+d6"),
        ("clash --from viper --crew cag --at early-raider", "--attribute d10 --skill d10 --against d6+d4"),
        ("clash --from viper-group --at raider-group", "--attribute d6 --skill d6 --against d8+d4"),
        ("jam-fire --from eco --at mk1-basestar", "--attribute d12 --skill d10 --against d10+d4"),
        ("jam-fire --from raptor --at mk1-basestar --target-wounds 19", "--attribute d12 --skill d6 --against d6+d4"),
        ("jam-guidance --from raptor --crew eco --at early-raider", "--attribute d12 --skill d10 --against d8+d6"),
        ("jam-comms --from raptor --crew eco --at mk1-basestar", "--attribute d12 --skill d10"),
        ("damage-report --at mk1-basestar --wounds 7", "--life 24 --wounds 7 --endurance d8+d10"),
        ("damage-report --from mk1-basestar --wounds 19", "--life 24 --wounds 19 --endurance d8+d10"),
    ],
)
def test_names_come_to_these_dice(named, plain):
    assert question(named).odds() == question(f"{named.split()[0]} {plain}").odds()


@pytest.mark.parametrize(
    ("named", "plain"),
    [
        (
            "--from cygnus --weapon railguns --at mk1-basestar",
            "d6 --skill d4 --difficulty 3 --damage d10 --armor 5W,5S",
        ),
        ("--from cygnus --weapon 2 --wounds 12 --difficulty 7", "d6 --skill d4 --difficulty 7 --damage d10"),
        ("--from cygnus --weapon 2 --wounds 13 --difficulty 7", "d2 --skill d4 --difficulty 7 --damage d10"),
        ("--from cygnus --weapon 2 --wounds 17 --steps 1 --difficulty 7", "d4 --skill d4 --difficulty 7 --damage d10"),
        ("--from cygnus --at raider-wing", "d6 --skill d4 --against d8+d4 --point-defense"),
        (
            "--from cygnus --weapon point --at early-raider",
            "d6 --skill d4 --against d6+d4 --damage d8 --scale vehicle --target-scale vehicle --armor 1W,2S",
        ),
        ("--from early-raider --weapon 2b --at cygnus", "d8 --skill d4 --difficulty 3 --damage d6 --armor 3W,3S"),
        ("--from viper-group --wounds 39 --difficulty 3", "d6 --skill d6 --difficulty 3 --damage d8"),
        ("--from viper-group --wounds 40 --difficulty 3", "d6 --skill d6 --difficulty 3 --damage d4"),
        ("--from viper-flight --wounds 4 --difficulty 3", "d6 --skill d6 --difficulty 3 --damage d0"),
        (
            "--from raider-wing --at cygnus --against point-defense",
            "d8 --skill d4 --against d6+d4 --damage d12 --armor 3W,3S",
        ),
        (
            "--from cygnus --at mk1-basestar --damage d4 --armor 0 --against d4",
            "d6 --skill d4 --against d4 --damage d4",
        ),
    ],
)
def test_attacks_by_name(named, plain):
    assert question(f"attack {named}").odds() == question(f"attack --attribute {plain}").odds()


def test_a_hit_leads_to_the_damage_report_with_all_the_wounds():
    roll = rolled("attack --from cygnus --weapon 3 --at mk1-basestar --target-wounds 5", 6, 4, 10)
    assert roll.result == {"hit": True, "wounds": 8, "stun": 0}
    assert roll.summary.follow_ups[0][1:] == ("damage-report", {"at": "mk1-basestar", "wounds": 13})


@pytest.mark.parametrize(
    ("before", "said"), [(0, "0 Stun."), (10, "drops 2 steps."), (15, "20 Wounds."), (25, "out of the fight.")]
)
def test_a_hit_on_a_unit_says_when_it_is_halved_or_out(before, said):
    roll = rolled(f"attack --from cygnus --at raider-squadron --target-wounds {before}", 5, 2, 1, 1)
    assert roll.summary.text.endswith(said)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("attack --from cygnus --at mk1-basestar", r"--weapon 1 \(Medium Point Defense System\), 2"),
        ("attack --from cygnus --weapon laser --at mk1-basestar", "no 'laser'"),
        ("attack --from cygnus --weapon 2 --wounds 32 --difficulty 3", "out of the fight"),
        ("attack --from viper-flight --wounds 8 --difficulty 3", "out of the fight"),
        ("attack --from viper --point-defense --at raider-wing", "has no point defense"),
        ("attack --from cygnus --point-defense --at early-raider", "a weapon like any other"),
        ("attack --from cygnus --point-defense --at marine-team", "a weapon like any other"),
        ("attack --from galactica --difficulty 3", "not a Cortex ship"),
        ("clash --from commander --at early-raider", "has no Agility"),
        ("clash --from viper --crew cygnus --at early-raider", "not crew"),
        ("damage-report --at raider-wing --wounds 3", "only ships"),
    ],
)
def test_refusals(line, message):
    with pytest.raises(UsageError, match=message):
        question(line.replace("galactica", "battlefleet/galactica"))
