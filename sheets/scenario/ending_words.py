"""Words the endings that all games share."""

from sheets.names import sentence
from sheets.sides import side_does, the_side

NOT_OVER = "The battle is not over."


def result_because(winner: str | None, why: str) -> str:
    return f"{sentence(side_does(winner, 'win')) if winner else 'The battle is a draw'}, because {why}."


def ended_by_hand(winner: str | None, gave_up: str | None) -> str:
    return result_because(winner, f"{the_side(gave_up)} gave up" if gave_up else "the players agreed on that result")
