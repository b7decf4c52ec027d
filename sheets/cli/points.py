from collections.abc import Iterator
from typing import Annotated, Any

from sheets.actions.wrapping import wrapped
from sheets.cli import options
from sheets.cli.loading import loading
from sheets.cli.terminal import SECRETS_LEFT_OUT, print_to_stderr, say, say_json
from sheets.errors import UsageError
from sheets.names import counted, quoted
from sheets.scenario.battle import Battle, ShipInPlay, in_play
from sheets.scenario.points import OUR_POINTS

EXAMPLE = "sheets points galactica basestar"
_MOST_EXPLAINED = 4


def command(
    names: Annotated[
        list[str],
        options.name_argument(
            "SHIP", "The ships, by name, file or folder. Name a scenario to price its ships as they start it."
        ),
    ],
    side: options.For = None,
    as_json: options.Json = False,
) -> None:
    from sheets.kit.print_jobs import select

    with loading() as loader:
        selected = select(names, loader, side)
    if isinstance(selected.ships, Battle):
        ships = [ship for ship in selected.ships.ships() if ship.piece]
    else:
        ships = in_play(selected.ships)
    priced = list(map(_priced, ships))
    if as_json:
        say_json({"ships": priced, "total": _total(priced)})
    else:
        note = wrapped(OUR_POINTS, "") if any(each["unofficial"] for each in priced) else []
        say("\n".join([*_ship_lines(priced), *_total_lines(priced), *note]))
    if side is None and selected.has_secrets:
        print_to_stderr(SECRETS_LEFT_OUT)


def _priced(ship: ShipInPlay) -> dict[str, Any]:
    design = ship.design
    points, why_unpriced = design.worth(ship.condition), design.why_unpriced()
    by_formula = None if why_unpriced else design.formula_points(ship.condition)
    if not points and not why_unpriced:
        raise UsageError(f"{quoted(design.name)} has no 'points' in its file, and our formula is only for Battlefleet.")
    return {
        "name": design.name,
        "points": points.number if points else None,
        "side": ship.side,
        "unofficial": design.points is None,
        "by_formula": by_formula.number if by_formula else None,
        "why_unpriced": why_unpriced,
        "parts": [part._asdict() for part in design.points_parts(ship.condition)] if by_formula else [],
    }


def _total(priced: list[dict[str, Any]]) -> int | None:
    """A total that left a ship out would mislead."""
    points = [each["points"] for each in priced]
    return None if None in points else sum(points)


def _ship_lines(priced: list[dict[str, Any]]) -> Iterator[str]:
    """A long list gives only the points."""
    for ship in priced:
        yield from wrapped(f"{ship['name']}: {_price(ship)}")
        if len(priced) <= _MOST_EXPLAINED:
            for part in ship["parts"]:
                yield from wrapped(part["why"], " " * 26, f"  {part['name']:15}{part['figure']:>7}  ")
            yield ""


def _price(ship: dict[str, Any]) -> str:
    if ship["points"] is None:
        return f"no points. {ship['why_unpriced']} To set your own, add 'points' to its file."
    points = counted(ship["points"], "point")
    if ship["unofficial"] or ship["by_formula"] is None:
        return points
    return f"{points}, from its file. Our formula gives {ship['by_formula']}."


def _total_words(priced: list[dict[str, Any]]) -> str:
    total = _total(priced)
    return "no total, since a ship has no points" if total is None else counted(total, "point")


def _total_lines(priced: list[dict[str, Any]]) -> Iterator[str]:
    sides = dict.fromkeys(ship["side"] for ship in priced)
    if len(priced) > _MOST_EXPLAINED:
        yield ""
    if 1 < len(sides) < len(priced):
        yield from (f"{side}: {_total_words([ship for ship in priced if ship['side'] == side])}" for side in sides)
    if len(priced) > 1:
        yield f"In all: {_total_words(priced)}"
