from typing import Annotated

import typer

from sheets.cli import options
from sheets.cli.terminal import say, say_json

EXAMPLE = "sheets show pegasus"


def command(
    ship: Annotated[
        str, typer.Argument(metavar="NAME", help="A file or a bundled name.", autocompletion=options.complete_name)
    ],
    as_json: options.Json = False,
) -> None:
    """Show one ship, map or scenario as resolved, with all that it uses."""
    from sheets.catalog.arguments import first_in
    from sheets.files.writing import as_yaml

    design = first_in(ship)
    if as_json:
        say_json(design.as_written())
    else:
        say(as_yaml(each.as_written() for each in (design, *design.all_used())).rstrip())
