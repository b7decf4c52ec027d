"""The search for bargains keeps working as the ship files and the formula change."""

from math import exp
from random import Random

import pytest

from fitting.archetypes import ARCHETYPES
from fitting.candidates import at_random, design_of, varied
from fitting.evidence import Battles
from fitting.trials import SIDES, bundled_state, fleet_of, play, price_of
from sheets.games.battlefleet.points.fitted import WEIGHTS


def test_every_archetype_has_a_price_and_can_be_varied():
    chance = Random(1)
    for candidate in ARCHETYPES.values():
        assert design_of(candidate).worth().number == fleet_of(candidate, WEIGHTS)[1]
        assert design_of(varied(candidate, chance)).hull > 0
    assert len({design_of(at_random(chance)).stats for _ in range(10)}) == 10


def test_a_trial_is_at_equal_points_and_the_fit_prices_it_the_same_way():
    names = "all guns", "long reach", "fast boarders"
    trials = [play(ARCHETYPES[name], WEIGHTS, 1, side, "1") for name in names for side in SIDES]
    for trial, lead in zip(trials, Battles.of_trials(trials).leads(WEIGHTS), strict=True):
        own = trial.ships * fleet_of(trial.candidate, WEIGHTS)[1]
        enemy = sum(price_of(bundled_state(*each), WEIGHTS) for each in trial.enemies)
        assert own <= enemy <= 1.04 * own
        assert exp(lead) == pytest.approx(own / enemy, rel=0.01)
