import pytest

from sheets.games.battlefleet.rules.position import Arc, Position
from sheets.hexes.facings import HOURS
from sheets.hexes.grid import Hex

BOW = Hex(10, 10)


@pytest.mark.parametrize(
    ("facing", "hexes", "target", "arc"),
    [
        (12, 1, Hex(11, 9), "F"),
        (12, 1, Hex(11, 10), "S"),
        (12, 1, Hex(9, 10), "P"),
        (1, 1, Hex(10, 9), "F"),
        (12, 2, Hex(11, 12), "S"),
        (12, 2, Hex(10, 12), "A"),
        (3, 2, Hex(6, 10), "A"),
    ],
)
def test_arcs(facing, hexes, target, arc):
    assert Position(BOW, facing, hexes).arc_of(target) == arc


@pytest.mark.parametrize(
    ("facing", "hexes", "covers", "launches"),
    [
        (12, 1, "1010", "0910 0911 1009 1011 1110 1111"),
        (12, 2, "1010 1011", "0911 1111"),
        (3, 2, "0910 0911 1010", "1009 1011"),
    ],
)
def test_footprint(facing, hexes, covers, launches):
    ship = Position(BOW, facing, hexes)
    assert sorted(map(str, ship.covers())) == covers.split()
    assert sorted(map(str, ship.launch_hexes())) == launches.split()


@pytest.mark.parametrize("facing", HOURS)
def test_a_battlestars_aft_arc_begins_with_one_hex_and_its_sides_match(facing):
    ship = Position(BOW, facing, 2)
    touching = set(ship.around())
    arcs = [ship.arc_of(each) for each in touching]
    assert arcs.count(Arc.AFT) == 1
    assert arcs.count(Arc.PORT) == arcs.count(Arc.STARBOARD) == 3
