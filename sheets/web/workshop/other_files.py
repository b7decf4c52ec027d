"""Checks that saving a draft would not change what the other files of the host's folder mean."""

import re
from collections.abc import Callable, Collection, Iterator
from pathlib import Path

from sheets.campaign.record import problems_of_record
from sheets.catalog.file_index import FileIndex, IndexedFile, is_yaml
from sheets.catalog.loader import Loader
from sheets.errors import Problem, UsageError
from sheets.files.named_entry import NamedEntry
from sheets.files.tree import DictNode, TextNode
from sheets.files.yaml_file import parse_yaml
from sheets.hexmap import HexMap
from sheets.names import fold, listed, quoted
from sheets.scenario.design import Design
from sheets.web.served_files import ServedFiles
from sheets.web.workshop.form_values import understood
from sheets.web.workshop.reading import ReadDraft


def taken_names(draft: ReadDraft, files: ServedFiles) -> list[Problem]:
    """A new name would take the place of its namesake in every other file that names it."""
    had = files.file_index.file(draft.path).named if draft.path in files.paths else {}
    others = [each for each in (*files.own, *files.bundled) if each.file.path != draft.path]
    problems: list[Problem] = []
    for entry in filter(None, draft.entries):
        name = understood(entry, "name")
        if not name or fold(name) in had or (problems and isinstance(entry, HexMap)):  # a map is named after its battle
            continue
        alike = (each for each in others if _sort(each.named) == _sort(entry))
        if other := next((each for each in alike if fold(name) in each.folded_names), None):
            where = f"in {files.name_of(other.file.path)}" if other.is_own else "among the bundled ones"
            message = f"There is already {other.named.NOUN} called {quoted(name)} {where}. Give yours another name."
            problems.append(Problem(entry.place("name"), message))
    return problems


def _sort(entry: NamedEntry) -> str:
    return entry.GAME if isinstance(entry, Design) else entry.KIND


def check_nothing_needs(names: Collection[str], path: Path, files: ServedFiles) -> None:
    if uses := uses_of(names, path, files):
        raise _refusal([files.name_of(each.place.file) for each in uses], f"It needs the name {quoted(uses[0])}")


def uses_of(names: Collection[str], path: Path, files: ServedFiles) -> list[TextNode]:
    """Without these names of the file, another one would fail, or would get some other ship without a word."""
    index = _WatchingIndex(path, set(map(fold, names)))
    for each in files.paths if names else ():
        Loader(index).named_in(each)
    return index.uses


def check_others_still_work(text: str, path: Path, files: ServedFiles) -> None:
    index = FileIndex()
    index.add(IndexedFile(path, parse_yaml(text, path)))
    spoilt: dict[str, str] = {}
    for each in (path, *(each for each in files.paths if not files.is_broken(each) and each != path)):
        loader = Loader(index)
        entries = loader.named_in(each)
        problems = loader.problems or [problem for entry in entries for problem in problems_of_record(entry)]
        spoilt |= {files.name_of(each): problems[0].message} if problems else {}
    if spoilt:
        why = re.sub(r"^\w+: | in this file, in its folder.*| Put that back.*", "", next(iter(spoilt.values())))
        raise _refusal(spoilt, files.without_paths(why.rstrip(".")))


def _refusal(spoilt: Collection[str], why: str) -> UsageError:
    return UsageError(
        f"It was not saved, because {listed(dict.fromkeys(spoilt), 'and')} would no longer work. {why}. "
        "Undo that change, or change the other file first. Under a new name, you can also use Save as a new file."
    )


class _WatchingIndex(FileIndex):
    """It notes where other files reach into this one by one of these names."""

    def __init__(self, path: Path, names: Collection[str]) -> None:
        super().__init__()
        self._watched, self._names = self.file(path).path, names
        self.uses: list[TextNode] = []

    def candidates(
        self, reference: TextNode, bundle: Path, use: Callable[[IndexedFile], list[DictNode]], any_game: bool
    ) -> Iterator[list[DictNode]]:
        name = re.split(r"[/\\]", reference)[-1] if is_yaml(reference) else reference
        is_watched = fold(name) in self._names and reference.place.file != self._watched
        for entries in super().candidates(reference, bundle, use, any_game):
            if is_watched and any(each.place.file == self._watched for each in entries):
                self.uses.append(reference)
            yield entries
