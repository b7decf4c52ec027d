"""Keeps the score, and decides when a battle is over and who has won."""

from collections.abc import Iterable, Iterator

from sheets.dice.roller import DiceRoller
from sheets.fate import Fate
from sheets.games.battlefleet.engine.events import BattleEnded
from sheets.games.battlefleet.engine.outcome import Achievement, EndedBy, Outcome, Reason
from sheets.games.battlefleet.engine.setup import Objective, ScenarioEvent
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.engine.units import Location, Unit
from sheets.games.battlefleet.rules.turn import Phase
from sheets.scenario.goals import Goal, Reward

_IN_PLAY = (Location.ON_THE_MAP, Location.TO_ARRIVE)


def scores(state: State) -> dict[str, int]:
    """Gives each team's points, or nothing if the scenario has none to give."""
    setup = state.setup
    if not state.extra_points and all(objective.result for objective in setup.objectives):
        return {}
    totals = {team: setup.starting_points.get(team, 0) + state.extra_points.get(team, 0) for team in setup.teams}
    for index, objective in enumerate(setup.objectives):
        counted = achieved(state, index, objective)
        totals[objective.team] += sum(objective.points[label] * amount for label, amount in counted)
    for event in events_scored(state):
        totals[event.team or ""] += event.points
    return totals


def player_points(state: State) -> dict[str, int]:
    """Gives the own points of each player who has an objective."""
    totals: dict[str, int] = {}
    for objective, counted in achieved_by_players(state):
        points = sum(objective.points[label] * amount for label, amount in counted)
        totals[objective.player or ""] = totals.get(objective.player or "", 0) + points
    return totals


def achieved_by_players(state: State) -> Iterator[tuple[Objective, list[tuple[str, int]]]]:
    """A ship escapes by any way that its side has, and one that is there when the battle ends early has survived."""
    for index, objective in enumerate(state.setup.player_objectives, len(state.setup.objectives)):
        if objective.goal is Goal.ESCAPE:
            own = (ship for ship in ships_of(state, objective.points) if ship.team == objective.team)
            yield objective, [(ship.label, 1) for ship in own if ship.condition.fate is Fate.ESCAPED]
        elif objective.goal is Goal.SURVIVE and state.outcome and index not in state.met:
            yield objective, [(label, 1) for label in _survivors(state, objective)]
        else:
            yield objective, list(achieved(state, index, objective))


def events_scored(state: State) -> Iterator[ScenarioEvent]:
    for index, event in enumerate(state.setup.events):
        if event.team and (event.turn <= state.turn if event.turn else index in state.set_off):
            yield event


def damage_in_this_battle(ship: Unit) -> int:
    return max(0, ship.condition.damage - ship.setup.condition.damage)


def has_lost(ship: Unit, special: str | None) -> bool:
    """With no special, it tells whether the ship itself is lost. A lost ship has lost them all."""
    return ship.condition.fate.is_lost or special in ship.condition.specials_destroyed


def achieved(state: State, index: int, objective: Objective) -> Iterator[tuple[str, int]]:
    """Yields each ship that counts, with how often it does."""
    if not objective.goal.is_about_enemies:
        yield from ((label, 1) for label in state.met.get(index, ()))
        return
    for ship in ships_of(state, objective.points):
        if objective.goal is Goal.DAMAGE:
            yield ship.label, damage_in_this_battle(ship)
        elif objective.goal is Goal.WRECK:
            is_for_a_prize_too = objective.result or objective.special
            counts = has_lost(ship, objective.special) and (
                is_for_a_prize_too or not _has_scored_as_a_prize(state, ship, objective)
            )
            yield ship.label, 1 if counts else 0
        else:
            yield ship.label, int(ship.team == objective.team)


def _has_scored_as_a_prize(state: State, ship: Unit, wreck: Objective) -> bool:
    own = (each for each in state.setup.all_objectives if each.team == wreck.team and each.player == wreck.player)
    return ship.team == wreck.team and any(each.goal is Goal.CAPTURE and each.points.get(ship.label) for each in own)


def ships_of(state: State, labels: Iterable[str]) -> list[Unit]:
    return [state.units[label] for label in labels]


def is_in_play_for(ship: Unit, team: str) -> bool:
    return ship.location in _IN_PLAY and ship.team == team


def score_end_of_turn(state: State) -> None:
    for index, objective in enumerate(state.setup.all_objectives):
        if objective.turn == state.turn and objective.goal is not Goal.ESCAPE:
            who_meets = _survivors if objective.goal is Goal.SURVIVE else _holder
            state.met[index] = who_meets(state, objective)


def _survivors(state: State, objective: Objective) -> tuple[str, ...]:
    ships = ships_of(state, objective.points)
    return tuple(ship.label for ship in ships if ship.team == objective.team and not has_lost(ship, objective.special))


