"""The manual's commands run, its files load and its figures are current."""

import re
import shlex
from pathlib import Path

import pytest

from docs.generate import generated
from sheets import __version__
from sheets.catalog.action_lookup import all_actions, all_plots

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(language):
    """A block that stands on two pages is given once."""
    found = [(page, re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)) for page in PAGES]
    pages = {block: page for page, each in found for block in each}
    return [pytest.param(block, id=page.stem) for block, page in pages.items()]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


@pytest.mark.parametrize("block", blocks("console"))
def test_commands_run(sheets, block):
    for line in block.splitlines():
        answer = sheets(*shlex.split(line, comments=True)[1:])
        assert (line, answer.code, re.sub(r"This is battle 1 of .*\n", "", answer.err)) == (line, 0, "")


@pytest.mark.parametrize("block", blocks("text"))
def test_examples_show_what_the_command_says(sheets, block):
    command, _, shown = block.partition("\n")
    assert sheets(*shlex.split(command.removeprefix("$ sheets "))) == (0, shown, "")


@pytest.mark.parametrize(("heading", "declared"), [("Action", all_actions), ("Question", all_plots)])
def test_the_players_pages_have_a_row_for_each_action_and_plot(heading, declared):
    text = "".join(prose(page) for page in PAGES if page.parent.name == "players")
    tables = "".join(re.findall(rf"^\| {heading} \|.*\n(?:\|.*\n)+", text, re.MULTILINE))
    assert sorted(re.findall(r"^\| `([a-z-]+)`", tables, re.MULTILINE)) == sorted(each.name for each in declared())


def test_every_option_that_the_players_pages_name_is_real():
    def options_in(text):
        return set(re.findall(r"(?<![\w-])--[a-z][a-z-]*", text))

    real = options_in((ROOT / "docs/players/commands.md").read_text("utf-8"))
    named = options_in("".join(page.read_text("utf-8") for page in PAGES if page.parent.name == "players"))
    assert named - real == set()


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


def links():
    """Yields each link within the project as its page, the file that it leads to, and its anchor, if any."""
    for page in PAGES:
        for link in re.findall(r'(?:\]\(|src=")(?!http)([^)"]+)', prose(page)):
            path, _, anchor = link.partition("#")
            yield page, page.parent / path if path else page, anchor


def anchors(page):
    """GitHub makes them from the headings: lower case, with no punctuation, and hyphens for spaces."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_lead_somewhere():
    found = list(links())
    assert found
    assert [f"{page.name}: {target}" for page, target, _ in found if not target.exists()] == []


def test_links_anchors_exist():
    found = [(page, target, anchor) for page, target, anchor in links() if anchor]
    assert found
    wrong = [f"{page.name}: {target.name}#{anchor}" for page, target, anchor in found if anchor not in anchors(target)]
    assert wrong == []
