"""Says what an attack is worth on average, in hull boxes, from the exact odds."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from sheets.dice.dice import Dice
from sheets.games.battlefleet.captains.bearings import ARC_AT, BEARINGS, FAR
from sheets.games.battlefleet.engine.abilities import Abilities
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.engine.units import Unit
from sheets.games.battlefleet.odds.gunfire import (
    critical_odds,
    damage_odds,
    hit_chance,
    kill_chance,
    mean_damage,
    penetration_chance,
)
from sheets.games.battlefleet.rules.numbers import CIWS_MOST_DAMAGE, CIWS_RANGE, CRITICAL_DIE, MISSILE_MOVE
from sheets.games.battlefleet.rules.position import Arc
from sheets.games.battlefleet.rules.shot import Gun
from sheets.games.battlefleet.rules.stats import OrdnanceStats, Special

CRITICAL_WORTH = 3.0
USUAL_ARMOR = 8
USUAL_RANGE = 8
ANY_FACING = 6
"""A ship that may turn this many clicks can face any way."""
_FINDS_ITS_TARGET = (1.0, 0.7, 0.5, 0.35, 0.2)
"""This is the share of missiles that strike, by how many further turns they must fly."""

ByRange = Sequence[float]
"""The index is the range, up to `FAR`."""
DamageOdds = Sequence[tuple[int, float]]
"""Each amount of damage has its chance."""


@lru_cache(maxsize=512)
def hit_worth(gun: Gun, armor: int) -> float:
    criticals = critical_odds([(gun, Fraction(1))], armor).mean()
    return float(mean_damage(gun, armor)) + CRITICAL_WORTH * float(criticals)


@lru_cache(maxsize=512)
def ciws_worth(gun: Gun, armor: int) -> float:
    hurts, criticals = penetration_chance(gun, armor), critical_odds([(gun, Fraction(1))], armor).mean()
    return float(hurts) + CRITICAL_WORTH * float(criticals + hurts / CRITICAL_DIE.sides)


@lru_cache(maxsize=1024)
def damage_chances(gun: Gun, armor: int, worth: float, is_ciws: bool) -> DamageOdds:
    """The attack is `worth` less than a hit by as much as it may miss or be shot down."""
    if is_ciws:
        hurts = float(penetration_chance(gun, armor))
        return [(0, 1 - hurts), (CIWS_MOST_DAMAGE, hurts)]
    hits = Fraction(min(1.0, worth / hit_worth(gun, armor))).limit_denominator(100) if worth else Fraction(0)
    return [(damage, float(chance)) for damage, chance in damage_odds([(gun, hits)], armor).chances().items()]


@lru_cache(maxsize=512)
def _shot_worth(gun: Gun, armor: int) -> ByRange:
    return [float(hit_chance(gun, distance)) * hit_worth(gun, armor) for distance in range(FAR + 1)]


@lru_cache(maxsize=512)
def shot_worths(can: Abilities, armor: int) -> dict[int, ByRange]:
    """Gives the worth of each gun and CIWS against a ship."""
    guns = {number: _shot_worth(weapon.gun, armor) for number, weapon in can.guns.items() if weapon.gun}
    return guns | {
        number: [ciws_worth(weapon.gun, armor)] * 2 + [0.0] * (FAR - 1)
        for number, weapon in can.ciws.items()
        if weapon.gun
    }


@lru_cache(maxsize=512)
def longest_reach(can: Abilities) -> int:
    return max([CIWS_RANGE, *(weapon.gun.reach for weapon in can.guns.values() if weapon.gun)])


@lru_cache(maxsize=256)
def firepower(can: Abilities, armor: int, clicks: int = 0, is_blurred: bool = False) -> list[ByRange]:
    """Gives a ship's guns at each bearing from its bow.

    With `clicks`, the ship may first turn that far. If it is blurred, the target may drift a click to either side.
    """
    worths = shot_worths(can, armor)
    in_arc = {arc: _summed([worths[number] for number in worths if arc in can.weapons[number].arcs]) for arc in Arc}
    spread = 2 * (clicks or int(is_blurred))
    tables: dict[tuple[Arc, ...], ByRange] = {}
    by_bearing = []
    for bearing in range(BEARINGS):
        arcs = tuple(sorted(ARC_AT[(bearing + off) % BEARINGS] for off in range(-spread, spread + 1)))
        arcs = arcs if is_blurred else tuple(dict.fromkeys(arcs))
        if arcs not in tables:
            by_range = zip(*(in_arc[arc] for arc in arcs), strict=True)
            tables[arcs] = [sum(each) / len(arcs) if is_blurred else max(each) for each in by_range]
        by_bearing.append(tables[arcs])
    return by_bearing


def _summed(tables: Sequence[ByRange]) -> ByRange:
    return list(map(sum, zip(*tables, strict=True))) if tables else [0.0] * (FAR + 1)


@lru_cache(maxsize=1024)
def chance_to_kill(dice: Dice | None, defense: int) -> float:
    return float(kill_chance([dice], defense)) if dice else 0.0


@lru_cache(maxsize=1024)
def chance_of_flak(can: Abilities, defense: int) -> float:
    return float(kill_chance(can.reactive_fire, defense))


def missile_worth(missile: OrdnanceStats, target: Unit) -> float:
    """This is for a missile that reaches its target."""
    return _missile_worth(missile, target.can)


@lru_cache(maxsize=512)
def _missile_worth(missile: OrdnanceStats, target: Abilities) -> float:
    return (1 - chance_of_flak(target, missile.defense)) * hit_worth(missile.warhead, target.ship.stats.armor)


def chance_to_arrive(distance: int, moves_left: int | None, is_torpedo: bool) -> float:
    """The distance is from the hex where the missile starts its next move."""
    further_turns = max(0, distance - 1) // MISSILE_MOVE
    if further_turns >= min(moves_left or FAR, len(_FINDS_ITS_TARGET)):
        return 0.0
    return _FINDS_ITS_TARGET[further_turns] * (0.2**further_turns if is_torpedo else 1)


@lru_cache(maxsize=512)
def missile_power(can: Abilities, target: Abilities, life: int | None) -> ByRange:
    """Gives the worth of one turn's launches. A payload counts half, since it runs out."""
    tables = []
    for launch in can.launches:
        missile = launch.ordnance
        worth = _missile_worth(missile, target) * launch.each_turn * (0.5 if missile.is_payload else 1)
        tables.append([worth * chance_to_arrive(distance - 1, life, missile.is_torpedo) for distance in range(FAR + 1)])
    return _summed(tables)


