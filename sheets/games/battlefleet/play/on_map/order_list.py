"""Shows a draft as a list and on the map, with the button that carries it out."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace

from sheets.games.battlefleet.engine import orders
from sheets.games.battlefleet.engine.choices import CHOICES
from sheets.games.battlefleet.engine.engine import legal_orders
from sheets.games.battlefleet.engine.missile_movement import flight
from sheets.games.battlefleet.engine.orders import Order, Pass
from sheets.games.battlefleet.engine.state import Choice, State
from sheets.games.battlefleet.engine.targets import target_labelled
from sheets.games.battlefleet.engine.units import Unit
from sheets.games.battlefleet.pages.map_pieces import salvo_piece, unit_piece
from sheets.games.battlefleet.pages.silhouette_choice import ordnance_outline
from sheets.games.battlefleet.play.on_map.drafting import by_piece, to_carry_out
from sheets.games.battlefleet.play.on_map.editor import Editor
from sheets.games.battlefleet.play.on_map.terrain_ahead import drifting_next
from sheets.games.battlefleet.play.on_map.trial import Trial
from sheets.games.battlefleet.play.on_map.wording import described, guns, is_overrun, ship_move
from sheets.games.battlefleet.play.saved_form import as_saved
from sheets.games.battlefleet.rules.missile_launch import launches
from sheets.hexes.grid import Hex
from sheets.layout.battle_map import MapPiece, Track, TrackKind
from sheets.layout.silhouettes import Outline
from sheets.names import listed
from sheets.scenario.in_play.map_screen import Button, Line, Pick, PickRow
from sheets.scenario.in_play.player_orders import GiveOrders

_REVEALING = (Choice.FIRE, Choice.LAUNCH_SQUADRONS, Choice.LAUNCH_TORPEDOES, Choice.ATTACK, Choice.INFILTRATE)
_ASKED_AGAIN = (Choice.ORDER_EFFECTS, Choice.DESTROY_WEAPON, Choice.DESTROY_SPECIAL)
_ALL_AT_ONCE = (Choice.LAUNCH_SQUADRONS, Choice.INFILTRATE, Choice.ESCAPE)


def button(text: str, given: Sequence[Order]) -> Button:
    return Button(text, GiveOrders(list(map(as_saved, given))))


def standing_at(unit: Unit, at: Hex, facing: int) -> Unit:
    moved = copy(unit)
    moved.stand_at(at, facing)
    return moved


def list_orders(editor: Editor) -> None:
    screen, words = editor.screen, editor.words
    given = list(to_carry_out(editor.view, editor.drafted))
    active = by_piece(order for order in given if not isinstance(order, Pass))
    lines = {label: _line(editor, label, active[label]) for label in editor.waiting if label in active}
    idle = [label for label in editor.waiting if label not in active]
    screen.orders = [*lines.values(), *_declared(editor)]
    screen.warnings = list(_warnings(editor, given))
    picks = [Pick(editor.name(label), {"unit": label}, label == editor.label) for label in idle]
    screen.idle = PickRow(words.those_passing, picks) if picks else None
    text = f"{words.button} as listed" if active and editor.waiting[1:] else words.button
    screen.buttons.append(button(text if active else words.passing, given))
    screen.summary = _summary(editor, lines)


def _line(editor: Editor, label: str, given: Sequence[Order]) -> Line:
    view, (first, *others) = editor.view, given
    is_warning = any(is_overrun(view, order) for order in given)
    if isinstance(first, orders.MoveShip):
        text, is_warning = ship_move(view, editor.drafted.move_of(label), editor.names)
    elif isinstance(first, orders.Attack):
        targets = [editor.name(each.target) for each in others if isinstance(each, orders.Attack)]
        text = described(view, first, editor.names) + (f", or {listed(targets)} if that is gone" if targets else "")
    else:
        held = editor.draft.held_guns.get(label)
        parts = [described(view, order, editor.names) for order in given] + ([f"holds {guns(held)}"] if held else [])
        text = f"split up: {'; '.join(parts)}" if label in view.salvos and others else listed(parts, "and")
    mark = "Yours" if label in editor.own else "Suggested" if editor.draft.has_suggestions else "Unchanged"
    whose = f"{player}’s " if (player := editor.names.player_of(label)) else ""
    return Line(whose + editor.name(label), text, {"unit": label}, is_warning, mark)


def _declared(editor: Editor) -> Iterator[Line]:
    """A computer captain on the same side has given these."""
    for order in editor.view.declared if editor.choice is Choice.FIRE else ():
        yield Line(editor.name(order.unit), described(editor.view, order, editor.names), mark="Declared")


def _warnings(editor: Editor, given: Sequence[Order]) -> Iterator[str]:
    for label in editor.waiting:
        if label in editor.view.hidden and editor.choice in _REVEALING and editor.drafted.orders_of(label):
            yield f"This gives {editor.name(label)} away."
        if _stays_to_be_overrun(editor, label):
            yield f"Terrain will drift onto {editor.name(label)} next turn, and destroy it, unless it moves."
        is_dropped = any(order not in given for order in editor.own.get(label, ()) if not isinstance(order, Pass))
        if is_dropped and editor.choice not in _ASKED_AGAIN:
            yield f"{editor.name(label)} can no longer do what you chose. The list shows what it will do."


def _stays_to_be_overrun(editor: Editor, label: str) -> bool:
    if editor.choice is not Choice.MOVE_SQUADRONS or editor.drafted.orders_of(label):
        return False
    return editor.view.units[label].at in drifting_next(editor.view).destroys_squadrons


def _summary(editor: Editor, lines: Mapping[str, Line]) -> str:
    """It leads with the piece in hand."""
    words, label = editor.words, editor.label or next(iter(lines), "")
    if not label:
        return f"{words.those_passing}: {listed(map(editor.name, editor.waiting), 'and')}"
    text = f"{editor.name(label)} {lines[label].text if label in lines else words.passes}"
    others = len(lines.keys() - {label})
    return f"{text}, and {others} more" if others else text


def offer_changes_for_all(editor: Editor) -> None:
    words, draft, picks = editor.words, editor.draft, []
    if editor.waiting[1:] and editor.choice in _ALL_AT_ONCE:
        about = "as far as there are free hexes" if editor.choice is Choice.LAUNCH_SQUADRONS else ""
        leads_to = editor.change("all act", _first_legal_orders(editor))
        picks.append(Pick(f"All {words.button.lower()}", leads_to, about=about))
    if editor.waiting[1:] and CHOICES[editor.choice].may_pass and editor.choice is not Choice.ORDER_EFFECTS:
        picks.append(Pick(f"All {words.passing.lower()}", editor.change("all pass", map(Pass, editor.waiting))))
    if editor.waiting[1:] and editor.own:
        picks.append(Pick("Clear my changes", editor.change_draft("clear all", editor.without(editor.waiting))))
    text = f"Turn suggestions {'off' if draft.has_suggestions else 'on'}"
    picks.append(Pick(text, editor.change_draft(text, replace(draft, has_suggestions=not draft.has_suggestions))))
    editor.screen.for_all = picks


def _first_legal_orders(editor: Editor) -> Iterator[Order]:
    trial = Trial(editor.view, (order for order in editor.drafted.orders if not isinstance(order, Pass)))
    for label in editor.waiting:
        trial.add_legal(legal_orders(trial.state, label)[:1])
    yield from trial.orders


def draw_orders(editor: Editor, outlines: Mapping[str, Outline]) -> None:
    view, screen = editor.view, editor.screen
    for order in (*view.declared, *editor.drafted.orders):
        if isinstance(order, orders.MoveShip):
            move = editor.drafted.move_of(order.unit)
            screen.planned.append(unit_piece(standing_at(view.units[order.unit], move.at, move.facing), outlines))
            screen.planned_tracks.append(Track(TrackKind.SHIP, move.start, move.at))
        else:
            piece, track = _drawn(view, order, outlines)
            screen.planned += [piece] if piece else []
            screen.planned_tracks += [track] if track else []


def _drawn(view: State, order: Order, outlines: Mapping[str, Outline]) -> tuple[MapPiece | None, Track | None]:
    if isinstance(order, orders.MoveMissiles):
        salvo = view.salvos[order.unit]
        end = flight(view, salvo.team, salvo.at, order.facing, order.via).at
        piece = salvo_piece(salvo)._replace(at=end, facing=order.facing, missiles=order.count or salvo.count)
        return piece, Track(TrackKind.MISSILE, salvo.at, end)
    if not (unit := view.units.get(order.unit)):
        return None, None
    match order:
        case orders.Place(_, at, facing):
            return unit_piece(standing_at(unit, at, facing), outlines), None
        case orders.MoveSquadron(_, at):
            return unit_piece(standing_at(unit, at, 12), outlines), Track(TrackKind.SQUADRON, unit.at, at)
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
