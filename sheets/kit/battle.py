"""A scenario's ships, named and numbered, as one side or a referee may see them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from sheets.errors import UsageError
from sheets.games.design import Design
from sheets.games.pieces import Callsigns, Piece
from sheets.games.scenario import Force, Scenario, SpecialRule, side_title
from sheets.names import did_you_mean, fold, letters, listed, quoted


class Battle(NamedTuple):
    scenario: Scenario
    pieces: Sequence[Piece]
    special_rules: Sequence[SpecialRule]
    seen_by: str | None

    @classmethod
    def of(cls, scenario: Scenario, side: str | None = None) -> "Battle":
        sides = {fold(each): each for each in scenario.sides}
        in_sight = [force for force in scenario.forces if not force.hidden]
        known = {fold(force.side_title): force.side_title for force in in_sight}
        viewer = None if side is None else fold(side_title(side))
        if side is not None and viewer not in sides:
            advice = f" Choose from {listed(known.values())}." if known else ""
            raise UsageError(
                f"--for: No force is on the side {quoted(side)}.{did_you_mean(side, known.values())}{advice}"
            )
        # Each side's hidden ships are labelled apart, so that no gap in the others' labels gives them away.
        pieces = list(_pieces(scenario, in_sight, ""))
        for index, each in enumerate(sorted(sides, key=lambda each: (each not in known, each))):
            if viewer in (None, each):
                hidden = [force for force in scenario.forces if force.hidden and fold(force.side_title) == each]
                pieces += _pieces(scenario, hidden, letters(index).lower())
        rules = [
            rule for rule in scenario.special_rules if not rule.for_ or viewer in (None, fold(side_title(rule.for_)))
        ]
        return cls(scenario, pieces, rules, sides[viewer] if viewer else None)

    @classmethod
    def public(cls, scenario: Scenario) -> "Battle":
        """As every side knows it."""
        pieces = _pieces(scenario, [force for force in scenario.forces if not force.hidden], "")
        return cls(scenario, list(pieces), [rule for rule in scenario.special_rules if not rule.for_], None)

    @property
    def designs(self) -> list[Design]:
        """Craft stand once for each side that fields them, under their own names."""
        fielded = {(id(piece.as_built), piece.design.side): piece for piece in self.pieces if piece.design.IS_CRAFT}
        craft = [piece.as_built.model_copy(update={"side": piece.design.side}) for piece in fielded.values()]
        return [*(piece.design for piece in self.pieces if not piece.design.IS_CRAFT), *craft]

    def by_side(self) -> dict[str, list[Piece]]:
        sides: dict[str, list[Piece]] = defaultdict(list)
        titles: dict[str, str] = {}
        for piece in self.pieces:
            title = side_title(piece.design.side)
            sides[titles.setdefault(fold(title), title)].append(piece)
        return sides


def _pieces(scenario: Scenario, forces: Sequence[Force], prefix: str) -> Iterator[Piece]:
    callsigns, tags = Callsigns(prefix), count(1)
    names = Counter(name for force in forces for name in [force.name or force.ship.name] * force.count)
    numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(1))
    for force in forces:
        name, is_ship = force.name or force.ship.name, not force.ship.IS_CRAFT
        for _ in range(force.count):
            numbered = (each for number in numbers[name] if (each := f"{name} {number}") not in names)
            own_name = next(numbered) if names[name] > 1 and is_ship else name
            design = force.ship.model_copy(update={"name": own_name, "side": force.side or force.ship.side})
            tag = f"{prefix}{next(tags)}" if is_ship else callsigns.next(force.ship.name)
            yield Piece.of(design, callsigns, tag, force.damage, force)._replace(
                placement=force.placement(scenario.map), turns=scenario.turns, has_fuel_rule=bool(scenario.missile_life)
            )
