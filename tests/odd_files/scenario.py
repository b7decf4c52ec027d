"""Makes an odd scenario, and its map, for the forces of any game."""

from sheets import limits
from sheets.hexes.grid import Hex
from sheets.hexes.terrain import Mover, Terrain
from sheets.hexmap import LARGEST_HEX, SMALLEST_HEX
from tests.odd_files.events import with_events

_EDGES = ["north", "east", "south", "west"]
_ZONE = "Rally Point"
_MISSILES = ("missile", "torpedo")


def scenario_of(chance, game, forces):
    """Each force is given as its design, and the keys that only its game has."""
    is_played = game == "battlefleet"
    sides = ["Colonial", "Cylon", *chance.some(["Pirate", "Civilian", "Miners"], 1 + 2 * chance.one_in(4))]
    size = [chance.number(chance.choice([1, 6, 10, 12]), 18, limits.MAP_SIDE, rarity=80) for _ in range(2)]
    hexmap = None if chance.one_in(5) else _map(chance, size, sides)
    turns = None if chance.one_in(12) else chance.number(1, 6, limits.TURNS, rarity=100)
    places = _Places(chance, game, size, hexmap)
    written = [
        {"ship": design["name"], "side": sides[number % len(sides)]}
        | _force(chance, number, design, turns)
        | places.next_for(design)
        | keys
        for number, (design, keys) in enumerate(forces)
    ]
    sides = list(dict.fromkeys(force["side"] for force in written))
    scenario = {"kind": "scenario", "game": game, "name": chance.name("Odd Battle"), "forces": written}
    scenario |= {key: value for key, value in {"turns": turns, "map": hexmap and hexmap["name"]}.items() if value}
    scenario |= chance.maybe(4, briefing=chance.text(), victory=chance.text(), set_up_first=chance.choice(sides))
    scenario |= chance.maybe(2, allies={sides[-1]: chance.choice(sides[:2])}) if sides[2:] else {}
    rule = {"name": chance.label("Fog"), "text": chance.text()} | chance.maybe(2, **{"for": chance.choice(sides)})
    scenario |= chance.maybe(4, special_rules=[rule])
    if is_played:
        ships = [(design, force) for (design, _), force in zip(forces, written, strict=True) if "hull" in design]
        objectives = [_objective(chance, scenario, ships, hexmap) for _ in range(chance.number(0, 4, 100, rarity=80))]
        scenario |= {"objectives": objectives}
        scenario |= chance.maybe(2, missile_life=chance.number(1, 4, limits.TURNS), example_of_play=chance.one_in(8))
        if any("points" in each for each in objectives):
            scenario |= chance.maybe(4, starting_points={chance.choice(sides): chance.number(0, 5, 9_999)})
        with_events(chance.another(), scenario, hexmap, [design for design, _ in forces])
    return [scenario, *filter(None, [hexmap])]


def _hex(chance, size):
    return Hex(*(chance.randint(1, each) for each in size))


def _map(chance, size, sides):
    zone = {"type": "zone", "label": _ZONE, "at": str(_hex(chance, size)), "radius": chance.choice([1, 3, 3, 4])}
    features = [_feature(chance, size, sides) for _ in range(chance.number(0, 4, limits.MAP_FEATURES - 1, rarity=80))]
    hexmap = {"kind": "map", "name": chance.name("Odd Reach"), "columns": size[0], "rows": size[1]}
    width = chance.number(SMALLEST_HEX if chance.one_in(4) else 18, 40, LARGEST_HEX)
    return hexmap | {"features": [zone, *features]} | chance.maybe(3, hex=f"{width}mm")


