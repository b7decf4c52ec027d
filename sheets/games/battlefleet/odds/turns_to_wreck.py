"""How long one ship needs to wreck another with its guns and launchers alone."""

from sheets.dice.distribution import Distribution
from sheets.games.battlefleet.model.ships import Capital
from sheets.games.battlefleet.model.weapons import CapitalWeapon
from sheets.games.battlefleet.odds.gunfire import damage_odds, hit_chance, kill_chance, mean_turns_to_wreck
from sheets.games.battlefleet.rules.position import Arc

FIGHTING_RANGE = 8
_NOTHING = Distribution.certain(0)


def turns_to_wreck(attacker: Capital, target: Capital, damage: int = 0) -> float | None:
    """On average, from its best arc. Fighters, nuclear payloads and criticals are left out."""
    shots = [(weapon, _one_shot(weapon, target, FIGHTING_RANGE)) for weapon in attacker.weapons]
    arc = max(Arc, key=lambda arc: sum(shot.mean() * weapon.count for weapon, shot in shots if arc in weapon.arcs))
    each_turn = [shot for weapon, shot in shots if arc in weapon.arcs for _ in range(weapon.count)]
    return mean_turns_to_wreck(each_turn, target.hull - damage)


def _one_shot(weapon: CapitalWeapon, target: Capital, distance: int) -> Distribution[int]:
    if weapon.to_hit:
        return damage_odds([(weapon.gun, hit_chance(weapon.gun, distance))], target.armor)
    ordnance = weapon.launches
    if not ordnance or (ordnance.is_nuclear and ordnance.KIND == "torpedo"):
        return _NOTHING
    return damage_odds([(ordnance.warhead, 1 - kill_chance(target.reactive_fire, ordnance.defense))], target.armor)
