"""The Cortex forms and the order of a round, for the table companion."""

from sheets.actions.guide import Form, Phase, Prompt
from sheets.games.cortex.actions import inputs as ask
from sheets.games.cortex.rules.numbers import Attribute
from sheets.games.cortex.rules.texts import RULES

_FIGHTS, _ANY = ("ship", "unit"), ("ship", "unit", "crew")
_CREW = Prompt(ask.CREW, "With the skill of", kinds=("crew",))
_SHIFTS = Prompt(ask.STEPS, picks=range(-2, 3), default="0"), Prompt(ask.PLOT_POINTS, picks=range(5), default="0")
_JAMMER = Prompt(ask.FROM, "Jammer", kinds=("ship", "crew"))


def _between(actor: str, opponent: str, kinds: tuple[str, ...]) -> list[Prompt]:
    return [Prompt(ask.FROM, actor, kinds=kinds), Prompt(ask.AT, opponent, kinds=kinds)]


FORMS = {
    "test": Form(
        "Test",
        [
            Prompt(ask.FROM, "Who", kinds=_ANY),
            _CREW,
            Prompt(ask.ATTRIBUTE, picks=Attribute),
            Prompt(ask.SKILL),
            Prompt(ask.DIFFICULTY, default="average"),
            *_SHIFTS,
        ],
    ),
    "contest": Form("Contest", [*_between("Who", "Opponent", _ANY), *_SHIFTS]),
    "attack": Form(
        "Attack",
        [
            *_between("Attacker", "Target", _FIGHTS),
            Prompt(ask.WEAPON, weapon_of=ask.FROM),
            Prompt(ask.WOUNDS, "Attacker’s Wounds", is_of_a_ship=True),
            Prompt(ask.TARGET_WOUNDS, "Target’s Wounds", is_of_a_ship=True),
            Prompt(ask.AGAINST, "Defense", {"": "The usual", "dodge": "Dodge", "point-defense": "Point defense"}),
            *_SHIFTS,
            _CREW,
        ],
    ),
    "clash": Form("Clash", [*_between("Leader", "Enemy", _FIGHTS), _CREW, *_SHIFTS]),
    "jam-fire": Form("Jam fire", [_JAMMER, Prompt(ask.AT, "Firing", kinds=_FIGHTS), _CREW, *_SHIFTS]),
    "jam-guidance": Form("Jam guidance", [_JAMMER, Prompt(ask.AT, "Raider", kinds=_FIGHTS), _CREW, *_SHIFTS]),
    "jam-comms": Form("Jam comms", [_JAMMER, _CREW, *_SHIFTS]),
    "damage-report": Form(
        "Damage report",
        [Prompt(ask.AT, "Ship", kinds=("ship",)), Prompt(ask.WOUNDS, "Wounds in all", range(1, 30), is_of_a_ship=True)],
    ),
}
PLOT_FORMS: dict[str, Form] = {}

_AT_HAND = (
    (["command-initiative", "zoom"], ["contest"]),
    (["lent-step", "plot-points"], ["test"]),
    (["jamming", "jam-fire", "jam-guidance", "jam-comms", "jamming-risk"], ["jam-fire", "jam-guidance", "jam-comms"]),
    (["nested-rounds", "clash", "massed-units", "half-strength"], ["clash", "attack"]),
    (["gunnery", "attack", "point-defense"], ["attack"]),
    (["damage-report", "systems", "stun"], ["damage-report"]),
)
TURN = [Phase(name, *at_hand) for (name, _), at_hand in zip(RULES.phases("round"), _AT_HAND, strict=True)]
