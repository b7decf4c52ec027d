"""The items of a stat block's lists: skills, traits, weapons and craft."""

import re
from collections.abc import Iterator

from sheets.files.tree import Items, Keys, Node, Text
from sheets.games.cortex.rules.numbers import OTHER_SCALE_NAMES, Scale
from sheets.games.cortex.stat_block.fields import DICE

_DAMAGE = re.compile(rf"\b{DICE}(?: ?(?:wounds?|stun|basic|[wsb])\b)?(?!\w)", re.IGNORECASE)
_RANGE = re.compile(r"\b(?:(skirmish|capital)[ -]*range|((?:short|long)[ -]dradis)(?:[ -]*range)?)\b", re.IGNORECASE)
_SCALE = re.compile(rf"\b({'|'.join([*Scale, *OTHER_SCALE_NAMES])})[ -]*scale\b", re.IGNORECASE)
_BARE = re.compile(rf"\b(?:(skirmish|capital)|({'|'.join([*Scale, *OTHER_SCALE_NAMES])}))\b", re.IGNORECASE)
_RATED = re.compile(rf"(.+?)[ :]*[\[(]?\b({DICE})[\])]?(?: *\((.+)\))?\.?", re.IGNORECASE)
_LONGEST_ITEM = 250


def pieces(text: Text, separator: str = "[,;]") -> Iterator[Text]:
    """Split, but not inside brackets."""
    depth = start = 0
    for found in re.finditer(rf"[\[(]|[\])]|{separator}|$", text, re.IGNORECASE):
        if found[0] in ("[", "(", "]", ")"):
            depth = max(0, depth + (1 if found[0] in "[(" else -1))
        elif not depth or not found[0]:
            if piece := text[start : found.start()].strip():
                yield Text(piece, text.place._replace(column=text.place.column + text.index(piece, start)))
            start = found.end()


def suits(key: str, line: str, is_set_apart: bool) -> bool:
    """Whether a line can go on with a list. After an empty line, it has to look the part."""
    if key in ("skills", "weapons"):
        return bool(_DAMAGE.search(line)) or line.lower() == "or"
    return len(line) <= _LONGEST_ITEM and not (is_set_apart and re.search(r"[.!?…:]\)?$", line))


def skill(piece: Text) -> tuple[Text, Text] | None:
    rated = _RATED.fullmatch(piece[:_LONGEST_ITEM]) if len(piece) <= _LONGEST_ITEM else None
    if not rated or rated[3]:
        return None
    name = re.sub(r"\b[A-Z][a-z]+", lambda word: word[0].lower(), rated[1])
    return Text(name, piece.place), Text(rated[2], piece.place)


def trait(piece: Text) -> Node:
    if len(piece) > _LONGEST_ITEM or not (rated := _RATED.fullmatch(piece)):
        return piece
    name = Text(f"{rated[1]} {rated[2]}", piece.place)
    return Keys.of(piece.place, name=name, text=Text(rated[3], piece.place)) if rated[3] else name


def weapons(lines: list[Text]) -> tuple[Items, list[Text]]:
    """And what was not understood."""
    found, strays = Items([], lines[0].place), []
    for text in _weapon_texts(lines):
        loads = [_load(each) for each in pieces(text, r"\bor\b")] if len(text) <= 4 * _LONGEST_ITEM else []
        if not loads or not all(load.get("damage") and load.get("name") for load in loads):
            loads = [_load(text)] if len(text) <= _LONGEST_ITEM and len(_DAMAGE.findall(text)) == 1 else []
        if loads and loads[0].get("name"):
            loads[0].put("or", text, Items(loads[1:], text.place))
            strays += [each for load in loads if (each := load.text("text"))]
            found.append(loads[0] if loads[1:] else loads[0].without("or"))
        else:
            strays.append(text)
    return found, strays


def _weapon_texts(lines: list[Text]) -> list[Text]:
    """A piece that starts with 'or', or has only a range or a scale, belongs to the one before."""
    texts: list[Text] = []
    for piece in (piece for line in lines for piece in pieces(line)):
        before_or = re.split(r"\bor\b", piece, maxsplit=1, flags=re.IGNORECASE)[0]
        is_detail = not _tidied(_BARE.sub("", _SCALE.sub("", _RANGE.sub("", before_or))))
        if texts and (is_detail or texts[-1].lower().endswith(" or")) and len(texts[-1]) < 4 * _LONGEST_ITEM:
            texts[-1] = Text(f"{texts[-1]} {piece}", texts[-1].place)
        else:
            texts.append(piece)
    return texts


def _load(text: Text) -> Keys:
    """The name stands before the dice, and the range and the scale on either side."""
    values: dict[str, str] = {}
    if not (damage := _DAMAGE.search(text)):
        return Keys(text.place)
    name, rest = text[: damage.start()], text[damage.end() :]
    if counted := re.match(r"([0-9]{1,9})(?: ?[x×])? +", name):
        values["count"], name = counted[1], name[counted.end() :]
    for key, pattern in (("range", _RANGE), ("scale", _SCALE)):
        if found := pattern.search(name) or pattern.search(rest):
            values[key] = next(filter(None, found.groups()))
            name, rest = (part.replace(found[0], " ", 1) for part in (name, rest))
    for bare in _BARE.finditer(rest):
        if values.setdefault("range" if bare[1] else "scale", bare[0]) == bare[0]:
            rest = rest.replace(bare[0], " ", 1)
    values |= {"name": _tidied(name), "damage": damage[0], "text": _tidied(rest)}
    return Keys.of(text.place, **{key: Text(value, text.place) for key, value in values.items() if value})


def _tidied(text: str) -> str:
    text = " ".join(re.sub(r"\[[ ,;]*\]|\([ ,;]*\)", " ", text).split()).strip(" ,;:.-–")
    return (
        text.rstrip("[( ,;:")
        .lstrip("]) ,;")
        .removesuffix("]" * ("[" not in text))
        .removesuffix(")" * ("(" not in text))
        .strip(" ,;")
    )
