"""Makes the counters of terrain that drifts, which cannot be printed on a mat."""

from collections.abc import Iterator

from sheets.hexes.terrain import Terrain
from sheets.hexmap import HexMap
from sheets.layout import silhouettes
from sheets.layout.counters import icons
from sheets.layout.counters.face import Counter, CounterFace
from sheets.layout.mat.overview import has_a_symbol, keyed

TERRAIN_LEGEND = ("Terrain", "Lay one on each hex of its outline on the mat, pointing along the arrow.")
_ART = {
    Terrain.ASTEROIDS: silhouettes.ASTEROID,
    Terrain.PLANET: silhouettes.star([0.9] * 36),
    Terrain.STATION: silhouettes.BASESHIP,
    Terrain.NEBULA: icons.VORTEX,
}


def terrain_counters(hexmap: HexMap) -> Iterator[Counter]:
    """There is one for each hex. It has the letter that the set-up map gives it."""
    for letter, feature in (each for each in keyed(hexmap.features) if each[1].drifts):
        face = CounterFace(
            _ART.get(feature.type, icons.HEX_RING),
            label="" if has_a_symbol(feature, hexmap.features) else letter,
            detail=f"{feature.drifts} o’clock",
            caption=feature.title,
            pointer=True,
        )
        yield from (Counter(face, face, is_terrain=True) for each in feature.hexes if each.is_on(hexmap.grid))
