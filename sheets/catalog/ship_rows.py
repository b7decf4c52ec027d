"""One ship of a spreadsheet, gathered from its rows. Its kind decides what each column is to it."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from sheets import limits
from sheets.catalog import kinds, registry
from sheets.catalog.column_headings import SHIP_COUNT, WEAPON, ColumnHeading
from sheets.errors import FileLocation, FileProblems, Problem
from sheets.files.csv_cells import CellRow, MergedCell, UnusableCell
from sheets.files.lists import comma_list, counted_name
from sheets.files.tree import DictNode, ListNode, Node, TextNode
from sheets.games.design import Design
from sheets.names import fold, listed, quoted

_NO_HEADING = TextNode("", FileLocation(Path()))
_WEAPONS = "weapons"
_TELLING = 3
_TIMES = re.compile(r"^[0-9]+ ?[x×] | \(?[x×] ?[0-9]+\)?$")


class HeadedRow(NamedTuple):
    """A row's cells, each with its heading."""

    cells: list[tuple[ColumnHeading, TextNode]]
    headings: Mapping[int, ColumnHeading]

    @classmethod
    def of(cls, row: CellRow, headings: Mapping[int, ColumnHeading]) -> "HeadedRow":
        unheaded = ColumnHeading(_NO_HEADING, "", 0, False)
        return cls([(headings.get(cell.place.column, unheaded), cell) for cell in row], headings)

    def text(self, word: str) -> TextNode | None:
        return next((cell for heading, cell in self.cells if heading.word == word and not heading.of_weapon), None)

    def place_of(self, word: str, slot: int = 1) -> FileLocation:
        """Of that cell, even if it is empty."""
        first = self.cells[0][1].place
        columns = (column for column, each in self.headings.items() if (each.word, each.slot) == (word, slot))
        return first._replace(column=next(columns, first.column))


class _Sorted(NamedTuple):
    own: list[tuple[str, TextNode]]
    members: list[tuple[str, TextNode, TextNode]]
    """Of groups such as attributes: the group, the heading and the cell."""
    lines: dict[tuple[str, int], DictNode]
    notes: list[tuple[ColumnHeading, TextNode]]


