"""Ties a saved battle to the one run of the one campaign that started it."""

import os
from collections.abc import Iterator
from contextlib import suppress
from hashlib import blake2s
from pathlib import Path
from typing import Any

from sheets.campaign.briefing import BATTLE_OF_A_CAMPAIGN, battle_of_the_campaign
from sheets.campaign.events import RecordedResult, StartedBattle
from sheets.campaign.next_battle import next_scenario
from sheets.campaign.record import CampaignRecord
from sheets.campaign.results import result_of
from sheets.campaign.ships import lost_by_name
from sheets.campaign.story import AS_A_HANDICAP, handicap_words
from sheets.campaign.weapons import renumbered, weapons_of
from sheets.catalog.file_index import files_in
from sheets.errors import SheetsError, UsageError
from sheets.names import fold, quoted, shown_path
from sheets.saved_battles.battle_file import SUFFIX, SavedBattle, read_outline, reported_as_damaged
from sheets.saved_battles.folder import BattleFolder, BattleOptions, ListedBattle
from sheets.saved_battles.restoring import at_the_start, read_battle
from sheets.scenario.battle import Battle
from sheets.scenario.pieces import Piece
from sheets.scenario.scenario import REFEREE, Scenario
from sheets.sides import side_key


def start_battle(
    record: CampaignRecord, folder: BattleFolder, scenario: Scenario, options: BattleOptions, id: str | None = None
) -> str:
    """Gives the new battle's name."""
    name = folder.start(scenario, options._replace(campaign=record.campaign.name), id)
    path = folder.path_of(name).resolve()
    with suppress(ValueError):  # on Windows, no relative path leads to another drive
        path = Path(os.path.relpath(path, record.path.resolve().parent))
    try:
        record.with_battle(
            StartedBattle(record.state.number, _id_of(read_outline(folder.path_of(name))[0]), path.as_posix())
        )
    except SheetsError:
        folder.remove(name)
        raise
    return name


def battles_under_way(record: CampaignRecord, folder: BattleFolder) -> list[ListedBattle]:
    """Gives the saved battles whose result could be the next, the latest first. The folder then offers them."""
    paths = [path for path, why_not in _started(record, folder) if not why_not]
    names = set(map(folder.offer, paths))
    return [each for each in folder.listed() if each.name in names]


def battles_passed_over(record: CampaignRecord, folder: BattleFolder) -> list[str]:
    """Says why the next battle cannot go on from the last time that it was started, if it ever was."""
    started = [each for each in record.run.battles if each.number == record.state.number]
    if reasons := [why_not for _, why_not in _started(record, folder) if why_not]:
        return reasons[:1]
    gone = [each for each in started if not _is_recorded(record, each.id)]
    return [f"The saved battle {shown_path(record.path.parent / each.file)} is gone." for each in gone[-1:]]


def _started(record: CampaignRecord, folder: BattleFolder) -> Iterator[tuple[Path, str]]:
    """Yields each file that the campaign started for its next battle, with any reason why it cannot count."""
    if record.state.is_over or record.state.forfeit():
        return
    home = record.path.parent
    folders = [folder.folder, home, home / "output", *((home / each.file).parent for each in record.run.battles)]
    paths = [path for each in dict.fromkeys(map(Path.resolve, folders)) for path in files_in(each, (SUFFIX,))]
    for path in dict.fromkeys([*paths, *map(Path.resolve, folder.offered)]):
        with suppress(SheetsError, OSError):
            is_alike = fold(read_outline(path)[0].get("title", "")) == fold(record.state.next_battle().name)
            if is_alike and _is_its_own(record, saved := read_battle(path)):
                yield path, _why_it_cannot_count(record, saved, path)


def result_of_saved_battle(record: CampaignRecord, path: Path) -> RecordedResult:
    """A battle that was started from its scenario, and from no campaign, counts if it began with the same ships."""
    saved = read_battle(path)
    if reason := _why_it_cannot_count(record, saved, path):
        raise UsageError(reason)
    with reported_as_damaged(path):
        played = at_the_start(saved).restored(saved.entries)
    if not played.is_over:
        raise UsageError(f"{path.name} is not over yet. Play it to its end, or end it on its Players page.")
    return result_of(record.state, played, played.last_attackers(saved.entries), _id_of(saved.about))


def is_next_battle(record: CampaignRecord, saved: SavedBattle) -> bool:
    return not record.state.is_over and _is_its_own(record, saved)


def _id_of(about: dict[str, Any]) -> str:
    return blake2s(repr(sorted(about.items())).encode(), digest_size=12).hexdigest()


def _is_recorded(record: CampaignRecord, id: str) -> bool:
    return any(isinstance(event, RecordedResult) and event.saved_battle == id for event in record.events)


def _is_its_own(record: CampaignRecord, saved: SavedBattle) -> bool:
    if "campaign" in saved.about:
        id, number = _id_of(saved.about), record.state.number
        return any((each.id, each.number) == (id, number) for each in record.run.battles)
    # A battle that was started before records listed them names its campaign only on its briefing.
    is_first_run = not (record.saved.earlier_runs or (record.notes and not record.path.exists()))
    return is_first_run and battle_of_the_campaign(record.state) in (saved.scenario.notes or "")


def _why_it_cannot_count(record: CampaignRecord, saved: SavedBattle, path: Path) -> str:
    if _is_recorded(record, _id_of(saved.about)):
        return f"{path.name} is in the campaign already, and a battle counts only once."
    played, expected = saved.scenario, next_scenario(record.state)
    if fold(played.name) != fold(expected.name):
        return f"{path.name} is a battle of {quoted(played.name)}, but the next one is {quoted(expected.name)}."
    is_a_campaigns = "campaign" in saved.about or BATTLE_OF_A_CAMPAIGN.search(played.notes or "")
    is_of_this_run = any(each.id == _id_of(saved.about) for each in record.run.battles)
    if is_a_campaigns and not (is_of_this_run or _is_its_own(record, saved)):
        return f"{path.name} was started for another campaign, or for another run of this one."
    handicap, briefing = handicap_words(record.state.handicap), played.notes or ""
    if handicap not in briefing or (is_a_campaigns and not handicap and AS_A_HANDICAP in briefing):
        return f"{path.name} was started before the handicap was {'agreed' if handicap else 'taken back'}."
    then, now = _pieces(played), _pieces(expected)
    in_sight = {piece.design.folded_name for each in (played, expected) for piece in Battle.of(each).pieces}
    for name in (fold(ship.name) for ship in record.state.ships):
        if not _starts_alike(then.get(name), now.get(name)):
            ship = quoted(record.state.ship_named(name).name) if name in in_sight else "every ship"
            return (
                f"{path.name} did not start with {ship} as the campaign now has it. "
                "Take back what was spent or edited since that battle was started, or give the result on the form."
            )
    return ""


def _pieces(scenario: Scenario) -> dict[str, Piece]:
    return {piece.design.folded_name: piece for piece in Battle.of(scenario, REFEREE).pieces}


def _starts_alike(then: Piece | None, now: Piece | None) -> bool:
    if not (then and now):
        return then is now
    lost = renumbered(lost_by_name(then.design, then.condition), *map(weapons_of, (then.design, now.design)))
    return side_key(then.design.side) == side_key(now.design.side) and lost == lost_by_name(now.design, now.condition)
