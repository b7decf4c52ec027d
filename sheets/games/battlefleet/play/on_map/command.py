"""Says who gives each unit its orders: the players, or a captain."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from sheets.games.battlefleet.captains.veteran.plans import PLANS
from sheets.games.battlefleet.engine.state import Decision, State
from sheets.games.battlefleet.play.battle import view_of
from sheets.scenario.in_play.seats import Seat
from sheets.scenario.simulator import plan_of, with_plan, without_plan

SUGGESTER = "veteran"


def key_of(state: State, decision: Decision) -> str:
    return f"{_phase_of(state)}{decision.choice} {decision.team}"


def _phase_of(state: State) -> str:
    return f"{state.turn} {int(state.phase)} "


@dataclass(frozen=True)
class Command:
    """The names of these fields are part of the format of a saved battle."""

    captains: dict[str, dict[str, str]] = field(default_factory=dict)
    """For each team, this has the captain of each ship that has its own, and under "" that of all the others."""
    queued: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    """These orders were given together with one that led to dice or to another decision, and wait for theirs."""
    following: dict[str, list[str]] = field(default_factory=dict)
    """In these decisions, the players have left these units to the suggestions. An empty list stands for all."""
    plans: dict[str, str] = field(default_factory=dict)
    """The veteran follows these when it commands a team's ships. They are never shown, and never used to suggest."""

    def captain_of(self, team: str, ship: str = "") -> str:
        of_team = self.captains.get(team, {})
        return of_team.get(ship, of_team.get("", ""))

    def is_left_to_the_computer(self, team: str) -> bool:
        return bool(self.captain_of(team)) and all(self.captains[team].values())

    def with_captain(self, team: str, ship: str, captain: str) -> "Command":
        """The captain's name may add a plan, which then holds for the whole team."""
        others = self.captains.get(team, {}) if ship else {}
        plans = self.plans | {team: plan} if (plan := plan_of(captain)) else self.plans
        return replace(self, captains=self.captains | {team: others | {ship: without_plan(captain)}}, plans=plans)

    def captain_for(self, state: State, decision: Decision, label: str) -> str:
        """A squadron follows its carrier's captain, and a salvo its launcher's. The name includes any plan."""
        following = self.following.get(key_of(state, decision))
        if following is not None and (not following or label in following):
            return SUGGESTER
        owner = state.units.get(state.salvos[label].launcher or "") if label in state.salvos else state.units[label]
        captain, plan = (
            self.captain_of(decision.team, owner.sheet_label if owner else ""),
            self.plans.get(decision.team),
        )
        # A battle may have been saved with a plan that the veteran no longer has.
        return with_plan(captain, [plan]) if captain == SUGGESTER and plan and plan in PLANS else captain

    def left_to_players(self, state: State) -> Sequence[str]:
        decision = state.decision
        return [label for label in decision.waiting if not self.captain_for(state, decision, label)] if decision else []

    def has_players(self, state: State) -> bool:
        """Tells whether a player has a ship on the map to steer."""
        ships = (ship for ship in state.ships.values() if not ship.setup.is_immobile)
        return any(not self.captain_of(ship.team, ship.label) for ship in ships)

    def without_earlier_phases(self, state: State) -> "Command":
        now = _phase_of(state)
        return replace(
            self,
            queued={key: orders for key, orders in self.queued.items() if key.startswith(now) and orders},
            following={key: labels for key, labels in self.following.items() if key.startswith(now)},
        )


def orderable(state: State, command: Command, seat: Seat) -> list[str]:
    if state.outcome or not state.decision or state.decision.team not in seat.teams:
        return []
    view = view_of(state, seat.viewer)
    return [label for label in command.left_to_players(state) if label in view.units or label in view.salvos]
