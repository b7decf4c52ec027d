"""Words what an objective gives points for, whether it is a side's or a player's."""

from collections.abc import Iterator, Sequence

from sheets.names import counted, fold
from sheets.scenario.goals import Goal
from sheets.scenario.objective import ENEMY, OWN, StatedObjective
from sheets.scenario.scenario import Scenario
from sheets.scenario.ship_words import ship_words, special_words
from sheets.scenario.team_objectives import TeamObjective

_DONE = {Goal.WRECK: "is wrecked", Goal.CAPTURE: "is captured", Goal.SURVIVE: "survives", Goal.ESCAPE: "escapes"}


def point_lines(term: TeamObjective, scenario: Scenario) -> Iterator[str]:
    objective = term.objective
    points = objective.points
    all_of_them = {name: pieces for name, pieces in term.ships.items() if fold(name) in (ENEMY, OWN)}
    for name, pieces in (all_of_them or term.ships).items():  # a ship that is also named scores only once
        ships = ship_words(name, pieces)
        if objective.hold:
            yield f"{points} for having {holding(objective, scenario)}"
        elif objective.damage:
            yield f"{points} for each hull box that {ship_words(name, pieces, 'any')} loses in this battle"
        elif points == "hull":
            happens = what_happens(objective, scenario)
            yield f"the full hull of {ships} {'that' if ships.startswith('each ') else 'if it'} {happens}"
        elif objective.capture:
            yield f"{points} for capturing {ships}"
        elif ships.startswith("each "):
            yield f"{points} for {ships} that {what_happens(objective, scenario)}"
        else:
            yield f"{points} if {ships} {what_happens(objective, scenario)}"


def moment(objective: StatedObjective, scenario: Scenario) -> str:
    return f"the end of turn {objective.turn or scenario.turns}"


def what_happens(objective: StatedObjective, scenario: Scenario) -> str:
    """Gives words to follow one ship, like 'is wrecked'."""
    special, when = special_words(objective.special or ""), moment(objective, scenario)
    if objective.survive:
        return f"survives uncaptured to {when}" + (f" with its {special} working" if special else "")
    return f"loses its {special}" if special else _DONE[objective.goal]


def holding(objective: StatedObjective, scenario: Scenario) -> str:
    zone = scenario.zone_named(objective.hold or "")[0].title
    return f"a capital ship’s bow in {zone}, with no enemy’s there, at {moment(objective, scenario)}"


def what_counts(objectives: Sequence[StatedObjective]) -> Iterator[str]:
    if {objective.goal for objective in objectives if objective.points} >= {Goal.WRECK, Goal.CAPTURE}:
        yield "A ship that has scored as a capture does not also score as a wreck."
    if any(objective.wreck and objective.special for objective in objectives):
        yield "A wrecked ship has lost all its specials."
    if any(objective.wreck for objective in objectives):
        unless = " without escaping" if any(objective.escape for objective in objectives) else ""
        yield f"A ship that leaves the map{unless} counts as wrecked."


def in_points(line: str) -> str:
    """Gives one of `point_lines` as it reads with no 'scores:' before it."""
    amount, _, rest = line.partition(" ")
    return f"{counted(int(amount), 'point')} {rest}" if amount.isdigit() else f"Points equal to {line}"
