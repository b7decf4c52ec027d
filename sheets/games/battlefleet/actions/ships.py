"""Turns ships that are named into the numbers that actions take, and refuses what the rules forbid them."""

from typing import TypeVar, cast

from sheets.actions.inputs import WHO, Arguments, Input, ShipValues
from sheets.dice.dice import Dice
from sheets.errors import UsageError
from sheets.games.battlefleet.actions import inputs as ask
from sheets.games.battlefleet.actions.weapon_choice import chosen, out_of_arc, what_it_is
from sheets.games.battlefleet.model.ships import Capital, Fighter, Ship
from sheets.games.battlefleet.model.traits import Special, WeaponRule
from sheets.games.battlefleet.model.values import MaxSpeed
from sheets.games.battlefleet.model.weapons import Ordnance, Weapon, numbered
from sheets.games.battlefleet.rules.criticals import Systems
from sheets.games.battlefleet.rules.numbers import NUCLEAR_BLAST, STANDARD_NUKE_DEFENSE
from sheets.games.battlefleet.rules.position import Arc
from sheets.games.battlefleet.rules.shot import Gun
from sheets.names import quoted

Craft = Capital | Fighter | Ordnance
D = TypeVar("D", bound=Craft | Ship)

_TOO_SMALL = "only CIWS, flak and blasts can touch it (rule: defense)"


def _named(arguments: Arguments, which: Input[str]) -> Craft | None:
    return cast(Craft | None, arguments.ship(which, Craft, "a Battlefleet ship"))


def _must_be(arguments: Arguments, which: Input[str], kind: type[D], because: str) -> D | None:
    found = _named(arguments, which)
    if found is not None and not isinstance(found, kind):
        raise UsageError(f"{quoted(found.name)} is {found.NOUN}: {because}.")
    return found


def _who(attacker: Craft | Ship | None, target: Craft | Ship | None, weapon: Weapon | None = None) -> ShipValues:
    names = [attacker.name + (f"'s {weapon.name}" if weapon else "")] if attacker else []
    return {WHO: " at ".join([*names, target.name] if target else names)}


def _gun(gun: Gun) -> ShipValues:
    return {
        ask.DAMAGE: gun.damage,
        ask.TO_HIT: gun.to_hit,
        ask.REROLL_TO_HIT: gun.reroll_to_hit,
        ask.REROLL_DAMAGE: gun.reroll_damage,
    }


def _as_target(arguments: Arguments, ship: Capital) -> ShipValues:
    systems = Systems(bool(ship.hangar), len(ship.specials), len(numbered(ship.weapons)))
    return {
        ask.ARMOR: ship.armor,
        ask.HULL: ship.hull,
        ask.FULL_HULL: None if arguments.get(ask.HULL) else ship.hull,
        ask.FLAK: ship.reactive_fire,
        ask.SPECIALS: systems.specials,
        ask.WEAPONS: systems.weapons,
        ask.NO_HANGAR: not systems.hangar,
        ask.SYSTEMS_BY_NAME: systems,
    }


def _armored(arguments: Arguments, because: str = _TOO_SMALL) -> tuple[Capital | None, ShipValues]:
    target = _must_be(arguments, ask.AT, Capital, because)
    return target, _as_target(arguments, target) if target else {}


def for_target(arguments: Arguments) -> ShipValues:
    target = _named(arguments, ask.AT)
    if isinstance(target, Capital):
        return _who(None, target) | _as_target(arguments, target)
    return _who(None, target) | {ask.DEFENSE: target.defense} if target else {}


def _gunship(arguments: Arguments) -> Capital | None:
    return _must_be(
        arguments, ask.FROM, Capital, "fighters attack with 'strafe' or 'dogfight', and missiles with 'salvo'"
    )


def for_shot(arguments: Arguments) -> ShipValues:
    (target, supplied), ship = _armored(arguments), _gunship(arguments)
    if not ship:
        return supplied | _who(None, target)
    lines = chosen(
        ship.name, ship.weapons, arguments.get(ask.WEAPON), lambda weapon: weapon.to_hit, "gun that rolls to hit"
    )
    if (arc := arguments.get(ask.ARC)) and not any(arc in line.arcs for line in lines):
        raise out_of_arc(quoted(lines[0].name), lines[0], arc)
    return supplied | _gun(lines[0].gun) | _who(ship, target, lines[0])


