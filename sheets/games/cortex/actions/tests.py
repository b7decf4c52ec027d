"""`test`, `contest` and `clash`."""

from functools import cache

from sheets.actions.action import Action, Aftermath, Odds, Question, Result, by_key
from sheets.actions.inputs import Asked, titled
from sheets.games.cortex import odds
from sheets.games.cortex.actions import actors
from sheets.games.cortex.actions import inputs as ask
from sheets.games.cortex.rules import tests
from sheets.names import counted


def _test(asked: Asked) -> Question:
    (actor, rolls), difficulty = actors.actor(asked), asked.need(ask.DIFFICULTY)

    def aftermath(result: Result, _: object) -> Aftermath:
        if result["botch"]:
            return Aftermath("A botch: it fails, whatever the total.")
        verdict = (
            "An extraordinary success" if result["extraordinary"] else "A success" if result["success"] else "A failure"
        )
        return Aftermath(f"{verdict}: {result['total']} against {difficulty}.")

    return Question(
        titled(asked, f"{rolls} against {actors.difficulty_named(difficulty)}"),
        lambda table: tests.take_test(table, actor, difficulty)._asdict(),
        lambda: by_key(odds.throws(actor).map(lambda thrown: tests.judged(thrown, difficulty))),
        aftermath,
        asked.value(ask.NOTES, []),
    )


def _contest(asked: Asked) -> Question:
    (actor, rolls), (opponent, against) = actors.actor(asked), actors.opponent(asked)
    margins = cache(lambda: odds.margins(actor, opponent))

    def aftermath(result: Result, _: object) -> Aftermath:
        margin = result["margin"]
        return Aftermath(f"{'Won' if margin > 0 else 'Lost'} by {abs(margin)}." if margin else "A tie.")

    return Question(
        titled(asked, f"{rolls} against {against}"),
        lambda table: {"margin": tests.contest(table, actor, opponent)},
        lambda: {"margin": margins()},
        aftermath,
        asked.value(ask.NOTES, []),
        lambda: {
            "wins": margins().chance(lambda margin: margin > 0),
            "ties": margins().chance(lambda margin: not margin),
        },
    )


def _clash(asked: Asked) -> Question:
    (leader, rolls), (enemy, against) = actors.actor(asked), actors.opponent(asked)

    def chances() -> Odds:
        return {"kills": odds.wins_by(leader, enemy), "losses": odds.wins_by(enemy, leader._replace(plot_points=0))}

    def aftermath(result: Result, _: object) -> Aftermath:
        kills = counted(result["kills"], "enemy craft is", "enemy craft are")
        return Aftermath(f"{kills} damaged or down, and {result['losses']} of the leader's.")

    return Question(
        titled(asked, f"{rolls} against {against}"),
        lambda table: tests.clash(table, leader, enemy)._asdict(),
        chances,
        aftermath,
        asked.value(ask.NOTES, []),
    )


TEST = Action(
    "test",
    "Attribute and skill against a difficulty.",
    "--attribute d8 --skill d6 --difficulty average",
    (*ask.ACTOR, ask.DIFFICULTY, ask.FROM, ask.CREW, ask.WOUNDS, ask.AT),
    _test,
    ask.from_ships("for_test"),
)
CONTEST = Action(
    "contest",
    "One roll against another, as for initiative.",
    "--from commander --at mk1-basestar",
    (*ask.ACTOR, ask.AGAINST, *ask.NAMED),
    _contest,
    ask.from_ships("for_contest"),
)
CLASH = Action(
    "clash",
    "Massed fighters, by their leaders' rolls.",
    "--from viper --crew cag --at early-raider",
    (*ask.ACTOR, ask.AGAINST, *ask.NAMED),
    _clash,
    ask.from_ships("for_clash"),
)
