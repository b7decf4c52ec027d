"""A seat says which sides a browser may order, and whose secrets it sees."""

from typing import NamedTuple

from sheets.names import sentence
from sheets.scenario.in_play.player_orders import EndBattle, Refused
from sheets.scenario.player import side_of
from sheets.scenario.scenario import REFEREE, Scenario, Viewer
from sheets.scenario.secrets import addressee, player_holders, secret_holders
from sheets.scenario.victory_terms import is_judged_by_players
from sheets.sides import the_side


class Seat(NamedTuple):
    name: str
    """Everyone may know this name. It suits the middle of a sentence, like 'the Cylons'."""
    teams: tuple[str, ...] = ()
    viewer: Viewer = None
    player: str = ""
    """The players of a side have seats of one name, so they share its draft and its steps. This tells them apart."""

    @property
    def id(self) -> str:
        return f"{self.name}: {self.player}" if self.player else self.name

    def check_commands(self, team: str) -> None:
        if team not in self.teams:
            raise Refused(f"You play {self.name}, so you cannot do that for another side.")

    def may_name_any_result(self, scenario: Scenario) -> bool:
        """Where the rules judge the battle, one side alone can only give up."""
        return len(self.teams) == len(scenario.teams) or (bool(self.teams) and is_judged_by_players(scenario))

    def check_may_end(self, order: EndBattle, scenario: Scenario) -> None:
        if not {order.winner, order.gives_up} <= {None, *scenario.teams}:
            raise Refused("No such side is in this battle.")
        if order.gives_up:
            self.check_commands(order.gives_up)
            if order.winner in (None, order.gives_up):
                raise Refused("A side that gives up must give the win to another side.")
        if order.winner in (None, *self.teams) and not self.may_name_any_result(scenario):
            raise Refused(f"{sentence(self.name)} can only give the win to another side.")


WATCHER = Seat("an onlooker")


def shared_screen(scenario: Scenario) -> Seat:
    """It orders every side, but shows no secret."""
    return Seat("the shared screen", tuple(scenario.teams))


def seats_of(scenario: Scenario) -> list[Seat]:
    public_names = secret_holders(scenario)
    names = {team: public_names.get(team, team) for team in scenario.teams}
    seats = [Seat(the_side(team) if name == team else addressee(name), (team,), team) for team, name in names.items()]
    of_team = {seat.viewer: seat for seat in seats}
    for player, name in player_holders(scenario).items():
        seats.append(of_team[side_of(player)]._replace(viewer=player, player=addressee(name)))
    seats.append(shared_screen(scenario))
    return [*seats, Seat("the referee", tuple(scenario.teams), REFEREE)] if scenario.has_secrets else seats
