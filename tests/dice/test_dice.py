from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheets.dice.dice import Dice, Die
from sheets.dice.distribution import Distribution, decimal, percent, total_of
from sheets.dice.sources import OutOfDice, SeededDice, TypedDice, enumerate_outcomes
from sheets.errors import UsageError


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("4d9", "4d9"),
        ("2D12", "2d12"),
        ("2 d 12", "2d12"),
        ("d12+d4", "1d12+1d4"),
        ("2D8 + 3", "2d8+3"),
        ("d6-1", "1d6-1"),
        ("2d6 − 1", "2d6-1"),
        ("3+2d8", "2d8+3"),
        ("-1 + d6", "1d6-1"),
        ("d10+2+d4", "1d10+1d4+2"),
        ("d6+3-1", "1d6+2"),
    ],
)
def test_notation(typed, written):
    assert str(Dice.parse(typed)) == written


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        *((each, "not dice") for each in ("4d9 please", "12", "1+2", "", "2d6 3", "2d6+", "2d6d6", "2d6+-1", "2d6 d4")),
        ("9999999d12", "60"),
        ("0d6", "no dice"),
        ("2d0", "unknown die"),
        ("2d6-d4", "subtracts dice"),
        ("d6+999+1", "the limit is 999"),
    ],
)
def test_what_is_not_dice_is_refused(typed, says):
    with pytest.raises(ValueError, match=says):
        Dice.parse(typed)


def test_a_d9_has_ten_faces_from_0():
    assert list(Die(9).faces) == list(range(10))
    assert total_of(Dice.parse("d9")).mean() == Fraction(9, 2)


def test_a_real_d10_is_read_for_the_die_that_it_stands_for():
    assert TypedDice([10, 0, 10, 0]).roll(Dice.parse("2d9+2d10"), "") == [0, 0, 10, 10]
    with pytest.raises(UsageError, match="d9 cannot show 11"):
        TypedDice([11]).roll(Dice.parse("d9"), "")


def test_typed_dice_say_what_is_still_to_throw():
    with pytest.raises(OutOfDice) as stop:
        TypedDice([3]).roll(Dice.parse("2d12+d4"), "to hit")
    assert (str(stop.value.needs), stop.value.purpose) == ("1d12+1d4", "to hit")


def test_a_seed_repeats_its_roll():
    dice = Dice.parse("60d9")
    assert SeededDice(7).roll(dice, "") == SeededDice(7).roll(dice, "") != SeededDice(8).roll(dice, "")
    assert set(SeededDice(7).roll(dice, "")) == set(range(10))


def test_the_walk_weighs_branches_of_different_lengths():
    def again_on_a_one(table):
        face = table.roll(Dice.parse("d2"), "").total
        return table.roll(Dice.parse("d3"), "").total * 10 if face == 1 else face

    assert enumerate_outcomes(again_on_a_one).chances() == {2: Fraction(1, 2)} | dict.fromkeys(
        (10, 20, 30), Fraction(1, 6)
    )


@given(st.lists(st.sampled_from([2, 4, 6, 9]), min_size=1, max_size=3), st.integers(-3, 3))
def test_totals_equal_the_walk(sides, bonus):
    dice = Dice(tuple(map(Die, sides)), bonus)
    assert total_of(dice) == enumerate_outcomes(lambda table: table.roll(dice, "").total) != Distribution.certain(0)


def test_totals_have_the_chances_that_players_know():
    ways = {3: 1, 4: 2, 5: 3, 6: 4, 7: 5, 8: 6, 9: 5, 10: 4, 11: 3, 12: 2, 13: 1}
    assert total_of(Dice.parse("2d6+1")).chances() == {total: Fraction(count, 36) for total, count in ways.items()}


def test_rounding_never_claims_certainty():
    chances = [0, Fraction(1, 999), Fraction(1, 8), Fraction(998, 999), 1]
    assert [percent(Fraction(chance)) for chance in chances] == ["0%", "<1%", "13%", ">99%", "100%"]
    assert [decimal(Fraction(*each)) for each in [(0, 1), (1, 50), (21, 4)]] == ["0.0", "<0.1", "5.3"]
