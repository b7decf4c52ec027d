"""Writes values as YAML that is pleasant to edit."""

import sys
from collections.abc import Iterable
from typing import Any

import yaml

_WIDTH = 120


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_list(self, data: Iterable[Any]) -> yaml.SequenceNode:
        is_flat = not isinstance(data, _Items) and not any(isinstance(item, dict) for item in data)
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=is_flat)

    def represent_dict(self, data: Any) -> yaml.MappingNode:
        """A weapon or the like stands on one line, if it fits."""
        is_short = not isinstance(data, _Document) and len(str(data).replace("'", "")) < _WIDTH - 15
        return self.represent_mapping("tag:yaml.org,2002:map", data, flow_style=is_short)

    def represent_str(self, data: str) -> yaml.ScalarNode:
        """Left bare, curly quotes around a whole value would be read as its quoting."""
        style = "|" if "\n" in data else "'" if data.startswith(tuple("“„‘")) else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


class _Document(dict[str, Any]):
    pass


class _Items(list[Any]):
    """Each of these gets a line of its own."""


for _list in (list, _Items):
    _Dumper.add_representer(_list, _Dumper.represent_list)
_Dumper.add_representer(str, _Dumper.represent_str)
for _kind in (dict, _Document):
    _Dumper.add_representer(_kind, _Dumper.represent_dict)


class _TypedDumper(_Dumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        node = super().represent_str(data)
        if data not in ("", "~", "null", "<<"):
            node.tag = self.resolve(yaml.ScalarNode, data, (True, False))
        return node


_TypedDumper.add_representer(str, _TypedDumper.represent_str)


def as_typed(values: dict[str, Any] | list[Any]) -> str:
    """Writes text as a person would type it. Our reader takes 50 and 0810 as text, so they need no quotes."""
    document = _Document(values) if isinstance(values, dict) else _Items(values)
    return yaml.dump(document, Dumper=_TypedDumper, sort_keys=False, allow_unicode=True, width=_WIDTH)


def as_typed_within_braces(word: str) -> str:
    """Within { } and [ ], a comma needs quotes too."""
    return yaml.dump([word], Dumper=_TypedDumper, allow_unicode=True, width=sys.maxsize).strip()[1:-1]


def as_typed_on_one_line(values: dict[str, Any]) -> str:
    """All that stands within [ ] is written in { } and [ ] too, however long it is."""
    return yaml.dump([[values]], Dumper=_TypedDumper, sort_keys=False, allow_unicode=True, width=sys.maxsize).strip()[
        2:-2
    ]


def as_yaml(documents: Iterable[dict[str, Any]]) -> str:
    tidy = (_Document(without_empty_lists(each)) for each in documents)
    return yaml.dump_all(tidy, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_WIDTH)


def without_empty_lists(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: without_empty_lists(each) for key, each in value.items() if each not in ([], {})}
    return list(map(without_empty_lists, value)) if isinstance(value, list) else value
