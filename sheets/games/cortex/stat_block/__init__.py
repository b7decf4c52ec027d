"""Reads stat blocks as they are pasted from a blog or a forum."""

from sheets.games.cortex.stat_block.blocks import parse_stat_blocks

__all__ = ["parse_stat_blocks"]
