from typing import TYPE_CHECKING, Annotated

import typer

from sheets.cli import action_commands
from sheets.cli.terminal import say, say_json
from sheets.errors import UsageError
from sheets.names import counted

if TYPE_CHECKING:
    from sheets.actions.action import Action
    from sheets.actions.inputs import Asked

EXAMPLE = "sheets roll salvo --missiles 5 --from basestar --at galactica"
SETTINGS = action_commands.PASS_THROUGH


def command(
    words: Annotated[list[str] | None, typer.Argument(autocompletion=action_commands.complete_action)] = None,
) -> None:
    """Roll an action or plain dice, and explain each die."""
    from sheets.catalog.action_lookup import action_named, all_actions
    from sheets.cli.dice_options import ASK, DICE, JSON, SEED

    name, rest = action_commands.name_and_rest(words or [], greedy=True)
    if not name:
        action_commands.overview(
            "roll", "Roll one of these actions, or plain dice such as 2d12.", all_actions(), EXAMPLE
        )
        return
    action = action_named(name)
    action_commands.run("roll", action, (DICE, ASK, SEED, JSON), rest, lambda asked: _answer(action, asked))


def _answer(action: "Action", asked: "Asked") -> None:
    from sheets.actions import telling
    from sheets.actions.answers import played, roll_json
    from sheets.cli.dice_options import JSON, Prompted, source_for
    from sheets.dice.sources import Typed
    from sheets.dice.table import Table

    question = action.pose(action.resolved(asked))
    source, seed = source_for(asked)
    table, as_json = Table(source), asked.get(JSON)
    told = -1

    def tell_so_far() -> None:
        nonlocal told
        lines = [
            *(telling.heading(question) if told < 0 else ()),
            *(line for step in table.steps[max(told, 0) :] for line in telling.step_lines(step)),
        ]
        told = len(table.steps)
        if lines and not as_json:
            say("\n".join(lines))

    if isinstance(source, Prompted):
        source.before_asking = tell_so_far
    roll = played(question, table)
    if isinstance(source, Typed) and source.left:
        extra = ", ".join(map(str, source.left[:8]))
        raise UsageError(f"--dice has too many dice: {counted(len(source.left), 'is', 'are')} left over ({extra}).")
    if as_json:
        say_json(roll_json(roll, seed))
    else:
        tell_so_far()
        say("\n".join(telling.ending(roll, seed)))
