"""Reads the items of a stat block's lists: skills, traits, weapons and craft."""

import re
from collections.abc import Sequence

from sheets import limits
from sheets.files.lists import counted_name, pieces
from sheets.files.tree import DictNode, ListNode, Node, TextNode
from sheets.games.cortex.rules.dice_steps import DICE
from sheets.games.cortex.rules.numbers import OTHER_SCALE_NAMES, Scale

_DAMAGE = re.compile(rf"\b{DICE}(?: ?(?:wounds?|stun|basic|[wsb])\b)?(?!\w)", re.IGNORECASE)
_RANGE = re.compile(r"\b(?:(skirmish|capital)[ -]*range|((?:short|long)[ -]dradis)(?:[ -]*range)?)\b", re.IGNORECASE)
_SCALE = re.compile(rf"\b({'|'.join([*Scale, *OTHER_SCALE_NAMES])})[ -]*scale\b", re.IGNORECASE)
_BARE = re.compile(rf"\b(?:(skirmish|capital)|({'|'.join([*Scale, *OTHER_SCALE_NAMES])}))\b", re.IGNORECASE)
_RATED = re.compile(rf"(.+?)[ :]*[\[(]?\b({DICE})[\])]?(?: *\((.+)\))?\.?", re.IGNORECASE)
_LONGEST_ITEM = 250


def continues_list(key: str, line: str, is_set_apart: bool) -> bool:
    """Tells whether a line belongs to the open list. After an empty line, it has to look like an item."""
    if key == "skills":
        return not is_set_apart or bool(_DAMAGE.search(line))
    if key == "weapons":
        is_part = len(line) <= _LONGEST_ITEM and (line.endswith(":") or _RANGE.search(line) or _SCALE.search(line))
        return bool(_DAMAGE.search(line) or is_part or line.lower() == "or")
    return len(line) <= _LONGEST_ITEM and not (is_set_apart and re.search(r"[.!?…:]\)?$", line))


def trait(piece: TextNode) -> Node:
    if len(piece) > _LONGEST_ITEM or not (rated := _RATED.fullmatch(piece)):
        return piece
    name = TextNode(f"{rated[1]} {rated[2]}", piece.place)
    return DictNode.of(piece.place, name=name, text=TextNode(rated[3], piece.place)) if rated[3] else name


def weapons(lines: Sequence[TextNode]) -> tuple[ListNode, list[TextNode]]:
    """Gives the weapons in these lines, and the texts that were not understood."""
    found, unread = ListNode([], lines[0].place), []
    for text in _weapon_texts(lines):
        loads = [_load(each) for each in pieces(text, r"\bor\b")] if len(text) <= 4 * _LONGEST_ITEM else []
        if not loads or not all(load.get("damage") and load.get("name") for load in loads):
            loads = [_load(text)] if len(text) <= _LONGEST_ITEM and len(_DAMAGE.findall(text)) == 1 else []
        if loads and loads[0].get("name"):
            loads[0].put("or", text, ListNode(loads[1:], text.place))
            unread += [each for load in loads if (each := load.text("text"))]
            found.append(loads[0] if loads[1:] else loads[0].without("or"))
        else:
            unread.append(text)
    return found, unread


def _weapon_texts(lines: Sequence[TextNode]) -> list[TextNode]:
    """A piece that starts with 'or', or has only a range or a scale, belongs to the one before."""
    texts: list[TextNode] = []
    for piece in (piece for line in lines for piece in pieces(line)):
        before_or = re.split(r"\bor\b", piece, maxsplit=1, flags=re.IGNORECASE)[0]
        is_detail = not _tidied(_BARE.sub("", _SCALE.sub("", _RANGE.sub("", before_or))))
        if texts and (is_detail or _is_unfinished(texts[-1])) and len(texts[-1]) < 4 * _LONGEST_ITEM:
            texts[-1] = TextNode(f"{texts[-1]} {piece}", texts[-1].place)
        else:
            texts.append(piece)
    return texts


def _is_unfinished(text: str) -> bool:
    return text.lower().endswith((" or", ":")) or text.count("[") > text.count("]")


def _load(text: TextNode) -> DictNode:
    """The name stands before the dice, and the range and the scale on either side."""
    values: dict[str, str] = {}
    if not (damage := _DAMAGE.search(text)):
        return DictNode(text.place)
    name, rest = text[: damage.start()], text[damage.end() :]
    for key, pattern in (("range", _RANGE), ("scale", _SCALE)):
        if found := pattern.search(name) or pattern.search(rest):
            values[key] = next(filter(None, found.groups()))
            name, rest = (part.replace(found[0], " ", 1) for part in (name, rest))
    for bare in _BARE.finditer(rest):
        if values.setdefault("range" if bare[1] else "scale", bare[0]) == bare[0]:
            rest = rest.replace(bare[0], " ", 1)
    name = _tidied(name)
    count, name = counted_name(TextNode(name, text.place)) if 0 < len(name) <= limits.NAME_LETTERS else (None, name)
    values |= {"name": name, "count": "" if count is None else str(count), "damage": damage[0], "text": _tidied(rest)}
    return DictNode.of(text.place, **{key: TextNode(value, text.place) for key, value in values.items() if value})


def _tidied(text: str) -> str:
    text = " ".join(re.sub(r"\[[ ,;]*\]|\([ ,;]*\)", " ", text).split()).strip(" ,;:.-–")
    text = text.rstrip("[( ,;:").lstrip("]) ,;")
    for opening, closing in (("[", "]"), ("(", ")")):
        if opening not in text:
            text = text.removesuffix(closing)
    return text.strip(" ,;")
