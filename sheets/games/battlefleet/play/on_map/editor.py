"""Holds what the screens for changing an order have in common."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from sheets.games.battlefleet.engine.engine import legal_orders
from sheets.games.battlefleet.engine.orders import Order, Pass
from sheets.games.battlefleet.engine.state import Choice, State
from sheets.games.battlefleet.log.names import Names
from sheets.games.battlefleet.play.on_map.drafting import OrdersByPiece, by_piece, drafted
from sheets.games.battlefleet.play.on_map.trial import Trial
from sheets.games.battlefleet.play.on_map.wording import ChoiceWords, piece_name, words_for
from sheets.games.battlefleet.play.saved_form import as_saved, from_saved
from sheets.hexes.grid import Hex
from sheets.scenario.in_play.draft import CHANGE, Draft
from sheets.scenario.in_play.map_screen import Line, MapScreen, Pick, PickRow
from sheets.scenario.in_play.shown_piece import Selection


def hex_key(at: Hex) -> str:
    """A move may end off the map, where hexes have no numbers."""
    return f"{at.column}_{at.row}"


@dataclass
class Editor:
    """It fills in a screen with the changes on offer. If the selection taps one, that goes into `screen.draft`."""

    screen: MapScreen
    view: State
    names: Names
    selection: Selection
    draft: Draft
    starting: OrdersByPiece
    label: str = ""
    """This piece's order is being changed."""
    targets: dict[str, Selection] = field(default_factory=dict)
    """These pieces are ringed, and a tap on one makes it the target."""
    taps: dict[str, Selection] = field(default_factory=dict)
    """A tap on one of these changes the order too."""

    @property
    def choice(self) -> Choice:
        assert self.view.decision
        return self.view.decision.choice

    @property
    def words(self) -> ChoiceWords:
        return words_for(self.view)

    @cached_property
    def waiting(self) -> list[str]:
        assert self.view.decision
        return [label for label in self.view.decision.waiting if label in self.starting]

    @cached_property
    def own(self) -> OrdersByPiece:
        orders = self.draft.orders
        return {label: list(map(from_saved, orders[label])) for label in orders if label in self.starting}

    @cached_property
    def drafted(self) -> Trial:
        return drafted(self.view, self.starting, self.own, self.draft.has_suggestions)

    @property
    def orders(self) -> list[Order]:
        return self.drafted.orders_of(self.label)

    def name(self, label: str) -> str:
        return piece_name(self.view, label, self.names)

    def legal_beside_the_others(self, labels: Collection[str]) -> dict[str, list[Order]]:
        """These pieces may take a hex that another leaves, or one that another has only been given by suggestion."""
        others = [order for order in self.drafted.orders if order.unit not in labels]
        trials = Trial(self.view, others), Trial(self.view, (order for order in others if order.unit in self.own))
        return {label: [order for each in trials for order in legal_orders(each.state, label)] for label in labels}

    def showing(self, **shown: object) -> Selection:
        """A piece that is in hand without a tap stays so, which keeps the map and the page still."""
        return {key: str(value) for key, value in {"unit": self.screen.unit, **shown}.items() if value != ""}

    def change(
        self, name: str, orders: Iterable[Order], held_guns: Collection[int] | None = None, **shown: object
    ) -> Selection:
        """Offers these in place of their pieces' orders. They are only read if this is the change that was tapped."""
        if self.selection.get(CHANGE) == self._tap(name):
            changed = by_piece(orders) or {self.label: [Pass(self.label)]}
            saved = {label: list(map(as_saved, each)) for label, each in changed.items()}
            draft = self.without(changed)
            held = draft.held_guns | ({self.label: sorted(held_guns)} if held_guns else {})
            self.screen.draft = replace(draft, orders=draft.orders | saved, held_guns=held)
        return self.showing(**shown, **{CHANGE: self._tap(name)})

    def change_draft(self, name: str, draft: Draft) -> Selection:
        if self.selection.get(CHANGE) == self._tap(name):
            self.screen.draft = draft
        return self.showing(**{CHANGE: self._tap(name)})

    def _tap(self, name: str) -> str:
        """A late tap from an earlier decision must change nothing."""
        return f"{self.view.turn} {self.choice} {name}"

    def without(self, labels: Collection[str]) -> Draft:
        orders = {label: each for label, each in self.draft.orders.items() if label not in labels}
        held = {label: each for label, each in self.draft.held_guns.items() if label not in labels}
        return replace(self.draft, orders=orders, held_guns=held)

    @property
    def held_guns(self) -> set[int]:
        return set(self.draft.held_guns.get(self.label, ()))

    def ask(self, title: str, options: Mapping[str, Sequence[Order]], **shown: object) -> None:
        """Adds a row of other orders for this piece, by their words, unless there is no choice."""
        picks = [
            Pick(text, self.change(f"{title} {text}", orders, self.held_guns, **shown), orders == self.orders)
            for text, orders in options.items()
        ]
        self.add_row(title, picks if picks[1:] else [])

    def add_row(self, title: str, picks: Sequence[Pick], notes: Sequence[Line] = ()) -> None:
        self.screen.rows += [PickRow(title, picks, notes)] if picks else []

    def warn(self, text: str) -> None:
        self.screen.facts.append(Line("", text, is_warning=True))
