"""Names and numbers a scenario's ships, as the public, one side or the referee may see them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from sheets.errors import UsageError
from sheets.hexes.grid import Grid
from sheets.names import fold, listed, quoted
from sheets.scenario.condition import AnyCondition
from sheets.scenario.design import Design
from sheets.scenario.force import Force
from sheets.scenario.pieces import Callsigns, Piece
from sheets.scenario.scenario import Scenario, SpecialRule, Viewer
from sheets.scenario.secrets import known_sides
from sheets.sides import side_key, side_title


class Battle(NamedTuple):
    scenario: Scenario
    pieces: Sequence[Piece]
    special_rules: Sequence[SpecialRule]
    viewer: Viewer

    @classmethod
    def of(cls, scenario: Scenario, viewer: Viewer = None) -> "Battle":
        in_sight = scenario.forces_seen_by(None)
        pieces = list(_pieces(scenario, in_sight, 1))
        # Each side's hidden ships start at 101, 201 and so on, so that no gap in the others' labels gives them away.
        sides_in_sight = {fold(force.side_title) for force in in_sight}
        sides = sorted(map(fold, scenario.sides), key=lambda side: (side not in sides_in_sight, side))
        hidden = [force for force in scenario.forces_seen_by(viewer) if force.hidden]
        for index, side in enumerate(sides, 1):
            own = [force for force in hidden if fold(force.side_title) == side]
            pieces += _pieces(scenario, own, index * _numbers_for_each_side(scenario) + 1)
        return cls(scenario, pieces, scenario.rules_seen_by(viewer), viewer)

    def knows(self, side: str) -> bool:
        """Tells whether the viewer knows that this side takes part."""
        in_sight = {force.side_title for force in self.scenario.forces_seen_by(self.viewer)}
        return side_key(side) in map(side_key, [*in_sight, *known_sides(self.scenario)])

    def secrets(self) -> "Battle":
        """Gives the part of the battle that the viewer knows and the public does not."""
        return self._replace(
            pieces=[piece for piece in self.pieces if piece.force and piece.force.hidden],
            special_rules=[rule for rule in self.special_rules if rule.secret_of],
        )

    @property
    def designs(self) -> list[Design]:
        """Lists every ship, and then each kind of craft once for each side that has it, with its labels in its class.

        A squadron with a name of its own counts as a kind of its own.
        """
        alike: dict[object, list[Piece]] = defaultdict(list)
        for piece in (piece for piece in self.pieces if piece.design.IS_CRAFT):
            alike[id(piece.as_built), piece.design.side, piece.design.name].append(piece)
        return [
            *(piece.design for piece in self.pieces if not piece.design.IS_CRAFT),
            *map(_for_a_card, alike.values()),
        ]

    def by_side(self) -> dict[str, list[Piece]]:
        sides: dict[str, list[Piece]] = defaultdict(list)
        titles: dict[str, str] = {}
        for piece in self.pieces:
            title = side_title(piece.design.side)
            sides[titles.setdefault(fold(title), title)].append(piece)
        return sides

    def ships(self) -> list["ShipInPlay"]:
        """Gives every piece, and then each craft and missile that the pieces of a side carry."""
        pieces = [
            ShipInPlay(piece.design, piece.condition, side_title(piece.design.side), piece, self)
            for piece in self.pieces
        ]
        carried = {
            (id(craft), ship.side): ShipInPlay(craft, craft.condition(), ship.side, None, self)
            for ship in pieces
            for craft in ship.design.all_used()
            if isinstance(craft, Design)
        }
        return [*sorted(pieces, key=lambda ship: ship.design.IS_CRAFT), *carried.values()]

    def ship_named(self, name: str) -> "ShipInPlay | None":
        """Finds it by the name on its sheet, by that name without the kit's number, or by the label on its counter."""
        ships, wanted = self.ships(), fold(name)
        numbered = re.compile(rf"{re.escape(wanted)}_[0-9]+")
        found = [ship for ship in ships if ship.design.folded_name == wanted]
        if found:
            return self._with_namesakes(found[0])
        found = [ship for ship in ships if numbered.fullmatch(ship.design.folded_name)]
        found += [ship for ship in ships if ship.piece and fold(ship.piece.tag) == wanted]
        return found[0] if found else self._squadron_labelled(wanted)

    def find_ship(self, name: str) -> "ShipInPlay | None":
        """Finds it by its name, or else by its force's `ship`, as the scenario writes it."""
        if named := self.ship_named(name):
            return named
        found = [(ship, ship.force) for ship in self.ships() if ship.force and ship.force.is_of_design(name)]
        if len({force.name for _, force in found}) > 1:
            in_sight = dict.fromkeys(quoted(ship.design.name) for ship, force in found if not force.hidden)
            advice = f"Write {listed(in_sight)}." if in_sight else "Write the name on its sheet."
            raise UsageError(f"{quoted(name)} could mean several ships of this battle. {advice}")
        return self._with_namesakes(found[0][0]) if found else None

    def _with_namesakes(self, ship: "ShipInPlay") -> "ShipInPlay":
        """A craft's name stands for all such squadrons of its side, whether they are carried or not."""
        if not ship.design.IS_CRAFT:
            return ship
        name = ship.design.folded_name
        pieces = [piece for piece in self.pieces if side_title(piece.design.side) == ship.side]
        flying = [piece.condition for piece in pieces if name in (piece.design.folded_name, piece.as_built.folded_name)]
        carried = [
            piece.design.squadron_condition(piece.condition, line, index)
            for piece in pieces
            for line, (craft, number) in enumerate(piece.design.squadrons())
            if craft.folded_name == name
            for index in range(number)
        ]
        return ship._replace(namesakes=(*flying, *(each for each in carried if each is not None)))

    def _squadron_labelled(self, label: str) -> "ShipInPlay | None":
        for piece in self.pieces:
            for line, ((craft, _), labels) in enumerate(zip(piece.design.squadrons(), piece.squadrons, strict=True)):
                if label in (folded := list(map(fold, labels))):
                    condition = piece.design.squadron_condition(piece.condition, line, folded.index(label))
                    if condition is None:
                        raise UsageError(f"{labels[folded.index(label)]} is lost.")
                    return ShipInPlay(craft, condition, side_title(piece.design.side), None, self)
        return None


