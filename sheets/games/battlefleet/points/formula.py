"""Turns a ship's measures into points.

A ship is worth what it deals in a turn, times how long it lasts. The square root of that would make any number of
small ships as strong as their price. But a large ship keeps all its guns until it is wrecked, so the power is higher.

However frail it is, a ship gets its first shots, and whatever those destroy never fires back. So its firepower sets
a floor to how long it lasts, and a ship that is all weapons costs in proportion to them.

There are no branches here, so that the fit can price many ships at once.
"""

from typing import NamedTuple

from sheets.games.battlefleet.points.measures import Launchers, Measures, Squadrons
from sheets.games.battlefleet.points.weights import Weights

_USUAL_HULL, _USUAL_SPEED, _USUAL_TURN, _USUAL_LUMBERING, _USUAL_CRAFT_SPEED = 40, 2, 1, 4, 8
_SHORT_RANGE = 0.3


class Parts(NamedTuple):
    least_firepower: float
    guns: float
    missiles: float
    craft: float
    lasting: float
    """This is the hull times the protection, after allowing for the distance from which the ship fights."""
    first_shots: float
    handling: float
    specials: float
    size_power: float

    @property
    def firepower(self) -> float:
        return self.least_firepower + self.guns + self.missiles + self.craft

    @property
    def staying_power(self) -> float:
        """The first shots are nearly all that a frail ship has, and add little to a sturdy one."""
        return _at_least(self.first_shots, self.lasting)

    @property
    def size(self) -> float:
        return _power(self.firepower * self.staying_power, self.size_power)

    @property
    def strength(self) -> float:
        return self.size * self.handling * self.specials


def parts_of(ship: Measures, weights: Weights) -> Parts:
    agility = _agility(ship, weights)
    near_guns, far_guns = _guns(ship, agility, weights)
    missiles = sum(_missiles(each, weights) for each in ship.launchers)
    launch_rate = 1 / (1 + weights.slow_launching * ship.covers_two_hexes)
    fighters = launch_rate * sum(_fighters(each, weights) for each in ship.squadrons)
    boarders = launch_rate * sum(_boarders(each, weights) for each in ship.squadrons)
    # Flak mode guards the whole fleet, however small the ship that carries it.
    guns = near_guns + far_guns + weights.extreme_flak_mode * ship.extremes.flak_mode
    craft = fighters + boarders
    early_fighters = sum(_fighters(each, weights) * _pace(each, 1) for each in ship.squadrons)

    lasting = _hull(ship, weights) * _protection(ship, agility, weights)
    dealt_in_its_life = (
        (weights.least_firepower + guns) * lasting
        + missiles * _power(lasting, weights.missile_exposure)
        + craft * _power(lasting, weights.carrier_exposure)
    )
    return Parts(
        least_firepower=weights.least_firepower,
        guns=guns,
        missiles=missiles,
        craft=craft,
        lasting=_USUAL_HULL * dealt_in_its_life / (weights.least_firepower + guns + missiles + craft),
        first_shots=weights.first_shots
        + weights.first_near_guns * near_guns
        + weights.first_far_guns * far_guns
        + weights.first_missiles * missiles
        + weights.first_craft * early_fighters
        + weights.first_boarders * boarders,
        handling=_power(agility, weights.agility) * _power(1 + ship.extremes.speed, weights.extreme_speed),
        specials=(1 + weights.tactical_net * ship.has_tactical_net)
        * (1 + weights.infiltration * _power(ship.infiltrators, 0.5))
        / (1 + weights.network * ship.is_networked),
        size_power=weights.size_power,
    )


def _guns(ship: Measures, agility: float, weights: Weights) -> tuple[float, float]:
    """Gives its fire at usual ranges, and beyond them. The slower it is, the more it needs reach and wide arcs."""
    point_blank, short, medium, long, extreme = ship.guns
    close = weights.point_blank * point_blank + weights.extreme_point_blank * ship.extremes.point_blank
    near = (close + weights.ciws * ship.ciws) * _power(agility, weights.closing_speed)
    near += _SHORT_RANGE * short + weights.medium_range * medium + weights.extreme_criticals * ship.extremes.criticals
    far = weights.long_range * long + weights.extreme_range * extreme
    far += weights.extreme_reach * ship.extremes.reach * agility
    bearing = _power(ship.all_round, weights.all_round / (1 + agility))
    return bearing * near, bearing * far


