"""Defines what a campaign's record holds. The names of these fields are part of its format."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from sheets.scenario.losses import WeaponDetails
from sheets.scenario.result_file import WrittenFate


@dataclass(frozen=True)
class ShipResult:
    name: str
    fate: WrittenFate
    by: str
    """This enemy destroyed or captured it, if that is known."""
    losses: dict[str, int]
    """This is all that it has lost so far, by the name of each `Loss`."""
    stayed_hidden: bool = False


@dataclass(frozen=True)
class RecordedResult:
    battle: str
    winner: str | None
    ships: tuple[ShipResult, ...]
    budgets: dict[str, int]
    """Each team got this many points after it."""
    notes: str = ""
    saved_battle: str = field(default="", compare=False)
    """This tells which saved battle it came from, so that none counts twice."""
    type: Literal["result"] = "result"


@dataclass(frozen=True)
class Forfeit:
    """A side had no ship for the battle, so it was not played."""

    battle: str
    winner: str | None
    type: Literal["forfeit"] = "forfeit"


@dataclass(frozen=True)
class Repair:
    ship: str
    loss: str
    amount: int
    price: int
    type: Literal["repair"] = "repair"


@dataclass(frozen=True)
class Replacement:
    ship: str
    """The new ship takes the place that this one had in the scenarios."""
    name: str
    price: int
    type: Literal["replacement"] = "replacement"


@dataclass(frozen=True)
class Spending:
    team: str
    items: tuple[Repair | Replacement, ...]
    type: Literal["spending"] = "spending"

    @property
    def price(self) -> int:
        return sum(item.price for item in self.items)


@dataclass(frozen=True)
class Handicap:
    """This helps the weaker team in the next battle. It changes no ship of the fleets, so nothing of it lasts."""

    battle: str
    team: str
    score: int = 0
    """The team starts with this many more victory points."""
    turns: int = 0
    """The battle is this many turns longer, or shorter if it is negative."""
    squadrons: int = 0
    escorts: int = 0
    type: Literal["handicap"] = "handicap"


Event = RecordedResult | Forfeit | Spending | Handicap


@dataclass(frozen=True)
class StartedBattle:
    number: int
    id: str
    file: str
    """This leads from the record's folder to the saved battle."""


@dataclass(frozen=True)
class CampaignRun:
    """This is one playing of a campaign, from its first battle."""

    events: tuple[Annotated[Event, Field(discriminator="type")], ...]
    weapons: dict[str, tuple[WeaponDetails, ...]] = field(default_factory=dict)
    """The events number each ship's weapons as they are listed here."""
    battles: tuple[StartedBattle, ...] = ()
    taken_back: dict[int, RecordedResult] = field(default_factory=dict)
    """These results fill in the form again, each for the battle of its number."""
