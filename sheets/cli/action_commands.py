"""Builds a command's options from an action's or a plot's declaration."""

import inspect
import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING, Annotated, Any

import typer

from sheets.cli.help import Command
from sheets.cli.terminal import remark, say
from sheets.errors import UsageError
from sheets.names import quoted

if TYPE_CHECKING:
    from sheets.actions.action import Action
    from sheets.actions.inputs import Arguments, Input
    from sheets.actions.plot import Plot

PASS_THROUGH = {"allow_extra_args": True, "ignore_unknown_options": True, "help_option_names": []}
"""For a command whose options depend on its first word."""
_OPTION = re.compile(r"-(?!$|[0-9 ]|[dD][0-9])")  # and not a minus sign among dice


def complete_action(incomplete: str) -> list[str]:
    from sheets.catalog.action_lookup import all_actions

    return [action.name for action in all_actions() if action.name.startswith(incomplete)]


def overview(command: str, about: str, declared: "Iterable[Action | Plot]", example: str) -> None:
    from sheets.catalog.action_lookup import game_of

    say(f"Usage: sheets {command} NAME [OPTIONS]\n\n{about}")
    declared = list(declared)
    wide = max(len(each.name) for each in declared)
    for game, its in groupby(declared, game_of):
        say("\n".join(["", f"For {game}:", *(f"  {each.name:{wide}}  {each.about}" for each in its)]))
    say(f"\n'sheets {command} NAME --help' lists its options.\n\nExample: {example}")


def name_and_rest(words: Sequence[str], greedy: bool) -> tuple[str, list[str]]:
    """With `greedy`, dice may be typed as several words, like 2 d 12 or 2d6 - 1, which together are the name."""
    from sheets.dice.dice import starts_like_dice

    first_option = next((index for index, word in enumerate(words) if _OPTION.match(word)), len(words))
    if words and not first_option and words[0] not in ("-h", "--help"):
        raise UsageError(f"Put the name first, before {quoted(words[0])}.")
    length = first_option if greedy and starts_like_dice(" ".join(words)) else min(1, first_option)
    return " ".join(words[:length]), list(words[length:])


def run(
    command: str,
    declared: "Action | Plot",
    own: "Sequence[Input[Any]]",
    words: list[str],
    answer: "Callable[[Arguments], None]",
) -> None:
    """`own` are the command's inputs, such as --json."""
    from sheets.actions.inputs import Arguments

    inputs = [*declared.inputs, *own]

    def ask(**given: Any) -> None:
        values = (given[f"input{index}"] for index in range(len(inputs)))
        texts = {
            each.name: value if isinstance(value, list) else [str(value)]
            for each, value in zip(inputs, values, strict=True)
            if value
        }
        answer(Arguments.read(inputs, texts, _ship_finder(declared)))

    parameters = [_parameter(f"input{index}", each) for index, each in enumerate(inputs)]
    ask.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    ask.__annotations__ = {each.name: each.annotation for each in parameters}
    app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
    example = f"Example: sheets {command} {declared.name} {declared.example}"
    app.command(
        cls=Command, help=declared.about, epilog=example, context_settings={"help_option_names": ["-h", "--help"]}
    )(ask)
    app(words, prog_name=f"sheets {command} {declared.name}")


def _ship_finder(declared: "Action | Plot") -> Callable[[str], object]:
    """Reads each name once, and loads the file reader only if there is one to read."""

    @cache
    def find(name: str) -> object:
        from sheets.catalog.action_lookup import game_of
        from sheets.catalog.arguments import ship_in_play
        from sheets.catalog.loader import Loader

        loader = Loader()
        try:
            return ship_in_play(name, loader, game_of(declared))
        finally:
            remark(loader.namesakes)

    return find


def _parameter(name: str, declared: "Input[Any]") -> inspect.Parameter:
    names = [f"--{declared.name}", *_OTHER_SPELLINGS.get(declared.name, ())]
    kind: Any
    if declared.positional:
        kind = Annotated[str | None, typer.Argument(metavar=declared.placeholder, help=declared.help)]
    elif declared.placeholder:
        kind = Annotated[list[str] | None, typer.Option(*names, metavar=declared.placeholder, help=declared.help)]
    else:
        kind = Annotated[bool, typer.Option(*names, help=declared.help)]
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=None if declared.placeholder else False, annotation=kind
    )


_OTHER_SPELLINGS = {
    "output": ["-o"],
    "armor": ["--armour"],
    "defense": ["--defence"],
    "point-defense": ["--point-defence"],
}
