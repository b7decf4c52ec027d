from pathlib import Path
from typing import Annotated

import typer

from sheets import progress
from sheets.cli import options
from sheets.cli.counter_options import ShapeName
from sheets.cli.loading import loading
from sheets.cli.secret_files import leftover_secrets, secret_files, who_may_see
from sheets.cli.terminal import say
from sheets.errors import UsageError
from sheets.layout.mat.style import MatStyle
from sheets.lookup.battles import scenario_named
from sheets.saving import save
from sheets.scenario.battle import Battle
from sheets.scenario.secrets import viewer_named

EXAMPLE = "sheets export first-contact"


def command(
    name: Annotated[
        str, options.name_argument("SCENARIO", "The scenario, by name or file. A campaign stands for its next battle.")
    ],
    pixels: Annotated[
        int | None,
        typer.Option(metavar="N", help="The pixels across a hex. By default, up to 140, as the map's size allows."),
    ] = None,
    shape: Annotated[ShapeName, options.choice_option(ShapeName, "The shape of the tokens.")] = ShapeName.round,
    style: options.Style = MatStyle.PLAIN,
    side: options.For = None,
    output: Annotated[Path | None, options.output_option("The .zip or folder. By default, output/NAME.zip.")] = None,
    paper: options.Paper = options.PaperName.letter,
    font: options.FontFile = None,
) -> None:
    from sheets.cli.output import say_leftovers
    from sheets.kit.export.archive import export_zip, secrets_zip

    if output and output.suffix.lower() != ".zip" and not output.is_dir():
        raise UsageError(f"-o {output}: The name must end in .zip, or be a folder that exists.")
    path = output if output and not output.is_dir() else options.output_path(output, [name], side).with_suffix(".zip")
    settings = options.print_settings(paper, None, True, font, style)
    with loading() as loader:
        scenario = scenario_named(name, loader, says_how_even=True)
    secrets = secret_files(path, scenario) if side is None else {}
    battle = Battle.of(scenario, viewer_named(scenario, side))
    is_round = shape is ShapeName.round
    with progress.shown():
        files = {path: export_zip(settings, battle, pixels, is_round)}
        files |= {each: secrets_zip(settings, known, is_round) for each, known in secrets.items()}
    replaced = save(files.items(), can_be_made_again=True)
    for each in files:
        about = who_may_see(secrets.get(each, battle))
        say(f"Wrote {each}{f' ({about})' if about else ''}{', replacing the older file' if each in replaced else ''}")
    say_leftovers(leftover_secrets(path, files) if side is None else [])
    say(f"Unpack {path.name}, and read its grid-settings.pdf to load the pictures into your program.")
