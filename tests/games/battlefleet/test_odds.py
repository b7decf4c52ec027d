"""Each direct calculation equals the walk through the real rule, and agrees with icepool."""

from fractions import Fraction

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheets.dice.dice import Die
from sheets.dice.sources import enumerate_outcomes
from sheets.games.battlefleet.odds.contests import boarding_odds, capture_chance
from sheets.games.battlefleet.odds.criticals import reactor_ever_explodes
from sheets.games.battlefleet.rules.contests import boarding
from tests.builders import GUN, ship
from tests.questions import question


def assert_odds_equal_the_walk(line, **ships):
    posed = question(line, **ships)
    odds = posed.odds()
    walked = enumerate_outcomes(lambda table: tuple(posed.roll(table).items())).map(lambda items: tuple(sorted(items)))
    assert sorted(odds) == [key for key, _ in next(iter(walked.weights))]
    for index, key in enumerate(sorted(odds)):
        assert odds[key].chances() == walked.map(lambda items, index=index: items[index][1]).chances(), key


def line(action, **options):
    """A strategy for a command line. An option drawn as None or False is left out."""

    def written(drawn):
        given_ = {
            key.replace("_", "-"): value for key, value in drawn.items() if value is not None and value is not False
        }
        return " ".join(
            [action, *(f"--{key}" if value is True else f"--{key} {value}" for key, value in given_.items())]
        )

    drawn = {key: st.sampled_from(values) for key, values in options.items()}
    return st.fixed_dictionaries(drawn).map(written)


# Small dice keep the walks short, and the rules take any.
EITHER, RATING, HULL = [False, True], [1, 2, 3, 4], [None, 1, 3]
STATE = {
    "damaged": [None, "flight", "bridge,reactor", "reactor"],
    "specials": [None, 0, 1],
    "weapons": [None, 0, 1],
    "no_hangar": EITHER,
}
LINES = {
    "shot": line(
        "shot",
        damage=["3d3", "d2+d4+d3", "d9"],
        armor=RATING,
        to_hit=[None, "d3", "d2+1"],
        range=RATING,
        reroll_to_hit=EITHER,
        reroll_damage=EITHER,
        hull=HULL,
    ),
    "pairs": line("shot", damage=["5d3", "2d2+2d4", "d9+d10+d3", "d2+d3+d2+d4"], armor=[1, 2, 3, 9]),
    "ciws": line("ciws", damage=["3d3", "d4+d2"], armor=RATING, choose=[1, 5], reroll_damage=EITHER, hull=HULL),
    "ciws at craft": line("ciws", damage=["2d9", "d4+d2"], defense=[1, 3, 9]),
    "flak": line("flak", flak=["2d4", "d3 --flak d9"], defense=[1, 4, 10], network=[0, 2]),
    "salvo": line(
        "salvo",
        missiles=[1, 2],
        defense=RATING,
        flak=[None, "d3"],
        network=[0, 1],
        damage=["2d2", "d3"],
        armor=RATING,
        reroll_damage=EITHER,
        hull=HULL,
    ),
    "strafe": line(
        "strafe",
        fighters=[1, 2],
        defense=RATING,
        flak=[None, "d2"],
        network=[0, 1],
        damage=["2d2"],
        armor=[1, 2, 3],
        hull=HULL,
    ),
    "dogfight": line(
        "dogfight", damage=["2d4"], defense=[2, 5], target_defense=RATING, target_damage=[None, "2d4"], net=EITHER
    ),
    "blast": line("blast", distance=[1, 2, 3], reactor=EITHER, armor=[1, 8, 13], hull=HULL),
    "blast at craft": line("blast", distance=[1, 2, 3], reactor=EITHER, defense=[7, 12]),
    "critical": line("critical", count=[0, 1, 2, 4], fires=[0, 2], **STATE),
    "effects": line("effects", fires=[0, 1, 2], reactor_rolls=[0, 1, 7], **STATE),
    "boarding": line(
        "boarding",
        attacker=["marines", "centurions"],
        defender=["marines", "centurions"],
        hull=[1, 5],
        boarders=[0, 1],
        casualties=[0, 2],
    ),
}


