import json
import re
import shlex
from pathlib import Path
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest

from sheets.catalog import registry
from sheets.catalog.action_lookup import all_actions, all_plots
from sheets.web.app import companion
from tests.web_client import Guest, filled, said

SHOT = "/resolve/shot?to-hit=2d12&range=13&damage=4d9&armor=8"
QUESTIONS = {
    "initiative": "",
    "shot": "from=galactica&at=basestar&weapon=3&range=9",
    "volley": "from=galactica&at=basestar&arc=forward&range=8",
    "ciws": "from=viper&at=basestar&choose=4",
    "flak": "from=galactica&at=raider",
    "salvo": "from=basestar&at=galactica&missiles=5",
    "strafe": "from=raider&at=galactica&fighters=3",
    "dogfight": "from=viper&at=raider",
    "blast": "at=galactica&distance=1",
    "critical": "at=galactica&count=3&damaged=flight&damaged=bridge",
    "effects": "at=galactica&damaged=reactor&fires=2",
    "boarding": "from=heavy-raider&at=galactica&boarders=3&rounds=2",
    "infiltration": "others=1&targets=2",
    "test": "from=cortex/cygnus&difficulty=hard",
    "contest": "from=cortex/commander&at=cortex/cylon-commander",
    "attack": "from=cortex/cygnus&at=cortex/mk1-basestar&weapon=2",
    "clash": "from=cortex/viper-squadron&at=cortex/raider-squadron",
    "jam-fire": "from=cortex/raptor&at=cortex/mk1-basestar",
    "jam-guidance": "from=cortex/raptor&at=cortex/early-raider",
    "jam-comms": "from=cortex/raptor",
    "damage-report": "at=cortex/cygnus&wounds=9",
    "cannon": "from=sfb/pegasus&range=3&energy=10",
    "scan": "from=sfb/galactica&turns=2",
}
PLOTS = {
    "range": ("first=0101&second=0505", "Range 6"),
    "arc": ("ship=galactica&at=1010&facing=3&target=1408", "range 4, in the forward arc"),
    "ship": ("ship=galactica&at=1010&facing=12", "1011"),
    "move": ("ship=galactica&at=1010&facing=3", "4 to 1408"),
    "missile": ("at=1010&facing=12&target=1005", "1005"),
    "launch": ("ship=destroyer&at=1407&facing=3&target=2005", "Launch into 1508"),
    "tunnel": ("ship=sfb/galactica&at=1010&facing=A", "1005"),
    "bank": ("at=1010&facing=A&from=1005", "ank 1"),
    "impulses": ("speed=2", "impulses 16 and 32"),
    "cannon": ("ship=sfb/pegasus&at=1010&facing=A&target=1005", "1005"),
}


def faces_on(page):
    return [int(each) for each in said(page, ".steps .die text")]


def test_the_home_pages_lead_to_every_action_and_plot(guest):
    links = {each["href"] for game in registry.GAMES for each in guest.page(f"/?game={game}").select(".tiles a")}
    declared = {f"/resolve/{each.name}" for each in all_actions()} | {f"/plot/{each.name}" for each in all_plots()}
    assert links == declared | {f"/resolve/dice?game={game}" for game in registry.GAMES}
    assert declared == {f"/resolve/{name}" for name in QUESTIONS} | {f"/plot/{name}" for name in PLOTS}


@pytest.mark.parametrize(("path", "declared"), [("resolve", all_actions), ("plot", all_plots)])
def test_a_form_has_a_field_for_every_option_of_the_command(guest, path, declared):
    for each in declared():
        query = QUESTIONS[each.name] if path == "resolve" else PLOTS[each.name][0]
        fields = {field["name"] for field in guest.page(f"/{path}/{each.name}?{query}").select("#question [name]")}
        options = {wanted.name for wanted in each.inputs} - {"bridge-repaired"}  # which is “Bridge out”, unticked
        assert fields - {"picked", "swap", "suggested"} == options
        assert said(guest.page(f"/{path}/{each.name}"), "main .problem") == []


@pytest.mark.parametrize("name", QUESTIONS)
def test_a_roll_is_the_command_lines_roll(guest, sheets, name):
    options = [word for pair in QUESTIONS[name].split("&") if pair for word in f"--{pair}".split("=")]
    told = json.loads(sheets("roll", name, *options, "--seed", 11, "--json").out)
    page = guest.page(f"/resolve/{name}?{QUESTIONS[name]}&seed=11")
    assert faces_on(page) == [die["face"] for step in told["steps"] for die in step["dice"]]
    assert said(page, ".verdict")[0][:25] == " ".join(told["summary"].split())[:25]
    links = [urlsplit(each["href"]).path for each in page.select(".next")]
    assert links == [f"/resolve/{shlex.split(each)[2]}" for each in told["next"]]


