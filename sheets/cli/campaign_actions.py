"""Carries out the actions of `sheets campaign`."""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

import typer

from sheets import limits, progress
from sheets.actions.inputs import whole
from sheets.balance.runs import Workers, available_cores
from sheets.campaign import spending, story
from sheets.campaign.events import Event, RecordedResult, Spending
from sheets.campaign.handicap_search import battle_to_even_out, offer_for
from sheets.campaign.record import CampaignRecord
from sheets.campaign.record_file import SUFFIX
from sheets.campaign.result_form import WITHOUT_HIDDEN_SHIPS, result_form
from sheets.campaign.saved_battles import battles_under_way, result_of_saved_battle
from sheets.campaign.ships import FleetShip
from sheets.campaign.simulation import outlook
from sheets.campaign.state import CampaignState
from sheets.campaign.typed_results import result_of_file, winner_named
from sheets.campaign.winner_check import doubt_about_winner
from sheets.catalog import registry
from sheets.catalog.loader import Loader
from sheets.cli import campaign_output, options
from sheets.cli.loading import loading
from sheets.cli.terminal import say, say_json
from sheets.dice.sources import new_seed
from sheets.errors import SheetsError, UsageError
from sheets.files.entry import AlreadyReported
from sheets.files.fields import name_of
from sheets.lookup.arguments import first_of_kind, is_a_saved_battle
from sheets.lookup.on_disk import find_on_disk
from sheets.lookup.order import SearchScope
from sheets.names import did_you_mean, fold, listed, quoted, shell_path, shell_word, shown_path, with_home
from sheets.saved_battles.folder import BattleFolder
from sheets.saving import save_new
from sheets.scenario.campaign import Campaign
from sheets.scenario.design import Design
from sheets.scenario.result_file import ResultFile
from sheets.scenario.secrets import check_is_for_the_referee

_TAKES = {
    "status": "",
    "form": "",
    "result": "FILE",
    "repair": "SHIP WHAT [N]",
    "replace": "SHIP",
    "spend": "SIDE",
    "handicap": "[off]",
    "forfeit": "",
    "restart": "",
    "undo": "",
    "print": "",
    "simulate": "",
}


def action_and_name(words: Sequence[str], is_printed: bool) -> tuple[str, str, Sequence[str]]:
    """The action may come before the campaign's name too. The words after both are the action's own."""
    name, action, *rest = words if words[1:] else (words[0], "print" if is_printed else "status")
    if fold(name) in _TAKES and fold(action) not in _TAKES:
        name, action = action, name
    if (action := fold(action)) not in _TAKES:
        raise UsageError(
            f"Unknown action {quoted(action)}.{did_you_mean(action, _TAKES)} Choose from {listed(_TAKES)}."
        )
    if not _fits(action, rest):
        raise UsageError(f"Write it like this: sheets campaign {shell_word(name)} {action} {_TAKES[action]}".strip())
    return action, name, rest


def _fits(action: str, words: Sequence[str]) -> bool:
    if action == "handicap":
        return fold(" ".join(words)) in ("", "off")
    return len(words) == 1 if action == "result" else bool(words) == bool(_TAKES[action])


