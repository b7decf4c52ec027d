"""Finds an action or a plot by name, in whichever game has it."""

import re
from collections.abc import Callable
from functools import cache
from typing import TypeVar

from sheets.actions.action import Action
from sheets.actions.plain_dice import plain_dice
from sheets.actions.plot import Plot
from sheets.catalog import registry
from sheets.dice.dice import Dice
from sheets.errors import UsageError
from sheets.names import did_you_mean, fold, listed, quoted

Declared = TypeVar("Declared", Action, Plot)


def all_actions() -> list[Action]:
    return [action for game in registry.GAMES for action in registry.actions(game).ACTIONS]


def all_plots() -> list[Plot]:
    return [plot for game in registry.GAMES for plot in registry.actions(game).PLOTS]


def action_named(name: str) -> Action:
    if not re.match(r"[0-9]|d ?[0-9]", name, re.IGNORECASE):
        return _named(name, all_actions(), "action", ", or dice such as 2d12")
    try:
        return plain_dice(Dice.parse(name))
    except ValueError as error:
        raise UsageError(str(error)) from None


def plot_named(name: str) -> Plot:
    return _named(name, all_plots(), "plot")


def _named(name: str, known: list[Declared], noun: str, otherwise: str = "") -> Declared:
    by_name = {fold(each.name): each for each in known}
    if fold(name) not in by_name:
        names = [each.name for each in known]
        raise UsageError(
            f"Unknown {noun} {quoted(name)}.{did_you_mean(name, names)} Choose from {listed(names)}{otherwise}."
        )
    return by_name[fold(name)]


def ship_finder() -> Callable[[str], object]:
    """Reads each name once, and loads the file reader only if there is one to read."""

    @cache
    def find(name: str) -> object:
        from sheets.catalog.arguments import first_in

        return first_in(name)

    return find
