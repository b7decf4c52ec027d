"""YAML to a tree. We build it from the parser's events, so that limits apply before anything grows."""

import logging
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

from sheets import bundled, limits
from sheets.errors import FileProblems, Place, Problem
from sheets.files.tree import Items, Keys, Node, Text, as_items
from sheets.files.yaml_errors import TOO_DEEP, explained, lines_of
from sheets.names import fold, quoted

SUFFIXES = (".yaml", ".yml")
_SPELLINGS = {"armour": "armor", "defence": "defense", "turn_rate": "turn", "life_points": "life"}
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffd-\uffff]")
# Pasted from the web, these look like spaces or like nothing, but YAML takes them for letters.
_PASTED = str.maketrans(dict.fromkeys("\xa0\u2007\u202f", " ") | dict.fromkeys("\u200b\ufeff\xad", ""))


class Parsed(NamedTuple):
    documents: list[Node]
    problems: list[Problem]
    """Faults that leave the rest of the file readable."""


def key_for(typed: str) -> str:
    folded = fold(typed)
    return _SPELLINGS.get(folded, folded)


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise FileProblems.at(Place(path), f"Cannot read this file: {error.strerror}.") from None
    if len(data) > limits.FILE_BYTES:
        raise FileProblems.at(Place(path), f"The file is too large: the limit is {limits.FILE_BYTES // 10**6} MB.")
    if path.is_relative_to(bundled.SHIPS):
        return data.decode()
    from bs4 import UnicodeDammit  # slow to import, and bundled files do without

    logging.getLogger("bs4").setLevel(logging.ERROR)  # parse_yaml says better what is wrong with such a file
    return UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""


def parse_yaml(text: str, path: Path) -> Parsed:
    text = unicodedata.normalize("NFC", text.translate(_PASTED))
    if found := _UNPRINTABLE.search(text):
        lines = text[: found.end()].split("\n")
        message = f"This is not plain text (character U+{ord(found[0]):04X}). Save the file as text, in UTF-8."
        raise FileProblems.at(Place(path, len(lines), len(lines[-1])), message)
    builder = _Builder(text, path)
    try:
        documents = builder.documents()
    except yaml.MarkedYAMLError as error:
        raise FileProblems([explained(error, lines_of(text), path)]) from None
    if not documents:
        raise FileProblems.at(Place(path), "The file is empty. 'sheets new ship' writes one to start from.")
    return Parsed(documents, builder.problems)


class _Builder:
    def __init__(self, text: str, path: Path) -> None:
        self.problems: list[Problem] = []
        self._events: Iterator[yaml.Event] = yaml.parse(text, Loader=yaml.CBaseLoader)
        self._lines, self._path = lines_of(text), path
        self._anchors: dict[str, tuple[Node, int]] = {}  # with the number of values in each
        self._values = 0

    def documents(self) -> list[Node]:
        nodes = [self._node(event, 1) for event in self._events if isinstance(event, yaml.NodeEvent)]
        return [node for node in nodes if node != ""]

    def _node(self, event: yaml.NodeEvent, depth: int) -> Node:
        assert event.start_mark
        place = Place(self._path, event.start_mark.line + 1, event.start_mark.column + 1)
        if depth > limits.FILE_DEPTH:
            raise FileProblems.at(place, TOO_DEEP)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), place)
        if tag := getattr(event, "tag", None):
            self.problems.append(Problem(place, f"Text that starts with ! ({quoted(tag)}) needs quotes around it."))
        before = self._values
        self._count(1, place)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = self._text(event, place)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Items(self._children(depth), place)
        else:
            node = self._keys(list(self._children(depth)), place, depth)
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - before
        return node

    def _children(self, depth: int) -> Iterator[Node]:
        while isinstance(event := next(self._events), yaml.NodeEvent):
            yield self._node(event, depth + 1)

    def _alias(self, anchor: str, place: Place) -> Node:
        if anchor not in self._anchors:
            message = f"No finished value above is marked &{anchor}. Text that starts with * needs quotes around it."
            raise FileProblems.at(place, message)
        node, size = self._anchors[anchor]
        self._count(size, place)
        return node

    def _count(self, values: int, place: Place) -> None:
        self._values += values
        if self._values > limits.FILE_VALUES:
            raise FileProblems.at(place, f"The file holds too much: the limit is {limits.FILE_VALUES:,} values.")

    def _text(self, event: yaml.ScalarEvent, place: Place) -> Text:
        if found := _UNPRINTABLE.search(event.value):
            message = f"A backslash here makes a character that cannot be printed (U+{ord(found[0]):04X})."
            raise FileProblems.at(place, f"{message} Use 'single quotes'.")
        assert event.end_mark
        rest = self._lines[event.end_mark.line][event.end_mark.column :] if event.value and not event.style else ""
        if re.match(r" #[0-9]", rest) and not re.search(r"[0-9]$", event.value):
            message = f"{quoted(rest)} would be lost, because # starts a comment. Put quotes around the whole text."
            self.problems.append(Problem(place, message))
        is_null = not event.style and event.value in ("~", "null")
        return Text("" if is_null else event.value.strip(), place)

    def _keys(self, children: list[Node], place: Place, depth: int) -> Keys:
        keys, merged = Keys(place), list[Node]()
        for typed, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(typed, Text):
                raise FileProblems.at(place, "Text that starts with { or [ needs quotes around it.")
            if typed == "<<":
                merged += as_items(value)
            elif (key := key_for(typed)) in keys:
                apart = (
                    " Put a line of --- between two ships." if depth == 1 else " Start each item of a list with '- '."
                )
                advice = apart if key in ("name", "craft") else " Keep one."
                message = f"{quoted(typed)} is given twice, here and on line {keys.typed[key].place.line}.{advice}"
                self.problems.append(Problem(typed.place, message))
            else:
                keys.put(key, typed, value)
        for base in merged:
            if not isinstance(base, Keys):
                raise FileProblems.at(base.place, "<< can only merge a group of keys.")
            keys = keys.over(base)
        return keys
