import pytest

from sheets.games.battlefleet.rules.movement import launches_that_hit, missile_steps
from sheets.games.battlefleet.rules.position import Arc, Position
from sheets.hexes.grid import Hex
from tests.builders import bundled, kit
from tests.measure import words
from tests.questions import plotted

SHIP = Position(Hex(10, 10), 12)


@pytest.mark.parametrize("ship", [SHIP, Position(Hex(10, 10), 1, hexes=2)])
def test_each_launch_starts_beside_the_ship_and_flies_into_the_target(ship):
    targets = [each for each in ship.bow.within(9) if ship.range_to([each])]
    ways = [(target, *way) for target in targets for way in launches_that_hit(ship, [target])]
    assert {ship.range_to([target]) for target, *_ in ways} == set(range(1, 8))
    for _, start, way in ways:
        assert ship.range_to([start]) == 1
        assert way in missile_steps(start, way.facing, straight=True)


def test_no_launch_runs_into_its_own_ship_or_leaves_its_arcs():
    assert launches_that_hit(SHIP, [Hex(10, 5)], [Arc.FORWARD])[0] == (Hex(10, 9), (Hex(10, 5), 12, 4))
    assert launches_that_hit(SHIP, [Hex(10, 5)], [Arc.AFT]) == []


@pytest.mark.parametrize(
    ("options", "ends"),
    [
        ("--speed 2 --turn 1 --velocity 2", ["1008"]),
        ("--speed 2 --turn 1 --velocity 0", ["1010"]),
        ("--max 4", ["1010"]),
    ],
)
def test_a_damaged_bridge_locks_heading_and_velocity(options, ends):
    moves = plotted(f"move --at 1010 --facing 12 --bridge {options}").answer["moves"]
    assert [(move["at"], move["facing"]) for move in moves] == [(end, 12) for end in ends]


def test_a_battles_reference_leaves_out_what_it_lacks():
    duel, fleets = (words(kit(bundled(name)).pages) for name in ("first-contact", "ragnar"))
    assert [(title in duel, title in fleets) for title in ("TWO-HEX SHIPS", "FIGHTERS")] == [(False, True)] * 2
