"""What a word on the command line stands for: a file, a folder, a wildcard or a bundled name."""

import glob
import os
from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

from sheets import bundled
from sheets.catalog.formats import SPREADSHEETS
from sheets.catalog.library import Library
from sheets.catalog.registry import DEFAULT_GAME, GAMES
from sheets.catalog.shelf import bundled_files, bundled_in, bundled_ship, is_yaml, yaml_files
from sheets.errors import FileProblems, Place, Problem, UsageError
from sheets.files.named import Named
from sheets.files.yaml_file import SUFFIXES
from sheets.names import did_you_mean, fold, listed, quoted

N = TypeVar("N", bound=Named)
_BY_ITSELF = "A folder stands for its YAML files. Name this spreadsheet by itself."
_BUNDLES = (bundled.SHIPS, bundled.SCENARIOS, bundled.MAPS)


def _with_first(first: Path) -> list[Path]:
    return sorted(_BUNDLES, key=lambda folder: not first.is_relative_to(folder))


def bundled_names(first: Path = bundled.SHIPS) -> list[tuple[str, Path]]:
    """Ships, scenarios and maps, with those of one folder first."""
    return [
        each
        for folder in _with_first(first)
        for each in (bundled_files() if folder == bundled.SHIPS else bundled_in(folder)).items()
    ]


def files_for(
    arguments: Iterable[str], library: Library, first: Path = bundled.SHIPS, every_match: bool = False
) -> list[Path]:
    """`first` is the bundled folder to prefer. An argument that stands for nothing becomes a problem of the library."""
    files = []
    for argument in arguments:
        try:
            files += _files(argument, first, every_match)
            passed_over = Path(argument).glob("*") if os.path.isdir(argument) else ()
            library.remarks += [
                Problem(Place(path), _BY_ITSELF) for path in passed_over if path.suffix.lower() in SPREADSHEETS
            ]
        except ValueError as error:
            library.problems.append(Problem(Place(Path(argument)), str(error)))
    return files


def read(arguments: Iterable[str], library: Library, first: Path = bundled.SHIPS) -> list[list[list[Named]]]:
    """For each argument, what each of its files holds."""
    found = [_held_by(argument, library, first) for argument in arguments]
    library.raise_problems()
    return found


def _held_by(argument: str, library: Library, first: Path) -> list[list[Named]]:
    """FILE:NAME picks from a file."""
    colons = (index for index, letter in enumerate(argument) if letter == ":" and os.path.isfile(argument[:index]))
    if os.path.exists(argument) or (colon := next(colons, None)) is None:
        return [library.named_in(file) for file in files_for([argument], library, first)]
    path, name = Path(argument[:colon]), argument[colon + 1 :]
    entries = library.named_in(path)
    library.raise_problems()
    if not (picked := [entry for entry in entries if entry.folded_name == fold(name)]):
        advice = did_you_mean(name, [entry.name for entry in entries])
        raise FileProblems.at(Place(path), f"Nothing in this file is named {quoted(name)}.{advice}")
    return [picked]


def first_in(argument: str, game: str = DEFAULT_GAME) -> Named:
    """Where one is needed, a file stands for its first."""
    return read([argument], Library(), bundled.SHIPS / game)[0][0][0]


def first_of(argument: str, first: Path, *wanted: type[N]) -> N:
    """The first in the file that is of the first kind that it has at all."""
    entries = [entry for file in read([argument], Library(), first)[0] for entry in file]
    for kind in wanted:
        if found := [entry for entry in entries if isinstance(entry, kind)]:
            return found[0]
    names = listed(name for name, path in bundled_names(first) if path.is_relative_to(first))
    raise UsageError(f"{quoted(argument)} is {entries[0].NOUN}, not {wanted[0].NOUN}. The bundled ones are {names}.")


def _files(argument: str, first: Path, every_match: bool) -> list[Path]:
    path = Path(argument)
    is_folder = os.path.isdir(argument)
    if os.path.exists(argument) and not is_folder:
        return [path]
    if is_folder and (inside := yaml_files(path, deep=True)):
        return inside
    named = [
        file
        for folder in _with_first(first)
        if (file := _bundled(argument, folder, first.name if first.parent == bundled.SHIPS else DEFAULT_GAME))
    ]
    if named:
        return named if every_match else named[:1]
    # The Windows shells leave wildcards to the program.
    if matches := [Path(match) for match in sorted(glob.glob(argument, recursive=True)) if _is_ships(match, argument)]:
        return matches
    raise ValueError(_not_found(argument, first))


def _is_ships(match: str, pattern: str) -> bool:
    """Text files only if the pattern asks for them, and never the lock file of an open spreadsheet."""
    suffixes = (*SUFFIXES, *SPREADSHEETS, *[".txt"] * pattern.lower().endswith(".txt"))
    return match.lower().endswith(suffixes) and os.path.isfile(match) and not Path(match).name.startswith("~$")


def _bundled(name: str, folder: Path, game: str) -> Path | None:
    if folder == bundled.SHIPS:
        return bundled_ship(name, game)
    prefix, _, stem = fold(name).rpartition("/")
    return next(
        (path for each, path in bundled_in(folder).items() if fold(each) == stem and prefix in ("", *GAMES)), None
    )


def _not_found(argument: str, first: Path) -> str:
    path = Path(argument)
    if os.path.isdir(argument):
        return "This folder holds no .yaml files. Name a spreadsheet by itself, or with the like of *.xlsx."
    beside = [str(file) for file in yaml_files(path.parent)] if os.path.isdir(path.parent) else []
    if is_yaml(argument) or path.suffix.lower() in SPREADSHEETS:
        return f"There is no such file.{did_you_mean(argument, beside)}"
    known = [*(name for name, _ in bundled_names(first)), *beside]
    advice = did_you_mean(argument, known) or " 'sheets list' shows what is bundled."
    return f"There is no such file, and nothing bundled of that name.{advice}"
