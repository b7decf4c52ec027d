from sheets.games.battlefleet.rules import numbers
from sheets.rulebook import Rulebook

RULES = Rulebook("battlefleet", "Colonial Battlefleet", numbers, each_turn="Each Game Effects phase")
