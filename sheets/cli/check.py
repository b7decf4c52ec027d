from typing import Annotated

import typer

from sheets.cli import options
from sheets.cli.terminal import say, say_json
from sheets.errors import FileProblems
from sheets.names import counted

EXAMPLE = "sheets check my-fleet.yaml"


def command(
    paths: Annotated[
        list[str],
        typer.Argument(metavar="FILE-or-FOLDER", help="What to check.", autocompletion=options.complete_name),
    ],
    as_json: options.Json = False,
) -> None:
    """Report every problem in your files at once."""
    from sheets.catalog.arguments import files_for
    from sheets.catalog.library import Library

    library = Library()
    files = dict.fromkeys(files_for(paths, library, every_match=True))
    entries = [entry for file in files for entry in library.named_in(file)]
    if as_json:
        problems = [
            {"file": str(place.file), "line": place.line or None, "column": place.column or None, "message": message}
            for place, message in FileProblems(library.problems).problems
        ]
        say_json({"ok": not problems, "files": len(files), "entries": len(entries), "problems": problems})
        raise typer.Exit(bool(problems))
    library.raise_problems()
    say(f"No problems in {counted(len(files), 'file')}.")
