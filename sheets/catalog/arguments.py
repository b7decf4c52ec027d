"""What a word on the command line stands for: a file, a folder, a wildcard or a bundled name."""

import glob
import os
from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

from sheets import bundled
from sheets.catalog.library import Library
from sheets.catalog.registry import DEFAULT_GAME
from sheets.catalog.shelf import bundled_files, bundled_in, is_yaml, yaml_files
from sheets.errors import Place, Problem, UsageError
from sheets.files.named import Named
from sheets.names import did_you_mean, fold, listed, quoted

N = TypeVar("N", bound=Named)
_BUNDLES = (bundled.SHIPS, bundled.SCENARIOS, bundled.MAPS)


def bundled_names(first: Path = bundled.SHIPS) -> list[tuple[str, Path]]:
    """Ships, scenarios and maps, with those of one folder first."""
    folders = sorted(_BUNDLES, key=lambda folder: folder != first)
    return [
        each
        for folder in folders
        for each in (bundled_files() if folder == bundled.SHIPS else bundled_in(folder)).items()
    ]


def files_for(
    arguments: Iterable[str], library: Library, first: Path = bundled.SHIPS, every_match: bool = False
) -> list[Path]:
    """An argument that stands for nothing becomes one of the library's problems."""
    files = []
    for argument in arguments:
        found = _files(argument, first, every_match)
        if not found:
            library.problems.append(Problem(Place(Path(argument)), _not_found(argument, first)))
        files += found
    return files


def read(arguments: Iterable[str], library: Library, first: Path = bundled.SHIPS) -> list[list[list[Named]]]:
    """For each argument, what each of its files holds."""
    found = [[library.named_in(file) for file in files_for([argument], library, first)] for argument in arguments]
    library.raise_problems()
    return found


def first_in(argument: str) -> Named:
    """Where one is needed, a file stands for its first."""
    return read([argument], Library())[0][0][0]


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
    name = fold(argument).removeprefix(f"{DEFAULT_GAME}/")
    if named := [file for each, file in bundled_names(first) if fold(each) == name]:
        return named if every_match else named[:1]
    # The Windows shells leave wildcards to the program.
    return [Path(match) for match in sorted(glob.glob(argument)) if is_yaml(match)]


def _not_found(argument: str, first: Path) -> str:
    path = Path(argument)
    if os.path.isdir(argument):
        return "This folder holds no .yaml files."
    beside = [str(file) for file in yaml_files(path.parent)] if os.path.isdir(path.parent) else []
    if is_yaml(argument):
        return f"There is no such file.{did_you_mean(argument, beside)}"
    known = [*(name for name, _ in bundled_names(first)), *beside]
    advice = did_you_mean(argument, known) or " 'sheets list' shows what is bundled."
    return f"There is no such file, and nothing bundled of that name.{advice}"
