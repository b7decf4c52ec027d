"""Keeps a saved battle open while phones play it. An order is on the disk before anyone sees its result."""

from pathlib import Path
from threading import RLock

from sheets import limits
from sheets.saved_battles.battle_file import ChangedMeanwhile, add_step, reported_as_damaged
from sheets.saved_battles.drafts import Drafts
from sheets.saved_battles.history import BattleHistory
from sheets.saved_battles.restoring import read_battle
from sheets.scenario.in_play.player_orders import PlayerOrder, Refused
from sheets.scenario.in_play.seats import Seat


class OpenBattle:
    def __init__(self, path: Path) -> None:
        self.path, self._lock = path, RLock()
        self._read()
        self.drafts = Drafts(path, self._history.saved)

    def _stamp_on_disk(self) -> tuple[int, int, int]:
        status = self.path.stat()
        return status.st_ino, status.st_mtime_ns, status.st_size

    def _read(self) -> None:
        stamp = self._stamp_on_disk() if self.path.exists() else None
        history = BattleHistory(read_battle(self.path))
        with reported_as_damaged(self.path):
            history.battle_after(len(history.steps))
        self._history, self._stamp = history, stamp

    def history(self) -> BattleHistory:
        """It follows the file, which another companion may have open too."""
        if self._stamp != self._stamp_on_disk():
            with self._lock:
                if self._stamp != self._stamp_on_disk():
                    self._read()
        return self._history

    def give(self, order: PlayerOrder, seat: Seat, id: str, version: int, is_the_hosts: bool) -> None:
        """An order whose id has been seen before has counted already, and does nothing more."""
        with self._lock:
            while True:
                history = self.history()
                if any(step.id == id for step in history.saved.steps):
                    return
                self._check_size(is_the_hosts)
                step, battle = history.step_for(order, seat, version)
                try:
                    saved = add_step(self.path, history.saved, step._replace(id=id, by=seat.name))
                except ChangedMeanwhile:
                    self._read()
                else:
                    self._history, self._stamp = history.with_step(saved, battle), self._stamp_on_disk()
                    return

    def _check_size(self, is_the_hosts: bool) -> None:
        most = limits.PLAYED_BATTLE_BYTES if is_the_hosts else limits.PLAYED_BATTLE_BYTES.for_guests
        if self.path.stat().st_size > most:
            who = "nobody" if is_the_hosts else "only the host’s computer"
            raise Refused(f"This battle’s file has passed the limit of {most // 10**6} MB, so {who} can add to it.")
