"""Builds the screen for one seat: the pieces, and the decision in hand with its draft."""

from collections.abc import Callable, Mapping

from sheets.games.battlefleet.engine.choices import CHOICES
from sheets.games.battlefleet.engine.engine import legal_orders
from sheets.games.battlefleet.engine.orders import Attack, DestroyWeapon, FireBack, Order, Pass, RollEffect
from sheets.games.battlefleet.engine.state import Choice, State
from sheets.games.battlefleet.engine.units import Salvo, Unit
from sheets.games.battlefleet.log.names import Names
from sheets.games.battlefleet.play.battle import view_of
from sheets.games.battlefleet.play.on_map import firing, launching, looking, moves, order_list, ship_moves
from sheets.games.battlefleet.play.on_map.command import Command, key_of, orderable
from sheets.games.battlefleet.play.on_map.drafting import OrdersByPiece, starting_orders
from sheets.games.battlefleet.play.on_map.editor import Editor
from sheets.games.battlefleet.play.on_map.pieces import Taps, shown_pieces
from sheets.games.battlefleet.play.on_map.wording import described, piece_name
from sheets.games.battlefleet.play.rows import weapon_numbers
from sheets.games.battlefleet.rules.texts import RULES
from sheets.games.battlefleet.rules.turn import Phase
from sheets.layout.silhouettes import Outline
from sheets.scenario.in_play.draft import Draft
from sheets.scenario.in_play.map_screen import Button, Line, MapScreen, Pick
from sheets.scenario.in_play.player_orders import FollowSuggestions, PlayOn
from sheets.scenario.in_play.seats import Seat
from sheets.scenario.in_play.shown_piece import Selection
from sheets.scenario.scenario import Viewer
from sheets.sides import the_side


class Screens:
    def __init__(self, state: State, command: Command, outlines: Mapping[str, Outline]) -> None:
        self._state, self._command, self._outlines = state, command, outlines
        self._starting_orders: dict[tuple[Viewer, bool], OrdersByPiece] = {}  # kept, since suggestions take longest

    def screen_for(self, seat: Seat, selection: Selection, draft: Draft, names: Names) -> MapScreen:
        state, view, label = self._state, view_of(self._state, seat.viewer), selection.get("unit", "")
        piece, waiting = view.units.get(label) or view.salvos.get(label), orderable(state, self._command, seat)
        screen = MapScreen(state.board.grid, draft, label if piece else "")
        if waiting and state.decision:
            # Even the referee is offered only what the side itself could have worked out.
            known, key = state.view(state.decision.team) if seat.viewer else view, (seat.viewer, draft.has_suggestions)
            if key not in self._starting_orders:
                self._starting_orders[key] = starting_orders(known, waiting, draft.has_suggestions)
            draft = draft.for_decision(key_of(state, state.decision))
            taps = _decision(Editor(screen, known, names, selection, draft, self._starting_orders[key]), self._outlines)
            plays_several = sum(not self._command.captain_of(team) for team in seat.teams) > 1
            screen.side = names.team(state.decision.team) if plays_several else ""
        else:
            taps = _no_decision(screen, state, seat, names)
        if piece and label not in waiting:
            _look_at(screen, view, piece, names)
        screen.pieces = list(shown_pieces(view, names, self._outlines, taps))
        return screen


def _no_decision(screen: MapScreen, state: State, seat: Seat, names: Names) -> Taps:
    taps = Taps(lambda piece: {"unit": piece.label}, (), screen.unit, ())
    if state.outcome:
        return taps
    if not state.decision:
        is_last = state.phase is Phase.FIGHTER_SHOOTING
        screen.summary = f"Turn {state.turn} is over." if is_last else f"{RULES.name(state.phase.rule)} is over."
        screen.buttons = [Button("Next turn" if is_last else "Play on", PlayOn())] if seat.teams else []
    elif state.decision.team in seat.teams:
        side = the_side(names.team(state.decision.team))
        screen.summary = f"There are secret orders to give for {side}. Take their seat, under Players."
    else:
        screen.summary = f"Waiting for {the_side(names.team(state.decision.team))}."
    return taps


