"""Adds up the results of many battles, in a size that does not grow with their number."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, fields

from sheets.fate import Fate
from sheets.scenario.simulator import BattleResult


@dataclass(frozen=True)
class Tally:
    winners: Counter[str | None] = field(default_factory=Counter)
    turns: Counter[int] = field(default_factory=Counter)
    fates: Counter[tuple[str, Fate]] = field(default_factory=Counter)
    damage: Counter[tuple[str | None, str]] = field(default_factory=Counter)
    leads: Counter[int] = field(default_factory=Counter)
    player_points: Counter[str] = field(default_factory=Counter)

    @classmethod
    def of(cls, results: Iterable[BattleResult]) -> "Tally":
        tally = cls()
        for result in results:
            tally.winners[result.winner] += 1
            tally.turns[result.turns] += 1
            tally.fates.update(result.fates)
            tally.damage.update(result.damage)
            tally.leads[result.lead] += 1
            tally.player_points.update(result.player_points)
        return tally

    @property
    def battles(self) -> int:
        return self.winners.total()

    def share(self, team: str, teams: int = 2) -> float:
        """A draw is split evenly between the teams."""
        return (self.winners[team] + self.winners[None] / teams) / self.battles

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(getattr(self, each.name) + getattr(other, each.name) for each in fields(self)))