def for_volley(arguments: Arguments) -> ShipValues:
    (target, supplied), ship = _armored(arguments), _gunship(arguments)
    if not ship:
        return supplied
    weapons, numbers = numbered(ship.weapons), arguments.get(ask.GUN_NUMBERS)
    arc = arguments.get(ask.ARC) if numbers else arguments.need(ask.ARC)
    for number in numbers or ():
        if number not in weapons:
            raise UsageError(f"--guns: {quoted(ship.name)} has no weapon {number}; it has {len(weapons)}.")
        who = f"Weapon {number}, {quoted(weapons[number].name)},"
        if not weapons[number].to_hit:
            raise UsageError(f"{who} is {what_it_is(weapons[number])}.")
        if arc and arc not in weapons[number].arcs:
            raise out_of_arc(who, weapons[number], arc)
    firing = numbers or [number for number, weapon in weapons.items() if weapon.to_hit and arc in weapon.arcs]
    if not firing:
        raise UsageError(f"{quoted(ship.name)} has no gun that fires into arc {arc} (rule: arcs).")
    return supplied | {ask.GUNS: {number: weapons[number].gun for number in firing}} | _who(ship, target)


def _ciws_lines(arguments: Arguments, ship: Ship) -> list[Weapon]:
    return chosen(ship.name, ship.weapons, arguments.get(ask.WEAPON), lambda weapon: weapon.is_ciws, "CIWS")


def for_ciws(arguments: Arguments) -> ShipValues:
    ship = _must_be(arguments, ask.FROM, Ship, "it strikes with 'salvo'")
    weapon = _ciws_lines(arguments, ship)[0] if ship else None
    return for_target(arguments) | (_gun(weapon.gun) if weapon else {}) | _who(ship, _named(arguments, ask.AT), weapon)


def for_flak(arguments: Arguments) -> ShipValues:
    """Either may be named as the attacker: the craft comes at the ship, and the flak goes at the craft."""
    ship, craft = _named(arguments, ask.FROM), _named(arguments, ask.AT)
    if isinstance(craft, Capital) or (
        ship and not isinstance(ship, Capital) and not (isinstance(ship, Fighter) and craft)
    ):
        ship, craft = craft, ship
    if isinstance(craft, Capital):
        raise UsageError("Flak fires at missiles and fighters, and both of those are capital ships (rule: defense).")
    supplied = _who(ship, craft) | {ask.DEFENSE: craft.defense if craft else None}
    if not isinstance(ship, Ship):
        return supplied
    if (name := arguments.get(ask.WEAPON)) is None:
        if not ship.reactive_fire and not arguments.get(ask.FLAK):
            raise UsageError(f"{quoted(ship.name)} has no reactive fire. For flak mode, name the gun with --weapon.")
        return supplied | {ask.FLAK: ship.reactive_fire}
    weapon = chosen(
        ship.name,
        ship.weapons,
        name,
        lambda each: each.has(WeaponRule.REACTIVE_FIRE) or getattr(each, "flak", None),
        "flak",
    )[0]
    flak_mode = getattr(weapon, "flak", None)
    if flak_mode and arguments.get(ask.NETWORK):
        raise UsageError("A network helps only reactive fire, not flak mode (rule: networked).")
    return supplied | {ask.FLAK: [flak_mode or weapon.gun.damage]} | _who(ship, craft, weapon)


def for_salvo(arguments: Arguments) -> ShipValues:
    target, supplied = _armored(arguments, "missiles strike only capital ships (rule: impact)")
    attacker = missile = _named(arguments, ask.FROM)
    supplied[ask.MISSILES] = 1 if attacker else None
    if isinstance(attacker, Ship):
        if attacker.payload and not any(weapon.launches for weapon in attacker.weapons):
            nuke: ShipValues = {ask.DAMAGE: NUCLEAR_BLAST[0], ask.DEFENSE: STANDARD_NUKE_DEFENSE, ask.NUCLEAR: True}
            return supplied | nuke | _who(attacker, target)
        lines = chosen(
            attacker.name, attacker.weapons, arguments.get(ask.WEAPON), lambda each: each.launches, "launcher"
        )
        missile, supplied[ask.MISSILES] = lines[0].launches, sum(line.count for line in lines)
    if isinstance(missile, Ordnance):
        supplied |= _gun(missile.warhead) | {ask.DEFENSE: missile.defense, ask.NUCLEAR: missile.is_nuclear}
    return supplied | _who(missile, target)


def _squadron(arguments: Arguments) -> Fighter | None:
    return _must_be(arguments, ask.FROM, Fighter, "name the fighter that attacks")


