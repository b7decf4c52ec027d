"""Takes ships, squadrons and missiles out of the battle."""

from sheets.dice.roller import DiceRoller
from sheets.fate import Fate
from sheets.games.battlefleet.engine.events import Cause, MissilesLost, Removed
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.engine.units import Location, Salvo, Status, Unit
from sheets.games.battlefleet.rules.condition import UNHURT


def remove(state: State, unit: Unit, status: Status, roller: DiceRoller) -> None:
    """The squadrons aboard a ship share its fate."""
    if not unit.setup.carrier:
        state.needs_judging = True
        for squadron in state.aboard(unit):
            state.take_off(squadron, status)
    state.take_off(unit, status)
    roller.record(Removed(unit.label, status, unit.at))


def shoot_down(state: State, craft: Unit | Salvo, roller: DiceRoller) -> None:
    """Destroys a squadron, or one missile of a salvo."""
    if isinstance(craft, Salvo):
        lose_missiles(state, craft, 1, Cause.FIRE, roller)
    elif craft.setup.respawns and home_of(state, craft):
        remove(state, craft, Location.ABOARD, roller)
        craft.condition = UNHURT._replace(captor=craft.condition.captor)
        craft.update()
    else:
        remove(state, craft, Fate.WRECKED, roller)


def home_of(state: State, squadron: Unit) -> Unit | None:
    """Gives its carrier, if that is on the map and still on its side."""
    carrier = state.ships.get(squadron.setup.carrier or "")
    return carrier if carrier and carrier.team == squadron.team and not carrier.is_wreck else None


def lose_missiles(state: State, salvo: Salvo, count: int, cause: Cause, roller: DiceRoller) -> None:
    salvo.count -= count
    roller.record(MissilesLost(salvo.label, count, cause, salvo.count))
    if not salvo.count:
        del state.salvos[salvo.label]


def clear_wrecks(state: State, roller: DiceRoller) -> None:
    for ship in [each for each in state.ships.values() if each.is_wreck]:
        remove(state, ship, Fate.WRECKED, roller)
