"""The damage report: what a ship's Wounds do to it."""

from enum import StrEnum
from typing import NamedTuple

from sheets.dice.dice import Dice
from sheets.dice.table import Table
from sheets.games.cortex.rules import numbers
from sheets.games.cortex.rules.numbers import Attribute
from sheets.games.cortex.rules.tests import Actor, take_test

SYSTEM_DIE = Dice.of(1, len(Attribute))


class Band(StrEnum):
    COSMETIC = "cosmetic"
    LIGHT = "light"
    SERIOUS = "serious"
    CRIPPLED = "crippled"
    DYING = "dying"
    DESTROYED = "destroyed"

    @property
    def difficulty(self) -> int | None:
        """Of its Endurance test."""
        return {Band.LIGHT: numbers.EASY, Band.CRIPPLED: numbers.AVERAGE, Band.DYING: numbers.HARD}.get(self)

    @property
    def systems_hit(self) -> int:
        return {Band.LIGHT: 1, Band.SERIOUS: 2, Band.CRIPPLED: 2}.get(self, 0)

    @property
    def steps_lost(self) -> int:
        """By every attribute. What single systems lose is in the ship's log."""
        return 0 if self in (Band.COSMETIC, Band.LIGHT, Band.SERIOUS) else numbers.CRIPPLED_STEPS


class Report(NamedTuple):
    band: Band
    failed: bool
    systems: list[Attribute]


def band_of(life: int, wounds: int) -> Band:
    """Each quarter of the Life Points is rounded up, and belongs to the lower band."""
    if wounds > life:
        return Band.DESTROYED if wounds >= 2 * life else Band.DYING
    return next(band for quarters, band in enumerate(Band, 1) if wounds <= -(-life * quarters // 4))


def damage_report(table: Table, life: int, wounds: int, endurance: Dice) -> Report:
    band = band_of(life, wounds)
    failed = (
        band.difficulty is not None and not take_test(table, Actor(endurance), band.difficulty, "endurance").success
    )
    systems: list[Attribute] = []
    rolled = table.roll(Dice(SYSTEM_DIE.each * band.systems_hit), "systems") if band.systems_hit else []
    for each in rolled:
        row = list(Attribute)[each.face - 1]
        systems.append(list(Attribute)[each.face % len(Attribute)] if row in systems else row)
    if rolled:
        marked = [each._replace(did=row.title()) for each, row in zip(rolled, systems, strict=True)]
        table.tell("systems", marked, "a repeat takes the next" * (len({each.face for each in rolled}) < len(rolled)))
    return Report(band, failed, systems)
