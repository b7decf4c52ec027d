"""The ships, maps and scenarios on offer. Whatever a browser names is looked up here, and never on the disk."""

import time
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from sheets import bundled, limits
from sheets.catalog.formats import SPREADSHEETS
from sheets.catalog.library import Library
from sheets.catalog.shelf import Shelf, bundled_files, bundled_in, files_in, stamps
from sheets.errors import in_order
from sheets.files.named import Named, with_all_used
from sheets.files.tree import Keys
from sheets.files.yaml_file import SUFFIXES
from sheets.games.design import Design
from sheets.games.scenario import Scenario
from sheets.kit.battle import Battle
from sheets.names import file_stem

_FRESH_SECONDS = 1.0


class Offered(NamedTuple):
    id: str
    named: Named
    entry: Keys
    is_own: bool = False
    """From the host's folder."""


class Offer:
    def __init__(self, folder: Path | None = None, files: Iterable[Path] = ()) -> None:
        self.shelf, self._folder = Shelf(), folder
        self.problems: list[str] = []
        """Of the host's files, which are then not on offer."""
        self.sources: list[Path] = []
        """All that the host's files draw on, in the folder or not."""
        self.thumbnails: dict[tuple[str, str], str] = {}
        self.everything = [*self._own(files), *_bundled()]
        self.designs, self.scenarios = (
            {each.id: each for each in self.everything if isinstance(each.named, kind)} for kind in (Design, Scenario)
        )
        self._fielded: dict[str, dict[str, Design]] = {}

    @cached_property
    def ships(self) -> dict[str, Design]:
        return {name: each.named for name, each in self.designs.items() if isinstance(each.named, Design)}

    @cached_property
    def battles(self) -> dict[str, Scenario]:
        return {name: each.named for name, each in self.scenarios.items() if isinstance(each.named, Scenario)}

    def fielded(self, battle: str) -> dict[str, Design]:
        """What everyone can see of a battle: its ships under their own names, and all that they launch."""
        if battle in self.battles and battle not in self._fielded:
            designs = Battle.public(self.battles[battle]).designs
            everyone = [each for each in with_all_used(designs) if isinstance(each, Design)]
            by_name: dict[str, Design] = {}
            for each in sorted(everyone, key=lambda each: each.IS_CRAFT):
                by_name.setdefault(f"{battle}:{each.folded_name}", each)
            self._fielded[battle] = by_name
        return self._fielded.get(battle, {})

    def ship(self, name: str) -> Design | None:
        return self.ships.get(name) or self.fielded(name.partition(":")[0]).get(name)

    def without_paths(self, text: str) -> str:
        """Guests have no business with the layout of the host's disk."""
        for folder in filter(None, (self._folder, bundled.ROOT)):
            text = text.replace(str(folder / "_")[:-1], "")
        return text.encode(errors="replace").decode()  # a file's name may be in no encoding

    def _own(self, files: Iterable[Path]) -> Iterator[Offered]:
        taken: set[tuple[str, str]] = set()
        for path in files:
            library = Library(self.shelf)
            entries = library.named_in(path)
            self.problems += [self.without_paths(str(each)) for each in in_order(library.problems)]
            self.sources += library.pictures()
            if library.problems:
                continue
            secret = _only_for_hidden_forces(entries)
            for named, keys in zip(entries, self.shelf.file(path).entries, strict=True):
                if id(named) in secret:
                    continue
                sort, name = "design" if isinstance(named, Design) else named.KIND, f"my/{file_stem(named.name)}"
                while (sort, name) in taken:
                    name += "_"
                taken.add((sort, name))
                yield Offered(name, named, keys, is_own=True)
        self.sources += self.shelf.paths_read


def _only_for_hidden_forces(entries: Sequence[Named]) -> set[int]:
    forces = [force for each in entries if isinstance(each, Scenario) for force in each.forces]
    hidden, seen = (with_all_used(force.ship for force in forces if force.hidden is each) for each in (True, False))
    return set(map(id, hidden)) - set(map(id, seen))


@cache
def _bundled() -> list[Offered]:
    library = Library()
    files = [*bundled_files().items(), *bundled_in(bundled.MAPS).items(), *bundled_in(bundled.SCENARIOS).items()]
    return [Offered(name, library.named_in(path)[0], library.shelf.file(path).entries[0]) for name, path in files]


class Stall:
    """Keeps the offer as fresh as the host's folder."""

    def __init__(self, folder: Path | None) -> None:
        self._folder, self._lock = folder.resolve() if folder else None, Lock()
        self._read()
        self._looked = time.monotonic()

    @property
    def offer(self) -> Offer:
        """While one request reads the folder again, the others get what there was."""
        if self._folder and time.monotonic() - self._looked > _FRESH_SECONDS and self._lock.acquire(blocking=False):
            try:
                if stamps([*self._files(), *self._offer.sources]) != self._stamps:
                    with limits.for_a_guest(False):
                        self._read()
            finally:
                self._looked = time.monotonic()
                self._lock.release()
        return self._offer

    def _read(self) -> None:
        before = stamps(self._files())  # a save made while we read still counts as a change
        self._offer = Offer(self._folder, before)
        self._stamps = stamps(self._offer.sources) | before

    def _files(self) -> list[Path]:
        return files_in(self._folder, (*SUFFIXES, *SPREADSHEETS), deep=True) if self._folder else []
