"""The games. Each part of a game is imported only when a command needs it."""

from importlib import import_module
from typing import TYPE_CHECKING, cast

if TYPE_CHECKING:
    from sheets.games.design import Designs
    from sheets.games.printer import Printer

GAMES = {
    "battlefleet": "sheets.games.battlefleet",
}
DEFAULT_GAME = "battlefleet"


def designs(game: str) -> "Designs":
    return cast("Designs", import_module(f"{GAMES[game]}.designs").DESIGNS)


def printer(game: str) -> "Printer":
    return cast("Printer", import_module(f"{GAMES[game]}.printer"))
