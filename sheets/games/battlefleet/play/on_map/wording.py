"""Puts decisions and orders into words, before they are carried out."""

from collections.abc import Sequence
from typing import NamedTuple

from sheets.games.battlefleet.engine import orders
from sheets.games.battlefleet.engine.escaping import exits_across
from sheets.games.battlefleet.engine.events import Cause, ShipMoved
from sheets.games.battlefleet.engine.missile_movement import flight
from sheets.games.battlefleet.engine.ship_fire import craft_in
from sheets.games.battlefleet.engine.state import Choice, State
from sheets.games.battlefleet.engine.units import Salvo, Unit
from sheets.games.battlefleet.log.names import Names
from sheets.games.battlefleet.play.on_map.terrain_ahead import drifting_next, terrain_ahead
from sheets.hexes.grid import Hex
from sheets.names import counted, listed, plural, ranges


class ChoiceWords(NamedTuple):
    title: str
    button: str
    passing: str = "Go on"
    """This is the button when no piece does anything."""
    those_passing: str = "No order"
    passes: str = "has no order"


_OVERRUN = ", to be lost in the drifting terrain next turn"
_HOLD_FIRE = "Hold fire", "Holding fire", "holds fire"
WORDS = {
    Choice.PLACE: ChoiceWords("Set up", "Place", "Leave it out"),
    Choice.ORDER_EFFECTS: ChoiceWords(
        "Game Effects", "Roll this first", "Roll in the usual order", "Still to roll", "waits"
    ),
    Choice.ESCAPE: ChoiceWords("Jump away", "Jump", "Stay", "Staying", "stays"),
    Choice.MOVE_SHIPS: ChoiceWords("Move ships", "Move"),
    Choice.DISPLACE: ChoiceWords("Push squadrons aside", "Push aside", "Remove it"),
    Choice.FIRE: ChoiceWords("Fire and launch", "Fire", *_HOLD_FIRE),
    Choice.MOVE_MISSILES: ChoiceWords("Steer missiles", "Fly"),
    Choice.LAUNCH_SQUADRONS: ChoiceWords("Launch squadrons", "Launch", "Stay aboard", "Staying aboard", "stays aboard"),
    Choice.MOVE_SQUADRONS: ChoiceWords("Move squadrons", "Move", "Stay put", "Staying put", "stays put"),
    Choice.INFILTRATE: ChoiceWords("Infiltrate", "Infiltrate", "Keep out of it", "Not taking part", "keeps out of it"),
    Choice.LAUNCH_TORPEDOES: ChoiceWords(
        "Launch torpedoes", "Launch", "Keep torpedoes", "Keeping their torpedoes", "keeps its torpedoes"
    ),
    Choice.ATTACK: ChoiceWords("Squadrons attack", "Attack", *_HOLD_FIRE),
    Choice.FIRE_BACK: ChoiceWords("Fire back", "Fire back", *_HOLD_FIRE),
    Choice.DESTROY_WEAPON: ChoiceWords("Destroy a weapon", "Destroy it"),
    Choice.DESTROY_SPECIAL: ChoiceWords("Destroy a special", "Destroy it"),
}


def words_for(view: State) -> ChoiceWords:
    """To place a piece is to set it up only at the start."""
    assert view.decision
    choice, waiting = view.decision.choice, view.decision.waiting
    if choice is Choice.PLACE and any(label in view.jumping for label in waiting):
        return WORDS[choice]._replace(title="Come out of the jump", button="Jump")
    if choice is Choice.PLACE and view.turn > 1:
        return WORDS[choice]._replace(title="Arrivals", button="Arrive")
    return WORDS[choice]


def squadron_and_missiles_in(view: State, at: Hex) -> list[Unit | Salvo]:
    return sorted(craft_in(view, at), key=lambda each: isinstance(each, Salvo))


def piece_name(view: State, label: str, names: Names) -> str:
    return names.missiles(label, view.salvos[label].count) if label in view.salvos else names.unit(label)


def guns(numbers: Sequence[int]) -> str:
    return f"{'guns' if numbers[1:] else 'gun'}\xa0{ranges(sorted(numbers)).replace('-', '–').replace(',', ', ')}"


