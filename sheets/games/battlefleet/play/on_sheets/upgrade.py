"""Gives the entries of a battle on sheets only that was saved in format 1, which held marks and no engine's state."""

from collections.abc import Mapping, Sequence
from typing import Any

from sheets.dice.roller import DiceRoller
from sheets.dice.sources import TypedDice
from sheets.games.battlefleet.engine.corrections import correct
from sheets.games.battlefleet.engine.events import PhaseStarted
from sheets.games.battlefleet.engine.losses import clear_wrecks
from sheets.games.battlefleet.engine.outcome import Outcome
from sheets.games.battlefleet.engine.state import Choice, Decision, State
from sheets.games.battlefleet.engine.units import Location, Source
from sheets.games.battlefleet.play import keys
from sheets.games.battlefleet.play.on_sheets.steps import arrive, share_hiding
from sheets.games.battlefleet.play.on_sheets.table_rows import Zones, corrections_for
from sheets.games.battlefleet.play.saved_form import Recorder, as_saved
from sheets.games.battlefleet.rules.criticals import Critical
from sheets.games.battlefleet.rules.turn import Phase
from sheets.scenario.in_play.upgrade import told_in_words
from sheets.scenario.simulator import SavedEntry


def sheet_entries(start: State, old: Sequence[SavedEntry], zones: Zones) -> list[SavedEntry]:
    state, recorder, entries = start.copy(), Recorder(start), []
    for order, events, changes in old:
        if changes.keys() & {"turn", "phase"}:
            state.turn, state.phase = changes.get("turn", state.turn), Phase(changes.get("phase", 1))
            started = as_saved(PhaseStarted(state.turn, state.phase))
            entries.append(recorder.entry(None, (), state)._replace(events=[started]))
        _follow(state, changes, zones)
        entries.append(SavedEntry(order, list(map(told_in_words, events)), recorder.entry(None, (), state).changes))
    return entries


def _follow(state: State, changes: Mapping[str, Any], zones: Zones) -> None:
    outcome, unheard = state.outcome, DiceRoller(TypedDice(()))
    for unit in state.units.values():
        if unit.location is Location.TO_ARRIVE and not unit.setup.start.roll and unit.setup.start.turn <= state.turn:
            arrive(state, unit)
    for label, rows in changes.get("marks", {}).items():
        for key, boxes in rows.items():
            for correction in corrections_for(state, label, key, boxes, zones):
                correct(state, correction, unheard)
    if "waiting" in changes:
        for unit in state.units.values():
            unit.hits = ()
        for each in changes["waiting"]:
            scored = list(map(Critical, each["special_criticals"]))
            state.units[each["ship"]].hit(
                Source(each["source"]), each["team"], each["damage"], each["criticals"], scored
            )
    if "choices" in changes:
        state.open_choices = tuple(map(_decision, changes["choices"]))
        for decision in state.open_choices:  # or nobody could make the choice
            state.units[decision.waiting[0]].is_hidden = False
    if "phase" in changes or "ending" in changes:
        clear_wrecks(state, unheard)
    share_hiding(state)
    state.extra_points = changes.get("extra_points", state.extra_points)
    state.met |= {int(index): tuple(ships) for index, ships in changes.get("met", {}).items()}
    is_ended = changes.get("ending") or "winner" in changes
    state.outcome = Outcome(changes.get("winner", outcome and outcome.winner)) if is_ended else outcome


def _decision(choice: Mapping[str, Any]) -> Decision:
    kind = Choice.DESTROY_WEAPON if choice["rows"][0].startswith(keys.WEAPON) else Choice.DESTROY_SPECIAL
    return Decision(kind, choice["team"], [choice["ship"]])
