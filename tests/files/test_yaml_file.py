from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheets.errors import FileProblems
from sheets.files.text import read_text
from sheets.files.yaml_file import parse_yaml
from tests.builders import SHIP_TEXT, design, problems

FILE = Path("fleet.yaml")


def test_values_stay_as_typed_and_know_their_place():
    (tree,), *_ = parse_yaml("Name: No\nat: 0101\nTurn Rate:  1.10\n", FILE)
    assert tree == {"name": "No", "at": "0101", "turn": "1.10"}
    assert str(tree["turn"].place) == "fleet.yaml:3:13"


def test_anchors_and_merge_keys():
    (tree,), found, _ = parse_yaml("a: &gun {x: 1, y: 2}\nb: {y: 3, <<: *gun}\n", FILE)
    assert (tree["b"], found) == ({"x": "1", "y": "3"}, [])


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1252"])
def test_encodings(tmp_path, encoding, ending):
    path = tmp_path / "ship.yaml"
    path.write_bytes(f"name:\xa0Déjà – Vu{ending}hull: 3{ending}".encode(encoding))
    assert parse_yaml(read_text(path), path).documents == [{"name": "Déjà – Vu", "hull": "3"}]


def test_empty_documents_and_keys_are_passed_over():
    assert design(f"---\n{SHIP_TEXT}weapons:\nnotes: ~\n---\n").weapons == ()


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("", "0:0: The file is empty"),
        ("# nothing yet\n", "0:0: The file is empty"),
        ("just some words", "1:1: Expected a ship, but found 'just some words'"),
        ("- a\n- b\n", "1:1: Expected a ship, but found a list"),
        ("weapons:\n\t- gun\n", "2:1: This line has a tab"),
        ("name: Mk II: Refit\n", "1:12: Text with a colon"),
        ("name: A\nhull 20\narmor: 8\n", "2:1: This line needs a colon"),
        ("name: A\n  hull: 20\n", "2:7: This line is indented too far"),
        ("a:\n    b: 1\n  c: 2\n", "3:3: This line does not line up"),
        ("specials: [ccia\nhull: 20\n", "1:11: This [ is not closed"),
        ('name: "Atlas\nhull: 20\n', '1:7: This " is never closed'),
        ('picture: "C:\\ships\\a.png"\n', "1:10: A backslash"),
        ('name: "\\e[31m"\n', "1:7: A backslash here makes a character"),
        (SHIP_TEXT + "class: Hull #75\n", "6:8: '#75' would be lost"),
        (SHIP_TEXT + "-----\n" + SHIP_TEXT, "6:1: The line between two ships is exactly three dashes"),
        ("weapons:\n  -name: A\n   damage: d6\n", "2:1: Put a space after the dash"),
        ('picture: "C:\\Users\\me"\n', "A backslash"),
        (SHIP_TEXT + "side: cylno\n", "Did you mean 'cylon'?"),
        (SHIP_TEXT + "notes: שלום\n", "6:8: notes: Right-to-left"),
        ("name: *star\n", "1:7: Text that starts with * needs quotes"),
        ("a: &a [*a]\n", "1:8: Text that starts with * needs quotes"),
        ("name: {{ 7*7 }}\n", "1:7: Text that starts with { or ["),
        ("name: a\0b\n", "1:8: This is not plain text"),
        (SHIP_TEXT + "Armour: 9\n", "6:1: 'Armour' is given twice, here and on line 3"),
        (
            SHIP_TEXT + "class: [bold]\n",
            "6:8: class: Expected text, but found a list. If that is meant as text, put quotes",
        ),
        (SHIP_TEXT + "weapons: [Rail Gun]\n", "6:11: weapons: Expected a weapon"),
        ("[" * 100_000, "the limit is 40 levels"),
        ("#" * 2_000_001, "the limit is 2 MB"),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30)), "200,000 values"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_file_gets_one_clear_line(text, says):
    (problem,) = problems(text)
    assert says in problem
    assert "\n" not in problem


KEYS = "name kind game hull speed weapons specials hangar extends refit add remove craft launches rules arcs picture <<"
VALUES = st.recursive(
    st.sampled_from(["", "1", "viper", "galactica", "Atlas", "2d6", "fighter", "a.yaml", "ccia", "x" * 300]),
    lambda inner: (
        st.lists(inner, max_size=2).map(lambda items: f"[{', '.join(items)}]")
        | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=3).map(
            lambda keys: "{" + ", ".join(f"{key}: {value}" for key, value in keys.items()) + "}"
        )
    ),
    max_leaves=6,
)


@settings(max_examples=250)
@given(st.dictionaries(st.sampled_from(KEYS.split()), VALUES, min_size=1, max_size=4), st.booleans())
def test_any_shape_gives_one_line_problems_and_no_crash(keys, extends):
    keys = {"extends": "galactica"} | keys if extends else keys
    found = problems("".join(f"{key}: {value}\n" for key, value in keys.items()))
    assert all("\n" not in problem for problem in found)


@given(st.text("ab:-[]{},&*!|>'\"#%@\\ \t\n?<"))
def test_any_text_gives_a_tree_or_our_own_error(text):
    try:
        outcome = parse_yaml(text, FILE).documents
    except FileProblems as error:
        outcome = error.problems
    assert outcome
