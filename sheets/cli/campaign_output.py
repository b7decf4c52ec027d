"""Says how a campaign stands, and what the computer makes of it, in words and in JSON."""

from collections.abc import Iterable, Iterator
from typing import Any

from sheets.actions.wrapping import wrapped
from sheets.balance.verdict import percent
from sheets.campaign import spending, story
from sheets.campaign.forecast import why_not_played
from sheets.campaign.next_battle import next_scenario
from sheets.campaign.record import CampaignRecord
from sheets.campaign.saved_battles import battles_under_way
from sheets.campaign.ships import FleetShip
from sheets.campaign.simulation import Outlook
from sheets.campaign.state import CampaignState
from sheets.names import counted, listed, sentence, shell_path, shown_path
from sheets.saved_battles.folder import BattleFolder
from sheets.scenario.scenario import Viewer
from sheets.sides import side_does


def wrapped_lines(sentences: Iterable[str], indent: str = "") -> list[str]:
    return [line for each in sentences for line in wrapped(each, f"{indent}  ", indent)]


def status_lines(record: CampaignRecord, viewer: Viewer, name: str) -> Iterator[str]:
    """`name` is the campaign's, as a command takes it."""
    history = record.history.seen_by(viewer)
    state = history.state
    yield f"{state.campaign.name}. {story.standing(state)}"
    yield from wrapped_lines((f"{each.title}: {each.outcome}" for each in story.story(history) if each.outcome), "  ")
    yield from wrapped_lines([story.handicap_words(state.handicap)]) if state.handicap else ()
    for team in state.campaign.teams:
        may_spend = state.campaign.has_points and state.fought and not state.is_over
        yield f"\n{team} fleet" + (f", with {counted(state.points[team], 'point')} to spend" if may_spend else "")
        for ship in state.roster(team):
            yield from wrapped_lines([f"{ship.name}: {story.state_of(ship)}."], "  ")
            yield from wrapped_lines(_prices(ship), "    ") if may_spend and not ship.lost_in else ()
        for ship in spending.replaceable(state, team) if may_spend else ():
            yield f"  A replacement for {ship.name} costs {spending.replacement_of(state, ship).price}."
        yield from wrapped_lines(spending.rough_prices(state, team), "  ") if may_spend else ()
    yield ""
    yield from (f"{what + ':':35}sheets {command}" for what, command in _next_steps(record, state, name))
    yield (
        f"\nThe results are saved in {shown_path(record.path)}."
        if record.events
        else f"\nThere are no results in {shown_path(record.path)} yet."
    )
    if earlier := len(record.saved.earlier_runs):
        yield f"That file also keeps {counted(earlier, 'earlier run')}, which the companion can print."
    if state.campaign.has_secrets and not viewer:
        yield "Ships that have stayed hidden are left out. Add --for SIDE to include one side's."
    yield story.OUR_RULES


def _prices(ship: FleetShip) -> list[str]:
    prices = [f"{loss} for {spending.repair_of(ship, loss, loss.lost).price}" for loss in ship.losses if loss.lost]
    return [f"Repairs: {', '.join(prices)}."] if prices else []


def _next_steps(record: CampaignRecord, seen: CampaignState, name: str) -> Iterator[tuple[str, str]]:
    state, folder = record.state, BattleFolder()
    if not state.is_over:
        if state.fought:
            yield "Repair a ship", f"campaign {name} repair SHIP WHAT [N]"
        if any(spending.replaceable(seen, team) for team in state.campaign.teams):
            yield "Replace a ship", f"campaign {name} replace SHIP"
    if state.handicap:
        yield "Take back the handicap", f"campaign {name} handicap off"
    elif state.fought and not (state.is_over or state.forfeit() or why_not_played(next_scenario(state))):
        yield "Even out a lopsided battle", f"campaign {name} handicap"
    if state.forfeit():
        yield "With no ship for the next battle", f"campaign {name} forfeit"
    elif saved := next(iter(battles_under_way(record, folder)), None):
        yield "Go on with the saved battle", f"play {name}"
        yield (
            "When it is over, record it",
            f"campaign {name} result {shell_path(shown_path(folder.path_of(saved.name)))}",
        )
        yield "Or fill in a result from paper", f"campaign {name} form"
    elif not state.is_over:
        yield "Print the next battle's kit", f"kit {name}"
        yield "Or play it on phones", f"play {name}"
        yield "Afterwards, record a saved battle", f"campaign {name} result FILE.battle"
        yield "Or fill in a result from paper", f"campaign {name} form"
    else:
        yield "Start it again", f"campaign {name} restart"
    yield "Print the roster and the log", f"campaign {name} print"


def status_json(record: CampaignRecord, viewer: Viewer) -> dict[str, Any]:
    state = record.history.seen_by(viewer).state
    return {
        "name": state.campaign.name,
        "battles": [{"name": each.battle, "winner": each.winner, "forfeit": each.is_forfeit} for each in state.fought],
        "next": None if state.is_over else state.next_battle().name,
        "handicap": story.handicap_words(state.handicap) or None,
        "winner": state.winner,
        "points": dict(state.points) if state.campaign.has_points else None,
        "ships": [
            {
                "name": ship.name,
                "side": ship.team,
                "lost_in": ship.lost_in or None,
                "captured_in": ship.captured_in or None,
                "losses": dict(ship.lost),
                "battles": ship.battles,
                "kills": list(ship.kills),
                "captures": list(ship.captures),
            }
            for team in state.campaign.teams
            for ship in state.roster(team)
        ],
    }


def outlook_json(state: CampaignState, outlook: Outlook, seed: int) -> dict[str, Any]:
    teams = state.campaign.teams
    comebacks = {team: outlook.after_losing_the_first(team) for team in teams}
    return {
        "runs": len(outlook.runs),
        "seed": seed,
        "wins": {team: outlook.winners[team] for team in teams},
        "stalemates": outlook.winners[None],
        "lost_the_first_battle": {team: behind for team, (_, behind) in comebacks.items()},
        "won_after_losing_it": {team: won for team, (won, _) in comebacks.items()},
        "battles": [
            {"name": name, "wins": {team: winners[team] for team in teams}, "draws": winners[None]}
            for name, winners in outlook.battles().items()
        ],
    }


def outlook_lines(state: CampaignState, outlook: Outlook, seed: int) -> Iterator[str]:
    teams, runs = state.campaign.teams, len(outlook.runs)
    shares = [f"{side_does(team, 'win')} {percent(outlook.winners[team] / runs)}" for team in teams]
    yield f"{sentence(listed(shares, 'and'))} of the campaigns. Stalemates are {percent(outlook.winners[None] / runs)}."
    for team in () if state.fought else teams:
        won, behind = outlook.after_losing_the_first(team)
        if behind:
            share = f"{percent(won / behind)} ({won:,} of {behind:,})"
            yield f"After losing the first battle, {side_does(team, 'win')} {share}."
    width = max(len(battle.name) for battle in state.campaign.battles)
    yield f"\n{'Battle':{width}}  Played" + "".join(f"  {each:>8}" for each in (*teams, "Draw"))
    for name, winners in outlook.battles().items():
        figures = (
            f"  {percent(winners[team] / winners.total()):>{max(8, len(team or ''))}}" for team in (*teams, None)
        )
        yield f"{name:{width}}  {winners.total():6,}{''.join(figures)}"
    start = "from where it now stands" if state.fought else "from its start"
    yield f"\nThe computer played it {counted(runs, 'time')} {start}, and spent the points. Seed: {seed}."
