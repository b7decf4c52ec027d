"""Battlefleet's forms and its turn, for the table companion."""

from collections.abc import Callable
from typing import Any

from sheets.actions.forms import FormLayout, FormPrompt, GuidePhase
from sheets.games.battlefleet.actions import inputs as ask
from sheets.games.battlefleet.rules.criticals import Critical
from sheets.games.battlefleet.rules.numbers import BOARDING_DICE, START_VELOCITY
from sheets.games.battlefleet.rules.texts import RULES
from sheets.games.battlefleet.rules.turn import PHASES
from sheets.hexes.facings import HOURS

_CAPITAL, _FIGHTER, _ORDNANCE = ("capital",), ("fighter",), ("missile", "torpedo")
_ANY = _CAPITAL + _FIGHTER + _ORDNANCE


def _from(kinds: tuple[str, ...], label: str = "Attacker", having: Callable[[Any], object] = bool) -> FormPrompt:
    return FormPrompt(ask.FROM, label, kinds=kinds, having=having)


def _armed(test: Callable[[Any], object]) -> Callable[[Any], bool]:
    return lambda ship: ship.KIND in _ORDNANCE or any(map(test, ship.weapons))


def _at(kinds: tuple[str, ...] = _CAPITAL, label: str = "Target") -> FormPrompt:
    return FormPrompt(ask.AT, label, kinds=kinds)


_GUNSHIP = _from(_CAPITAL, having=_armed(lambda weapon: weapon.to_hit))
_WEAPON = FormPrompt(ask.WEAPON, weapon_of=ask.FROM)
_RANGE = FormPrompt(ask.RANGE, picks=range(1, 24))
_CRITICALS = {each.value: RULES.name(each.rule) for each in Critical if each <= Critical.FIRE}
_CHOOSE = FormPrompt(ask.CHOOSE, "Critical to try for", {"": "The usual"} | _CRITICALS, has_no_others=True)
_NETWORK = FormPrompt(ask.NETWORK, "Other networked ships near", range(5))
_STATE = FormPrompt(ask.DAMAGED, "Already out"), FormPrompt(ask.FIRES, picks=range(5))
_PLACED = FormPrompt(ask.AT_HEX, "Hex"), FormPrompt(ask.FACING, picks=HOURS, has_no_others=True)
_SHIP = FormPrompt(ask.SHIP, kinds=_CAPITAL)
_TARGET_HEX = FormPrompt(ask.TARGET_HEX, "Target’s hex")

_OF_ATTACKER = (ask.WEAPON, ask.GUN_NUMBERS, ask.DAMAGE, ask.TO_HIT, ask.REROLL_TO_HIT, ask.REROLL_DAMAGE, ask.ATTACKER)
_OF_TARGET = (ask.ARMOR, ask.HULL, ask.CASUALTIES, ask.DEFENDER, ask.TARGET_DEFENSE, ask.TARGET_DAMAGE, ask.NET)
_OF_FLAK = (ask.FLAK, ask.NETWORK)
_SHIP_ATTACKS = {ask.FROM: (*_OF_ATTACKER, *_OF_FLAK), ask.AT: (*_OF_TARGET, ask.DEFENSE)}
_CRAFT_ATTACKS = {ask.FROM: (*_OF_ATTACKER, ask.DEFENSE), ask.AT: (*_OF_TARGET, *_OF_FLAK)}
_DAMAGED_SHIP = {ask.AT: (ask.DAMAGED, ask.FIRES, ask.SPECIALS, ask.WEAPONS, ask.NO_HANGAR, ask.REACTOR_ROLLS)}
_MOVING_SHIP = {ask.SHIP: (ask.HEXES, ask.SPEED, ask.TURN, ask.MAX, ask.BRIDGE)}

