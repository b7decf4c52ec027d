"""Defines the options that several commands share."""

import glob
import os
import re
from collections.abc import Callable, Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar
from zlib import crc32

import typer

from sheets import lengths
from sheets.catalog.registry import GAMES
from sheets.errors import UsageError
from sheets.layout.mat.style import MatStyle
from sheets.names import file_stem, listed, with_home

if TYPE_CHECKING:
    from sheets.kit.print_settings import PrintSettings


T = TypeVar("T")
_GAME_PREFIXES = tuple(f"{game}/" for game in GAMES)
_FILE_SUFFIX = re.compile(r"\.[a-z]{3,4}(?=:|$)", re.IGNORECASE)
_LONGEST_NAME = 50


class PaperName(StrEnum):
    letter = "letter"
    a4 = "a4"


def complete_name(incomplete: str) -> list[str]:
    from sheets.catalog.bundled_entries import bundled_names
    from sheets.catalog.file_index import is_yaml

    files = [path for path in sorted(glob.glob(f"{glob.escape(incomplete)}*")) if is_yaml(path) or Path(path).is_dir()]
    return sorted({name for name, _ in bundled_names() if name.startswith(incomplete)}) + files


def path(text: str) -> Path:
    return Path(with_home(str(text)))


def name_argument(metavar: str, help: str) -> Any:
    """Tab completes it with the bundled names and the files."""
    return typer.Argument(metavar=metavar, help=help, autocompletion=complete_name)


def output_option(help: str) -> Any:
    return typer.Option("--output", "-o", metavar="PATH", parser=path, help=help)


def choice_option(choices: type[StrEnum], help: str, envvar: str | None = None) -> Any:
    return typer.Option(metavar="|".join(choices), case_sensitive=False, help=help, envvar=envvar)


def paper_option(papers: type[StrEnum]) -> Any:
    return choice_option(papers, "The paper in your printer.", envvar="SHEETS_PAPER")


Output = Annotated[
    Path | None, output_option("Where to write: a .pdf, .svg or .png file, or a folder. By default, output/NAME.pdf.")
]
Report = Annotated[Path | None, output_option("Print it as a report: a .pdf, .svg or .png file, or a folder.")]
Paper = Annotated[PaperName, paper_option(PaperName)]
Margin = Annotated[
    str | None,
    typer.Option(
        metavar="LENGTH", help="The blank edge of the page, like 10mm. By default, pages fit both Letter and A4."
    ),
]
Color = Annotated[bool, typer.Option("--color", "--colour", help="Print each side in its own colour.")]
Style = Annotated[
    MatStyle,
    choice_option(
        MatStyle, "The look of the mat: plain is light on ink, and space is a dark star field in full colour."
    ),
]
FontFile = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE", parser=path, help="A TrueType font (.ttf) to use for letters that the built-in font lacks."
    ),
]
Game = Annotated[str, typer.Option(metavar="GAME", help=f"The game: {listed(GAMES)}.")]
For = Annotated[
    str | None,
    typer.Option(
        "--for",
        metavar="SIDE",
        help="Include one side's or player's secrets in a scenario, like --for cylon. --for referee includes all.",
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Answer in JSON, for other programs to read.")]


def parsed(option: str, parse: Callable[[str], T], text: str) -> T:
    try:
        return parse(text)
    except ValueError as error:
        raise UsageError(f"{option}: {error}") from None


def print_settings(
    paper: str, margin: str | None, color: bool, font: Path | None, mat_style: MatStyle = MatStyle.PLAIN
) -> "PrintSettings":
    from sheets.kit.print_settings import PrintSettings
    from sheets.paper.fonts import users_font
    from sheets.paper.pen import Pen
    from sheets.paper.sizes import PrintArea

    edge = None if margin is None else parsed("--margin", lengths.length, margin)
    return PrintSettings(PrintArea.on(paper, edge), Pen(users_font(font) if font else None), color, edge, mat_style)


def output_path(output: Path | None, arguments: Sequence[str], *suffixes: str | None) -> Path:
    """A default file name comes from what was typed, and never from what a file says."""
    name = "-".join([_job_name(arguments), *(file_stem(suffix) for suffix in suffixes if suffix)])
    if output is None:
        return Path("output", f"{name}.pdf")
    if output.suffix.lower() in (".pdf", ".svg", ".png"):
        return output
    if output.is_dir():
        return output / f"{name}.pdf"
    raise UsageError(f"-o {output}: The name must end in .pdf, .svg or .png, or be a folder that exists.")


def _job_name(arguments: Sequence[str]) -> str:
    """Different arguments give different names, so that one job does not replace another."""
    names = [
        each if each.lower().startswith(_GAME_PREFIXES) else Path(os.path.abspath(each)).name for each in arguments
    ]
    stems = [_FILE_SUFFIX.sub("", name) for name in names]
    whole = "-".join(stems)
    if len(stems) <= 3 and len(whole) <= _LONGEST_NAME:
        return file_stem(whole)
    short = f"{stems[0]} and {len(stems) - 1} more" if len(stems) > 1 else whole
    return f"{file_stem(short)}-{crc32(ascii(whole).encode()) % 10_000:04}"


def check_count(option: str, count: int, most: int, when: str = "") -> None:
    if not 1 <= count <= most:
        raise UsageError(f"{option}: Choose from 1 to {most:,}, which is the limit{when}.")
