"""Fits the players' own objectives and secrets to the ships that a campaign has left them."""

from sheets.scenario.battle import Battle
from sheets.scenario.objective_checks import can_get_away
from sheets.scenario.scenario import REFEREE, Scenario, SpecialRule
from sheets.scenario.team_objectives import player_objectives

_LAPSED = "Any objective of yours that was only about ships which are gone no longer counts."


def for_the_players_left(scenario: Scenario, written: Scenario, is_first_battle: bool) -> Scenario:
    """Every player gets one secret rule, or they could all tell when the last real secret had lapsed."""
    battle = Battle.of(scenario, REFEREE)
    terms = (term for term in player_objectives(battle) if not term.objective.escape or can_get_away(term, battle))
    possible = {id(term.objective) for term in terms}
    objectives = tuple(each for each in scenario.objectives if not each.player or id(each) in possible)
    rules = [rule for rule in scenario.special_rules if not _has_lost_its_player(rule, scenario, written)]
    if written.has_player_secrets and not is_first_battle:
        players = (each for each in scenario.named_players if not scenario.is_a_side_or_referee(each))
        rules += [SpecialRule.model_construct(name="Lost ships", text=_LAPSED, for_=str(each)) for each in players]
    return scenario.model_copy(update={"objectives": objectives, "special_rules": tuple(rules)})


def _has_lost_its_player(rule: SpecialRule, scenario: Scenario, written: Scenario) -> bool:
    is_for_a_player = written.player_named(rule.for_) and not written.is_a_side_or_referee(rule.for_ or "")
    return bool(is_for_a_player) and not scenario.player_named(rule.for_)
