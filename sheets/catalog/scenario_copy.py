"""Copies a scenario with all that it uses, so that it can be read again without any of its files."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from sheets.catalog.file_index import FileIndex, IndexedFile
from sheets.catalog.loader import Loader
from sheets.errors import FileLocation
from sheets.files.named_entry import NamedEntry, with_all_used
from sheets.files.text import ParsedFile
from sheets.files.tree import DictNode, ListNode, Node, TextNode
from sheets.files.yaml_file import key_for
from sheets.scenario.battle import Battle
from sheets.scenario.scenario import REFEREE, Scenario, Viewer
from sheets.scenario.written_scenario import as_known

Written = dict[str, Any]


def copy_of(scenario: Scenario, viewer: Viewer = REFEREE) -> list[Written]:
    """The scenario comes first, with only what the viewer knows of. The designs that follow it may be secret."""
    references, used = copies_of(scenario.all_used(), scenario.game)
    return [as_known(_written(scenario, scenario.game, references), Battle.of(scenario, viewer)), *used]


def copies_of(entries: Sequence[NamedEntry], game: str, first_number: int = 1) -> tuple[dict[int, str], list[Written]]:
    """Gives the words that refer to each entry, by its identity, and the entries that follow a scenario."""
    used = with_all_used(entries)
    references = {id(entry): f"entry {number}" for number, entry in enumerate(used, first_number)}
    return references, [_written(entry, game, references) for entry in used]


def _written(entry: NamedEntry, game: str, references: Mapping[int, str]) -> Written:
    """A picture is left out, since it is a file on one computer."""
    values = entry.model_dump(mode="json", by_alias=True, exclude_none=True, exclude={"picture"}, context=references)
    return {"game": game, "kind": entry.KIND} | values


def read_copy(entries: Sequence[Written], called: Path, is_for_a_saved_battle: bool = False) -> Scenario:
    """`called` names the copy in any message about it."""
    nodes = [as_node(entry, FileLocation(called, number)) for number, entry in enumerate(entries)]
    file = IndexedFile(called, ParsedFile(nodes, []))
    loader = Loader(_CopyIndex(file), is_for_a_saved_battle)
    loaded = loader.load(file.entries[:1])
    loader.raise_problems()
    if not loaded or not isinstance(loaded[0], Scenario):
        raise ValueError("The copy does not start with a scenario.")
    return loaded[0]


def as_node(value: object, place: FileLocation) -> Node:
    if isinstance(value, list):
        return ListNode((as_node(each, place) for each in value), place)
    if not isinstance(value, dict):
        return TextNode(value if isinstance(value, str) else json.dumps(value), place)
    keys = DictNode(place)
    for key, each in value.items():
        if each not in ([], {}):
            keys.put(key_for(key), TextNode(key, place), as_node(each, place))
    return keys


class _CopyIndex(FileIndex):
    """It finds the entries of one copy by their numbers, and never reads the disk."""

    def __init__(self, file: IndexedFile) -> None:
        super().__init__()
        self._file = file
        self._numbered = {f"entry {number}": entry for number, entry in enumerate(file.entries)}

    def file(self, path: Path) -> IndexedFile:
        return self._file

    def may_open(self, name: TextNode) -> bool:
        return False

    def candidates(
        self, reference: TextNode, bundle: Path, use: Callable[[IndexedFile], list[DictNode]], any_game: bool
    ) -> Iterator[list[DictNode]]:
        yield [self._numbered[reference]] if reference in self._numbered else []

    def in_spreadsheets(self, reference: TextNode) -> list[DictNode]:
        return []

    def names_near(self, reference: TextNode, bundle: Path) -> dict[str, DictNode]:
        return {}
