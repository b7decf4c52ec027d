"""Decides which counters a battle needs, and what each shows."""

from collections.abc import Iterator, Sequence
from math import ceil

from sheets.aids import silhouettes
from sheets.aids.counters import icons
from sheets.aids.counters.face import Counter, CounterFace, initiative_markers, marker
from sheets.games.battlefleet.model.ships import Capital, Fighter, Ship
from sheets.games.battlefleet.model.weapons import Ordnance
from sheets.games.battlefleet.rules.missile_launch import launches, turns_to_cross
from sheets.games.battlefleet.rules.ship import ShipState
from sheets.games.battlefleet.rules.stats import OrdnanceStats, Special
from sheets.games.battlefleet.rules.texts import RULES
from sheets.games.battlefleet.silhouette_choice import ordnance_outline, outline_of
from sheets.games.pieces import Callsigns, Piece
from sheets.games.scenario import Scenario
from sheets.sides import Side

USUAL_FLIGHT = 5
"""Where there is no map, a missile is assumed to fly for this many turns."""
SALVO_SIZES = range(2, 7)


def flight_turns(scenario: Scenario | None) -> int:
    """Counts how many turns' launches can be on the table at once."""
    if scenario is None:
        return USUAL_FLIGHT
    crossing = turns_to_cross(scenario.map.grid) if scenario.map else scenario.missile_life or USUAL_FLIGHT
    return min(turns for turns in (crossing, scenario.missile_life, scenario.turns) if turns)


def counters(pieces: Sequence[Piece], scenario: Scenario | None) -> Iterator[Counter]:
    flight = flight_turns(scenario)
    for piece in pieces:
        side, design = Side.named(piece.design.side), piece.design
        if isinstance(design, Capital):
            yield from _capital(design, piece, side, flight)
            continue
        label = piece.tag if piece.force else piece.callsigns.next(design.name)
        if isinstance(piece.as_built, Fighter):
            yield _squadron(piece.as_built, side, label)
            yield from _launched(piece.as_built.state(piece.condition), flight, side, piece.callsigns)
        else:
            assert isinstance(piece.as_built, Ordnance)
            yield _ordnance(piece.as_built.stats, side, label)
    yield from _markers(pieces, is_battle=scenario is not None)


def counter_legend(backs: bool) -> list[tuple[str, str]]:
    rules = [
        "counter-label",
        "counter-pointer",
        "counter-salvo",
        "counter-rating",
        "counter-markers",
    ]
    if backs:
        rules.append("counter-backs")
    return RULES.briefs(*rules)


def _capital(design: Capital, piece: Piece, side: Side, flight: int) -> Iterator[Counter]:
    """What is lost, spent or can no longer be launched gets no counter."""
    ship = design.state(piece.condition)
    yield _ship(design, outline_of(piece.as_built), side, piece.tag)
    for line, (bay, labels) in enumerate(zip(design.hangar, piece.squadrons, strict=True)):
        left = [label for label, squadron in zip(labels, ship.squadrons(line), strict=True) if squadron]
        yield from (_squadron(bay.craft, side, label) for label in left)
    for each in (ship, *ship.squadrons_left):
        yield from _launched(each, flight, side, piece.callsigns)


def _ship(ship: Capital, outline: silhouettes.Outline, side: Side, tag: str) -> Counter:
    front = CounterFace(outline, side, tag, caption=ship.name, pointer=True)
    front = front._replace(rating=str(ship.armor)) if ship.hexes > 1 else front._replace(badge=str(ship.armor))
    return Counter(front, front._replace(caption="Captured", faded=True), ship.hexes)


def _squadron(craft: Fighter, side: Side, label: str) -> Counter:
    front = CounterFace(outline_of(craft), side, label, str(craft.defense), f"move {craft.speed}")
    return Counter(front, front._replace(detail="dogfought" if craft.has(Special.DOGFIGHT) else "acted", faded=True))


def _ordnance(ordnance: OrdnanceStats, side: Side, label: str, salvo: int = 1) -> Counter:
    detail = "nuke" if ordnance.is_nuclear else str(ordnance.warhead.damage)
    badge = f"×{salvo}" if salvo > 1 else ""
    front = CounterFace(ordnance_outline(ordnance), side, label, str(ordnance.defense), detail, badge, pointer=True)
    return Counter(front, front._replace(detail="turned" if ordnance.is_torpedo else "moved", faded=True))


def _launched(ship: ShipState, flight: int, side: Side, callsigns: Callsigns) -> Iterator[Counter]:
    for launch in launches(ship):
        sizes = [1] * launch.most_in_flight(flight)
        if not launch.ordnance.is_torpedo:
            sizes += _salvos(launch.each_turn, flight)
        yield from (_ordnance(launch.ordnance, side, callsigns.next(launch.ordnance.name), size) for size in sizes)


def _salvos(launchers: int, flight: int) -> list[int]:
    """Splits each turn's launch into the fewest counters, and adds one of each smaller size for salvos with losses."""
    largest = min(launchers, SALVO_SIZES[-1])
    each_turn = [size for size in [*[largest] * (launchers // largest), launchers % largest] if size in SALVO_SIZES]
    return sorted([*each_turn * flight, *(size for size in SALVO_SIZES if size < largest)], reverse=True)


def _markers(pieces: Sequence[Piece], is_battle: bool) -> Iterator[Counter]:
    fielded = [piece.design.state(piece.condition) for piece in pieces if isinstance(piece.design, Ship)]
    capitals = [ship for ship in fielded if ship.stats.is_capital]
    if not capitals:
        return
    ships = fielded + [squadron for ship in capitals for squadron in ship.squadrons_left]

    def with_special(special: Special) -> int:
        return sum(ship.has(special) for ship in ships)

    networked, infiltrators = with_special(Special.NETWORKED), with_special(Special.CCIA)
    if is_battle and not (networked and infiltrators):
        networked = infiltrators = 0
    burning = sum(ceil(ship.condition.fires / 2) for ship in capitals)  # a marker's back shows two
    with_flak_mode = sum(bool(ship.flak_mode_guns) for ship in capitals)
    has_nukes = any(launch.ordnance.is_nuclear for ship in set(ships) for launch in launches(ship))
    needed = [
        (marker(icons.FLAME, "Fire", "2 fires"), len(capitals) + 1 + burning),
        (marker(icons.BLADE, "Boarded", "Captured"), with_special(Special.BOARDING_PARTY)),
        (marker(icons.STOPPED, "Shut down", "Immune", icons.SHIELD), networked),
        (marker(icons.BOLT, "Infiltrating"), infiltrators),
        (marker(icons.HEX_RING, "Flak hex"), with_flak_mode),
        (marker(icons.BLAST, "Blast"), 2 if has_nukes else 1),
    ]
    for each, number in needed:
        yield from [each] * number
    yield from initiative_markers(piece.design.side for piece in pieces if isinstance(piece.design, Capital))
