"""Makes random changes to drafts in every phase. What the log then records must be what the screen listed, in words."""

import os
import re
from collections import defaultdict
from random import Random

import pytest

from sheets.games.battlefleet.engine.state import Choice
from sheets.names import numbers_in
from sheets.scenario.in_play.draft import CHANGE
from tests.played_battle import Played

pytestmark = pytest.mark.usefixtures("folder")

MELEE = """
kind: scenario
name: Melee
turns: 5
objectives: [{escape: Runner, by: Gate, points: 1}]
map: Pocket
forces:
  - {ship: Bastion, side: colonial, at: 0607, facing: 3, velocity: 1, condition: {fires: 1}}
  - {ship: destroyer, side: colonial, at: 0709, facing: 2, velocity: 1, condition: {fires: 1}}
  - {ship: freighter, name: Runner, side: colonial, at: 0303, facing: 3}
  - {ship: cylon-escort, at: 1207, facing: 9, velocity: 2}
  - {ship: cylon-escort, zone: Start}
  - {ship: raider, count: 4, zone: Middle}
  - {ship: heavy-raider, at: 1010}
  - {ship: Bomber, side: cylon, at: 1209}
---
name: Bastion
extends: destroyer
hull: 60
specials: [networked computer systems, tactical net]
hangar: [{craft: viper, squadrons: 4}]
---
{name: Bomber, extends: raider, weapons: [{name: Rack, launches: torpedo, count: 2}]}
---
kind: map
name: Pocket
columns: 18
rows: 14
features:
  - {type: zone, label: Gate, from: 0101, to: 0505}
  - {type: zone, label: Start, from: 1302, to: 1404}
  - {type: zone, label: Middle, from: 0905, to: 1007}
"""


def hex_of(at):
    return f"{at[0]:02}{at[1]:02}"


class Reader:
    """Reads the list as a player would, and puts the log's events in the same terms."""

    def __init__(self, played):
        self.state, self.names = played.battle.state, played.battle.names(None)
        self.waiting = list(self.state.decision.waiting)

    def labels_in(self, text):
        pieces = {label: self.names.unit(label) for label in self.state.units}
        pieces |= {label: self.names.missiles(label, each.count) for label, each in self.state.salvos.items()}
        found = {label: re.search(rf"{re.escape(name)}(?![ –]?\d)", text) for label, name in pieces.items()}
        return sorted(filter(found.get, found), key=lambda label: found[label].start())

    def listed(self, text):
        text = text.replace("\xa0", " ").replace("–", "-")
        for guns, flak, rest in re.findall(
            r"fires guns? ([-\d, ]+) (as flak )?at (.*?)(?=fires|launches|holds|$)", text
        ):
            aim = re.search(r" in (\d{4})", rest)[1] if flak else self.labels_in(rest.replace("-", "–"))[0]
            yield from (("fires", gun, aim) for gun in numbers_in(guns, 99))
        for count, at, facing in re.findall(r"launches (\d+) .*? into (\d{4}), facing (\d+)", text):
            yield "launches", int(count), at, int(facing)

    def hex(self, at):
        return hex_of(at) if 0 < at[0] <= 18 and 0 < at[1] <= 14 else None

    def check(self, label, text, orders, events, left):
        choice, kinds = self.state.decision.choice, defaultdict(list)
        for event in events:
            kinds[event["type"]].append(event)
        if not text:
            assert {order["type"] for order in orders} <= {"Pass"}
        elif choice is Choice.MOVE_SHIPS:
            (move,) = kinds["ShipMoved"]
            at = self.hex(move["at"])
            assert f"{at}, facing {move['facing']}" in text if at else "the map" in text
            assert "velocity" not in text or f"velocity {move['velocity']}" in text
        elif choice in (Choice.FIRE, Choice.LAUNCH_TORPEDOES):
            done = [("launches", e["count"], hex_of(e["at"]), e["facing"]) for e in kinds["MissilesLaunched"]]
            for order in (each for each in orders if "weapons" in each):
                done += [("fires", gun, order.get("target") or hex_of(order["at"])) for gun in order["weapons"]]
            assert sorted(self.listed(text)) == sorted(done) != []
            assert {each["weapon"] for each in kinds["GunFired"] + kinds["FlakFired"]} <= {each[1] for each in done}
        elif choice is Choice.MOVE_MISSILES:
            self.check_missiles(label, text, orders, events)
        elif choice is Choice.ATTACK:
            self.check_attack(text, kinds["Attacked"], left)
        elif moves := [e for e in events if e["type"] in ("Placed", "SquadronLaunched", "SquadronMoved", "Displaced")]:
            assert hex_of(moves[0]["at"]) in text
        else:
            word = {"BoardShip": "boards", "Dock": "docks", "Infiltrate": "takes part", "Escape": "jumps away"}
            order = orders[0]
            expected = word.get(order["type"]) or order.get("effect") or f"weapon {order.get('weapon')}"
            assert (expected if "special" not in order else self.names.special(label, order["special"])) in text
            assert self.labels_in(text) == [each["target"] for each in kinds["Boarded"]]

    def check_missiles(self, label, text, orders, flights):
        parts = text.removeprefix("split up: ").split("; ")
        assert len(parts) == len(orders) == len(flights)
        for part, flight in zip(parts, flights, strict=True):
            count = re.match(r"\d+", part)
            assert flight["count"] == (int(count[0]) if count else self.state.salvos[label].count)
            struck = self.state.ship_at(tuple(flight["at"]))
            at = self.hex(flight["at"])
            assert (self.names.unit(struck.label) if struck else f"to {at}" if at else "off the map") in part

    def check_attack(self, text, attacks, left):
        """It takes the first of its listed targets that is still there."""
        there = [label for label in self.labels_in(text) if left.get(label, 1)]
        assert [each["target"] for each in attacks] == there[:1]


