"""Chooses what each squadron attacks, and whether it joins an infiltration."""

from sheets.games.battlefleet.captains.estimates import chance_of_flak, chance_to_kill, ciws_worth, strafe_worth
from sheets.games.battlefleet.captains.stakes import Stakes, stakes_for, turns_left
from sheets.games.battlefleet.captains.veteran.criticals import critical_to_name
from sheets.games.battlefleet.captains.veteran.leanings import care, leaning
from sheets.games.battlefleet.captains.veteran.plans import SquadronPlan
from sheets.games.battlefleet.captains.veteran.strikes import threat_of
from sheets.games.battlefleet.captains.veteran.targets import Targets
from sheets.games.battlefleet.engine.fighter_fire import can_fire_back
from sheets.games.battlefleet.engine.orders import Attack, Infiltrate, Order, Pass
from sheets.games.battlefleet.engine.state import Decision, State
from sheets.games.battlefleet.engine.targets import targets_next_to
from sheets.games.battlefleet.engine.units import Salvo, Unit

INFILTRATION_WORTH = 1.5
"""This is about what one more squadron adds to the chance of a shutdown, in hull boxes."""
PRIZE_WORTH = 4.0
"""Boarding or strafing a ship that must be captured or disabled is worth this many times as much."""
_SAFE_TO_STRAFE = 6


def attack_worth(view: State, squadron: Unit, target: Unit | Salvo, stakes: Stakes, is_striking: bool = False) -> float:
    """Gives what the attack gains on average, less the risk to the squadron. A strike at a ship takes any risk."""
    if isinstance(target, Salvo):
        threat = threat_of(view, target, squadron.team, stakes) if target.team != squadron.team else 0
        return chance_to_kill(squadron.can.ciws_dice, target.defense) * threat
    if target.is_capital:
        gain = _strafe_gain(view, squadron, target, stakes) * leaning(view, squadron, target)
        if is_striking:
            return gain
    else:
        gain = chance_to_kill(squadron.can.ciws_dice, target.defense) * stakes.squadron_worth(view, target)
        gain *= leaning(view, squadron, target)
    survives = 1 - chance_of_flak(target.can, squadron.defense)
    if can_fire_back(view, target):
        survives *= 1 - chance_to_kill(target.can.return_fire, squadron.defense)
    return gain - (1 - survives) * stakes.squadron_worth(view, squadron) * care(view, squadron)


def _strafe_gain(view: State, squadron: Unit, ship: Unit, stakes: Stakes) -> float:
    # A strafe takes one box at a time, and can name its critical: a special, or the guns that would meet boarders.
    if (ship.label in stakes.to_capture or stakes.special_to_destroy(ship)) and ship.hull_left > _SAFE_TO_STRAFE:
        return strafe_worth(squadron.can, ship.stats.armor) * stakes.weight(ship) * PRIZE_WORTH
    if ship.label not in stakes.to_spare and not ship.condition.captor and turns_left(view) > 1:
        return strafe_worth(squadron.can, ship.stats.armor) * stakes.to_damage(ship)
    targets, guns = Targets(view, squadron.team), [weapon.gun for weapon in squadron.can.ciws.values() if weapon.gun]
    return sum([targets.worth(ship, gun, ciws_worth(gun, ship.stats.armor), is_ciws=True) for gun in guns])


def best_attack(
    view: State, squadron: Unit, stakes: Stakes, is_striking: bool = False
) -> tuple[float, Unit | Salvo | None]:
    best, best_worth = None, 0.0
    for target in targets_next_to(view, squadron):
        if (worth := attack_worth(view, squadron, target, stakes, is_striking)) > best_worth:
            best, best_worth = target, worth
    return best_worth, best


def attack(view: State, decision: Decision, plan: SquadronPlan) -> list[Order]:
    """One squadron attacks at a time, so that the next sees what is left."""
    squadron, stakes = view.units[decision.waiting[0]], stakes_for(view, decision.team)
    _, target = best_attack(view, squadron, stakes, plan is SquadronPlan.STRIKE)
    if isinstance(target, Unit) and target.is_capital:
        return [Attack(squadron.label, target.label, critical_to_name(view, target, stakes, decision.team))]
    return [Attack(squadron.label, target.label) if target else Pass(squadron.label)]


def infiltrate(view: State, decision: Decision) -> list[Order]:
    stakes, units = stakes_for(view, decision.team), map(view.units.__getitem__, decision.waiting)
    joining = [each for each in units if each.is_capital or best_attack(view, each, stakes)[0] < INFILTRATION_WORTH]
    return [*(Infiltrate(each.label) for each in joining), Pass()]
