"""Carries out one order of the players', or one of the steps that need no player."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from random import Random

from sheets.dice.roller import DiceRoller
from sheets.games.battlefleet.captains.by_name import captain_named
from sheets.games.battlefleet.captains.secrets import knowing_secrets
from sheets.games.battlefleet.captains.stand_ins import ask_captain
from sheets.games.battlefleet.engine.corrections import Correction, CorrectUnit
from sheets.games.battlefleet.engine.engine import apply, legal_orders, play_out_phase
from sheets.games.battlefleet.engine.hiding import reveal
from sheets.games.battlefleet.engine.orders import IllegalOrder, Order, Pass
from sheets.games.battlefleet.engine.phases import next_phase
from sheets.games.battlefleet.engine.state import Decision, State
from sheets.games.battlefleet.play.on_map.command import Command, key_of
from sheets.games.battlefleet.play.saved_form import as_saved, from_saved
from sheets.games.battlefleet.play.steps import Steps


def forced_orders(state: State, labels: Collection[str]) -> Iterator[Order | None]:
    """Yields each unit's only order, or None if it has a choice."""
    for label in labels:
        first, *others = legal_orders(state, label)
        yield None if others else first


class MapSteps(Steps):
    def __init__(self, state: State, command: Command, roller: DiceRoller) -> None:
        super().__init__(state, roller)
        self.command = command

    def play_on(self, seed: str, may_end_phase: bool) -> None:
        state, decision = self.state, self.state.decision
        if not decision:
            play_out_phase(state, self.roller)
            if may_end_phase and not state.to_do:
                next_phase(state, self.roller)
            self.record()
        elif queued := self.command.queued.get(key_of(state, decision)):
            self.give(list(map(from_saved, queued)), drops_illegal=True)
        else:
            self._give_automatic_orders(decision, seed)

    def _give_automatic_orders(self, decision: Decision, seed: str) -> None:
        """Captains go first, so that the players see what they have done."""
        state = self.state
        captains = {label: self.command.captain_for(state, decision, label) for label in decision.waiting}
        if captain := next(filter(None, captains.values()), None):
            labels = [label for label in captains if captains[label] == captain]
            chance = Random(f"{seed} {key_of(state, decision)} {labels} {len(state.declared)}")
            asked, is_told = captain_named(captain), self.command.is_left_to_the_computer(decision.team)
            ask_captain(knowing_secrets(asked) if is_told else asked, state, labels, chance, self.give)
        else:
            self.give(list(filter(None, forced_orders(state, decision.waiting))), drops_illegal=True)

    def give(self, orders: Sequence[Order], drops_illegal: bool = False) -> None:
        """A queued or forced order can become illegal by an earlier one. Orders after an enemy is found are dropped."""
        state, decision = self.state, self.state.decision
        assert decision
        unseen = {label for label, unit in state.hidden.items() if unit.team != decision.team}
        key, left = key_of(state, decision), list(orders)
        while left and state.decision is decision:
            order = left.pop(0)
            try:
                apply(state, order, self.roller)
            except IllegalOrder:
                if drops_illegal or (isinstance(order, Pass) and order.unit not in decision.waiting):
                    continue
                raise
            self.record(order)
            left = left if unseen <= state.hidden.keys() else []
        queued = [as_saved(order) for order in left if order.unit in decision.waiting]
        self.command = replace(self.command, queued=self.command.queued | {key: queued})

    def follow_suggestions(self) -> None:
        """This holds for every unit that has the same decision to make in this phase."""
        assert self.state.decision
        key = key_of(self.state, self.state.decision)
        self.command = replace(self.command, following={**self.command.following, key: []})

    def correct_unless_blocked(self, correction: Correction, text: str) -> None:
        """A hidden enemy in the way is found, as it is by a move. To refuse would give it away unknown to its side."""
        state, unit = self.state, self.state.units.get(correction.unit)
        if unit and isinstance(correction, CorrectUnit):
            covered = unit.would_cover(correction.at or unit.at, correction.facing or unit.facing)
            for other in filter(None, map(state.occupant.get, covered)):
                if other.is_hidden and other.team != unit.team:
                    reveal(state, other, self.roller)
                    self.note(unit.label, f"{other.setup.name} is in the way, so the correction is not made.")
                    return
        self.correct([correction], correction.unit, text)
