"""Lets a player change what a ship or a squadron fires at, and shows the odds."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from itertools import chain
from math import prod

from sheets import limits
from sheets.dice.distribution import decimal, percent
from sheets.games.battlefleet.captains.aiming import direct_hits, launches_toward
from sheets.games.battlefleet.captains.bearings import enemy_ships, nearest
from sheets.games.battlefleet.engine.engine import legal_orders
from sheets.games.battlefleet.engine.fighter_fire import as_target, can_fire_back, situation_around
from sheets.games.battlefleet.engine.launching import most_to_launch
from sheets.games.battlefleet.engine.orders import Attack, Fire, FireFlak, Launch, Order, Pass
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.engine.targets import salvos_in_flight, target_labelled
from sheets.games.battlefleet.engine.units import Salvo, Unit
from sheets.games.battlefleet.odds.gunfire import (
    damage_odds,
    hit_chance,
    kill_chance,
    loss_chance,
    mean_damage,
    penetration_chance,
)
from sheets.games.battlefleet.play.on_map.editor import Editor, hex_key
from sheets.games.battlefleet.play.on_map.wording import WORDS, piece_name
from sheets.games.battlefleet.rules.criticals import CIWS_CRITICALS, Critical
from sheets.games.battlefleet.rules.damage import destroys
from sheets.games.battlefleet.rules.numbers import CIWS_MOST_DAMAGE
from sheets.games.battlefleet.rules.position import range_between
from sheets.games.battlefleet.rules.stats import WeaponStats
from sheets.games.battlefleet.rules.texts import RULES
from sheets.hexes.grid import Hex
from sheets.names import plural
from sheets.scenario.in_play.map_screen import Pick, PickRow, Spot
from sheets.scenario.in_play.shown_piece import Selection

_CRITICALS = {each.value: RULES.name(each.rule) for each in CIWS_CRITICALS}


def fire(editor: Editor) -> None:
    """With nothing picked, it shows the suggestion. Squadrons' torpedoes use this too."""
    view, unit = editor.view, editor.view.units[editor.label]
    at_piece, at_hex = defaultdict[str, dict[int, None]](dict), defaultdict[Hex, dict[int, None]](dict)
    launches = defaultdict[str, list[Launch]](list)
    for order in legal_orders(view, unit.label):
        if isinstance(order, Fire):
            at_piece[order.target] |= dict.fromkeys(order.weapons)
        elif isinstance(order, FireFlak):
            at_hex[order.at] |= dict.fromkeys(order.weapons)
        elif isinstance(order, Launch):
            launches[order.missile].append(order)
    _offer_targets(editor, list(at_piece), list(at_hex), list(launches))
    selection, flak_hexes = editor.selection, {hex_key(at): at for at in at_hex}
    if unit.is_capital:
        editor.show_arcs(unit)
    if (label := selection.get("target", "")) in at_piece and (target := target_labelled(view, label)):
        _fire_at(editor, unit, target, list(at_piece[label]))
    elif at := flak_hexes.get(selection.get("flak", "")):
        _fire_flak(editor, unit, at, list(at_hex[at]))
    elif (missile := selection.get("launch", "")) in launches:
        _launch(editor, unit, launches[missile])
    elif own := [each for each in editor.suggested if each.unit == unit.label and not isinstance(each, Pass)]:
        editor.propose(WORDS[editor.choice].button, [*own, Pass(unit.label)])


def ship_targets(view: State, label: str) -> dict[str, Selection]:
    """Gives what a tap on each enemy ship leads to, while only this one has fire to declare."""
    fire = (order for order in legal_orders(view, label) if isinstance(order, Fire) and order.target in view.ships)
    return {order.target: {"unit": label, "target": order.target} for order in fire}


