"""Works out an order for every waiting piece: the player's own, or else the one that the draft starts with."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random

from sheets.games.battlefleet.captains.by_name import CAPTAINS
from sheets.games.battlefleet.captains.captain import Captain
from sheets.games.battlefleet.engine.choices import CHOICES
from sheets.games.battlefleet.engine.engine import legal_orders
from sheets.games.battlefleet.engine.missile_movement import flight
from sheets.games.battlefleet.engine.orders import Attack, MoveMissiles, MoveShip, Order, Pass, Place, RollEffect
from sheets.games.battlefleet.engine.state import Decision, State
from sheets.games.battlefleet.engine.targets import targets_next_to
from sheets.games.battlefleet.play.on_map.command import SUGGESTER
from sheets.games.battlefleet.play.on_map.trial import Trial, ship_in_the_way
from sheets.hexes.facings import clicks_between

OrdersByPiece = Mapping[str, Sequence[Order]]


def by_piece(orders: Iterable[Order]) -> dict[str, list[Order]]:
    grouped: dict[str, list[Order]] = {}
    for order in orders:
        grouped.setdefault(order.unit, []).append(order)
    return grouped


def _carry_on(view: State, decision: Decision, chance: Random) -> list[Order]:
    """Without suggestions, ships and missiles hold their course, into any enemy on it, and the rest do nothing."""
    if CHOICES[decision.choice].may_pass:
        return [Pass()]

    def change_of_course(order: Order) -> tuple[int, int]:
        if isinstance(order, MoveShip):
            ship = view.units[order.unit]
            return abs(clicks_between(ship.facing, order.facing)), abs(order.velocity - ship.velocity)
        if isinstance(order, MoveMissiles):
            salvo = view.salvos[order.unit]
            struck = flight(view, salvo.team, salvo.at, order.facing, order.via).strikes
            return abs(clicks_between(salvo.facing, order.facing)), not struck or struck.team == salvo.team
        if isinstance(order, Place) and order.unit in view.jumping:
            return abs(clicks_between(view.units[order.unit].facing, order.facing)), 0
        return 0, 0

    return [min(legal_orders(view, decision.waiting[0]), key=change_of_course)]


def _captain(has_suggestions: bool) -> Captain:
    return CAPTAINS[SUGGESTER] if has_suggestions else _carry_on


def starting_orders(view: State, waiting: Sequence[str], has_suggestions: bool) -> OrdersByPiece:
    trial = Trial(view)
    trial.ask(_captain(has_suggestions), waiting)
    return by_piece(trial.orders)


def drafted(view: State, starting: OrdersByPiece, own: OrdersByPiece, has_suggestions: bool) -> Trial:
    """The player's own orders have the first claim to a hex. A piece waits for one that is in its way to go first."""
    trial, captain = Trial(view), _captain(has_suggestions)
    left = {label: own.get(label, starting[label]) for label in (*own, *starting)}

    def goes_now(label: str) -> bool:
        return not ship_in_the_way(trial.state, left[label][0]) and trial.add_all_for_a_piece(left[label])

    while label := next(filter(goes_now, left), None):
        del left[label]
    trial.ask(captain, [label for label in left if label not in own])
    for label in left:
        trial.add_all_for_a_piece(left[label])
    trial.ask(captain, list(starting))
    return trial


def to_carry_out(view: State, trial: Trial) -> Iterator[Order]:
    """An attack whose target may be gone by then is followed by its second choices, which count only if it is."""
    attacked: set[str] = set()
    first_effect = [order for order in trial.orders if isinstance(order, RollEffect)]  # the next is chosen afterwards
    for order in first_effect or trial.orders:
        yield order
        if isinstance(order, Attack) and order.target not in view.ships:
            choices = [order, *(_second_choices(view, order, attacked) if order.target in attacked else ())]
            yield from (*choices[1:], Pass(order.unit))
            attacked |= {each.target for each in choices}


def _second_choices(view: State, attack: Attack, attacked: set[str]) -> list[Attack]:
    """These are the other enemy craft beside it. One that nobody attacks before it is sure to be there."""
    squadron = view.units[attack.unit]
    enemies = (each for each in targets_next_to(view, squadron) if each.team != squadron.team)
    craft = [each.label for each in enemies if each.label not in (*view.ships, attack.target)]
    sure = [label for label in craft if label not in attacked]
    return [Attack(attack.unit, label) for label in sure[:1] or craft]
