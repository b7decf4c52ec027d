"""Measures how fair the bundled battles and campaign are, and how strong the captains are, for the manual's tables."""

import json
import subprocess
import sys
from tempfile import TemporaryDirectory

from benchmarks.against_habits import habits_gain_little
from benchmarks.matches import BATTLES
from benchmarks.timing import SHEETS
from sheets.games.battlefleet.captains.veteran.plans import USUAL_PLAN

MIRRORS = ("destroyer", "cylon-battleship", "monitor", "basestar", "star-carrier", "galactica", "pegasus")
MATCHES = {("veteran", "random"): 0.95, ("veteran", "cards"): 0.6, ("cards", "random"): 0.85}
SETTINGS = (("cards-easier", "cards"), ("cards-harder", "cards"))
MOST_ACCIDENTS = 0.01


def balance(*arguments):
    command = [SHEETS, "balance", *arguments, "--seed", "1", "--for", "referee", "--json"]
    return json.loads(subprocess.run(command, check=True, capture_output=True, text=True).stdout)


def bundled_battle(name, answer):
    colonial, draws = answer["shares"]["Colonial"], answer["draws"] / answer["battles"]
    interval = f"{colonial['low']:.0%} to {colonial['high']:.0%}"
    plans = " | ".join(f"`{each['chosen']}`" for each in answer["plans"].values())
    print(f"| `{name}` | {colonial['share']:.0%} | {interval} | {draws:.0%} | {answer['mean_turns']:.1f} | {plans} |")
    return 0.4 <= colonial["share"] <= 0.6 and draws < 0.2


def bundled_campaign():
    """It runs in an empty folder, where the campaign has no results."""
    command = [SHEETS, "campaign", "long-retreat", "simulate", "--runs", "500", "--seed", "1", "--json"]
    with TemporaryDirectory() as folder:
        answer = json.loads(subprocess.run(command, check=True, capture_output=True, text=True, cwd=folder).stdout)
    wins = [each / answer["runs"] for each in answer["wins"].values()]
    comebacks = [won / answer["lost_the_first_battle"][side] for side, won in answer["won_after_losing_it"].items()]
    print(f"| `long-retreat` | {' | '.join(f'{share:.0%}' for share in (*wins, *comebacks))} |", flush=True)
    return all(0.4 <= share <= 0.6 for share in wins) and min(comebacks) >= 0.25


def _with_its_usual_plan(captain):
    return f"veteran:{USUAL_PLAN.name}" if captain == "veteran" else captain


def mirror_match(ship):
    """The veteran keeps to its usual plan, and the fleets change edges at random.

    Any way off the map counts as an accident, even with the bridge out.
    """
    ship_name = f"battlefleet/{ship}"
    captains = (
        f"--captain blue={_with_its_usual_plan(blue)} --captain red={red}" for blue, red in (*MATCHES, *SETTINGS)
    )
    answers = [balance(ship_name, "--against", ship_name, "--battles", "300", *each.split()) for each in captains]
    shares = [answer["shares"]["Blue"]["share"] for answer in answers]
    accidents = max(answer["ships"][0]["fates"]["left the map"] for answer in answers[:2])
    print(f"| `{ship}` | {' | '.join(f'{share:.1%}' for share in shares)} | {accidents:.1%} |", flush=True)
    return accidents < MOST_ACCIDENTS and all(
        share >= least for share, least in zip(shares, MATCHES.values(), strict=False)
    )


if __name__ == "__main__":
    answers = {name: balance(name) for name in BATTLES}
    verdicts = [check(*each) for check in (bundled_battle, habits_gain_little) for each in answers.items()]
    verdicts += [bundled_campaign(), *map(mirror_match, MIRRORS)]
    sys.exit(None if all(verdicts) else "A figure misses its target.")
