"""Works out exact odds from the totals of dice, which is faster than trying every way that they can fall."""

from fractions import Fraction

from sheets.dice.dice import Dice
from sheets.dice.distribution import Distribution, total_of
from sheets.games.cortex.rules.attack import AttackResult, WeaponAndTarget
from sheets.games.cortex.rules.dice_steps import NO_DICE
from sheets.games.cortex.rules.jamming import JammedFire, jammed_difficulty
from sheets.games.cortex.rules.skill_tests import DicePool, DiceTotal


def pool_totals(actor: DicePool) -> Distribution[DiceTotal]:
    plot = total_of(actor.plot_dice)
    return total_of(Dice(actor.own_dice.each)).then(lambda own: plot.map(lambda more: actor.total_from(own, more)))


def chance_to_meet(actor: DicePool, difficulty: int) -> Fraction:
    return pool_totals(actor).chance(lambda outcome: outcome.meets(difficulty))


def totals(actor: DicePool) -> Distribution[int]:
    return pool_totals(actor).map(lambda outcome: outcome.total)


def margins(actor: DicePool, opponent: DicePool) -> Distribution[int]:
    return totals(actor) + totals(opponent).map(lambda total: -total)


def wins_by(actor: DicePool, opponent: DicePool) -> Distribution[int]:
    return margins(actor, opponent).map(lambda margin: max(0, margin))


def attacks(attacker: DicePool, defense: int | DicePool, shot: WeaponAndTarget) -> Distribution[AttackResult]:
    needed = totals(defense) if isinstance(defense, DicePool) else Distribution.certain(defense)
    weapon = total_of(shot.damage.dice if shot.damage else NO_DICE)
    hits_by = pool_totals(attacker).then(
        lambda outcome: needed.map(lambda difficulty: outcome.total - difficulty if outcome.meets(difficulty) else None)
    )
    return hits_by.then(
        lambda margin: (
            Distribution.certain(AttackResult(hit=False))
            if margin is None
            else weapon.map(lambda total: AttackResult(True, *shot.taken(margin, total)))
        )
    )


def jammed_fire(jammer: DicePool, attacker: DicePool, difficulty: int) -> Distribution[JammedFire]:
    shots = pool_totals(attacker)
    raised = pool_totals(jammer).map(lambda jamming: jammed_difficulty(jamming, difficulty))
    return raised.then(lambda needed: shots.map(lambda attack: JammedFire(needed, attack.meets(needed))))
