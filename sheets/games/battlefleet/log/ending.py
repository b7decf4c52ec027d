"""Says why a battle has ended, and what each side's and each player's points are for."""

from collections.abc import Iterator, Sequence

from sheets.fate import Fate
from sheets.games.battlefleet.engine.outcome import Achievement, EndedBy, Outcome, Reason
from sheets.games.battlefleet.engine.scoring import achieved, achieved_by_players, events_scored, explained_outcome
from sheets.games.battlefleet.engine.setup import Objective
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.log.names import Names
from sheets.names import listed, sentence
from sheets.scenario.ending_words import NOT_OVER, ended_by_hand, result_because
from sheets.scenario.goals import Goal, Reward
from sheets.scenario.player_score import PlayerScore
from sheets.scenario.scenario import Viewer, may_see
from sheets.sides import side_has, the_side

_SHIPS_NAMED = 4
_DONE = {
    Goal.WRECK: ("is wrecked", "are wrecked"),
    Goal.CAPTURE: ("is captured", "are captured"),
    Goal.SURVIVE: ("has survived", "have survived"),
    Goal.ESCAPE: ("has escaped", "have escaped"),
}
_LEFT = ("has left the map, and counts as wrecked", "have left the map, and count as wrecked")


def ending_of(state: State, names: Names) -> str:
    return ending(explained_outcome(state), names) if state.outcome else NOT_OVER


def ending(outcome: Outcome, names: Names) -> str:
    """The score is given only if it has decided the battle."""
    reason, winner = outcome.reason, outcome.winner and names.team(outcome.winner)
    assert reason
    if reason.ended_by in (EndedBy.NO_SHIPS, EndedBy.LAST_TURN):
        return _on_points(winner, reason, names) if reason.scores else result_because(winner, _why_over(reason, names))
    if reason.ended_by is EndedBy.OBJECTIVE:
        words = result_because(winner, _objectives_met(reason.achievements, names))
    else:
        words = ended_by_hand(winner, next(map(names.team, reason.teams_out), None))
    leaders = [team for team, points in reason.scores.items() if points == max(reason.scores.values())]
    suggests_otherwise = any(reason.scores.values()) and (None if leaders[1:] else leaders[0]) != outcome.winner
    return f"{words} That decides it, whatever the score." if suggests_otherwise else words


def _on_points(winner: str | None, reason: Reason, names: Names) -> str:
    ranked = sorted(reason.scores.items(), key=lambda each: -each[1])
    score = listed((f"{names.team(team)} {points}" for team, points in ranked), "and")
    if winner:
        why = f"they have the {'highest' if ranked[2:] else 'higher'} score"
    else:
        why = f"the {'highest ' if ranked[2:] else ''}scores are equal"
    if reason.ended_by is EndedBy.LAST_TURN:
        return result_because(winner, f"{why} at the end of turn {reason.turn}: {score}")
    return f"{result_because(winner, f'{why}: {score}')} The battle is over, since {_why_over(reason, names)}."


def _why_over(reason: Reason, names: Names) -> str:
    if reason.ended_by is EndedBy.LAST_TURN:
        return f"no side has won by the end of turn {reason.turn}"
    if len(reason.teams_out) == len(names.teams):
        return "no side has a capital ship left on the map"
    if len(reason.teams_out) == 1:
        return f"{side_has(names.team(reason.teams_out[0]))} no capital ship left on the map"
    return "only one side has capital ships left on the map"


def _objectives_met(achievements: Sequence[Achievement], names: Names) -> str:
    """An objective that makes it a draw outweighs any that wins."""
    draws = [each for each in achievements if names.objectives[each.objective].result is Reward.DRAW]
    known = dict.fromkeys(fact for each in draws or achievements for fact in _facts(each, names))
    facts = listed(known, "and") if known else ""
    winners = {names.objectives[each.objective].team for each in achievements}
    if draws or len(winners) == 1:
        return facts or "a secret objective has been met"
    together = f"{'both' if len(names.teams) == 2 else 'several'} sides have met their goal at the same moment"
    return f"{together}: {facts}" if facts else together


