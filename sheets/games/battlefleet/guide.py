"""Battlefleet's forms and its turn, for the table companion."""

from collections.abc import Callable
from typing import Any

from sheets.actions.guide import Form, Phase, Prompt
from sheets.games.battlefleet.actions import inputs as ask
from sheets.games.battlefleet.rules.criticals import Critical
from sheets.games.battlefleet.rules.numbers import BOARDING_DICE, START_VELOCITY
from sheets.games.battlefleet.rules.texts import RULES
from sheets.games.battlefleet.rules.turn import PHASES
from sheets.hexes.facings import HOURS

_CAPITAL, _FIGHTER, _ORDNANCE = ("capital",), ("fighter",), ("missile", "torpedo")
_ANY = _CAPITAL + _FIGHTER + _ORDNANCE


def _from(kinds: tuple[str, ...], label: str = "Attacker", having: Callable[[Any], object] = bool) -> Prompt:
    return Prompt(ask.FROM, label, kinds=kinds, having=having)


def _armed(test: Callable[[Any], object]) -> Callable[[Any], bool]:
    return lambda ship: ship.KIND in _ORDNANCE or any(map(test, ship.weapons))


def _at(kinds: tuple[str, ...] = _CAPITAL, label: str = "Target") -> Prompt:
    return Prompt(ask.AT, label, kinds=kinds)


_GUNSHIP = _from(_CAPITAL, having=_armed(lambda weapon: weapon.to_hit))
_WEAPON = Prompt(ask.WEAPON, weapon_of=ask.FROM)
_RANGE = Prompt(ask.RANGE, picks=range(1, 24))
_CRITICALS = {each.value: RULES.name(each.rule) for each in Critical if each <= Critical.FIRE}
_CHOOSE = Prompt(ask.CHOOSE, "Critical to try for", {"": "The usual"} | _CRITICALS, has_no_others=True)
_NETWORK = Prompt(ask.NETWORK, "Other networked ships near", range(5))
_STATE = Prompt(ask.DAMAGED, "Already out"), Prompt(ask.FIRES, picks=range(5))
_PLACED = Prompt(ask.AT_HEX, "Hex"), Prompt(ask.FACING, picks=HOURS, has_no_others=True)
_SHIP = Prompt(ask.SHIP, kinds=_CAPITAL)
_TARGET_HEX = Prompt(ask.TARGET_HEX, "Target’s hex")

_OF_ATTACKER = (ask.WEAPON, ask.GUN_NUMBERS, ask.DAMAGE, ask.TO_HIT, ask.REROLL_TO_HIT, ask.REROLL_DAMAGE, ask.ATTACKER)
_OF_TARGET = (ask.ARMOR, ask.HULL, ask.CASUALTIES, ask.DEFENDER, ask.TARGET_DEFENSE, ask.TARGET_DAMAGE, ask.NET)
_OF_FLAK = (ask.FLAK, ask.NETWORK)
_SHIP_ATTACKS = {ask.FROM: (*_OF_ATTACKER, *_OF_FLAK), ask.AT: (*_OF_TARGET, ask.DEFENSE)}
_CRAFT_ATTACKS = {ask.FROM: (*_OF_ATTACKER, ask.DEFENSE), ask.AT: (*_OF_TARGET, *_OF_FLAK)}
_DAMAGED_SHIP = {ask.AT: (ask.DAMAGED, ask.FIRES, ask.SPECIALS, ask.WEAPONS, ask.NO_HANGAR, ask.REACTOR_ROLLS)}
_MOVING_SHIP = {ask.SHIP: (ask.HEXES, ask.SPEED, ask.TURN, ask.MAX, ask.BRIDGE)}

