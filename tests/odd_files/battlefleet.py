"""Makes odd Battlefleet designs, and the forces that use them."""

from sheets import limits
from sheets.games.battlefleet.rules.numbers import GAME_DICE
from sheets.games.battlefleet.rules.stats import Special
from tests.odd_files.events import special_names
from tests.odd_files.scenario import scenario_of

_BUNDLED = ("galactica", "basestar", "freighter", "heavy-raider")
_NOT_FOR_CAPITALS = (Special.RESPAWN, Special.BOARDING_PARTY)


def battlefleet_file(chance):
    missiles = [_missile(chance, kind, number) for number, kind in enumerate(["missile", "torpedo"] * 2)]
    fighters = [_fighter(chance, number, missiles) for number in range(chance.randint(1, 3))]
    capitals = [_capital(chance, number, missiles, fighters) for number in range(chance.randint(1, 4))]
    ships = [chance.choice(capitals) for _ in range(chance.randint(2, 5))]
    forces = [(ship, _capital_force(chance, ship)) for ship in ships]
    forces += [(each, _squadron_force(chance, each)) for each in chance.some(fighters, 2) if chance.one_in(2)]
    forces += [(each, {}) for each in missiles if chance.one_in(12)]
    forces += [({"name": f"battlefleet/{each}", "hexes": 2}, {}) for each in _BUNDLED if chance.one_in(20)]
    if chance.one_in(4):  # a side may then have no capital ship
        chance.shuffle(forces)
    return [*scenario_of(chance, "battlefleet", forces), *capitals, *fighters, *missiles]


def _dice(chance):
    count, (die, other) = chance.number(1, 4, limits.ROLL_DICE, rarity=60), chance.sample(GAME_DICE, 2)
    mixed_in = chance.randrange(count) * chance.one_in(5)
    return f"{count - mixed_in}{die}" + (f"+{mixed_in}{other}" if mixed_in else "")


def _house_rules(chance):
    return [{"name": chance.label("Old Guard"), "text": chance.text()}] if chance.one_in(8) else []


def _missile(chance, kind, number):
    missile = {"kind": kind, "name": chance.name(f"Dart {number}"), "defense": chance.number(1, 12, 30)}
    rules = chance.some(["nuclear detonation", "re-roll damage"], 1 + chance.one_in(3))
    missile |= {} if "nuclear detonation" in rules else {"damage": _dice(chance)}
    return missile | {"rules": [*rules, *_house_rules(chance)]} | chance.about_a_design()


def _weapon(chance, **keys):
    return {"name": chance.label(chance.choice(["Gun", "Battery"])), "count": chance.number(1, 3, 8)} | keys


def _now_and_then_the_most(chance, weapons):
    if weapons and chance.one_in(40):
        weapons[0]["count"] += max(0, limits.SHIP_WEAPONS - sum(each["count"] for each in weapons))
    return weapons


def _close_gun(chance, rules):
    rules = [*rules, *chance.some(["re-roll damage"]), *_house_rules(chance)]
    return _weapon(chance, damage=_dice(chance), rules=rules)


def _specials(chance, choices, weapons, missiles, is_capital):
    specials = [str(each) for each in choices if each is not Special.NUCLEAR_PAYLOAD and chance.one_in(2)]
    tubes = [each for each in missiles if each["kind"] == "torpedo" and _launches(weapons, each)]
    if any("nuclear detonation" in each["rules"] for each in tubes) or ((tubes or not is_capital) and chance.one_in(3)):
        specials.append(f"nuclear payload ({chance.number(1, 3, 500 if is_capital else 20, rarity=30)})")
    return [*specials, *_house_rules(chance)]


def _launches(weapons, missile):
    return any(each.get("launches") == missile["name"] for each in weapons)


def _fighter(chance, number, missiles):
    weapons = [_close_gun(chance, chance.some(["ciws", "reactive fire"])) for _ in range(chance.randrange(3))]
    torpedoes = [each for each in missiles if each["kind"] == "torpedo" and chance.one_in(4)]
    weapons += [_weapon(chance, launches=each["name"]) for each in torpedoes]
    return chance.about_a_design() | {
        "kind": "fighter",
        "name": chance.name(f"Wasp {number}"),
        "defense": chance.number(1, 12, 30),
        "speed": chance.number(0, 12, 99),
        "weapons": _now_and_then_the_most(chance, weapons),
        "specials": _specials(chance, Special, weapons, missiles, is_capital=False),
        **chance.maybe(4, troops=chance.choice(["marines", "centurions"])),
    }


