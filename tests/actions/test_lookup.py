import re
import shlex

import pytest

from sheets import bundled
from sheets.actions.lookup import search
from sheets.games.battlefleet.rules.texts import RULES

KEYS = [rule for rules in RULES.topics.values() for rule in rules]


def first(query):
    return search([RULES], query)[0].rule


@pytest.mark.parametrize(
    ("query", "rule"),
    [
        ("ciws", "ciws"),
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
        ("frail", "battlestar-classes"),
    ],
)
def test_the_right_entry_comes_first(query, rule):
    assert first(query) == rule


def test_each_rule_is_found_by_its_own_name():
    assert {rule: first(RULES.name(rule)) for rule in KEYS} == {rule: rule for rule in KEYS}


def test_nothing_is_found_for_nonsense():
    assert search([RULES], "zzzz") == search([RULES], "the") == []


def test_every_rule_that_a_message_cites_is_found():
    source = "".join(path.read_text("utf-8") for path in (bundled.ROOT / "sheets").rglob("*.py"))
    cited = set(re.findall(r"\(rule: ([a-z ]+)\)", source))
    assert len(cited) > 8
    assert [name for name in cited if not first(name).startswith(name.replace(" ", "-"))] == []


@pytest.mark.parametrize("rule", KEYS)
def test_each_entry_is_whole_and_its_command_runs(sheets, rule):
    entry = RULES.entry(rule)
    assert entry.related
    assert "{" not in f"{entry.text}{entry.example}{entry.ours}"
    if entry.command:
        assert sheets(*shlex.split(entry.command)[1:])[::2] == (0, "")
