import csv
from pathlib import Path
from typing import Annotated

import typer

from sheets import bundled, progress
from sheets.catalog.registry import DEFAULT_GAME, GAMES, game_named
from sheets.cli import options
from sheets.cli.terminal import say
from sheets.errors import UsageError
from sheets.names import did_you_mean, fold, listed, quoted, shell_path
from sheets.rulebook import render
from sheets.saving import refuse_to_replace, save_new

EXAMPLE = "sheets new ship -o atlantia.yaml"


_NEXT_COMMAND = {"map": "mat", "scenario": "kit", "campaign": "campaign"}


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
            help="The kind of file: ship, spreadsheet, map, scenario or campaign. "
            "Battlefleet also has fighter, missile and torpedo, Cortex has unit and crew, and SFB has craft.",
            autocompletion=_complete_kind,
        ),
    ] = "ship",
    game: Annotated[
        str | None, typer.Option(metavar="GAME", help=f"The game that the file is for: {listed(GAMES)}.")
    ] = None,
    output: Annotated[
        Path | None,
        options.output_option("The file to write. By default, my-KIND.yaml. Use - to show it on the screen."),
    ] = None,
    points: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="For a scenario: make up a ready Battlefleet battle, with this many points a side."
        ),
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="With --points: make the same battle again.")] = None,
) -> None:
    prefix, _, kind = kind.rpartition("/")
    game = game_named(named) if (named := prefix or game) else None
    starters = _starters(game)
    if fold(kind) not in starters:
        raise UsageError(f"Unknown kind {quoted(kind)}.{did_you_mean(kind, starters)} Choose from {listed(starters)}.")
    if points is None and seed is not None:
        raise UsageError("--seed goes only with --points.")
    if points is not None and (fold(kind) != "scenario" or game not in (None, DEFAULT_GAME)):
        raise UsageError("--points makes a Battlefleet battle. Write it like 'sheets new scenario --points 300'.")

    def text() -> str:
        if points is not None:
            return _ready_battle(points, seed, says_result=output != Path("-"))
        return render(starters[fold(kind)], command=_NEXT_COMMAND.get(fold(kind), "print"))

    if output == Path("-"):
        say(text().rstrip())
        return
    suffixes = (".xlsx", ".csv") if starters[fold(kind)].endswith(".csv") else (".yaml", ".yml")
    path = output or Path(f"my-{fold(kind)}{suffixes[0]}")
    if path.suffix.lower() not in suffixes:
        raise UsageError(f"-o {path}: The name must end in {listed(suffixes)}.")
    refuse_to_replace(path)
    save_new(path, _as_workbook(text()) if path.suffix.lower() == ".xlsx" else text().encode())
    first = "Edit it, then run" if points is None else "To print it, run"
    say(f"Wrote {path}. {first}: sheets {_NEXT_COMMAND.get(fold(kind), 'print')} {shell_path(path)}")


def _ready_battle(points: int, seed: int | None, says_result: bool) -> str:
    from sheets.balance.generator.battle import new_battle
    from sheets.balance.runs import available_cores
    from sheets.dice.sources import new_seed
    from sheets.files.yaml_writer import as_yaml

    seed = new_seed() if seed is None else seed
    with progress.shown():
        battle = new_battle(points, seed, available_cores())
    behind = "Colonials" if battle.head_start > 0 else "Cylons"
    result = (
        f"The Colonials have {battle.points[0]} unofficial points, and the Cylons have {battle.points[1]}.",
        *(
            [f"To even it out, the {behind} start with a score of {abs(battle.head_start)}."]
            if battle.head_start
            else ()
        ),
        f"The Colonials got {battle.colonial_share:.0%} in {battle.battles} battles between computer captains.",
    )
    if says_result:
        say("\n".join(result))
    comments = (f"Made by: sheets new scenario --points {points} --seed {seed}", *result)
    return "".join(f"# {each}\n" for each in comments) + as_yaml(battle.documents)


def _as_workbook(text: str) -> bytes:
    from sheets.files.new_workbook import workbook_of

    return workbook_of(list(csv.reader(text.splitlines())), headings=1)
