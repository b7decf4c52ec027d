"""Reads a campaign as players write it: two fleets, and battles that lead to one another."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Any, ClassVar

from pydantic import Field

from sheets import limits
from sheets.files.entry import FileEntry
from sheets.files.fields import Name, Notes, SideName, reference, whole
from sheets.files.lists import CommaListOf, ListOf, at_most, in_short_name
from sheets.files.named_entry import BY_NAME, NamedEntry
from sheets.names import counted, fold
from sheets.scenario.battle import Battle
from sheets.scenario.force import Force
from sheets.scenario.objective import MOST_POINTS
from sheets.scenario.pieces import Piece
from sheets.scenario.scenario import REFEREE, Scenario, Viewer
from sheets.sides import side_key, side_title


class Ending(StrEnum):
    """A battle may lead to one of these in place of another battle. They are as the first fleet sees it."""

    VICTORY = "victory"
    STALEMATE = "stalemate"
    DEFEAT = "defeat"


ENDING_AFTER = {"win": Ending.VICTORY, "draw": Ending.STALEMATE, "loss": Ending.DEFEAT}


class Fleet(FileEntry):
    """A fleet is one side's ships for the whole campaign."""

    NOUN = "a fleet"

    side: SideName = Field(description="The side that it belongs to, like colonial.")
    ships: Annotated[CommaListOf[Name], at_most(limits.BATTLE_SHIPS, "ships")] = Field(
        description="The ships' names, as the scenarios print them on their sheets."
    )
    budget: Annotated[int, whole(0, MOST_POINTS)] = Field(
        30,
        description="In Battlefleet, the points that it gets after each battle for repairs and replacements.",
    )

    @property
    def team(self) -> str:
        return side_title(self.side)


class CampaignBattle(FileEntry):
    """This is one battle of a campaign, with what follows it."""

    NOUN = "a campaign's battle"
    MISPLACED: ClassVar = {
        "lose": "Write 'loss' for the battle that follows if the first fleet loses.",
        "name": "A battle has its scenario's name. Write that under 'scenario'.",
    }

    scenario: Annotated[Scenario, reference(Scenario), BY_NAME] = Field(description="The scenario, by name or file.")
    win: Name | None = Field(
        None,
        description="What follows if the first fleet wins: a battle, or victory, stalemate or defeat. "
        "By default, the next battle in the list.",
    )
    draw: Name | None = Field(None, description="What follows a draw.")
    loss: Name | None = Field(None, description="What follows if the first fleet loses.")

    @property
    def name(self) -> str:
        return self.scenario.name

    @cached_property
    def pieces(self) -> Mapping[str, Piece]:
        """Gives the ships that could be a fleet's, by their folded names."""
        pieces = Battle.of(self.scenario, REFEREE).pieces
        return {piece.design.folded_name: piece for piece in pieces if piece.design.losses(piece.condition)}

    def places_seen_by(self, viewer: Viewer) -> set[str]:
        forces = ((name, piece.force) for name, piece in self.pieces.items())
        return {name for name, force in forces if force and self.scenario.lets_see(viewer, force.secret_of)}

    def leader(self, team: str) -> Force:
        """The team's prizes start with this force."""
        own = (force for force in self.scenario.forces if side_key(force.side_title) == side_key(team))
        return min(own, key=self.scenario.order_of_starting)

    def is_called(self, name: str) -> bool:
        return fold(name) in (fold(self.name), fold(self.typed("scenario")))


class Campaign(NamedEntry):
    """A campaign carries two fleets through several battles."""

    KIND = "campaign"
    NOUN = "a campaign"

    briefing: Notes | None = None
    fleets: ListOf[Fleet] = Field(description="The two fleets. Wins and losses are as the first one sees them.")
    battles: Annotated[
        ListOf[Annotated[CampaignBattle, in_short_name("scenario", CampaignBattle)]],
        at_most(limits.CAMPAIGN_BATTLES, "battles"),
    ] = Field(description="The battles. The first is played first.")

    @property
    def game(self) -> str:
        return self.battles[0].scenario.game

    @property
    def has_points(self) -> bool:
        return not self.battles[0].scenario.conventions.needs

    @property
    def teams(self) -> list[str]:
        return [fleet.team for fleet in self.fleets]

    @property
    def has_secrets(self) -> bool:
        return any(battle.scenario.has_secrets for battle in self.battles)

    def side_meant_by(self, name: str) -> str:
        """A campaign's record holds no player's secret, so a player stands for their side."""
        scenarios = [battle.scenario for battle in self.battles]
        if any(scenario.is_a_side_or_referee(name) for scenario in scenarios):
            return name
        return next((player.team for scenario in scenarios if (player := scenario.player_named(name))), name)

    def battle_called(self, name: str) -> CampaignBattle | None:
        return next((battle for battle in self.battles if battle.is_called(name)), None)

    def first_piece(self, ship: str) -> Piece:
        """A ship joins the campaign as it is in the first battle of the list that has it."""
        return next(battle.pieces[fold(ship)] for battle in self.battles if fold(ship) in battle.pieces)

    def is_in_sight(self, ship: str) -> bool:
        """Tells whether any battle has it in plain sight."""
        return fold(ship) in self._places_in_sight

    @cached_property
    def _places_in_sight(self) -> set[str]:
        return {place for battle in self.battles for place in battle.places_seen_by(None)}

    def after(self, battle: CampaignBattle, winner: str | None) -> CampaignBattle | Ending:
        """Unless the file says otherwise, the last battle of the list decides the campaign."""
        outcome = "draw" if winner is None else "win" if winner == self.teams[0] else "loss"
        if named := getattr(battle, outcome):
            return self.battle_called(named) or Ending(fold(named))
        later = self.battles[[each.name for each in self.battles].index(battle.name) + 1 :]
        return later[0] if later else ENDING_AFTER[outcome]

    def uses(self) -> Iterable[NamedEntry]:
        return [battle.scenario for battle in self.battles]

    def summary(self) -> str:
        ships = sum(self.is_in_sight(ship) for fleet in self.fleets for ship in fleet.ships)
        return f"{counted(ships, 'ship')}, {counted(len(self.battles), 'battle')}"

    def as_written(self, only_given: bool = False) -> dict[str, Any]:
        """It leaves out the ships that are only ever hidden."""
        written: dict[str, Any] = {"game": self.game} | super().as_written(only_given)
        for fleet in written["fleets"]:
            fleet["ships"] = list(filter(self.is_in_sight, fleet["ships"]))
        return written
