"""Breaks text into lines that fit a narrow terminal."""

import textwrap

WIDTH = 60


def wrapped(text: str, indent: str = "  ", first: str = "") -> list[str]:
    lines = textwrap.wrap(text, WIDTH, initial_indent=first, subsequent_indent=indent, break_on_hyphens=False)
    return [line.replace("\xa0", " ") for line in lines]
