"""Works out what the headings of a spreadsheet mean, in any game."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import NamedTuple

from sheets import limits
from sheets.catalog import registry
from sheets.errors import FileProblems
from sheets.files.csv_cells import CellRow
from sheets.files.tree import TextNode
from sheets.files.yaml_file import key_for

WEAPON = "weapon"
SHIP_COUNT = "ship_count"
CRAFT = ("craft", "hangar")
_SYNONYMS = {
    **dict.fromkeys(("ship", "ship_name", "vessel", "unit", "design"), "name"),
    **dict.fromkeys(("weapons", "weapon_name", "gun", "guns", "armament"), WEAPON),
    **dict.fromkeys(("qty", "quantity", "mounts"), "count"),
    **dict.fromkeys(("note", "comment", "comments", "description", "remarks"), "notes"),
    **dict.fromkeys(("faction", "allegiance"), "side"),
    **dict.fromkeys(("cost", "pts", "point_value", "point_cost", "bpv"), "points"),
    **dict.fromkeys(("arc", "firing_arc", "firing_arcs", "fire_arc"), "arcs"),
    **dict.fromkeys(("dmg", "dam", "damage_dice"), "damage"),
    **dict.fromkeys(("author", "designer"), "source"),
    **dict.fromkeys(("spd", "move", "max_speed", "thrust"), "speed"),
    "image": "picture",
    "def": "defense",
}
_ORDINALS = ("primary", "secondary", "tertiary")
_FOR_ANY_ENTRY = ("game", "kind", "type", "extends")


class ColumnHeading(NamedTuple):
    typed: TextNode
    word: str
    """The word is the key that the heading stands for, or "" if the heading is unknown."""
    slot: int
    """The slot tells Weapon 2 and its Damage from Weapon 1."""
    of_weapon: bool


@cache
def _vocabulary() -> dict[str, str]:
    """Maps each spelling, without its spaces, to its key."""
    words = {each: each for each in _FOR_ANY_ENTRY}
    for designs in map(registry.designs, registry.GAMES):
        words |= {each: each for usual in designs.groups.values() for each in usual}
        words |= {key: key for kind in designs.kinds for model in (kind, *kind.LINES.values()) for key in model.keys()}  # noqa: SIM118
        words |= designs.headings
    return {spelling.replace("_", ""): word for spelling, word in (words | _SYNONYMS | {WEAPON: WEAPON}).items()}


@cache
def _weapon_and_ship_words() -> tuple[frozenset[str], frozenset[str]]:
    """Returns the headings that only a weapon has, and those that only a ship or craft has."""
    games = [registry.designs(game) for game in registry.GAMES]
    kinds = [kind for designs in games for kind in designs.kinds]
    weapon = {key for kind in kinds if "weapons" in kind.LINES for key in kind.LINES["weapons"].keys()}  # noqa: SIM118
    ship = {key for kind in kinds for key in kind.keys()}  # noqa: SIM118
    ship |= {word for designs in games for usual in designs.groups.values() for word in usual}
    return frozenset({WEAPON} | weapon - ship - {"count"}), frozenset({"extends"} | ship - weapon - {"notes", *CRAFT})


def is_ship_value(heading: ColumnHeading) -> bool:
    """Says whether the column holds a value of the ship itself, such as Hull, and not its name, a weapon or craft."""
    return not heading.of_weapon and heading.word in _weapon_and_ship_words()[1]


@lru_cache(4096)
def _parse_heading(typed: str) -> tuple[str, int, bool]:
    """Reads a heading like 'Armour (AV):' or 'Weapon 2 Damage' as its word, its slot and whether it is a weapon's."""
    text = re.sub(r"\([^()]*\)", " ", typed[: limits.NAME_LETTERS]).lower()
    text = re.sub(
        "|".join(_ORDINALS), lambda word: f" {_ORDINALS.index(word[0]) + 1} ", re.sub(r"#(?! ?[0-9])", " number", text)
    )
    words = [key_for(word) for word in re.findall(r"[^\W\d_]+", text)]
    number = re.search(r"[0-9]{1,3}", text)
    slot, prefix, rest = int(number[0]) if number else 0, words[:1], "".join(words[1:])
    if whole := _vocabulary().get("".join(words)):
        return whole, slot, whole == WEAPON
    if prefix in ([WEAPON], ["gun"], ["ship"]) and rest in _vocabulary():
        return _vocabulary()[rest], slot, prefix != ["ship"]
    return "", slot, False


