"""A file may hold these kinds of entry: a game's designs, and the kinds that all games share, such as maps."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from sheets import bundled, hexmap
from sheets.catalog import registry, scene_checks
from sheets.files.entry import Checks, FileEntry
from sheets.files.named_entry import NamedEntry
from sheets.files.tree import DictNode
from sheets.hexmap import HexMap
from sheets.names import fold
from sheets.scenario import campaign_checks, event_checks, objective_checks, player_checks, scenario_checks
from sheets.scenario.campaign import Campaign
from sheets.scenario.design import Design, RefitList
from sheets.scenario.result_file import ResultFile
from sheets.scenario.scenario import Scenario

_BUNDLES: dict[type[NamedEntry] | None, Path] = {
    HexMap: bundled.MAPS,
    Scenario: bundled.SCENARIOS,
    Campaign: bundled.CAMPAIGNS,
}
_IDENTIFYING_KEYS: dict[str, type[NamedEntry]] = {
    "forces": Scenario,
    "columns": HexMap,
    "fleets": Campaign,
    "winner": ResultFile,
}


def of_game(game: str) -> tuple[type[NamedEntry], ...]:
    """Returns the game's kinds, with the default first."""
    return (*registry.designs(game).kinds, HexMap, Scenario, Campaign, ResultFile)


def by_name(game: str) -> dict[str, type[NamedEntry]]:
    own = {kind.KIND: kind for kind in of_game(game)}
    return own | dict.fromkeys(("ship", "capital_ship"), of_game(game)[0]) | own


def implied(entry: DictNode) -> type[NamedEntry] | None:
    """A kind that all games share is known by its keys, even if it does not say what it is."""
    return next((kind for key, kind in _IDENTIFYING_KEYS.items() if key in entry), None)


def named_by(entry: DictNode) -> type[NamedEntry] | None:
    """Returns the entry's kind if all games share that, and otherwise None."""
    stated = fold(entry.text("kind") or "")
    return next((kind for kind in _IDENTIFYING_KEYS.values() if stated == kind.KIND), None) or implied(entry)


def how_to_start(wanted: Sequence[type[FileEntry]]) -> str:
    """Says how to get a file of the first of these kinds, or of any kind if all are wanted."""
    if not wanted or {Design, *_BUNDLES} <= set(wanted):
        return "'sheets new' writes one to start from, if you add ship, map, scenario or campaign."
    if wanted[0] is ResultFile:
        return "'sheets campaign CAMPAIGN form' writes a result file to fill in."
    return f"'sheets new {getattr(wanted[0], 'KIND', 'ship')}' writes one to start from."


def bundle(kind: type[NamedEntry] | None, game: str) -> Path:
    return _BUNDLES.get(kind, bundled.SHIPS / game)


def checks(game: str, is_for_a_saved_battle: bool = False) -> Checks:
    groups = (
        registry.designs(game).checks,
        hexmap.CHECKS,
        scenario_checks.CHECKS,
        {} if is_for_a_saved_battle else scenario_checks.BEFORE_A_BATTLE,
        objective_checks.CHECKS,
        player_checks.CHECKS,
        event_checks.CHECKS,
        scene_checks.CHECKS,
        campaign_checks.CHECKS,
    )
    return {kind: [check for each in groups for check in each.get(kind, ())] for group in groups for kind in group}


def of_another_game(keys: DictNode, kind: type[NamedEntry], is_child: bool) -> type[Design] | None:
    """If some keys do not suit this kind, returns the kind of ship in any game that they all suit."""
    if keys.keys() <= kind.keys().keys():
        return None
    for other in (registry.designs(game).kinds[0] for game in registry.GAMES):
        known = other.keys()
        if keys.keys() <= known.keys() and (is_child or all(key in keys for key, needed in known.items() if needed)):
            return other
    return None


def groups(kind: type[NamedEntry], game: str) -> Mapping[str, Mapping[str, str]]:
    known = kind.keys()
    return {key: usual for key, usual in registry.designs(game).groups.items() if key in known}


def parts(kind: type[NamedEntry], game: str) -> Mapping[str, RefitList]:
    shared = {
        "features": RefitList("label"),
        "forces": RefitList("ship", ("count",)),
        "special_rules": RefitList("name"),
    }
    known = kind.keys()
    return {key: each for key, each in {**registry.designs(game).parts, **shared}.items() if key in known}