def _offer_targets(editor: Editor, pieces: Sequence[str], hexes: Sequence[Hex], missiles: Sequence[str]) -> None:
    view, selection = editor.view, editor.selection
    craft = _craft_in(view)
    team = view.units[editor.label].team
    own = {each.label for each in craft if each.team == team}
    editor.targets = {each.label: editor.keeping(flak=hex_key(each.at)) for each in craft if each.at in hexes}
    editor.targets |= {label: editor.keeping(target=label) for label in pieces}
    editor.targets = {label: each for label, each in editor.targets.items() if label not in own}
    with_enemies = [at for at in hexes if any(each.at == at and each.team != team for each in craft)]
    names = {label: f"{'Your ' if label in own else ''}{piece_name(view, label, editor.names)}" for label in pieces}
    rows = {
        "Fire at": ("target", names),
        "Flak into": ("flak", {hex_key(at): editor.names.hex(at) for at in with_enemies}),
        "Launch": ("launch", {name: plural(name) for name in missiles}),
    }
    for title, (key, options) in rows.items():
        picks = [
            Pick(text, editor.keeping(**{key: each}), selection.get(key) == each) for each, text in options.items()
        ]
        editor.screen.rows += [PickRow(title, picks)] if picks else []


def _craft_in(view: State) -> list[Unit | Salvo]:
    return [*view.squadrons.values(), *salvos_in_flight(view)]


def _pick_guns(editor: Editor, unit: Unit, chances: dict[int, Fraction], *keep: str) -> tuple[int, ...]:
    """All fire, unless the player has switched some off."""
    off = {number for number in chances if str(number) in editor.selection.get("off", "").split(",")}
    picks = [
        Pick(
            f"{number} {unit.stats.weapons[number - 1].name}",
            editor.keeping(*keep, off=",".join(map(str, sorted(off ^ {number})))),
            number not in off,
            percent(chance),
        )
        for number, chance in chances.items()
    ]
    editor.screen.rows.insert(0, PickRow("Guns that bear, and their chance to hit", picks))
    return tuple(number for number in chances if number not in off)


def _offer_fire(editor: Editor, order: Order) -> None:
    editor.propose(WORDS[editor.choice].button, [order])
    editor.offer("Do that, and nothing more", [order, Pass(order.unit)])


def _fire_at(editor: Editor, ship: Unit, target: Unit | Salvo, numbers: Sequence[int]) -> None:
    distance = range_between(ship.covers, target.covers)
    weapons = {number: ship.stats.weapons[number - 1] for number in numbers}
    guns = {number: weapon.gun for number, weapon in weapons.items() if weapon.gun}
    is_ship = isinstance(target, Unit) and target.is_capital
    chances = {
        number: hit_chance(gun, distance) if is_ship else kill_chance([gun.damage], target.defense)
        for number, gun in guns.items()
    }
    firing = _pick_guns(editor, ship, chances, "target", "critical")
    editor.screen.focus = [*ship.covers, *target.covers]
    if not firing:
        return
    critical = Critical.WEAPON_SYSTEM
    if isinstance(target, Unit) and is_ship:
        _tell_damage(editor, [weapons[number] for number in firing], distance, target)
        if any(weapons[number].is_ciws for number in firing):
            critical = Critical(editor.ask("CIWS tries for", "critical", _CRITICALS, critical.value, ["target", "off"]))
    else:
        chance = kill_chance([guns[number].damage for number in firing], target.defense)
        editor.tell_odds(f"{percent(chance)} to destroy {'one' if isinstance(target, Salvo) else 'it'}.")
    _offer_fire(editor, Fire(ship.label, firing, target.label, critical))


def _tell_damage(editor: Editor, weapons: Sequence[WeaponStats], distance: int, target: Unit) -> None:
    armor = target.stats.armor
    strikes = [(each.gun, hit_chance(each.gun, distance)) for each in weapons if each.gun and not each.is_ciws]
    close_in = [penetration_chance(each.gun, armor) for each in weapons if each.gun and each.is_ciws]
    mean = sum(chance * mean_damage(gun, armor) for gun, chance in strikes) + CIWS_MOST_DAMAGE * sum(close_in)
    hurts = [*(chance * penetration_chance(gun, armor) for gun, chance in strikes), *close_in]
    does_damage = 1 - Fraction(prod(1 - each for each in hurts))
    odds = f"{percent(does_damage)} to do damage, {decimal(Fraction(mean))} on average"
    if not close_in and sum(len(gun.damage) for gun, _ in strikes) <= limits.ODDS_DAMAGE_DICE.for_guests:
        wrecks = damage_odds(strikes, armor).chance(lambda damage: destroys(damage, target.hull_left))
        odds += f", and {percent(wrecks)} to wreck it" if wrecks >= Fraction(1, 200) else ""
    editor.tell_odds(f"{odds}. The range is {distance}, its armor {armor}, and its hull {target.hull_left}.")