def for_strafe(arguments: Arguments) -> ShipValues:
    (target, supplied), fighter = _armored(arguments, "attack it with 'dogfight'"), _squadron(arguments)
    if fighter:
        lines = _ciws_lines(arguments, fighter)
        guns = 1 if arguments.get(ask.DAMAGE) else sum(line.count for line in lines)
        supplied |= _gun(lines[0].gun) | {ask.DEFENSE: fighter.defense, ask.GUNS_EACH: guns}
    return supplied | _who(fighter, target)


def _all_dice(weapons: list[Weapon]) -> Dice | None:
    """Against Defense, several guns are as one large handful."""
    return Dice(tuple(die for weapon in weapons for die in weapon.gun.damage.each * weapon.count)) or None


def for_dogfight(arguments: Arguments) -> ShipValues:
    fighter, target = _squadron(arguments), _named(arguments, ask.AT)
    if isinstance(target, Capital):
        raise UsageError(f"{quoted(target.name)} is a capital ship: attack it with 'strafe'.")
    supplied = _who(fighter, target)
    if fighter:
        guns: list[Weapon] = (
            _ciws_lines(arguments, fighter)
            if arguments.get(ask.WEAPON)
            else [each for each in fighter.weapons if each.is_ciws]
        )
        if not guns and not arguments.get(ask.DAMAGE):
            raise UsageError(f"{quoted(fighter.name)} has no guns.")
        supplied |= {ask.DAMAGE: _all_dice(guns), ask.DEFENSE: fighter.defense}
    if isinstance(target, Fighter) and target.has(Special.DOGFIGHT):
        supplied[ask.TARGET_DAMAGE] = _all_dice([each for each in target.weapons if each.is_ciws])
    return supplied | {ask.TARGET_DEFENSE: target.defense if target else None}


def for_systems(arguments: Arguments) -> ShipValues:
    ship, supplied = _armored(arguments, "any hit destroys it, so it takes no criticals (rule: defense)")
    return supplied | _who(None, ship)


def for_boarding(arguments: Arguments) -> ShipValues:
    target, supplied = _armored(arguments, "only a capital ship can be boarded (rule: boarding party)")
    attacker = _named(arguments, ask.FROM)
    crafts = [bay.craft for bay in attacker.hangar] if isinstance(attacker, Capital) else [attacker]
    parties = [each for each in crafts if isinstance(each, Fighter) and each.has(Special.BOARDING_PARTY)]
    if attacker and not parties:
        raise UsageError(f"{quoted(attacker.name)} has no Boarding Party (rule: boarding party).")
    troops = {
        ask.ATTACKER: parties[0].troop_die if parties else None,
        ask.DEFENDER: target.troop_die if target else None,
    }
    return supplied | troops | _who(attacker, target)


def for_infiltration(arguments: Arguments) -> ShipValues:
    attacker, target = _named(arguments, ask.FROM), _named(arguments, ask.AT)
    for ship, special, lack in (
        (attacker, Special.CCIA, "has no CCIA"),
        (target, Special.NETWORKED, "is not networked"),
    ):
        if ship and not (isinstance(ship, Ship) and ship.has(special)):
            raise UsageError(f"{quoted(ship.name)} {lack}, so there can be no infiltration (rule: ccia).")
    return _who(attacker, target)


def _on_the_map(arguments: Arguments) -> Capital:
    ship = _must_be(arguments, ask.SHIP, Capital, "only capital ships have arcs and velocity")
    assert ship
    return ship


def for_launch(arguments: Arguments) -> ShipValues:
    ship = _on_the_map(arguments)
    if not (arcs := {arc for weapon in ship.weapons if weapon.launches for arc in weapon.arcs}):
        raise UsageError(f"{quoted(ship.name)} has no launcher.")
    return {WHO: ship.name, ask.HEXES: ship.hexes, ask.LAUNCH_ARCS: arcs}


def for_plot(arguments: Arguments) -> ShipValues:
    ship = _on_the_map(arguments)
    guns = numbered(ship.weapons)
    bearing = {arc: [number for number, gun in guns.items() if gun.to_hit and arc in gun.arcs] for arc in Arc}
    supplied: ShipValues = {WHO: ship.name, ask.HEXES: ship.hexes, ask.BEARING: bearing}
    if isinstance(ship.speed, MaxSpeed):
        return supplied if arguments.get(ask.SPEED) is not None else supplied | {ask.MAX: ship.speed.hexes}
    return supplied if arguments.get(ask.MAX) is not None else supplied | {ask.SPEED: ship.speed, ask.TURN: ship.turn}
