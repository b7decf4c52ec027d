"""Holds a saved battle with its steps so far, and works out the step that an order leads to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, cast

from sheets import limits
from sheets.dice.roller import DiceRoller, LogEntry
from sheets.dice.sources import OutOfDice
from sheets.saved_battles.battle_file import SavedBattle, Step, entries_of, standing
from sheets.saved_battles.dice import BattleDice
from sheets.saved_battles.notes import undo_note, who
from sheets.saved_battles.restoring import at_the_start
from sheets.scenario.in_play import player_orders as orders
from sheets.scenario.in_play.player_orders import PlayerOrder, Refused, as_values, from_values
from sheets.scenario.in_play.protocol import BattleInPlay, BattleOnMap
from sheets.scenario.in_play.seats import Seat, seats_of, shared_screen
from sheets.scenario.replay import Replay, ToldEvent
from sheets.scenario.scenario import REFEREE, Viewer
from sheets.scenario.simulator import SavedEntry

_EVERYTHING, _DICE = "everything", "dice"
_BATTLES_KEPT = 100


class Conflict(Refused):
    def __init__(self) -> None:
        super().__init__("The battle had moved on, so that tap did not count. This is how it stands now.")


class Throw(NamedTuple):
    """The battle is waiting for the players' own dice."""

    so_far: ToldEvent
    needs: OutOfDice
    last: ToldEvent | None
    """The last of its steps is what the dice before these did."""
    thrower: Seat | None
    """This is None if the dice are anyone's to throw."""

    def is_for(self, seat: Seat) -> bool:
        return self.thrower.viewer in seat.teams if self.thrower else bool(seat.teams)


