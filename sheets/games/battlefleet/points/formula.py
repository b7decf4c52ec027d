"""Turns a ship's measures into points.

A ship is worth what it deals in a turn, times how long it lasts. The square root of that would make any number of
small ships as strong as their price. But a large ship keeps all its guns until it is wrecked, so the power is higher.
"""

from typing import NamedTuple

from sheets.games.battlefleet.points.measures import Measures

_USUAL_HULL = 40
LEAST_FIREPOWER = 0.3
"""Even a ship with no weapons is worth something, since it has to be wrecked."""


class Weights(NamedTuple):
    """`make points` fits these to battles. A gun's fire at short range has the weight 1."""

    guns_far: float
    missiles: float
    torpedoes: float
    nukes: float
    strafers: float
    respawning: float
    bombers: float
    boarders: float
    missiles_taken: float
    """This is beside the gunfire that a ship takes, which has the weight 1."""
    flak_guns: float
    interceptors: float
    two_hexes: float
    standing_off: float
    """A ship that fights with missiles keeps its distance, so its protection matters less."""
    hull_power: float
    """This is under 1, because criticals can cripple a ship however much hull it has."""
    all_round: float
    agility: float
    network: float
    infiltration: float
    size_power: float


class Parts(NamedTuple):
    guns: float
    missiles: float
    craft: float
    hull: float
    protection: float
    handling: float
    specials: float
    size_power: float

    @property
    def firepower(self) -> float:
        return LEAST_FIREPOWER + self.guns + self.missiles + self.craft

    @property
    def staying_power(self) -> float:
        return self.hull * self.protection

    @property
    def strength(self) -> float:
        return float((self.firepower * self.staying_power) ** self.size_power * self.handling * self.specials)


def parts_of(ship: Measures, weights: Weights) -> Parts:
    craft = weights.strafers * ship.strafers + weights.respawning * ship.respawning
    guns = (ship.guns_near + weights.guns_far * ship.guns_far) / (1 + weights.guns_far / 2)
    missiles = weights.missiles * ship.missiles
    missile_share = missiles / (guns + missiles) if missiles else 0
    return Parts(
        guns=guns,
        missiles=missiles + weights.torpedoes * ship.torpedoes + weights.nukes * ship.nukes,
        craft=craft + weights.bombers * ship.bombers + weights.boarders * ship.boarders,
        hull=_USUAL_HULL * (ship.hull / _USUAL_HULL) ** weights.hull_power,
        protection=_protection(ship, weights) ** (1 - weights.standing_off * missile_share),
        handling=ship.all_round**weights.all_round * (_agility(ship) / _agility(Measures())) ** weights.agility,
        specials=(1 + weights.network * ship.is_networked) * (1 + weights.infiltration * ship.infiltrators**0.5),
        size_power=weights.size_power,
    )


def _protection(ship: Measures, weights: Weights) -> float:
    """Compares it with a one-hex ship of Armor 8 that has nothing to shoot craft down with."""
    gets_through = 1 / (1 + weights.flak_guns * ship.flak_guns + weights.interceptors * ship.interceptors)
    taken = ship.gunfire_taken + weights.missiles_taken * ship.missiles_taken * gets_through
    return (1 + weights.missiles_taken) / taken / (1 + weights.two_hexes * ship.covers_two_hexes)


def _agility(ship: Measures) -> float:
    """A lumbering ship can face any way in every turn, which is as good as turning fast."""
    return 4 if ship.is_lumbering else 1 + (min(ship.speed, 4) + min(ship.turn, 4)) * 0.6
