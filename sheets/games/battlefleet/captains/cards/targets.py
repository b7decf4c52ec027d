"""Says what the cards go for, and which of their own units keep out of the fight."""

import re
from collections.abc import Iterable, Sequence

from sheets.games.battlefleet.captains.bearings import enemy_ships, middle_of
from sheets.games.battlefleet.captains.stakes import stakes_for
from sheets.games.battlefleet.engine.state import Decision, State
from sheets.games.battlefleet.engine.targets import ships_open_to
from sheets.games.battlefleet.engine.units import Unit
from sheets.games.battlefleet.rules.criticals import Critical
from sheets.games.battlefleet.rules.position import range_between
from sheets.hexes.grid import Hex
from sheets.scenario.goals import Goal, Reward


def label_order(label: str) -> tuple[str, int]:
    """Ships come first, by number. Squadrons follow by their letters, and then by number."""
    letters = re.sub("[0-9]", "", label)
    return letters.lower(), int(label.removeprefix(letters))


def in_order(view: State, decision: Decision) -> list[Unit]:
    return [view.units[label] for label in sorted(decision.waiting, key=label_order)]


def by_priority(units: Iterable[Unit], hexes: Sequence[Hex]) -> list[Unit]:
    return sorted(units, key=lambda unit: (range_between(hexes, unit.covers), unit.hull_left, label_order(unit.label)))


def ships_to_attack(view: State, unit: Unit) -> list[Unit]:
    return by_priority(ships_open_to(view, unit), unit.covers)


def nearest_first(hexes: Iterable[Hex], aim: Hex) -> list[Hex]:
    return sorted(hexes, key=lambda at: (at.distance(aim), at))


def toward_the_enemy(view: State, ship: Unit) -> Hex:
    enemies = by_priority(enemy_ships(view, ship.team), ship.covers)
    return enemies[0].at if enemies else middle_of(view.board)


def runs(view: State, unit: Unit) -> bool:
    """It is unarmed or has to last. A ship that merely scores by surviving fights, or whole fleets would run."""
    if unit.is_capital and not (
        unit.stats.hangar or any(each.rolls_to_hit or each.launches for each in unit.stats.weapons)
    ):
        return True
    return any(
        each.goal is Goal.ESCAPE or (each.goal is Goal.SURVIVE and (each.result is Reward.WIN or not unit.is_capital))
        for each in view.setup.objectives
        if each.team == unit.team and unit.label in each.points and not unit.setup.carrier
    )


def is_prize(view: State, team: str, enemy: Unit) -> bool:
    """Fighters go first for a squadron that the score hangs on, or for a ship with such a special."""
    if enemy.is_capital:
        return bool(stakes_for(view, team).special_to_destroy(enemy))
    scoring = [each.points for each in view.setup.objectives if each.goal is not Goal.HOLD]
    return any(enemy.label in each for each in (*scoring, *(event.ships for event in view.setup.events if event.team)))


def critical_against(view: State, team: str, target: Unit) -> Critical:
    return Critical.SPECIAL_SYSTEM if target.is_capital and is_prize(view, team, target) else Critical.WEAPON_SYSTEM