class ShipRows:
    def __init__(self, name: TextNode, entered: HeadedRow) -> None:
        self.name, self.problems, self.remarks = name, list[Problem](), list[Problem]()
        game = fold(entered.text("game") or "")
        self._game = game if game in registry.GAMES else _game_of(entered)
        self._keys, self._notes = DictNode(name.place), list[TextNode]()
        if not game and self._game != registry.DEFAULT_GAME:
            self._keys.put("game", name, TextNode(self._game, name.place))
        self._kind = self._kind_of(entered)
        self._first = entered
        self._add(entered, self._sorted(entered, is_first=True))

    @property
    def is_only_a_name(self) -> bool:
        return self._keys.keys() <= {"name"} and not self._notes

    def takes(self, entered: HeadedRow) -> bool:
        """Adds a row of this name, unless it is a second ship."""
        row, first = self._sorted(entered, is_first=False), self._first
        single = [(key, cell) for key, cell in row.own if key not in (*self._listed, "notes", "name")]
        has_own_values = bool(self._keys.keys() - {"name", "game", "kind", *self._kind.LINES})
        starts_again = single and (
            entered.cells[0][1].place.sheet != self.name.place.sheet or entered.cells == first.cells
        )
        if any(not self._agrees(*each) for each in single) or (has_own_values and (starts_again or not row.lines)):
            return False
        self._add(entered, row)
        return True

    def takes_nameless(self, entered: HeadedRow) -> bool:
        """Adds the row's weapon, craft or list items. Any other value must not pass for the ship's own."""
        row = self._sorted(entered, is_first=False)
        strays = [
            (key, cell)
            for key, cell in row.own
            if key not in (*self._listed, "notes") and not (key in self._keys and self._agrees(key, cell))
        ]
        if (strays or row.members) and (not row.lines or any(self._kind.keys().get(key) for key, _ in strays)):
            return False
        row.own[:] = [each for each in row.own if each not in strays]
        row.notes.extend((heading, cell) for heading, cell in entered.cells if any(cell is each for _, each in strays))
        self._add(entered, row)
        return True

    def tree(self) -> DictNode:
        keys = self._keys.without()
        if self._notes:
            keys.put("notes", self._notes[0], TextNode("\n".join(dict.fromkeys(self._notes)), self._notes[0].place))
        _mark_gaps(keys, self._kind.keys(), self._first, 1)
        return keys

    @property
    def _listed(self) -> set[str]:
        """Keys whose values add up."""
        return {key for key in kinds.parts(self._kind, self._game) if self._kind.model_fields[key].default == ()}

    def _kind_of(self, entered: HeadedRow) -> type[Design]:
        """As stated; or else the only kind that the row is complete for, or that its name tells from the others."""
        known = {name: kind for name, kind in kinds.by_name(self._game).items() if issubclass(kind, Design)}
        default, *others = registry.designs(self._game).kinds
        if stated := entered.text("kind") or (
            typed if (typed := entered.text("type")) and fold(typed) in known else None
        ):
            self._keys.put("kind", stated, stated)
            return known.get(fold(stated), default)
        filled = {heading.word for heading, _ in entered.cells if not heading.of_weapon}
        suited = [
            kind
            for kind in (default, *others)
            if all(key in filled for key, needed in kind.keys().items() if needed)
            and not filled & kind.MISPLACED.keys()
        ]
        hints = fold(f"{self.name} {entered.text('type') or ''} {entered.text('class') or ''} {self.name.place.sheet}")
        suited = [kind for kind in suited if kind.KIND in hints] or suited
        if len(suited) > 1 and default not in suited:
            self.problems.append(
                Problem(
                    self.name.place, f"Add a Kind column, to say if this is {listed(kind.NOUN for kind in suited)}."
                )
            )
            suited = suited[:1]
        if len(suited) != 1 or suited[0] is default:
            return default
        self._keys.put("kind", self.name, TextNode(suited[0].KIND, self.name.place))
        return suited[0]

    def _sorted(self, entered: HeadedRow, is_first: bool) -> _Sorted:
        row, own = (
            _Sorted([], [], {}, []),
            self._kind.keys().keys() - self._kind.LINES.keys() | {"game", "kind", "extends"},
        )
        groups = kinds.groups(self._kind, self._game)
        arms = any(heading.word == WEAPON for heading, _ in entered.cells)
        for heading, cell in entered.cells:
            word, line = self._word(entered, heading, cell), self._line_for(entered, heading)
            # A word such as Scale suits both a ship and its weapon. Below the ship's own row, it is the weapon's.
            if line and (heading.of_weapon or word not in own or (arms and not is_first and word != "name")):
                part, key = line
                row.lines.setdefault((part, heading.slot), DictNode(cell.place)).put(key, heading.typed, cell)
            elif word in own:
                row.own.append((word, cell))
            elif group := next((group for group, usual in groups.items() if word in usual), None):
                row.members.append((group, heading.typed, cell))
            else:
                row.notes.append((heading, cell))
        return row

    def _word(self, entered: HeadedRow, heading: ColumnHeading, cell: TextNode) -> str:
        """Type is a kind or a class. Where weapons are just text, as on an SFB craft, so is their column."""
        if heading.word == "type" and not heading.of_weapon:
            return (
                "kind"
                if cell is self._keys.get("kind") or fold(cell) == self._kind.KIND
                else ""
                if entered.text("class")
                else "class"
            )
        return _WEAPONS if heading.word == WEAPON else heading.word

    def _line_for(self, entered: HeadedRow, heading: ColumnHeading) -> tuple[str, str] | None:
        """The list and its key that a column fills, if the table has enough columns for such lines."""
        beside = {each.word for each in entered.headings.values() if each.slot == heading.slot}
        for part, model in self._kind.LINES.items():
            name, *others = model.keys()
            title = WEAPON if part == _WEAPONS else name if name in beside else part
            if title in beside and (part != _WEAPONS or beside.intersection(others)):
                if heading.word == title:
                    return part, name
                if heading.word in others:
                    return part, heading.word
        return None

    def _agrees(self, key: str, cell: TextNode) -> bool:
        held = self._keys.text(key)
        return held is None or _plain(held) == _plain(cell)

    def _add(self, entered: HeadedRow, row: _Sorted) -> None:
        used = [
            *(cell for _, cell in row.own),
            *(cell for _, _, cell in row.members),
            *(cell for line in row.lines.values() for cell in line.values()),
        ]
        self.problems += [Problem(cell.place, cell.reason) for cell in used if isinstance(cell, UnusableCell)]
        for key, cell in row.own:
            if key == "notes":
                self._notes.append(cell)
            elif key in self._listed:
                held = set(map(str, self._list(key)))
                self._list(key).extend(each for each in comma_list(cell) if each not in held)
            elif self._agrees(key, cell):
                self._keys.put(key, cell, self._keys.get(key, cell))
            else:
                self.problems.append(
                    Problem(cell.place, f"{key}: This row also gives {quoted(self._keys.text(key) or '')}. Keep one.")
                )
        for group, typed, cell in row.members:
            members = self._keys.get(group)
            members = members if isinstance(members, DictNode) else DictNode(cell.place)
            members.put(fold(typed), typed, cell)
            self._keys.put(group, typed, members)
        for (part, slot), line in row.lines.items():
            if all(isinstance(cell, MergedCell) for cell in line.values()):
                continue
            # A hangar that is repeated beside each weapon is still one hangar.
            earlier = [] if part == _WEAPONS or entered is self._first else list(self._list(part))
            self._list(part).extend(each for each in self._lines(part, line, entered, slot) if each not in earlier)
            if len(self._list(part)) > limits.SHIP_WEAPONS:
                raise FileProblems.at(
                    line.place, f"{quoted(self.name)} has too many rows: the limit is {limits.SHIP_WEAPONS}."
                )
        for heading, cell in row.notes:
            self._note(
                heading,
                cell,
                next((line.text("name") for line in row.lines.values()), None) if entered is not self._first else None,
            )

    def _lines(self, part: str, line: DictNode, entered: HeadedRow, slot: int) -> list[Node]:
        """A lone cell of craft may list several, like '6 Vipers, 2 Raptors'."""
        name, *_ = keys = self._kind.LINES[part].keys()
        if part != _WEAPONS and list(line) == [name]:
            return comma_list(line[name])
        _with_count_from_name(line)
        line.place = entered.place_of(WEAPON if part == _WEAPONS else name, slot)
        _mark_gaps(line, {key: needed for key, needed in keys.items() if key != name}, entered, slot)
        return [line]

    def _list(self, key: str) -> ListNode:
        if not isinstance(items := self._keys.get(key), ListNode):
            self._keys.put(key, self.name, items := ListNode([], self.name.place))
        return items

    def _note(self, heading: ColumnHeading, cell: TextNode, weapon: str | None) -> None:
        lead = f"{heading.typed.rstrip(': ')}{f' ({weapon})' if weapon else ''}: " if heading.typed else ""
        self._notes.append(TextNode(lead + cell, cell.place))
        if not heading.typed:
            self.remarks.append(Problem(cell.place, f"{quoted(cell)} has no heading, and is kept in the notes."))
        elif heading.word == SHIP_COUNT:
            message = (
                "is taken as a number of ships, and is only kept in the notes. To count guns, put it next to Weapon."
            )
            self.remarks.append(Problem(heading.typed.place, f"{quoted(heading.typed)} {message}"))
        else:
            why = (
                f"is no value of {self._kind.NOUN} here"
                if heading.word not in ("", WEAPON, "type")
                else "is not understood"
            )
            self.remarks.append(
                Problem(heading.typed.place, f"{quoted(heading.typed)} {why}, and is kept in the notes.")
            )


