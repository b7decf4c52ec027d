"""Chooses the turn that teaches the most."""

from collections.abc import Iterator
from itertools import islice

from sheets.games.battlefleet.engine import events
from sheets.games.battlefleet.engine.setup import Setup
from sheets.games.battlefleet.pages.example.played_turn import PlayedTurn, played_turns
from sheets.games.battlefleet.rules.craft import CraftFiredAt
from sheets.games.battlefleet.rules.criticals import CriticalRolled
from sheets.games.battlefleet.rules.shot import ToHitRolled
from sheets.games.battlefleet.rules.turn import Phase

SEEDS = range(60, 80)
"""The first is known to suit First Contact. Few seeds do, so the tests name another when it no longer does."""
MOST_TURNS = 10
_TOO_ADVANCED = (events.Removed, events.Captured, events.BlastHit, events.Revealed)


def lessons(turn: PlayedTurn) -> dict[str, bool]:
    fire, missiles = turn.phases[Phase.SHIP_SHOOTING], turn.phases[Phase.MISSILE_MOVEMENT]
    hits = [each.hit for each in fire.all(ToHitRolled)]
    grid, ships = turn.before.board.grid, [*turn.before.ships.values(), *turn.after.ships.values()]
    return {
        "a hit": True in hits,
        "a critical": bool(fire.all(CriticalRolled)),
        "a missile met by flak": bool(missiles.all(CraftFiredAt)),
        "a miss": False in hits,
        "both ships moving": sum(each.velocity > 0 for each in turn.all(events.ShipMoved)) == 2,
        "room round the ships": all(near.is_on(grid) for ship in ships for near in ship.at.within(2)),
        "few missiles to lay out": len(turn.before.salvos) <= 2,
    }


def best_turns(setup: Setup, seeds: range = SEEDS) -> Iterator[PlayedTurn]:
    """A turn with every lesson comes as soon as it is found. The others follow, the best first."""
    others = []
    for seed in seeds:
        for turn in filter(_is_plain, islice(played_turns(setup, seed), MOST_TURNS)):
            if all(lessons(turn).values()):
                yield turn
            else:
                others.append(turn)
    yield from sorted(others, key=_merit, reverse=True)


def _is_plain(turn: PlayedTurn) -> bool:
    """Both ships are on the map throughout, and nothing happens that a newcomer can do without."""
    return (
        len(turn.before.ships) == 2
        and (bool(turn.earlier) or not turn.all(events.EffectRolled))
        and not any(ship.condition.is_shut_down for ship in turn.before.ships.values())
        and not any(played.events for phase, played in turn.phases.items() if phase >= Phase.FIGHTER_LAUNCH)
        and not any(each.stopped_short for each in turn.all(events.ShipMoved))
        and not any(isinstance(each, _TOO_ADVANCED) for each in turn.all(object))
    )


def _merit(turn: PlayedTurn) -> tuple[int, int, int]:
    """Of two turns that teach as much, the one with the ships closer together has the larger pictures."""
    one, other = turn.after.ships.values()
    return sum(lessons(turn).values()), -one.at.distance(other.at), -len(turn.before.salvos)
