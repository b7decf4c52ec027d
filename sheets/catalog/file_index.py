"""Finds the part of a file that a name or a path refers to. Each file is read once."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from sheets import bundled
from sheets.catalog.file_formats import SPREADSHEETS, is_workbook, may_mention, parse_text, parse_workbook
from sheets.catalog.registry import DEFAULT_GAME, GAMES
from sheets.errors import FileProblems, Problem
from sheets.files.text import ParsedFile, read_text
from sheets.files.tree import DictNode, TextNode, described
from sheets.files.yaml_file import SUFFIXES
from sheets.names import fold, listed, quoted


def is_yaml(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def files_in(folder: Path, suffixes: tuple[str, ...], deep: bool = False) -> list[Path]:
    """Lists the folder's files, except hidden ones and the lock files of open spreadsheets."""
    found = folder.rglob("*") if deep else folder.glob("*")
    visible = (
        path for path in found if not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
    )
    return sorted(path for path in visible if path.name.lower().endswith(suffixes) and path.is_file())


def yaml_files(folder: Path, deep: bool = False) -> list[Path]:
    return files_in(folder, SUFFIXES, deep)


def modification_stamps(paths: Iterable[Path]) -> dict[Path, tuple[int, int]]:
    """Returns a stamp for each file that changes when the file is saved."""
    found = {}
    for path in paths:
        with suppress(OSError):  # an editor may just be replacing it
            status = path.stat()
            found[path] = status.st_mtime_ns, status.st_size
    return found


def bundled_files() -> dict[str, Path]:
    """Maps the names that commands take to their files. A name is bare in the default game, and game/name in others."""
    return {
        path.stem if game == DEFAULT_GAME else f"{game}/{path.stem}": path
        for game in GAMES
        for path in yaml_files(bundled.SHIPS / game)
    }


def bundled_ship(name: str, game: str) -> Path | None:
    """A name without a game means this game's ship, or else the only other one of that name."""
    prefix, _, stem = fold(name).rpartition("/")
    found = {
        each: path
        for each in GAMES
        if prefix in ("", each)
        for path in yaml_files(bundled.SHIPS / each)
        if fold(path.stem) == stem
    }
    if game not in found and len(found) > 1:
        choices = listed(f"{each}/{path.stem}" for each, path in found.items())
        raise ValueError(f"Several games have a ship named {quoted(name)}. Write {choices}.")
    return found.get(game) or next(iter(found.values()), None)


@cache
def bundled_stems(game: str) -> dict[str, str]:
    """Maps the folded name of each of a game's ship files to its real name."""
    return {fold(path.stem): path.stem for path in yaml_files(bundled.SHIPS / game)}


def bundled_in(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in yaml_files(folder)}


@lru_cache(256)
def _parse_bundled(text: str, path: Path) -> ParsedFile:
    """Every loader of a process shares these trees, so none may change one."""
    return parse_text(text, path)


class IndexedFile:
    def __init__(self, path: Path, parsed: ParsedFile | None = None) -> None:
        self.path = path
        self.entries: list[DictNode] = []
        self.named: dict[str, list[DictNode]] = defaultdict(list)
        self.text = ""
        documents, problems, self.remarks = parsed or self._read()
        self.problems = list(problems)
        for document in documents:
            if isinstance(document, DictNode):
                self.entries.append(document)
                self.named[fold(document.text("name") or "")].append(document)
            else:
                advice = "Write a key on each line, like 'name: Atlantia', and a line of --- between ships."
                self.problems.append(
                    Problem(document.place, f"Expected a ship, but found {described(document)}. {advice}")
                )

    def _read(self) -> ParsedFile:
        try:
            if is_workbook(self.path):
                return parse_workbook(self.path)
            self.text = read_text(self.path)
            return (_parse_bundled if bundled.holds(self.path) else parse_text)(self.text, self.path)
        except FileProblems as unreadable:
            return ParsedFile([], unreadable.problems)

    def may_hide(self, name: str) -> bool:
        """Says whether the file is broken where a design of this name may be."""
        if not self.problems or name in self.named:
            return False
        return name in map(fold, re.findall(r"name\s*:\s*[\"']?([^\"'#\n]*)", self.text, re.IGNORECASE))


