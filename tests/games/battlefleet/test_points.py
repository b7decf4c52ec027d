"""What the formula makes of a design."""

import pytest

from sheets.games.battlefleet.points.measures import measures_of
from sheets.games.battlefleet.points.prices import unrounded
from tests.builders import CAPITALS, FIGHTER, GUN, bundled, design, pages_of, ship
from tests.measure import words

FLAK = {"name": "Flak", "damage": "3d10", "rules": "reactive fire"}
LAUNCHER = {"name": "Launcher", "launches": "cylon-missile"}


def points(**keys):
    return ship(**{"hull": 40, "weapons": [GUN | {"count": 4}]} | keys).worth().number


def test_the_plain_cruiser_sets_the_scale():
    gun = {"name": "Gun", "count": 4, "arcs": "turret", "to_hit": "2d10", "damage": "2d12"}
    assert points(weapons=[gun], troops="marines") == 100


def test_a_gun_is_measured_by_its_exact_odds():
    """It hits 8 times in 10 up to range 5, and 3 up to range 10. A d9 deals 0.6, 0.3 and 0.1 to Armor 7, 8 and 9."""
    measures = measures_of(ship(weapons=[GUN | {"to_hit": "1d10", "damage": "1d9"}]).state())
    assert measures.guns == pytest.approx((0.8 / 3, 0.3 / 3, 0, 0, 0))
    assert measures.all_round == 1 / 4


@pytest.mark.parametrize(
    "better",
    [
        {"hull": 44},
        {"armor": 9},
        {"speed": 3},
        {"turn": 2},
        {"weapons": [GUN | {"count": 5}]},
        {"weapons": [GUN | {"count": 4, "arcs": "turret"}]},
        {"weapons": [GUN | {"count": 4, "rules": "re-roll to hit"}]},
        {"weapons": [GUN | {"count": 4}, FLAK]},
        {"weapons": [GUN | {"count": 4}, LAUNCHER]},
        {"hangar": [{"craft": "viper", "squadrons": 2}]},
        {"specials": "ccia"},
    ],
    ids=str,
)
def test_a_better_ship_costs_more(better):
    plain = {"hull": 40, "weapons": [GUN | {"count": 4}]}
    assert unrounded(ship(**plain | better).state()) > unrounded(ship(**plain).state())


def test_a_ship_twice_the_size_costs_about_twice_as_much():
    assert 1.9 < points(hull=80, weapons=[GUN | {"count": 8}]) / points() < 2.4


@pytest.mark.parametrize("name", CAPITALS)
def test_each_box_of_damage_lowers_the_points_until_the_wreck_has_none(name):
    built = bundled(name)
    worths = [built.worth(built.condition(damage)).number for damage in range(built.hull + 1)]
    assert worths == sorted(worths, reverse=True)
    assert worths[0] > worths[built.hull // 2] > worths[-1] == 0


def test_lost_weapons_and_squadrons_lower_the_points():
    def worth(**condition):
        (force,) = design({"name": "T", "forces": [{"ship": "galactica", "condition": condition}]}).forces
        return force.ship.worth(force.starting_condition).number

    whole = bundled("galactica").worth().number
    assert worth(weapons_destroyed=[1, 2]) < whole
    assert worth(squadrons_lost={"Viper": 2}) < whole


def test_a_squadron_is_worth_what_it_adds_to_the_plain_cruiser():
    gun = {"name": "Gun", "count": 4, "arcs": "turret", "to_hit": "2d10", "damage": "2d12"}
    carrier = points(weapons=[gun], troops="marines", hangar=[{"craft": "viper", "squadrons": 1}])
    assert bundled("viper").worth().number == carrier - 100


def test_an_unarmed_squadron_still_costs_a_point():
    assert design(FIGHTER).worth().number == 1


def test_sheets_and_cards_mark_the_formula_as_ours_and_a_file_wins():
    assert f"{bundled('galactica').worth().number} unofficial points" in words(pages_of(bundled("galactica")))
    assert "unofficial points a launcher" in words(pages_of(bundled("cylon-missile")))
    sheet = words(pages_of(ship(points=77)))
    assert "77 points" in sheet
    assert "unofficial points" not in sheet


def boarders(speed):
    craft = FIGHTER | {"defense": 8, "speed": speed, "specials": "boarding party"}
    return ship(craft, hull=15, hangar=[{"craft": "Wasp", "squadrons": 12}])


def turrets(count, to_hit, **keys):
    return ship(weapons=[GUN | {"count": count, "arcs": "turret", "to_hit": to_hit, "damage": "3d12"}], **keys)


def test_a_frail_ship_pays_for_its_first_shots():
    """It beats a Command Basestar more often than not."""
    assert turrets(40, "2d12", hull=1, armor=1).worth().number > bundled("command-basestar").worth().number


def test_reach_has_its_price():
    """Two of them nearly always beat a Basestar."""
    assert 2 * turrets(4, "4d12", hull=20, armor=7).worth().number > 1.5 * bundled("basestar").worth().number


def test_fast_boarders_have_their_price():
    """They nearly always take Pegasus."""
    assert boarders(speed=30).worth().number > bundled("pegasus").worth().number > boarders(speed=6).worth().number


@pytest.mark.parametrize("armor", [4, 8, 11])
@pytest.mark.parametrize("hull", [3, 150])
def test_more_weapons_or_squadrons_never_lower_the_price_of_any_usual_ship(hull, armor):
    prices = [
        points(hull=hull, armor=armor, weapons=weapons, hangar=hangar)
        for weapons, hangar in (
            ([GUN], []),
            ([GUN, LAUNCHER], []),
            ([GUN, LAUNCHER], "12 Vipers"),
            ([GUN | {"count": 19}, LAUNCHER], "12 Vipers"),
        )
    ]
    assert prices == sorted(set(prices))


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"armor": 12}, "It has Armor 12"),
        ({"hull": 1500}, "It has 1,500 hull"),
        ({"weapons": [GUN | {"count": 41}]}, "It has 41 weapons"),
        ({"hangar": "20 Vipers, 5 Raptors"}, "It has 25 squadrons"),
        ({"hangar": "1 Wasp"}, "A craft in its hangar has Defense 13"),
    ],
    ids=str,
)
def test_a_design_beyond_the_formula_has_no_points_and_says_why(keys, cause):
    far_out = ship(FIGHTER | {"defense": 13}, **keys)
    assert far_out.worth() is None
    assert far_out.why_unpriced().startswith(f"{cause}, and our formula holds only up to")


def test_every_cause_of_having_no_points_is_named():
    assert ship(armor=12, hull=300).why_unpriced().count("our formula holds only") == 2


def test_guns_that_hurt_only_thin_armor_are_not_free():
    small_guns = {"name": "Gun", "count": 10, "arcs": "turret", "to_hit": "3d12", "damage": "6d6"}
    assert ship(weapons=[small_guns]).worth().number > 2 * ship(weapons=[]).worth().number


def test_a_sheet_beyond_the_formula_prints_only_the_points_in_its_file():
    assert "points" not in words(pages_of(ship(armor=13)))
    assert "77 points" in words(pages_of(ship(armor=13, points=77)))
