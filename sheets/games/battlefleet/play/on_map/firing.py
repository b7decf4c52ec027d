"""Lets a player change what a ship's guns fire at, and what a squadron attacks."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from sheets.dice.distribution import percent
from sheets.games.battlefleet.engine.engine import legal_orders
from sheets.games.battlefleet.engine.orders import Attack, Fire, FireFlak, Order
from sheets.games.battlefleet.engine.targets import target_labelled
from sheets.games.battlefleet.engine.units import Salvo, Unit
from sheets.games.battlefleet.odds.gunfire import hit_chance, kill_chance
from sheets.games.battlefleet.play.on_map import launching, odds_lines
from sheets.games.battlefleet.play.on_map.editor import Editor, hex_key
from sheets.games.battlefleet.play.on_map.looking import arcs_of
from sheets.games.battlefleet.play.on_map.order_list import button
from sheets.games.battlefleet.play.on_map.wording import squadron_and_missiles_in
from sheets.games.battlefleet.rules.criticals import CIWS_CRITICALS
from sheets.games.battlefleet.rules.position import range_between
from sheets.games.battlefleet.rules.texts import RULES
from sheets.names import listed
from sheets.scenario.in_play.map_screen import Line, Pick

_Shot = Fire | FireFlak


class _Aim(NamedTuple):
    """This is something that a ship can fire at, with all the guns that bear on it."""

    order: _Shot
    name: str
    pieces: Sequence[Unit | Salvo]


def _key(shot: _Shot) -> str:
    return shot.target if isinstance(shot, Fire) else f"flak {hex_key(shot.at)}"


def _aims(editor: Editor, ship: Unit) -> Iterator[_Aim]:
    view, shots = editor.view, dict[str, _Shot]()
    for order in legal_orders(view, ship.label):
        if isinstance(order, _Shot):
            shot = shots.get(_key(order), order)
            shots[_key(order)] = replace(shot, weapons=tuple(sorted({*shot.weapons, *order.weapons})))
    for shot in shots.values():
        if isinstance(shot, FireFlak):
            craft = squadron_and_missiles_in(view, shot.at)
            if enemies := [each.label for each in craft if each.team != ship.team]:
                yield _Aim(shot, listed(map(editor.name, enemies), "and"), craft)
        elif target := target_labelled(view, shot.target):
            yield _Aim(shot, f"{'Your ' if target.team == ship.team else ''}{editor.name(target.label)}", [target])


def _shot_at(orders: Sequence[Order], aim: _Aim) -> _Shot | None:
    return next((each for each in orders if isinstance(each, _Shot) and _key(each) == _key(aim.order)), None)


def _without_guns(orders: Sequence[Order], guns: Collection[int]) -> Iterator[Order]:
    for order in orders:
        if not isinstance(order, _Shot):
            yield order
        elif left := tuple(number for number in order.weapons if number not in guns):
            yield replace(order, weapons=left)


def _turned(orders: Sequence[Order], guns: Collection[int], aim: _Aim) -> Iterator[Order]:
    """The other guns keep their targets, except that all of a ship's flak goes to one hex."""
    before = _shot_at(orders, aim)
    firing = {*guns, *(before.weapons if before else ())}
    if firing:
        yield replace(before or aim.order, weapons=tuple(sorted(firing)))
    is_flak = bool(firing) and isinstance(aim.order, FireFlak)
    yield from (each for each in _without_guns(orders, firing) if not (is_flak and isinstance(each, FireFlak)))


def fire(editor: Editor) -> None:
    ship = editor.view.units[editor.label]
    aims = sorted(_aims(editor, ship), key=lambda aim: range_between(ship.covers, aim.pieces[0].covers))
    if launching.edit_a_launch(editor, is_all_it_can_do=not aims):
        return
    editor.screen.prompt = "Tap a target with a red ring. Tap a gun to hold it." if aims else "No gun has a target."
    for title, kind in (("Fire at", Fire), ("Fire flak at one hex", FireFlak)):
        of_this_kind = [each for each in aims if isinstance(each.order, kind)]
        _offer_targets(editor, title, of_this_kind)
        for aim in of_this_kind:
            if _shot_at(editor.orders, aim) or _key(aim.order) == editor.selection.get("aim"):
                _offer_guns(editor, ship, aim)
    _offer_held_guns(editor, [each for each in aims if not _shot_at(editor.orders, each)])
    launching.offer_launches(editor)
    editor.screen.arcs = arcs_of(editor.view, ship)
    editor.screen.focus = [*ship.covers, *(at for aim in aims for piece in aim.pieces for at in piece.covers)]


def _offer_targets(editor: Editor, title: str, aims: Sequence[_Aim]) -> None:
    """All the guns that bear on the new target turn to it, unless the player is holding them."""
    ship, held, picks = editor.view.units[editor.label], editor.held_guns, []
    for aim in aims:
        key, distance = _key(aim.order), range_between(ship.covers, aim.pieces[0].covers)
        leads_to = editor.change(f"at {key}", _turned(editor.orders, {*aim.order.weapons} - held, aim), held, aim=key)
        picks.append(Pick(aim.name, leads_to, bool(_shot_at(editor.orders, aim)), f"range {distance}"))
        editor.targets = {each.label: leads_to for each in aim.pieces if each.team != ship.team} | editor.targets
    editor.add_row(title, picks)