def change_at_random(played, chance):
    screen = played.screen()
    for _ in range(chance.choice([0, 2, 5, 9])):
        picks = [pick for row in screen.rows for pick in row.picks]
        pieces = [line for line in screen.orders if line.leads_to] + list(screen.idle.picks if screen.idle else ())
        kinds = [picks, picks, picks, screen.spots, screen.spots, pieces, pieces, screen.pieces, screen.for_all]
        link = chance.choice(chance.choice([each for each in kinds if each]))
        is_taken = played.screen(**link.leads_to).draft is not screen.draft
        assert is_taken or CHANGE not in link.leads_to
        screen = played.tap(link)
    return screen


def carry_out(played, screen):
    """Gives the entries from the button to the end of its decision, through any other decision that comes between."""
    state, first = played.battle.state, len(played.history.steps)
    played.give(screen.buttons[0].order)
    while (now := played.battle.state.decision) and now[:2] != state.decision[:2] and not played.battle.is_over:
        if not played.battle.command.queued and now.choice is not Choice.FIRE_BACK:
            break
        played.accept()
    entries = [entry for step in played.history.steps[first:] for entry in step.entries]
    ends = (n for n, entry in enumerate(entries) if any(each["type"] == "PhaseStarted" for each in entry.events))
    return entries[: next(ends, len(entries)) + 1]


def check_a_decision(played, screen):
    reader, texts = Reader(played), {line.leads_to["unit"]: line.text for line in screen.orders}
    sent, entries = screen.buttons[0].order.orders, carry_out(played, screen)
    given = [entry for entry in entries if entry.order in sent]
    events = [event for entry in entries for event in entry.events]
    for label in reader.waiting:
        own = [entry for entry in given if entry.order["unit"] == label]
        if not own and label in texts:  # it was wrecked, or crippled, by an order before its own
            assert any(each["type"] in ("Damaged", "Removed", "BattleEnded") for each in events)
            continue
        before = entries[: entries.index(own[0])] if own else []
        told = [event for entry in own for event in entry.events if event["type"] == "MissilesMoved"]
        told = told or [event for event in events if event.get("unit") == label]
        active = [entry.order for entry in own if entry.order["type"] != "Pass"]
        reader.check(label, texts.get(label), active, told, pieces_left(reader.state, before))


def pieces_left(state, entries):
    left = {label: salvo.count for label, salvo in state.salvos.items()}
    for event in (event for entry in entries for event in entry.events):
        if event["type"] == "MissilesLost":
            left[event["unit"]] = event["left"]
        elif event["type"] == "Removed":
            left[event["unit"]] = 0
    return left


def test_the_log_records_what_the_screen_listed():
    """It plays on until most kinds of order have been changed. For a longer run, set SHEETS_DRAFTS to more battles."""
    changed, least = set(), int(os.environ.get("SHEETS_DRAFTS", "2"))
    wanted = set(Choice) - {Choice.FIRE_BACK, Choice.DISPLACE, Choice.DESTROY_SPECIAL}
    for seed in range(least + 10):
        if seed >= least and changed >= wanted:
            break
        played, chance = Played(MELEE, seed), Random(seed)
        while not played.battle.is_over:
            choice = played.battle.state.decision.choice
            if choice is Choice.FIRE_BACK:
                played.give(chance.choice(played.screen().buttons).order)
                continue
            screen = change_at_random(played, chance)
            changed |= {choice} if screen.draft.orders and screen.draft.decision.split()[2] == choice else set()
            check_a_decision(played, screen)
    assert changed >= wanted
