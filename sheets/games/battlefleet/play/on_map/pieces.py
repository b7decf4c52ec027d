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
            _salvo_label(each) if isinstance(each, Salvo) else names.short(label),
            taps.leads_to(each),
            hull=(max(0, ship.hull_left), ship.stats.hull) if (ship := view.ships.get(label)) else None,
            is_waiting=label in taps.waiting,
            is_selected=label == taps.selected,
            is_target=label in taps.targets,
            is_hidden=isinstance(each, Unit) and label in view.hidden,
        )


def _salvo_label(salvo: Salvo) -> str:
    """Gives a label like 'CM5', or 'CM5–8 ×4' for several missiles."""
    return f"{salvo.label}–{salvo.number + salvo.count - 1} ×{salvo.count}" if salvo.count > 1 else salvo.label