@lru_cache(maxsize=1024)
def damage_each_turn(can: Abilities, target: Abilities, distance: int = USUAL_RANGE) -> float:
    """This is with the most guns that it can bring to bear, and its missiles."""
    guns = firepower(can, target.ship.stats.armor, ANY_FACING)[0]
    return guns[distance] + missile_power(can, target, None)[distance]


def turns_to_live(view: State, ship: Unit) -> float:
    """This is how long it would last if all the enemy's ships fired on it from where they are."""
    enemies = (each for each in view.ships.values() if each.team != ship.team)
    damage = sum([damage_each_turn(each.can, ship.can, min(FAR, each.at.distance(ship.at))) for each in enemies])
    return ship.hull_left / damage if damage else FAR


@lru_cache(maxsize=512)
def strafe_worth(can: Abilities, armor: int) -> float:
    return sum(ciws_worth(weapon.gun, armor) for weapon in can.ciws.values() if weapon.gun)


@lru_cache(maxsize=512)
def torpedoes_worth(can: Abilities) -> float:
    return sum((each.left or 0) * hit_worth(each.ordnance.warhead, USUAL_ARMOR) for each in can.launches)


@lru_cache(maxsize=512)
def gun_strength(can: Abilities) -> float:
    return max(table[USUAL_RANGE] for table in firepower(can, USUAL_ARMOR))


@lru_cache(maxsize=512)
def fighting_strength(can: Abilities) -> float:
    """Gives roughly what a capital ship deals in a turn, with its squadrons."""
    missiles = sum(each.each_turn * hit_worth(each.ordnance.warhead, USUAL_ARMOR) for each in can.launches)
    # Other squadrons fight on without their carrier, once they are launched.
    squadrons = sum(
        bay.squadrons * (0.4 if Special.RESPAWN in bay.craft.specials else 0.05) for bay in can.ship.stats.hangar
    )
    return gun_strength(can) + 0.35 * missiles + squadrons
