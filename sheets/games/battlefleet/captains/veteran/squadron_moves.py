"""Sends each squadron after the target that it can do most against, soonest."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from math import inf

from sheets.games.battlefleet.captains.aiming import free_hex_among, hex_toward
from sheets.games.battlefleet.captains.bearings import enemy_ships, expected_at
from sheets.games.battlefleet.captains.estimates import missile_worth
from sheets.games.battlefleet.captains.stakes import destination_of, stakes_for
from sheets.games.battlefleet.captains.veteran.leanings import leaning
from sheets.games.battlefleet.captains.veteran.missiles import TORPEDO_RUN
from sheets.games.battlefleet.captains.veteran.plans import SquadronPlan
from sheets.games.battlefleet.captains.veteran.squadron_fire import INFILTRATION_WORTH, PRIZE_WORTH, attack_worth
from sheets.games.battlefleet.engine.abilities import Abilities
from sheets.games.battlefleet.engine.board import Board, Hexes, squadron_reach
from sheets.games.battlefleet.engine.fighter_movement import can_board
from sheets.games.battlefleet.engine.infiltration import open_to_infiltration
from sheets.games.battlefleet.engine.orders import BoardShip, MoveSquadron, Order, Pass
from sheets.games.battlefleet.engine.state import Decision, State
from sheets.games.battlefleet.engine.units import Salvo, Unit
from sheets.games.battlefleet.odds.contests import mean_casualties
from sheets.games.battlefleet.rules.numbers import INFILTRATION_RANGE
from sheets.hexes.grid import Hex
from sheets.hexes.paths import steps_from

_A_TURN_LATER = 0.45
_MAY_FLY_AWAY = 0.6
_SHARED = 0.45
"""A small craft is worth this much to a second attacker, since the first may have destroyed it."""
_ESCORT_DISTANCE = 3
_GUARDED = 8
_OUTSIDE_THE_PLAN = 0.01
_FOR_EACH_HUNTER, _FOR_A_PRIZES_HUNTER = 2, 20


class Task(Enum):
    ATTACK = auto()
    BOARD = auto()
    INFILTRATE = auto()
    BOMB = auto()


_REACH = {Task.ATTACK: 1, Task.BOARD: 0, Task.INFILTRATE: INFILTRATION_RANGE, Task.BOMB: TORPEDO_RUN - 2}
_Job = tuple[float, Task, Unit | Salvo, int]
"""This is a worth, a task, its target, and how near to that the squadron must come."""


def move_squadrons(view: State, decision: Decision, plan: SquadronPlan) -> list[Order]:
    wing = _Wing(view, decision.team, plan)
    orders = [wing.order_for(view.units[label]) for label in decision.waiting]
    return [*filter(None, orders), Pass()]


@lru_cache(maxsize=16)
def _distances_to(board: Board, goal: Hexes) -> dict[Hex, int]:
    return steps_from(goal, board.hexes.__contains__)


class _Wing:
    """It remembers the hexes and the targets that its squadrons have taken so far."""

    def __init__(self, view: State, team: str, plan: SquadronPlan) -> None:
        self._plan = plan
        self._view, self._team, self._stakes = view, team, stakes_for(view, team)
        self._ships = [ship for ship in enemy_ships(view, team) if not view.is_sheltered(ship)]
        craft: list[Unit | Salvo] = [*view.squadrons.values(), *view.salvos.values()]
        self._craft = [each for each in craft if each.team != team and not view.is_sheltered(each)]
        self._jobs: dict[tuple[Abilities, bool, str | None], list[_Job]] = {}
        # One burst of flak destroys all that is in a hex, so squadrons keep out of their own missiles' hexes.
        self._taken = {salvo.at for salvo in view.salvos.values() if salvo.team == team}
        if view.setup.drifting:
            self._taken |= view.setup.drifted_to(view.turn + 1).destroys_squadrons
        self._worth_left: dict[str, float] = {}

    def order_for(self, squadron: Unit) -> Order | None:
        if not squadron.setup.carrier and (destination := destination_of(self._view, squadron)):
            detour = squadron.stats.engines.speed // 2  # with any more, it could wait outside for ever
            return self._move(squadron, self._careful_hex(squadron, destination[1], _FOR_EACH_HUNTER, detour))
        job = None if squadron.label in self._stakes.to_keep else self._best_job(squadron)
        if job and self._must_be_careful(squadron):
            return self._move(squadron, self._careful_hex(squadron, frozenset([job[1].at]), _FOR_A_PRIZES_HUNTER))
        if not job:
            return self._move(squadron, self._hex_near_home(squadron))
        task, target = job
        if task is Task.BOARD and isinstance(target, Unit) and can_board(self._view, squadron, target):
            return BoardShip(squadron.label, target.label)
        if task is Task.ATTACK and (at := self._hex_next_to(squadron, target)):
            if target.label not in self._view.ships:
                others = target.count - 1 if isinstance(target, Salvo) else 0
                left = self._worth_left.get(target.label, 1)
                self._worth_left[target.label] = left * (_SHARED + others) / (1 + others)
            return self._move(squadron, at)
        aim = expected_at(self._view, target) if task is Task.BOMB and isinstance(target, Unit) else target.at
        keep_off = _REACH[task] - 1 if task is Task.INFILTRATE else max(1, _REACH[task])
        return self._move(squadron, hex_toward(self._view, squadron, aim, self._taken, keep_off))

    def _move(self, squadron: Unit, at: Hex) -> Order | None:
        self._taken.add(at)
        return MoveSquadron(squadron.label, at) if at != squadron.at else None

    def _best_job(self, squadron: Unit) -> tuple[Task, Unit | Salvo] | None:
        kind = squadron.can, squadron.setup.respawns, squadron.setup.player
        if kind not in self._jobs:
            self._jobs[kind] = sorted(self._jobs_for(squadron), key=lambda job: job[0], reverse=True)
        best, best_worth, speed = None, 0.0, max(1, squadron.stats.engines.speed)
        for worth, task, target, reach in self._jobs[kind]:
            if worth <= best_worth:
                break
            too_far = squadron.at.distance(target.at) - reach - speed
            if too_far > 0:
                if isinstance(target, Salvo):  # it will be gone by then
                    continue
                worth *= _A_TURN_LATER ** (1 + too_far / speed)
            worth *= self._worth_left.get(target.label, 1)
            if worth > best_worth:
                best, best_worth = (task, target), worth
        return best

    def _jobs_for(self, squadron: Unit) -> list[_Job]:
        view, stakes, can = self._view, self._stakes, squadron.can
        jobs: list[tuple[float, Task, Unit | Salvo]] = []
        if can.ciws:
            moves_last = view.initiative[0] == self._team
            is_striking = self._plan is SquadronPlan.STRIKE
            jobs += [
                (attack_worth(view, squadron, ship, stakes, is_striking), Task.ATTACK, ship) for ship in self._ships
            ]
            for each in self._craft:
                sure = 1 if moves_last or isinstance(each, Salvo) else _MAY_FLY_AWAY
                jobs.append((sure * attack_worth(view, squadron, each, stakes), Task.ATTACK, each))
        for ship in self._ships if can.boards else ():
            casualties = mean_casualties(squadron.stats.troop_die, ship.ship.troop_die)
            prize = PRIZE_WORTH if ship.label in stakes.to_capture else 1
            jobs.append((casualties * stakes.weight(ship) * prize * leaning(view, squadron, ship), Task.BOARD, ship))
        for ship in self._ships if can.launches else ():
            load = sum(each.each_turn * missile_worth(each.ordnance, ship) for each in can.launches)
            jobs.append((load * stakes.to_damage(ship) * leaning(view, squadron, ship), Task.BOMB, ship))
        if can.infiltrates:
            targets = (ship for ship in open_to_infiltration(view, self._team) if not view.is_sheltered(ship))
            jobs += [(INFILTRATION_WORTH * stakes.weight(ship), Task.INFILTRATE, ship) for ship in targets]
        planned = ((worth * self._share_by_plan(task, target), task, target) for worth, task, target in jobs)
        return [(worth, task, target, _REACH[task]) for worth, task, target in planned if worth > 0]

    def _share_by_plan(self, task: Task, target: Unit | Salvo) -> float:
        if task is not Task.ATTACK or self._plan is SquadronPlan.FREE:
            return 1
        if self._plan is SquadronPlan.STRIKE:
            return 1 if target.label in self._view.ships else _OUTSIDE_THE_PLAN
        own = (ship for ship in self._view.ships.values() if ship.team == self._team)
        is_near = any(ship.at.distance(target.at) <= _GUARDED for ship in own)
        return 0 if not is_near else _OUTSIDE_THE_PLAN if target.label in self._view.ships else 1

    def _hex_next_to(self, squadron: Unit, target: Unit | Salvo) -> Hex | None:
        if squadron.at.distance(target.at) > squadron.stats.engines.speed + 2:
            return None
        around: Sequence[Hex] = target.at.neighbours() if isinstance(target, Salvo) else target.position.around()
        return free_hex_among(self._view, squadron, sorted(around, key=squadron.at.distance), self._taken)

    def _hunters(self) -> list[Unit]:
        return [each for each in self._view.squadrons.values() if each.team != self._team and each.can.ciws]

    def _must_be_careful(self, squadron: Unit) -> bool:
        """A squadron that the enemy scores for strikes only when it moves last, unless few are left to hunt it."""
        moves_last = self._view.initiative[0] == self._team
        return squadron.label in self._stakes.squadron_prizes and not moves_last and len(self._hunters()) > 1

    def _careful_hex(self, squadron: Unit, goal: Hexes, hexes_for_a_hunter: int, most: float = inf) -> Hex:
        """It gives up that much ground to stay out of the reach of each enemy fighter."""
        view, hunters = self._view, self._hunters()
        to_go = _distances_to(view.board, goal)

        def cost(at: Hex) -> tuple[float, Hex]:
            near = sum(at.distance(each.at) <= each.stats.engines.speed + 1 for each in hunters)
            return to_go[at] and to_go[at] + min(most, hexes_for_a_hunter * near), at

        reach = squadron_reach(view.board, squadron.side, squadron.at, squadron.stats.engines.speed)
        free = (at for at in reach if at not in self._taken and view.occupant.get(at, squadron) is squadron)
        return min(free, key=cost, default=squadron.at)

    def _hex_near_home(self, squadron: Unit) -> Hex:
        """With nothing worth attacking, it escorts a ship of its own, clear of that ship's launch hexes."""
        view = self._view
        own = [ship for ship in view.ships.values() if ship.team == self._team]
        if not own:
            return squadron.at
        home = min(own, key=lambda ship: squadron.at.distance(ship.at))
        threat = min(self._ships, key=lambda ship: home.at.distance(ship.at), default=None)
        post = home.at.toward(threat.at if threat else Hex(0, 0), _ESCORT_DISTANCE)
        return hex_toward(view, squadron, post, self._taken)
