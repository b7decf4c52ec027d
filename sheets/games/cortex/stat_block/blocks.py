"""Finds the stat blocks in a text, and turns each into the tree of a ship file."""

import re
from collections.abc import Sequence
from pathlib import Path

from sheets import limits
from sheets.errors import Problem
from sheets.files.lists import pieces
from sheets.files.text import ParsedFile
from sheets.files.tree import DictNode, ListNode, TextNode
from sheets.files.yaml_file import key_for
from sheets.games.cortex.model.skill_list import read_skills
from sheets.games.cortex.rules.dice_steps import DICE
from sheets.games.cortex.rules.numbers import Attribute
from sheets.games.cortex.stat_block import lists
from sheets.games.cortex.stat_block.fields import LabelledValue, fields_in, heading_of, starts_with_a_field
from sheets.games.cortex.stat_block.lines import Line, lines_in
from sheets.names import quoted

_AGILITY = re.compile(r"\b(?:agility|ag[il])\b[\s:=–\[-]{0,20}[0-9]?d[0-9]", re.IGNORECASE)
_OWN_KEYS = ("name", "side", "scale", "life", "initiative", "speed", "armor")
_LONGEST_TITLE = 60


def parse_stat_blocks(text: str, path: Path) -> ParsedFile:
    """A text without stat blocks gives a file with no documents."""
    if not _AGILITY.search(text.replace("*", "")):
        return ParsedFile([], [])
    lines = lines_in(text, path)
    starts = _starts(lines)
    blocks = [_Block(lines[start:end]) for start, end in zip(starts, [*starts[1:], len(lines)], strict=False)]
    before = [_left_out(line) for line in lines[: starts[0]]] if starts else []
    return ParsedFile(
        [block.tree for block in blocks],
        [problem for block in blocks for problem in block.problems],
        (*before, *(remark for block in blocks for remark in block.remarks)),
    )


def _is_title(line: str) -> bool:
    if re.match(r"name ?:", line, re.IGNORECASE):
        return True
    is_plain = len(line) <= _LONGEST_TITLE and not re.search(rf":$|[.!?…,]\)?$|\b{DICE}|^[0-9]+ ", line)
    return is_plain and not heading_of(line) and not starts_with_a_field(line)


def _starts(lines: Sequence[Line]) -> list[int]:
    """Each block has one Agility, and starts at the nearest title above that."""
    marks = [
        index
        for index, line in enumerate(lines)
        if _AGILITY.search(line) and (heading_of(line) or starts_with_a_field(line))
    ]
    return [_start(lines, previous, mark) for previous, mark in zip([-1, *marks], marks, strict=False)]


def _start(lines: Sequence[Line], previous: int, mark: int) -> int:
    """Of several title lines together, the first is the name. One with a colon may be a label that we do not know."""
    titles = dict.fromkeys(index for index in range(mark - 1, previous, -1) if _is_title(lines[index]))
    start = next((index for index in titles if ":" not in lines[index] or starts_with_a_field(lines[index])), None)
    if start is None:
        return min(titles) if titles and previous < 0 else mark if previous >= 0 else 0
    top = start
    while top - 1 in titles and not lines[top].is_set_apart:
        top -= 1
    return top if lines[top].is_set_apart and not starts_with_a_field(lines[start]) else start


def _is_none(text: str) -> bool:
    return text.lower().rstrip(".") == "none"


def _left_out(text: TextNode) -> Problem:
    return Problem(text.place, f"This is left out: {text}")


