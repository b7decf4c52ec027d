"""Names the ships, missiles, hexes and teams of a battle, for sentences about it."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property
from string import digits

from sheets.games.battlefleet.engine.setup import Setup
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.rules.texts import special_title
from sheets.hexes.grid import Hex
from sheets.names import listed, plural, ranges
from sheets.scenario.battle import Battle
from sheets.scenario.scenario import Scenario, Viewer
from sheets.scenario.secrets import secret_holders
from sheets.sides import side_does


class Names:
    def __init__(
        self,
        setup: Setup,
        team: Callable[[str], str],
        unseen: Collection[str] = (),
        notable: Collection[str] = (),
        players: Mapping[str, str] = {},
    ) -> None:
        """`team` gives the name that the reader may know a team by, and `unseen` the units hidden from the reader.

        A squadron with one of the `notable` names goes by that name alone, unless another has it too.
        """
        self._notable, self._players = notable, players
        self.teams, self.objectives, self._unseen = setup.teams, setup.objectives, unseen
        self.team, self.has_map, self._grid = team, setup.has_map, setup.board.grid
        self._units = {unit.label: unit for unit in setup.units}
        self._missiles = {each.letters: each.stats.name for each in setup.missile_types.values()}

    def can_see(self, label: str) -> bool:
        return label not in self._unseen

    def player_of(self, label: str) -> str | None:
        unit = self._units.get(label)
        return self._players.get(unit.carrier or label) if unit else None

    def is_ship(self, label: str) -> bool:
        return label in self._units and self._units[label].type.stats.is_capital

    @cached_property
    def _one_of_a_kind(self) -> set[str]:
        """A hidden namesake does not count, since that would give it away."""
        units = [unit for unit in self._units.values() if unit.name in self._notable]
        in_sight = Counter(unit.name for unit in units if not unit.is_hidden)
        hidden = Counter((unit.side, unit.name) for unit in units if unit.is_hidden)
        return {
            unit.label
            for unit in units
            if not unit.carrier and in_sight[unit.name] + unit.is_hidden * hidden[unit.side, unit.name] == 1
        }

    def goes_by_name(self, label: str) -> bool:
        return self.is_ship(label) or label in self._one_of_a_kind

    def short(self, label: str) -> str:
        """Gives the name of a ship or of a notable squadron, and otherwise just the label, like 'Rd3'."""
        return self.unit(label) if self.goes_by_name(label) else label

    def unit(self, label: str) -> str:
        if label not in self._units:
            return self.missiles(label, 1)
        return self._units[label].name if self.goes_by_name(label) else f"{self._units[label].name} {label}"

    def squadrons(self, labels: Sequence[str]) -> str:
        """Gives words like 'Raiders Rd1, Rd2 and Rd5'."""
        designs = {self._units[label].name for label in labels}
        if len(labels) == 1 or len(designs) > 1 or self.is_ship(labels[0]):
            return listed(map(self.unit, labels), "and")
        return f"{plural(designs.pop())} {listed(labels, 'and')}"

    def missiles(self, first: str, count: int, skipped: int = 0) -> str:
        """Names missiles of one salvo, of which the first few may be skipped."""
        letters = first.rstrip(digits)
        start = int(first.removeprefix(letters)) + skipped
        return self.missiles_labelled([f"{letters}{number}" for number in range(start, start + count)])

    def missiles_labelled(self, labels: Sequence[str]) -> str:
        """Gives words like 'Cylon Missiles CM1–4, 7'. Without a map, only the players know their labels."""
        letters = labels[0].rstrip(digits)
        if not self.has_map:
            name = self._missiles[letters]
            return f"{len(labels)} {plural(name)}" if labels[1:] else f"one {name}"
        name, numbers = self._missiles[letters], ranges(sorted(int(each.removeprefix(letters)) for each in labels))
        return f"{plural(name) if labels[1:] else name} {letters}{numbers.replace('-', '–').replace(',', ', ')}"

    def weapon(self, ship: str, number: int) -> str:
        return self._units[ship].type.stats.weapons[number - 1].name

    def special(self, ship: str, special: str) -> str:
        specials = self._units[ship].type.stats.specials
        return special_title(specials[specials.index(special)])

    def is_on_the_map(self, at: Hex) -> bool:
        return at.is_on(self._grid)

    def hex(self, at: Hex) -> str:
        return self._grid.number(at) if self.is_on_the_map(at) else "the edge"

    def where(self, word: str, at: Hex) -> str:
        """Gives words like ' into 0810', or none if there is no map."""
        return f" {word} {self.hex(at)}" if self.has_map else ""

    def place(self, unit: str, at: Hex, facing: int) -> str:
        return f"{self.hex(at)}, facing {facing}" if self.is_ship(unit) else self.hex(at)

    def team_does(self, team: str, verb: str) -> str:
        return side_does(self.team(team), verb)


def names_for(scenario: Scenario, viewer: Viewer, state: State) -> Names:
    """A side whose very name is a secret keeps it until the viewer has seen one of its units."""
    public_names = secret_holders(scenario)

    def team_name(team: str) -> str:
        units = (unit for unit in state.units.values() if team in (unit.side, unit.setup.side))
        is_seen = any(not unit.is_hidden or scenario.lets_see(viewer, unit.side) for unit in units)
        return team if is_seen else public_names.get(team, team)

    unseen = {label for label, unit in state.hidden.items() if not scenario.lets_see(viewer, unit.side)}
    return Names(state.setup, team_name, unseen, _notable_squadrons(scenario), _players(scenario, viewer))


def _players(scenario: Scenario, viewer: Viewer) -> dict[str, str]:
    pieces = Battle.of(scenario, viewer).pieces if scenario.named_players else ()
    return {piece.tag: piece.force.player for piece in pieces if piece.force and piece.force.player}


def _notable_squadrons(scenario: Scenario) -> set[str]:
    """They have names of their own, or, in a battle without secrets to give away, an objective or event names them."""
    named = [name for objective in scenario.objectives for name in objective.ships]
    named += [name for event in scenario.events for name in (*event.ships, *event.arrive, *event.jump)]
    return {
        force.name or force.ship.name
        for force in scenario.forces
        if force.ship.IS_CRAFT and (force.name or (not scenario.has_secrets and any(map(force.is_of_design, named))))
    }
