from pathlib import Path
from typing import Annotated

import typer

from sheets.cli import options
from sheets.cli.terminal import say
from sheets.errors import UsageError

EXAMPLE = "sheets serve my-fleet --lan"


def command(
    folder: Annotated[
        Path | None,
        typer.Argument(metavar="FOLDER", parser=options.path, help="Your own ships, maps and scenarios to offer."),
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 picks a free one.")] = 7575,
    lan: Annotated[bool, typer.Option("--lan", help="Also serve the phones on the room's network.")] = False,
    browser: Annotated[bool, typer.Option(help="Do not open it in your browser.")] = True,
    paper: options.Paper = options.PaperName.letter,
) -> None:
    """Start the table companion: rolls, odds, rules and printing in a browser."""
    import webbrowser
    from threading import Thread

    import segno

    from sheets.web.server import Server

    if folder and not folder.is_dir():
        raise UsageError(f"{folder} is not a folder.")
    server = Server(folder, port, lan, paper)
    for problem in server.app.extensions["catalogs"].catalog().files.problems():
        say(f"Not on offer: {problem}")
    say(f"The table companion is at {server.address()}")
    if lan:
        links = list(map(server.address, server.lan_addresses))
        say(f"On a phone, scan this or open {' or '.join(links)}")
        segno.make(links[0]).terminal(compact=True, border=2)
        say("Anyone on this network can now see all that is public. Secrets need a side's link, from the Join page.")
    say("Press Ctrl-C to stop.")
    if browser:  # in a thread, since a browser in the terminal would hold us up
        first_page = "join" if lan else ""
        Thread(target=webbrowser.open, args=[server.address() + first_page], daemon=True).start()
    server.run()
