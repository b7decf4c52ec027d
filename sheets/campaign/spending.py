"""Prices repairs and replacements from the points, and spends a side's budget for the computer."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from itertools import count
from math import ceil

from sheets.campaign.events import Repair, Replacement, Spending
from sheets.campaign.history import History
from sheets.campaign.ships import FleetShip
from sheets.campaign.state import CampaignState
from sheets.errors import UsageError
from sheets.names import counted, did_you_mean, fold, listed, plural, quoted
from sheets.scenario.losses import DAMAGE, Loss
from sheets.scenario.scenario import Viewer, may_see
from sheets.sides import the_side

_NUMERALS = ("II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")


def loss_named(ship: FleetShip, typed: str) -> Loss:
    suffered = [loss for loss in ship.losses if loss.lost]
    if ship.lost_in or not suffered:
        raise UsageError(f"{ship.name} is {'lost, and can only be replaced' if ship.lost_in else 'undamaged'}.")
    for loss in suffered:
        if fold(typed) in map(fold, (loss.name, plural(loss.name), loss.name.removesuffix("s"), *(loss.nouns or ()))):
            return loss
    starting = [loss for loss in suffered if fold(loss.name).startswith(fold(typed).removesuffix("s"))]
    if len(starting) == 1 and not typed[-1:].isdigit():
        return starting[0]
    names = [loss.name for loss in suffered]
    raise UsageError(
        f"{ship.name} has lost no {quoted(typed)}.{did_you_mean(typed, names)} Choose from {listed(names)}."
    )


def repair_of(ship: FleetShip, loss: Loss, amount: int) -> Repair:
    """It costs at least 1. A game without points has free repairs."""
    if not 1 <= amount <= loss.lost:
        raise UsageError(f"{ship.name} has lost {loss}, so choose a number from 1 to {loss.lost}.")
    design, share = ship.design, 1.0
    conditions = ship.condition, ship.repaired(loss.name, amount).condition
    if loss.key == DAMAGE and loss.most > 1:  # every box costs the same, though the last ones add few points
        conditions, share = (design.condition(loss.most - 1), design.condition()), amount / (loss.most - 1)
    before, after = map(design.formula_points, conditions)
    price = max(1, ceil(share * (after.number - before.number))) if before and after else 0
    return Repair(ship.name, loss.name, amount, price)


def rough_prices(state: CampaignState, team: str) -> list[str]:
    """Warns of each ship that is beyond the formula. The campaign goes on with the formula's guess."""
    ships = [*(ship for ship in state.roster(team) if not ship.lost_in), *replaceable(state, team)]
    return [
        f"The prices for {ship.name} are only a guess. {why}" for ship in ships if (why := ship.design.why_unpriced())
    ]


def replaceable(state: CampaignState, team: str) -> list[FleetShip]:
    """Gives the last ship of each of the team's places that is empty, whether it was destroyed or captured."""
    known = (ship for ship in state.ships if ship.is_known or may_see(state.viewer, team))
    last = {ship.place: ship for ship in known if state.owner_of(ship.place) == team}
    return [ship for place, ship in last.items() if not state.holder_of(place)]


def replacement_of(state: CampaignState, ship: FleetShip, name: str | None = None) -> Replacement:
    """A new ship of the same design costs its points."""
    if holder := state.holder_of(ship.place):
        raise UsageError(
            f"{ship.name} has not been lost." if holder is ship else f"{holder.name} has replaced {ship.name}."
        )
    taken = {fold(each.name) for each in state.ships} | {
        each for battle in state.campaign.battles for each in battle.pieces
    }
    if name and fold(name) in taken:
        raise UsageError(f"A ship of this campaign is named {quoted(name)} already. Choose another name.")
    names = (f"{ship.place} {_NUMERALS[index] if index < len(_NUMERALS) else index + 2}" for index in count())
    design = ship.first_force.ship
    points = (design.worth() or design.formula_points(design.condition())) if state.campaign.has_points else None
    return Replacement(
        ship.name, name or next(each for each in names if fold(each) not in taken), points.number if points else 0
    )


