"""Puts a question to an action or a plot, written as on the command line."""

import shlex
from collections import defaultdict

from sheets.actions.answers import play
from sheets.actions.inputs import Arguments
from sheets.catalog.action_lookup import action_named, game_of, plot_named
from sheets.dice.roller import DiceRoller
from sheets.dice.sources import TypedDice
from tests.builders import bundled


def _asked(declared, words, ships):
    texts, name = defaultdict(list), None
    positional = (each.name for each in declared.inputs if each.positional)
    for word, following in zip(words, [*words[1:], "--"], strict=False):
        if word.startswith("--"):
            name = word[2:]
            texts[name] += ["True"] * following.startswith("--")
        else:
            texts[name or next(positional)].append(word)
    assert set(texts) <= {each.name for each in declared.inputs}
    return Arguments.read(declared.inputs, texts, lambda name: ships.get(name) or bundled(name, game_of(declared)))


def question(line, **ships):
    name, *words = shlex.split(line)
    action = action_named(name)
    return action.prepare(action.resolved(_asked(action, words, ships)))


def rolled(line, *dice, **ships):
    source = TypedDice(dice)
    roll = play(question(line, **ships), DiceRoller(source))
    assert (source.left, roll.needs) == ([], None)
    return roll


def plotted(line):
    name, *words = shlex.split(line)
    plot = plot_named(name)
    return plot.answered(_asked(plot, words, {}))
