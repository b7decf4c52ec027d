"""This module holds every number of the rules. The rule texts are templates over these names."""

from enum import StrEnum
from typing import NamedTuple


class Attribute(StrEnum):
    """The attributes are in the order of the system table's d6."""

    AGILITY = "agility"
    STRENGTH = "strength"
    VITALITY = "vitality"
    ALERTNESS = "alertness"
    INTELLIGENCE = "intelligence"
    WILLPOWER = "willpower"


class Scale(StrEnum):
    """The scales go from the smallest up."""

    PERSONAL = "personal"
    VEHICLE = "vehicle"
    SPACECRAFT = "spacecraft"


class RangeBand(StrEnum):
    SKIRMISH = "skirmish"
    CAPITAL = "capital"
    SHORT_DRADIS = "short DRADIS"
    LONG_DRADIS = "long DRADIS"


class UnitToughness(StrEnum):
    GRITTY = "gritty"
    CINEMATIC = "cinematic"


class Echelon(StrEnum):
    TEAM = "team"
    SQUAD = "squad"
    PLATOON = "platoon"
    COMPANY = "company"
    BATTALION = "battalion"
    REGIMENT = "regiment"
    BRIGADE = "brigade"
    DIVISION = "division"
    ARTILLERY = "artillery"


class UnitSize(NamedTuple):
    least: int
    """The formation has at least this many craft."""
    step: int
    """This is the step of its damage die."""


DIFFICULTIES = {
    "easy": 3,
    "average": 7,
    "hard": 11,
    "formidable": 15,
    "heroic": 19,
    "incredible": 23,
    "ridiculous": 27,
    "impossible": 31,
}
EASY, AVERAGE, HARD, FORMIDABLE, *_ = DIFFICULTIES.values()
EXTRAORDINARY = 7
CAPITAL_SHIP_DIFFICULTY = EASY

SCALE_FACTOR = 10
OTHER_SCALE_NAMES = {
    **dict.fromkeys(("large", "planetcraft", "planetary"), Scale.VEHICLE),
    "massive": Scale.SPACECRAFT,
}
ROUND_LENGTHS = {Scale.PERSONAL: "6 seconds", Scale.VEHICLE: "1 minute", Scale.SPACECRAFT: "10 minutes"}
FIGHTER_ROUNDS = 3
"""The author plays this many fighter rounds to one round of the capital ships."""
LENT_STEPS = 1

LIGHT_STEPS, SERIOUS_STEPS, CRIPPLED_STEPS = 1, 2, 2
BREAKING_UP_WOUNDS = 2
STUN_ROUNDS = 2
SYSTEMS = {
    Attribute.AGILITY: "thrusters",
    Attribute.STRENGTH: "frame and main drive",
    Attribute.VITALITY: "power and life support",
    Attribute.ALERTNESS: "DRADIS and communications",
    Attribute.INTELLIGENCE: "computers and fire control",
    Attribute.WILLPOWER: "backups and damage control",
}

FORMATIONS = {
    "flight": UnitSize(1, 1),
    "squadron": UnitSize(12, 2),
    "group": UnitSize(40, 4),
    "wing": UnitSize(200, 6),
}
LIFE_PER_CRAFT = {UnitToughness.GRITTY: 1, UnitToughness.CINEMATIC: 2}
HALF_STRENGTH_STEPS = 2
ECHELONS = {
    **dict.fromkeys(Echelon, Scale.SPACECRAFT),
    **dict.fromkeys((Echelon.TEAM, Echelon.SQUAD), Scale.PERSONAL),
    **dict.fromkeys((Echelon.PLATOON, Echelon.COMPANY), Scale.VEHICLE),
}

RAPTOR_ALERTNESS = "d12"
GUNNERY, PILOT, PERCEPTION = "heavy weapons", "pilot", "perception"
TACTICS, ECM = "perception/tactics", "technical engineering/ECM"

MONTHS = {
    "Ianuarius": 31,
    "Februarius": 28,
    "Martius": 31,
    "Aprilus": 30,
    "Maius": 31,
    "Junius": 30,
    "Julius": 31,
    "Sextilis": 31,
    "Septembrius": 30,
    "Octobrius": 31,
    "Novembrius": 30,
    "Decembrius": 31,
}
GREEK_WEEKDAYS = ("Selenes", "Areos", "Hermiou", "Dios", "Aphrodytes", "Kronou", "Heliou")
ENGLISH_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
