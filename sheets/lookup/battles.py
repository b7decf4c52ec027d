"""Finds the battle or the fleet that a command names. A campaign stands for its next battle."""

from collections.abc import Sequence

from sheets import limits
from sheets.catalog import registry
from sheets.catalog.loader import Loader
from sheets.errors import UsageError
from sheets.lookup.arguments import entry_of, first_of_kind, read, record_in_use
from sheets.lookup.order import SearchScope
from sheets.names import quoted
from sheets.scenario.battle import ShipInPlay, in_play
from sheets.scenario.campaign import Campaign
from sheets.scenario.design import Design
from sheets.scenario.scenario import Scenario


def scenario_named(name: str, loader: Loader, says_how_even: bool = False) -> Scenario:
    found = first_of_kind(name, loader, Scenario, Campaign)
    if isinstance(found, Campaign):
        return _with_forecast(found, name, loader) if says_how_even else next_battle_of(found, loader)
    assert isinstance(found, Scenario)
    return found


def next_battle_of(campaign: Campaign, loader: Loader) -> Scenario:
    from sheets.campaign.briefing import briefed_scenario  # most commands name no campaign, and need none of this

    return briefed_scenario(record_in_use(campaign, loader).state, "")


def _with_forecast(campaign: Campaign, typed: str, loader: Loader) -> Scenario:
    from sheets.balance.runs import available_cores
    from sheets.campaign.briefing import briefed_scenario
    from sheets.campaign.forecast import forecast

    state = record_in_use(campaign, loader).state
    expected = forecast(state, available_cores())
    if expected.needs_a_handicap:
        loader.notices += [expected.words, expected.how_to_get_a_handicap(typed)]
    return briefed_scenario(state, expected.words)


def fleet_named(names: Sequence[str], loader: Loader) -> list[ShipInPlay]:
    """A file stands for its capital ships, or for its craft if it has none."""
    fleet: list[ShipInPlay] = []
    for name, files in zip(names, read(names, loader, SearchScope((Design,))), strict=True):
        found = [entry for file in files for entry in file]
        if any(isinstance(entry, Scenario) for entry in found):
            raise UsageError(
                f"{quoted(name)} holds a scenario. With --against, name ships, like {name}:NAME for one of its own."
            )
        ships = in_play(entry for entry in found if isinstance(entry, Design | ShipInPlay))
        if not ships:
            raise UsageError(f"{quoted(name)} is {entry_of(found[0]).NOUN}. With --against, name ships.")
        for game in {ship.design.GAME for ship in ships}:
            registry.simulator(game)
        fleet += [ship for ship in ships if not ship.design.IS_CRAFT] or ships[:1]
    if len(fleet) > limits.BATTLE_SQUADRONS:
        raise UsageError(
            f"That is too many ships for the computer to play: the limit is {limits.BATTLE_SHIPS:,} in one battle."
        )
    return fleet
