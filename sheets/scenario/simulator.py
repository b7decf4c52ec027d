"""Defines what a game supplies so that computer captains can play its battles."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from sheets.fate import Fate
from sheets.sides import Side

if TYPE_CHECKING:
    from sheets.paper.panels import Panel
    from sheets.paper.pen import Pen
    from sheets.scenario.battle import Battle
    from sheets.scenario.scenario import Scenario


def with_plan(captain: str, parts: Iterable[str]) -> str:
    """Gives a name like 'veteran:close-in+guard'."""
    return f"{captain}:{'+'.join(filter(None, parts))}"


def without_plan(captain: str) -> str:
    return captain.partition(":")[0]


def plan_of(captain: str) -> str:
    """Gives words like 'close-in+guard', or nothing if the name has no plan."""
    return captain.partition(":")[2]


def parts_of(captain: str) -> list[str]:
    return list(filter(None, plan_of(captain).split("+")))


class BattleResult(NamedTuple):
    winner: str | None
    turns: int
    fates: Sequence[tuple[str, Fate]]
    """Each ship goes by the label on its counter."""
    damage: Mapping[tuple[str | None, str], int]
    """This holds the hull lost to each team, or to None, and to each kind of weapon."""
    lead: int = 0
    """This is the first team's score less the second's, without their starting points."""
    player_points: Mapping[str, int] = {}


class SavedEntry(NamedTuple):
    """This is one order, or one stretch in which nobody had a choice, as values that JSON can hold."""

    order: dict[str, Any] | None
    events: list[dict[str, Any]]
    changes: dict[str, Any]
    """These are the values of the battle that differ afterwards."""


class Simulation(Protocol):
    """This is a scenario with its captains, ready to be played. It pickles."""

    @property
    def last_turn(self) -> int: ...

    def with_captains(self, captains: Mapping[str, str]) -> "Simulation": ...

    def play(self, seed: str, entries: list[SavedEntry] | None = None) -> BattleResult:
        """Plays one battle. If there is a list, it adds all that happens to it."""


class SoloCards(Protocol):
    def for_team(self, pen: "Pen", width: float, battle: "Battle", team: str) -> "Callable[[float], list[Panel]]":
        """Gives a function that sets the paper opponent's cards in any size of type."""


class Simulator(Protocol):
    LOST_CRAFT_KEY: str
    """This key of a force's `condition` says how many of each craft it has lost."""

    SIMPLE_CAPTAIN: str
    """This one plays as the paper opponent does."""

    @property
    def CAPTAINS(self) -> Mapping[str, object]:
        """The first is the default."""

    @property
    def PLAN_ADVICE(self) -> Mapping[str, str]:
        """For each part of a plan, this has words to follow 'The Cylons should'."""

    @property
    def PLAN_PARTS(self) -> Sequence[Sequence[str]]:
        """These are the lists of `plan_parts` in full."""

    def plan_parts(self, scenario: "Scenario", team: str) -> Sequence[Sequence[str]]:
        """A plan for the default captain is one from each list, joined by '+'. The first of each is the usual one."""

    @property
    def WARSHIPS(self) -> Mapping[Side, Sequence[str]]:
        """These bundled ships make up a new battle's fleets. Each side's escort comes first."""

    @property
    def FIGHTERS(self) -> Mapping[Side, str]: ...

    def simulation(self, scenario: "Scenario", captains: Mapping[str, str], most_turns: int) -> Simulation:
        """Each team has a captain's name, which may add a plan, as in 'veteran:close-in'.

        A battle with no last turn of its own stops after `most_turns`.
        """
