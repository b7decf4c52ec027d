"""`plot missile` and `launch`."""

from sheets.actions.inputs import Arguments
from sheets.actions.plot import HexSketch, Plot, PlotResult
from sheets.errors import UsageError
from sheets.games.battlefleet.actions import inputs as ask
from sheets.games.battlefleet.actions.plots import hex_numbers, placed, ship_and_target
from sheets.games.battlefleet.rules.movement import Move, launches_that_hit, missile_moves
from sheets.games.battlefleet.rules.numbers import MISSILE_MOVE
from sheets.games.battlefleet.rules.position import Arc
from sheets.hexes.facings import clicks_between, is_point, steps
from sheets.hexes.grid import Hex
from sheets.names import counted

_MOST_WAYS = 3


def _missile(arguments: Arguments) -> PlotResult:
    start, facing, straight = (
        arguments.need(ask.AT_HEX),
        arguments.need(ask.FACING),
        arguments.value(ask.STRAIGHT, False),
    )
    moves = missile_moves(start, facing, straight)
    reach, target = hex_numbers(move.at for move in moves), arguments.get(ask.TARGET_HEX)
    labels = {move.at: str(move.velocity) for move in sorted(moves, key=lambda move: -move.velocity)}
    sketch = HexSketch(labels, "Each number is the step that enters the hex.", labels, [start], start, facing)
    title = f"A {'torpedo' if straight else 'missile'} at {start}, facing\xa0{facing}"
    if target is None:
        return PlotResult({"reach": reach}, title, [f"It can enter {', '.join(reach) or 'no hex on the map'}."], sketch)
    if target == start:
        raise UsageError(f"--target: {target} is the missile's own hex.")
    ways = sorted(
        (move for move in moves if move.at == target), key=lambda move: abs(clicks_between(facing, move.facing))
    )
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
    return PlotResult(answer, title, lines, sketch)


def _way(heading: int, way: Move) -> str:
    clicks = clicks_between(heading, way.facing)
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


def _launch(arguments: Arguments) -> PlotResult:
    ship, target = ship_and_target(arguments)
    ways = launches_that_hit(ship, target, arguments.value(ask.LAUNCH_ARCS, set(Arc)))
    answer = {"ways": [{"at": str(start), "facing": way.facing, "step": way.velocity} for start, way in ways]}
    sketch = HexSketch({target: "X"}, "X is the target.", (), ship.covers(), ship.bow, ship.facing)
    if not ways:
        why = f"At range {ship.range_to(target)}, no launch can hit {target} this turn (rule: launching)."
        return PlotResult(answer, placed(arguments, ship), [why], sketch)
    lines = [f"Launch into {start}, facing\xa0{way.facing}: it hits on step\xa0{way.velocity}." for start, way in ways]
    start, way = ways[0]
    line = [each for hexes in steps(start, way.facing, way.velocity) for each in hexes]
    sketch = sketch._replace(
        labels={start: "L", target: "X"}, key="L is the first launch, and X the target. Its way is shaded.", shaded=line
    )
    return PlotResult(answer, placed(arguments, ship), lines[:_MOST_WAYS], sketch)


PLOTS = (
    Plot(
        "missile",
        "What a missile can reach this turn.",
        "--at 1010 --facing 2 --target 1308",
        (ask.AT_HEX, ask.FACING, ask.STRAIGHT, ask.TARGET_HEX),
        _missile,
    ),
    Plot(
        "launch",
        "How to launch a missile or torpedo that hits at once.",
        "--at 1407 --facing 3 --target 2005",
        (ask.AT_HEX, ask.FACING, ask.TARGET_HEX, ask.HEXES, ask.SHIP),
        _launch,
        ask.from_ships("for_launch"),
    ),
)
