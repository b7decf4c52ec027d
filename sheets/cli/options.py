"""Options that several commands share."""

from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sheets.errors import UsageError
from sheets.names import file_stem

if TYPE_CHECKING:
    from sheets.kit.press import Press


class PaperName(StrEnum):
    letter = "letter"
    a4 = "a4"


def complete_ship(incomplete: str) -> list[str]:
    import glob

    from sheets.catalog.shelf import bundled_files, is_yaml

    files = [path for path in sorted(glob.glob(f"{glob.escape(incomplete)}*")) if is_yaml(path) or Path(path).is_dir()]
    return [name for name in bundled_files() if name.startswith(incomplete)] + files


Output = Annotated[
    Path | None,
    typer.Option(
        "--output",
        "-o",
        metavar="PATH",
        help="Where to write: a .pdf, a .svg or a folder. By default, output/NAME.pdf.",
    ),
]
Paper = Annotated[
    PaperName, typer.Option(envvar="SHEETS_PAPER", case_sensitive=False, help="The paper in your printer.")
]
Margin = Annotated[
    str | None, typer.Option(metavar="LENGTH", help="Such as 10mm. By default, the area that fits both papers.")
]
Color = Annotated[bool, typer.Option("--color", "--colour", help="Add each side's colour.")]
FontFile = Annotated[Path | None, typer.Option(metavar="FILE", help="A TrueType font for letters that ours lacks.")]
Json = Annotated[bool, typer.Option("--json", help="Answer in JSON.")]


def press(paper: str, margin: str | None, color: bool, font: Path | None) -> "Press":
    from sheets.kit.press import Press
    from sheets.paper.fonts import users_font
    from sheets.paper.pen import Pen
    from sheets.paper.sizes import Area, length

    area = Area.on(paper, None if margin is None else length(margin))
    return Press(area, Pen(users_font(font) if font else None), color)


def output_path(output: Path | None, arguments: Sequence[str]) -> Path:
    """Named after what was typed, never after what a file says."""
    stems = [Path(argument).stem for argument in arguments]
    name = file_stem("-".join(stems) if len(stems) <= 3 else f"{stems[0]} and {len(stems) - 1} more")
    if output is None:
        return Path("output", f"{name}.pdf")
    if output.suffix.lower() in (".pdf", ".svg"):
        return output
    if output.is_dir():
        return output / f"{name}.pdf"
    raise UsageError(f"-o {output}: The name must end in .pdf or .svg, or be a folder that exists.")
