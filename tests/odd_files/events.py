"""Adds events, objectives about squadrons and specials, and terrain that moves, to an odd Battlefleet scenario."""

from sheets import limits
from sheets.hexes.grid import Grid, Hex
from sheets.scenario.goals import Trigger

_SHARED_NAMES = ("Twin", "Galactica", "Viper", "Raider")


def special_names(design):
    specials = design.get("specials", ())
    return [each["name"] if isinstance(each, dict) else each.partition(" (")[0] for each in specials]


def with_events(chance, scenario, hexmap, designs):
    """Only a force with a name of its own is named, since a design's name may mean others too."""
    forces = [(force, design) for force, design in zip(scenario["forces"], designs, strict=True) if "speed" in design]
    for number, (force, design) in enumerate(forces):
        force |= {} if "name" in force or (chance.one_in(4) and "hull" in design) else {"name": f"Named {number}"}
    forces = [(force, design) for force, design in forces if force.get("name", "Twin") not in _SHARED_NAMES]
    zone = hexmap and hexmap["features"][0]
    if hexmap and len(hexmap["features"]) < limits.MAP_FEATURES - 2:
        hexmap["features"] += [_moving_feature(chance, hexmap) for _ in range(chance.randrange(3))]
    if len(scenario["objectives"]) < limits.OBJECTIVES - 2:
        squadrons = [(force, design) for force, design in forces if "hull" not in design]
        some = [*chance.some(forces, 1), *squadrons[:1]] if scenario["objectives"] else []
        scenario["objectives"] += filter(None, (_objective(chance, scenario, zone, *each) for each in some))
    waiting = [force for force, _ in chance.some(forces, 1)]
    causes = [(force, design) for force, design in forces if not force.get("hidden") and force not in waiting]
    number = chance.number(0, 4, limits.EVENTS, rarity=40) if forces else 0
    scenario["events"] = [_event(chance, scenario, zone, causes, waiting, forces) for _ in range(number)]
    scenario |= chance.maybe(
        2, players=chance.label("2 to 4"), minutes=chance.number(5, 200, 2_000), teaches=chance.label("patience")
    )


def _hex(chance, hexmap):
    return f"{chance.randint(1, hexmap['columns']):02}{chance.randint(1, hexmap['rows']):02}"


def _moving_feature(chance, hexmap):
    feature = {"type": chance.choice(["asteroids", "planet", "nebula", "station"]), "at": _hex(chance, hexmap)}
    size = hexmap["columns"], hexmap["rows"]
    drifts, pulls = {"drifts": 2 * chance.randint(1, 6)}, {"pulls": chance.number(1, 6, 50)}
    spreads = {"radius": 1} if all(at.is_on(Grid(*size)) for at in Hex.parse(feature["at"]).within(1)) else {}
    return (
        feature
        | chance.choice([drifts, pulls, drifts | pulls])
        | chance.maybe(2, **spreads, label=chance.label("Drifter"), damage="2d10")
        | chance.maybe(3, destroys=chance.some(["ships", "squadrons", "missiles"]), shelters=True, bars=["Cylon"])
    )


def _objective(chance, scenario, zone, force, design):
    allies, name, turn = scenario.get("allies", {}), force["name"], chance.randint(1, scenario.get("turns") or 8)
    has_enemies = len({allies.get(each["side"], each["side"]) for each in scenario["forces"]}) > 1
    goals = [{"survive": name, "turn": turn}, *[{"wreck": name}] * has_enemies]
    reward = chance.choice([{"points": 3}, {"points": "hull"}, {"result": "win"}])
    if "hull" not in design:
        ways = [{"turn": turn}, *([{"by": zone["label"]}] if zone else [])]
        return chance.choice([*goals, {"escape": name} | chance.choice(ways)]) | reward
    specials = special_names(design)
    return chance.choice(goals) | {"special": chance.choice(specials)} | reward if specials else None


def _event(chance, scenario, zone, causes, waiting, forces):
    event = _trigger(chance, scenario, zone, causes) | chance.maybe(3, name=chance.label("Alarm"))
    force, design = chance.choice(forces)
    jump = {"jump": force["name"]}
    jump |= chance.maybe(3, needs=chance.choice(specials)) if (specials := special_names(design)) else {}
    jump |= chance.choice([{}, {"to": zone["label"]}, {"to": zone["at"]}]) if zone else {}
    results = [jump, *({"arrive": each["name"]} for each in waiting)]
    if any("points" in each for each in scenario["objectives"]):
        results.append({"side": force["side"], "points": chance.number(1, 5, 9_999)})
    return event | chance.choice(results) | chance.choice(results)


def _trigger(chance, scenario, zone, causes):
    trigger = chance.choice(list(Trigger))
    if not causes or trigger is Trigger.TURN:
        return {"turn": chance.randint(1, min(3, scenario.get("turns") or 3))}
    force, design = chance.choice(causes)
    name = force["name"]
    if trigger is Trigger.ENTERED and zone:
        return {"entered": zone["label"], "by": name}
    if "hull" not in design:
        return {"wrecked": name}
    if trigger is Trigger.DAMAGED:
        return {"damaged": name} | chance.maybe(2, count=chance.randint(1, design["hull"]))
    if trigger is Trigger.CAPTURED:
        return {"captured": name}
    specials = special_names(design)
    return {"wrecked": name} | (chance.maybe(2, special=chance.choice(specials)) if specials else {})
