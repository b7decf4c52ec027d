"""Weighs an attack on each enemy ship, after what the team has already sent at it."""

from collections import defaultdict

from sheets.games.battlefleet.captains.bearings import FAR
from sheets.games.battlefleet.captains.estimates import damage_chances, damage_each_turn
from sheets.games.battlefleet.captains.stakes import stakes_for, turns_left
from sheets.games.battlefleet.captains.veteran.leanings import leaning
from sheets.games.battlefleet.captains.veteran.prizes import Prize
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.engine.units import Unit
from sheets.games.battlefleet.rules.shot import Gun
from sheets.scenario.goals import Goal

_WHOLE_BATTLE = 4
"""Winning is worth this many times the prize's hull."""
_OUT_OF_REACH = {1: 0.03, 2: 0.2}
"""With so few turns left, a ship that cannot be wrecked in time keeps this share of its weight."""


class Targets:
    def __init__(self, view: State, team: str) -> None:
        self._view, self.team, self.stakes = view, team, stakes_for(view, team)
        self.attacker: Unit | None = None
        """An attack is worth more if this unit's player wants its target."""
        self._on_its_way: dict[str, float] = defaultdict(float)
        self._prizes: dict[str, Prize] = {}
        self._weights: dict[str, float] = {}

    def weight(self, ship: Unit) -> float:
        """Gives what one more of its hull boxes is worth, leaving aside the risk of wrecking a prize."""
        if ship.label not in self._weights:
            self._weights[ship.label] = self._work_out(ship)
        return self._weights[ship.label]

    def _work_out(self, ship: Unit) -> float:
        if ship.label in self.stakes.to_spare:
            return self.stakes.weight(ship)
        if ship.condition.captor and self._is_of_no_account(ship):
            return 0
        on_its_way = self._on_its_way[ship.label] + _rolled(ship)
        weight = self.stakes.to_damage(ship, on_its_way)
        if (least := _OUT_OF_REACH.get(turns_left(self._view))) and not self._damage_scores(ship):
            weight *= max(least, min(1.0, self._damage_to_come(ship) / max(1, ship.hull_left)) ** 2)
        return weight

    def _damage_scores(self, ship: Unit) -> bool:
        own = [each for each in self._view.setup.objectives if each.team == self.team]
        return not own or any(each.goal is Goal.DAMAGE and ship.label in each.points for each in own)

    def _damage_to_come(self, ship: Unit) -> float:
        """This is what the whole fleet could do to it before the battle ends."""
        own = (each for each in self._view.ships.values() if each.team == self.team)
        damage = sum([damage_each_turn(each.can, ship.can, min(FAR, each.at.distance(ship.at))) for each in own])
        return turns_left(self._view) * damage + ship.condition.casualties

    def _is_of_no_account(self, ship: Unit) -> bool:
        objectives = self._view.setup.objectives
        aims = (each for each in objectives if each.goal.is_about_enemies == (each.team == self.team))
        scores = not objectives or any(ship.label in each.points or not each.points for each in aims)
        return not (scores or ship.can.guns or ship.can.launches)

    def worth(self, ship: Unit, gun: Gun, hull: float, is_ciws: bool = False) -> float:
        """The attack is with this gun or warhead, and is worth that much `hull` on average, with its misses."""
        if ship.label not in self.stakes.to_spare or not hull:
            if self.attacker and self._view.setup.player_objectives:
                hull *= leaning(self._view, self.attacker, ship)
            return hull * self.weight(ship)
        gain = self._prize(ship).gain(damage_chances(gun, ship.stats.armor, hull, is_ciws))
        return gain * _WHOLE_BATTLE * ship.stats.hull * self.weight(ship)

    def add(self, ship: Unit, gun: Gun, hull: float, is_ciws: bool = False) -> None:
        """Notes that such an attack is on its way."""
        if ship.label in self.stakes.to_spare:
            self._prize(ship).take(damage_chances(gun, ship.stats.armor, hull, is_ciws))
        else:
            self._on_its_way[ship.label] += hull
            self._weights.pop(ship.label, None)

    def _prize(self, ship: Unit) -> Prize:
        if ship.label not in self._prizes:
            self._prizes[ship.label] = Prize(self._view, self.team, ship)
            self._prizes[ship.label].take([(_rolled(ship), 1.0)])
        return self._prizes[ship.label]


def _rolled(ship: Unit) -> int:
    """This damage takes effect when the phase ends."""
    return sum([hit.hull for hit in ship.hits]) if ship.hits else 0