def _capital_weapon(chance, missiles):
    arcs = {"arcs": "/".join(chance.some("FPSA")) or "turret"}
    if chance.one_in(3):
        launcher = _weapon(chance, launches=chance.choice(missiles)["name"], rules=_house_rules(chance))
        return launcher | chance.maybe(2, **arcs)
    if chance.one_in(3):
        return _close_gun(chance, chance.some(["ciws", "reactive fire"]) or ["ciws"]) | chance.maybe(2, **arcs)
    to_hit = _dice(chance) + (chance.choice(["+1", "-5", "+999"]) if chance.one_in(6) else "")
    gun = _close_gun(chance, chance.some(["re-roll to hit"])) | arcs | {"to_hit": to_hit}
    return gun | chance.maybe(3, flak=_dice(chance))


def _capital(chance, number, missiles, fighters):
    weapons = [_capital_weapon(chance, missiles) for _ in range(chance.number(0, 5, 50, rarity=80))]
    choices = [each for each in Special if each not in _NOT_FOR_CAPITALS]
    hangar = [
        {"craft": each["name"], "command" if "respawn" in each["specials"] else "squadrons": size}
        for each in chance.choices(fighters, k=chance.randrange(3))
        for size in [chance.number(1, 3, 200, rarity=120)]
    ]
    speed = chance.number(0, 4, 99)
    engines = {"speed": f"Max {speed}", "turn": "lumbering"} if chance.one_in(4) else {"speed": speed}
    return chance.about_a_design() | {
        "name": chance.name(f"Atlas {number}"),
        "hull": chance.number(1, 30, limits.SHIP_BOXES - 100 * bool(hangar), rarity=30),
        "armor": chance.number(1, 13, 30),
        "turn": chance.randint(0, 6),
        **engines,
        "hexes": chance.randint(1, 2),
        "weapons": _now_and_then_the_most(chance, weapons),
        "hangar": hangar,
        "specials": _specials(chance, choices, weapons, missiles, is_capital=True),
        **chance.maybe(4, troops=chance.choice(["marines", "centurions"])),
    }


def _has_payload(design):
    return any(str(each).startswith("nuclear payload") for each in design["specials"])


def _squadron_force(chance, fighter):
    return chance.maybe(3, condition={"nukes_spent": int(_has_payload(fighter))}) | chance.maybe(6, immobile=True)


def _capital_force(chance, ship):
    hull, weapons = ship["hull"], sum(each["count"] for each in ship["weapons"])
    damage = hull if chance.one_in(25) else chance.randrange(hull) * chance.one_in(3)
    lost = {bay["craft"]: 1 for bay in ship["hangar"] if "squadrons" in bay and chance.one_in(5)}
    damaged = chance.some(["bridge", "reactor", *["flight"] * bool(ship["hangar"])])
    condition = chance.maybe(2, casualties=max(0, hull - damage - chance.number(1, 4, hull))) | chance.maybe(
        3,
        weapons_destroyed=chance.some(range(1, weapons + 1)),
        specials_destroyed=chance.some(special_names(ship)),
        damaged=damaged,
        fires=chance.number(0, 2, limits.SHIP_FIRES),
        nukes_spent=int(_has_payload(ship)),
    )
    if "reactor" in condition.get("damaged", ()):
        condition |= chance.maybe(2, reactor_rolls=chance.number(0, 3, limits.TURNS))
    aboard = {bay["craft"]: bay.get("squadrons") or bay["command"] for bay in ship["hangar"]}
    launched = {craft: chance.randint(0, size - lost.get(craft, 0)) for craft, size in aboard.items()}
    force = {"damage": damage} | chance.maybe(2, condition=condition | {"squadrons_lost": lost}, launched=launched)
    force |= chance.maybe(5, respawn=chance.some(aboard))
    return force | ({"immobile": True} if chance.one_in(6) else chance.maybe(3, velocity=chance.number(0, 5, 99, 16)))
