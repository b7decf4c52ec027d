"""Puts the players' own objectives into words, as far as the viewer may know them."""

from collections.abc import Iterator, Sequence

from sheets.scenario.battle import Battle
from sheets.scenario.objective_words import in_points, point_lines, what_counts
from sheets.scenario.player import Player
from sheets.scenario.team_objectives import TeamObjective, player_objectives, team_objectives

YOUR_OWN = "Your own points"
_MEANING = "The side’s result comes first, and the players of a side then compare their own points."
_WHOEVER_DOES_IT = "Harm to an enemy counts whoever does it."
_MAY_BE_SECRET = "Any player may also have secret objectives."

Ways = dict[Player, list[str]]


def player_terms(battle: Battle) -> str:
    """Gives paragraphs, written as `victory_terms` is."""
    return "\n\n".join(filter(None, [*_lists(_ways_to_score(battle)), _meaning(battle)]))


def secret_player_terms(battle: Battle) -> str:
    public = _ways_to_score(Battle.of(battle.scenario))
    ways = {
        player: secret
        for player, lines in _ways_to_score(battle).items()
        if (secret := [line for line in lines if line not in public.get(player, ())])
    }
    return "\n\n".join([*_lists(ways), _meaning(battle)]) if ways else ""


def player_goals(battle: Battle) -> Iterator[tuple[str, str]]:
    """Yields headings with their text."""
    for player, lines in _ways_to_score(battle).items():
        text = "\n".join(f"- {in_points(line)}" for line in lines)
        if player == battle.viewer:
            yield YOUR_OWN, text.replace(f"of {player}’s", "of yours")
        else:
            yield f"{player}’s own points", text
    yield "What a player’s points mean", _meaning(battle)


def _lists(ways: Ways) -> Iterator[str]:
    for player, lines in ways.items():
        yield "\n".join([f"{player}’s own points:", *(f"- {line}" for line in lines)])


def _ways_to_score(battle: Battle) -> Ways:
    scenario, terms = battle.scenario, player_objectives(battle)
    ways = {
        player: [line for term in _terms_of(player, terms, battle) for line in _lines(term, player, battle)]
        for player in scenario.named_players
    }
    return {player: lines for player, lines in ways.items() if lines}


def _terms_of(player: Player, terms: Sequence[TeamObjective], battle: Battle) -> list[TeamObjective]:
    return [term for term in terms if battle.scenario.player_named(term.objective.player) == player]


def _lines(term: TeamObjective, player: Player, battle: Battle) -> Iterator[str]:
    for line in point_lines(term, battle.scenario):
        own = line.replace("friendly ship", f"ship of {player}’s")
        own = own.replace("a capital ship’s bow", f"the bow of a capital ship of {player}’s")
        yield f"{own} (secret)" if term.objective.hidden else own


def _meaning(battle: Battle) -> str:
    """It says the same to everyone who has no secret objective, whatever the others have."""
    scenario, stated = battle.scenario, [term.objective for term in player_objectives(battle)]
    may_be_secret = scenario.has_player_secrets and "objectives" not in scenario.conventions.unused
    if not (stated or may_be_secret):
        return ""
    is_about_enemies = any(objective.goal.is_about_enemies for objective in stated)
    of_sides = [term.objective for term in team_objectives(battle)]
    sentences = [_MEANING, _WHOEVER_DOES_IT if is_about_enemies else ""]
    sentences += [each for each in what_counts([*of_sides, *stated]) if each not in what_counts(of_sides)]
    return " ".join(filter(None, [*sentences, _MAY_BE_SECRET if may_be_secret else ""]))
