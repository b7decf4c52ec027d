"""What a word on the command line stands for: a file, a folder, a wildcard or a bundled name."""

import glob
import os
from collections.abc import Iterable
from pathlib import Path

from sheets.catalog.library import Library
from sheets.catalog.registry import DEFAULT_GAME
from sheets.catalog.shelf import bundled_files, is_yaml, yaml_files
from sheets.errors import Place, Problem
from sheets.games.design import Design
from sheets.names import did_you_mean, fold


def files_for(arguments: Iterable[str], library: Library) -> list[Path]:
    """An argument that stands for nothing becomes one of the library's problems."""
    files = []
    for argument in arguments:
        found = _files(argument)
        if not found:
            library.problems.append(Problem(Place(Path(argument)), _not_found(argument)))
        files += found
    return files


def one_design(argument: str) -> Design:
    """Where one ship is needed, a file stands for its first."""
    library = Library()
    designs = [design for path in files_for([argument], library)[:1] for design in library.designs_in(path)]
    library.raise_problems()
    return designs[0]


def _files(argument: str) -> list[Path]:
    path = Path(argument)
    is_folder = os.path.isdir(argument)
    if os.path.exists(argument) and not is_folder:
        return [path]
    if is_folder and (inside := yaml_files(path, deep=True)):
        return inside
    name = fold(argument).removeprefix(f"{DEFAULT_GAME}/")
    if named := [file for each, file in bundled_files().items() if fold(each) == name]:
        return named
    # The Windows shells leave wildcards to the program.
    return [Path(match) for match in sorted(glob.glob(argument)) if is_yaml(match)]


def _not_found(argument: str) -> str:
    path = Path(argument)
    if os.path.isdir(argument):
        return "This folder holds no .yaml files."
    beside = [str(file) for file in yaml_files(path.parent)] if os.path.isdir(path.parent) else []
    if is_yaml(argument):
        return f"There is no such file.{did_you_mean(argument, beside)}"
    advice = did_you_mean(argument, [*bundled_files(), *beside]) or " 'sheets list' shows what is bundled."
    return f"There is no such file, and no bundled ship of that name.{advice}"
