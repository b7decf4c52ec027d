"""Picks what a page tells of the battle so far."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, islice, pairwise
from typing import Any, NamedTuple, cast
from weakref import WeakKeyDictionary

from sheets.layout.battle_map import Track
from sheets.saved_battles.battle_file import Step
from sheets.saved_battles.history import BattleHistory
from sheets.saved_battles.open_battle import OpenBattle
from sheets.scenario.in_play.playback import Playback, Scene
from sheets.scenario.in_play.protocol import BattleOnMap
from sheets.scenario.in_play.seats import Seat
from sheets.scenario.replay import ToldEvent, ToldPhase
from sheets.web.play.battle_page import BattlePage
from sheets.web.play.map_drawing import MapDrawing
from sheets.web.play.playback import drawn_scenes

_STEPS_ON_SHEETS = 3
_STEPS_SEARCHED = 40


class Passage(NamedTuple):
    turn: int
    phase: int
    events: Sequence[ToldEvent]
    id: str

    def runs(self) -> list[list[ToldEvent]]:
        """Routine events that follow each other can be folded away, without changing the order of anything."""
        return [list(run) for _, run in groupby(self.events, lambda event: event.is_routine)]


class Story(NamedTuple):
    passages: Sequence[Passage]
    tracks: Sequence[Track] = ()
    headline: str = ""
    playback: dict[str, Any] | None = None
    earlier: Sequence[Passage] = ()


_latest: WeakKeyDictionary[OpenBattle, dict[str, tuple[BattleHistory, Story]]] = WeakKeyDictionary()
"""A page is fetched at every tap on a piece, but a seat's story changes only with the battle."""


def _passages(phases: Sequence[ToldPhase], lead: str = "told") -> list[Passage]:
    told = (each for each in phases if each.events)
    return [Passage(each.turn, each.number, each.events, f"{lead}-{each.turn}-{each.number}") for each in told]


def since_last_order(page: BattlePage, drawing: MapDrawing) -> Story:
    by_seat = _latest.setdefault(page.open, {})
    history, story = by_seat.get(page.seat.name, (None, None))
    if history is not page.history or not story:
        story = _since_last_order(page, drawing)
        by_seat[page.seat.name] = page.history, story
    return story


def _since_last_order(page: BattlePage, drawing: MapDrawing) -> Story:
    """The passages start with the phase of this seat's last order. The tracks show each piece's latest move."""
    history, steps = page.history, page.history.steps
    a_turn_ago = page.battle.turn - 1, page.battle.phase
    first = next(index for index, step in enumerate(steps) if (step.turn, step.phase) >= a_turn_ago)
    phases = history.told(page.seat.viewer, first).phases
    tracks = (track for each in phases if (each.turn, each.number) > a_turn_ago for track in each.tracks)
    start, playback = latest_playback(history, page.seat, first)
    since = max(a_turn_ago, (steps[start - 1].turn, steps[start - 1].phase)) if start else a_turn_ago
    passages, scenes = _passages(phases), _scenes_to_play(history, start, playback)
    return Story(
        [each for each in passages if each[:2] >= since] or passages[-1:],
        list(dict.fromkeys(tracks)),
        playback.headline,
        drawn_scenes(scenes, drawing, page.phases) if scenes else None,
    )


def latest_playback(history: BattleHistory, seat: Seat, earliest: int = 0) -> tuple[int, Playback]:
    """Gives the step of the seat's last order after which anything was seen to happen, and all that has since."""
    steps = history.steps
    later = range(len(steps) - 1, earliest, -1)
    orders = (index for index in later if steps[index].by == seat.name and not steps[index].is_a_throw)
    for start in (*orders, earliest):
        battle = cast(BattleOnMap, history.battle_after(start))
        playback = battle.playback([step.entries for step in steps[start:]], seat.viewer)
        if playback.scenes or playback.headline:
            break
    return start, playback


def _scenes_to_play(history: BattleHistory, start: int, playback: Playback) -> list[tuple[int, Scene]]:
    """Each comes with its step's version, which no undo lowers. Shots wait until the table has thrown all its dice."""
    versions = {id(step): version for version, step in enumerate(history.saved.steps, 1)}
    scenes = [(versions[id(history.steps[start + each.step])], each) for each in playback.scenes]
    if not history.last.unfinished:
        return scenes
    last_move = max((version for version, each in scenes if any(piece.has_moved for piece in each.pieces)), default=0)
    return [(version, each) for version, each in scenes if version <= last_move]


def last_steps(page: BattlePage) -> Story:
    """Tells the last step in which anything happened, and apart from it the few before."""

    def passages() -> Iterator[list[Passage]]:
        for index in reversed(range(len(page.history.steps))[-_STEPS_SEARCHED:]):
            if any(entry.events for entry in page.history.steps[index].entries):
                told = page.history.told(page.seat.viewer, index, index + 1)
                yield _passages(told.phases, f"step-{index}")

    last, *earlier = list(islice(filter(None, passages()), _STEPS_ON_SHEETS)) or [[]]
    return Story(last, earlier=[each for step in reversed(earlier) for each in step])


def whole_turn(page: BattlePage, turn: int) -> Story:
    """A note, such as an undo, comes after the last step before it that still stands."""
    steps, notes = page.history.steps, _notes(page.history.saved.steps)
    first = next((index for index, step in enumerate(steps) if step.turn >= turn), len(steps))
    last = next((index + 1 for index, step in enumerate(steps) if step.turn > turn), len(steps))
    events = defaultdict[int, list[ToldEvent]](list)
    for start, end in pairwise(sorted({first, last, *(each for each in notes if first < each < last)})):
        for phase in page.history.told(page.seat.viewer, start, end).phases:
            events[phase.number] += phase.events if phase.turn == turn else ()
        if steps[end - 1].turn == turn:
            events[steps[end - 1].phase] += (ToldEvent("note", note) for note in notes.get(end, ()))
    return Story([Passage(turn, each, events[each], f"log-{turn}-{each}") for each in sorted(events) if events[each]])


def _notes(saved: Sequence[Step]) -> dict[int, list[str]]:
    """Gives the notes by the number of standing steps that came before them."""
    after_each: list[list[str]] = []
    for step in saved:
        if step.undoes:
            after_each[-step.undoes - 1 :] = [[note for notes in after_each[-step.undoes - 1 :] for note in notes]]
        else:
            after_each.append([])
        after_each[-1] += [step.note] if step.note else []
    return {count: notes for count, notes in enumerate(after_each, 1) if notes}
