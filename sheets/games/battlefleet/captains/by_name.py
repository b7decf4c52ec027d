"""Lists the captains that players can ask for."""

from collections.abc import Mapping
from functools import partial

from sheets.games.battlefleet.captains.captain import Captain, random_captain
from sheets.games.battlefleet.captains.cards.captain import cards_captain
from sheets.games.battlefleet.captains.cards.tables import Difficulty
from sheets.games.battlefleet.captains.veteran import veteran_captain
from sheets.games.battlefleet.captains.veteran.plans import PLANS

CAPTAINS: Mapping[str, Captain] = {
    "veteran": veteran_captain,
    "cards": cards_captain,
    "cards-easier": partial(cards_captain, difficulty=Difficulty.EASIER),
    "cards-harder": partial(cards_captain, difficulty=Difficulty.HARDER),
    "random": random_captain,
}


def captain_named(name: str) -> Captain:
    """The veteran's name may be followed by a plan, as in 'veteran:close-in+guard'."""
    captain, _, plan = name.partition(":")
    return partial(veteran_captain, plan=PLANS[plan]) if plan else CAPTAINS[captain]
