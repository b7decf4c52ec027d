"""Reads one of a scenario's objectives."""

import re
from typing import Annotated, ClassVar, Literal

from pydantic import Field, PlainSerializer, PlainValidator

from sheets import limits
from sheets.files.entry import FileEntry
from sheets.files.fields import AS_TEXT, Flag, Name, SideName, choice, whole, whole_number
from sheets.files.lists import CommaListOf
from sheets.files.tree import Node
from sheets.hexes.grid import Edge
from sheets.names import fold
from sheets.scenario.goals import Goal, Reward

ENEMY, OWN = "enemy", "own"
MOST_POINTS = 9_999
_EDGES = {each.value: each for each in Edge} | dict(zip(("top", "right", "bottom", "left"), Edge, strict=True))
EDGE_NAMES = _EDGES | {f"{name} edge": edge for name, edge in _EDGES.items()}
"""This holds every way to name an edge of the map."""

Turn = Annotated[int, whole(1, limits.TURNS)]


def _points(value: Node) -> int | Literal["hull"]:
    return "hull" if fold(str(value)) == "hull" else whole_number(value, 1, MOST_POINTS)


Points = Annotated[
    int | Literal["hull"],
    PlainValidator(_points, json_schema_input_type=int | Literal["hull"]),
    PlainSerializer(lambda points: points),
]
Ships = CommaListOf[Name]


class StatedObjective(FileEntry):
    """An objective gives points, or ends the battle, when something happens."""

    NOUN = "an objective"
    WHEN_EMPTY: ClassVar = {"hidden": "true"}
    MISPLACED: ClassVar = {
        "for": "Write 'side' or 'player' to say whom an objective is for.",
        "secret": "Write 'hidden: true' for a player's secret objective.",
        "destroy": "Write 'wreck' for destroying a ship.",
        "wins": "Write 'result: win' for an objective that wins the battle.",
        "win": "Write 'result: win' for an objective that wins the battle.",
        "zone": "Write 'by' for the zone that a ship escapes by, or 'hold' for a zone to hold.",
        "edge": "Write 'by' for the edge that a ship escapes by, like 'by: west edge'.",
        "text": "An objective is put into words for you. Write any other terms under the scenario's 'victory'.",
    }

    side: SideName | None = Field(None, description="The side that it is for. By default, each side that can meet it.")
    player: Name | None = Field(
        None, description="In place of a side: the player that it is for. Its points count for that player alone."
    )
    hidden: Flag | None = Field(None, description="If true, only its player and the referee see it.")
    wreck: Ships = Field(
        (), description="The ships or squadrons to wreck: by name, design or side, or 'enemy' for all."
    )
    capture: Ships = Field((), description="The ships to capture.")
    damage: Ships = Field((), description="The ships to damage. Each hull box counts.")
    survive: Ships = Field((), description="The ships or squadrons to keep: by name, design or side, or 'own' for all.")
    escape: Ships = Field((), description="The ships or squadrons to get away.")
    hold: Name | None = Field(None, description="The label of a zone to hold.")
    special: Name | None = Field(
        None, description="With 'wreck' or 'survive': the special that is meant, in place of the whole ship."
    )
    by: Name | None = Field(None, description="The zone or edge to escape by, like Jump Point or west edge.")
    after: Ships = Field((), description="The ships that must have escaped or be lost before these may escape.")
    needs: Name | None = Field(None, description="A special that must still work for a ship to escape.")
    turn: Turn | None = Field(None, description="The turn at whose end ships survive, escape or hold a zone.")
    points: Points | None = Field(None, description="The points for each ship, or 'hull' for the ship's full hull.")
    result: Annotated[Reward, choice(Reward, "result"), AS_TEXT] | None = Field(
        None, description="In place of points: win or draw. The battle ends at once."
    )
    count: Annotated[int, whole(1, limits.SHIP_BOXES)] | None = Field(
        None, description="How many of the ships, or how much damage, the result needs. By default, all."
    )

    @property
    def secret_of(self) -> str | None:
        return self.player if self.hidden else None

    @property
    def goals(self) -> list[Goal]:
        return [goal for goal in Goal if getattr(self, goal)]

    @property
    def goal(self) -> Goal:
        return self.goals[0]

    @property
    def ships(self) -> tuple[str, ...]:
        """Any of a side's or a player's own ships can hold a zone."""
        return (OWN,) if self.hold else getattr(self, self.goal)

    @property
    def edge(self) -> Edge | None:
        """Gives the edge that `by` names."""
        return EDGE_NAMES.get(re.sub("^the ", "", fold(self.by or "").replace("_", " ")))
