"""Exact odds, from the totals of dice instead of every way that they can fall."""

from fractions import Fraction

from sheets.dice.dice import Dice
from sheets.dice.distribution import Distribution, total_of
from sheets.games.cortex.rules.attack import AttackResult, WeaponAndTarget
from sheets.games.cortex.rules.dice_steps import NO_DICE
from sheets.games.cortex.rules.jamming import JammedFire, difficulty_under
from sheets.games.cortex.rules.skill_tests import DicePool, DiceTotal


def throws(actor: DicePool) -> Distribution[DiceTotal]:
    plot = total_of(actor.plot_dice)
    return total_of(Dice(actor.own_dice.each)).then(lambda own: plot.map(lambda more: actor.threw(own, more)))


def chance_to_meet(actor: DicePool, difficulty: int) -> Fraction:
    return throws(actor).chance(lambda thrown: thrown.meets(difficulty))


def totals(actor: DicePool) -> Distribution[int]:
    return throws(actor).map(lambda thrown: thrown.total)


def margins(actor: DicePool, opponent: DicePool) -> Distribution[int]:
    return totals(actor) + totals(opponent).map(lambda total: -total)


def wins_by(actor: DicePool, opponent: DicePool) -> Distribution[int]:
    return margins(actor, opponent).map(lambda margin: max(0, margin))


def attacks(attacker: DicePool, defense: int | DicePool, strike: WeaponAndTarget) -> Distribution[AttackResult]:
    needed = totals(defense) if isinstance(defense, DicePool) else Distribution.certain(defense)
    weapon = total_of(strike.damage.dice if strike.damage else NO_DICE)
    hits_by = throws(attacker).then(
        lambda thrown: needed.map(lambda difficulty: thrown.total - difficulty if thrown.meets(difficulty) else None)
    )
    return hits_by.then(
        lambda margin: (
            Distribution.certain(AttackResult(hit=False))
            if margin is None
            else weapon.map(lambda total: AttackResult(True, *strike.taken(margin, total)))
        )
    )


def jammed_fire(jammer: DicePool, attacker: DicePool, difficulty: int) -> Distribution[JammedFire]:
    shots = throws(attacker)
    raised = throws(jammer).map(lambda jamming: difficulty_under(jamming, difficulty))
    return raised.then(lambda needed: shots.map(lambda shot: JammedFire(needed, shot.meets(needed))))
