"""The manual's commands run, its files load and its figures are current."""

import re
import shlex
from pathlib import Path

import pytest

from docs.generate import generated
from sheets import __version__
from sheets.catalog.action_lookup import all_actions, all_plots, game_of
from sheets.games.battlefleet.odds.turns_to_wreck import turns_to_wreck
from tests.builders import bundled

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    found = [(page, re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)) for page in PAGES]
    return [pytest.param(block, id=page.stem) for page, each in found for block in each]


@pytest.mark.parametrize("block", blocks("console"))
def test_commands_run(sheets, block):
    for line in block.splitlines():
        answer = sheets(*shlex.split(line, comments=True)[1:])
        assert (line, answer.code, answer.err) == (line, 0, "")


@pytest.mark.parametrize("block", blocks("text"))
def test_examples_show_what_the_command_says(sheets, block):
    command, _, shown = block.partition("\n")
    assert sheets(*shlex.split(command.removeprefix("$ sheets "))) == (0, shown, "")


def test_each_games_page_has_every_action_and_option():
    for declared in (*all_actions(), *all_plots()):
        name = game_of(declared).replace("battlefleet", "at-the-table")
        page = (ROOT / f"docs/{name}.md").read_text("utf-8")
        assert f"| `{declared.name}" in page
        assert [each.name for each in declared.inputs if not each.positional and str(each) not in page] == []


@pytest.mark.parametrize("block", blocks("yaml"))
def test_files_load(sheets, block):
    Path("example.yaml").write_text(block, "utf-8")
    assert sheets("check", "example.yaml")[::2] == (0, "")


def test_the_command_reference_and_the_schema_are_current():
    stale = [name for name, text in generated().items() if (ROOT / "docs" / name).read_text("utf-8") != text]
    assert stale == [], "Run: make docs"


def test_the_changelog_starts_with_this_version():
    assert re.search(r"^## (.*)", (ROOT / "CHANGELOG.md").read_text("utf-8"), re.MULTILINE)[1] == __version__


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in PAGES if page.stem != "README" and f"{page.name})" not in readme] == []


def test_links_lead_somewhere():
    pattern = re.compile(r'(?:\]\(|src=")(?!http|#)([^)#"]+)')
    links = [page.parent / link for page in PAGES for link in pattern.findall(page.read_text("utf-8"))]
    assert links
    assert [link for link in links if not link.exists()] == []


def test_the_balance_table_is_current_and_within_four_to_eight_turns():
    rows = re.findall(r"\| `(\S+)` \| `(\S+)` \| (\S+) \| (\S+) \|", (ROOT / "docs/fleet.md").read_text("utf-8"))
    assert len(rows) >= 7
    for one, other, *stated in rows:
        turns = [
            round(turns_to_wreck(bundled(a).state(), bundled(b).state()), 1) for a, b in ((one, other), (other, one))
        ]
        assert turns == list(map(float, stated))
        assert all(4 <= each <= 8 for each in turns)