class CampaignCommand:
    def __init__(self, name: str, is_sure: bool, side: str | None) -> None:
        if name.lower().endswith(SUFFIX):
            raise UsageError(f"{name} only holds the results. Name the campaign itself, or its .yaml file.")
        with loading() as loader:
            self.record = CampaignRecord.of(first_of_kind(name, loader, Campaign))
            loader.notices += self.record.notes
        self.viewer = None if side is None else CampaignState.starting(self.record.campaign).viewer_named(side)
        self._name, self._is_sure = name, is_sure
        self._command = f"sheets campaign {shell_word(name)}"

    def status(self, as_json: bool) -> None:
        if as_json:
            say_json(campaign_output.status_json(self.record, self.viewer))
        else:
            say("\n".join(campaign_output.status_lines(self.record, self.viewer, shell_word(self._name))))

    def form(self, output: Path | None) -> None:
        state = self.record.state
        endings = (f"result {state.number}" + (f" copy {each}" if each > 1 else "") for each in count(1))
        paths = (options.output_path(None, [self._name], each).with_suffix(".yaml") for each in endings)
        path = output or next(each for each in paths if not each.exists())  # an older one may be half filled in
        if path.suffix.lower() not in (".yaml", ".yml"):
            raise UsageError(f"-o {path}: The name must end in .yaml or .yml.")
        command = f"{self._command} result {shell_path(path)}"
        save_new(path, result_form(self.record, self.viewer, command).encode())
        say(f"Wrote {path}. Fill it in, then run: {command}")
        if state.next_battle().scenario.has_secrets and not self.viewer:
            say(WITHOUT_HIDDEN_SHIPS)

    def result(self, file: str, winner: str | None) -> None:
        if is_a_saved_battle(file):
            result = result_of_saved_battle(self.record, Path(with_home(file)))
        else:
            result = self._result_in(file)
        state = self.record.state
        if winner is None and (doubt := doubt_about_winner(state, result)):
            choices = listed([*(team.lower() for team in state.campaign.teams), "draw"])
            winner = self._ask(doubt, f"Who won: {choices}?", f"To say who won, add --winner with {choices}.")
        self._record(result if winner is None else replace(result, winner=winner_named(state, winner)))

    def forfeit(self) -> None:
        if not (forfeit := self.record.state.forfeit()):
            battle = self.record.state.next_battle().name
            raise UsageError(
                f"Both sides have ships for {battle}. To give it up, record it as a win for the other side."
            )
        self._record(forfeit)

    def offer_handicap(self) -> None:
        if handicap := self.record.state.handicap:
            say("\n".join(campaign_output.wrapped_lines([story.handicap_words(handicap)])))
            say(f"To take it back, run: {self._command} handicap off")
            return
        with progress.shown():
            offer = offer_for(battle_to_even_out(self.record.state), Workers(available_cores()))
        say("\n".join(campaign_output.wrapped_lines([story.standing(self.record.state), offer.forecast, offer.words])))
        if offer.handicap:
            if battles_under_way(self.record, BattleFolder()):
                say("\n".join(campaign_output.wrapped_lines([story.HANDICAP_TOO_LATE])))
            self._confirm("Accept this handicap?")
            self.record.add(offer.handicap)
            say(f"It is now part of the battle. To take it back, run: {self._command} handicap off")

    def take_back_handicap(self) -> None:
        if self.record.state.handicap and battles_under_way(self.record, BattleFolder()):
            say(story.HANDICAP_TOO_LATE)
            self._confirm("Take it back all the same?")
        say(f"The handicap is taken back. {story.standing(self.record.without_handicap().state)}")

    def _record(self, event: Event) -> None:
        say("\n".join(campaign_output.wrapped_lines(story.last_change(self.record.history.after(event), self.viewer))))
        self._confirm("Record this?")
        saved = self.record.add(event)
        say(f"Recorded in {shown_path(saved.path)}. To see what comes next, run: {self._command}")

    def _result_in(self, file: str) -> RecordedResult:
        with loading() as loader:
            entries = loader.named_in(Path(with_home(file)), [ResultFile])
        loader.raise_problems()
        if len(entries) != 1 or not isinstance(entries[0], ResultFile):
            raise UsageError(f"{file} must hold one result and nothing else. '{self._command} form' writes one.")
        return result_of_file(self.record, entries[0])

    def _confirm(self, question: str) -> None:
        if self._is_sure:
            return
        if not sys.stdin.isatty():
            raise SheetsError("Nothing has been changed yet. If this is right, run the command again with --yes.")
        if not typer.confirm(question):
            raise SheetsError("Nothing was changed.")

    def _ask(self, doubt: str, question: str, advice: str) -> str:
        """--yes is no answer to such a question."""
        if self._is_sure or not sys.stdin.isatty():
            raise UsageError(f"{doubt} Nothing has been changed. {advice}")
        say("\n".join(campaign_output.wrapped_lines([doubt])))
        return str(typer.prompt(question, prompt_suffix=" "))

    def _ship_and_rest(self, words: Sequence[str]) -> tuple[FleetShip, Sequence[str]]:
        """A name of several words needs no quotes."""
        state = self.record.state
        names = {fold(ship.name) for ship in state.ships}
        length = max((each for each in range(1, len(words) + 1) if fold(" ".join(words[:each])) in names), default=1)
        name, history = " ".join(words[:length]), self.record.history
        self.viewer = spending.viewer_naming(history, name, self.viewer)
        return history.seen_by(self.viewer).state.ship_named(name), words[length:]

    def repair(self, words: Sequence[str]) -> None:
        ship, rest = self._ship_and_rest(words)
        if not rest:
            raise UsageError(f"Say what to repair, like 'hull 5'. '{self._command}' lists the damage and the prices.")
        what, number = " ".join(rest), ""
        if fold(what) not in (fold(loss.name) for loss in ship.losses):
            if rest[1:] and rest[0].isdecimal():
                what, number = " ".join(rest[1:]), rest[0]
            elif rest[1:] and rest[-1].lstrip("+-").isdecimal() and fold(rest[0]) != "weapon":
                what, number = " ".join(rest[:-1]), rest[-1]
        loss = spending.loss_named(ship, what)
        amount = (
            options.parsed(loss.name, lambda text: whole(text, 1, limits.SHIP_BOXES), number) if number else loss.lost
        )
        self._spend(lambda state: spending.repairing(state, state.ship_named(ship.name), loss, amount))

    def replace(self, words: Sequence[str], new_name: str | None) -> None:
        ship, rest = self._ship_and_rest(words)
        if rest and new_name is not None:
            raise UsageError("Give the new name once: either after the ship, or with --name.")
        typed = new_name or " ".join(rest)
        if rest and self._is_a_design(typed):
            design = quoted(ship.first_force.ship.name)
            typed = self._ask(
                f"{quoted(typed)} is a design, but a replacement always has the lost ship's, which is {design}.",
                "What is the new ship to be called?",
                f"Leave it out to buy that one, or write --name {shell_word(typed)} if it is only the new ship's name.",
            )
        name = options.parsed("The new name", name_of, typed) if typed else None
        self._spend(lambda state: spending.replacing(state, state.ship_named(ship.name), name))

    def _is_a_design(self, name: str) -> bool:
        """It may be a bundled one, one in the working folder, or one that the campaign's battles show."""
        campaign = self.record.campaign
        forces = (force for battle in campaign.battles for force in battle.scenario.forces_seen_by(self.viewer))
        with suppress(AlreadyReported, ValueError):
            if not find_on_disk(name, Loader(), SearchScope((Design,), campaign.game)):
                return any(force.is_of_design(name) for force in forces)
        return True

    def spend(self, side: str) -> None:
        self._spend(lambda state: spending.computers_spending(state, state.team_named(side)))

    def _spend(self, choose: Callable[[CampaignState], Spending]) -> None:
        event = spending.as_seen(self.record.history, self.viewer, choose)
        if battles_under_way(self.record, BattleFolder()):
            say(story.SPENT_TOO_LATE)
            self._confirm("Spend the points all the same?")
        changes = story.last_change(self.record.add(event).history, self.viewer)
        say("\n".join(campaign_output.wrapped_lines([" ".join(changes)])))

    def restart(self) -> None:
        if self.record.saved.run.events:
            say(f"This starts {self.record.campaign.name} again from its first battle. The old record is kept.")
            self._confirm("Start again?")
        say(f"{story.standing(self.record.restart().state)} To go back to the old record, run: {self._command} undo")

    def undo(self) -> None:
        if self.record.events:
            if not (changes := story.last_change(self.record.history, self.viewer)):
                raise UsageError("The last thing that was recorded is one side's secret. Add --for and that side.")
            say("\n".join(["This is the last thing that was recorded:", *campaign_output.wrapped_lines(changes)]))
            self._confirm("Take it back?")
        elif self.record.saved.earlier_runs:
            say(story.GOES_BACK_TO_THE_OLD_RUN)
            self._confirm("Take that back?")
        say(f"It is taken back. {story.standing(self.record.undo().state)}")

    def simulate(self, runs: int, seed: int | None, as_json: bool) -> None:
        options.check_count("--runs", runs, limits.CAMPAIGN_RUNS)
        registry.simulator(self.record.campaign.game)  # which refuses a game that the computer cannot play
        check_is_for_the_referee(self.viewer, (battle.scenario for battle in self.record.campaign.battles))
        seed = new_seed() if seed is None else seed
        with progress.shown():
            played = outlook(self.record, runs, seed, available_cores())
        if as_json:
            say_json(campaign_output.outlook_json(self.record.state, played, seed))
        else:
            say("\n".join(campaign_output.outlook_lines(self.record.state, played, seed)))
