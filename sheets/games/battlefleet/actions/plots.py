"""`plot range`, `arc`, `ship`, `move` and `missile`."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from sheets.actions.action import FollowUp
from sheets.actions.inputs import Asked, titled
from sheets.actions.plot import Plot, Plotted, Sketch
from sheets.errors import UsageError
from sheets.games.battlefleet.actions import inputs as ask
from sheets.games.battlefleet.rules.movement import Move, lumbering_moves, missile_moves, ship_moves
from sheets.games.battlefleet.rules.numbers import MISSILE_MOVE, START_VELOCITY
from sheets.games.battlefleet.rules.position import Arc, Position
from sheets.hexes.facings import is_point, turned
from sheets.hexes.grid import Hex
from sheets.names import counted, listed, ranges


def _numbers(hexes: Iterable[Hex]) -> list[str]:
    return [str(each) for each in sorted(set(hexes)) if each.is_on_map]


def _position(asked: Asked) -> Position:
    return Position(asked.need(ask.AT_HEX), asked.need(ask.FACING), asked.value(ask.HEXES, 1))


def _placed(asked: Asked, ship: Position) -> str:
    return titled(asked, f"at {ship.bow}, facing\xa0{ship.facing}")


def _range(asked: Asked) -> Plotted:
    first, second = asked.need(ask.FIRST_HEX), asked.need(ask.SECOND_HEX)
    distance = first.distance(second)
    labels = {each: str(step % 100) for step, each in enumerate(first.line_to(second))}
    sketch = Sketch(labels, "Numbers count the hexes.", shaded=labels)
    return Plotted({"range": distance}, f"From {first} to {second}", [f"Range {distance}."], sketch)


def _arc(asked: Asked) -> Plotted:
    ship, target = _position(asked), asked.need(ask.TARGET_HEX)
    if target in ship.covers():
        raise UsageError(
            f"--target: {target} is inside the ship, which covers {listed(_numbers(ship.covers()), 'and')}."
        )
    distance, arc = ship.range_to(target), ship.arc_of(target)
    lines, follow_ups = [f"{target} is at range {distance}, in the {arc.name.lower()} arc ({arc})."], []
    if (bearing := asked.get(ask.BEARING)) is not None:
        lines.append(f"Guns that bear: {ranges(bearing[arc]) or 'none'}.")
        volley = {"from": asked.get(ask.SHIP), "range": distance, "arc": arc, "at": "SHIP"}
        follow_ups = [FollowUp("To fire", "volley", volley)] if bearing[arc] else []
    around = dict.fromkeys(ship.bow.within(2), "")
    sketch = Sketch(
        around | {target: "X"}, "X is the target. Its arc is shaded.", (), ship.covers(), ship.bow, ship.facing
    )
    columns, rows = sketch.bounds()
    in_sight = (Hex(column, row) for column in columns[:60] for row in rows[:60])
    sketch = sketch._replace(
        shaded={each for each in in_sight if each not in sketch.craft and ship.arc_of(each) is arc}
    )
    return Plotted({"range": distance, "arc": arc.value}, _placed(asked, ship), lines, sketch, follow_ups)


def _ship(asked: Asked) -> Plotted:
    ship = _position(asked)
    hexes, launch = _numbers(ship.covers()), _numbers(ship.launch_hexes())
    lines = [
        f"It covers {listed(hexes, 'and')}.",
        f"Fighters launch into {listed(launch or ['no hex on the map'], 'and')}.",
    ]
    around = [each for each in ship.bow.within(5) if each not in ship.covers()]
    cones = {each for each in around if ship.arc_of(each) in (Arc.FORWARD, Arc.AFT)}
    labels = dict.fromkeys(ship.bow.within(2), "") | dict.fromkeys(ship.launch_hexes(), "L")
    sketch = Sketch(
        labels, "L is a launch hex. The forward and aft arcs are shaded.", cones, ship.covers(), ship.bow, ship.facing
    )
    return Plotted({"hexes": hexes, "launch": launch}, _placed(asked, ship), lines, sketch)


def _move(asked: Asked) -> Plotted:
    start, most = asked.need(ask.AT_HEX), asked.get(ask.MAX)
    if most is not None and (asked.get(ask.SPEED) is not None or asked.get(ask.TURN) is not None):
        raise UsageError("A ship with --max is lumbering, and has no --speed or --turn (rule: lumbering).")
    if most is None:
        facing: int | None = asked.need(ask.FACING)
        velocity = asked.value(ask.VELOCITY, START_VELOCITY)
        moves = ship_moves(start, asked.need(ask.FACING), velocity, asked.need(ask.SPEED), asked.need(ask.TURN))
        title = f"at {start}, facing\xa0{facing}, velocity\xa0{velocity}"
    else:
        facing, moves, title = (
            asked.get(ask.FACING),
            lumbering_moves(start, most),
            f"at {start}, lumbering up to\xa0{most}",
        )
    moves = [move for move in moves if move.at.is_on_map]
    labels = {
        move.at: str(move.velocity % 100) for move in sorted(moves, key=lambda move: -move.velocity) if move.velocity
    }
    sketch = Sketch(labels, "Each number is the velocity that ends there.", labels, [start], start, facing)
    answer = {"moves": [{"at": str(move.at), "facing": move.facing, "velocity": move.velocity} for move in moves]}
    return Plotted(
        answer, titled(asked, title), list(_by_facing(moves, facing or 12)) or ["Every move leaves the map."], sketch
    )


def _by_facing(moves: Sequence[Move], heading: int) -> Iterator[str]:
    if any(move.velocity == 0 for move in moves):
        yield "Velocity 0: stay, with any facing."
    in_order = sorted(
        (move for move in moves if move.velocity), key=lambda move: (_clicks(heading, move.facing), move.velocity)
    )
    for facing, alike in groupby(in_order, lambda move: move.facing):
        ends = groupby(alike, lambda move: move.velocity)
        yield f"Facing {facing}: " + ", ".join(
            f"{velocity}\xa0to\xa0{'/'.join(str(move.at) for move in each)}" for velocity, each in ends
        )


def _clicks(heading: int, facing: int) -> int:
    """To starboard; negative to port."""
    return turned(facing - heading, 6) - 6


def _missile(asked: Asked) -> Plotted:
    start, facing, straight = asked.need(ask.AT_HEX), asked.need(ask.FACING), asked.value(ask.STRAIGHT, False)
    moves = missile_moves(start, facing, straight)
    reach, target = _numbers(move.at for move in moves), asked.get(ask.TARGET_HEX)
    labels = {move.at: str(move.velocity) for move in sorted(moves, key=lambda move: -move.velocity)}
    sketch = Sketch(labels, "Each number is the step that enters the hex.", labels, [start], start, facing)
    title = f"A {'torpedo' if straight else 'missile'} at {start}, facing\xa0{facing}"
    if target is None:
        return Plotted({"reach": reach}, title, [f"It can enter {', '.join(reach) or 'no hex on the map'}."], sketch)
    if target == start:
        raise UsageError(f"--target: {target} is the missile's own hex.")
    ways = sorted((move for move in moves if move.at == target), key=lambda move: abs(_clicks(facing, move.facing)))
    answer = {
        "reach": reach,
        "can_hit": bool(ways),
        "ways": [{"facing": way.facing, "step": way.velocity} for way in ways],
    }
    lines = (
        [f"It can hit {target} this turn:", *(_way(facing, way) for way in ways)]
        if ways
        else [_why_not(start, target, straight)]
    )
    sketch = sketch._replace(labels=labels | {target: "X"}, key=f"X is the target. {sketch.key}")
    return Plotted(answer, title, lines, sketch)


def _way(heading: int, way: Move) -> str:
    clicks = _clicks(heading, way.facing)
    turn = (
        f"Turn {counted(abs(clicks), 'click')} to {'port' if clicks < 0 else 'starboard'}, to facing\xa0{way.facing}"
        if clicks
        else "Fly straight on"
    )
    on_a_line = ", picking that side of the line" if is_point(way.facing) and way.velocity % 2 else ""
    return f"{turn}. It enters on step\xa0{way.velocity}{on_a_line}."


def _why_not(start: Hex, target: Hex, straight: bool) -> str:
    if start.distance(target) > MISSILE_MOVE:
        reason = f"it is {start.distance(target)} hexes away, and a move is {MISSILE_MOVE}"
    else:
        reason = (
            "it is off its line, and it may not turn again"
            if straight
            else "it is off every line that one click allows"
        )
    return f"It cannot hit {target} this turn: {reason} (rule: {'torpedo' if straight else 'missile'})."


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
        (ask.AT_HEX, ask.FACING, ask.VELOCITY, ask.SPEED, ask.TURN, ask.MAX, ask.SHIP),
        _move,
        _SHIP,
    ),
    Plot(
        "missile",
        "What a missile can reach this turn.",
        "--at 1010 --facing 2 --target 1308",
        (ask.AT_HEX, ask.FACING, ask.STRAIGHT, ask.TARGET_HEX),
        _missile,
    ),
)
