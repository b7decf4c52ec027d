from sheets.games.sfb.rules import numbers
from sheets.rulebook import Rulebook

CREDIT = "A fan conversion for Amarillo Design Bureau’s Star Fleet Battles"
RULES = Rulebook("sfb", "SFB conversion", numbers)
