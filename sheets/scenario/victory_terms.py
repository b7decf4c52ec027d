"""Puts a battle's objectives into words, as far as its viewer may know them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from sheets.names import fold, listed, sentence
from sheets.scenario.battle import Battle
from sheets.scenario.event_words import event_points
from sheets.scenario.goals import Reward
from sheets.scenario.known_events import known_events
from sheets.scenario.objective import ENEMY, OWN, StatedObjective
from sheets.scenario.objective_words import holding, moment, point_lines, what_counts, what_happens
from sheets.scenario.pieces import Piece
from sheets.scenario.player_terms import player_terms, secret_player_terms
from sheets.scenario.scenario import REFEREE, Scenario
from sheets.scenario.ship_words import agreeing, all_words, ship_words
from sheets.scenario.team_objectives import (
    TeamObjective,
    for_its_teams,
    ships_named,
)
from sheets.sides import side_does

_EACH_SIDE = ""


def victory_terms(battle: Battle) -> str:
    """Gives paragraphs, in which lines that start with a dash are a list."""
    return "\n\n".join(filter(None, [side_terms(battle), player_terms(battle)]))


def secret_victory_terms(battle: Battle) -> str:
    """Gives what the viewer knows of the terms, and the public does not."""
    terms = side_terms(battle)
    public = Battle.of(battle.scenario)
    is_public = terms in (side_terms(public), side_terms(public).replace(f" {secret_terms(public)}", ""))
    of_the_side = "" if is_public else f"These are the terms of victory, with the hidden ships.\n\n{terms}"
    return "\n\n".join(filter(None, [of_the_side, secret_player_terms(battle)]))


def side_terms(battle: Battle) -> str:
    scenario, objectives = battle.scenario, known_objectives(battle)
    # Even the kinds of objective can tell a secret, so all of this comes from those that the viewer knows.
    known, more = [each.objective for each in objectives], secret_terms(battle)
    if not known:
        terms = scenario.victory or f"{_usual_victory(scenario)} {more}".strip()
        return "\n\n".join(filter(None, [terms, last_turn(scenario)]))
    results = dict.fromkeys(_result(each, battle) for each in objectives if each.objective.result)
    closing = [last_turn(scenario), early_ending(battle, known)]
    if any(objective.points for objective in known):
        closing.append("The higher score wins, and equal scores draw.")
    else:
        closing.append("If nothing above has decided it, that side wins, or else it is a draw.")
    paragraphs = [
        "\n".join(f"- {each}" if len(results) > 1 else each for each in results),
        *_scores(objectives, battle),
        " ".join([*closing, *what_counts(known), more]).strip(),
        scenario.victory,
    ]
    return "\n\n".join(filter(None, paragraphs))


def is_judged_by_players(scenario: Scenario) -> bool:
    """Tells whether its game has no objectives, so that only the players can say who has won."""
    return "objectives" in scenario.conventions.unused


def last_turn(scenario: Scenario) -> str:
    return f"The battle ends after {scenario.conventions.turn} {scenario.turns}." if scenario.turns else ""


def secret_terms(battle: Battle) -> str:
    return "A side’s secrets may add other terms." if battle.scenario.has_secrets and battle.viewer != REFEREE else ""


def _usual_victory(scenario: Scenario) -> str:
    """This is for a scenario with no terms of its own. The words are the same whatever is hidden."""
    in_time = f"nobody has won by the end of the last {scenario.conventions.turn}" if scenario.turns else ""
    if is_judged_by_players(scenario):
        win = "Unless you agree on other terms, a side wins once every enemy is destroyed, has surrendered or has left."
        return f"{win} It is a draw if {in_time}." if in_time else win
    forces = scenario.forces_seen_by(None)
    win = "A side wins when a phase ends with every enemy capital ship wrecked, captured or gone from the map."
    if any(force.arrives or force.arrival_roll or scenario.waits_for_an_event(force) for force in forces):
        win += " A capital ship that is still to arrive keeps its side in the battle."
    if forces and all(force.ship.IS_CRAFT for force in forces):
        win += " If no side has a capital ship, agree on what wins before you start."
    draws = filter(None, ["all sides lose their last ones in the same phase", in_time])
    return f"{win} It is a draw if {', or if '.join(draws)}."


def early_ending(battle: Battle, objectives: Sequence[StatedObjective]) -> str:
    scenario = battle.scenario
    ending = f"{'It ends sooner' if scenario.turns else 'The battle ends'} if only one side has capital ships left"
    errands = {
        "escape": any(each.escape for each in objectives),
        "hold a zone": any(each.hold for each in objectives),
        "score for entering a zone": any(each.scores and each.event.entered for each in known_events(battle)),
    }
    still_to_do = [words for words, is_set in errands.items() if is_set]
    return f"{ending}, unless they have yet to {listed(still_to_do)}." if still_to_do else f"{ending}."


def escape_rules(battle: Battle) -> str:
    sentences = (_how_to_escape(each, battle) for each in known_objectives(battle) if each.objective.escape)
    return " ".join(dict.fromkeys(each for several in sentences for each in several))


def known_objectives(battle: Battle) -> list[TeamObjective]:
    """An objective for all enemy ships holds even if every one of them is hidden."""
    may_be_hidden = battle.scenario.has_secrets and battle.viewer != REFEREE
    terms = (term for each in battle.scenario.side_objectives for term in for_its_teams(each, battle, may_be_hidden))
    return [term for term in terms if battle.knows(term.team)]


def _is_for_each_side(objective: StatedObjective) -> bool:
    return not objective.side and all(fold(name) in (ENEMY, OWN) for name in objective.ships)


def _every(name: str, pieces: Sequence[Piece]) -> str:
    return ship_words(name, pieces, "every")


def _result(term: TeamObjective, battle: Battle) -> str:
    objective = term.objective
    if objective.result is Reward.DRAW:
        outcome = "It is a draw"
    else:
        outcome = "A side wins" if _is_for_each_side(objective) else sentence(side_does(term.team, "win"))
    return result_sentence(outcome, term, battle)


def result_sentence(outcome: str, term: TeamObjective, battle: Battle) -> str:
    """Finishes a sentence that starts with an outcome, like 'You win'."""
    objective, scenario = term.objective, battle.scenario
    if objective.hold:
        how = "if a side has" if objective.result is Reward.DRAW else "by having"
        return f"{outcome} {how} {holding(objective, scenario)}."
    names = [(all_words if objective.count else _every)(name, pieces) for name, pieces in term.ships.items()]
    if any(not ships_named(name, battle) for name in objective.ships if fold(name) not in (ENEMY, OWN)):
        names.append("a ship that is still hidden")
    if objective.damage:
        return f"{outcome} as soon as the damage to {listed(names, 'and')} comes to {objective.count} in all."
    happens, at_once = what_happens(objective, scenario), "" if objective.survive else " at once"
    if objective.count:
        enough = f"at least {objective.count} of these {agreeing(happens, objective.count)}"
        return f"{outcome}{at_once} if {enough}: {listed(names, 'and')}."
    return f"{outcome}{at_once} if {listed(names, 'and')} {agreeing(happens, len(names))}."


def _scores(objectives: Sequence[TeamObjective], battle: Battle) -> Iterator[str]:
    lines: dict[str, list[str]] = defaultdict(list)
    for term in (term for term in objectives if term.objective.points):
        lines[_EACH_SIDE if _is_for_each_side(term.objective) else term.team] += point_lines(term, battle.scenario)
    for team in battle.scenario.teams:
        if for_events := list(event_points(battle, team)):
            lines[team] += for_events
    for team, each in lines.items():
        heading = "Each side scores" if team == _EACH_SIDE else sentence(side_does(team, "score"))
        yield "\n".join([f"{heading}:", *(f"- {line}" for line in dict.fromkeys(each))])
    for side, points in battle.scenario.starting_points.items():
        if points and battle.knows(side):
            yield f"{sentence(side_does(side, 'start'))} with a score of {points}."


def ways_to_score(battle: Battle, team: str) -> list[str]:
    terms = (term for term in known_objectives(battle) if term.team == team and term.objective.points)
    lines = (line for term in terms for line in point_lines(term, battle.scenario))
    return list(dict.fromkeys([*lines, *event_points(battle, team)]))


def _how_to_escape(term: TeamObjective, battle: Battle) -> Iterator[str]:
    objective, scenario = term.objective, battle.scenario
    conditions = [f"its {objective.needs} still works"] if objective.needs else []
    if others := [_every(name, pieces) for name in objective.after if (pieces := ships_named(name, battle))]:
        conditions.append(
            f"{listed(others, 'and')} {'have escaped or are' if others[1:] else 'has escaped or is'} lost"
        )
    condition = f", if {' and '.join(conditions)}" if conditions else ""
    for name, pieces in term.ships.items():
        is_one_sides = objective.side and fold(name) == OWN
        ships = f"any {term.team} ship" if is_one_sides else ship_words(name, pieces, "any")
        if zones := scenario.zone_named(objective.by or ""):
            where = "from" if pieces and pieces[0].design.IS_CRAFT else "with its bow in"
            yield f"In Game Effects, {ships} may jump away {where} {zones[0].title}{condition}."
        elif objective.edge:
            yield f"{sentence(ships)} escapes by leaving the map across the {objective.edge} edge{condition}."
        elif objective.turn:
            yield f"{sentence(ship_words(name, pieces))} jumps away at {moment(objective, scenario)}{condition}."
