"""Words the notes that say who took a step back, or changed the dice. Every seat reads them, so they hold no secret."""

from collections.abc import Sequence
from typing import cast

from sheets.catalog import registry
from sheets.names import listed, sentence
from sheets.saved_battles.battle_file import SavedBattle, Step, entries_of
from sheets.scenario.in_play import player_orders as orders
from sheets.scenario.in_play.protocol import BattleInPlay, BattleOnMap
from sheets.scenario.in_play.seats import Seat, seats_of, shared_screen
from sheets.scenario.replay import ToldEvent

_BY_HAND = ("noted", "marked")


def who(seat: Seat, saved: SavedBattle, battle: BattleInPlay) -> str:
    """The shared screen goes by those who are playing on it."""
    if seat != shared_screen(saved.scenario):
        return sentence(seat.name)
    sides = [each for each in seats_of(saved.scenario) if each.viewer in seat.teams]
    if saved.is_on_the_map:
        sides = [each for each in sides if not cast(BattleOnMap, battle).captain_of(each.teams[0])]
    return sentence(sides[0].name) if len(sides) == 1 else "The players"


def undo_note(seat: Seat, saved: SavedBattle, before: BattleInPlay, undone: Sequence[Step]) -> str:
    """`before` is the battle as it was before the steps."""
    first, took_back = undone[0], f"{who(seat, saved, before)} took back"
    by = "" if first.by in (seat.name, shared_screen(saved.scenario).name) else f" by {first.by}"
    faces = [step.face for step in undone if step.face is not None]
    if first.is_a_throw and not undone[1:]:
        return f"{took_back} a die{by}, which showed {faces[0]}." if faces else f"{took_back} the app’s last roll."
    told = [event for phase in before.replay(entries_of(undone), None).phases for event in phase.events]
    what, quoted = _what_was_done(first, saved, before, told)
    note = f"{took_back} {what}{by}" + (f": “{quoted.text}”" if quoted else ".")
    return f"{note} The dice had shown {listed(faces, 'and')}." if faces else note


def _what_was_done(
    step: Step, saved: SavedBattle, before: BattleInPlay, told: Sequence[ToldEvent]
) -> tuple[str, ToldEvent | None]:
    """It may come with the one of the public events that tells it."""
    phase = f"“{registry.guide(saved.scenario.game).TURN[before.phase - 1].name}”" if before.turn else "the set-up"
    if step.is_a_throw:
        return "the first dice", None
    if not step.entries and not step.unfinished:
        return "the choice of dice" if step.note else f"the last tap in {phase}", None
    if saved.is_on_the_map:
        by_hand = next((event for event in told if event.kind in _BY_HAND), None)
        return ("a change", by_hand) if by_hand else (f"the last orders for {phase}", None)
    given = step.entries[0].order if step.entries else (step.unfinished or {})["order"]
    order = given and orders.from_values(given)
    if isinstance(order, orders.GoToPhase):
        return f"the end of {phase}", None
    if not told and step.entries:
        return f"the last tap in {phase}", None
    if isinstance(order, orders.Roll):
        return "a roll", next(
            (event for event in told if event.steps or event.kind == order.action), told[0] if told else None
        )
    return "a change", next((event for event in told if event.kind in _BY_HAND), told[0] if told else None)
