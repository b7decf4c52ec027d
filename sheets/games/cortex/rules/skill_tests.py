"""A test rolls an attribute plus a skill, against a difficulty or against another's dice."""

from typing import NamedTuple

from sheets.dice.dice import Dice
from sheets.dice.roller import DiceRoller, RolledDice
from sheets.games.cortex.rules.dice_steps import NO_DICE, combine_dice, dice_at
from sheets.games.cortex.rules.numbers import EXTRAORDINARY
from sheets.games.cortex.rules.purposes import Purpose


class DiceTotal(NamedTuple):
    total: int
    botch: bool

    def meets(self, difficulty: int) -> bool:
        return not self.botch and self.total >= difficulty


class DicePool(NamedTuple):
    attribute: Dice
    skill: Dice = NO_DICE
    plot_points: int = 0

    @property
    def own_dice(self) -> Dice:
        return combine_dice(self.attribute, self.skill)

    @property
    def plot_dice(self) -> Dice:
        return dice_at(self.plot_points)

    def total_from(self, own: int, plot: int) -> DiceTotal:
        """Adds the sums of both sets of dice. Plot dice count as at least the points spent, but avert no botch."""
        dice = self.own_dice
        return DiceTotal(own + dice.bonus + max(plot, self.plot_points), botch=0 < own == len(dice))


class SkillTestResult(NamedTuple):
    total: int
    success: bool
    extraordinary: bool
    botch: bool


class ClashDice(NamedTuple):
    """These are the same dice, unless a scene has shifted one of them."""

    attack: DicePool
    evade: DicePool


class ClashResult(NamedTuple):
    kills: int
    losses: int


class PoolRolled(NamedTuple):
    purpose: Purpose
    rolled: RolledDice
    total: int
    plot_dice_count_as: int | None
    """This is given where the plot dice showed less than the points spent."""
    is_botch: bool


def roll_pool(roller: DiceRoller, actor: DicePool, purpose: Purpose, may_botch: bool = True) -> DiceTotal:
    rolled = roller.roll(combine_dice(actor.own_dice, actor.plot_dice), purpose)
    own, plot = sum(rolled.faces[: len(actor.own_dice)]), sum(rolled.faces[len(actor.own_dice) :])
    outcome = actor.total_from(own, plot)
    if rolled.faces:
        raised_to = actor.plot_points if plot < actor.plot_points else None
        roller.record(PoolRolled(purpose, rolled, outcome.total, raised_to, outcome.botch and may_botch))
    return outcome


def result_against(outcome: DiceTotal, difficulty: int) -> SkillTestResult:
    return SkillTestResult(
        outcome.total, outcome.meets(difficulty), outcome.meets(difficulty + EXTRAORDINARY), outcome.botch
    )


def take_test(roller: DiceRoller, actor: DicePool, difficulty: int, purpose: Purpose = Purpose.TEST) -> SkillTestResult:
    return result_against(roll_pool(roller, actor, purpose), difficulty)


def contest(
    roller: DiceRoller,
    actor: DicePool,
    opponent: DicePool,
    purposes: tuple[Purpose, Purpose] = (Purpose.ACTOR, Purpose.OPPONENT),
) -> int:
    """Gives the margin by which the actor wins. Only the totals count, so nobody botches."""
    own, other = (
        roll_pool(roller, each, purpose, may_botch=False)
        for each, purpose in zip((actor, opponent), purposes, strict=True)
    )
    return own.total - other.total


def in_second_exchange(leader: DicePool) -> DicePool:
    """Plot points serve only the first exchange of a clash."""
    return leader._replace(plot_points=0)


def clash(roller: DiceRoller, leader: ClashDice, enemy: ClashDice) -> ClashResult:
    """Each side's margin is the number of craft that it downs."""
    kills = contest(roller, leader.attack, enemy.evade, (Purpose.LEADER_ATTACKS, Purpose.ENEMY_EVADES))
    losses = contest(
        roller, enemy.attack, in_second_exchange(leader.evade), (Purpose.ENEMY_ATTACKS, Purpose.LEADER_EVADES)
    )
    return ClashResult(max(0, kills), max(0, losses))
