from pathlib import Path
from typing import Annotated

import typer

from sheets.cli import options
from sheets.errors import UsageError

EXAMPLE = "sheets campaign long-retreat"


def command(
    name: Annotated[
        str,
        options.name_argument(
            "CAMPAIGN", "The campaign, by name or file. By itself, it shows the fleets and what to do next."
        ),
    ],
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="ACTION",
            help="'form' writes a result file to fill in. 'result FILE' records that file or a saved battle. "
            "'repair SHIP WHAT [N]' and 'replace SHIP [NEW-NAME]' spend points. "
            "'spend SIDE' lets the computer choose. "
            "'handicap' offers one if the next battle is lopsided, and 'handicap off' takes it back. "
            "'forfeit' gives up a battle for which a side has no ship. "
            "'restart' starts it again, and keeps the old record. "
            "'undo' takes the last of those back. 'print' prints the roster and the log. "
            "'simulate' has the computer play it to the end many times.",
        ),
    ] = None,
    yes: Annotated[
        bool,
        typer.Option(
            "--yes", "-y", help="Record the result, accept the handicap, undo or restart without asking first."
        ),
    ] = False,
    side: Annotated[
        str | None,
        typer.Option("--for", metavar="SIDE", help="Include one side's hidden ships. --for referee includes them all."),
    ] = None,
    winner: Annotated[
        str | None, typer.Option(metavar="SIDE", help="With result: who won, or draw, whatever the result says.")
    ] = None,
    new_name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="With replace: the new ship's name.")
    ] = None,
    runs: Annotated[int, typer.Option(metavar="N", help="With simulate: how many campaigns to play.")] = 100,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="With simulate: repeat the dice of an earlier run.")
    ] = None,
    as_json: options.Json = False,
    output: Annotated[Path | None, options.output_option("With print or form: where to write.")] = None,
    paper: options.Paper = options.PaperName.letter,
    margin: options.Margin = None,
    color: options.Color = False,
    font: options.FontFile = None,
) -> None:
    from sheets.cli.campaign_actions import CampaignCommand, action_and_name
    from sheets.cli.output import write

    action, name, rest = action_and_name([name, *(words or ())], is_printed=output is not None)
    if as_json and action not in ("status", "simulate"):
        raise UsageError("--json goes only with the campaign's name by itself, or with simulate.")
    if output and action not in ("print", "form"):
        raise UsageError("-o goes only with print and form.")
    for option, value, its_action in (("--winner", winner, "result"), ("--name", new_name, "replace")):
        if value is not None and action != its_action:
            raise UsageError(f"{option} goes only with {its_action}.")
    campaign = CampaignCommand(name, yes, side)
    match action:
        case "status":
            campaign.status(as_json)
        case "form":
            campaign.form(output)
        case "result":
            campaign.result(rest[0], winner)
        case "repair":
            campaign.repair(rest)
        case "replace":
            campaign.replace(rest, new_name)
        case "spend":
            campaign.spend(" ".join(rest))
        case "handicap":
            campaign.take_back_handicap() if rest else campaign.offer_handicap()
        case "forfeit":
            campaign.forfeit()
        case "restart":
            campaign.restart()
        case "undo":
            campaign.undo()
        case "simulate":
            campaign.simulate(runs, seed, as_json)
        case "print":
            from sheets.kit.campaign_roster import roster_document

            path = options.output_path(output, [name], "roster", side)
            settings = options.print_settings(paper, margin, color, font)
            write(lambda: {path: roster_document(settings, campaign.record, campaign.viewer)})
