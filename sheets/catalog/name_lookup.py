"""What a name means in a command or on a page. The user's own files come first, and then the bundled ones."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from sheets import bundled
from sheets.catalog.file_formats import SPREADSHEETS
from sheets.catalog.file_index import IndexedFile, bundled_ship, files_in, is_yaml, yaml_files
from sheets.catalog.loader import Loader
from sheets.catalog.references import single_match
from sheets.catalog.registry import DEFAULT_GAME, GAMES
from sheets.files.entry import AlreadyReported
from sheets.files.named_entry import NamedEntry, with_all_used
from sheets.files.tree import DictNode, as_items
from sheets.files.yaml_file import SUFFIXES
from sheets.games.battle import Battle
from sheets.games.design import Design
from sheets.games.scenario import REFEREE, Scenario, Viewer
from sheets.hexmap import HexMap
from sheets.names import fold, listed, quoted, shell_word

_BUNDLED_FOLDERS: dict[type[NamedEntry], Path] = {Scenario: bundled.SCENARIOS, HexMap: bundled.MAPS}


class SearchScope(NamedTuple):
    """What a command is looking for."""

    kinds: tuple[type[NamedEntry], ...] = (Design, Scenario, HexMap)
    """Of bundled entries with one name, the earlier kind wins."""
    game: str | None = None


ANYTHING = SearchScope()


def best_matches(name: str, files: Sequence[IndexedFile], suits: Callable[[DictNode], bool]) -> list[DictNode]:
    """A file of that name comes before an entry of that name, and YAML files before spreadsheets."""
    for as_yaml in (True, False):
        group = [file for file in files if is_yaml(file.path.name) is as_yaml]
        for file in (file for file in group if fold(file.path.stem) == fold(name)):
            if named := list(filter(suits, file.named.get(fold(name), []))):
                return named
            if file.entries and suits(file.entries[0]):
                return file.entries
        if found := single_match(
            name, [entry for file in group for entry in file.named.get(fold(name), []) if suits(entry)]
        ):
            return [found]
    return []


def look_up(name: str, loader: Loader, search: SearchScope) -> list[NamedEntry] | None:
    """None, if nothing has this name. A name that starts with a game, like sfb/viper, is always a bundled one."""
    prefix, _, rest = name.partition("/")
    if rest and fold(prefix) in GAMES:
        return _bundled(rest, loader, search._replace(game=fold(prefix)))
    own_files = _files_that_mention(name, files_in(Path(), (*SUFFIXES, *SPREADSHEETS)), loader)
    if own := _own(name, own_files, loader, search):
        path, entries = own
        if (namesake := _bundled_file(name, search)) and not namesake.samefile(path):
            game = namesake.parent.name if namesake.parent.name in GAMES else DEFAULT_GAME
            loader.note_namesake(name, path, f"{game}/{namesake.stem}")
        return entries
    if found := _bundled(name, loader, search):
        return found
    # A hidden force comes last, so that it never answers for a ship that everyone knows.
    hidden = _force(name, own_files, loader, search, REFEREE)
    return hidden[1] if hidden else None


def ship_in(scenario: Scenario, name: str, viewer: Viewer) -> Design | None:
    """By the name on its sheet, which a kit may have numbered; or else a craft that one of the ships carries."""
    designs = [piece.design for piece in Battle.of(scenario, viewer).pieces]
    numbered = re.compile(rf"{re.escape(fold(name))}_[0-9]+")
    found: list[NamedEntry] = [design for design in designs if design.folded_name == fold(name)]
    found += [design for design in designs if numbered.fullmatch(design.folded_name)]
    found += [craft for craft in with_all_used(designs) if craft.folded_name == fold(name)]
    return next((each for each in found if isinstance(each, Design)), None)


def _files_that_mention(name: str, paths: Sequence[Path], loader: Loader) -> list[IndexedFile]:
    file_index = loader.file_index
    return [file_index.file(path) for path in paths if fold(path.stem) == fold(name) or file_index.mentions(path, name)]


def _own(
    name: str, files: Sequence[IndexedFile], loader: Loader, search: SearchScope
) -> tuple[Path, list[NamedEntry]] | None:
    for file in files:
        # Its problem must not pass in silence, with a bundled ship in its place.
        if (
            is_yaml(file.path.name)
            and not file.entries
            and (fold(file.path.stem) == fold(name) or file.may_hide(fold(name)))
        ):
            return file.path, loader.named_in(file.path)
    if entries := best_matches(name, files, lambda entry: loader.may_be(entry, *search)):
        return entries[0].place.file, loader.load(entries)
    return _force(name, files, loader, search, None)


def _bundled(name: str, loader: Loader, search: SearchScope) -> list[NamedEntry] | None:
    if path := _bundled_file(name, search):
        return loader.named_in(path)
    for folder in _bundled_folders(search):
        files = _files_that_mention(name, yaml_files(folder), loader)
        if entries := best_matches(name, files, lambda entry: loader.may_be(entry, search.kinds, None)):
            return loader.load(entries)
    battles = _files_that_mention(name, yaml_files(bundled.SCENARIOS), loader)
    force = _force(name, battles, loader, search, None)
    return force[1] if force else None


def _bundled_folders(search: SearchScope) -> Iterator[Path]:
    for kind in search.kinds:
        if kind in _BUNDLED_FOLDERS:
            yield _BUNDLED_FOLDERS[kind]
        else:
            yield from (bundled.SHIPS / game for game in GAMES if search.game in (None, game))


def _bundled_file(name: str, search: SearchScope) -> Path | None:
    for folder in _bundled_folders(search):
        if folder.parent == bundled.SHIPS and not search.game:
            path = bundled_ship(name, DEFAULT_GAME)  # which refuses a name that only the other games share
        else:
            path = next((path for path in yaml_files(folder) if fold(path.stem) == fold(name)), None)
        if path:
            return path
    return None


def _force(
    name: str, files: Sequence[IndexedFile], loader: Loader, search: SearchScope, viewer: Viewer
) -> tuple[Path, list[NamedEntry]] | None:
    """A ship that one of these files' scenarios has given this name."""
    if Design not in search.kinds:
        return None
    entries = [entry for file in files for entry in file.entries if _gives_name(entry, name)]
    scenarios = loader.load(entry for entry in entries if loader.may_be(entry, (Scenario,), None))
    if scenarios and loader.problems:
        raise AlreadyReported
    found = [
        (scenario.place().file, ship)
        for scenario in scenarios
        if isinstance(scenario, Scenario) and search.game in (None, scenario.game)
        if (ship := ship_in(scenario, name, viewer))
    ]
    if any(ship.as_written() != found[0][1].as_written() for _, ship in found):
        choices = listed(dict.fromkeys(shell_word(f"{path}:{name}") for path, _ in found))
        raise ValueError(f"Different ships are named {quoted(name)}. Write {choices}.")
    return (found[0][0], [found[0][1]]) if found else None


def _gives_name(entry: DictNode, name: str) -> bool:
    """Judged at a glance, so that an unrelated scenario's problems stop nothing."""
    forces = [force for force in as_items(entry["forces"]) if isinstance(force, DictNode)] if "forces" in entry else []
    unnumbered = re.sub(r"_[0-9]+$", "", fold(name))
    if unnumbered == fold(name):
        return any(fold(force.text("name") or "") == fold(name) for force in forces)
    return any(fold(force.text("name") or force.text("ship") or "") in (fold(name), unnumbered) for force in forces)
