"""Tells one side its goal, as 'you', from the objectives that it knows."""

from collections.abc import Iterator, Sequence

from sheets.names import fold, sentence
from sheets.scenario import victory_terms as terms
from sheets.scenario.battle import Battle
from sheets.scenario.event_words import event_points
from sheets.scenario.goals import Reward
from sheets.scenario.objective import ENEMY, OWN
from sheets.scenario.objective_words import in_points, point_lines, what_counts
from sheets.scenario.player_terms import YOUR_OWN, player_goals
from sheets.scenario.team_objectives import TeamObjective
from sheets.sides import side_does, side_has, side_key

_SHIPS_NAMED = 3
_AFTER_WINNING_AND_LOSING = 2
_OTHER_WAY_ROUND = {ENEMY: OWN, OWN: ENEMY}


def goal_of(battle: Battle, team: str | None) -> list[tuple[str, str]]:
    """Gives headings with their text, written as `victory_terms` is. With no team, the terms are for all alike."""
    scenario, objectives = battle.scenario, terms.known_objectives(battle)
    if not team or (scenario.victory and not objectives):
        parts = [("How to win", terms.side_terms(battle)), ("How to escape", terms.escape_rules(battle))]
    else:
        parts = list(_from_objectives(battle, team, objectives) if objectives else _usual(battle))
    of_players = dict(player_goals(battle))
    parts.insert(_AFTER_WINNING_AND_LOSING, (YOUR_OWN, of_players.pop(YOUR_OWN, "")))
    return [(title, text) for title, text in (*parts, *of_players.items()) if text]


def _usual(battle: Battle) -> Iterator[tuple[str, str]]:
    scenario = battle.scenario
    if terms.is_judged_by_players(scenario):
        ship, gone = "ship", "is destroyed, has surrendered or has left"
        ending = "The players say when a side has won, and may agree on other terms."
    else:
        ship, gone = "capital ship", "is wrecked, captured or gone from the map"
        ending = "It is a draw if all sides lose their last capital ships in the same phase."
    yield "How you win", f"You win once every enemy {ship} {gone}."
    yield "How you lose", f"You lose once every {ship} of yours {gone}."
    in_time = f"{terms.last_turn(scenario)} If nobody has won by then, it is a draw." if scenario.turns else ""
    yield "When it ends", " ".join(filter(None, [in_time, ending, terms.secret_terms(battle)]))


def _from_objectives(battle: Battle, team: str, objectives: Sequence[TeamObjective]) -> Iterator[tuple[str, str]]:
    scenario, stated = battle.scenario, [each.objective for each in objectives]
    rivals = [each for each in scenario.teams if each != team and battle.knows(each)]
    is_duel = len(rivals) == 1
    seen = [_as_seen_by(team, each, battle, is_duel) for each in objectives]
    wins = [each for each in seen if each.objective.result is Reward.WIN]
    draws = [each for each in seen if each.objective.result is Reward.DRAW]
    winning = [terms.result_sentence("You win", each, battle) for each in wins if each.team == team]
    losing = [_loss(each, battle, is_duel) for each in wins if each.team != team]
    drawing = [terms.result_sentence("It is a draw", each, battle) for each in draws]
    you = "If nothing else decides it, you" if wins or draws else "You"
    rival_has = side_has(rivals[0]) if is_duel else "one enemy has"
    if any(each.points for each in stated):
        winning.append(f"{you} win with the {'highest' if rivals[1:] else 'higher'} score at the end.")
        losing.append(f"{you} lose if {rival_has} more points than {'you' if is_duel else 'anyone else'} at the end.")
        drawing.append("Equal scores are a draw.")
    else:
        winning.append(f"{you} win if only your side has capital ships left.")
        losing.append(f"{you} lose if only {rival_has} capital ships left.")
        drawing.append("Any other ending is a draw.")
    lists = {"How you win": winning, "How you lose": losing, "How you score": _ways_to_score(battle, team, seen)}
    lists |= {f"How {side_does(each, 'score')}": _ways_to_score(battle, each, seen) for each in rivals}
    for title, lines in lists.items():
        text = "\n".join(f"- {line}" for line in dict.fromkeys(lines))
        yield title, _as_yours(text) if is_duel else text
    yield "How to escape", terms.escape_rules(battle)
    ending = [terms.last_turn(scenario), terms.early_ending(battle, stated), *dict.fromkeys(drawing)]
    yield "When it ends", " ".join(filter(None, [*ending, *what_counts(stated), terms.secret_terms(battle)]))
    yield "Other terms", scenario.victory or ""


def _as_seen_by(team: str, term: TeamObjective, battle: Battle, is_duel: bool) -> TeamObjective:
    """'Every enemy ship' would mislead in the enemy's own objective, so it is turned round, or a few are named."""
    everyone = next((fold(name) for name in term.ships if fold(name) in _OTHER_WAY_ROUND), None)
    if not everyone:
        return term
    most_named = _SHIPS_NAMED if term.objective.result else 1
    if not battle.scenario.has_secrets and len(term.pieces) <= most_named:
        return term._replace(ships={piece.design.name: [piece] for piece in term.pieces})
    return term._replace(ships={_OTHER_WAY_ROUND[everyone] if is_duel and term.team != team else everyone: term.pieces})


def _loss(term: TeamObjective, battle: Battle, is_duel: bool) -> str:
    outcome = "You lose" if is_duel and not term.objective.hold else sentence(side_does(term.team, "win"))
    return terms.result_sentence(outcome, term, battle)


def _ways_to_score(battle: Battle, team: str, objectives: Sequence[TeamObjective]) -> list[str]:
    scenario, lines = battle.scenario, []
    for side, points in scenario.starting_points.items():
        if points and scenario.team_of.get(side_key(side)) == team and battle.knows(side):
            lines.append(f"{points} at the start")
    for term in (each for each in objectives if each.team == team and each.objective.points):
        lines += point_lines(term, scenario)
    return list(map(in_points, [*lines, *event_points(battle, team)]))


def _as_yours(text: str) -> str:
    return text.replace("the friendly ships", "your ships").replace("friendly ship", "ship of yours")
