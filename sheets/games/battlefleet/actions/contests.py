"""`initiative`, `boarding` and `infiltration`."""

from operator import itemgetter

from sheets import limits
from sheets.actions.action import Action, Aftermath, FollowUp, Odds, Question, Result, within
from sheets.actions.inputs import Asked, titled
from sheets.dice.distribution import Distribution
from sheets.dice.sources import walk
from sheets.games.battlefleet.actions import inputs as ask
from sheets.games.battlefleet.odds.contests import boarding_odds, capture_chance, infiltration_odds
from sheets.games.battlefleet.rules import contests, numbers
from sheets.names import counted

_TROOPS = {die: name for name, die in numbers.TROOP_DIE.items()}


def _initiative(_: Asked) -> Question:
    def odds() -> Odds:
        return {
            "winner": Distribution(
                {winner: weight for winner, weight in walk(contests.initiative_roll).weights.items() if winner}
            )
        }

    def aftermath(result: Result, _: object) -> Aftermath:
        return Aftermath(f"The {result['winner'].title()}s move second and fire first this turn.")

    return Question("Initiative", lambda table: {"winner": contests.initiative(table)}, odds, aftermath)


def _boarding(asked: Asked) -> Question:
    attacker, defender, hull = asked.need(ask.ATTACKER), asked.need(ask.DEFENDER), asked.need(ask.HULL)
    boarders, casualties = asked.value(ask.BOARDERS, numbers.BOARDING_DICE), asked.value(ask.CASUALTIES, 0)
    rounds = asked.value(ask.ROUNDS, 1) or None
    fight = attacker, defender, hull, boarders, casualties

    def odds() -> Odds:
        within(boarders, limits.ODDS_BOARDERS, "boarders for odds")
        within(hull, limits.ODDS_BOARDED_HULL, "hull for the odds of boarding")
        if rounds is None:
            return {"captured": Distribution.happens(capture_chance(*fight))}
        within(rounds, limits.ODDS_ROUNDS, "rounds for odds")
        ends = boarding_odds(*fight, rounds)
        return {key: ends.map(itemgetter(index)) for index, key in enumerate(contests.Boarding._fields)}

    def aftermath(result: Result, _: object) -> Aftermath:
        marked = f"Mark {counted(result['casualties'], 'casualty', 'casualties')} in all."
        marked = marked if result["casualties"] > casualties else "No new casualties."
        if result["captured"]:
            return Aftermath(f"{marked} That is more than the hull: the ship is captured.")
        if not result["boarders"]:
            return Aftermath(f"{marked} The last boarder is dead.")
        troops = {"attacker": _TROOPS[attacker], "defender": _TROOPS[defender], "hull": hull}
        troops |= {"from": asked.get(ask.FROM), "at": asked.get(ask.AT)}
        again = FollowUp(
            "Next Game Effects", "boarding", troops | {key: result[key] for key in ("boarders", "casualties")}
        )
        return Aftermath(f"{marked} {counted(result['boarders'], 'boarder fights', 'boarders fight')} on.", [again])

    length = counted(rounds, "round") if rounds else "to the end"
    title = f"{boarders}{attacker} {_TROOPS[attacker]} against {defender} {_TROOPS[defender]}, hull\xa0{hull}, {length}"
    return Question(
        titled(asked, title), lambda table: contests.boarding(table, *fight, rounds)._asdict(), odds, aftermath
    )


def _infiltration(asked: Asked) -> Question:
    others, targets = asked.value(ask.OTHERS, 0), asked.value(ask.TARGETS, 1)

    def aftermath(result: Result, _: object) -> Aftermath:
        if not result["shut_down"]:
            return Aftermath("No ship is shut down. The Cylons may try again next turn.")
        return Aftermath(
            f"Mark {counted(result['shut_down'], 'ship')} shut down until the end of next turn, and immune afterwards."
        )

    return Question(
        titled(
            asked,
            f"{contests.infiltration_dice(others)} against {counted(targets, 'firewall')} of {numbers.FIREWALL_DICE}",
        ),
        lambda table: {"shut_down": contests.infiltration(table, others, targets)},
        lambda: {"shut_down": infiltration_odds(others, targets)},
        aftermath,
    )


INITIATIVE = Action("initiative", "Who moves second and fires first.", "", (), _initiative)
BOARDING = Action(
    "boarding",
    "Boarders fight the crew.",
    "--attacker centurions --defender marines --hull 12",
    (ask.ATTACKER, ask.DEFENDER, ask.HULL, ask.BOARDERS, ask.CASUALTIES, ask.ROUNDS, ask.FROM, ask.AT),
    _boarding,
    ask.from_ships("for_boarding"),
)
INFILTRATION = Action(
    "infiltration",
    "Cylons attack networked computers.",
    "--others 2 --targets 2",
    (ask.OTHERS, ask.TARGETS, ask.FROM, ask.AT),
    _infiltration,
    ask.from_ships("for_infiltration"),
)
