import csv
from pathlib import Path
from typing import Annotated

import typer

from sheets import bundled
from sheets.catalog.registry import GAMES, game_named
from sheets.cli import options
from sheets.cli.terminal import say
from sheets.errors import UsageError
from sheets.names import did_you_mean, fold, listed, quoted, shell_path

EXAMPLE = "sheets new ship -o atlantia.yaml"


_NEXT_COMMAND = {"map": "mat", "scenario": "kit"}


def _starters(game: str | None = None) -> dict[str, str]:
    """Maps each kind to this game's template, or else to that of the first game that has such a kind."""
    folders = ["", game] if game else [*reversed(GAMES), ""]  # later ones win, and "" is what all games share
    paths = [path for folder in folders for path in sorted((bundled.TEMPLATES / folder / "starters").glob("*.*"))]
    starters = {path.stem: path.relative_to(bundled.TEMPLATES).as_posix() for path in paths}
    return starters | {"ship": starters.get("capital") or starters["ship"]}


def _complete_kind(incomplete: str) -> list[str]:
    return [kind for kind in _starters() if kind.startswith(incomplete)]


def command(
    kind: Annotated[
        str,
        typer.Argument(
            metavar="KIND",
            help="The kind of file: ship, spreadsheet, map or scenario. "
            "Battlefleet also has fighter, missile and torpedo, Cortex has unit and crew, and SFB has craft.",
            autocompletion=_complete_kind,
        ),
    ] = "ship",
    game: Annotated[
        str | None, typer.Option(metavar="GAME", help=f"The game that the file is for: {listed(GAMES)}.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="PATH",
            parser=options.path,
            help="The file to write. By default, my-KIND.yaml. Use - to show it on the screen.",
        ),
    ] = None,
) -> None:
    """Write an example file, with explanations, for you to edit."""
    from sheets.rulebook import render
    from sheets.saving import save_new

    prefix, _, kind = kind.rpartition("/")
    starters = _starters(game_named(named) if (named := prefix or game) else None)
    if fold(kind) not in starters:
        raise UsageError(f"Unknown kind {quoted(kind)}.{did_you_mean(kind, starters)} Choose from {listed(starters)}.")
    text = render(starters[fold(kind)], command=_NEXT_COMMAND.get(fold(kind), "print"))
    if output == Path("-"):
        say(text.rstrip())
        return
    suffixes = (".xlsx", ".csv") if starters[fold(kind)].endswith(".csv") else (".yaml", ".yml")
    path = output or Path(f"my-{fold(kind)}{suffixes[0]}")
    if path.suffix.lower() not in suffixes:
        raise UsageError(f"-o {path}: The name must end in {listed(suffixes)}.")
    save_new(path, _as_workbook(text) if path.suffix.lower() == ".xlsx" else text.encode())
    say(f"Wrote {path}. Edit it, then run: sheets {_NEXT_COMMAND.get(fold(kind), 'print')} {shell_path(path)}")


def _as_workbook(text: str) -> bytes:
    from sheets.files.new_workbook import workbook_of

    return workbook_of(list(csv.reader(text.splitlines())), headings=1)