def _holder(state: State, objective: Objective) -> tuple[str, ...]:
    """A zone counts once, however many ships hold it, so the objective's first ship stands for them."""
    there = [ship for ship in state.ships.values() if ship.at in objective.zone]
    if objective.player and not any(ship.label in objective.points for ship in there):
        return ()
    return tuple(objective.points)[:1] if {ship.team for ship in there} == {objective.team} else ()


def judge(state: State, roller: DiceRoller) -> None:
    """This follows each phase in which something has changed, and the last phase of every turn."""
    outcome = _outright(state)
    if not outcome and _has_run_its_course(state):
        for index, objective in enumerate(state.setup.objectives):
            if objective.goal is Goal.SURVIVE and index not in state.met:
                state.met[index] = _survivors(state, objective)
        outcome = _outright(state) or _at_the_end(state)
    if outcome:
        state.outcome = outcome
        roller.record(BattleEnded.of(outcome))


def decided_by_players(state: State, winner: str | None, gives_up: str | None = None) -> Outcome:
    ended_by, teams_out = (EndedBy.GIVING_UP, (gives_up,)) if gives_up else (EndedBy.AGREEMENT, ())
    return Outcome(winner, Reason(ended_by, state.turn, scores(state), teams_out=teams_out))


def explained_outcome(state: State) -> Outcome:
    """Where no reason was saved, it is read from the last position. The saved winner always stands."""
    assert state.outcome
    if state.outcome.reason:
        return state.outcome
    found = _outright(state) or (_at_the_end(state) if _has_run_its_course(state) else None)
    return found if found and found.winner == state.outcome.winner else decided_by_players(state, state.outcome.winner)


def _teams_with_ships(state: State) -> set[str]:
    ships = (unit for unit in state.units.values() if unit.is_capital and unit.location in _IN_PLAY)
    return {ship.team for ship in ships if not is_held_back(state, ship)}


def is_held_back(state: State, unit: Unit) -> bool:
    """It waits for an event that may never happen, so it does not keep its side in the battle."""
    events = unit.setup.start.events
    return bool(events) and unit.location is Location.TO_ARRIVE and not any(map(state.turn_of_event, events))


def _has_run_its_course(state: State) -> bool:
    afloat = _teams_with_ships(state)
    return _is_last_phase(state) or (len(afloat) <= 1 and not _has_more_to_gain(state, afloat))


def _outright(state: State) -> Outcome | None:
    """It is a draw if an objective says so, and if two teams win at the same moment."""
    winners: set[str | None] = set()
    achievements = []
    for index, objective in enumerate(state.setup.objectives):
        if objective.result and sum([amount for _, amount in achieved(state, index, objective)]) >= objective.needed:
            winners.add(objective.team if objective.result is Reward.WIN else None)
            achievements.append(_achievement(state, index, objective))
    if not winners:
        return None
    return Outcome(_only(winners), Reason(EndedBy.OBJECTIVE, state.turn, scores(state), tuple(achievements)))


def _achievement(state: State, index: int, objective: Objective) -> Achievement:
    ships = tuple(label for label, amount in achieved(state, index, objective) if amount)
    left = (label for label in ships if objective.goal is Goal.WRECK and state.units[label].condition.fate is Fate.LEFT)
    return Achievement(index, ships, tuple(left))


def _at_the_end(state: State) -> Outcome:
    """Points decide it if there are any, and otherwise the one team with ships left wins."""
    totals, afloat = scores(state), _teams_with_ships(state)
    leaders = {team for team, points in totals.items() if points == max(totals.values())}
    if len(afloat) > 1 or (totals and _is_last_phase(state)):
        reason = Reason(EndedBy.LAST_TURN, state.turn, totals)
    else:
        teams_out = tuple(team for team in state.setup.teams if team not in afloat)
        reason = Reason(EndedBy.NO_SHIPS, state.turn, totals, teams_out=teams_out)
    return Outcome(_only(leaders or afloat), reason)


def _only(teams: Iterable[str | None]) -> str | None:
    first, *others = [*teams] or [None]
    return None if others else first


def _is_last_phase(state: State) -> bool:
    return state.turn == state.setup.turns and state.phase is Phase.FIGHTER_SHOOTING


def _has_more_to_gain(state: State, teams: set[str]) -> bool:
    """The last team on the map plays on while it has ships to get away, or a zone to hold or to enter."""
    for index, event in enumerate(state.setup.events):
        is_open = event.team in teams and event.zone and index not in state.set_off
        if is_open and any(is_in_play_for(ship, event.team or "") for ship in ships_of(state, event.ships)):
            return True
    for objective in (each for each in state.setup.objectives if each.team in teams):
        is_ahead = objective.turn is None or (objective.turn, Phase.FIGHTER_SHOOTING) > (state.turn, state.phase)
        ships = ships_of(state, objective.points)
        able = (ship for ship in ships if objective.needs not in ship.condition.specials_destroyed)
        has_ships = any(is_in_play_for(ship, objective.team) for ship in able)
        if is_ahead and (objective.goal is Goal.HOLD or (objective.goal is Goal.ESCAPE and has_ships)):
            return True
    return False
