"""Plays the terrain that drifts or pulls, after the other Game Effects."""

from sheets.dice.roller import DiceRoller
from sheets.fate import Fate
from sheets.games.battlefleet.engine import events
from sheets.games.battlefleet.engine.damage import TAKE_DAMAGE, wreck
from sheets.games.battlefleet.engine.losses import lose_missiles, remove, shoot_down
from sheets.games.battlefleet.engine.ship_movement import hit_by_terrain, pull_ship
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.engine.units import Source


def drift(state: State, _: str, roller: DiceRoller) -> None:
    """The board has moved with the turn. Whatever the terrain has moved onto has entered it."""
    if state.turn == 1 or not state.setup.drifting:
        return
    moved = state.setup.drifted_to(state.turn)
    state.do_next(TAKE_DAMAGE)
    for ship in [each for each in state.ships.values() if not each.is_wreck]:
        if ship.at in moved.destroys_ships:
            wreck(state, ship, Source.TERRAIN, roller)
            remove(state, ship, Fate.WRECKED, roller)
        else:
            hit_by_terrain(ship, moved.hits.get(ship.at, ()), roller)
    for squadron in [each for each in state.squadrons.values() if each.at in moved.destroys_squadrons]:
        roller.record(events.Overrun(squadron.label))
        shoot_down(state, squadron, roller)
    for salvo in [each for each in state.salvos.values() if each.at in moved.destroys_missiles]:
        lose_missiles(state, salvo, salvo.count, events.Cause.TERRAIN, roller)


def pull(state: State, _: str, roller: DiceRoller) -> None:
    """The nearest ship goes first, so that it is out of the next one's way."""
    for each in state.board.pulls if state.turn > 1 else ():
        within = [ship for ship in state.ships.values() if each.distances.get(ship.at) and not ship.is_wreck]
        for ship in sorted(within, key=lambda ship: each.distances[ship.at]):
            if ship.label in state.ships:
                pull_ship(state, ship, each.hex_after(ship.at), roller)
