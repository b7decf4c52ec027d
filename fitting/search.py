"""Hunts for the design that wins most for its points.

Each line of the search holds one design, and the odds at which it can hold its own: how many points of bundled ships
to one of its own. A variation takes its place by winning at those odds, and most are dropped after one battle.
"""

from functools import partial
from random import Random
from statistics import fmean
from typing import NamedTuple

from fitting.archetypes import ARCHETYPES
from fitting.candidates import Candidate, at_random, design_of, varied
from fitting.trials import SIDES, fleet_of, play
from sheets.games.battlefleet.points.unpriced import why_unpriced

RANDOM_STARTS = 20
STAGES = (30, 50, 80)
"""Before each stage the weaker half of the lines is dropped. The others each get about this many battles."""
CONFIRMING_BATTLES = 24
_PLACING_STEPS = (1.35, 1.3, 1.25, 1.15, 1.1, 1.1)
_WINNING_LEAD = 4
_RAISE, _EASE = 1.1, 1.012
_USUAL_POINTS, _USUAL_SHIPS, _MOST_POINTS = 400, 6, 1000
"""A battle larger than usual counts as several. Only a line that starts above the most points may stay there."""


class Line(NamedTuple):
    origin: str
    candidate: Candidate
    odds: float = 1


class Finding(NamedTuple):
    line: Line
    share: float
    """This is from fresh battles at equal points."""


class Search:
    """`run` maps a function over the lines, and `trials` gathers every battle."""

    def __init__(self, weights, seed, run=map):
        self._weights, self._seed, self._run = weights, seed, run
        self.trials = []

    def findings(self, suspects, stages=STAGES):
        chance = Random(self._seed)
        randoms = (at_random(chance) for _ in range(RANDOM_STARTS))
        starts = [
            *ARCHETYPES.items(),
            *(("suspect", each) for each in suspects),
            *(("random", each) for each in randoms),
        ]
        lines = self._each(_placed, [Line(*start) for start in starts if _is_priced(start[1])])
        for battles in stages:
            stronger = sorted(lines, key=lambda line: -line.odds)[: (len(lines) + 1) // 2]
            lines = self._each(partial(_improved, battles), stronger)
        return self.confirmed(lines, CONFIRMING_BATTLES)

    def confirmed(self, lines, battles):
        return sorted(self._each(partial(_confirmed, battles), lines), key=lambda finding: -finding.share)

    def _each(self, work, lines):
        seeds = [f"{self._seed} {len(self.trials)} {number}" for number in range(len(lines))]
        done = list(self._run(partial(work, self._weights), lines, seeds))
        self.trials += [trial for _, trials in done for trial in trials]
        return [result for result, _ in done]


def _is_priced(candidate):
    return not why_unpriced(design_of(candidate).stats)


def _points(candidate, weights):
    ships, price = fleet_of(candidate, weights)
    return ships * price


def _battle(line, weights, seed, number):
    return play(line.candidate, weights, line.odds, SIDES[number % len(SIDES)], f"{seed} {number}")


def _placed(weights, line, seed):
    """Finds its odds roughly: they rise after a win, and fall after a loss."""
    trials = []
    for step in _PLACING_STEPS:
        trials.append(_battle(line, weights, seed, len(trials)))
        line = line._replace(odds=line.odds * step ** (2 * trials[-1].share - 1))
    return line, trials


def _improved(battles, weights, line, seed):
    chance, trials = Random(seed), []
    while battles > 0:
        rival = line._replace(candidate=varied(line.candidate, chance))
        points = _points(rival.candidate, weights)
        if not _is_priced(rival.candidate) or points > max(_MOST_POINTS, _points(line.candidate, weights)):
            continue
        lead = 0
        while 0 <= lead < _WINNING_LEAD:
            trials.append(_battle(rival, weights, seed, len(trials)))
            lead += {1: 1, 0.5: -0.5, 0: -1}[trials[-1].share]
            battles -= max(1, points / _USUAL_POINTS, trials[-1].ships / _USUAL_SHIPS)
        line = rival._replace(odds=line.odds * _RAISE) if lead > 0 else line._replace(odds=line.odds / _EASE)
    return line, trials


def _confirmed(battles, weights, line, seed):
    trials = [_battle(line._replace(odds=1), weights, seed, number) for number in range(battles)]
    return Finding(line, fmean(trial.share for trial in trials)), trials
