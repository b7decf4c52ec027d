"""A campaign goes on with a ship that is beyond the points formula."""

import pytest

from sheets.campaign import spending
from tests.builders import bundled
from tests.campaigns import WAR, fought, start

WITH_A_ROCK = WAR.replace("ship: cylon-escort", "ship: Rock") + "---\n{name: Rock, extends: cylon-escort, armor: 13}"

pytestmark = pytest.mark.usefixtures("folder")


def test_its_repairs_cost_a_guess_and_the_players_are_told():
    state = fought(start(WITH_A_ROCK), Stalker={"damage": 12}).state
    ship = state.ship_named("stalker")
    assert spending.repair_of(ship, spending.loss_named(ship, "hull"), 12).price > 12
    assert spending.rough_prices(state, "Colonial") == []
    (warning,) = spending.rough_prices(state, "Cylon")
    assert warning.startswith("The prices for Stalker are only a guess. It has Armor 13")


def test_its_replacement_is_not_free():
    state = fought(start(WITH_A_ROCK), Stalker="wrecked").state
    assert spending.replacement_of(state, state.ship_named("stalker")).price > bundled("cylon-escort").worth().number
