"""Reads YAML as a tree. We build it from the parser's events, so that limits apply before anything grows."""

import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from sheets import limits, yaml_loader
from sheets.errors import FileLocation, FileProblems, Problem
from sheets.files.text import UNPRINTABLE, ParsedFile, lines_of, plain
from sheets.files.tree import DictNode, ListNode, Node, TextNode, as_items
from sheets.files.yaml_cleanup import with_straight_quotes, without_fences
from sheets.files.yaml_errors import TOO_DEEP, explained
from sheets.names import fold, quoted

EMPTY = "The file is empty."
SUFFIXES = (".yaml", ".yml")
_SPELLINGS = {"armour": "armor", "defence": "defense", "turn_rate": "turn", "life_points": "life"}
_FREE_TEXT_KEYS = ("name", "class", "side", "label", "text", "notes", "source", "briefing", "victory")


def key_for(typed: str) -> str:
    folded = fold(typed)
    return _SPELLINGS.get(folded, folded)


def parse_yaml(text: str, path: Path) -> ParsedFile:
    text = with_straight_quotes(without_fences(plain(text, path)))
    builder = _Builder(text, path)
    try:
        documents = builder.documents()
    except yaml.MarkedYAMLError as error:
        raise FileProblems([explained(error, lines_of(text), path)]) from None
    if not documents:
        raise FileProblems.at(FileLocation(path), EMPTY)
    return ParsedFile(documents, builder.problems)


class _Builder:
    def __init__(self, text: str, path: Path) -> None:
        self.problems: list[Problem] = []
        self._events: Iterator[yaml.Event] = yaml.parse(text, Loader=yaml_loader.Loader)
        self._lines, self._path = lines_of(text), path
        self._anchors: dict[str, tuple[Node, int, int]] = {}  # with the values and the letters in each
        self._defined: list[str] = []
        self._used: set[str] = set()
        self._holders: list[tuple[TextNode, list[str]]] = []  # keys of a document, with the anchors in their values
        self._cut_after_digit: dict[FileLocation, Problem] = {}
        self._values = self._letters = 0

    def documents(self) -> list[Node]:
        nodes = [self._node(event, 1) for event in self._events if isinstance(event, yaml.NodeEvent)]
        self._check_anchor_use()
        lists = (
            node if isinstance(node, ListNode) and all(isinstance(each, DictNode) for each in node) else [node]
            for node in nodes
        )
        return [node for each in lists for node in each if node != ""]

    def _check_anchor_use(self) -> None:
        for typed, anchors in self._holders:
            typed.holds_anchors = not self._used.isdisjoint(anchors)
        for anchor, (node, *_) in self._anchors.items():
            if anchor not in self._used and isinstance(node, TextNode) and (anchor[0].isupper() or not node):
                self.problems.append(
                    Problem(node.place, f"Text that starts with & ({quoted('&' + anchor)}) needs quotes around it.")
                )

    def _node(self, event: yaml.NodeEvent, depth: int) -> Node:
        assert event.start_mark
        place = FileLocation(self._path, event.start_mark.line + 1, event.start_mark.column + 1)
        if depth > limits.FILE_DEPTH:
            raise FileProblems.at(place, TOO_DEEP)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), place)
        if tag := getattr(event, "tag", None):
            self.problems.append(Problem(place, f"Text that starts with ! ({quoted(tag)}) needs quotes around it."))
        values, letters = self._values, self._letters
        self._count(1, len(getattr(event, "value", "")), place)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = self._text(event, place)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = ListNode(self._children(depth), place)
        else:
            node = self._keys(list(self._children(depth)), place, depth)
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - values, self._letters - letters
            self._defined.append(event.anchor)
        return node

    def _children(self, depth: int) -> Iterator[Node]:
        previous = None
        while isinstance(event := next(self._events), yaml.NodeEvent):
            before, node = len(self._defined), self._node(event, depth + 1)
            if depth == 1 and isinstance(previous, TextNode) and (anchors := self._defined[before:]):
                self._holders.append((previous, anchors))
            yield (previous := node)

    def _alias(self, anchor: str, place: FileLocation) -> Node:
        if anchor not in self._anchors:
            message = f"Text that starts with * needs quotes around it, unless a value above is marked &{anchor}."
            raise FileProblems.at(place, message)
        node, values, letters = self._anchors[anchor]
        self._used.add(anchor)
        self._count(values, letters, place)
        return node

    def _count(self, values: int, letters: int, place: FileLocation) -> None:
        self._values += values
        self._letters += letters
        if self._letters > (most := limits.effective_limit(limits.FILE_LETTERS)):
            raise FileProblems.at(
                place,
                f"The file holds too much text, counting what * repeats: the limit is {most:,} letters.",
            )
        if self._values > limits.effective_limit(limits.FILE_VALUES):
            raise FileProblems.at(
                place, f"The file holds too much: the limit is {limits.effective_limit(limits.FILE_VALUES):,} values."
            )

    def _text(self, event: yaml.ScalarEvent, place: FileLocation) -> TextNode:
        if found := UNPRINTABLE.search(event.value):
            message = f"A backslash here makes a character that cannot be printed (U+{ord(found[0]):04X})."
            raise FileProblems.at(place, f"{message} Use 'single quotes'.")
        assert event.end_mark
        start = event.end_mark.column
        rest = (
            ""
            if event.style or event.end_mark.line >= len(self._lines)
            else self._lines[event.end_mark.line][start : start + 80]
        )
        if re.match(r" #[0-9]", rest) and not re.fullmatch(r"[+-]?[0-9][0-9.,]*", event.value):
            message = f"{quoted(rest)} would be lost, because # starts a comment. Put quotes around the whole text."
            if re.search(r"[0-9]$", event.value):
                # Only the key tells a name such as Squadron 7 from a value such as Max 4, which a comment may follow.
                self._cut_after_digit[place] = Problem(place, message)
            else:
                self.problems.append(Problem(place, message))
        is_null = not event.style and event.value in ("~", "null")
        return TextNode("" if is_null else event.value.strip(), place)

    def _keys(self, children: list[Node], place: FileLocation, depth: int) -> DictNode:
        keys, merged = DictNode(place), list[Node]()
        for typed, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(typed, TextNode):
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
                if key in _FREE_TEXT_KEYS:
                    self.problems += filter(None, (self._cut_after_digit.get(each.place) for each in as_items(value)))
        for base in merged:
            if not isinstance(base, DictNode):
                raise FileProblems.at(base.place, "<< can only merge a group of keys.")
            keys = keys.over(base)
        return keys
