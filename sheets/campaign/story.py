"""Puts a campaign into words: what an event changes, and the story so far."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from sheets.campaign.events import Forfeit, Handicap, RecordedResult, Repair, Replacement, ShipResult, Spending
from sheets.campaign.history import History
from sheets.campaign.ships import FleetShip
from sheets.campaign.state import CampaignState
from sheets.fate import Fate
from sheets.names import counted, listed, sentence
from sheets.scenario.campaign import Campaign
from sheets.scenario.losses import Loss, Written
from sheets.scenario.scenario import Viewer
from sheets.sides import side_does, the_side

OUR_RULES = "The campaign rules are our own, and no part of the game."
SPENT_TOO_LATE = (
    "The next battle has been started already, and its result will not count if you repair or replace its ships now."
)
HANDICAP_TOO_LATE = "The next battle has been started already, and must be started again if its handicap changes."
AS_A_HANDICAP = "As a handicap,"
GOES_BACK_TO_THE_OLD_RUN = "The campaign was started again, and nothing has been recorded since."


class Chapter(NamedTuple):
    title: str
    outcome: str
    lines: list[str]
    spending: list[str]


def amount_of(loss: Loss, number: int) -> str:
    return f"{loss.amount(number)} ({loss.about})" if loss.about else loss.amount(number)


def damage_of(ship: FleetShip) -> str:
    lost = [str(loss) for loss in ship.losses if loss.lost]
    return f"down {listed(lost, 'and')}" if lost else "undamaged"


def state_of(ship: FleetShip) -> str:
    if ship.lost_in:
        return f"Lost in {ship.lost_in}"
    damage = sentence(damage_of(ship))
    return f"Captured in {ship.captured_in}. {damage}" if ship.captured_in else damage


def handicap_words(handicap: Handicap | None, lead: str = AS_A_HANDICAP) -> str:
    """Gives one sentence, or nothing for no handicap."""
    if not handicap:
        return ""
    team = handicap.team
    length = f"{counted(abs(handicap.turns), 'turn')} {'longer' if handicap.turns > 0 else 'shorter'}"
    ships = {"escort": handicap.escorts, "fighter squadron": handicap.squadrons}
    borrowed = [counted(number, noun) for noun, number in ships.items() if number]
    parts = {
        f"{side_does(team, 'start')} with a score {handicap.score} higher than usual": handicap.score,
        f"the battle is {length}, to help {the_side(team)}": handicap.turns,
        f"{side_does(team, 'borrow')} {listed(borrowed, 'and') if borrowed else ''} for this battle": len(borrowed),
    }
    return f"{lead} {listed((words for words, number in parts.items() if number), 'and')}."


def standing(state: CampaignState) -> str:
    """Gives one sentence."""
    if state.is_over:
        return f"{sentence(_ending(state))}."
    return f"Next is battle {state.number}, {state.next_battle().name}."


def what_follows(state: CampaignState) -> str:
    """Tells where each outcome of the next battle leads."""
    if state.is_over:
        return ""
    if forfeit := state.forfeit():
        return f"Unless a ship is replaced, it must be forfeited. {_chapter(state, forfeit).outcome}"
    campaign, battle = state.campaign, state.next_battle()
    outcomes: dict[str, list[str]] = {}
    for winner in (*campaign.teams, None):
        then = replace(state, next=campaign.after(battle, winner))
        leads_to = _ending(then) if then.is_over else f"{then.next_battle().name} follows"
        leads_to = "that side wins the campaign" if winner and then.winner == winner else leads_to
        outcomes.setdefault(leads_to, []).append(side_does(winner, "win") if winner else "it is a draw")
    if len(outcomes) == 1:
        return f"Whoever wins, {next(iter(outcomes))}."
    both = [side_does(team, "win") for team in campaign.teams]
    return " ".join(
        f"If {'either side wins' if causes == both else listed(causes)}, {text}." for text, causes in outcomes.items()
    )


def _ending(state: CampaignState) -> str:
    return f"{side_does(state.winner, 'win')} the campaign" if state.winner else "the campaign ends in stalemate"


def rules(campaign: Campaign) -> list[tuple[str, str]]:
    """Gives each rule's name and text."""
    budgets = listed((f"{side_does(fleet.team, 'get')} {fleet.budget} points" for fleet in campaign.fleets), "and")
    spending = (
        f"After each battle {budgets}, and can save them up. A repair costs the points that it adds to the ship, "
        "and at least 1. A new ship costs its full points, and takes the place of one that was lost or captured."
        if campaign.has_points
        else "This game has no points, so the players agree on any repairs and replacements."
    )
    conventions = campaign.battles[0].scenario.conventions
    return [
        ("Damage", f"A ship starts each battle as the last one left it. {conventions.between_battles}".strip()),
        (
            "Losses",
            "A ship that is destroyed, or leaves the map without escaping, is lost. "
            "A side with no ship for a battle must replace one, or forfeit that battle.",
        ),
        (
            "Prizes",
            "A captured ship gets a new crew, loses the craft that it carried, and joins its captors in every later "
            "battle.",
        ),
        ("Repairs", spending),
    ]


