"""Tells the exact odds of an attack that is being drafted."""

from collections.abc import Sequence
from fractions import Fraction
from math import prod

from sheets import limits
from sheets.dice.distribution import decimal, percent
from sheets.games.battlefleet.engine.fighter_fire import as_target, can_fire_back, situation_around
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.engine.units import Salvo, Unit
from sheets.games.battlefleet.odds.gunfire import (
    damage_odds,
    hit_chance,
    kill_chance,
    loss_chance,
    mean_damage,
    penetration_chance,
)
from sheets.games.battlefleet.rules.damage import destroys
from sheets.games.battlefleet.rules.numbers import CIWS_MOST_DAMAGE
from sheets.games.battlefleet.rules.stats import WeaponStats
from sheets.scenario.in_play.map_screen import Line


def against_a_ship(weapons: Sequence[WeaponStats], distance: int, target: Unit) -> Line:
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
    return Line(f"{odds}.", f"The range is {distance}, its armor {armor}, and its hull {target.hull_left}.")


def of_a_squadrons_attack(view: State, squadron: Unit, target: Unit | Salvo) -> list[Line]:
    if isinstance(target, Unit) and target.is_capital:
        lines = [against_a_ship(list(squadron.can.ciws.values()), 1, target)]
    else:
        chance = kill_chance([squadron.can.ciws_dice], target.defense) if squadron.can.ciws_dice else Fraction(0)
        what = "one of them" if isinstance(target, Salvo) and target.count > 1 else "it"
        lines = [Line(f"{percent(chance)} to destroy {what}.", "")]
    if isinstance(target, Unit):
        fires_back = can_fire_back(view, target)
        situation = situation_around(view, target, fires_back)
        if risk := loss_chance(squadron.can.attacker, as_target(target, fires_back), situation):
            lines.append(Line("", f"{percent(risk)} that {squadron.label} is shot down.", is_warning=True))
    return lines
