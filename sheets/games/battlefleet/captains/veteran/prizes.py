"""Weighs damage to a ship that is wanted as a prize: each box makes its capture likelier, but a wreck ends all that."""

from functools import lru_cache
from math import ceil, exp

from sheets.games.battlefleet.captains.estimates import DamageOdds, damage_each_turn, turns_to_live
from sheets.games.battlefleet.captains.stakes import turns_left
from sheets.games.battlefleet.engine.scoring import scores
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.engine.units import Location, Unit
from sheets.games.battlefleet.odds.contests import mean_casualties
from sheets.games.battlefleet.rules.damage import casualties_to_capture
from sheets.games.battlefleet.rules.numbers import BOARDING_DICE
from sheets.scenario.goals import Goal, Reward

_DRAW = 0.5
_OTHER_HOPES = 0.55
_GETS_ABOARD = 0.6
_BOARDER_LIVES = 0.62
"""About this share of the boarders live through each round."""
_FOR_EACH_BOX = 0.004
"""Where nothing else tells two results apart, more damage is better."""


class Prize:
    """It holds the team's prospects, from 0 for a loss to 1 for a win, for each amount of further damage."""

    def __init__(self, view: State, team: str, ship: Unit) -> None:
        own = [each for each in view.ships.values() if each.team == team]
        lasts = max((turns_to_live(view, each) for each in own), default=0)
        turns = int(min(turns_left(view) - 1, lasts))
        objectives = [each for each in view.setup.objectives if each.team == team and ship.label in each.points]
        is_a_draw = any(each.goal is Goal.WRECK and each.result is Reward.DRAW for each in objectives)
        is_wanted = any(each.goal is Goal.CAPTURE for each in objectives)
        self._prospects = _prospects(
            ship.hull_left,
            ship.condition.casualties,
            round(_casualties_to_come(view, team, ship, turns)) if is_wanted else 0,
            round(turns * sum(damage_each_turn(each.can, ship.can) for each in own)),
            _DRAW if is_a_draw else 0,
            _has_other_hopes(view, team, ship, turns),
        )
        self._taken = {0: 1.0}
        """These are the odds of the damage that is on its way."""

    def gain(self, odds: DamageOdds) -> float:
        """Gives how far one more attack raises the team's prospects."""
        prospects, wreck = self._prospects, len(self._prospects) - 1
        return sum(
            [
                so_far * chance * (prospects[min(wreck, taken + damage)] - prospects[taken])
                for taken, so_far in self._taken.items()
                for damage, chance in odds
            ]
        )

    def take(self, odds: DamageOdds) -> None:
        after: dict[int, float] = {}
        wreck = len(self._prospects) - 1
        for taken, so_far in self._taken.items():
            for damage, chance in odds:
                total = min(wreck, taken + damage)
                after[total] = after.get(total, 0) + so_far * chance
        self._taken = after


def _has_other_hopes(view: State, team: str, prize: Unit, turns: int) -> bool:
    """Tells whether it may still win without the capture, or at least will not lose when time runs out."""
    wins = [each for each in view.setup.objectives if each.result is Reward.WIN]
    if turns > 1 and any(each.team == team and prize.label not in each.points for each in wins):
        return True
    points = scores(view)
    is_behind = not turns and points.get(team, 0) < max(points.values(), default=0)
    return not is_behind and not any(each.team != team and each.goal is Goal.SURVIVE for each in wins)


@lru_cache(maxsize=4096)
def _prospects(
    hull: int, casualties: int, casualties_to_come: int, damage_to_come: int, wreck: float, has_other_hopes: bool
) -> list[float]:
    prospects = []
    for left in range(hull, 0, -1):
        needed = casualties_to_capture(left) - casualties
        # Later fire can safely take off about half of what is left.
        helped = min(damage_to_come / 2, left / 2, needed - 1)
        captures = _chance_to_reach(needed - helped, casualties_to_come)
        wrecks_later = min(1.0, _chance_to_reach(left, damage_to_come) + _FOR_EACH_BOX * (hull - left))
        otherwise = _OTHER_HOPES if has_other_hopes else wreck * wrecks_later
        prospects.append(captures + (1 - captures) * otherwise)
    return [*prospects, wreck]


def _chance_to_reach(needed: float, mean: int) -> float:
    """This is a rough curve for a total of many dice."""
    if needed <= 0 or not mean:
        return float(needed <= 0)
    return 0.95 / (1 + exp(min(50, (needed - mean) / (1 + 0.35 * mean))))


def _casualties_to_come(view: State, team: str, ship: Unit, rounds: int) -> float:
    """Boarders fight one round at the start of each later turn."""
    defenders = ship.ship.troop_die
    aboard = (party for party in ship.condition.boarders if party.team == team)
    total = sum(mean_casualties(each.die, defenders) * each.dice / BOARDING_DICE for each in aboard) * _share_in(rounds)
    for squadron in view.units.values():
        if squadron.is_capital or squadron.team != team or not squadron.can.boards:
            continue
        carrier, speed = view.ships.get(squadron.setup.carrier or ""), max(1, squadron.stats.engines.speed)
        if squadron.location is Location.ON_THE_MAP:
            delay = ceil(squadron.at.distance(ship.at) / speed) - 1
        elif carrier and (squadron.location is Location.ABOARD or squadron.setup.respawns):
            delay = ceil(carrier.at.distance(ship.at) / speed) - 1
        else:
            continue
        trips = range(delay, rounds, delay + 2) if carrier and squadron.setup.respawns else [delay]
        party = _GETS_ABOARD * mean_casualties(squadron.stats.troop_die, defenders)
        total += sum(party * _share_in(rounds - arrival) for arrival in trips)
    return total


def _share_in(rounds: int) -> float:
    return 1 - _BOARDER_LIVES ** max(0, rounds)
