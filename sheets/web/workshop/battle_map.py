"""Draws the battle that is being built, whatever mistakes it has, and answers taps on its map."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from sheets.files.entry import UNREAD, FileEntry
from sheets.hexes.facings import turned
from sheets.hexes.grid import Grid, Hex
from sheets.hexes.terrain import Terrain
from sheets.hexmap import Feature, HexMap, feature_has_a_place, feature_has_its_label
from sheets.kit.mats import check_mat_limit
from sheets.kit.setup_map import TaggedForce, mark_forces
from sheets.layout.emblems import colors_of
from sheets.layout.mat.mat import Mat
from sheets.layout.mat.overview import MapOverview, keyed
from sheets.paper.pen import Pen
from sheets.paper.shapes import WHITE, Block, Lines, Paint
from sheets.scenario.force import Force
from sheets.scenario.points import Points, total_of
from sheets.scenario.scenario import Scenario
from sheets.sides import Side
from sheets.web.workshop.battle_form import MAP, USUAL_SIDES
from sheets.web.workshop.editor import DraftEditor
from sheets.web.workshop.form_values import FormValues, hexes_in, line_numbers, understood

FEATURES = f"{MAP}features"
_WIDTH, _HEIGHT = 170, 200
_SELECTED = Paint(stroke="#e07b00", width=0.7)
_FROM_THE_EDGE = 3
_ONE_PLACE = (Terrain.PLANET, Terrain.STATION, Terrain.LABEL)


class ForceLine(NamedTuple):
    line: str
    tag: str
    force: Force | None
    """This is None while a mistake keeps it from being read."""
    side: str
    points: Points | None
    waits_for_an_event: bool = False

    @property
    def fill(self) -> str:
        """A force that is not in sight at the start is drawn hollow."""
        is_out_of_sight = self.waits_for_an_event or (self.force and (self.force.hidden or self.force.arrives))
        return WHITE if is_out_of_sight else colors_of(Side.named(self.side)).tone

    @property
    def is_unpriced(self) -> bool:
        return bool(self.force and not self.points and self.force.ship.why_unpriced())


class Placing(Enum):
    """This is how taps place a feature."""

    BLOCK = auto()
    ONE_PLACE = auto()
    SCATTERED = auto()


def placing_of(line: str, values: FormValues) -> Placing:
    kind, at, radius, corner = (values.get(f"{line}.{key}", "").strip() for key in ("type", "at", "radius", "from"))
    if corner or (kind == Terrain.ZONE and not at and not radius):
        return Placing.BLOCK
    return Placing.ONE_PLACE if kind in _ONE_PLACE or radius.strip("0") else Placing.SCATTERED


def _is_read(entry: FileEntry) -> bool:
    return all(understood(entry, key) is not None or value is None for key, value in vars(entry).items())


class BattleMap:
    def __init__(self, editor: DraftEditor) -> None:
        self._values, draft = editor.values, editor.read()
        scenario = draft.entries[editor.draft.entry]
        assert isinstance(scenario, Scenario)
        self.forces = list(_force_lines(editor, scenario))
        self._features: dict[str, Feature] = {}
        self._allies: dict[str, str] = understood(scenario, "allies") or {}
        self.overview = None
        hexmap: HexMap | None = understood(scenario, "map")
        if hexmap and all(vars(hexmap)[key] is not UNREAD for key in ("name", "columns", "rows", "hex")):
            features = understood(hexmap, "features") or ()
            self._features = dict(
                zip((f"{FEATURES}.{n}" for n in line_numbers(self._values, FEATURES)), features, strict=False)
            )
            drawable = [each for each in features if _can_be_drawn(each, hexmap.grid)]
            plain = HexMap.model_construct(name="", columns=hexmap.columns, rows=hexmap.rows, features=drawable)
            self.overview = MapOverview(replace(Mat.of(Pen(), plain, None), color=True), _WIDTH, _HEIGHT)

    @property
    def selected(self) -> str:
        line = self._values.get("selected", "")
        return line if line in self._values else ""

    @property
    def can_turn(self) -> bool:
        return any(
            each.line == self.selected and each.force and each.force.ship.KIND != "fighter" for each in self.forces
        )

    @property
    def letters(self) -> dict[str, str]:
        """Gives the letter that each feature's line has on the picture."""
        drawn = {id(feature): letter for letter, feature in keyed(self.overview.mat.features if self.overview else ())}
        return {line: drawn[id(feature)] for line, feature in self._features.items() if id(feature) in drawn}

    def totals(self) -> dict[str, Points | None]:
        sides = dict.fromkeys([*USUAL_SIDES, *(each.side for each in self.forces), *self._values.getlist("more-sides")])
        points = [(side, [each.points for each in self.forces if each.side == side]) for side in sides]
        return {side: total_of(each) for side, each in points}

    def unpriced_sides(self) -> set[str]:
        return {each.side for each in self.forces if each.is_unpriced}

    def team_totals(self) -> dict[str, str]:
        """Allies count with the side that commands them. A ship without points adds a question mark."""
        totals: Counter[str] = Counter()
        for side, points in self.totals().items():
            totals[self._allies.get(side, side)] += points.number if points else 0
        unpriced = {self._allies.get(side, side) for side in self.unpriced_sides()}
        return {team: f"{total} + ?" if team in unpriced else str(total) for team, total in totals.items()}

    def picture(self) -> Block | None:
        if not self.overview:
            return None
        check_mat_limit(self.overview.mat.grid)
        scaled = self.overview.mat.scaled
        forces = [
            TaggedForce(each.tag, force, each.fill)
            for each in self.forces
            if (force := each.force) and (not force.at or force.at.is_on(scaled.grid))
        ]
        mark_forces(self.overview, forces)
        if hexes := [each for each in sorted(self._selected_hexes()) if each.is_on(scaled.grid)]:
            self.overview.shapes.append(Lines(list(map(scaled.corners, hexes)), _SELECTED, closed=True))
        return self.overview.drawn()

    def _selected_hexes(self) -> set[Hex]:
        if (feature := self._features.get(self.selected)) and _is_read(feature):
            return {*feature.at, *filter(None, [feature.from_, feature.to])}
        return {
            where for each in self.forces if each.line == self.selected and each.force for where in each.force.covers
        }

    def start_for(self, side: str) -> dict[str, str]:
        """Gives a free place at the side's end of the map, facing the middle."""
        if not self.overview:
            return {}
        grid = self.overview.mat.grid
        middle = Hex((grid.columns + 1) // 2, (grid.rows + 1) // 2)
        ends = [min(1 + _FROM_THE_EDGE, middle.column), max(grid.columns - _FROM_THE_EDGE, middle.column)]
        column = dict(zip(USUAL_SIDES, ends, strict=True)).get(side, middle.column)
        taken = {near for each in self.forces if each.force for where in each.force.covers for near in where.within(1)}
        taken |= {where for each in self.overview.mat.features if each.rule for where in each.hexes}
        hexes = (Hex(across, down) for across in range(1, grid.columns + 1) for down in range(1, grid.rows + 1))
        at = min(hexes, key=lambda each: (each in taken, abs(each.column - column), abs(each.row - middle.row)))
        return {"at": grid.number(at), "facing": "9" if at.column > middle.column else "3"}

    def tap(self, x: float, y: float) -> None:
        """The point is measured as the picture is."""
        if not self.overview:
            return
        grid, line, where = self.overview.mat.grid, self.selected, self.overview.hex_at(x, y)
        there = [each.line for each in self.forces if each.force and where in each.force.covers]
        if line.startswith(FEATURES):
            self._place_feature(line, grid.number(where))
        elif line in there:
            self.turn(1)
        elif there:
            self._values["selected"] = there[0]
        elif line:
            self._set(line, at=grid.number(where), zone="", edge="")

    def turn(self, clicks: int) -> None:
        for line, _, force, *_ in self.forces:
            if line == self.selected and force and self.can_turn:
                self._set(line, facing=str(turned(force.facing or 12, clicks)))

    def _place_feature(self, line: str, tapped: str) -> None:
        first, last = (self._values.get(f"{line}.{key}") for key in ("from", "to"))
        match placing_of(line, self._values):
            case Placing.BLOCK:
                self._set(line, **{"from": first if first and first == last else tapped, "to": tapped})
            case Placing.ONE_PLACE:
                self._set(line, at=tapped)
            case Placing.SCATTERED:
                hexes = hexes_in(self._values.get(f"{line}.at", ""))
                kept = [each for each in hexes if each.zfill(len(tapped)) != tapped]
                self._set(line, at=", ".join(kept if kept != hexes else [*hexes, tapped]))

    def _set(self, line: str, **values: str) -> None:
        for key, value in values.items():
            self._values[f"{line}.{key}"] = value


def _force_lines(editor: DraftEditor, scenario: Scenario) -> Iterator[ForceLine]:
    draft = editor.read()
    forces = understood(scenario, "forces") or ()
    called = [name for event in understood(scenario, "events") or () for name in understood(event, "arrive") or ()]
    for tag, (number, force) in enumerate(zip(line_numbers(editor.values, "forces"), forces, strict=False), 1):
        line = f"forces.{number}"
        if not (_is_read(force) and draft.is_whole(force.ship)):
            yield ForceLine(line, str(tag), None, editor.values.get(f"{line}.side") or USUAL_SIDES[0], None)
            continue
        is_sound = not force.ship.cannot_take(force.damage) and not (
            force.condition and any(force.condition.problems(force.ship, force.damage))
        )
        points = total_of([force.ship.worth(force.starting_condition if is_sound else None)] * force.count)
        yield ForceLine(line, str(tag), force, force.side_title, points, any(map(force.is_called, called)))


def _can_be_drawn(feature: Feature, grid: Grid) -> bool:
    if not _is_read(feature) or any(feature_has_a_place(feature)) or any(feature_has_its_label(feature)):
        return False
    return all(each.is_on(grid) for each in (*feature.at, feature.from_, feature.to) if each)
