"""Lets a player change where a ship goes, and warns of what it would meet."""

from collections import defaultdict
from collections.abc import Sequence

from sheets.games.battlefleet.captains.stakes import destination_of
from sheets.games.battlefleet.captains.veteran.dangers import can_stop
from sheets.games.battlefleet.engine.engine import legal_orders
from sheets.games.battlefleet.engine.escaping import exits_across
from sheets.games.battlefleet.engine.missile_movement import hexes_in_reach
from sheets.games.battlefleet.engine.orders import MoveShip
from sheets.games.battlefleet.engine.ship_movement import end_of, hexes_entered, path_of
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.engine.units import Salvo, Unit
from sheets.games.battlefleet.play.on_map.editor import Editor, hex_key
from sheets.games.battlefleet.play.on_map.looking import arcs_of, enemies_of
from sheets.games.battlefleet.play.on_map.order_list import standing_at
from sheets.games.battlefleet.play.on_map.terrain_ahead import TerrainAhead, terrain_ahead
from sheets.games.battlefleet.play.on_map.trial import ship_in_the_way
from sheets.hexes.facings import clicks_between
from sheets.hexes.grid import Hex
from sheets.names import listed
from sheets.scenario.in_play.map_screen import Line, Spot, SpotKind

_KEY = {
    SpotKind.THREATENED: "Orange means missiles, terrain or a ship in the way.",
    SpotKind.LOST: "In a dark grey one it is lost, or too fast to stop.",
}
_MOVING_TERRAIN = "The colours allow for how the terrain drifts or pulls next turn."


class _Threats:
    def __init__(self, view: State, ship: Unit) -> None:
        self._view, self._ship = view, ship
        enemies = (salvo for salvo in view.salvos.values() if salvo.team != ship.team)
        self._reach = [(salvo, hexes_in_reach(salvo)) for salvo in enemies]

    def run_over(self, move: MoveShip) -> list[Salvo]:
        path = path_of(self._view, self._ship, move)
        entered = {at for hexes in hexes_entered(self._ship, path, move.facing) for at in hexes}
        return [salvo for salvo in self._view.salvos.values() if salvo.at in entered]

    def in_reach(self, move: MoveShip) -> list[Salvo]:
        end = end_of(self._view, self._ship, move)
        covered, met = self._ship.would_cover(end, move.facing), self.run_over(move)
        return [salvo for salvo, hexes in self._reach if not hexes.isdisjoint(covered) and salvo not in met]

    def cannot_stop(self, move: MoveShip) -> bool:
        """Tells whether it must then fly off the map, or into deadly terrain, before the battle ends."""
        view, engines, end = self._view, self._ship.stats.engines, end_of(self._view, self._ship, move)
        if engines.is_lumbering or end != move.at or view.turn == view.setup.turns:
            return False
        board = view.setup.board_in(view.turn + 1)
        return end in board.hexes and not can_stop(board, end, move.facing, move.velocity, engines)

    def ahead(self, move: MoveShip) -> TerrainAhead:
        return terrain_ahead(self._view, move.unit, end_of(self._view, self._ship, move), move.facing)

    def _ends_in_a_ship(self, move: MoveShip) -> bool:
        """One that is still waiting to move may be gone by then."""
        assert self._view.decision
        other = ship_in_the_way(self._view, move)
        return bool(other and other.label not in self._view.decision.waiting)

    def kind(self, move: MoveShip) -> SpotKind:
        board, path = self._view.board, path_of(self._view, self._ship, move)
        if path and path[-1] not in board.hexes:
            return SpotKind.OPEN if exits_across(self._view, self._ship, path[-1]) else SpotKind.LOST
        if (path and path[-1] in board.destroys_ships) or (ahead := self.ahead(move)).is_lost:
            return SpotKind.LOST
        if self.cannot_stop(move):
            return SpotKind.THREATENED if destination_of(self._view, self._ship) else SpotKind.LOST
        is_struck = self.run_over(move) or self.in_reach(move) or any(at in board.hits for at in path)
        return SpotKind.THREATENED if is_struck or ahead.is_struck or self._ends_in_a_ship(move) else SpotKind.OPEN


def move_ship(editor: Editor) -> None:
    view, screen, ship = editor.view, editor.screen, editor.view.units[editor.label]
    threats, by_hex = _Threats(view, ship), defaultdict[Hex, list[MoveShip]](list)
    for move in (each for each in legal_orders(view, ship.label) if isinstance(each, MoveShip)):
        by_hex[move.at].append(move)
    (now,) = (each for each in editor.orders if isinstance(each, MoveShip))

    def preference(move: MoveShip) -> tuple[bool, int, int]:
        return move != now, list(SpotKind).index(threats.kind(move)), abs(clicks_between(ship.facing, move.facing))

    for at, moves in by_hex.items():
        best = min(moves, key=preference)
        screen.spots.append(Spot(at, editor.change(hex_key(at), [best]), threats.kind(best), at == now.at))
    screen.focus = [*by_hex, *ship.covers]
    editor.ask("Facing", {_way(editor, each, by_hex[now.at]): [each] for each in by_hex[now.at]})
    kinds = {spot.kind for spot in screen.spots}
    screen.prompt = " ".join(["Tap a marked hex to go there.", *(text for kind, text in _KEY.items() if kind in kinds)])
    if kinds - {SpotKind.OPEN} and (view.setup.drifting or view.board.pulls) and view.turn != view.setup.turns:
        screen.prompt += f" {_MOVING_TERRAIN}"
    _tell_dangers(editor, ship, now, threats)
    moved = editor.drafted.move_of(ship.label)
    if moved.at in view.board.hexes:
        there = standing_at(ship, moved.at, moved.facing)
        screen.arcs = arcs_of(view, there)
        screen.facts += enemies_of(view, there)


def _way(editor: Editor, move: MoveShip, to_that_hex: Sequence[MoveShip]) -> str:
    """Names what tells it from the other moves that end in its hex."""
    words = [str(move.facing)]
    words += [f"velocity {move.velocity}"] if len({each.velocity for each in to_that_hex}) > 1 else []
    return ", ".join(words + [f"by {editor.names.hex(at)}" for at in move.via])


def _tell_dangers(editor: Editor, ship: Unit, move: MoveShip, threats: _Threats) -> None:
    view, path = editor.view, path_of(editor.view, ship, move)

    def named(salvos: Sequence[Salvo]) -> str:
        return listed((editor.name(each.label) for each in salvos), "and")

    if met := threats.run_over(move):
        editor.warn(f"It runs into {named(met)}.")
    if threats.cannot_stop(move):
        editor.warn("It will be too fast to stop or turn away, and must leave the map or crash in a later turn.")
    if move.at in view.board.hexes and (near := threats.in_reach(move)):
        editor.warn(f"{named(near)} can reach it there this turn.")
    if rough := [editor.names.hex(at) for at in path if at in view.board.hits]:
        editor.warn(f"The terrain strikes it in {listed(rough, 'and')}.")
    is_lost_on_the_way = path and path[-1] in view.board.destroys_ships
    if not is_lost_on_the_way and (told := (ahead := threats.ahead(move)).told(editor.names)):
        editor.screen.facts.append(Line("", f"Next turn {told}.", is_warning=ahead.is_harmful))
    if path and path[-1] in view.board.destroys_ships:
        editor.warn(f"The terrain in {editor.names.hex(path[-1])} destroys it.")
