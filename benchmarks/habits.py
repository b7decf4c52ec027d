"""Simple ways in which people play, which are no part of the veteran's plans. The veteran does all the rest."""

from sheets.games.battlefleet.captains.aiming import free_hex_among, hex_toward
from sheets.games.battlefleet.captains.bearings import enemy_ships, middle_of, off_the_bow, sight_of
from sheets.games.battlefleet.captains.veteran.dangers import can_stop
from sheets.games.battlefleet.engine.escaping import may_escape
from sheets.games.battlefleet.engine.fighter_movement import can_board
from sheets.games.battlefleet.engine.orders import Attack, BoardShip, Fire, Launch, MoveSquadron, Pass
from sheets.games.battlefleet.engine.ship_fire import weapons_that_reach
from sheets.games.battlefleet.engine.ship_movement import end_of, legal_moves
from sheets.games.battlefleet.engine.state import Choice
from sheets.games.battlefleet.engine.targets import ships_open_to, targets_next_to


def _steering(cost):
    """A ship that can escape still runs, and none flies off the map."""

    def habit(view, decision, veterans):
        if decision.choice is not Choice.MOVE_SHIPS:
            return None
        ship, enemies = view.units[decision.waiting[0]], enemy_ships(view, decision.team)
        if not enemies or any(may_escape(view, ship, each) for each in view.setup.objectives):
            return None
        enemy = min(enemies, key=lambda each: ship.at.distance(each.at))

        def with_its_bow_to_the_enemy(move):
            return cost(view, move, enemy), off_the_bow(sight_of(move.at, enemy.at)[1], move.facing)

        moves = sorted(legal_moves(view, ship.label), key=with_its_bow_to_the_enemy)
        return next(([move] for move in moves if _is_safe(view, ship, move)), None)

    return habit


def _is_safe(view, ship, move):
    board, engines = view.board, ship.stats.engines
    if move.at not in board.hexes or move.at in board.destroys_ships or end_of(view, ship, move) != move.at:
        return False
    return engines.is_lumbering or can_stop(board, move.at, move.facing, move.velocity, engines)


def _weakest(ships):
    return min(ships, key=lambda ship: ship.hull_left, default=None)


def _fighters_at_the_weakest_ship(view, decision, veterans):
    target = _weakest([ship for ship in enemy_ships(view, decision.team) if not view.is_sheltered(ship)])
    if decision.choice not in (Choice.MOVE_SQUADRONS, Choice.ATTACK) or not target:
        return None
    squadron = view.units[decision.waiting[0]]
    if decision.choice is Choice.ATTACK:
        return [Attack(squadron.label, target.label)] if target in targets_next_to(view, squadron) else None
    if can_board(view, squadron, target):
        return [BoardShip(squadron.label, target.label)]
    at = free_hex_among(view, squadron, target.position.around(), ()) or hex_toward(view, squadron, target.at, (), 1)
    return [MoveSquadron(squadron.label, at)]


def _fighters_stay_put(view, decision, veterans):
    return [Pass()] if decision.choice is Choice.MOVE_SQUADRONS else None


def _guns_at(pick):
    """No gun fires flak. The launches are the veteran's."""

    def habit(view, decision, veterans):
        if decision.choice is not Choice.FIRE:
            return None
        orders = [order for order in veterans() if isinstance(order, Launch)]
        for ship in map(view.units.get, decision.waiting):
            guns = {
                each.label: weapons_that_reach(view, ship, ship.can.guns, each.covers) for each in view.ships.values()
            }
            if target := pick(ship, [each for each in ships_open_to(view, ship) if guns[each.label]]):
                orders.append(Fire(ship.label, tuple(guns[target.label]), target.label))
        return [*orders, Pass()]

    return habit


HABITS = {
    "fly at the nearest enemy": _steering(lambda view, move, enemy: max(1, move.at.distance(enemy.at))),
    "keep away": _steering(lambda view, move, enemy: -move.at.distance(enemy.at)),
    "stand still": _steering(lambda view, move, enemy: move.velocity),
    "keep to range 8": _steering(lambda view, move, enemy: abs(move.at.distance(enemy.at) - 8)),
    "take the middle": _steering(lambda view, move, enemy: move.at.distance(middle_of(view.board))),
    "every fighter at the weakest ship": _fighters_at_the_weakest_ship,
    "fighters stay put": _fighters_stay_put,
    "every gun at the weakest ship": _guns_at(lambda ship, targets: _weakest(targets)),
}


def with_habit(name, veteran):
    def captain(view, decision, chance):
        def veterans():
            return veteran(view, decision, chance)

        return HABITS[name](view, decision, veterans) or veterans()

    return captain
