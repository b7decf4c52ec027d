"""Reads a crew card."""

from typing import Annotated, ClassVar

from pydantic import Field

from sheets.files.fields import whole
from sheets.games.cortex.model.base import Character
from sheets.games.cortex.model.values import skill_title
from sheets.games.cortex.rules.dice_steps import written
from sheets.games.cortex.rules.numbers import Scale


class Crew(Character):
    """A crew card is for a commander, a pilot or an ECO. Give only the attributes and skills that the battle needs."""

    KIND = "crew"
    NOUN = "a crew card"
    SORT = ("crew card", "crew cards")
    scale: ClassVar = Scale.PERSONAL

    plot_points: Annotated[int, whole(0, 24)] = Field(0, description="The plot points that the character starts with.")

    def summary(self) -> str:
        best = max(self.skills, key=lambda name: self.skills[name].highest, default=None)
        return f"{skill_title(best)} {written(self.skills[best])}" if best else "no skills"
