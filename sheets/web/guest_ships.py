"""Ships that arrive from a browser. They can refer to each other and to what is on offer, and to nothing else."""

from collections.abc import Callable, Iterator
from pathlib import Path

from sheets.catalog import kinds
from sheets.catalog.library import Library
from sheets.catalog.shelf import File, Shelf
from sheets.errors import Problem, in_order
from sheets.files.text import Parsed
from sheets.files.tree import Keys, Text
from sheets.games.design import Design
from sheets.kit.fleet import within_ship_limit
from sheets.names import fold
from sheets.web.served_catalog import ServedCatalog
from sheets.web.served_files import ServedEntry

GUEST = Path("<your ship>")


def guest_designs(catalog: ServedCatalog, parsed: Parsed) -> tuple[list[Design], list[Problem]]:
    """The designs are whole only if there are no problems."""
    within_ship_limit(len(parsed.documents))
    own = File(GUEST, parsed)
    # Before they are checked, since a scenario's problems could tell the secrets of one that it extends.
    if others := [(entry.place, kind.NOUN) for entry in own.entries if (kind := kinds.named_by(entry))]:
        return [], [Problem(place, f"This is {noun}. Only ships can be printed here.") for place, noun in others]
    library = Library(_GuestFileIndex(catalog, own))
    entries = library.named_in(GUEST)
    scrubbed = [each._replace(message=catalog.files.without_paths(each.message)) for each in in_order(library.problems)]
    return [each for each in entries if isinstance(each, Design)], scrubbed


class _GuestFileIndex(Shelf):
    """Values that were typed in the host's files keep their usual reach."""

    def __init__(self, catalog: ServedCatalog, own: File) -> None:
        super().__init__()
        self._catalog, self._own = catalog, own

    def file(self, path: Path) -> File:
        return self._own if path == GUEST else self._catalog.files.shelf.file(path)

    def may_open(self, name: Text) -> bool:
        return name.place.file != GUEST

    def candidates(
        self, reference: Text, bundle: Path, use: Callable[[File], list[Keys]], any_game: bool
    ) -> Iterator[list[Keys]]:
        if self.may_open(reference):
            yield from self._catalog.files.shelf.candidates(reference, bundle, use, any_game)
            return
        yield self._own.named.get(fold(reference), [])
        yield from ([each.entry] for each in self._catalog.designs.values() if fold(reference) in _names(each))

    def in_spreadsheets(self, reference: Text) -> list[Keys]:
        return self._catalog.files.shelf.in_spreadsheets(reference) if self.may_open(reference) else []

    def names_near(self, reference: Text, bundle: Path) -> dict[str, Keys]:
        entries = [*(each.entry for each in self._catalog.designs.values()), *self._own.entries]
        return {name: entry for entry in entries if (name := entry.text("name"))}


def _names(served: ServedEntry) -> set[str]:
    file = served.entry.place.file
    assert isinstance(served.named, Design)
    with_game = served.id if served.is_own else f"{served.named.GAME}/{file.stem}"
    return set(map(fold, (served.named.name, file.name, file.stem, with_game)))