def described(view: State, order: orders.Order, names: Names) -> str:
    """Gives words to follow the name of the order's unit."""
    match order:
        case orders.Place(unit, at, facing):
            way = "jumps to" if unit in view.jumping else "in"
            return f"{way} {names.place(unit, at, facing)}"
        case orders.RollEffect(_, effect):
            return f"rolls first for its {effect}"
        case orders.Fire(_, weapons, target):
            return f"fires {guns(weapons)} at {piece_name(view, target, names)}"
        case orders.FireFlak(_, weapons, at):
            craft = listed((piece_name(view, each.label, names) for each in squadron_and_missiles_in(view, at)), "and")
            return f"fires {guns(weapons)} as flak at {craft or 'nothing'} in {names.hex(at)}"
        case orders.Launch(_, missile, count, at, facing):
            return f"launches {counted(count, missile, plural(missile))} into {names.hex(at)}, facing {facing}"
        case orders.MoveMissiles():
            return _missile_move(view, order, names)
        case orders.MoveSquadron(_, at):
            return f"to {names.hex(at)}{_OVERRUN if is_overrun(view, order) else ''}"
        case orders.BoardShip(_, target):
            return f"boards {names.unit(target)}"
        case orders.Attack(_, target):
            return f"attacks {piece_name(view, target, names)}"
        case orders.DestroyWeapon(unit, number):
            return f"loses weapon {number}, its {names.weapon(unit, number)}"
        case orders.DestroySpecial(unit, special):
            return f"loses its {names.special(unit, special)}"
    plain: dict[type, str] = {
        orders.Escape: "jumps away",
        orders.Dock: "docks",
        orders.Infiltrate: "takes part",
        orders.FireBack: "fires back",
    }
    return plain.get(type(order), "does nothing more")


def is_overrun(view: State, order: orders.Order) -> bool:
    """Tells whether terrain will drift onto the squadron or the missiles where this move ends, and destroy them."""
    if isinstance(order, orders.MoveSquadron):
        return order.at in drifting_next(view).destroys_squadrons
    if not (isinstance(order, orders.MoveMissiles) and view.setup.drifting):
        return False
    salvo = view.salvos[order.unit]
    at, strikes, lost_to = flight(view, salvo.team, salvo.at, order.facing, order.via)
    flies_on = not strikes and not lost_to and salvo.moves + 1 != view.setup.missile_life
    return flies_on and at in drifting_next(view).destroys_missiles


def ship_move(view: State, move: ShipMoved, names: Names) -> tuple[str, bool]:
    """Gives words to follow the ship's name, and whether they are a warning."""
    if move.at not in view.board.hexes:
        is_escape = bool(exits_across(view, view.units[move.unit], move.at))
        return "escapes off the map" if is_escape else "leaves the map, and is lost", not is_escape
    if move.at in view.board.destroys_ships and move.at != move.start:
        return f"to {names.hex(move.at)}, where the terrain destroys it", True
    if move.at == move.start:
        text = f"stays in {names.hex(move.at)}, facing {move.facing}"
    else:
        text = f"to {names.hex(move.at)}, facing {move.facing}, velocity {move.velocity}"
    text += ", since its way is blocked" if move.stopped_short else ""
    ahead = terrain_ahead(view, move.unit, move.at, move.facing)
    return (
        f"{text}; next turn {ahead.told(names)}" if ahead.is_harmful else text,
        move.stopped_short or ahead.is_harmful,
    )


def _missile_move(view: State, order: orders.MoveMissiles, names: Names) -> str:
    salvo = view.salvos[order.unit]
    ending = flight(view, salvo.team, salvo.at, order.facing, order.via)
    if ending.strikes:
        way = f"at {'your own ' if ending.strikes.team == salvo.team else ''}{names.unit(ending.strikes.label)}"
    elif ending.lost_to:
        way = "off the map" if ending.lost_to is Cause.EDGE else "into the terrain, to be lost"
    else:
        burns_out = ", to burn out" if salvo.moves + 1 == view.setup.missile_life else ""
        way = f"to {names.hex(ending.at)}, facing {order.facing}{_OVERRUN if is_overrun(view, order) else burns_out}"
    return way if order.count in (None, salvo.count) else f"{order.count} of them {way}"
