from sheets.cli import options
from sheets.cli.terminal import say, say_json

EXAMPLE = "sheets list"


def command(as_json: options.Json = False) -> None:
    """List what is bundled."""
    from sheets.catalog import registry
    from sheets.catalog.library import Library
    from sheets.catalog.shelf import bundled_files

    library = Library()
    designs = {name: library.designs_in(path)[0] for name, path in bundled_files().items()}
    library.raise_problems()
    if as_json:
        keys = ("game", "kind", "name", "class", "side")
        say_json(
            {
                "ships": [
                    {"id": name} | {key: each.as_written().get(key) for key in keys} for name, each in designs.items()
                ]
            }
        )
        return
    table = {name: (name, each.side or "", each.class_ or "", each.summary()) for name, each in designs.items()}
    widths = [max(map(len, column)) for column in zip(*table.values(), strict=True)]
    for kind in (kind for game in registry.GAMES for kind in registry.designs(game).kinds):
        say(f"{kind.GAME.capitalize()}: {kind.KIND}")
        for row in sorted(
            (table[name] for name, each in designs.items() if type(each) is kind), key=lambda row: row[1]
        ):
            say("  " + "  ".join(text.ljust(width) for text, width in zip(row, widths, strict=True)).rstrip())
