"""Values as YAML that a player would be glad to edit."""

from collections.abc import Iterable
from typing import Any

import yaml


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_list(self, data: Iterable[Any]) -> yaml.SequenceNode:
        is_flat = not any(isinstance(item, dict) for item in data)
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=is_flat)


_Dumper.add_representer(list, _Dumper.represent_list)


def as_yaml(documents: Iterable[dict[str, Any]]) -> str:
    return yaml.dump_all(
        map(_without_empty_lists, documents), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100
    )


def _without_empty_lists(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_empty_lists(each) for key, each in value.items() if each != []}
    return list(map(_without_empty_lists, value)) if isinstance(value, list) else value
