"""The wording of the rules, from templates/. A game supplies the numbers."""

from collections.abc import Mapping
from functools import cache, cached_property

import jinja2
import yaml

from sheets import bundled
from sheets.names import counted, listed

_JINJA = jinja2.Environment(
    loader=jinja2.FileSystemLoader(bundled.TEMPLATES), undefined=jinja2.StrictUndefined, keep_trailing_newline=True
)
_JINJA.filters |= {"counted": counted, "listed": listed}
_compiled = cache(_JINJA.from_string)


def render(template: str, **values: object) -> str:
    return _JINJA.get_template(template).render(values)


class Rulebook:
    """One game's rules: each has a `name`, and its wordings for different places."""

    def __init__(self, game: str, numbers: Mapping[str, object]) -> None:
        self._folder = bundled.TEMPLATES / game / "rules"
        self._numbers = numbers

    @cached_property
    def rules(self) -> dict[str, dict[str, str]]:
        files = [yaml.load(path.read_bytes(), yaml.CBaseLoader) for path in sorted(self._folder.glob("*.yaml"))]
        return {rule: wordings for file in files for rule, wordings in file.items()}

    def name(self, rule: str) -> str:
        return self.rules[rule]["name"]

    def say(self, rule: str, wording: str = "brief", **values: object) -> str:
        text = self.rules[rule][wording]
        return _compiled(text).render(self._numbers, **values) if "{" in text else text
