"""Each value of a file is an ordinary string, list or dict that also knows where it stands."""

from collections.abc import Iterable, Iterator
from typing import Any, Self, TypeAlias

from sheets.errors import FileLocation
from sheets.names import quoted


class TextNode(str):
    """Every single value stays text until a model converts it, so that 0101 and No are read as typed."""

    place: FileLocation
    holds_anchors = False
    """This is true for a key that is only there to hold what aliases refer to."""

    def __new__(cls, value: str, place: FileLocation) -> Self:
        text = super().__new__(cls, value)
        text.place = place
        return text

    def __getnewargs__(self) -> tuple[Any, ...]:
        """Gives `copy` and `pickle` the arguments for `__new__`."""
        return str(self), self.place


class ListNode(list["Node"]):
    def __init__(self, items: Iterable["Node"], place: FileLocation) -> None:
        super().__init__(items)
        self.place = place


class DictNode(dict[str, "Node"]):
    """Holds values under their folded keys. `typed` has each key as it stands in the file."""

    def __init__(self, place: FileLocation) -> None:
        super().__init__()
        self.place = place
        self.typed: dict[str, TextNode] = {}

    @classmethod
    def of(cls, place: FileLocation, **values: "Node") -> "DictNode":
        """Builds the long form of something that was typed in short."""
        keys = cls(place)
        for key, value in values.items():
            keys.put(key, TextNode(key, place), value)
        return keys

    def put(self, key: str, typed: TextNode, value: "Node") -> None:
        self[key], self.typed[key] = value, typed

    def over(self, base: "DictNode") -> "DictNode":
        """Returns these keys, and those of `base` that they do not replace."""
        merged = DictNode(self.place)
        merged.update(base | self)
        merged.typed = base.typed | self.typed
        return merged

    def without(self, *unwanted: str) -> "DictNode":
        rest = DictNode(self.place)
        for key, value in self.items():
            if key not in unwanted:
                rest.put(key, self.typed[key], value)
        return rest

    def text(self, key: str) -> TextNode | None:
        value = self.get(key)
        return value if isinstance(value, TextNode) and value else None


Node: TypeAlias = TextNode | ListNode | DictNode


def as_items(node: Node) -> ListNode:
    """Where a list is expected, one value stands for a list of one."""
    return node if isinstance(node, ListNode) else ListNode([node] if node else [], node.place)


def nodes_in(node: Node) -> Iterator[Node]:
    yield node
    for child in node.values() if isinstance(node, DictNode) else node if isinstance(node, ListNode) else ():
        yield from nodes_in(child)


def described(value: object) -> str:
    if isinstance(value, str):
        return quoted(value) if value else "nothing"
    return "a list" if isinstance(value, list) else "a group of keys"
