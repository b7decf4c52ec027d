"""Holds battles as arrays, so that a set of weights can be tried on all of them at once."""

from functools import cache
from itertools import zip_longest

import numpy as np
from scipy.sparse import csr_array

from fitting.candidates import Candidate, design_of
from fitting.designs import generated_designs
from fitting.trials import bundled_state
from sheets.games.battlefleet.points.formula import parts_of
from sheets.games.battlefleet.points.measures import Extremes, Launchers, Measures, Squadrons, measures_of


@cache
def measured(ship):
    """A ship is a candidate, a seed with the number of one of its designs, or a bundled ship with its damage."""
    match ship:
        case Candidate():
            return measures_of(design_of(ship).state())
        case ("generated", seed, number):
            return measures_of(generated_designs(seed)[number].state())
        case _:
            return measures_of(bundled_state(*ship))


class Fleets:
    def __init__(self, fleets):
        ships = [ship for fleet in fleets for ship in fleet]
        columns = {ship: number for number, ship in enumerate(dict.fromkeys(ships))}
        rows = [number for number, fleet in enumerate(fleets) for _ in fleet]
        self._counts = csr_array((np.ones(len(ships)), (rows, [columns[ship] for ship in ships])))
        self._measures = _as_arrays([measured(ship) for ship in columns])

    def log_strengths(self, weights):
        return np.log(self._counts @ parts_of(self._measures, weights).strength)


class Battles:
    """Each is between a first and a second fleet, and has the first one's share."""

    def __init__(self, firsts, seconds, shares):
        self._firsts, self._seconds, self.shares = Fleets(firsts), Fleets(seconds), np.array(shares, float)

    @classmethod
    def of_pairings(cls, pairings, shares):
        def fleet(pairing, numbers):
            return [("generated", pairing.seed, number) for number in numbers]

        return cls(
            [fleet(each, each.first) for each in pairings], [fleet(each, each.second) for each in pairings], shares
        )

    @classmethod
    def of_trials(cls, trials):
        fleets = [[each.candidate] * each.ships for each in trials]
        return cls(fleets, [each.enemies for each in trials], [each.share for each in trials])

    def leads(self, weights):
        """Gives the logarithm of the ratio of the fleets' points."""
        return self._firsts.log_strengths(weights) - self._seconds.log_strengths(weights)


def _as_arrays(ships):
    """Gives one `Measures` whose every number is an array over the ships."""

    def arrays(rows):
        return [np.array(column, float) for column in zip(*rows, strict=True)]

    def lines(kind, of_each_ship):
        return tuple(kind(*arrays(line)) for line in zip_longest(*of_each_ship, fillvalue=kind()))

    return Measures(*arrays(ship._replace(guns=0, extremes=0, launchers=0, squadrons=0) for ship in ships))._replace(
        guns=arrays(ship.guns for ship in ships),
        extremes=Extremes(*arrays(ship.extremes for ship in ships)),
        launchers=lines(Launchers, [ship.launchers for ship in ships]),
        squadrons=lines(Squadrons, [ship.squadrons for ship in ships]),
    )
