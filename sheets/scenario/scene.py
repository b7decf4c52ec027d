"""Reads one of a scenario's scenes. The game says what its test means."""

import re
from enum import StrEnum
from typing import Annotated, ClassVar, Literal

from pydantic import Field, PlainSerializer, PlainValidator

from sheets import limits
from sheets.files.entry import FileEntry
from sheets.files.fields import AS_TEXT, Name, Prose, choice, text_of
from sheets.files.lists import ListOf, at_most, in_short_name
from sheets.files.tree import Node, described
from sheets.names import fold
from sheets.scenario.objective import Ships, Turn

TOTAL: Literal["total"] = "total"
_MOST_STEPS = 4
_StepsInSchema = Annotated[int, Field(ge=-_MOST_STEPS, le=_MOST_STEPS)]


class Lasts(StrEnum):
    ROUND = "round"
    BATTLE = "battle"


def _steps(value: Node, other_choice: str = "") -> int:
    wanted = f"steps from -{_MOST_STEPS} to +{_MOST_STEPS}{other_choice}"
    text = re.sub("[−–]", "-", text_of(value, wanted))
    if not re.fullmatch(r"[+-]?[0-9]", text) or abs(int(text)) > _MOST_STEPS:
        raise ValueError(f"Expected {wanted}, but found {described(value)}.")
    return int(text)


def _defense(value: Node) -> int | str:
    return TOTAL if isinstance(value, str) and fold(value) == TOTAL else _steps(value, f" or the word {TOTAL}")


Steps = Annotated[int, PlainValidator(lambda value: _steps(value), json_schema_input_type=_StepsInSchema)]
Defense = Annotated[
    int | Literal["total"],
    PlainValidator(_defense, json_schema_input_type=_StepsInSchema | Literal["total"]),
    PlainSerializer(lambda value: value),
]


class Shift(FileEntry):
    """A shift is what a scene does to the large battle: die steps on some rolls, or something told in words."""

    NOUN = "a shift"
    MISPLACED: ClassVar = {
        "steps": "Write the steps after the roll that they change, like attack: +1, defense: -1 or test: +2.",
        **dict.fromkeys(("ship", "unit"), "Write 'who' for the ships, units or crew whose rolls change."),
    }

    who: Ships = Field((), description="The ships, units or crew whose rolls change, or a whole side.")
    test: Steps | None = Field(None, description="Steps on their tests and contests, such as initiative, like +1.")
    attack: Steps | None = Field(None, description="Steps on their attacks, like +1 or -2.")
    defense: Defense | None = Field(
        None, description="Steps on their defense rolls. With 'total', attacks on a ship must meet the scene's total."
    )
    lasts: Annotated[Lasts, choice(Lasts, "length"), AS_TEXT] = Field(
        Lasts.ROUND, description="It lasts for the rest of the round, or of the battle."
    )
    text: Prose | None = Field(None, description="Anything else that happens. The game master carries it out.")

    @property
    def changes_rolls(self) -> bool:
        return bool(self.test or self.attack or self.defense)


Outcome = Annotated[ListOf[Annotated[Shift, in_short_name("text", Shift)]], at_most(limits.SCENE_SHIFTS, "shifts")]


class StatedScene(FileEntry):
    """A scene is a mission for the players' characters. Its test is rolled once, and shifts the large battle."""

    NOUN = "a scene"
    MISPLACED: ClassVar = {
        "test": "Write the test as 'attribute', 'skill' and 'difficulty', like attribute: agility.",
        "turn": "Write 'round' for the first round in which it can be played.",
        "mission": "Write 'text' for the mission.",
        **dict.fromkeys(("for", "hidden"), "A scene is secret if it names a hidden force. Remove this."),
    }

    name: Name
    text: Prose | None = Field(None, description="The mission, as the game master tells it.")
    round: Turn | None = Field(None, description="The first round in which it can be played.")
    who: Name | None = Field(None, description="The crew card, ship or unit that rolls. By default, any character.")
    attribute: Name = Field(description="The attribute to roll: a name like agility, or dice like d12.")
    skill: Name | None = Field(None, description="The skill to roll: a name like pilot, or dice like d6.")
    difficulty: Name = Field(description="The total to meet or beat: a name like hard, or a number like 11.")
    success: Outcome = Field((), description="The shifts that a success gives, or plain words.")
    failure: Outcome = Field((), description="The shifts that a failure gives, or plain words.")

    @property
    def shifts(self) -> tuple[Shift, ...]:
        return (*self.success, *self.failure)

    @property
    def names(self) -> list[str]:
        """These are all the forces that it names."""
        return [*filter(None, [self.who]), *(name for shift in self.shifts for name in shift.who)]

    @property
    def uses_its_total(self) -> bool:
        return any(shift.defense == TOTAL for shift in self.success)

    def outcome(self, is_a_success: bool) -> tuple[Shift, ...]:
        return self.success if is_a_success else self.failure
