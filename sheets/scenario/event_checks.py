"""Checks that a scenario's events can happen."""

from sheets.errors import Problem
from sheets.files.entry import Checks, Problems
from sheets.names import fold, listed, quoted
from sheets.scenario import name_checks
from sheets.scenario.battle import Battle
from sheets.scenario.event import SHIP_KEYS, StatedEvent
from sheets.scenario.goals import Trigger
from sheets.scenario.known_events import KnownEvent, all_of, with_its_ships
from sheets.scenario.objective import ENEMY, OWN
from sheets.scenario.pieces import Piece
from sheets.scenario.scenario import REFEREE, Scenario
from sheets.sides import side_key

_GOES_WITH = {"by": "entered", "special": "wrecked", "to": "jump", "needs": "jump", "side": "points"}


def has_one_trigger(event: StatedEvent) -> Problems:
    if not event.triggers:
        yield Problem(event.place(), f"Say what sets the event off, with one of {listed(Trigger)}.")
    elif others := event.triggers[1:]:
        advice = f"Give '{event.trigger}' and '{others[0]}' a line each."
        yield Problem(event.place(others[0]), f"One thing sets an event off. {advice}")
    elif event.entered and not event.by:
        yield Problem(event.place("entered"), "Say which ships must enter it, like 'by: galactica'.")
    elif event.turn and event.count:
        yield Problem(event.place("count"), "'count' says how many ships or how much damage it takes. Remove it here.")


def does_something(event: StatedEvent) -> Problems:
    if not (event.arrive or event.jump or event.points):
        yield Problem(event.place(), "Say what happens then, with 'arrive', 'jump' or 'points'.")
    elif event.points and not event.side:
        yield Problem(event.place("points"), "Say who scores, like 'side: cylon'.")


def keys_go_together(event: StatedEvent) -> Problems:
    for key, other in _GOES_WITH.items():
        if getattr(event, key) and not getattr(event, other):
            yield Problem(event.place(key), f"'{key}' goes only with '{other}'.")
    for key in SHIP_KEYS:
        for name in (name for name in getattr(event, key) if fold(name) in (ENEMY, OWN)):
            yield Problem(event.place(key), f"An event is for no side, so write a side in place of {quoted(name)}.")


def events_can_happen(scenario: Scenario) -> Problems:
    """Those that come through `extends` are checked too, since the rest of the battle may hang on them."""
    is_whole = all(len(each.triggers) == 1 for each in scenario.events)
    if not (scenario.events and is_whole and scenario.forces) or "events" in scenario.conventions.unused:
        return
    battle = Battle.of(scenario, REFEREE)
    events = [with_its_ships(each, battle) for each in scenario.events]
    if problems := [problem for each in events for problem in _unknown_names(each, battle)]:
        yield from problems
        return
    for each in events:
        yield from _unsuitable_ships(each)
        yield from _gives_away_a_secret(each, scenario)
    yield from _loops(events)


def _unknown_names(known: KnownEvent, battle: Battle) -> Problems:
    event, scenario = known.event, battle.scenario
    for key in (event.ships_key, "jump"):
        yield from name_checks.unknown_ships(getattr(event, key), battle, event.place(key))
    for name in (name for name in event.arrive if name not in known.arriving):
        advice = name_checks.ship_advice(name, scenario, "Write its name, design or side.")
        yield Problem(event.place("arrive"), f"No force of this battle is called {quoted(name)}.{advice}")
    if event.entered and not scenario.zone_named(event.entered):
        yield name_checks.unknown_zone(event.entered, scenario, event.place("entered"))
    if event.to and not scenario.zone_named(event.to):
        if not event.to_hex:
            yield name_checks.unknown_zone(event.to, scenario, event.place("to"), " For a hex, write one like 0810.")
        elif not scenario.map:
            yield Problem(event.place("to"), "A jump to a hex needs a map. Give the scenario one.")
        elif not event.to_hex.is_on(scenario.map.grid):
            yield Problem(event.place("to"), f"{event.to_hex} is off the map, which is {scenario.map.grid}.")
    if event.side:
        yield from name_checks.unknown_side(event.side, scenario, event.place("side"))
    if event.points and not any(objective.points for objective in scenario.side_objectives):
        yield Problem(event.place("points"), "An event that scores needs objectives that give points too.")
    yield from name_checks.past_the_end(event.turn, scenario, event.place("turn"))


def _unsuitable_ships(known: KnownEvent) -> Problems:
    event, ships = known.event, all_of(known.ships)
    if event.damaged or event.captured or event.special:
        yield from name_checks.no_squadrons(ships, "special" if event.special else event.trigger, event.place())
    yield from name_checks.more_than_there_is(event.count, ships, bool(event.damaged), event.place("count"))
    yield from name_checks.lacking_special(event.special, ships, event.place("special"))
    yield from name_checks.lacking_special(event.needs, all_of(known.jumping), event.place("needs"))
    for piece in (each for each in all_of(known.arriving) if each.design.SHARES_HEXES):
        yield Problem(event.place("arrive"), f"{quoted(piece.design.name)} is a missile. Give its force 'arrives'.")


def _gives_away_a_secret(known: KnownEvent, scenario: Scenario) -> Problems:
    """Whoever commands a force must be told what makes it arrive or jump."""

    def keeper(piece: Piece) -> str | None:
        return scenario.team_of[side_key(piece.design.side)] if piece.force and piece.force.hidden else None

    moved = [*all_of(known.arriving), *all_of(known.jumping)]
    for hidden in (piece for pieces in known.ships.values() if all(map(keeper, pieces)) for piece in pieces):
        if other := next((each for each in moved if keeper(each) != keeper(hidden)), None):
            why = f"{quoted(hidden.design.name)} is hidden, so this event is its side's secret"
            advice = f"It can move only that side's hidden forces, and {quoted(other.design.name)} is none of them."
            yield Problem(known.event.place(known.event.ships_key), f"{why}. {advice}")
            return


def _loops(events: list[KnownEvent]) -> Problems:
    """Ships are let in event by event. Any event that is left over waits for ships that can never arrive."""
    waiting, left = {piece.tag for each in events for piece in all_of(each.arriving)}, list(events)

    def can_happen(known: KnownEvent) -> bool:
        event, there = known.event, [each for each in all_of(known.ships) if each.tag not in waiting]
        everyone = name_checks.most_of(all_of(known.ships), bool(event.damaged))
        return bool(event.turn) or name_checks.most_of(there, bool(event.damaged)) >= min(event.count or 1, everyone)

    while ready := [each for each in left if can_happen(each)]:
        waiting -= {piece.tag for each in ready for piece in all_of(each.arriving)}
        left = [each for each in left if all(each is not done for done in ready)]
    for known in left:
        name = next(piece.design.name for piece in all_of(known.ships) if piece.tag in waiting)
        lines = sorted(
            {each.event.place().line for each in left if name in (piece.design.name for piece in all_of(each.arriving))}
        )
        events_there = f"the {'events' if lines[1:] else 'event'} on line {listed(map(str, lines), 'and')}"
        yield Problem(
            known.event.place(known.event.ships_key),
            f"This can never happen. It waits for {quoted(name)}, which arrives only by {events_there}, in a loop.",
        )


CHECKS: Checks = {StatedEvent: [has_one_trigger, does_something, keys_go_together], Scenario: [events_can_happen]}
