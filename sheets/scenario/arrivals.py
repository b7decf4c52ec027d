"""Works out when a force can come into its battle."""

from sheets.scenario.force import Force
from sheets.scenario.scenario import Scenario

_AFTER_AN_EVENT = 2
"""What is set off in turn 1 arrives in the next Game Effects."""


def _turns_of_its_events(force: Force, scenario: Scenario) -> list[int | None]:
    return [scenario.events[index].turn for index in scenario.events_that_bring(force)]


def earliest_turn(force: Force, scenario: Scenario) -> int:
    by_an_event = min((turn or _AFTER_AN_EVENT for turn in _turns_of_its_events(force, scenario)), default=1)
    return max(force.arrives or 1, by_an_event)


def has_a_set_turn(force: Force, scenario: Scenario) -> bool:
    """Tells whether it arrives, or starts to roll for that, in its earliest turn, whatever the players do."""
    return all(_turns_of_its_events(force, scenario))


def starts_late(force: Force, scenario: Scenario) -> bool:
    return bool(force.arrival_roll) or earliest_turn(force, scenario) > 1
