from fractions import Fraction

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheets.dice.dice import Dice
from sheets.dice.distribution import Distribution
from sheets.dice.sources import Typed, walk
from sheets.games.battlefleet.odds import fire as odds
from sheets.games.battlefleet.rules.damage import against_armor, against_defense
from sheets.games.battlefleet.rules.shot import Gun, shot

D = Dice.parse


def fire(gun, distance, armor, *dice):
    source = Typed(dice)
    result = shot(source, gun, distance, armor)
    assert source.left == []
    return result


def test_the_rulebooks_shot():
    result = fire(Gun(D("4d9"), D("2d12")), 13, 8, 3, 11, 6, 6, 9, 9)
    assert result[:3] == (True, 4, 1)
    assert [die.did for die in result.steps[-1].dice] == ["failed", "failed", "paired", "paired"]


@pytest.mark.parametrize(
    ("faces", "damage"), [([9, 9, 9, 9], (8, 2)), ([9, 9, 9, 0], (6, 1)), ([8, 9], (3, 0)), ([7, 7], (0, 0))]
)
def test_damage_and_pairs_against_armor_8(faces, damage):
    assert against_armor(faces, 8) == damage


def test_a_total_equal_to_the_range_hits_and_a_miss_rolls_no_damage():
    assert fire(Gun(D("d9"), D("2d12")), 13, 8, 6, 7, 8)[:3] == (True, 1, 0)
    assert fire(Gun(D("d9"), D("2d12")), 13, 8, 6, 6)[:3] == (False, 0, 0)


def test_only_a_miss_is_rolled_again_and_only_once():
    gun = Gun(D("d9"), D("2d12"), reroll_to_hit=True)
    assert fire(gun, 13, 8, 12, 1, 9).hit
    assert fire(gun, 13, 8, 1, 1, 12, 1, 9).hit
    assert not fire(gun, 13, 8, 1, 1, 2, 2).hit


def test_only_failed_damage_dice_are_rolled_again_and_only_once():
    gun = Gun(D("2d12"), reroll_damage=True)
    result = fire(gun, 0, 6, 5, 6, 6)
    assert result[:3] == (True, 2, 1)
    assert [die.before for die in result.steps[-1].dice] == [5, None]
    assert fire(gun, 0, 6, 5, 6, 1).damage == 1


GUNS = st.builds(
    Gun,
    st.sampled_from([D("d9"), D("2d6"), D("d12"), D("d6+d8")]),
    st.sampled_from([None, D("d8"), D("d9+2"), D("d6-2")]),
    st.booleans(),
    st.booleans(),
)


@settings(max_examples=30)
@given(GUNS, st.integers(1, 9), st.integers(1, 9))
def test_odds_equal_the_walk_through_the_rule(gun, distance, armor):
    walked = walk(lambda source: shot(source, gun, distance, armor)[:2])
    assert odds.hit_chance(gun, distance) == walked.chance(lambda result: result[0])
    assert odds.damage_odds(gun, distance, armor) == walked.map(lambda result: result[1])
    on_a_hit = walk(lambda source: shot(source, gun._replace(to_hit=None), distance, armor).damage)
    assert odds.mean_damage(gun, armor) == on_a_hit.mean()
    assert odds.penetration_chance(gun, armor) == on_a_hit.chance()


@pytest.mark.parametrize(("defense", "chance"), [(9, Fraction(61, 125)), (1, 1), (11, 0)])
def test_the_chance_that_3d10_kills(defense, chance):
    walked = walk(lambda source: against_defense(source.roll(D("3d10"), ""), defense))
    assert odds.kill_chance(D("3d10"), defense) == walked.chance() == chance


@pytest.mark.parametrize("armor", [5, 8, 9])
def test_icepool_agrees(armor):
    die = icepool.z(10).reroll(range(armor), depth=1).map(lambda face: max(0, face - armor + 1))
    expected = (2 @ icepool.d12 >= 13).if_else(4 @ die, 0)
    ours = odds.damage_odds(Gun(D("4d9"), D("2d12"), reroll_damage=True), 13, armor)
    assert ours.chances() == {damage: expected.probability(damage) for damage in expected}


def test_mean_turns_to_wreck():
    assert odds.mean_turns_to_wreck([Distribution.certain(4)], 9) == 3
    assert odds.mean_turns_to_wreck([Distribution.uniform([0, 1])], 5) == 10
    assert odds.mean_turns_to_wreck([Distribution.certain(0)], 5) is None
