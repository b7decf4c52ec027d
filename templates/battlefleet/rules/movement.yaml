velocity:
  name: Velocity and Turning
  brief: >-
    Change velocity by up to {{ speed }} and turn up to {{ clicks }} (30° each), then move straight.
    At velocity 0, take any facing.
lumbering:
  name: Lumbering
  brief: Take any facing, then move straight, up to {{ hexes | counted("hex", "hexes") }}. Nothing carries over.
missile:
  name: Missile
  brief: Each turn it may turn {{ MISSILE_CLICKS }} click, then flies {{ MISSILE_MOVE }} hexes straight on.
torpedo:
  name: Torpedo
  brief: It may turn {{ MISSILE_CLICKS }} click on its first move only, and flies {{ MISSILE_MOVE }} hexes a turn.
launching:
  name: Launching
  brief: Starts next to its ship, with any facing that does not run into it.
impact:
  name: Impact
  brief: Strikes any capital ship that it meets, friend or foe, if it survives reactive fire.
fighter:
  name: Fighters
  brief: Moves in any direction.
hangar:
  name: Hangar
  brief: "Launch {{ launches }} a turn. Mark / out, × lost."
