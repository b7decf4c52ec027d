"""Words what helps a group to choose a battle: how many players it suits, how long it is and what it teaches."""

from sheets.names import counted
from sheets.scenario.scenario import Scenario

_HOUR = 60


def players_and_length(scenario: Scenario) -> str:
    """Gives words like '3 to 5 players, about 2 hours', or none if the file does not say."""
    return ", ".join(filter(None, [_players(scenario.players), _length(scenario.minutes)]))


def what_it_teaches(scenario: Scenario) -> str:
    return f"Teaches {scenario.teaches.removesuffix('.')}." if scenario.teaches else ""


def _players(players: str | None) -> str:
    """Anything that does not end in a number is the author's own phrase."""
    if not players or not players.rstrip("+")[-1:].isdecimal():
        return players or ""
    return f"{players} {'player' if players == '1' else 'players'}"


def _length(minutes: int | None) -> str:
    if not minutes:
        return ""
    if minutes < 2 * _HOUR and minutes != _HOUR:
        return f"about {minutes} minutes"
    hours, half = divmod(round(2 * minutes / _HOUR), 2)
    return f"about {hours}.5 hours" if half else f"about {counted(hours, 'hour')}"
