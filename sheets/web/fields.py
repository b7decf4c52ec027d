"""The form that asks a question: a control for each of its inputs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from sheets.actions.forms import FormPrompt
from sheets.actions.inputs import SHIP, Input
from sheets.games.scenario import side_title
from sheets.names import sentence
from sheets.web.action_form import ActionForm


class FieldOption(NamedTuple):
    value: str
    label: str
    is_chosen: bool
    hint: str = ""


class FormField(NamedTuple):
    name: str
    label: str
    help: str
    control: str
    """ship, picks, weapons, guns, flag or text."""
    value: str = ""
    options: Sequence[FieldOption] = ()
    several: bool = False
    takes_others: bool = False
    """Than its options."""
    is_numeric: bool = False
    supplied: str = ""
    """What the ships give, where nothing is typed."""


def fields_of(action_form: ActionForm) -> tuple[list[FormField], list[FormField]]:
    """Those up front, and those behind the fold."""
    front = [
        _field(action_form, prompt)
        for prompt in action_form.prompts.values()
        if action_form.armament.get(prompt.input, True)
    ]
    return front, [
        _field(action_form, FormPrompt(each)) for each in action_form.declared.inputs if each not in action_form.prompts
    ]


def _field(action_form: ActionForm, prompt: FormPrompt) -> FormField:
    wanted, texts = prompt.input, action_form.texts.get(prompt.input.name, [])
    supplied = action_form.supplied.get(wanted)
    field = FormField(
        wanted.name, action_form.label(wanted), wanted.help, "text", ", ".join(texts), several=wanted.several
    )
    field = field._replace(is_numeric=wanted.placeholder in ("N", "HEX"), supplied=_shown(supplied))
    if wanted.placeholder == SHIP:
        return field._replace(control="ship", options=list(_ships(action_form, prompt, texts)))
    if wanted in action_form.armament:
        options = list(_guns(action_form, wanted) if wanted.several else _weapons(action_form, wanted, texts))
        return field._replace(control="guns" if wanted.several else "weapons", options=options)
    if not wanted.placeholder:
        return field._replace(control="flag")
    if picks := _labelled(prompt.picks) or _labelled(wanted.choices):
        options = [FieldOption(each, label, _is_among(wanted, each, texts)) for each, label in picks.items()]
        takes_others = not prompt.has_no_others and (not wanted.choices or field.is_numeric)
        return field._replace(control="picks", options=_with_typed(options, texts), takes_others=takes_others)
    return field


def _guns(action_form: ActionForm, wanted: Input[Any]) -> Iterator[FieldOption]:
    firing = list(map(str, action_form.supplied.get(wanted, ()))) or action_form.texts.get(wanted.name, [])
    for line in action_form.armament[wanted]:
        yield from (FieldOption(each, each, each in firing, f"{line.name} · {line.about}") for each in line.numbers)


def _weapons(action_form: ActionForm, wanted: Input[Any], texts: Sequence[str]) -> list[FieldOption]:
    options = [FieldOption("", "The usual", not texts)] * action_form.has_a_usual[wanted]
    for numbers, name, about in action_form.armament[wanted]:
        span = "–".join(dict.fromkeys((numbers[0], numbers[-1])))
        options.append(FieldOption(numbers[0], name, any(each in numbers for each in texts), f"{span} · {about}"))
    return _with_typed(options, texts)


def _ships(action_form: ActionForm, prompt: FormPrompt, chosen: Sequence[str]) -> Iterator[FieldOption]:
    for name, ship in action_form.ships_for(prompt).items():
        is_own = name.startswith("my/") and ":" not in name
        yield FieldOption(name, ship.name, name in chosen, "Yours" if is_own else side_title(ship.side))


def _with_typed(options: list[FieldOption], texts: Sequence[str]) -> list[FieldOption]:
    """A value that no button has gets one."""
    typed = ", ".join(texts)
    return (
        [*options, FieldOption(typed, typed, True)]
        if typed and not any(each.is_chosen for each in options)
        else options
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