@pytest.mark.parametrize("kind", LINES)
@settings(max_examples=20)
@given(data=st.data())
def test_odds_equal_the_walk(kind, data):
    assert_odds_equal_the_walk(data.draw(LINES[kind]))


def test_the_larger_walks():
    assert_odds_equal_the_walk("infiltration --others 1")
    assert_odds_equal_the_walk("effects --fires 3 --specials 1 --weapons 1")
    guns = [GUN | {"to_hit": "d6", "damage": "d6"}, GUN | {"to_hit": "d8", "damage": "2d6"}]
    assert_odds_equal_the_walk("volley --from pair --armor 5 --range 5 --arc F --hull 3", pair=ship(weapons=guns))


@settings(max_examples=20)
@given(st.integers(1, 4), st.integers(0, 2), st.integers(0, 2), st.integers(1, 2))
def test_boarding_over_several_rounds_equals_the_walk(hull, boarders, casualties, rounds):
    fight = Die(3), Die(2), hull, boarders, casualties
    assert boarding_odds(*fight, rounds) == enumerate_outcomes(lambda table: boarding(table, *fight, rounds))


@settings(max_examples=20)
@given(st.integers(1, 9), st.integers(0, 3), st.integers(0, 3))
def test_the_chance_of_capture_is_the_mean_of_that_chance_after_a_walked_round(hull, boarders, casualties):
    dice = Die(3), Die(2)
    after = enumerate_outcomes(lambda table: boarding(table, *dice, hull, boarders, casualties, 1)).chances()
    later = {end: capture_chance(*dice, hull, end.boarders, end.casualties) for end in after}
    assert all(chance == end.captured for end, chance in later.items() if end.captured or not end.boarders)
    assert capture_chance(*dice, hull, boarders, casualties) == sum(after[end] * later[end] for end in after)


def test_known_figures():
    assert [reactor_ever_explodes(rolls) for rolls in (0, 4, 9)] == [Fraction(209, 324), Fraction(5, 6), Fraction(5, 6)]
    assert question("initiative").odds()["winner"].chances() == dict.fromkeys(("colonial", "cylon"), Fraction(1, 2))
    assert capture_chance(Die(10), Die(8), 12, 3, 0) == Fraction(3856625379494607959, 6746640616477458432)


def chances(die):
    return {outcome: die.probability(outcome) for outcome in die}


def test_icepool_agrees_on_a_large_pool():
    odds = question("shot --damage 14d12+6d12 --armor 6").odds()
    assert odds["damage"].chances() == chances(20 @ (icepool.d12 - 5).clip(0))
    assert odds["criticals"].chances() == chances((icepool.d12.pool(20).keep_outcomes(range(6, 13)) // 2).size())


def test_icepool_agrees_on_a_salvo_through_networked_flak():
    through = (icepool.d10 + 1).highest(3) < 9
    odds = question("salvo --missiles 6 --from basestar --at pegasus --network 1").odds()
    assert odds["through"].chances() == chances(6 @ through)
    assert odds["damage"].chances() == chances(6 @ through.if_else(3 @ (icepool.d12 - 8).clip(0), 0))


def test_icepool_agrees_that_one_infiltration_roll_serves_all_targets():
    expected = (2 @ icepool.d8 + 2).map(lambda attack: 4 @ (3 @ icepool.d6 < attack))
    assert question("infiltration --others 2 --targets 4").odds()["shut_down"].chances() == chances(expected)


def test_icepool_agrees_on_a_round_of_boarding():
    odds = question("boarding --attacker centurions --defender marines --hull 99 --boarders 9").odds()
    margin = icepool.d10 - icepool.d8
    assert [odds[key].chances() for key in ("casualties", "boarders")] == [
        chances(9 @ margin.clip(0)),
        chances(9 @ (margin >= 0)),
    ]
