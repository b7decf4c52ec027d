"""Works out the exact odds of close-in weapons against armor."""

from fractions import Fraction
from typing import NamedTuple

from sheets.dice.distribution import Distribution, binomial
from sheets.games.battlefleet.odds.gunfire import critical_odds, penetration_chance
from sheets.games.battlefleet.rules.numbers import CRITICAL_DIE
from sheets.games.battlefleet.rules.shot import Gun


class CiwsDamageOdds(NamedTuple):
    damage: Distribution[int]
    criticals: Distribution[int]
    specials: Distribution[int]


def ciws_odds(gun: Gun, armor: int, attacks: int) -> CiwsDamageOdds:
    hurts = penetration_chance(gun, armor)
    pairs = critical_odds([(gun, Fraction(1))] * attacks, armor)
    return CiwsDamageOdds(binomial(attacks, hurts), pairs, binomial(attacks, hurts / CRITICAL_DIE.sides))
