"""Words a roll that is waiting for a player's own dice."""

from collections.abc import Sequence

from sheets.actions.steps import step_for
from sheets.games.battlefleet.engine import events
from sheets.games.battlefleet.log import dice_steps  # noqa: F401 (it registers the steps for the dice)
from sheets.games.battlefleet.log.names import Names
from sheets.games.battlefleet.log.summary import TOLD_EVENTS, happenings
from sheets.names import sentence
from sheets.scenario.replay import ToldEvent


def throwing_for(log: Sequence[object], names: Names) -> ToldEvent:
    """Tells the roll that the events of this log have begun."""
    latest = max((index for index, each in enumerate(log) if isinstance(each, TOLD_EVENTS)), default=-1)
    steps = [step for each in log[latest + 1 :] if (step := step_for(each))]
    return ToldEvent("throw", sentence(_roll_begun(log[: latest + 1], names)), steps)


def _roll_begun(log: Sequence[object], names: Names) -> str:
    match log[-1] if log else None:
        case events.GunFired(ship, number, target):
            return f"{names.unit(ship)} fires {names.weapon(ship, number)} {number} at {names.unit(target)}"
        case events.FlakFired(ship, number, at):
            return f"{names.unit(ship)} fires {names.weapon(ship, number)} {number}{names.where('into', at)}"
        case events.MissileStruck(_, target):
            *_, salvo = happenings(log, names)
            labels = [each.unit for each in salvo.events]
            return f"{names.missiles_labelled(labels)} {'reach' if labels[1:] else 'reaches'} {names.unit(target)}"
        case events.Attacked(squadron, target):
            return f"{names.unit(squadron)} attacks {names.unit(target)}"
        case events.BlastHit(unit) | events.TerrainHit(unit):
            return f"{names.unit(unit)} is struck"
        case events.CriticalsTaken(unit):
            return f"{names.unit(unit)} takes criticals"
        case events.EffectRolled(unit) | events.Infiltrated(unit):
            return names.unit(unit)
    return ""
