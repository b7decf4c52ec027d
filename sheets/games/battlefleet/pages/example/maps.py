"""Draws the example's maps. All show the same hexes, so that each can be compared with the last."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from sheets.games.battlefleet.engine.events import FlakFired, MissilesLaunched, MissilesMoved, ShipMoved
from sheets.games.battlefleet.engine.units import Salvo, Unit
from sheets.games.battlefleet.pages.example.passages import Scene
from sheets.games.battlefleet.pages.example.played_turn import PlayedPhase, PlayedTurn
from sheets.games.battlefleet.pages.silhouette_choice import ordnance_outline
from sheets.games.battlefleet.rules.numbers import MISSILE_MOVE
from sheets.games.battlefleet.rules.turn import Phase
from sheets.hexes.facings import steps
from sheets.hexes.grid import Hex
from sheets.layout.battle_map import MapPiece, side_paints
from sheets.layout.map_detail import MapDetail, hex_size_to_show
from sheets.layout.mat.mat import Mat
from sheets.layout.silhouettes import Outline
from sheets.paper.shapes import GREY, INK, RULE, TONE, Block, Paint, Point
from sheets.sides import Side

_EARLIER = Paint(TONE, RULE, 0.15)
_MOVE = Paint(stroke=INK, width=0.45)
_WIDE = Paint(stroke=GREY, width=0.3, dash=0.7)
_LONGEST_NAME = 18


class TurnMaps:
    def __init__(self, mat: Mat, turn: PlayedTurn, outlines: Mapping[str, Outline]) -> None:
        self._mat, self._turn, self._outlines = replace(mat, turn=turn.number), turn, outlines
        self._paints = side_paints(sorted(turn.before.setup.team_of, key=_is_light), mat.color)
        flight = turn.phases[Phase.MISSILE_MOVEMENT]
        self._hexes = {at for state in (turn.before, turn.after) for ship in state.ships.values() for at in ship.covers}
        self._hexes |= {each.at for each in turn.all(MissilesLaunched)} | {each.at for each in turn.all(FlakFired)}
        self._hexes |= {move.start for move in flight.all(MissilesMoved) if flight.target_of(move)}

    def hex_size(self, width: float, height: float) -> float:
        return hex_size_to_show(self._hexes, width, height)

    def drawn(self, scene: Scene, hex_size: float, width: float, height: float) -> Block:
        phase = scene.phase
        detail, played = MapDetail(self._mat, self._hexes, hex_size, width, height), self._turn.phases[phase]
        if phase is Phase.SHIP_MOVEMENT:
            self._moves(detail, played)
        elif phase is Phase.SHIP_SHOOTING:
            self._fire(detail, played, scene.firing)
        elif phase is Phase.MISSILE_MOVEMENT:
            self._flights(detail, played)
        else:
            self._put(detail, self._turn.before.ships.values(), self._turn.before.salvos.values())
        return detail.drawn()

    def _moves(self, detail: MapDetail, played: PlayedPhase) -> None:
        for move in played.all(ShipMoved):
            if move.velocity:
                detail.piece(self._ship(played.before.units[move.unit]), _EARLIER)
                detail.arrow(_path(detail, move, move.velocity), _MOVE, 0.36)
        self._put(detail, [], played.after.salvos.values())
        for ship in played.after.ships.values():
            label = f"{_name(ship)}: velocity {ship.velocity}, facing {ship.facing}"
            detail.piece(self._ship(ship, label), self._paints[ship.side])

    def _fire(self, detail: MapDetail, played: PlayedPhase, firing: str) -> None:
        ship, target = sorted(played.before.ships.values(), key=lambda each: each.label != firing)
        arc = ship.position.arcs_of(target.covers)[0]
        detail.shade(lambda at: at not in ship.covers and ship.position.arc_of(at) is arc)
        salvos = played.after.salvos
        if ship is played.winner_first[0]:  # the other ship has not launched or shot anything down yet
            salvos = played.before.salvos | {label: each for label, each in salvos.items() if each.launcher == firing}
        self._put(detail, [ship, target], salvos.values())
        detail.count(min((own.line_to(far) for own in ship.covers for far in target.covers), key=len)[1:])

    def _flights(self, detail: MapDetail, played: PlayedPhase) -> None:
        for move in played.all(MissilesMoved):
            paint, short_by = (_MOVE, 0.4) if played.target_of(move) else (_WIDE, 0)
            detail.arrow(_path(detail, move, MISSILE_MOVE), paint, short_by)
        self._put(detail, played.before.ships.values(), played.before.salvos.values())

    def _put(self, detail: MapDetail, ships: Iterable[Unit], salvos: Iterable[Salvo]) -> None:
        for salvo in salvos:
            piece = MapPiece("", salvo.side, ordnance_outline(salvo.type.stats), salvo.at, salvo.facing)
            detail.piece(piece, self._paints[salvo.side])
        for ship in ships:
            label = f"{_name(ship)} in {self._mat.grid.number(ship.at)}"
            detail.piece(self._ship(ship, label), self._paints[ship.side])

    def _ship(self, ship: Unit, label: str = "") -> MapPiece:
        return MapPiece(label, ship.side, self._outlines[ship.label], ship.at, ship.facing, ship.covers)


def _name(ship: Unit) -> str:
    name = ship.setup.name
    return name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME].rstrip()}…"


def _path(detail: MapDetail, move: ShipMoved | MissilesMoved, most_steps: int) -> list[Point]:
    on_the_way: list[tuple[Hex, ...]] = []
    for hexes in steps(move.start, move.facing, most_steps):
        if move.at in hexes:
            break
        on_the_way.append(hexes)
    return [detail.centre(*hexes) for hexes in [(move.start,), *on_the_way, (move.at,)]]


def _is_light(side: str) -> bool:
    """The first side is drawn dark, as Cylon counters are."""
    return Side.named(side) is not Side.CYLON
