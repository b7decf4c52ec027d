"""A unit is many craft or troops that fight as one."""

from sheets.games.cortex.rules.attack import DamageRating
from sheets.games.cortex.rules.dice_steps import dice_at
from sheets.games.cortex.rules.numbers import FORMATIONS, HALF_STRENGTH_STEPS


def formation_of(craft: int) -> str:
    return [name for name, formation in FORMATIONS.items() if craft >= formation.least][-1]


def damage_of(craft: int) -> DamageRating:
    return DamageRating(dice_at(FORMATIONS[formation_of(craft)].step))


def half_strength(life: int) -> int:
    """Gives the number of Wounds at which a unit's damage die drops."""
    return -(-life // 2)


def is_at_half_strength(life: int, wounds: int) -> bool:
    return wounds >= half_strength(life)


def is_ineffective(life: int, wounds: int) -> bool:
    """A unit with no Life Points left is out of the fight."""
    return wounds >= life


def damage_at_half_strength(damage: DamageRating) -> DamageRating:
    return damage.stepped(-HALF_STRENGTH_STEPS)


def damage_after(damage: DamageRating, life: int, wounds: int) -> DamageRating:
    return damage_at_half_strength(damage) if is_at_half_strength(life, wounds) else damage
