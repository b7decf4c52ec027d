"""Weighs a missile's strike: what one of its own gains, with any blast, and what one of the enemy's threatens."""

from sheets.games.battlefleet.captains.estimates import chance_of_flak, chance_to_kill, hit_worth, missile_worth
from sheets.games.battlefleet.captains.stakes import Stakes
from sheets.games.battlefleet.captains.veteran.forecast import moves_left, way_of
from sheets.games.battlefleet.captains.veteran.missile_reach import (
    area_covered,
    reach,
)
from sheets.games.battlefleet.captains.veteran.targets import Targets
from sheets.games.battlefleet.engine.missile_movement import facings_of
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.engine.units import Salvo, Unit
from sheets.games.battlefleet.rules.craft import blast_dice
from sheets.games.battlefleet.rules.numbers import NUCLEAR_BLAST
from sheets.games.battlefleet.rules.position import range_between
from sheets.games.battlefleet.rules.shot import Gun
from sheets.games.battlefleet.rules.stats import OrdnanceStats
from sheets.games.battlefleet.rules.turn import Phase

OWN_LOSSES = 1.5
"""Harm to its own side counts this many times."""
_CAN_BE_DEALT_WITH_LATER = 0.5


def strike_worth(view: State, targets: Targets, missile: OrdnanceStats, ship: Unit, is_now: bool = True) -> float:
    """Gives what one missile gains by striking an enemy. By a later turn, small craft will have left its blast."""
    worth = targets.worth(ship, missile.warhead, missile_worth(missile, ship))
    if missile.is_nuclear:
        worth += (1 - chance_of_flak(ship.can, missile.defense)) * _blast_worth(view, targets, ship, is_now)
    return worth


def _blast_worth(view: State, targets: Targets, struck: Unit, counts_squadrons: bool) -> float:
    worth, stakes = 0.0, targets.stakes
    for unit in view.on_the_map() if counts_squadrons else view.ships.values():
        if unit is struck or unit.at.distance(struck.at) > len(NUCLEAR_BLAST) + 1 or view.is_sheltered(unit):
            continue
        if dice := blast_dice(max(1, range_between(struck.covers, unit.covers)), reactor=False):
            is_own = unit.team == targets.team
            if not unit.is_capital:
                harm = chance_to_kill(dice, unit.defense) * stakes.squadron_worth(view, unit)
            else:
                hull = hit_worth(Gun(dice), unit.stats.armor)
                wrecks_it = min(1.0, hull / max(1, unit.hull_left)) ** 2
                own_harm = stakes.weight(unit) * (hull + wrecks_it * unit.stats.hull)
                harm = own_harm if is_own else targets.worth(unit, Gun(dice), hull)
            worth += -OWN_LOSSES * harm if is_own else harm
    return worth


def threat_of(view: State, salvo: Salvo, team: str, stakes: Stakes) -> float:
    """Gives what one of an enemy's missiles is likely to cost this team."""
    board, missile, threat = view.board, salvo.type.stats, 0.0
    moves, can_turn = moves_left(view, salvo.moves), len(facings_of(salvo)) > 1
    ships_have_moved = view.phase is Phase.SHIP_SHOOTING
    if not ships_have_moved and view.turn == view.setup.turns:
        return 0
    next_move = reach(board, salvo.at, salvo.facing, can_turn, missile.is_torpedo, 1)
    second_move = reach(board, salvo.at, salvo.facing, can_turn, missile.is_torpedo, 2) if moves > 1 else 0
    for ship in view.ships.values():
        if ship.team != team or ship.at in board.shelters:
            continue
        if ships_have_moved and next_move & area_covered(board, ship.at, ship.facing, ship.stats.hexes):
            chance = 1.0
        else:
            way = way_of(board, ship)
            soon = 0 if ships_have_moved else (next_move & way).bit_count()
            chance = max(soon, _CAN_BE_DEALT_WITH_LATER * (second_move & way).bit_count()) / way.bit_count()
        if chance:
            threat = max(threat, chance * stakes.weight(ship) * missile_worth(missile, ship))
    return threat
