"""Turns a scenario into the plain values that the engine plays."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence

from sheets.dice.dice import Dice
from sheets.games.battlefleet.engine.board import Board, Hexes, Pull
from sheets.games.battlefleet.engine.setup import (
    MissileSetup,
    MissileType,
    Objective,
    ScenarioEvent,
    Setup,
    Start,
    UnitSetup,
    UnitType,
)
from sheets.games.battlefleet.model.ships import Capital, Ship
from sheets.games.battlefleet.model.weapons import Ordnance
from sheets.games.battlefleet.rules.missile_launch import ordnance_of
from sheets.games.battlefleet.rules.numbers import START_VELOCITY
from sheets.games.battlefleet.rules.stats import OrdnanceStats, Special
from sheets.hexes.grid import Edge, Grid, Hex
from sheets.hexes.terrain import Mover
from sheets.hexmap import Feature
from sheets.names import fold
from sheets.scenario.battle import Battle
from sheets.scenario.force import ARRIVAL_DIE, Force
from sheets.scenario.goals import Goal
from sheets.scenario.known_events import KnownEvent, Named, all_of, with_its_ships
from sheets.scenario.pieces import Callsigns, Piece
from sheets.scenario.scenario import REFEREE, Scenario
from sheets.scenario.team_objectives import TeamObjective, player_objectives, ships_named, team_objectives
from sheets.sides import side_key

OPEN_SPACE = Grid(35, 21)
"""A scenario with no map is played on one of this size, or on a larger one if its hexes need it."""
_HOME_EDGES = (Edge.WEST, Edge.EAST, Edge.NORTH, Edge.SOUTH)
_HOME_DEPTH = 5


def battle_setup(scenario: Scenario, most_turns: int | None = None) -> Setup:
    """A battle with no last turn of its own stops after `most_turns`."""
    battle, features = Battle.of(scenario, REFEREE), scenario.map.features if scenario.map else ()
    board = _board(scenario, [each for each in features if not each.drifts])
    hours = sorted({each.drifts for each in features if each.drifts})
    sides = {side_key(side): side for side in scenario.sides}
    types: dict[int, UnitType] = {}
    units: list[UnitSetup] = []
    for piece in battle.pieces:
        if isinstance(piece.design, Ship) and not piece.design.state(piece.condition).is_destroyed:
            key = side_key(piece.design.side)
            own = _units(piece, sides[key], scenario.team_of[key], _start(piece, scenario, board.grid), types)
            player = _player(piece.force.player if piece.force else None, scenario)
            units += (unit._replace(player=player) for unit in own) if player else own
    missiles = [(piece, piece.as_built) for piece in battle.pieces if isinstance(piece.as_built, Ordnance)]
    carried = (each for design in types.values() for each in ordnance_of(design.stats))
    missile_types = _missile_types([*carried, *(design.stats for _, design in missiles)], battle)
    first = scenario.set_up_first
    starting_points: dict[str, int] = defaultdict(int)
    for side, points in scenario.starting_points.items():
        starting_points[scenario.team_of.get(side_key(side), side)] += points
    in_battle = {unit.label for unit in units}
    objectives = (_objective(each, battle, in_battle) for each in team_objectives(battle))
    of_players = (_objective(each, battle, in_battle) for each in player_objectives(battle))
    placed = [(missile_types[design.stats], sides[side_key(piece.design.side)], piece) for piece, design in missiles]
    timed = [each.turn or 0 for each in scenario.side_objectives] + [each.turn or 0 for each in scenario.events]
    arrivals = (force.arrives or 0 for force in scenario.forces)
    return Setup(
        board,
        {side: scenario.team_of[key] for key, side in sides.items()},
        tuple(units),
        missile_types,
        tuple(MissileSetup(kind, side, _start(piece, scenario, board.grid)) for kind, side, piece in placed),
        tuple(objective for objective in objectives if objective.points),
        dict(starting_points),
        scenario.team_of.get(side_key(first)) if first else None,
        scenario.turns or (most_turns and max([most_turns, *timed, *arrivals])),
        scenario.missile_life,
        events=tuple(_event(with_its_ships(each, battle), scenario, in_battle) for each in scenario.events),
        drifting=tuple((hour, _board(scenario, [each for each in features if each.drifts == hour])) for hour in hours),
        player_objectives=tuple(objective for objective in of_players if objective.points),
        zones_to_hold=frozenset(zone_hexes(scenario, name) for name in zones_to_hold(scenario)),
    )


def zones_to_hold(scenario: Scenario) -> list[str]:
    """Where a player may want one in secret, every zone counts, so that the list gives nothing away."""
    if scenario.has_player_secrets:
        return [zone.title for zone in scenario.zones()]
    return [objective.hold for objective in scenario.objectives if objective.hold]


def _player(typed: str | None, scenario: Scenario) -> str | None:
    """Gives one spelling for each player."""
    player = scenario.player_named(typed)
    return str(player) if player else None


def grid_of(scenario: Scenario) -> Grid:
    if scenario.map:
        return scenario.map.grid
    used = [each for force in scenario.forces for each in force.covers]
    columns = max([OPEN_SPACE.columns, *(each.column + _HOME_DEPTH for each in used)])
    return Grid(columns, max([OPEN_SPACE.rows, *(each.row + _HOME_DEPTH for each in used)]))


def _board(scenario: Scenario, features: Sequence[Feature]) -> Board:
    grid = grid_of(scenario)

    def where(applies: Callable[[Feature], object]) -> Hexes:
        return _hexes(filter(applies, features), grid)

    hits: dict[Hex, tuple[Dice, ...]] = {}
    for feature in features:
        if feature.damage:
            hits |= {at: (*hits.get(at, ()), feature.damage) for at in _hexes([feature], grid)}
    barring = {
        side: [each for each in features if side_key(side) in map(side_key, each.bars)] for side in scenario.sides
    }
    return Board(
        grid,
        destroys_ships=where(lambda feature: Mover.SHIPS in feature.destroys),
        destroys_squadrons=where(lambda feature: Mover.SQUADRONS in feature.destroys),
        destroys_missiles=where(lambda feature: Mover.MISSILES in feature.destroys),
        hits=hits,
        blocks_fire=where(lambda feature: feature.blocks_fire),
        shelters=where(lambda feature: feature.shelters),
        bars={side: _hexes(each, grid) for side, each in barring.items() if each},
        pulls=tuple(Pull(_hexes([each], grid), each.pulls) for each in features if each.pulls),
    )


def zone_hexes(scenario: Scenario, name: str) -> Hexes:
    return _hexes(scenario.zone_named(name), grid_of(scenario))


def _hexes(features: Iterable[Feature], grid: Grid) -> Hexes:
    return frozenset(at for feature in features for at in feature.hexes if at.is_on(grid))


def _start(piece: Piece, scenario: Scenario, grid: Grid) -> Start:
    force = piece.force
    assert force
    velocity = 0
    if isinstance(force.ship, Capital) and not force.immobile:
        velocity = START_VELOCITY if force.velocity is None else force.velocity
        velocity = min(velocity, force.ship.stats.engines.speed) if force.ship.is_lumbering else velocity
    roll = (Dice((ARRIVAL_DIE,)), force.arrival_roll) if force.arrival_roll else None
    events = scenario.events_that_bring(force)
    return Start(_area(force, scenario, grid), force.facing, velocity, force.arrives or 1, roll, events)


def _area(force: Force, scenario: Scenario, grid: Grid) -> tuple[Hex, ...]:
    """A force with no place of its own starts near its team's edge of the map."""
    if force.at:
        return (force.at,)
    if force.zone:
        return tuple(sorted(zone_hexes(scenario, force.zone)))
    if force.edge:  # a long ship's stern may be what touches the edge
        return tuple(grid.along(force.edge, force.ship.length))
    team = scenario.teams.index(scenario.team_of[side_key(force.side_title)])
    return tuple(grid.along(_HOME_EDGES[team % len(_HOME_EDGES)], _HOME_DEPTH))