def _game_of(entered: HeadedRow) -> str:
    """Attributes and systems tell their games."""
    words = {heading.word for heading, _ in entered.cells} - registry.designs(registry.DEFAULT_GAME).kinds[
        0
    ].keys().keys()
    groups = ((game, usual) for game in registry.GAMES for usual in registry.designs(game).groups.values())
    return next((game for game, usual in groups if len(words & usual.keys()) >= _TELLING), registry.DEFAULT_GAME)


def _with_count_from_name(weapon: DictNode) -> None:
    """Like 4x Rail Gun. A bare number may be a calibre."""
    name = weapon.text("name")
    if name and "count" not in weapon and len(name) <= limits.NAME_LETTERS and _TIMES.search(name):
        count, bare = counted_name(name)
        weapon["name"] = TextNode(bare, name.place)
        weapon.put("count", name, TextNode(str(count or ""), name.place))


def _mark_gaps(keys: DictNode, wanted: Mapping[str, bool], entered: HeadedRow, slot: int) -> None:
    """So that a missing value is reported at its empty cell."""
    for key in (key for key, needed in wanted.items() if needed and key not in keys):
        gap = TextNode("", entered.place_of(key, slot))
        keys.put(key, gap, gap)


def _plain(value: str) -> str:
    return fold(value.removesuffix(".0"))