@pytest.mark.parametrize("name", QUESTIONS)
def test_sending_a_form_back_asks_the_same_and_every_follow_up_opens(guest, name):
    page = guest.page(f"/resolve/{name}?{QUESTIONS[name]}")
    assert page.select(".verdict" if name == "cannon" else "#answer .bar")
    sent = urlencode(list(filled(page.select_one("#question")).items(multi=True)))
    assert said(guest.page(f"/resolve/{name}?{sent}"), "#answer") == said(page, "#answer")
    for seed in range(8):
        for link in guest.page(f"/resolve/{name}?{QUESTIONS[name]}&seed={seed}").select(".next"):
            assert (link["href"], said(guest.page(link["href"]), "main .problem")) == (link["href"], [])


@pytest.mark.parametrize("name", PLOTS)
def test_plots(guest, name):
    query, answer = PLOTS[name]
    assert answer in said(guest.page(f"/plot/{name}?{query}"), "#answer")[0]


def test_the_bars_are_the_exact_odds(guest):
    page = guest.page(SHOT)
    assert said(page, ".named tr")[0] == "Hit 54.2%"  # 78 of 144
    assert page.select_one(".named .bar rect")["width"] == "54.2%"


def test_it_asks_for_each_handful_and_can_take_a_die_back(guest):
    page = guest.page(f"{SHOT}&dice=")
    assert (said(page, ".throw"), said(page, ".keypad a")) == (["Throw 2d12 to hit"], list(map(str, range(1, 13))))
    page = guest.page(guest.page(page.select_one("#face-3")["href"]).select_one("#face-11")["href"])
    assert (said(page, ".throw"), said(page, ".keypad a")) == (["Throw 4d9 damage"], list("0123456789"))
    assert said(guest.page(page.select_one("#undo")["href"]), ".throw") == ["Still to tap in: 1d12 to hit"]


def test_a_roll_has_an_address_of_its_own(guest):
    addresses = [guest.client.get(f"{SHOT}&roll=1").location for _ in range(5)]
    assert len({parse_qs(urlsplit(each).query)["seed"][0] for each in addresses}) > 1
    assert faces_on(guest.page(addresses[0])) == faces_on(guest.page(addresses[0])) != []


def test_a_battle_offers_its_own_ships_and_keeps_hidden_ones_out(guest):
    page = guest.page("/resolve/cannon?battle=rock-hunt")
    assert "Asteroid" not in page.text
    names = said(guest.page("/resolve/volley?battle=ragnar"), "#f-at option")
    assert "Galactica" in names
    assert "Pegasus" not in names


def changed(guest, address, **changes):
    """The question after a change in its form."""
    values = filled(guest.page(address).select_one("#question"), changes)
    return said(guest.page(f"{urlsplit(address).path}?{urlencode(list(values.items(multi=True)))}"), ".asked")[0]


def test_guns_are_chosen_one_by_one_from_those_that_bear(guest):
    volley = "/resolve/volley?from=galactica&at=basestar&arc=F&range=5&guns=1,3-4"
    page = guest.page(volley)
    assert [each["value"] for each in page.select("[name=guns]")] == list("12345678")
    assert [each["value"] for each in page.select("[name=guns][checked]")] == list("134")
    assert "guns 1,3-4" in changed(guest, volley)
    assert "guns 9-10" in changed(guest, volley, arc="aft")
    assert "rule: arcs" in said(guest.page(f"{volley}&arc=A"), "#answer .problem")[0]


def test_one_ships_numbers_do_not_pass_to_the_next(guest):
    shot = "/resolve/shot?from=galactica&at=pegasus&range=30&hull=5"
    assert changed(guest, shot, range="4").endswith("at range 4, 3d12 against armor 9, hull 5")
    assert changed(guest, shot, at="basestar").endswith("at range 30, 3d12 against armor 8, full hull 60")
    assert re.fullmatch("Pegasus.* at Galactica: .* hull 50", changed(guest, shot, swap=""))


def test_an_action_leads_back_into_the_turn_guide(guest):
    volley = guest.page("/turn/battlefleet/4?battle=ragnar").select_one(".tiles a")["href"]
    links = [each["href"] for each in guest.page(volley).select(".guide a")]
    assert links == ["/turn/battlefleet/4?battle=ragnar", "/turn/battlefleet/5?battle=ragnar"]


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("range=far", "“Range”: Expected a whole number"),
        ("dice=13", "13"),
        ("dice=x", "not a number on a die"),
        ("seed=-1", "whole number"),
        ("at=nobody", "No ship named 'nobody' is on offer."),
    ],
)
def test_a_slip_is_named(guest, query, message):
    assert message in said(guest.page(f"{SHOT}&{query}"), "#answer .problem")[0]


