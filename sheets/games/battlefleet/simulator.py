"""Implements `scenario.simulator.Simulator` for Battlefleet."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from sheets.dice.roller import DiceRoller
from sheets.dice.sources import SeededDice
from sheets.fate import Fate
from sheets.games.battlefleet.battle_setup import battle_setup
from sheets.games.battlefleet.captains import by_name
from sheets.games.battlefleet.captains.captain import Captain, play
from sheets.games.battlefleet.captains.veteran import plans
from sheets.games.battlefleet.engine.events import Damaged
from sheets.games.battlefleet.engine.scoring import player_points, scores
from sheets.games.battlefleet.engine.setup import Setup, Start, with_secrets_told
from sheets.games.battlefleet.engine.state import State, starting_state
from sheets.games.battlefleet.engine.units import Unit
from sheets.games.battlefleet.play.saved_form import Recorder
from sheets.hexes.facings import turned
from sheets.hexes.grid import Hex
from sheets.scenario.scenario import Scenario
from sheets.scenario.simulator import BattleResult, SavedEntry
from sheets.sides import Side

CAPTAINS = by_name.CAPTAINS
SIMPLE_CAPTAIN = "cards"
PLAN_ADVICE = plans.ADVICE
PLAN_PARTS = [[each.value for each in part] for part in (plans.ShipPlan, plans.SquadronPlan)]
WARSHIPS = {
    Side.COLONIAL: ("destroyer", "monitor", "star-carrier", "valkyrie", "galactica", "pegasus"),
    Side.CYLON: ("cylon-escort", "cylon-battleship", "old-basestar", "basestar", "command-basestar"),
}
FIGHTERS = {Side.COLONIAL: "viper", Side.CYLON: "raider"}
LOST_CRAFT_KEY = "squadrons_lost"


class BattlefleetSimulation(NamedTuple):
    setups: Sequence[Setup]
    """Where the sides' edges are not given and make no difference, each battle takes either way round."""
    captains: Mapping[str, Captain]

    @property
    def last_turn(self) -> int:
        assert self.setups[0].turns
        return self.setups[0].turns

    def with_captains(self, captains: Mapping[str, str]) -> "BattlefleetSimulation":
        return self._replace(captains={team: by_name.captain_named(name) for team, name in captains.items()})

    def play(self, seed: str, entries: list[SavedEntry] | None = None) -> BattleResult:
        chance = Random(f"{seed} captains")
        state, roller = starting_state(chance.choice(self.setups)), DiceRoller(SeededDice(seed))
        recorder = Recorder(state) if entries is not None else None
        damage: Counter[tuple[str | None, str]] = Counter()
        for order in play(state, self.captains, roller, chance):
            for _, event in roller.log:
                if type(event) is Damaged:
                    damage[event.team, event.source.value] += event.hull
            if recorder and entries is not None:
                entries.append(recorder.entry(order, roller.log, state))
            roller.log.clear()
        assert state.outcome
        fates = [(label, _fate(unit)) for label, unit in state.units.items() if unit.is_capital]
        return BattleResult(state.outcome.winner, state.turn, fates, damage, _lead(state), player_points(state))


def _lead(state: State) -> int:
    totals, setup = scores(state), state.setup
    first, second = (totals.get(team, 0) - setup.starting_points.get(team, 0) for team in setup.teams[:2])
    return first - second


def _fate(ship: Unit) -> Fate:
    """A ship that is captured is lost to its side, whatever becomes of it afterwards."""
    return Fate.CAPTURED if ship.condition.captor else ship.condition.fate


def simulation(scenario: Scenario, captains: Mapping[str, str], most_turns: int) -> BattlefleetSimulation:
    setups = [with_secrets_told(battle_setup(scenario, most_turns))]
    if not (scenario.map or scenario.side_objectives or any(force.at or force.edge for force in scenario.forces)):
        setups.append(_mirrored(setups[0]))
    return BattlefleetSimulation(setups, {}).with_captains(captains)


def plan_parts(scenario: Scenario, team: str) -> list[list[str]]:
    return list(plans.plan_parts(battle_setup(scenario), team))


def _mirrored(setup: Setup) -> Setup:
    """The captains break ties toward the top left, which must not count for either fleet."""

    def opposite(start: Start) -> Start:
        area = tuple(Hex(setup.board.grid.columns + 1 - column, row) for column, row in start.area)
        return start._replace(area=area, facing=start.facing and turned(-start.facing, 0))

    return replace(setup, units=tuple(unit._replace(start=opposite(unit.start)) for unit in setup.units))
