"""Sets a candidate against fleets of bundled ships."""

from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from fitting.candidates import Candidate, design_of
from fitting.designs import designs_from
from sheets import limits
from sheets.catalog.scenario_copy import copies_of, read_copy
from sheets.games.battlefleet import simulator
from sheets.games.battlefleet.points.prices import unrounded

SIDES = tuple(simulator.WARSHIPS)
MOST_SHIPS = 12
_DRAWS, _CLOSE_ENOUGH = 12, 1.03


class Trial(NamedTuple):
    """This is one battle. It holds no prices, so it serves every later fit."""

    candidate: Candidate
    ships: int
    enemies: tuple[tuple[str, int], ...]
    """Each is a bundled ship's name and its starting damage."""
    share: float


@cache
def bundled(name):
    return designs_from([{"name": name, "extends": f"battlefleet/{name}"}])[0]


@cache
def bundled_state(name, damage=0):
    return bundled(name).state(bundled(name).condition(damage))


def price_of(state, weights):
    return max(1, round(unrounded(state, weights)))


def fleet_of(candidate, weights):
    """Gives how many ships the candidate takes, and the points of each."""
    price = price_of(design_of(candidate).state(), weights)
    return min(MOST_SHIPS, max(1, round(candidate.fleet_points / price))), price


def play(candidate, weights, odds, side, seed):
    """The bundled fleet has `odds` times the candidate's points, and the usual veteran."""
    ships, price = fleet_of(candidate, weights)
    enemies = _bundled_fleet(side, odds * ships * price, weights, Random(seed))
    designs = [design_of(candidate), *(bundled(name) for name, _ in enemies)]
    references, used = copies_of(designs, "battlefleet")
    forces = [{"ship": references[id(designs[0])], "side": "Blue", "count": ships}]
    forces += [{"ship": references[id(bundled(name))], "side": "Red", "damage": damage} for name, damage in enemies]
    scenario = read_copy([{"kind": "scenario", "name": "Trial", "forces": forces}, *used], Path("trial"))
    captains = {"Blue": candidate.captain, "Red": "veteran"}
    winner = simulator.simulation(scenario, captains, limits.OPEN_ENDED_TURNS).play(seed).winner
    return Trial(candidate, ships, enemies, {"Blue": 1, None: 0.5, "Red": 0}[winner])


def _bundled_fleet(side, points, weights, chance):
    """If no fleet of whole ships comes close, one ship starts with damage. The fleet never has fewer points."""

    def price(name, damage=0):
        return price_of(bundled_state(name, damage), weights)

    def draw():
        names = []
        while sum(map(price, names)) < points:
            names.append(chance.choice(simulator.WARSHIPS[side]))
        return names

    last, *others = min(
        (draw() for _ in range(_DRAWS)), key=lambda names: max(_CLOSE_ENOUGH * points, sum(map(price, names)))
    )[::-1]
    wanted, damage = points - sum(map(price, others)), 0
    if price(last) - wanted > (_CLOSE_ENOUGH - 1) * points:
        damage = max(each for each in range(bundled(last).hull) if price(last, each) >= wanted)
    return (*((name, 0) for name in others), (last, damage))
