"""Tells a captain the players' secret objectives. Any other captain's orders could give those away."""

from collections.abc import Sequence
from copy import copy
from random import Random

from sheets.games.battlefleet.captains.captain import Captain
from sheets.games.battlefleet.engine.orders import Order
from sheets.games.battlefleet.engine.setup import with_secrets_told
from sheets.games.battlefleet.engine.state import Decision, State


def knowing_secrets(captain: Captain) -> Captain:
    """This is only for a captain that plays a whole side in its players' place."""

    def orders(view: State, decision: Decision, chance: Random) -> Sequence[Order]:
        if (setup := with_secrets_told(view.setup)) is not view.setup:
            view = copy(view)
            view.setup = setup
        return captain(view, decision, chance)

    return orders
