"""Finds the rules of a battle that are only text, which the computer never guesses at."""

from sheets.catalog import registry
from sheets.names import fold
from sheets.scenario.battle import Battle
from sheets.scenario.event import StatedEvent
from sheets.scenario.known_events import known_events
from sheets.scenario.objective import StatedObjective
from sheets.scenario.team_objectives import player_objectives
from sheets.scenario.victory_terms import known_objectives

VICTORY = "Victory"


def left_out(battle: Battle) -> list[str]:
    """Gives their names."""
    scenario = battle.scenario
    names = [VICTORY] if scenario.victory else []
    names += [rule.name for rule in battle.special_rules]
    names += [feature.title for feature in (scenario.map.features if scenario.map else ()) if feature.text]
    terms: list[StatedObjective | StatedEvent] = [each.event for each in known_events(battle)]
    terms += [each.objective for each in (*known_objectives(battle), *player_objectives(battle))]
    played = {fold(name) for each in terms for name in (each.needs, each.special) if name}
    for ship in battle.ships():
        house_rules = registry.facts(scenario.game).house_rules(ship.design)
        names += [name for name, _ in house_rules if fold(name) not in played]
    return list(dict.fromkeys(names))
