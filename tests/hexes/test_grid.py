from math import atan2, degrees, dist

import pytest

from sheets.hexes.facings import HOURS, ahead, in_cone
from sheets.hexes.grid import Hex


def test_even_columns_sit_half_a_hex_lower():
    assert Hex(1, 1).centre() == (0, 0)
    assert Hex(2, 1).centre() == pytest.approx((3**0.5 / 2, 0.5))
    assert str(Hex(8, 10)) == "0810"


@pytest.mark.parametrize("start", [Hex(9, 9), Hex(10, 9)])
def test_distance_is_the_fewest_steps_between_touching_hexes(start):
    field = [Hex(column, row) for column in range(20) for row in range(20)]
    reached = {start}
    for steps in range(1, 6):
        reached |= {each for each in field if any(dist(each.centre(), other.centre()) < 1.01 for other in reached)}
        assert reached == {each for each in field if start.distance(each) <= steps} == set(start.within(steps))


def test_ahead_through_a_side_and_through_a_point():
    assert ahead(Hex(10, 10), 12) == (Hex(10, 9),)
    assert ahead(Hex(10, 10), 3) == (Hex(11, 10), Hex(11, 11))


@pytest.mark.parametrize("facing", HOURS)
def test_a_cone_is_30_degrees_each_way_with_its_edges(facing):
    start = Hex(10, 10)
    for target in set(start.within(7)) - {start}:
        across, down = (b - a for a, b in zip(start.centre(), target.centre(), strict=True))
        off = abs((degrees(atan2(across, -down)) - 30 * facing + 180) % 360 - 180)
        assert in_cone(start.way_to(target), facing) == (off < 30.001)
