"""Keeps one whole game of each bundled battle: its orders, and after each what the rules made of it.

The tests give those orders again with the same dice, so they notice a changed rule but not a changed captain.
"""

import json
from pathlib import Path
from random import Random

from sheets.catalog.loader import Loader
from sheets.dice.roller import DiceRoller
from sheets.dice.sources import SeededDice
from sheets.games.battlefleet.battle_setup import battle_setup
from sheets.games.battlefleet.captains.captain import play
from sheets.games.battlefleet.captains.veteran import veteran_captain
from sheets.games.battlefleet.engine.events import PhaseStarted
from sheets.games.battlefleet.engine.state import starting_state
from sheets.games.battlefleet.log.names import Names
from sheets.games.battlefleet.log.sentences import told
from sheets.games.battlefleet.log.summary import happenings
from sheets.games.battlefleet.play.saved_form import as_saved, from_saved
from sheets.lookup.arguments import first_of_kind
from sheets.scenario.scenario import Scenario

FOLDER = Path(__file__).parent / "games/battlefleet/playthroughs"
BATTLES = (
    *("first-contact", "ragnar", "boarding-action", "fleet-action", "scar"),
    *("the-hub", "thirty-three", "scorpion-shipyards", "new-caprica", "resurrection-ship"),
)
_ORDER = "> "


def playthrough(name, captain):
    state, roller = starting_state(battle_setup(first_of_kind(name, Loader(), Scenario))), DiceRoller(SeededDice(1))
    names, lines = Names(state.setup, str), []
    for order in play(state, dict.fromkeys(state.setup.teams, captain), roller, Random(1)):
        log = [event for _, event in roller.log]
        roller.log.clear()
        lines += [_ORDER + json.dumps(as_saved(order), separators=(",", ":"))] if order else []
        started = log.pop() if log and isinstance(log[-1], PhaseStarted) else None
        lines += [told(each, names).text for each in happenings(log, names)]
        lines += [f"# Turn {started.turn}, {started.phase.rule}"] if started else []
    return "\n".join([*lines, ""])


def captain_who_repeats(text):
    orders = (
        from_saved(json.loads(line.removeprefix(_ORDER))) for line in text.splitlines() if line.startswith(_ORDER)
    )
    return lambda view, decision, chance: [next(orders)]


if __name__ == "__main__":
    for battle in BATTLES:
        (FOLDER / f"{battle}.txt").write_text(playthrough(battle, veteran_captain), "utf-8")
