"""Builds the screen for one seat: the pieces, and the decision in hand with its suggestion."""

from collections.abc import Callable, Mapping

from sheets.games.battlefleet.engine.choices import CHOICES
from sheets.games.battlefleet.engine.engine import legal_orders
from sheets.games.battlefleet.engine.orders import Attack, DestroyWeapon, Order, Pass
from sheets.games.battlefleet.engine.state import Choice, State
from sheets.games.battlefleet.engine.units import Salvo, Unit
from sheets.games.battlefleet.log.health import health_of
from sheets.games.battlefleet.log.names import Names
from sheets.games.battlefleet.play.battle import view_of
from sheets.games.battlefleet.play.on_map import firing, moves
from sheets.games.battlefleet.play.on_map.command import Command, orderable
from sheets.games.battlefleet.play.on_map.editor import Editor
from sheets.games.battlefleet.play.on_map.pieces import Taps, shown_pieces
from sheets.games.battlefleet.play.on_map.suggestions import ONE_AT_A_TIME, suggested_orders
from sheets.games.battlefleet.play.on_map.wording import WORDS, described, piece_name
from sheets.games.battlefleet.play.rows import weapon_numbers
from sheets.games.battlefleet.rules.texts import RULES
from sheets.games.battlefleet.rules.turn import Phase
from sheets.layout.silhouettes import Outline
from sheets.names import counted, sentence
from sheets.scenario.in_play.map_screen import Button, Line, MapScreen, Pick, PickRow
from sheets.scenario.in_play.player_orders import FollowSuggestions, PlayOn
from sheets.scenario.in_play.seats import Seat
from sheets.scenario.in_play.shown_piece import Selection
from sheets.sides import the_side


def screen_for(
    state: State, command: Command, seat: Seat, selection: Selection, names: Names, outlines: Mapping[str, Outline]
) -> MapScreen:
    view, waiting, screen = view_of(state, seat.viewer), orderable(state, command, seat), MapScreen(state.board.grid)
    label = selection.get("unit", "")
    screen.unit = label if label in view.units or label in view.salvos else ""
    editor = Editor(screen, view, names, outlines, selection)
    if waiting and state.decision:
        # Even the referee is offered only what the side itself could have worked out.
        editor.view = state.view(state.decision.team) if seat.viewer else view
        editor.waiting, editor.suggested = waiting, suggested_orders(editor.view, waiting)
        plays_several = sum(not command.captain_of(team) for team in seat.teams) > 1
        screen.side = names.team(state.decision.team) if plays_several else ""
        _decision(editor)
    else:
        _no_decision(screen, state, seat, names)
    if screen.unit in waiting:
        label = selection.get("look", "")
    if label not in waiting and (piece := view.units.get(label) or view.salvos.get(label)):
        editor.view, screen.unit = view, label
        _describe(editor, piece)
    # A piece that stands in a marked hex must not take the tap from it.
    spots = {spot.at: spot.leads_to for spot in screen.spots}
    taps = Taps(
        lambda piece: editor.targets.get(piece.label) or spots.get(piece.at) or editor.tapping(piece.label),
        () if screen.is_editing else waiting,
        screen.unit,
        editor.targets.keys(),
    )
    screen.pieces = list(shown_pieces(view, names, outlines, taps))
    return screen


def _no_decision(screen: MapScreen, state: State, seat: Seat, names: Names) -> None:
    if state.outcome:
        return
    if not state.decision:
        is_last = state.phase is Phase.FIGHTER_SHOOTING
        screen.summary = f"Turn {state.turn} is over." if is_last else f"{RULES.name(state.phase.rule)} is over."
        screen.buttons = [Button("Next turn" if is_last else "Play on", PlayOn())] if seat.teams else []
    elif state.decision.team in seat.teams:
        side = the_side(names.team(state.decision.team))
        screen.summary = f"There are secret orders to give for {side}. Take their seat, under Players."
    else:
        screen.summary = f"Waiting for {the_side(names.team(state.decision.team))}."


def _decision(editor: Editor) -> None:
    screen, view, words = editor.screen, editor.view, WORDS[editor.choice]
    screen.title, screen.rule = words.title, CHOICES[editor.choice].rule
    if editor.choice in _SIMPLE and not editor.waiting[1:] and not screen.unit:
        screen.unit = editor.waiting[0]
    if screen.unit not in editor.waiting:
        _whole_suggestion(editor)
        return
    screen.is_editing = bool(editor.selection)
    if editor.choice not in _SIMPLE or editor.waiting[1:]:
        screen.title = piece_name(view, screen.unit, editor.names)
    _EDITORS.get(editor.choice, _pick_an_order)(editor)
    if Pass(screen.unit) in legal_orders(view, screen.unit):
        editor.offer(words.passing, [Pass(screen.unit)])
        screen.summary = screen.summary or f"{piece_name(view, screen.unit, editor.names)} does nothing more"