def _fire_flak(editor: Editor, ship: Unit, at: Hex, numbers: Sequence[int]) -> None:
    view = editor.view
    craft = [each for each in _craft_in(view) if each.at == at]
    dice = {number: mode for number in numbers if (mode := ship.stats.weapons[number - 1].flak_mode)}
    defense = min((each.defense for each in craft), default=None)
    chances = {number: kill_chance([each], defense) if defense else Fraction(0) for number, each in dice.items()}
    editor.screen.focus = [*ship.covers, at]
    if firing := _pick_guns(editor, ship, chances, "flak"):
        for each in craft:
            chance = percent(kill_chance([dice[number] for number in firing], each.defense))
            name = piece_name(view, each.label, editor.names)
            editor.tell_odds(f"{chance} to destroy {name}.", is_warning=each.team == ship.team)
        _offer_fire(editor, FireFlak(ship.label, firing, at))


def _launch(editor: Editor, unit: Unit, legal: Sequence[Launch]) -> None:
    view, name, targets = editor.view, legal[0].missile, len(editor.screen.rows)
    launch = next(each for each in unit.can.launches if each.name == name)
    ways = [(each.at, each.facing) for each in legal]
    launches = (each for each in editor.suggested if isinstance(each, Launch))
    own = ((each.at, each.facing) for each in launches if (each.unit, each.missile) == (unit.label, name))
    aimed = (
        way
        for enemy in nearest(enemy_ships(view, unit.team), unit.at, 1)
        for way in chain(direct_hits(view, unit, launch, enemy), launches_toward(view, unit, launch, enemy.at))
    )
    usual_hex, usual_facing = next(way for way in chain(own, aimed, ways) if way in ways)
    hexes = {hex_key(at): at for at, _ in ways}
    at = editor.picked("hex", hexes, usual_hex)
    editor.screen.spots = [
        Spot(each, editor.keeping("launch", "facing", "count", hex=key), is_chosen=each == at)
        for key, each in hexes.items()
    ]
    editor.screen.focus, editor.screen.arcs = list(hexes.values()), {}
    facing = editor.ask_facing([hour for each, hour in ways if each == at], usual_facing, ["launch", "hex", "count"])
    count = editor.ask_count("How many", most_to_launch(view, unit, launch, at), ["launch", "hex", "facing"])
    editor.screen.rows = editor.screen.rows[targets:] + editor.screen.rows[:targets]
    editor.say("Tap the marked hex that they start in.")
    editor.propose("Launch", [order := Launch(unit.label, name, count, at, facing)])
    editor.offer("Do that, and nothing more", [order, Pass(unit.label)])


def attack(editor: Editor) -> None:
    view, squadron = editor.view, editor.view.units[editor.label]
    labels = [each.target for each in legal_orders(view, squadron.label) if isinstance(each, Attack)]
    if not labels:
        return
    usual = editor.suggestion(Attack) or Attack(squadron.label, labels[0])
    editor.targets = {label: editor.keeping(target=label) for label in labels}
    names = {label: piece_name(view, label, editor.names) for label in labels}
    target = target_labelled(view, editor.ask("Target", "target", names, usual.target))
    assert target
    critical = usual.critical
    if isinstance(target, Unit) and target.is_capital:
        _tell_damage(editor, list(squadron.can.ciws.values()), 1, target)
        critical = Critical(editor.ask("It tries for", "critical", _CRITICALS, critical.value, ["target"]))
    elif squadron.can.ciws_dice:
        editor.tell_odds(f"{percent(kill_chance([squadron.can.ciws_dice], target.defense))} to destroy it.")
    if isinstance(target, Unit) and (risk := _risk(editor, squadron, target)):
        editor.tell_odds(f"{percent(risk)} that {squadron.label} is shot down.", is_warning=True)
    editor.screen.focus = list(squadron.at.within(2))
    editor.propose("Attack", [Attack(squadron.label, target.label, critical)])


def _risk(editor: Editor, squadron: Unit, target: Unit) -> Fraction:
    fires_back = can_fire_back(editor.view, target)
    situation = situation_around(editor.view, target, fires_back)
    return loss_chance(squadron.can.attacker, as_target(target, fires_back), situation)
