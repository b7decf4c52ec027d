"""Puts a saved battle into lines for the terminal, or into JSON."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from sheets.actions.answers import steps_json
from sheets.actions.terminal_text import step_lines
from sheets.actions.wrapping import wrapped
from sheets.layout.battle_map import MapPiece
from sheets.scenario.player_score import score_sentences, secrets_left_out
from sheets.scenario.replay import Replay, ToldPhase


def replay_lines(replay: Replay, who_played: str, with_dice: bool) -> Iterator[str]:
    yield from wrapped(replay.battle.scenario.name, "")
    yield from wrapped(who_played, "")
    for turn, phases in groupby(replay.phases, lambda phase: phase.turn):
        yield from ("", f"Turn {turn}", "-" * len(f"Turn {turn}"))
        for phase in phases:
            told = [each for each in phase.events if (with_dice or not each.is_routine) and each.text != replay.ending]
            yield from [phase.name] if told else []
            for event in told:
                yield from wrapped(event.text, "    ", "  ")
                yield from (f"    {line}" for step in (event.steps if with_dice else ()) for line in step_lines(step))
    yield from ("", *wrapped(replay.ending, ""))
    if replay.players is not None:
        for lead, parts in score_sentences(replay.players):
            yield from wrapped(f"{lead}. {parts}".strip(), "  ")
        yield from wrapped(note, "") if (note := secrets_left_out(replay.battle.scenario, replay.battle.viewer)) else ()


def replay_json(replay: Replay) -> dict[str, Any]:
    def place(piece: MapPiece) -> dict[str, Any]:
        assert replay.grid
        return {"side": piece.side, "at": replay.grid.number(piece.at)} | (
            {"facing": piece.facing} if piece.facing else {}
        )

    def phase_json(phase: ToldPhase) -> dict[str, Any]:
        return {
            "turn": phase.turn,
            "phase": phase.number,
            "events": [
                {"type": each.kind, "text": each.text, "steps": steps_json(each.steps)} for each in phase.events
            ],
            "ships": [
                {
                    "name": ship.name,
                    "label": ship.piece.label,
                    **place(ship.piece),
                    "velocity": ship.velocity,
                    "hull": ship.hull,
                }
                for ship in phase.ships
            ],
            "squadrons": [{"label": each.label, **place(each)} for each in phase.squadrons],
            "missiles": [{"label": label, **place(salvo)} for salvo, labels in phase.missiles for label in labels],
        }

    told = {"phases": list(map(phase_json, replay.phases)), "winner": replay.winner, "ending": replay.ending}
    players = {
        each.player: {"points": each.points, "for": [{"points": points, "text": text} for points, text in each.parts]}
        for each in replay.players or ()
    }
    return told | ({"players": players} if players else {})
