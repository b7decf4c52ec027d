"""Finds an action or a plot by name, in whichever game has it."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from sheets.actions.action import Action
from sheets.actions.plain_dice import plain_dice
from sheets.actions.plot import Plot
from sheets.catalog import registry
from sheets.dice.dice import Dice, starts_like_dice
from sheets.errors import UsageError
from sheets.names import did_you_mean, fold, listed, quoted

Declared = TypeVar("Declared", Action, Plot)


def all_actions() -> Iterator[Action]:
    """Yields the actions one game at a time, so that a search loads no more games than it must."""
    return (action for game in registry.GAMES for action in registry.actions(game).ACTIONS)


def all_plots() -> Iterator[Plot]:
    return (plot for game in registry.GAMES for plot in registry.actions(game).PLOTS)


def action_named(name: str) -> Action:
    if not starts_like_dice(name):
        return _named(name, all_actions, "action", ", or dice such as 2d12")
    try:
        return plain_dice(Dice.parse(name))
    except ValueError as error:
        raise UsageError(str(error)) from None


def plot_named(name: str) -> Plot:
    return _named(name, all_plots, "plot")


def _named(name: str, known: Callable[[], Iterator[Declared]], noun: str, otherwise: str = "") -> Declared:
    if found := next((each for each in known() if fold(each.name) == fold(name)), None):
        return found
    names = [each.name for each in known()]
    raise UsageError(
        f"Unknown {noun} {quoted(name)}.{did_you_mean(name, names)} Choose from {listed(names)}{otherwise}."
    )


def game_of(declared: Action | Plot) -> str:
    """Plain dice count as the default game's."""
    modules = ((game, registry.actions(game)) for game in registry.GAMES)
    return next((game for game, its in modules if declared in (*its.ACTIONS, *its.PLOTS)), registry.DEFAULT_GAME)
