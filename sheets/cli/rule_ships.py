"""Gives the rule search the ships in this folder and the bundled ones. It loads one only if a question names it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from sheets import bundled
from sheets.catalog.registry import DEFAULT_GAME

if TYPE_CHECKING:
    from sheets.catalog.loader import Loader
    from sheets.games.battle import ShipInPlay


class ShipsOnDisk:
    def __init__(self, only_bundled: bool = False) -> None:
        self._only_bundled = only_bundled

    def names(self, game: str, words: Sequence[str]) -> Iterator[str]:
        if not self._only_bundled:
            yield from _own_names(words)
        yield from (path.stem for path in sorted((bundled.SHIPS / game).glob("*.yaml")))

    def named(self, name: str, game: str) -> "ShipInPlay | None":
        from sheets.catalog.name_lookup import SearchScope, look_up
        from sheets.cli.loading import loading
        from sheets.files.entry import AlreadyReported
        from sheets.games.battle import ShipInPlay
        from sheets.games.design import Design

        found, name = None, f"{game}/{name}" if self._only_bundled else name
        with loading() as loader:
            with suppress(AlreadyReported, ValueError):  # of two different ships with this name, neither is meant
                found = next(iter(look_up(name, loader, SearchScope((Design,), game)) or ()), None)
            loader.remarks += loader.problems  # a mistake in the ship's file must not keep the rule from being shown
        ship = ShipInPlay.as_built(found) if isinstance(found, Design) else found
        if loader.problems or not isinstance(ship, ShipInPlay) or game != ship.design.GAME:
            return None
        return None if _is_secret(ship, loader) else ship


def _own_names(words: Sequence[str]) -> Iterator[str]:
    from sheets.catalog.file_formats import SPREADSHEETS, is_workbook, may_mention
    from sheets.catalog.file_index import IndexedFile, files_in
    from sheets.files.tree import DictNode, as_items
    from sheets.files.yaml_file import SUFFIXES

    for path in files_in(Path(), (*SUFFIXES, *SPREADSHEETS)):
        if is_workbook(path) and not any(may_mention(path, word) for word in words):
            continue  # it is slow to read
        yield path.stem
        for entry in IndexedFile(path).entries:
            forces = as_items(entry["forces"]) if "forces" in entry else []
            yield from (each.text("name") or "" for each in (entry, *forces) if isinstance(each, DictNode))


def _is_secret(ship: "ShipInPlay", loader: "Loader") -> bool:
    """A question can hit on a hidden ship's name by chance, as with "asteroid ship", and must not get its numbers."""
    from sheets.catalog.file_formats import may_mention
    from sheets.catalog.file_index import yaml_files
    from sheets.games.secrets import secret_designs

    if ship.force:
        return ship.force.hidden
    is_bundled = bundled.holds(ship.design.place().file)
    paths = [path for path in yaml_files(bundled.SCENARIOS if is_bundled else Path()) if may_mention(path, "hidden")]
    if is_bundled:  # these state their game, and to load another game's would be slow
        games = {path: loader.file_index.file(path).entries[0].text("game") or DEFAULT_GAME for path in paths}
        paths = [path for path, game in games.items() if game == ship.design.GAME]
    entries = [entry for path in paths for entry in loader.named_in(path)]
    return bool(loader.problems) or ship.design.place() in secret_designs([*entries, ship.design])
