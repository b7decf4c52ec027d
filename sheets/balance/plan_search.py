"""Lets each team in turn take its best reply to the others' plans, until none can do better.

A plan has parts, such as one for the ships and one for the squadrons. A rival differs from the plan in hand in one
part. Every rival gets a first look, and only those that might still be better get more battles.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import ceil, sqrt
from typing import NamedTuple

from sheets.balance.tally import Tally

Matchup = tuple[str, ...]
"""This has what is chosen for each part of each team's plan."""
Play = Callable[[Sequence[tuple[Matchup, range]]], Sequence[Tally]]
"""Plays the battles with these numbers for each matchup. If it plays fewer, the search ends."""

_SHORTEST_LOOK, _LONGEST_LOOK = 2, 10
_MOST_LOOKS = 200
_WORTH_FINDING = 0.03
"""A rival is dropped once it is unlikely to gain this much share."""
_DOUBTS = (0.5, 1.0, 2.0, 3.0)
"""That is judged by this many standard errors. If battles are left at the end, the dropped get another chance."""
_PROOF_AT_FIRST, _PROOF_AT_LAST = 1.3, 0.7
"""A rival must lead by this many standard errors. While battles are left, it is better to play on than to guess."""
_PROOF_TO_STAY = 0.5
"""A team goes back to the usual choice once its own leads that by less."""
_CAUTION = 5
"""Most rivals are worse than the plan in hand, so a lead must also pass this many times its variance."""
_ELSEWHERE = 0.1
"""What a rival gains against other plans is about this far from what it gains against these."""


class Part(NamedTuple):
    team: str
    choices: Sequence[str]
    """The first is the usual one."""


class Gain(NamedTuple):
    """This is the share that a rival gains, with the variance of that figure."""

    share: float
    variance: float

    def plus_errors(self, errors: float) -> float:
        return self.share + errors * sqrt(self.variance)


class Found(NamedTuple):
    chosen: Matchup
    tallies: Mapping[Matchup, Tally]
    is_a_circle: bool
    """Every plan had an answer, so each team has the one that does best against its answer."""


