"""Generates capital ships of every sort that a player might design, from a seed."""

import json
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from sheets.catalog.loader import Loader

COUNT = 250
_ARCS = ["F", "F", "F/P", "F/S", "F/P/S", "F/P/S", "turret", "turret", "P/S/A"]
_TO_HIT = ["2d8", "2d10", "2d10", "2d12"]
_DAMAGE = ["2d9", "3d9", "4d9", "4d9", "2d10", "3d10", "1d12", "2d12", "2d12", "3d12"]
_ORDNANCE = [
    {"kind": "missile", "name": "Light Missile", "defense": 8, "damage": "2d12"},
    {"kind": "missile", "name": "Swift Missile", "defense": 10, "damage": "2d10"},
]
_MISSILES = ["cylon-missile", "cylon-missile", "Light Missile", "Swift Missile"]
_CRAFT = {"viper": 6, "raider": 6, "heavy-raider": 2, "raptor": 2, "torpedo-bomber": 3, "strike-raptor": 2}


@cache
def generated_designs(seed):
    chance = Random(seed)
    return designs_from([*(_design(chance, f"Ship {number}") for number in range(COUNT)), *_ORDNANCE])[:COUNT]


def designs_from(documents):
    with TemporaryDirectory() as folder:
        path, loader = Path(folder, "ships.yaml"), Loader()
        path.write_text("\n---\n".join(map(json.dumps, documents)))
        designs = loader.named_in(path)
    loader.raise_problems()
    return designs


def _design(chance, name):
    size = chance.uniform(0.4, 1.8)
    has_guns, has_missiles, has_craft = chance.choice(
        [(1, 0, 0)] * 4 + [(1, 0, 1), (1, 0, 1), (1, 1, 0), (0, 1, 1), (1, 1, 1)]
    )
    weapons = [_gun(chance, size / (1 + has_missiles)) for _ in range(chance.randint(1, 3) * has_guns)]
    if has_missiles:
        weapons.append(
            {
                "name": "Launcher",
                "count": _some(chance, size * (2 if has_guns else 4)),
                "launches": chance.choice(_MISSILES),
            }
        )
    specials = [each for each in ("networked", "tactical net", "ccia") if chance.random() < 0.2]
    if chance.random() < 0.3:
        is_nuclear = chance.random() < 0.5
        weapons.append(
            {"name": "Tube", "count": chance.randint(1, 2), "launches": "nuclear-torpedo" if is_nuclear else "torpedo"}
        )
        specials += [f"nuclear payload ({chance.randint(1, 4)})"] if is_nuclear else []
    if chance.random() < 0.65:
        weapons.append({"name": "Flak", "damage": chance.choice(["2d10", "3d10", "3d10"]), "rules": "reactive fire"})
    if chance.random() < 0.3:
        weapons.append({"name": "Point Defense", "count": 2, "damage": "2d10", "rules": "ciws"})
    hangar = [
        {"craft": craft, "command" if craft == "raider" else "squadrons": _some(chance, size * _CRAFT[craft] * 0.7)}
        for craft in chance.sample(sorted(_CRAFT), chance.randint(1, 3) * has_craft)
    ]
    engines = {"speed": chance.choice([1, 2, 2, 3]), "turn": chance.choice([1, 1, 2, 2, 3])}
    return {
        "name": name,
        "troops": chance.choice(["marines", "centurions"]),
        "hexes": 2 if size > 1.1 and chance.random() < 0.5 else 1,
        "hull": round(40 * size * chance.uniform(0.7, 1.3)),
        "armor": chance.choice([6, 7, 7, 8, 8, 8, 9, 9]),
        **({"speed": f"Max {chance.randint(3, 5)}", "turn": "lumbering"} if chance.random() < 0.15 else engines),
        "weapons": weapons,
        "hangar": hangar,
        "specials": specials,
    }


def _gun(chance, size):
    gun = {"name": "Gun", "count": _some(chance, 2.2 * size), "arcs": chance.choice(_ARCS)}
    gun |= {"to_hit": chance.choice(_TO_HIT), "damage": chance.choice(_DAMAGE)}
    gun |= {"flak": "2d10"} if chance.random() < 0.3 else {}
    return gun | {"rules": [rule for rule in ("re-roll to hit", "re-roll damage") if chance.random() < 0.12]}


def _some(chance, about):
    return max(1, round(about * chance.uniform(0.6, 1.4)))
