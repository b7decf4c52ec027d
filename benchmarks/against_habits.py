"""Measures what simple habits gain over the share that `balance` reports, against the plan that it chose."""

from benchmarks.habits import HABITS, with_habit
from benchmarks.matches import TEAMS, share
from sheets.games.battlefleet.captains.by_name import captain_named

MOST_GAIN = 0.08
FIRST_LOOK, BATTLES = 150, 1000
WORTH_MORE = -0.05
"""After a first look, a habit this far behind is over three standard errors short of gaining too much."""


def habits_gain_little(battle, answer):
    """The answer is that of `balance --json`. The figure for a habit comes from other battles than its first look."""
    captains = {team: captain_named(f"veteran:{answer['plans'][team]['chosen']}") for team in TEAMS}
    verdicts = []
    for team, opponent in (TEAMS, TEAMS[::-1]):

        def gain(habit, battles, seed, team=team, opponent=opponent):
            played = share(battle, team, with_habit(habit, captains[team]), captains[opponent], battles, seed)
            return played - answer["shares"][team]["share"]

        has_squadrons = any("+" in plan for plan in answer["plans"][team]["tried"])
        first = {habit: gain(habit, FIRST_LOOK, 1) for habit in HABITS if has_squadrons or "fighter" not in habit}
        likely = [habit for habit in first if first[habit] > WORTH_MORE or first[habit] == max(first.values())]
        most, best = max((gain(habit, BATTLES, 2), habit) for habit in likely)
        print(f"| `{battle}` | {team} | {best} | {100 * most:+.0f} |", flush=True)
        verdicts.append(most <= MOST_GAIN)
    return all(verdicts)
