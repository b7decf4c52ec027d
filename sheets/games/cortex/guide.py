"""Gives the table companion the Cortex forms and the order of a round."""

from collections.abc import Callable

from sheets.actions.forms import FormLayout, FormPrompt, GuidePhase, WeaponChoice, is_a
from sheets.actions.inputs import Arguments
from sheets.games.cortex.actions import inputs as ask
from sheets.games.cortex.model.base import Character, CortexDesign
from sheets.games.cortex.model.crew import Crew
from sheets.games.cortex.model.massed_units import Unit
from sheets.games.cortex.model.ships import Ship
from sheets.games.cortex.rules.numbers import Attribute
from sheets.games.cortex.rules.texts import RULES
from sheets.scenario.battle import ShipInPlay


def _is_in_the_fight(party: ShipInPlay) -> bool:
    return isinstance(party.design, CortexDesign) and not party.design.is_out(party.condition.damage)


def _fights(party: ShipInPlay) -> bool:
    return is_a(Ship, Unit)(party) and _is_in_the_fight(party)


def _is_armed(party: ShipInPlay) -> bool:
    return isinstance(party.design, Ship | Unit) and bool(party.design.weapon_lines) and _is_in_the_fight(party)


def _can_command(party: ShipInPlay) -> bool:
    return _is_in_the_fight(party) and (
        not isinstance(party.design, Character) or bool(party.design.initiative_attribute())
    )


def _can_jam(party: ShipInPlay) -> bool:
    return is_a(Ship, Crew)(party) and _is_in_the_fight(party)


def _weapons(arguments: Arguments) -> list[WeaponChoice]:
    """Against massed fighters, point defense comes first."""
    attacker, target = arguments.ship_in_play(ask.FROM), arguments.ship_in_play(ask.AT)
    lines = attacker.design.weapon_lines if attacker else []
    lines = [line for line in lines if (line.number, 0) not in attacker.condition.shots_left]
    if target and isinstance(target.design, Unit) and target.design.craft:
        lines.sort(key=lambda line: not line.point_defense)
    return [
        WeaponChoice([line.number], line.name or "Its own die", f"{line.damage} · {line.range or line.scale}")
        for line in lines
    ]


def _between(actor: str, opponent: str, can_act: Callable[[ShipInPlay], bool]) -> list[FormPrompt]:
    return [FormPrompt(ask.FROM, actor, can_act=can_act), FormPrompt(ask.AT, opponent, can_act=can_act)]


def _form(title: str, prompts: list[FormPrompt]) -> FormLayout:
    """Lays out an action of one party, perhaps against another."""
    of_roll = (ask.ATTRIBUTE, ask.SKILL, ask.WEAPON, ask.DAMAGE, ask.POINT_DEFENSE, ask.SCALE)
    shifts = (ask.STEPS, ask.SKILL_STEPS, ask.PLOT_POINTS)
    of_opponent = (ask.AGAINST, ask.TARGET_WOUNDS, ask.ARMOR, ask.TARGET_SCALE)
    return FormLayout(
        title,
        prompts,
        {ask.FROM: (ask.CREW, ask.WOUNDS, *of_roll, *shifts), ask.AT: of_opponent},
        {ask.TARGET_WOUNDS: ask.WOUNDS},
        action_values=(*of_roll, *shifts, ask.AGAINST),
    )


_CREW = FormPrompt(ask.CREW, "With the skill of", can_act=is_a(Crew))
_SHIFTS = (
    FormPrompt(ask.STEPS, picks=range(-2, 3), default="0"),
    FormPrompt(ask.PLOT_POINTS, picks=range(5), default="0"),
)
_JAMMER = FormPrompt(ask.FROM, "Jammer", can_act=_can_jam)
_ANY_TARGET = FormPrompt(ask.AT, can_act=_is_in_the_fight, is_folded=True)

FORMS = {
    "test": _form(
        "Test",
        [
            FormPrompt(ask.FROM, "Who", can_act=_is_in_the_fight),
            _CREW,
            FormPrompt(ask.ATTRIBUTE, picks=Attribute),
            FormPrompt(ask.SKILL),
            FormPrompt(ask.DIFFICULTY, default="average"),
            *_SHIFTS,
            _ANY_TARGET,
        ],
    ),
    "contest": _form("Contest", [*_between("Who", "Opponent", _can_command), *_SHIFTS, _CREW._replace(is_folded=True)]),
    "attack": _form(
        "Attack",
        [
            FormPrompt(ask.FROM, "Attacker", can_act=_is_armed),
            FormPrompt(ask.AT, "Target", can_act=_fights),
            FormPrompt(ask.WEAPON, weapons=_weapons),
            FormPrompt(ask.WOUNDS, "Attacker’s Wounds"),
            FormPrompt(ask.TARGET_WOUNDS, "Target’s Wounds"),
            FormPrompt(ask.AGAINST, "Defense", {"": "The usual", "dodge": "Dodge", "point-defense": "Point defense"}),
            *_SHIFTS,
            _CREW,
        ],
    ),
    "clash": _form("Clash", [*_between("Leader", "Enemy", _fights), _CREW, *_SHIFTS]),
    "jam-fire": _form("Jam fire", [_JAMMER, FormPrompt(ask.AT, "Firing", can_act=_is_armed), _CREW, *_SHIFTS]),
    "jam-guidance": _form("Jam guidance", [_JAMMER, FormPrompt(ask.AT, "Raider", can_act=_fights), _CREW, *_SHIFTS]),
    "jam-comms": _form("Jam comms", [_JAMMER, _CREW, *_SHIFTS, _ANY_TARGET]),
    "damage-report": FormLayout(
        "Damage report",
        [
            FormPrompt(ask.AT, "Ship", can_act=is_a(Ship)),
            FormPrompt(ask.WOUNDS, "Wounds in all", range(1, 30)),
            FormPrompt(ask.FROM, can_act=is_a(Ship), is_folded=True),
        ],
        {ask.AT: (ask.LIFE, ask.WOUNDS, ask.ENDURANCE)},
    ),
}
PLOT_FORMS: dict[str, FormLayout] = {}

_NAMES = [name for name, _ in RULES.phases("round")]
TURN = [
    GuidePhase(
        _NAMES[0],
        rules=["command-initiative", "zoom", "scenes"],
        actions=["contest"],
        mentions="initiative move close band",
    ),
    GuidePhase(_NAMES[1], rules=["lent-step", "plot-points"], actions=["test"], mentions="lend lent plot"),
    GuidePhase(
        _NAMES[2],
        rules=["jamming", "jam-fire", "jam-guidance", "jam-comms", "jamming-risk"],
        actions=["jam-fire", "jam-guidance", "jam-comms"],
        mentions="jam jammer",
    ),
    GuidePhase(
        _NAMES[3],
        rules=["nested-rounds", "clash", "massed-units", "half-strength"],
        actions=["clash", "attack"],
        mentions="fighter craft squadron launch",
    ),
    GuidePhase(
        _NAMES[4],
        rules=["gunnery", "attack", "point-defense"],
        actions=["attack"],
        mentions="attack fire shoot weapon salvo",
    ),
    GuidePhase(
        _NAMES[5],
        rules=["damage-report", "systems", "stun"],
        actions=["damage-report"],
        mentions="damage wound stun endurance",
    ),
]

TABLES_TITLE = "Tables and rules"
