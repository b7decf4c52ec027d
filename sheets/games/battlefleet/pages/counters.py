"""Decides which counters a battle needs, and what each shows."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import repeat
from math import ceil

from sheets.games.battlefleet.model.ships import Capital, Fighter, Ship
from sheets.games.battlefleet.model.weapons import Ordnance
from sheets.games.battlefleet.pages.burn_out import burn_out_marks, mark_for
from sheets.games.battlefleet.pages.silhouette_choice import ordnance_outline, outline_of
from sheets.games.battlefleet.pages.tables.track import track_markers
from sheets.games.battlefleet.rules.missile_launch import MissileLaunch, launches, turns_to_cross
from sheets.games.battlefleet.rules.stats import OrdnanceStats, Special
from sheets.layout import silhouettes
from sheets.layout.counters import icons
from sheets.layout.counters.face import Counter, CounterFace, initiative_markers, marker
from sheets.scenario.arrivals import earliest_turn, has_a_set_turn
from sheets.scenario.pieces import Callsigns, Piece
from sheets.scenario.scenario import Scenario
from sheets.sides import Side

USUAL_FLIGHT = 5
"""Where there is no map, a missile is assumed to fly for this many turns."""
SALVO_SIZES = range(2, 7)
LEGEND = ("counter-label", "counter-pointer", "counter-salvo", "counter-burn-out", "counter-rating", "counter-markers")


def flight_turns(scenario: Scenario | None) -> int:
    """Counts how many turns' launches can be on the table at once."""
    if scenario is None:
        return USUAL_FLIGHT
    crossing = turns_to_cross(scenario.map.grid) if scenario.map else scenario.missile_life or USUAL_FLIGHT
    return min(turns for turns in (crossing, scenario.missile_life, scenario.turns) if turns)


def _launch_turns(piece: Piece, scenario: Scenario | None, most: int) -> range:
    """Gives the first turns in which the piece can launch: at most so many, and fewer if it starts late."""
    first = earliest_turn(piece.force, scenario) if scenario and piece.force else 1
    last = scenario.turns if scenario else None
    return range(first, min(first + most, last + 1) if last else first + most)


def counters(pieces: Sequence[Piece], scenario: Scenario | None) -> Iterator[Counter]:
    all_marks = burn_out_marks(scenario)
    most_turns = len(all_marks) or flight_turns(scenario)
    salvos: dict[Side, list[int]] = defaultdict(list)
    for piece in pieces:
        side, design, built = Side.named(piece.design.side), piece.design, piece.as_built
        turns = _launch_turns(piece, scenario, most_turns)
        marks = [mark_for(turn, all_marks) for turn in turns] if all_marks else []
        if isinstance(built, Ordnance):  # if its turn is not known, it needs a counter for each that it may be
            is_known = not (scenario and piece.force) or has_a_set_turn(piece.force, scenario)
            yield from (_ordnance(built.stats, side, mark) for mark in (marks[:1] if is_known else marks) or [""])
            continue
        assert isinstance(design, Ship)
        ship = design.state(piece.condition)
        if isinstance(design, Capital):
            yield from _capital(design, piece, side)
        else:
            assert isinstance(built, Fighter)
            counter = _squadron(built, side, piece.tag if piece.force else piece.callsigns.next(design.name))
            yield _named(counter, design.name) if design.name != built.name else counter
        for launcher in (ship, *ship.squadrons_left):
            # A squadron's torpedoes take the next turn's counters, so it may need those of any turn.
            own_marks = [each for each in all_marks if each in marks or not launcher.stats.is_capital]
            for launch in launches(launcher):
                yield from _missiles(launch, side, len(turns), own_marks)
                salvos[side] += [launch.each_turn] * len(turns) if launch.left is None else []
    yield from (marker for side, sizes in salvos.items() for marker in _salvo_markers(side, sizes))
    yield from _markers(pieces, is_battle=scenario is not None)
    yield from track_markers(pieces, scenario) if scenario else ()


def _capital(design: Capital, piece: Piece, side: Side) -> Iterator[Counter]:
    """What is lost, spent or can no longer be launched gets no counter."""
    ship = design.state(piece.condition)
    yield _ship(design, outline_of(piece.as_built), side, piece.tag)
    for line, (bay, labels) in enumerate(zip(design.hangar, piece.squadrons, strict=True)):
        left = [label for label, squadron in zip(labels, ship.squadrons(line), strict=True) if squadron]
        yield from (_squadron(bay.craft, side, label) for label in left)


def _ship(ship: Capital, outline: silhouettes.Outline, side: Side, tag: str) -> Counter:
    front = CounterFace(outline, side, tag, caption=ship.name, pointer=True)
    front = front._replace(rating=str(ship.armor)) if ship.hexes > 1 else front._replace(badge=str(ship.armor))
    return Counter(front, front._replace(caption="Captured", faded=True), ship.hexes)


def _squadron(craft: Fighter, side: Side, label: str) -> Counter:
    front = CounterFace(outline_of(craft), side, label, str(craft.defense), f"move {craft.speed}")
    return Counter(front, front._replace(detail="dogfought" if craft.has(Special.DOGFIGHT) else "acted", faded=True))


def _named(counter: Counter, name: str) -> Counter:
    return Counter(counter.front._replace(caption=name), counter.back._replace(caption=name))


def _ordnance(ordnance: OrdnanceStats, side: Side, mark: str) -> Counter:
    """Missiles of one kind and one set are all alike, so a salvo can lose some or split."""
    detail = "nuke" if ordnance.is_nuclear else str(ordnance.warhead.damage)
    letters, caption = Callsigns.usual_letters(ordnance.name), f"out {mark}" if mark else ""
    front = CounterFace(
        ordnance_outline(ordnance), side, letters, str(ordnance.defense), detail, caption=caption, pointer=True
    )
    return Counter(front, front._replace(detail="turned" if ordnance.is_torpedo else "moved", faded=True))


def _missiles(launch: MissileLaunch, side: Side, flight: int, marks: Sequence[str]) -> Iterator[Counter]:
    """There is a counter for every missile that can be in flight."""
    if not marks:
        return repeat(_ordnance(launch.ordnance, side, ""), launch.most_in_flight(flight))
    return (counter for mark in marks for counter in repeat(_ordnance(launch.ordnance, side, mark), launch.each_turn))


def _salvo_markers(side: Side, launched: Sequence[int]) -> list[Counter]:
    """Each whole launch has its markers. Each smaller size has one, or two if a salvo can split into two such."""
    most = SALVO_SIZES[-1]
    whole = [size for each in launched for size in [*[most] * (each // most), each % most]]
    largest = max(whole, default=0)
    sizes = sorted([*whole, *range(largest), *range(largest // 2 + 1)], reverse=True)
    faces = [CounterFace(None, side, figure=f"×{size}", caption="Salvo") for size in sizes if size in SALVO_SIZES]
    return [Counter(face, face) for face in faces]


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
