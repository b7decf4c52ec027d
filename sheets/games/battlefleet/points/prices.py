"""Gives ships, squadrons and missiles their points, and says why."""

from functools import lru_cache

from sheets.dice.dice import Dice
from sheets.games.battlefleet.points.fitted import WEIGHTS
from sheets.games.battlefleet.points.formula import Parts, parts_of
from sheets.games.battlefleet.points.measures import USUAL_ARMOR, measures_of
from sheets.games.battlefleet.points.weights import Weights
from sheets.games.battlefleet.rules.movement import Engines
from sheets.games.battlefleet.rules.numbers import TROOP_DIE
from sheets.games.battlefleet.rules.position import Arc
from sheets.games.battlefleet.rules.ship import ShipState
from sheets.games.battlefleet.rules.shot import Gun
from sheets.games.battlefleet.rules.stats import CarriedSquadronStats, OrdnanceStats, ShipStats, Special, WeaponStats
from sheets.names import listed
from sheets.scenario.points import Points, PointsPart

CRUISER_POINTS = 100
_GUN = WeaponStats("Gun", tuple(Arc), Gun(Dice.of(2, 12), Dice.of(2, 10)))
_CRUISER = ShipStats((_GUN,) * 4, (), 0, TROOP_DIE["marines"], Engines(2, 1), hull=40, armor=USUAL_ARMOR)
"""This plain ship sets the scale, and carries whatever cannot be priced by itself."""
_ON_A_CRUISER = f"a plain cruiser of {CRUISER_POINTS} points"


def ship_points(ship: ShipState) -> Points:
    if ship.is_destroyed:
        return Points(0, are_ours=True)
    points = unrounded(ship) if ship.stats.is_capital else unrounded(_carrying(ship)) - CRUISER_POINTS
    return Points(max(1, round(points)), are_ours=True)


def missile_points(missile: OrdnanceStats) -> Points:
    return Points(
        max(1, round(unrounded(_launching(missile)) - CRUISER_POINTS)), are_ours=True, are_for_a_launcher=True
    )


def _carrying(squadron: ShipState) -> ShipState:
    carrier = ShipState(_CRUISER._replace(hangar=(CarriedSquadronStats(squadron.stats, 1),)))
    return carrier._replace(condition=carrier.condition._replace(squadrons=((squadron.condition,),)))


def _launching(missile: OrdnanceStats) -> ShipState:
    cruiser = _CRUISER._replace(weapons=(*_CRUISER.weapons, WeaponStats("Launcher", tuple(Arc), launches=missile)))
    return ShipState(
        cruiser._replace(specials=(Special.NUCLEAR_PAYLOAD,), payload=1) if missile.is_payload else cruiser
    )


@lru_cache(maxsize=1024)
def _parts(ship: ShipState, weights: Weights = WEIGHTS) -> Parts:
    return parts_of(measures_of(ship), weights)


def _scale(weights: Weights = WEIGHTS) -> float:
    return CRUISER_POINTS / _parts(ShipState(_CRUISER), weights).strength


def unrounded(ship: ShipState, weights: Weights = WEIGHTS) -> float:
    return _scale(weights) * _parts(ship, weights).strength


def ship_parts(ship: ShipState) -> list[PointsPart]:
    if ship.is_destroyed:
        return [PointsPart("Wrecked", "0", "It has no hull left.")]
    if not ship.stats.is_capital:
        return _added_parts(_carrying(ship), "one squadron")
    parts = _parts(ship)
    firepower = {
        "for guns": parts.guns,
        "for missiles and torpedoes": parts.missiles,
        "for squadrons": parts.craft,
        "that every ship gets": parts.least_firepower,
    }
    sources = listed((f"{value:.1f} {name}" for name, value in firepower.items() if value), "and")
    return [
        PointsPart("Firepower", f"{parts.firepower:.1f}", f"From the exact odds at every range: {sources}."),
        PointsPart("Staying power", f"{parts.staying_power:.0f}", _why_it_lasts(ship, parts)),
        PointsPart(
            "Together",
            f"{_scale() * parts.size:.0f}",
            f"These two are multiplied, and scaled so that a plain cruiser has {CRUISER_POINTS}.",
        ),
        PointsPart("Speed and turn", f"× {parts.handling:.2f}", "How well it moves, beside that cruiser."),
        PointsPart("Specials", f"× {parts.specials:.2f}", "Networked computers, a tactical net and infiltration."),
    ]


def _why_it_lasts(ship: ShipState, parts: Parts) -> str:
    why = f"Its {ship.hull_left} hull counts as {parts.lasting:.0f}, given its armor, flak, fighters and size."
    added = round(parts.staying_power) - round(parts.lasting)
    return f"{why} The shots that it gets in first add {added}." if added else why


def missile_parts(missile: OrdnanceStats) -> list[PointsPart]:
    return _added_parts(_launching(missile), "a tube with one such torpedo" if missile.is_payload else "one launcher")


def _added_parts(cruiser: ShipState, what: str) -> list[PointsPart]:
    plain, fitted_out = _parts(ShipState(_CRUISER)), _parts(cruiser)
    parts = [
        PointsPart(
            "Firepower",
            f"+ {fitted_out.firepower - plain.firepower:.1f}",
            f"What {what} adds to {_ON_A_CRUISER}, which has {plain.firepower:.1f}.",
        ),
        PointsPart(
            "Staying power",
            f"+ {fitted_out.staying_power - plain.staying_power:.1f}",
            f"That cruiser has {plain.staying_power:.0f}.",
        ),
    ]
    return parts if round(fitted_out.staying_power - plain.staying_power, 1) > 0 else parts[:1]
