from sheets.catalog.arguments import first_in
from sheets.cli.rule_ships import ShipsOnDisk
from sheets.games.battle import Battle
from sheets.rule_search.answer import answer


def ask(question, game="battlefleet", scenario=None):
    battle = Battle.of(first_in(scenario)) if scenario else None
    return answer(question, battle.scenario.game if battle else game, battle, ShipsOnDisk())