def _missiles(launchers: Launchers, weights: Weights) -> float:
    missiles = weights.missiles * launchers.missiles * (1 + weights.nuclear_missiles * launchers.is_nuclear)
    damage = missiles + weights.torpedoes * launchers.torpedoes + weights.nukes * launchers.nukes
    return damage * (1 + weights.missile_survival * launchers.survival)


def _fighters(craft: Squadrons, weights: Weights) -> float:
    strafing = weights.strafers * craft.strafing + weights.interceptors * craft.kills
    bombing = weights.bombers * craft.torpedoes
    damage = strafing * (1 + weights.respawning_strafers * craft.respawns)
    damage += bombing * (1 + weights.respawning_loads * craft.respawns)
    attacks = 1 + weights.craft_survival * craft.survival + weights.untouchable_craft * craft.survival**3
    return damage * attacks * _pace(craft, weights.craft_speed)


def _boarders(craft: Squadrons, weights: Weights) -> float:
    """Fast ones are aboard before anything can shoot at them, and armor is no help."""
    casualties = weights.boarders * craft.boarding * (1 + weights.respawning_loads * craft.respawns)
    return casualties * _pace(craft, weights.boarding_speed) * (1 + weights.boarder_survival * craft.survival)


def _pace(craft: Squadrons, power: float) -> float:
    return _power((1 + craft.speed) / (1 + _USUAL_CRAFT_SPEED), power)


def _hull(ship: Measures, weights: Weights) -> float:
    """Fire that is more than enough for a small ship is wasted, so its hull counts for more."""
    hull = _at_least(weights.least_hull, ship.hull) * ship.share_of_hull_left
    return _power(hull / _USUAL_HULL, weights.hull_power) * (1 + weights.extreme_hull * ship.extremes.hull)


def _protection(ship: Measures, agility: float, weights: Weights) -> float:
    """Compares it with a one-hex ship of Armor 8 that has nothing to shoot craft down with.

    An enemy fights mostly with guns or mostly with craft. To be safe from either wins every battle against that sort,
    so the two are multiplied and not added.
    """
    cover = 1 + weights.flak_cover * ship.flak_kills + weights.ciws_cover * ship.ciws_kills
    cover += weights.fighter_cover * sum(each.kills for each in ship.squadrons)
    gunfire = _mixed(ship.heavy_fire_taken, ship.light_fire_taken, weights.light_fire_taken)
    missiles = ship.missiles_taken / _power(agility, weights.dodging)
    craft = (missiles + weights.strafing_taken * ship.strafing_taken + weights.boarders_taken) / cover
    craft /= 1 + weights.strafing_taken + weights.boarders_taken
    from_gunships = _mixed(gunfire, craft, weights.gunships_craft)
    from_carriers = _mixed(craft, gunfire, weights.carriers_guns)
    taken = _power(from_gunships, weights.gunships) * _power(from_carriers, weights.carriers)
    extremes = _power(1 + weights.extreme_armor, ship.extremes.armor) * (1 + weights.extreme_flak * ship.extremes.flak)
    return _at_least(weights.least_protection, extremes / taken / (1 + weights.two_hexes * ship.covers_two_hexes))


def _agility(ship: Measures, weights: Weights) -> float:
    """Compares it with a ship of speed 2 and turn 1."""
    steered = _power((1 + ship.speed) / (1 + _USUAL_SPEED), weights.speed)
    steered *= _power((1 + ship.turn) / (1 + _USUAL_TURN), weights.turn)
    lumbering = weights.lumbering * _power((1 + ship.speed) / (1 + _USUAL_LUMBERING), weights.lumbering_speed)
    return _at_least(weights.least_agility, ship.is_lumbering * lumbering + (1 - ship.is_lumbering) * steered)


def _mixed(main: float, other: float, weight_of_other: float) -> float:
    return (main + weight_of_other * other) / (1 + weight_of_other)


def _at_least(floor: float, value: float) -> float:
    """Gives about the larger of the two, but always a little more for a larger value."""
    return _power(floor**4 + value**4, 1 / 4)


def _power(base: float, exponent: float) -> float:
    """Neither is ever negative, which `**` cannot promise to the type checker."""
    result: float = base**exponent
    return result
