"""Values such as a ship's hull stay with their ship, when a form's ships change and from one page to the next."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from sheets.actions.action import Action
from sheets.actions.forms import FormLayout
from sheets.actions.inputs import Input
from sheets.actions.plot import Plot

Texts = dict[str, list[str]]
Ships = Mapping[str, str]
"""This has the ship for each role, which is the name of an input such as `from`."""


class KeptShipValues:
    """Holds what was entered for ships, apart from what the form shows. Forms and links carry it along as `kept`."""

    def __init__(self, declared: Action | Plot, form: FormLayout, kept: Iterable[str]) -> None:
        self._declared, self._form = declared, form
        self._values = {role.name: values for role, values in form.ship_values.items() if role in declared.inputs}
        self._texts: dict[tuple[str, str], list[str]] = defaultdict(list)
        for ship, name, text in (each.split("\t", 2) for each in kept if each.count("\t") >= 2):
            self._texts[ship, name].append(text)

    @property
    def kept(self) -> list[str]:
        return [f"{ship}\t{name}\t{text}" for (ship, name), texts in self._texts.items() for text in texts]

    def follow(self, texts: Texts, before: Ships) -> None:
        """`before` has the ship that each input named when the values were entered."""
        now = self._ships_in(texts)
        changed = [role for role in self._values if now.get(role) != before.get(role)]
        self._put_away(texts, before, changed)
        texts |= self._take_out(now, changed)

    def arrive(self, texts: Texts) -> None:
        """Fills in a form that a link has opened. What the link itself says is newer, and wins."""
        texts |= self._take_out(self._ships_in(texts), self._values) | texts

    def leave(self, texts: Texts) -> None:
        """Moves the values of the form's ships out of `texts`, to keep them for the next page."""
        self._put_away(texts, self._ships_in(texts), self._values)

    def forget(self, inputs: Mapping[str, Any]) -> None:
        """Drops what a follow-up replaces. An input that it leaves empty is back to the ship's own value."""
        for role, each in self._of_roles(inputs, self._values):
            if each.name in inputs or each in self._form.action_values:
                self._texts.pop((inputs[role], self._name(each)), None)

    def unasked(self, texts: Texts) -> dict[Input[Any], Any]:
        """Gives the values that this form has no field for. A volley needs its target's fires for what follows."""
        ships, values = self._ships_in(texts), {}
        for role, each in self._of_roles(ships, self._values):
            if each not in self._declared.inputs and (typed := self._texts.get((ships[role], self._name(each)))):
                with suppress(ValueError):  # the form that has the field names the slip
                    values[each] = each.parse(typed)
        return values

    def _put_away(self, texts: Texts, ships: Ships, roles: Collection[str]) -> None:
        for role, each in self._of_roles(ships, roles):
            if each.name in texts:
                # Two ships of one design go by one name, so only their roles tell their values apart.
                is_twin = [ships.get(other) for other in self._values].count(ships[role]) > 1
                name = self._name_in_role(each) if is_twin else self._name(each)
                self._texts[ships[role], name] = texts.pop(each.name)

    def _take_out(self, ships: Ships, roles: Collection[str]) -> Texts:
        texts = {}
        for role, each in self._of_roles(ships, roles):
            keys = [(ships[role], name) for name in (self._name_in_role(each), self._name(each))]
            if each in self._declared.inputs and (key := next((key for key in keys if key in self._texts), None)):
                texts[each.name] = self._texts.pop(key)
        return texts

    def _of_roles(self, ships: Ships, roles: Collection[str]) -> Iterator[tuple[str, Input[Any]]]:
        return ((role, each) for role in roles if role in ships for each in self._values[role])

    def _ships_in(self, texts: Texts) -> Ships:
        return {role: texts[role][0] for role in self._values if role in texts}

    def _name(self, value: Input[Any]) -> str:
        return self._name_in_role(self._form.same_values.get(value, value))

    def _name_in_role(self, value: Input[Any]) -> str:
        return f"{self._declared.name}/{value.name}" if value in self._form.action_values else value.name
