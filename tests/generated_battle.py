"""Makes small, crowded battles that use every rule."""

from tests.prepared_battle import CIWS, FLAK, FLAK_GUN, GUN, craft, launcher, prepared_scenario

_WEAPONS = [
    *(GUN, FLAK_GUN | {"count": 2}, FLAK, CIWS, GUN | {"arcs": "F", "damage": "4d10", "rules": "re-roll damage"}),
    *(launcher(count=3), launcher(arcs="P"), launcher("Fish", 2), launcher("Fish", arcs="F")),
]
_HANGAR = [
    *({"craft": name, "squadrons": 2} for name in ("Wasp", "Pod", "Hornet")),
    {"craft": "Gnat", "command": 2},
]
_TERRAIN = [
    {"destroys": "all"},
    {"destroys": "missiles", "damage": "2d10"},
    {"blocks_fire": True},
    {"shelters": True},
    {"bars": "cylon"},
]
_OBJECTIVES = [
    {"wreck": "enemy", "points": "hull"},
    {"capture": "enemy", "count": 1, "result": "win"},
    {"damage": "enemy", "points": 1},
    {"survive": "own", "points": 5},
    {"hold": "Middle", "turn": 3, "points": 5},
    {"escape": "Ship 1", "by": "Middle", "points": 9},
    {"escape": "Ship 2", "by": "north edge", "points": 9},
    {"escape": "Ship 2", "turn": 4, "points": 2},
]


def generated_scenario(chance):
    sides = ["colonial", "cylon", *chance.choices(["colonial", "cylon", "Pirate"], k=chance.randrange(4))]
    ships = [_ship(chance, side) for side in sides]
    if chance.random() < 0.4:
        ships.append(craft("Hornet", "cylon", _hex(chance), hidden=chance.random() < 0.5))
    if chance.random() < 0.3:
        ships.append(craft("Dart", "colonial", _hex(chance), facing=chance.randint(1, 12)))
    terrain = [
        {"type": "nebula", "at": _hex(chance), "radius": chance.randrange(2)} | each
        for each in _some(chance, _TERRAIN, 3)
    ]
    keys = {"turns": chance.randint(4, 6), "objectives": _some(chance, _OBJECTIVES, 2)}
    keys |= {"missile_life": chance.randint(1, 3)} if chance.random() < 0.6 else {}
    keys |= {"allies": {"Pirate": "Cylon"}} if "Pirate" in sides and chance.random() < 0.5 else {}
    zones = [
        {"type": "zone", "from": "1006", "to": "1914", "label": "Start"},
        {"type": "zone", "at": "1510", "radius": 1, "label": "Middle"},
    ]
    return prepared_scenario(*ships, features=[*terrain, *zones], **keys)


def _some(chance, choices, most):
    return chance.sample(choices, chance.randint(0, most))


def _hex(chance):
    return f"{chance.randint(9, 20):02}{chance.randint(5, 15):02}"


def _ship(chance, side):
    weapons, hangar = _some(chance, _WEAPONS, 5), _some(chance, _HANGAR, 2)
    specials = _some(chance, ["networked", "ccia", "tactical net", "dogfight"], 3)
    specials += ["nuclear payload (2)"] if any(each.get("launches") == "Fish" for each in weapons) else []
    engines = chance.choice(
        [{"speed": "Max 3", "turn": "lumbering"}, {"speed": chance.randrange(4), "turn": chance.randrange(4)}]
    )
    ship = {"side": side, "hull": chance.randint(5, 40), "armor": chance.randint(5, 9), "hexes": chance.randint(1, 2)}
    ship |= {"weapons": weapons, "hangar": hangar, "specials": specials} | engines
    ship |= chance.choice([{"zone": "Start"}] * 5 + [{"edge": "north"}, {}])
    for share, extra in (
        (0.15, {"hidden": True}),
        (0.15, {"arrives": 2, "arrival_roll": 3}),
        (0.1, {"immobile": True}),
        (0.2, {"condition": {"fires": 2, "damaged": "reactor", "casualties": 4}}),
        (0.3 if hangar else 0, {"launched": {each["craft"]: 1 for each in hangar}}),
    ):
        ship |= extra if chance.random() < share else {}
    return ship
