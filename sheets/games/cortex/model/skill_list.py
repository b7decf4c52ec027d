"""Reads skills that are typed as text, in a stat block or in one cell, with their specialties."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from sheets.files.lists import pieces
from sheets.files.tree import TextNode
from sheets.games.cortex.rules.dice_steps import DICE
from sheets.names import fold

# These are never taken for a specialty just because of a bar or a bullet before them.
_GENERAL_SKILL = re.compile(
    "animals|animal_handling|artistry|athletics|covert|craft|discipline|guns|influence|knowledge|perception|performance"
    "|pilot|planetary_vehicles|survival|(heavy|ranged|melee)_weapons|(melee_weapon|unarmed)_combat"
    "|(mech|mechanical|tech|technical)_engineering|(medical|scientific)_expertise"
)
_SKILL = re.compile(
    rf"[ |/:>,;(\[–—-]*(?P<name>\w(?:[^()\[\]]|\([^()]*\))*?)[ :|=–-]*[\[(]?\b(?P<dice>{DICE})\b[\]).| ]*",
    re.IGNORECASE,
)
_LONGEST_ITEM = 250
_LEAST_INDENT = 2


class SkillList(NamedTuple):
    skills: list[tuple[TextNode, TextNode]]
    """Each pair is a name, such as Pilot/Viper, and its dice."""
    not_understood: list[TextNode]


def read_skills(lines: Iterable[tuple[TextNode, int]]) -> SkillList:
    """Reads lines, each with its indent. A line that is set in under a skill holds its specialties."""
    found = SkillList([], [])
    general, general_indent = "", 0
    for line, indent in lines:
        is_nested = bool(general) and indent >= general_indent + _LEAST_INDENT
        for piece in pieces(line) if re.search(DICE, line, re.IGNORECASE) else [line]:
            if not (rated := _rated(piece)):
                found.not_understood.append(piece)
                if not is_nested:
                    general, general_indent = piece.rstrip(":") if _is_general(piece.rstrip(":")) else "", indent
            for number, (name, dice, in_brackets) in enumerate(rated):
                if in_brackets or ((number or is_nested) and "/" not in name and not _is_general(name)):
                    name = f"{general}/{name}"
                else:
                    general, general_indent, is_nested = name.partition("/")[0].strip(), indent, False
                found.skills.append((TextNode(name, piece.place), TextNode(dice, piece.place)))
        if line.endswith((",", ";")) and not is_nested:  # the next line only goes on with this one
            general = ""
    return found


def _is_general(name: str) -> bool:
    return bool(_GENERAL_SKILL.fullmatch(fold(name)))


def _rated(piece: str) -> list[tuple[str, str, bool]]:
    """Splits a line like Pilot d6 | Shuttle d8 or Pilot d6 (Viper d10). Gives nothing if a part is unclear."""
    rated: list[tuple[str, str, bool]] = []
    end = 0
    while len(piece) <= _LONGEST_ITEM and (skill := _SKILL.match(piece, end)):
        before = piece[: skill.start("name")]
        in_brackets = bool(rated) and sum(map(before.count, "([")) > sum(map(before.count, ")]"))
        rated.append((re.sub(r" *\| *", "/", skill["name"]), skill["dice"].replace(" ", ""), in_brackets))
        end = skill.end()
    return rated if end == len(piece) else []
