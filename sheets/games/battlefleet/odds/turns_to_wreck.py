"""Estimates how long one ship needs to wreck another with its guns and launchers alone."""

from sheets.dice.distribution import Distribution
from sheets.games.battlefleet.odds.gunfire import damage_odds, hit_chance, kill_chance, mean_turns_to_wreck
from sheets.games.battlefleet.rules.position import Arc
from sheets.games.battlefleet.rules.ship import ShipState
from sheets.games.battlefleet.rules.stats import WeaponStats

FIGHTING_RANGE = 8
_NOTHING = Distribution.certain(0)


def turns_to_wreck(attacker: ShipState, target: ShipState) -> float | None:
    """Gives the average from its best arc. Fighters, nuclear payloads and criticals are left out."""
    shots = {weapon: _one_shot(weapon, target) for weapon in set(attacker.weapons.values())}
    means = {weapon: shot.mean() for weapon, shot in shots.items()}
    by_arc = [attacker.weapons_that_bear([arc]).values() for arc in Arc]
    best = max(by_arc, key=lambda weapons: sum(means[weapon] for weapon in weapons))
    return mean_turns_to_wreck([shots[weapon] for weapon in best], target.hull_left)


def _one_shot(weapon: WeaponStats, target: ShipState) -> Distribution[int]:
    if weapon.gun and weapon.rolls_to_hit:
        return damage_odds([(weapon.gun, hit_chance(weapon.gun, FIGHTING_RANGE))], target.stats.armor)
    if not weapon.launches or weapon.launches.is_payload:
        return _NOTHING
    gets_through = 1 - kill_chance(target.reactive_fire, weapon.launches.defense)
    return damage_odds([(weapon.launches.warhead, gets_through)], target.stats.armor)