def test_steps_and_plot_points_stay_with_their_ship(guest):
    attack = "/resolve/attack?from=cortex/cygnus&at=cortex/mk1-basestar&weapon=2&steps=-2&plot-points=2"
    assert ["plot point" in changed(guest, attack, **change) for change in ({}, {"swap": ""})] == [True, False]


def test_a_swap_does_not_give_one_ships_dice_to_the_other(guest):
    page = guest.page("/resolve/dogfight?from=viper&at=viper-mk-vii&dice=9,2,3,1,1,1&swap=")
    assert (faces_on(page), said(page, ".throw")) == ([], ["Throw 3d10 attack"])


def test_undo_also_takes_back_the_dice_that_an_edit_left_spare(guest):
    hit = guest.page(f"{SHOT}&dice=3,11,2,5,9,9").main["data-address"]
    assert "dice=3&" in guest.page(f"{hit}&range=20&undo=1").main["data-address"]


@pytest.mark.parametrize("name", [*QUESTIONS, *PLOTS])
def test_every_ship_that_a_picker_offers_can_take_the_part(guest, name):
    paths = [f"/resolve/{name}?{QUESTIONS[name]}"] if name in QUESTIONS else []
    paths += [f"/plot/{name}?{PLOTS[name][0]}"] if name in PLOTS else []
    for path in (re.sub("&weapon=.|missiles=5", "", path) for path in paths):  # each ship supplies its own
        for picker in guest.page(path).select("#question select"):
            if (name, picker["name"]) == ("damage-report", "from"):  # it stands in for the other picker
                continue
            ships = [option["value"] for option in picker.select("optgroup option")]
            pages = {ship: guest.page(f"{path}&{picker['name']}={ship}") for ship in ships}
            assert ships or name == "bank"  # the only bundled ship with banks is a secret
            assert {ship: told for ship, page in pages.items() if (told := said(page, "#answer .problem"))} == {}


def test_a_raptor_is_not_offered_for_a_dogfight(guest):
    page = guest.page("/resolve/dogfight?battle=ragnar")
    assert said(page, "#f-from option") == ["Pick one", "Viper", "Raider", "Heavy Raider"]
    assert "Raptor" in said(page, "#f-at option")


def test_resolve_knows_a_ships_condition_and_a_tick_can_be_taken_away(folder):
    condition = "{weapons_destroyed: [3, 4], damaged: bridge}"
    Path("a.yaml").write_text(f"name: A\nforces: [{{ship: galactica, damage: 6, condition: {condition}}}]")
    guest = Guest(companion(folder))
    page = guest.page("/resolve/volley?from=a:galactica&at=boarding-action:bulwark&arc=F&range=5")
    assert [each["value"] for each in page.select("[name=guns]")] == list("125678")
    assert said(page, ".asked")[0].endswith("hull 34")
    critical = "/resolve/critical?at=a:galactica"
    assert "the bridge damaged" in changed(guest, critical)
    assert "no lasting damage" in changed(guest, critical, damaged=["none"])


def test_what_one_weapon_supplied_does_not_pass_to_the_next(guest):
    attack = "/resolve/attack?from=cortex/battlestar&at=cortex/mk1-basestar"
    assert changed(guest, f"{attack}&weapon=1", weapon="2") == said(guest.page(f"{attack}&weapon=2"), ".asked")[0]


@pytest.mark.parametrize(
    "question",
    [
        "effects?fires=7",
        "critical?count=9",
        "boarding?from=heavy-raider&at=galactica&boarders=7",
        "boarding?from=heavy-raider&at=galactica&hull=101",
        "boarding?from=heavy-raider&at=galactica&rounds=6",
        "shot?damage=4d8%2B3d12&armor=8",
        "salvo?missiles=31&defense=13&damage=4d6&armor=5",
        "salvo?missiles=1&defense=13&damage=1d6&armor=5&flak=13d6,12d6",
        "strafe?fighters=13&defense=13&damage=1d6&armor=5&flak=20d6",
    ],
)
def test_past_a_limit_on_odds_the_page_says_once_that_it_can_still_be_rolled(guest, question):
    page = guest.page(f"/resolve/{question}")
    told = ["There are no odds for this, because it has too many outcomes to count. You can still roll it."]
    assert said(page, "main .problem") == []
    assert said(page, ".note, .glance") == said(page, "#announcement") == told
    assert said(guest.page(f"/resolve/{question}&seed=1"), ".verdict")
