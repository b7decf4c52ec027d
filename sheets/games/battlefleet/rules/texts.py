from sheets.games.battlefleet.rules import numbers
from sheets.rulebook import Rulebook

RULES = Rulebook("battlefleet", {name: value for name, value in vars(numbers).items() if name.isupper()})
