"""`plot range`, `arc`, `ship` and `move`."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from sheets.actions.action import FollowUp
from sheets.actions.inputs import Arguments, titled
from sheets.actions.plot import HexSketch, Plot, PlotResult
from sheets.errors import UsageError
from sheets.games.battlefleet.actions import inputs as ask
from sheets.games.battlefleet.rules.movement import Move, lumbering_moves, ship_moves, with_bridge_out
from sheets.games.battlefleet.rules.numbers import START_VELOCITY
from sheets.games.battlefleet.rules.position import Arc, Position
from sheets.hexes.facings import clicks_between
from sheets.hexes.grid import Hex
from sheets.names import listed, ranges


def hex_numbers(hexes: Iterable[Hex]) -> list[str]:
    return [str(each) for each in sorted(set(hexes)) if each.is_on_map]


def _position(arguments: Arguments) -> Position:
    return Position(arguments.need(ask.AT_HEX), arguments.need(ask.FACING), arguments.value(ask.HEXES, 1))


def ship_and_target(arguments: Arguments) -> tuple[Position, Hex]:
    ship, target = _position(arguments), arguments.need(ask.TARGET_HEX)
    if target in ship.covers():
        raise UsageError(
            f"--target: {target} is inside the ship, which covers {listed(hex_numbers(ship.covers()), 'and')}."
        )
    return ship, target


def placed(arguments: Arguments, ship: Position) -> str:
    return titled(arguments, f"at {ship.bow}, facing\xa0{ship.facing}")


def _range(arguments: Arguments) -> PlotResult:
    first, second = arguments.need(ask.FIRST_HEX), arguments.need(ask.SECOND_HEX)
    distance = first.distance(second)
    labels = {each: str(step % 100) for step, each in enumerate(first.line_to(second))}
    sketch = HexSketch(labels, "Numbers count the hexes.", shaded=labels)
    return PlotResult({"range": distance}, f"From {first} to {second}", [f"Range {distance}."], sketch)


def _arc(arguments: Arguments) -> PlotResult:
    ship, target = ship_and_target(arguments)
    distance, arc = ship.range_to(target), ship.arc_of(target)
    lines, follow_ups = [f"{target} is at range {distance}, in the {arc.name.lower()} arc ({arc})."], []
    if (bearing := arguments.get(ask.BEARING)) is not None:
        lines.append(f"Guns that bear: {ranges(bearing[arc]) or 'none'}.")
        volley = {"from": arguments.get(ask.SHIP), "range": distance, "arc": arc, "at": "SHIP"}
        follow_ups = [FollowUp("To fire", "volley", volley)] if bearing[arc] else []
    around = dict.fromkeys(ship.bow.within(2), "")
    sketch = HexSketch(
        around | {target: "X"}, "X is the target. Its arc is shaded.", (), ship.covers(), ship.bow, ship.facing
    )
    columns, rows = sketch.bounds()
    in_sight = (Hex(column, row) for column in columns[:60] for row in rows[:60])
    sketch = sketch._replace(
        shaded={each for each in in_sight if each not in sketch.craft and ship.arc_of(each) is arc}
    )
    return PlotResult({"range": distance, "arc": arc.value}, placed(arguments, ship), lines, sketch, follow_ups)


def _ship(arguments: Arguments) -> PlotResult:
    ship = _position(arguments)
    hexes, launch = hex_numbers(ship.covers()), hex_numbers(ship.launch_hexes())
    lines = [
        f"It covers {listed(hexes, 'and')}.",
        f"Fighters launch into {listed(launch or ['no hex on the map'], 'and')}.",
    ]
    around = [each for each in ship.bow.within(5) if each not in ship.covers()]
    cones = {each for each in around if ship.arc_of(each) in (Arc.FORWARD, Arc.AFT)}
    labels = dict.fromkeys(ship.bow.within(2), "") | dict.fromkeys(ship.launch_hexes(), "L")
    sketch = HexSketch(
        labels, "L is a launch hex. The forward and aft arcs are shaded.", cones, ship.covers(), ship.bow, ship.facing
    )
    return PlotResult({"hexes": hexes, "launch": launch}, placed(arguments, ship), lines, sketch)


def _move(arguments: Arguments) -> PlotResult:
    start, most = arguments.need(ask.AT_HEX), arguments.get(ask.MAX)
    if most is not None and (arguments.get(ask.SPEED) is not None or arguments.get(ask.TURN) is not None):
        raise UsageError("A ship with --max is lumbering, and has no --speed or --turn (rule: lumbering).")
    if most is None:
        facing: int | None = arguments.need(ask.FACING)
        velocity = arguments.value(ask.VELOCITY, START_VELOCITY)
        moves = ship_moves(
            start, arguments.need(ask.FACING), velocity, arguments.need(ask.SPEED), arguments.need(ask.TURN)
        )
        title = f"at {start}, facing\xa0{facing}, velocity\xa0{velocity}"
    else:
        facing, moves, title = (
            arguments.get(ask.FACING),
            lumbering_moves(start, most),
            f"at {start}, lumbering up to\xa0{most}",
        )
    if arguments.get(ask.BRIDGE):
        moves = with_bridge_out(moves, facing, arguments.value(ask.VELOCITY, START_VELOCITY) if most is None else 0)
        title += ", bridge damaged"
    moves = [move for move in moves if move.at.is_on_map]
    labels = {
        move.at: str(move.velocity % 100) for move in sorted(moves, key=lambda move: -move.velocity) if move.velocity
    }
    sketch = HexSketch(labels, "Each number is the velocity that ends there.", labels, [start], start, facing)
    answer = {"moves": [{"at": str(move.at), "facing": move.facing, "velocity": move.velocity} for move in moves]}
    return PlotResult(
        answer,
        titled(arguments, title),
        list(_by_facing(moves, facing or 12)) or ["Every move leaves the map."],
        sketch,
    )


def _by_facing(moves: Sequence[Move], heading: int) -> Iterator[str]:
    if still := [move for move in moves if move.velocity == 0]:
        yield f"Velocity 0: stay, {'with any facing' if len(still) > 1 else 'without turning'}."
    in_order = sorted(
        (move for move in moves if move.velocity),
        key=lambda move: (clicks_between(heading, move.facing), move.velocity),
    )
    for facing, alike in groupby(in_order, lambda move: move.facing):
        ends = groupby(alike, lambda move: move.velocity)
        yield f"Facing {facing}: " + ", ".join(
            f"{velocity}\xa0to\xa0{'/'.join(str(move.at) for move in each)}" for velocity, each in ends
        )


_SHIP = ask.from_ships("for_plot")
PLOTS = (
    Plot("range", "How far apart two hexes are.", "0101 0510", (ask.FIRST_HEX, ask.SECOND_HEX), _range),
    Plot(
        "arc",
        "A target's range and arc.",
        "--at 1010 --facing 3 --target 1408 --ship galactica",
        (ask.AT_HEX, ask.FACING, ask.TARGET_HEX, ask.HEXES, ask.SHIP),
        _arc,
        _SHIP,
    ),
    Plot(
        "ship",
        "What a ship covers, and its launch hexes.",
        "--at 1010 --facing 3 --hexes 2",
        (ask.AT_HEX, ask.FACING, ask.HEXES, ask.SHIP),
        _ship,
        _SHIP,
    ),
    Plot(
        "move",
        "Every legal move.",
        "--at 1010 --facing 12 --velocity 3 --ship galactica",
        (ask.AT_HEX, ask.FACING, ask.VELOCITY, ask.SPEED, ask.TURN, ask.MAX, ask.BRIDGE, ask.SHIP),
        _move,
        _SHIP,
    ),
)
