"""Finds the weights under which the dearer fleet is likeliest to have won, and no design is a bargain."""

from pathlib import Path

import numpy as np
from scipy.optimize import least_squares
from scipy.special import expit, kl_div

from fitting.designs import COUNT
from fitting.evidence import Battles, Fleets, measured
from fitting.pairings import pairings
from fitting.trials import bundled
from sheets.games.battlefleet.points import fitted
from sheets.games.battlefleet.points.formula import parts_of
from sheets.games.battlefleet.points.weights import Weights

SEEDS = ("fit 1", "fit 2")
PAIRINGS, BATTLES = 2000, 3
GUESS = Weights()
KNOWN_PRICES = {
    "destroyer": 63,
    "monitor": 181,
    "star-carrier": 125,
    "valkyrie": 167,
    "galactica": 293,
    "pegasus": 375,
    "cylon-escort": 62,
    "cylon-battleship": 207,
    "old-basestar": 242,
    "basestar": 290,
    "command-basestar": 351,
}
"""Campaigns' budgets were set for these prices, so the fit leaves them only on good evidence."""
_AT_HALF_HULL = 0.72
"""This is the share of its price that a ship has kept with half its hull, which sets the cost of repairs."""
_PRICE_LEEWAY = 0.03
_TRIAL_WEIGHT = 0.05
"""A battle of the search counts for less than an ordinary one, since most of its designs are freaks."""
_BARGAIN_WEIGHT = 1.0
_USUAL_POWER = 5
_WEIGHT_LEEWAY = 0.5
_SOUND_DESIGNS = 0.85
"""The other candidates lose whatever they cost, which must not make their parts cheap for every design."""
_AT_MOST_1 = (
    "missile_exposure",
    "carrier_exposure",
    "hull_power",
    "craft_speed",
    "speed",
    "turn",
    "lumbering_speed",
    "least_agility",
)


def prices(seed, weights):
    return [parts_of(measured(("generated", seed, number)), weights).strength for number in range(COUNT)]


def training_pairings():
    return [each for seed in SEEDS for each in pairings(seed, prices(seed, GUESS), (1, 1.35), PAIRINGS, BATTLES)]


class Fit:
    """The odds of winning are taken to be a power of the ratio of the fleets' points. That power is fitted too."""

    def __init__(self, training, shares, trials):
        self._ordinary, self._battles = (
            Battles.of_pairings(training, shares),
            np.array([each.battles for each in training]),
        )
        self._trials = Battles.of_trials(trials)
        numbers = {}
        self._candidate_of = np.array([numbers.setdefault(each.candidate, len(numbers)) for each in trials])
        self._candidates = list(numbers)
        self._known = Fleets([[(name, 0)] for name in KNOWN_PRICES])
        self._damaged = Fleets([[(name, bundled(name).hull // 2)] for name in KNOWN_PRICES])

    def weights(self):
        """The search is over logarithms, so that nothing a ship can have is ever free."""
        highest = [0 if name in _AT_MOST_1 else np.inf for name in Weights._fields] + [np.inf] * 2
        start = np.log([*GUESS, _USUAL_POWER, _USUAL_POWER])
        best = least_squares(lambda logs: self._errors(np.exp(logs)), start, bounds=(-np.inf, highest), ftol=1e-4)
        return Weights(*(round(each, 3) for each in np.exp(best.x).tolist()[: len(GUESS)]))

    def suspects(self, weights, number):
        """Gives the candidates that have won most beyond what these weights expect."""
        surplus = self._surplus(_USUAL_POWER * self._trials.leads(weights))
        return [self._candidates[each] for each in np.argsort(-surplus)[:number]]

    def _errors(self, values):
        *weights, ordinary_power, trial_power = values
        weights = Weights(*weights)
        leads = self._trials.leads(weights)
        known = self._known.log_strengths(weights)
        drift = known - np.log(list(KNOWN_PRICES.values()))
        return np.concatenate(
            [
                np.sqrt(self._battles)
                * _surprise(expit(ordinary_power * self._ordinary.leads(weights)), self._ordinary.shares),
                np.sqrt(_TRIAL_WEIGHT) * _surprise(_SOUND_DESIGNS * expit(trial_power * leads), self._trials.shares),
                np.sqrt(_BARGAIN_WEIGHT) * np.maximum(0, self._surplus(_USUAL_POWER * leads)),
                (drift - drift.mean()) / _PRICE_LEEWAY,
                (self._damaged.log_strengths(weights) - known - np.log(_AT_HALF_HULL)) / _PRICE_LEEWAY,
                np.log(np.divide(weights, GUESS))
                / _WEIGHT_LEEWAY,  # a weight with little evidence stays near its guess
            ]
        )

    def _surplus(self, log_odds):
        """Gives each candidate's wins beyond those expected, in standard errors, and less if its battles were few."""
        wins = np.bincount(self._candidate_of, self._trials.shares - expit(log_odds))
        return wins / np.sqrt(np.bincount(self._candidate_of) / 4 + 2)


def _surprise(chances, shares):
    """The least squares of these are the greatest likelihood."""
    chances = np.clip(chances, 1e-9, 1 - 1e-9)
    return np.sign(shares - chances) * np.sqrt(2 * (kl_div(shares, chances) + kl_div(1 - shares, 1 - chances)).clip(0))


def write_weights(weights):
    path = Path(fitted.__file__)
    lines = "".join(f"    {name}={value},\n" for name, value in weights._asdict().items())
    path.write_text(f"{path.read_text().partition('WEIGHTS =')[0]}WEIGHTS = Weights(\n{lines})\n")
