import pytest

from sheets.paper.blocks import stack
from sheets.paper.pen import Pen, TextStyle
from sheets.paper.prose import prose_lines
from sheets.paper.shapes import marks
from tests.builders import FIGHTER, GUN, bundled, design, kit, pages_of, scenario, ship
from tests.measure import faults, find, words

STYLE = TextStyle(9)
LIST = "Score:\n- First\n- Second"
RULE = {"name": "Ours", "text": LIST}


def lines(text, **options):
    return [words(line) for line in prose_lines(Pen(), 500, (text, STYLE), **options)]


@pytest.mark.parametrize("keep_breaks", [False, True])
@pytest.mark.parametrize(
    ("text", "printed"),
    [
        *((f"Score:\n{mark} One\n{mark} Two", ["Score:", "• One", "• Two"]) for mark in "-*•"),
        ("Steps\n1. One\n2) Two", ["Steps", "1. One", "2) Two"]),
        ("- One that is\nwrapped\n- Two.\n  Also two.", ["• One that is wrapped", "• Two. Also two."]),
        ("Ours:\n- One: 5\nTheirs:\n- Two: 3", ["Ours:", "• One: 5", "Theirs:", "• Two: 3"]),
        ("A line that was\nwrapped by hand.", ["A line that was wrapped by hand."]),
        ("-1 to hit", ["-1 to hit"]),
    ],
)
def test_items_start_lines_and_wrapped_lines_run_together(text, printed, keep_breaks):
    assert lines(text, keep_breaks=keep_breaks) == printed


def test_a_number_that_ends_a_wrapped_sentence_starts_no_list():
    assert lines("She jumps on turn\n6. Stop her.", keep_breaks=False) == ["She jumps on turn 6. Stop her."]


def test_short_lines_of_notes_stay_apart():
    text = "Old\npainted: half\n1-2: A miss.\n3-6: A hit.\n\nThe end"
    assert lines(text) == text.split("\n")


def test_items_hang_from_their_markers_and_a_nested_one_is_set_further_in():
    block = stack(prose_lines(Pen(), 40, (f"9. {'word ' * 9}\n10. Ten\n    - Inner", STYLE)))
    lefts = [(mark.words, round(x + mark.x, 3)) for mark, x, _ in marks(block)]
    *outer, inner = (left for text, left in lefts if text[0].isalpha())
    assert (len(outer), len(set(outer)), faults(block)) == (4, 1, [])
    assert 0 < outer[0] < inner


def battle(**keys):
    return kit(scenario({"ship": "galactica"}, {"ship": "basestar"}, **keys)).pages


def cortex(name, **keys):
    return pages_of(design({"extends": f"cortex/{name}", "name": "Ours"} | keys))


def on_a_map(**keys):
    forces = [{"ship": "viper", "at": "0202", "facing": 3}, {"ship": "raider", "at": "0808", "facing": 9}]
    hexmap = {"kind": "map", "name": "Here", "columns": 10, "rows": 10} | keys
    return kit(design({"name": "Test", "map": "Here", "forces": forces}, hexmap)).pages


PLACES = {
    "victory": lambda: battle(victory=LIST),
    "briefing": lambda: battle(briefing=LIST),
    "special rule": lambda: battle(special_rules=[RULE]),
    "map notes": lambda: on_a_map(notes=LIST),
    "terrain": lambda: on_a_map(features=[{"type": "nebula", "at": "0505", "text": LIST}]),
    "ship notes": lambda: pages_of(ship(notes=LIST)),
    "ship rule": lambda: pages_of(ship(specials=[RULE])),
    "weapon rule": lambda: pages_of(ship(weapons=[GUN | {"rules": [RULE]}])),
    "craft notes": lambda: pages_of(design(FIGHTER | {"notes": LIST})),
    "cortex notes": lambda: cortex("viper", notes=LIST),
    "cortex trait": lambda: cortex("viper", traits=[RULE]),
    "cortex weapon": lambda: cortex("viper", weapons=[RULE | {"damage": "d6W"}]),
    "sfb notes": lambda: pages_of(bundled("sfb/galactica").model_copy(update={"notes": LIST})),
}


@pytest.mark.parametrize("place", PLACES)
def test_a_list_prints_as_one_wherever_a_player_can_write(place):
    pages = PLACES[place]()
    assert ([words(item) for item in find(pages, "list item")], faults(pages)) == (["• First", "• Second"], [])