def repairing(state: CampaignState, ship: FleetShip, loss: Loss, amount: int) -> Spending:
    most, points = most_affordable(ship, loss, state.points[ship.team]), state.points[ship.team]
    advice = (
        f" That is enough for {loss.amount(most.amount)}, which costs {most.price}."
        if most.price <= points
        else f" Even {loss.amount(1)} costs {most.price}."
    )
    return _spending_on(state, ship.team, [repair_of(ship, loss, amount)], "" if amount == 1 else advice)


def replacing(state: CampaignState, ship: FleetShip, name: str | None = None) -> Spending:
    return _spending_on(state, state.owner_of(ship.place) or ship.team, [replacement_of(state, ship, name)])


def _spending_on(state: CampaignState, team: str, items: Iterable[Repair | Replacement], advice: str = "") -> Spending:
    if state.is_over:
        raise UsageError(f"{state.campaign.name} is over, so there is nothing more to spend on.")
    if state.handicap:
        raise UsageError("The handicap was worked out for the fleets as they are now. Take it back before you spend.")
    spending, left = Spending(team, tuple(items)), state.points[team]
    if state.campaign.has_points and spending.price > left:
        price = counted(spending.price, "point")
        raise UsageError(f"That costs {price}, and the budget of {the_side(team)} has {left} left.{advice}")
    return spending


def computers_spending(state: CampaignState, team: str) -> Spending:
    """It replaces what it can afford, and then mends the ships of the next battle before the others."""
    if not state.campaign.has_points:
        raise UsageError("This game has no points, so its players agree on repairs themselves.")
    now, items = state, list[Repair | Replacement]()
    while item := next((each for each in _wishes(now, team) if each.price <= now.points[team]), None):
        items.append(item)
        now = now.after(Spending(team, (item,)))
    return _spending_on(state, team, items)


def as_seen(history: History, viewer: Viewer, choose: Callable[[CampaignState], Spending]) -> Spending:
    """Prices and refusals come from what the viewer knows, unless the side's own secrets rule it out."""
    spending, truth = choose(history.seen_by(viewer).state), history.state
    repairs = (item for item in spending.items if isinstance(item, Repair))
    if spending.price > truth.points[spending.team] or any(truth.ship_named(each.ship).lost_in for each in repairs):
        raise UsageError(f"A secret of {the_side(spending.team)} rules that out. Add --for and that side.")
    return spending


def viewer_naming(history: History, ship: str, viewer: Viewer) -> Viewer:
    """Whoever names a ship that they do not know of has asked for its side's secrets."""
    named, seen = history.state.ship_named(ship), history.seen_by(viewer).state
    return viewer if named.name in (each.name for each in seen.roster(named.team)) else named.team


def _wishes(state: CampaignState, team: str) -> Iterator[Repair | Replacement]:
    places = state.next_battle().places_seen_by(state.viewer)
    needed_first = sorted(replaceable(state, team), key=lambda ship: fold(ship.place) not in places)
    yield from (replacement_of(state, ship) for ship in needed_first)
    fighting = state.ships_in_next_battle(state.viewer)
    known = [ship for ship in state.roster(team) if not ship.lost_in]
    for ships in ([ship for ship in known if ship in fighting], [ship for ship in known if ship not in fighting]):
        losses = [(ship, loss) for ship in ships for loss in ship.losses if loss.lost]
        for ship, loss in sorted(losses, key=lambda each: (each[1].key == DAMAGE, -each[1].lost / each[1].most)):
            yield most_affordable(ship, loss, state.points[team])


def most_affordable(ship: FleetShip, loss: Loss, points: int) -> Repair:
    """If not even one is affordable, it gives the repair of one."""
    amount = bisect_right(range(1, loss.lost + 1), points, key=lambda each: repair_of(ship, loss, each).price)
    return repair_of(ship, loss, max(1, amount))
