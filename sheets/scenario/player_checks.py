"""Checks the objectives and the secrets that are for one player."""

from sheets.errors import Problem
from sheets.files.entry import Checks, Problems
from sheets.names import did_you_mean, listed, quoted
from sheets.scenario.objective import StatedObjective
from sheets.scenario.scenario import Scenario
from sheets.sides import side_key


def keys_suit_a_player(objective: StatedObjective) -> Problems:
    if not objective.player:
        if objective.hidden:
            advice = "Say whose secret it is, like 'player: Cain', or remove 'hidden'."
            yield Problem(objective.place("hidden"), f"Only a player's objective can be hidden. {advice}")
        return
    if objective.side:
        yield Problem(objective.place("side"), "Give either a 'side' or a 'player', not both.")
    if objective.result:
        advice = "Give it points in place of 'result', like 'points: 2'."
        yield Problem(objective.place("result"), f"A player's objective cannot decide the battle. {advice}")
    for key in ("by", "turn", "after", "needs") if objective.escape else ():
        if getattr(objective, key):
            why = "A player's 'escape' counts the ships that get away by any of their side's ways."
            yield Problem(objective.place(key), f"{why} Put '{key}' in an objective for the side.")


def players_take_part(scenario: Scenario) -> Problems:
    """An objective that comes from another file through `extends` is passed over if its player is missing."""
    players = scenario.named_players
    for objective in scenario.objectives:
        name, place = objective.player, objective.place("player")
        if name and not scenario.player_named(name) and place.file == scenario.place().file:
            if players:
                advice = f"{did_you_mean(name, players)} Choose from {listed(players)}."
            else:
                advice = f" Add 'player: {name}' to the forces that they command."
            yield Problem(place, f"No force has the player {quoted(name)}.{advice}")
        elif name and objective.hidden and scenario.is_a_side_or_referee(name):
            why = f"{quoted(name)} is also the name of a side or the referee, who would see this secret."
            yield Problem(place, f"{why} Give the player another name.")


def players_are_on_one_side(scenario: Scenario) -> Problems:
    """One person may command two sides, until it matters whose secrets they see or whom they score with."""
    with_objectives = {scenario.player_named(each.player) for each in scenario.objectives}
    for player in scenario.named_players if scenario.has_player_secrets else filter(None, with_objectives):
        for force in (force for force in scenario.forces if force.is_played_by(player)):
            if (team := scenario.team_of[side_key(force.side_title)]) != player.team:
                both = f"{quoted(player)} has forces on two sides, {player.team} and {team}."
                why = "Where players have objectives or secrets of their own, each must be on one side."
                yield Problem(force.place("player"), f"{both} {why}")
                break


CHECKS: Checks = {StatedObjective: [keys_suit_a_player], Scenario: [players_take_part, players_are_on_one_side]}
