"""The base of every model. It reads as much as it can, so that one pass finds every problem."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from typing import Any, ClassVar, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    PrivateAttr,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)

from sheets.errors import FileLocation, Problem
from sheets.files.tree import DictNode, Node, TextNode, described
from sheets.names import listed, nearest, quoted, sentence
from sheets.progress import keep_to_deadline

UNREAD = object()
"""Stands in for a value that could not be read."""


class AlreadyReported(Exception):
    """A value is unusable, and its problem has already been noted."""


@dataclass
class ReadContext:
    """What a model needs while it is being read."""

    find: "Callable[[TextNode, Sequence[type[FileEntry]]], FileEntry]"
    """The entry of one of these kinds that a name or path refers to."""
    may_open: Callable[[TextNode], bool]
    """Whether this value may name a file on the disk."""
    checks: "Checks"
    problems: list[Problem]
    remarks: list[Problem]


class FileEntry(BaseModel):
    """A group of keys in a file. A value that cannot be read is noted as a problem and left off the entry."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    NOUN: ClassVar[str]
    """What to call it in a message, such as 'a weapon'."""
    MISPLACED: ClassVar[dict[str, str]] = {}
    """Keys that players may expect here, and why they do not belong."""

    WHEN_EMPTY: ClassVar[dict[str, str]] = {}
    """Keys that must not count as absent when they have no value, and the value that they then take."""

    _node: DictNode = PrivateAttr()

    def place(self, key: str = "") -> FileLocation:
        return self._node.get(key, self._node).place

    def typed(self, key: str) -> str:
        return self._node.text(key) or ""

    @classmethod
    @cache
    def keys(cls) -> Mapping[str, bool]:
        """Each key, and whether it is required."""
        return {spec.alias or name: spec.is_required() for name, spec in cls.model_fields.items()}

    @model_validator(mode="wrap")
    @classmethod
    def _read_entry(cls, node: Node, read: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Self:
        context = context_of(info)
        if not isinstance(node, DictNode):
            required = listed([key for key, needed in cls.keys().items() if needed], "and")
            raise ValueError(f"Expected {cls.NOUN}, with keys such as {required}, but found {described(node)}.")
        node = cls._with_empty_keys_filled(node, context.remarks)
        entry: Self = read(cls._values(node, context.problems))
        entry._node = node
        for name in [name for name, value in vars(entry).items() if value is UNREAD]:
            del vars(entry)[name]
        for check in [check for kind in cls.__mro__ for check in context.checks.get(kind, ())]:
            try:
                context.problems.extend(check(entry))
            except AttributeError:
                # The check needs a value that could not be read. It gets its turn once that is mended.
                if not context.problems:
                    raise
        return entry

    @classmethod
    def _with_empty_keys_filled(cls, node: DictNode, remarks: list[Problem]) -> DictNode:
        for key, value in cls.WHEN_EMPTY.items():
            if node.get(key) == "":
                place = node.typed[key].place
                remarks.append(Problem(place, f"'{key}' has no value, so it counts as '{key}: {value}'."))
                node = DictNode.of(node.place, **{key: TextNode(value, place)}).over(node)
        return node

    @classmethod
    def _values(cls, node: DictNode, problems: list[Problem]) -> dict[str, object]:
        """The values to read, after noting each key that is unknown or missing. An empty key counts as absent."""
        keys = cls.keys()
        values: dict[str, object] = {key: value for key, value in node.items() if key in keys and value != ""}
        for key, typed in node.typed.items():
            if key in keys:
                continue
            if typed.holds_anchors and not get_close_matches(key, keys, cutoff=0.9):
                continue
            if key in cls.MISPLACED:
                message = cls.MISPLACED[key]
            elif meant := nearest(key.split(":")[0], keys):
                values.setdefault(meant, UNREAD)
                advice = "Put a space after the colon." if ":" in key else f"Did you mean '{meant}'?"
                message = f"Unknown key {quoted(typed)}. {advice}"
            else:
                message = f"Unknown key {quoted(typed)}. The keys of {cls.NOUN} are {listed(keys, 'and')}."
                if node[key] == "":
                    message += " Inside { }, text with a comma needs quotes around it."
            problems.append(Problem(typed.place, message))
        if missing := [key for key, required in keys.items() if required and key not in values]:
            name = node.text("name")
            subject = quoted(name) if name else sentence(cls.NOUN)
            problems.append(Problem(_gap(node, missing[0]), f"{subject} needs a value for {listed(missing, 'and')}."))
        return values | dict.fromkeys(missing, UNREAD)

    @field_validator("*", mode="wrap")
    @classmethod
    def _read_value(cls, node: Any, read: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
        return node if node is UNREAD else read_or_note(node, read, info)


Problems = Iterator[Problem]
Checks = Mapping[type[FileEntry], Sequence[Callable[[Any], Iterable[Problem]]]]
"""For each kind of entry, the rules of the game that span several of its values."""


def _gap(node: DictNode, key: str) -> FileLocation:
    """In a spreadsheet, a missing value has a cell of its own."""
    return node.get(key, node).place if node.place.sheet is not None else node.place


def context_of(info: ValidationInfo) -> ReadContext:
    assert isinstance(info.context, ReadContext)
    return info.context


def read_or_note(node: Node, read: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
    keep_to_deadline()
    try:
        return read(node)
    except AlreadyReported:
        pass
    except ValidationError as invalid:
        key = str(info.field_name).rstrip("_")
        for error in invalid.errors():
            reason = error.get("ctx", {}).get("error", error["msg"])
            context_of(info).problems.append(Problem(node.place, f"{key}: {reason}"))
    return UNREAD
