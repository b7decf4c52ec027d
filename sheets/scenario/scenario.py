"""Reads a battle as players write it, for any game."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, ClassVar

from pydantic import Field, PlainSerializer

from sheets import limits
from sheets.files.entry import FileEntry
from sheets.files.fields import (
    Flag,
    Name,
    Notes,
    Prose,
    SideName,
    name_of,
    reference,
    whole,
    whole_number,
)
from sheets.files.lists import ListOf, at_most, group
from sheets.files.named_entry import BY_NAME, NamedEntry
from sheets.files.tree import Node
from sheets.hexes.terrain import Terrain
from sheets.hexmap import Feature, HexMap
from sheets.names import counted, fold
from sheets.scenario.design import GameConventions
from sheets.scenario.event import StatedEvent
from sheets.scenario.force import Force
from sheets.scenario.objective import MOST_POINTS, StatedObjective, Turn
from sheets.scenario.player import Player, side_of
from sheets.scenario.scene import StatedScene
from sheets.sides import refuse_near_miss, side_key, side_title

REFEREE = "Referee"

Viewer = str | None
"""A viewer is a side, a `Player`, the referee, or None for anyone at the table."""


def may_see(viewer: Viewer, owner: str | None) -> bool:
    """A secret is for the side or the player that owns it, and for the referee. What has no owner is public."""
    if owner is None or viewer is None:
        return owner is None
    return fold(viewer) == fold(REFEREE) or fold(owner) in (fold(viewer), fold(side_of(viewer) or ""))


class SpecialRule(FileEntry):
    """A special rule is for this battle alone. It is printed, but the dice commands do not apply it."""

    NOUN = "a special rule"
    WHEN_EMPTY: ClassVar = {"for": "referee"}

    name: Name
    text: Prose
    for_: Name | None = Field(
        None,
        alias="for",
        description="The only side or player that may read this rule, like cylon. It can also be referee.",
    )

    @property
    def secret_of(self) -> str | None:
        return side_title(self.for_) if self.for_ else None


def _side(value: Node) -> str:
    return side_title(refuse_near_miss(name_of(value)))


Allies = Annotated[dict[str, str], group(_side, _side, "{Civilian: Colonial}", dict[str, str]), PlainSerializer(dict)]
StartingPoints = Annotated[
    dict[str, int],
    group(_side, lambda points: whole_number(points, 0, MOST_POINTS), "{Cylon: 3}", dict[str, int]),
    PlainSerializer(dict),
]


class Scenario(NamedEntry):
    """A scenario describes one battle."""

    KIND = "scenario"
    NOUN = "a scenario"
    WHEN_EMPTY: ClassVar = {"example_of_play": "true", "recent_combat": "true"}
    REPLACES: ClassVar = {"victory": ("objectives", "starting_points")}

    map: Annotated[HexMap, reference(HexMap), BY_NAME] | None = Field(
        None, description="The map, by name or file, like kitchen-table."
    )
    briefing: Notes | None = None
    players: Name | None = Field(None, description="How many players it suits, like 2 or 3 to 5.")
    minutes: Annotated[int, whole(5, 2_000)] | None = Field(None, description="About how long it takes to play.")
    teaches: Name | None = Field(None, description="What it teaches, in a few words, like 'escorts and escapes'.")
    allies: Allies = Field({}, description="Sides that another commands, like {Civilian: Colonial}.")
    set_up_first: SideName | None = Field(None, description="The side that places its ships first.")
    objectives: Annotated[ListOf[StatedObjective], at_most(limits.OBJECTIVES, "objectives")] = ()
    events: Annotated[ListOf[StatedEvent], at_most(limits.EVENTS, "events")] = ()
    scenes: Annotated[ListOf[StatedScene], at_most(limits.SCENES, "scenes")] = ()
    starting_points: StartingPoints = Field({}, description="The points that a side starts with, like {Cylon: 3}.")
    victory: Notes | None = Field(None, description="Any other terms of victory. They are printed, but not played.")
    turns: Turn | None = Field(None, description="How many turns the battle lasts.")
    missile_life: Turn | None = Field(
        None, description="How many turns a missile or torpedo flies before it burns out."
    )
    recent_combat: Flag | None = Field(
        None, description="If true, whatever hides here has fought lately, so that a scan finds it more easily."
    )
    example_of_play: Flag = Field(
        False, description="If true, the kit of a duel between two ships has two pages that walk through a turn."
    )
    special_rules: ListOf[SpecialRule] = ()
    forces: Annotated[ListOf[Force], at_most(limits.JOB_SHIPS, "forces")]

    @property
    def game(self) -> str:
        return self.forces[0].ship.GAME

    @property
    def conventions(self) -> GameConventions:
        return self.forces[0].ship.CONVENTIONS

    @property
    def sides(self) -> list[str]:
        """Lists the sides in the order of their first forces. Hidden ones count last, so that they change no order."""
        titles = {fold(force.side_title): force.side_title for force in self.forces}
        in_order = sorted(self.forces, key=lambda force: force.hidden)
        return list(dict.fromkeys(titles[fold(force.side_title)] for force in in_order))

    @cached_property
    def team_of(self) -> Mapping[str, str]:
        """Maps each side's `side_key` to its team: the side that commands it, which is usually itself."""
        titles = {side_key(side): side for side in self.sides}
        leaders = {side_key(side): side_key(leader) for side, leader in self.allies.items()}
        return {key: titles.get(leaders.get(key, key), title) for key, title in titles.items()}

    @property
    def teams(self) -> list[str]:
        return list(dict.fromkeys(self.team_of.values()))

    @property
    def named_players(self) -> list[Player]:
        """Lists the forces' players, in the same order as `sides`."""
        players: dict[str, Player] = {}
        for force in sorted(self.forces, key=lambda force: force.hidden):
            if force.player and fold(force.player) not in players:
                players[fold(force.player)] = Player.of(force.player, self.team_of[side_key(force.side_title)])
        return list(players.values())

    def player_named(self, name: str | None) -> Player | None:
        return next((each for each in self.named_players if fold(each) == fold(name)), None) if name else None

    def is_a_side_or_referee(self, name: str) -> bool:
        """As the owner of a secret, such a name never means a player."""
        return side_key(name) in (*self.team_of, fold(REFEREE))

    @property
    def side_objectives(self) -> list[StatedObjective]:
        """Only these can decide the battle."""
        return [objective for objective in self.objectives if not objective.player]

    @property
    def has_secrets(self) -> bool:
        can_be_hidden: list[Force | StatedObjective] = [*self.forces, *self.objectives]
        return any(each.hidden for each in can_be_hidden) or any(rule.for_ for rule in self.special_rules)

    @property
    def has_player_secrets(self) -> bool:
        owners = [*(rule.for_ for rule in self.special_rules), *(each.secret_of for each in self.objectives)]
        return any(self.player_named(owner) and not self.is_a_side_or_referee(owner) for owner in filter(None, owners))

    def lets_see(self, viewer: Viewer, owner: str | None) -> bool:
        """Allies share their secrets."""
        if self.allies and viewer and owner:
            viewer, owner = (self.team_of.get(side_key(side), side) for side in (viewer, owner))
        return may_see(viewer, owner)

    def forces_seen_by(self, viewer: Viewer) -> list[Force]:
        return [force for force in self.forces if self.lets_see(viewer, force.secret_of)]

    def rules_seen_by(self, viewer: Viewer) -> list[SpecialRule]:
        return [rule for rule in self.special_rules if self.lets_see(viewer, rule.secret_of)]

    def events_that_bring(self, force: Force) -> tuple[int, ...]:
        """Gives their indexes."""
        return tuple(index for index, event in enumerate(self.events) if any(map(force.is_called, event.arrive)))

    def waits_for_an_event(self, force: Force) -> bool:
        return bool(self.events_that_bring(force))

    def order_of_starting(self, force: Force) -> tuple[int, ...]:
        """A ship that is in sight from the first turn comes first."""
        return force.hidden, force.ship.IS_CRAFT, self.waits_for_an_event(force), force.arrives or 1

    def zones(self) -> Iterator[Feature]:
        return (feature for feature in (self.map.features if self.map else ()) if feature.type is Terrain.ZONE)

    def zone_named(self, name: str) -> list[Feature]:
        """A zone may be made of several features with one label."""
        return [zone for zone in self.zones() if fold(zone.title) == fold(name)]

    def uses(self) -> Iterable[NamedEntry]:
        return [*filter(None, [self.map]), *(force.ship for force in self.forces)]

    def summary(self) -> str:
        sorts: Counter[tuple[str, str]] = Counter()
        for force in self.forces_seen_by(None):
            sorts[force.ship.SORT] += force.count
        ships = ", ".join(counted(number, *sort) for sort, number in sorts.items()) or "no ships in sight"
        return f"{ships} on {self.map.name}" if self.map else ships

    def as_written(self, only_given: bool = False) -> dict[str, Any]:
        return {"game": self.game} | super().as_written(only_given)
