"""Names the numbers that the formula leaves open."""

from typing import NamedTuple


class Weights(NamedTuple):
    """`make points` fits these to battles. The values here are guesses, from which every fit starts."""

    # Guns, by band of ranges. The second band has a fixed weight.
    point_blank: float = 0.2
    medium_range: float = 0.6
    long_range: float = 0.8
    extreme_range: float = 1.5
    ciws: float = 0.2
    all_round: float = 0.25
    closing_speed: float = 0.5

    # Launchers
    missiles: float = 0.45
    torpedoes: float = 0.25
    nukes: float = 0.05
    missile_survival: float = 1.0
    nuclear_missiles: float = 0.5

    # Squadrons
    strafers: float = 0.5
    bombers: float = 0.07
    boarders: float = 0.17
    interceptors: float = 0.1
    craft_speed: float = 0.5
    boarding_speed: float = 0.7
    craft_survival: float = 1.0
    untouchable_craft: float = 9.0
    boarder_survival: float = 0.5
    respawning_strafers: float = 2.0
    respawning_loads: float = 2.0
    slow_launching: float = 0.1

    # What a ship takes. The fire of d12 guns has the weight 1, and so do missiles.
    light_fire_taken: float = 1.0
    strafing_taken: float = 0.3
    boarders_taken: float = 0.05
    dodging: float = 0.2
    flak_cover: float = 0.07
    ciws_cover: float = 0.1
    fighter_cover: float = 0.2
    two_hexes: float = 0.2
    gunships: float = 0.55
    gunships_craft: float = 0.2
    carriers: float = 0.6
    carriers_guns: float = 0.2
    hull_power: float = 0.9
    """This is under 1, because criticals can cripple a ship however much hull it has."""
    missile_exposure: float = 0.9
    """A ship that fights with missiles or squadrons keeps its distance, so its hull and armor matter less."""
    carrier_exposure: float = 0.7

    # First shots, in boxes of hull
    first_shots: float = 6.0
    first_near_guns: float = 0.3
    first_far_guns: float = 1.5
    first_missiles: float = 0.3
    first_craft: float = 0.4
    first_boarders: float = 1.5

    # The whole ship
    speed: float = 0.5
    turn: float = 0.4
    lumbering: float = 1.8
    lumbering_speed: float = 0.5
    agility: float = 0.12
    network: float = 0.02
    tactical_net: float = 0.01
    infiltration: float = 0.02
    size_power: float = 0.55

    # Floors. A designer takes only the weaknesses that do the design little harm, so none earns its full discount.
    least_firepower: float = 0.5
    """Even a ship with no weapons is worth something, since it has to be wrecked."""
    least_hull: float = 12.0
    least_protection: float = 0.4
    least_agility: float = 0.9

    # Extremes, which are worth more than their odds say
    extreme_reach: float = 0.5
    extreme_point_blank: float = 0.5
    extreme_criticals: float = 5.0
    extreme_flak_mode: float = 2.0
    extreme_flak: float = 0.5
    extreme_armor: float = 0.2
    extreme_hull: float = 0.3
    extreme_speed: float = 0.2
