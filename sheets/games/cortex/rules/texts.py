from sheets.games.cortex.rules import numbers
from sheets.rulebook import Rulebook

CREDIT = "Cortex fleet rules by The Black Campbell"
RULES = Rulebook("cortex", "Cortex", numbers)
