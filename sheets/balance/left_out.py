"""Finds the rules of a battle that are only text, which the computer never guesses at."""

from sheets.catalog import registry
from sheets.names import fold
from sheets.scenario.battle import Battle

VICTORY = "Victory"


def left_out(battle: Battle) -> list[str]:
    """Gives their names."""
    scenario = battle.scenario
    names = [VICTORY] if scenario.victory else []
    names += [rule.name for rule in battle.special_rules]
    names += [feature.title for feature in (scenario.map.features if scenario.map else ()) if feature.text]
    specials = [(each.needs, each.special) for each in scenario.objectives]
    specials += [(each.needs, each.special) for each in scenario.events]
    played = {fold(name) for names in specials for name in names if name}
    for ship in battle.ships():
        house_rules = registry.facts(scenario.game).house_rules(ship.design)
        names += [name for name, _ in house_rules if fold(name) not in played]
    return list(dict.fromkeys(names))