def _decision(editor: Editor, outlines: Mapping[str, Outline]) -> Taps:
    """A piece that is the only one waiting is in hand without a tap."""
    screen, waiting = editor.screen, editor.waiting
    screen.title, screen.rule = editor.words.title, CHOICES[editor.choice].rule
    editor.label = screen.unit if screen.unit in waiting else "" if screen.unit or waiting[1:] else waiting[0]
    order_list.draw_orders(editor, outlines)
    if editor.choice is Choice.FIRE_BACK:
        _fire_back(editor)
    else:
        order_list.list_orders(editor)
        order_list.offer_changes_for_all(editor)
        if editor.label:
            _edit(editor)
        elif not screen.unit:
            screen.prompt = "Tap a piece or its line to change its order."
            screen.prompt += " One whose targets are all gone holds its fire." if editor.choice is Choice.ATTACK else ""
    spots = {spot.at: spot.leads_to for spot in screen.spots}

    def leads_to(piece: Unit | Salvo) -> Selection:
        """A piece that stands in a marked hex gives up its tap to it, unless it has an order of its own to get."""
        spot = spots.get(piece.at) if piece.label not in waiting or piece.label == screen.unit else None
        return editor.targets.get(piece.label) or editor.taps.get(piece.label) or spot or {"unit": piece.label}

    return Taps(leads_to, waiting, screen.unit, editor.targets.keys())


def _edit(editor: Editor) -> None:
    screen, label, words = editor.screen, editor.label, editor.words
    screen.in_hand = editor.name(label)
    _EDITORS.get(editor.choice, _pick_an_order)(editor)
    picks = []
    if CHOICES[editor.choice].may_pass and editor.choice is not Choice.MOVE_SQUADRONS:
        picks.append(Pick(words.passing, editor.change("pass", []), not editor.orders))
    if label in editor.own:
        text = "As suggested" if editor.draft.has_suggestions else "Clear my change"
        picks.append(Pick(text, editor.change_draft("clear", editor.without([label]))))
    editor.add_row("", picks)
    if screen.unit != label and "launch" not in editor.selection:  # the map closes in only on a piece that was tapped
        screen.focus = []


def _pick_an_order(editor: Editor) -> None:
    legal = [order for order in legal_orders(editor.view, editor.label) if not isinstance(order, Pass)]
    editor.add_row(editor.name(editor.label), [_pick_for(editor, order) for order in legal])


def _pick_for(editor: Editor, order: Order) -> Pick:
    text, about = f"It {described(editor.view, order, editor.names)}", ""
    if isinstance(order, DestroyWeapon):
        weapon = editor.view.units[order.unit].stats.weapons[order.weapon - 1]
        text, about = f"{order.weapon} {weapon.name}", weapon_numbers(weapon)
    others = [label for label in editor.waiting if label != order.unit] if isinstance(order, RollEffect) else []
    return Pick(text, editor.change(text, [order, *map(Pass, others)]), order in editor.orders, about)


def _launch_torpedoes(editor: Editor) -> None:
    if not launching.edit_a_launch(editor, is_all_it_can_do=True):
        launching.offer_launches(editor)


def _fire_back(editor: Editor) -> None:
    """This is an answer to one attack, so it has buttons and no draft."""
    screen, attack, (label,) = editor.screen, editor.view.declared[0], editor.waiting
    assert isinstance(attack, Attack)
    screen.summary = f"{editor.name(attack.unit)} attacks {editor.name(label)}"
    screen.facts = [Line("", "Each of your pieces can fire back once in a turn, at the same time as its attacker.")]
    screen.buttons = [
        Button("Always fire back", FollowSuggestions([label])),
        order_list.button("Fire back this time, and ask again", [FireBack(label)]),
        order_list.button("Hold fire", [Pass(label)]),
    ]
    screen.facts.append(Line("", "“Always fire back” answers this attack and all the others in this phase."))


_EDITORS: Mapping[Choice, Callable[[Editor], None]] = {
    Choice.PLACE: moves.place,
    Choice.DISPLACE: moves.place,
    Choice.LAUNCH_SQUADRONS: moves.place,
    Choice.MOVE_SHIPS: ship_moves.move_ship,
    Choice.MOVE_MISSILES: moves.move_missiles,
    Choice.MOVE_SQUADRONS: moves.move_squadrons,
    Choice.FIRE: firing.fire,
    Choice.LAUNCH_TORPEDOES: _launch_torpedoes,
    Choice.ATTACK: firing.attack,
}


def _look_at(screen: MapScreen, view: State, piece: Unit | Salvo, names: Names) -> None:
    """The draft and its button stay, so that a look at another piece costs no tap."""
    screen.in_hand = piece_name(view, piece.label, names)
    screen.facts = list(looking.facts_about(view, piece, names))
    if isinstance(piece, Unit) and piece.label in view.ships:
        screen.arcs = looking.arcs_of(view, piece)