def _facts(achievement: Achievement, names: Names) -> Iterator[str]:
    """Nothing is said of a ship that is hidden from the reader, not even that there is one."""
    objective, ships = names.objectives[achievement.objective], list(filter(names.can_see, achievement.ships))
    if objective.goal is Goal.HOLD:
        yield _holding(objective, names)
    elif objective.goal is Goal.DAMAGE and ships:
        yield f"the damage to {_ships(ships, names)} has reached {objective.needed}"
    elif ships:
        if others := [label for label in ships if label not in achievement.left_the_map]:
            yield _done(others, _verbs(objective, others[0], names), names)
        if left := [label for label in ships if label in achievement.left_the_map]:
            yield _done(left, _LEFT, names)


def _holding(objective: Objective, names: Names) -> str:
    holder = objective.player or the_side(names.team(objective.team))
    return f"{holder} held {objective.zone_name} at the end of turn {objective.turn}"


def _ships(labels: Sequence[str], names: Names) -> str:
    named, others = list(map(names.unit, labels)), len(labels) - _SHIPS_NAMED + 1
    return listed([*named[: _SHIPS_NAMED - 1], f"{others} other ships"] if others > 1 else named, "and")


def _verbs(objective: Objective, ship: str, names: Names) -> tuple[str, str]:
    if objective.special and objective.goal is Goal.WRECK:
        special = names.special(ship, objective.special)
        return f"has lost its {special}", f"have lost their {special}"
    return _DONE[objective.goal]


def _done(labels: Sequence[str], verbs: tuple[str, str], names: Names) -> str:
    return f"{_ships(labels, names)} {verbs[len(labels) > 1]}"


def points_scored(state: State, team: str, names: Names) -> Iterator[tuple[int, str]]:
    """Yields the parts of a team's score, each with what it is for."""
    if start := state.setup.starting_points.get(team):
        yield start, "At the start"
    in_secret = 0
    for index, objective in enumerate(state.setup.objectives):
        for label, amount in achieved(state, index, objective) if objective.team == team else ():
            points = objective.points[label] * amount
            if objective.goal is not Goal.HOLD and not names.can_see(label):
                in_secret += points
            elif points:
                yield points, sentence(_scored_for(state, objective, label, amount, names))
    for event in (each for each in events_scored(state) if each.team == team):
        yield event.points, event.name or "An event"
    if in_secret:
        yield in_secret, "Secret objectives"
    if by_hand := state.extra_points.get(team):
        yield by_hand, "Changed by hand"


def player_scores(state: State, viewer: Viewer, names: Names) -> list[PlayerScore]:
    """Another player's secret objective, and any ship that is still hidden, count neither in a part nor in a total."""
    in_sight = dict.fromkeys(unit.player for unit in state.setup.units if names.can_see(unit.label))
    parts: dict[str, list[tuple[int, str]]] = {}
    for objective, counted in achieved_by_players(state):
        is_known = may_see(viewer, objective.player if objective.is_secret else None)
        if objective.player and is_known and any(map(names.can_see, objective.points)):
            parts.setdefault(objective.player, []).extend(
                (objective.points[label] * amount, sentence(_scored_for(state, objective, label, amount, names)))
                for label, amount in counted
                if amount and (objective.goal is Goal.HOLD or names.can_see(label))
            )
    return [PlayerScore(player, parts[player]) for player in in_sight if player in parts]


def _scored_for(state: State, objective: Objective, label: str, amount: int, names: Names) -> str:
    if objective.goal is Goal.HOLD:
        return _holding(objective, names)
    if objective.goal is Goal.DAMAGE:
        return f"{names.unit(label)} has taken {amount} damage"
    has_left = objective.goal is Goal.WRECK and state.units[label].condition.fate is Fate.LEFT
    return _done([label], _LEFT if has_left else _verbs(objective, label, names), names)
