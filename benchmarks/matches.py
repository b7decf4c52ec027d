"""Plays a bundled battle between captains that players cannot ask for."""

from functools import cache
from multiprocessing import get_context

from sheets import limits
from sheets.balance.runs import available_cores
from sheets.catalog.loader import Loader
from sheets.games.battlefleet import simulator
from sheets.lookup.arguments import first_of_kind
from sheets.scenario.scenario import Scenario

BATTLES = (
    *("first-contact", "ragnar", "boarding-action", "fleet-action", "scar"),
    *("the-hub", "thirty-three", "scorpion-shipyards", "new-caprica", "resurrection-ship"),
)
TEAMS = ("Colonial", "Cylon")
_playing = None


@cache
def _simulation(battle):
    return simulator.simulation(first_of_kind(battle, Loader(), Scenario), {}, limits.OPEN_ENDED_TURNS)


def _winner(seed):
    return _playing.play(seed).winner


def share(battle, team, captain, opponent, battles, seed=1):
    """Gives the share of the team that the first captain plays. Workers are forked, so a captain need not pickle."""
    global _playing
    _playing = _simulation(battle)._replace(captains=dict.fromkeys(TEAMS, opponent) | {team: captain})
    with get_context("fork").Pool(available_cores()) as pool:
        winners = pool.map(_winner, [f"match {seed}/{number}" for number in range(battles)])
    return (winners.count(team) + winners.count(None) / 2) / battles
