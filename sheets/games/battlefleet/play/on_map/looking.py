"""Tells how a piece stands, and what it has in its arcs."""

from collections.abc import Iterator

from sheets.games.battlefleet.captains.bearings import nearest
from sheets.games.battlefleet.engine.ship_fire import weapons_that_reach
from sheets.games.battlefleet.engine.ship_movement import ships_to_move
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.engine.targets import is_being_launched, ships_open_to
from sheets.games.battlefleet.engine.units import Salvo, Unit
from sheets.games.battlefleet.log.health import health_of
from sheets.games.battlefleet.log.names import Names
from sheets.games.battlefleet.rules.position import Arc, range_between
from sheets.games.battlefleet.rules.turn import Phase
from sheets.hexes.grid import Hex
from sheets.names import counted, listed, sentence
from sheets.scenario.in_play.map_screen import Line

_ARC_RADIUS = 7
_ENEMIES_TOLD = 3


def arcs_of(view: State, ship: Unit) -> dict[str, list[Hex]]:
    near = (at for at in ship.at.within(_ARC_RADIUS) if at in view.board.hexes and at not in ship.covers)
    arcs: dict[str, list[Hex]] = {arc.value: [] for arc in Arc}
    for at in sorted(near, key=ship.at.distance):
        arcs[ship.position.arc_of(at)].append(at)
    return arcs


def enemies_of(view: State, ship: Unit) -> Iterator[Line]:
    for enemy in nearest(ships_open_to(view, ship), ship.at, _ENEMIES_TOLD):
        own, theirs = (
            len(weapons_that_reach(view, one, one.can.direct_fire, other.covers))
            for one, other in ((ship, enemy), (enemy, ship))
        )
        arcs = listed(ship.position.arcs_of(enemy.covers), "and")
        where = f"in arc {arcs} at range {range_between(ship.covers, enemy.covers)}"
        may_move = view.phase is Phase.SHIP_MOVEMENT and enemy.label in ships_to_move(view, enemy.team)
        where += ", but has yet to move" if may_move else ""
        yield Line(enemy.setup.name, f"is {where}. Guns that bear on it: {own}. Its guns that bear back: {theirs}.")


def facts_about(view: State, piece: Unit | Salvo, names: Names) -> Iterator[Line]:
    if isinstance(piece, Salvo):
        life = view.setup.missile_life
        fuel = f" It has {counted(life - piece.moves, 'move')} left." if life else ""
        numbers = f"Damage {piece.type.stats.warhead.damage}, defense {piece.defense}."
        yield Line("", f"In {names.hex(piece.at)}, facing {piece.facing}. {numbers}{fuel}")
        if is_being_launched(view, piece):
            yield Line("", "Ships all fire at the same moment, so it cannot be shot at until this phase is over.")
    elif piece.label not in view.ships:
        place = f"In {names.hex(piece.at)}" if piece.label in view.squadrons else sentence(piece.status)
        numbers = "" if piece.is_capital else f" Defense {piece.defense}, speed {piece.stats.engines.speed}."
        yield Line("", f"{place}.{numbers}")
    else:
        left, full, troubles, *_ = health_of(piece)
        yield Line("", f"In {names.hex(piece.at)}, facing {piece.facing}, velocity {piece.velocity}.")
        yield Line("", f"{', '.join([f'Hull {left} of {full}', f'armor {piece.stats.armor}', *troubles])}.")
        yield from enemies_of(view, piece)
