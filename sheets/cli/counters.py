from typing import Annotated

import typer

from sheets.cli import options, stock
from sheets.cli.terminal import remark

EXAMPLE = "sheets counters galactica basestar --shape round"


def command(
    names: Annotated[
        list[str],
        typer.Argument(
            metavar="SHIP-or-SCENARIO", help="Files or bundled names.", autocompletion=options.complete_name
        ),
    ],
    count: Annotated[int, typer.Option(min=1, metavar="N", help="Of each ship or craft that you name.")] = 1,
    size: Annotated[
        str | None,
        typer.Option(metavar="LENGTH", help="0.5in to 1in. By default 0.75in, or what fits a scenario's hexes."),
    ] = None,
    shape: stock.Shape = stock.ShapeName.square,
    backs: stock.Backs = stock.BacksName.none,
    back_offset: stock.BackOffset = None,
    output: options.Output = None,
    paper: options.Paper = options.PaperName.letter,
    margin: options.Margin = None,
    color: options.Color = False,
    font: options.FontFile = None,
) -> None:
    """Print counters for ships and all that they launch, with markers."""
    from sheets.catalog.library import Library
    from sheets.cli.results import write
    from sheets.kit.orders import counters_document

    path = options.output_path(output, names, "counters")
    press = options.press(paper, margin, color, font)
    made_as = stock.stock(size, shape, backs, back_offset, color)
    library = Library()
    write(lambda: {path: counters_document(press, made_as, names, library, count, fit_hexes=size is None)})
    remark(library.remarks)
