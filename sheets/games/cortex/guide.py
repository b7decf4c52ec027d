"""The Cortex forms and the order of a round, for the table companion."""

from sheets.actions.forms import FormLayout, FormPrompt, GuidePhase
from sheets.games.cortex.actions import inputs as ask
from sheets.games.cortex.rules.numbers import Attribute
from sheets.games.cortex.rules.texts import RULES

_FIGHTS, _ANY = ("ship", "unit"), ("ship", "unit", "crew")
_CREW = FormPrompt(ask.CREW, "With the skill of", kinds=("crew",))
_SHIFTS = (
    FormPrompt(ask.STEPS, picks=range(-2, 3), default="0"),
    FormPrompt(ask.PLOT_POINTS, picks=range(5), default="0"),
)
_JAMMER = FormPrompt(ask.FROM, "Jammer", kinds=("ship", "crew"))


def _between(actor: str, opponent: str, kinds: tuple[str, ...]) -> list[FormPrompt]:
    return [FormPrompt(ask.FROM, actor, kinds=kinds), FormPrompt(ask.AT, opponent, kinds=kinds)]


def _form(title: str, prompts: list[FormPrompt]) -> FormLayout:
    """For an action of one party, perhaps against another."""
    of_actor = (ask.ATTRIBUTE, ask.SKILL, ask.CREW, ask.WOUNDS, ask.WEAPON, ask.DAMAGE, ask.POINT_DEFENSE, ask.SCALE)
    shifts = (ask.STEPS, ask.SKILL_STEPS, ask.PLOT_POINTS)
    of_opponent = (ask.AGAINST, ask.TARGET_WOUNDS, ask.ARMOR, ask.TARGET_SCALE)
    return FormLayout(
        title, prompts, {ask.FROM: of_actor + shifts, ask.AT: of_opponent}, {ask.TARGET_WOUNDS: ask.WOUNDS}
    )


FORMS = {
    "test": _form(
        "Test",
        [
            FormPrompt(ask.FROM, "Who", kinds=_ANY),
            _CREW,
            FormPrompt(ask.ATTRIBUTE, picks=Attribute),
            FormPrompt(ask.SKILL),
            FormPrompt(ask.DIFFICULTY, default="average"),
            *_SHIFTS,
        ],
    ),
    "contest": _form("Contest", [*_between("Who", "Opponent", _ANY), *_SHIFTS]),
    "attack": _form(
        "Attack",
        [
            *_between("Attacker", "Target", _FIGHTS),
            FormPrompt(ask.WEAPON, weapon_of=ask.FROM),
            FormPrompt(ask.WOUNDS, "Attacker’s Wounds"),
            FormPrompt(ask.TARGET_WOUNDS, "Target’s Wounds"),
            FormPrompt(ask.AGAINST, "Defense", {"": "The usual", "dodge": "Dodge", "point-defense": "Point defense"}),
            *_SHIFTS,
            _CREW,
        ],
    ),
    "clash": _form("Clash", [*_between("Leader", "Enemy", _FIGHTS), _CREW, *_SHIFTS]),
    "jam-fire": _form("Jam fire", [_JAMMER, FormPrompt(ask.AT, "Firing", kinds=_FIGHTS), _CREW, *_SHIFTS]),
    "jam-guidance": _form("Jam guidance", [_JAMMER, FormPrompt(ask.AT, "Raider", kinds=_FIGHTS), _CREW, *_SHIFTS]),
    "jam-comms": _form("Jam comms", [_JAMMER, _CREW, *_SHIFTS]),
    "damage-report": FormLayout(
        "Damage report",
        [FormPrompt(ask.AT, "Ship", kinds=("ship",)), FormPrompt(ask.WOUNDS, "Wounds in all", range(1, 30))],
        {ask.AT: (ask.LIFE, ask.WOUNDS, ask.ENDURANCE)},
    ),
}
PLOT_FORMS: dict[str, FormLayout] = {}

_AT_HAND = (
    (["command-initiative", "zoom"], ["contest"]),
    (["lent-step", "plot-points"], ["test"]),
    (["jamming", "jam-fire", "jam-guidance", "jam-comms", "jamming-risk"], ["jam-fire", "jam-guidance", "jam-comms"]),
    (["nested-rounds", "clash", "massed-units", "half-strength"], ["clash", "attack"]),
    (["gunnery", "attack", "point-defense"], ["attack"]),
    (["damage-report", "systems", "stun"], ["damage-report"]),
)
TURN = [GuidePhase(name, *at_hand) for (name, _), at_hand in zip(RULES.phases("round"), _AT_HAND, strict=True)]
