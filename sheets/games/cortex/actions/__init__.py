"""The Cortex actions. None loads the models unless a ship is named."""

from sheets.games.cortex.actions import attack, jamming, report, tests

ACTIONS = (
    tests.TEST,
    tests.CONTEST,
    attack.ATTACK,
    tests.CLASH,
    jamming.JAM_FIRE,
    jamming.JAM_GUIDANCE,
    jamming.JAM_COMMS,
    report.DAMAGE_REPORT,
)
PLOTS = ()