class _Block:
    def __init__(self, lines: Sequence[Line]) -> None:
        self.problems: list[Problem] = []
        self.remarks: list[Problem] = []
        self.tree = DictNode.of(lines[0].place, game=TextNode("cortex", lines[0].place))
        self._notes: list[TextNode] = []
        self._room = limits.TEXT_LETTERS
        self._lists: dict[str, list[Line]] = {}
        has_title = _is_title(lines[0]) and not starts_with_a_field(lines[0])
        if has_title:
            self._put(self.tree, "name", lines[0])
        self._read(lines[1:] if has_title else lines)
        self._read_lists()
        self._choose_class()
        if self._notes:
            self._put(self.tree, "notes", TextNode("\n\n".join(self._notes), self._notes[0].place))
        if "name" not in self.tree:
            place = lines[0].place
            self.remarks.append(Problem(place, "There is no name above this, so the ship is named after the file."))
            self._put(self.tree, "name", TextNode(place.file.stem, place))

    def _read(self, lines: Sequence[Line]) -> None:
        open_list = ""
        for line in lines:
            if heading := heading_of(line):
                open_list = heading.list
                if heading.aside:
                    self._put(self._group("details"), heading.name, TextNode(heading.aside, line.place))
                if not open_list:
                    self._read_fields(line, heading.end)
                elif rest := line[heading.end :].strip():
                    self._lists.setdefault(open_list, []).append(
                        line.with_text(rest, line.place._replace(column=line.index(rest) + 1))
                    )
            elif starts_with_a_field(line):
                open_list = ""
                self._read_fields(line, 0)
            elif open_list and lists.continues_list(open_list, line, line.is_set_apart):
                self._lists.setdefault(open_list, []).append(line)
            else:
                open_list = "" if line.is_set_apart else open_list
                self._not_understood(line)

    def _read_fields(self, line: TextNode, start: int) -> None:
        for field in (*fields_in(line, start), LabelledValue("", "", len(line), len(line))):
            if between := line[start : field.start].strip(" ,;.|"):
                self._not_understood(TextNode(between, line.place._replace(column=start + 1)))
            start, place = field.end, line.place._replace(column=field.start + 1)
            if field.key in list(Attribute):
                self._put(self._group("attributes"), field.key, TextNode(field.value, place))
            elif field.key in _OWN_KEYS:
                self._put(self.tree, field.key, TextNode(field.value.replace("[", "(").replace("]", ")"), place))
            elif field.key:
                self._put(
                    self._group("details"), field.key, TextNode(re.sub(r"(?<=[0-9])[′'’]$", " ft", field.value), place)
                )

    def _read_lists(self) -> None:
        for key, lines in self._lists.items():
            items = [piece for line in lines for piece in pieces(line) if not _is_none(piece)]
            if key == "skills":
                self._read_skills(lines)
            elif key == "weapons" and items:
                weapons, unread = lists.weapons(lines)
                self.tree.put(key, lines[0], weapons)
                for stray in unread:
                    self._not_understood(stray)
            else:
                self.tree.put(
                    key, lines[0], ListNode(map(lists.trait, items) if key == "traits" else items, lines[0].place)
                )

    def _read_skills(self, lines: Sequence[Line]) -> None:
        indented = [(line, line.indent) for line in lines if not _is_none(line)]
        # The first skill may stand beside the heading, with the others lined up under it.
        if indented[1:] and (beside_heading := lines[0].place.column - 1) and indented[1][1] >= beside_heading - 1:
            indented[0] = indented[0][0], indented[1][1]
        skills, not_understood = read_skills(indented)
        for name, dice in skills:
            self._put(self._group("skills"), re.sub(r"\b[A-Z][a-z]+", lambda word: word[0].lower(), name), dice)
        for text in not_understood:
            self._not_understood(text)

    def _choose_class(self) -> None:
        """Where a block has both, its Type is what we call a class, and its Class names the first of its line."""
        details = self._group("details")
        if key := next((key for key in ("type", "class") if key in details), None):
            self.tree.put("class", details.typed[key], details[key])
            self.tree["details"] = details.without(key)

    def _group(self, key: str) -> DictNode:
        if not isinstance(group := self.tree.get(key), DictNode):
            self.tree.put(key, TextNode(key, self.tree.place), group := DictNode(self.tree.place))
        return group

    def _put(self, keys: DictNode, key: str, value: TextNode) -> None:
        if (earlier := keys.get(key_for(key))) is not None:
            self.problems.append(
                Problem(value.place, f"{quoted(key)} is given twice, here and on line {earlier.place.line}. Keep one.")
            )
        keys.put(key_for(key), TextNode(key, value.place), value)

    def _not_understood(self, text: TextNode) -> None:
        """Past the limit of a ship's notes, the remark itself keeps the text."""
        self._room -= len(text) + 2
        if self._room < 0:
            self.remarks.append(_left_out(text))
        else:
            self._notes.append(text)
            self.remarks.append(Problem(text.place, f"{quoted(text)} is not understood, and is kept in the notes."))
