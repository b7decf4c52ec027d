import shlex

import pytest

from sheets.actions.inputs import flag, hex_number, number, single
from sheets.cli.action_options import texts_by_input

INPUTS = [
    hex_number("start", "From here.", positional=True),
    number("steps", "How far.", -9, 9),
    number("armor", "How thick.", 0, 9),
    single("output", "Where to.", str, "PATH"),
    flag("json", "Answer in JSON."),
]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("--steps=1", {"steps": ["1"]}),
        ("--steps -2", {"steps": ["-2"]}),
        ("--armor 1 --armour=2", {"armor": ["1", "2"]}),
        ("-o a=b.pdf -oc.pdf --output=d=e.pdf", {"output": ["a=b.pdf", "c.pdf", "d=e.pdf"]}),
        ("--json 0101 --steps 1", {"json": ["yes"], "start": ["0101"], "steps": ["1"]}),
        ("--output -h -- --json", {"output": ["-h"], "start": ["--json"]}),
    ],
)
def test_ways_to_type_an_option(typed, expected):
    assert texts_by_input(INPUTS, shlex.split(typed)) == expected


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("--armr=8", "Unknown option '--armr'. Did you mean '--armor'?"),
        ("-armor 8", "Unknown option '-armor'. Did you mean '--armor'?"),
        ("--zzz", "Unknown option '--zzz'. Add --help to see the options."),
        ("--json=1", "--json takes no value."),
        ("--seed", "--seed needs a value: Repeat an earlier random roll, by the seed number that it showed."),
        ("--armor 8 9", "Did not expect '9'. Add --help to see the options."),
    ],
)
def test_wrong_usage_gets_one_line(sheets, typed, message):
    assert sheets("roll", "shot", *shlex.split(typed)) == (2, "", f"{message}\n")


@pytest.mark.parametrize("option", ["-h", "--help"])
def test_help_lists_each_spelling(sheets, option):
    code, out, _ = sheets("roll", "shot", "--range", 3, option)
    assert code == 0
    assert out.startswith("Usage: sheets roll shot [OPTIONS]\n")
    options = [line.split("  ")[1] for line in out.splitlines() if line.startswith("  -")]
    assert {"--armor, --armour N", "--at SHIP", "--json"} <= set(options)
