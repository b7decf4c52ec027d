"""The wording of the rules, from templates/. A game supplies the numbers."""

import re
from functools import cache, cached_property, lru_cache
from types import ModuleType
from typing import TYPE_CHECKING, NamedTuple

import yaml

from sheets import bundled, yaml_loader
from sheets.names import counted, listed

if TYPE_CHECKING:
    import jinja2


@cache
def _jinja() -> "jinja2.Environment":
    import jinja2  # slow to import, and many rules have no number to fill in

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(bundled.TEMPLATES), undefined=jinja2.StrictUndefined, keep_trailing_newline=True
    )
    environment.filters |= {"counted": counted, "listed": listed}
    return environment


@cache
def _compiled(text: str) -> "jinja2.Template":
    return _jinja().from_string(text)


def render(template: str, **values: object) -> str:
    return _jinja().get_template(template).render(values)


def paragraphs(text: str) -> list[str]:
    """Lines run together, unless an empty one parts them or they are items of a list."""
    return [each for each in re.split(r"\n\s*\n|\n(?=\s*(?:[-*•]|\d+\.) )", text.strip()) if each]


def sentences(text: str) -> list[str]:
    return [each for paragraph in paragraphs(text) for each in re.split(r"(?<=[.!?])\s+(?=[A-Z“+])", paragraph)]


class Rule(NamedTuple):
    """One rule in full."""

    game: str
    key: str
    name: str
    text: str
    example: str | None
    ours: str | None
    """Our ruling, where the rulebook is silent."""
    related: list[str]
    command: str | None


class Rulebook:
    """One game's rules: each has a `name`, and its wordings for different places."""

    def __init__(self, game: str, title: str, numbers: ModuleType, each_turn: str = "Each turn") -> None:
        self.game, self.title, self.each_turn = game, title, each_turn
        self._numbers = {name: value for name, value in vars(numbers).items() if name.isupper()}
        self._filled = lru_cache(1024, typed=True)(self._fill)

    @cached_property
    def _files(self) -> dict[str, dict[str, dict[str, str]]]:
        paths = sorted((bundled.TEMPLATES / self.game / "rules").glob("*.yaml"))
        return {path.stem: yaml.load(path.read_bytes(), yaml_loader.Loader) for path in paths}

    @cached_property
    def rules(self) -> dict[str, dict[str, str]]:
        return {rule: wordings for file in self._files.values() for rule, wordings in file.items()}

    @property
    def topics(self) -> dict[str, list[str]]:
        """The rules that have a full text, by the names of their files."""
        topics = {
            name.lstrip("0123456789-"): [rule for rule in file if "text" in file[rule]]
            for name, file in self._files.items()
        }
        return {topic: rules for topic, rules in topics.items() if rules}

    def entry(self, rule: str) -> Rule:
        wordings = self.rules[rule]

        def said(*keys: str, lead: str = "") -> str:
            return " ".join(lead + self.say(rule, key) for key in keys if key in wordings)

        text = " ".join(filter(None, [said("text"), said("each-turn", lead=f"{self.each_turn}, "), said("more")]))
        related = [self.name(other) for other in wordings.get("see", "").split()]
        name = wordings.get("title", wordings["name"])
        example, ours = said("example") or None, said("ours", "more-ours") or None
        return Rule(self.game, rule, name, text, example, ours, related, wordings.get("try"))

    def name(self, rule: str) -> str:
        return self.rules[rule]["name"]

    def briefs(self, *rules: str) -> list[tuple[str, str]]:
        return [(self.name(rule), self.say(rule)) for rule in rules]

    def phases(self, rule: str) -> list[tuple[str, str]]:
        """Of an entry whose keys are the names of phases."""
        return [(name, self.say(rule, name)) for name in self.rules[rule] if name != "name"]

    def say(self, rule: str, wording: str = "brief", **values: object) -> str:
        text = self.rules[rule][wording]
        return self._filled(text, **values) if "{" in text else text

    def _fill(self, text: str, **values: object) -> str:
        return _compiled(text).render(self._numbers, **values)
