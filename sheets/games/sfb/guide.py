"""The conversion's forms and its turn, for the table companion."""

from operator import attrgetter

from sheets.actions.forms import FormLayout, FormPrompt, GuidePhase
from sheets.games.sfb.actions import inputs as ask
from sheets.games.sfb.rules.numbers import CANNON_RANGES, IMPULSES
from sheets.games.sfb.rules.texts import RULES

_SHIP, _ARMED = ("ship",), attrgetter("cannon")
_PLACED = FormPrompt(ask.AT_HEX, "Hex"), FormPrompt(ask.FACING)

FORMS = {
    "cannon": FormLayout(
        "Cannon",
        [
            FormPrompt(ask.FROM, "Firing", kinds=_SHIP, having=_ARMED),
            FormPrompt(ask.RANGE, picks=range(CANNON_RANGES[-1].stop)),
            FormPrompt(ask.ENERGY),
            FormPrompt(ask.IMPULSE),
        ],
        {ask.FROM: [ask.TYPE]},
    ),
    "scan": FormLayout(
        "Scan",
        [
            FormPrompt(ask.FROM, "Searcher", kinds=_SHIP),
            FormPrompt(ask.RECENT_COMBAT, "Fought lately"),
            FormPrompt(ask.TURNS, picks=range(1, 6), default="1"),
        ],
        {ask.FROM: [ask.SENSOR]},
    ),
}
PLOT_FORMS = {
    "tunnel": FormLayout(
        "Warp tunnel",
        [FormPrompt(ask.SHIP, kinds=_SHIP, having=attrgetter("tunnel")), *_PLACED],
        {ask.SHIP: [ask.WARP]},
    ),
    "bank": FormLayout("Armor bank", [*_PLACED, FormPrompt(ask.FROM_HEX, "Fire from hex")]),
    "impulses": FormLayout("Impulses", [FormPrompt(ask.SPEED, picks=range(IMPULSES + 1), has_no_others=True)]),
    "cannon": FormLayout(
        "Line of fire",
        [FormPrompt(ask.SHIP, kinds=_SHIP, having=_ARMED), *_PLACED, FormPrompt(ask.TARGET_HEX, "Target’s hex")],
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
TURN = [GuidePhase(name, *at_hand) for (name, _), at_hand in zip(RULES.phases("turn"), _AT_HAND, strict=True)]