def _units(piece: Piece, side: str, team: str, start: Start, types: dict[int, UnitType]) -> Iterator[UnitSetup]:
    """Yields the piece, and then the squadrons that it carries."""

    def type_of(design: Ship) -> UnitType:
        return types.setdefault(id(design), UnitType(design.name, design.stats))

    design, force = piece.as_built, piece.force
    assert force
    assert isinstance(design, Ship)
    ship = design.state(piece.condition)
    yield UnitSetup(
        piece.tag,
        piece.design.name,
        type_of(design),
        side,
        team,
        ship.condition._replace(squadrons=()),
        start,
        is_immobile=force.immobile,
        is_hidden=force.hidden,
    )
    launched, respawning = piece.launched, set(map(fold, force.respawn))
    hangar = design.hangar if isinstance(design, Capital) else ()
    for line, (bay, labels) in enumerate(zip(hangar, piece.squadrons, strict=True)):
        for label, squadron in zip(labels, ship.squadrons(line), strict=True):
            if squadron:
                yield UnitSetup(
                    label,
                    bay.craft.name,
                    type_of(bay.craft),
                    side,
                    team,
                    squadron.condition,
                    carrier=piece.tag,
                    starts_launched=label in launched,
                    respawns=bay.craft.has(Special.RESPAWN) or bay.craft.folded_name in respawning,
                    is_hidden=force.hidden,
                )