def known_headings(cells: Iterable[str]) -> int:
    """Counts the cells that are known headings, but returns 0 unless one of them is for names."""
    words = {_parse_heading(cell)[0] for cell in cells if cell and len(cell) < 40} - {""}
    return len(words) if ("name" in words and len(words) > 1) or ("class" in words and len(words) > 3) else 0


def is_header(row: CellRow, current: Mapping[int, ColumnHeading]) -> bool:
    """Below a first header, a row must be mostly headings: a ship may well be called Ship, and have a Gun."""
    known = known_headings(row)
    return known > 0 and (
        not current or (known >= min(3, len(current)) and 2 * known > len(row) and not any(map(str.isdigit, row)))
    )


def headings_of(row: CellRow) -> dict[int, ColumnHeading]:
    """Maps each column's number to its heading."""
    if len(row) > limits.SPREADSHEET_COLUMNS:
        raise FileProblems.at(row[0].place, f"That is too many headings: the limit is {limits.SPREADSHEET_COLUMNS}.")
    meanings = [_parse_heading(cell) for cell in row]
    words = _words_in_context(row, [word for word, _, _ in meanings])
    seen: Counter[tuple[str, bool]] = Counter()
    headings = {}
    for cell, word, (_, slot, prefixed) in zip(row, words, meanings, strict=True):
        of_weapon = prefixed or word == WEAPON
        seen[word, of_weapon] += 1
        headings[cell.place.column] = ColumnHeading(cell, word, slot or seen[word, of_weapon], of_weapon)
    return headings


def _words_in_context(row: CellRow, words: list[str]) -> list[str]:
    """Corrects the words of those headings that take their meaning from the others."""
    names = [index for index, word in enumerate(words) if word == "name"]
    if not names:
        words[words.index("class")] = "name"
    if len(names) > 1 and WEAPON not in words and "damage" in words:  # Ship is the owner, and the last Name the weapon
        words[max(names, key=lambda index: (key_for(row[index]) == "name", index))] = WEAPON
    counts = [index for index, word in enumerate(words) if word == "count"]
    for index in counts:
        words[index] = _what_is_counted(row[index], words[:index], words[index + 1 :])
    for index in counts:  # of two that stand around one weapon, the first is the ship's
        if words[index] == "count" and words.count("count") > words.count(WEAPON) and WEAPON not in words[:index]:
            words[index] = SHIP_COUNT
    return words


def _what_is_counted(typed: str, before: list[str], after: list[str]) -> str:
    """A count is the weapon's, the hangar's or the ship's, as its own words say or else as its neighbours do."""
    words, (_, slot, of_weapon) = [*before, *after], _parse_heading(typed)
    is_spare = words.count("count") >= words.count(WEAPON)
    if of_weapon or key_for(typed) == "mounts":
        return "count"
    if key_for(typed).startswith("ship"):
        return SHIP_COUNT
    if before and before[-1] in CRAFT and (is_spare or (WEAPON in before and after[:1] != [WEAPON])):
        return "squadrons"
    weapon_words, ship_words = _weapon_and_ship_words()
    if slot or ship_words.isdisjoint(words):
        return "count"
    deciding_words = weapon_words | ship_words | {"name"}
    neighbours = [next((word for word in side if word in deciding_words), "") for side in (before[::-1], after)]
    return SHIP_COUNT if weapon_words.isdisjoint(neighbours) else "count"


def misspelled_key(heading: ColumnHeading) -> str | None:
    """Returns the key that an unknown heading nearly spells."""
    typed = re.sub(r"[\W\d_]", "", heading.typed[:40].lower())
    close = get_close_matches(
        typed, [each for each in _vocabulary() if abs(len(each) - len(typed)) <= 1], n=1, cutoff=0.84
    )
    return _vocabulary()[close[0]] if close and not heading.word else None
