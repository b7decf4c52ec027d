"""Finds the teams and the ships that a scenario's objectives are about."""

from collections.abc import Iterator
from typing import NamedTuple

from sheets.names import fold
from sheets.scenario.battle import Battle
from sheets.scenario.objective import ENEMY, OWN, StatedObjective
from sheets.scenario.pieces import Piece
from sheets.scenario.scenario import REFEREE, Scenario
from sheets.sides import side_key


class TeamObjective(NamedTuple):
    objective: StatedObjective
    team: str
    ships: dict[str, list[Piece]]
    """Each name in the objective has the ships that it stands for. Names that stand for none are left out."""

    @property
    def pieces(self) -> list[Piece]:
        return list({id(piece): piece for pieces in self.ships.values() for piece in pieces}.values())


def team_objectives(battle: Battle) -> list[TeamObjective]:
    """An objective with no side is for each team that can meet it."""
    return [each for objective in battle.scenario.side_objectives for each in for_its_teams(objective, battle)]


def player_objectives(battle: Battle) -> list[TeamObjective]:
    """Gives those that the viewer knows of. A player whose forces are all hidden keeps all of theirs out of sight."""
    scenario, viewer = battle.scenario, battle.viewer
    may_be_hidden = scenario.has_secrets and viewer != REFEREE
    return [
        term
        for objective in scenario.objectives
        if objective.player and scenario.lets_see(viewer, objective.secret_of)
        if any(force.is_played_by(objective.player) for force in scenario.forces_seen_by(viewer))
        for term in for_its_teams(objective, battle, may_be_hidden)
    ]


def for_its_teams(objective: StatedObjective, battle: Battle, may_be_hidden: bool = False) -> Iterator[TeamObjective]:
    """If ships may be hidden, 'enemy' and 'own' count even where they stand for none in sight."""
    scenario = battle.scenario
    if has_unknown_place(objective, scenario):
        return
    for team in _teams_of(objective, scenario):
        ships = {name: _ships_for(team, objective, name, battle) for name in objective.ships}
        ships = {name: each for name, each in ships.items() if each or (may_be_hidden and fold(name) in (ENEMY, OWN))}
        if ships:
            yield TeamObjective(objective, team, ships)


def _teams_of(objective: StatedObjective, scenario: Scenario) -> list[str]:
    if objective.player:
        player = scenario.player_named(objective.player)
        return [player.team] if player else []
    if objective.side:
        team = scenario.team_of.get(side_key(objective.side))
        return [team] if team else []
    return scenario.teams


def has_unknown_place(objective: StatedObjective, scenario: Scenario) -> bool:
    place = objective.hold or objective.by
    return bool(place and not scenario.zone_named(place) and not objective.edge)


def ships_named(name: str, battle: Battle) -> list[Piece]:
    """A name may be a capital ship's own, its force's, its design's or its side's.

    Failing those, it is the name or design of a squadron that is a force of its own, or else a class of ship.
    """
    ships = [piece for piece in battle.pieces if not piece.design.IS_CRAFT]
    if fold(name) in (ENEMY, OWN):
        return ships
    if called := [piece for piece in ships if is_called(piece, name)]:
        return called
    if any(force.is_called(name) for force in battle.scenario.forces):  # which may be a hidden one
        squadrons = (piece for piece in battle.pieces if piece.design.IS_CRAFT and not piece.design.SHARES_HEXES)
        return [piece for piece in squadrons if piece.is_of_force(name) and not is_of_side(piece, name)]
    return [piece for piece in ships if f"_{fold(name)}_" in f"_{fold(piece.design.class_ or '')}_"]


def is_called(piece: Piece, name: str) -> bool:
    return fold(name) == piece.design.folded_name or piece.is_of_force(name)


def is_of_side(piece: Piece, side: str) -> bool:
    return side_key(piece.design.side) == side_key(side)


def _ships_for(team: str, objective: StatedObjective, name: str, battle: Battle) -> list[Piece]:
    """A team wrecks, captures and damages its enemies' ships, and saves its own. A player's 'own' are theirs alone."""
    ships, about_enemies = ships_named(name, battle), objective.goal.is_about_enemies
    if objective.player and fold(name) == OWN:
        ships = [ship for ship in ships if ship.force and ship.force.is_played_by(objective.player)]
    return [ship for ship in ships if (battle.scenario.team_of[side_key(ship.design.side)] != team) == about_enemies]
