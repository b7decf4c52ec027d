"""Holds the points that a player has scored for themselves, as far as a viewer may know them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sheets.names import counted
from sheets.scenario.player import Player
from sheets.scenario.scenario import REFEREE, Scenario, Viewer


class PlayerScore(NamedTuple):
    player: str
    parts: Sequence[tuple[int, str]]
    """Each has its points, and what they are for."""

    @property
    def points(self) -> int:
        return sum(points for points, _ in self.parts)


def score_sentences(scores: Sequence[PlayerScore]) -> Iterator[tuple[str, str]]:
    """Yields a lead for each player, like 'Cain has 3 points', and what those are for."""
    for score in scores:
        parts = " ".join(f"{words} ({points})." for points, words in score.parts)
        yield f"{score.player} has {counted(score.points, 'point')}", parts


def secrets_left_out(scenario: Scenario, viewer: Viewer) -> str:
    """Secrets outlast a battle, since its end can be taken back and a campaign may play it again."""
    if viewer == REFEREE or not scenario.has_player_secrets or "objectives" in scenario.conventions.unused:
        return ""
    whose = "other players’" if isinstance(viewer, Player) else "the players’"
    return f"This leaves out {whose} secret objectives. Each player can show their own, and the referee sees them all."
