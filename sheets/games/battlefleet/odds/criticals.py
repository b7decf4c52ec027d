"""The critical table and the Game Effects phase."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from fractions import Fraction
from functools import cache
from math import comb
from operator import itemgetter

from sheets.dice.distribution import Distribution
from sheets.dice.sources import enumerate_outcomes
from sheets.games.battlefleet.rules.criticals import Condition, Systems, fire_change, repairs, suffered
from sheets.games.battlefleet.rules.numbers import CRITICAL_DIE

_FACES = CRITICAL_DIE.faces

# Fires change no other result, so each condition stands once, without them, with a weight for each number of fires.
_Weights = dict[Condition, dict[int, int]]


def criticals_odds(ship: Condition, systems: Systems, count: int) -> dict[str, Distribution[Hashable]]:
    weights: _Weights = {ship._replace(fires=0): {ship.fires: 1}}
    for _ in range(count):
        weights = _one_more(weights, systems)
    return _by_key(weights)


def effects_odds(ship: Condition, systems: Systems, reactor_rolls: int) -> dict[str, Distribution[Hashable]]:
    repaired = enumerate_outcomes(lambda table: repairs(table, ship._replace(fires=0), reactor_rolls))
    faces, fires, sides = Counter(map(fire_change, _FACES)), ship.fires, len(_FACES)
    weights = _empty()
    # Those with most criticals to come join first, and each round rolls one for all that have joined.
    for spread in range(fires, -1, -1):
        weights = _one_more(weights, systems)
        for out in range(fires - spread + 1):
            burning = fires - spread - out
            ways = (
                comb(fires, spread)
                * comb(fires - spread, out)
                * faces[1] ** spread
                * faces[-1] ** out
                * faces[0] ** burning
            )
            for condition, weight in repaired.weights.items():
                if not condition.explodes:
                    weights[condition][fires + spread - out] += weight * ways * sides ** (fires - spread)
    for condition, weight in repaired.weights.items():
        if condition.explodes:
            weights[condition][fires] += weight * sides ** (2 * fires)
    return _by_key(weights)


def reactor_ever_explodes(earlier_rolls: int = 0) -> Fraction:
    """Left alone, until it is repaired or explodes."""
    this_turn = enumerate_outcomes(lambda table: repairs(table, Condition(reactor=True), earlier_rolls))
    explodes, holds = (
        this_turn.chance(lambda ship: ship.explodes),
        this_turn.chance(lambda ship: ship.reactor and not ship.explodes),
    )
    return explodes + (holds * reactor_ever_explodes(earlier_rolls + 1) if holds else 0)


def _empty() -> _Weights:
    return defaultdict(lambda: defaultdict(int))


@cache
def _results(ship: Condition, systems: Systems) -> list[tuple[Condition, int, int]]:
    """Each next condition, the fires that it adds, and how many faces give it."""
    after = Counter(ship if ship.explodes else suffered(ship, systems, face)[1] for face in _FACES)
    return [(each._replace(fires=0), each.fires, faces) for each, faces in after.items()]


def _one_more(weights: _Weights, systems: Systems) -> _Weights:
    after = _empty()
    for ship, by_fires in weights.items():
        for condition, added, faces in _results(ship, systems):
            there = after[condition]
            for fires, weight in by_fires.items():
                there[fires + added] += weight * faces
    return after


def _by_key(weights: _Weights) -> dict[str, Distribution[Hashable]]:
    conditions = Distribution({ship: sum(by_fires.values()) for ship, by_fires in weights.items()})
    fires: Counter[Hashable] = Counter()
    for by_fires in weights.values():
        fires.update(by_fires)
    odds = {key: conditions.map(itemgetter(index)) for index, key in enumerate(Condition._fields)}
    return odds | {"fires": Distribution(fires)}
