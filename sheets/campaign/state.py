"""Works out how a campaign stands after its results and its spending so far."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from sheets import limits
from sheets.campaign.events import Event, Forfeit, Handicap, RecordedResult, Repair, Replacement, ShipResult, Spending
from sheets.campaign.ships import FleetShip, lost_by_name
from sheets.errors import UsageError
from sheets.fate import Fate
from sheets.names import did_you_mean, fold, listed, quoted
from sheets.scenario.campaign import Campaign, CampaignBattle, Ending
from sheets.scenario.scenario import REFEREE, Viewer, may_see
from sheets.sides import side_key, the_side


class Fought(NamedTuple):
    battle: str
    winner: str | None
    is_forfeit: bool = False


@dataclass(frozen=True)
class CampaignState:
    campaign: Campaign
    ships: tuple[FleetShip, ...]
    """The lost ones stay in this list."""
    points: Mapping[str, int]
    """Each team has this many to spend."""
    next: CampaignBattle | Ending
    fought: tuple[Fought, ...] = ()
    viewer: Viewer = None
    """Its rosters are for this viewer."""
    handicap: Handicap | None = None
    """This is for the next battle."""

    @classmethod
    def starting(cls, campaign: Campaign) -> "CampaignState":
        ships = []
        for fleet in campaign.fleets:
            for piece in map(campaign.first_piece, fleet.ships):
                assert piece.force
                name, lost = piece.design.name, lost_by_name(piece.design, piece.condition)
                ships.append(FleetShip(name, fleet.team, name, piece.force, lost, campaign.is_in_sight(name)))
        return cls(campaign, tuple(ships), dict.fromkeys(campaign.teams, 0), campaign.battles[0])

    @property
    def is_over(self) -> bool:
        return isinstance(self.next, Ending)

    @property
    def winner(self) -> str | None:
        first, second = self.campaign.teams
        return first if self.next is Ending.VICTORY else second if self.next is Ending.DEFEAT else None

    @property
    def number(self) -> int:
        """This is the next battle's place in the campaign."""
        return len(self.fought) + 1

    def next_battle(self) -> CampaignBattle:
        if isinstance(self.next, Ending):
            raise UsageError(f"{self.campaign.name} is over, so it has no next battle.")
        return self.next

    def team_named(self, side: str) -> str:
        teams = self.campaign.teams
        if team := next((each for each in teams if side_key(each) == side_key(side)), None):
            return team
        raise UsageError(
            f"No fleet is on the side {quoted(side)}.{did_you_mean(side, teams)} Choose from {listed(teams)}."
        )

    def viewer_named(self, side: str) -> str:
        return REFEREE if fold(side) == fold(REFEREE) else self.team_named(self.campaign.side_meant_by(side))

    def enemy_of(self, team: str) -> str:
        return next(each for each in self.campaign.teams if each != team)

    def ship_named(self, name: str) -> FleetShip:
        if ship := next((each for each in self.ships if fold(each.name) == fold(name)), None):
            return ship
        names = [each.name for team in self.campaign.teams for each in self.roster(team)]
        advice = did_you_mean(name, names) or (f" Choose from {listed(names)}." if names else "")
        raise UsageError(f"No ship in this campaign is named {quoted(name)}.{advice}")

    def roster(self, team: str) -> list[FleetShip]:
        """Gives the ships that the viewer knows of, with the lost ones."""
        return [ship for ship in self.ships if ship.team == team and (ship.is_known or may_see(self.viewer, team))]

    def fleet(self, team: str) -> list[FleetShip]:
        return [ship for ship in self.ships if ship.team == team and not ship.lost_in]

    def owner_of(self, place: str) -> str | None:
        """Gives the team whose fleet lists this name."""
        return next((fleet.team for fleet in self.campaign.fleets if fold(place) in map(fold, fleet.ships)), None)

    def holder_of(self, place: str) -> FleetShip | None:
        """Gives the ship that now fights where the scenarios name this one."""
        return next((ship for ship in self.fleet(self.owner_of(place) or "") if fold(ship.place) == fold(place)), None)

    def prizes(self, team: str) -> list[FleetShip]:
        """These ships have no place of their own in the scenarios, so they join every battle."""
        return [ship for ship in self.fleet(team) if self.holder_of(ship.place) is not ship]

    def ships_in_next_battle(self, viewer: Viewer = REFEREE) -> list[FleetShip]:
        battle = self.next_battle()
        places = battle.places_seen_by(viewer)

        def takes_part(ship: FleetShip) -> bool:
            if self.holder_of(ship.place) is ship:
                return fold(ship.place) in places
            return battle.scenario.lets_see(viewer, battle.leader(ship.team).secret_of)

        return [ship for team in self.campaign.teams for ship in self.fleet(team) if takes_part(ship)]

    @property
    def budgets(self) -> dict[str, int]:
        return {fleet.team: fleet.budget if self.campaign.has_points else 0 for fleet in self.campaign.fleets}

    def forfeit(self) -> Forfeit | None:
        """Gives what becomes of the next battle, if a side has no ship for it. An ally's ships do not count."""
        if isinstance(self.next, Ending):
            return None
        there = {
            side_key(piece.design.side)
            for name, piece in self.next.pieces.items()
            if self.holder_of(name) or not (self.owner_of(name) or piece.design.is_wrecked(piece.condition))
        }
        able = [team for team in self.campaign.teams if side_key(team) in there or self.prizes(team)]
        return None if able[1:] else Forfeit(self.next.name, able[0] if able else None)

    def battle_to_play(self) -> CampaignBattle:
        if forfeit := self.forfeit():
            who = f"No ship of {the_side(self.enemy_of(forfeit.winner))}" if forfeit.winner else "No ship"
            raise UsageError(f"{who} is left for {forfeit.battle}. Replace one, or forfeit that battle.")
        return self.next_battle()

    def check_ships_fit(self) -> None:
        """A design may have been edited since its ship was damaged."""
        for ship in (each for each in self.ships if each.lost and not each.lost_in):
            if misfit := ship.misfit:
                design = f"{quoted(ship.first_force.ship.name)} in {ship.design.place().file.name}"
                named = f"{quoted(ship.name)} has lost {misfit} its design, {design}."
                raise UsageError(named if ship.is_known else "A ship has lost more than its design allows.")

    def after(self, event: Event) -> "CampaignState":
        if isinstance(event, Spending):
            return self._after_spending(event)
        if isinstance(event, Handicap):  # the campaign's file may since have been given another next battle
            is_next = self.campaign.battle_called(event.battle) is self.next
            return replace(self, handicap=replace(event, team=self.team_named(event.team)) if is_next else None)
        state = self._after_result(event) if isinstance(event, RecordedResult) else self
        return state._going_on(event)

    def _with(self, old: FleetShip, new: FleetShip) -> "CampaignState":
        return replace(self, ships=tuple(new if ship is old else ship for ship in self.ships))

    def _after_result(self, result: RecordedResult) -> "CampaignState":
        state = self
        for each in result.ships:
            state = state._after_battle(each, result)
        budgets = {self.team_named(team): points for team, points in result.budgets.items()}
        return replace(state, points={team: points + budgets.get(team, 0) for team, points in self.points.items()})

    def _after_battle(self, result: ShipResult, whole: RecordedResult) -> "CampaignState":
        ship = self.ship_named(result.name)
        beaten = [each for each in whole.ships if fold(each.by) == fold(ship.name)]
        now = replace(
            ship,
            lost=result.losses,
            is_known=ship.is_known or not result.stayed_hidden,
            battles=ship.battles + 1,
            kills=(*ship.kills, *(each.name for each in beaten if each.fate is Fate.WRECKED)),
            captures=(*ship.captures, *(each.name for each in beaten if each.fate is Fate.CAPTURED)),
        )
        if result.fate is Fate.WRECKED:
            now = replace(now, lost_in=whole.battle)
        elif result.fate is Fate.CAPTURED:
            team = self.enemy_of(ship.team)
            now = replace(now, team=team, captured_in="" if team == self.owner_of(ship.place) else whole.battle)
        return self._with(ship, now)

    def _going_on(self, event: RecordedResult | Forfeit) -> "CampaignState":
        if not (battle := self.campaign.battle_called(event.battle)):
            raise UsageError(f"No battle in this campaign is named {quoted(event.battle)}.")
        winner = event.winner and self.team_named(event.winner)
        fought = (*self.fought, Fought(battle.name, winner, isinstance(event, Forfeit)))
        following = self.campaign.after(battle, winner)
        is_too_long = len(fought) >= limits.CAMPAIGN_RESULTS and isinstance(following, CampaignBattle)
        return replace(self, fought=fought, next=Ending.STALEMATE if is_too_long else following, handicap=None)

    def _after_spending(self, spending: Spending) -> "CampaignState":
        team = self.team_named(spending.team)
        state = replace(self, points={**self.points, team: self.points[team] - spending.price})
        for item in spending.items:
            state = state._after_item(team, item)
        return state

    def _after_item(self, team: str, item: Repair | Replacement) -> "CampaignState":
        ship = self.ship_named(item.ship)
        if isinstance(item, Repair):
            return self._with(ship, ship.repaired(item.loss, item.amount))
        new = FleetShip(item.name, team, ship.place, ship.first_force, {}, ship.is_known)
        return replace(self, ships=(*self.ships, new))
