"""Writes the pages that come from the code. Run by `make docs`; a test fails while they are stale."""

import json
from enum import EnumType
from inspect import signature
from pathlib import Path
from typing import get_args

from typer.models import OptionInfo

from sheets.catalog.checker import all_actions, all_plots
from sheets.catalog.schema import json_schema
from sheets.cli import app
from sheets.cli.throwing import ASK, DICE, JSON, SEED


def table(rows):
    lines = [f"| `{name}` | {about} |" for name, about in rows]
    return "\n".join(["| Option | |", "|---|---|", *lines]) if lines else ""


def options(command):
    for name, parameter in signature(command).parameters.items():
        (kind, declared), default = get_args(parameter.annotation), parameter.default
        names = [each for each in (declared.default, *(declared.param_decls or ())) if isinstance(each, str)]
        names = names or [f"--{'no-' * (default is True)}{name.replace('_', '-')}"] * isinstance(declared, OptionInfo)
        value = declared.metavar or ("\\|".join(kind) if isinstance(kind, EnumType) else "")
        usual = f" By default, `{default}`." if default and not isinstance(default, bool | type) else ""
        if declared.help:
            yield (
                f"{', '.join(names)} {value}".strip(),
                (f"Do not {declared.help.lower()}" if default is True else declared.help) + usual,
            )


def asked(inputs):
    return table(
        (f"{each} {'' if each.positional else each.looks_like}".strip().replace("|", "\\|"), each.help)
        for each in inputs
    )


def parts():
    yield "# Commands"
    yield "`make docs` writes this page from the commands' own help."
    yield "A command exits with 0 for success, 1 for a problem in your files and 2 for wrong usage."
    for command in app.registered_commands:
        name = command.name
        yield f"## {name}\n\n{command.callback.__doc__} Like `{command.epilog.removeprefix('Example: ')}`."
        yield table(options(command.callback))
        yield {"roll": asked([DICE, ASK, SEED, JSON]), "odds": asked([JSON]), "plot": asked([JSON])}.get(name, "")
    for title, command, declared in (
        ("Actions of roll and odds", "roll", all_actions()),
        ("Plots", "plot", all_plots()),
    ):
        yield f"## {title}"
        for each in declared:
            yield f"### {each.name}\n\n{each.about} Like `{f'sheets {command} {each.name} {each.example}'.strip()}`."
            yield asked(each.inputs)


def generated():
    return {
        "commands.md": "\n\n".join(filter(None, parts())) + "\n",
        "sheets.schema.json": json.dumps(json_schema(), indent=1) + "\n",
    }


if __name__ == "__main__":
    for name, text in generated().items():
        Path(__file__).with_name(name).write_text(text, "utf-8")
