"""Changes the entries of a YAML text. Only lines whose values change are rewritten, and no comment is ever lost."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from sheets import yaml_loader
from sheets.errors import FileProblems
from sheets.files.text import lines_of, plain
from sheets.files.tree import DictNode, ListNode, Node
from sheets.files.yaml_cleanup import with_straight_quotes, without_fences
from sheets.files.yaml_file import parse_yaml
from sheets.files.yaml_writer import as_typed, as_typed_within_braces

Values = dict[str, Any]
_UNNAMED = Path()
_NEEDLESS_DASHES = re.compile(r"\A---\n|^---\n(?=---\n|\Z)", re.MULTILINE)


def values_of(node: Node) -> Any:
    """Gives plain text, lists and dicts, with each key as it was typed."""
    if isinstance(node, DictNode):
        return {str(typed): values_of(node[key]) for key, typed in node.typed.items()}
    return list(map(values_of, node)) if isinstance(node, ListNode) else str(node)


def entries_in(text: str) -> list[Values]:
    return [values_of(each) for each in parse_yaml(text, _UNNAMED).documents]


def with_entries(text: str, entries: Sequence[Values | None]) -> str:
    """The entries take the places of the text's, in order. None removes one, and any more are added at the end."""
    old = entries_in(text)
    wanted = [each for each in entries if each is not None]
    if wanted == old:
        return text
    editor = _Editor(text)
    with suppress(FileProblems, yaml.YAMLError):
        edited = joined(editor.edited(old, entries), *(as_typed(each) for each in entries[len(old) :] if each))
        if (found := entries_in(edited)) == wanted or found == entries_in(joined(*map(as_typed, wanted))):
            return edited
    # If an anchor has gone, say, the whole file is written anew, under all its comments.
    return _ended([each.text for each in editor.comments.values()]) + joined(*map(as_typed, wanted))


def joined(*texts: str) -> str:
    if len(texts) == 1:
        return texts[0]
    return "---\n".join(text if text.endswith("\n") else f"{text}\n" for text in map(without_fences, texts))


class _Composer(yaml_loader.PythonLoader):
    def compose_node(self, parent: yaml.Node | None, index: yaml.Node | int | None) -> yaml.Node:
        """An alias stands where it was typed, and not where its anchor is."""
        if not self.check_event(yaml.AliasEvent):
            return super().compose_node(parent, index)
        alias = self.get_event()  # type: ignore[no-untyped-call]
        return yaml.ScalarNode("alias", "", alias.start_mark, alias.end_mark)


class _Comment(NamedTuple):
    text: str
    column: int


