"""One reading of the host's folder, with all that is bundled. It holds every secret, so pages ask `catalog` instead."""

import hmac
import os
import re
from collections.abc import Collection, Iterable, Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from sheets import bundled
from sheets.catalog.bundled_entries import bundled_names
from sheets.catalog.file_index import FileIndex, IndexedFile
from sheets.catalog.loader import Loader
from sheets.errors import FileLocation, Problem, in_order
from sheets.files.named_entry import NamedEntry
from sheets.files.tree import DictNode
from sheets.names import file_stem, fold
from sheets.scenario.design import Design
from sheets.scenario.scenario import Scenario, Viewer
from sheets.scenario.secrets import secret_designs, secret_holders

_KEY_LETTERS = 24
_SECRET_PROBLEM = (
    "This scenario has secrets and a mistake. Your own ships are held back too, unless another scenario shows them."
)


class ServedEntry(NamedTuple):
    id: str
    named: NamedEntry
    entry: DictNode
    file: IndexedFile
    is_own: bool = False
    """It comes from the host's folder."""

    @property
    def folded_names(self) -> set[str]:
        """A file's name stands for its first entry."""
        is_first = self.entry is self.file.entries[0]
        return {self.named.folded_name, *([fold(self.file.path.stem)] if is_first else [])}


class SideAccess(NamedTuple):
    """What a side's link lets its holder see."""

    scenario: FileLocation
    viewer: str


class ServedFiles:
    def __init__(
        self,
        folder: Path | None = None,
        paths: Collection[Path] = (),
        signing_key: bytes = b"",
        had_secrets: Collection[Path] = (),
    ) -> None:
        """`had_secrets` are the files that had some when last read, and may be half saved now."""
        self.file_index, self.folder, self._signing_key = FileIndex(), folder, signing_key
        self.paths = list(paths)
        self.sources: list[Path] = []
        """These are all the files that the host's draw on, in the folder or not."""
        self._broken: dict[IndexedFile, list[Problem]] = {}
        self.own = list(self._read(paths))
        self.bundled = read_bundled()
        self.with_secrets = {file.path for file in map(self.file_index.file, paths) if _may_hold_secrets(file)}
        self.with_secrets |= {file.path for file in self._broken if file.path in had_secrets}

    def problems(self, with_secrets: bool = False) -> list[str]:
        """Gives the problems that keep some of the host's files from being on offer."""
        secret = {file: problems for file, problems in self._broken.items() if file.path in self.with_secrets}
        withheld = set() if with_secrets else {problem for problems in secret.values() for problem in problems}
        shown = {problem for problems in self._broken.values() for problem in problems} - withheld
        if not with_secrets:
            shown |= {Problem(FileLocation(file.path), _SECRET_PROBLEM) for file in secret}
        return [self.without_paths(str(problem)) for problem in in_order(shown)]

    def is_broken(self, path: Path) -> bool:
        return self.file_index.file(path) in self._broken

    def secret_places(self, access: SideAccess | None) -> set[FileLocation]:
        """Gives the places of the designs that this guest may not see.

        A bundled design that the host's scenario hides stays in view, since its absence would give it away.
        """

        def viewer_of(scenario: Scenario) -> Viewer:
            return access.viewer if access and access.scenario == scenario.place() else None

        own, shipped = ([each.named for each in entries] for entries in (self.own, self.bundled))
        return secret_designs(own, viewer_of, self._perhaps_hidden()) | secret_designs(shipped, viewer_of)

    def key_for(self, scenario: Scenario, viewer: str) -> str:
        """A key cannot be guessed, and stays the same while the scenario's file is edited."""
        signed = ascii((str(scenario.place().file), scenario.name, viewer)).encode()
        return hmac.digest(self._signing_key, signed, "sha256").hex()[:_KEY_LETTERS]

    @cached_property
    def access_by_key(self) -> dict[str, SideAccess]:
        scenarios = [each.named for each in (*self.own, *self.bundled) if isinstance(each.named, Scenario)]
        return {
            self.key_for(scenario, viewer): SideAccess(scenario.place(), viewer)
            for scenario in scenarios
            for viewer in secret_holders(scenario)
        }

    def name_of(self, path: Path) -> str:
        """Gives a file's path within the host's folder."""
        return self.without_paths(str(path)).replace(os.sep, "/")

    def without_paths(self, text: str) -> str:
        """Guests have no business with the layout of the host's disk."""
        for folder in filter(None, (self.folder, bundled.ROOT)):
            text = text.replace(str(folder / "_")[:-1], "")
        return text.encode(errors="replace").decode()  # a file's name may be in no encoding

    def _read(self, paths: Iterable[Path]) -> Iterator[ServedEntry]:
        taken: set[tuple[str, str]] = set()
        for path in paths:
            loader, file = Loader(self.file_index), self.file_index.file(path)
            entries = loader.named_in(path)
            self.sources += loader.pictures()
            if loader.problems:
                self._broken[file] = loader.problems
                continue
            for named, keys in zip(entries, file.entries, strict=True):
                sort, name = "design" if isinstance(named, Design) else named.KIND, f"my/{file_stem(named.name)}"
                while (sort, name) in taken:
                    name += "_"
                taken.add((sort, name))
                yield ServedEntry(name, named, keys, file, is_own=True)
        self.sources += self.file_index.paths_read

    def _perhaps_hidden(self) -> list[Design]:
        """A scenario with a mistake cannot say which ships it hides, so any might be."""
        is_unclear = any(file.path in self.with_secrets for file in self._broken)
        return [each.named for each in self.own if isinstance(each.named, Design)] if is_unclear else []


def _may_hold_secrets(file: IndexedFile) -> bool:
    is_a_scenario = re.search(r"\bforces\b|\bspecial.rules\b", file.text, re.IGNORECASE)
    return bool(is_a_scenario and re.search(r"\bhid+en\b|\bfor[\"']? *[:,}]", file.text, re.IGNORECASE))


@cache
def read_bundled() -> list[ServedEntry]:
    loader = Loader()
    files = [(name, loader.file_index.file(path)) for name, path in bundled_names()]
    return [ServedEntry(name, loader.named_in(file.path)[0], file.entries[0], file) for name, file in files]
