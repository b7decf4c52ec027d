"""What every page of a saved battle needs: the battle, the browser's seat, and the order that it may have sent."""

import json
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from hashlib import blake2s
from typing import Any, NamedTuple, cast
from zlib import crc32

from flask import Response, abort, current_app, make_response, redirect, render_template, request
from flask.typing import ResponseReturnValue

from sheets.actions.forms import GuidePhase
from sheets.balance.computer_plans import IN_A_REPLY, with_plans
from sheets.campaign.saved_battles import is_next_battle
from sheets.catalog import registry
from sheets.errors import SheetsError, UsageError
from sheets.saved_battles.battle_file import NotSaved
from sheets.saved_battles.folder import key_of
from sheets.scenario.battle import Battle
from sheets.scenario.campaign import Campaign
from sheets.scenario.event_words import event_rules
from sheets.scenario.in_play import player_orders
from sheets.scenario.in_play.events_so_far import EventSoFar, events_so_far
from sheets.scenario.in_play.lesson import Lesson
from sheets.scenario.in_play.live_sheet import LiveSheet
from sheets.scenario.in_play.player_orders import (
    NOT_AN_ORDER,
    Correct,
    PlayerOrder,
    Refused,
    SetCaptain,
    as_values,
    from_values,
)
from sheets.scenario.in_play.protocol import BattleInPlay, BattleOnMap
from sheets.scenario.in_play.seats import WATCHER, Seat, seats_of, shared_screen
from sheets.scenario.player import side_of
from sheets.scenario.player_score import PlayerScore, secrets_left_out
from sheets.scenario.secrets import file_owners
from sheets.scenario.side_goal import goal_of
from sheets.scenario.victory_terms import known_objectives
from sheets.web import request_context
from sheets.web.campaign_battles import record_of
from sheets.web.play import browser_memory
from sheets.web.play.browser_memory import COOKIE_SECONDS, SEAT_COOKIE

Shown = tuple[str, dict[str, Any]]
"""This is a template's name, with its values."""


class Score(NamedTuple):
    team: str
    figure: str
    unit: str = ""


