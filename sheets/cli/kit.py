from pathlib import Path
from typing import Annotated

import typer

from sheets.cli import options, stock
from sheets.names import file_stem

EXAMPLE = "sheets kit first-contact --split"


def command(
    name: Annotated[
        str, typer.Argument(metavar="SCENARIO", help="A file or a bundled name.", autocompletion=options.complete_name)
    ],
    no_mat: Annotated[bool, typer.Option("--no-mat", help="Leave the mat out.")] = False,
    hex_size: Annotated[
        str | None, typer.Option("--hex", metavar="LENGTH", help="Across the flats, to suit a mat that you own.")
    ] = None,
    split: Annotated[bool, typer.Option("--split", help="A file for each paper stock.")] = False,
    side: Annotated[str | None, typer.Option("--for", metavar="SIDE", help="Without the other sides' secrets.")] = None,
    shape: stock.Shape = stock.ShapeName.square,
    backs: stock.Backs = stock.BacksName.none,
    back_offset: stock.BackOffset = None,
    output: options.Output = None,
    paper: options.Paper = options.PaperName.letter,
    margin: options.Margin = None,
    color: options.Color = False,
    font: options.FontFile = None,
) -> None:
    """Print all that one battle needs: briefing, sheets, rules, counters and mat."""
    from sheets import bundled
    from sheets.aids.mat import hexmap
    from sheets.catalog.arguments import first_of
    from sheets.cli.results import write
    from sheets.games.scenario import Scenario
    from sheets.kit.battle import Battle
    from sheets.kit.kit import kit_documents
    from sheets.paper.shapes import Document

    path = options.output_path(output, [name], file_stem(side) if side else "")
    press = options.press(paper, margin, color, font)
    across = None if hex_size is None else options.parsed("--hex", hexmap.hex_size, hex_size)
    made_as = stock.stock(None, shape, backs, back_offset, color)
    battle = Battle.of(first_of(name, bundled.SCENARIOS, Scenario), side)

    def documents() -> dict[Path, Document]:
        parts = kit_documents(press, battle, made_as, across, with_mat=not no_mat, split=split)
        return {path.with_stem(f"{path.stem}-{part}") if part else path: document for part, document in parts.items()}

    write(documents)
