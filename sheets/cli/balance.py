import glob
from collections.abc import Mapping, Sequence
from itertools import chain, count
from pathlib import Path
from typing import Annotated

import typer

from sheets import limits, progress
from sheets.balance.advice import PlanStudy
from sheets.balance.fleets import meeting_of
from sheets.balance.plans import Planner, battles_for_plans
from sheets.balance.runs import Run, Series, Workers, available_cores
from sheets.balance.tally import Tally
from sheets.balance.verdict import Balance
from sheets.catalog import registry
from sheets.catalog.loader import Loader
from sheets.catalog.playable import captains_for, check_playable
from sheets.cli import options
from sheets.cli.balance_output import balance_json, balance_lines
from sheets.cli.help import AS_TYPED
from sheets.cli.loading import loading
from sheets.cli.make_even import search_for_even_battles
from sheets.cli.terminal import print_to_stderr, say, say_json
from sheets.dice.sources import new_seed
from sheets.errors import SheetsError, UsageError
from sheets.lookup.arguments import entry_of, read
from sheets.lookup.battles import fleet_named, next_battle_of
from sheets.lookup.order import SearchScope
from sheets.names import counted, quoted
from sheets.saved_battles.battle_file import SUFFIX
from sheets.saving import save
from sheets.scenario.battle import Battle
from sheets.scenario.campaign import Campaign
from sheets.scenario.design import Design
from sheets.scenario.scenario import REFEREE, Scenario
from sheets.scenario.secrets import check_is_for_the_referee, viewer_named

EXAMPLE = "sheets balance first-contact --battles 200"
_STOPPED = 130
_IF_NOT_KEPT = "Choose another folder with --keep."


def command(
    context: typer.Context,
    names: Annotated[
        list[str],
        options.name_argument("SCENARIO", "The scenario, by name or file. With --against, the ships of one fleet."),
    ],
    against: Annotated[
        list[str] | None,
        typer.Option(metavar="SHIP", help="A ship of the other fleet, in open space. Repeat it for each ship."),
    ] = None,
    battles: Annotated[
        int, typer.Option(metavar="N", help="How many battles to report. Trying plans takes nearly as many again.")
    ] = 1000,
    captain: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="Who plays: veteran (the default), cards or random. For one side, write it like cylon=cards. "
            "The veteran finds its best plan, unless you give it one, like cylon=veteran:close-in.",
        ),
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Repeat the dice of an earlier run.")] = None,
    jobs: Annotated[int | None, typer.Option(metavar="N", help="How many cores to use. By default, all.")] = None,
    keep: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", parser=options.path, help="Save each battle there, for 'sheets replay'."),
    ] = None,
    even: Annotated[bool, typer.Option("--even", help="Also look for small changes that would make it even.")] = False,
    side: Annotated[
        str | None, typer.Option("--for", metavar="referee", help="A battle with secrets needs --for referee.")
    ] = None,
    as_json: options.Json = False,
    output: options.Report = None,
    paper: options.Paper = options.PaperName.letter,
    margin: options.Margin = None,
    color: options.Color = False,
    font: options.FontFile = None,
) -> None:
    most, when = (limits.KEPT_BATTLES, " with --keep") if keep else (limits.BATTLES, "")
    options.check_count("--battles", battles, most, when)
    if jobs is not None:
        options.check_count("--jobs", jobs, limits.JOBS)
    _check_fleets(context.meta[AS_TYPED], names)
    typed = [*names, *(["against", *against] if against else [])]
    path = options.output_path(output, typed, "balance", side) if output else None
    settings = options.print_settings(paper, margin, color, font) if output else None
    with loading() as loader:
        scenario = _scenario(names, against or (), loader)
    registry.simulator(scenario.game)  # which refuses a game that the computer cannot play
    check_is_for_the_referee(viewer_named(scenario, side), [scenario])
    check_playable(scenario)
    if even and len(scenario.teams) > 2:
        raise UsageError("--even is for a battle of two sides. If some sides fight together, list them under 'allies'.")
    battle, captains = Battle.of(scenario, REFEREE), captains_for(scenario, captain or ())
    seed, jobs = new_seed() if seed is None else seed, jobs or available_cores()
    kept_as = keep and _unused_start(keep / options.output_path(None, typed, f"seed {seed}").stem)
    if kept_as:
        _check_can_keep(kept_as)
    with Workers(jobs) as workers, progress.shown():
        study = _try_plans(scenario, captains, seed, workers, battles)
        run = Run.of(scenario, study.plans.captains, seed, is_kept=keep is not None)
        tally = _play(run, battles, workers, kept_as)
    if tally.battles < battles:
        print_to_stderr(f"Stopped after {tally.battles:,} of {counted(battles, 'battle')}. This is what they show.")
    balance = Balance.of(battle, tally, captains, seed, run.simulation.last_turn, study)
    was_stopped = tally.battles < battles
    answer = balance_json(balance)
    if not as_json:
        say("\n".join(balance_lines(balance)))
    if even and not was_stopped:
        answer["even"], was_stopped = search_for_even_battles(balance, captains, jobs, is_quiet=as_json)
    if as_json:
        say_json(answer | {"stopped": was_stopped})
    if kept_as:
        print_to_stderr(
            f"Saved {counted(tally.battles, 'battle')} as {kept_as}-*.battle. 'sheets replay FILE' tells one."
        )
    if path and settings:
        from sheets.cli.output import write
        from sheets.kit.balance_report import balance_document

        write(lambda: {path: balance_document(settings, balance)}, is_aside=as_json)
    if was_stopped:
        raise typer.Exit(_STOPPED)


