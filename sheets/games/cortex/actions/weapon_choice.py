"""Finds the weapon that `--weapon` means."""

from sheets.errors import UsageError
from sheets.games.cortex.model.massed_units import Unit
from sheets.games.cortex.model.ships import Ship
from sheets.games.cortex.model.weapons import WeaponLine
from sheets.names import did_you_mean, fold, listed, quoted


def choose_weapon(owner: Ship | Unit, typed: str | None, at_massed_fighters: bool) -> WeaponLine:
    """Finds a weapon by its number or part of its name. The default is a unit's own die, or the only one that suits."""
    weapon_lines = owner.weapon_lines
    if not weapon_lines:
        raise UsageError(f"{quoted(owner.name)} has no weapons.")
    if typed is None:
        found = (
            weapon_lines[:1]
            if isinstance(owner, Unit)
            else [line for line in weapon_lines if line.point_defense and at_massed_fighters] or weapon_lines
        )
    else:
        wanted = fold(typed).replace("defence", "defense")
        found = [line for line in weapon_lines if wanted in (fold(line.name), line.number)]
        found = found or [
            line for line in weapon_lines if wanted.removesuffix("s") in fold(line.name) and not wanted.isdigit()
        ]
    if len(found) == 1:
        return found[0]
    options = listed(f"{line.number} ({line.name or 'its own die'})" for line in found or weapon_lines)
    unknown = (
        f"It has no {quoted(typed)}.{did_you_mean(typed, [line.name for line in weapon_lines])} "
        if typed and not found
        else ""
    )
    raise UsageError(f"{unknown}Choose a weapon of {quoted(owner.name)} with --weapon {options}.")
