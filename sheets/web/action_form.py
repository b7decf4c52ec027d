"""The question that an address holds, read by an action's declaration."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from werkzeug.datastructures import MultiDict

from sheets.actions.action import Action
from sheets.actions.forms import FormLayout, FormPrompt
from sheets.actions.inputs import SHIP, Arguments, Input
from sheets.actions.plot import Plot
from sheets.errors import UsageError
from sheets.games.design import Armament, Design
from sheets.names import quoted, sentence
from sheets.web.served_catalog import ServedCatalog
from sheets.web.ship_values import KeptShipValues

_PICKED, _SUGGESTED = "picked", "suggested"
_SHIP_LABELS = {"from": "Acting ship", "at": "Target"}


class ActionForm:
    def __init__(
        self,
        declared: Action | Plot,
        form: FormLayout,
        game: str,
        given: MultiDict[str, str],
        catalog: ServedCatalog,
        battle: str | None,
    ) -> None:
        self.declared, self._game, self._catalog, self._battle = declared, game, catalog, battle
        self.prompts = {prompt.input: prompt for prompt in form.prompts}
        self._ship_inputs = {each.name: each for each in declared.inputs if each.placeholder == SHIP}
        self.texts = {each.name: texts for each in declared.inputs if (texts := self._given(each, given))}
        suggested = given.get(_SUGGESTED, "").partition("=")
        if self.texts.get(suggested[0]) == [suggested[2]]:  # nobody chose it, so it is chosen afresh
            del self.texts[suggested[0]]
        if "swap" in given and self.can_swap:
            self.texts["from"], self.texts["at"] = self.texts["at"], self.texts["from"]
        self.ship_values, self.suggested = KeptShipValues(form, given.getlist("kept")), ""
        if _PICKED in given:
            self.ship_values.follow(self.texts, dict(each.partition("=")[::2] for each in given.getlist(_PICKED)))
        for prompt in (prompt for prompt in form.prompts if prompt.default):
            self.texts.setdefault(prompt.input.name, [prompt.default])
        self.armament = {prompt.input: list(self._suitable(prompt)) for prompt in form.prompts if prompt.weapon_of}
        self.has_a_usual = {each: self._settle(each, _PICKED in given) for each in self.armament}
        self.supplied: Mapping[Input[Any], Any] = {}

    @property
    def picked(self) -> list[str]:
        """The form sends these back, which tells whether a ship has changed."""
        return [f"{name}={self.texts[name][0]}" for name in self._ship_inputs if name in self.texts]

    @property
    def can_swap(self) -> bool:
        return all(
            one in self._ship_inputs
            and (prompt := self.prompts.get(self._ship_inputs[one]))
            and (ship := self._catalog.ship(self.texts.get(other, [""])[0]))
            and self._suits(ship, prompt)
            for one, other in (("from", "at"), ("at", "from"))
        )

    def arguments(self) -> Arguments:
        """With the numbers of its ships."""
        arguments = self._resolved(self.texts)
        self.supplied = arguments.values
        return arguments

    def label(self, wanted: Input[Any]) -> str:
        prompt = self.prompts.get(wanted)
        usual = _SHIP_LABELS.get(wanted.name) if wanted.placeholder == SHIP else None
        return (prompt and prompt.label) or usual or sentence(wanted.name.replace("-", " "))

    def labels(self) -> dict[str, str]:
        return {each.name: self.label(each) for each in self.declared.inputs}

    def is_up_front(self, wanted: Input[Any]) -> bool:
        return wanted in self.prompts

    def unpicked_ship(self) -> Input[Any] | None:
        return next(
            (each for each, prompt in self.prompts.items() if prompt.kinds and each.name not in self.texts), None
        )

    def ships_for(self, prompt: FormPrompt) -> dict[str, Design]:
        pool = self._catalog.fielded(self._battle or "") or self._catalog.ships
        pool = pool | {
            name: ship for name in self.texts.get(prompt.input.name, ()) if (ship := self._catalog.ship(name))
        }
        return {name: ship for name, ship in pool.items() if self._suits(ship, prompt)}

    def _given(self, wanted: Input[Any], given: MultiDict[str, str]) -> list[str]:
        """A typed value comes after the buttons of the same name, and wins."""
        prompt = self.prompts.get(wanted, FormPrompt(wanted))
        texts = [text.strip() for text in given.getlist(wanted.name) if text.strip()]
        if texts and wanted.placeholder == SHIP and (id := self._catalog.ship_id(texts[-1], self._game)):
            # One that does not suit came along from another action.
            return [id] if self._suits(self._find(id), prompt) else []
        return texts if wanted.several else texts[-1:]

    def _suits(self, ship: Design, prompt: FormPrompt) -> bool:
        return self._game == ship.GAME and (not prompt.kinds or ship.KIND in prompt.kinds) and bool(prompt.having(ship))

    def _find(self, name: str) -> Design:
        if not (ship := self._catalog.ship(name)):
            raise UsageError(
                f"No ship named {quoted(name)} is on offer. If its file has a mistake, the host can see it."
            )
        return ship

    def _resolved(self, texts: Mapping[str, Sequence[str]]) -> Arguments:
        return Arguments.read(self.declared.inputs, texts, self._find).with_ships(self.declared.from_ships)

    def _works(self, texts: Mapping[str, Sequence[str]]) -> bool:
        try:
            self._resolved(texts)
        except UsageError:
            return False
        return True

    def _suitable(self, prompt: FormPrompt) -> Iterator[Armament]:
        """The weapons that the action itself does not refuse."""
        assert prompt.weapon_of
        owner = {name: texts for name, texts in self.texts.items() if name in (prompt.weapon_of.name, "arc")}
        ship = self._catalog.ship(owner[prompt.weapon_of.name][0]) if prompt.weapon_of.name in owner else None
        lines = ship.armament() if ship else ()
        return (line for line in lines if self._works(owner | {prompt.input.name: line.numbers[:1]}))

    def _settle(self, weapon: Input[Any], is_from_the_form: bool) -> bool:
        """Says whether the action can do without a weapon. If not, the first that can hurt is taken."""
        numbers = [number for line in self.armament[weapon] for number in line.numbers]
        chosen = self.texts.pop(weapon.name, [])
        if is_from_the_form:  # whose buttons may be those of another ship or arc
            chosen = [each for each in chosen if each in numbers]
        has_a_usual = weapon.several or (len(self.armament[weapon]) > 1 and self._works(self.texts))
        if chosen:
            self.texts[weapon.name] = chosen
        elif numbers and not has_a_usual:
            firsts = [line.numbers[0] for line in self.armament[weapon]]
            number = next((each for each in firsts if self._can_hurt(self.texts | {weapon.name: [each]})), firsts[0])
            self.texts[weapon.name], self.suggested = [number], f"{weapon.name}={number}"
        return has_a_usual

    def _can_hurt(self, texts: Mapping[str, Sequence[str]]) -> bool:
        try:
            return isinstance(self.declared, Action) and not self.declared.prepare(self._resolved(texts)).is_harmless
        except UsageError:
            return False