def last_change(history: History, viewer: Viewer) -> list[str]:
    """Tells all that the last event does, for players to check. It gives nothing if that is a secret from them."""
    if not history.events:
        return []
    seen, until_then = history.seen_by(viewer), History(history.events[:-1], history.states[:-1]).seen_by(viewer)
    if len(seen.events) == len(until_then.events):
        return []
    event, (before, after) = seen.events[-1], seen.states[-2:]
    if isinstance(event, Handicap):
        return [f"Battle {before.number}, {event.battle}: {handicap_words(event)}"]
    if isinstance(event, Spending):
        left = [f"That leaves {counted(after.points[event.team], 'point')}."] if before.campaign.has_points else []
        return [_spent(before, event), *left]
    chapter = _chapter(before, event)
    lines = [f"{chapter.title}: {chapter.outcome}", *chapter.lines]
    if after.campaign.has_points and not after.is_over:
        budgets = (f"{points} for {the_side(team)}" for team, points in after.points.items())
        lines.append(f"The points to spend are {listed(budgets, 'and')}.")
    return [*lines, standing(after)]


def story(history: History) -> list[Chapter]:
    """All that a side spends between two battles is told together."""
    chapters: list[Chapter] = []
    steps = zip(history.events, history.states, strict=False)
    told = (each for each in steps if not isinstance(each[0], Handicap))  # a battle's own chapter tells of that
    for is_spending, alike in groupby(told, lambda each: isinstance(each[0], Spending)):
        events, states = zip(*alike, strict=True)
        if not is_spending:
            chapters += map(_chapter, states, events)
            continue
        chapters = chapters or [Chapter("Before the first battle", "", [], [])]
        for team in dict.fromkeys(event.team for event in events):
            items = tuple(item for event in events if event.team == team for item in event.items)
            chapters[-1].spending.append(_spent(states[-1], Spending(team, items)))
    return chapters


def _chapter(before: CampaignState, event: RecordedResult | Forfeit) -> Chapter:
    title, winner = f"Battle {before.number}, {event.battle}", event.winner and before.team_named(event.winner)
    outcome = sentence(side_does(winner, "win")) if winner else "It is a draw"
    if isinstance(event, RecordedResult):
        said = filter(None, [handicap_words(before.handicap), _ended(event.notes)])
        return Chapter(title, f"{outcome}.", [*said, *_ship_lines(before, event)], [])
    whose = f" of {the_side(before.enemy_of(winner))}" if winner else ""
    return Chapter(title, f"{outcome}, since no ship{whose} is left for it.", [], [])


def _ended(notes: str) -> str:
    return f"{notes}." if notes[-1:].isalnum() else notes


def _ship_lines(before: CampaignState, result: RecordedResult) -> Iterator[str]:
    lines = {each.name: _what_happened(before, each) for each in result.ships}
    yield from filter(None, lines.values())
    if unchanged := [name for name, line in lines.items() if not line]:
        yield f"{listed(unchanged, 'and')} {'come' if unchanged[1:] else 'comes'} through with no new damage."


def _losses(ship: FleetShip, named: Iterable[str]) -> list[Loss]:
    """The story may tell of something that has since been repaired, and then taken out of the design."""
    gone = dict.fromkeys(name for name in (*ship.lost, *named) if name not in (loss.name for loss in ship.losses))
    return [*ship.losses, *(Loss(name, ship.lost.get(name, 0), 0, "", Written.IN_LIST) for name in gone)]


def _what_happened(before: CampaignState, result: ShipResult) -> str:
    ship = before.ship_named(result.name)
    if result.fate is Fate.WRECKED:
        return f"{ship.name} is destroyed by {result.by}." if result.by else f"{ship.name} is lost."
    differences = [(loss, result.losses.get(loss.name, 0) - loss.lost) for loss in _losses(ship, result.losses)]
    parts = ["stays hidden"] if result.stayed_hidden else [] if ship.is_known else ["is revealed"]
    if result.fate is Fate.CAPTURED:
        parts.append(f"is captured{f' by {result.by}' if result.by else ''} for {the_side(before.enemy_of(ship.team))}")
    if worse := [amount_of(loss, more) for loss, more in differences if more > 0]:
        parts.append(f"loses {listed(worse, 'and')}")
    if better := [amount_of(loss, -more) for loss, more in differences if more < 0]:
        parts.append(f"gets back {listed(better, 'and')}")
    return f"{ship.name} {', and '.join(parts)}." if parts else ""


def _spent(before: CampaignState, spending: Spending) -> str:
    by_ship: dict[str, dict[str, int]] = {}
    for repair in (item for item in spending.items if isinstance(item, Repair)):
        amounts = by_ship.setdefault(repair.ship, {})
        amounts[repair.loss] = amounts.get(repair.loss, 0) + repair.amount
    lines = [f"{item.name} replaces {item.ship}." for item in spending.items if isinstance(item, Replacement)]
    for name, amounts in by_ship.items():
        mended = (
            amount_of(loss, amounts[loss.name])
            for loss in _losses(before.ship_named(name), amounts)
            if loss.name in amounts
        )
        lines.append(f"{name} gets back {listed(mended, 'and')}.")
    price = f"{sentence(side_does(spending.team, 'spend'))} {counted(spending.price, 'point')}."
    return " ".join([price, *lines] if spending.price else lines)
