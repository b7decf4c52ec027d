"""Puts the balance of a battle into lines for the terminal, or into JSON."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from sheets.actions.wrapping import wrapped
from sheets.balance.verdict import Balance, percent
from sheets.fate import Fate

_LONGEST_NAME = 20
_LOSSES = (Fate.WRECKED, Fate.CAPTURED, Fate.LEFT)


def balance_lines(balance: Balance) -> Iterator[str]:
    if balance.left_out_note:
        yield from (*wrapped(balance.left_out_note, ""), "")
    yield from wrapped(balance.battle.scenario.name, "")
    yield from (*wrapped(balance.verdict, ""), "")
    rows = [["", "Wins", "Share", "95% interval"]]
    for each in balance.shares:
        rows.append(
            [each.team, percent(each.wins / balance.battles), percent(each.share), f"{each.low:.0%} to {each.high:.0%}"]
        )
    yield from _table([*rows, ["Draws", percent(balance.draws / balance.battles), "", ""]])
    yield from (
        f"A share counts each draw as {'half a win' if len(balance.shares) == 2 else 'an even part of a win'}.",
        "",
    )
    for paragraph in balance.advice:
        yield from (*wrapped(paragraph, ""), "")
    yield from (*wrapped(balance.length, ""), "")
    yield from (*wrapped(balance.players_note, ""), "") if balance.players_note else ()
    losses = [fate for fate in _LOSSES if any(ship.chances[fate] for ship in balance.ships)]
    rows = [["", "Survives", *("Off map" if fate is Fate.LEFT else fate.capitalize() for fate in losses)]]
    rows += [
        [ship.name, percent(ship.survives), *(percent(ship.chances[fate]) for fate in losses)] for ship in balance.ships
    ]
    yield from (*_table(rows), "")
    if damage := [each for each in balance.damage if each[2] >= 0.05]:
        yield "Damage dealt in an average battle, in hull boxes"
        for team, sources in groupby(damage, lambda each: each[0]):
            amounts = ", ".join(f"{source}\xa0{hull:.1f}" for _, source, hull in sources)
            yield from wrapped(f"{team or 'Other'}: {amounts}", "    ", "  ")
        yield ""
    yield from wrapped(balance.who_played, "")
    yield f"(--seed {balance.seed} repeats these battles)"


def _table(rows: list[list[str]]) -> Iterator[str]:
    """A name that is too long for its column has a line of its own."""
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    first = min(first, _LONGEST_NAME)
    for name, *figures in rows:
        if len(name) > first:
            yield from wrapped(name)
        cells = (f"  {figure:>{width}}" for figure, width in zip(figures, widths, strict=True))
        yield f"{name if len(name) <= first else '':{first}}{''.join(cells)}".rstrip()


def balance_json(balance: Balance) -> dict[str, Any]:
    return {
        "battles": balance.battles,
        "wins": {each.team: each.wins for each in balance.shares},
        "draws": balance.draws,
        "left_out": list(balance.left_out),
        "shares": {each.team: {"share": each.share, "low": each.low, "high": each.high} for each in balance.shares},
        "verdict": balance.verdict,
        "mean_turns": balance.mean_turns,
        "turns": balance.turns,
        "ships": [
            {"name": ship.name, "side": ship.side, "survives": ship.survives, "fates": ship.chances}
            for ship in balance.ships
        ],
        "damage": [{"side": team, "source": source, "hull": hull} for team, source, hull in balance.damage],
        "captains": {each.team: each.captain for each in balance.shares},
        "plans": {
            team: {
                "tried": {plan: tally.share(team, len(balance.shares)) for plan, tally in plans.tried.items()},
                "battles": {plan: tally.battles for plan, tally in plans.tried.items()},
                "chosen": plans.chosen,
            }
            for team, plans in balance.plans.items()
        },
        "advice": list(balance.advice),
        "seed": balance.seed,
        **({"player_points": balance.player_points} if balance.player_points else {}),
    }