def _offer_guns(editor: Editor, ship: Unit, aim: _Aim) -> None:
    orders, key, held = editor.orders, _key(aim.order), editor.held_guns
    shot, picks = _shot_at(orders, aim), []
    firing = shot.weapons if shot else ()
    in_use = {number for each in orders if isinstance(each, _Shot) for number in each.weapons}
    for number in aim.order.weapons:
        holding = editor.change(f"hold {number}", _without_guns(orders, [number]), held | {number}, aim=key)
        turning = editor.change(f"{number} at {key}", _turned(orders, [number], aim), held - {number}, aim=key)
        chance = percent(_chance(ship, number, aim))
        about = chance if number in firing else "on another target" if number in in_use else "held"
        name = f"{number} {ship.stats.weapons[number - 1].name}"
        picks.append(Pick(name, holding if number in firing else turning, number in firing, about))
    title = f"{'Flak' if isinstance(aim.order, FireFlak) else 'Guns'} on {aim.name}"
    editor.add_row(title, picks, _odds(editor, ship, firing, aim) if firing else ())
    if isinstance(shot, Fire) and shot.target in editor.view.ships and ship.can.ciws.keys() & {*firing}:
        options = {
            RULES.name(critical.rule): [replace(shot, critical=critical) if each is shot else each for each in orders]
            for critical in CIWS_CRITICALS
        }
        editor.ask(f"Against {aim.name}, CIWS tries for", options, aim=key)


def _offer_held_guns(editor: Editor, aims: Sequence[_Aim]) -> None:
    """A second hex for flak is not offered, since it would take the place of the first."""
    held, picks, has_flak = editor.held_guns, [], any(isinstance(each, FireFlak) for each in editor.orders)
    for aim in (each for each in aims if not (has_flak and isinstance(each.order, FireFlak))):
        key, guns = _key(aim.order), held & {*aim.order.weapons}
        leads_to = editor.change(f"held at {key}", _turned(editor.orders, guns, aim), held - guns, aim=key)
        picks += [Pick(aim.name, leads_to, about="flak" if isinstance(aim.order, FireFlak) else "")] if guns else []
    editor.add_row("Or turn the held guns on", picks)


def _chance(ship: Unit, number: int, aim: _Aim) -> Fraction:
    """This is the chance to hit a ship, or to destroy the frailest of some small craft."""
    weapon, target = ship.stats.weapons[number - 1], aim.pieces[0]
    assert weapon.gun
    if isinstance(target, Unit) and target.is_capital:
        return hit_chance(weapon.gun, range_between(ship.covers, target.covers))
    return _chance_to_destroy(ship, [number], aim, min(each.defense for each in aim.pieces))


def _chance_to_destroy(ship: Unit, numbers: Sequence[int], aim: _Aim, defense: int) -> Fraction:
    weapons = (ship.stats.weapons[number - 1] for number in numbers)
    dice = (each.flak_mode if isinstance(aim.order, FireFlak) else each.gun and each.gun.damage for each in weapons)
    return kill_chance(list(filter(None, dice)), defense)


def _odds(editor: Editor, ship: Unit, firing: Sequence[int], aim: _Aim) -> list[Line]:
    target = aim.pieces[0]
    if isinstance(target, Unit) and target.is_capital:
        weapons = [ship.stats.weapons[number - 1] for number in firing]
        return [odds_lines.against_a_ship(weapons, range_between(ship.covers, target.covers), target)]
    lines = []
    for each in aim.pieces:
        chance = percent(_chance_to_destroy(ship, firing, aim, each.defense))
        is_one = isinstance(aim.order, Fire) and isinstance(each, Salvo) and each.count > 1
        text = f"{chance} to destroy {'one of ' if is_one else ''}{editor.name(each.label)}."
        lines.append(Line(text, "", is_warning=each.team == ship.team))
    return lines


def attack(editor: Editor) -> None:
    view, squadron = editor.view, editor.view.units[editor.label]
    now = next((each for each in editor.orders if isinstance(each, Attack)), None)
    labels = dict.fromkeys(each.target for each in legal_orders(view, squadron.label) if isinstance(each, Attack))
    picks, target = [], target_labelled(view, now.target) if now else None
    for each in filter(None, (target_labelled(view, label) for label in labels)):
        leads_to = editor.change(f"at {each.label}", [Attack(squadron.label, each.label)])
        is_own = each.team == squadron.team
        picks.append(Pick(f"{'Your ' if is_own else ''}{editor.name(each.label)}", leads_to, each is target))
        editor.targets |= {} if is_own else {each.label: leads_to}
    editor.screen.prompt = "Tap a target with a red ring."
    editor.add_row("Attack", picks, odds_lines.of_a_squadrons_attack(view, squadron, target) if target else ())
    if now and now.target in view.ships:
        editor.ask("It tries for", {RULES.name(each.rule): [replace(now, critical=each)] for each in CIWS_CRITICALS})
    if now and editor.waiting[1:]:
        editor.screen.buttons.append(button(f"Attack with {squadron.label} alone, and choose again after", [now]))
    editor.screen.focus = list(squadron.at.within(2))
