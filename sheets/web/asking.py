"""The question that an address holds, and the form that asks it. Both come from an action's declaration."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from werkzeug.datastructures import MultiDict

from sheets.actions.action import Action
from sheets.actions.guide import Form, Prompt
from sheets.actions.inputs import SHIP, Asked, Input
from sheets.actions.plot import Plot
from sheets.errors import UsageError
from sheets.games.design import Design
from sheets.games.scenario import side_title
from sheets.names import quoted, sentence
from sheets.web.offer import Offer


class Option(NamedTuple):
    value: str
    label: str
    is_chosen: bool
    hint: str = ""


class Field(NamedTuple):
    name: str
    label: str
    help: str
    control: str
    """ship, picks, weapons, flag or text."""
    value: str = ""
    options: Sequence[Option] = ()
    several: bool = False
    takes_others: bool = False
    """Than its options."""
    is_numeric: bool = False
    supplied: str = ""
    """What the ships give, where nothing is typed."""


class Asking:
    def __init__(
        self,
        declared: Action | Plot,
        form: Form,
        game: str,
        given: MultiDict[str, str],
        offer: Offer,
        battle: str | None,
    ) -> None:
        self.declared, self._game, self._offer, self._battle = declared, game, offer, battle
        self._prompts = {prompt.input: prompt for prompt in form.prompts}
        self.texts = {each.name: texts for each in declared.inputs if (texts := self._given(each, given))}
        self._weapons = {prompt.input: list(self._suitable(prompt)) for prompt in form.prompts if prompt.weapon_of}
        for each, options in self._weapons.items():
            self._settle(each, options)
        self._supplied: Mapping[Input[Any], Any] = {}

    def asked(self) -> Asked:
        """With the numbers of its ships."""
        asked = self._resolved(self.texts)
        self._supplied = asked.values
        return asked

    def label(self, wanted: Input[Any]) -> str:
        prompt = self._prompts.get(wanted)
        return (prompt and prompt.label) or sentence(wanted.name.replace("-", " "))

    def labels(self) -> dict[str, str]:
        return {each.name: self.label(each) for each in self.declared.inputs}

    def is_up_front(self, wanted: Input[Any]) -> bool:
        return wanted in self._prompts

    def unpicked_ship(self) -> Input[Any] | None:
        return next(
            (each for each, prompt in self._prompts.items() if prompt.kinds and each.name not in self.texts), None
        )

    def fields(self) -> tuple[list[Field], list[Field]]:
        """Those up front, and those behind the fold."""
        front = [self._field(prompt) for prompt in self._prompts.values() if self._weapons.get(prompt.input, True)]
        return front, [self._field(Prompt(each)) for each in self.declared.inputs if each not in self._prompts]

    def _given(self, wanted: Input[Any], given: MultiDict[str, str]) -> list[str]:
        """A typed value comes after the buttons of the same name, and wins."""
        prompt = self._prompts.get(wanted, Prompt(wanted))
        texts = [text.strip() for text in given.getlist(wanted.name) if text.strip()] or [prompt.default] * bool(
            prompt.default
        )
        ship = self._offer.ship(texts[-1]) if texts and wanted.looks_like == SHIP else None
        if ship and not self._suits(ship, prompt):  # it came along from another action
            return []
        return texts if wanted.several else texts[-1:]

    def _suits(self, ship: Design, prompt: Prompt) -> bool:
        return self._game == ship.GAME and (not prompt.kinds or ship.KIND in prompt.kinds) and bool(prompt.having(ship))

    def _find(self, name: str) -> Design:
        if not (ship := self._offer.ship(name)):
            raise UsageError(f"No ship named {quoted(name)} is on offer.")
        return ship

    def _resolved(self, texts: Mapping[str, Sequence[str]]) -> Asked:
        return Asked.read(self.declared.inputs, texts, self._find).with_ships(self.declared.from_ships)

    def _works(self, texts: Mapping[str, Sequence[str]]) -> bool:
        try:
            self._resolved(texts)
        except UsageError:
            return False
        return True

    def _suitable(self, prompt: Prompt) -> Iterator[Option]:
        """The weapons that the action itself does not refuse."""
        assert prompt.weapon_of
        owner = {name: texts for name, texts in self.texts.items() if name in (prompt.weapon_of.name, "arc")}
        ship = self._offer.ship(owner[prompt.weapon_of.name][0]) if prompt.weapon_of.name in owner else None
        for line in ship.armament() if ship else ():
            value = line.numbers if prompt.input.several else line.first
            if self._works(owner | {prompt.input.name: [value]}):
                yield Option(value, line.name, False, line.about)

    def _settle(self, weapon: Input[Any], options: list[Option]) -> None:
        """Drops a weapon of the last attacker. Where the action cannot do without one, the first is taken."""
        values = [each.value for each in options]
        chosen = [each for each in self.texts.pop(weapon.name, []) if each in values]
        if values and not weapon.several:
            if len(values) > 1 and self._works(self.texts):
                options.insert(0, Option("", "The usual", False))
            else:
                chosen = chosen or values[:1]
        if chosen:
            self.texts[weapon.name] = chosen

    def _field(self, prompt: Prompt) -> Field:
        wanted, texts = prompt.input, self.texts.get(prompt.input.name, [])
        supplied = self._supplied.get(wanted)
        field = Field(wanted.name, self.label(wanted), wanted.help, "text", ", ".join(texts), several=wanted.several)
        field = field._replace(is_numeric=wanted.looks_like in ("N", "HEX"), supplied=_shown(supplied))
        if wanted.looks_like == SHIP:
            return field._replace(control="ship", options=list(self._ships(prompt, texts)))
        if wanted in self._weapons:
            options = [each._replace(is_chosen=each.value in (texts or [""])) for each in self._weapons[wanted]]
            return field._replace(control="weapons", options=options)
        if not wanted.looks_like:
            return field._replace(control="flag")
        if picks := _labelled(prompt.picks) or _labelled(wanted.choices):
            options = [Option(each, label, _is_among(wanted, each, texts)) for each, label in picks.items()]
            other = "" if any(option.is_chosen for option in options) else field.value
            return field._replace(
                control="picks",
                options=options,
                value=other,
                takes_others=bool(other) or (not prompt.has_no_others and (not wanted.choices or field.is_numeric)),
            )
        return field

    def _ships(self, prompt: Prompt, chosen: Sequence[str]) -> Iterator[Option]:
        pool = self._offer.fielded(self._battle or "") or self._offer.ships
        pool = pool | {name: ship for name in chosen if (ship := self._offer.ship(name))}
        for name, ship in pool.items():
            if self._suits(ship, prompt):
                yield Option(
                    name,
                    ship.name,
                    name in chosen,
                    "Yours" if name.startswith("my/") and ":" not in name else side_title(ship.side),
                )


def _labelled(picks: Iterable[object]) -> dict[str, str]:
    if isinstance(picks, Mapping):
        return {str(pick): label for pick, label in picks.items()}
    return {str(pick): sentence(str(pick)).replace("-", "−") for pick in picks}


def _is_among(wanted: Input[Any], pick: str, texts: Sequence[str]) -> bool:
    """By meaning, since an address may say F for forward."""
    if pick in texts or not texts or not wanted.choices:
        return pick in (texts or [""])
    with suppress(ValueError):
        one, chosen = wanted.parse([pick]), wanted.parse(texts)
        return bool(one <= chosen if wanted.several else one == chosen)
    return False


def _shown(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(str, value))
    return "" if value is None or value is False else str(value)
