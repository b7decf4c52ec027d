"""Scenes zoom in on the players' characters, and shift the large battle by how they do."""

from sheets.games.cortex.scenes.checks import problems
from sheets.games.cortex.scenes.words import rules

__all__ = ["problems", "rules"]
