from sheets.games.design import Designs, Parts
from sheets.games.sfb.model.checks import CHECKS
from sheets.games.sfb.model.craft import Craft
from sheets.games.sfb.model.ships import Ship
from sheets.games.sfb.model.systems import USUAL_NAMES
from sheets.games.sfb.model.values import TRACK_NAMES

DESIGNS = Designs(
    kinds=(Ship, Craft),
    checks=CHECKS,
    parts={"weapons": Parts("name", ("count",)), "craft": Parts("name", ("count",))},
    groups={"systems": USUAL_NAMES, "tracks": TRACK_NAMES},
)