class FileIndex:
    def __init__(self) -> None:
        self._files: dict[str, IndexedFile] = {}
        self._by_stem: dict[Path, dict[str, list[Path]]] = {}
        self._by_name: dict[Path, dict[str, list[DictNode]]] = {}
        self._broken: dict[Path, list[IndexedFile]] = {}
        self._spreadsheets: dict[Path, list[Path]] = {}
        self._may_mention = cache(may_mention)

    @property
    def paths_read(self) -> list[Path]:
        return [file.path for file in self._files.values()]

    def file(self, path: Path) -> IndexedFile:
        key = os.path.realpath(path)
        if key not in self._files:
            self._files[key] = IndexedFile(path)
        return self._files[key]

    def add(self, file: IndexedFile) -> None:
        """Has this stand for the file at its path, whatever is on the disk."""
        self._files[os.path.realpath(file.path)] = file

    def may_open(self, name: TextNode) -> bool:
        return True

    def candidates(
        self, reference: TextNode, bundle: Path, use: Callable[[IndexedFile], list[DictNode]], any_game: bool
    ) -> Iterator[list[DictNode]]:
        """Yields what a reference may mean, nearest first: in its own file, in that file's folder, then bundled.

        `use` gives the entries of a file that the reference names outright.
        """
        here = reference.place.file
        if is_yaml(reference):
            path = here.parent / reference.replace("\\", "/")
            if os.path.isfile(path):
                yield use(self.file(path))[:1]
            return
        prefix, _, rest = reference.partition("/")
        if rest and fold(prefix) in GAMES:
            yield from self._in_folder(bundled.SHIPS / fold(prefix), fold(rest), use)
            return
        yield self.file(here).named.get(fold(reference), [])
        yield from self._in_folder(here.parent, fold(reference), use)
        yield from self._in_folder(bundle, fold(reference), use)
        if any_game and (of_another_game := bundled_ship(reference, bundle.name)):
            yield use(self.file(of_another_game))[:1]

    def in_spreadsheets(self, reference: TextNode) -> list[DictNode]:
        """Finds the entries of this name in the spreadsheets beside the reference's file."""
        folder = reference.place.file.parent
        if folder not in self._spreadsheets:
            self._spreadsheets[folder] = files_in(folder, SPREADSHEETS)
        paths = [path for path in self._spreadsheets[folder] if self.mentions(path, reference)]
        return [entry for path in paths for entry in self.file(path).named.get(fold(reference), [])]

    def mentions(self, path: Path, name: str) -> bool:
        """Says whether the file is worth reading for this name."""
        return os.path.realpath(path) in self._files or self._may_mention(path, fold(name))

    def names_near(self, reference: TextNode, bundle: Path) -> dict[str, DictNode]:
        """Collects everything that the reference could have named."""
        here = reference.place.file
        files = [self.file(path) for path in (*yaml_files(bundle), *yaml_files(here.parent), here)]
        stems: dict[str, DictNode] = {file.path.stem: file.entries[0] for file in files if file.entries}
        return stems | {name: entry for file in files for entry in file.entries if (name := entry.text("name"))}

    def _in_folder(
        self, folder: Path, name: str, use: Callable[[IndexedFile], list[DictNode]]
    ) -> Iterator[list[DictNode]]:
        """A file of that name comes first, so that most look-ups read no other."""
        if folder not in self._by_stem:
            self._by_stem[folder] = defaultdict(list)
            for path in yaml_files(folder):
                self._by_stem[folder][fold(path.stem)].append(path)
        for path in self._by_stem[folder].get(name, []):
            file = self.file(path)
            first = use(file)[:1]
            yield file.named.get(name) or first
        if folder not in self._by_name:
            self._by_name[folder] = defaultdict(list)
            files = [self.file(path) for path in yaml_files(folder)]
            self._broken[folder] = [file for file in files if file.problems]
            for file in files:
                for each, entries in file.named.items():
                    self._by_name[folder][each] += entries
        for file in self._broken[folder]:
            if file.may_hide(name):
                use(file)
        yield self._by_name[folder].get(name, [])
