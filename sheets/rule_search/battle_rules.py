"""Gathers a battle's own rules, as far as its viewer may know them, and places them in the turn."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from sheets.actions.forms import GuidePhase
from sheets.balance.left_out import left_out
from sheets.catalog import registry
from sheets.hexes.terrain import Terrain
from sheets.names import listed
from sheets.rule_search.battle_rule import SCENERY, VICTORY, BattleRule
from sheets.rule_search.index import Index, Topic
from sheets.rule_search.words import has_phrase, words_of
from sheets.scenario.battle import Battle
from sheets.scenario.scenario_rules import scenario_rules
from sheets.scenario.victory_terms import victory_terms


def battle_rules(battle: Battle) -> tuple[BattleRule, ...]:
    return tuple(dict.fromkeys([*_scenario_rules(battle), *_terrain_rules(battle), *_house_rules(battle)]))


def by_phase(rules: Sequence[BattleRule], phases: Sequence[GuidePhase]) -> list[list[BattleRule]]:
    """A rule goes to the phases that it names, or else to those whose business it mentions, or else to the first."""
    texts = Index(Topic(rule.text, [], rule.text, {}) for rule in rules)

    def mentions(rule: BattleRule, words: str) -> bool:
        return any(rule.text in texts.topics_with(word) for word in words.split())

    def is_about(rule: BattleRule, phase: GuidePhase) -> bool:
        is_about_anything = not any(mentions(rule, each.pieces) for each in phases)
        has_its_pieces = not phase.pieces or is_about_anything or mentions(rule, phase.pieces)
        return has_its_pieces and mentions(rule, phase.mentions)

    placed: list[list[BattleRule]] = [[] for _ in phases]
    for rule in (rule for rule in rules if rule.kind != SCENERY):
        named = [number for number, phase in enumerate(phases) if _names_the_phase(rule.text, phase)]
        about = [number for number, phase in enumerate(phases) if is_about(rule, phase)]
        for number in [len(phases) - 1] if rule.kind == VICTORY else named or about or [0]:
            placed[number].append(rule)
    return placed


def _names_the_phase(text: str, phase: GuidePhase) -> bool:
    names = [" ".join(words_of(name)) for name in (phase.name, *phase.other_names)]
    ways = ("in {}", "during {}", "during the {}", "{} phase")
    return has_phrase(words_of(text), [way.format(name) for name in names for way in ways])


def _scenario_rules(battle: Battle) -> Iterator[BattleRule]:
    scenario = battle.scenario
    for rule in battle.special_rules:
        kind, source = ("secret", f"{scenario.name}, secret") if rule.for_ else ("special", scenario.name)
        yield BattleRule(kind, rule.name, rule.text, source)
    yield from (BattleRule(*rule, scenario.name) for rule in scenario_rules(battle))
    if scenario.scenes and (scenes := registry.scenes(scenario.game)):
        yield from (BattleRule("scene", *rule, f"{scenario.name}, scene") for rule in scenes.rules(battle))
    if terms := victory_terms(battle):
        yield BattleRule(VICTORY, "Victory", terms, scenario.name)


def _terrain_rules(battle: Battle) -> Iterator[BattleRule]:
    hexmap = battle.scenario.map
    for feature in hexmap.features if hexmap else ():
        text = feature.rule or "It has no rule of its own in this battle, so it is only scenery."
        if feature.rule or feature.type not in (Terrain.ZONE, Terrain.LABEL):
            kind = "terrain" if feature.rule else SCENERY
            yield BattleRule(kind, feature.title, text, f"{battle.scenario.name}, terrain", feature.type.value)


def _house_rules(battle: Battle) -> Iterator[BattleRule]:
    owners: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    for ship in battle.ships():
        for name_and_text in registry.facts(ship.design.GAME).house_rules(ship.design):
            owners[name_and_text][ship.design.name] = None
    for (name, text), ships in owners.items():
        yield BattleRule("house", name, text, f"House rule of {listed(ships, 'and')}")


def text_rules(battle: Battle) -> list[list[BattleRule]]:
    """Gives, for each phase, the rules that the engine does not play, which players must carry out by hand."""
    names = left_out(battle)
    return by_phase(
        [rule for rule in battle_rules(battle) if rule.name in names], registry.guide(battle.scenario.game).TURN
    )
