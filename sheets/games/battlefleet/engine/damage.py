"""Applies the damage that has been rolled, with the criticals, explosions and captures that follow from it."""

from collections.abc import Iterator, Sequence

from sheets.dice.roller import DiceRoller
from sheets.fate import Fate
from sheets.games.battlefleet.engine import events
from sheets.games.battlefleet.engine.blasts import blast
from sheets.games.battlefleet.engine.hiding import reveal
from sheets.games.battlefleet.engine.orders import DestroySpecial, DestroyWeapon, IllegalOrder, Order
from sheets.games.battlefleet.engine.state import Choice, Decision, State, Step, Work
from sheets.games.battlefleet.engine.units import Hit, Source, Unit
from sheets.games.battlefleet.rules.criticals import Critical, CriticalState, apply_critical, roll_criticals

TAKE_DAMAGE = Step(Work.TAKE_DAMAGE)


def take_damage(state: State, _: str, roller: DiceRoller) -> None:
    """One ship goes at a time, since its attacker may have choices to make, and its explosion may strike the others."""
    for ship in state.ships.values():
        if ship.hits or _is_overrun(ship):
            state.do_next(TAKE_DAMAGE)
            attacker = next((hit.team for hit in ship.hits if hit.team and hit.team != ship.team), None)
            lose_hull(state, ship, roller)
            if ship.hits:
                team = ship.hits[0].team
                first = [hit for hit in ship.hits if hit.team == team]
                ship.hits = tuple(hit for hit in ship.hits if hit.team != team)
                take_criticals(state, ship, first, team if team != ship.team else None, roller)
            capture_if_overrun(state, ship, attacker, roller)
            return


def lose_hull(state: State, ship: Unit, roller: DiceRoller) -> None:
    """Its criticals go on waiting, unless it is wrecked."""
    totals: dict[tuple[Source, str | None], int] = {}
    for hit in ship.hits:
        totals[hit.source, hit.team] = totals.get((hit.source, hit.team), 0) + hit.hull
    ship.hits = tuple([hit._replace(hull=0) for hit in ship.hits if hit.criticals or hit.special])
    for (source, team), hull in totals.items():
        if lost := min(hull, ship.hull_left):
            ship.condition = ship.condition._replace(damage=ship.condition.damage + lost)
            roller.record(events.Damaged(ship.label, lost, source, team, ship.hull_left))
            state.needs_judging = True
    if ship.is_wreck:
        ship.hits = ()
        state.stop_waiting_for(ship.label)


def wreck(state: State, ship: Unit, source: Source, roller: DiceRoller) -> None:
    ship.hits += (Hit(source, None, ship.hull_left),)
    lose_hull(state, ship, roller)


def take_criticals(state: State, ship: Unit, hits: Sequence[Hit], attacker: str | None, roller: DiceRoller) -> None:
    outright, rolls = [hit.special for hit in hits if hit.special], sum([hit.criticals for hit in hits])
    if outright or rolls:
        after, systems, results = ship.ship.critical_state, ship.ship.systems, []
        for critical in outright:
            result, after = apply_critical(after, systems, critical)
            results.append(result)
        roller.record(events.CriticalsTaken(ship.label, tuple(results)))
        set_criticals(state, ship, roll_criticals(roller, after, systems, rolls), attacker, roller)


def set_criticals(state: State, ship: Unit, after: CriticalState, attacker: str | None, roller: DiceRoller) -> None:
    """The attacker chooses the weapons and specials that are lost. Where there is none, the opponent does."""
    ship.condition = ship.condition._replace(
        flight_damaged=after.flight,
        bridge_damaged=after.bridge,
        reactor_damaged=after.reactor,
        reactor_rolls=after.reactor_rolls,
        fires=after.fires,
    )
    if after.explodes:
        reveal(state, ship, roller)
        roller.record(events.Exploded(ship.label))
        wreck(state, ship, Source.REACTORS, roller)
        blast(state, ship, Source.REACTORS, None, roller)
        return
    choices = [Choice.DESTROY_SPECIAL] * after.specials_lost + [Choice.DESTROY_WEAPON] * after.weapons_lost
    if choices:
        reveal(state, ship, roller)
        state.do_next(*(Decision(each, attacker or opponent_of(state, ship.team), [ship.label]) for each in choices))


def opponent_of(state: State, team: str) -> str:
    """Among several opponents, it is the one with the best initiative."""
    return next((other for other in state.initiative or state.setup.teams if other != team), team)


def _is_overrun(ship: Unit) -> bool:
    return ship.condition.casualties > 0 and not ship.is_wreck and ship.ship.is_captured


def capture_if_overrun(state: State, ship: Unit, attacker: str | None, roller: DiceRoller) -> None:
    """The boarders become its crew."""
    if not _is_overrun(ship):
        return
    now, crew = ship.condition, ship.condition.last_boarders
    team = crew.team if crew else attacker or opponent_of(state, ship.team)
    reveal(state, ship, roller)
    for squadron in state.aboard(ship):
        state.take_off(squadron, Fate.WRECKED)
    ship.condition = now._replace(
        captor=None if team == ship.setup.team else team,
        troops=crew.die if crew else state.setup.troops_of(team),
        casualties=0,
        boarders=tuple(party for party in now.boarders if party.team != team),
        last_boarders=None,
    )
    ship.update()
    _cancel_move(state, ship)
    state.needs_judging = True
    roller.record(events.Captured(ship.label, ship.team))


def _cancel_move(state: State, ship: Unit) -> None:
    """Its old side may not move it any more."""
    for each in state.to_do:
        if isinstance(each, Decision) and each.choice is Choice.MOVE_SHIPS and ship.label in each.waiting:
            each.waiting.remove(ship.label)


def weapons_to_destroy(state: State, label: str) -> Iterator[Order]:
    return (DestroyWeapon(label, number) for number in state.units[label].ship.weapons)


def specials_to_destroy(state: State, label: str) -> Iterator[Order]:
    return (DestroySpecial(label, each) for each in state.units[label].ship.specials_left)


def destroy_weapon(state: State, order: DestroyWeapon, roller: DiceRoller) -> bool:
    ship = state.units[order.unit]
    if order.weapon not in ship.ship.weapons:
        raise IllegalOrder(Critical.WEAPON_SYSTEM.rule)
    ship.condition = ship.condition._replace(weapons_destroyed=ship.condition.weapons_destroyed | {order.weapon})
    ship.update()
    roller.record(events.WeaponDestroyed(ship.label, order.weapon))
    return True


def destroy_special(state: State, order: DestroySpecial, roller: DiceRoller) -> bool:
    if order not in specials_to_destroy(state, order.unit):
        raise IllegalOrder(Critical.SPECIAL_SYSTEM.rule)
    ship = state.units[order.unit]
    ship.condition = ship.condition._replace(specials_destroyed=ship.condition.specials_destroyed | {order.special})
    ship.update()
    state.needs_judging = True
    roller.record(events.SpecialDestroyed(ship.label, order.special))
    return True
