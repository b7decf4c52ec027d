"""Decides who can be told a scenario's secrets, and which designs would give them away."""

import re
from collections.abc import Callable, Iterable, Sequence

from sheets.errors import FileLocation, UsageError
from sheets.files.named_entry import NamedEntry, with_all_used
from sheets.names import did_you_mean, fold, listed, quoted
from sheets.scenario.design import Design
from sheets.scenario.player import Player
from sheets.scenario.scenario import REFEREE, Scenario, Viewer
from sheets.sides import side_key, side_title

NOT_A_SCENARIO = "--for picks a side in a scenario, but you did not name a scenario."
_UNNAMED_SIDE, _UNNAMED_PLAYER = "Hidden side", "Hidden player"
_USUAL_ENEMIES = ("Colonial", "Cylon")


def known_sides(scenario: Scenario) -> list[str]:
    """Lists the sides that everyone knows to be in the battle. The very name of any other is a secret."""
    in_sight = {fold(force.side_title) for force in scenario.forces_seen_by(None)}
    public_text = _public_text(scenario)

    def is_known(side: str) -> bool:
        is_the_missing_enemy = side in _USUAL_ENEMIES and len(in_sight) < 2
        return fold(side) in in_sight or _is_mentioned(side, public_text) or is_the_missing_enemy

    return list(filter(is_known, scenario.sides))


def _public_text(scenario: Scenario) -> str:
    texts = [scenario.name, scenario.briefing, scenario.victory, scenario.notes]
    texts += [rule.text for rule in scenario.rules_seen_by(None)]
    return fold(" ".join(filter(None, texts)))


def _is_mentioned(name: str, text: str) -> bool:
    return bool(re.search(rf"(?<![^\W_]){re.escape(fold(name))}s?(?![^\W_])", text))


def secret_holders(scenario: Scenario) -> dict[str, str]:
    """Maps each side that no other commands, each of `player_holders` and the referee to a name that all may know."""
    sides = [side for side in scenario.teams if fold(side) != fold(REFEREE)]
    return _public_names(sides, known_sides(scenario), _UNNAMED_SIDE) | player_holders(scenario) | {REFEREE: REFEREE}


def player_holders(scenario: Scenario) -> dict[str, str]:
    """If one player has a secret, every player is treated as if they had, so that nobody can tell who it is."""
    if not scenario.has_player_secrets:
        return {}
    players = [each for each in scenario.named_players if not scenario.is_a_side_or_referee(each)]
    in_sight, text = {fold(force.player or "") for force in scenario.forces_seen_by(None)}, _public_text(scenario)
    known = [each for each in players if fold(each) in in_sight or _is_mentioned(each, text)]
    return _public_names(players, known, _UNNAMED_PLAYER)


def _public_names(holders: Sequence[str], known: Sequence[str], unnamed: str) -> dict[str, str]:
    names = {holder: holder for holder in holders if holder in known}
    unknown = [holder for holder in holders if holder not in known]
    for number, holder in enumerate(unknown, 1):
        names[holder] = f"{unnamed} {number}" if len(unknown) > 1 else unnamed
    return names


def file_owners(scenario: Scenario) -> dict[str, str]:
    """These holders get a file and a link. A side needs none if its forces all have players, who see what it sees."""
    holders = secret_holders(scenario)

    def is_shared_out(team: str) -> bool:
        forces = [force for force in scenario.forces if scenario.team_of[side_key(force.side_title)] == team]
        judged = [force for force in forces if not force.hidden] or forces  # or the file would tell of a hidden one
        players = (scenario.player_named(force.player) for force in judged)
        return all(player and player in holders and not scenario.is_a_side_or_referee(player) for player in players)

    return {
        holder: name for holder, name in holders.items() if not (holder in scenario.teams and is_shared_out(holder))
    }


def addressee(holder: str) -> str:
    """Gives words to follow 'for', like 'the Cylon side'."""
    if isinstance(holder, Player):
        return str(holder)
    if holder.startswith((_UNNAMED_SIDE, _UNNAMED_PLAYER)):
        return f"the {holder.lower()}" if holder in (_UNNAMED_SIDE, _UNNAMED_PLAYER) else holder.lower()
    return "the referee" if holder == REFEREE else f"the {holder} side"


def viewer_named(scenario: Scenario, typed: str | None, option: str = "--for", or_referee: bool = True) -> Viewer:
    """Unless `or_referee`, only a side will do. Where no player has a secret, a player stands for their side."""
    if typed is None:
        return None
    team = scenario.team_of.get(side_key(typed), side_title(typed))
    for viewer, public_name in secret_holders(scenario).items():
        is_named = fold(team) in (fold(viewer), fold(public_name), fold(public_name.replace(" side", "")))
        if is_named and (or_referee or viewer in scenario.teams):
            return viewer
    if or_referee and (player := scenario.player_named(typed)):
        return player.team
    players = list(player_holders(scenario).values()) if or_referee else []
    choices = [*known_sides(scenario), *players, *(["referee"] if or_referee else [])]
    unknown = "No side or player is called" if players else "No force is on the side"
    advice = f"{did_you_mean(typed, choices)} Choose from {listed(choices)}."
    raise UsageError(f"{option}: {unknown} {quoted(typed)}.{advice}")


def check_is_for_the_referee(viewer: Viewer, scenarios: Iterable[Scenario]) -> None:
    """Every figure from battles that the computer plays depends on the hidden forces in them."""
    if viewer != REFEREE and any(scenario.has_secrets for scenario in scenarios):
        raise UsageError("These figures would give secrets away. If you may know them all, add --for referee.")


def secret_designs(
    entries: Sequence[NamedEntry],
    viewer_of: Callable[[Scenario], Viewer] = lambda _: None,
    also_hidden: Iterable[Design] = (),
) -> set[FileLocation]:
    """Gives the places of those designs among the entries that only forces out of the viewer's sight use."""
    hidden = list(also_hidden)
    seen: list[Design] = []
    for scenario in (entry for entry in entries if isinstance(entry, Scenario)):
        viewer = viewer_of(scenario)
        for force in scenario.forces:
            (seen if scenario.lets_see(viewer, force.secret_of) else hidden).append(force.ship)
    designs, used = [entry for entry in entries if isinstance(entry, Design)], _places(hidden)
    names = {design.folded_name for design in designs if design.place() in used}
    candidates = {design.place() for design in designs if design.folded_name in names}  # with any copies of their files
    seen += [design for design in designs if design.place() not in candidates]
    return candidates - _places(seen) if candidates else set()


def _places(designs: Iterable[Design]) -> set[FileLocation]:
    return {each.place() for each in with_all_used(designs)}
