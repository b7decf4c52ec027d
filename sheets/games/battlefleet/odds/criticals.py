"""Works out the exact odds of the critical table and of the Game Effects phase."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from fractions import Fraction
from functools import cache
from math import comb
from operator import attrgetter

from sheets.dice.distribution import Distribution
from sheets.dice.sources import enumerate_outcomes
from sheets.games.battlefleet.rules.criticals import CriticalState, Systems, apply_critical, fire_change, repairs
from sheets.games.battlefleet.rules.numbers import CRITICAL_DIE

RESULT_KEYS = ("flight", "bridge", "reactor", "fires", "specials_lost", "weapons_lost", "explodes")
_SIDES = len(CRITICAL_DIE.faces)
_FIRE_FACES = Counter(map(fire_change, CRITICAL_DIE.faces))

Odds = dict[str, Distribution[Hashable]]


class _StateWeights:
    """Holds the weight of each state. Fires change no other result, so they are counted apart to keep states few."""

    def __init__(self) -> None:
        self._weights: dict[CriticalState, dict[int, int]] = defaultdict(lambda: defaultdict(int))

    def add(self, ship: CriticalState, fires: int, weight: int) -> None:
        self._weights[ship._replace(fires=0)][fires] += weight

    def after_a_critical(self, systems: Systems) -> "_StateWeights":
        """Every weight grows by the sides of the die, even that of a ship which has exploded and rolls no more."""
        after = _StateWeights()
        for ship, by_fires in self._weights.items():
            for next_ship, new_fires, faces in _next_states(ship, systems):
                next_by_fires = after._weights[next_ship]
                for fires, weight in by_fires.items():
                    next_by_fires[fires + new_fires] += weight * faces
        return after

    def odds(self) -> Odds:
        states = Distribution({ship: sum(by_fires.values()) for ship, by_fires in self._weights.items()})
        fires: Counter[Hashable] = Counter()
        for by_fires in self._weights.values():
            fires.update(by_fires)
        return {key: Distribution(fires) if key == "fires" else states.map(attrgetter(key)) for key in RESULT_KEYS}


def criticals_odds(ship: CriticalState, systems: Systems, count: int) -> Odds:
    states = _StateWeights()
    states.add(ship, ship.fires, 1)
    for _ in range(count):
        states = states.after_a_critical(systems)
    return states.odds()


def effects_odds(ship: CriticalState, systems: Systems) -> Odds:
    repaired = enumerate_outcomes(lambda roller: repairs(roller, ship)).weights
    states, fires = _StateWeights(), ship.fires
    # Each fire that spreads is a critical. The cases with most of them join first, so that one pass rolls for all.
    for spreading in range(fires, -1, -1):
        states = states.after_a_critical(systems)
        for going_out in range(fires - spreading + 1):
            unrolled_criticals = _SIDES ** (fires - spreading)
            ways = _ways_for_fires(fires, spreading, going_out) * unrolled_criticals
            for state, weight in repaired.items():
                if not state.explodes:
                    states.add(state, fires + spreading - going_out, weight * ways)
    for state, weight in repaired.items():
        if state.explodes:  # it rolls neither for its fires nor for their criticals
            states.add(state, fires, weight * _SIDES ** (2 * fires))
    return states.odds()


def reactor_ever_explodes(earlier_rolls: int = 0) -> Fraction:
    """Gives the chance that a damaged reactor, left alone, explodes before it is repaired."""
    damaged = CriticalState(reactor=True, reactor_rolls=earlier_rolls)
    this_turn = enumerate_outcomes(lambda roller: repairs(roller, damaged))
    explodes = this_turn.chance(lambda ship: ship.explodes)
    holds = this_turn.chance(lambda ship: ship.reactor and not ship.explodes)
    return explodes + holds * reactor_ever_explodes(earlier_rolls + 1) if holds else explodes


def _ways_for_fires(fires: int, spreading: int, going_out: int) -> int:
    """Counts the throws of the fires' dice in which just so many spread and so many go out."""
    burning_on = fires - spreading - going_out
    orders = comb(fires, spreading) * comb(fires - spreading, going_out)
    faces: int = _FIRE_FACES[1] ** spreading * _FIRE_FACES[-1] ** going_out * _FIRE_FACES[0] ** burning_on
    return orders * faces


@cache
def _next_states(ship: CriticalState, systems: Systems) -> list[tuple[CriticalState, int, int]]:
    """Gives each state after one critical, the fires that it adds, and how many faces lead to it."""
    after = Counter(ship if ship.explodes else apply_critical(ship, systems, face)[1] for face in CRITICAL_DIE.faces)
    return [(state._replace(fires=0), state.fires, faces) for state, faces in after.items()]
