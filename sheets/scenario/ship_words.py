"""Words the ships that an objective or an event names."""

from collections.abc import Sequence

from sheets.names import fold, plural
from sheets.scenario.objective import ENEMY, OWN
from sheets.scenario.pieces import Piece
from sheets.scenario.team_objectives import is_called, is_of_side
from sheets.sides import side_title


def ship_words(name: str, pieces: Sequence[Piece], each: str = "each") -> str:
    """Gives words like 'Galactica', 'each Freighter' or 'each enemy ship'."""
    if fold(name) in (ENEMY, OWN):
        return f"{each} {'enemy' if fold(name) == ENEMY else 'friendly'} ship"
    first = pieces[0]
    if not is_called(first, name):
        return f"{each} {name}"
    if is_of_side(first, name):
        return f"{each} {side_title(first.design.side)} ship"
    if len(pieces) == 1 and (fold(name) == first.design.folded_name or first.design.name == first.as_built.name):
        return first.design.name
    assert first.force
    return f"{each} {first.force.name if fold(name) == fold(first.force.name or '') else first.as_built.name}"


def all_words(name: str, pieces: Sequence[Piece]) -> str:
    """Gives words like 'Galactica', 'the Freighters' or 'the enemy ships'."""
    words = ship_words(name, pieces, "the")
    return plural(words) if words != ship_words(name, pieces) else words


def special_words(typed: str) -> str:
    return typed.replace("_", " ")


def agreeing(happens: str, number: int) -> str:
    """Makes words like 'loses its drive' suit that number of ships."""
    if number == 1:
        return happens
    verb, _, rest = happens.partition(" ")
    return f"{'are' if verb == 'is' else verb.removesuffix('s')} {rest}".replace(" its ", " their ").strip()
