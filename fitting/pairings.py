"""Picks pairs of fleets, and has veterans play them in open space."""

from random import Random
from typing import NamedTuple

from fitting.designs import COUNT, generated_designs
from sheets import limits
from sheets.balance.fleets import meeting_of
from sheets.catalog import registry
from sheets.scenario.battle import ShipInPlay

MOST_SHIPS = 4


class Pairing(NamedTuple):
    seed: str
    """The fleets hold the numbers of the designs that this seed gives."""
    first: tuple[int, ...]
    second: tuple[int, ...]
    battles: int


def pairings(seed, prices, ratios, number, battles):
    """The first fleet costs between the two ratios times the second."""
    chance, found = Random(f"{seed} {ratios}"), []
    while len(found) < number:
        first, second = (tuple(chance.choices(range(COUNT), k=chance.randint(1, MOST_SHIPS))) for _ in range(2))
        if ratios[0] <= sum(prices[each] for each in first) / sum(prices[each] for each in second) <= ratios[1]:
            found.append(Pairing(seed, first, second, battles))
    return found


def shares(all_pairings, run):
    """Gives each first fleet's share of the battles, with draws as half."""
    return list(run(_share, all_pairings))


def _share(pairing):
    designs = generated_designs(pairing.seed)
    scenario = meeting_of(
        *([ShipInPlay.as_built(designs[each]) for each in fleet] for fleet in (pairing.first, pairing.second))
    )
    captains = dict.fromkeys(scenario.teams, "veteran")
    simulation = registry.simulator(scenario.game).simulation(scenario, captains, limits.OPEN_ENDED_TURNS)
    winners = [simulation.play(f"{pairing} {number}").winner for number in range(pairing.battles)]
    return (winners.count(scenario.teams[0]) + winners.count(None) / 2) / pairing.battles