def _unused_start(start: Path) -> Path:
    """Gives the start of the files' names. A later run with the same seed never replaces an earlier one's."""
    starts = chain([start], (Path(f"{start}-run-{number}") for number in count(2)))
    return next(each for each in starts if not any(each.parent.glob(f"{glob.escape(each.name)}-[0-9]*")))


def _check_can_keep(kept_as: Path) -> None:
    """The first battle to keep comes only after the plans are chosen, which is late to hear of a bad folder."""
    trial = Path(f"{kept_as}-0{SUFFIX}")
    save([(trial, b"")], _IF_NOT_KEPT, can_be_made_again=True)
    trial.unlink()


def _check_fleets(words: Sequence[str], names: Sequence[str]) -> None:
    """In 'a --against b c', the last ship would join the first fleet, which is hardly what is meant."""
    for index, (option, following) in enumerate(zip(words, words[2:], strict=False)):
        if option == "--against" and following in names and names[0] in words[:index]:
            raise UsageError(
                f"Which fleet is {quoted(following)} in? Write --against before each ship of the second one."
            )


def _scenario(names: Sequence[str], against: Sequence[str], loader: Loader) -> Scenario:
    if against:
        return meeting_of(fleet_named(names, loader), fleet_named(against, loader))
    found = [
        entry_of(entry)
        for file in read(names[:1], loader, SearchScope((Scenario, Design, Campaign)))[0]
        for entry in file
    ]
    if isinstance(found[0], Campaign) and not names[1:]:
        return next_battle_of(found[0], loader)
    scenarios = [entry for entry in found if isinstance(entry, Scenario)]
    if not scenarios or names[1:]:
        example = "sheets balance galactica --against basestar"
        raise UsageError(f"Name one scenario, or set ships against each other, like '{example}'.")
    if len({scenario.place().file for scenario in scenarios}) > 1:
        raise UsageError(f"{quoted(names[0])} holds several scenarios. Name the file of one.")
    return scenarios[0]


def _try_plans(scenario: Scenario, captains: Mapping[str, str], seed: int, workers: Workers, battles: int) -> PlanStudy:
    def show(played: int) -> None:
        progress.show("Trying plans:", played, battles_for_plans(scenario, battles))

    try:
        return PlanStudy.of(Planner(scenario, captains, seed, workers, show), battles)
    except KeyboardInterrupt:
        raise _stopped(
            "Stopped before the sides had chosen their plans. For a quick answer, add --battles 100."
        ) from None


def _play(run: Run, battles: int, workers: Workers, kept_as: Path | None) -> Tally:
    """After Ctrl-C it gives the battles that were finished."""
    tally = Tally()
    try:
        for batch in workers.play(run, [Series(range(1, battles + 1))]):
            files = ((Path(f"{kept_as}-{each:0{len(str(battles))}}{SUFFIX}"), data) for each, data in batch.files)
            save(files, _IF_NOT_KEPT, can_be_made_again=True)
            tally = tally + batch.tally
            progress.show("Played", tally.battles, battles)
    except KeyboardInterrupt:
        if not tally.battles:
            raise _stopped("Stopped before the first battle was over.") from None
    return tally


def _stopped(message: str) -> SheetsError:
    error = SheetsError(message)
    error.exit_code = _STOPPED
    return error
