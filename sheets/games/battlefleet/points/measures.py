"""Measures what a ship deals and takes, from the exact odds, against a usual mix of enemies."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from sheets.dice.dice import Dice
from sheets.games.battlefleet.odds.contests import mean_casualties
from sheets.games.battlefleet.odds.gunfire import (
    critical_odds,
    hit_chance,
    kill_chance,
    mean_damage,
    penetration_chance,
)
from sheets.games.battlefleet.rules.missile_launch import MissileLaunch, launches
from sheets.games.battlefleet.rules.movement import Engines
from sheets.games.battlefleet.rules.numbers import GAME_DICE, TROOP_DIE
from sheets.games.battlefleet.rules.position import Arc
from sheets.games.battlefleet.rules.ship import ShipState
from sheets.games.battlefleet.rules.shot import Gun
from sheets.games.battlefleet.rules.stats import Special

RANGE_BANDS = (range(1, 6), range(6, 11), range(11, 16), range(16, 23), range(23, 35))
USUAL_ARMOR = 8
HIGHEST_FACE = max(die.faces[-1] for die in GAME_DICE)
_ARMORS = (7, 8, 9)
_THIN_ARMOR, _THIN_ARMORS_SHARE = 5, 0.08
_USUAL_FLAK, _USUAL_FLAK_MODE = Dice.of(3, 10), Dice.of(2, 10)
_LIGHT_GUNS, _HEAVY_GUN = (Gun(Dice.of(4, 9)), Gun(Dice.of(2, 10))), Gun(Dice.of(2, 12))
_USUAL_WARHEAD, _USUAL_MISSILE_DEFENSE = Gun(Dice.of(3, 12)), 9
_USUAL_FIGHTER_GUN, _USUAL_FIGHTER_DEFENSE = Gun(Dice.of(2, 10)), 8
_HULL_FOR_A_CRITICAL = 3
_TURNS_OF_NUKES = 6
_MOST_IN_A_SALVO = 40
"""A squadron launches its whole load at one ship, which has only so much hull."""
_LUCKY_HIT, _USUAL_DROP, _USUAL_CRITICALS, _WEAK_SHOT = 0.25, 0.35, 0.12, 0.45
_LARGE_HULL, _FAST_SHIP, _FAST_LUMBERING = 70, 3, 4
_FASTEST_SHIP, _FASTEST_LUMBERING, _FASTEST_CRAFT = 12, 24, 34
"""More speed than this is of no use on a table."""


class Launchers(NamedTuple):
    """These are a ship's launchers of one missile or torpedo. Each of the first three is the damage if all strike."""

    missiles: float = 0
    torpedoes: float = 0
    nukes: float = 0
    """This is for the whole payload, and the two above are for one turn."""
    survival: float = 0
    """This is the chance of getting past flak batteries."""
    is_nuclear: float = 0


class Squadrons(NamedTuple):
    """These are a ship's squadrons of one craft. The first four are for all of them together."""

    strafing: float = 0
    torpedoes: float = 0
    boarding: float = 0
    kills: float = 0
    """These are the craft that they could shoot down in a turn."""
    speed: float = 0
    survival: float = 0
    respawns: float = 0


class Extremes(NamedTuple):
    """These say how far a ship goes beyond what is usual. For the bundled ships they are 0, or nearly."""

    reach: float
    """This is fire at long range, with more than a lucky chance of hitting."""
    point_blank: float
    """This is fire that is cheap because it has no reach, on a ship that can simply close in."""
    criticals: float
    flak_mode: float
    """This is from unusually good dice, or from guns so weak that they give up little by firing at craft."""
    flak: float
    armor: float
    hull: float
    speed: float


class Measures(NamedTuple):
    """Whatever it deals is in hull boxes. Whatever it takes is a share of what a ship of Armor 8 with no flak would."""

    hull: float
    share_of_hull_left: float
    guns: tuple[float, ...]
    """This is a turn's fire in each band of ranges, in the best arc."""
    all_round: float
    """This is the share of its best arc's fire that it has in an average arc."""
    ciws: float
    launchers: tuple[Launchers, ...]
    squadrons: tuple[Squadrons, ...]
    light_fire_taken: float
    heavy_fire_taken: float
    missiles_taken: float
    strafing_taken: float
    covers_two_hexes: float
    flak_kills: float
    """This and the next are the craft that it could shoot down in a turn."""
    ciws_kills: float
    speed: float
    turn: float
    is_lumbering: float
    is_networked: float
    has_tactical_net: float
    infiltrators: float
    extremes: Extremes


