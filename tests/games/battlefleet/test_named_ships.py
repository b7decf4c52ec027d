"""Rolls and plots obey what is known of the ships that they name."""

from fractions import Fraction

import pytest

from sheets.dice.dice import Dice
from sheets.errors import UsageError
from sheets.games.battlefleet.odds.gunfire import kill_chance
from tests.builders import FIGHTER, design, scenario, ship
from tests.questions import plotted, question, rolled

TUBES = {"weapons": [{"name": "Tube", "count": 2, "launches": "torpedo"}], "specials": ["nuclear payload (3)"]}


@pytest.mark.parametrize("line", ["volley --from galactica --range 5 --arc F", "boarding --from heavy-raider"])
@pytest.mark.parametrize("name", ["boarding-action:bulwark", "bulwark"])
def test_a_scenarios_ship_has_the_hull_that_it_starts_with(line, name):
    asked, typed = question(f"{line} --at {name}"), question(f"{line} --at monitor --hull 34")
    assert ("hull\xa034" in asked.title, "full" in asked.title, asked.odds() == typed.odds()) == (True, False, True)


@pytest.mark.parametrize(
    "line",
    [
        "flak --from galactica --at cylon-missile --network 3",
        "salvo --from basestar --at galactica --network 1",
        "strafe --fighters 1 --from raider --at galactica --network 1",
        "flak --from b:pegasus --at raider --network 2",
    ],
)
def test_a_network_needs_networked_ships(line):
    with pytest.raises(UsageError, match="rule: networked"):
        question(line, b=scenario({"ship": "pegasus"}, {"ship": "valkyrie"}, {"ship": "galactica"}))


def test_what_a_side_has_is_allowed_and_what_it_may_hide_is_not_refused():
    pair = scenario({"ship": "pegasus"}, {"ship": "valkyrie"})
    assert "+1" in question("flak --from b:pegasus --at raider --network 1", b=pair).title
    hiding = scenario({"ship": "basestar"}, {"ship": "freighter", "hidden": True})
    for line in ("--from raider --at ragnar:viper", "--from viper --at b:raider"):
        with_net, without = (question(f"dogfight {line} {net}", b=hiding).odds() for net in ("--net", ""))
        assert with_net["attacker_destroyed"].chance() > without["attacker_destroyed"].chance()


@pytest.mark.parametrize("name", ["nuke", "nuclear-payload", "'Nuclear Torpedo'"])
def test_a_plain_tube_launches_the_payload_too(name):
    nukes = question(f"salvo --from atlas --weapon {name} --armor 8", atlas=ship(**TUBES))
    assert nukes.title.startswith("Nuclear Torpedo: 2 missiles of defense\xa08 and 4d12")
    plain = question("salvo --from atlas --armor 8", atlas=ship(**TUBES))
    assert (plain.title.startswith("Torpedo: 2 missiles"), "nuke" in plain.notes[0]) == (True, True)


def test_a_squadron_launches_its_whole_payload_at_once():
    bomber = design(FIGHTER | TUBES | {"weapons": [{"name": "Rack", "launches": "nuclear-torpedo"}]})
    assert "3 missiles" in question("salvo --from wasp --armor 8", wasp=bomber).title


def test_a_squadron_that_has_used_its_dogfight_does_not_fire_back():
    roll = rolled("dogfight --from raider --at viper --no-return-fire", 1, 1)
    assert ([step.purpose for step in roll.steps], roll.summary.text) == (["attack"], "Both survive.")


@pytest.mark.parametrize("option", ["--weapon 3-8", "--guns 3-8", "--weapon 3,4,5,6-8"])
def test_several_guns_fire_in_flak_mode(option):
    chance = question(f"flak --from galactica {option} --defense 9").odds()["destroyed"].chance()
    assert chance == 1 - Fraction(8, 10) ** 12 == kill_chance([Dice.parse("2d10")] * 6, 9)


@pytest.mark.parametrize("target", ["--target-facing 3", "--target-facing 3 --target-ship galactica"])
def test_a_missile_can_hit_a_ships_stern(target):
    line = "missile --at 2209 --facing 9 --target 1808"
    assert not plotted(line).answer["can_hit"]
    result = plotted(f"{line} {target}")
    assert result.answer["ways"] == [{"facing": 9, "step": 5}]
    assert "enters the stern at 1709" in result.lines[1]


def test_range_and_arcs_go_from_ship_to_ship():
    assert plotted("arc --ship ragnar:hunter --target-ship ragnar:galactica").answer["range"] == 23
    behind = plotted("arc --at 0508 --facing 3 --target-ship ragnar:galactica").answer
    assert (behind["range"], plotted("arc --at 0508 --facing 3 --target 1008").answer["range"]) == (4, 5)
    across = plotted("arc --ship galactica --at 1010 --facing 12 --target 1109 --target-facing 12")
    assert across.answer == {"range": 1, "arc": "S", "arcs": ["S", "F"]}
    assert across.follow_ups[0].inputs["guns"] == "1-10"
    assert plotted("launch --at 0208 --facing 3 --target 1008").answer["ways"] == []
    assert plotted("launch --at 0208 --facing 3 --target-ship ragnar:galactica").answer["ways"] != []


def test_a_scenarios_ship_moves_from_its_place_and_moves_off_the_map_are_marked():
    assert plotted("move --ship ragnar:hunter").title == "Hunter: at 3310, facing\xa09, velocity\xa02"
    outward = plotted("move --ship ragnar:hunter --facing 3 --velocity 3")
    assert max(int(move["at"][:2]) for move in outward.answer["moves"]) == 35
    assert {"facing": 3, "velocity": 3} in outward.answer["off_map"]
    assert "Facing 3: 1 to 3409/3410, 2 to 3510, 3 leaves the map" in " ".join(outward.lines).replace("\xa0", " ")
    assert "3\xa0leaves\xa0the\xa0map" in plotted("move --at 0202 --facing 12 --speed 1 --turn 0").lines[0]


@pytest.mark.parametrize("name", ["viper", "Vp4", "vp4", "ragnar:Vp4"])
def test_a_squadron_moves_and_attacks_by_its_name_or_its_label(name):
    assert len(plotted(f"move --ship {name} --at 1511").answer["moves"]) == 1 + 3 * 8 * 9
    assert question(f"dogfight --from {name} --at Rd2").title.startswith("Viper at Raider")


def test_a_missile_without_a_target_gives_its_end_hexes_with_their_facings():
    result = plotted("missile --at 1010 --facing 12")
    assert result.answer["ends"] == [
        {"at": "0706", "facing": 11},
        {"at": "1004", "facing": 12},
        {"at": "1306", "facing": 1},
    ]
    assert result.lines[1] == "Facing 12: it ends in 1004."


@pytest.mark.parametrize(("option", "facing"), [("", None), ("--facing 5", 5)])
def test_a_lumbering_ship_with_its_bridge_out_cannot_turn(option, facing):
    result = plotted(f"move --ship freighter --at 1010 --bridge {option}")
    assert result.answer["moves"] == [{"at": "1010", "facing": facing, "velocity": 0}]
    assert result.lines == ["Velocity 0: stay. It cannot turn."]


def test_it_says_which_guns_do_not_reach():
    def told(target):
        result = plotted(f"arc --ship galactica --at 1030 --facing 12 --target {target}")
        return result.lines[1], len(result.follow_ups)

    assert told("1008") == ("Guns that bear: 1-8. Of those, only 1-2 can reach.", 1)
    assert told("1005") == ("Guns that bear: 1-8. None reaches: their longest range is 24.", 0)
