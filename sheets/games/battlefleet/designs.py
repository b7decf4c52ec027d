from sheets.games.battlefleet.model.checks import CHECKS
from sheets.games.battlefleet.model.ships import Capital, Fighter
from sheets.games.battlefleet.model.weapons import Missile, Torpedo
from sheets.games.design import Designs, Parts

DESIGNS = Designs(
    kinds=(Capital, Fighter, Missile, Torpedo),
    checks=CHECKS,
    parts={
        "weapons": Parts("name", ("count",)),
        "hangar": Parts("craft", ("squadrons", "command")),
        "specials": Parts("name"),
        "rules": Parts("name"),
    },
)