FORMS = {
    "initiative": FormLayout("Initiative"),
    "shot": FormLayout("One gun", [_GUNSHIP, _at(), _WEAPON, _RANGE], _SHIP_ATTACKS),
    "volley": FormLayout(
        "Volley",
        [
            _GUNSHIP,
            _at(),
            FormPrompt(ask.ARC),
            _RANGE,
            FormPrompt(ask.GUN_NUMBERS, "Only these guns", weapon_of=ask.FROM),
        ],
        _SHIP_ATTACKS,
    ),
    "ciws": FormLayout(
        "CIWS",
        [_from(_CAPITAL + _FIGHTER, having=_armed(lambda weapon: weapon.is_ciws)), _at(_ANY), _WEAPON, _CHOOSE],
        _SHIP_ATTACKS,
    ),
    "flak": FormLayout(
        "Flak", [_from(_CAPITAL, "Firing"), _at(_FIGHTER + _ORDNANCE), _WEAPON, _NETWORK], _SHIP_ATTACKS
    ),
    "salvo": FormLayout(
        "Missiles",
        [
            _from(_ANY, having=lambda ship: _armed(lambda weapon: weapon.launches)(ship) or ship.payload),
            _at(),
            _WEAPON,
            FormPrompt(ask.MISSILES, picks=range(1, 12), default="1"),
            _NETWORK,
        ],
        _CRAFT_ATTACKS,
    ),
    "strafe": FormLayout(
        "Strafe",
        [_from(_FIGHTER), _at(), FormPrompt(ask.FIGHTERS, "Squadrons", range(1, 12), "1"), _CHOOSE, _NETWORK],
        _CRAFT_ATTACKS,
    ),
    "dogfight": FormLayout(
        "Dogfight",
        [_from(_FIGHTER), _at(_FIGHTER + _ORDNANCE), FormPrompt(ask.NET, "Tactical Net")],
        _CRAFT_ATTACKS,
        {ask.TARGET_DEFENSE: ask.DEFENSE, ask.TARGET_DAMAGE: ask.DAMAGE},
    ),
    "blast": FormLayout(
        "Blast",
        [_at(_ANY, "Caught in it"), FormPrompt(ask.DISTANCE, picks=range(3)), FormPrompt(ask.REACTOR)],
        _SHIP_ATTACKS,
    ),
    "critical": FormLayout(
        "Critical", [_at(label="Ship"), FormPrompt(ask.COUNT, "Criticals", range(1, 6), "1"), *_STATE], _DAMAGED_SHIP
    ),
    "effects": FormLayout(
        "Game effects", [_at(label="Ship"), *_STATE, FormPrompt(ask.REACTOR_ROLLS, picks=range(5))], _DAMAGED_SHIP
    ),
    "boarding": FormLayout(
        "Boarding",
        [
            _from(_CAPITAL + _FIGHTER, "Boarders from"),
            _at(label="Ship"),
            FormPrompt(ask.BOARDERS, picks=range(1, 12), default=str(BOARDING_DICE)),
            FormPrompt(ask.CASUALTIES),
            FormPrompt(ask.HULL, "Hull left"),
            FormPrompt(ask.ROUNDS, picks=(1, 2, 3, "all"), default="1"),
        ],
        _CRAFT_ATTACKS,
    ),
    "infiltration": FormLayout(
        "Infiltration",
        [
            FormPrompt(ask.OTHERS, "Other CCIA ships near", range(5), "0"),
            FormPrompt(ask.TARGETS, picks=range(1, 6), default="1"),
        ],
    ),
}
PLOT_FORMS = {
    "range": FormLayout("Range", [FormPrompt(ask.FIRST_HEX, "From hex"), FormPrompt(ask.SECOND_HEX, "To hex")]),
    "arc": FormLayout("Arc", [_SHIP, *_PLACED, _TARGET_HEX], _MOVING_SHIP),
    "launch": FormLayout(
        "Aim a missile",
        [FormPrompt(ask.SHIP, kinds=_CAPITAL, having=_armed(lambda weapon: weapon.launches)), *_PLACED, _TARGET_HEX],
        _MOVING_SHIP,
    ),
    "ship": FormLayout("Launch hexes", [_SHIP, *_PLACED], _MOVING_SHIP),
    "move": FormLayout(
        "Legal moves",
        [
            _SHIP,
            *_PLACED,
            FormPrompt(ask.VELOCITY, picks=range(11), default=str(START_VELOCITY)),
            FormPrompt(ask.BRIDGE, "Bridge out"),
        ],
        _MOVING_SHIP,
    ),
    "missile": FormLayout("Missile’s reach", [*_PLACED, _TARGET_HEX, FormPrompt(ask.STRAIGHT, "Flies straight")]),
}

# For each phase: more rules, actions and plots.
_AT_HAND = {
    "game-effects": ("fire reactor boarding-party", "effects boarding critical", ""),
    "initiative": ("", "initiative", ""),
    "ship-movement": ("velocity lumbering sharing-hexes", "", "move"),
    "ship-shooting": ("to-hit armor launching", "volley shot flak ciws critical", "arc range launch"),
    "missile-movement": ("missile impact", "salvo blast critical", "missile"),
    "fighter-launch": ("hangar", "", "ship"),
    "fighter-movement": ("fighter", "", "range"),
    "fighter-shooting": ("fighter-fire dogfight", "strafe dogfight infiltration critical", ""),
}
TURN = [
    GuidePhase(RULES.say(phase, "short"), *map(str.split, (f"{phase} {_AT_HAND[phase][0]}", *_AT_HAND[phase][1:])))
    for phase in PHASES
]
