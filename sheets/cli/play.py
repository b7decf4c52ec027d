from pathlib import Path
from typing import Annotated, cast
from urllib.parse import quote

import typer

from sheets.catalog.registry import GAMES
from sheets.cli import options, serve
from sheets.cli.terminal import say
from sheets.errors import UsageError
from sheets.names import shell_path, shell_word, shown_path, with_home

EXAMPLE = "sheets play first-contact --computer cylon"


def command(
    battle: Annotated[
        str,
        typer.Argument(
            metavar="SCENARIO|FILE.battle", help="A scenario or campaign to play, or a saved battle to go on with."
        ),
    ],
    computer: Annotated[
        list[str] | None,
        typer.Option(
            metavar="SIDE",
            help="The computer commands this side. For another captain, write cylon=cards. "
            "To give the veteran a plan, write cylon=veteran:close-in.",
        ),
    ] = None,
    sheets_only: Annotated[
        bool,
        typer.Option("--sheets-only", help="You have miniatures, and the phones only keep the sheets and the turn."),
    ] = False,
    own_dice: Annotated[
        bool, typer.Option("--own-dice", help="Throw your own dice, and tap in what they show.")
    ] = False,
    seed: Annotated[int | None, typer.Option(min=0, metavar="N", help="Get the same dice as before.")] = None,
    port: serve.Port = serve.USUAL_PORT,
    lan: serve.Lan = False,
    browser: serve.Browser = True,
    paper: options.Paper = options.PaperName.letter,
) -> None:
    from sheets.balance.computer_plans import with_plans
    from sheets.balance.runs import available_cores
    from sheets.campaign.briefing import briefed_scenario
    from sheets.campaign.forecast import forecast
    from sheets.campaign.saved_battles import battles_passed_over, battles_under_way, start_battle
    from sheets.catalog.playable import captains_of_sides
    from sheets.cli.loading import loading
    from sheets.lookup.arguments import first_of_kind, is_a_saved_battle, record_in_use
    from sheets.saved_battles.folder import BattleFolder, BattleOptions
    from sheets.saved_battles.open_battle import OpenBattle
    from sheets.scenario.campaign import Campaign
    from sheets.scenario.scenario import Scenario
    from sheets.web.play.starting import phases_to_pause_in
    from sheets.web.server import Server

    folder = BattleFolder()
    if is_a_saved_battle(battle):
        if computer or sheets_only or own_dice or seed is not None:
            raise UsageError("A saved battle goes on as it was. Change its captains and dice on its Players page.")
        name, server = folder.offer(OpenBattle(Path(with_home(battle))).path), Server(None, port, lan, paper, folder)
    else:
        with loading() as loader:
            found = first_of_kind(battle, loader, Scenario, Campaign)
            record = record_in_use(found, loader) if isinstance(found, Campaign) else None
        if record and (under_way := battles_under_way(record, folder)):
            server, name = Server(None, port, lan, paper, folder, record.campaign), under_way[0].name
            file = shown_path(folder.path_of(name))
            say(f"It has been started already in {file}, and goes on as it was. You can remove it under Players.")
        else:
            if record:
                expected = forecast(record.state, available_cores())
                scenario = briefed_scenario(record.state, expected.words)
                for reason in battles_passed_over(record, folder):
                    say(f"{reason} So a new battle starts.")
            else:
                scenario = cast(Scenario, found)
            captains = captains_of_sides(scenario, computer) if computer else {}
            is_on_the_map = bool(GAMES[scenario.game].map_play) and not sheets_only
            pauses = phases_to_pause_in(scenario) if is_on_the_map else []
            # The server comes first, so that a port in use leaves no battle behind.
            server = Server(None, port, lan, paper, folder, record.campaign if record else None)
            captains = with_plans(scenario, captains, seed) if is_on_the_map else captains
            way = BattleOptions(not is_on_the_map, captains, own_dice, pauses, seed)
            name = start_battle(record, folder, scenario, way) if record else folder.start(scenario, way)
            if scenario.notes:
                say(scenario.notes)
            if record and expected.needs_a_handicap:
                say(expected.how_to_get_a_handicap(battle))
            again = shell_word(battle) if record else shell_path(folder.path_of(name))
            say(f"It is saved after every tap. To go on with it later: sheets play {again}")
    page = f"play/{quote(name)}/"
    say(f"The battle is at {server.address()}{page}")
    serve.run(server, page, (f"{page}players" if lan else page) if browser else None)
