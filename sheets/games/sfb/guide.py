"""The conversion's forms and its turn, for the table companion."""

from operator import attrgetter

from sheets.actions.guide import Form, Phase, Prompt
from sheets.games.sfb.actions import inputs as ask
from sheets.games.sfb.rules.numbers import CANNON_RANGES, IMPULSES
from sheets.games.sfb.rules.texts import RULES

_SHIP, _ARMED = ("ship",), attrgetter("cannon")
_PLACED = Prompt(ask.AT_HEX, "Hex"), Prompt(ask.FACING)

FORMS = {
    "cannon": Form(
        "Cannon",
        [
            Prompt(ask.FROM, "Firing", kinds=_SHIP, having=_ARMED),
            Prompt(ask.RANGE, picks=range(CANNON_RANGES[-1].stop)),
            Prompt(ask.ENERGY),
            Prompt(ask.IMPULSE),
        ],
        {ask.FROM: [ask.TYPE]},
    ),
    "scan": Form(
        "Scan",
        [
            Prompt(ask.FROM, "Searcher", kinds=_SHIP),
            Prompt(ask.RECENT_COMBAT, "Fought lately"),
            Prompt(ask.TURNS, picks=range(1, 6), default="1"),
        ],
        {ask.FROM: [ask.SENSOR]},
    ),
}
PLOT_FORMS = {
    "tunnel": Form(
        "Warp tunnel", [Prompt(ask.SHIP, kinds=_SHIP, having=attrgetter("tunnel")), *_PLACED], {ask.SHIP: [ask.WARP]}
    ),
    "bank": Form("Armor bank", [*_PLACED, Prompt(ask.FROM_HEX, "Fire from hex")]),
    "impulses": Form("Impulses", [Prompt(ask.SPEED, picks=range(IMPULSES + 1), has_no_others=True)]),
    "cannon": Form(
        "Line of fire",
        [Prompt(ask.SHIP, kinds=_SHIP, having=_ARMED), *_PLACED, Prompt(ask.TARGET_HEX, "Target’s hex")],
        {ask.SHIP: [ask.TYPE]},
    ),
}

_AT_HAND: tuple[tuple[list[str], ...], ...] = (
    (["energy-form", "cannon-power", "tunnel-upkeep"], [], ["tunnel"]),
    (["impulses"], [], ["impulses"]),
    (["scanning", "hidden-deployment"], ["scan"], []),
    (["energy-cannon", "cannon-wait", "armor-banks", "warp-tunnels"], ["cannon"], ["cannon", "bank", "tunnel"]),
    (["armor-repair", "display"], [], []),
)
TURN = [Phase(name, *at_hand) for (name, _), at_hand in zip(RULES.phases("turn"), _AT_HAND, strict=True)]
