"""Lists the pieces that a player sees on the map."""

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import NamedTuple

from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.engine.units import Salvo, Unit
from sheets.games.battlefleet.log.names import Names
from sheets.games.battlefleet.pages.map_pieces import salvo_piece, unit_piece
from sheets.games.battlefleet.play.on_map.wording import piece_name
from sheets.layout.silhouettes import Outline
from sheets.scenario.in_play.shown_piece import Selection, ShownPiece


class Taps(NamedTuple):
    leads_to: Callable[[Unit | Salvo], Selection]
    waiting: Collection[str]
    selected: str
    targets: Collection[str]


def shown_pieces(view: State, names: Names, outlines: Mapping[str, Outline], taps: Taps) -> Iterator[ShownPiece]:
    """The largest come first, so that the smaller ones are drawn over them."""
    pieces: list[Unit | Salvo] = [*view.ships.values(), *view.squadrons.values(), *view.salvos.values()]
    for each in pieces:
        label, name = each.label, piece_name(view, each.label, names)
        yield ShownPiece(
            salvo_piece(each) if isinstance(each, Salvo) else unit_piece(each, outlines),
            name,
            name if label in view.ships else _short_name(each),
            taps.leads_to(each),
            hull=(max(0, ship.hull_left), ship.stats.hull) if (ship := view.ships.get(label)) else None,
            is_waiting=label in taps.waiting,
            is_selected=label == taps.selected,
            is_target=label in taps.targets,
            is_hidden=isinstance(each, Unit) and label in view.hidden,
        )


def _short_name(piece: Unit | Salvo) -> str:
    """Gives a label like 'Rd3', or 'CM5–8 ×4' for several missiles."""
    if isinstance(piece, Salvo) and piece.count > 1:
        return f"{piece.label}–{piece.number + piece.count - 1} ×{piece.count}"
    return piece.label