FORMS = {
    "initiative": Form("Initiative"),
    "shot": Form("One gun", [_GUNSHIP, _at(), _WEAPON, _RANGE], _SHIP_ATTACKS),
    "volley": Form(
        "Volley",
        [_GUNSHIP, _at(), Prompt(ask.ARC), _RANGE, Prompt(ask.GUN_NUMBERS, "Only these guns", weapon_of=ask.FROM)],
        _SHIP_ATTACKS,
    ),
    "ciws": Form(
        "CIWS",
        [_from(_CAPITAL + _FIGHTER, having=_armed(lambda weapon: weapon.is_ciws)), _at(_ANY), _WEAPON, _CHOOSE],
        _SHIP_ATTACKS,
    ),
    "flak": Form("Flak", [_from(_CAPITAL, "Firing"), _at(_FIGHTER + _ORDNANCE), _WEAPON, _NETWORK], _SHIP_ATTACKS),
    "salvo": Form(
        "Missiles",
        [
            _from(_ANY, having=lambda ship: _armed(lambda weapon: weapon.launches)(ship) or ship.payload),
            _at(),
            _WEAPON,
            Prompt(ask.MISSILES, picks=range(1, 12), default="1"),
            _NETWORK,
        ],
        _CRAFT_ATTACKS,
    ),
    "strafe": Form(
        "Strafe",
        [_from(_FIGHTER), _at(), Prompt(ask.FIGHTERS, "Squadrons", range(1, 12), "1"), _CHOOSE, _NETWORK],
        _CRAFT_ATTACKS,
    ),
    "dogfight": Form(
        "Dogfight",
        [_from(_FIGHTER), _at(_FIGHTER + _ORDNANCE), Prompt(ask.NET, "Tactical Net")],
        _CRAFT_ATTACKS,
        {ask.TARGET_DEFENSE: ask.DEFENSE, ask.TARGET_DAMAGE: ask.DAMAGE},
    ),
    "blast": Form(
        "Blast", [_at(_ANY, "Caught in it"), Prompt(ask.DISTANCE, picks=range(3)), Prompt(ask.REACTOR)], _SHIP_ATTACKS
    ),
    "critical": Form(
        "Critical", [_at(label="Ship"), Prompt(ask.COUNT, "Criticals", range(1, 6), "1"), *_STATE], _DAMAGED_SHIP
    ),
    "effects": Form(
        "Game effects", [_at(label="Ship"), *_STATE, Prompt(ask.REACTOR_ROLLS, picks=range(5))], _DAMAGED_SHIP
    ),
    "boarding": Form(
        "Boarding",
        [
            _from(_CAPITAL + _FIGHTER, "Boarders from"),
            _at(label="Ship"),
            Prompt(ask.BOARDERS, picks=range(1, 12), default=str(BOARDING_DICE)),
            Prompt(ask.CASUALTIES),
            Prompt(ask.HULL, "Hull left"),
            Prompt(ask.ROUNDS, picks=(1, 2, 3, "all"), default="1"),
        ],
        _CRAFT_ATTACKS,
    ),
    "infiltration": Form(
        "Infiltration",
        [
            Prompt(ask.OTHERS, "Other CCIA ships near", range(5), "0"),
            Prompt(ask.TARGETS, picks=range(1, 6), default="1"),
        ],
    ),
}
PLOT_FORMS = {
    "range": Form("Range", [Prompt(ask.FIRST_HEX, "From hex"), Prompt(ask.SECOND_HEX, "To hex")]),
    "arc": Form("Arc", [_SHIP, *_PLACED, _TARGET_HEX], _MOVING_SHIP),
    "launch": Form(
        "Aim a missile",
        [Prompt(ask.SHIP, kinds=_CAPITAL, having=_armed(lambda weapon: weapon.launches)), *_PLACED, _TARGET_HEX],
        _MOVING_SHIP,
    ),
    "ship": Form("Launch hexes", [_SHIP, *_PLACED], _MOVING_SHIP),
    "move": Form(
        "Legal moves",
        [
            _SHIP,
            *_PLACED,
            Prompt(ask.VELOCITY, picks=range(11), default=str(START_VELOCITY)),
            Prompt(ask.BRIDGE, "Bridge out"),
        ],
        _MOVING_SHIP,
    ),
    "missile": Form("Missile’s reach", [*_PLACED, _TARGET_HEX, Prompt(ask.STRAIGHT, "Flies straight")]),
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
    Phase(RULES.say(phase, "short"), *map(str.split, (f"{phase} {_AT_HAND[phase][0]}", *_AT_HAND[phase][1:])))
    for phase in PHASES
]
