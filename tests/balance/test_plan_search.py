"""The search for plans, on made-up games whose odds are known."""

from collections import Counter
from random import Random

import pytest

from sheets.balance.plan_search import Part, PlanSearch
from sheets.balance.tally import Tally

SHIPS = ["usual", "close", "far", "still"]
DUEL = [Part("A", SHIPS), Part("B", SHIPS)]


def search(odds, parts=DUEL, battles=800, seed=0, teams="AB"):
    """`odds` gives the weights of the teams' wins in a matchup. It also gives the battles that each one got."""
    played = Counter()

    def play(looks):
        tallies = []
        for matchup, numbers in looks:
            played[matchup] += len(numbers)
            chance = Random(f"{seed} {matchup} {numbers}")
            winners = Counter(chance.choices(teams, odds(*matchup), k=len(numbers)))
            tallies.append(Tally(winners, Counter([chance.random()])))
        return tallies

    found = PlanSearch(parts, len(teams), play, battles).best(tuple(part.choices[0] for part in parts))
    return found, played


def duel(shares, otherwise):
    return lambda *matchup: (shares.get(matchup, otherwise), 1 - shares.get(matchup, otherwise))


def test_each_side_finds_the_better_parts_of_its_plan():
    def odds(a, b, fighters):
        share = 0.3 + {"close": 0.25, "still": -0.1}.get(a, 0) - 0.15 * (b == "far") + 0.25 * (fighters == "guard")
        return share, 1 - share

    parts = [*DUEL, Part("A", ["", "strike", "guard"])]
    chosen = Counter(search(odds, parts, seed=seed)[0].chosen for seed in range(20))
    assert chosen["close", "far", "guard"] >= 17


def test_a_plan_that_is_good_only_as_an_answer_is_found():
    shares = {("usual", each): 0.8 for each in SHIPS} | {("usual", "close"): 0.15, ("far", "close"): 0.5}
    shares |= {("far", "far"): 0.8, ("far", "still"): 0.8, ("far", "usual"): 0.7}
    assert search(duel(shares, 0.1))[0].chosen == ("far", "close")


def test_a_poor_plan_is_dropped_early_and_a_close_one_gets_the_battles():
    _, played = search(duel({("usual",): 0.6, ("close",): 0.6}, 0.05), DUEL[:1])
    assert max(played["far",], played["still",]) <= 20
    assert played["close",] >= 100


def test_the_usual_plan_stays_when_the_others_are_a_little_worse():
    chosen = Counter(search(duel({("usual",): 0.5}, 0.45), DUEL[:1], seed=seed)[0].chosen for seed in range(20))
    assert chosen["usual",] >= 17


def test_a_plan_that_changes_nothing_gets_one_look():
    def play(looks):
        return [Tally(Counter(A=5, B=5)) for _ in looks]

    found = PlanSearch(DUEL, 2, play, 800).best(("usual", "usual"))
    assert (found.chosen, sum(each.battles for each in found.tallies.values())) == (("usual", "usual"), 80)


def test_in_a_circle_it_takes_the_plans_that_do_best_against_their_answers():
    parts = [Part("A", ["x", "y"]), Part("B", ["x", "y"])]
    shares = {("x", "x"): 0.95, ("x", "y"): 0.05, ("y", "y"): 0.6, ("y", "x"): 0.45}
    found, _ = search(duel(shares, 0), parts, battles=3000)
    assert (found.chosen, found.is_a_circle) == (("y", "y"), True)


def test_a_search_that_is_cut_short_leaves_no_side_with_a_plan_that_has_just_been_answered():
    def odds(a, b, fighters):
        share = (0.42 if a == "still" else 0.95) if fighters == "strike" else 0.5 + 0.08 * (a == "still")
        return share, 1 - share

    parts = [*DUEL, Part("B", ["", "strike"])]
    runs = [search(odds, parts, battles, seed)[0].chosen for battles in range(300, 900, 100) for seed in range(25)]
    assert max(odds(*chosen)[0] for chosen in runs) < 0.6


def test_each_of_three_teams_plays_for_itself():
    best = {"A": "close", "B": "usual", "C": "far"}

    def odds(*matchup):
        return [4 if plan == best[team] else 1 for team, plan in zip(best, matchup, strict=True)]

    assert search(odds, [Part(team, SHIPS) for team in best], teams="ABC")[0].chosen == tuple(best.values())


@pytest.mark.parametrize("battles", [0, 1, 23, 24, 57, 333])
def test_it_keeps_to_its_battles(battles):
    played = search(duel({}, 0.5), battles=battles)[1].total()
    assert played <= battles
    assert bool(played) == (battles >= 24)


def test_it_ends_when_its_battles_are_cut_short():
    calls = []

    def play(looks):
        calls.append(looks)
        return [Tally() for _ in looks]

    assert PlanSearch(DUEL, 2, play, 800).best(("usual", "usual")).chosen == ("usual", "usual")
    assert len(calls) == 1
