"""Measures what simple habits gain over the share that `balance` reports, against the plan that it chose."""

from math import sqrt

from benchmarks.habits import HABITS, with_habit
from benchmarks.matches import TEAMS, share
from sheets.games.battlefleet.captains.by_name import captain_named

MOST_GAIN = 0.08
LOOKS = (60, 190, 750)
"""A habit gets the next of these sets of battles while it may still be gaining too much."""
DOUBT = 2.3
"""That is judged by this many standard errors."""


def gain_of(habit, battle, team, answer):
    """Gives the share that it gains, and the number of battles that it played."""
    captains = {each: captain_named(f"veteran:{answer['plans'][each]['chosen']}") for each in TEAMS}
    captain = with_habit(habit, captains.pop(team))
    won = played = 0
    for seed, battles in enumerate(LOOKS):
        won, played = won + battles * share(battle, team, captain, *captains.values(), battles, seed), played + battles
        gain = won / played - answer["shares"][team]["share"]
        if gain + DOUBT * 0.5 / sqrt(played) < MOST_GAIN:
            break
    return gain, played


def habits_gain_little(battle, answer):
    """The answer is that of `balance --json`."""
    verdicts = []
    for team in TEAMS:
        has_squadrons = any("+" in plan for plan in answer["plans"][team]["tried"])
        gains = {each: gain_of(each, battle, team, answer) for each in HABITS if has_squadrons or "fighter" not in each}
        best = max(gains, key=gains.get)
        most, played = gains[best]
        print(f"| `{battle}` | {team} | {best} | {100 * most:+.0f} | {played:,} |", flush=True)
        verdicts.append(most <= MOST_GAIN)
    return all(verdicts)
