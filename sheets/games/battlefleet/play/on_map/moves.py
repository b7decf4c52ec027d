"""Lets a player change where a salvo or a squadron goes, and where a piece is placed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from sheets.games.battlefleet.engine.engine import legal_orders
from sheets.games.battlefleet.engine.missile_movement import Flight, flight
from sheets.games.battlefleet.engine.orders import BoardShip, Dock, MoveMissiles, MoveSquadron, Order, Pass, Place
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.engine.units import Salvo, Unit
from sheets.games.battlefleet.play.on_map.editor import Editor, hex_key
from sheets.games.battlefleet.play.on_map.terrain_ahead import drifting_next
from sheets.games.battlefleet.play.on_map.wording import described, is_overrun
from sheets.hexes.facings import clicks_between
from sheets.hexes.grid import Hex
from sheets.names import listed, plural
from sheets.scenario.in_play.map_screen import Line, Pick, Spot, SpotKind

_GROUP_DISTANCE = 2
_KEY = {SpotKind.THREATENED: "In an orange one they strike a ship.", SpotKind.LOST: "In a grey one they are lost."}


def place(editor: Editor) -> None:
    by_hex: dict[Hex, dict[int, Place]] = {}
    for each in editor.legal_beside_the_others([editor.label])[editor.label]:
        if isinstance(each, Place):
            by_hex.setdefault(each.at, {})[each.facing] = each
    now = next((each for each in editor.orders if isinstance(each, Place)), None)
    for at, places in by_hex.items():
        best = min(places.values(), key=lambda each: abs(clicks_between(now.facing if now else 12, each.facing)))
        editor.screen.spots.append(Spot(at, editor.change(hex_key(at), [best]), is_chosen=bool(now and now.at == at)))
    if now:
        editor.ask("Facing", {str(hour): [each] for hour, each in sorted(by_hex.get(now.at, {}).items())})
    is_jumping = editor.label in editor.view.jumping
    prompt = "Tap a marked hex for it to jump to." if is_jumping else "Tap a marked hex to put it there."
    editor.screen.prompt = prompt if by_hex else "No hex is free for it."
    if is_jumping and (unit := editor.view.units[editor.label]).is_capital:
        editor.screen.facts.append(Line("", f"It may face any way, and keeps its velocity of {unit.velocity}."))
    editor.screen.focus = list(by_hex)


def move_missiles(editor: Editor) -> None:
    """A salvo that is split has an order for each part, and one part is in hand."""
    view, salvo = editor.view, editor.view.salvos[editor.label]
    parts = [each for each in editor.orders if isinstance(each, MoveMissiles)]
    index = next((index for index in range(len(parts)) if str(index) == editor.selection.get("part")), 0)
    now, shown = parts[index], index or ""

    def ending(move: MoveMissiles) -> Flight:
        return flight(view, salvo.team, salvo.at, move.facing, move.via)

    def going(move: MoveMissiles) -> list[Order]:
        return [replace(move, count=now.count) if each is now else each for each in parts]

    by_hex: dict[Hex, dict[int, MoveMissiles]] = {}
    for move in (now, *(each for each in legal_orders(view, salvo.label) if isinstance(each, MoveMissiles))):
        by_hex.setdefault(ending(move).at, {}).setdefault(move.facing, move)
    for at, (move, *_) in ((at, list(moves.values())) for at, moves in by_hex.items()):
        leads_to, (_, struck, lost_to) = editor.change(hex_key(at), going(move), part=shown), ending(move)
        kind = SpotKind.LOST if lost_to or is_overrun(view, move) else SpotKind.THREATENED if struck else SpotKind.OPEN
        editor.screen.spots.append(Spot(at, leads_to, kind, move is now))
        if struck and struck.team != salvo.team:
            editor.targets.setdefault(struck.label, leads_to)
    picks = [
        Pick(described(view, each, editor.names), editor.showing(part=number or ""), each is now)
        for number, each in enumerate(parts)
    ]
    editor.add_row("The part to steer", picks if picks[1:] else [])
    facings = by_hex[ending(now).at]
    editor.ask("Facing", {str(hour): going(facings[hour]) for hour in sorted(facings)}, part=shown)
    _offer_to_split(editor, parts, index)
    kinds = {spot.kind for spot in editor.screen.spots}
    editor.screen.prompt = " ".join(["Tap a marked hex to fly there.", *(_KEY[kind] for kind in _KEY if kind in kinds)])
    editor.screen.focus = [*by_hex, salvo.at]


def _offer_to_split(editor: Editor, parts: Sequence[MoveMissiles], index: int) -> None:
    """The next part takes those that are left over. If there is none, they go as the whole salvo would have."""
    now, (usual, *_) = parts[index], editor.starting[editor.label]
    assert isinstance(usual, MoveMissiles)
    rest = parts[index + 1] if parts[index + 1 :] else replace(usual, count=0)
    most, picks = (now.count or 0) + (rest.count or 0), []
    for count in range(1, most + 1):
        split = [replace(now, count=count), *([replace(rest, count=most - count)] if count < most else [])]
        leads_to = editor.change(f"count {count}", [*parts[:index], *split, *parts[index + 2 :]], part=index or "")
        picks.append(Pick(str(count), leads_to, count == now.count))
    editor.add_row("How many go this way", picks if picks[1:] else [])


def move_squadrons(editor: Editor) -> None:
    view, leader = editor.view, editor.view.units[editor.label]
    group, shown = _pick_group(editor, leader)
    legal = editor.legal_beside_the_others([each.label for each in group])
    now = next(iter(editor.orders), Pass(leader.label))
    for at in dict.fromkeys(each.at for each in legal[leader.label] if isinstance(each, MoveSquadron)):
        leads_to = editor.change(hex_key(at), _gathering(view, group, legal, at), group=shown)
        move = MoveSquadron(leader.label, at)
        kind = SpotKind.LOST if is_overrun(view, move) else SpotKind.OPEN
        editor.screen.spots.append(Spot(at, leads_to, kind, move == now))
    pieces: list[Unit | Salvo] = [*view.on_the_map(), *view.salvos.values()]
    for enemy in (each for each in pieces if each.team != leader.team):
        moves = _gathering(view, group, legal, enemy.at)
        editor.taps[enemy.label] = editor.change(f"toward {enemy.label}", moves, group=shown)
    picks = []
    for order in (each for each in legal_orders(view, leader.label) if isinstance(each, BoardShip | Dock | Pass)):
        text = "Stay put" if isinstance(order, Pass) else f"It {described(view, order, editor.names)}"
        name = f"board {order.target}" if isinstance(order, BoardShip) else text
        picks.append(Pick(text, editor.change(name, _all_doing(group, legal, order), group=shown), order == now))
        editor.targets |= {order.target: picks[-1].leads_to} if isinstance(order, BoardShip) else {}
    editor.add_row("", picks)
    others = " The others take the free hexes nearest to it." if group[1:] else ""
    editor.screen.prompt = f"Tap a marked hex to go there, or an enemy to close in on it.{others}"
    if any(spot.kind is SpotKind.LOST for spot in editor.screen.spots):
        editor.screen.prompt += " In a grey one, terrain drifts onto it next turn and destroys it."
    editor.screen.focus = [spot.at for spot in editor.screen.spots]


def _pick_group(editor: Editor, leader: Unit) -> tuple[list[Unit], str]:
    """To pick a group gives all its squadrons the order that this one has."""
    units = (editor.view.units[label] for label in editor.waiting if label != leader.label)
    alike = [leader, *(each for each in units if each.setup.type is leader.setup.type)]
    near = [leader]
    for member in near:
        near += [each for each in alike if each.at.distance(member.at) <= _GROUP_DISTANCE and each not in near]
    groups = {"": (f"Only {editor.names.short(leader.label)}", [leader])}
    groups |= {"near": (listed((each.label for each in near), "and"), near)} if 1 < len(near) < len(alike) else {}
    every = f"All {len(alike)}" if alike[2:] else "Both"
    groups |= {"all": (f"{every} {plural(leader.setup.name)}", alike)} if alike[1:] else {}
    chosen = editor.selection.get("group", "") if editor.selection.get("group") in groups else ""

    def following(group: Sequence[Unit]) -> Iterator[Order]:
        legal = editor.legal_beside_the_others([each.label for each in group])
        now = next(iter(editor.orders), Pass(leader.label))
        if isinstance(now, MoveSquadron):
            yield from _gathering(editor.view, group, legal, now.at)
        else:
            yield from _all_doing(group, legal, now)

    picks = [
        Pick(
            text, editor.change(f"group {key}", following(group), group=key) if key else editor.showing(), key == chosen
        )
        for key, (text, group) in groups.items()
    ]
    editor.add_row("Who goes", picks if picks[1:] else [])
    return groups[chosen][1], chosen


def _all_doing(group: Sequence[Unit], legal: Mapping[str, Sequence[Order]], order: Order) -> Iterator[Order]:
    """One that cannot do it keeps the order that it has."""
    orders = (replace(order, unit=each.label) for each in group)
    return (each for each in orders if each in legal[each.unit])


def _gathering(view: State, group: Sequence[Unit], legal: Mapping[str, Sequence[Order]], aim: Hex) -> Iterator[Order]:
    """They keep out of the way of drifting terrain, unless that very hex was tapped."""
    taken = set(drifting_next(view).destroys_squadrons - {aim})
    for squadron in group:
        free = {each.at for each in legal[squadron.label] if isinstance(each, MoveSquadron)} - taken
        at = min(free, key=lambda each: (each.distance(aim), each.distance(squadron.at), each), default=squadron.at)
        taken.add(at)
        yield Pass(squadron.label) if at == squadron.at else MoveSquadron(squadron.label, at)