class _Editor:
    """It finds its way in the text as the reader has mended it. A line that does not change stays as it was typed."""

    def __init__(self, typed: str) -> None:
        self._typed, self._text = typed, with_straight_quotes(without_fences(plain(typed, _UNNAMED)))
        self._lines = lines_of(self._text)
        self.comments = dict(_comments(self._text))
        self._replaced: dict[int, list[str]] = {}
        self._inserted: dict[int, list[str]] = {}

    def edited(self, old: Sequence[Values], new: Sequence[Values | None]) -> str:
        for node, before, after in zip(_entry_nodes(self._text), old, new, strict=False):
            if after is None:
                self._replace(node, node, "")
            elif after != before and node.flow_style:
                if not self._change_words(node, before, after):
                    self._replace(node, node, as_typed(after))
            elif after != before:
                self._change_keys(node, before, after)
        text = ""
        for number, line in enumerate(_ended([self._typed.removesuffix("\n")]).splitlines(keepends=True)):
            text += _ended(self._replaced[number]) if number in self._replaced else line
            text += _ended(self._inserted.get(number, []))
        text = text if self._typed.endswith("\n") else text.removesuffix("\n")
        return _NEEDLESS_DASHES.sub("", text) if None in new else text

    def _change_keys(self, node: yaml.Node, old: Values, new: Values) -> None:
        pairs = {key.value.strip(): (key, value) for key, value in node.value}
        for name in pairs.keys() & old.keys() - new.keys():
            self._replace(*pairs[name], "")
        previous = node
        for name, values in new.items():
            if name not in pairs:
                if values != old.get(name):  # or else << has merged it in
                    self._insert(_last_line(previous), node.start_mark.column, as_typed({name: values}))
                continue
            key, previous = pairs[name]
            if values == old[name]:
                continue
            if (
                isinstance(previous, yaml.SequenceNode)
                and not previous.flow_style
                and isinstance(values, list)
                and values
            ):
                self._change_items(previous, old[name], values)
            elif isinstance(previous, yaml.ScalarNode) or not self._change_words(previous, old[name], values):
                self._replace(key, previous, as_typed({name: values}))

    def _change_items(self, node: yaml.Node, old: list[Any], new: list[Any]) -> None:
        dash = node.start_mark.column
        changes = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)), autojunk=False).get_opcodes()
        for _, start, end, new_start, new_end in (each for each in changes if each[0] != "equal"):
            coming = new[new_start:new_end]
            for item, before in zip(node.value[start:end], old[start:end], strict=True):
                after = coming.pop(0) if coming else None
                if after and isinstance(after, dict) and isinstance(item, yaml.MappingNode) and not item.flow_style:
                    self._change_keys(item, before, after)
                elif not self._change_words(item, before, after):
                    self._replace(item, item, "" if after is None else as_typed([after]), dash)
            if coming:
                above = _last_line(node.value[end - 1]) if end else node.start_mark.line - 1
                self._insert(above, dash, as_typed(coming))

    def _change_words(self, node: yaml.Node, old: Any, new: Any) -> bool:
        """Puts new words in the places of old ones, and says whether that was all that differed."""
        changes = list(_differences(node, old, new))
        if not all(_is_a_word(each, value) for each, value in changes):
            return False
        for each, value in reversed(changes):
            number = each.start_mark.line
            (line,) = self._replaced.get(number, [self._lines[number]])
            word = as_typed_within_braces(value)
            self._replaced[number] = [line[: each.start_mark.column] + word + line[each.end_mark.column :]]
        return True

    def _insert(self, after_line: int, column: int, text: str) -> None:
        self._inserted.setdefault(after_line, []).extend(" " * column + line for line in text.splitlines())

    def _replace(self, first: yaml.Node, last: yaml.Node, text: str, column: int | None = None) -> None:
        """A comment stays at the end of a line that is still one line. Any other goes above."""
        column = first.start_mark.column if column is None else column
        numbers = range(first.start_mark.line, max(first.start_mark.line, _last_line(last)) + 1)
        comments = [self.comments[number] for number in numbers if number in self.comments]
        lines = [" " * column + line if line else "" for line in text.splitlines()]
        if (dash := self._lines[numbers[0]][:column]).strip():  # it starts an item of a list
            lines[:1] = [dash + lines[0][column:] if lines else dash.rstrip()]
        if len(lines) == len(numbers) == len(comments) == 1:
            lines = [f"{lines[0]} ".ljust(comments[0].column) + comments.pop().text]
        self._replaced |= {number: [] for number in numbers}
        self._replaced[numbers[0]] = [*(" " * column + each.text for each in comments), *lines]


def _ended(lines: Sequence[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def _differences(node: yaml.Node, old: Any, new: Any) -> Iterator[tuple[yaml.Node, Any]]:
    """Yields the smallest parts that differ, each with its new value."""
    if old == new:
        return
    keys = [key.value for key, _ in node.value] if isinstance(node, yaml.MappingNode) else None
    if isinstance(new, dict) and keys == list(new) == list(old):
        for key, value in node.value:
            yield from _differences(value, old[key.value], new[key.value])
    elif isinstance(node, yaml.SequenceNode) and isinstance(new, list) and len(new) == len(old):
        for item, before, after in zip(node.value, old, new, strict=True):
            yield from _differences(item, before, after)
    else:
        yield node, new


def _is_a_word(node: yaml.Node, new: Any) -> bool:
    is_on_one_line = isinstance(node, yaml.ScalarNode) and node.value and node.start_mark.line == node.end_mark.line
    return bool(is_on_one_line) and isinstance(new, str) and len(lines_of(new)) == 1


def _entry_nodes(text: str) -> Iterator[yaml.CollectionNode]:
    for document in yaml.compose_all(text, Loader=_Composer):
        nodes = document.value if isinstance(document, yaml.SequenceNode) else [document]
        yield from (node for node in nodes if isinstance(node, yaml.MappingNode))


def _last_line(node: yaml.Node) -> int:
    """YAML's own end of a block lies at the start of whatever comes next."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        return _last_line(node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1])
    return int(node.end_mark.line if node.end_mark.column else node.end_mark.line - 1)


def _comments(text: str) -> Iterator[tuple[int, _Comment]]:
    """Yields each comment by its line. They lie between the values, and after the | that starts a long text."""
    scalars = [each for each in yaml.scan(text, Loader=yaml_loader.Loader) if isinstance(each, yaml.ScalarToken)]
    spans = [
        (
            text.find("\n", each.start_mark.index) if each.style in ("|", ">") else each.start_mark.index,
            each.end_mark.index,
        )
        for each in scalars
        if each.start_mark and each.end_mark
    ]
    line, counted_to = 0, 0
    for (_, start), (end, _) in pairwise([(0, 0), *spans, (len(text), len(text))]):
        for found in re.compile(r"#.*").finditer(text, start, end):
            line, counted_to = line + text.count("\n", counted_to, found.start()), found.start()
            yield line, _Comment(found[0].rstrip(), found.start() - text.rfind("\n", 0, found.start()) - 1)
