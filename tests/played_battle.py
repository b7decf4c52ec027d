"""Plays a saved battle without a browser."""

from itertools import count
from pathlib import Path

from sheets.campaign.briefing import briefed_scenario
from sheets.campaign.record import CampaignRecord
from sheets.campaign.saved_battles import start_battle
from sheets.catalog.loader import Loader
from sheets.lookup.arguments import first_of_kind
from sheets.saved_battles.folder import BattleFolder, BattleOptions
from sheets.scenario.campaign import Campaign
from sheets.scenario.in_play import player_orders as orders
from sheets.scenario.in_play.draft import CHANGE
from sheets.scenario.in_play.seats import seats_of
from sheets.scenario.scenario import REFEREE, Scenario


class Played:
    def __init__(self, scenario, seed=1, **options):
        """The scenario is a name, or the text of a file."""
        if "\n" in scenario:
            Path("played.yaml").write_text(scenario)
        found = first_of_kind("played.yaml" if "\n" in scenario else scenario, Loader(), Scenario, Campaign)
        self.folder, options = BattleFolder(), BattleOptions(seed=seed, **options)
        if isinstance(found, Campaign):
            record = CampaignRecord.of(found)
            self.name = start_battle(record, self.folder, briefed_scenario(record.state, ""), options)
        else:
            self.name = self.folder.start(found, options)
        self.open, self._ids = self.folder.open(self.name), count()

    @property
    def history(self):
        return self.open.history()

    @property
    def battle(self):
        return self.history.battle

    def seat(self, viewer=None):
        return next(seat for seat in seats_of(self.history.saved.scenario) if seat.viewer == viewer)

    def give(self, order, side=None, version=None):
        self.open.give(order, self.seat(side), str(next(self._ids)), version or self.history.version, True)

    def screen(self, side=None, **selection):
        seat = self.seat(side)
        return self.battle.screen(seat, selection, self.open.drafts.of(seat))

    def tap(self, link, side=None):
        """Follows a pick, a spot, a piece or a line, and gives the screen that it leads to."""
        self.open.drafts.change(self.seat(side), lambda _: self.screen(side, **link.leads_to).draft)
        return self.screen(side, **{key: value for key, value in link.leads_to.items() if key != CHANGE})

    def accept(self, side=None, **selection):
        self.give(self.screen(side, **selection).buttons[0].order, side)

    def accept_until(self, title):
        while self.screen().title.rpartition(": ")[2] != title:
            self.accept()

    def throw(self, *faces):
        for face in faces:
            self.give(orders.ThrowDie(face))

    def throw_all(self, face):
        """Each die that is still needed shows this, or its highest face."""
        while throw := self.history.throw():
            self.throw(min(face, throw.needs.needs.each[0].faces[-1]))

    def roll(self, action, *faces, side=None, **inputs):
        texts = {name.rstrip("_").replace("_", "-"): [str(value)] for name, value in inputs.items()}
        self.give(orders.Roll(action, texts), side)
        self.throw(*faces)
        assert not self.history.throw() or faces

    def sheet(self, label):
        return next(sheet for sheet in self.battle.sheets(REFEREE) if sheet.piece.tag == label)

    def marks(self, label):
        """Leaves out those that last only for a turn."""
        return {
            row: boxes
            for row, boxes in self.sheet(label).marks.items()
            if boxes and not row.startswith(("acted", "aboard"))
        }

    def this_turn(self, label):
        return {row.key: row.title for row in self.sheet(label).rows if row.group == "This turn"}

    def mark(self, label, row, boxes=1, side=None):
        self.give(orders.Mark(label, row, boxes), side)

    def told(self, viewer=None):
        return [event.text for phase in self.history.told(viewer).phases for event in phase.events]
