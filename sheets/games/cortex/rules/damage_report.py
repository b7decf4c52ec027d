"""The damage report: what a ship's Wounds do to it."""

from enum import StrEnum
from typing import NamedTuple

from sheets.dice.dice import Dice
from sheets.dice.roller import DiceRoller
from sheets.games.cortex.rules import numbers
from sheets.games.cortex.rules.numbers import Attribute
from sheets.games.cortex.rules.skill_tests import DicePool, take_test

SYSTEM_DIE = Dice.of(1, len(Attribute))


class DamageBand(StrEnum):
    COSMETIC = "cosmetic"
    LIGHT = "light"
    SERIOUS = "serious"
    CRIPPLED = "crippled"
    DYING = "dying"
    DESTROYED = "destroyed"

    @property
    def difficulty(self) -> int | None:
        """Of its Endurance test."""
        return {
            DamageBand.LIGHT: numbers.EASY,
            DamageBand.CRIPPLED: numbers.AVERAGE,
            DamageBand.DYING: numbers.HARD,
        }.get(self)

    @property
    def systems_hit(self) -> int:
        return {DamageBand.LIGHT: 1, DamageBand.SERIOUS: 2, DamageBand.CRIPPLED: 2}.get(self, 0)

    @property
    def steps_lost(self) -> int:
        """By every attribute. What single systems lose is in the ship's log."""
        return 0 if self in (DamageBand.COSMETIC, DamageBand.LIGHT, DamageBand.SERIOUS) else numbers.CRIPPLED_STEPS


class DamageReport(NamedTuple):
    band: DamageBand
    failed: bool
    systems: list[Attribute]


def band_of(life: int, wounds: int) -> DamageBand:
    """Each quarter of the Life Points is rounded up, and belongs to the lower band."""
    if wounds > life:
        return DamageBand.DESTROYED if wounds >= 2 * life else DamageBand.DYING
    return next(band for quarters, band in enumerate(DamageBand, 1) if wounds <= -(-life * quarters // 4))


def damage_report(roller: DiceRoller, life: int, wounds: int, endurance: Dice) -> DamageReport:
    band = band_of(life, wounds)
    failed = (
        band.difficulty is not None and not take_test(roller, DicePool(endurance), band.difficulty, "endurance").success
    )
    systems: list[Attribute] = []
    rolled = roller.roll(Dice(SYSTEM_DIE.each * band.systems_hit), "systems") if band.systems_hit else []
    for each in rolled:
        row = list(Attribute)[each.face - 1]
        systems.append(list(Attribute)[each.face % len(Attribute)] if row in systems else row)
    if rolled:
        marked = [each._replace(did=row.title()) for each, row in zip(rolled, systems, strict=True)]
        roller.tell("systems", marked, "a repeat takes the next" * (len({each.face for each in rolled}) < len(rolled)))
    return DamageReport(band, failed, systems)
