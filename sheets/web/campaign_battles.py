"""Finds a campaign for a request, and its next battle."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from flask import abort

from sheets import limits
from sheets.campaign.briefing import briefed_scenario
from sheets.campaign.events import Event
from sheets.campaign.forecast import Forecast, forecast
from sheets.campaign.record import CampaignRecord
from sheets.scenario.campaign import Campaign
from sheets.scenario.scenario import Scenario, Viewer
from sheets.web import request_context
from sheets.web.served_files import ServedFiles

_said: WeakKeyDictionary[ServedFiles, dict[str, tuple[Sequence[Event], Forecast]]] = WeakKeyDictionary()


def record_of(name: str) -> CampaignRecord:
    campaign = request_context.campaigns().get(name) or abort(404, "There is no such campaign.")
    return CampaignRecord.of(campaign, request_context.battles().folder)


def side_taken(campaign: Campaign) -> Viewer:
    """A side's link to any battle of the campaign is good for all of it."""
    viewers = (request_context.catalog().viewer_of(battle.scenario) for battle in campaign.battles)
    return next(filter(None, viewers), None)


def forecast_of(record: CampaignRecord) -> Forecast:
    """It takes a few seconds, so it is kept until the campaign or the host's files change."""
    said = _said.setdefault(request_context.catalog().files, {})
    with request_context.limiter().drawing_lock, limits.for_a_guest(False):
        if said.get(key := str(record.path), (None,))[0] != record.events:
            said[key] = record.events, forecast(record.state)
    return said[key][1]


def next_battle_of(record: CampaignRecord) -> Scenario:
    return briefed_scenario(record.state, forecast_of(record).words)
