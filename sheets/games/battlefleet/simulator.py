"""Implements `games.simulator.Simulator` for Battlefleet."""

from collections import Counter
from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from sheets.dice.roller import DiceRoller
from sheets.dice.sources import SeededDice
from sheets.games.battlefleet.battle.events import Damaged
from sheets.games.battlefleet.battle.setup import Setup
from sheets.games.battlefleet.battle.state import starting_state
from sheets.games.battlefleet.battle.units import Status, Unit
from sheets.games.battlefleet.battle_setup import battle_setup
from sheets.games.battlefleet.captains.captain import Captain, play, random_captain
from sheets.games.battlefleet.captains.cards import cards_captain
from sheets.games.battlefleet.captains.veteran import veteran_captain
from sheets.games.battlefleet.saved_form import Recorder
from sheets.games.scenario import Scenario
from sheets.games.simulator import BattleResult, Fate, SavedEntry

CAPTAINS: Mapping[str, Captain] = {"veteran": veteran_captain, "cards": cards_captain, "random": random_captain}
_FATES = {Status.DESTROYED: Fate.WRECKED, Status.ESCAPED: Fate.ESCAPED, Status.LEFT: Fate.LEFT}


class BattlefleetSimulation(NamedTuple):
    setup: Setup
    captains: Mapping[str, Captain]

    @property
    def last_turn(self) -> int:
        assert self.setup.turns
        return self.setup.turns

    def play(self, seed: str, entries: list[SavedEntry] | None = None) -> BattleResult:
        state, roller = starting_state(self.setup), DiceRoller(SeededDice(seed))
        recorder = Recorder(state) if entries is not None else None
        damage: Counter[tuple[str | None, str]] = Counter()
        for order in play(state, self.captains, roller, Random(f"{seed} captains")):
            for _, event in roller.log:
                if type(event) is Damaged:
                    damage[event.team, event.source.value] += event.hull
            if recorder and entries is not None:
                entries.append(recorder.entry(order, roller.log, state))
            roller.log.clear()
        assert state.outcome
        fates = [(label, _fate(unit, self.setup)) for label, unit in state.units.items() if unit.is_capital]
        return BattleResult(state.outcome.winner, state.turn, fates, damage)


def _fate(ship: Unit, setup: Setup) -> Fate:
    """A ship that is captured is lost to its side, whatever becomes of it afterwards."""
    return Fate.CAPTURED if ship.team != setup.team_of[ship.setup.side] else _FATES.get(ship.status, Fate.SURVIVED)


def simulation(scenario: Scenario, captains: Mapping[str, str], most_turns: int) -> BattlefleetSimulation:
    by_team = {team: CAPTAINS[name] for team, name in captains.items()}
    return BattlefleetSimulation(battle_setup(scenario, most_turns), by_team)
