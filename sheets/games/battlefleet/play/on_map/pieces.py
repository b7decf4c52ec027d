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
    pieces: list[Unit | Salvo] = [*view.salvos.values(), *view.squadrons.values(), *view.ships.values()]
    for each in pieces:
        label, is_salvo = each.label, isinstance(each, Salvo)
        yield ShownPiece(
            salvo_piece(each) if isinstance(each, Salvo) else unit_piece(each, outlines),
            piece_name(view, label, names),
            taps.leads_to(each),
            is_waiting=label in taps.waiting,
            is_selected=label == taps.selected,
            is_target=label in taps.targets,
            is_hidden=not is_salvo and label in view.hidden,
        )
