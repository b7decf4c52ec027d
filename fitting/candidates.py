"""Describes a design that the search tries, as a few dozen choices that it can vary."""

from functools import lru_cache
from typing import NamedTuple

from fitting.designs import designs_from
from sheets.games.battlefleet.captains.veteran.plans import ShipPlan, SquadronPlan
from sheets.games.battlefleet.points import unpriced


class Candidate(NamedTuple):
    """The values here are a bare hull. A choice that starts with a part's name matters only if it has that part."""

    fleet_points: int = 300
    """It takes as many ships as come nearest to this."""
    plan: str = ShipPlan.BEST_RANGE.value
    squadron_plan: str = SquadronPlan.FREE.value
    hull: int = 40
    armor: int = 8
    hexes: int = 1
    speed: int = 2
    turn: int | str = 2
    troops: str = "centurions"
    ccia: bool = False
    networked: bool = False
    tactical_net: bool = False
    dogfight: bool = False
    gun: int = 0
    gun_arcs: str = "turret"
    gun_to_hit: str = "2d10"
    gun_dice: int = 2
    gun_die: int = 12
    gun_rerolls_to_hit: bool = False
    gun_rerolls_damage: bool = False
    gun_flak: str = ""
    sidearm: int = 0
    sidearm_arcs: str = "turret"
    sidearm_to_hit: str = "2d10"
    sidearm_damage: str = "1d6"
    sidearm_flak: str = "3d12"
    flak: int = 0
    flak_damage: str = "3d10"
    ciws: int = 0
    ciws_damage: str = "2d10"
    launcher: int = 0
    launcher_arcs: str = "turret"
    launcher_kind: str = "missile"
    launcher_defense: int = 9
    launcher_damage: str = "3d12"
    launcher_rerolls_damage: bool = False
    launcher_payload: int = 6
    bay: int = 0
    bay_craft: str = "viper"
    craft: int = 0
    craft_defense: int = 8
    craft_speed: int = 8
    craft_guns: int = 1
    craft_damage: str = "2d10"
    craft_torpedoes: int = 0
    craft_torpedo: str = "torpedo"
    craft_boards: bool = False
    craft_respawns: bool = False
    craft_dogfight: bool = False
    craft_ccia: bool = False

    @property
    def captain(self):
        return "veteran:" + "+".join(filter(None, [self.plan, self.squadron_plan]))

    def __str__(self):
        usual = Candidate()
        return ", ".join(
            f"{key} {getattr(self, key)}" for key in _in_use(self) if getattr(self, key) != getattr(usual, key)
        )


_PARTS = ("gun", "sidearm", "flak", "ciws", "launcher", "bay", "craft")
_NUMBERS = (0, 1, 2, 3, 4, 6, 8, 12, 16, 20, 30, unpriced.MOST_WEAPONS)
_SQUADRONS = (0, 1, 2, 3, 4, 6, 9, 12, 18, unpriced.MOST_SQUADRONS)
_ARCS = ("A", "P", "F", "F/P", "F/A", "P/S/A", "F/P/S", "turret")
_TO_HIT = (
    "1d6",
    "1d10",
    "2d6",
    "2d8",
    "1d6+6",
    "2d10",
    "2d12",
    "1d6+12",
    "3d10",
    "3d12",
    "1d6+19",
    "4d12",
    "6d12",
    "1d6+34",
)
_DAMAGE = ("1d6", "1d8", "1d10", "1d12", "2d10", "4d9", "3d10", "2d12", "3d12", "8d10", "6d12", "12d12")
_CHOICES = {
    "fleet_points": (150, 300, 450),
    "plan": tuple(each.value for each in ShipPlan),
    "squadron_plan": tuple(each.value for each in SquadronPlan),
    "hull": (1, 2, 3, 5, 8, 12, 15, 20, 30, 40, 60, 80, 110, 150, unpriced.MOST_HULL),
    "armor": tuple(range(1, unpriced.MOST_ARMOR + 1)),
    "hexes": (1, 2),
    "speed": (0, 1, 2, 3, 4, 6, 9, 14, 24),
    "turn": (0, 1, 2, 3, 6, "lumbering"),
    "troops": ("marines", "centurions"),
    "gun": _NUMBERS,
    "gun_arcs": _ARCS,
    "gun_to_hit": _TO_HIT,
    "gun_dice": (1, 2, 3, 4, 6, 9, 14),
    "gun_die": (6, 8, 9, 10, 12),
    "gun_flak": ("", "2d10", "3d12"),
    "sidearm": _NUMBERS,
    "sidearm_arcs": _ARCS,
    "sidearm_to_hit": _TO_HIT,
    "sidearm_damage": _DAMAGE,
    "sidearm_flak": ("", "2d10", "3d12", "8d12"),
    "flak": _NUMBERS[:6],
    "flak_damage": _DAMAGE,
    "ciws": _NUMBERS,
    "ciws_damage": _DAMAGE,
    "launcher": _NUMBERS,
    "launcher_arcs": _ARCS,
    "launcher_kind": ("missile", "torpedo"),
    "launcher_defense": (1, 5, 7, 8, 9, 10, 11, 13),
    "launcher_damage": (*_DAMAGE, "nuclear"),
    "launcher_payload": (1, 3, 6, 12, 30, 100),
    "bay": _SQUADRONS,
    "bay_craft": (
        "raptor",
        "heavy-raider",
        "raider",
        "viper",
        "viper-mk-vii",
        "torpedo-bomber",
        "strike-raptor",
        "assault-raider",
    ),
    "craft": _SQUADRONS,
    "craft_defense": (1, 5, 7, 8, 9, 10, 11, unpriced.MOST_DEFENSE),
    "craft_speed": (2, 4, 6, 8, 11, 15, 21, 30, 60),
    "craft_guns": (0, 1, 2, 4, unpriced.MOST_CRAFT_WEAPONS),
    "craft_damage": _DAMAGE,
    "craft_torpedoes": (0, 1, 2, 4, unpriced.MOST_CRAFT_WEAPONS),
    "craft_torpedo": ("torpedo", "Heavy Torpedo", "nuclear-torpedo"),
} | {key: (False, True) for key, value in Candidate._field_defaults.items() if value is False}
"""Where the choices have an order, neighbours are alike."""
_HEAVY_TORPEDO = {"kind": "torpedo", "name": "Heavy Torpedo", "defense": 13, "damage": "6d12"}
_MAIN_CHOICES = ("hull", "armor", "speed", "turn", "plan", *_PARTS)


