"""Lists the games, and gives their parts by the game's name."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from sheets.errors import UsageError
from sheets.games.battlefleet.game import GAME as BATTLEFLEET
from sheets.games.cortex.game import GAME as CORTEX
from sheets.games.sfb.game import GAME as SFB
from sheets.names import did_you_mean, fold, listed, quoted
from sheets.scenario.game import Actions, Facts, Guide, Scenes

if TYPE_CHECKING:
    from sheets.rulebook import Rulebook
    from sheets.scenario.design import GameDesigns
    from sheets.scenario.in_play.protocol import MapPlay
    from sheets.scenario.in_play.sheet_battle import SheetBattle
    from sheets.scenario.printer import Printer
    from sheets.scenario.simulator import Simulator, SoloCards

GAMES = {"battlefleet": BATTLEFLEET, "cortex": CORTEX, "sfb": SFB}
DEFAULT_GAME = "battlefleet"

Part = TypeVar("Part")


def game_named(name: str) -> str:
    if fold(name) not in GAMES:
        raise UsageError(f"Unknown game {quoted(name)}.{did_you_mean(name, GAMES)} Choose from {listed(GAMES)}.")
    return fold(name)


def actions(game: str) -> Actions:
    return GAMES[game].actions()


def guide(game: str) -> Guide:
    return GAMES[game].guide()


def facts(game: str) -> Facts:
    return GAMES[game].facts()


def starter(game: str) -> str:
    """Returns the starter template for the game's default kind."""
    return f"{game}/starters/{designs(game).kinds[0].KIND}.yaml"


def rulebook(game: str) -> "Rulebook":
    return GAMES[game].rulebook()


def designs(game: str) -> "GameDesigns":
    return GAMES[game].designs()


def printer(game: str) -> "Printer":
    return GAMES[game].printer()


def sheet_battle(game: str) -> "type[SheetBattle]":
    return GAMES[game].sheet_battle()


def scenes(game: str) -> Scenes | None:
    return load() if (load := GAMES[game].scenes) else None


def simulator(game: str) -> "Simulator":
    return _load_or_refuse(GAMES[game].simulator, game)


def map_play(game: str) -> "MapPlay":
    return _load_or_refuse(GAMES[game].map_play, game)


def solo_cards(game: str) -> "SoloCards":
    return _load_or_refuse(GAMES[game].solo_cards, game)


def _load_or_refuse(load: Callable[[], Part] | None, game: str) -> Part:
    if load:
        return load()
    playable = listed((each.rulebook().title for each in GAMES.values() if each.simulator), "and")
    needs = designs(game).kinds[0].CONVENTIONS.needs
    raise UsageError(f"Only {playable} can be played by the computer, since this game needs {needs}.")
