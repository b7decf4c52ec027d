"""Adds to a campaign's next briefing how the fleets have changed, and how even the battle now is."""

import re
from collections.abc import Iterator

from sheets.campaign.next_battle import next_scenario
from sheets.campaign.state import CampaignState
from sheets.campaign.story import damage_of, handicap_words
from sheets.names import fold
from sheets.scenario.battle import Battle
from sheets.scenario.scenario import Scenario
from sheets.sides import the_side

BATTLE_OF_A_CAMPAIGN = re.compile(r"This is battle \d+ of ")


def battle_of_the_campaign(state: CampaignState) -> str:
    return f"This is battle {state.number} of {state.campaign.name}."


def briefed_scenario(state: CampaignState, evenness: str) -> Scenario:
    scenario = next_scenario(state)
    said = [battle_of_the_campaign(state), *_changed_ships(state, scenario), *_changed_damage(state)]
    if state.next_battle().scenario.side_objectives and not scenario.side_objectives:
        said.append("The ships that its objectives were about are gone, so the last side with a capital ship wins.")
    lead = " ".join(filter(None, [*said, handicap_words(state.handicap), evenness]))
    return scenario.model_copy(update={"notes": "\n\n".join(filter(None, [scenario.notes, lead]))})


def _changed_ships(state: CampaignState, scenario: Scenario) -> Iterator[str]:
    """Tells what became of the ships that the scenario has in plain sight, and names the prizes."""
    written = {piece.design.folded_name for piece in Battle.of(state.next_battle().scenario).pieces}
    in_sight = {force.name for force in scenario.forces_seen_by(None)}
    for ship in state.ships:
        holder = state.holder_of(ship.place)
        if ship.lost_in and fold(ship.place) in written:
            yield f"{ship.name} was lost in {ship.lost_in}{f', and {holder.name} takes its place' if holder else ''}."
        elif ship.captured_in and ship.name in in_sight:
            yield f"{ship.name} was captured in {ship.captured_in}, and now fights for {the_side(ship.team)}."


def _changed_damage(state: CampaignState) -> Iterator[str]:
    """A story may tell of the damage that its scenario gives a ship, which the campaign can have changed."""
    pieces = state.next_battle().pieces
    for ship in state.ships_in_next_battle(None):
        written = pieces.get(fold(ship.place)) if state.holder_of(ship.place) is ship else None
        if written and written.condition not in (ship.condition, written.design.condition()):
            yield f"Whatever the story says, {ship.name} starts {damage_of(ship)}."
