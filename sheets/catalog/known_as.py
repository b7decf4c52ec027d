"""Finds a ship by the name that is printed on its sheet, such as Vigilant, instead of by its file."""

import re
from collections.abc import Iterator
from pathlib import Path

from sheets import bundled
from sheets.catalog.arguments import first_in, first_of
from sheets.catalog.library import Library
from sheets.catalog.shelf import Shelf, yaml_files
from sheets.errors import FileProblems, UsageError
from sheets.files.named import Named
from sheets.files.tree import Keys, as_items
from sheets.games.design import Design
from sheets.games.scenario import Scenario
from sheets.names import fold, listed, quoted


def ship_known_as(name: str, game: str) -> Named:
    """A file or a bundled name comes first; then this folder's files, and then the bundled ones."""
    try:
        return first_in(name, game)
    except FileProblems:
        if found := _in_a_battle(name) or _in_folders(name, game):
            return found
        raise


def _in_a_battle(name: str) -> Design | None:
    """For SCENARIO:NAME."""
    battle, _, ship = name.rpartition(":")
    try:
        return next(_named(first_of(battle, bundled.SCENARIOS, Scenario), ship), None) if battle else None
    except (FileProblems, UsageError):
        return None


def _in_folders(name: str, game: str) -> Design | None:
    shelf = Shelf()
    for folder in (Path(), bundled.SCENARIOS, bundled.SHIPS / game):
        library = Library(shelf)
        files = [path for path in yaml_files(folder) if any(_mentions(each, name) for each in shelf.file(path).entries)]
        entries = [(path, entry) for path in files for entry in library.named_in(path)]
        library.raise_problems()
        found = [(path, ship) for path, entry in entries for ship in _named(entry, name) if game == ship.GAME]
        if any(ship.as_written() != found[0][1].as_written() for _, ship in found):
            choices = listed(dict.fromkeys(f"{path}:{name}" for path, _ in found))
            raise UsageError(f"Different ships are named {quoted(name)}. Write {choices}.")
        if found:
            return found[0][1]
    return None


def _mentions(entry: Keys, name: str) -> bool:
    """At a glance, so that an unrelated file's problems stop nothing."""
    forces = as_items(entry["forces"]) if "forces" in entry else [entry]
    return any(isinstance(each, Keys) and _answers_to(each.text("name") or "", name) for each in forces)


def _named(entry: Named, name: str) -> Iterator[Design]:
    if isinstance(entry, Design) and _answers_to(entry.name, name):
        yield entry
    for force in entry.forces if isinstance(entry, Scenario) else ():
        if _answers_to(own := force.name or force.ship.name, name):
            yield force.ship.model_copy(update={"name": own})


def _answers_to(own: str, typed: str) -> bool:
    """A kit numbers ships that share a name."""
    return fold(own) in (fold(typed), re.sub(r"_[0-9]+$", "", fold(typed)))
