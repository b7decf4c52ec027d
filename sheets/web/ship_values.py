"""Values such as a ship's hull stay with their ship when a form's ships change."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from sheets.actions.forms import FormLayout
from sheets.actions.inputs import Input

Texts = dict[str, list[str]]


class KeptShipValues:
    """Holds what was entered for ships that have left the form. The form carries it along as `kept`."""

    def __init__(self, form: FormLayout, kept: Iterable[str]) -> None:
        self._form = form
        self._texts: dict[tuple[str, str], list[str]] = defaultdict(list)
        for ship, name, text in (each.split("\t", 2) for each in kept if each.count("\t") >= 2):
            self._texts[ship, name].append(text)

    @property
    def kept(self) -> list[str]:
        return [f"{ship}\t{name}\t{text}" for (ship, name), texts in self._texts.items() for text in texts]

    def follow(self, texts: Texts, before: Mapping[str, str]) -> None:
        """`before` has the ship that each input named when the values were entered."""
        now = {role: texts.get(role.name, [""])[0] for role in self._form.ship_values}
        changed = [role for role, ship in now.items() if ship != before.get(role.name, "")]
        for role in (role for role in changed if role.name in before):
            for each in self._form.ship_values[role]:
                if each.name in texts:
                    self._texts[before[role.name], self._name(each)] = texts.pop(each.name)
        for role in changed:
            for each in self._form.ship_values[role]:
                if (now[role], self._name(each)) in self._texts:
                    texts[each.name] = self._texts.pop((now[role], self._name(each)))

    def _name(self, value: Input[Any]) -> str:
        return self._form.same_values.get(value, value).name