class PlanSearch:
    def __init__(self, parts: Sequence[Part], teams: int, play: Play, battles: int) -> None:
        """The parts are tried in the order given. It plays no more than this many battles."""
        self._parts, self._teams, self._play = parts, teams, play
        self._battles = self._left = battles
        first_looks = 2 + sum(len(part.choices) - 1 for part in parts)
        self._look = max(_SHORTEST_LOOK, min(_LONGEST_LOOK, battles // (3 * first_looks)))
        if battles < 3 * first_looks:  # so few would pick a worse plan as often as a better one
            self._left = 0
        self._first_looks: dict[Matchup, Tally] = {}
        self._tallies: dict[Matchup, Tally] = {}

    def best(self, start: Matchup) -> Found:
        """If the battles run out while a new plan has not met its answers, the last that has met them stands."""
        matchup, is_a_circle = start, False
        for doubt in _DOUBTS:
            looks = 1
            while self._left >= self._look and looks <= _MOST_LOOKS:
                found, goes_round = self._settled(matchup, looks, doubt)
                if goes_round or self._is_answered(found) or not self._is_answered(matchup):
                    matchup, is_a_circle = found, goes_round
                if not any(self._hopefuls(matchup, part, doubt) for part in range(len(self._parts))):
                    break
                looks = ceil(1.4 * looks)
        return Found(matchup, self._tallies, is_a_circle)

    def _is_answered(self, matchup: Matchup) -> bool:
        return all(self._played(rival) for part in range(len(self._parts)) for rival in self._rivals(matchup, part))

    def _settled(self, matchup: Matchup, looks: int, doubt: float) -> tuple[Matchup, bool]:
        """Takes best replies until they stop or go round in a circle, and says whether they went round."""
        path, part, unchanged = [matchup], 0, 0
        while unchanged < len(self._parts):
            reply = self._best_reply(matchup, part, looks, doubt)
            unchanged = unchanged + 1 if reply == matchup else 1
            if reply != matchup:
                if reply in path:
                    circle = path[path.index(reply) :]
                    return self._safest(circle), len(circle) > 2
                path.append(reply)
            matchup, part = reply, (part + 1) % len(self._parts)
        return matchup, False

    def _best_reply(self, matchup: Matchup, part: int, looks: int, doubt: float) -> Matchup:
        def is_behind(rival: Matchup) -> bool:
            return self._played(rival) < looks * self._look

        while rivals := list(filter(is_behind, self._hopefuls(matchup, part, doubt))):
            # Every rival is measured against the plan in hand, so that gets twice the battles.
            wanted = 2 * (max(map(self._played, rivals)) + self._look)
            own_looks = max(0, wanted - self._played(matchup)) // self._look
            if not self._look_at([*[matchup] * min(own_looks, 2), *rivals]):
                break
        gains = self._gains(matchup, part)
        better = [rival for rival, gain in gains.items() if self._is_better(rival, part, gain)]
        return max(better, key=lambda rival: gains[rival].plus_errors(-1), default=matchup)

    def _is_better(self, rival: Matchup, part: int, gain: Gain) -> bool:
        if rival[part] == self._parts[part].choices[0]:
            return gain.plus_errors(_PROOF_TO_STAY) >= 0
        proof = _PROOF_AT_LAST + (_PROOF_AT_FIRST - _PROOF_AT_LAST) * self._left / self._battles
        return gain.plus_errors(-proof) > 0 and gain.share > max(_WORTH_FINDING / 2, _CAUTION * gain.variance)

    def _hopefuls(self, matchup: Matchup, part: int, doubt: float) -> list[Matchup]:
        gains = self._gains(matchup, part)
        return [
            rival
            for rival in self._rivals(matchup, part)
            if rival not in gains
            or (gains[rival].plus_errors(doubt) > _WORTH_FINDING and not self._plays_the_same(rival, matchup))
        ]

    def _plays_the_same(self, rival: Matchup, matchup: Matchup) -> bool:
        """With the same dice, a plan that changes no order gives the very same battles."""
        return self._look == _LONGEST_LOOK and self._first_looks[rival] == self._first_looks[matchup]

    def _safest(self, circle: Sequence[Matchup]) -> Matchup:
        """Each team takes the plan that holds up best once another team has answered it."""
        safest = list(circle[0])
        for team in dict.fromkeys(part.team for part in self._parts):
            own = [index for index, part in enumerate(self._parts) if part.team == team]
            steps = zip([circle[-1], *circle], circle, strict=False)
            answered = [now for before, now in steps if all(before[index] == now[index] for index in own)]
            shares = {each: self._tallies[each].share(team, self._teams) for each in answered or circle}
            best = max(shares, key=shares.__getitem__)
            for index in own:
                safest[index] = best[index]
        return tuple(safest)

    def _rivals(self, matchup: Matchup, part: int) -> Iterator[Matchup]:
        return (_changed(matchup, part, choice) for choice in self._parts[part].choices if choice != matchup[part])

    def _gains(self, matchup: Matchup, part: int) -> dict[Matchup, Gain]:
        """Gives the gain of each rival that has been played. The same change in other matchups counts a little."""
        gains = {}
        for rival in self._rivals(matchup, part):
            if here := self._gain(matchup, part, rival[part]):
                others = (each for each in self._tallies if each != matchup and each[part] == matchup[part])
                if seen := [gain for each in others if (gain := self._gain(each, part, rival[part]))]:
                    here = _combined([here, _as_a_hint(_combined(seen), here)])
                gains[rival] = here
        return gains

    def _gain(self, matchup: Matchup, part: int, choice: str) -> Gain | None:
        old, new = self._tallies.get(matchup), self._tallies.get(_changed(matchup, part, choice))
        if not (old and new):
            return None
        team = self._parts[part].team
        gain = new.share(team, self._teams) - old.share(team, self._teams)
        return Gain(gain, self._variance(old, team) + self._variance(new, team))

    def _variance(self, tally: Tally, team: str) -> float:
        """It counts one more win and one more loss, so that a few battles that all went one way prove little."""
        wins, draws, battles = tally.winners[team] + 1, tally.winners[None], tally.battles + 2
        mean, mean_square = (wins + draws / self._teams) / battles, (wins + draws / self._teams**2) / battles
        return (mean_square - mean**2) / tally.battles

    def _played(self, matchup: Matchup) -> int:
        return self._tallies[matchup].battles if matchup in self._tallies else 0

    def _look_at(self, matchups: Sequence[Matchup]) -> bool:
        """Plays one more look for each, as far as the battles last. It says whether it played any."""
        matchups = matchups[: self._left // self._look]
        if not matchups:
            return False
        starts = [self._played(each) + self._look * matchups[:at].count(each) for at, each in enumerate(matchups)]
        looks = [(each, range(start, start + self._look)) for each, start in zip(matchups, starts, strict=True)]
        self._left -= self._look * len(looks)
        for matchup, tally in zip(matchups, self._play(looks), strict=True):
            if tally.battles < self._look:
                self._left = 0
                continue
            self._first_looks.setdefault(matchup, tally)
            self._tallies[matchup] = self._tallies.get(matchup, Tally()) + tally
        return True


def _changed(matchup: Matchup, part: int, choice: str) -> Matchup:
    return (*matchup[:part], choice, *matchup[part + 1 :])


def _as_a_hint(elsewhere: Gain, here: Gain) -> Gain:
    """It counts for less if it differs by more than luck explains, as when a plan is good only as an answer."""
    unexplained = (here.share - elsewhere.share) ** 2 - 4 * (here.variance + elsewhere.variance)
    return Gain(elsewhere.share, elsewhere.variance + max(_ELSEWHERE**2, unexplained))


def _combined(gains: Sequence[Gain]) -> Gain:
    """The surer a figure is, the more it counts."""
    weight = sum(1 / gain.variance for gain in gains)
    return Gain(sum(gain.share / gain.variance for gain in gains) / weight, 1 / weight)
