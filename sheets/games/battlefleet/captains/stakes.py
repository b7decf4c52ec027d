"""Weighs how much each ship and squadron matters to the outcome."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import lru_cache

from sheets.games.battlefleet.captains.estimates import (
    chance_of_flak,
    fighting_strength,
    strafe_worth,
    torpedoes_worth,
)
from sheets.games.battlefleet.engine.abilities import abilities
from sheets.games.battlefleet.engine.board import Hexes
from sheets.games.battlefleet.engine.escaping import may_escape
from sheets.games.battlefleet.engine.scoring import is_in_play_for, scores, ships_of
from sheets.games.battlefleet.engine.setup import Objective, ScenarioEvent, Setup, UnitSetup
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.engine.units import Unit
from sheets.games.battlefleet.odds.contests import mean_casualties
from sheets.hexes.grid import Edge, Grid
from sheets.scenario.goals import Goal, Reward, Trigger

_FOR_OBJECTIVES = 0.5
"""This much of a ship's worth is what the objectives make of it. The rest is how hard it fights."""
_ESCORT_WORTH = 0.2
_MOST_STRAFES = 3
_TORPEDO_HITS = 0.3
_RESPAWNING_WORTH = 1.0
_GETS_ABOARD = 0.8
_GOOD_BOARDING = 8
"""Boarders who cause this many casualties on average are worth a change of course."""
_SPARED_HULL = 14
"""A ship that must not be wrecked is left this much hull, since one lucky volley can do a lot."""
_USUAL_LENGTH = 8
_LAST_TURNS = 3


class Stance(Enum):
    FIGHT = auto()
    ATTACK = auto()
    """The enemy wins if time runs out."""
    KEEP_THE_LEAD = auto()
    SURVIVE = auto()


class Stakes:
    """This is what a team can tell from the briefing and from the ships that it knows of."""

    def __init__(self, setup: Setup, team: str) -> None:
        ships = {each.label: each for each in setup.units if each.type.stats.is_capital}
        strengths = {
            label: 1 + fighting_strength(abilities(each.type, each.condition)) for label, each in ships.items()
        }
        usual_strength = sum(strengths.values()) / max(1, len(ships))
        usual_hull = sum(each.type.stats.hull for each in ships.values()) / max(1, len(ships))
        aims = [*setup.objectives, *_aims_of_events(setup)]
        shares = _shares(aims, ships)
        usual_share = sum(shares.values()) / max(1, len(shares)) or 1
        for_objectives = _FOR_OBJECTIVES if shares else 0
        self._worth = {
            label: usual_hull
            * ((1 - for_objectives) * strengths[label] / usual_strength + for_objectives * shares[label] / usual_share)
            for label in ships
        }
        self._squadron_worths = {
            each.label: _squadron_worths(
                each, [ship for ship in ships.values() if setup.team_of[ship.side] != setup.team_of[each.side]]
            )
            for each in setup.units
            if each.label not in ships
        }
        squadron_shares = _shares(aims, self._squadron_worths)
        self.squadron_prizes = {label: _FOR_OBJECTIVES * usual_hull * each for label, each in squadron_shares.items()}
        own = [each for each in setup.objectives if each.team == team]
        self.to_capture = {
            label for each in own if each.goal is Goal.CAPTURE and _is_only_way(each, own) for label in each.points
        }
        self.to_spare = {
            label for each in own if each.goal is Goal.WRECK and each.result is Reward.DRAW for label in each.points
        }
        self.to_spare |= self.to_capture
        self.to_keep = {label for each in own if each.goal in (Goal.SURVIVE, Goal.ESCAPE) for label in each.points}
        on_time = (each for each in setup.objectives if each.goal is Goal.SURVIVE and each.result is Reward.WIN)
        self._usual_stance = Stance.ATTACK if any(each.team != team for each in on_time) else Stance.FIGHT
        needed = [(each.jumping, each.needs) for each in setup.events]
        needed += [(tuple(each.points), each.needs or each.special) for each in aims]
        self._specials = {label: special for labels, special in needed for label in labels if special}

    def special_to_destroy(self, enemy: Unit) -> str | None:
        """Gives the special that an objective or a jump hangs on, while it still works."""
        special = self._specials.get(enemy.label)
        return None if special in enemy.condition.specials_destroyed else special

    def stance(self, view: State, ship: Unit) -> Stance:
        """When time is short, the score says whether to take risks."""
        if ship.label in self.to_keep:
            return Stance.SURVIVE
        if self._usual_stance is Stance.FIGHT and is_time_short(view) and (points := _expected_scores(view)):
            lead = points.pop(ship.team, 0) - max(points.values(), default=0)
            return Stance.KEEP_THE_LEAD if lead > 0 else Stance.ATTACK if lead < 0 else Stance.FIGHT
        return self._usual_stance

    def weight(self, ship: Unit) -> float:
        """Gives what one of its hull boxes is worth. The last ones are worth more, which draws fire together."""
        return self._worth[ship.label] * 2 / (ship.stats.hull + ship.hull_left)

    def squadron_worth(self, view: State, squadron: Unit) -> float:
        as_fighter, as_boarder = self._squadron_worths[squadron.label]
        if squadron.setup.respawns and squadron.setup.carrier in view.ships:
            as_fighter = min(as_fighter, _RESPAWNING_WORTH)
        load = _TORPEDO_HITS * torpedoes_worth(squadron.can) if squadron.can.launches else 0
        return (
            as_fighter * min(1.0, turns_left(view) / 3)
            + as_boarder
            + load
            + self.squadron_prizes.get(squadron.label, 0)
        )

    def to_damage(self, ship: Unit, on_its_way: float = 0) -> float:
        """Gives the weight of further damage to an enemy, after what it is already likely to take."""
        left = ship.hull_left - on_its_way
        if ship.label in self.to_spare:
            return self.weight(ship) if left > _SPARED_HULL else -self.weight(ship)
        return self.weight(ship) * (1 if left > -0.2 * ship.hull_left else 0.2)


