"""Puts a battle's events into words, as far as its viewer may know them."""

from collections.abc import Iterator

from sheets.names import counted, listed, sentence
from sheets.scenario.battle import Battle
from sheets.scenario.goals import Trigger
from sheets.scenario.known_events import KnownEvent, Named, all_of, known_events
from sheets.scenario.scenario import Scenario
from sheets.scenario.ship_words import agreeing, all_words, ship_words, special_words
from sheets.sides import side_does, side_key, side_title


def event_rules(battle: Battle) -> Iterator[tuple[str, str]]:
    """Yields names with their texts. The last has what holds for all the events."""
    events = known_events(battle)
    for each in events:
        yield each.event.name or "Event", event_words(each, battle.scenario)
    yield "Events", " ".join(_for_all(events))


def event_words(known: KnownEvent, scenario: Scenario) -> str:
    moves = [*_arrivals(known), *_jumps(known, scenario)]
    scores = [_score(known)] if known.scores else []
    if known.event.turn:
        return f"In Game Effects of turn {known.event.turn}, {listed([*scores, *moves], 'and')}."
    later = [f"in the next Game Effects {listed(moves, 'and')}"] if moves else []
    return f"{sentence(when(known, scenario))}, {', and '.join([*scores, *later])}."


def event_points(battle: Battle, team: str) -> Iterator[str]:
    """Yields lines like '3 once Scout is wrecked'."""
    for each in (each for each in known_events(battle) if each.scores):
        if battle.scenario.team_of[side_key(each.event.side or "")] == team:
            yield f"{each.event.points} {when(each, battle.scenario)}"


def when(known: KnownEvent, scenario: Scenario) -> str:
    event, count = known.event, known.event.count or 1
    if event.trigger is Trigger.TURN:
        return f"in turn {event.turn}"
    together = listed((all_words(name, pieces) for name, pieces in known.ships.items()), "and")
    if event.trigger is Trigger.DAMAGED and count > 1:
        return f"once the damage to {together} in this battle comes to {count}"
    zone = scenario.zone_named(event.entered)[0].title if event.entered else ""
    happens = {
        Trigger.DAMAGED: "loses a hull box",
        Trigger.WRECKED: f"loses its {special_words(event.special)}" if event.special else "is wrecked",
        Trigger.CAPTURED: "is captured",
        Trigger.ENTERED: f"ends a phase in {zone}",
    }[event.trigger]
    if count > 1:
        return f"once {count} of {together} {agreeing(happens, count)}"
    return f"once {listed(ship_words(name, pieces, 'any') for name, pieces in known.ships.items())} {happens}"


def _score(known: KnownEvent) -> str:
    return f"{side_does(side_title(known.event.side), 'score')} {counted(known.event.points or 0, 'point')}"


def _subject(named: Named, verb: str) -> str:
    names = [ship_words(name, pieces) for name, pieces in named.items()]
    return f"{listed(names, 'and')} {agreeing(verb, len(names))}"


def _arrivals(known: KnownEvent) -> Iterator[str]:
    forces = [piece.force for piece in all_of(known.arriving) if piece.force]
    must_wait = any(force.arrival_roll or force.arrives for force in forces)
    if forces:
        yield _subject(known.arriving, "is free to arrive" if must_wait else "arrives")


def _jumps(known: KnownEvent, scenario: Scenario) -> Iterator[str]:
    event = known.event
    zones = scenario.zone_named(event.to or "")
    where = f"to {zones[0].title if zones else event.to}" if event.to else "away"
    condition = f" if its {special_words(event.needs)} still works" if event.needs else ""
    if known.jumping:
        yield _subject(known.jumping, f"jumps {where}{condition}")


def _for_all(events: list[KnownEvent]) -> Iterator[str]:
    jumps = [each.event for each in events if each.jumping]
    if any(not each.event.turn for each in events):
        yield "Each event happens only once."
    if any(each.event.wrecked for each in events):
        yield "A ship that flies off the map counts as wrecked."
    if jumps:
        yield "A ship misses its jump if it is shut down or captured, and leaves its launched squadrons behind."
    if any(each.to for each in jumps):
        yield "Its player picks its new hex and facing, and it keeps its velocity."
