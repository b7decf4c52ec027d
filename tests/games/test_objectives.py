"""A scenario's objectives, allies and terrain are checked, and put into words."""

import json
from pathlib import Path

import pytest

from sheets.scenario.battle import Battle
from sheets.scenario.scenario_rules import scenario_rules
from sheets.scenario.secrets import secret_holders, viewer_named
from sheets.scenario.victory_terms import victory_terms
from tests.builders import design, kit, problems, secrets_of
from tests.measure import faults, words

FORCES = [
    {"ship": "galactica"},
    {"ship": "freighter", "name": "Miner", "count": 2, "side": "Civilian"},
    {"ship": "basestar", "name": "Hunter"},
]
BATTLE = {"name": "Test", "map": "open-space", "turns": 8, "forces": FORCES, "allies": {"Civilian": "Colonial"}}


def terms(objective, viewer=None, **keys):
    return victory_terms(Battle.of(design(BATTLE | {"objectives": [objective]} | keys), viewer))


@pytest.mark.parametrize(
    ("objective", "said"),
    [
        (
            {"wreck": "enemy", "points": "hull"},
            "Each side scores:\n- the full hull of each enemy ship that is wrecked",
        ),
        ({"wreck": "hunter", "points": 2}, "The Colonials score:\n- 2 if Hunter is wrecked"),
        ({"wreck": "battlestar", "points": 3}, "The Cylons score:\n- 3 for each battlestar that is wrecked"),
        ({"capture": "miner", "points": 1}, "The Cylons score:\n- 1 for capturing each Miner"),
        ({"damage": "Galactica", "points": 1}, "- 1 for each hull box that Galactica loses in this battle"),
        (
            {"survive": "civilian", "points": 3},
            "- 3 for each Civilian ship that survives uncaptured to the end of turn 8",
        ),
        (
            {"hold": "east", "turn": 4, "points": 5},
            "- 5 for having a capital ship’s bow in East, with no enemy’s there, at the end of turn 4",
        ),
        ({"wreck": "enemy", "result": "win"}, "A side wins at once if every enemy ship is wrecked."),
        (
            {"wreck": ["Miner 1", "galactica"], "result": "draw"},
            "It is a draw at once if Miner 1 and Galactica are wrecked.",
        ),
        (
            {"escape": "freighter", "by": "east edge", "count": 1, "result": "win"},
            "The Colonials win at once if at least 1 of these escapes: the Freighters.",
        ),
        (
            {"damage": "cylon", "count": 20, "result": "win"},
            "The Colonials win as soon as the damage to the Cylon ships comes to 20 in all.",
        ),
    ],
)
def test_an_objective_is_put_into_words(objective, said):
    assert said in terms(objective)


def test_the_other_keys_are_put_into_words():
    late = {
        "ship": "valkyrie",
        "edge": "top",
        "arrives": 2,
        "arrival_roll": 4,
        "respawn": "strike raptor",
        "immobile": True,
    }
    objectives = [{"escape": "galactica", "by": "West", "after": "Miner", "needs": "Tactical Net", "points": 1}]
    battle = design(BATTLE | {"forces": [*FORCES, late], "objectives": objectives, "set_up_first": "cylons"})
    assert [rule.text for rule in scenario_rules(Battle.of(battle))] == [
        "The Colonials command the Civilian side, and they win or lose together.",
        "The Cylons set up first.",
        "Roll a d6 for Valkyrie at the start of each turn from turn 2: it arrives on a 4 or more.",
        "Valkyrie can fire, but cannot move or turn.",
        "Any Strike Raptor of Valkyrie that is shot down returns to it, and may launch again. "
        "One that has boarded a ship does not.",
        "In Game Effects, Galactica may jump away with its bow in West, if its Tactical Net still works "
        "and every Miner has escaped or is lost.",
    ]
    pages = list(kit(battle).pages)
    assert "on the north edge" in words(pages[:2])
    assert faults(pages[:2]) == []


def test_terrain_is_put_into_words_before_its_own_text():
    rules = {
        "destroys": "torpedoes, fighters",
        "damage": "2d10",
        "blocks_fire": "yes",
        "bars": "cylon",
        "text": "It glows.",
    }
    hexmap = design({"name": "M", "columns": 9, "rows": 9, "features": [{"type": "nebula", "at": "0505"} | rules]})
    assert hexmap.features[0].rule == (
        "A squadron, missile or torpedo that enters it is destroyed. A capital ship takes a 2d10 hit each time that "
        "its bow enters one of these hexes. Guns cannot fire across it. "
        "The Cylons may not enter it, and must stop short. It glows."
    )


