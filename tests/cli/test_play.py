import json
from pathlib import Path

import pypdfium2
import pytest

from sheets.scenario.in_play import player_orders as orders
from tests.played_battle import Played
from tests.secret_battle import owners_in, write_files
from tests.server import playing


def text_of(path):
    return " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(Path(path).read_bytes()))


@pytest.mark.parametrize("sheets_only", [False, True])
def test_a_saved_battle_gives_its_ships_as_they_stand(sheets, sheets_only):
    played = Played("ragnar", sheets_only=sheets_only)
    played.mark("5", "hull", 21)
    played.mark("1", "weapon 2")
    file = played.open.path
    rolled = sheets(
        "roll", "volley", "--from", f"{file}:galactica", "--at", f"{file}:Hunter", "--range", 1, "--arc", "F"
    )
    assert "hull 39" in " ".join(rolled.out.split())
    assert "Gun 2 is destroyed" in rolled.out
    for name, words in ((f"{file}:hunter", ["HUNTER"]), (file, ["HUNTER", "PILGRIM"])):
        assert sheets("print", name, "-o", "now.pdf").code == 0
        assert all(each in text_of("now.pdf").upper() for each in words)


def test_a_plot_starts_from_where_the_ship_now_is(sheets):
    played = Played("first-contact")
    played.give(orders.Correct("1", {"at": "1010", "facing": "6", "velocity": "0"}))
    by_name = sheets("plot", "move", "--ship", f"{played.open.path}:vigilant", "--json")
    by_hand = sheets(
        "plot", "move", "--ship", "first-contact:vigilant", "--at", 1010, "--facing", 6, "--velocity", 0, "--json"
    )
    assert json.loads(by_name.out) == json.loads(by_hand.out)


def test_a_battle_on_sheets_is_told_and_reported(sheets):
    played = Played("hold-the-line", sheets_only=True)
    played.mark("1", "wounds", 3)
    played.give(orders.EndBattle("Cylon"))
    assert "the marks in “Wounds” go from 0 to 3" in sheets("replay", played.open.path).out
    assert json.loads(sheets("replay", played.open.path, "--json", "-o", "report.pdf").out)["winner"] == "Cylon"
    assert "The Cylons win, because the players agreed on that result." in text_of("report.pdf")


def test_a_saved_battle_keeps_its_secrets(sheets, folder):
    write_files(folder)
    file = Played("trap.yaml").open.path
    for line in (["print", file, "-o", "all.pdf"], ["replay", file], ["print", f"{file}:nobody"], ["show", file]):
        assert owners_in("".join(sheets(*line)[1:])) == set()
    sheets("print", file, "--for", "cylon", "-o", "cylon.pdf")
    assert [owners_in(Path(name).read_bytes()) for name in ("all.pdf", "cylon.pdf")] == [set(), {"cylon"}]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("play hold-the-line --computer cylon", "Only Colonial Battlefleet"),
        ("play ragnar --sheets-only --computer cylon --port 0", "only play on the map"),
        ("play ragnar --computer cylno", "Did you mean"),
        ("play ragnar --computer cylon=clever", "Unknown captain"),
        ("play gone.battle", "There is no saved battle"),
        ("play gone.battle --own-dice", "goes on as it was"),
        ("play galactica", "not a scenario"),
        ("roll shot --from gone.battle", "For one of its ships"),
    ],
)
def test_a_mistake_gets_one_line_and_starts_no_battle(sheets, line, message):
    answer = sheets(*line.split())
    assert (message in answer.err, answer.err.count("\n"), list(Path().iterdir())) == (True, 1, [])


def test_a_battle_goes_on_from_any_folder(folder):
    Played("first-contact").open.path.rename("Friday night.battle")
    with playing("Friday night.battle") as (address, _):
        assert address.endswith("/play/Friday%20night/")
