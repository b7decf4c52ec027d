"""Leans a unit toward what its own player wants. The side's stakes still set what each target is worth."""

from collections import defaultdict
from functools import lru_cache

from sheets.games.battlefleet.captains.stakes import Stance
from sheets.games.battlefleet.engine.scoring import has_lost
from sheets.games.battlefleet.engine.setup import Objective, Setup
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.engine.units import Unit
from sheets.scenario.goals import Goal

_MOST_LEANING = 0.75
"""The target that gives a player most points is worth this much more than it is to the side."""
_CARE = 2.0


def leaning(view: State, unit: Unit, target: Unit) -> float:
    """Gives how many times its usual worth an attack on the target has for this unit."""
    if not view.setup.player_objectives:
        return 1
    shares = [
        share
        for objective, share in _aims(view.setup).get((unit.setup.player, target.label), ())
        if objective.goal.is_about_enemies and objective.team == unit.team and not has_lost(target, objective.special)
        if objective.goal is not Goal.CAPTURE or unit.can.boards  # gunfire would only wreck the prize
    ]
    return 1 + _MOST_LEANING * max(shares, default=0)


def care(view: State, unit: Unit) -> float:
    """Gives how many times its usual worth a unit has, if its player must keep it."""
    if not view.setup.player_objectives:
        return 1
    aims = _aims(view.setup).get((unit.setup.player, unit.label), ())
    is_to_keep = any(each.team == unit.team and (each.turn or view.turn) >= view.turn for each, _ in aims)
    return _CARE if is_to_keep else 1


def own_stance(view: State, ship: Unit, for_the_side: Stance) -> Stance:
    """A ship that its player must keep still takes risks when its side has to attack."""
    return Stance.KEEP_THE_LEAD if for_the_side is Stance.FIGHT and care(view, ship) > 1 else for_the_side


def special_wanted(view: State, team: str, enemy: Unit) -> str | None:
    """Gives a special that still works, and whose loss would score for one of the team's players."""
    for each in view.setup.player_objectives:
        is_an_aim = each.team == team and not each.is_secret and each.goal is Goal.WRECK and enemy.label in each.points
        if is_an_aim and each.special and not has_lost(enemy, each.special):
            return each.special
    return None


@lru_cache(maxsize=32)
def _aims(setup: Setup) -> dict[tuple[str | None, str], list[tuple[Objective, float]]]:
    """For a player and a unit, gives the objectives about it, each as a share of that player's richest one."""
    known = [each for each in setup.player_objectives if not each.is_secret and each.goal is not Goal.HOLD]
    hulls = {unit.label: unit.type.stats.hull for unit in setup.units}
    worths = [
        (each, label, points * (hulls[label] if each.goal is Goal.DAMAGE else 1))
        for each in known
        for label, points in each.points.items()
    ]
    most: dict[str | None, int] = defaultdict(int)
    for each, _, worth in worths:
        most[each.player] = max(most[each.player], worth)
    aims = defaultdict(list)
    for each, label, worth in worths:
        aims[each.player, label].append((each, worth / most[each.player]))
    return dict(aims)
