"""Groups a battle's events into what is told as one sentence."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby, pairwise
from typing import Any, NamedTuple, TypeVar

from sheets.fate import Fate
from sheets.games.battlefleet.engine import events
from sheets.games.battlefleet.engine.events import Cause
from sheets.games.battlefleet.log.names import Names
from sheets.games.battlefleet.rules import contests, shot
from sheets.scenario.replay import Told

T = TypeVar("T")
TOLD_EVENTS = (
    Told,
    events.UnitEvent,
    events.BattleEnded,
    events.Corrected,
    events.InfiltrationTried,
    events.Scored,
    events.SetUpOrderRolled,
    contests.InitiativeRolled,
)
"""Every other event holds dice that belong to one of these."""


class Happening(NamedTuple):
    """This is one of the battle's events, or several alike, with all that belongs to them."""

    events: Sequence[Any]
    dice: Sequence[object]
    """These are the rules' own events."""
    losses: Sequence[events.Removed | events.MissilesLost]
    """These are the small craft that its dice destroyed."""

    def rolls(self, kind: type[T]) -> list[T]:
        return [each for each in self.dice if isinstance(each, kind)]

    @property
    def hits(self) -> int:
        """Counts the attacks in it that have damaged a ship."""
        return sum(1 for each in self.rolls(shot.DamageRolled) if each.damage)


def happenings(log: Sequence[object], names: Names) -> Iterator[Happening]:
    """A ship's guns at one target are told together, and so are a salvo's missiles."""
    single: list[tuple[Any, list[object], list[Any]]] = []
    for before, event in pairwise([None, *log]):
        is_loss = isinstance(event, events.Removed | events.MissilesLost) and not names.is_ship(event.unit)
        follows_dice = bool(single) and (not isinstance(before, TOLD_EVENTS) or before in single[-1][2])
        if is_loss and follows_dice and _was_shot(event):
            single[-1][2].append(event)
        elif isinstance(before, events.Exploded) and isinstance(event, events.Damaged):
            continue  # it goes without saying that a ship which explodes has no hull left
        elif isinstance(event, TOLD_EVENTS):
            single.append((event, [event] if isinstance(event, contests.InitiativeRolled) else [], []))
        elif single:
            single[-1][1].append(event)
    for _, alike in groupby(single, lambda each: _told_with(each[0], names)):
        told_events, dice, losses = zip(*alike, strict=True)
        yield Happening(told_events, list(chain(*dice)), list(chain(*losses)))


def _was_shot(loss: Any) -> bool:
    return loss.cause is Cause.FIRE if isinstance(loss, events.MissilesLost) else loss.status is not Fate.LEFT


def _told_with(event: object, names: Names) -> object:
    if isinstance(event, events.GunFired):
        return events.GunFired, event.unit, event.target
    if isinstance(event, events.FlakFired | events.BlastDue):
        return type(event), event.unit
    if isinstance(event, events.MissileStruck):
        return events.MissileStruck, event.unit.rstrip("0123456789"), event.target
    if isinstance(event, events.MissilesLaunched):
        return events.MissilesLaunched, event.unit, event.missile
    if isinstance(event, events.Attacked) and names.is_ship(event.target):
        return events.Attacked, event.target
    if isinstance(event, contests.InitiativeRolled):
        return contests.InitiativeRolled
    return id(event)