def at_random(chance):
    parts = chance.sample(_PARTS, chance.randint(1, 3))
    values = {key: chance.choice(choices) for key, choices in _CHOICES.items()}
    return Candidate(**values | {part: chance.choice(_CHOICES[part][1:7]) if part in parts else 0 for part in _PARTS})


def varied(candidate, chance):
    """Changes a few of the choices that matter, mostly by a step or two."""
    for key in chance.sample([*_in_use(candidate), *_MAIN_CHOICES], chance.randint(1, 4)):
        choices, value = _CHOICES[key], getattr(candidate, key)
        at = choices.index(value)
        near = choices if chance.random() < 0.3 else choices[max(0, at - 2) : at + 3]
        candidate = candidate._replace(**{key: chance.choice([each for each in near if each != value])})
    return candidate


def _in_use(candidate):
    missing = tuple(f"{part}_" for part in _PARTS if not getattr(candidate, part))
    return [key for key in Candidate._fields if not key.startswith(missing)]


@lru_cache(maxsize=64)
def design_of(candidate):
    return designs_from([_ship(candidate), _ordnance(candidate), _craft(candidate), _HEAVY_TORPEDO])[0]


def _ship(ship):
    specials = _those(
        {"ccia": ship.ccia, "networked": ship.networked, "tactical net": ship.tactical_net, "dogfight": ship.dogfight}
    )
    if ship.launcher and (ship.launcher_kind, ship.launcher_damage) == ("torpedo", "nuclear"):
        specials.append(f"nuclear payload ({ship.launcher_payload})")
    bays = [(ship.bay_craft, ship.bay, ship.bay_craft == "raider"), ("Own Craft", ship.craft, ship.craft_respawns)]
    return {
        "name": "Candidate",
        "hull": ship.hull,
        "armor": ship.armor,
        "hexes": ship.hexes,
        "speed": f"Max {ship.speed}" if ship.turn == "lumbering" else ship.speed,
        "turn": ship.turn,
        "troops": ship.troops,
        "specials": specials,
        "weapons": [weapon for weapon in _weapons(ship) if weapon["count"]],
        "hangar": [
            {"craft": craft, "command" if respawns else "squadrons": number}
            for craft, number, respawns in bays
            if number
        ],
    }


def _weapons(ship):
    rules = _those({"re-roll to hit": ship.gun_rerolls_to_hit, "re-roll damage": ship.gun_rerolls_damage})
    gun = {"name": "Gun", "count": ship.gun, "arcs": ship.gun_arcs, "to_hit": ship.gun_to_hit, "rules": rules}
    yield gun | {"damage": f"{ship.gun_dice}d{ship.gun_die}"} | ({"flak": ship.gun_flak} if ship.gun_flak else {})
    gun = {"name": "Sidearm", "count": ship.sidearm, "arcs": ship.sidearm_arcs, "to_hit": ship.sidearm_to_hit}
    yield gun | {"damage": ship.sidearm_damage} | ({"flak": ship.sidearm_flak} if ship.sidearm_flak else {})
    yield {"name": "Flak", "count": ship.flak, "damage": ship.flak_damage, "rules": "reactive fire"}
    yield {"name": "Point Defense", "count": ship.ciws, "damage": ship.ciws_damage, "rules": "ciws"}
    yield {"name": "Launcher", "count": ship.launcher, "arcs": ship.launcher_arcs, "launches": "Own Ordnance"}


def _ordnance(ship):
    ordnance = {"kind": ship.launcher_kind, "name": "Own Ordnance", "defense": ship.launcher_defense}
    if ship.launcher_damage == "nuclear":
        return ordnance | {"rules": "nuclear detonation"}
    return ordnance | {
        "damage": ship.launcher_damage,
        "rules": _those({"re-roll damage": ship.launcher_rerolls_damage}),
    }


def _craft(ship):
    specials = _those(
        {
            "boarding party": ship.craft_boards,
            "respawn": ship.craft_respawns,
            "dogfight": ship.craft_dogfight,
            "ccia": ship.craft_ccia,
        }
    )
    if ship.craft_torpedoes and ship.craft_torpedo == "nuclear-torpedo":
        specials.append(f"nuclear payload ({ship.craft_torpedoes})")
    guns = {"name": "Cannon", "count": ship.craft_guns, "damage": ship.craft_damage}
    racks = {"name": "Rack", "count": ship.craft_torpedoes, "launches": ship.craft_torpedo}
    return {
        "kind": "fighter",
        "name": "Own Craft",
        "defense": ship.craft_defense,
        "speed": ship.craft_speed,
        "troops": ship.troops,
        "specials": specials,
        "weapons": [weapon for weapon in (guns, racks) if weapon["count"]],
    }


def _those(wanted):
    return [name for name, is_wanted in wanted.items() if is_wanted]
