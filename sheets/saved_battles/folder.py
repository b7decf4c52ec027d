"""Starts, lists, opens and removes the saved battles of one folder."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from hashlib import blake2s
from itertools import count
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

from sheets import limits
from sheets.catalog import registry
from sheets.catalog.file_index import files_in
from sheets.catalog.playable import check_playable
from sheets.catalog.scenario_copy import copy_of, read_copy
from sheets.errors import SheetsError, UsageError
from sheets.names import file_stem, fold
from sheets.saved_battles.battle_file import SUFFIX, SavedBattle, battle_bytes, read_outline
from sheets.saved_battles.drafts import drafts_path
from sheets.saved_battles.history import BattleHistory
from sheets.saved_battles.open_battle import OpenBattle
from sheets.saving import save_new
from sheets.scenario.in_play.seats import Seat
from sheets.scenario.scenario import Scenario
from sheets.scenario.simulator import without_plan

_IF_READ_ONLY = "A battle is saved under the folder where battlesheets is started, so start it in one of your own."


class BattleOptions(NamedTuple):
    sheets_only: bool = False
    captains: Mapping[str, str] = {}
    """The computer commands these teams at the start. A captain's name may add a plan."""
    own_dice: bool = False
    pauses: Sequence[int] = ()
    """These phases have rules that are only text."""
    seed: int | None = None
    campaign: str = ""
    """This is the title of the campaign that starts it, whose record then lists it."""


class ListedBattle(NamedTuple):
    name: str
    title: str
    progress: str
    played: datetime


class BattleFolder:
    """A battle goes by its file's name, which is only ever looked up among the files that are there."""

    def __init__(self, folder: Path = Path("output")) -> None:
        self.folder, self._lock = folder, Lock()
        self._others: dict[str, Path] = {}
        self._open: dict[str, OpenBattle] = {}
        self._started: dict[str, str] = {}

    def offer(self, path: Path) -> str:
        """Offers a battle wherever it lies, and gives its name."""
        with self._lock:
            for name, each in self._files().items():
                if each.resolve() == path.resolve():
                    return name
            name = self._unused_name(path.stem)
            self._others = self._others | {name: path}
            return name

    @property
    def offered(self) -> list[Path]:
        return list(self._others.values())

    def path_of(self, name: str) -> Path:
        return self._others.get(name) or self.folder / f"{name}{SUFFIX}"

    def _files(self) -> dict[str, Path]:
        others = {name: path for name, path in self._others.items() if path.is_file()}
        return {path.stem: path for path in files_in(self.folder, (SUFFIX,))} | others

    def open(self, name: str) -> OpenBattle | None:
        if (battle := self._open.get(name)) and battle.path.is_file():
            return battle
        with self._lock:
            if (path := self._files().get(name)) and not ((battle := self._open.get(name)) and battle.path == path):
                self._open[name] = OpenBattle(path)
            return self._open[name] if path else None

    def listed(self) -> list[ListedBattle]:
        """The one that was played last comes first."""
        return sorted(self._listed(), key=lambda each: each.played, reverse=True)

    def _listed(self) -> Iterator[ListedBattle]:
        for name, path in self._files().items():
            with suppress(OSError):  # it has just been removed
                if listing := _listing(path, path.stat().st_mtime):
                    yield listing._replace(name=name)

    def start(self, scenario: Scenario, options: BattleOptions, id: str | None = None) -> str:
        """Gives the new battle's name. A request that is sent twice has one `id`, and starts one battle.

        A form that Back has brought up again has that `id` too, so a battle that has been played is never given again.
        """
        _check(scenario, options)
        about: dict[str, Any] = {
            "title": scenario.name,
            "sheets_only": options.sheets_only,
            "starting_captains": dict(options.captains),
            "own_dice": options.own_dice,
            "pauses": list(options.pauses),
            "seed": secrets.token_hex() if options.seed is None else options.seed,
            "secret": secrets.token_hex(),
        }
        about |= {"campaign": options.campaign} if options.campaign else {}
        asked = options._replace(captains={team: without_plan(name) for team, name in options.captains.items()})
        copy, request = copy_of(scenario), f"{id} {scenario.name} {asked}"
        with self._lock, limits.for_a_guest(False):
            if id and (earlier := self._files().get(self._started.get(request, ""))) and _is_unplayed(earlier):
                return self._started[request]
            name = self._unused_name(file_stem(scenario.name))
            path = self.path_of(name)
            saved = SavedBattle(read_copy(copy, path, is_for_a_saved_battle=True), about, (), 0)
            first = BattleHistory(saved).opening_step()
            save_new(path, battle_bytes(copy, about, first), _IF_READ_ONLY)
            self._started[request] = name
        return name

    def _unused_name(self, stem: str) -> str:
        """The journal that a crash has left of a deleted battle would spoil a new one of its name."""
        journals = (path.stem for path in self.folder.glob(f"*{SUFFIX}-journal"))
        taken = set(map(fold, (*self._files(), *self._others, *journals)))
        return next(name for name in (f"{stem}-{n}" if n > 1 else stem for n in count(1)) if fold(name) not in taken)

    def remove(self, name: str) -> None:
        with self._lock:
            self._open.pop(name, None)
            if path := self._files().get(name):
                path.unlink()
                drafts_path(path).unlink(missing_ok=True)


@lru_cache(maxsize=2 * limits.KEPT_BATTLES)
def _listing(path: Path, changed: float) -> ListedBattle | None:
    """The computer's own battles, from `balance`, are left out, since they may be thousands."""
    played = datetime.fromtimestamp(changed)
    try:
        about, last = read_outline(path)
    except SheetsError:
        return ListedBattle(path.stem, path.stem, "cannot be opened", played)
    way = "on sheets only" if about.get("sheets_only") else "on the map"
    progress = f"{'over' if last.is_over else f'turn {last.turn}'}, {way}"
    return ListedBattle(path.stem, about["title"], progress, played) if "title" in about else None


def _is_unplayed(path: Path) -> bool:
    with suppress(SheetsError):
        return not read_outline(path)[1].by
    return False


def _check(scenario: Scenario, options: BattleOptions) -> None:
    if not options.sheets_only:
        check_playable(scenario)
        if max(grid := registry.map_play(scenario.game).grid_of(scenario)) > (most := limits.MAP_SIDE.for_guests):
            raise UsageError(f"The map is {grid}: the limit on a screen is {most} by {most}. Play it on sheets only.")
    elif options.captains:
        raise UsageError("The computer needs to know where the ships are, so it can only play on the map.")
    elif (ships := sum(force.count for force in scenario.forces)) > limits.BATTLE_SHIPS:
        raise UsageError(f"That is {ships:,} ships: the limit is {limits.BATTLE_SHIPS} in a saved battle.")


def key_of(seat: Seat, saved: SavedBattle) -> str | None:
    """A seat's link holds this. A battle that the computer played alone has no seats to hand out."""
    secret = saved.about.get("secret")
    return blake2s(f"{secret} {seat.id}".encode(), digest_size=12).hexdigest() if secret else None
