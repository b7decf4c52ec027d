"""Chooses which critical to try for, and which weapon or special a critical destroys."""

from sheets.games.battlefleet.captains.bearings import FAR, room_ahead
from sheets.games.battlefleet.captains.estimates import USUAL_ARMOR, USUAL_RANGE, hit_worth, shot_worths
from sheets.games.battlefleet.captains.stakes import Stakes, stakes_for
from sheets.games.battlefleet.captains.veteran.leanings import special_wanted
from sheets.games.battlefleet.engine.abilities import abilities
from sheets.games.battlefleet.engine.orders import DestroySpecial, DestroyWeapon, Order
from sheets.games.battlefleet.engine.state import Decision, State
from sheets.games.battlefleet.engine.units import Unit
from sheets.games.battlefleet.rules.criticals import Critical
from sheets.games.battlefleet.rules.position import Arc
from sheets.games.battlefleet.rules.stats import Special

_MOVES_TO_DRIFT_OFF = 4
_SPECIALS_FIRST = (Special.NUCLEAR_PAYLOAD, Special.CCIA, Special.TACTICAL_NET, Special.DOGFIGHT)


def critical_to_name(view: State, ship: Unit, stakes: Stakes, team: str) -> Critical:
    now = ship.condition
    if stakes.special_to_destroy(ship) or special_wanted(view, team, ship):
        return Critical.SPECIAL_SYSTEM
    if ship.velocity and not now.bridge_damaged:
        would_drift_off = room_ahead(view.board, ship.at, ship.facing) < _MOVES_TO_DRIFT_OFF * ship.velocity
        if ship.stats.engines.is_lumbering or would_drift_off:
            return Critical.BRIDGE
    return Critical.WEAPON_SYSTEM if ship.can.weapons else Critical.FIRE


def destroy_weapon(view: State, decision: Decision) -> list[Order]:
    """It takes the weapon that would cost its own side most."""
    ship = view.units[decision.waiting[0]]
    own = [each for each in view.ships.values() if each.team == decision.team]
    closest = min(own, key=lambda each: ship.at.distance(each.at), default=None)
    distance = min(FAR, max(USUAL_RANGE // 2, ship.at.distance(closest.at))) if closest else USUAL_RANGE
    armor = closest.stats.armor if closest else USUAL_ARMOR
    can = abilities(ship.setup.type, ship.condition._replace(is_shut_down=False))
    shots = shot_worths(can, armor)
    launches = [launch for each in own for launch in each.can.launches]
    stopped = sum(0.3 * each.each_turn * hit_worth(each.ordnance.warhead, ship.stats.armor) for each in launches)
    stopped += 0.4 * sum(1 for each in view.squadrons.values() if each.team == decision.team)

    def worth(number: int) -> float:
        weapon = can.weapons[number]
        if weapon.launches:
            is_empty = weapon.launches.is_payload and ship.condition.nukes_spent >= ship.stats.payload
            return 0 if is_empty else 0.3 * hit_worth(weapon.launches.warhead, armor)
        if weapon.is_reactive:
            return stopped
        share_that_bears = 1 if Arc.FORWARD in weapon.arcs else 0.5
        return shots[number][min(distance, USUAL_RANGE)] * share_that_bears + 0.01 * len(weapon.arcs)

    return [DestroyWeapon(ship.label, max(can.weapons, key=worth))]


def destroy_special(view: State, decision: Decision) -> list[Order]:
    ship = view.units[decision.waiting[0]]
    left = ship.ship.specials_left
    wanted = [stakes_for(view, decision.team).special_to_destroy(ship), *_SPECIALS_FIRST]
    wanted.insert(1, special_wanted(view, decision.team, ship))
    if ship.condition.nukes_spent >= ship.stats.payload:
        wanted.remove(Special.NUCLEAR_PAYLOAD)
    return [DestroySpecial(ship.label, next((each for each in wanted if each and each in left), left[-1]))]
