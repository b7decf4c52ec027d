"""A Raptor can jam fire, guidance or communications."""

from typing import NamedTuple

from sheets.dice.roller import DiceRoller
from sheets.games.cortex.rules.numbers import FORMIDABLE
from sheets.games.cortex.rules.purposes import Purpose
from sheets.games.cortex.rules.skill_tests import DicePool, DiceTotal, contest, roll_pool


class JammedFire(NamedTuple):
    difficulty: int
    hit: bool


class JammedComms(NamedTuple):
    success: bool
    penalty: int
    botch: bool


def jammed_difficulty(jamming: DiceTotal, difficulty: int) -> int:
    """Jamming never helps the enemy."""
    return jamming.total if jamming.meets(difficulty) else difficulty


def jam_fire(roller: DiceRoller, jammer: DicePool, attacker: DicePool, difficulty: int) -> JammedFire:
    difficulty = jammed_difficulty(roll_pool(roller, jammer, Purpose.JAMMING), difficulty)
    return JammedFire(difficulty, roll_pool(roller, attacker, Purpose.ATTACK).meets(difficulty))


def jam_guidance(roller: DiceRoller, jammer: DicePool, raider: DicePool) -> int:
    return max(0, contest(roller, jammer, raider, (Purpose.JAMMING, Purpose.RAIDER)))


def comms_result(jamming: DiceTotal) -> JammedComms:
    success = jamming.meets(FORMIDABLE)
    return JammedComms(success, jamming.total - FORMIDABLE if success else 0, jamming.botch)


def jam_comms(roller: DiceRoller, jammer: DicePool) -> JammedComms:
    return comms_result(roll_pool(roller, jammer, Purpose.JAMMING))
