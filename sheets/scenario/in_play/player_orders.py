"""Defines what a player can ask of a saved battle."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import Field

from sheets.errors import UsageError
from sheets.scenario.in_play.saved_form import SavedForm
from sheets.scenario.objective import MOST_POINTS


class Refused(UsageError):
    """The order does not count, and the battle is as it was."""

    def __init__(self, message: str, rule: str = "") -> None:
        super().__init__(message)
        self.rule = rule


NOT_AN_ORDER = "That is not an order that this battle can take."


@dataclass(frozen=True)
class PlayerOrder:
    pass


@dataclass(frozen=True)
class Undo(PlayerOrder):
    one_die: bool = False


@dataclass(frozen=True)
class ThrowDie(PlayerOrder):
    face: int


@dataclass(frozen=True)
class RollTheRest(PlayerOrder):
    """The app rolls the dice that are asked for now, or all until a player has a choice to make."""

    to_next_choice: bool = False


@dataclass(frozen=True)
class UseOwnDice(PlayerOrder):
    is_on: bool


@dataclass(frozen=True)
class Mark(PlayerOrder):
    """Afterwards, this many boxes of the row are marked."""

    ship: str
    row: str
    boxes: int


@dataclass(frozen=True)
class AddPoints(PlayerOrder):
    team: str
    points: Annotated[int, Field(ge=-MOST_POINTS, le=MOST_POINTS)]


@dataclass(frozen=True)
class EndBattle(PlayerOrder):
    winner: str | None
    gives_up: str | None = None


# These are for a battle on the map.


@dataclass(frozen=True)
class GiveOrders(PlayerOrder):
    """These are the game's own orders, in their saved form."""

    orders: list[dict[str, Any]]


@dataclass(frozen=True)
class FollowSuggestions(PlayerOrder):
    """These units take the suggestion, and so do all that are asked the same in this phase."""

    units: list[str]


@dataclass(frozen=True)
class PlayOn(PlayerOrder):
    pass


@dataclass(frozen=True)
class SetCaptain(PlayerOrder):
    """With no ship, it is for the whole team. With no captain, the players take command."""

    team: str
    ship: str = ""
    captain: str = ""


@dataclass(frozen=True)
class Correct(PlayerOrder):
    """The values are as they were typed. With no unit, they are the battle's own."""

    unit: str
    values: dict[str, str] = field(default_factory=dict)


# These are for a battle that is kept on sheets only.


@dataclass(frozen=True)
class GoToPhase(PlayerOrder):
    """A phase that is not still to come in this turn stands for the start of the next."""

    phase: int


@dataclass(frozen=True)
class Roll(PlayerOrder):
    action: str
    texts: dict[str, list[str]]
    viewer: str | None = None

    @property
    def attacker(self) -> str:
        return "".join(self.texts.get("from", [])[:1])

    @property
    def target(self) -> str:
        return "".join(self.texts.get("at", [])[:1])


@dataclass(frozen=True)
class TakeDamage(PlayerOrder):
    pass


@dataclass(frozen=True)
class Choose(PlayerOrder):
    """The attacker picks the row that takes the damage."""

    ship: str
    row: str


@dataclass(frozen=True)
class PlayScene(PlayerOrder):
    scene: str
    """This is its name, since a number would tell how many secret scenes come before it."""


@dataclass(frozen=True)
class RollScene(PlayScene):
    plot_points: Annotated[int, Field(ge=0, le=24)] = 0
    has_lent_step: bool = False


@dataclass(frozen=True)
class MarkScene(PlayScene):
    is_a_success: bool
    total: Annotated[int, Field(ge=0, le=9_999)] | None = None


_FORM = SavedForm(
    {
        "Undo": Undo,
        "ThrowDie": ThrowDie,
        "RollTheRest": RollTheRest,
        "UseOwnDice": UseOwnDice,
        "Mark": Mark,
        "AddPoints": AddPoints,
        "EndBattle": EndBattle,
        "GiveOrders": GiveOrders,
        "FollowSuggestions": FollowSuggestions,
        "PlayOn": PlayOn,
        "SetCaptain": SetCaptain,
        "Correct": Correct,
        "GoToPhase": GoToPhase,
        "Roll": Roll,
        "TakeDamage": TakeDamage,
        "Choose": Choose,
        "RollScene": RollScene,
        "MarkScene": MarkScene,
    }
)
as_values = _FORM.saved


def from_values(values: Any) -> PlayerOrder:
    try:
        order: PlayerOrder = _FORM.read(values)
    except (ValueError, LookupError, TypeError, AttributeError):
        raise Refused(NOT_AN_ORDER) from None
    return order
