"""What is entered for a ship stays with it from page to page, and never passes to another."""

from pathlib import Path
from urllib.parse import urlencode

import pytest

from sheets.web.app import companion
from tests.web_client import Guest, filled, said

VOLLEY = "/resolve/volley?from=galactica&at=basestar&arc=F&range=5"
BURNING = """name: A
forces:
  - {ship: galactica, condition: {damaged: [flight, bridge, reactor], reactor_rolls: 2, fires: 7}}
  - {ship: basestar}
"""


class Player:
    def __init__(self, guest, address):
        self.guest, self.page = guest, guest.page(address)

    def enter(self, **changes):
        form = self.page.select_one("#question")
        values = filled(form, {name.replace("_", "-"): value for name, value in changes.items()})
        self.page = self.guest.page(f"{form['action']}?{urlencode(list(values.items(multi=True)))}")
        return self

    def tap(self, *labels):
        for label in labels:
            link = next(each for each in self.page.select("a[href]") if each.get_text().strip().startswith(label))
            self.page = self.guest.page(link["href"])
        return self

    def value(self, name):
        return filled(self.page.select_one("#question")).get(name, "")

    @property
    def asked(self):
        return said(self.page, ".asked")[0]


@pytest.fixture
def repaired(folder):
    Path("a.yaml").write_text(BURNING)
    return Player(Guest(companion(folder)), "/resolve/effects?battle=a&at=a:galactica").enter(damaged="none", fires="0")


def test_repairs_hold_in_the_next_tab(repaired):
    assert "no lasting damage" in repaired.tap("Critical").asked
    assert said(repaired.enter(dice="6").page, ".verdict") == ["Tick the reactor."]


def test_repairs_hold_for_the_critical_that_a_shot_scores(repaired):
    repaired.tap("One gun").enter(damage="4d9", armor="8", dice="2,5,9,9").tap("1 critical")
    assert "no lasting damage" in repaired.asked


def test_a_follow_up_does_not_bring_back_what_the_roll_repaired(guest):
    player = Player(guest, "/resolve/effects?at=galactica&damaged=bridge&damaged=flight&fires=1")
    rolls = (Player(guest, f"{player.page.main['data-address']}&seed={seed}") for seed in range(99))
    rolled = next(each for each in rolls if "Erase 1 fire" in each.page.text and each.page.select(".next"))
    assert "fire" not in rolled.tap("Next Game Effects").asked


def test_a_hull_outlasts_every_tab(guest):
    for tab in said(guest.page(VOLLEY), "#others a"):
        player = Player(guest, VOLLEY).enter(hull="9").tap(tab).enter().tap("Volley").enter(at="basestar")
        assert (tab, player.value("hull")) == (tab, "9")


def test_a_hull_stays_with_its_own_ship_until_it_is_cleared(guest):
    player = Player(guest, VOLLEY).enter(hull="9").tap("Missiles")
    assert player.value("hull") == "9"
    assert player.enter(at="pegasus").tap("Volley").value("hull") == ""
    assert player.enter(at="basestar").value("hull") == "9"
    assert player.enter(hull="").tap("Missiles").value("hull") == ""


def test_a_weapon_and_a_missiles_defense_stay_in_their_own_action(guest):
    player = Player(guest, "/resolve/salvo?from=basestar&at=galactica&damage=1d4&defense=5").tap("CIWS").enter(swap="")
    assert (player.value("damage"), player.value("defense")) == ("", "")
    player.enter(**{"from": "basestar", "at": "galactica"}).tap("Missiles")
    assert (player.value("damage"), player.value("defense")) == ("1d4", "5")


def test_values_pass_through_the_turn_guide_but_not_into_a_fresh_start(guest):
    player = Player(guest, f"{VOLLEY}&phase=4&hull=9").tap("Next:", "Next:", "Back", "Blast").enter(at="basestar")
    assert player.value("hull") == "9"
    assert player.tap("Resolve", "Any ships", "Blast").enter(at="basestar").value("hull") == ""


def test_a_place_follows_its_ship_through_the_plots(guest):
    player = Player(guest, "/plot/move?ship=galactica&at=1010&facing=3&velocity=5").tap("Arc")
    assert (player.value("at"), player.value("facing")) == ("1010", "3")
    assert player.tap("Missile’s reach").value("at") == ""
    assert player.enter(target_ship="galactica").value("target") == "1010"
    player.tap("Legal moves").enter(ship="galactica")
    assert (player.value("at"), player.value("velocity")) == ("1010", "5")


def test_wounds_follow_a_ship_to_other_actions_but_plot_points_do_not(guest):
    attack = "/resolve/attack?from=cortex/cygnus&at=cortex/mk1-basestar&wounds=3&target-wounds=5&plot-points=2"
    player = Player(guest, attack).tap("Clash")
    assert [player.value(name) for name in ("wounds", "target-wounds", "plot-points")] == ["3", "5", "0"]
    assert player.tap("Damage report").value("wounds") == "5"


def test_two_ships_of_one_design_keep_their_own_wounds(guest):
    player = Player(guest, "/resolve/attack?from=cortex/cygnus&at=cortex/cygnus&wounds=3&target-wounds=5").tap("Clash")
    assert (player.value("wounds"), player.value("target-wounds")) == ("3", "5")


def test_a_slip_does_not_block_a_form_that_has_no_field_for_it(guest):
    player = Player(guest, "/resolve/effects?at=galactica&fires=many").tap("Blast").enter(distance="1")
    assert said(player.page, "main .problem") == []