def measures_of(ship: ShipState) -> Measures:
    stats, squadrons, engines = ship.stats, ship.squadrons_left, ship.stats.engines
    by_arc = [[_guns(ship.guns_that_bear([arc]).values(), band) for band in RANGE_BANDS] for arc in Arc]
    best = tuple(map(max, *by_arc))
    armor = min(stats.armor, HIGHEST_FACE)
    return Measures(
        hull=stats.hull,
        share_of_hull_left=max(0, ship.hull_left - ship.condition.casualties) / stats.hull,
        guns=best,
        all_round=fmean(map(sum, by_arc)) / sum(best) if sum(best) else 1,
        ciws=_strafing(ship),
        launchers=tuple(map(_launchers, launches(ship))),
        squadrons=tuple(_squadrons(*each) for each in Counter(squadrons).items()),
        light_fire_taken=fmean(_share_taken(gun, armor) for gun in _LIGHT_GUNS),
        heavy_fire_taken=_share_taken(_HEAVY_GUN, armor),
        missiles_taken=_share_taken(_USUAL_WARHEAD, armor) * _gets_past(ship.reactive_fire, _USUAL_MISSILE_DEFENSE),
        strafing_taken=_strafing_taken(armor, ship.reactive_fire),
        covers_two_hexes=stats.hexes == 2,
        flak_kills=sum(_kills(each.flak_mode) for each in ship.flak_mode_guns.values()),
        ciws_kills=sum(_kills(gun.damage) for gun in ship.ciws.values()),
        speed=_speed(engines),
        turn=engines.turn or 0,
        is_lumbering=engines.is_lumbering,
        is_networked=ship.has(Special.NETWORKED),
        has_tactical_net=ship.has(Special.TACTICAL_NET),
        infiltrators=sum(each.has(Special.CCIA) for each in (ship, *squadrons)),
        extremes=_extremes(ship),
    )


def _extremes(ship: ShipState) -> Extremes:
    guns, engines = ship.guns_that_bear().values(), ship.stats.engines
    point_blank, short, _, long, _ = RANGE_BANDS
    drops = [(gun, _hit_chance(gun, point_blank) - _hit_chance(gun, short)) for gun in guns]
    flak_modes = [(each.gun, _kills(each.flak_mode)) for each in ship.flak_mode_guns.values() if each.gun]
    return Extremes(
        reach=sum(max(0, _hit_chance(gun, long) - _LUCKY_HIT) * _usual_hit(gun) for gun in guns),
        point_blank=sum(max(0, drop - _USUAL_DROP) * _usual_hit(gun) for gun, drop in drops),
        criticals=sum(_hit_chance(gun, short) * max(0, _usual_criticals(gun) - _USUAL_CRITICALS) for gun in guns),
        flak_mode=sum(
            max(0, kills - _kills(_USUAL_FLAK_MODE) * min(1, _shot(gun, short) / _WEAK_SHOT))
            for gun, kills in flak_modes
        ),
        flak=max(0, _survival(_USUAL_MISSILE_DEFENSE) - _gets_past(ship.reactive_fire, _USUAL_MISSILE_DEFENSE)),
        armor=max(0, min(ship.stats.armor, HIGHEST_FACE) - max(_ARMORS)),
        hull=max(0, ship.hull_left / _LARGE_HULL - 1),
        speed=max(0, _speed(engines) / (_FAST_LUMBERING if engines.is_lumbering else _FAST_SHIP) - 1),
    )


def _speed(engines: Engines) -> int:
    return min(engines.speed, _FASTEST_LUMBERING if engines.is_lumbering else _FASTEST_SHIP)


