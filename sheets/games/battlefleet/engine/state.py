"""Holds a battle as it stands."""

from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from sheets.fate import Fate
from sheets.games.battlefleet.engine.board import Board
from sheets.games.battlefleet.engine.orders import Order
from sheets.games.battlefleet.engine.outcome import Outcome
from sheets.games.battlefleet.engine.setup import Setup, without_units
from sheets.games.battlefleet.engine.units import Location, Salvo, Status, Unit
from sheets.games.battlefleet.rules.position import range_between
from sheets.games.battlefleet.rules.purposes import Purpose
from sheets.games.battlefleet.rules.turn import Phase
from sheets.hexes.grid import Hex


class Choice(StrEnum):
    """This is a kind of decision."""

    PLACE = auto()
    ORDER_EFFECTS = auto()
    ESCAPE = auto()
    MOVE_SHIPS = auto()
    DISPLACE = auto()
    FIRE = auto()
    MOVE_MISSILES = auto()
    LAUNCH_SQUADRONS = auto()
    MOVE_SQUADRONS = auto()
    INFILTRATE = auto()
    LAUNCH_TORPEDOES = auto()
    ATTACK = auto()
    FIRE_BACK = auto()
    DESTROY_WEAPON = auto()
    DESTROY_SPECIAL = auto()


class Work(StrEnum):
    """This is a kind of step in which nobody has a choice."""

    ARRIVALS = auto()
    LAUNCHED_AT_START = auto()
    LIST_EFFECTS = auto()
    NEXT_EFFECT = auto()
    DRIFT = auto()
    PULL = auto()
    EVENTS = auto()
    INITIATIVE = auto()
    ROLL_FIRE = auto()
    IMPACTS = auto()
    ROLL_INFILTRATION = auto()
    ROLL_ATTACK = auto()
    TAKE_DAMAGE = auto()


class Decision(NamedTuple):
    """A team gives orders to the waiting units or salvos, in any order that it likes."""

    choice: Choice
    team: str
    waiting: list[str]


class Step(NamedTuple):
    """A step with a `Choice` finds out who has that choice to make, and becomes a decision if anyone does."""

    work: Work | Choice
    team: str = ""


class DueEffect(NamedTuple):
    unit: str
    effect: Purpose
    fires: int = 0
    """These were burning when the phase began."""


class Infiltration(NamedTuple):
    team: str
    target: str
    dice_total: int


