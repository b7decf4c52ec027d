"""The kinds of value that a model's keys can take. Each converts text as typed, or says what it wanted."""

import os
import re
import unicodedata
from collections.abc import Callable, Mapping
from enum import Enum
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainSerializer,
    PlainValidator,
    ValidationInfo,
    WithJsonSchema,
    WrapValidator,
)

from sheets import limits
from sheets.errors import Problem
from sheets.files.entry import UNREAD, Entry, Reported, read_or_note, reading_of
from sheets.files.tree import Items, Keys, Node, Text, as_items, described
from sheets.names import did_you_mean, fold, listed, quoted

T = TypeVar("T")
K = TypeVar("K")
Choice = TypeVar("Choice", bound=Enum)

_ANY_TEXT = WithJsonSchema({"type": ["string", "number"]})
# Not the comma of 1,200 Raiders.
_BETWEEN_ITEMS = re.compile(r"[;\n]|,(?![0-9]{3} +[^\W\d])| and (?=[0-9])")
_PICTURE_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")


def text_of(value: object, wanted: str) -> str:
    if not isinstance(value, str) or not value:
        advice = "" if isinstance(value, str) else " If that is meant as text, put quotes around it."
        raise ValueError(f"Expected {wanted}, but found {described(value)}.{advice}")
    return str(value)


def _prose(value: object, most: int = limits.TEXT_LETTERS) -> str:
    text = text_of(value, "text")
    if len(text) > most:
        raise ValueError(f"This text has {len(text):,} letters: the limit is {most:,}.")
    if backwards := next((each for each in text if unicodedata.bidirectional(each) in ("R", "AL")), None):
        raise ValueError(f"Right-to-left letters such as {backwards} would print backwards.")
    return text


def name_of(value: object) -> str:
    return " ".join(_prose(value, limits.NAME_LETTERS).split())


def _notes(value: object) -> str:
    return _prose("\n\n".join(map(_prose, value)) if isinstance(value, list) else value)


def whole_number(value: object, least: int, most: int) -> int:
    """Spreadsheets write 8 as 8.0, 8,00 or 8.0E+00. But 8.000 may be eight thousand."""
    wanted = f"a whole number from {least:,} to {most:,}"
    text = unicodedata.normalize("NFKC", text_of(value, wanted)[:40])
    match = re.fullmatch(r"±?([0-9]{1,9}(?:[.,]0{1,2}|[.,][0-9]{1,9}[eE]\+[0-9]{2})?)", text)
    number = float(match[1].replace(",", ".")) if match else -1.0
    if not (number.is_integer() and least <= number <= most):
        grouped = " Write it without separators." * bool(re.fullmatch(r"[0-9]{1,3}[,. '’][0-9]{3}\S*", text))
        raise ValueError(f"Expected {wanted}, but found {described(value)}.{grouped}")
    return int(number)


def whole(least: int, most: int) -> PlainValidator:
    shape = Annotated[int, Field(ge=least, le=most)]
    return PlainValidator(lambda value: whole_number(value, least, most), json_schema_input_type=shape)


def chosen(value: object, choices: type[Choice], what: str, also: Mapping[str, Choice] | None = None) -> Choice:
    """The choice that the text names, by its own name or by another in `also`."""
    own = {choice.value: choice for choice in choices}
    names = own | dict(also or {})
    text = text_of(value, f"a {what}")
    for name, choice in names.items():
        if fold(name).replace("_", "") == fold(text).replace("_", ""):
            return choice
    raise ValueError(f"Unknown {what} {quoted(text)}.{did_you_mean(text, names)} Choose from {listed(own)}.")


def _picture(value: Text, info: ValidationInfo) -> Path:
    from PIL import Image

    if not reading_of(info).may_open(value):
        raise ValueError("A picture cannot be printed from here. Remove this line, or use 'sheets print'.")
    path = value.place.file.parent / text_of(value, "the name of a picture file").replace("\\", "/")
    too_large = ValueError(
        f"The picture {quoted(value)} is too large: the limits are {limits.PICTURE_BYTES // 10**6} MB"
        f" and {limits.PICTURE_PIXELS // 10**6} million pixels."
    )
    try:
        if not path.is_file():
            raise ValueError(f"There is no picture {quoted(value)}. Name a file, starting from this file's folder.")
        if path.stat().st_size > limits.PICTURE_BYTES:
            raise too_large
        with Image.open(path, formats=_PICTURE_FORMATS) as picture:
            if picture.width * picture.height > limits.PICTURE_PIXELS:
                raise too_large
            picture.load()
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError):  # Pillow raises either for a damaged file
        raise ValueError(f"Cannot read {quoted(value)} as a {listed(_PICTURE_FORMATS)} picture.") from None
    return path


