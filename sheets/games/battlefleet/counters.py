"""Which counters a battle needs, and what each shows."""

from collections.abc import Iterator, Sequence
from math import ceil

from sheets.aids import silhouettes
from sheets.aids.counters import icons
from sheets.aids.counters.face import Counter, CounterFace, initiative_markers, marker
from sheets.files.named_entry import with_all_used
from sheets.games.battlefleet.model.ships import Capital, Fighter, Ship
from sheets.games.battlefleet.model.traits import Special
from sheets.games.battlefleet.model.weapons import Missile, Ordnance
from sheets.games.battlefleet.rules.numbers import MISSILE_MOVE, STANDARD_NUKE_DEFENSE
from sheets.games.battlefleet.rules.texts import RULES
from sheets.games.battlefleet.silhouette_choice import outline_of
from sheets.games.pieces import Callsigns, Piece
from sheets.games.scenario import Scenario
from sheets.hexes.grid import Hex
from sheets.sides import Side

USUAL_FLIGHT = 5
"""Turns that a missile is taken to fly where there is no map."""
SALVO_SIZES = range(2, 7)
_STANDARD_NUKE = "Nuclear Torpedo"


def flight_turns(scenario: Scenario | None) -> int:
    """How many turns' launches can be on the table at once."""
    if scenario is None:
        return USUAL_FLIGHT
    crossing = scenario.missile_life or USUAL_FLIGHT
    if scenario.map:
        columns, rows = scenario.map.grid
        longest = max(Hex(1, 1).distance(Hex(columns, rows)), Hex(1, rows).distance(Hex(columns, 1)))
        crossing = max(1, ceil(longest / MISSILE_MOVE))
    return min(turns for turns in (crossing, scenario.missile_life, scenario.turns) if turns)


def counters(pieces: Sequence[Piece], scenario: Scenario | None) -> Iterator[Counter]:
    flight = flight_turns(scenario)
    for piece in pieces:
        side = Side.named(piece.design.side)
        design = piece.design if isinstance(piece.design, Capital) else piece.as_built
        if isinstance(design, Capital):
            yield _ship(design, outline_of(piece.as_built), side, piece.tag)
            for bay, labels in zip(design.hangar, piece.squadrons, strict=True):
                yield from (_squadron(bay.craft, side, label) for label in labels)
            yield from _launched(design, 1, flight, side, piece.callsigns)
            for bay in design.hangar:
                yield from _launched(bay.craft, bay.size, 1, side, piece.callsigns)
        elif isinstance(design, Fighter):
            yield _squadron(design, side, piece.tag if piece.force else piece.callsigns.next(design.name))
            yield from _launched(design, 1, 1, side, piece.callsigns)
        else:
            assert isinstance(design, Ordnance)
            yield _ordnance(design, side, piece.tag if piece.force else piece.callsigns.next(design.name))
    yield from _markers(pieces, is_battle=scenario is not None)


def counter_legend(backs: bool) -> list[tuple[str, str]]:
    rules = [
        "counter-label",
        "counter-pointer",
        "counter-salvo",
        "counter-rating",
        "counter-markers",
        *["counter-backs"] * backs,
    ]
    return RULES.briefs(*rules)


def _ship(ship: Capital, outline: silhouettes.Outline, side: Side, tag: str) -> Counter:
    front = CounterFace(outline, side, tag, caption=ship.name, pointer=True)
    front = front._replace(rating=str(ship.armor)) if ship.hexes > 1 else front._replace(badge=str(ship.armor))
    return Counter(front, front._replace(caption="Captured", faded=True), ship.hexes)


def _squadron(craft: Fighter, side: Side, label: str) -> Counter:
    front = CounterFace(outline_of(craft), side, label, str(craft.defense), f"move {craft.speed}")
    return Counter(front, front._replace(detail="dogfought" if craft.has(Special.DOGFIGHT) else "acted", faded=True))