@pytest.mark.parametrize(
    ("objective", "message"),
    [
        ({"points": 1}, "Say what the objective is"),
        ({"wreck": "Hunter"}, "Say what the objective is worth"),
        ({"wreck": "Hunter", "capture": "Hunter", "points": 1}, "An objective has one goal."),
        ({"wreck": "Hunter", "points": 1, "result": "win"}, "not both"),
        ({"destroy": "Hunter", "wreck": "Hunter", "points": 1}, "Write 'wreck'"),
        ({"wreck": "Huntr", "points": 1}, "Did you mean 'Hunter'?"),
        ({"wreck": "Viper", "points": 1}, "only if it is a force of its own"),
        ({"side": "colonial", "wreck": "Miner", "points": 1}, "'wreck' needs an enemy's ships"),
        ({"side": "Pirate", "wreck": "enemy", "points": 1}, "No force is on the side 'Pirate'."),
        ({"survive": "enemy", "points": 1}, "write 'own' in place of 'enemy'"),
        ({"wreck": "Miner", "count": 3, "result": "win"}, "names only 2 ships"),
        ({"damage": "Miner", "result": "win"}, "Say how much damage"),
        ({"escape": "Miner", "points": 1}, "A ship escapes in one way."),
        ({"escape": "Miner", "by": "Wets", "points": 1}, "Did you mean 'West'?"),
        ({"escape": "Miner", "turn": 9, "points": 1}, "ends with turn 8, before turn 9"),
        ({"escape": "Hunter", "turn": 2, "needs": "FTL", "points": 1}, "'Hunter' has no special 'FTL'."),
        ({"escape": "Miner", "by": "West", "after": "civilian", "points": 1}, "cannot wait for itself"),
        ({"wreck": "Hunter", "by": "West", "points": 1}, "'by' goes only with 'escape'."),
        ({"hold": "north edge", "points": 1}, "The map has no zone 'north edge'."),
    ],
)
def test_a_mistake_in_an_objective_gets_one_message(objective, message):
    (problem,) = problems(BATTLE | {"objectives": [objective]})
    assert message in problem


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"allies": {"Civilain": "Colonial"}}, "Did you mean 'Civilian'?"),
        ({"allies": {"Civilian": "Colonial", "Colonial": "Cylon"}}, "cannot both command and be commanded"),
        ({"starting_points": {"Cylon": 2}}, "Starting points need objectives"),
        ({"set_up_first": "Pirates"}, "No force is on the side 'Pirates'."),
        ({"forces": [*FORCES, {"ship": "basestar", "edge": "north", "zone": "East"}]}, "Give only one of"),
        ({"forces": [*FORCES, {"ship": "basestar", "respawn": "Viper"}]}, "carries no 'Viper'"),
        ({"forces": [*FORCES, {"ship": "basestar", "immobile": True, "velocity": 2}]}, "is immobile"),
        (
            {"forces": [{"ship": "sfb/pegasus"}], "allies": {}, "objectives": [{"survive": "own", "points": 1}]},
            "no use for 'objectives'",
        ),
    ],
)
def test_a_mistake_in_another_key_gets_one_message(keys, message):
    (problem,) = problems(BATTLE | keys)
    assert message in problem


def test_a_scenario_that_extends_a_bundled_one_keeps_only_the_objectives_that_fit():
    own_forces = design({"extends": "ragnar", "name": "Mine", "forces": [{"ship": "pegasus"}, {"ship": "basestar"}]})
    assert [line for line in victory_terms(Battle.of(own_forces)).splitlines() if line.startswith("-")] == [
        "- 2 if Basestar is wrecked"
    ]
    own_terms = design({"kind": "scenario", "extends": "ragnar", "name": "Mine", "victory": "Survive."})
    assert victory_terms(Battle.of(own_terms)) == "Survive.\n\nThe battle ends after turn 10."


def test_an_objective_never_names_a_hidden_ship_or_side_to_the_others(sheets):
    hidden = [{"ship": "pegasus", "hidden": True}, {"ship": "destroyer", "side": "Smuggler", "hidden": True}]
    objectives = [
        {"side": "cylon", "wreck": ["galactica", "pegasus"], "result": "win"},
        {"side": "Smuggler", "survive": "own", "points": 3},
    ]
    keys = BATTLE | {"forces": [*FORCES, *hidden], "objectives": objectives, "starting_points": {"Smuggler": 1}}
    battle = design(keys)
    Path("b.yaml").write_text(json.dumps(keys))
    for public in (
        victory_terms(Battle.of(battle)),
        sheets("show", "b.yaml").out,
        sheets("balance", "b.yaml", "--battles", 2, "--jobs", 1).out,
    ):
        assert "pegasus" not in public.lower()
        assert "smuggler" not in public.lower()
    assert "Galactica and a ship that is still hidden are wrecked" in victory_terms(Battle.of(battle))
    assert "Galactica and Pegasus are wrecked" in words(secrets_of(battle, "Colonial").pages)


def test_what_show_writes_finds_the_same_ships(sheets):
    Path("b.yaml").write_text(
        "name: B\nobjectives: [{wreck: destroyer, points: 1}]\nforces: [{ship: destroyer}, {ship: basestar}]"
    )
    Path("copy").mkdir()
    Path("copy/b.yaml").write_text(sheets("show", "b.yaml").out)
    assert "1 if Colonial Destroyer is wrecked" in sheets("rule", "victory", "--scenario", "copy/b.yaml").out


def test_a_side_knows_the_secrets_of_the_allies_that_it_commands():
    battle = design(BATTLE | {"forces": [*FORCES, {"ship": "monitor", "side": "Civilian", "hidden": True}]})
    assert list(secret_holders(battle)) == ["Colonial", "Cylon", "Referee"]
    assert [len(battle.forces_seen_by(viewer_named(battle, side))) for side in ("colonial", "civilian", "cylon")] == [
        4,
        4,
        3,
    ]
