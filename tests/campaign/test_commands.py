import json
from pathlib import Path
from urllib.request import urlopen

import pytest

from sheets.scenario.in_play.player_orders import EndBattle
from sheets.web.app import companion
from tests.campaigns import WAR, fought, record_of, start
from tests.played_battle import Played
from tests.secret_battle import owners_in, write_files
from tests.server import playing
from tests.web_client import Guest, filled, said

pytestmark = pytest.mark.usefixtures("folder")
PAGE = "/campaign/?name=my/small-war"


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        (
            "[Hunter, Stalker], budget",
            "[Hunter, Stalkr], budget",
            "No battle has a ship named 'Stalkr'. Did you mean 'Stalker'?",
        ),
        ("[Hunter, Stalker], budget", "[Hunter, Vigilant], budget", "'Vigilant' is listed twice"),
        ("win: Chase", "win: Chace", "Did you mean 'Chase'?"),
        ("  - Chase", "  - Opening", "is in the list twice"),
        ("  - Chase", "  - Chase\n  - rock-hunt", "is for sfb"),
        ("side: cylon, ships", "side: pirates, ships", "must be between the Colonials and the pirates side"),
        ("destroyer, name: Vigilant, at: 0510, facing: 3}", "monitor, name: Vigilant}", "has another design"),
        ("---", "---\n{name: More, fleets: [], battles: []}\n---", "A file can hold one campaign"),
    ],
)
def test_check_finds_a_campaigns_mistakes(sheets, old, new, says):
    Path("war.yaml").write_text(WAR.replace(old, new, 1))
    answer = sheets("check", "war.yaml")
    assert (answer.code, says in answer.err) == (1, True), answer.err


@pytest.mark.parametrize(
    ("words", "lost"),
    [
        ("repair galactica hull 5", {"hull": 7, "Viper": 2, "weapon 3": 1}),
        ("repair Galactica 5 hull", {"hull": 7, "Viper": 2, "weapon 3": 1}),
        ("repair galactica weapon 3", {"hull": 12, "Viper": 2}),
        ("repair galactica vipers", {"hull": 12, "weapon 3": 1}),
        ("repair galactica 1 viper squadron", {"hull": 12, "Viper": 1, "weapon 3": 1}),
    ],
)
def test_a_repair_is_typed_in_any_usual_way_and_can_be_taken_back(sheets, words, lost):
    hurt = {"damage": 12, "condition": {"weapons_destroyed": 3, "squadrons_lost": {"Viper": 2}}}
    before = fought(start(), Galactica=hurt).events
    assert sheets("campaign", "war.yaml", *words.split()).code == 0
    assert record_of().state.ship_named("galactica").lost == lost
    sheets("campaign", "undo", "war.yaml", "--yes")
    assert record_of().events == before


def test_a_campaign_stands_for_its_next_battle(sheets):
    fought(start(), Hunter="lost", Galactica={"damage": 25})
    ships = {each["name"]: each["points"] for each in json.loads(sheets("points", "war.yaml", "--json").out)["ships"]}
    assert ("Hunter" in ships, ships["Galactica"] < 250) == (False, True)
    assert "hull 25" in " ".join(sheets("odds", "blast", "--distance", 1, "--at", "war.yaml:galactica").out.split())
    balance = json.loads(sheets("balance", "war.yaml", "--battles", 2, "--jobs", 1, "--json").out)
    assert [each["name"] for each in balance["ships"]] == list(ships)


def test_a_simulation_counts_every_run(sheets):
    start()
    answer = json.loads(sheets("campaign", "war.yaml", "simulate", "--runs", 4, "--seed", 1, "--json").out)
    assert sum(answer["wins"].values()) + answer["stalemates"] == answer["runs"] == 4


def test_a_guest_can_look_but_only_the_host_can_spend_and_a_double_tap_spends_once():
    fought(start(), Galactica={"damage": 12})
    host = Guest(companion(Path()))
    guest = Guest(host.app)
    guest.client.environ_base["REMOTE_ADDR"] = "192.168.1.21"
    page = host.page(PAGE)
    address, form = page.select_one(".fleet button")["formaction"], filled(page.select_one("#spend"))
    assert ("Down 12 hull." in said(guest.page(PAGE), ".fleet p"), guest.page(PAGE).select("button")) == (True, [])
    guest.page(address, form, 403)
    host.page(address, form)
    assert "done already" in said(host.page(address, form), ".problem")[0]
    assert record_of().state.ship_named("galactica").lost == {"hull": 11}


def test_the_companion_starts_the_next_battle_with_the_damage(monkeypatch):
    monkeypatch.setattr("sheets.campaign.forecast._FOR_PLANS", 0)
    fought(start(), Galactica={"damage": 12})
    host = Guest(companion(Path()))
    page = host.page("/play", filled(host.page(PAGE).select_one(".new-battle"), {"way": "sheets"}))
    assert "1 Galactica 38/50" in said(page, ".roster li")
    assert "battle 2 of Small War. As the fleets now stand" in said(page, "#briefing")[0]


def test_a_campaign_tells_no_secret_of_its_battles(sheets):
    write_files(".")
    text = Path("trap.yaml").read_text().replace("forces:", "allies: {Zqthird Raiders: Cylon}\nforces:")
    Path("trap.yaml").write_text(text)
    start(
        "name: Small War\nbattles: trap\n"
        "fleets: [{side: colonial, ships: Galactica}, {side: cylon, ships: [Basestar, Zqcylon ambusher]}]"
    )
    for words in (
        "campaign war.yaml",
        "campaign war.yaml print",
        "campaign war.yaml --json",
        "campaign war.yaml repair ambush hull",
        "show war.yaml",
        "print war.yaml",
    ):
        answer = sheets(*words.split())
        assert (answer.code, owners_in(answer.out + answer.err)) == (2 if "repair" in words else 0, set())
    assert [owners_in(path.read_bytes()) for path in Path("output").iterdir()] == [set()] * 2
    host = Guest(companion(Path()))
    assert owners_in(str(host.page(PAGE))) == set()
    fought(record_of(), Zqcylon_ambusher="lost")
    assert "Zqcylon ambusher: Lost in Trap." in sheets("campaign", "war.yaml").out


def test_play_offers_its_campaign_and_goes_on_with_the_same_battle_the_next_day():
    start()
    played = Played("war.yaml", sheets_only=True)
    played.give(EndBattle("Colonial"))
    with playing("war.yaml") as (address, _), urlopen(address) as page:
        assert (address.endswith("/opening/"), "Record the result" in page.read().decode()) == (True, True)
