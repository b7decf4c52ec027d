"""The games. Each part of a game is imported only when a command needs it."""

from importlib import import_module
from typing import TYPE_CHECKING, Protocol, cast

if TYPE_CHECKING:
    from collections.abc import Sequence

    from sheets.actions.action import Action
    from sheets.actions.plot import Plot
    from sheets.games.design import Designs
    from sheets.games.printer import Printer
    from sheets.rulebook import Rulebook

GAMES = {
    "battlefleet": "sheets.games.battlefleet",
}
DEFAULT_GAME = "battlefleet"


class Checker(Protocol):
    """A game's `actions` module."""

    ACTIONS: "Sequence[Action]"
    PLOTS: "Sequence[Plot]"


def actions(game: str) -> Checker:
    return cast(Checker, import_module(f"{GAMES[game]}.actions"))


def rulebook(game: str) -> "Rulebook":
    return cast("Rulebook", import_module(f"{GAMES[game]}.rules.texts").RULES)


def designs(game: str) -> "Designs":
    return cast("Designs", import_module(f"{GAMES[game]}.designs").DESIGNS)


def printer(game: str) -> "Printer":
    return cast("Printer", import_module(f"{GAMES[game]}.printer"))
