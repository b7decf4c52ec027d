"""Draws pairs of fleets, and learns from the lopsided ones.

Some ships beat others whatever they cost, and a small fleet has few ships to choose from. So once fleets of equal
points have failed, one side gets more of them, and the Colonials may get freighters, from which the Cylons can score.
"""

from collections.abc import Iterator
from math import inf
from random import Random

from sheets.balance.generator.fleets import Fleet, Ship, draw_fleet, points_of
from sheets.sides import Side

Pair = tuple[Fleet, Fleet]
"""The Colonial fleet comes first."""

_DRAWS = 1500
_SECOND_CHANCE = 300
"""A few battles can mislead, so what they ruled out is forgotten after this many draws."""
_MOST_POINTS_OFF = 0.15
"""No fleet is further than this from the points that were asked for."""
_TILT = 0.02
"""With each lopsided pair, this much more of the points may move from one side to the other."""
_FREIGHTER, _MOST_FREIGHTERS = Ship("freighter"), 2
_BURDEN = 0.15
"""A freighter is guessed to cost its side this much of its strength."""
_CLEARLY = 0.05


class Pairs:
    def __init__(self, points: int, chance: Random) -> None:
        self._points, self._chance, self._lopsided = points, chance, 0
        self._leads_left: dict[tuple[str, ...], tuple[float, float]] = {}
        """For these warships, only a Colonial lead between these two can still be even."""

    def drawn(self) -> Iterator[Pair]:
        seen = set[Pair]()
        for number in range(_DRAWS):
            if number % _SECOND_CHANCE == 0:
                self._leads_left.clear()
            pair = self._draw()
            least, most = self._leads_left.get(_warships(pair), (-inf, inf))
            is_near = all(abs(points_of(fleet) / self._points - 1) <= _MOST_POINTS_OFF for fleet in pair)
            if is_near and least < self._lead(pair) < most and pair not in seen:
                seen.add(pair)
                yield pair

    def rule_out(self, pair: Pair, colonials_win: bool) -> None:
        """The same warships are not drawn again unless the losers are clearly stronger."""
        least, most = self._leads_left.get(_warships(pair), (-inf, inf))
        lead = self._lead(pair)
        self._leads_left[_warships(pair)] = (least, lead - _CLEARLY) if colonials_win else (lead + _CLEARLY, most)
        self._lopsided += 1

    def _draw(self) -> Pair:
        chance = self._chance
        tilt = chance.uniform(-1, 1) * min(_TILT * self._lopsided, _MOST_POINTS_OFF)
        convoy = (_FREIGHTER,) * (chance.randint(0, _MOST_FREIGHTERS) if tilt < -_TILT else 0)
        colonial = draw_fleet(Side.COLONIAL, round(self._points * (1 + tilt)) - points_of(convoy), chance)
        return (*colonial, *convoy), draw_fleet(Side.CYLON, round(self._points * (1 - tilt)), chance)

    def _lead(self, pair: Pair) -> float:
        colonial, cylon = pair
        return (points_of(colonial) - points_of(cylon)) / self._points - _BURDEN * colonial.count(_FREIGHTER)


def _warships(pair: Pair) -> tuple[str, ...]:
    return tuple(ship.name for fleet in pair for ship in fleet if not ship.design.IS_CRAFT and ship != _FREIGHTER)
