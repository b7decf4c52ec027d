"""Tries a side's orders out on a copy of the battle, so that the screen lists only what will happen."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random

from sheets.dice.dice import Dice
from sheets.dice.roller import DiceRoller
from sheets.games.battlefleet.captains.captain import Captain
from sheets.games.battlefleet.captains.stand_ins import ask_captain
from sheets.games.battlefleet.engine.choices import CHOICES
from sheets.games.battlefleet.engine.engine import apply, legal_orders
from sheets.games.battlefleet.engine.events import ShipMoved
from sheets.games.battlefleet.engine.orders import IllegalOrder, MoveMissiles, MoveShip, Order, Pass
from sheets.games.battlefleet.engine.ship_movement import end_of
from sheets.games.battlefleet.engine.state import Choice, State
from sheets.games.battlefleet.engine.units import Unit

_DECIDED_BY_DICE = (
    Choice.ORDER_EFFECTS,
    Choice.ATTACK,
    Choice.FIRE_BACK,
    Choice.DESTROY_WEAPON,
    Choice.DESTROY_SPECIAL,
)
"""What follows from these orders cannot be known beforehand, so they are only checked."""


class LowestDice:
    """A ship that meets missiles on its way is taken to survive them."""

    def roll(self, dice: Dice, purpose: str) -> list[int]:
        return [faces[0] for faces in dice.faces]


def ship_in_the_way(state: State, order: Order) -> Unit | None:
    """Gives the other ship that stands where this move would end."""
    if not isinstance(order, MoveShip):
        return None
    ship = state.units[order.unit]
    covered = ship.would_cover(end_of(state, ship, order), order.facing)
    return next((other for other in map(state.ship_at, covered) if other and other is not ship), None)


class Trial:
    def __init__(self, view: State, orders: Iterable[Order] = ()) -> None:
        self.state, self._roller = view.copy(), DiceRoller(LowestDice())
        assert self.state.decision
        self._decision, self._depth = self.state.decision, len(view.to_do)
        self.orders: list[Order] = []
        self.add_legal(orders)

    def orders_of(self, label: str) -> list[Order]:
        """Leaves out its pass."""
        return [order for order in self.orders if order.unit == label and not isinstance(order, Pass)]

    def move_of(self, label: str) -> ShipMoved:
        events = (entry.event for entry in self._roller.log)
        return next(each for each in events if isinstance(each, ShipMoved) and each.unit == label)

    def add_legal(self, orders: Iterable[Order]) -> bool:
        """Tells whether any of them was legal."""
        before = len(self.orders)
        for order in orders:
            with suppress(IllegalOrder):
                self._add(order)
        return len(self.orders) > before

    def add_all_for_a_piece(self, orders: Sequence[Order]) -> bool:
        """The piece does nothing more afterwards."""
        if is_added := self.add_legal(orders):
            self.add_legal([Pass(orders[0].unit)])
        return is_added

    def ask(self, captain: Captain, labels: Sequence[str]) -> None:
        """The captain gives orders to those of these pieces that still need some."""

        def add(orders: list[Order]) -> None:
            for order in orders:
                if order.unit in self._decision.waiting or not isinstance(order, Pass):
                    self._add(order)

        chance = Random(0)
        while waiting := [label for label in labels if label in self._decision.waiting]:
            ask_captain(captain, self.state, waiting, chance, add)

    def _add(self, order: Order) -> None:
        choice, waiting = self._decision.choice, self._decision.waiting
        if order.unit not in waiting:
            raise IllegalOrder(CHOICES[choice].rule)
        if isinstance(order, MoveMissiles) and order.count is None:  # it may be what is left of a split salvo
            order = replace(order, count=self.state.salvos[order.unit].count)
        if choice not in _DECIDED_BY_DICE:
            apply(self.state, order, self._roller)
            del self.state.to_do[self._depth :]  # damage, and squadrons to push aside, which change no order
        elif order in legal_orders(self.state, order.unit):
            waiting.remove(order.unit)
        else:
            raise IllegalOrder(CHOICES[choice].rule)
        self.orders.append(order)
