"""Names all that a saved battle can hold, and records what each order changes."""

from collections.abc import Iterable, Mapping
from operator import attrgetter
from typing import Any

from sheets.dice.roller import LogEntry
from sheets.games.battlefleet.engine import corrections, events, orders
from sheets.games.battlefleet.engine.setup import MissileType
from sheets.games.battlefleet.engine.state import Decision, State, Step
from sheets.games.battlefleet.rules import contests, craft, criticals, shot
from sheets.scenario.in_play.saved_form import SavedForm
from sheets.scenario.replay import Told
from sheets.scenario.simulator import SavedEntry

COMMAND = "command"
"""This key of an entry's changes says who gives the orders, which is no part of the state."""
_SAVED_NAMES: Mapping[str, type] = {
    "Decision": Decision,
    "Step": Step,
    "Told": Told,
    "Pass": orders.Pass,
    "Place": orders.Place,
    "RollEffect": orders.RollEffect,
    "Escape": orders.Escape,
    "MoveShip": orders.MoveShip,
    "Fire": orders.Fire,
    "FireFlak": orders.FireFlak,
    "Launch": orders.Launch,
    "MoveMissiles": orders.MoveMissiles,
    "MoveSquadron": orders.MoveSquadron,
    "Dock": orders.Dock,
    "BoardShip": orders.BoardShip,
    "Infiltrate": orders.Infiltrate,
    "Attack": orders.Attack,
    "FireBack": orders.FireBack,
    "DestroyWeapon": orders.DestroyWeapon,
    "DestroySpecial": orders.DestroySpecial,
    "CorrectUnit": corrections.CorrectUnit,
    "CorrectSalvo": corrections.CorrectSalvo,
    "CorrectBattle": corrections.CorrectBattle,
    "PhaseStarted": events.PhaseStarted,
    "BattleEnded": events.BattleEnded,
    "SetUpOrderRolled": events.SetUpOrderRolled,
    "Corrected": events.Corrected,
    "Noted": events.Noted,
    "ArrivalRolled": events.ArrivalRolled,
    "Placed": events.Placed,
    "Revealed": events.Revealed,
    "EffectRolled": events.EffectRolled,
    "ShipMoved": events.ShipMoved,
    "Displaced": events.Displaced,
    "Pulled": events.Pulled,
    "Overrun": events.Overrun,
    "Scored": events.Scored,
    "CalledIn": events.CalledIn,
    "JumpDue": events.JumpDue,
    "JumpMissed": events.JumpMissed,
    "Jumped": events.Jumped,
    "TerrainHit": events.TerrainHit,
    "GunFired": events.GunFired,
    "FlakFired": events.FlakFired,
    "MissilesLaunched": events.MissilesLaunched,
    "MissilesMoved": events.MissilesMoved,
    "MissileStruck": events.MissileStruck,
    "MissilesLost": events.MissilesLost,
    "BlastDue": events.BlastDue,
    "BlastHit": events.BlastHit,
    "SquadronLaunched": events.SquadronLaunched,
    "SquadronMoved": events.SquadronMoved,
    "Docked": events.Docked,
    "Boarded": events.Boarded,
    "Attacked": events.Attacked,
    "InfiltrationTried": events.InfiltrationTried,
    "Infiltrated": events.Infiltrated,
    "Restarted": events.Restarted,
    "Damaged": events.Damaged,
    "CriticalsTaken": events.CriticalsTaken,
    "WeaponDestroyed": events.WeaponDestroyed,
    "SpecialDestroyed": events.SpecialDestroyed,
    "Exploded": events.Exploded,
    "Captured": events.Captured,
    "Removed": events.Removed,
    "InitiativeRolled": contests.InitiativeRolled,
    "BoardersRolled": contests.BoardersRolled,
    "DefendersRolled": contests.DefendersRolled,
    "InfiltrationRolled": contests.InfiltrationRolled,
    "FirewallRolled": contests.FirewallRolled,
    "CraftFiredAt": craft.CraftFiredAt,
    "SpecialCriticalRolled": craft.SpecialCriticalRolled,
    "CriticalRolled": criticals.CriticalRolled,
    "RepairRolled": criticals.RepairRolled,
    "ReactorRolled": criticals.ReactorRolled,
    "FiresRolled": criticals.FiresRolled,
    "ToHitRolled": shot.ToHitRolled,
    "DamageRolled": shot.DamageRolled,
}
"""A class may be renamed, but its name on the left is in players' files."""
_FORM = SavedForm(_SAVED_NAMES, {MissileType: attrgetter("letters")})
as_saved, from_saved = _FORM.saved, _FORM.read


class Recorder:
    """It keeps the battle as it was, so as to save only what each order changes."""

    def __init__(self, state: State) -> None:
        self._before = state.copy()

    def entry(self, order: orders.Order | None, log: Iterable[LogEntry], state: State) -> SavedEntry:
        changes = _FORM.changes(self._before, state)
        self._before = state.copy(self._before.units | dict.fromkeys(changes.get("units", ())))
        return SavedEntry(as_saved(order) if order else None, [as_saved(event) for _, event in log], changes)


def state_after(state: State, changes: Mapping[str, Any]) -> State:
    """Follows one entry of a saved battle, without playing any rule."""
    changes = {name: each for name, each in changes.items() if name != COMMAND}
    if salvos := changes.get("salvos"):
        types = {each.letters: each for each in state.setup.missile_types.values()}
        changes["salvos"] = {
            label: salvo | {"type": types[salvo["type"]]} if salvo and "type" in salvo else salvo
            for label, salvo in salvos.items()
        }
    return _FORM.changed(state, changes)