class BattlePage:
    def __init__(self, name: str) -> None:
        self.name = name
        self.open = request_context.battles().open(name) or abort(
            404, "There is no such saved battle. It may have been removed."
        )
        self.history = self.open.history()
        self.scenario, self.is_on_the_map = self.history.saved.scenario, self.history.saved.is_on_the_map
        self.seats = seats_of(self.scenario)
        self.seat = self.seat_with(request.cookies.get(self._cookie, "")) or self.usual_seat
        self.draft = self.open.drafts.of(self.seat)

    @property
    def battle(self) -> BattleInPlay:
        return self.history.battle

    @property
    def stamp(self) -> str:
        """This changes with the battle, and with the seat's draft, which another phone may share."""
        return f"{self.history.version}-{crc32(repr(self.draft).encode())}"

    @property
    def phases(self) -> Sequence[GuidePhase]:
        return registry.guide(self.scenario.game).TURN

    @cached_property
    def sheets(self) -> list[LiveSheet]:
        return self.battle.sheets(self.seat.viewer)

    @cached_property
    def teams(self) -> list[str]:
        """These are the ones that this seat knows of."""
        known = {sheet.team for sheet in self.sheets}
        battle = self.battle.as_it_stands(self.seat.viewer)
        return [team for team in self.scenario.teams if team in known or battle.knows(team)]

    @cached_property
    def own_teams(self) -> list[str]:
        """These are the seat's teams that it has not left to the computer."""
        teams = [team for team in self.teams if team in self.seat.teams]
        if not self.is_on_the_map or len(self.seat.teams) == 1:
            return teams
        return [team for team in teams if not cast(BattleOnMap, self.battle).captain_of(team)]

    @property
    def own_side(self) -> str | None:
        """This is the side that the page calls 'you', if the seat plays just one."""
        may_play_others = len(self.seat.teams) > 1 and len(self.teams) == 1
        return self.own_teams[0] if len(self.own_teams) == 1 and not may_play_others else None

    def goal(self) -> list[tuple[str, str]]:
        return goal_of(Battle.of(self.scenario, self.seat.viewer), self.own_side)

    @cached_property
    def events(self) -> list[EventSoFar]:
        return events_so_far(Battle.of(self.scenario, self.seat.viewer), self.battle) if self.scenario.events else []

    def event_rules(self) -> list[tuple[str, str]]:
        """There is one for each of `events`, and then one for them all."""
        return list(event_rules(Battle.of(self.scenario, self.seat.viewer)))

    @property
    def opens_on_briefing(self) -> bool:
        is_first_page = request.endpoint == "play.battle" and request.method == "GET" and not request.args
        return is_first_page and not self.battle.is_over and not browser_memory.has_read_briefing(self._briefing)

    def note_briefing_read(self) -> None:
        browser_memory.note_briefing_read(self._briefing, f"/play/{self.name}/")

    @property
    def _briefing(self) -> str:
        """Another seat has another briefing, and so has a new battle under the same name."""
        return blake2s(f"{self._cookie} {self.seat.id}".encode(), digest_size=6).hexdigest()

    @property
    def wants_tips(self) -> bool:
        """A scenario that is printed with an example of play is one for learning the game."""
        return browser_memory.wants_tips(by_default=self.scenario.example_of_play)

    def tips(self) -> list[Lesson]:
        if not self.wants_tips or self.history.last.unfinished:
            return []
        battle = cast(BattleOnMap, self.battle)
        return browser_memory.tips_to_show(battle.lessons(self.seat), f"{self._briefing}-{battle.turn}-{battle.phase}")

    @cached_property
    def has_points(self) -> bool:
        points = self.battle.scores(self.seat.viewer)
        terms = known_objectives(Battle.of(self.scenario, self.seat.viewer))
        return bool(points) and (any(points.values()) or any(term.objective.points for term in terms))

    def scores(self) -> list[Score]:
        """A battle without points shows how much each side has left."""
        if self.has_points:
            points = self.battle.scores(self.seat.viewer)
            return [Score(team, str(points[team])) for team in self.teams]
        by_team = {team: [each.health for each in self.sheets if each.team == team] for team in self.teams}
        return [
            Score(team, f"{100 * sum(each.left for each in ships) // sum(each.full for each in ships)}%", "left")
            for team, ships in by_team.items()
            if ships
        ]

    @cached_property
    def player_scores(self) -> list[PlayerScore]:
        """The seat's own come first."""
        return sorted(self.battle.player_scores(self.seat.viewer), key=lambda each: not self.is_own(each))

    def is_own(self, score: PlayerScore) -> bool:
        return bool(self.seat.player) and score.player == self.seat.viewer

    @property
    def secrets_left_out(self) -> str:
        return secrets_left_out(self.scenario, self.seat.viewer)

    def campaigns_waiting(self) -> Iterator[tuple[str, Campaign]]:
        """Gives the host the campaigns whose next battle this is."""
        for name, campaign in request_context.campaigns().items() if request_context.is_the_host() else ():
            with suppress(SheetsError):  # its own page will say what is wrong
                if campaign.battle_called(self.scenario.name) and is_next_battle(record_of(name), self.history.saved):
                    yield name, campaign

    def address(self, path: str = "", **values: Any) -> str:
        return request_context.address(f"/play/{self.name}/{path}", **values)

    @property
    def _cookie(self) -> str:
        """Each battle has its own, so that a phone keeps its side in all of them."""
        return f"{SEAT_COOKIE}{key_of(WATCHER, self.history.saved)}"

    def key_of(self, seat: Seat) -> str | None:
        return key_of(seat, self.history.saved)

    def seat_with(self, key: str) -> Seat | None:
        keys = ((seat, self.key_of(seat)) for seat in self.seats)
        return next((seat for seat, own in keys if own and secrets.compare_digest(own.encode(), key.encode())), None)

    def seats_on_offer(self) -> list[Seat]:
        """The host hands them all out, but is offered nobody else's secrets while playing."""
        if not request_context.is_the_host():
            return [self.seat] if self.seat in self.seats else []
        is_playing = self.scenario.has_secrets and side_of(self.seat.viewer) in self.scenario.teams
        return [seat for seat in self.seats if seat == self.seat or not (is_playing and seat.viewer)]

    @property
    def usual_seat(self) -> Seat:
        """A host who plays alone against the computer sees their own secrets."""
        if not request_context.is_the_host():
            return WATCHER
        captains = self.history.saved.about.get("starting_captains", {})
        sides = [seat for seat in self.seats if seat.viewer in self.scenario.teams and seat.viewer not in captains]
        if not self.scenario.has_secrets or len(sides) != 1:
            return shared_screen(self.scenario)
        players = [seat for seat in self.seats if seat.player and seat.teams == sides[0].teams]
        is_the_only_one = len(players) == 1 and sides[0].viewer not in file_owners(self.scenario)
        return players[0] if is_the_only_one else sides[0]

    @property
    def is_passed_round(self) -> bool:
        """In a browser alone, players who have secrets from each other take turns with one screen."""
        has_secrets = self.scenario.has_secrets if self.usual_seat.teams[1:] else self.scenario.has_player_secrets
        return bool(current_app.config["IN_A_BROWSER"]) and has_secrets

    def seated(self, key: str) -> ResponseReturnValue:
        """The key goes into a cookie, so that an address which is passed round the table does not carry it."""
        response, path = redirect(self.address(), 303), request_context.address("/play")
        response.set_cookie(self._cookie, key, max_age=COOKIE_SECONDS, path=path, httponly=True, samesite="Lax")
        return response

    def answer(
        self, show: Callable[["BattlePage"], Shown], then: str, order: Callable[[], PlayerOrder] | None = None
    ) -> ResponseReturnValue:
        """Shows the page, or takes the order that it sent and goes on to `then`. A refusal is shown on the page."""
        browser_memory.note_way_back()
        if request.method == "POST" or request.args:  # whoever has started to play is done with the briefing
            self.note_briefing_read()
        if request.method != "POST":
            return self._rendered(show)
        try:
            self._give((order or _sent_order)())
        except (UsageError, NotSaved) as error:
            return BattlePage(self.name)._rendered(show, error, 503 if isinstance(error, NotSaved) else 409)
        has_ended = self.open.history().battle.is_over and not self.battle.is_over
        return redirect(self.address() if has_ended else then, 303)

    def _give(self, order: PlayerOrder) -> None:
        """One page can send several different orders, so the order is part of its id."""
        page, version = request.args.get("page"), request.args.get("version", type=int)
        if not page or version is None:
            raise Refused(NOT_AN_ORDER)
        id = blake2s(json.dumps([page, as_values(order)]).encode(), digest_size=12).hexdigest()
        self.open.give(self._with_a_plan(order), self.seat, id, version, request_context.is_the_host())

    def _with_a_plan(self, order: PlayerOrder) -> PlayerOrder:
        """The computer chooses a plan when it is first given a whole side."""
        if not (self.is_on_the_map and isinstance(order, SetCaptain) and order.team in self.seat.teams):
            return order
        if order.ship or cast(BattleOnMap, self.battle).has_a_plan(order.team):
            return order
        seed = crc32(str(self.history.saved.about["seed"]).encode())
        captains = with_plans(self.scenario, {order.team: order.captain}, seed, IN_A_REPLY)
        return replace(order, captain=captains[order.team])

    def _rendered(
        self, show: Callable[["BattlePage"], Shown], refusal: Exception | None = None, status: int = 200
    ) -> Response:
        template, values = show(self)
        sending = request_context.address(request.path, page=secrets.token_hex(8), version=self.history.version)
        shared = {
            "play": self,
            "game": self.scenario.game,
            "refusal": refusal,
            "sending": sending,
            "orders": player_orders,
        }
        response = make_response(render_template(template, **shared | values), status)
        response.cache_control.no_store = True
        return response


def order_text(order: PlayerOrder) -> str:
    return json.dumps(as_values(order), separators=(",", ":"))


def _sent_order() -> PlayerOrder:
    try:
        order = from_values(json.loads(request.form.get("order", "")))
    except (ValueError, RecursionError):
        raise Refused(NOT_AN_ORDER) from None
    return Correct(order.unit, request.form.to_dict()) if isinstance(order, Correct) else order
