"""Boarding and infiltration."""

from collections import Counter, defaultdict
from fractions import Fraction
from math import lcm

from sheets.dice.dice import Die
from sheets.dice.distribution import Distribution, binomial, total_of
from sheets.games.battlefleet.rules.contests import Boarding, clash, infiltration_dice, shuts_down
from sheets.games.battlefleet.rules.numbers import FIREWALL_DICE

_Round = dict[tuple[int, int], int]
"""The weight of each number of casualties and of surviving boarders."""


def _rounds(attacker: Die, defender: Die, most_boarders: int) -> list[_Round]:
    """One round, for each number of boarders from 0."""
    one = Counter(clash(ours, theirs) for ours in attacker.faces for theirs in defender.faces)
    rounds: list[_Round] = [{(0, 0): 1}]
    for _ in range(most_boarders):
        more: _Round = defaultdict(int)
        for (casualties, alive), weight in rounds[-1].items():
            for (caused, lives), ways in one.items():
                more[casualties + caused, alive + lives] += weight * ways
        rounds.append(more)
    return rounds


def boarding_odds(
    attacker: Die, defender: Die, hull: int, boarders: int, casualties: int, rounds: int
) -> Distribution[Boarding]:
    outcomes = _rounds(attacker, defender, boarders)
    totals = [sum(outcome.values()) for outcome in outcomes]
    states = {(casualties, boarders): 1}
    for _ in range(rounds):
        after: _Round = defaultdict(int)
        for (so_far, alive), weight in states.items():
            rolling = 0 if so_far > hull else alive
            weight *= totals[-1] // totals[rolling]
            for (caused, survivors), ways in outcomes[rolling].items():
                after[so_far + caused, survivors if rolling else alive] += weight * ways
        states = after
    return Distribution(states).map(lambda state: Boarding(*state, state[0] > hull))


def capture_chance(attacker: Die, defender: Die, hull: int, boarders: int, casualties: int) -> Fraction:
    """When it is fought to the end. A round in which nothing happens is simply fought again, so it is left out."""
    needed = hull + 1 - casualties
    if needed <= 0 or not boarders:
        return Fraction(needed <= 0)
    outcomes = [
        [
            (caused, survivors, ways)
            for (caused, survivors), ways in outcome.items()
            if (caused, survivors) != (0, alive)
        ]
        for alive, outcome in enumerate(_rounds(attacker, defender, boarders))
    ]
    totals = [sum(ways for _, _, ways in outcome) for outcome in outcomes]
    # Each round that counts costs a casualty or a boarder, so this is a multiple of every denominator on the way.
    certain = lcm(*totals[1:]) ** (needed + boarders)
    chances = [[certain] * (boarders + 1)]  # by the casualties still needed, then by boarders
    for left in range(1, needed + 1):
        chances.append([0])
        for alive in range(1, boarders + 1):
            weighted = sum(
                ways * chances[max(0, left - caused)][survivors] for caused, survivors, ways in outcomes[alive]
            )
            chances[left].append(weighted // totals[alive])
    return Fraction(chances[needed][boarders], certain)


def infiltration_odds(others: int, targets: int) -> Distribution[int]:
    firewall = total_of(FIREWALL_DICE)

    def shut_down(attack: int) -> Distribution[int]:
        return binomial(targets, firewall.chance(lambda total: shuts_down(attack, total)))

    return total_of(infiltration_dice(others)).then(shut_down)
