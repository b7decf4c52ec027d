"""A design as a form, and the form as the tree that a file would give. Its fields come from the model's own schema."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import count
from typing import Any, NamedTuple

from werkzeug.datastructures import MultiDict

from sheets.errors import FileLocation
from sheets.files.entry import FileEntry
from sheets.files.named_entry import adapted
from sheets.files.text import UNPRINTABLE, cleaned
from sheets.files.tree import DictNode, ListNode, Node, TextNode
from sheets.games.design import Design
from sheets.names import sentence
from sheets.web.guest_ships import GUEST
from sheets.web.served_catalog import ServedCatalog

_LAST = ("points", "source", "notes")
_NOT_FROM_A_BROWSER = ("picture",)


class DesignField(NamedTuple):
    key: str
    label: str
    help: str
    kind: str
    """This is text, number, prose, choice, reference or words."""
    options: Sequence[str] = ()
    """For a reference, these are the kinds of design that it may name."""
    takes_more: bool = False


@cache
def controls(model: type[FileEntry]) -> list[DesignField]:
    schema, lines = model.model_json_schema(), getattr(model, "LINES", {})
    found = [
        _control(key, shape, schema)
        for key, shape in schema["properties"].items()
        if key not in (*lines, *_NOT_FROM_A_BROWSER)
    ]
    return sorted(found, key=lambda each: (_LAST.index(each.key) if each.key in _LAST else -1, each.kind == "words"))


def _control(key: str, shape: Mapping[str, Any], schema: Mapping[str, Any]) -> DesignField:
    parts = list(_parts(shape, schema))

    def first(word: str) -> Any:
        return next((part[word] for part in parts if word in part), None)

    control = DesignField(key, sentence(key.replace("_", " ")), shape.get("description", ""), "text")
    types = [part.get("type") for part in parts]
    if kinds := first("x-kinds"):
        return control._replace(kind="reference", options=kinds)
    if "array" in types and first("examples"):
        return control._replace(kind="words", options=first("examples"), takes_more="object" in types)
    if choices := first("enum"):
        return control._replace(kind="choice", options=list(dict.fromkeys(str(each).lower() for each in choices)))
    return control._replace(kind="prose" if "array" in types else "number" if "integer" in types else "text")


def _parts(shape: Mapping[str, Any], schema: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
    yield shape
    referred = [schema["$defs"][shape["$ref"].rpartition("/")[2]]] if "$ref" in shape else []
    for part in (*shape.get("anyOf", ()), *filter(None, [shape.get("items")]), *referred):
        yield from _parts(part, schema)


def filled_from(design: Design, catalog: ServedCatalog) -> MultiDict[str, str]:
    written = design.as_written(only_given=True)
    if design.source:
        written["source"] = adapted(design.source)
    values = MultiDict([("kind", design.KIND), *_values(design, written, "", catalog)])
    for part in design.LINES:
        for index, (line, its) in enumerate(zip(getattr(design, part), written.get(part, ()), strict=True)):
            values.update(MultiDict([(f"{part}.{index}", "line"), *_values(line, its, f"{part}.{index}.", catalog)]))
    return values


def _values(
    entry: FileEntry, written: Mapping[str, Any], prefix: str, catalog: ServedCatalog
) -> Iterator[tuple[str, str]]:
    for control in (each for each in controls(type(entry)) if each.key in written):
        name, value = prefix + control.key, written[control.key]
        if control.kind == "reference":
            place = getattr(entry, control.key).place()
            yield name, next((each.id for each in catalog.everything if each.entry.place == place), value)
        elif control.kind == "words":
            words = [
                f"{each['name']}: {' '.join(each['text'].split())}" if isinstance(each, dict) else each
                for each in value
            ]
            yield from ((name, each) for each in words if each in control.options)
            yield f"{name}.more", "\n".join(each for each in words if each not in control.options)
        else:
            yield name, str(value)


def lines_in(values: MultiDict[str, str], part: str) -> list[int]:
    return [
        int(number)
        for name in values
        if name.startswith(f"{part}.") and (number := name[len(part) + 1 :]).isdecimal() and len(number) < 4
    ]


class FormReader:
    """Each field is a line of its own, so that a problem's place tells its field."""

    def __init__(self, kind: type[Design], values: MultiDict[str, str]) -> None:
        self._values, self._lines = values, count(1)
        self._fields: dict[int, Sequence[str]] = {}
        self.tree = self._entry(kind, "")
        self.tree.put("kind", TextNode("kind", self.tree.place), TextNode(kind.KIND, self.tree.place))
        for part, model in kind.LINES.items():
            place = self._place(part)
            lines = [self._entry(model, f"{part}.{index}.") for index in lines_in(values, part)]
            self.tree.put(part, TextNode(part, place), ListNode(lines, place))

    def field_of(self, place: FileLocation, message: str) -> str:
        """A problem of a whole entry stands at the first field that it mentions."""
        fields = self._fields.get(place.line, ["name"]) if place.file == GUEST else ["name"]
        by_key = {field.rpartition(".")[2]: field for field in fields}
        return next(
            (by_key[word] for word in re.findall(r"\w+", re.sub(r"^'.*?'", "", message)) if word in by_key), fields[0]
        )

    def _place(self, *fields: str) -> FileLocation:
        self._fields[line := next(self._lines)] = fields
        return FileLocation(GUEST, line, 1, sheet="")

    def _entry(self, model: type[FileEntry], prefix: str) -> DictNode:
        keys = DictNode(self._place(*(prefix + control.key for control in controls(model))))
        for control in controls(model):
            name = prefix + control.key
            place = self._place(name)
            value: Node = self._text(self._values.get(name, ""), place)
            if control.kind == "words":
                typed = [*self._values.getlist(name), *self._values.get(f"{name}.more", "").splitlines()]
                value = ListNode([self._word(each, place) for each in typed if each.strip()], place) or TextNode(
                    "", place
                )
            keys.put(control.key, TextNode(control.key, place), value)
        return keys

    def _word(self, typed: str, place: FileLocation) -> Node:
        """With a colon, it is a house rule."""
        name, colon, text = typed.partition(":")
        return (
            DictNode.of(place, name=self._text(name, place), text=self._text(text, place))
            if colon
            else self._text(typed, place)
        )

    @staticmethod
    def _text(typed: str, place: FileLocation) -> TextNode:
        return TextNode(UNPRINTABLE.sub("", cleaned(typed)).replace("\r\n", "\n").strip(), place)
