from typing import Annotated

import typer

from sheets.catalog.registry import DEFAULT_GAME, GAMES
from sheets.cli import options
from sheets.errors import UsageError
from sheets.names import did_you_mean, fold, listed, quoted

EXAMPLE = "sheets tables --cards"


def command(
    game: Annotated[str, typer.Option(metavar="G", help=f"{listed(GAMES)}.")] = DEFAULT_GAME,
    cards: Annotated[bool, typer.Option("--cards", help="As cards that fit sleeves.")] = False,
    output: options.Output = None,
    paper: options.Paper = options.PaperName.letter,
    margin: options.Margin = None,
    color: options.Color = False,
    font: options.FontFile = None,
) -> None:
    """Print the critical table and the rules reference."""
    from sheets.cli.results import write
    from sheets.kit.aids import tables_document

    if fold(game) not in GAMES:
        raise UsageError(f"Unknown game {quoted(game)}.{did_you_mean(game, GAMES)} Choose from {listed(GAMES)}.")
    path = options.output_path(output, ["cards" if cards else "tables"])
    press = options.press(paper, margin, color, font)
    write(lambda: {path: tables_document(press, fold(game), cards)})
