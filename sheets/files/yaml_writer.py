"""Writes values as YAML that is pleasant to edit."""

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
        is_flat = not any(isinstance(item, dict) for item in data)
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


_Dumper.add_representer(list, _Dumper.represent_list)
_Dumper.add_representer(str, _Dumper.represent_str)
for _kind in (dict, _Document):
    _Dumper.add_representer(_kind, _Dumper.represent_dict)


def as_yaml(documents: Iterable[dict[str, Any]]) -> str:
    tidy = (_Document(_without_empty_lists(each)) for each in documents)
    return yaml.dump_all(tidy, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_WIDTH)


def _without_empty_lists(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_empty_lists(each) for key, each in value.items() if each not in ([], {})}
    return list(map(_without_empty_lists, value)) if isinstance(value, list) else value
