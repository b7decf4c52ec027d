"""Which weapon `--weapon` means."""

from sheets.errors import UsageError
from sheets.games.cortex.model.ships import Ship
from sheets.games.cortex.model.units import Unit
from sheets.games.cortex.model.weapons import Arm
from sheets.names import did_you_mean, fold, listed, quoted


def chosen(owner: Ship | Unit, typed: str | None, at_a_swarm: bool) -> Arm:
    """By its number or any part of its name. With none given: a unit's own die, or the only weapon that suits."""
    arms = owner.arms
    if not arms:
        raise UsageError(f"{quoted(owner.name)} has no weapons.")
    if typed is None:
        found = (
            arms[:1] if isinstance(owner, Unit) else [arm for arm in arms if arm.point_defense and at_a_swarm] or arms
        )
    else:
        wanted = fold(typed).replace("defence", "defense")
        found = [arm for arm in arms if wanted in (fold(arm.name), arm.number)]
        found = found or [arm for arm in arms if wanted.removesuffix("s") in fold(arm.name) and not wanted.isdigit()]
    if len(found) == 1:
        return found[0]
    options = listed(f"{arm.number} ({arm.name or 'its own die'})" for arm in found or arms)
    unknown = (
        f"It has no {quoted(typed)}.{did_you_mean(typed, [arm.name for arm in arms])} " if typed and not found else ""
    )
    raise UsageError(f"{unknown}Say which weapon of {quoted(owner.name)}, with --weapon {options}.")