def _whole_suggestion(editor: Editor) -> None:
    screen, view, names, words = editor.screen, editor.view, editor.names, WORDS[editor.choice]
    active = [order for order in editor.suggested if not isinstance(order, Pass)]
    for label in dict.fromkeys(order.unit for order in active):
        screen.lines.append(Line(piece_name(view, label, names), editor.orders_of(label, active), {"unit": label}))
    idle = [label for label in editor.waiting if all(order.unit != label for order in active)]
    picks = [Pick(piece_name(view, label, names), {"unit": label}) for label in idle if legal_orders(view, label)[1:]]
    screen.rows += [PickRow(words.those_passing, picks)] if picks else []
    declared = [order for order in view.declared if editor.choice is Choice.FIRE]
    screen.lines += [Line("Declared:", f"{names.unit(each.unit)} {described(view, each, names)}.") for each in declared]
    editor.show([*declared, *active])
    if editor.choice is Choice.FIRE and not editor.waiting[1:]:
        editor.targets = firing.ship_targets(view, editor.waiting[0])
    button = words.button if active else words.passing
    if editor.choice in ONE_AT_A_TIME and active:
        screen.buttons.append(Button(button, FollowSuggestions(list(editor.waiting))))
        if active[1:]:
            editor.say("If a target is destroyed first, the squadron takes the next best.")
    else:
        editor.offer(button, editor.suggested)
    if active and CHOICES[editor.choice].may_pass and editor.waiting[1:]:
        editor.offer(f"All {words.passing.lower()}", map(Pass, editor.waiting))
    screen.summary = f"Suggested: {words.passing.lower()}"
    if active:
        editor.sum_up(active)


def _pick_an_order(editor: Editor) -> None:
    view = editor.view
    legal = [order for order in legal_orders(view, editor.label) if not isinstance(order, Pass)]
    usual = next((order for order in legal if order in editor.suggested), legal[0])
    chosen = editor.picked("order", {str(index): order for index, order in enumerate(legal)}, usual)
    picks = [
        _pick_for(editor, order, editor.keeping(order=index), order == chosen) for index, order in enumerate(legal)
    ]
    editor.screen.rows += [PickRow(editor.names.unit(editor.label), picks)] if picks[1:] else []
    if editor.choice is Choice.FIRE_BACK:
        _fire_back(editor, chosen)
    else:
        editor.propose(WORDS[editor.choice].button, [chosen])


def _pick_for(editor: Editor, order: Order, leads_to: Selection, is_chosen: bool) -> Pick:
    if isinstance(order, DestroyWeapon):
        weapon = editor.view.units[order.unit].stats.weapons[order.weapon - 1]
        return Pick(f"{order.weapon} {weapon.name}", leads_to, is_chosen, weapon_numbers(weapon))
    return Pick(f"It {described(editor.view, order, editor.names)}", leads_to, is_chosen)


def _fire_back(editor: Editor, order: Order) -> None:
    attack, names = editor.view.declared[0], editor.names
    assert isinstance(attack, Attack)
    editor.show([attack])
    editor.screen.summary = f"{names.unit(attack.unit)} attacks {names.unit(order.unit)}"
    editor.say(
        "A squadron can fire back once in a turn. “Fire back” answers this attack, and all the others in this phase."
    )
    editor.screen.buttons.append(Button("Fire back", FollowSuggestions([order.unit])))
    editor.offer("Fire back, and ask again next time", [order])


_SIMPLE = (Choice.ESCAPE, Choice.FIRE_BACK, Choice.DESTROY_WEAPON, Choice.DESTROY_SPECIAL)
_EDITORS: Mapping[Choice, Callable[[Editor], None]] = {
    Choice.PLACE: moves.place,
    Choice.DISPLACE: moves.place,
    Choice.LAUNCH_SQUADRONS: moves.place,
    Choice.MOVE_SHIPS: moves.move_ship,
    Choice.MOVE_MISSILES: moves.move_missiles,
    Choice.MOVE_SQUADRONS: moves.move_squadrons,
    Choice.FIRE: firing.fire,
    Choice.LAUNCH_TORPEDOES: firing.fire,
    Choice.ATTACK: firing.attack,
}


def _describe(editor: Editor, piece: Unit | Salvo) -> None:
    """The decision's main button stays, so that a look at another piece costs no tap."""
    screen, names = editor.screen, editor.names
    screen.title, screen.rule, screen.is_editing = piece_name(editor.view, piece.label, names), "", True
    screen.lines, screen.rows, screen.buttons = [], [], screen.buttons[:1]
    if isinstance(piece, Salvo):
        life = editor.view.setup.missile_life
        fuel = f" It has {counted(life - piece.moves, 'move')} left." if life else ""
        numbers = f"Damage {piece.type.stats.warhead.damage}, defense {piece.defense}."
        editor.say(f"In {names.hex(piece.at)}, facing {piece.facing}. {numbers}{fuel}")
    elif piece.label not in editor.view.ships:
        place = f"In {names.hex(piece.at)}" if piece.label in editor.view.squadrons else sentence(piece.status)
        numbers = "" if piece.is_capital else f" Defense {piece.defense}, speed {piece.stats.engines.speed}."
        editor.say(f"{place}.{numbers}")
    else:
        left, full, troubles, *_ = health_of(piece)
        editor.say(f"In {names.hex(piece.at)}, facing {piece.facing}, velocity {piece.velocity}.")
        editor.say(f"{', '.join([f'Hull {left} of {full}', f'armor {piece.stats.armor}', *troubles])}.")
        editor.show_arcs(piece)
        moves.tell_enemies(editor, piece)
