"""`damage-report`."""

from sheets.actions.action import Action, Aftermath, Odds, Question, Result
from sheets.actions.inputs import Asked, titled
from sheets.dice.distribution import Distribution
from sheets.games.cortex import odds
from sheets.games.cortex.actions import actors
from sheets.games.cortex.actions import inputs as ask
from sheets.games.cortex.rules.numbers import SYSTEMS
from sheets.games.cortex.rules.report import band_of, damage_report
from sheets.games.cortex.rules.steps import NO_DICE, written
from sheets.games.cortex.rules.tests import Actor
from sheets.games.cortex.rules.texts import RULES
from sheets.names import counted, listed


def _damage_report(asked: Asked) -> Question:
    life, wounds = asked.need(ask.LIFE), asked.need(ask.WOUNDS)
    band = band_of(life, wounds)
    endurance = asked.need(ask.ENDURANCE) if band.difficulty else NO_DICE

    def chances() -> Odds:
        failed = odds.throws(Actor(endurance)).map(lambda thrown: not thrown.meets(band.difficulty or 0))
        return {"band": Distribution.certain(band), "failed": failed}

    def aftermath(result: Result, _: object) -> Aftermath:
        systems = [f"{SYSTEMS[each]} ({each.title()})" for each in result["systems"]]
        return Aftermath(
            RULES.say(band, "failed" if result["failed"] else "result", hit=listed(systems or [""], "and"))
        )

    test = (
        f"; Endurance {written(endurance)} against {actors.difficulty_named(band.difficulty)}"
        if band.difficulty
        else ""
    )
    return Question(
        titled(asked, f"{counted(wounds, 'Wound')} on {counted(life, 'Life Point')} is {band}{test}"),
        lambda table: damage_report(table, life, wounds, endurance)._asdict(),
        chances,
        aftermath,
        labels={"failed": "Endurance fails"},
    )


DAMAGE_REPORT = Action(
    "damage-report",
    "What a ship's Wounds do to its systems.",
    "--at mk1-basestar --wounds 13",
    (
        *(ask.LIFE, ask.WOUNDS, ask.ENDURANCE),
        *(ask.AT, ask.FROM),
    ),
    _damage_report,
    ask.from_ships("for_report"),
)
