"""Keeps a captain's mistake from blocking a battle that people play: another captain gives the order instead.

Each mistake is a warning, which the tests treat as an error.
"""

import warnings
from collections.abc import Callable, Sequence
from random import Random

from sheets.games.battlefleet.captains.captain import Captain
from sheets.games.battlefleet.captains.cards.captain import cards_captain
from sheets.games.battlefleet.captains.veteran import veteran_captain
from sheets.games.battlefleet.engine.engine import legal_orders
from sheets.games.battlefleet.engine.orders import IllegalOrder, Order, Pass
from sheets.games.battlefleet.engine.state import Decision, State

MISTAKE = "A computer captain made a mistake"
_STAND_INS: tuple[Captain, ...] = (veteran_captain, cards_captain)


def ask_captain(
    captain: Captain, state: State, labels: Sequence[str], chance: Random, give: Callable[[list[Order]], None]
) -> None:
    """Hands `give` the captain's orders for these units. It raises `IllegalOrder` at the first that is illegal."""
    decision = state.decision
    assert decision
    for each in dict.fromkeys((captain, *_STAND_INS)):
        try:
            orders = _orders_from(each, state, decision._replace(waiting=list(labels)), chance)
        except Exception as mistake:
            _warn_of(mistake)
            continue
        try:
            return give(orders)
        except IllegalOrder as mistake:
            _warn_of(mistake)
        if not (labels := [label for label in labels if label in decision.waiting]):
            return None
    return give(legal_orders(state, labels[0])[-1:])  # this is to pass, wherever a unit may


def ask_for_one_order(captain: Captain, state: State, label: str, chance: Random) -> Order:
    """This is for a decision in which `legal_orders` lists all that a unit may do. Nothing is carried out."""
    legal, chosen = legal_orders(state, label), list[Order]()

    def choose(orders: list[Order]) -> None:
        if orders[0] not in legal:
            raise IllegalOrder("battle")
        chosen.append(orders[0])

    ask_captain(captain, state, [label], chance, choose)
    return chosen[0]


def _orders_from(captain: Captain, state: State, decision: Decision, chance: Random) -> list[Order]:
    """A captain's last order, for all to pass, must not bind the units that it does not command."""
    labels, orders = list(decision.waiting), captain(state.view(decision.team), decision, chance)
    own = [each for order in orders for each in (map(Pass, labels) if order == Pass() else [order])]
    if not own or any(order.unit not in labels for order in own):
        raise ValueError(f"It gave {own} for the units {labels}.")
    return own


def _warn_of(mistake: Exception) -> None:
    warnings.warn(f"{MISTAKE}, and another has stood in for it: {mistake!r}", RuntimeWarning, stacklevel=1)