def _squadron_worths(squadron: UnitSetup, enemies: Sequence[UnitSetup]) -> tuple[float, float]:
    """Gives what it can do to the enemy's ships before it is shot down, with its guns and with its boarders."""
    can, stats = abilities(squadron.type, squadron.condition), squadron.type.stats
    strafes, boardings = [0.0], [0.0]
    for ship in {each.type: each for each in enemies}.values():
        flak = chance_of_flak(abilities(ship.type, ship.condition), stats.defense)
        strafes.append(strafe_worth(can, ship.type.stats.armor) / max(flak, 1 / _MOST_STRAFES))
        if can.boards:
            boardings.append(_GETS_ABOARD * mean_casualties(stats.troop_die, ship.type.stats.troop_die))
    return _ESCORT_WORTH + (0 if can.boards else max(strafes)), max(boardings)


def are_good_boarders(squadron: Unit, ship: Unit) -> bool:
    return squadron.can.boards and mean_casualties(squadron.stats.troop_die, ship.ship.troop_die) >= _GOOD_BOARDING


def _is_only_way(capture: Objective, objectives: list[Objective]) -> bool:
    """A capture is worth holding fire for only if harming those ships gains nothing."""
    harm = (Goal.WRECK,) if capture.result else (Goal.WRECK, Goal.DAMAGE)
    wrecks = (each for each in objectives if each.goal in harm and each.result is not Reward.DRAW)
    return all(capture.points.keys().isdisjoint(each.points) for each in wrecks)


def _aims_of_events(setup: Setup) -> Iterator[Objective]:
    """An event that scores for harming a ship is as good as an objective."""
    for event in (each for each in setup.events if each.team and each.trigger is not Trigger.ENTERED):
        yield Objective(Goal.WRECK, event.team or "", dict.fromkeys(event.ships, event.points), special=event.special)


def _shares(aims: Sequence[Objective], ships: Mapping[str, object]) -> dict[str, float]:
    """Gives each one's share of what decides the battle."""
    objectives = [each for each in aims if each.goal is not Goal.HOLD]
    most = max((points for each in objectives for points in each.points.values()), default=0)
    shares: dict[str, float] = defaultdict(float)
    for objective in objectives:
        for label in (label for label in objective.points if label in ships):
            share = 1 if objective.result else objective.points[label] / most
            shares[label] = max(shares[label], share)
    return shares


def stakes_for(view: State, team: str) -> Stakes:
    return _stakes(view.setup, team)


_stakes = lru_cache(maxsize=32)(Stakes)


def turns_left(view: State) -> int:
    """This turn counts as one of them."""
    return min(view.setup.turns - view.turn + 1, _USUAL_LENGTH) if view.setup.turns else _USUAL_LENGTH


def is_time_short(view: State) -> bool:
    return turns_left(view) <= _LAST_TURNS


def _expected_scores(view: State) -> dict[str, int]:
    """Ships that score by lasting to the end are taken to do so."""
    points = scores(view)
    for index, objective in enumerate(view.setup.objectives) if points else ():
        if objective.goal is Goal.SURVIVE and index not in view.met:
            lasting = (ship for ship in ships_of(view, objective.points) if is_in_play_for(ship, objective.team))
            points[objective.team] += sum(objective.points[ship.label] for ship in lasting)
    return points


def destination_of(view: State, ship: Unit) -> tuple[Objective, Hexes] | None:
    """Gives the objective that the ship has to go somewhere for, with the hexes to reach."""
    for index, event in enumerate(view.setup.events):
        if event.zone and ship.label in event.ships and index not in view.set_off and _helps(view, event, ship.team):
            return Objective(Goal.HOLD, ship.team, {}, turn=view.turn, zone=event.zone), event.zone
    for objective in view.setup.objectives:
        if objective.team != ship.team or (objective.turn or view.turn) < view.turn:
            continue
        may_leave = objective.goal is Goal.ESCAPE and may_escape(view, ship, objective._replace(after=()))
        if (objective.goal is Goal.HOLD and ship.is_capital) or may_leave:
            if objective.zone:
                return objective, objective.zone
            if objective.edge:
                return objective, _along(view.board.grid, objective.edge)
    return None


def _helps(view: State, event: ScenarioEvent, team: str) -> bool:
    if event.team:
        return event.team == team
    return any(view.units[label].team == team for label in (*event.arriving, *event.jumping))


@lru_cache(maxsize=8)
def _along(grid: Grid, edge: Edge) -> Hexes:
    return frozenset(grid.along(edge))
