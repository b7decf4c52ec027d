"""Finds a ship that a rules question names."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from sheets import bundled
from sheets.catalog.registry import DEFAULT_GAME
from sheets.errors import UsageError
from sheets.names import fold

if TYPE_CHECKING:
    from sheets.catalog.loader import Loader
    from sheets.games.battle import Battle, ShipInPlay


def find_ship(battle: "Battle | None", name: str, game: str) -> "ShipInPlay | None":
    """The battle's ships come first, and then those that any command would find."""
    with suppress(UsageError):  # a lost squadron, or a name that fits several ships
        if battle and battle.scenario.game == game and (ship := battle.ship_named(name) or battle.ship_of_design(name)):
            return ship
    return _loaded(name, game) if _may_be_a_ship(name, game) else None


def _may_be_a_ship(name: str, game: str) -> bool:
    """Most words are no ship's name, and this tells so without the time that it takes to load one."""
    from sheets.catalog.file_formats import SPREADSHEETS, may_mention
    from sheets.catalog.file_index import bundled_stems, files_in
    from sheets.files.yaml_file import SUFFIXES

    own_files = files_in(Path(), (*SUFFIXES, *SPREADSHEETS))
    return fold(name) in bundled_stems(game) or any(may_mention(path, name) for path in own_files)


def _loaded(name: str, game: str) -> "ShipInPlay | None":
    from sheets.catalog.name_lookup import SearchScope, look_up
    from sheets.cli.loading import loading
    from sheets.files.entry import AlreadyReported
    from sheets.games.battle import ShipInPlay
    from sheets.games.design import Design

    found = None
    with loading() as loader:
        with suppress(AlreadyReported, ValueError):  # of two different ships with this name, neither is meant
            found = next(iter(look_up(name, loader, SearchScope((Design,), game)) or ()), None)
        loader.remarks += loader.problems  # a mistake in the ship's file must not keep the rule from being shown
    ship = ShipInPlay.as_built(found) if isinstance(found, Design) else found
    if loader.problems or not isinstance(ship, ShipInPlay) or game != ship.design.GAME:
        return None
    return None if _is_secret(ship, loader) else ship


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