def _ordnance(ordnance: Ordnance, side: Side, label: str, salvo: int = 1) -> Counter:
    detail = "nuke" if ordnance.is_nuclear else str(ordnance.warhead.damage)
    front = CounterFace(outline_of(ordnance), side, label, str(ordnance.defense), detail, pointer=True)
    return _flying(front._replace(badge=f"×{salvo}" if salvo > 1 else ""), steers=isinstance(ordnance, Missile))


def _flying(front: CounterFace, steers: bool) -> Counter:
    return Counter(front, front._replace(detail="moved" if steers else "turned", faded=True))


def _launched(ship: Ship, ships: int, flight: int, side: Side, callsigns: Callsigns) -> Iterator[Counter]:
    """Each launcher fires once a turn for as long as its missile flies. The payload counts nuclear torpedoes."""
    launchers: dict[int, tuple[Ordnance, int]] = {}
    nukes = [each.launches for each in ship.torpedo_launchers if each.launches and each.launches.is_nuclear]
    for weapon in ship.weapons:
        if (ordnance := weapon.launches) and not any(ordnance is nuke for nuke in nukes):
            launchers[id(ordnance)] = ordnance, launchers.get(id(ordnance), (ordnance, 0))[1] + weapon.count
    for ordnance, count in launchers.values():
        sizes = [1] * (count * ships * flight) + (_salvos(count, flight) if isinstance(ordnance, Missile) else [])
        yield from (_ordnance(ordnance, side, callsigns.next(ordnance.name), size) for size in sizes)
    for nuke in {id(nuke): nuke for nuke in nukes}.values():
        yield from (_ordnance(nuke, side, callsigns.next(nuke.name)) for _ in range(ship.payload * ships))
    for _ in range(0 if nukes else ship.payload * ships):
        label = callsigns.next(_STANDARD_NUKE)
        yield _flying(
            CounterFace(silhouettes.NUKE, side, label, str(STANDARD_NUKE_DEFENSE), "nuke", pointer=True), False
        )


def _salvos(launchers: int, flight: int) -> list[int]:
    """Each turn's launch in as few counters as can be, and one of each smaller size for salvos that lose missiles."""
    largest = min(launchers, SALVO_SIZES[-1])
    each_turn = [size for size in [*[largest] * (launchers // largest), launchers % largest] if size in SALVO_SIZES]
    return sorted([*each_turn * flight, *(size for size in SALVO_SIZES if size < largest)], reverse=True)


def _markers(pieces: Sequence[Piece], is_battle: bool) -> Iterator[Counter]:
    capitals = [piece.design for piece in pieces if isinstance(piece.design, Capital)]
    if not capitals:
        return
    ships: list[tuple[Ship, int]] = [(piece.design, 1) for piece in pieces if isinstance(piece.design, Ship)]
    ships += [(bay.craft, bay.size) for ship in capitals for bay in ship.hangar]

    def with_special(special: Special) -> int:
        return sum(number for ship, number in ships if ship.has(special))

    networked, infiltrators = with_special(Special.NETWORKED), with_special(Special.CCIA)
    if is_battle and not (networked and infiltrators):
        networked = infiltrators = 0
    nukes = any(isinstance(each, Ordnance) and each.is_nuclear for each in with_all_used([ship for ship, _ in ships]))
    needed = [
        (marker(icons.FLAME, "Fire", "2 fires"), len(capitals) + 1),
        (marker(icons.BLADE, "Boarded", "Captured"), with_special(Special.BOARDING_PARTY)),
        (marker(icons.STOPPED, "Shut down", "Immune", icons.SHIELD), networked),
        (marker(icons.BOLT, "Infiltrating"), infiltrators),
        (marker(icons.HEX_RING, "Flak hex"), sum(any(weapon.flak for weapon in ship.weapons) for ship in capitals)),
        (marker(icons.BLAST, "Blast"), 2 if nukes or any(ship.payload for ship, _ in ships) else 1),
    ]
    for each, number in needed:
        yield from [each] * number
    yield from initiative_markers(ship.side for ship in capitals)
