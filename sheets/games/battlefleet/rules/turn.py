PHASES = (
    "game-effects",
    "initiative",
    "ship-movement",
    "ship-shooting",
    "missile-movement",
    "fighter-launch",
    "fighter-movement",
    "fighter-shooting",
)
