"""Fills a form from an entry, and works out what the player has changed in it.

A field is named by its path, like weapons.2.damage. A line keeps its number while others come and go.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from werkzeug.datastructures import MultiDict

from sheets.actions.form_field import FieldKind
from sheets.files.entry import UNREAD, FileEntry
from sheets.files.lists import comma_list
from sheets.files.named_entry import NamedEntry
from sheets.files.text import UNPRINTABLE, cleaned
from sheets.files.tree import DictNode, ListNode, Node
from sheets.files.yaml_editing import Values, values_of
from sheets.files.yaml_file import key_for
from sheets.names import fold
from sheets.web.workshop.controls import Control
from sheets.web.workshop.draft import with_plain_newlines
from sheets.web.workshop.references import References

FormValues = MultiDict[str, str]
HOUSE_RULE = "house rule"
_NUMBERED = re.compile(r"(.+) \(([0-9]+)\)")


def understood(entry: FileEntry, key: str) -> Any:
    """Gives the value as the model has read it, or None if it has a mistake."""
    value = vars(entry).get(key, vars(entry).get(f"{key}_"))
    return None if value is UNREAD or (type(value) is tuple and any(each is UNREAD for each in value)) else value


def lines_of(entry: FileEntry | None, control: Control) -> Sequence[FileEntry]:
    return (entry and understood(entry, control.name)) or ()


def fits_a_form(entry: FileEntry, controls: Sequence[Control]) -> bool:
    lists = (each for each in controls if each.kind is FieldKind.LINES)
    return all(understood(entry, each.name) is not None for each in lists if entry.node.get(each.name))


def line_numbers(values: FormValues, name: str) -> list[int]:
    endings = [each[len(name) :] for each in values if each.startswith(name)]
    return sorted(int(each[1:]) for each in endings if re.fullmatch(r"\.[0-9]{1,4}", each))


def shown(
    entry: FileEntry, controls: Sequence[Control], prefix: str, references: References
) -> Iterator[tuple[str, str]]:
    for control in (each for each in controls if entry.node.get(each.name)):
        name, node, value = prefix + control.name, entry.node[control.name], understood(entry, control.name)
        if control.kind is FieldKind.LINES:
            for number, line in enumerate(lines_of(entry, control)):
                sorts = [sort for sort, preset in control.presets.items() if line.node.get(preset.known_by)]
                yield f"{name}.{number}", next(iter(sorts or control.presets), "line")
                yield from shown(line, control.controls, f"{name}.{number}.", references)
        elif control.kind is FieldKind.ANY_OF:
            yield from _shown_words(control, name, comma_list(node) if value is None else value)
        elif control.kind is FieldKind.FLAG:
            yield name, "" if value is False else "true"
        elif isinstance(value, NamedEntry):
            yield name, references.word_for(value) or _as_text(node)
        elif control.kind is FieldKind.MENU and value and (option := _option_for(str(value), control)):
            yield name, option
        else:
            yield name, _as_text(node, "\n\n" if control.kind is FieldKind.PROSE else ", ")


def _option_for(word: str, control: Control) -> str | None:
    return next((each for each in control.options if fold(each) == fold(word)), None)


def _shown_words(control: Control, name: str, words: Sequence[object]) -> Iterator[tuple[str, str]]:
    for number, word in enumerate(each.node if isinstance(each, FileEntry) else each for each in words):
        if isinstance(word, DictNode) and control.controls:
            yield f"{name}.{number}", HOUSE_RULE
            yield from ((f"{name}.{number}.{each.name}", word.text(each.name) or "") for each in control.controls)
        elif (numbered := _NUMBERED.fullmatch(str(word))) and numbered[1] in control.numbered:
            yield f"{name}.{key_for(numbered[1])}", numbered[2]
        else:
            yield name, str(word)


def _as_text(node: Node, between: str = ", ") -> str:
    if isinstance(node, DictNode):
        return ", ".join(f"{typed}: {_as_text(node[key])}" for key, typed in node.typed.items())
    return between.join(map(_as_text, node)) if isinstance(node, ListNode) else str(node)


def changes(
    entry: FileEntry | None, controls: Sequence[Control], prefix: str, before: FormValues, now: FormValues
) -> Values:
    """Gives the new value of each key that differs. It is empty if the player has cleared it."""
    found: Values = {}
    for control in controls:
        name = prefix + control.name
        if control.kind is FieldKind.LINES:
            old = _written_lines(entry, control)
            new = [_line(entry, control, f"{name}.{each}", old, before, now) for each in line_numbers(now, name)]
        else:
            old, new = (_value(control, name, each) for each in (before, now))
        if control.kind is FieldKind.ANY_OF and isinstance(old, list) and isinstance(new, list):
            new = [*(each for each in old if each in new), *(each for each in new if each not in old)]
        if new != old:
            found[control.name] = new
    return found


def _written_lines(entry: FileEntry | None, control: Control) -> list[Any]:
    lines, typed = lines_of(entry, control), entry.node.get(control.name) if entry else None
    if isinstance(typed, ListNode) and len(typed) == len(lines):
        return list(map(values_of, typed))
    return [values_of(each.node) for each in lines]


def _line(
    entry: FileEntry | None, control: Control, name: str, old: list[Any], before: FormValues, now: FormValues
) -> Any:
    number = int(name.rpartition(".")[2])
    line = lines_of(entry, control)[number] if number < len(old) else None
    changed = changes(line, control.controls, f"{name}.", before, now)
    if line and not changed:
        return old[number]
    return with_changes(values_of(line.node) if line else {}, changed, control.controls)


def _value(control: Control, name: str, values: FormValues) -> Any:
    text = _text(values.get(name, ""))
    if control.kind is FieldKind.ANY_OF:
        return _words(control, name, values)
    if control.kind is FieldKind.HEXES and len(hexes := hexes_in(text)) > 1:
        return hexes
    if control.kind is FieldKind.PAIRS and re.fullmatch(r"([^,:]+:[^,:]+(,|$))+", text):
        return {key.strip(): value.strip() for key, value in re.findall(r"([^,:]+):([^,:]+)", text)}
    return text


def hexes_in(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", text)


def _words(control: Control, name: str, values: FormValues) -> list[Any] | str:
    words: list[Any] = list(dict.fromkeys(filter(None, map(_text, values.getlist(name)))))
    if control.word_for_all and set(words) == set(control.options):
        return control.word_for_all
    numbers = {word: _text(values.get(f"{name}.{key_for(word)}", "")) for word in control.numbered}
    words += [f"{word} ({number})" for word, number in numbers.items() if number not in ("", "0")]
    for line in line_numbers(values, name) if control.controls else ():
        rule = {each.name: _text(values.get(f"{name}.{line}.{each.name}", "")) for each in control.controls}
        words += [rule] if any(rule.values()) else []
    return words


def _text(typed: str) -> str:
    return with_plain_newlines(UNPRINTABLE.sub("", cleaned(typed))).strip()


def with_changes(values: Values, changed: Values, controls: Sequence[Control]) -> Values:
    """Each key keeps its spelling and its place. A new one goes before those that the form has after it."""
    pairs, order = list(values.items()), [each.name for each in controls]
    for key, value in changed.items():
        keys = [key_for(typed) for typed, _ in pairs]
        is_kept = value or (value == [] and "extends" in keys)  # or else the list would be inherited again
        if key in keys:
            place = keys.index(key)
            pairs[place : place + 1] = [(pairs[place][0], value)] if is_kept else []
        elif is_kept:
            later = order[order.index(key) :] if key in order else []
            place = next((index for index, each in enumerate(keys) if each in later), len(keys))
            pairs.insert(place, (key, value))
    return dict(pairs)
