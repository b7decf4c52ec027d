from typing import Annotated

import typer

from sheets.cli import options
from sheets.cli.terminal import say, say_json

EXAMPLE = "sheets show pegasus"


def command(
    ship: Annotated[
        str, typer.Argument(metavar="SHIP", help="A file or a bundled name.", autocompletion=options.complete_ship)
    ],
    as_json: options.Json = False,
) -> None:
    """Show one ship as resolved, with all that it carries."""
    from sheets.catalog.arguments import one_design
    from sheets.files.writing import as_yaml

    design = one_design(ship)
    if as_json:
        say_json(design.as_written())
    else:
        say(as_yaml(each.as_written() for each in (design, *design.all_carried())).rstrip())
