"""Ships that arrive from a browser. They can refer to each other and to what is on offer, and to nothing else."""

from collections.abc import Callable, Iterator
from pathlib import Path

from sheets.catalog import kinds
from sheets.catalog.file_index import FileIndex, IndexedFile
from sheets.catalog.loader import Loader
from sheets.errors import Problem, in_order
from sheets.files.text import ParsedFile
from sheets.files.tree import DictNode, TextNode
from sheets.games.design import Design
from sheets.kit.fleet_sheets import check_ship_limit
from sheets.names import fold
from sheets.web.served_catalog import ServedCatalog
from sheets.web.served_files import ServedEntry

GUEST = Path("<your ship>")


def guest_designs(catalog: ServedCatalog, parsed: ParsedFile) -> tuple[list[Design], list[Problem]]:
    """The designs are whole only if there are no problems."""
    check_ship_limit(len(parsed.documents))
    own = IndexedFile(GUEST, parsed)
    # Before they are checked, since a scenario's problems could tell the secrets of one that it extends.
    if others := [(entry.place, kind.NOUN) for entry in own.entries if (kind := kinds.named_by(entry))]:
        return [], [Problem(place, f"This is {noun}. Only ships can be printed here.") for place, noun in others]
    loader = Loader(_GuestFileIndex(catalog, own))
    entries = loader.named_in(GUEST)
    scrubbed = [each._replace(message=catalog.files.without_paths(each.message)) for each in in_order(loader.problems)]
    return [each for each in entries if isinstance(each, Design)], scrubbed


class _GuestFileIndex(FileIndex):
    """Values that were typed in the host's files keep their usual reach."""

    def __init__(self, catalog: ServedCatalog, own: IndexedFile) -> None:
        super().__init__()
        self._catalog, self._own = catalog, own

    def file(self, path: Path) -> IndexedFile:
        return self._own if path == GUEST else self._catalog.files.file_index.file(path)

    def may_open(self, name: TextNode) -> bool:
        return name.place.file != GUEST

    def candidates(
        self, reference: TextNode, bundle: Path, use: Callable[[IndexedFile], list[DictNode]], any_game: bool
    ) -> Iterator[list[DictNode]]:
        if self.may_open(reference):
            yield from self._catalog.files.file_index.candidates(reference, bundle, use, any_game)
            return
        yield self._own.named.get(fold(reference), [])
        yield from ([each.entry] for each in self._catalog.designs.values() if fold(reference) in _names(each))

    def in_spreadsheets(self, reference: TextNode) -> list[DictNode]:
        return self._catalog.files.file_index.in_spreadsheets(reference) if self.may_open(reference) else []

    def names_near(self, reference: TextNode, bundle: Path) -> dict[str, DictNode]:
        entries = [*(each.entry for each in self._catalog.designs.values()), *self._own.entries]
        return {name: entry for entry in entries if (name := entry.text("name"))}


def _names(served: ServedEntry) -> set[str]:
    file = served.entry.place.file
    assert isinstance(served.named, Design)
    with_game = served.id if served.is_own else f"{served.named.GAME}/{file.stem}"
    return set(map(fold, (served.named.name, file.name, file.stem, with_game)))