@dataclass(slots=True)
class State:
    setup: Setup = field(repr=False, compare=False)
    units: dict[str, Unit]
    salvos: dict[str, Salvo] = field(default_factory=dict)
    turn: int = 0
    phase: Phase = Phase.FIGHTER_SHOOTING
    initiative: tuple[str, ...] = ()
    """This ranks the teams, the winner first."""
    to_do: list[Decision | Step] = field(default_factory=list)
    """This is the rest of the phase. The last item comes next."""
    declared: list[Order] = field(default_factory=list)
    """These orders wait for their dice."""
    due_effects: list[DueEffect] = field(default_factory=list)
    open_choices: tuple[Decision, ...] = ()
    """Without a map, the choice of what a critical destroys holds nobody up."""
    infiltrations: tuple[Infiltration, ...] = ()
    """Without a map, this turn's targets are named one at a time."""
    missiles_numbered: dict[str, int] = field(default_factory=dict)
    met: dict[int, tuple[str, ...]] = field(default_factory=dict)
    """For each objective that is met at a moment, such as an escape, this holds the ships that have met it."""
    set_off: dict[int, int] = field(default_factory=dict)
    """For each of the scenario's events that a ship has set off, this has the turn of its arrivals and jumps."""
    jumping: dict[str, int] = field(default_factory=dict)
    """Each of these units is in mid-jump, to the place of the event with that index."""
    extra_points: dict[str, int] = field(default_factory=dict)
    needs_judging: bool = True
    """Something has happened in this phase that may leave a wreck or end the battle."""
    outcome: Outcome | None = None

    # These follow from the fields above.
    board: Board = field(init=False, repr=False, compare=False)
    ships: dict[str, Unit] = field(init=False, repr=False, compare=False)
    """These are the capital ships on the map."""
    squadrons: dict[str, Unit] = field(init=False, repr=False, compare=False)
    """These are the squadrons on the map."""
    occupant: dict[Hex, Unit] = field(init=False, repr=False, compare=False)
    hidden: dict[str, Unit] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        self.board = self.setup.board_in(self.turn)
        self.ships, self.squadrons = {}, {}
        for label, unit in self.units.items():
            if unit.location is Location.ON_THE_MAP:
                (self.ships if unit.is_capital else self.squadrons)[label] = unit
        self._index()

    def _index(self) -> None:
        # Ships come last, because a ship holds the hex of a squadron that it is about to push aside.
        on_the_map = (*self.squadrons.values(), *self.ships.values())
        self.occupant = {each: unit for unit in on_the_map for each in unit.covers}
        self.hidden = {label: unit for label, unit in self.units.items() if unit.is_hidden}

    def copy(self, copied: Mapping[str, Unit | None] = {}) -> "State":
        """Units that have been `copied` already need no second copy."""
        other = self._with_units({label: copied.get(label) or copy(unit) for label, unit in self.units.items()})
        other.salvos = {label: copy(salvo) for label, salvo in self.salvos.items()}
        other.declared, other.due_effects = list(self.declared), list(self.due_effects)
        other.missiles_numbered, other.met = dict(self.missiles_numbered), dict(self.met)
        other.extra_points, other.set_off = dict(self.extra_points), dict(self.set_off)
        other.jumping = dict(self.jumping)
        return other

    def view(self, team: str) -> "State":
        """Gives the battle without what is hidden from this team. A view is only for reading, before the next order."""
        if not self.hidden or all(unit.team == team for unit in self.hidden.values()):
            return self
        view = self._with_units({label: unit for label, unit in self.units.items() if is_seen_by(unit, team)})
        view.setup = without_units(self.setup, frozenset(self.units.keys() - view.units.keys()))
        view.to_do = [each for each in view.to_do if isinstance(each, Step) or each.waiting]
        view.due_effects = [each for each in self.due_effects if each.unit in view.units]
        view.met = {index: tuple(filter(view.units.get, labels)) for index, labels in self.met.items()}
        return view

    def _with_units(self, units: dict[str, Unit]) -> "State":
        other = copy(self)
        other.units = units
        other.ships = {label: units[label] for label in self.ships if label in units}
        other.squadrons = {label: units[label] for label in self.squadrons if label in units}
        other._index()
        other.to_do = [
            each._replace(waiting=[label for label in each.waiting if label in units or label in self.salvos])
            if isinstance(each, Decision)
            else each
            for each in self.to_do
        ]
        return other

    @property
    def decision(self) -> Decision | None:
        """This is None when the battle is over, or can go on by itself."""
        next_up = self.to_do[-1] if self.to_do else None
        return next_up if isinstance(next_up, Decision) else None

    def turn_of_event(self, index: int) -> int | None:
        """Gives the turn of its arrivals and jumps, or None if nothing has set it off."""
        return self.setup.events[index].turn or self.set_off.get(index)

    def do_next(self, *items: Decision | Step) -> None:
        self.to_do.extend(reversed(items))

    def stop_waiting_for(self, label: str) -> None:
        for each in self.to_do:
            if isinstance(each, Decision) and label in each.waiting:
                each.waiting.remove(label)

    def put(self, unit: Unit, at: Hex, facing: int = 12) -> None:
        """Puts a unit on the map, or moves it."""
        if unit.location is Location.ON_THE_MAP:
            self.vacate(unit)
        else:
            unit.location, unit.condition = Location.ON_THE_MAP, unit.condition._replace(fate=Fate.SURVIVED)
            (self.ships if unit.is_capital else self.squadrons)[unit.label] = unit
        unit.stand_at(at, facing)
        for each in unit.covers:
            self.occupant[each] = unit

    def take_off(self, unit: Unit, status: Status) -> None:
        if unit.location is Location.ON_THE_MAP:
            self.vacate(unit)
            del (self.ships if unit.is_capital else self.squadrons)[unit.label]
        unit.location, fate = (None, status) if isinstance(status, Fate) else (status, Fate.SURVIVED)
        unit.condition = unit.condition._replace(fate=fate)
        self.stop_waiting_for(unit.label)

    def vacate(self, unit: Unit) -> None:
        """Frees its hexes, as it does while it is on the move."""
        for each in unit.covers:
            if self.occupant.get(each) is unit:
                del self.occupant[each]

    def on_the_map(self) -> Iterator[Unit]:
        yield from self.ships.values()
        yield from self.squadrons.values()

    def ship_at(self, where: Hex) -> Unit | None:
        unit = self.occupant.get(where)
        return unit if unit and unit.is_capital else None

    def looks_free(self, where: Hex, to: Unit) -> bool:
        """Tells whether the hex holds no other unit that this one's team knows of."""
        other = self.occupant.get(where)
        return other is None or other is to or not is_seen_by(other, to.team)

    def allies_near(self, unit: Unit, distance: int) -> list[Unit]:
        near = (other for other in self.on_the_map() if other.team == unit.team and other is not unit)
        return [other for other in near if range_between(unit.covers, other.covers) <= distance and not other.is_wreck]

    def aboard(self, carrier: Unit) -> list[Unit]:
        squadrons = (self.units[label] for label in self.setup.hangars.get(carrier.label, ()))
        return [unit for unit in squadrons if unit.location is Location.ABOARD]

    def is_sheltered(self, unit: Unit | Salvo) -> bool:
        return unit.at in self.board.shelters


def is_seen_by(unit: Unit, team: str) -> bool:
    return not unit.is_hidden or unit.team == team


def starting_state(setup: Setup) -> State:
    units = {}
    for each in setup.units:
        location = Location.ABOARD if each.carrier else Location.TO_ARRIVE
        units[each.label] = Unit(each, location, each.condition, each.is_hidden)
    return State(setup, units)
