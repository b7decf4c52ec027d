"""Makes up a place to fight, and a reason to."""

from collections.abc import Sequence
from random import Random

from sheets.catalog.scenario_copy import Written
from sheets.hexes.grid import Grid, Hex
from sheets.sides import Side

STARTS = {Side.COLONIAL: ("West", 3), Side.CYLON: ("East", 9)}
"""These are each side's zone and facing."""
_SMALL_BATTLE = 250
_PLACES = ("Tauron", "Picon", "Aerilon", "Leonis", "Canceron", "Virgon", "Scorpia", "Libran", "Aquaria", "Gemenon")
_DAMAGE: Written = {"damage": "enemy", "points": 1}
_KILLS: list[Written] = [{"wreck": "enemy", "points": 10}, {"capture": "enemy", "points": 30}]
_Mission = tuple[str, int, list[Written]]
_MISSIONS: Sequence[_Mission] = (
    (
        "Two fleets have met near {place}, and neither can withdraw. Wreck or take as much of the enemy as you can.",
        8,
        [_DAMAGE, *_KILLS],
    ),
    (
        "A relay near {place} carries the whole sector’s signals. Be the one who holds it at the end.",
        8,
        [{"hold": "Relay", "points": 20}, _DAMAGE, *_KILLS],
    ),
    (
        "This is a raid near {place}, with no time to finish anyone off. Hurt the enemy more than they hurt you.",
        6,
        [_DAMAGE],
    ),
)
"""Each has its briefing, its turns and its objectives. Damage always scores, so a starting score can even it out."""


def settings(points: int, chance: Random) -> list[tuple[Written, Written]]:
    """Gives a scenario with no forces and its map, and then the same place with the raid."""
    place, grid = chance.choice(_PLACES), Grid(23, 14) if points <= _SMALL_BATTLE else Grid(35, 21)
    return [_setting(place, grid, mission, chance) for mission in (chance.choice(_MISSIONS), _MISSIONS[-1])]


def _setting(place: str, grid: Grid, mission: _Mission, chance: Random) -> tuple[Written, Written]:
    briefing, turns, objectives = mission
    hexmap = _map(place, grid, any("hold" in each for each in objectives), chance)
    scenario = {
        "kind": "scenario",
        "name": f"The Battle of {place}",
        "map": hexmap["name"],
        "briefing": briefing.format(place=place),
        "objectives": objectives,
        "turns": turns,
        "missile_life": 4,
    }
    return scenario, hexmap


def _map(place: str, grid: Grid, has_relay: bool, chance: Random) -> Written:
    """The two halves mirror each other."""
    columns, rows = grid
    middle = Hex((columns + 1) // 2, (rows + 1) // 2)
    spots = [
        Hex(column, row)
        for column in range(7, middle.column - 1)
        for row in range(1, rows + 1)
        if abs(row - middle.row) > 2
    ]
    rocks = sorted(
        {each for at in chance.sample(spots, rows // 4) for each in (at, Hex(columns + 1 - at.column, at.row))}
    )
    features: list[Written] = [
        {"type": "zone", "from": str(Hex(1, 2)), "to": str(Hex(4, rows - 1)), "label": "West"},
        {"type": "zone", "from": str(Hex(columns - 3, 2)), "to": str(Hex(columns, rows - 1)), "label": "East"},
        {"type": "asteroids", "at": list(map(str, rocks)), "damage": "2d10", "destroys": "missiles"},
    ]
    features += [{"type": "zone", "at": str(middle), "radius": 2, "label": "Relay"}] if has_relay else []
    return {
        "kind": "map",
        "name": f"Near {place}",
        "columns": columns,
        "rows": rows,
        "hex": "1in",
        "features": features,
    }
