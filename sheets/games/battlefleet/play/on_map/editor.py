"""Holds what the screens for changing an order have in common."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import TypeVar

from sheets.games.battlefleet.engine import orders
from sheets.games.battlefleet.engine.missile_movement import flight
from sheets.games.battlefleet.engine.ship_movement import end_of
from sheets.games.battlefleet.engine.state import Choice, State
from sheets.games.battlefleet.engine.targets import target_labelled
from sheets.games.battlefleet.engine.units import Unit
from sheets.games.battlefleet.log.names import Names
from sheets.games.battlefleet.pages.map_pieces import salvo_piece, unit_piece
from sheets.games.battlefleet.pages.silhouette_choice import ordnance_outline
from sheets.games.battlefleet.play.on_map.wording import described, piece_name
from sheets.games.battlefleet.play.saved_form import as_saved
from sheets.games.battlefleet.rules.missile_launch import launches
from sheets.games.battlefleet.rules.position import Arc
from sheets.hexes.facings import clicks_between
from sheets.hexes.grid import Hex
from sheets.layout.battle_map import MapPiece, Track, TrackKind
from sheets.layout.silhouettes import Outline
from sheets.names import listed
from sheets.scenario.in_play.map_screen import Button, Line, MapScreen, Pick, PickRow
from sheets.scenario.in_play.player_orders import GiveOrders
from sheets.scenario.in_play.shown_piece import Selection

T = TypeVar("T")
_ARC_RADIUS = 7
_REVEALING = (Choice.FIRE, Choice.LAUNCH_SQUADRONS, Choice.LAUNCH_TORPEDOES, Choice.ATTACK, Choice.INFILTRATE)


def hex_key(at: Hex) -> str:
    """A move may end off the map, where hexes have no numbers."""
    return f"{at.column}_{at.row}"


def standing_at(ship: Unit, at: Hex, facing: int) -> Unit:
    moved = copy(ship)
    moved.stand_at(at, facing)
    return moved


@dataclass
class Editor:
    """It fills in a screen. Whatever the selection leaves open, or holds that is not legal, is as suggested."""

    screen: MapScreen
    view: State
    names: Names
    outlines: Mapping[str, Outline]
    selection: Selection
    waiting: Sequence[str] = ()
    suggested: Sequence[orders.Order] = ()
    targets: dict[str, Selection] = field(default_factory=dict)
    """A tap on one of these pieces picks it as the target."""

    @property
    def label(self) -> str:
        return self.screen.unit

    @property
    def choice(self) -> Choice:
        assert self.view.decision
        return self.view.decision.choice

    def suggestion(self, kind: type[T]) -> T | None:
        return next((each for each in self.suggested if isinstance(each, kind) and each.unit == self.label), None)

    def keeping(self, *keys: str, **more: object) -> Selection:
        kept = {key: self.selection[key] for key in keys if key in self.selection}
        return {"unit": self.label} | kept | {key: str(value) for key, value in more.items()}

    def tapping(self, label: str) -> Selection:
        """A look at a piece that takes no order keeps the order that is being changed."""
        if label not in self.waiting and self.selection.get("unit") in self.waiting and len(self.selection) > 1:
            return {**self.selection, "look": label}
        return {"unit": label}

    def picked(self, key: str, options: Mapping[str, T], usual: T) -> T:
        return options.get(self.selection.get(key, ""), usual)

    def ask(self, title: str, key: str, options: Mapping[T, str], usual: T, keep: Sequence[str] = ()) -> T:
        """Adds a row of picks, unless there is only one, and gives the one that is chosen."""
        chosen = self.picked(key, {str(each): each for each in options}, usual)
        picks = [Pick(text, self.keeping(*keep, **{key: each}), each == chosen) for each, text in options.items()]
        self.screen.rows += [PickRow(title, picks)] if picks[1:] else []
        return chosen

    def ask_facing(self, hours: Sequence[int], usual: int, keep: Sequence[str]) -> int:
        """If the usual one is not among them, the nearest to it stands in."""
        nearest = min(hours, key=lambda hour: abs(clicks_between(usual, hour)))
        return self.ask("Facing", "facing", {hour: str(hour) for hour in hours}, nearest, keep)

    def ask_count(self, title: str, most: int, keep: Sequence[str]) -> int:
        return self.ask(title, "count", {count: str(count) for count in range(1, most + 1)}, most, keep)

    def say(self, text: str, lead: str = "", is_warning: bool = False) -> None:
        self.screen.lines.append(Line(lead, text, is_warning=is_warning))

    def tell_odds(self, text: str, is_warning: bool = False) -> None:
        self.screen.odds.append(Line("", text, is_warning=is_warning))

    def offer(self, text: str, given: Iterable[orders.Order]) -> None:
        self.screen.buttons.append(Button(text, GiveOrders(list(map(as_saved, given)))))

    def propose(self, text: str, given: Sequence[orders.Order]) -> None:
        """Makes these orders the main button, and shows them on the map."""
        self.offer(text, given)
        self.show(given)
        self.sum_up([order for order in given if not isinstance(order, orders.Pass)])

    def orders_of(self, label: str, given: Iterable[orders.Order]) -> str:
        return listed((described(self.view, order, self.names) for order in given if order.unit == label), "and")

    def sum_up(self, given: Sequence[orders.Order]) -> None:
        first, others = given[0].unit, len({order.unit for order in given}) - 1
        more = f", and {others} more" if others else ""
        self.screen.summary = f"{piece_name(self.view, first, self.names)} {self.orders_of(first, given)}{more}"

    def show_arcs(self, ship: Unit) -> None:
        near = (at for at in ship.at.within(_ARC_RADIUS) if at in self.view.board.hexes and at not in ship.covers)
        self.screen.arcs = {arc.value: [] for arc in Arc}
        for at in sorted(near, key=ship.at.distance):
            self.screen.arcs[ship.position.arc_of(at)].append(at)

    def show(self, given: Iterable[orders.Order]) -> None:
        for order in given:
            if order.unit in self.view.hidden and self.choice in _REVEALING and not isinstance(order, orders.Pass):
                warning = Line("", f"This gives {self.names.unit(order.unit)} away.", is_warning=True)
                self.screen.odds += [] if warning in self.screen.odds else [warning]
            piece, track = self._planned(order)
            self.screen.planned += [piece] if piece else []
            self.screen.planned_tracks += [track] if track else []

    def _planned(self, order: orders.Order) -> tuple[MapPiece | None, Track | None]:
        view = self.view
        if isinstance(order, orders.MoveMissiles):
            salvo = view.salvos[order.unit]
            end = flight(view, salvo.team, salvo.at, order.facing, order.via).at
            piece = salvo_piece(salvo)._replace(at=end, facing=order.facing, missiles=order.count or salvo.count)
            return piece, Track(TrackKind.MISSILE, salvo.at, end)
        if not (unit := view.units.get(order.unit)):
            return None, None
        match order:
            case orders.Place(_, at, facing):
                return unit_piece(standing_at(unit, at, facing), self.outlines), None
            case orders.MoveShip(_, _, facing):
                end = end_of(view, unit, order)
                return unit_piece(standing_at(unit, end, facing), self.outlines), Track(TrackKind.SHIP, unit.at, end)
            case orders.MoveSquadron(_, at):
                return unit_piece(standing_at(unit, at, 12), self.outlines), Track(TrackKind.SQUADRON, unit.at, at)
            case orders.Launch(_, name, count, at, facing):
                # A squadron's second kind of torpedo is not in `can` until the first is spent.
                missile = next(each.ordnance for each in launches(unit.ship) if each.name == name)
                return MapPiece("", unit.side, ordnance_outline(missile), at, facing, missiles=count), None
            case orders.FireFlak(_, _, at):
                return None, Track(TrackKind.FIRE, unit.at, at)
            case orders.Fire(target=label) | orders.Attack(target=label) | orders.BoardShip(target=label):
                target = target_labelled(view, label)
                return None, Track(TrackKind.FIRE, unit.at, target.at) if target else None
        return None, None
