"""Works out what many battles say about a scenario. It keeps no secret."""

from collections.abc import Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from sheets.balance.advice import PlanStudy, SidePlans
from sheets.balance.left_out import VICTORY, left_out
from sheets.balance.tally import Tally
from sheets.fate import Fate
from sheets.names import counted, listed, sentence
from sheets.scenario.battle import Battle
from sheets.sides import side_does, side_title, the_side

_Z_95 = 1.96
FAIR_MARGIN = 0.2
"""A fair share is within this part of an even one, which is 40 to 60% for two sides."""
_ONE_SIDED = 0.8
_MANY_DRAWS, _NEARLY_ALL_DRAWS = 0.3, 0.9


class Share(NamedTuple):
    """This is a team's share of the battles, with the draws split evenly, and its 95% interval."""

    team: str
    captain: str
    wins: int
    share: float
    low: float
    high: float


class ShipOutlook(NamedTuple):
    name: str
    side: str
    chances: Mapping[Fate, float]

    @property
    def survives(self) -> float:
        return self.chances[Fate.SURVIVED] + self.chances[Fate.ESCAPED]


class Balance(NamedTuple):
    battle: Battle
    battles: int
    seed: int
    shares: Sequence[Share]
    draws: int
    turns: Mapping[int, int]
    """This counts the battles that ended in each turn."""
    last_turn: int
    ships: Sequence[ShipOutlook]
    damage: Sequence[tuple[str | None, str, float]]
    """This is the hull in an average battle that a team, or nobody, took with each kind of weapon."""
    left_out: Sequence[str]
    plans: Mapping[str, SidePlans]
    advice: Sequence[str]
    player_points: Mapping[str, float]
    """Each player who has an objective scores this in an average battle."""

    @classmethod
    def of(
        cls,
        battle: Battle,
        tally: Tally,
        captains: Mapping[str, str],
        seed: int,
        last_turn: int,
        study: PlanStudy | None = None,
    ) -> "Balance":
        scenario, battles, draws = battle.scenario, tally.battles, tally.winners[None]
        shares = []
        for team in scenario.teams:
            share = tally.share(team, len(scenario.teams))
            shares.append(Share(team, captains[team], tally.winners[team], share, *interval(share, battles)))
        ships = [
            ShipOutlook(
                piece.design.name,
                side_title(piece.design.side),
                {fate: tally.fates[piece.tag, fate] / battles for fate in Fate},
            )
            for piece in battle.pieces
            if any(tally.fates[piece.tag, fate] for fate in Fate)
        ]
        order = [*scenario.teams, None]
        by_team = sorted(tally.damage.items(), key=lambda each: (order.index(each[0][0]), -each[1], each[0][1]))
        damage = [(team, source, hull / battles) for (team, source), hull in by_team]
        turns = dict(sorted(tally.turns.items()))
        plans, advice = (study.by_side(tally), study.advice(tally)) if study else ({}, [])
        scoring = {scenario.player_named(each.player) for each in scenario.objectives}
        means = {str(each): tally.player_points[each] / battles for each in scenario.named_players if each in scoring}
        unplayed = left_out(battle)
        return cls(
            battle, battles, seed, shares, draws, turns, last_turn, ships, damage, unplayed, plans, advice, means
        )

    @property
    def fair_range(self) -> tuple[float, float]:
        even = 1 / len(self.shares)
        return even * (1 - FAIR_MARGIN), even * (1 + FAIR_MARGIN)

    @property
    def verdict(self) -> str:
        draws, (least, most) = self.draws / self.battles, self.fair_range
        best = max(self.shares, key=lambda each: each.share)
        if draws >= _NEARLY_ALL_DRAWS and self.battles >= 10:
            return "This battle nearly always ends in a draw, so neither side can expect to win it."
        if all(least <= each.low and each.high <= most for each in self.shares):
            verdict = "This battle is fair."
        elif best.low >= _ONE_SIDED:
            verdict = f"This battle is one-sided: {side_does(best.team, 'win')} most of the time."
        elif any(each.low > most or each.high < least for each in self.shares):
            verdict = f"This battle favours {the_side(best.team)}."
        elif best.high - best.low > most - least:
            verdict = "That is too few battles to tell whether this one is fair."
        elif all(least <= each.share <= most for each in self.shares):
            edge = f", with a small edge for {the_side(best.team)}" if best.low > 1 / len(self.shares) else ""
            verdict = f"This battle is probably fair{edge}."
        else:
            verdict = f"This battle probably favours {the_side(best.team)}. More battles would make that sure."
        return f"{verdict} It often ends in a draw." if draws >= _MANY_DRAWS and self.battles >= 10 else verdict

    @property
    def mean_turns(self) -> float:
        return sum(turn * number for turn, number in self.turns.items()) / self.battles

    @property
    def length(self) -> str:
        ended = [turn for turn in self.turns if _is_in_the_middle(self.turns, turn)]
        span = f"in turn {ended[0]}" if len(ended) == 1 else f"in turns {ended[0]} to {ended[-1]}"
        length = f"A battle lasts {self.mean_turns:.1f} turns on average, and most end {span}."
        if not self.battle.scenario.turns and (stopped := self.turns.get(self.last_turn)):
            battles = counted(stopped, "battle")
            length += f" There is no last turn, so the computer stopped {battles} after turn {self.last_turn}."
        return length

    @property
    def players_note(self) -> str | None:
        means = [f"{player}\xa0{points:.1f}" for player, points in self.player_points.items()]
        return f"The players’ own points in an average battle are {listed(means, 'and')}." if means else None

    @property
    def left_out_note(self) -> str | None:
        if not self.left_out:
            return None
        note = f"These rules are only text, so they were left out: {listed(self.left_out, 'and')}."
        if VICTORY in self.left_out and not self.battle.scenario.side_objectives:
            note += (
                " The last side with a capital ship won instead. To play other terms, give the scenario 'objectives'."
            )
        return note

    @property
    def who_played(self) -> str:
        captains = {each.captain for each in self.shares}
        if len(captains) == 1:
            who = f"{captains.pop()} on {'both sides' if len(self.shares) == 2 else 'every side'}"
        else:
            who = listed((f"{each.captain} for {the_side(each.team)}" for each in self.shares), "and")
        return sentence(f"computer captains played {counted(self.battles, 'battle')}, not people: {who}.")


def interval(share: float, battles: int) -> tuple[float, float]:
    """Gives Wilson's 95% interval. Draws make a share a little surer than this says."""
    spread = _Z_95**2 / battles
    middle, half = share + spread / 2, sqrt(spread * share * (1 - share) + spread**2 / 4)
    return max(0.0, (middle - half) / (1 + spread)), min(1.0, (middle + half) / (1 + spread))


def _is_in_the_middle(turns: Mapping[int, int], turn: int) -> bool:
    """Leaves out the shortest tenth of the battles, and the longest."""
    tenth = sum(turns.values()) / 10
    up_to = sum(number for each, number in turns.items() if each <= turn)
    from_here = sum(number for each, number in turns.items() if each >= turn)
    return up_to > tenth and from_here > tenth


def percent(share: float) -> str:
    """What happened only rarely is never rounded to never, or what nearly always did to always."""
    if 0 < share < 0.005 or 0.995 <= share < 1:
        return "<1%" if share < 0.5 else ">99%"
    return f"{share:.0%}"
