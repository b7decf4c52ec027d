"""Reads keys that hold several values: lists and groups, in their long and short forms."""

import re
from collections.abc import Callable, Iterator
from typing import Annotated, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    PlainValidator,
    ValidationInfo,
    WrapValidator,
)

from sheets import limits
from sheets.errors import Problem
from sheets.files.entry import UNREAD, AlreadyReported, context_of, read_or_note
from sheets.files.fields import text_of
from sheets.files.tree import DictNode, ListNode, Node, TextNode, as_items, described
from sheets.names import fold, quoted

T = TypeVar("T")
K = TypeVar("K")
# Not the comma of 1,200 Raiders.
_BETWEEN_ITEMS = re.compile(r"[;\n]|,(?![0-9]{3} +[^\W\d])| and (?=[0-9])")
_KEY_AND_VALUE = re.compile(r"(?![0-9]+[x×]? )(.*?\w):? (\S+)")
_BULLET = re.compile(r"([-–—*+•◦·#>]+) +|(?:[•◦·]|\[\*\]) *|[-–—](?=[^\W\d])")


def group(
    key_of: Callable[[TextNode], K],
    value_of: Callable[[Node], object],
    like: str,
    shape: object,
    prepare: Callable[[Node], Node] = lambda node: node,
) -> PlainValidator:
    """Makes a validator for keys of the user's choosing. It notes each problem in place, then refuses the group."""

    def read(node: Node, info: ValidationInfo) -> dict[K, object]:
        if not isinstance(keys := _as_keys(prepare(node)), DictNode):
            raise ValueError(f"Expected something like {like}, but found {described(node)}.")
        found: dict[K, object] = {}
        problems = []
        for folded, typed in keys.typed.items():
            at_fault: Node = typed
            try:
                if (key := key_of(typed)) in found:
                    raise ValueError(f"{quoted(typed)} is given twice, under two names. Keep one.")
                at_fault = keys[folded]
                found[key] = value_of(at_fault)
            except ValueError as error:
                subject = info.field_name if at_fault is typed else typed
                problems.append(Problem(at_fault.place, f"{subject}: {error}"))
        if problems:
            context_of(info).problems += problems
            raise AlreadyReported
        return found

    return PlainValidator(read, json_schema_input_type=shape)


def _as_keys(node: Node) -> Node:
    """'pilot d4, perception d6' is a group too, but '2 Vipers' is not: its number is no key."""
    items = [] if isinstance(node, DictNode) else comma_list(node)
    pairs = [
        _KEY_AND_VALUE.fullmatch(each[: limits.NAME_LETTERS]) if isinstance(each, TextNode) else None for each in items
    ]
    keys = DictNode(node.place)
    for pair in filter(None, pairs):
        keys.put(fold(pair[1]), TextNode(pair[1], node.place), TextNode(pair[2], node.place))
    return keys if items and len(keys) == len(items) else node


def pieces(text: TextNode, separator: str = ";|,(?![0-9]{3} )") -> Iterator[TextNode]:
    """Splits the text at each separator that is not inside brackets."""
    depth = start = 0
    for found in re.finditer(rf"[\[(]|[\])]|{separator}|$", text, re.IGNORECASE):
        if found[0] in ("[", "(", "]", ")"):
            depth = max(0, depth + (1 if found[0] in "[(" else -1))
        elif not depth or not found[0]:
            if piece := text[start : found.start()].strip():
                yield TextNode(piece, text.place._replace(column=text.place.column + text.index(piece, start)))
            start = found.end()


def without_bullet(line: str) -> tuple[str, int]:
    """Returns the line without its bullet, and its indent in spaces. Each mark of a bullet counts as two."""
    line = line.expandtabs(4).rstrip()
    bare = line.lstrip()
    indent = len(line) - len(bare)
    if bullet := _BULLET.match(bare):
        return bare[bullet.end() :], indent + 2 * len(bullet[1] or "-")
    return bare, indent


def counted_name(value: Node) -> tuple[int | None, str]:
    """Returns the count and the name from text like '6 Vipers', '6x Viper', 'Viper x6' or 'Viper (6)'."""
    text = " ".join(text_of(value, "a name").split())
    if before := re.fullmatch(r"([0-9]{1,9}|[0-9]{1,3},[0-9]{3})(?: ?[x×])? (?!mm\b|cm\b|inch)(.+)", text):
        return int(before[1].replace(",", "")), before[2]
    after = re.fullmatch(r"(.+?) (?:\(?[x×] ?([0-9]{1,9})\)?|\(([0-9]{1,9})\))", text)
    return (int(after[2] or after[3]), after[1]) if after else (None, text)


def in_short(name_key: str, count_key: str) -> BeforeValidator:
    """Makes a validator that lets an entry be written as just a number and a name."""

    def spelt_out(node: Node) -> Node:
        if not isinstance(node, TextNode):
            return node
        count, name = counted_name(node)
        texts = {name_key: name, count_key: "" if count is None else str(count)}
        return DictNode.of(node.place, **{key: TextNode(text, node.place) for key, text in texts.items()})

    return BeforeValidator(spelt_out)


def in_short_name(key: str, kind: type) -> BeforeValidator:
    """Makes a validator that lets an entry be written as just a name."""
    return BeforeValidator(
        lambda node: DictNode.of(node.place, **{key: node}) if isinstance(node, TextNode) else node, kind | str
    )


def _list(node: Node) -> list[Node]:
    return [item for item in as_items(node) if item != ""]


def at_most(most: int, what: str) -> BeforeValidator:
    """Refuses a long list before the work of reading it."""

    def measured(node: Node) -> Node:
        if isinstance(node, list) and len(node) > most:
            raise ValueError(f"That is {len(node):,} {what}: the limit is {most:,}.")
        return node

    return BeforeValidator(measured)


def comma_list(node: Node) -> list[Node]:
    """'ciws, re-roll damage' without brackets is a list too."""
    if isinstance(node, TextNode):
        node = ListNode((TextNode(word.strip(), node.place) for word in _BETWEEN_ITEMS.split(node)), node.place)
    return _list(node)


def _unread_last(items: tuple[T, ...]) -> tuple[T, ...]:
    """Moves unread items to the end, so that a check sees all the others before `UnreadValue` stops it."""
    return tuple(sorted(items, key=lambda item: item is UNREAD))


_Each = Annotated[
    tuple[Annotated[T, WrapValidator(read_or_note)], ...],
    AfterValidator(_unread_last),
    at_most(limits.LIST_ITEMS, "items"),
]
ListOf = Annotated[_Each[T], BeforeValidator(_list)]
CommaListOf = Annotated[_Each[T], BeforeValidator(comma_list)]