@dataclass(frozen=True)
class BattleHistory:
    saved: SavedBattle
    battles: dict[int, BattleInPlay] = field(default_factory=dict)
    """For some numbers of standing steps, this has the battle after them."""

    @cached_property
    def steps(self) -> list[Step]:
        """These have not been taken back."""
        return standing(self.saved.steps)

    @property
    def version(self) -> int:
        return len(self.saved.steps)

    @property
    def last(self) -> Step:
        return self.steps[-1] if self.steps else Step((), own_dice=self.saved.about["own_dice"])

    @property
    def battle(self) -> BattleInPlay:
        return self.battle_after(len(self.steps))

    def battle_after(self, steps: int) -> BattleInPlay:
        if 0 not in self.battles:
            self.battles[0] = at_the_start(self.saved)
        if steps not in self.battles:
            known = max(each for each in list(self.battles) if each < steps)
            self.battles[steps] = self.battles[known].restored(entries_of(self.steps[known:steps]))
        return self.battles[steps]

    def with_step(self, saved: SavedBattle, battle: BattleInPlay) -> "BattleHistory":
        count = len(standing(saved.steps))
        kept = {
            steps: each for steps, each in list(self.battles.items()) if not steps or 0 < count - steps < _BATTLES_KEPT
        }
        return BattleHistory(saved, kept | {count: battle})

    def told(self, viewer: Viewer, first: int = 0, last: int | None = None) -> Replay:
        """Tells the standing steps from `first` up to `last`."""
        return self.battle_after(first).replay(entries_of(self.steps[first:last]), viewer)

    def opening_step(self) -> Step:
        return self._played(None, self.last.rolled)[0]

    def step_for(self, order: PlayerOrder, seat: Seat, version: int) -> tuple[Step, BattleInPlay]:
        """`version` is that of the battle which the player was looking at."""
        if not seat.teams:
            raise Refused("You are only watching. To play, ask the host for your side’s link.")
        self._check_for_conflicts(order, version)
        last, battle = self.last, self.battle
        match order:
            case orders.Undo(one_die):
                return self._undone(seat, one_die)
            case orders.ThrowDie() | orders.RollTheRest():
                return self._thrown(order)
            case _ if last.unfinished:
                raise Refused("Some dice are still to be thrown, and they come first.")
            case orders.UseOwnDice(is_on):
                note = f"{who(seat, self.saved, battle)} chose {'real' if is_on else 'the app’s'} dice."
                return self._step(battle, [], last.rolled)._replace(own_dice=is_on, note=note), battle
        return self._played(battle.checked(order, seat), last.rolled)

    def _check_for_conflicts(self, order: PlayerOrder, version: int) -> None:
        later = self.saved.steps[version:]
        touched = {each for step in later for each in step.touched}
        needs = {_DICE} if isinstance(order, orders.ThrowDie | orders.RollTheRest) else self.battle.needs(order)
        if not 1 <= version <= self.version or (later and isinstance(order, orders.Undo)):
            raise Conflict
        if touched & {_EVERYTHING, *needs}:
            raise Conflict

    def _step(self, battle: BattleInPlay, entries: Sequence[SavedEntry], rolled: Mapping[str, int]) -> Step:
        step = Step(entries, turn=battle.turn, phase=battle.phase, is_over=battle.is_over)
        touched = sorted(self.battle.touched_by(battle, entries))
        return step._replace(touched=touched, own_dice=self.last.own_dice, rolled=rolled)

    def _dice(
        self,
        battle: BattleInPlay,
        order: PlayerOrder | None,
        rolled: Mapping[str, int],
        faces: Sequence[int],
        rest: bool,
    ) -> BattleDice:
        may_roll = rest or not self.last.own_dice or battle.rolls_in_secret(order)
        most = limits.GUEST_DICE if isinstance(order, orders.Roll) else None
        return BattleDice(str(self.saved.about["seed"]), battle.turn, rolled, faces, may_roll, most)

    def _played(
        self, order: PlayerOrder | None, rolled: Mapping[str, int], faces: Sequence[int] = (), rest: bool = False
    ) -> tuple[Step, BattleInPlay]:
        """Plays the order, and then on until a player or a player's die is needed. With `rest`, no die is."""
        battle, entries = self.battle, list[SavedEntry]()
        while True:
            dice = self._dice(battle, order, rolled, faces, rest)
            try:
                battle, more = battle.after(order, DiceRoller(dice))
            except OutOfDice:
                step, unfinished = self._step(battle, entries, rolled), {"order": order and as_values(order)}
                return step._replace(unfinished=unfinished, faces=list(faces), touched=[*step.touched, _DICE]), battle
            entries += more
            order, faces, rolled = None, (), dice.rolled
            if not battle.plays_on():
                return self._step(battle, entries, rolled), battle

    def _unfinished_order(self) -> PlayerOrder | None:
        if not self.last.unfinished:
            raise Refused("No dice are needed now.")
        return from_values(values) if (values := self.last.unfinished["order"]) else None

    def _thrown(self, given: orders.ThrowDie | orders.RollTheRest) -> tuple[Step, BattleInPlay]:
        order, faces, rolled = self._unfinished_order(), list(self.last.faces), self.last.rolled
        face = given.face if isinstance(given, orders.ThrowDie) else None
        rest = isinstance(given, orders.RollTheRest) and given.to_next_choice
        if face is not None:
            faces.append(face)
        elif not rest and (throw := self.throw()):
            dice = self._dice(self.battle, order, rolled, (), rest=True)
            faces += dice.roll(throw.needs.needs, throw.needs.purpose)
            rolled = dice.rolled
        step, battle = self._played(order, rolled, faces, rest)
        return step._replace(is_a_throw=True, face=face, touched=sorted({*step.touched, _DICE})), battle

    def throw(self) -> Throw | None:
        if not self.last.unfinished:
            return None
        order = self._unfinished_order()
        roller = DiceRoller(self._dice(self.battle, order, self.last.rolled, self.last.faces, rest=False))
        try:
            self.battle.after(order, roller)
        except OutOfDice as needs:
            so_far, last = self.battle.throwing_for(order, roller.log), self._last_dice(order, roller.log)
            return Throw(so_far, needs, last, self._thrower(roller.log, needs.purpose))
        return None

    def _last_dice(self, order: PlayerOrder | None, log: Sequence[LogEntry]) -> ToldEvent | None:
        """They are in the roll that is under way, or else in the steps since this phase was reached."""
        for end in range(len(log), 0, -1):
            if (told := self.battle.throwing_for(order, log[:end])).steps:
                return told
        now = self.last.turn, self.last.phase
        first = next(index for index, step in enumerate(self.steps) if (step.turn, step.phase) == now)
        events = [event for phase in self.told(None, first).phases for event in phase.events]
        return next((event for event in reversed(events) if event.steps), None)

    def _thrower(self, log: Sequence[LogEntry], purpose: str) -> Seat | None:
        """On sheets only, the players are at one table, and any of them may tap in what was thrown."""
        team = cast(BattleOnMap, self.battle).thrower(log, purpose) if self.saved.is_on_the_map else None
        return next((seat for seat in seats_of(self.saved.scenario) if team and seat.viewer == team), None)

    def steps_to_undo(self, one_die: bool = False) -> list[Step]:
        """An order goes together with all the dice that were thrown for it. The opening step stays."""
        undone: list[Step] = []
        for step in reversed(self.steps[1:]):
            undone.insert(0, step)
            if one_die or not step.is_a_throw:
                break
        return undone

    def may_undo(self, seat: Seat, one_die: bool = False) -> bool:
        """Nobody takes back a step that may hold secrets from them."""
        undone, scenario = self.steps_to_undo(one_die), self.saved.scenario
        if not (undone and seat.teams):
            return False
        is_known = undone[0].by in (seat.name, shared_screen(scenario).name)
        return is_known or seat.viewer == REFEREE or not scenario.has_secrets

    def may_cancel(self, seat: Seat) -> bool:
        """The dice that open a battle follow no order."""
        return self.may_undo(seat) and not self.steps_to_undo()[0].is_a_throw

    def _undone(self, seat: Seat, one_die: bool) -> tuple[Step, BattleInPlay]:
        if not (undone := self.steps_to_undo(one_die)):
            raise Refused("There is nothing to take back.")
        if not self.may_undo(seat, one_die):
            raise Refused(f"That step may hold secrets, so only {undone[0].by} or the referee can take it back.")
        kept = len(self.steps) - len(undone)
        before, battle = self.steps[kept - 1], self.battle_after(kept)
        note = undo_note(seat, self.saved, battle, undone)
        if self.last.rolled != before.rolled:
            note += " The same roll will get the same dice."
        step = Step((), turn=battle.turn, phase=battle.phase, is_over=battle.is_over, touched=[_EVERYTHING])
        return step._replace(undoes=len(undone), note=note), battle