class ShipInPlay(NamedTuple):
    """This is a ship that a command or a page has named, with all that is known of it."""

    design: Design
    condition: AnyCondition
    side: str
    piece: Piece | None = None
    battle: Battle | None = None
    namesakes: tuple[AnyCondition, ...] | None = None
    """These are the conditions of all the squadrons that a craft's name stands for. A label stands for just one."""
    fired: frozenset[int] = frozenset()
    """These weapons have had their shot in this turn, as far as a battle on sheets knows."""

    @classmethod
    def as_built(cls, design: Design) -> "ShipInPlay":
        return cls(design, design.condition(), side_title(design.side))

    @property
    def key(self) -> str:
        """This tells it from the other ships of its battle."""
        return self.piece.tag if self.piece else f"{self.side} {self.design.name}"

    @property
    def force(self) -> Force | None:
        return self.piece.force if self.piece else None

    @property
    def grid(self) -> Grid | None:
        return self.battle.scenario.map.grid if self.battle and self.battle.scenario.map else None


def in_play(ships: Iterable[Design | ShipInPlay]) -> list[ShipInPlay]:
    return [ShipInPlay.as_built(ship) if isinstance(ship, Design) else ship for ship in ships]


def _for_a_card(pieces: Sequence[Piece]) -> Design:
    first, last = pieces[0], pieces[-1]
    labels = first.tag if first is last else f"{first.tag} to {last.tag}" if pieces[2:] else f"{first.tag}, {last.tag}"
    design, built = first.design, first.as_built
    words = [None if design.SHARES_HEXES else labels, built.name if design.name != built.name else built.class_]
    return design.model_copy(update={"class_": ", ".join(filter(None, words)) or None})


def _numbers_for_each_side(scenario: Scenario) -> int:
    """Gives 100, or 1,000 or more where a label's numbers could reach that."""
    labels: Counter[str] = Counter()
    for force in scenario.forces:
        labels[force.ship.name if force.ship.IS_CRAFT else ""] += force.count
        for craft, number in force.ship.squadrons():
            labels[craft.name] += force.count * number
    return max(100, int(10 ** len(str(max(labels.values())))))


def _pieces(scenario: Scenario, forces: Sequence[Force], first: int) -> Iterator[Piece]:
    callsigns, tags = Callsigns(first), count(first)
    names = Counter(name for force in forces for name in [force.name or force.ship.name] * force.count)
    numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(1))
    for force in forces:
        name, is_ship = force.name or force.ship.name, not force.ship.IS_CRAFT
        for _ in range(force.count):
            numbered = (each for number in numbers[name] if (each := f"{name} {number}") not in names)
            own_name = next(numbered) if names[name] > 1 and is_ship else name
            design = force.ship.model_copy(update={"name": own_name, "side": force.side or force.ship.side})
            tag = str(next(tags)) if is_ship else callsigns.next(force.ship.name)
            yield Piece.of(design, callsigns, force.starting_condition, tag, force)._replace(
                placement=force.placement(scenario.map, scenario.waits_for_an_event(force)), turns=scenario.turns
            )