def _feature(chance, size, sides):
    terrain = chance.choice(list(Terrain))
    feature = {"type": str(terrain)}
    if terrain in (Terrain.PLANET, Terrain.STATION) or chance.one_in(2):
        hexes = [str(_hex(chance, size)) for _ in range(chance.randint(1, 3))]
        feature |= {"at": hexes, "radius": chance.number(0, 1, 50, rarity=60)}
    else:
        feature |= {"from": str(_hex(chance, size)), "to": str(_hex(chance, size))}
    if terrain in (Terrain.ZONE, Terrain.LABEL) or chance.one_in(3):
        feature["label"] = chance.label("Shoal")
    return feature | chance.maybe(
        5,
        destroys=chance.some(map(str, Mover)),
        damage=chance.choice(["1d2", "2d10", "3d100", "60d6"]),
        blocks_fire=True,
        shelters=True,
        bars=chance.some(sides),
        text=chance.text(),
    )


def _force(chance, number, design, turns):
    force = chance.maybe(
        4,
        name="Twin" if chance.one_in(8) else chance.name(f"Ship {number}"),
        player=chance.label(chance.choice(["Red", "Blue"])),
    )
    force |= chance.maybe(6, arrives=chance.randint(1, turns or 8))
    if design.get("kind") not in _MISSILES or chance.one_in(10):
        force |= chance.maybe(6, hidden=True) | chance.maybe(10, arrival_roll=chance.randint(2, 6))
    return force


class _Places:
    """Gives each force a place to start in, which is often a hex beside another's."""

    def __init__(self, chance, game, size, hexmap):
        self._chance, self._game, self._size, self._hexmap = chance, game, size, hexmap
        self._taken = set()

    def next_for(self, design):
        chance, is_long = self._chance, design.get("hexes") == 2
        facings = {"battlefleet": range(1, 13), "sfb": "ABCDEF"}.get(self._game)
        facing = {"facing": chance.choice(facings)} if facings else {}
        at = _hex(chance, self._size)
        around = {at, *at.neighbours()} if is_long else {at}
        is_on_the_map = all(0 < each.column <= self._size[0] and 0 < each.row <= self._size[1] for each in around)
        if design.get("kind") in _MISSILES or (is_on_the_map and not around & self._taken and not chance.one_in(4)):
            self._taken |= around
            return {"at": str(at)} | (
                facing if is_long or design.get("kind") in _MISSILES else chance.maybe(2, **facing)
            )
        zones = [_ZONE] * bool(self._hexmap) + ["skirmish"] * (self._game == "cortex")
        place = chance.choice([{}, {"edge": chance.choice(_EDGES)}, *({"zone": each} for each in zones)])
        return place | chance.maybe(3, **facing, count=chance.number(1, 3, 30, rarity=60))


def _objective(chance, scenario, ships, hexmap):
    allies, turns = scenario.get("allies", {}), scenario.get("turns")
    design, force = chance.choice(ships)
    team = allies.get(force["side"], force["side"])
    has_enemies = any(allies.get(each["side"], each["side"]) != team for _, each in ships)
    goal = chance.choice(["survive", "escape", *["hold"] * bool(hexmap), *["wreck", "capture", "damage"] * has_enemies])
    is_own = goal in ("survive", "escape", "hold")
    named = chance.choice(["own" if is_own else "enemy", force["side"], force.get("name") or design["name"]])
    objective = {goal: _ZONE if goal == "hold" else [named]} | (chance.maybe(2, side=force["side"]) if is_own else {})
    turn = {"turn": chance.randint(1, turns or 8)}
    if goal == "escape":
        objective |= chance.choice([turn, {"by": f"{chance.choice(_EDGES)} edge"}, {"by": _ZONE} if hexmap else turn])
        if named == force.get("name"):
            specials = [each.partition(" (")[0] for each in design["specials"] if isinstance(each, str)]
            others = [each["name"] for _, each in ships if "name" in each and each is not force]
            objective |= {"after": chance.some(others)} | ({"needs": chance.choice(specials)} if specials else {})
    elif is_own and (not turns or chance.one_in(2)):
        objective |= turn
    if chance.one_in(3):
        count = {} if goal == "hold" else {"count": 1} if goal == "damage" else chance.maybe(2, count=1)
        return objective | {"result": chance.choice(["win", "draw"])} | count
    by_hull = goal not in ("damage", "hold") and chance.one_in(3)
    return objective | {"points": "hull" if by_hull else chance.number(1, 5, 9_999)}
