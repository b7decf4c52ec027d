"""A rule is found by its name, and by the names that messages cite."""

import re
import shlex

import pytest

from sheets import bundled
from sheets.catalog.registry import GAMES, rulebook
from tests.rule_search.asking import ask

BOOKS = [rulebook(game) for game in GAMES]
KEYS = [(book, rule) for book in BOOKS for rules in book.topics.values() for rule in rules]


def first(query, game="battlefleet"):
    return ask(query, game).best.rule.key


@pytest.mark.parametrize(
    ("query", "rule"),
    [
        ("ciws", "ciws"),
        ("initiative", "initiative"),
        ("armor", "armor"),
        ("commanders initiative", "command-initiative"),
        ("jam comms", "jam-comms"),
        ("pds", "point-defense"),
        ("punch out", "dying"),
        ("what is a botch", "botch"),
        ("pegasus cannon", "energy-cannon"),
        ("rapid pulse", "x-ships"),
        ("temporal overdrive", "overdrive"),
        ("how do I detect an asteroid ship", "scanning"),
        ("flack", "flak-mode"),
        ("doubles", "criticals"),
        ("can ships share a hex", "sharing-hexes"),
        ("reactor", "reactor"),
        ("ARMOUR", "armor"),
        ("dogfite", "dogfight"),
        ("tac net", "tactical-net"),
        ("how does boarding work?", "boarding-party"),
        ("can I shoot fighters with rail guns", "defense"),
        ("can ships move through each other", "passing-through"),
        ("can rail guns hit fighters", "defense"),
        ("can I shoot missiles", "defense"),
        ("can fighters shoot missiles", "ciws"),
        ("fighter range", "fighter-fire"),
        ("how do I win", "battle"),
        ("when is damage applied", "ship-shooting"),
        ("how many fighters can I launch", "hangar"),
        ("jamming", "jamming"),
    ],
)
def test_the_right_entry_comes_first(query, rule):
    assert first(query) == rule


def test_each_rule_is_found_by_its_own_name():
    assert [rule for book, rule in KEYS if first(book.name(rule), book.game) != rule] == []


def test_nothing_is_found_for_nonsense():
    assert ask("zzzz").rules == ask("the").rules == ask("?").rules == ask('" AND *').rules == []


def test_every_rule_that_a_message_cites_is_found():
    source = "".join(path.read_text("utf-8") for path in (bundled.ROOT / "sheets").rglob("*.py"))
    cited = set(re.findall(r"\(rule: ([a-z ]+)\)", source))
    assert len(cited) > 8
    assert [name for name in cited if not first(name).startswith(name.removeprefix("cortex ").replace(" ", "-"))] == []


@pytest.mark.parametrize(("book", "rule"), KEYS, ids=lambda each: getattr(each, "game", each))
def test_each_entry_is_whole_and_its_command_runs(sheets, book, rule):
    entry = book.entry(rule)
    assert entry.related or entry.command
    assert "{" not in f"{entry.text}{entry.example}{entry.ours}"
    if entry.command:
        assert sheets(*shlex.split(entry.command)[1:])[::2] == (0, "")
