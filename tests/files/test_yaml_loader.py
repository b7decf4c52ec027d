"""A file means the same, and a mistake gets the same message, with libyaml and without it."""

import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from sheets import yaml_loader
from sheets.errors import FileProblems
from sheets.files.tree import DictNode, nodes_in
from sheets.files.yaml_editing import entries_in, with_entries
from sheets.files.yaml_file import parse_yaml

pytestmark = pytest.mark.skipif(not yaml.__with_libyaml__, reason="This PyYAML has no libyaml to compare with.")


def on_both(work, *arguments):
    """Returns what the work gives, which must be the same with both loaders."""
    results = []
    for loader in (yaml.CBaseLoader, yaml_loader.PythonLoader):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(yaml_loader, "Loader", loader)
            results.append(work(*arguments))
    assert results[0] == results[1]
    return results[0]


def read(text):
    """Gives the documents, the problems, and the place of each key and value."""
    try:
        documents, problems, _ = parse_yaml(text, Path("fleet.yaml"))
    except FileProblems as error:
        documents, problems = [], error.problems
    nodes = [node for document in documents for node in nodes_in(document)]
    keys = [key for node in nodes if isinstance(node, DictNode) for key in node.typed.values()]
    return documents, list(map(str, problems)), [each.place for each in nodes + keys]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("a:\tb\n", "b"),
        ("a\t: b\t\r\n", "b"),
        ("a: Rail\tGun\t# why\n", "Rail\tGun"),
        ("a: 'b'\t# why\n", "b"),
        ("a: b\n \t\n", "b"),
        ("a: one\t\n \ttwo\n\n three\n", "one two\nthree"),
        ("a: [b,\tc\t,\n\t'd'\t]\n", ["b", "c", "d"]),
        ("a: {b:\tc,\td: e}\t\n", {"b": "c", "d": "e"}),
        ("a: |\t# why\n  b\n  \tc\n", "b\n\tc"),
        ("a: >2-# why\n  b\n  c\n", "b c"),
        ("a: {text: Who goes there?, b: c ? d}\n", {"text": "Who goes there?", "b": "c ? d"}),
        ("a: [12:30, http://b.example/?c]\n", ["12:30", "http://b.example/?c"]),
        ("a: {b: , c:\n  }\n", {"b": "", "c": ""}),
        ("\ufeffa: [👩‍🚀 é,\t“b, c”,\xa0d]", ["👩‍🚀 é", "b, c", "d"]),
        ("%YAML\t1.2\n---\na: b\n...\n", "b"),
    ],
)
def test_a_file_means_the_same(text, value):
    assert on_both(read, text)[:2] == ([{"a": value}], [])


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("a:\n\t- b\n", "2:1: This line has a tab"),
        ("a:\n  -\tb\n", "2:4: This line has a tab"),
        ("a: [b\n\tc]\n", "2:1: This line has a tab"),
        ("a: |\n  \tb\n", "2:3: This line has a tab"),
        ("a: |\n  b\n \tc\n", "3:2: This line has a tab"),
        ("a:\tMk II: Refit\n", "1:9: Text with a colon"),
        ("a: Hull #75\t\n", "1:4: '#75' would be lost"),
        ("a: {b:, c: d}\n", "1:6: Text with a colon"),
        ("a: {b: c, d:[e]}\n", "1:12: Text with a colon"),
        ("a: [b, ?, c]\n", "1:4: This [ is not closed"),
        ("a: b\nhull 20", "2:1: This line needs a colon"),
        ("a: b\n{c", "2:1: This { is not closed"),
        ("a: b\n]\nc: d\n", "2:1: This line does not line up"),
        ('a: "\\ud83d\\ude80"\n', "1:4: A backslash"),
        ('a: "\\UFFFFFFFF"\n', "1:4: A backslash"),
        ("a: @b\n", "1:4: This is not valid YAML"),
        ("%note\n---\na: b\n", "1:6: This is not valid YAML"),
        ("a: " + "[" * 100, "1:43: This is nested too deeply"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_gets_the_same_message(text, says):
    (problem,) = on_both(read, text)[1]
    assert says in problem


PIECES = ["a", "b: ", "- ", "\n  ", "---\n", "\r\n", "|\n  a\n", *"\t\n ?:,[]{}#&*>'\"“”é🚀"]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_is_read_alike(text):
    on_both(read, text)


def test_an_edit_keeps_the_other_lines_as_typed():
    text = "name:\t🚀 Atlas\t# ours\nguns: [{name: 🚀 Why?,\tdamage: d6}]  # old\nhull: 20\t\n"
    (entry,) = entries_in(text)
    entry["guns"][0]["damage"] = "d8"
    assert on_both(with_entries, text, [entry]) == text.replace("d6", "d8")


def test_libyaml_is_used_only_where_it_is_installed():
    code = "import sys; sys.modules['yaml._yaml'] = None; from sheets.yaml_loader import Loader; print(Loader.__name__)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "PythonLoader"
    assert yaml_loader.Loader is yaml.CBaseLoader
