"""Takes a side's declarations of fire, and then rolls them all."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import compress

from sheets.dice.roller import DiceRoller
from sheets.games.battlefleet.engine.events import Cause, FlakFired, GunFired
from sheets.games.battlefleet.engine.hiding import reveal
from sheets.games.battlefleet.engine.launching import legal_launches
from sheets.games.battlefleet.engine.losses import lose_missiles, shoot_down
from sheets.games.battlefleet.engine.orders import Fire, FireFlak, IllegalOrder, Order
from sheets.games.battlefleet.engine.state import State, is_seen_by
from sheets.games.battlefleet.engine.targets import (
    is_open_to_attack,
    salvos_in_flight,
    ships_open_to,
    target_labelled,
    targets_next_to,
)
from sheets.games.battlefleet.engine.units import Salvo, Source, Unit
from sheets.games.battlefleet.rules.attacks import Attacker, Situation, Target, volley
from sheets.games.battlefleet.rules.craft import ciws, fire_at_craft, flak_into_hex
from sheets.games.battlefleet.rules.criticals import CIWS_CRITICALS, Critical
from sheets.games.battlefleet.rules.numbers import CIWS_RANGE
from sheets.games.battlefleet.rules.position import range_between
from sheets.games.battlefleet.rules.purposes import Purpose
from sheets.games.battlefleet.rules.ship import NumberedWeapons
from sheets.games.battlefleet.rules.stats import WeaponStats
from sheets.hexes.grid import Hex


def ships_that_can_fire(state: State, team: str) -> list[str]:
    ships = (ship for ship in state.ships.values() if ship.team == team and not state.is_sheltered(ship))
    return [ship.label for ship in ships if ship.can.guns or ship.can.ciws or ship.can.launches]


def weapons_that_reach(state: State, ship: Unit, weapons: NumberedWeapons, hexes: Collection[Hex]) -> list[int]:
    """Picks the unused weapons that have one of these hexes in arc and in range, with a clear line to it."""
    if not weapons or not state.board.has_line_of_fire(ship.covers, hexes):
        return []
    distance, arcs = range_between(ship.covers, hexes), set(map(ship.position.arc_of, hexes))
    return [
        number
        for number, weapon in weapons.items()
        if not arcs.isdisjoint(weapon.arcs) and distance <= _reach(weapon) and number not in ship.weapons_used
    ]


def _reach(weapon: WeaponStats) -> int:
    return CIWS_RANGE if weapon.is_ciws or not weapon.gun else weapon.gun.reach


def weapons_against(ship: Unit, target: Unit | Salvo) -> NumberedWeapons:
    """Guns that roll to hit cannot hurt small craft."""
    return ship.can.direct_fire if isinstance(target, Unit) and target.is_capital else ship.can.ciws


def flak_hex(state: State, ship: Unit) -> Hex | None:
    return next((each.at for each in state.declared if isinstance(each, FireFlak) and each.unit == ship.label), None)


def legal_fire(state: State, label: str) -> Iterator[Order]:
    """Flak may go to any hex in reach, but only those with something to hit are listed."""
    ship = state.units[label]
    craft = (each for each in targets_next_to(state, ship) if isinstance(each, Salvo) or not each.is_capital)
    for target in (*ships_open_to(state, ship), *craft):
        for number in weapons_that_reach(state, ship, weapons_against(ship, target), target.covers):
            has_a_choice = number in ship.can.ciws and target.label in state.ships
            for critical in CIWS_CRITICALS if has_a_choice else [Critical.WEAPON_SYSTEM]:
                yield Fire(label, (number,), target.label, critical)
    if ship.can.flak_mode:
        in_sight = (each for each in state.squadrons.values() if is_seen_by(each, ship.team))
        crowded = {each.at for each in in_sight} | {each.at for each in salvos_in_flight(state)}
        chosen = flak_hex(state, ship)
        for at in [chosen] if chosen else sorted(crowded - state.board.shelters):
            for number in weapons_that_reach(state, ship, ship.can.flak_mode, [at]):
                yield FireFlak(label, (number,), at)
    yield from legal_launches(state, label)


def declare_fire(state: State, order: Fire, roller: DiceRoller) -> bool:
    ship, target = state.units[order.unit], target_labelled(state, order.target)
    if not target or not is_open_to_attack(state, ship, target):
        raise IllegalOrder("ship-shooting")
    if order.critical not in CIWS_CRITICALS:
        raise IllegalOrder("ciws")
    weapons = weapons_against(ship, target)
    if any(number in ship.can.guns and number not in weapons for number in order.weapons):
        raise IllegalOrder("defense")
    _declare(state, ship, order, weapons_that_reach(state, ship, weapons, target.covers), roller)
    return False


def declare_flak(state: State, order: FireFlak, roller: DiceRoller) -> bool:
    ship, board = state.units[order.unit], state.board
    is_open = order.at in board.hexes and order.at not in board.shelters and order.at not in ship.covers
    is_its_only_hex = flak_hex(state, ship) in (None, order.at)
    if not (is_open and is_its_only_hex and ship.can.flak_mode.keys() >= {*order.weapons}):
        raise IllegalOrder("flak-mode")
    _declare(state, ship, order, weapons_that_reach(state, ship, ship.can.flak_mode, [order.at]), roller)
    return False


def _declare(state: State, ship: Unit, order: Fire | FireFlak, able: list[int], roller: DiceRoller) -> None:
    weapons = set(order.weapons)
    if not weapons or len(weapons) < len(order.weapons) or not weapons.isdisjoint(ship.weapons_used):
        raise IllegalOrder("ship-shooting")
    if not weapons.issubset(able):
        raise IllegalOrder("ciws" if weapons <= ship.can.ciws.keys() else "to-hit")
    reveal(state, ship, roller)
    ship.weapons_used += order.weapons
    state.declared.append(order)


def roll_fire(state: State, _: str, roller: DiceRoller) -> None:
    """Damage to ships waits for the end of the phase. Small craft cannot act before then, so they go at once."""
    for order in state.declared:
        ship = state.units[order.unit]
        if isinstance(order, FireFlak):
            for number in order.weapons:
                roll_flak(state, ship, [number], order.at, craft_in(state, order.at), roller)
        elif isinstance(order, Fire) and (target := state.ships.get(order.target)):
            situation = Situation(range_between(ship.covers, target.covers), critical=order.critical)
            roll_at_ship(ship, order.weapons, target, situation, roller)
        elif isinstance(order, Fire):
            roll_at_craft(state, ship, order.weapons, order.target, roller)
    state.declared.clear()
    for ship in state.ships.values():
        ship.weapons_used = ()


def roll_at_ship(ship: Unit, weapons: Iterable[int], target: Unit, situation: Situation, roller: DiceRoller) -> None:
    """Each gun goes alone, so that the log can say whose dice follow."""
    armored = Target(target.stats.armor)
    for number in weapons:
        weapon = ship.stats.weapons[number - 1]
        assert weapon.gun
        roller.record(GunFired(ship.label, number, target.label))
        if weapon.is_ciws:
            hull, criticals, is_scored = ciws(roller, weapon.gun, armored.armor, situation.critical)
            target.hit(Source.GUNS, ship.team, hull, criticals, [situation.critical] * is_scored)
        else:
            _, hull, criticals = volley(roller, Attacker({number: weapon.gun}), armored, situation)
            target.hit(Source.GUNS, ship.team, hull, criticals)


def roll_at_craft(state: State, ship: Unit, weapons: Iterable[int], target: str, roller: DiceRoller) -> None:
    """Each CIWS rolls against one missile of a salvo. Those that are left when the target is gone do not roll."""
    for number in weapons:
        craft, gun = target_labelled(state, target), ship.stats.weapons[number - 1].gun
        if craft and gun:
            roller.record(GunFired(ship.label, number, craft.label))
            if fire_at_craft(roller, [gun.damage], craft.defense, Purpose.CIWS):
                shoot_down(state, craft, roller)


def craft_in(state: State, at: Hex) -> list[Unit | Salvo]:
    craft: list[Unit | Salvo] = [salvo for salvo in salvos_in_flight(state) if salvo.at == at]
    squadron = state.occupant.get(at)
    return [*craft, squadron] if squadron and not squadron.is_capital else craft


def roll_flak(
    state: State, ship: Unit, weapons: Iterable[int], at: Hex, craft: Sequence[Unit | Salvo], roller: DiceRoller
) -> None:
    """These guns all roll before anything is removed."""
    hit: dict[str, Unit | Salvo] = {}
    for each in craft:
        if isinstance(each, Unit):
            reveal(state, each, roller)
    for number in weapons:
        if craft and (dice := ship.stats.weapons[number - 1].flak_mode):
            roller.record(FlakFired(ship.label, number, at))
            hits = flak_into_hex(roller, dice, [each.defense for each in craft])
            hit |= {each.label: each for each in compress(craft, hits)}
    for each in hit.values():
        if isinstance(each, Salvo):
            lose_missiles(state, each, each.count, Cause.FIRE, roller)
        else:
            shoot_down(state, each, roller)
