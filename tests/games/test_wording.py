"""Numbers that players apply themselves, so that no roll or plot would show a slip in one."""

import pytest

from sheets.catalog import registry


@pytest.mark.parametrize(
    ("game", "rule", "words"),
    [
        ("battlefleet", "ciws", "Range 1,"),
        ("battlefleet", "ccia", "ship within 4 hexes"),
        ("battlefleet", "networked-computer-systems", "within 4 hexes"),
        ("battlefleet", "tactical-net", "within 4 hexes"),
        ("cortex", "dying", "takes 2 Wounds"),
        ("cortex", "nested-rounds", "fighters just 3 to"),
        ("cortex", "stun", "takes 2 rounds"),
        ("cortex", "lent-step", "lend 1 step"),
        ("cortex", "light", "loses 1 step"),
        ("cortex", "serious", "lose 2 steps"),
        ("sfb", "cannon-power", "At least 1 point"),
        ("sfb", "warp-tunnels", "open for 12 impulses"),
        ("sfb", "armor-repair", "only 10 boxes"),
        ("sfb", "armor-repair", "costs 2 energy"),
    ],
)
def test_a_rule_states_its_number(game, rule, words):
    entry = registry.rulebook(game).entry(rule)
    assert words in f"{entry.text} {entry.ours}"
