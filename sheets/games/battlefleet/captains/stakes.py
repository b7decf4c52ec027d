"""Weighs how much each ship and squadron matters to the outcome."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

from sheets.games.battlefleet.battle.abilities import abilities
from sheets.games.battlefleet.battle.board import Hexes
from sheets.games.battlefleet.battle.escaping import may_escape
from sheets.games.battlefleet.battle.setup import Objective, Setup
from sheets.games.battlefleet.battle.state import State
from sheets.games.battlefleet.battle.units import Unit
from sheets.games.battlefleet.captains.estimates import fighting_strength, torpedoes_worth
from sheets.games.goals import Goal, Result

_FIGHTER_WORTH = 4.0
_RESPAWNING_WORTH = 1.0
_BOARDER_WORTH = 5.0
_SPARED_HULL = 14
"""A ship that must not be wrecked is left this much hull, since one lucky volley can do a lot."""
_USUAL_LENGTH = 8


class Stakes:
    """This is what a team can tell from the briefing and from the ships that it knows of."""

    def __init__(self, setup: Setup, team: str, known: frozenset[str]) -> None:
        ships = {each.label: each for each in setup.units if each.label in known and each.type.stats.is_capital}
        strengths = {
            label: 1 + fighting_strength(abilities(each.type, each.condition)) for label, each in ships.items()
        }
        usual_strength = sum(strengths.values()) / max(1, len(ships))
        usual_hull = sum(each.type.stats.hull for each in ships.values()) / max(1, len(ships))
        shares = _shares(setup, ships)
        usual_share = sum(shares.values()) / max(1, len(shares)) or 1
        self._worth = {
            label: usual_hull
            * (0.5 * strengths[label] / usual_strength + 0.5 * shares.get(label, 0 if shares else 1) / usual_share)
            for label in ships
        }
        own = [each for each in setup.objectives if each.team == team]
        self.to_capture = {
            label for each in own if each.goal is Goal.CAPTURE and _is_only_way(each, own) for label in each.points
        }
        self.to_spare = {
            label for each in own if each.goal is Goal.WRECK and each.result is Result.DRAW for label in each.points
        }
        self.to_spare |= self.to_capture
        others = (each for each in setup.objectives if each.team != team and each.needs)
        self.needed_special = {label: each.needs for each in others for label in each.points}

    def weight(self, ship: Unit) -> float:
        """Gives what one of its hull boxes is worth. The last ones are worth more, which draws fire together."""
        return self._worth[ship.label] * 2 / (ship.stats.hull + ship.hull_left)

    def to_damage(self, ship: Unit, on_its_way: float = 0) -> float:
        """Gives the weight of further damage to an enemy, after what it is already likely to take."""
        left = ship.hull_left - on_its_way
        if ship.label in self.to_spare:
            return self.weight(ship) if left > _SPARED_HULL else -self.weight(ship)
        return self.weight(ship) * (1 if left > -0.2 * ship.hull_left else 0.2)


def _is_only_way(capture: Objective, objectives: list[Objective]) -> bool:
    """A capture is worth holding fire for only if wrecking those ships gains nothing."""
    wrecks = (each for each in objectives if each.goal is Goal.WRECK and each.result is not Result.DRAW)
    return all(capture.points.keys().isdisjoint(each.points) for each in wrecks)


def _shares(setup: Setup, ships: Mapping[str, object]) -> dict[str, float]:
    """Gives each ship's share of what decides the battle."""
    objectives = [each for each in setup.objectives if each.goal is not Goal.HOLD]
    most = max((points for each in objectives for label, points in each.points.items() if label in ships), default=0)
    shares: dict[str, float] = defaultdict(float)
    for objective in objectives:
        for label in (label for label in objective.points if label in ships):
            share = 1 if objective.result else objective.points[label] / most
            shares[label] = max(shares[label], share)
    return shares


def stakes_for(view: State, team: str) -> Stakes:
    return _stakes(
        view.setup, team, view.setup.labels if len(view.units) == len(view.setup.units) else frozenset(view.units)
    )


_stakes = lru_cache(maxsize=32)(Stakes)


def squadron_worth(view: State, squadron: Unit) -> float:
    worth = _RESPAWNING_WORTH if squadron.setup.respawns and squadron.setup.carrier in view.ships else _FIGHTER_WORTH
    worth *= min(1.0, turns_left(view) / 3)
    if squadron.can.boards:
        return worth + _BOARDER_WORTH
    return worth + 0.3 * torpedoes_worth(squadron.can) if squadron.can.launches else worth


def turns_left(view: State) -> int:
    """This turn counts as one of them."""
    return min(view.setup.turns - view.turn + 1, _USUAL_LENGTH) if view.setup.turns else _USUAL_LENGTH


def destination_of(view: State, ship: Unit) -> tuple[Objective, Hexes] | None:
    """Gives the objective that the ship has to go somewhere for, with the hexes to reach."""
    for objective in view.setup.objectives:
        if objective.team != ship.team or (objective.turn or view.turn) < view.turn:
            continue
        if objective.goal is Goal.HOLD or (
            objective.goal is Goal.ESCAPE and may_escape(view, ship, objective._replace(after=()))
        ):
            if objective.zone:
                return objective, objective.zone
            if objective.edge:
                return objective, frozenset(view.board.grid.along(objective.edge))
    return None
