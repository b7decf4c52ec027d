"""A Raptor's three kinds of jamming."""

from typing import NamedTuple

from sheets.dice.table import Table
from sheets.games.cortex.rules.numbers import FORMIDABLE
from sheets.games.cortex.rules.tests import Actor, Throw, contest, throw


class JammedFire(NamedTuple):
    difficulty: int
    hit: bool


class JammedComms(NamedTuple):
    success: bool
    penalty: int
    botch: bool


def difficulty_under(jamming: Throw, difficulty: int) -> int:
    """Jamming never helps the enemy."""
    return jamming.total if jamming.meets(difficulty) else difficulty


def jam_fire(table: Table, jammer: Actor, attacker: Actor, difficulty: int) -> JammedFire:
    difficulty = difficulty_under(throw(table, jammer, "jamming"), difficulty)
    return JammedFire(difficulty, throw(table, attacker, "attack").meets(difficulty))


def jam_guidance(table: Table, jammer: Actor, raider: Actor) -> int:
    return max(0, contest(table, jammer, raider, ("jamming", "raider")))


def comms_under(jamming: Throw) -> JammedComms:
    success = jamming.meets(FORMIDABLE)
    return JammedComms(success, jamming.total - FORMIDABLE if success else 0, jamming.botch)


def jam_comms(table: Table, jammer: Actor) -> JammedComms:
    return comms_under(throw(table, jammer, "jamming"))
