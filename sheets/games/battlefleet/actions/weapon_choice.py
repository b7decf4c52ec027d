"""Picks the weapon that a question means, or says why it cannot fire."""

from collections.abc import Callable, Sequence

from sheets.errors import UsageError
from sheets.games.battlefleet.model.traits import WeaponRule
from sheets.games.battlefleet.model.weapons import CapitalWeapon, W, Weapon, numbered
from sheets.games.battlefleet.rules.position import Arc
from sheets.names import did_you_mean, fold, listed, quoted


def what_it_is(weapon: Weapon) -> str:
    """And so which action it belongs to."""
    if weapon.launches:
        return "a launcher, whose missiles strike with 'salvo' (rule: launching)"
    if isinstance(weapon, CapitalWeapon) and weapon.to_hit:
        return "a gun that rolls to hit, with 'shot' or 'volley' (rule: to hit)"
    if weapon.has(WeaponRule.REACTIVE_FIRE):
        return "reactive, so it fires only at attackers, with 'flak' (rule: reactive fire)"
    return "a CIWS, which fires with 'ciws' (rule: ciws)"


def out_of_arc(who: str, weapon: CapitalWeapon, arc: Arc) -> UsageError:
    return UsageError(f"{who} fires only into {listed(weapon.arcs, 'and')}, and the target is in {arc} (rule: arcs).")


def chosen(owner: str, weapons: Sequence[W], name: str | None, suits: Callable[[W], object], wanted: str) -> list[W]:
    """The lines that have this name or number; or with none given, all that suit. They differ at most in their arcs."""
    if name is None:
        found = list(filter(suits, weapons))
        if not found:
            raise UsageError(f"{quoted(owner)} has no {wanted}.")
    else:
        named = _named(owner, weapons, name)
        found = list(filter(suits, named))
        if not found:
            raise UsageError(f"{quoted(named[0].name)} is {what_it_is(named[0])}.")
    unlike = {_workings(weapon): weapon for weapon in reversed(found)}
    if len(unlike) > 1:
        firsts = {id(weapon): number for number, weapon in reversed(numbered(weapons).items())}
        options = listed(f"{firsts[id(weapon)]} ({weapon.name})" for weapon in reversed(unlike.values()))
        raise UsageError(f"Say which weapon of {quoted(owner)}, with --weapon {options}.")
    return found


def _workings(weapon: Weapon) -> object:
    flak = weapon.flak if isinstance(weapon, CapitalWeapon) else None
    return id(weapon.launches) if weapon.launches else (weapon.gun, flak)


def _named(owner: str, weapons: Sequence[W], name: str) -> list[W]:
    def names(weapon: W) -> list[str]:
        return [weapon.name, *([weapon.launches.name] if weapon.launches else [])]

    by_number = {str(number): weapon for number, weapon in numbered(weapons).items()}
    found = [weapon for weapon in weapons if fold(name) in map(fold, names(weapon))]
    found = found or ([by_number[name]] if name in by_number else [])
    if not found:
        known = list(dict.fromkeys(weapon.name for weapon in weapons))
        advice = did_you_mean(name, known) or (f" It has {listed(map(quoted, known), 'and')}." if known else "")
        raise UsageError(f"{quoted(owner)} has no weapon {quoted(name)}.{advice}")
    return found