def _flag(value: object) -> bool:
    answers = dict.fromkeys(("true", "yes", "on"), True) | dict.fromkeys(("false", "no", "off"), False)
    if (answer := fold(text_of(value, "yes or no"))) not in answers:
        raise ValueError(f"Expected yes or no, but found {described(value)}.")
    return answers[answer]


def reference(*kinds: type[Entry]) -> PlainValidator:
    """A name or a path, which is read as the entry that it refers to."""

    def find(value: Text, info: ValidationInfo) -> Entry:
        name_of(value)
        return reading_of(info).find(value, kinds)

    named: list[Any] = [kind.KIND for kind in kinds if hasattr(kind, "KIND")]
    return PlainValidator(find, json_schema_input_type=Annotated[str, Field(json_schema_extra={"x-kinds": named})])


def choice(choices: type[Choice], what: str, also: Mapping[str, Choice] | None = None) -> PlainValidator:
    return PlainValidator(lambda value: chosen(value, choices, what, also), json_schema_input_type=choices)


def parsed(parse: Callable[[str], object], wanted: str) -> PlainValidator:
    return PlainValidator(lambda value: parse(text_of(value, wanted)), json_schema_input_type=str | float)


def group(key_of: Callable[[Text], K], value_of: Callable[[Node], object], like: str, shape: object) -> PlainValidator:
    """Keys of the user's choosing. Each problem is noted at its own place, and then the whole group is unusable."""

    def read(node: Node, info: ValidationInfo) -> dict[K, object]:
        if not isinstance(keys := _as_keys(node), Keys):
            raise ValueError(f"Expected the like of {like}, but found {described(node)}.")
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
            reading_of(info).problems += problems
            raise Reported
        return found

    return PlainValidator(read, json_schema_input_type=shape)


def _as_keys(node: Node) -> Node:
    """'pilot d4, perception d6' is a group too."""
    items = [] if isinstance(node, Keys) else comma_list(node)
    pairs = [
        re.fullmatch(r"(.*?\w):? (\S+)", each[: limits.NAME_LETTERS]) if isinstance(each, Text) else None
        for each in items
    ]
    keys = Keys(node.place)
    for pair in filter(None, pairs):
        keys.put(fold(pair[1]), Text(pair[1], node.place), Text(pair[2], node.place))
    return keys if items and len(keys) == len(items) else node


def counted_name(value: Node) -> tuple[int | None, str]:
    """Of the like of 6 Vipers, 6x Viper, Viper x6 or Viper (6)."""
    text = " ".join(text_of(value, "a name").split())
    if before := re.fullmatch(r"([0-9]{1,9}|[0-9]{1,3},[0-9]{3})(?: ?[x×])? (?!mm\b|cm\b|inch)(.+)", text):
        return int(before[1].replace(",", "")), before[2]
    after = re.fullmatch(r"(.+?) (?:\(?[x×] ?([0-9]{1,9})\)?|\(([0-9]{1,9})\))", text)
    return (int(after[2] or after[3]), after[1]) if after else (None, text)


def in_short(name_key: str, count_key: str) -> BeforeValidator:
    """For an entry that may be written as just a number and a name."""

    def spelt_out(node: Node) -> Node:
        if not isinstance(node, Text):
            return node
        count, name = counted_name(node)
        return Keys.of(
            node.place,
            **{name_key: Text(name, node.place), count_key: Text("" if count is None else str(count), node.place)},
        )

    return BeforeValidator(spelt_out)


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
    if isinstance(node, Text):
        node = Items((Text(word.strip(), node.place) for word in _BETWEEN_ITEMS.split(node)), node.place)
    return _list(node)


def _unread_last(items: tuple[T, ...]) -> tuple[T, ...]:
    """So that a check finds what it can among the readable items before an unreadable one stops it."""
    return tuple(sorted(items, key=lambda item: item is UNREAD))


AS_TEXT = PlainSerializer(str, return_type=str)
Name = Annotated[str, PlainValidator(name_of), _ANY_TEXT]
Prose = Annotated[str, PlainValidator(lambda value: _prose(value)), _ANY_TEXT]
Flag = Annotated[bool, PlainValidator(_flag, json_schema_input_type=bool)]
Notes = Annotated[str, PlainValidator(_notes, json_schema_input_type=str | list[str])]
Picture = Annotated[
    Path, PlainValidator(_picture, json_schema_input_type=str), PlainSerializer(lambda path: os.path.abspath(path))
]

_Each = Annotated[
    tuple[Annotated[T, WrapValidator(read_or_note)], ...],
    AfterValidator(_unread_last),
    at_most(limits.LIST_ITEMS, "items"),
]
Many = Annotated[_Each[T], BeforeValidator(_list)]
Words = Annotated[_Each[T], BeforeValidator(comma_list)]