def _launchers(launch: MissileLaunch) -> Launchers:
    missile = launch.ordnance
    each_turn = launch.each_turn * _usual_hit(missile.warhead)
    survival = _survival(missile.defense)
    if launch.left is not None:
        return Launchers(nukes=each_turn * min(launch.left / launch.each_turn, _TURNS_OF_NUKES), survival=survival)
    if missile.is_torpedo:
        return Launchers(torpedoes=each_turn, survival=survival)
    return Launchers(missiles=each_turn, survival=survival, is_nuclear=missile.is_nuclear)


def _squadrons(squadron: ShipState, number: int) -> Squadrons:
    stats = squadron.stats
    casualties = fmean(mean_casualties(stats.troop_die, defender) for defender in TROOP_DIE.values())
    racks = ((rack.left or 0, rack.ordnance) for rack in launches(squadron))
    load = sum(left * _usual_hit(each.warhead) * (1 + _survival(each.defense)) / 2 for left, each in racks)
    return Squadrons(
        strafing=number * _strafing(squadron),
        torpedoes=number * load / (1 + load / _MOST_IN_A_SALVO),
        boarding=number * casualties * squadron.has(Special.BOARDING_PARTY),
        kills=number * _kills(squadron.ciws_dice) * (1 if squadron.has(Special.DOGFIGHT) else 0.5),
        speed=min(stats.engines.speed, _FASTEST_CRAFT),
        survival=_survival(stats.defense),
        respawns=squadron.has(Special.RESPAWN),
    )


def _guns(guns: Iterable[Gun], band: range) -> float:
    return sum(_shot(gun, band) for gun in guns)


@lru_cache(maxsize=1024)
def _shot(gun: Gun, band: range) -> float:
    return _hit_chance(gun, band) * _usual_hit(gun)


@lru_cache(maxsize=1024)
def _hit_chance(gun: Gun, band: range) -> float:
    return fmean(hit_chance(gun, distance) for distance in band)


@lru_cache(maxsize=256)
def _usual_criticals(gun: Gun) -> float:
    return fmean(_criticals(gun, armor) for armor in _ARMORS)


def _usual_hit(gun: Gun) -> float:
    """Dice that cannot hurt a warship can still hurt a freighter."""
    return max(fmean(_hit(gun, armor) for armor in _ARMORS), _THIN_ARMORS_SHARE * _hit(gun, _THIN_ARMOR))


def _criticals(gun: Gun, armor: int) -> Fraction:
    return critical_odds([(gun, Fraction(1))], armor).mean()


@lru_cache(maxsize=256)
def _hit(gun: Gun, armor: int) -> float:
    return float(mean_damage(gun, armor) + _HULL_FOR_A_CRITICAL * _criticals(gun, armor))


def _gets_past(flak: list[Dice], defense: int) -> float:
    return float(1 - kill_chance(flak, defense))


@lru_cache(maxsize=32)
def _survival(defense: int) -> float:
    return _gets_past([_USUAL_FLAK], defense)


def _strafing(ship: ShipState) -> float:
    return sum(map(_strafe, ship.ciws.values()))


@lru_cache(maxsize=256)
def _strafe(gun: Gun) -> float:
    """A CIWS deals at most 1, but each pair of its dice is still a critical."""
    return fmean(penetration_chance(gun, armor) for armor in _ARMORS) + _HULL_FOR_A_CRITICAL * _usual_criticals(gun)


def _strafing_taken(armor: int, flak: list[Dice]) -> float:
    """A squadron fires even if the flak destroys it, so flak stops only its later attacks."""
    share = penetration_chance(_USUAL_FIGHTER_GUN, armor) / penetration_chance(_USUAL_FIGHTER_GUN, USUAL_ARMOR)
    return float(share) * (1 + 2 * _gets_past(flak, _USUAL_FIGHTER_DEFENSE)) / 3


@lru_cache(maxsize=256)
def _kills(dice: Dice | None) -> float:
    return float(kill_chance([dice], _USUAL_FIGHTER_DEFENSE)) if dice else 0


def _share_taken(gun: Gun, armor: int) -> float:
    return _hit(gun, armor) / _hit(gun, USUAL_ARMOR)
