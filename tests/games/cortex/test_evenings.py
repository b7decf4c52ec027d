"""Measures the bundled Cortex battles with the exact odds that the live sheets give."""

from dataclasses import replace
from fractions import Fraction
from itertools import product
from math import prod

import pytest

from sheets.catalog.loader import Loader
from sheets.dice.distribution import summed
from sheets.games.cortex.live_sheets import CortexBattle
from sheets.games.cortex.scenes.dice import chance_of_success, known_test
from sheets.lookup.arguments import first_of_kind
from sheets.scenario.battle import Battle
from sheets.scenario.in_play.live_scene import PlayedScene
from sheets.scenario.in_play.player_orders import Roll
from sheets.scenario.scenario import REFEREE, Scenario

JAMMED = {"against": "d12+d10"}
"""These are the dice of the Raptor with its ECO."""


def in_last_round(name):
    battle = Battle.of(first_of_kind(name, Loader(), Scenario), REFEREE)
    live = CortexBattle.starting(battle)
    live.state.turn = battle.scenario.turns
    return live


def wounds(live, attacker, target, **more):
    tags = {piece.design.name: piece.tag for piece in live.battle.pieces}
    texts = {"from": tags[attacker], "at": tags[target], **more}
    return live.question(Roll("attack", {key: [text] for key, text in texts.items()}, REFEREE)).odds()["wounds"]


def chance_to_reach(name, target, limit, attacks, scenes=()):
    """Gives the chance of so many Wounds from these attacks, over every way that the scenes can go."""
    live, chance = in_last_round(name), Fraction(0)
    by_name = {scene.name: scene for scene in live.battle.scenario.scenes}
    odds = [chance_of_success(known_test(by_name[each], live.battle)) for each in scenes]
    for outcomes in product((True, False), repeat=len(scenes)):
        played = {scene: PlayedScene(0, outcome) for scene, outcome in zip(scenes, outcomes, strict=True)}
        now = replace(live, state=replace(live.state, scenes=played))
        total = summed(each for times, who, more in attacks for each in [wounds(now, who, target, **more)] * times)
        weight = prod(each if outcome else 1 - each for each, outcome in zip(odds, outcomes, strict=True))
        chance += weight * total.chance(lambda taken: taken >= limit)
    return chance


def test_a_hundred_raiders_are_a_threat_to_a_viper_squadron():
    live = in_last_round("hold-the-line")
    attack = wounds(live, "Raider Group", "Blue Squadron")
    assert round(float(attack.mean()), 2) == 3.07
    both_waves = summed([attack] * 4 + [wounds(live, "Raider Squadron", "Blue Squadron")] * 3)  # 30 come in round 2
    assert round(100 * both_waves.chance(lambda taken: taken >= 20)) == 42


def test_resolute_may_or_may_not_hold_the_line():
    """The Raptor jams both nuclear salvos and one salvo of missiles in each round at capital range."""
    attacks = [
        (2, "Mk I Basestar", {"weapon": "nuclear", **JAMMED}),
        (2, "Mk I Basestar", {"weapon": "medium missile", **JAMMED}),
        (1, "Latecomer", {"weapon": "medium missile"}),
        (3, "Mk I Basestar", {"weapon": "railgun"}),
    ]
    assert round(100 * (1 - chance_to_reach("hold-the-line", "Resolute", 21, attacks))) == 37


@pytest.mark.parametrize(("scenes", "percent"), [((), 28), (("Map the tanks", "Down the ore chute"), 62)])
def test_cygnus_needs_the_scenes_to_crack_the_refinery(scenes, percent):
    """It fires its missiles in all four rounds, and its railguns in three."""
    attacks = [(4, "Cygnus", {"weapon": "missile"}), (3, "Cygnus", {"weapon": "railgun"})]
    assert round(100 * chance_to_reach("hand-of-god", "Tylium Refinery", 19, attacks, scenes)) == percent


@pytest.mark.parametrize(("scenes", "percent"), [((), 52), (("Find the old road",), 59)])
def test_the_survey_party_may_or_may_not_reach_aresium(scenes, percent):
    """The Marines pin two enemies, and the ambush has the party to itself for the last three rounds."""
    attacks = [(3, "Buried Platoon", {})]
    assert round(100 * (1 - chance_to_reach("road-to-aresium", "Survey Party", 10, attacks, scenes))) == percent
