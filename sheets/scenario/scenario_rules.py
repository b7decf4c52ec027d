"""Puts the rules that a scenario's keys bring into words, as far as its viewer may know them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sheets.names import counted, fold, listed, sentence
from sheets.scenario.battle import Battle
from sheets.scenario.event_words import event_rules
from sheets.scenario.force import ARRIVAL_DIE, Force
from sheets.scenario.force_names import named_forces
from sheets.scenario.known_scenes import known_scenes
from sheets.scenario.scenario import Scenario
from sheets.scenario.victory_terms import escape_rules
from sheets.sides import side_does, side_title, the_side

_HIDDEN = (
    "Unless another rule says otherwise, a hidden force is revealed when it attacks or launches, "
    "when something strikes it, and when an enemy is next to it after a move."
)


class ScenarioRule(NamedTuple):
    kind: str
    """This is a key of templates/questions/battle.yaml."""
    name: str
    text: str


def scenario_rules(battle: Battle) -> list[ScenarioRule]:
    scenario = battle.scenario
    named = named_forces(battle)
    forces = [force for force, _ in named]
    first, life = scenario.set_up_first, scenario.missile_life
    set_up = [f"{sentence(side_does(side_title(first), 'set'))} up first."] if first and battle.knows(first) else []
    if any(force.launched for force in forces):
        set_up.append(f"Launched {scenario.conventions.carried[1]} start in free hexes next to their carrier.")
    fuel = f"Remove a missile or torpedo after {counted(life or 0, 'move')}."
    scenes = listed([f"“{scene.name}”" for scene in known_scenes(battle)] or [""], "and")
    rules = [
        ScenarioRule("allies", "Allies", _joined(_allies(battle))),
        ScenarioRule("set-up", "Set-up", _joined(set_up)),
        ScenarioRule("arrivals", "Arrivals", _joined(_arrival(*each, scenario) for each in named)),
        *(ScenarioRule("events", *rule) for rule in event_rules(battle)),
        ScenarioRule("scenes", "Scenes", scenes and f"Each has a card, and can be played once: {scenes}."),
        ScenarioRule(
            "hidden",
            "Hidden forces",
            _HIDDEN if any(force.hidden for force in forces) and not scenario.conventions.needs else "",
        ),
        ScenarioRule("immobile", "Dead in space", _joined(_immobile(*each) for each in named)),
        ScenarioRule("respawn", "More squadrons", _joined(_respawn(*each) for each in named)),
        ScenarioRule("escape", "Escaping", escape_rules(battle)),
        ScenarioRule("fuel", "Fuel", f"{fuel} Its counter shows the turn in which that happens." if life else ""),
    ]
    return [rule for rule in rules if rule.text]


def _joined(sentences: Iterable[str | None]) -> str:
    return " ".join(dict.fromkeys(filter(None, sentences)))


def _allies(battle: Battle) -> Iterator[str]:
    for side, leader in battle.scenario.allies.items():
        if battle.knows(side) and battle.knows(leader):
            yield f"{sentence(side_does(leader, 'command'))} {the_side(side)}, and they win or lose together."


def _arrival(force: Force, name: str, scenario: Scenario) -> str | None:
    turn, waits = force.ship.CONVENTIONS.turn, scenario.waits_for_an_event(force)
    if force.arrival_roll:
        needed = f"{force.arrival_roll}{' or more' if force.arrival_roll < ARRIVAL_DIE.sides else ''}"
        when = f"at the start of each {turn} from {turn} {force.arrives or 1}"
        when += ", once its event has happened" if waits else ""
        return f"Roll a {ARRIVAL_DIE} for {name} {when}: it arrives on a {needed}."
    arrives = "cannot arrive before" if waits else "arrives at the start of"
    return f"{sentence(name)} {arrives} {turn} {force.arrives}." if force.arrives else None


def _immobile(force: Force, name: str) -> str | None:
    return f"{sentence(name)} can fire, but cannot move or turn." if force.immobile else None


def _respawn(force: Force, name: str) -> str | None:
    wanted = set(map(fold, force.respawn))
    craft = dict.fromkeys(each.name for each, _ in force.ship.squadrons() if each.folded_name in wanted)
    if not craft:
        return None
    return (
        f"Any {listed(craft)} of {name} that is shot down returns to it, and may launch again. "
        "One that has boarded a ship does not."
    )
