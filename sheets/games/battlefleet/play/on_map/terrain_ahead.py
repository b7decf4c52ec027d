"""Tells what terrain that drifts or pulls will do to a piece in the next Game Effects."""

from typing import NamedTuple

from sheets.dice.roller import DiceRoller
from sheets.games.battlefleet.engine import events, terrain
from sheets.games.battlefleet.engine.board import Board
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.engine.units import Location
from sheets.games.battlefleet.log.names import Names
from sheets.games.battlefleet.play.on_map.trial import LowestDice
from sheets.hexes.grid import Hex


class TerrainAhead(NamedTuple):
    pulled_to: Hex | None = None
    is_struck: bool = False
    is_lost: bool = False

    @property
    def is_harmful(self) -> bool:
        return self.is_struck or self.is_lost

    def told(self, names: Names) -> str:
        """Gives a clause to follow 'Next turn', or none if nothing happens."""
        harm = "destroyed" if self.is_lost else "struck" if self.is_struck else ""
        if self.pulled_to:
            return f"it is pulled into {names.hex(self.pulled_to)}" + (f" and {harm} by the terrain" if harm else "")
        return f"it is {harm} by drifting terrain" if harm else ""


def drifting_next(view: State) -> Board:
    """Gives the terrain that drifts, where it will be. There is none if this turn is the last."""
    return Board(view.board.grid) if view.turn == view.setup.turns else view.setup.drifted_to(view.turn + 1)


def terrain_ahead(view: State, label: str, at: Hex, facing: int) -> TerrainAhead:
    """The engine plays it for this ship alone, since another that would block the pull may move away."""
    if not (view.setup.drifting or view.board.pulls) or view.turn == view.setup.turns or at not in view.board.hexes:
        return TerrainAhead()
    state, roller = view.copy(), DiceRoller(LowestDice())
    for unit in list(state.on_the_map()):
        state.take_off(unit, Location.TO_ARRIVE)
    state.salvos, state.turn, state.board = {}, view.turn + 1, view.setup.board_in(view.turn + 1)
    state.put(ship := state.units[label], at, facing)
    terrain.drift(state, "", roller)
    terrain.pull(state, "", roller)
    log = [entry.event for entry in roller.log]
    return TerrainAhead(
        next((each.at for each in reversed(log) if isinstance(each, events.Pulled)), None),
        any(isinstance(each, events.TerrainHit) for each in log),
        ship.is_wreck or label not in state.ships,
    )