def _missile_types(ordnance: Iterable[OrdnanceStats], battle: Battle) -> dict[OrdnanceStats, MissileType]:
    """Missiles have the letters that the kit's counters have. A second design of one name gets others."""
    callsigns = next((piece.callsigns for piece in battle.pieces if piece.callsigns.first == 1), Callsigns())
    types: dict[OrdnanceStats, MissileType] = {}
    for each in dict.fromkeys(ordnance):
        namesakes = sum(other.name == each.name for other in types)
        types[each] = MissileType(callsigns.letters(each.name + " " * namesakes), each)
    return types


def _objective(term: TeamObjective, battle: Battle, in_battle: set[str]) -> Objective:
    """A ship that starts as a wreck counts for nothing."""
    written, scenario = term.objective, battle.scenario
    pieces = [piece for piece in term.pieces if piece.tag in in_battle]
    points = {piece.tag: piece.design.strength if written.points == "hull" else written.points or 0 for piece in pieces}
    zone = zone_hexes(scenario, written.hold or written.by or "")
    awaited = (piece.tag for name in written.after for piece in ships_named(name, battle))
    is_judged_last = written.goal in (Goal.SURVIVE, Goal.HOLD)
    return Objective(
        written.goal,
        term.team,
        points,
        written.result,
        needed=written.count or (1 if written.hold else len(pieces)),
        turn=written.turn or (scenario.turns if is_judged_last else None),
        zone=zone,
        edge=None if zone else written.edge,
        after=tuple(label for label in awaited if label in in_battle),
        needs=_special(written.needs, pieces),
        zone_name=scenario.zone_named(written.hold)[0].title if written.hold else "",
        special=_special(written.special, pieces),
        player=_player(written.player, scenario),
        is_secret=bool(written.hidden),
    )


def _special(typed: str | None, pieces: Iterable[Piece]) -> str | None:
    return next(filter(None, (piece.special_named(typed) for piece in pieces)), None) if typed else None


def _event(known: KnownEvent, scenario: Scenario, in_battle: set[str]) -> ScenarioEvent:
    def labels(named: Named) -> tuple[str, ...]:
        return tuple(piece.tag for piece in all_of(named) if piece.tag in in_battle)

    written = known.event
    to = sorted(zone_hexes(scenario, written.to or "")) or filter(None, [written.to_hex])
    return ScenarioEvent(
        written.trigger,
        written.turn,
        labels(known.ships),
        written.count or 1,
        zone_hexes(scenario, written.entered or ""),
        _special(written.special, all_of(known.ships)),
        labels(known.arriving),
        labels(known.jumping),
        tuple(to),
        _special(written.needs, all_of(known.jumping)),
        scenario.team_of.get(side_key(written.side)) if written.side else None,
        written.points or 0,
        written.name or "",
    )
