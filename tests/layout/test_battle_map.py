"""Maps of a part of the mat show the ships, and nothing beyond the mat."""

import pytest

from sheets.hexes.grid import Grid, Hex
from sheets.layout.battle_map import MapPiece, Track, TrackKind, battle_map, side_paints
from sheets.layout.map_detail import MapDetail
from sheets.layout.mat.mat import Mat
from sheets.layout.mat.scaled_grid import ScaledGrid
from sheets.layout.silhouettes import ARROW
from sheets.paper.pen import Pen
from tests.measure import faults, find, words

MAT = Mat(Pen(), "Map", ScaledGrid(Grid(60, 40), 25))


@pytest.mark.parametrize(("column", "row"), [(1, 1), (30, 20), (55, 38)])
def test_a_reports_map_closes_in_on_the_fight_and_ignores_stray_missiles(column, row):
    places = {"1": Hex(column, row), "2": Hex(column + 5, row + 2)}
    pieces = [MapPiece(label, "Cylon", ARROW, at, 12, [at]) for label, at in places.items()]
    pieces.append(MapPiece("", "Cylon", ARROW, Hex(60, 1), 12, missiles=3))
    tracks = [Track(TrackKind.MISSILE, Hex(54, 1), Hex(60, 1))]
    drawn = battle_map(MAT, 140, 82, pieces, tracks, side_paints(["Cylon"], color=False))
    one, other = find(drawn, "tag")
    assert other.x - one.x > 25
    assert ({f"{column:02}", f"{row:02}"} <= set(words(drawn).split()), faults(drawn)) == (True, [])


@pytest.mark.parametrize("corner", [Hex(1, 1), Hex(60, 1), Hex(1, 40), Hex(60, 40)])
def test_a_detail_in_a_corner_is_filled_by_the_mat(corner):
    x, y = MapDetail(MAT, [corner], 10, 90, 60).centre(corner)
    assert min(x, 90 - x) < 6
    assert min(y, 60 - y) <= 10.01
