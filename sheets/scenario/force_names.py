"""Names a battle's forces for a sentence, so that no reader can take one for another."""

from collections import defaultdict
from collections.abc import Sequence

from sheets.names import listed
from sheets.scenario.battle import Battle
from sheets.scenario.force import Force
from sheets.scenario.pieces import Piece


def named_forces(battle: Battle) -> list[tuple[Force, str]]:
    """The names are like 'Vigilant', 'Basestar 2', 'each Freighter' or 'each of Raptor Rp3 and Raptor Rp4'."""
    pieces: dict[int, list[Piece]] = defaultdict(list)
    for piece in battle.pieces:
        pieces[id(piece.force)].append(piece)
    forces = [each[0].force for each in pieces.values() if each[0].force]

    def has_a_namesake(force: Force) -> bool:
        """A hidden force changes no other's name."""
        others = (each for each in forces if each is not force and (force.hidden or not each.hidden))
        return (force.name or force.ship.name) in (each.name or each.ship.name for each in others)

    return [(each, _by_number(pieces[id(each)]) if has_a_namesake(each) else each.called) for each in forces]


def _by_number(pieces: Sequence[Piece]) -> str:
    names = [_numbered(piece) for piece in pieces]
    if len(names) == 1:
        return names[0]
    return f"each of {f'{names[0]} to {names[-1]}' if names[3:] else listed(names, 'and')}"


def _numbered(piece: Piece) -> str:
    """Ships in sight that share a name have numbers in their names already."""
    if piece.design.IS_CRAFT:
        return f"{piece.design.name} {piece.tag}"
    return f"{piece.design.name} (No.\xa0{piece.tag})" if piece.force and piece.force.hidden else piece.design.name
