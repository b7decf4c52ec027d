"""A battle's own rules are found, and stand in the turn guide at their phases."""

from pathlib import Path

import pytest

from sheets.web.app import companion
from tests.rule_search.asking import ask
from tests.web_client import Guest, said

FEUD = """
name: Feud
special_rules:
  - {name: Solar wind, text: "During the ships move phase, push each ship one hex east. Missiles are not pushed."}
  - {name: Old grudge, text: <b>The Cylons</b> add 1 to initiative.}
  - {name: Jammed tubes, text: A ship may launch only one squadron a turn.}
  - {name: Tired pilots, text: Vipers move 2 hexes fewer.}
  - {name: Firewall, text: Nobody may infiltrate on turn 1.}
  - {name: Glare, text: Shots into the sun are at -2 to hit.}
  - {name: Omen, text: Somebody should read the prophecy aloud.}
forces: [{ship: ram, count: 2}, {ship: basestar}]
---
name: Ram
extends: destroyer
specials: [{name: Spiked prow, text: It is cast iron. A ship that it attacks takes 2d6 damage.}]
"""


@pytest.fixture(autouse=True)
def guest(folder):
    Path("feud.yaml").write_text(FEUD)
    return Guest(companion(folder))


@pytest.mark.parametrize(
    ("scenario", "question", "name"),
    [
        ("ragnar", "how do i jump away", "Escaping"),
        ("ragnar", "when may galactica leave", "Escaping"),
        ("ragnar", "can i shoot into the nebula", "The Storm"),
        ("ragnar", "what does the storm do", "The Storm"),
        ("ragnar", "i flew into the planet", "Ragnar"),
        ("ragnar", "what do the colonials need to win", "Victory"),
        ("ragnar", "how long do my missiles last", "Fuel"),
        ("boarding-action", "can bulwark move", "Dead in space"),
        ("boarding-action", "can missiles fly through asteroids", "The Belt"),
        ("hold-the-line", "how many jamming attempts do i get", "One jammer"),
        ("rock-hunt", "how do the cylons win", "Victory"),
        ("feud", "how much damage does the prow do", "Spiked prow"),
        ("ragnar", "when does warden arrive", "Arrivals"),
        ("feud", "solar wind", "Solar wind"),
        ("ragnar", "who wins initiative on a tie", "Roll Initiative"),
        ("ragnar", "how many spaces can my ship move", "Velocity and Turning"),
        ("boarding-action", "how do i put out a fire", "Fire in Space!"),
    ],
)
def test_a_battles_rule_answers_only_what_is_its_own(scenario, question, name):
    assert ask(question, scenario=scenario).best.rule.name == name


@pytest.mark.parametrize(
    ("question", "names"),
    [("how many squadrons can i launch", ["Jammed tubes"]), ("viper speed", ["Tired pilots"]), ("what is a d9", [])],
)
def test_a_battles_rule_is_shown_beside_the_rule_that_it_changes(question, names):
    assert [rule.name for rule in ask(question, scenario="feud").in_this_battle] == names


def test_a_house_rule_names_its_ships_and_its_sentence():
    found = ask("how much damage does the prow do", scenario="feud").best
    assert (found.source, found.lead) == ("House rule of Ram 1 and Ram 2", "A ship that it attacks takes 2d6 damage.")


@pytest.mark.parametrize(
    ("battle", "name", "phases"),
    [
        ("ragnar", "Escaping", [1]),
        ("ragnar", "Fuel", [5]),
        ("ragnar", "Victory", [8]),
        ("boarding-action", "The Belt", [3, 5]),
        ("feud", "Solar wind", [3]),
        ("feud", "Old grudge", [2]),
        ("feud", "Jammed tubes", [6]),
        ("feud", "Tired pilots", [7]),
        ("feud", "Firewall", [8]),
        ("feud", "Glare", [4, 8]),
        ("ragnar", "Arrivals", [1]),
        ("ragnar", "Anchorage", []),
        ("feud", "Omen", [1]),
        ("feud", "Spiked prow", [4]),
    ],
)
def test_the_turn_guide_shows_a_battles_rule_at_its_phases(guest, battle, name, phases):
    pages = {number: guest.page(f"/turn/battlefleet/{number}?battle={battle}") for number in range(1, 9)}
    assert [number for number, page in pages.items() if name in said(page, ".own-rules strong")] == phases


def test_the_companion_searches_the_picked_battle_and_keeps_its_text_as_text(guest):
    first = guest.page("/rules?battle=feud&q=does+the+grudge+help+the+cylons").select_one(".rule")
    assert said(first, "h2, strong") == ["Old grudge", "<b>The Cylons</b> add 1 to initiative."]
    assert said(guest.page("/rules?battle=feud&q=ram+armor"), ".facts p") == ["Ram 1 has Armor 7."]


def test_the_companion_searches_its_tabs_game_and_says_when_there_is_no_rule(guest):
    assert said(guest.page("/rules?game=cortex&q=initiative"), ".rule h2")[0] == "Commanders’ initiative"
    page = guest.page("/rules?q=tractor+beam")
    assert said(page, ".rule, .no-rule strong") == ["Colonial Battlefleet has no rule for tractor beams."]
