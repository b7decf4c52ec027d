"""Names what a generated file has in it, so that a test can tell whether its files were odd enough."""

from sheets import limits
from sheets.games.battlefleet.rules.stats import Special
from sheets.scenario.goals import Goal, Trigger

_OF_A_FORCE = ("hidden", "arrives", "arrival_roll", "immobile", "launched", "damage", "count", "zone", "edge")
_OF_A_CONDITION = ("casualties", "weapons_destroyed", "specials_destroyed", "damaged", "fires")
_OF_TERRAIN = ("destroys", "damage", "blocks_fire", "shelters", "bars", "drifts", "pulls")
_OF_AN_EVENT = (*Trigger, "arrive", "jump", "to", "needs", "points")

IN_ANY_GAME = {"force: hidden", "force: arrives", "force: damage", "force: condition", "three sides", "a map"}
IN_CORTEX = IN_ANY_GAME | {"ship", "unit", "crew"}
IN_SFB = IN_ANY_GAME | {"ship", "craft", "ship: cannon", "ship: craft"}
IN_BATTLEFLEET = IN_ANY_GAME | {
    *(f"force: {key}" for key in _OF_A_FORCE),
    *(f"condition: {key}" for key in _OF_A_CONDITION),
    *(f"terrain: {key}" for key in _OF_TERRAIN),
    *(f"objective: {key}" for key in (*Goal, "points", "result", "special")),
    *(f"event: {key}" for key in _OF_AN_EVENT),
    *(f"fighter with {special}" for special in Special),
    *(f"ship with {special}" for special in Special if special not in (Special.RESPAWN, Special.BOARDING_PARTY)),
    *(f"{kind} with {rule}" for kind in ("missile", "torpedo") for rule in ("nuclear detonation", "re-roll damage")),
    *("ship without weapons", "fighter without weapons", "hull 1", "armor 30", "defense 30", "speed 0", "speed 99"),
    *("allies", "no map", "no objectives", "an objective about a squadron"),
}
AT_THE_LIMITS = {
    f"hull {limits.SHIP_BOXES}",
    f"{limits.SHIP_WEAPONS} weapons",
    f"{limits.ROLL_DICE} dice",
    f"columns {limits.MAP_SIDE}",
    f"turns {limits.TURNS}",
    f"{limits.MAP_FEATURES} features",
    f"{limits.OBJECTIVES} objectives",
}
"""These are slow, and so they are too rare to count on in a short run."""


def features_of(documents):
    """Only the designs that take part in the scenario count."""
    scenario, *others = documents
    by_name, forces = {each["name"]: each for each in others}, scenario["forces"]
    found = {"a map" if "map" in scenario else "no map", f"turns {scenario.get('turns')}"}
    found.add(f"{len(scenario.get('objectives', ())) or 'no'} objectives")
    found |= {"allies"} & scenario.keys()
    found |= {"three sides"} if len({force["side"] for force in forces}) > 2 else set()
    found |= _keys("force", forces) | _keys("condition", (force.get("condition", {}) for force in forces))
    found |= _keys("objective", scenario.get("objectives", ()))
    found |= _keys("event", scenario.get("events", ()))
    squadrons = [each.get("name") for each in forces if by_name.get(each["ship"], {}).get("kind") == "fighter"]
    named = (each.get(goal, "") for each in scenario.get("objectives", ()) for goal in Goal)
    found |= {"an objective about a squadron"} if any(name in squadrons for name in named) else set()
    if hexmap := by_name.get(scenario.get("map")):
        found |= _keys("terrain", hexmap["features"])
        found |= {f"columns {hexmap['columns']}", f"{len(hexmap['features'])} features"}
    return found.union(*(_of_design(force["ship"], by_name) for force in forces))


def _keys(what, entries):
    return {f"{what}: {key}" for entry in entries for key, value in entry.items() if value}


def _of_design(name, by_name):
    if not (design := by_name.get(name)):
        return set()
    kind, weapons = design.get("kind", "ship"), [each for each in design.get("weapons", ()) if isinstance(each, dict)]
    rules = (each for each in (*design.get("specials", ()), *design.get("rules", ())) if isinstance(each, str))
    found = {kind, *_keys(kind, [design]), *(f"{kind} with {rule.partition(' (')[0]}" for rule in rules)}
    found |= {f"{key} {design.get(key)}" for key in ("hull", "armor", "defense", "speed")}
    found.add(f"{sum(each.get('count', 1) for each in weapons)} weapons" if weapons else f"{kind} without weapons")
    found |= {f"{each['damage'].partition('d')[0]} dice" for each in weapons if "damage" in each}
    carried = [*(each.get("launches") for each in weapons), *(each["craft"] for each in design.get("hangar", ()))]
    return found.union(*(_of_design(each, by_name) for each in carried))
