"""No program plays this game, so these hold the figures that each battle was built around.

Shots count every point of power. Life support and fire control, which the base game prices, only make them weaker.
"""

from itertools import count, permutations
from math import ceil

import pytest

from sheets.fate import Fate
from sheets.games.sfb.rules.cannon import fire_cannon, line_of_fire
from sheets.games.sfb.rules.movement import impulses_moved
from sheets.games.sfb.rules.numbers import IMPULSES, TUNNEL_COUNTDOWN
from sheets.hexes.grid import Hex
from sheets.kit.tables_and_counters import counters_for
from sheets.scenario.battle import Battle
from sheets.scenario.in_play.player_orders import GoToPhase, Refused
from tests.builders import bundled
from tests.played_battle import Played
from tests.questions import plotted, rolled

ONE_SHOT, ESCAPE = bundled("one-shot"), bundled("last-ship-through")
PEGASUS, HAMMER, ANVIL = ONE_SHOT.forces
GALACTICA, *LINERS, HOUND, HUNTSMAN = ESCAPE.forces
MOUTH = Hex(36, 12)


def best_shot(force, distance):
    """Gives the most damage in one turn, at any speed, to a target this far off. It supposes perfect aim."""
    ship = force.ship
    energies = {speed: ship.state().most_energy - ceil(speed * ship.move_cost) for speed in range(IMPULSES)}
    return max(fire_cannon(ship.cannon, max(0, distance - speed), left).damage for speed, left in energies.items())


def arrival(liner, hexes):
    """Gives the turn and the impulse on which it has gone so far at its top speed."""
    moves = impulses_moved(int(liner.ship.boxes("warp") / liner.ship.move_cost))
    turns, move = divmod(hexes - 1, len(moves))
    return turns + 1, moves[move]


@pytest.mark.parametrize(("distance", "energy"), [(10, 52), (1, 35)])
def test_the_briefing_gives_the_energy_that_destroys_a_baseship(distance, energy):
    shots = (rolled(f"cannon --from pegasus --range {distance} --energy {each}") for each in count(energy - 1))
    assert next(shots).result["damage"] < HAMMER.ship.strength <= next(shots).result["damage"]
    assert f"{energy} " in ONE_SHOT.briefing
    assert f"only {PEGASUS.ship.state().most_energy}" in ONE_SHOT.briefing


def test_no_ship_starts_in_a_line_of_fire():
    for one, other in permutations(ONE_SHOT.forces, 2):
        assert other.at not in line_of_fire(one.at, one.facing, one.ship.cannon)


def test_no_charge_on_the_first_turn_destroys_a_ship_that_holds_back():
    distances = [PEGASUS.at.distance(each.at) for each in (HAMMER, ANVIL)]
    assert distances == [26, 26]
    assert (best_shot(PEGASUS, 26), HAMMER.ship.strength) == (152, 206)
    assert (2 * best_shot(HAMMER, 26), PEGASUS.ship.strength) == (112, 205)


def test_pegasus_wins_a_duel_at_long_range_but_not_against_both_at_close_range():
    assert (best_shot(PEGASUS, 15), best_shot(HAMMER, 15)) == (246, 93)
    assert 2 * best_shot(HAMMER, 10) == 228 > PEGASUS.ship.strength


def test_the_liners_reach_deep_space_on_turns_3_and_4():
    (zone,) = ESCAPE.zones()
    assert MOUTH in zone.hexes
    nearest = [min(map(each.at.distance, zone.hexes)) for each in LINERS]
    assert nearest == [each.at.distance(MOUTH) for each in LINERS] == [20, 23, 26]
    assert list(map(arrival, LINERS, nearest)) == [(3, 16), (3, 28), (4, 8)]


def test_galactica_must_hold_the_tunnel_since_it_would_close_behind_her():
    assert plotted("tunnel --ship b:galactica --at 3115", b=ESCAPE).answer == {"mouth": str(MOUTH), "upkeep": 4}
    (zone,) = ESCAPE.zones()
    assert Hex.parse(plotted("tunnel --ship b:galactica", b=ESCAPE).answer["mouth"]) not in zone.hexes
    # At the speed that lets Vipers dock, she could go in as turn 2 ends.
    assert GALACTICA.at.distance(MOUTH) == 2 * 12
    assert arrival(LINERS[0], LINERS[0].at.distance(MOUTH)) > (3, TUNNEL_COUNTDOWN)


def test_the_first_shot_of_the_pursuit_cannot_destroy_a_liner_that_runs():
    after_two_turns = [HOUND.at.distance(each.at) + 2 * each.velocity for each in LINERS]
    assert [best_shot(HOUND, each) for each in after_two_turns] == [44, 52, 62]
    assert LINERS[0].ship.strength == 72


def test_the_second_baseship_threatens_a_galactica_that_waits():
    shot = best_shot(HUNTSMAN, HUNTSMAN.at.distance(MOUTH))
    assert (HUNTSMAN.arrives, GALACTICA.ship.armor[0], shot, GALACTICA.ship.strength) == (4, 70, 84, 214)


def test_the_escape_has_counters_for_its_liners_and_its_tunnel():
    captions = {each.front.caption for each in counters_for(Battle.of(ESCAPE).pieces, ESCAPE)}
    assert {"Rising Star", "Gemini", "Celestra", "Overdrive"} <= captions


def test_a_liner_that_has_escaped_is_safe_on_the_live_sheets():
    played = Played("last-ship-through", sheets_only=True)
    played.give(GoToPhase(1))
    played.roll("cannon", from_=5, at=4, range=10, energy=20)
    played.mark("2", "got away")
    assert (played.marks("4"), played.sheet("2").health.fate) == ({"armor": 30}, Fate.ESCAPED)
    with pytest.raises(Refused, match="Rising Star has escaped"):
        played.roll("cannon", from_=5, at=2, range=10, energy=20)
