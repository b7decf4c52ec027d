"""Finds the weights under which the dearer fleet is likeliest to have won."""

from math import log
from pathlib import Path

from scipy.optimize import minimize
from scipy.special import log_expit

from fitting.designs import generated_designs
from fitting.pairings import pairings
from sheets.games.battlefleet.points import fitted
from sheets.games.battlefleet.points.formula import Weights, parts_of
from sheets.games.battlefleet.points.measures import measures_of

SEEDS = ("fit 1", "fit 2")
PAIRINGS, BATTLES = 2000, 3
_GUESS = Weights(2.5, 0.8, 0.6, 0.1, 1, 2.5, 0.05, 0.15, 1.5, 0.15, 0.4, 0.1, 0.2, 0.9, 0.1, 0.15, 0, 0.02, 0.5)
"""This picks fleets that are roughly even, and is where the search starts, so a fit never depends on the last one."""
_MAY_BE_NEGATIVE = ("network",)


def measures(seed):
    return [measures_of(design.state()) for design in generated_designs(seed)]


def prices(all_measures, weights):
    return [parts_of(each, weights).strength for each in all_measures]


def training_pairings():
    return [
        each for seed in SEEDS for each in pairings(seed, prices(measures(seed), _GUESS), (1, 1.35), PAIRINGS, BATTLES)
    ]


def fitted_weights(training, shares):
    """The odds of winning are taken to be a power of the ratio of the fleets' points. That power is fitted too."""
    measured = {seed: measures(seed) for seed in SEEDS}

    def surprise(values):
        *weights, power = values
        priced = {seed: prices(each, Weights(*weights)) for seed, each in measured.items()}
        total = 0
        for (seed, first, second, _), share in zip(training, shares, strict=True):
            lead = power * log(sum(priced[seed][each] for each in first) / sum(priced[seed][each] for each in second))
            total -= log_expit(-lead) + share * lead
        return total

    bounds = [(-0.5 if name in _MAY_BE_NEGATIVE else 0, 5) for name in Weights._fields]
    best = minimize(
        lambda values: surprise(values.tolist()), [*_GUESS, 5], bounds=[*bounds, (1, 30)], method="L-BFGS-B"
    )
    return Weights(*(round(each, 3) for each in best.x.tolist()[:-1]))


def write_weights(weights):
    path = Path(fitted.__file__)
    lines = "".join(f"    {name}={value},\n" for name, value in weights._asdict().items())
    path.write_text(f"{path.read_text().partition('WEIGHTS =')[0]}WEIGHTS = Weights(\n{lines})\n")
